package clue

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"

	"github.com/knightstour/knightstour/internal/graph"
)

// A Search is the complete search of one task, which is Numbered and has at most MaxVertices.
type Search struct {
	*state
	possible bool // the task alone leaves no vertex or number with nothing
	rng      *rand.Rand
	guide    []int32 // if not nil, the number to try first for each vertex
}

// NewSearch returns a Search that has searched nothing yet. The context is that of all its calls.
func NewSearch(ctx context.Context, t *graph.Task) *Search {
	s, possible := newState(ctx, t)
	return &Search{state: s, possible: possible, rng: rand.New(rand.NewPCG(5, 6))}
}

// Find searches from the root for at most the given number of nodes, and remembers where it failed.
// It returns an answer, a graph.NoTour, or graph.ErrUndecided; after that it can be called again.
func (s *Search) Find(nodes int) (answer []int32, err error) {
	finished := s.explore(int64(nodes), func() bool {
		answer = s.path()
		return false
	})
	switch {
	case answer != nil:
		return answer, nil
	case s.meter.Err() != nil:
		return nil, s.meter.Err()
	case !s.possible:
		return nil, graph.NoTour("the clues leave some number with no square, or some square with no number")
	case finished:
		return nil, graph.Exhausted
	}
	return nil, graph.ErrUndecided
}

// List calls yield with every answer, beginning with the guide, until it fails or the context ends.
func (s *Search) List(guide []int32, yield func(path []int32) error) (err error) {
	s.follow(guide)
	s.explore(math.MaxInt64, func() bool {
		err = yield(s.path())
		return err == nil
	})
	return cmp.Or(err, s.meter.Err())
}

// follow makes a path the guide.
func (s *Search) follow(path []int32) {
	s.guide = make([]int32, len(s.vertices))
	if !s.task.Cycle {
		s.guide[s.n+1] = int32(s.n + 1)
	}
	for i, v := range path {
		s.guide[v] = int32(i + 1)
	}
}

// Estimate returns the expected nodes of a List by Knuth's method of random probes, cut off at a ceiling.
// It is 0 only if the task alone leaves no answer.
func (s *Search) Estimate(probes int, ceiling float64) (nodes float64, err error) {
	for probe := 0; probe < probes && s.possible && nodes < ceiling && s.meter.Err() == nil; probe++ {
		for width := 1 / float64(probes); nodes < ceiling; {
			nodes += width
			b, open := s.pickBranch()
			if !open {
				break
			}
			at, side := s.mark(), s.rng.IntN(2) == 0
			other := s.take(b, !side)
			if s.undo(at); !s.take(b, side) {
				if s.undo(at); !other || !s.take(b, !side) {
					break
				}
			} else if other {
				width *= 2
			}
		}
		s.undo(mark{})
	}
	return min(nodes, ceiling), s.meter.Err()
}

// A branch is a question with two answers: is v next to u? If u is graph.None: does v have the number?
type branch struct {
	v, u, number int32
}

// take gives one answer to a branch, and reports whether that leaves the task possible.
func (s *Search) take(b branch, yes bool) bool {
	switch {
	case b.u != graph.None && yes:
		s.force(b.v, b.u)
	case b.u != graph.None:
		s.drop(b.v, b.u)
	case yes:
		s.place(b.v, int(b.number))
	default:
		s.exclude(b.v, int(b.number))
	}
	return s.propagate()
}

// explore searches depth first, and calls found at each answer until it returns false.
// It reports whether it searched the whole tree.
func (s *Search) explore(nodes int64, found func() bool) bool {
	type frame struct {
		branch
		at mark
	}
	var open []frame // the branches whose second answer is still to try
	defer s.undo(mark{})
	for alive := s.possible; nodes > 0 && s.meter.Err() == nil; nodes-- {
		if !alive {
			if len(open) == 0 {
				return true
			}
			last := open[len(open)-1]
			open = open[:len(open)-1]
			s.undo(last.at)
			alive = s.take(last.branch, false)
		} else if b, ok := s.pickBranch(); ok {
			open = append(open, frame{b, s.mark()})
			alive = s.take(b, true)
		} else if alive = false; !found() {
			break
		}
	}
	return false
}

var Mode int

// pickBranch asks about the vertex that has the fewest options for its blame. It reports false at an answer.
func (s *Search) pickBranch() (branch, bool) {
	best, least, byEdge := graph.None, float32(math.MaxFloat32), false
	for v := range s.vertices[:s.n] {
		x := &s.vertices[v]
		options, edges := float32(x.size), false
		ways := float32(x.usable - x.forced)
		if x.forced == 0 {
			ways *= (ways - 1) / 2
		}
		switch Mode {
		case 0:
			if x.forced < 2 && (x.size == 1 || ways < options) {
				options, edges = ways, true
			}
		case 1:
			if x.forced < 2 && x.size == 1 {
				options, edges = ways, true
			}
		case 2:
			if x.forced < 2 {
				options, edges = ways*options, true
			} else {
				options *= 100
			}
		case 3:
			if x.forced < 2 {
				options, edges = ways+options, true
			} else {
				options *= 100
			}
		}
		if (edges || x.size > 1) && options < least*x.blame {
			best, least, byEdge = int32(v), options/x.blame, edges
		}
	}
	s.meter.Spend(s.n / 8)
	switch {
	case best == graph.None:
		return branch{}, false
	case byEdge:
		return branch{v: best, u: s.pickNeighbour(best)}, true
	}
	return branch{best, graph.None, int32(s.pickNumber(best))}, true
}

// pickNeighbour returns the guide's neighbour of v, or else one of those closest to being stranded.
func (s *Search) pickNeighbour(v int32) int32 {
	best, least := graph.None, math.MaxInt
	for _, u := range s.near(v)[s.vertices[v].forced:] {
		if s.guide != nil {
			if apart := int(max(s.guide[u]-s.guide[v], s.guide[v]-s.guide[u])); apart == 1 || s.task.Cycle && apart == s.n-1 {
				return u
			}
		}
		if cost := 16*int(s.vertices[u].usable+s.vertices[u].forced) + s.rng.IntN(24); cost < least {
			best, least = u, cost
		}
	}
	return best
}

// pickNumber returns the guide's number for v, or else any that it may have.
func (s *Search) pickNumber(v int32) int {
	if s.guide != nil && s.may(v, int(s.guide[v])) {
		return int(s.guide[v])
	}
	skip := s.rng.Int32N(s.vertices[v].size)
	for number := range s.numbers(v) {
		if skip--; skip < 0 {
			return number
		}
	}
	return 0
}
