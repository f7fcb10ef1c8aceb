package knightstour

import (
	"cmp"
	"fmt"
	"io"
	"strconv"
	"strings"
	"sync"

	"github.com/knightstour/knightstour/internal/model/grid"
)

// String returns the numbered grid, with # for a hole and no final newline. [ParseTour] reads it back.
// Where [Tour.Grid] would refuse, String returns [Tour.Summary].
func (t Tour) String() string {
	numbers, err := t.Grid() // quicker than asking for each number, since all is in memory anyway
	if err != nil {
		return t.Summary()
	}
	b := t.Board()
	width := len(strconv.Itoa(t.n))
	var text strings.Builder
	text.Grow(b.grid.Area()*(width+1) + 1)
	out := newSpool(&text)
	defer out.release()
	out.grid(&b, width, 1, nil, func(s Square) int { return cmp.Or(numbers[s.Row][s.Col], holeCell) })
	out.spill(0)
	return text.String()
}

// Summary describes t in a line, such as "open tour of 8x8 with 28 holes, a3 to a4".
func (t Tour) Summary() string {
	b := t.Board()
	kind := "open"
	if t.n == 0 {
		return "no tour"
	} else if t.Closed() {
		kind = "closed"
	}
	return fmt.Sprintf("%s tour of %v, %s to %s", kind, b, b.Name(t.At(0)), b.Name(t.At(t.n-1)))
}

// WriteTour writes t in n's Form and Origin, and ends the last line. [Notation.ParseTour] reads it back.
//
// It takes constant memory, and writes in pieces of about 64 KiB, so w needs a buffer only for many short
// tours. To stop a long one, make w fail. The zero Tour is [ErrInvalid], and JSON past [MaxGridArea] is [ErrTooLarge].
func (n Notation) WriteTour(w io.Writer, t Tour) error {
	b := t.Board()
	if err := cmp.Or(n.validate(), b.validate()); err != nil {
		return err
	}
	out := newSpool(w)
	defer out.release()
	switch first := n.first(n.Form); {
	case n.Form == FormJSON:
		if err := b.fitsJSONTour(); err != nil {
			return err
		}
		out.text = append(b.appendJSON(append(out.text, `{"board":`...)), `,"squares":["`...)
		out.list(t, &b, FormPairs, 0, `","`)
		out.text = append(out.text, `"]}`...)
	case n.Form <= FormGrid:
		out.grid(&b, len(strconv.Itoa(t.n-1+first)), first, nil, func(s Square) int { return cmp.Or(t.Number(s), holeCell) })
	case n.OneLine:
		out.list(t, &b, n.Form, first, " ")
	default:
		out.list(t, &b, n.Form, first, "\n")
	}
	return out.finish()
}

// A spool gathers text, and passes it on in pieces. After an error it passes on no more.
type spool struct {
	w       io.Writer
	err     error
	text    []byte
	squares [512]Square
}

const spoolPiece = 64 << 10

// spools keeps a listing from allocating for each tour.
var spools = sync.Pool{New: func() any { return new(spool) }}

func newSpool(w io.Writer) *spool {
	s := spools.Get().(*spool)
	s.w = w
	s.err = nil
	s.text = s.text[:0]
	return s
}

func (s *spool) release() {
	s.w = nil
	spools.Put(s)
}

// spill passes the text on if it has the given length, and reports whether to go on.
func (s *spool) spill(length int) bool {
	if len(s.text) >= length && s.err == nil {
		_, s.err = s.w.Write(s.text)
		s.text = s.text[:0]
	}
	return s.err == nil
}

func (s *spool) finish() error {
	s.text = append(s.text, '\n')
	s.spill(0)
	return s.err
}

const holeCell = -1

// grid writes each cell of b's rectangle, aligned to the right: a step from 1, 0 for none, or holeCell.
// A square with no step may have a text, which widens its own column.
func (s *spool) grid(b *Board, width, first int, texts map[Square]string, step func(Square) int) {
	cell := make([]byte, 0, 24)
	wider := map[int]int{}
	for at, text := range texts {
		wider[at.Col] = max(wider[at.Col], len(text)-width)
	}
	for row := range b.Rows() {
		for col := range b.Cols() {
			if col > 0 {
				s.text = append(s.text, ' ')
			} else if row > 0 {
				s.text = append(s.text, '\n')
			}
			switch number := step(Square{row, col}); number {
			case holeCell:
				cell = append(cell[:0], '#')
			case 0:
				cell = append(cell[:0], cmp.Or(texts[Square{row, col}], ".")...)
			default:
				cell = strconv.AppendInt(cell[:0], int64(number-1+first), 10)
			}
			padding := width - len(cell)
			if len(texts) > 0 {
				padding += wider[col]
			}
			for range padding {
				s.text = append(s.text, ' ')
			}
			s.text = append(s.text, cell...)
			if len(s.text) >= spoolPiece && !s.spill(0) {
				return
			}
		}
	}
}

func (s *spool) list(t Tour, b *Board, f Form, first int, between string) {
	for done := 0; done < t.n && s.spill(spoolPiece); {
		n := t.Copy(s.squares[:], done)
		text := s.text
		for _, square := range s.squares[:n] {
			if rank := b.grid.Rows - square.Row; f == FormMoves && rank < 10 && square.Col < 26 { // most of a listing's time
				text = append(text, byte('a'+square.Col), byte('0'+rank), between[0])
			} else {
				text = append(appendSquare(text, b, f, first, square), between...)
			}
		}
		done += n
		if done == t.n {
			text = text[:len(text)-len(between)]
		}
		s.text = text
	}
}

// appendSquare appends s as a list in the given form has it.
func appendSquare(text []byte, b *Board, f Form, first int, s Square) []byte {
	switch f {
	case FormPairs:
		text, _ = Square{s.Row + first, s.Col + first}.AppendText(text)
		return text
	case FormIndexes:
		return strconv.AppendInt(text, int64(b.grid.Index(s.point())+first), 10)
	}
	return strconv.AppendInt(grid.AppendFile(text, s.Col), int64(b.grid.Rows-s.Row), 10)
}
