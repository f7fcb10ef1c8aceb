// Package split cuts a listing into parts of similar size, by giving each its first few squares.
// It always divides the part that looks largest, by Knuth's estimate from random probes.
package split

import (
	"context"
	"slices"

	"github.com/knightstour/knightstour/internal/model/compile"
	"github.com/knightstour/knightstour/internal/model/constraint"
	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/model/work"
	"github.com/knightstour/knightstour/internal/solve"
	"github.com/knightstour/knightstour/internal/solve/tile"
	"github.com/knightstour/knightstour/internal/symmetry"
	"github.com/knightstour/knightstour/internal/symmetry/quotient"
)

// Supported is the kinds of constraint that the package supports, which are those that can be checked on one tour.
const Supported = constraint.Graph | constraint.Clues | constraint.Choices | constraint.Symmetry | constraint.Magic

// These limits keep a split to a few seconds.
const (
	maxParts = 10_000
	maxArcs  = 1 << 13 // squares times moves

	// probeWork is what may be spent on estimating sizes: parts times probes times the cost of one.
	probeWork = 1 << 24
	maxProbes = 1000

	// piecesPerPart is how many pieces may be estimated for each part asked for. A knight's board needs about 3.
	// Far more means that nearly every piece is the only one left of its part, and so divides nothing.
	piecesPerPart = 16
)

const oneTour = 1.5 // a size is a sum of fractions, so 1 is not exact

// A Part is what a split adds to a problem.
type Part struct {
	Opening []grid.Point // the first squares
	Last    *grid.Point  // the last, if not nil

	spec compile.Spec // the whole problem, with those
	size float64
	done bool // it cannot be divided
}

// Parts returns about n parts, whose tours together are those of s, each once.
func Parts(ctx context.Context, s *compile.Spec, n int) ([]Part, error) {
	squares := s.Grid.Len()
	moves := max(s.Grid.MovesPerSquare(), len(grid.Knight))
	if links := s.Grid.Links; links != nil { // a cycle has a piece for each pair of moves from one square
		moves = max(moves, links.MaxDegree())
	}
	switch {
	case n == 1:
		return []Part{{}}, work.Stopped(ctx)
	case n > maxParts:
		return nil, work.Refuse("a problem can be split into at most %d parts; split the parts again for more",
			maxParts)
	case squares > maxArcs/moves:
		return nil, work.Refuse("a problem can be split on at most %d squares, and the board has %d",
			maxArcs/moves, squares)
	}

	expected := max(n, squares) // even a few parts may take a look at every first square
	probes := max(1, min(probeWork/expected/(squares*moves*moves/8), maxProbes))
	parts, err := estimate(ctx, []Part{{spec: *s}}, probes)
	allowance := piecesPerPart * expected
	for err == nil && len(parts) < n && allowance > 0 {
		largest := -1
		for i := range parts {
			if !parts[i].done && (largest < 0 || parts[i].size > parts[largest].size) {
				largest = i
			}
		}
		if largest < 0 {
			break
		}
		pieces := parts[largest].pieces()
		allowance -= len(pieces)
		pieces, err = estimate(ctx, pieces, probes)
		parts = slices.Replace(parts, largest, largest+1, pieces...)
	}
	return parts, err
}

// pieces returns the parts that fix one more square.
func (p *Part) pieces() (pieces []Part) {
	if p.spec.Unanchored() {
		return p.cyclePieces()
	}
	next := p.spec.Grid.Squares
	if len(p.Opening) > 0 {
		next = p.spec.Grid.Neighbours(p.Opening[len(p.Opening)-1])
	}
	for at := range next {
		if spec, ok := p.spec.With(compile.Clue{Index: len(p.Opening), At: at}); ok {
			pieces = append(pieces, Part{Opening: append(slices.Clip(p.Opening), at), Last: p.Last, spec: spec})
		}
	}
	return pieces
}

// cyclePieces splits cycles by their second and last squares, which keeps each to its one direction.
func (p *Part) cyclePieces() (pieces []Part) {
	g := p.spec.Grid
	spec := p.spec
	for first := range g.Squares {
		neighbours := slices.SortedFunc(g.Neighbours(first), grid.Compare)
		for i, second := range neighbours {
			for _, last := range neighbours[i+1:] {
				spec.Clues = []compile.Clue{
					{Index: 0, At: first},
					{Index: 1, At: second},
					{Index: g.Len() - 1, At: last},
				}
				pieces = append(pieces, Part{Opening: []grid.Point{first, second}, Last: &last, spec: spec})
			}
		}
		break
	}
	return pieces
}

// estimate estimates the size of each part, and drops those that a little work shows to have no tour.
func estimate(ctx context.Context, parts []Part, probes int) ([]Part, error) {
	live := parts[:0]
	for _, p := range parts {
		err := p.estimate(ctx, probes)
		if err == nil {
			live = append(live, p)
		} else if !graph.Refuted(err) {
			return nil, err
		}
	}
	return live, work.Stopped(ctx)
}

func (p *Part) estimate(ctx context.Context, probes int) error {
	s := &p.spec
	if err := tile.Obstacle(s.Grid, s.Start(), s.End(), s.Closed); err != nil {
		return err
	}
	if err := s.CheckSums(); err != nil {
		return err
	}
	if symmetry.OnQuotient(s) {
		return p.estimateCases(ctx, probes)
	}
	c, err := compile.Compile(ctx, s)
	if err != nil {
		return err
	}
	p.size, err = solve.New(ctx, c.Task).Size(probes)
	if c.Task.BothWays {
		p.size *= 2
	}
	p.done = len(p.Opening) == s.Grid.Len() || p.size < oneTour && !(c.Task.Cycle && c.Task.Numbered())
	return err
}

// estimateCases is estimate for a part with a symmetry.
func (p *Part) estimateCases(ctx context.Context, probes int) error {
	for c, err := range quotient.Cases(ctx, &p.spec) {
		if err != nil {
			return err
		}
		size, err := solve.New(ctx, c.Task).Size(probes)
		if err != nil && !graph.Refuted(err) {
			return err
		}
		p.size += size * float64(max(1, c.Numberings()))
	}
	p.done = len(p.Opening) == p.spec.Grid.Len() || p.size < oneTour
	if p.size == 0 {
		return graph.Exhausted
	}
	return nil
}
