package main

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"path/filepath"
	"strings"

	"github.com/knightstour/knightstour"
)

type puzzleCommand struct {
	problemArgs
	Level      knightstour.Level    `placeholder:"LEVEL" xor:"grade" help:"easy, medium (the default) or hard."`
	Difficulty positive             `placeholder:"N" xor:"grade" help:"That of its hardest step, from 1 to 5."`
	ShowEnds   bool                 `help:"The first and the last number are clues."`
	Layout     knightstour.Symmetry `placeholder:"NAME" help:"@puzzle_layout"`
	Seed       seedFlag             `placeholder:"N|random" help:"Which puzzle to set (default: 0)."`
	Count      positive             `placeholder:"N" help:"Set N different puzzles."`
	Format     *string              `placeholder:"FORMAT" enum:"grid,json,full-json" help:"@puzzle_format"`

	Output    *string `group:"The picture:" short:"o" placeholder:"FILE" help:"@puzzle_output"`
	Solution  *string `group:"The picture:" placeholder:"FILE" help:"@puzzle_solution"`
	Title     string  `group:"The picture:" placeholder:"TEXT" help:"@puzzle_title"`
	lookFlags `group:"The picture:"`

	// These are saved once every puzzle is set.
	book    *book // nil unless -o names one
	answers bytes.Buffer
}

// A setPuzzle is a puzzle with all that is known of it. Its JSON is a line of --format full-json.
type setPuzzle struct {
	Puzzle     knightstour.Problem `json:"puzzle"`
	Solution   knightstour.Tour    `json:"solution"`
	Level      knightstour.Level   `json:"level"`
	Difficulty int                 `json:"difficulty"`
	Seed       uint64              `json:"seed"`
}

// maxRepeats is how many duplicates may come in a row before the command gives up on finding a new puzzle.
const maxRepeats = 100

func (c *puzzleCommand) answer(ctx context.Context, con *console, p knightstour.Problem) error {
	if c.Difficulty == 0 {
		c.Level = cmp.Or(c.Level, knightstour.Medium)
	}
	if formatOf(c.Output) == "html" {
		c.book = c.newBook(p)
	}
	if err := c.checkFiles(p); err != nil {
		return err
	}
	err := c.setAll(ctx, con, p)
	if err == nil && c.book != nil {
		err = c.book.save(ctx, con, *c.Output)
	}
	if err == nil && c.answersInText() {
		err = con.save(ctx, *c.Solution, c.answers.Bytes())
	}
	return err
}

func (c *puzzleCommand) answersInText() bool { return formatOf(c.Solution) == "txt" }

func (c *puzzleCommand) checkFlags() error {
	draws := c.Output != nil || c.Solution != nil && !c.answersInText()
	switch {
	case c.Words || c.Spell != nil:
		return errors.New("puzzle sets numbers as clues: for a puzzle of words, use solve with --spell")
	case !draws && (c.Title != "" || c.lookFlags != lookFlags{}):
		return errors.New("--title, --style and --caption apply to a picture: add -o FILE")
	case c.isLine():
		return errors.New("--style line is a path alone, and would show no clues")
	case c.Output != nil && c.Solution != nil && filepath.Clean(*c.Output) == filepath.Clean(*c.Solution):
		return errors.New("-o and --solution name the same file")
	case c.Output != nil && formatOf(c.Output) != "html" && !isPicture(c.Output):
		return fmt.Errorf("-o %q must end in .svg, .png, .gif or .html; to save text, use > FILE", *c.Output)
	case c.Solution != nil && !c.answersInText() && !isPicture(c.Solution):
		return fmt.Errorf("--solution %q must end in .svg, .png, .gif or .txt", *c.Solution)
	}
	return nil
}

// checkFiles refuses, before any puzzle is set, what could not be saved afterwards.
func (c *puzzleCommand) checkFiles(p knightstour.Problem) error {
	err := cmp.Or(c.picture(c.Output, 1, p).checkPicture(p.Board), c.picture(c.Solution, 1, p).checkPicture(p.Board))
	if c.book != nil {
		err = cmp.Or(err, knightstour.Picture{Numbers: true}.Check(p.Board, "svg"), checkWritable(*c.Output))
	}
	if c.answersInText() {
		err = cmp.Or(err, checkWritable(*c.Solution))
	}
	return err
}

// grade words what the flags ask for: "level easy", or "difficulty 3".
func (c *puzzleCommand) grade() string {
	if c.Difficulty > 0 {
		return fmt.Sprint("difficulty ", c.Difficulty)
	}
	return fmt.Sprint("level ", c.Level)
}

