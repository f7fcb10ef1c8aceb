package main

import (
	"encoding/json"
	"fmt"
	"io"
	"regexp"
	"strings"
)

// puzzleHeading allows for any line ending and for no-break spaces.
var puzzleHeading = regexp.MustCompile(`(?m)(^|\r)Puzzle\pZ\d+,\pZ(level|difficulty)\pZ`)

// jsonOpening matches the start of a JSON object, however it is indented.
var jsonOpening = regexp.MustCompile(`^\s*\{\s*"`)

// puzzlesIn cuts what the puzzle command prints into its puzzles. Any other text is one puzzle.
func puzzlesIn(text string) (puzzles []string) {
	if !jsonOpening.MatchString(text) {
		headings := puzzleHeading.FindAllStringIndex(text, -1)
		from := 0
		for _, heading := range headings[min(len(headings), 1):] {
			puzzles = append(puzzles, text[from:heading[0]])
			from = heading[0]
		}
		return append(puzzles, text[from:])
	}
	for objects := json.NewDecoder(strings.NewReader(text)); ; {
		var object json.RawMessage
		if err := objects.Decode(&object); err == io.EOF {
			return puzzles
		} else if err != nil {
			return []string{text} // the library says what is wrong
		}
		var full struct{ Board, Puzzle json.RawMessage } // full-json has a puzzle, where a problem has a board
		if json.Unmarshal(object, &full) == nil && full.Board == nil && full.Puzzle != nil {
			object = full.Puzzle
		}
		puzzles = append(puzzles, string(object))
	}
}

// pick returns the puzzle of a file that --pick chooses, or its only one.
func (a *problemArgs) pick(text string) (string, error) {
	puzzles := puzzlesIn(text)
	switch {
	case int(a.Pick) > len(puzzles):
		return "", fmt.Errorf("--pick is %d, but the last puzzle in %v is number %d; "+
			"it looks for the headings that the puzzle command prints", a.Pick, a.Problem, len(puzzles))
	case a.Pick == 0 && len(puzzles) > 1:
		return "", fmt.Errorf("%v: there is more than one problem here: "+
			"give one at a time, or choose one of the %d with --pick N", a.Problem, len(puzzles))
	}
	return puzzles[max(a.Pick, 1)-1], nil
}
