package knightstour

import (
	"regexp"
	"strconv"

	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/text/notation"
)

// A Square is a place on a board. Rows and columns count from 0, and row 0 is the top row.
// Its text form, which JSON also uses, is "row,col". [Board.Name] returns its chess name.
type Square struct{ Row, Col int }

// Sq returns the square in the given row and column.
func Sq(row, col int) Square { return Square{row, col} }

// String returns "row,col".
func (s Square) String() string {
	text, _ := s.MarshalText()
	return string(text)
}

// AppendText appends "row,col" to text. The error is always nil.
func (s Square) AppendText(text []byte) ([]byte, error) {
	text = append(strconv.AppendInt(text, int64(s.Row), 10), ',')
	return strconv.AppendInt(text, int64(s.Col), 10), nil
}

// MarshalText returns "row,col". The error is always nil.
func (s Square) MarshalText() ([]byte, error) { return s.AppendText(nil) }

// UnmarshalText reads "row,col", with or without spaces around the numbers.
func (s *Square) UnmarshalText(text []byte) error {
	p, ok := notation.ParsePair(string(text))
	if !ok {
		return invalid("%.40q is not a square: write row,col, such as 2,0", text)
	}
	*s = Square(p)
	return nil
}

func (s Square) point() grid.Point { return grid.Point(s) }

// convertPairs converts among Square, Move and grid.Point.
func convertPairs[To, From grid.Pointlike](pairs []From) []To {
	converted := make([]To, len(pairs))
	for i, p := range pairs {
		converted[i] = To(p)
	}
	return converted
}

// A Link is the move between two squares, in either direction. Its text form, which JSON also uses, is "0,0-1,2".
type Link struct{ A, B Square }

// String returns the text form.
func (l Link) String() string {
	text, _ := l.MarshalText()
	return string(text)
}

// AppendText appends the text form to text. The error is always nil.
func (l Link) AppendText(text []byte) ([]byte, error) {
	text, _ = l.A.AppendText(text)
	return l.B.AppendText(append(text, '-'))
}

// MarshalText returns the text form. The error is always nil.
func (l Link) MarshalText() ([]byte, error) { return l.AppendText(nil) }

var linkPattern = regexp.MustCompile(`^([^,]*,\s*-?\d+\s*)-(.*)$`)

// UnmarshalText reads the text form, with or without spaces around the numbers.
func (l *Link) UnmarshalText(text []byte) error {
	var read Link
	ends := linkPattern.FindSubmatch(text)
	if ends == nil || read.A.UnmarshalText(ends[1]) != nil || read.B.UnmarshalText(ends[2]) != nil {
		return invalid("%.40q is not a move between two squares: write row,col-row,col, such as 0,0-1,2", text)
	}
	*l = read
	return nil
}
