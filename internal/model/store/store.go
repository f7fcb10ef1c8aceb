// Package store holds the squares of tours, in whichever of five ways suits where they came from:
//
//	packed.go   one tour, a word a square
//	tiled.go    a formula, for a rectangle of any size
//	page.go     many tours of a small board, a byte a square, each read through several symmetries
//	strands.go  many tours of a large board, each only an order of the same few strands
//	moved.go    a tour of one of those, rotated, reflected or renumbered as it is read
//
// A Packer (packer.go) turns the answers of a listing into pages or strands.
//
// The type parameter S is the public Square, so that a read goes straight into the caller's slice.
package store

import "github.com/knightstour/knightstour/internal/model/grid"

// A Route is an immutable sequence of squares that holds one tour or several.
// Every route is a pointer, so that two can be compared.
type Route[S grid.Pointlike] interface {
	Grid() *grid.Grid
	At(i int) S
	// Read fills dst with the squares from index from on, last first if backwards.
	Read(dst []S, from int, backwards bool)
	// Index returns how far after index from the square s comes. It must be on the board.
	Index(s S, from int) int
}
