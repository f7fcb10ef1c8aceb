package sample

import (
	"context"
	"math"
	"slices"

	"github.com/knightstour/knightstour/internal/model/graph"
)

// swept is the proof from a sweep that kept every choice.
const swept = graph.NoTour("a complete sweep of the board found none")

// stretch is the steps between two layers that Draw saves. It makes the others again on the way back,
// so it takes twice the time of an estimate, and holds 2√n layers for n vertices.
func (p *Plan) stretch() int { return int(math.Sqrt(float64(len(p.vertex)))) + 1 }

// DrawBytes returns the most memory that Draw takes for each state of its population.
func (p *Plan) DrawBytes() int64 {
	return p.Bytes(1) + int64(p.stretch())*int64(p.stateSize+scoreBytes+wayBytes)
}

// Draw sweeps once, with about so many states, and picks one of the answers that they stand for by its weight. If
// it kept every choice, all answers are equally likely, and otherwise they are the more nearly so the larger the
// population. With none it returns a graph.NoTour if it kept every choice, and otherwise graph.ErrUndecided.
func (p *Plan) Draw(ctx context.Context, population int, seed uint64) ([]int32, error) {
	s := p.newSweep(ctx, population, seed)
	n := len(p.vertex)
	stretch := p.stretch()
	s.floor = faint
	var saved []layer
	for at := range n {
		if at%stretch == 0 {
			saved = append(saved, s.layer.clone())
		}
		switch {
		case !s.advance(at):
			return nil, s.meter.Err()
		case len(s.scores) == 0 && s.lossy:
			return nil, graph.ErrUndecided
		case len(s.scores) == 0:
			return nil, swept
		}
	}

	links := graph.NewTwoMatching(p.task.Graph.Len())
	record := make([][]way, stretch)
	state := int32(0)
	if !p.task.Cycle {
		links.Add(int32(n), int32(n+1))
	}
	for i, from := range slices.Backward(saved) {
		first := i * stretch
		s.layer, saved[i] = from, layer{}
		ways := record[:min(stretch, n-first)]
		for j := range ways {
			if !s.advance(first + j) {
				return nil, s.meter.Err()
			}
			ways[j] = slices.Grow(ways[j][:0], len(s.choices))
			for _, c := range s.choices {
				ways[j] = append(ways[j], c.way)
			}
		}
		for j := range slices.Backward(ways) {
			p.link(links, first+j, ways[j][state])
			state = ways[j][state].parent
		}
	}
	return p.task.Path(ctx, links)
}

func (l layer) clone() layer {
	l.states, l.scores = slices.Clone(l.states), slices.Clone(l.scores)
	return l
}

// link adds the edges that the vertex at a position chose.
func (p *Plan) link(links graph.TwoMatching, at int, w way) {
	v := p.vertex[at]
	for _, u := range p.task.Graph.Neighbours(v) {
		if int(p.position[u]) > at && slices.Contains(w.to[:w.edges], p.slot[u]) {
			links.Add(v, u)
		}
	}
}
