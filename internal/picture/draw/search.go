package draw

import (
	"time"

	"github.com/knightstour/knightstour/internal/model/grid"
)

// MaxEvents bounds the search that a picture replays. At the quickest pace, that many take 200 seconds.
const MaxEvents = 10_000

// A Step is an advance or a retreat of a search.
type Step struct {
	From, To grid.Point // the move that is made or taken back; they are equal for the first square of a path
	Number   int        // the number that an advance gives To, or 0 for a retreat, which looks the same at any depth
}

// replay gives s a beat for each step of a search, and sets their pace.
func (l *layout) replay(s *Scene, steps []Step) {
	drawn := map[Step]*Stage{}
	for _, step := range steps {
		retreat := step.Number == 0
		switch {
		case drawn[step] != nil:
		case retreat:
			drawn[step] = new(l.retreat(step.From, step.To))
		default:
			drawn[step] = new(l.advance(step.From, step.To, step.Number))
		}
		s.Search = append(s.Search, Beat{drawn[step], retreat})
	}

	// About a minute in all, but no slower than a tour, and no quicker than browsers will play a GIF.
	pace := (time.Minute / time.Duration(len(steps))).Truncate(10 * time.Millisecond)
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
