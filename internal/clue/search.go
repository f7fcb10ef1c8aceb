package clue

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/knightstour/knightstour/internal/graph"
)

// A Search is the complete search of one task, which has Pins and at most MaxVertices.
type Search struct {
	*board
	possible bool
	rng      *rand.Rand
}

// NewSearch returns a Search that has searched nothing yet.
// The context is that of all its calls.
func NewSearch(ctx context.Context, t *graph.Task) *Search {
	b, possible := newBoard(ctx, t)
	return &Search{b, possible, rand.New(rand.NewPCG(5, 6))}
}

// Find searches from the root for at most the given number of nodes, and remembers where it failed.
// It returns an answer, a graph.NoTour, or graph.ErrUndecided; after that it can be called again.
func (s *Search) Find(nodes int) (answer []int32, err error) {
	finished := s.explore(nodes, nil, func(path []int32) bool {
		answer = path
		return false
	})
	switch {
	case answer != nil:
		return answer, nil
	case s.ctx.Err() != nil:
		return nil, s.ctx.Err()
	case !s.possible:
		return nil, graph.NoTour("the clues leave some number with no square, or some square with no number")
	case finished:
		return nil, graph.Exhausted
	}
	return nil, graph.ErrUndecided
}

// List calls yield with every answer, beginning with the guide, until it fails or the context ends.
func (s *Search) List(guide []int32, yield func(path []int32) error) (err error) {
	s.explore(math.MaxInt, guide, func(path []int32) bool {
		err = yield(path)
		return err == nil
	})
	return cmp.Or(err, s.ctx.Err())
}

// Estimate returns the expected nodes of a List by Knuth's method of random probes, cut off at a ceiling.
func (s *Search) Estimate(probes int, ceiling float64) (nodes float64) {
	for probe := 0; probe < probes && s.possible && nodes < ceiling; probe++ {
		for width := 1 / float64(probes); nodes < ceiling; {
			i, changes := s.pickIndex(), len(s.trail)
			if i < 0 {
				break
			}
			nodes += width * float64(s.size[i])
			live := slices.DeleteFunc(slices.Collect(s.set(i).all), func(v int32) bool {
				defer s.undo(changes)
				return !s.place(i, v, true) || !s.propagate()
			})
			if width *= float64(len(live)); width == 0 || !s.place(i, live[s.rng.IntN(len(live))], true) || !s.propagate() {
				break
			}
		}
		s.undo(0)
	}
	return min(nodes, ceiling)
}

// explore reports whether it searched the whole tree. Each branch puts a vertex at an index, or rules it out there.
func (s *Search) explore(nodes int, guide []int32, yield func([]int32) bool) bool {
	type branch struct {
		index, changes int
		v              int32
	}
	var open []branch
	defer s.undo(0)
	for alive := s.possible; s.ctx.Err() == nil; {
		if nodes != math.MaxInt {
			if nodes--; nodes < 0 {
				break
			}
		}
		if !alive {
			if len(open) == 0 {
				return true
			}
			last := open[len(open)-1]
			open = open[:len(open)-1]
			s.undo(last.changes)
			alive = s.place(last.index, last.v, false) && s.propagate()
			continue
		}
		i := s.pickIndex()
		if i < 0 {
			if alive = false; !yield(s.path()) {
				break
			}
			continue
		}
		v := s.pickVertex(i, guide)
		open = append(open, branch{i, len(s.trail), v})
		alive = s.place(i, v, true) && s.propagate()
	}
	return false
}

// pickIndex returns the undecided index with the fewest vertices for its blame, or -1.
func (s *Search) pickIndex() int {
	best, least := -1, float32(math.MaxFloat32)
	for i, size := range s.size {
		if size > 1 {
			if cost := float32(size) / s.blame[i]; cost < least {
				best, least = i, cost
			}
		}
	}
	return best
}

// pickVertex returns the guide's vertex for index i, or else one of those closest to being stranded.
func (s *Search) pickVertex(i int, guide []int32) int32 {
	if guide != nil && s.set(i).has(guide[i]) {
		return guide[i]
	}
	best, least := graph.None, math.MaxInt
	for v := range s.set(i).all {
		if cost := 16*s.exits(v) + s.rng.IntN(24); cost < least {
			best, least = v, cost
		}
	}
	return best
}

func (s *Search) path() []int32 {
	path := make([]int32, s.n)
	for i := range path {
		path[i] = s.set(i).first()
	}
	return path
}
