package draw

import (
	"time"

	"github.com/knightstour/knightstour/internal/model/grid"
)

// MaxEvents bounds the search that a picture replays. At the quickest pace, that many take 200 seconds.
const MaxEvents = 10_000

// An Event adds a square to the end of a path, or takes the last one off.
type Event struct {
	At      grid.Point
	Retreat bool
}

// replay gives s a beat for each event of a legal search, and sets their pace.
func (l *layout) replay(s *Scene, events []Event) {
	type step struct {
		from, to grid.Point // the same for a first square
		number   int        // 0 for a retreat, which looks the same at any depth
	}
	drawn := map[step]*Stage{}
	var path []grid.Point
	for _, e := range events {
		if e.Retreat {
			path = path[:len(path)-1]
		}
		this := step{from: e.At, to: e.At}
		if len(path) > 0 {
			this.from = path[len(path)-1]
		}
		if !e.Retreat {
			path = append(path, e.At)
			this.number = len(path)
		}
		switch {
		case drawn[this] != nil:
		case e.Retreat:
			drawn[this] = new(l.retreat(this.from, this.to))
		default:
			drawn[this] = new(l.advance(this.from, this.to, this.number))
		}
		s.Search = append(s.Search, Beat{drawn[this], e.Retreat})
	}

	// About a minute in all, but no slower than a tour, and no quicker than browsers will play a GIF.
	pace := (time.Minute / time.Duration(len(events))).Truncate(10 * time.Millisecond)
	s.Piece = l.piece()
	s.Pace = min(max(pace, 20*time.Millisecond), movePace)
}

// advance draws the move that gives a square its number, in the shade that it would have in a tour.
func (l *layout) advance(from, to grid.Point, number int) Stage {
	if number == 1 {
		return Stage{Marks: l.startMarks(to), Head: l.centre(to)}
	}
	shade := Shade((float64(number) - 1.5) / float64(l.Len()-1))
	s := Stage{Line: Lines{Style{"moves", shade}, [][]Point{{l.centre(from)}}, l.lineWidth()}}
	l.extend(&s, from, to)
	s.Marks = append(s.Marks, l.stopMarks(to, number, shade)...)
	return s
}

// retreat draws a move that is being taken back: dashed, with a cross on the square given up.
func (l *layout) retreat(from, to grid.Point) Stage {
	style := Style{"retreat", Pencil}
	s := Stage{Head: l.centre(from)}
	if from != to {
		s.Line = l.dashedMove(style, from, to)
	}
	s.Marks = []Shape{cross(Style{"retreat", Ink}, l.centre(to), 0.16*l.cell, 1.2*l.lineWidth())}
	return s
}

// deepest is the length of the longest path that a search holds.
func deepest(events []Event) (most int) {
	depth := 0
	for _, e := range events {
		if e.Retreat {
			depth--
		} else {
			depth++
		}
		most = max(most, depth)
	}
	return most
}
