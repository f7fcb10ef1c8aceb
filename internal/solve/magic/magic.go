// Package magic is the complete search for a small task in which the indexes on some lines must add up to given totals.
//
// It gives out the indexes from both ends inwards, a vertex at a time. The indexes that are left then lie
// in a range that shrinks, and a line that has had too many high ones, or low ones, is soon seen to be impossible:
//
//  1. Each line has a deadline for its next low index, and one for its next high index. A step must meet them all.
//  2. The last free vertex of a line gets the index that is missing, at once. So does the
//     image of a vertex, if the answer is symmetric.
//  3. A vertex with an index must be within reach of those with the given indexes on each side.
//  4. A free vertex must keep two neighbours that lack an edge.
//
// A worked case: a row of the chessboard must add up to 252, with indexes from 0. It has 0, 3, 50, 53, 58 and 61,
// so its two free squares need 27. They are no knight's move apart, so they differ by 3 or more: the row is due
// by index 12. If 10 goes there, the other is 17, and the search must get from one to the other in 7 moves.
//
// No rule removes an answer, so a search that ends has seen them all. The files:
//
//	set.go     sets of vertices, as bits
//	state.go   the four rules
//	root.go    what is known before the search, and its division by first square
//	magic.go   find, list and estimate
package magic

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/knightstour/knightstour/internal/model/constraint"
	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/solve/pipeline"
)

// Supported is the kinds of constraint that the package supports.
const Supported = constraint.Graph | constraint.Clues | constraint.Choices | constraint.Magic | constraint.Symmetry

// These are the limits of a task.
const (
	MaxVertices = 128
	MaxLines    = 32
)

// Fits reports whether a task of so many vertices and lines can be searched.
func Fits(vertices, lines int) bool {
	return vertices > 2 && vertices <= MaxVertices && lines <= MaxLines
}

// explore searches below a state, and reports whether it got to the end.
func (s *search) explore(st *state) bool {
	if st.low > st.high {
		path := s.path()
		return !s.task.Completes(path) || s.found(path)
	}
	if !s.meter.Spend(1) || s.meter.Done() > s.limit {
		return false
	}
	index, options := s.branch(st)
	for !options.empty() {
		v := options.first()
		if s.rng != nil {
			v = pick(options, s.rng)
		}
		options = options.without(only[v])
		next := *st
		if s.place(&next, v, index) {
			s.advance(&next)
			if !s.explore(&next) {
				return false
			}
		}
	}
	return true
}

// pick returns a member of a set, chosen uniformly at random.
func pick(options set, rng *rand.Rand) int {
	for range rng.IntN(options.len()) {
		options = options.rest()
	}
	return options.first()
}

func (s *search) path() []int32 {
	path := make([]int32, s.last+1)
	for i := range path {
		path[i] = int32(s.at[i])
	}
	return path
}

// run searches a root for so many nodes, and reports whether it got to the end.
func (s *search) run(r root, nodes int64) bool {
	st, _ := s.enter(r)
	s.limit = s.meter.Done() + min(nodes, math.MaxInt64/2)
	return s.explore(&st)
}

// A Finder looks for one answer. Most of its runs look for a symmetric answer, even if none is asked for. Those are
// far easier to find, and without them a magic tour of 8x8 takes many times as long.
type Finder struct {
	*search
	left          []root // the roots that may yet have an answer
	symmetricLeft []root // the same, of the symmetric roots
	answer        []int32
}

// NewFinder returns a Finder that has searched nothing yet. The context is that of all its calls.
func (p *Plan) NewFinder(ctx context.Context, seed uint64) *Finder {
	f := &Finder{search: p.newSearch(ctx), left: slices.Clone(p.roots), symmetricLeft: slices.Clone(p.symmetricRoots)}
	f.rng = rand.New(rand.NewPCG(seed, 13))
	f.found = func(path []int32) bool {
		f.answer = path
		return false
	}
	return f
}

