package draw

import (
	"math"
	"slices"
	"time"

	"github.com/knightstour/knightstour/internal/model/grid"
)

// movePace is slow enough to follow move by move, and stretchPace quick enough to look smooth.
const movePace, stretchPace = 300 * time.Millisecond, 100 * time.Millisecond

// stage divides the path into the stages of s, and sets their pace.
func (l *layout) stage(s *Scene) {
	if len(l.path) == 0 {
		return
	}
	last := len(l.path) - 1
	s.Stages = []Stage{{Marks: append(l.labelBackings(), l.startMarks(l.path[0])...), Head: l.centre(l.path[0])}}
	movesPerStage := (last-1)/(MaxStages-2) + 1
	for from := 0; from < last; from += movesPerStage {
		s.Stages = append(s.Stages, l.stretch(from, min(from+movesPerStage, last)))
	}
	s.Stages = append(s.Stages, l.ending())

	s.Pace = stretchPace
	if movesPerStage == 1 {
		s.Pace = movePace
	}
	if movesPerStage == 1 && !l.isAnswer() {
		s.Piece = l.piece()
	}
}

// stretch draws the moves from one index of the path to a later one.
func (l *layout) stretch(from, to int) Stage {
	last := len(l.path) - 1
	shade := Shade(float64(from+to) / float64(2*last))
	s := Stage{Line: Lines{Style{"moves", shade}, [][]Point{{l.centre(l.path[from])}}, l.lineWidth()}}
	for i := from + 1; i <= to; i++ {
		l.extend(&s, l.path[i-1], l.path[i])
		if i < last {
			s.Marks = append(s.Marks, l.stopMarks(l.path[i], i+1, shade)...)
		}
	}
	return s
}

// extend adds a move to a stage whose line has got as far as p.
func (l *layout) extend(s *Stage, p, q grid.Point) {
	s.Head = l.centre(q)
	if l.isAnswer() {
		s.Line.Runs = nil
		return
	}
	runs := s.Line.Runs
	if exit, entry, wraps := l.crossing(p, q); wraps {
		if l.cell >= minDotted {
			s.Marks = append(s.Marks, arrowhead(Style{"exit", s.Line.Colour}, l.centre(p), exit, 2.2*s.Line.Width))
		}
		runs[len(runs)-1] = append(runs[len(runs)-1], exit)
		runs = append(runs, []Point{entry})
	}
	route := l.route(p, q)
	if middle := len(route) / 2; len(route) > 2 && l.cell >= minDotted {
		head := arrowhead(Style{"arrow", s.Line.Colour}, route[middle-1], route[middle], 2.2*s.Line.Width)
		s.Marks = append(s.Marks, head)
	}
	runs[len(runs)-1] = append(runs[len(runs)-1], route[1:]...)
	s.Line.Runs = runs
}

// ending marks the last square, and draws the move that closes a closed tour.
func (l *layout) ending() Stage {
	first, last := l.path[0], l.path[len(l.path)-1]
	s := Stage{Head: l.centre(last)}
	if first != last {
		s.Marks = l.endMarks()
	}
	switch {
	case l.outcome != closedTour, l.isAnswer():
	case l.look == LineOnly:
		s.Line = Lines{Style{"moves", Ink}, [][]Point{l.route(last, first)}, l.lineWidth()}
	default:
		s.Line = l.dashedMove(Style{"closing", Ink}, last, first)
	}
	return s
}

func (l *layout) dashedMove(style Style, p, q grid.Point) Lines {
	width := 0.75 * l.lineWidth()
	period := max(3.4*width, 4)
	if exit, entry, wraps := l.crossing(p, q); wraps {
		return Lines{style, append(dashes(l.centre(p), exit, period), dashes(entry, l.centre(q), period)...), width}
	}
	route := l.route(p, q)
	if len(route) > 2 { // every other segment of an arc
		return Lines{style, slices.Collect(slices.Chunk(route[:arcSegments], 2)), width}
	}
	return Lines{style, dashes(route[0], route[1], period), width}
}

// lineWidth shrinks more slowly than the squares, so that a large board keeps its colour.
func (l *layout) lineWidth() float64 {
	if l.numbered || len(l.labels) > 0 || l.LayerRows > 0 && l.cell >= minDotted {
		return min(0.045*l.cell, 4) // finer, to leave the eye to the text, or to keep arcs apart
	}
	return min(1.25+0.04*l.cell, 0.35*l.cell)
}

// crossing reports whether the move from p to q has to cross a wrapped edge. Such a move is drawn
// in two segments at its true slope: from p out to exit, and from entry in to q.
func (l *layout) crossing(p, q grid.Point) (exit, entry Point, wraps bool) {
	if !l.Wraps() || !l.Flat() || l.look == LineOnly || slices.Contains(l.Moves, q.Sub(p)) {
		return Point{}, Point{}, false
	}
	var shortest Point
	for _, m := range l.Moves {
		if to, ok := l.Step(p, m); !ok || to != q {
			continue
		}
		m = grid.Point{Row: withoutLaps(m.Row, l.Rows), Col: withoutLaps(m.Col, l.Cols)}
		if m == q.Sub(p) {
			return Point{}, Point{}, false
		}
		if !wraps || l.offset(m).length() < shortest.length() {
			shortest = l.offset(m)
			wraps = true
		}
	}
	return l.reach.leave(l.centre(p), shortest), l.reach.leave(l.centre(q), shortest.Times(-1)), wraps
}

// withoutLaps returns the shortest way to where a leap lands, if the leap goes more than once round
// a board of that size. Its true slope would tell the eye nothing: 9999 on a board of 100 is one step back.
func withoutLaps(leap, size int) int {
	if -size <= leap && leap <= size {
		return leap
	}
	return leap - size*int(math.Round(float64(leap)/float64(size)))
}

// leave returns the point where a move from inside b leaves it, or else where the move ends.
func (b Box) leave(from, move Point) Point {
	fraction := func(at, by, low, high float64) float64 {
		if by == 0 {
			return 1
		}
		return max((low-at)/by, (high-at)/by)
	}
	inside := min(1, fraction(from.X, move.X, b.Min.X, b.Max.X), fraction(from.Y, move.Y, b.Min.Y, b.Max.Y))
	return from.Add(move.Times(inside))
}
