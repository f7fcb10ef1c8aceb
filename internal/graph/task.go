package graph

import (
	"context"
	"slices"

	"github.com/knightstour/knightstour/internal/grid"
)

// A Pin fixes the square at one index of a tour, from 0.
type Pin struct {
	Index int
	At    grid.Point
}

// A Task is a problem in the form that the engines solve: a cycle through a graph, or a path from
// one of Starts to one of Ends. Squares that the clues fix at the head or tail of the tour are
// holes in that graph, so a game in progress is just a smaller board with a start.
//
// An engine's answer is a path: every vertex once, in order. A cycle may begin anywhere.
type Task struct {
	*Graph
	Colour []uint8 // nil unless every move changes colour

	Cycle  bool
	Origin int32 // the vertex of a cycle that has index Shift in the tour

	Starts, Ends []int32 // ascending; nil for a cycle
	Pins         []Pin   // ascending clues strictly inside the path, indexed from its start

	// BothWays means that each answer stands for two tours: itself and its reverse.
	BothWays bool

	// A path's tour is Head, the path and Tail, rotated so that the first of these has index Shift.
	Head, Tail []grid.Point
	Shift      int
}

// Compile returns the task of touring g through the pins, which are valid and ascending.
// Its error is a NoTour from the quick proofs, or that of the context.
func Compile(ctx context.Context, g *grid.Grid, pins []Pin, closed bool) (*Task, error) {
	n := g.Len()
	if err := checkMoves(g, pins, closed); err != nil {
		return nil, err
	}
	t := &Task{Cycle: closed && len(pins) <= 1}
	if closed && len(pins) > 0 && (t.Cycle || pins[len(pins)-1].Index < n-1) {
		// A cycle can be cut anywhere, so cut it at a clue and one end is known.
		t.Shift, pins = pins[0].Index, slices.Clone(pins)
		for i := range pins {
			pins[i].Index -= t.Shift
		}
	}
	var first, last Pin
	if len(pins) > 0 {
		first, last = pins[0], pins[len(pins)-1]
	}
	for len(pins) > 1 && pins[1].Index == len(t.Head)+1 && pins[0].Index == len(t.Head) {
		t.Head, pins = append(t.Head, pins[0].At), pins[1:]
	}
	for k := len(pins) - 1; k > 0 && pins[k-1].Index == n-2-len(t.Tail); k-- {
		t.Tail, pins = append(t.Tail, pins[k].At), pins[:k]
	}
	slices.Reverse(t.Tail)
	for _, pin := range pins {
		t.Pins = append(t.Pins, Pin{pin.Index - len(t.Head), pin.At})
	}

	var err error
	if t.Graph, err = New(ctx, without(g, slices.Concat(t.Head, t.Tail))); err != nil {
		return nil, err
	}
	if err := t.checkPinsCanMove(); err != nil {
		return nil, err
	}
	if t.Colour, err = t.Colours(ctx); err != nil {
		return nil, err
	}
	if t.Cycle {
		if len(pins) > 0 {
			t.Origin, t.BothWays, t.Pins = t.Vertex(first.At), true, nil
		}
		return t, t.checkCycle()
	}
	if err := t.checkColours(); err != nil {
		return nil, err
	}
	t.Starts, t.Ends = t.candidates(0), t.candidates(t.Len()-1)
	if closed && (first.Index > 0 || last.Index < n-1) { // the end that is free must be beside the other
		free, known := &t.Ends, first.At
		if first.Index > 0 {
			free, known = &t.Starts, last.At
		}
		if *free = slices.DeleteFunc(*free, func(v int32) bool { return !g.Joins(t.Point(v), known) }); len(*free) == 0 {
			return nil, Refute("no free square is left beside %s, so the tour cannot close", g.Name(known))
		}
	}
	t.BothWays = t.Colour != nil && t.Len()%2 == 0 && len(t.Pins) == 0
	t.Pins = slices.DeleteFunc(t.Pins, func(pin Pin) bool { return pin.Index == 0 || pin.Index == t.Len()-1 })
	return t, t.checkDeadEnds()
}

func without(g *grid.Grid, taken []grid.Point) *grid.Grid {
	if len(taken) == 0 {
		return g
	}
	rest := *g
	rest.Holes = slices.Clone(g.Holes)
	for _, p := range taken {
		rest.Holes = append(rest.Holes, g.Index(p))
	}
	slices.Sort(rest.Holes)
	return &rest
}

// startColour returns the colour of the vertices at even indexes of the path. Colour must not be nil.
// Where either would do it is 0, and BothWays accounts for the other.
func (t *Task) startColour() uint8 {
	if t.Len()%2 == 0 && len(t.Pins) > 0 {
		return t.Colour[t.Vertex(t.Pins[0].At)] ^ uint8(t.Pins[0].Index&1)
	}
	if zeros, ones := t.colourCounts(); ones > zeros {
		return 1
	}
	return 0
}

// candidates returns the vertices that pins and colour allow at an index of the path.
func (t *Task) candidates(index int) []int32 {
	pinned := make([]bool, t.Len())
	for _, pin := range t.Pins {
		if pin.Index == index {
			return []int32{t.Vertex(pin.At)}
		}
		pinned[t.Vertex(pin.At)] = true
	}
	var colour uint8
	if t.Colour != nil {
		colour = t.startColour() ^ uint8(index&1)
	}
	var allowed []int32
	for v := range int32(t.Len()) {
		if !pinned[v] && (t.Colour == nil || t.Colour[v] == colour) {
			allowed = append(allowed, v)
		}
	}
	return allowed
}

// Squares returns the length of the whole tour.
func (t *Task) Squares() int { return len(t.Head) + t.Len() + len(t.Tail) }

// Tour returns the function from an index of the whole tour to its square, given an answer.
// A cycle with no direction of its own gets the one in which its second square comes before its last.
func (t *Task) Tour(path []int32) func(i int) grid.Point {
	n, shift := t.Squares(), t.Shift
	if t.Cycle {
		at := slices.Index(path, t.Origin)
		if !t.BothWays && path[(at+1)%n] > path[(at+n-1)%n] {
			path, at = slices.Clone(path), n-1-at
			slices.Reverse(path)
		}
		shift = (shift + n - at) % n
	}
	return func(i int) grid.Point {
		if i -= shift; i < 0 {
			i += n
		}
		if i < len(t.Head) {
			return t.Head[i]
		}
		if i -= len(t.Head); i < len(path) {
			return t.Point(path[i])
		}
		return t.Tail[i-len(path)]
	}
}
