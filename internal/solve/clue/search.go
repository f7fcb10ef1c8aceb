package clue

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/knightstour/knightstour/internal/model/graph"
)

// A Search is the complete search of one task, which is Numbered and has at most MaxVertices.
type Search struct {
	*state
	possible bool // the task alone leaves no vertex or number with nothing
	rng      *rand.Rand
	credit   int64 // work that Find has been granted, in all
	nodes    int64 // the length of the next run of Find

	guide []int32 // if not nil, the number to try first for each vertex
}

// NewSearch returns a Search that has searched nothing yet. The context is that of all its calls.
func NewSearch(ctx context.Context, t *graph.Task) *Search {
	s, possible := newState(ctx, t)
	return &Search{
		state:    s,
		possible: possible,
		credit:   s.meter.Done(),
		rng:      rand.New(rand.NewPCG(5, 6)),
		nodes:    int64(t.Len() + 100),
	}
}

// Vary seeds the random choices of Find. A new Search has the seed 0.
func (s *Search) Vary(seed uint64) { s.rng = rand.New(rand.NewPCG(5+seed, 6)) }

// Find does about the given work, in words of a domain that it looks at. It restarts the search again and again,
// so that it begins where it has failed before. Each run is a quarter longer than the last, which keeps it complete.
// It returns an answer, a graph.NoTour, or graph.ErrUndecided; after that it can be called again.
func (s *Search) Find(work int) (answer []int32, err error) {
	s.credit = plus(s.credit, work)
	for ; ; s.nodes += s.nodes / 4 {
		if s.possible && s.meter.Done() >= s.credit {
			return nil, cmp.Or(s.meter.Err(), graph.ErrUndecided)
		}
		finished := s.explore(s.nodes, func() bool {
			answer = s.path()
			return false
		})
		switch {
		case answer != nil:
			return answer, nil
		case s.meter.Err() != nil:
			return nil, s.meter.Err()
		case !s.possible:
			return nil, s.contradiction()
		case finished:
			return nil, graph.Exhausted
		}
	}
}

// contradiction names the square that the task alone has left with nothing. A number with no square leads to such a
// square too, since the numbers next to it then have none. Only the sums can fail without one.
func (s *Search) contradiction() error {
	v := slices.IndexFunc(s.vertices, func(x vertex) bool { return x.blame > 1 })
	if v < 0 {
		return graph.Exhausted
	}
	return graph.Refute("the clues leave no way for the tour to pass through %s", s.task.Name(int32(v)))
}

// RefuteNear searches once, for at most the given number of nodes, outwards from a path that is nearly an answer.
// It returns a graph.NoTour, or else graph.ErrUndecided, whether or not it found an answer.
func (s *Search) RefuteNear(path []int32, nodes int) error {
	s.follow(path)
	finished := s.explore(int64(nodes), func() bool { return false })
	if finished && s.meter.Err() == nil {
		return graph.Exhausted
	}
	return cmp.Or(s.meter.Err(), graph.ErrUndecided)
}

// plus adds without overflow.
func plus(credit int64, work int) int64 { return credit + min(int64(work), math.MaxInt64-credit) }

