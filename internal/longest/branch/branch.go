// Package branch is the complete search for the longest cycle of a part: branch and cut.
// It takes exponential time at worst, and about a kilobyte a vertex.
//
// Let every vertex and every edge be taken to a share between 0 and 1, with the edges of a vertex summing
// to twice its own share. The greatest sum of the vertices' shares is a linear programme, and bounds the cycle.
//
//  1. Solve the programme. If its prices prove that it cannot pass the best cycle so far, go back.
//  2. Cut (cut.go): a cycle that visits a set of vertices must enter it and leave it. Where the shares
//     do not, add that as a row, and go to 1.
//  3. If the shares are whole, they are a longer cycle. Keep it, and go to 1.
//  4. Branch (choose.go): fix a share that is not whole to 0 and to 1, and for each go on from 1.
//
// A worked case, on this graph:
//
//	a ─ b ─── e ─ f      The programme takes the loops abcd and efgh, 8 in all. The cut says that be and ch
//	│   │     │   │      sum to twice the share of a, and the shares then make abefghcd.
//	d ─ c ─── h ─ g      Without ch, it would say that a cycle with a has only one side, and bound it by 4.
//
// Ties lean towards the best cycle so far. So the shares differ from it only where that seems to gain,
// and the work goes to those places, however large the rest of the board.
package branch

import (
	"context"
	"math"
	"math/rand/v2"

	"github.com/knightstour/knightstour/internal/longest/component"
	"github.com/knightstour/knightstour/internal/longest/simplex"
	"github.com/knightstour/knightstour/internal/model/constraint"
	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/work"
)

// Supported is the kinds of constraint that the package honours.
const Supported = constraint.Graph

// Bytes estimates the memory of a search.
func Bytes(p *component.Component) int64 {
	return 600*int64(p.Graph.Len()) + 150*int64(len(p.Graph.Arcs))
}

const (
	none = graph.None

	allLeanings = 0.02 // their sum, about: too little to hide a vertex, or the half of one
	spareRows   = 40   // cuts that may gather, beyond half as many again as were last in use, before the idle go
	idleRounds  = 4    // of cuts that hardly lower the bound, before a branch
)

// A Search looks for ever longer cycles of one part. It keeps its cuts, and what it has learnt of where to branch.
type Search struct {
	part *component.Component
	lp   *simplex.Programme // the variables are the vertices, and then the edges
	rng  *rand.Rand

	edges  [][2]int32
	edgeOf []int32 // the variable of each arc of the ring
	fixed  []int32 // the variables that the search has fixed, in order

	best    []int32 // found in this call
	floor   int     // the length to pass
	ceiling int
	stop    int64 // the reading of the meter at which the call ends
	crowded int   // the number of rows at which the idle ones go

	separator
	history []record // by variable
}

// New returns a Search that has searched nothing yet. The context is that of all its calls.
func New(ctx context.Context, p *component.Component) (*Search, error) {
	n := int32(p.Graph.Len())
	s := &Search{
		part:    p,
		rng:     rand.New(rand.NewPCG(1, 4)),
		edgeOf:  make([]int32, len(p.Graph.Arcs)),
		floor:   2,
		ceiling: int(n),
	}
	worth := make([]int32, int(n)+len(p.Graph.Arcs)/2)
	s.lp, s.separator, s.history = simplex.New(ctx, worth), newSeparator(int(n), len(worth)), make([]record, len(worth))
	earlier := make([][]simplex.Term, n) // the edges to each vertex from those before it
	edgeFrom := make([]int32, n)         // the variable of the edge to v from each of those
	for v := int32(0); v < n && s.lp.Meter.Spend(1); v++ {
		row := simplex.Row{Terms: append(earlier[v], simplex.Term{Index: v, Weight: -2})}
		for _, t := range earlier[v] {
			edgeFrom[s.edges[t.Index-n][0]] = t.Index
		}
		for i, u := range p.Graph.Neighbours(v) {
			j := edgeFrom[u]
			if u > v {
				j = n + int32(len(s.edges))
				s.edges = append(s.edges, [2]int32{v, u})
				row.Terms = append(row.Terms, simplex.Term{Index: j, Weight: 1})
				earlier[u] = append(earlier[u], simplex.Term{Index: j, Weight: 1})
			}
			s.edgeOf[int(p.Graph.First[v])+i] = j
			if p.Requires(u, v) {
				s.lp.Fix(j, 1)
			}
		}
		worth[v] = 1
		if p.Needs(v) {
			s.lp.Fix(v, 1)
		}
		if int(v) >= p.Len() { // the edge between the terminals is no variable
			row.Low, row.High = -1, -1
		}
		s.lp.Add(row)
	}
	if err := s.lp.Meter.Err(); err != nil {
		return nil, err // some edges are missing
	}
	s.Lean(nil)
	return s, nil
}

