// Package branch is the complete search for the longest cycle of a component, by branch and cut. It takes
// exponential time at worst, and about a kilobyte for each vertex. Package solve uses it too, as its last engine.
//
// The integer program has a 0-1 variable y(v) for each vertex and x(e) for each edge. With δ(S) for the edges
// that leave a set S, it is:
//
//	maximise    the sum of y(v)
//	subject to  x(δ(v)) = 2y(v)   for each vertex v                                 (degree constraints)
//	            x(δ(S)) ≥ 2y(v)   for each v in a set S without some needed vertex  (subtour elimination constraints)
//
// The search is depth first, and begins with only the degree constraints.
//
//  1. Bound: solve the linear relaxation. If its dual values prove that it cannot beat the incumbent, backtrack.
//  2. If the solution is integral and has a longer cycle, that is the new incumbent. Go to 1.
//  3. Cut (cut.go): add the subtour elimination constraints that the solution violates, and go to 1.
//  4. Branch: fix a fractional variable to 1 and then to 0, and for each go on from 1.
//
// A worked case, on this graph:
//
//	a ─ b ─── e ─ f      The relaxation takes the subtours abcd and efgh, 8 in all. The cut says that be and ch
//	│   │     │   │      sum to at least 2y(a), and the solution is then abefghcd.
//	d ─ c ─── h ─ g      Without ch, it would say that a cycle with a has only one side, and bound it by 4.
//
// A small random cost on each edge breaks the many ties of the objective, on which the simplex method would stall.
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

// Supported is the kinds of constraint that the package supports.
const Supported = constraint.Graph

// Bytes estimates the memory of a search.
func Bytes(p *component.Component) int64 {
	return 600*int64(p.Graph.Len()) + 150*int64(len(p.Graph.Arcs))
}

const (
	none = graph.None

	// totalPerturbation is about the sum of the perturbations. It is too little to hide a vertex, or half of one.
	totalPerturbation = 0.02

	// spareRows is how many cuts may gather, beyond half as many again as were last binding, before the slack ones
	// are dropped. That keeps a long search within Bytes.
	spareRows = 40

	// maxStalledRounds is how many rounds of cuts may hardly lower the bound, before the search branches.
	maxStalledRounds = 4
)

// A Search looks for ever longer cycles of one component. It keeps its cuts from one call to the next.
type Search struct {
	task *component.Component
	lp   *simplex.Program // the variables are the vertices, and then the edges
	rng  *rand.Rand

	edges  []graph.Edge
	edgeOf []int32 // the variable of each arc of the Graph
	fixed  []int32 // the variables that the search has fixed, in order

	best       []int32 // found in this call
	lowerBound int     // the length to exceed
	upperBound int
	stop       int64 // the reading of the meter at which the call ends
	maxRows    int   // the number of rows at which the slack ones are dropped

	separator
}

func term(j, coefficient int32) simplex.Term { return simplex.Term{Index: j, Coefficient: coefficient} }

// New returns a Search that has searched nothing yet. The context is that of all its calls.
func New(ctx context.Context, p *component.Component) (*Search, error) {
	n := int32(p.Graph.Len())
	s := &Search{
		task:       p,
		rng:        rand.New(rand.NewPCG(1, 4)),
		edgeOf:     make([]int32, len(p.Graph.Arcs)),
		lowerBound: 2,
		upperBound: int(n),
	}
	objective := make([]int32, int(n)+len(p.Graph.Arcs)/2)
	s.lp = simplex.New(ctx, objective)
	s.separator = newSeparator(int(n), len(objective))

	// Number the edges, and add the degree constraints.
	earlier := make([][]simplex.Term, n) // the edges to each vertex from those before it
	edgeFrom := make([]int32, n)         // the variable of the edge to v from each of those
	for v := int32(0); v < n && s.lp.Meter.Spend(1); v++ {
		row := simplex.Row{Terms: append(earlier[v], term(v, -2))}
		for _, t := range earlier[v] {
			edgeFrom[s.edges[t.Index-n].U] = t.Index
		}
		for i, u := range p.Graph.Neighbours(v) {
			j := edgeFrom[u]
			if u > v {
				j = n + int32(len(s.edges))
				s.edges = append(s.edges, graph.NewEdge(v, u))
				s.lp.Perturbation[j] = -(1 + s.rng.Float64()) * totalPerturbation / float64(len(objective))
				row.Terms = append(row.Terms, term(j, 1))
				earlier[u] = append(earlier[u], term(j, 1))
			}
			s.edgeOf[int(p.Graph.First[v])+i] = j
			if p.Requires(u, v) {
				s.lp.Fix(j, 1)
			}
		}
		objective[v] = 1
		if p.Needs(v) {
			s.lp.Fix(v, 1)
		}
		if int(v) >= p.Len() { // the edge between the dummy vertices has no variable
			row.Low = -1
			row.High = -1
		}
		s.lp.Add(row)
	}
	if err := s.lp.Meter.Err(); err != nil {
		return nil, err // some edges are missing
	}
	return s, nil
}

