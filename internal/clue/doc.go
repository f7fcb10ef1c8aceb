// Package clue solves tasks that say where some numbers go.
package clue

import (
	"github.com/knightstour/knightstour/internal/ask"
	"github.com/knightstour/knightstour/internal/graph"
)

// Takes is the kinds of constraint that the package honours.
const Takes = ask.Graph | ask.Clues | ask.Choices

// MaxVertices bounds the task of a Search, since its rows take memory in the square of that.
const MaxVertices = 10_000

// Bytes estimates the memory of a Search: its rows, and a trail that empties each of them in a few cuts a word.
func Bytes(t *graph.Task) int64 { return int64(t.Len()) * int64(t.Len()+200) }