// Lean makes the search look first among the cycles that are like the given one.
func (s *Search) Lean(cycle []int32) {
	n := s.part.Graph.Len()
	links := graph.NewTwoMatching(s.part.Graph.Len())
	for i, v := range cycle {
		links.Add(v, cycle[(i+1)%len(cycle)])
	}
	s.lp.Lean(func(j int) float64 {
		if j < n {
			return 0
		}
		leaning := (1 + s.rng.Float64()) * allLeanings / float64(n+len(s.edges))
		if e := s.edges[j-n]; links.Has(e[0], e[1]) {
			return leaning
		}
		return -leaning
	})
}

// Longer searches from the root for about so many steps. It returns the longest cycle that it found
// above a floor, or nil, and a length that no cycle passes. If the search finished, that is the greater
// of the floor and the cycle's. The floor must never fall from one call to the next.
func (s *Search) Longer(floor, steps int) (cycle []int32, ceiling int, err error) {
	s.best, s.floor, s.stop = nil, max(floor, s.floor), s.lp.Meter.Done()+int64(min(steps, math.MaxInt/2))
	if s.explore(0) {
		s.ceiling = s.floor
	}
	return s.best, max(s.ceiling, s.floor), s.lp.Meter.Err()
}

// goal returns the least length that passes the floor.
func (s *Search) goal() int { return s.part.Fit(s.floor + s.part.Step()) }

func (s *Search) halted() bool { return s.lp.Meter.Done() > s.stop || !s.lp.Meter.Spend(1) }

func (s *Search) fix(j, value int32) {
	s.lp.Fix(j, value)
	s.fixed = append(s.fixed, j)
}

// explore searches under the variables that are fixed, and reports whether it finished.
// What it fixes at the root holds for good.
func (s *Search) explore(depth int) (finished bool) {
	if before := len(s.fixed); depth > 0 {
		defer func() {
			for _, j := range s.fixed[before:] {
				s.lp.Free(j)
			}
			s.fixed = s.fixed[:before]
		}()
	}
	for {
		result := s.tighten()
		if result == simplex.Short || s.goal() > s.ceiling {
			return true
		} else if s.halted() {
			return false
		}
		bound := s.lp.Settle(s.goal(), s.fix)
		if bound < s.goal() {
			return true
		} else if depth == 0 {
			s.ceiling = min(s.ceiling, s.part.Fit(bound))
		}
		j, first, forced := s.choose(result == simplex.Solved)
		if j == none { // every variable is fixed, so they make one cycle to keep or none
			s.keepCycle()
			return true
		}
		if !forced {
			s.lp.Fix(j, first)
			finished := s.explore(depth + 1)
			s.lp.Free(j)
			if !finished {
				return false
			}
			first = 1 - first
		}
		s.fix(j, first)
	}
}

// tighten is steps 1 to 3.
func (s *Search) tighten() simplex.Result {
	const progress, swapsAtOnce = 0.01, 256
	for idle, before := 0, math.Inf(1); ; {
		if s.lp.Rows() > s.crowded {
			s.lp.DropIdle(s.part.Graph.Len())
			s.crowded = s.lp.Rows() + spareRows + (s.lp.Rows()-s.part.Graph.Len())/2
		}
		result := simplex.Unfinished
		for total := math.Inf(1); !s.halted(); total = s.lp.Total() {
			result = s.lp.Solve(s.goal(), swapsAtOnce)
			if result != simplex.Unfinished || !(s.lp.Total() < total) {
				break
			}
		}
		if result != simplex.Solved {
			return result
		}
		idle++
		if s.lp.Total() < before-progress {
			idle, before = 0, s.lp.Total()
		}
		whole := s.isWhole()
		if whole && s.keepCycle() {
			continue
		}
		if !whole && idle >= idleRounds || !s.cut() {
			return result
		}
	}
}

func (s *Search) isWhole() bool {
	for j := range int32(len(s.history)) {
		if isSplit(s.lp.Value(j)) {
			return false
		}
	}
	return true
}

func isSplit(share float64) bool { return min(share, 1-share) > 100*simplex.Tolerance }

// keepCycle rounds the shares, and reports whether they have a cycle that is an answer and passes the floor.
func (s *Search) keepCycle() (kept bool) {
	p := s.part
	n := int32(s.part.Graph.Len())
	links := graph.NewTwoMatching(int(n))
	for u, v := range p.RequiredEdges {
		links.Add(u, v)
	}
	for k, e := range s.edges {
		if s.lp.RoundsUp(n+int32(k)) && !links.Has(e[0], e[1]) {
			if links.Free(e[0]) == 0 || links.Free(e[1]) == 0 {
				return false
			}
			links.Add(e[0], e[1])
		}
	}
	seen := make([]bool, n)
	needed := p.AllNeeded()
	for first := range n {
		var cycle []int32
		v := first
		for from := links[v][0]; !seen[v] && links.Free(v) == 0; v, from = links.Beyond(v, from), v {
			seen[v] = true
			cycle = append(cycle, v)
		}
		if v == first && len(cycle) > s.floor && p.Needed(cycle) == needed {
			s.best = cycle
			s.floor = len(cycle)
			kept = true
		}
	}
	return kept
}

// TooFewSteps reports whether so many steps of the search would not solve one linear programme.
func TooFewSteps(steps int, part *component.Component) bool {
	return steps < work.Scale(part.Graph.Len(), part.Graph.Len())
}
