// Package magic is the complete search for a small task in which the indexes on some lines must add up to given totals.
//
// It gives out the indexes from both ends inwards, a vertex at a time. The indexes that are left then lie
// in a range that shrinks, and a line that has had too many high ones, or low ones, is soon seen to be past mending:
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
	"sync"

	"github.com/knightstour/knightstour/internal/model/constraint"
	"github.com/knightstour/knightstour/internal/model/graph"
)

// Supported is the kinds of constraint that the package honours.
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
		if next := *st; s.place(&next, v, index) {
			s.advance(&next)
			if !s.explore(&next) {
				return false
			}
		}
	}
	return true
}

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

// A Finder looks for one answer.
type Finder struct {
	*search
	live   [2][]root // the roots and the hunches that are not known to have none
	answer []int32
}

// NewFinder returns a Finder that has searched nothing yet. The context is that of all its calls.
func (p *Plan) NewFinder(ctx context.Context, seed uint64) *Finder {
	f := &Finder{search: p.newSearch(ctx), live: [2][]root{slices.Clone(p.roots), slices.Clone(p.hunches)}}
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
	const shortestRun = 1 << 12 // a few times what it takes to enter a root
	run := max(shortestRun, int64(math.Pow(float64(nodes), 0.75)))
	for stop := f.meter.Done() + int64(nodes); len(f.live[0]) > 0; {
		if f.meter.Done() >= stop || f.meter.Err() != nil {
			return nil, cmp.Or(f.meter.Err(), graph.ErrUndecided)
		}
		live := &f.live[0]
		if len(f.live[1]) > 0 && f.rng.IntN(4) > 0 {
			live = &f.live[1]
		}
		if i := f.rng.IntN(len(*live)); f.run((*live)[i], run) {
			*live = slices.Delete(*live, i, i+1)
		} else if f.answer != nil {
			return f.answer, nil
		}
	}
	return nil, graph.Exhausted
}

// List yields every answer, in an order that does not depend on the workers, until yield fails or the context ends.
// If there is no answer, it returns graph.Exhausted.
func (p *Plan) List(ctx context.Context, workers int, yield func(paths []int32) error) error {
	type job struct {
		root
		answers chan []int32
	}
	const ahead = 64 // roots that may be begun, and answers of each that may wait, before their turn
	ctx, stop := context.WithCancel(ctx)
	var running sync.WaitGroup
	defer running.Wait()
	defer stop()
	jobs := make(chan job, ahead+workers)
	inOrder := []job(nil)
	defer close(jobs)
	for range min(workers, len(p.roots)) {
		running.Go(func() {
			s := p.newSearch(ctx)
			for j := range jobs {
				s.found = func(path []int32) bool {
					select {
					case j.answers <- p.withImages(path):
						return true
					case <-ctx.Done():
						return false
					}
				}
				s.run(j.root, math.MaxInt64)
				close(j.answers)
			}
		})
	}
	var outcome error = graph.Exhausted
	for waiting := p.roots; len(waiting)+len(inOrder) > 0 && ctx.Err() == nil; inOrder = inOrder[1:] {
		for ; len(waiting) > 0 && len(inOrder) < cap(jobs); waiting = waiting[1:] {
			inOrder = append(inOrder, job{waiting[0], make(chan []int32, ahead)})
			jobs <- inOrder[len(inOrder)-1]
		}
		for paths := range inOrder[0].answers {
			outcome = yield(paths)
			if outcome != nil {
				return outcome
			}
		}
	}
	return cmp.Or(ctx.Err(), outcome)
}

// withImages returns an answer and its images end to end, one for each pair of ends.
func (p *Plan) withImages(path []int32) (paths []int32) {
	var seen []int
	for _, m := range p.group {
		if ends := endsAfter(m, int(path[0]), int(path[p.last])); !slices.Contains(seen, ends) {
			seen, paths = append(seen, ends), m.AppendImage(paths, path)
		}
	}
	return paths
}

// Estimate returns the expected nodes of a List. It is Knuth's method with many probes at a time: level by level,
// it keeps a sample of the nodes, each of which stands for as many as have been let go.
func (p *Plan) Estimate(ctx context.Context, probes int) (nodes float64, err error) {
	const together = 64 // probes from one root
	type probe struct {
		state
		at [MaxVertices]uint8
	}
	s := p.newSearch(ctx)
	rng := rand.New(rand.NewPCG(14, 15))
	runs, width := max(1, probes/together), min(probes, together)
	var level, next []probe
	for run := 0; run < runs && len(p.roots) > 0; run++ {
		st, _ := s.enter(p.roots[(run*len(p.roots)+rng.IntN(len(p.roots)))/runs])
		level = append(level[:0], probe{st, s.at})
		for weight := float64(len(p.roots)) / float64(runs); len(level) > 0 && s.meter.Spend(len(level)); level, next = next, level[:0] {
			nodes += weight * float64(len(level))
			for _, from := range level {
				s.at = from.at
				if from.low > from.high {
					continue
				}
				index, options := s.branch(&from.state)
				for v := range options.all {
					if st := from.state; s.place(&st, v, index) {
						s.advance(&st)
						next = append(next, probe{st, s.at})
					}
				}
			}
			for weight *= max(1, float64(len(next))/float64(width)); len(next) > width; next = next[:len(next)-1] {
				next[rng.IntN(len(next))] = next[len(next)-1]
			}
		}
	}
	return nodes, s.meter.Err()
}
