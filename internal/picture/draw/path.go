package draw

import (
	"image/color"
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
		to := min(from+movesPerStage, last)
		shade := Shade(float64(from+to) / float64(2*last))
		s.Stages = append(s.Stages, l.stretch(l.path[from:to+1], from+2, len(l.path), shade))
	}
	s.Stages = append(s.Stages, l.ending())

	s.Pace = movePace
	if movesPerStage > 1 {
		s.Pace = stretchPace
	} else if !l.isAnswer() {
		s.Piece = l.piece()
	}
}

// stretch draws the moves along some squares. The first move reaches the given number.
// Each square that is reached is marked as a stop, unless its number is end.
func (l *layout) stretch(squares []grid.Point, number, end int, shade color.RGBA) (s Stage) {
	width := l.lineWidth()
	runs := [][]Point{{l.centre(squares[0])}}
	for i, q := range squares[1:] {
		move := l.runs(squares[i], q)
		first := move[0]
		runs[len(runs)-1] = append(runs[len(runs)-1], first[1:]...)
		runs = append(runs, move[1:]...)

		// An arrow shows where a move leaves the board, or else is in the middle of an arc.
		class := "arrow"
		if len(move) > 1 {
			class = "exit"
		}
		if tip := len(first) / 2; (len(move) > 1 || tip > 1) && l.cell >= minDotted && !l.isAnswer() {
			s.Marks = append(s.Marks, arrowhead(Style{class, shade}, first[tip-1], first[tip], 2.2*width))
		}
		if number+i != end {
			s.Marks = append(s.Marks, l.stopMarks(q, number+i, shade)...)
		}
		s.Head = l.centre(q)
	}
	if !l.isAnswer() {
		s.Line = Lines{Style{"moves", shade}, runs, width}
	}
	return s
}

// ending marks the last square, and draws the move that closes a closed tour.
func (l *layout) ending() Stage {
	first, last := l.path[0], l.path[len(l.path)-1]
	s := Stage{Head: l.centre(last)}
	if first != last {
		s.Marks = l.endMarks(last)
	}
	switch {
	case l.outcome != closedTour, l.isAnswer():
	case l.Look == LineOnly:
		s.Line = Lines{Style{"moves", Ink}, l.runs(last, first), l.lineWidth()}
	default:
		s.Line = l.dashedMove(Style{"closing", Ink}, last, first)
	}
	return s
}

func (l *layout) dashedMove(style Style, p, q grid.Point) Lines {
	line := Lines{Style: style, Width: 0.75 * l.lineWidth()}
	for _, run := range l.runs(p, q) {
		if len(run) > 2 { // every other segment of an arc
			line.Runs = slices.Collect(slices.Chunk(run[:arcSegments], 2))
		} else {
			line.Runs = append(line.Runs, dashes(run[0], run[1], max(3.4*line.Width, 4))...)
		}
	}
	return line
}

// lineWidth shrinks more slowly than the squares, so that a large board keeps its colour.
func (l *layout) lineWidth() float64 {
	if l.numbered || len(l.labels) > 0 || l.LayerRows > 0 && l.cell >= minDotted {
		return min(0.045*l.cell, 4) // finer, to leave the eye to the text, or to keep arcs apart
	}
	return min(1.25+0.04*l.cell, 0.35*l.cell)
}

// runs returns the line of the move from p to q. It is one run, unless the move has to cross a wrapped edge.
// Such a move is two segments at its true slope: from p out of the board, and back in to q.
func (l *layout) runs(p, q grid.Point) [][]Point {
	direct := [][]Point{l.route(p, q)}
	if !l.Wraps() || !l.Flat() || l.Look == LineOnly {
		return direct
	}
	shortest := Point{X: math.Inf(1)}
	for _, m := range l.Moves {
		if to, ok := l.Step(p, m); !ok || to != q {
			continue
		}
		m = grid.Point{Row: withoutLaps(m.Row, l.Rows), Col: withoutLaps(m.Col, l.Cols)}
		if m == q.Sub(p) {
			return direct
		}
		if l.offset(m).Length() < shortest.Length() {
			shortest = l.offset(m)
		}
	}
	from, to := l.centre(p), l.centre(q)
	return [][]Point{{from, l.reach.leave(from, shortest)}, {l.reach.leave(to, shortest.Times(-1)), to}}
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
		return max((low-at)/by, (high-at)/by) // infinite if by is 0
	}
	inside := min(1, fraction(from.X, move.X, b.Min.X, b.Max.X), fraction(from.Y, move.Y, b.Min.Y, b.Max.Y))
	return from.Add(move.Times(inside))
}