// List calls yield with every answer, beginning with the guide, until it fails or the context ends.
// It returns graph.ErrUndecided after so many nodes.
func (s *Search) List(guide []int32, nodes int64, yield func(path []int32) error) (err error) {
	s.follow(guide)
	finished := s.explore(nodes, func() bool {
		err = yield(s.path())
		return err == nil
	})
	if !finished {
		return cmp.Or(err, s.meter.Err(), graph.ErrUndecided)
	}
	return s.meter.Err()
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

// fade keeps only a fraction of the blame, so that recent failures count most.
func (s *Search) fade(fraction float32) {
	for v := range s.vertices {
		s.vertices[v].blame = 1 + float32((s.vertices[v].blame-1)*fraction)
	}
}

// Estimate returns the expected nodes of a List by Knuth's method of random probes, cut off at a ceiling.
// It is 0 only if the task alone leaves no answer.
func (s *Search) Estimate(probes int, ceiling float64) (nodes float64, err error) {
	for probe := 0; probe < probes && s.possible && nodes < ceiling && s.meter.Err() == nil; probe++ {
		for width := 1 / float64(probes); nodes < ceiling; {
			nodes += width
			b, ok := s.pickBranch()
			if !ok {
				break
			}
			at := s.mark()
			side := s.rng.IntN(2) == 0
			other := s.take(b, !side)
			s.undo(at)
			if !s.take(b, side) {
				s.undo(at)
				if !other || !s.take(b, !side) {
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

// explore searches depth first from the present state, and calls found at each answer until it returns false.
// It reports whether it searched the whole tree.
func (s *Search) explore(nodes int64, found func() bool) bool {
	type frame struct {
		branch
		at mark
	}
	var open []frame // the branches whose second answer is still to try
	defer s.undo(s.mark())
	for alive := s.possible; nodes > 0 && s.meter.Err() == nil; nodes-- {
		if !alive {
			if len(open) == 0 {
				return true
			}
			last := open[len(open)-1]
			open = open[:len(open)-1]
			s.undo(last.at)
			alive = s.take(last.branch, false)
			continue
		}
		b, ok := s.pickBranch()
		if ok {
			open = append(open, frame{b, s.mark()})
			alive = s.take(b, true)
			continue
		}
		if !found() {
			break
		}
		alive = false
	}
	return false
}

// pickBranch asks about the vertex that has the fewest options for its blame, as the dom/wdeg heuristic does.
// It reports false if every vertex has one number, so that the state is an answer.
//
// A vertex's options are its ways to take edges times its numbers. Edges come first: one edge settles
// more than one number does. Of four such measures, this made the smallest trees on 8x8 to 20x20.
func (s *Search) pickBranch() (b branch, ok bool) {
	const edgesSettled = 100 // stands in for the ways of a vertex that has none left to choose
	best := graph.None
	least := float32(math.MaxFloat32)
	for v := range s.vertices[:s.n] {
		x := &s.vertices[v]
		ways := int32(x.usable - x.forced)
		switch {
		case x.forced == 0:
			ways = ways * (ways - 1) / 2
		case x.forced == 2 && x.size == 1:
			continue
		case x.forced == 2:
			ways = edgesSettled
		}
		ok = ok || x.size > 1
		if float32(ways*x.size) < least*x.blame {
			best = int32(v)
			least = float32(ways*x.size) / x.blame
		}
	}
	s.meter.Spend(s.n / 8)
	switch {
	case !ok:
		return branch{}, false
	case s.vertices[best].forced < 2:
		return branch{v: best, u: s.pickNeighbour(best)}, true
	}
	return branch{best, graph.None, int32(s.pickNumber(best))}, true
}

// pickNeighbour returns the guide's neighbour of v, or else one of those with fewest edges, as Warnsdorff would.
// It adds random noise of up to an edge and a half, so that runs differ.
func (s *Search) pickNeighbour(v int32) int32 {
	best := graph.None
	least := math.MaxInt
	for _, u := range s.neighbours(v)[s.vertices[v].forced:] {
		if s.guide != nil {
			apart := int(max(s.guide[u]-s.guide[v], s.guide[v]-s.guide[u]))
			if apart == 1 || s.task.Cycle && apart == s.n-1 {
				return u
			}
		}
		cost := 16*int(s.vertices[u].usable+s.vertices[u].forced) + s.rng.IntN(24)
		if cost < least {
			best = u
			least = cost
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
		skip--
		if skip < 0 {
			return number
		}
	}
	return 0
}

// NodeCost is the measured cost of a node of the search, in nodes of the exact search.
// A node looks a few times at each word of each vertex's domain.
func NodeCost(t *graph.Task) float64 { return float64(t.Len()) * float64(t.Len()+200) / 400 }