// setAll sets and delivers as many different puzzles as the flags ask for.
func (c *puzzleCommand) setAll(ctx context.Context, con *console, p knightstour.Problem) error {
	setter := knightstour.Setter{
		Seed:       c.Seed.value(con),
		Level:      c.Level,
		Difficulty: int(c.Difficulty),
		ShowEnds:   c.ShowEnds,
		Layout:     c.Layout,
	}
	// Later seeds are random and not consecutive, so that the books of seeds 7 and 8 share no puzzle.
	seeds := rand.New(rand.NewPCG(setter.Seed, 0))
	seen := map[string]bool{}
	for repeats := 0; len(seen) < int(max(c.Count, 1)); setter.Seed = uint64(seeds.Uint32()) {
		puzzle, solution, err := setter.Puzzle(ctx, p)
		if err != nil {
			return err
		}
		repeats++
		if repeats > maxRepeats {
			return fmt.Errorf("%w: %v gave only %d different %v puzzles",
				knightstour.ErrGaveUp, p.Board, len(seen), strings.TrimPrefix(c.grade(), "level "))
		}
		if text := puzzle.String(); !seen[text] {
			seen[text] = true
			repeats = 0
			set := setPuzzle{Puzzle: puzzle, Solution: solution, Seed: setter.Seed}
			if err := c.deliver(ctx, con, len(seen), set); err != nil {
				return err
			}
		}
	}
	return nil
}

// deliver draws and prints the nth puzzle, as far as the flags ask for each.
func (c *puzzleCommand) deliver(ctx context.Context, con *console, n int, set setPuzzle) error {
	var err error
	if c.book != nil {
		err = c.book.add(c.clueLabels(set.Puzzle), set.Solution, c.Origin)
	} else if c.Output != nil {
		err = c.picture(c.Output, n, set.Puzzle).draw(ctx, con, set.Puzzle.Board, nil)
	}
	if err != nil {
		return err
	}
	if c.answersInText() {
		c.writeHeading(&c.answers, "Answer", n, set.Seed)
		err = knightstour.Notation{Form: knightstour.FormGrid, Origin: c.Origin}.WriteTour(&c.answers, set.Solution)
	} else {
		err = c.picture(c.Solution, n, set.Puzzle).drawTour(ctx, con, set.Solution)
	}
	if err != nil || c.Output != nil && c.Format == nil {
		return err
	}
	return c.print(ctx, con, n, set)
}

// print prints the nth puzzle in the form of --format.
func (c *puzzleCommand) print(ctx context.Context, con *console, n int, set setPuzzle) error {
	switch *cmp.Or(c.Format, new("grid")) {
	case "json":
		return json.NewEncoder(con.stdout).Encode(set.Puzzle)
	case "full-json":
		var gradeErr, explainErr error
		set.Level, gradeErr = knightstour.Grade(ctx, set.Puzzle)
		set.Difficulty, explainErr = difficultyOf(ctx, set.Puzzle)
		if err := cmp.Or(gradeErr, explainErr); err != nil {
			return err
		}
		return json.NewEncoder(con.stdout).Encode(set)
	}
	out := bufio.NewWriter(con.stdout)
	c.writeHeading(out, "Puzzle", n, set.Seed)
	return cmp.Or(knightstour.Notation{Origin: c.Origin}.WriteProblem(out, set.Puzzle), out.Flush())
}

// writeHeading writes the line above the nth puzzle or answer. A failed write fails the next one too.
func (c *puzzleCommand) writeHeading(out io.Writer, what string, n int, seed uint64) {
	if n > 1 {
		fmt.Fprintln(out)
	}
	fmt.Fprintf(out, "%s %d, %s, seed %d\n", what, n, c.grade(), seed)
}

// picture returns the settings for drawing the nth puzzle or its answer. The file is c.Output or c.Solution.
// The settings are empty unless that names a picture.
func (c *puzzleCommand) picture(file *string, n int, puzzle knightstour.Problem) *pictureFlags {
	if !isPicture(file) {
		return &pictureFlags{}
	}
	name, title := *file, c.Title
	if ext := filepath.Ext(name); c.Count > 1 {
		name = fmt.Sprintf("%s-%0*d%s", strings.TrimSuffix(name, ext), len(fmt.Sprint(c.Count)), n, ext)
	}
	if title != "" && c.Count > 1 {
		title += fmt.Sprint(" ", n)
	}
	return &pictureFlags{
		Output:    &name,
		Title:     title,
		Numbers:   file == c.Solution,
		lookFlags: c.lookFlags,
		rule:      ruleOf(puzzle, c.Origin),
		origin:    c.Origin,
		labels:    c.clueLabels(puzzle),
	}
}
