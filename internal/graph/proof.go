package graph

import (
	"bytes"
	"slices"
	"strings"

	"github.com/knightstour/knightstour/internal/grid"
)

// checkMoves refutes clues that are too far apart for the moves between them.
func checkMoves(g *grid.Grid, pins []Pin, closed bool) error {
	if closed && g.Len() < 3 {
		return NoTour("a closed tour has at least three squares")
	}
	for i, pin := range pins {
		next := pins[(i+1)%len(pins)]
		moves := next.Index - pin.Index
		if moves <= 0 {
			if !closed {
				break
			}
			moves += g.Len()
		}
		if moves == 1 && !g.Joins(pin.At, next.At) {
			return Refute("number %d on %s and number %d on %s must be one move apart, and are not",
				pin.Index+1, g.Name(pin.At), next.Index+1, g.Name(next.At))
		}
		if !g.Wraps() && moves < fewestMoves(g, next.At.Sub(pin.At)) {
			return Refute("number %d on %s and number %d on %s are more than %d moves apart",
				pin.Index+1, g.Name(pin.At), next.Index+1, g.Name(next.At), moves)
		}
	}
	return nil
}

// fewestMoves returns a lower bound on the moves that cover an offset, from the piece's longest strides.
func fewestMoves(g *grid.Grid, offset grid.Point) int {
	straight, diagonal := 0, 0
	for _, m := range g.Moves {
		straight, diagonal = max(straight, m.Row), max(diagonal, m.Row+m.Col)
	}
	rows, cols := max(offset.Row, -offset.Row), max(offset.Col, -offset.Col)
	return max((max(rows, cols)+straight-1)/straight, (rows+cols+diagonal-1)/diagonal)
}

// checkPinsCanMove says of a game that is stuck that it is, where Colours would speak of a part cut off.
func (t *Task) checkPinsCanMove() error {
	for _, pin := range t.Pins {
		if t.Len() > 1 && len(t.Near(t.Vertex(pin.At))) == 0 {
			return Refute("number %d on %s has no move to a free square", t.number(pin.Index), t.Grid.Name(pin.At))
		}
	}
	return nil
}

func (t *Task) colourCounts() (zeros, ones int) {
	ones = bytes.Count(t.Colour, []byte{1})
	return t.Len() - ones, ones
}

// number returns what the user calls an index of the path.
func (t *Task) number(index int) int { return (index+len(t.Head)+t.Shift)%t.Squares() + 1 }

func (t *Task) checkCycle() error {
	if zeros, ones := t.colourCounts(); t.Colour != nil && zeros != ones {
		return Refute("every move changes colour, so a closed tour needs as many squares of each, but there are %d of one colour and %d of the other", zeros, ones)
	}
	for v := range int32(t.Len()) {
		if len(t.Near(v)) < 2 {
			return Refute("%s is a dead end, with only one move, and a closed tour needs two at every square", t.Name(v))
		}
	}
	return nil
}

func (t *Task) checkColours() error {
	if t.Colour == nil {
		return nil
	}
	zeros, ones := t.colourCounts()
	most, fewest := max(zeros, ones), min(zeros, ones)
	if most > fewest+1 {
		return Refute("every move changes colour, but there are %d squares of one colour to visit and only %d of the other", most, fewest)
	}
	start := t.startColour()
	for _, pin := range t.Pins {
		if t.Colour[t.Vertex(pin.At)] == start^uint8(pin.Index&1) {
			continue
		}
		name, number := t.Grid.Name(pin.At), t.number(pin.Index)
		if most > fewest {
			return Refute("every move changes colour, and with %d squares of one colour to visit and %d of the other, %s has the wrong colour for number %d",
				most, fewest, name, number)
		}
		return Refute("every move changes colour, so with number %d on %s, %s has the wrong colour for number %d",
			t.number(t.Pins[0].Index), t.Grid.Name(t.Pins[0].At), name, number)
	}
	return nil
}

// checkDeadEnds refutes a path whose two ends cannot take every square that has only one move.
func (t *Task) checkDeadEnds() error {
	var dead []int32
	for v := range int32(t.Len()) {
		if len(t.Near(v)) == 1 {
			dead = append(dead, v)
		}
	}
	starts := func(v int32) bool { return slices.Contains(t.Starts, v) }
	ends := func(v int32) bool { return slices.Contains(t.Ends, v) }
	switch {
	case len(dead) == 0,
		len(dead) == 1 && (starts(dead[0]) || ends(dead[0])),
		len(dead) == 2 && (starts(dead[0]) && ends(dead[1]) || starts(dead[1]) && ends(dead[0])):
		return nil
	case len(dead) == 1:
		return Refute("%s is a dead end, with only one move, and the tour cannot start or end there", t.Name(dead[0]))
	}
	var names []string
	for _, v := range dead[:min(len(dead), 3)] {
		names = append(names, t.Name(v))
	}
	last := len(names) - 1
	return Refute("%s and %s are dead ends, each with only one move, and the tour cannot start or end on every one of them",
		strings.Join(names[:last], ", "), names[last])
}

// CheckCuts refutes a task in which one square is the only way into a part of the board
// that the tour must both enter and leave. It is Hopcroft and Tarjan's search for a cut vertex.
func (t *Task) CheckCuts(ring *Adjacency) error {
	type frame struct{ v, next int32 }
	n := int32(ring.Len())
	order, low := make([]int32, n), make([]int32, n)
	stack, seen := []frame{{0, 0}}, int32(1)
	order[0], low[0] = 1, 1
	if !t.Cycle { // begin with the edge between the terminals, which the ring does not list
		order[0], stack, seen = 0, []frame{{n - 1, 0}, {n - 2, 0}}, 2
		order[n-1], low[n-1], order[n-2], low[n-2] = 1, 1, 2, 2
	}
	for len(stack) > 1 || seen == 1 && len(ring.Near(0)) > 0 {
		top := &stack[len(stack)-1]
		if near := ring.Near(top.v); int(top.next) < len(near) {
			u := near[top.next]
			top.next++
			if order[u] == 0 {
				seen++
				order[u], low[u], stack = seen, seen, append(stack, frame{u, 0})
			}
			low[top.v] = min(low[top.v], order[u])
			continue
		}
		v := top.v
		stack = stack[:len(stack)-1]
		parent := stack[len(stack)-1].v
		low[parent] = min(low[parent], low[v])
		cut := low[v] >= order[parent]
		if len(stack) == 1 {
			cut = seen < n
		}
		if cut && int(parent) < t.Len() {
			return Refute("%s is the only way in and out of the part of the board with %s, and the tour cannot end in there", t.Name(parent), t.Name(v))
		}
	}
	if seen < n {
		return NoTour("the board is in several parts")
	}
	return nil
}
