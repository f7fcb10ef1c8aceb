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

// details holds the text that follows the summary in the help of each command.
var details = map[string]string{
	"solve": `Examples:

  knightstour 8x8 --start c3 --closed
  knightstour 8 --played a1,b3,c5 --at 4
  knightstour 10 --piece knight+zebra --wrap both -o tour.png
  knightstour 8 --closed --seed random
  knightstour 10 --closed --symmetry quarter-turn -o turn.svg
  knightstour 8 --magic rows+cols --sums -o magic.png
  knightstour 4 --longest
  knightstour heart.txt --longest --trim > board.txt
  knightstour 12 --closed --fewest turns --timeout 10s -o straight.svg
  knightstour 5 --spell "The knight goes round and home"
  knightstour 10000 --format moves > tour.txt
  knightstour 8 --solver warnsdorff-textbook --start e3 -o dead-end.gif
  knightstour 8 --solver backtracking --stats --animate-search -o search.gif
  knightstour 5 --start b5 --solver backtracking-textbook --no-proofs --stats`,

	"list": `Examples:

  knightstour list 5x5 --start a1
  knightstour list 8x8 --closed --limit 3 --format grid
  knightstour list 8x8 --seed 7 --limit 1000
  knightstour list letters.txt --words --spell 'kn??htstours'`,

	"count": `A tour and its reverse are two tours. With --closed and no square fixed, each cycle counts once.

Examples:

  knightstour count 5x5 --start a1
  knightstour count 8x8 --closed --max-memory 256M
  knightstour count 9x10 --closed --part 3/64
  knightstour count 12x12 --closed --estimate
  knightstour count 8x8 --closed --fewest turns`,

	"check": `The tour must also meet any flag for the tour, such as --start or --closed.
A faulty tour is drawn as far as its fault. A second line gives any symmetries and magic lines.

Examples:

  knightstour check tour.txt --closed -o tour.svg
  knightstour check mine.txt --same-as euler.txt
  knightstour 6 --without a1,a6 --format moves | knightstour check - --without a1,a6`,

	"draw": `Nothing is solved.
A game so far is drawn as a path, and other clues and choices as numbers on their squares.
The caption gives the rule, with anything such as --closed or --piece.
To draw a whole tour from a file, use check with -o.

Examples:

  knightstour draw puzzle.txt --title "Puzzle 7" -o puzzle.png
  knightstour draw 8 --played a1,b3,c5 --numbers -o game.svg`,

	"split": `Each part is one line of JSON, for list - or count - to read.
Together the parts have every tour once. Counting is cheaper whole than in parts.

Example:

  knightstour split 6x6 --closed --parts 30 |
    parallel --pipe -N1 'knightstour list - --workers 1 > tours-{#}.txt'`,

	"puzzle": `Each puzzle has exactly one solution. The line above it gives the seed that sets it again.

Examples:

  knightstour puzzle 8 --level hard --seed 7 --count 20 --solution answers.txt
  knightstour puzzle 8 --difficulty 3 --show-ends --layout half-turn --count 24 -o book.html
  knightstour puzzle 6 --level easy --seed random -o puzzle.png --solution answer.png
  knightstour puzzle heart.txt --closed --format json`,

	"grade": `It prints "no solution", "several solutions", or "one solution" and the level.
Only the last has status 0.

Example:

  knightstour grade puzzle.txt`,

	"hint": `The next number is the lowest not yet given. In a game, its squares are the moves that can still win.

Examples:

  knightstour hint 8 --played a1,b3,c5
  knightstour hint 5 --played a1 --counts
  knightstour hint puzzle.txt --why`,

	"explain": `Each line places one number, by an easiest step, and gives its difficulty from 1 to 6 and its reason.
The puzzle must have exactly one solution.

Example:

  knightstour explain puzzle.txt`,
}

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

// fillHelp puts the details and the long texts in their places. Kong's own variables would do that too, but it expands
// every one for every flag, which makes the command five times as slow to start.
func fillHelp(app *kong.Kong) error {
	expand := func(text *string) {
		if name, long := strings.CutPrefix(*text, "@"); long {
			*text = longTags[name]
		}
	}
	for _, command := range app.Model.Children {
		command.Detail = details[command.Name]
		expand(&command.Positional[0].Help)
		for _, flag := range command.Flags {
			expand(&flag.Help)
			expand(&flag.Enum)
		}
	}
	return nil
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