// Find searches about so many nodes, in short runs from random roots. Longer calls make longer runs, which keeps it
// complete. It returns an answer, a graph.NoTour, or graph.ErrUndecided; after that it can be called again.
func (f *Finder) Find(nodes int) ([]int32, error) {
	const minRun = 1 << 12 // a few times what it takes to enter a root
	run := max(minRun, int64(math.Pow(float64(nodes), 0.75)))
	stop := f.meter.Done() + int64(nodes)
	for len(f.left) > 0 {
		if f.meter.Done() >= stop || f.meter.Err() != nil {
			return nil, cmp.Or(f.meter.Err(), graph.ErrUndecided)
		}
		roots := &f.left
		if len(f.symmetricLeft) > 0 && f.rng.IntN(4) > 0 {
			roots = &f.symmetricLeft
		}
		i := f.rng.IntN(len(*roots))
		finished := f.run((*roots)[i], run)
		if finished {
			*roots = slices.Delete(*roots, i, i+1)
		} else if f.answer != nil {
			return f.answer, nil
		}
	}
	return nil, graph.Exhausted
}

// List yields every answer, in an order that does not depend on the workers, until yield fails or the context ends.
// If there is no answer, it returns graph.Exhausted.
func (p *Plan) List(ctx context.Context, workers int, yield func(paths []int32) error) error {
	const ahead = 64 // roots that may be begun ahead of the reader, and answers of each that may wait for it
	produce := func(_ context.Context, hand func(root) bool) {
		for _, r := range p.roots {
			if !hand(r) {
				return
			}
		}
	}
	newWorker := func(ctx context.Context) func(root, func([]int32) bool) {
		s := p.newSearch(ctx)
		return func(r root, send func([]int32) bool) {
			s.found = func(path []int32) bool { return send(p.withImages(path)) }
			s.run(r, math.MaxInt64)
		}
	}
	var none error = graph.Exhausted
	err := pipeline.Pipeline[root, []int32]{
		Workers:   min(workers, len(p.roots)),
		Ahead:     ahead + workers,
		Backlog:   ahead,
		Produce:   produce,
		NewWorker: newWorker,
	}.Run(ctx, func(paths []int32) error {
		none = nil
		return yield(paths)
	})
	return cmp.Or(err, none)
}

// withImages returns an answer and its images end to end, one for each pair of ends.
func (p *Plan) withImages(path []int32) (paths []int32) {
	var seen []int
	for _, m := range p.group {
		if ends := endsAfter(m, int(path[0]), int(path[p.last])); !slices.Contains(seen, ends) {
			seen = append(seen, ends)
			paths = m.AppendImage(paths, path)
		}
	}
	return paths
}

// A probe is a node of the search that Estimate has kept.
type probe struct {
	state
	at [MaxVertices]uint8
}

// Estimate returns the expected nodes of a List, by stochastic enumeration (Rubinstein, 2013). That is Knuth's method
// with many probes at a time: level by level, it keeps a sample of the nodes, which stand for those that it drops.
func (p *Plan) Estimate(ctx context.Context, probes int) (nodes float64, err error) {
	const probesPerRoot = 64
	s := p.newSearch(ctx)
	rng := rand.New(rand.NewPCG(14, 15))
	runs := max(1, probes/probesPerRoot)
	width := min(probes, probesPerRoot)
	var level, next []probe
	for run := 0; run < runs && len(p.roots) > 0; run++ {
		st, _ := s.enter(p.roots[(run*len(p.roots)+rng.IntN(len(p.roots)))/runs])
		level = append(level[:0], probe{st, s.at})
		weight := float64(len(p.roots)) / float64(runs) // the nodes that each probe stands for
		for len(level) > 0 && s.meter.Spend(len(level)) {
			nodes += weight * float64(len(level))
			for _, from := range level {
				next = s.appendChildren(next, from)
			}
			weight *= max(1, float64(len(next))/float64(width))
			for len(next) > width {
				next[rng.IntN(len(next))] = next[len(next)-1]
				next = next[:len(next)-1]
			}
			level, next = next, level[:0]
		}
	}
	return nodes, s.meter.Err()
}

// appendChildren appends the nodes one step below a probe.
func (s *search) appendChildren(children []probe, from probe) []probe {
	if from.low > from.high {
		return children
	}
	s.at = from.at
	index, options := s.branch(&from.state)
	for v := range options.all {
		st := from.state
		if s.place(&st, v, index) {
			s.advance(&st)
			children = append(children, probe{st, s.at})
		}
	}
	return children
}
