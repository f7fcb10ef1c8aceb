package main

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/knightstour/knightstour"
)

type puzzleCommand struct {
	problemArgs
	Level    knightstour.Level `placeholder:"LEVEL" help:"easy, medium (the default) or hard."`
	Seed     seedFlag          `placeholder:"N|random" help:"Which puzzle to set (default: 0)."`
	Count    positive          `placeholder:"N" help:"Set N different puzzles."`
	Format   *string           `placeholder:"FORMAT" enum:"grid,json" help:"${puzzle_format}"`
	Output   *string           `group:"The picture:" short:"o" placeholder:"FILE" help:"${puzzle_output}"`
	Solution *string           `group:"The picture:" placeholder:"FILE" help:"Draw its answer likewise."`
	Title    string            `group:"The picture:" placeholder:"TEXT" help:"${puzzle_title}"`
}

func (*puzzleCommand) Help() string {
	return `Each puzzle has exactly one solution. The line above it gives the seed that sets it again.

Examples:

  knightstour puzzle 8 --level hard --seed 7 --count 20
  knightstour puzzle 6 --level easy --seed random -o puzzle.png --solution answer.png
  knightstour puzzle heart.txt --closed --format json`
}

// maxRepeats is how many duplicates may come in a row before the command gives up on finding a new puzzle.
const maxRepeats = 100

func (c *puzzleCommand) Run(ctx context.Context, con *console) error {
	switch {
	case c.Words || c.Spell != nil:
		return errors.New("puzzle sets numbers as clues: for a puzzle of words, use solve with --spell")
	case c.Title != "" && c.Output == nil && c.Solution == nil:
		return errors.New("--title applies to a picture: add -o FILE")
	case c.Output != nil && c.Solution != nil && filepath.Clean(*c.Output) == filepath.Clean(*c.Solution):
		return errors.New("-o and --solution name the same file")
	}
	p, err := c.singleProblem(con)
	if err != nil {
		return err
	}
	question, answer := c.pictures(1, p)
	if err := cmp.Or(question.checkPicture(p.Board), answer.checkPicture(p.Board)); err != nil {
		return err
	}

	// Later seeds are random and not consecutive, so that the books of seeds 7 and 8 share no puzzle.
	setter := knightstour.Setter{Seed: c.Seed.value(con), Level: cmp.Or(c.Level, knightstour.Medium)}
	seeds := rand.New(rand.NewPCG(setter.Seed, 0))
	set := map[string]bool{}
	for repeats := 0; len(set) < int(max(c.Count, 1)); setter.Seed = uint64(seeds.Uint32()) {
		puzzle, solution, err := setter.Puzzle(ctx, p)
		if err != nil {
			return err
		}
		repeats++
		if repeats > maxRepeats {
			return fmt.Errorf("%w: %v gave only %d different %v puzzles",
				knightstour.ErrGaveUp, p.Board, len(set), setter.Level)
		}
		if text := puzzle.String(); !set[text] {
			set[text] = true
			repeats = 0
			if err := c.deliver(ctx, con, len(set), setter, puzzle, solution); err != nil {
				return err
			}
		}
	}
	return nil
}

// deliver draws and prints the nth puzzle, as far as the flags ask for each.
func (c *puzzleCommand) deliver(
	ctx context.Context, con *console,
	n int, by knightstour.Setter, puzzle knightstour.Problem, solution knightstour.Tour,
) error {
	question, answer := c.pictures(n, puzzle)
	if c.Output != nil {
		if err := question.draw(ctx, con, puzzle.Board, nil); err != nil {
			return err
		}
	}
	if err := answer.drawTour(ctx, con, solution); err != nil || c.Output != nil && c.Format == nil {
		return err
	}
	if c.Format != nil && *c.Format == "json" {
		return json.NewEncoder(con.stdout).Encode(puzzle)
	}
	out := bufio.NewWriter(con.stdout) // an error comes again from Flush
	if n > 1 {
		out.WriteByte('\n')
	}
	fmt.Fprintf(out, "Puzzle %d, level %v, seed %d\n", n, by.Level, by.Seed)
	return cmp.Or(knightstour.Notation{Origin: c.Origin}.WriteProblem(out, puzzle), out.Flush())
}

// pictures returns the settings for drawing the nth puzzle and its answer.
func (c *puzzleCommand) pictures(n int, puzzle knightstour.Problem) (question, answer pictureFlags) {
	title := c.Title
	if title != "" && c.Count > 1 {
		title += " " + strconv.Itoa(n)
	}
	picture := func(file *string, numbers bool) pictureFlags {
		if file == nil {
			return pictureFlags{}
		}
		name := *file
		if ext := filepath.Ext(name); c.Count > 1 {
			name = fmt.Sprintf("%s-%0*d%s", strings.TrimSuffix(name, ext), len(strconv.Itoa(int(c.Count))), n, ext)
		}
		// Whoever has only the picture must be told of a rule such as --closed.
		return pictureFlags{
			Output:  &name,
			Title:   cmp.Or(title, rulesOf(puzzle)),
			Numbers: numbers,
			origin:  c.Origin,
			labels:  c.clueLabels(puzzle),
		}
	}
	return picture(c.Output, false), picture(c.Solution, true)
}
