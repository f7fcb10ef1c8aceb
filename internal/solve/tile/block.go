package tile

import (
	"context"
	"fmt"
	"sync"
	"sync/atomic"

	"github.com/knightstour/knightstour/internal/model/compile"
	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/solve"
)

// A block is a piece that no rule shrinks, with its ends in the strip's frame.
type block struct {
	strip
	length int
	s, t   point
}

// solved maps blocks to their *Route. The search is repeatable, so it may forget them: it starts
// afresh after maxSolved, which keeps it to a few megabytes.
var (
	solved   sync.Map
	searches atomic.Uint32
)

const maxSolved = 1 << 12

// block returns the tour of a block, and searches for it if it is not known.
func (b *builder) block(key block) path {
	route, ok := solved.Load(key)
	if !ok {
		cells, err := key.search()
		if err != nil {
			// Not wrapped: this is a fault in the recipes, and must not pass for a proof.
			b.err = fmt.Errorf("internal error: no pattern for the block %+v: %v", key, err)
			return nil
		}
		if searches.Add(1)%maxSolved == 0 {
			solved.Clear()
		}
		route, _ = solved.LoadOrStore(key, spell(cells))
	}
	return route.(*Route).whole()
}

// search returns the block's tour in the board's frame.
func (k block) search() ([]point, error) {
	g := &grid.Grid{Rows: k.width, Cols: k.length, Moves: grid.Knight}
	if k.lane {
		for i := range g.Area() {
			if laneOf(g.Point(i)) != laneOf(k.s) {
				g.Holes = append(g.Holes, i)
			}
		}
	}
	ctx := context.Background() // a block takes microseconds
	ends := []compile.Clue{{Index: 0, At: k.s}, {Index: g.Len() - 1, At: k.t}}
	c, err := compile.Compile(ctx, &compile.Spec{Grid: g, Clues: ends})
	if err != nil {
		return nil, err
	}
	answer, err := solve.New(ctx, c.Task).Find()
	if err != nil {
		return nil, err
	}
	cells := make([]point, g.Len())
	at := c.Tour(answer)
	for i := range cells {
		cells[i] = k.transpose(at(i))
	}
	return cells, nil
}