// Longer searches from the root for about so many steps. It returns the longest cycle that it found above a lower
// bound, or nil, and a length that no cycle exceeds. If the search finished, that is the greater of the lower bound
// and the cycle's length. The lower bound must never fall from one call to the next.
func (s *Search) Longer(lowerBound, steps int) (cycle []int32, upperBound int, err error) {
	s.best = nil
	s.lowerBound = max(lowerBound, s.lowerBound)
	s.stop = s.lp.Meter.Done() + int64(min(steps, math.MaxInt/2))
	if s.explore(0) {
		s.upperBound = s.lowerBound
	}
	return s.best, max(s.upperBound, s.lowerBound), s.lp.Meter.Err()
}

// target returns the least length that exceeds the lower bound.
func (s *Search) target() int { return s.task.Fit(s.lowerBound + s.task.Step()) }

func (s *Search) halted() bool { return s.lp.Meter.Done() > s.stop || !s.lp.Meter.Spend(1) }

// explore searches the subtree of the variables that are fixed, and reports whether it finished.
// Its second branch goes on in the same call, so what it fixes at the root holds for good.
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
		if s.cuttingPlanes() == simplex.Cutoff || s.target() > s.upperBound {
			return true
		}
		if s.halted() {
			return false
		}
		bound := s.lp.UpperBound()
		if bound < s.target() {
			return true
		}
		if depth == 0 {
			s.upperBound = min(s.upperBound, s.task.Fit(bound))
		}
		j := s.branchingVariable()
		if j == none { // every variable is fixed, so they make one cycle to keep or none
			s.keepCycle()
			return true
		}
		s.lp.Fix(j, 1)
		finished := s.explore(depth + 1)
		s.lp.Free(j)
		if !finished {
			return false
		}
		s.lp.Fix(j, 0)
		s.fixed = append(s.fixed, j)
	}
}

// branchingVariable returns about the most fractional of the free variables, or none if all are fixed.
// The choice is randomized, so that each call of Longer searches another tree.
func (s *Search) branchingVariable() int32 {
	best := none
	bestScore := 0.0
	for j := range s.variables() {
		if !s.lp.IsFree(j) {
			continue
		}
		score := s.fractionality(j) * (1 + s.rng.Float64())
		if best == none || score > bestScore { // if rounding has spoilt the solve, any will do
			best = j
			bestScore = score
		}
	}
	return best
}

// cuttingPlanes is steps 1 to 3. It goes on until no cut is violated, or the cuts tail off.
func (s *Search) cuttingPlanes() simplex.Result {
	const minProgress = 0.01
	stalled := 0
	before := math.Inf(1)
	for {
		if s.lp.Rows() > s.maxRows {
			s.lp.DropSlackRows(s.task.Graph.Len())
			s.maxRows = s.lp.Rows() + spareRows + (s.lp.Rows()-s.task.Graph.Len())/2
		}
		result := s.solveRelaxation()
		if result != simplex.Optimal {
			return result
		}
		stalled++
		if s.lp.Objective() < before-minProgress {
			stalled = 0
			before = s.lp.Objective()
		}
		integral := s.isIntegral()
		if integral && s.keepCycle() {
			continue
		}
		if !integral && stalled >= maxStalledRounds || !s.separate() {
			return result
		}
	}
}

// solveRelaxation is step 1. It gives up if the budget ends, or if the simplex method stalls.
func (s *Search) solveRelaxation() simplex.Result {
	const pivotsAtOnce = 256
	for before := math.Inf(1); !s.halted(); before = s.lp.Objective() {
		result := s.lp.Solve(s.target(), pivotsAtOnce)
		if result != simplex.Unfinished || !(s.lp.Objective() < before) {
			return result
		}
	}
	return simplex.Unfinished
}

func (s *Search) variables() int32 { return int32(s.task.Graph.Len() + len(s.edges)) }

// fractionality returns how far a variable is from being 0 or 1.
func (s *Search) fractionality(j int32) float64 { return min(s.lp.Value(j), 1-s.lp.Value(j)) }

func (s *Search) isIntegral() bool {
	for j := range s.variables() {
		if s.fractionality(j) > 100*simplex.Tolerance {
			return false
		}
	}
	return true
}

// keepCycle rounds the solution. If that has a cycle which is an answer and exceeds the lower bound,
// it makes this the incumbent and reports true.
func (s *Search) keepCycle() (kept bool) {
	p := s.task
	n := int32(s.task.Graph.Len())
	chosen := graph.NewTwoMatching(int(n))
	for u, v := range p.RequiredEdges {
		chosen.Add(u, v)
	}
	for k, e := range s.edges {
		if s.lp.RoundsUp(n+int32(k)) && !chosen.Has(e.U, e.V) {
			if chosen.Free(e.U) == 0 || chosen.Free(e.V) == 0 {
				return false
			}
			chosen.Add(e.U, e.V)
		}
	}
	seen := make([]bool, n)
	needed := p.AllNeeded()
	for first := range n {
		if seen[first] {
			continue
		}
		var cycle []int32
		closed := true
		for v := range chosen.Walk(first) {
			seen[v] = true
			cycle = append(cycle, v)
			closed = closed && chosen.Free(v) == 0
		}
		if closed && len(cycle) > s.lowerBound && p.Needed(cycle) == needed {
			s.best = cycle
			s.lowerBound = len(cycle)
			kept = true
		}
	}
	return kept
}

// TooFewSteps reports whether so many steps of the search would not solve one linear program.
func TooFewSteps(steps int, p *component.Component) bool {
	return steps < work.Scale(p.Graph.Len(), p.Graph.Len())
}
