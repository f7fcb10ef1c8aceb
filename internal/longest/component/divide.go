package component

import (
	"context"
	"slices"

	"github.com/knightstour/knightstour/internal/model/work"
)

// Divide visits smaller parts that between them have a longest cycle of p, the most promising first.
// It leaves out those that cannot pass the length *best, which visit may raise. p has no Colour.
//
// A cycle stays in one block: a piece of the ring that no one vertex cuts in two. A path stays
// in one component, and is divided further by the colours of its ends. So each part is
// one block, and has a Colour unless its moves make an odd loop.
func (p *Component) Divide(ctx context.Context, best *int, visit func(*Component) error) error {
	var groups [][]int32
	var err error
	if p.Cycle {
		groups, err = p.blocks(ctx)
	} else {
		groups, _, err = p.components(ctx)
	}
	if err != nil {
		return err
	}
	slices.SortStableFunc(groups, func(a, b []int32) int { return len(b) - len(a) })
	terminals := p.Graph.Len() - p.Len()
	needed := p.AllNeeded()
	for _, squares := range groups {
		if len(squares)+terminals <= *best || p.Needed(squares)+terminals < needed {
			continue
		}
		q, err := p.only(ctx, squares)
		if err != nil {
			return err
		}
		_, colour, err := q.components(ctx)
		switch {
		case err != nil:
		case p.Cycle:
			q.Colour = colour
			err = visit(q)
		case colour == nil:
			err = q.visitCore(ctx, visit)
		default:
			err = q.divideByEnds(ctx, colour, best, visit)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// only is Induced, but shares the ring if no square is left out.
func (p *Component) only(ctx context.Context, squares []int32) (*Component, error) {
	if len(squares) == p.Len() {
		return new(*p), nil
	}
	return p.Induced(ctx, squares)
}

// divideByEnds visits a part for each pair of colours that the two ends of a path may have.
func (p *Component) divideByEnds(ctx context.Context, colour []uint8, best *int, visit func(*Component) error) error {
	var squares [2]int
	for _, c := range colour {
		squares[c]++
	}
	ceiling := func(pair [2]uint8) int {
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
	slices.SortStableFunc(pairs, func(a, b [2]uint8) int { return ceiling(b) - ceiling(a) })
	n := int32(p.Len())
	for _, pair := range pairs {
		suits := func(side int32) func(int32) bool { return func(v int32) bool { return colour[v] == pair[side] } }
		if ceiling(pair) <= *best || !slices.ContainsFunc(p.Starts(), suits(0)) || !slices.ContainsFunc(p.Ends(), suits(1)) {
			continue
		}
		t, err := p.Restricted(ctx, func(u, v int32) bool { return max(u, v) < n || colour[min(u, v)] == pair[max(u, v)-n] })
		if err != nil {
			return err
		}
		t.Colour = append(slices.Clip(colour), 1-pair[0], 1-pair[1])
		if err := (&Component{*t, p.Anchor, p.whole}).visitCore(ctx, visit); err != nil {
			return err
		}
	}
	return nil
}

// visitCore visits the block of the terminals, unless it lacks a square that is needed.
func (p *Component) visitCore(ctx context.Context, visit func(*Component) error) error {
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

// components returns the sets of squares that moves join, and their colours unless moves make an odd loop.
func (p *Component) components(ctx context.Context) (groups [][]int32, colour []uint8, err error) {
	const unseen = 2
	colour, queue, alternates := slices.Repeat([]uint8{unseen}, p.Len()), make([]int32, 0, p.Len()), true
	for root := range int32(p.Len()) {
		if colour[root] != unseen {
			continue
		}
		from := len(queue)
		colour[root] = 0
		queue = append(queue, root)
		for i := from; i < len(queue); i++ {
			if err := work.Poll(ctx, i); err != nil {
				return nil, nil, err
			}
			own := colour[queue[i]]
			for _, u := range p.Neighbours(queue[i]) {
				if colour[u] == unseen {
					colour[u] = 1 - own
					queue = append(queue, u)
				} else if colour[u] == own {
					alternates = false
				}
			}
		}
		groups = append(groups, slices.Clip(queue[from:]))
	}
	if !alternates {
		colour = nil
	}
	return groups, colour, nil
}

// blocks returns the squares of each block that has a cycle; for a path, of only the block of the terminals.
// It is Hopcroft and Tarjan's search, with order and low as in CheckCuts.
func (p *Component) blocks(ctx context.Context) (blocks [][]int32, err error) {
	type frame struct{ v, next, waiting int32 } // waiting is where v stands among those that wait for their block
	order := make([]int32, p.Graph.Len())
	low := make([]int32, p.Graph.Len())
	meter := work.NewMeter(ctx)
	frames := make([]frame, 0, p.Graph.Len())
	waiting := make([]int32, 0, p.Graph.Len())
	seen := int32(0)
	enter := func(v int32) {
		seen++
		order[v] = seen
		low[v] = seen
		frames = append(frames, frame{v, 0, int32(len(waiting))})
		waiting = append(waiting, v)
	}
	search := func(root int32) {
		for enter(root); meter.Spend(1); {
			top := &frames[len(frames)-1]
			v, near := top.v, p.Graph.Neighbours(top.v)
			for ; int(top.next) < len(near) && order[near[top.next]] != 0; top.next++ {
				low[v] = min(low[v], order[near[top.next]])
			}
			if int(top.next) < len(near) {
				enter(near[top.next])
				continue
			}
			frames = frames[:len(frames)-1]
			if v == root {
				return
			}
			parent := frames[len(frames)-1].v
			low[parent] = min(low[parent], low[v])
			if low[v] >= order[parent] {
				if block := waiting[top.waiting:]; p.Cycle && len(block) > 1 {
					blocks = append(blocks, append(slices.Clip(block), parent))
				}
				waiting = waiting[:top.waiting]
			}
		}
	}
	if n := p.Len(); !p.Cycle { // come to one terminal from the other, by the edge that the ring does not list
		seen, order[n+1] = 1, 1
		search(int32(n))
		if len(waiting) > 1 {
			blocks = append(blocks, waiting[1:])
		}
		return blocks, meter.Err()
	}
	for v := int32(0); int(v) < p.Len() && meter.Spend(1); v++ {
		if order[v] == 0 {
			search(v)
		}
	}
	return blocks, meter.Err()
}
