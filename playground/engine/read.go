package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/knightstour/knightstour"
)

// A pasted is what the visitor's text turned out to be.
type pasted struct {
	kind    string // "tour", "puzzle", or empty if there is nothing to show
	problem knightstour.Problem
	reply   // its scene and its verdict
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

// reshapesText reports whether a text with a board of its own takes the state's piece and wraps. JSON has its own.
func (s state) reshapesText() bool {
	return !s.textIsJSON() && (pieceName(s.Board) != "knight" || s.wrap != "")
}

// textIsJSON looks for the key that every tour and problem has, since a code fence may stand round them.
func (s state) textIsJSON() bool {
	return strings.Contains(strings.Join(strings.Fields(s.text), ""), `"board":`)
}

// readText reads a tour or a puzzle, by asking the library for both. Only a grid can be both. Unless the visitor
// says which it is, these rules decide:
//
//   - A sound tour is a tour, unless it is mostly marks that the library only guessed to be holes.
//   - A faulty tour with a number on every square is a tour, although its 0 could be a puzzle's one empty square.
//   - Any other text is a puzzle if it is a sound one, or if it is mostly marks.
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
	case puzzleErr == nil:
		isPuzzle = !p.Board.Equal(b) || len(p.Clues) < b.Len()-1
	default:
		isPuzzle = sparse
	}
	if isPuzzle {
		return s.readPuzzle(p, puzzleErr)
	}
	text := s.readTour(reading, tourErr)
	// A spreadsheet leaves a puzzle's empty squares blank, and the package takes a blank for a hole.
	e, ok := errors.AsType[*knightstour.SettingError](puzzleErr)
	if ok && e.Setting == "Notation.HoleMarks" && tourErr != nil && s.readAs == "" {
		text.Verdict.Detail += " If it is a puzzle, write a dot in each empty square."
	}
	return text
}

func (s state) unread(headline, detail string, t tone) pasted {
	return pasted{reply: reply{Scene: newScene(s.Problem), Verdict: &verdict{headline, detail, t}}}
}

func (s state) readPuzzle(p knightstour.Problem, err error) pasted {
	if err != nil {
		return s.unread("This cannot be read as a puzzle", advice(err), bad)
	}
	if err := checkSize(p.Board.Rows(), p.Board.Cols()); err != nil {
		return s.unread("Too large", sentence(err), bad)
	}
	p = s.withTicked(p)
	detail := fmt.Sprintf("Read as %s on %v.", cmp.Or(extras(p, true), "no clues"), p.Board)
	text := pasted{"puzzle", p, reply{Scene: newScene(p)}}
	text.Verdict = &verdict{"A puzzle", detail + demands(p), plain}
	if s.notation.Origin == knightstour.FromZero && !s.textIsJSON() {
		text.Scene.Shift = 1
	}
	return text
}

// withTicked adds to a pasted problem the rules that are set on the page. A symmetry in the text comes first.
func (s state) withTicked(p knightstour.Problem) knightstour.Problem {
	p.Closed = p.Closed || s.Closed
	p.Symmetry = cmp.Or(p.Symmetry, s.Symmetry)
	return p
}

// countsFromZero reports whether r is the reading of a grid whose first step is 0.
// Such a grid gives another path if it is read from 1.
func (s state) countsFromZero(r knightstour.Reading) bool {
	n := s.readerNotation()
	n.Origin = knightstour.FromOne
	fromOne, _ := n.Examine(s.text)
	return r.Form == knightstour.FormGrid && !slices.Equal(pathOf(fromOne), pathOf(r))
}

// pathOf returns the squares of a reading, as far as any fault.
func pathOf(r knightstour.Reading) []knightstour.Square { return append(r.Tour.Squares(), r.Path...) }

func (s state) readTour(r knightstour.Reading, err error) pasted {
	if r.Board.Len() == 0 {
		return s.unread("This cannot be read as a tour", advice(err), bad)
	}
	if err := checkSize(r.Board.Rows(), r.Board.Cols()); err != nil {
		return s.unread("Too large", sentence(err), bad)
	}
	p := s.withTicked(knightstour.Problem{Board: r.Board})
	text := pasted{"tour", p, reply{Scene: newScene(p).withPath(pathOf(r), r.Tour.Closed())}}
	if s.countsFromZero(r) {
		text.Scene.Shift = 1
	}
	headline := "Not a tour"
	if err == nil {
		headline = "A tour, but it breaks a rule"
		err = p.Check(r.Tour)
	}
	if err != nil {
		fault, ok := errors.AsType[*knightstour.TourError](err)
		if ok && knightstour.MustBoard(r.Board.Rows(), r.Board.Cols()).Contains(fault.Square) {
			text.Scene.mark(faultMark, fault.Square)
		}
		text.Verdict = &verdict{headline, fmt.Sprintf("%s Read on %v.", advice(err), r.Board) + demands(p), bad}
		return text
	}
	text.Verdict = describe(r.Tour)
	text.Verdict.Detail += fmt.Sprintf(" Read on %v.", r.Board)
	text.Verdict.Tone = good
	if r.Warning != nil {
		text.Verdict.Detail += " " + advice(r.Warning)
		text.Verdict.Tone = plain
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
func (s state) gradeText() reply {
	text := s.readText()
	if text.kind != "puzzle" {
		return reply{}
	}
	v := grade(text.problem)
	v.Detail = strings.TrimSpace(text.Verdict.Detail + " " + v.Detail)
	return reply{Verdict: v}
}

// adoptText makes the pasted puzzle, or the board of the pasted tour, the problem for another mode.
func (s *state) adoptText(m mode) error {
	text := s.readText()
	if text.kind == "" {
		return errors.New("there is no board to take from the text")
	}
	if b := text.problem.Board; b.Layers() > 1 || len(b.Moves()) == 0 { // an address has no layers and no links
		return errors.New("this page can read a box or a linked board, but cannot solve or play on one")
	}
	s.pose(text.problem)
	s.mode = m
	s.seed = 0
	s.goal = ""
	return nil
}
