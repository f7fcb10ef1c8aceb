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

// puzzlesIn cuts what the puzzle command prints into its puzzles. Any other text is one puzzle.
func puzzlesIn(text string) (puzzles []string) {
	if !strings.HasPrefix(text, `{"board"`) && !strings.HasPrefix(text, `{"puzzle"`) {
		headings := puzzleHeading.FindAllStringIndex(text, -1)
		from := 0
		for _, heading := range headings[min(len(headings), 1):] {
			puzzles = append(puzzles, text[from:heading[0]])
			from = heading[0]
		}
		return append(puzzles, text[from:])
	}
	for lines := json.NewDecoder(strings.NewReader(text)); ; {
		var line json.RawMessage
		if err := lines.Decode(&line); err == io.EOF {
			return puzzles
		} else if err != nil {
			return []string{text} // the library says what is wrong
		}
		var full struct{ Puzzle json.RawMessage }
		if strings.HasPrefix(string(line), `{"puzzle"`) && json.Unmarshal(line, &full) == nil {
			line = full.Puzzle
		}
		puzzles = append(puzzles, string(line))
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
