package component

import (
	"context"
	"slices"
)

// Divide visits smaller components, one of which has a longest cycle of p, the most promising first.
// It leaves out those that cannot exceed the length *best, which visit may raise. p must have no Colour.
//
// A cycle stays in one block, or biconnected component. A path stays in one connected component, and is divided
// further by the colours of its ends. So each Component that is visited is one block, and has a Colour if its moves
// are bipartite.
func (p *Component) Divide(ctx context.Context, best *int, visit func(*Component) error) error {
	var groups [][]int32
	var err error
	if p.Cycle {
		groups, err = p.blocks(ctx)
	} else {
		groups, _, err = p.Components(ctx)
	}
	if err != nil {
		return err
	}
	slices.SortStableFunc(groups, func(a, b []int32) int { return len(b) - len(a) })
	dummies := p.Graph.Len() - p.Len()
	needed := p.AllNeeded()
	for _, squares := range groups {
		if len(squares)+dummies <= *best || p.Needed(squares)+dummies < needed {
			continue
		}
		q, err := p.only(ctx, squares)
		if err != nil {
			return err
		}
		_, colour, err := q.Components(ctx)
		switch {
		case err != nil:
		case p.Cycle:
			q.Colour = colour
			err = visit(q)
		case colour == nil:
			err = q.visitDummyBlock(ctx, visit)
		default:
			err = q.divideByEnds(ctx, colour, best, visit)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// only is Induced, but shares the Graph if no square is left out. That saves the memory of a copy of a whole board.
func (p *Component) only(ctx context.Context, squares []int32) (*Component, error) {
	if len(squares) == p.Len() {
		return new(*p), nil
	}
	return p.Induced(ctx, squares)
}

// divideByEnds visits a Component for each pair of colours that the two ends of a path may have.
func (p *Component) divideByEnds(ctx context.Context, colour []uint8, best *int, visit func(*Component) error) error {
	var squares [2]int
	for _, c := range colour {
		squares[c]++
	}
	bound := func(pair [2]uint8) int {
		count := squares
		ends := [2]int{}
		for _, c := range pair {
			count[1-c]++
			ends[c]++
		}
		return alternating(count, ends)
	}
	pairs := [][2]uint8{{0, 1}, {0, 0}, {1, 1}, {1, 0}}
	if slices.Equal(p.Starts(), p.Ends()) { // the last is the first, backwards
		pairs = pairs[:3]
	}
	slices.SortStableFunc(pairs, func(a, b [2]uint8) int { return bound(b) - bound(a) })
	n := int32(p.Len())
	for _, pair := range pairs {
		mayStart := slices.ContainsFunc(p.Starts(), func(v int32) bool { return colour[v] == pair[0] })
		mayEnd := slices.ContainsFunc(p.Ends(), func(v int32) bool { return colour[v] == pair[1] })
		if bound(pair) <= *best || !mayStart || !mayEnd {
			continue
		}
		t, err := p.Restricted(ctx, func(u, v int32) bool {
			return max(u, v) < n || colour[min(u, v)] == pair[max(u, v)-n]
		})
		if err != nil {
			return err
		}
		t.Colour = append(slices.Clip(colour), 1-pair[0], 1-pair[1])
		if err := (&Component{*t, p.Anchor, p.original}).visitDummyBlock(ctx, visit); err != nil {
			return err
		}
	}
	return nil
}

// visitDummyBlock visits the block of the dummy vertices, unless it lacks a square that is needed.
func (p *Component) visitDummyBlock(ctx context.Context, visit func(*Component) error) error {
	blocks, err := p.blocks(ctx)
	if err != nil || len(blocks) == 0 || p.Needed(blocks[0])+2 < p.AllNeeded() {
		return err
	}
	q, err := p.only(ctx, blocks[0])
	if err != nil {
		return err
	}
	return visit(q)
}

// blocks returns the squares of each block that has a cycle. For a path, that is only the block of the dummy vertices.
func (p *Component) blocks(ctx context.Context) (blocks [][]int32, err error) {
	err = p.Blocks(ctx, func(top int32, rest []int32) error {
		switch {
		case len(rest) < 2:
		case p.Cycle:
			blocks = append(blocks, append(slices.Clip(rest), top))
		case int(top) > p.Len():
			blocks = append(blocks, slices.Clone(rest[1:]))
		}
		return nil
	})
	return blocks, err
}
