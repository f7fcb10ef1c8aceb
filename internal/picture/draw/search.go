package draw

import (
	"fmt"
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
func (l *layout) replay(s *Scene) {
	drawn := map[Step]*Stage{}
	for _, step := range l.Search {
		retreat := step.Number == 0
		switch {
		case drawn[step] != nil:
		case retreat:
			drawn[step] = l.retreat(step.From, step.To)
		case step.Number == 1:
			drawn[step] = &Stage{Marks: l.startMarks(step.To), Head: l.centre(step.To)}
		default: // in the shade that the move would have in a tour
			shade := Shade((float64(step.Number) - 1.5) / float64(l.Len()-1))
			drawn[step] = new(l.stretch([]grid.Point{step.From, step.To}, step.Number, 0, shade))
		}
		s.Search = append(s.Search, Beat{drawn[step], retreat})
	}

	// About a minute in all, but no slower than a tour, and no quicker than browsers will play a GIF.
	pace := (time.Minute / time.Duration(len(l.Search))).Truncate(10 * time.Millisecond)
	s.Description += fmt.Sprintf(" Steps of the search replayed: %d.", len(l.Search))
	s.Piece = l.piece()
	s.Pace = min(max(pace, 20*time.Millisecond), movePace)
}

// retreat draws a move that is being taken back: dashed, with a cross on the square given up.
func (l *layout) retreat(from, to grid.Point) *Stage {
	s := &Stage{Head: l.centre(from)}
	if from != to {
		s.Line = l.dashedMove(Style{"retreat", Pencil}, from, to)
	}
	s.Marks = []Shape{cross(Style{"retreat", Ink}, l.centre(to), 0.16*l.cell, 1.2*l.lineWidth())}
	return s
}
