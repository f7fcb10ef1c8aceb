package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/knightstour/knightstour"
)

// A pasted is what the visitor's text turned out to be.
type pasted struct {
	kind    string // "tour", "puzzle", or empty if there is nothing to show
	problem knightstour.Problem
	scene   *scene
	verdict *verdict
}

// controls has the page's name for each setting that can put a text right.
var controls = map[string]string{
	"Notation.Form": "Form", "Notation.Origin": "Counting from", "Notation.HoleMarks": "Marks for holes",
	"Notation.Board": "It is on the board as shaped", "Notation.Reshape": "It is on the board as shaped",
}

func (s state) readerNotation() knightstour.Notation {
	n := s.notation
	if s.onBoard {
		n.Board = s.Board
	} else if s.reshapesText() {
		n.Reshape = s.reshape
	}
	return n
}

// reshapesText reports whether the text takes the state's piece and wraps. JSON has its own.
func (s state) reshapesText() bool {
	return !s.onBoard && !s.textIsJSON() && (pieceName(s.Board) != "knight" || s.wrap != "")
}

// textIsJSON looks for the key that every tour and problem has, since a code fence may stand round them.
func (s state) textIsJSON() bool {
	return strings.Contains(strings.Join(strings.Fields(s.text), ""), `"board":`)
}

// readText reads a tour or a puzzle. A grid with marks can be both: a tour round holes, or clues among empty squares.
// Unless the visitor says which, it is a puzzle if it is a sound one and no sound tour, or if it is mostly marks.
func (s state) readText() pasted {
	if strings.TrimSpace(s.text) == "" {
		return s.unread("Paste a tour or a puzzle",
			"A grid of numbers, a list of squares or JSON, just as you have it.", plain)
	}
	n := s.readerNotation()
	reading, tourErr := n.Examine(s.text)
	p, puzzleErr := n.ParseProblem(s.text)
	b := reading.Board
	sparse := reading.Form == knightstour.FormGrid && 2*b.Len() < b.Rows()*b.Cols()

	isPuzzle := s.readAs == "puzzle"
	switch {
	case s.readAs != "":
	case s.textIsJSON():
		isPuzzle = !strings.Contains(s.text, `"squares"`)
	case tourErr == nil:
		isPuzzle = puzzleErr == nil && sparse && reading.Warning != nil
	default:
		isPuzzle = puzzleErr == nil || sparse
	}
	if isPuzzle {
		return s.readPuzzle(p, puzzleErr)
	}
	text := s.readTour(reading, tourErr)
	// A spreadsheet leaves a puzzle's empty squares blank, and the package takes a blank for a hole.
	e, ok := errors.AsType[*knightstour.SettingError](puzzleErr)
	if ok && e.Setting == "Notation.HoleMarks" && tourErr != nil && s.readAs == "" {
		text.verdict.Detail += " If it is a puzzle, write a dot in each empty square."
	}
	return text
}

func (s state) unread(headline, detail string, t tone) pasted {
	return pasted{scene: newScene(s.Problem), verdict: &verdict{headline, detail, t}}
}

func (s state) readPuzzle(p knightstour.Problem, err error) pasted {
	if err != nil {
		return s.unread("This cannot be read as a puzzle", advice(err), bad)
	}
	if err := checkSize(p.Board.Rows(), p.Board.Cols()); err != nil {
		return s.unread("Too large", sentence(err), bad)
	}
	detail := fmt.Sprintf("Read as %s on %v.", cmp.Or(extras(p), "no clues"), p.Board)
	return pasted{"puzzle", p, newScene(p), &verdict{"A puzzle", detail, plain}}
}

func (s state) readTour(r knightstour.Reading, err error) pasted {
	fault, faulty := errors.AsType[*knightstour.TourError](err)
	if err != nil && (!faulty || r.Board.Len() == 0) {
		return s.unread("This cannot be read as a tour", advice(err), bad)
	}
	if err := checkSize(r.Board.Rows(), r.Board.Cols()); err != nil {
		return s.unread("Too large", sentence(err), bad)
	}
	text := pasted{kind: "tour", problem: knightstour.Problem{Board: r.Board}}
	if faulty {
		text.scene = newScene(text.problem).withPath(r.Path, false)
		if knightstour.MustBoard(r.Board.Rows(), r.Board.Cols()).Contains(fault.Square) {
			text.scene.mark(faultMark, fault.Square)
		}
		text.verdict = &verdict{"Not a tour", fmt.Sprintf("%s Read on %v.", advice(err), r.Board), bad}
		return text
	}
	text.scene = newScene(text.problem).withPath(r.Tour.Squares(), r.Tour.Closed())
	text.verdict = describe(r.Tour)
	text.verdict.Detail += fmt.Sprintf(" Read on %v.", r.Board)
	text.verdict.Tone = good
	if r.Warning != nil {
		text.verdict.Detail += " " + advice(r.Warning)
		text.verdict.Tone = plain
	}
	return text
}

// advice is the message of err, and the control that can put it right.
func advice(err error) string {
	if setting, ok := errors.AsType[*knightstour.SettingError](err); ok && controls[setting.Setting] != "" {
		return fmt.Sprintf("%s See “%s”, under “How to read it”.", sentence(err), controls[setting.Setting])
	}
	return sentence(err)
}

// gradeText adds to the reading of a puzzle what only a search can tell.
func (s state) gradeText(ctx context.Context) reply {
	text := s.readText()
	if text.kind != "puzzle" {
		return reply{}
	}
	v := grade(ctx, text.problem)
	v.Detail = strings.TrimSpace(text.verdict.Detail + " " + v.Detail)
	return reply{Verdict: v}
}

// adoptText makes the pasted puzzle, or the board of the pasted tour, the problem for another mode.
func (s *state) adoptText(m mode) error {
	text := s.readText()
	if text.kind == "" {
		return errors.New("there is no board to take from the text")
	}
	s.pose(text.problem)
	s.mode = m
	s.seed = 0
	return nil
}
