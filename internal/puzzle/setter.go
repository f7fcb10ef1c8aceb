// Package puzzle grades and explains puzzles (grade.go), makes them (setter.go), and finds the squares on which a tour
// can start, which gives the hints of a game (starts.go). Package deduce has the rules that define the levels, and
// package explain has the ladder of techniques that defines the difficulties.
//
// To make a puzzle from a tour, it begins with every number given, and tries to remove each clue in random order.
// A clue goes if the rules of the level, or the techniques of the difficulty, still solve the puzzle. For a hard
// puzzle, a clue also goes if a search proves that no solution has another number on that square.
// So the puzzle has exactly one solution at every moment.
package puzzle

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/knightstour/knightstour/internal/model/compile"
	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/solve"
)

// A Goal says what kind of puzzle to make.
type Goal struct {
	Level      Level // 0 if there is a Difficulty
	Difficulty int
	ShowEnds   bool
	Layout     grid.Symmetry // of the squares that have clues; the grid must have it
}

// maxGap returns the most numbers in a row that a puzzle leaves out. The number of squares that a person has to keep
// in mind grows quadratically with it.
func (g Goal) maxGap() int {
	switch {
	case g.Level == Easy || g.Difficulty == 1:
		return 2
	case g.Level == Medium:
		return 5
	}
	return math.MaxInt
}

// Clues returns a small set of clues whose only solution is the given tour. It includes the problem's own clues.
// It reports false if the puzzle is not of the level or the difficulty asked for.
func (s *Setter) Clues(tour []grid.Point, goal Goal, rng *rand.Rand) (clues []compile.Clue, ok bool, err error) {
	d := &draft{s, goal, tour, slices.Repeat([]bool{true}, len(tour))}
	orbits, fixed := d.orbits(rng)
	// To climb the ladder leaves fewer clues than to begin at its top, and the slow techniques have fewer to try.
	for difficulty := 1; difficulty <= goal.Difficulty; difficulty++ {
		if err := removeRedundant(d, s.position(nil, difficulty), fixed, d.stillGiven(orbits)); err != nil {
			return nil, false, err
		}
	}
	if goal.Difficulty > 0 {
		difficulty, err := s.position(d.clues(), goal.Difficulty).Difficulty()
		return d.clues(), difficulty == goal.Difficulty, err
	}
	if err := removeRedundant(d, s.rules(min(goal.Level, Medium)), fixed, orbits); err != nil {
		return nil, false, err
	}
	if goal.Level == Hard {
		if err := d.removeBySearch(d.stillGiven(orbits)); err != nil {
			return nil, false, err
		}
	}
	level, err := s.grade(d.clues())
	return d.clues(), level == goal.Level, err
}

// A draft is a puzzle whose clues are still being removed.
type draft struct {
	*Setter
	Goal
	tour  []grid.Point
	given []bool // by index
}

// An orbit is the indexes of the squares that the layout takes to each other. Their clues stay or go together.
type orbit []int

// orbits returns those whose clues may go, in random order, and those whose clues must stay.
func (d *draft) orbits(rng *rand.Rand) (removable, fixed []orbit) {
	n := len(d.tour)
	unseen := make(map[grid.Point]int, n)
	for i, at := range d.tour {
		unseen[at] = i
	}
	mustStay := func(i int) bool { return d.spec.At(i) != nil || d.ShowEnds && (i == 0 || i == n-1) }
	for _, first := range rng.Perm(n) {
		var o orbit
		at := d.tour[first]
		for range d.Layout.Order() {
			if i, ok := unseen[at]; ok {
				o = append(o, i)
			}
			delete(unseen, at)
			at = d.spec.Grid.Image(d.Layout, at)
		}
		if slices.ContainsFunc(o, mustStay) {
			fixed = append(fixed, o)
		} else if o != nil {
			removable = append(removable, o)
		}
	}
	return removable, fixed
}

// A reasoner holds what follows from some clues, by the rules of a level or the techniques of a difficulty.
type reasoner[R any] interface {
	With(more []graph.Clue) (R, error)
	Solved() bool
}

// removeRedundant tries some orbits in order, and removes each one without which the puzzle is still solved.
// Between them, known and more must have all the other clues.
//
// It divides the orbits in two, as Junker's QuickXplain does. What follows from one half is worked out once for the
// whole of the other, so each clue costs only the reasoning close to it, and not a solve of the whole board.
func removeRedundant[R reasoner[R]](d *draft, known R, more, orbits []orbit) error {
	var clues []graph.Clue
	for _, i := range slices.Concat(d.stillGiven(more)...) {
		clues = append(clues, graph.Clue{Index: i, Vertex: d.board.Vertex(d.tour[i])})
	}
	known, err := known.With(clues)
	if err != nil {
		return err
	}
	if known.Solved() {
		for _, o := range orbits {
			d.give(o, false)
			d.give(o, slices.ContainsFunc(o, d.inLongGap))
		}
		return nil
	}
	if len(orbits) < 2 {
		return nil
	}
	first, second := orbits[:len(orbits)/2], orbits[len(orbits)/2:]
	if err := removeRedundant(d, known, second, first); err != nil {
		return err
	}
	return removeRedundant(d, known, first, second)
}

func (d *draft) give(o orbit, given bool) {
	for _, i := range o {
		d.given[i] = given
	}
}

// inLongGap reports whether an index with no clue is among more such in a row than the goal allows.
func (d *draft) inLongGap(index int) bool {
	n := len(d.given)
	gap := 1
	for _, step := range [...]int{-1, 1} {
		for i := index + step; gap < n && (d.spec.Closed || i >= 0 && i < n) && !d.given[(i+n)%n]; i += step {
			gap++
		}
	}
	return gap > d.maxGap()
}

// stillGiven returns those of some orbits whose clues have not been removed.
func (d *draft) stillGiven(orbits []orbit) []orbit {
	return slices.DeleteFunc(slices.Clone(orbits), func(o orbit) bool { return !d.given[o[0]] })
}

func (d *draft) clues() (clues []compile.Clue) {
	for i, at := range d.tour {
		if d.given[i] {
			clues = append(clues, compile.Clue{Index: i, At: at})
		}
	}
	return clues
}

// removeBySearch tries the orbits in order, and removes each one whose clues all follow from the rest by a search.
// A search covers the whole board, so on a large one it stops at a budget, once the puzzle is hard.
func (d *draft) removeBySearch(orbits []orbit) error {
	const maxWork = 100_000 // orbits times squares; enough for every clue of a 24x24 board
	for tried, o := range orbits {
		if tried*len(d.tour) > maxWork && len(d.stillGiven(orbits)) < len(orbits) {
			break
		}
		d.give(o, false)
		for _, i := range o {
			err := d.refuteRival(i)
			if err == graph.ErrUndecided {
				d.give(o, true)
				break
			}
			if !graph.Refuted(err) {
				return err
			}
		}
	}
	return nil
}

// refuteRival searches briefly for the proof that no solution has another number on the square at an index.
// It returns a graph.NoTour, graph.ErrUndecided or the error of the context.
func (d *draft) refuteRival(index int) error {
	rival := d.spec.Excluding(compile.Clue{Index: index, At: d.tour[index]})
	rival.Clues = d.clues()
	c, err := compile.Compile(d.ctx, &rival)
	if err != nil {
		return err
	}
	known := make([]int32, c.Task.Len())
	for i, at := range d.tour {
		if framed, k := c.Locate(i); framed == nil {
			known[k] = c.Vertex(at)
		}
	}
	return solve.New(d.ctx, c.Task).RefuteNear(known)
}
