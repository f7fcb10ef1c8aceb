package draw

import (
	"slices"
	"time"

	"github.com/knightstour/knightstour/internal/grid"
)

// stage divides the path into the stages of s, and sets their pace.
func (l *layout) stage(s *Scene) {
	if len(l.path) == 0 {
		return
	}
	last := len(l.path) - 1
	s.Stages = []Stage{{Marks: l.startMarks(), Head: l.centre(l.path[0])}}
	each := (last-1)/(MaxStages-2) + 1
	for from := 0; from < last; from += each {
		s.Stages = append(s.Stages, l.stretch(from, min(from+each, last)))
	}
	s.Stages = append(s.Stages, l.ending())

	// Slow enough to follow move by move, and otherwise quick enough to look smooth.
	s.Pace = 100 * time.Millisecond
	if each == 1 {
		s.Piece, s.Pace = l.piece(), 300*time.Millisecond
	}
}

// stretch draws the moves from one index of the path to a later one.
func (l *layout) stretch(from, to int) Stage {
	last := len(l.path) - 1
	shade := Shade(float64(from+to) / float64(2*last))
	s := Stage{Line: Lines{Style: Style{"moves", shade}, Width: l.lineWidth()}, Head: l.centre(l.path[to])}
	run := []Point{l.centre(l.path[from])}
	for i := from + 1; i <= to; i++ {
		if exit, entry, wraps := l.crossing(l.path[i-1], l.path[i]); wraps {
			if l.cell >= minDotted {
				s.Marks = append(s.Marks, arrowhead(Style{"exit", shade}, run[len(run)-1], exit, 2.2*s.Line.Width))
			}
			s.Line.Runs = append(s.Line.Runs, append(run, exit))
			run = []Point{entry}
		}
		run = append(run, l.centre(l.path[i]))
		if i < last {
			s.Marks = append(s.Marks, l.stopMarks(i, shade)...)
		}
	}
	s.Line.Runs = append(s.Line.Runs, run)
	return s
}

// ending marks the last square, and draws the move that closes a closed tour.
func (l *layout) ending() Stage {
	first, last := l.path[0], l.path[len(l.path)-1]
	s := Stage{Head: l.centre(last)}
	if first != last {
		s.Marks = l.endMarks()
	}
	if l.outcome == closedTour {
		s.Line = Lines{Style: Style{"closing", Ink}, Width: 0.75 * l.lineWidth()}
		period := max(3.4*s.Line.Width, 4)
		if exit, entry, wraps := l.crossing(last, first); wraps {
			s.Line.Runs = append(dashes(s.Head, exit, period), dashes(entry, l.centre(first), period)...)
		} else {
			s.Line.Runs = dashes(s.Head, l.centre(first), period)
		}
	}
	return s
}

// lineWidth shrinks more slowly than the squares, so that a large board keeps its colour.
func (l *layout) lineWidth() float64 {
	if l.numbered {
		return 0.045 * l.cell // finer, to leave the eye to the numbers
	}
	return min(1.25+0.04*l.cell, 0.35*l.cell)
}

// crossing reports whether the move from p to q has to cross a wrapped edge. Such a move is drawn
// in two parts at its true slope: from p out to exit, and from entry in to q.
func (l *layout) crossing(p, q grid.Point) (exit, entry Point, wraps bool) {
	if !l.Wraps() || slices.Contains(l.Moves, q.Sub(p)) {
		return Point{}, Point{}, false
	}
	var shortest Point
	for _, m := range l.Moves {
		if to, ok := l.Step(p, m); ok && to == q && (!wraps || l.offset(m).length() < shortest.length()) {
			shortest, wraps = l.offset(m), true
		}
	}
	return l.reach.leave(l.centre(p), shortest), l.reach.leave(l.centre(q), shortest.Times(-1)), wraps
}

// leave returns the point where a move from inside b leaves it, or else where the move ends.
func (b Box) leave(from, move Point) Point {
	part := func(at, by, low, high float64) float64 {
		if by == 0 {
			return 1
		}
		return max((low-at)/by, (high-at)/by)
	}
	return from.Add(move.Times(min(1, part(from.X, move.X, b.Min.X, b.Max.X), part(from.Y, move.Y, b.Min.Y, b.Max.Y))))
}
