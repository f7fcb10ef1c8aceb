package main

import (
	"strings"

	"github.com/alecthomas/kong"
)

const description = `Find, list, count, check and draw knight's tours.

Examples:

  knightstour 8x8 --start c3 --closed     print a closed tour from c3
  knightstour 8 --seed random             a different tour each time
  knightstour 30 -o tour.svg              draw a tour of 30x30
  knightstour 40000 --at 123456789        one square of a huge tour
  knightstour puzzle.txt                  solve a board with holes and clues
  knightstour list 5x5 --start a1         every tour from a corner
  knightstour count 6x6 --closed          how many there are
  knightstour check tour.txt              what a tour is, or its first fault
  knightstour draw puzzle.txt -o p.png    a puzzle to print
  knightstour puzzle 6 --level easy       set a puzzle with one solution
  knightstour hint 8 --played a1,b3       the moves that can still win
  knightstour explain puzzle.txt          solve it step by step, with reasons

Exit status: 0 done; 1 no tour, a faulty or different tour, or several solutions;
2 bad usage or input; 3 gave up, timed out, interrupted or too large.`

// longTags holds the texts that are too long for a struct tag, which has @ and the name in their place.
var longTags = map[string]string{
	"problem": "A size (8, 6x8 with rows first, or a box such as 3x4x4 with layers first), " +
		"a file of text or JSON, or - for standard input.",

	"symmetry": "Its picture is the same after this: half-turn, quarter-turn, mirror-left-right, " +
		"mirror-top-bottom, mirror-diagonal or mirror-antidiagonal.",
	"magic":  "These lines have equal sums: rows, cols or diagonals, joined by +, as in rows+cols.",
	"piece":  "knight, camel, giraffe, zebra, wazir, king, a leap such as 2,3, or several joined by +.",
	"wrap":   "Join edges: left-right, top-bottom or both.",
	"origin": "Count step numbers, pairs and indexes from this, in reading and in writing.",

	"spell": "Lay this along the tour: a letter a square, or a syllable if it has hyphens. With " +
		"--words, the tour must read so, and ? stands for any square.",

	"order": "The order in which to try moves: clockwise (the default), dictionary, or a list such as " +
		"'2,1 1,2 -1,2 ...'.",

	"solve_solver": "auto (the default), backtracking, backtracking-textbook (which prunes nothing), " +
		"warnsdorff, warnsdorff-textbook (which stops at a dead end), tiling or enumerator.",
	"solve_solver_names": "auto,backtracking,backtracking-textbook,warnsdorff,warnsdorff-textbook,tiling,enumerator",
	"solve_seed": "Pick a tour at random, repeatably; with Warnsdorff, break its ties so. The word random " +
		"picks a seed and prints it.",
	"solve_format": "grid (the default); moves, pairs or indexes, a square a line; or json.",
	"trim":         "With --longest, print its board instead, with the missed squares as holes. That has a tour.",
	"longest": "If there is no tour, visit as many squares as possible. " +
		"At a --timeout, give the best so far.",

	"list_solver": "auto (the default) or enumerator; " +
		"backtracking or backtracking-textbook for depth-first order.",
	"list_solver_names": "auto,backtracking,backtracking-textbook,enumerator",
	"list_seed":         "Draw the tours of --limit at random, each on its own, so that one may come twice.",
	"list_format":       "moves (the default), pairs, indexes or json, a tour a line; or grid.",

	"fewest": "Only the tours with the fewest turns, crossings, or acute, right or obtuse angles. " +
		"At a --timeout, give the best so far.",

	"precision": "The standard error of an estimate, such as 5% or 0.05 (default: 1%).",

	"check_file": "A tour as a numbered grid, a list of names, pairs or indexes, or JSON; - for standard input.",
	"same_as":    "Say whether it is the tour in this file, turned, mirrored, reversed or renumbered, and how.",

	"style":   "color (the default), print (black on white, for a book) or line (the path alone, for a plotter).",
	"caption": "Write this under the board, after the rule of a puzzle. An empty one leaves out that rule.",

	"no_proofs": "Make backtracking or Warnsdorff search even where a quick proof shows that there is no tour.",

	"puzzle_format": "grid (the default); json, a puzzle a line; or full-json, " +
		"which adds the solution, the level, the difficulty and the seed.",
	"puzzle_layout":   "The clues form a pattern with this symmetry, such as half-turn or mirror-left-right.",
	"puzzle_solution": "Draw its answer likewise, or write all the answers in a .txt file.",
	"puzzle_output": "Draw the puzzle in a .svg, .png or .gif file. With --count the files are numbered. " +
		"A .html file is a book to print, with the answers at the back.",
	"puzzle_title": "Give both a heading, numbered with --count, or give the book its title.",

	"hint_counts": "Also count or estimate the tours that follow each, for 3 seconds or as long as --timeout gives.",
}

// expandTags puts the long texts in their places. Kong's own variables would do that too, but it expands every one
// for every flag, which makes the command five times as slow to start.
func expandTags(app *kong.Kong) error {
	return kong.Visit(app.Model, func(node kong.Visitable, next kong.Next) error {
		if value, ok := node.(*kong.Value); ok {
			for _, text := range []*string{&value.Help, &value.Enum} {
				if name, long := strings.CutPrefix(*text, "@"); long {
					*text = longTags[name]
				}
			}
		}
		return next(nil)
	})
}

// BeforeReset is kong's hook before it prints the help. It hides the flags that the command parses only to refuse.
func (*commandLine) BeforeReset(ctx *kong.Context) error {
	command := ctx.Selected()
	for _, flag := range ctx.Flags() {
		switch flag.Name {
		case "distinct":
			flag.Hidden = command.Name != "list" && command.Name != "count"
		case "words", "spell":
			flag.Hidden = command.Name == "puzzle"
		}
	}
	return nil
}
