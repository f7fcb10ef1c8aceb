package knightstour

import (
	"fmt"
	"slices"
	"strings"

	"github.com/knightstour/knightstour/internal/model/grid"
)

// Magic is a set of kinds of line whose numbers add up alike. A hole adds nothing.
//
// A tour with MagicRows | MagicCols is what this package and most writers on tours call magic. Some keep that word
// for one with the diagonals too, and say semi-magic; no tour of the chessboard has all three.
//
// Its text form, in JSON too, is the kinds joined by plus signs, such as "rows+cols", or "none".
type Magic uint8

const (
	// MagicRows means that all rows have one sum.
	MagicRows Magic = 1 << iota
	// MagicCols means that all columns have one sum.
	MagicCols
	// MagicDiagonals means that the board is square, and each long diagonal has the sum of all the numbers divided by the side.
	MagicDiagonals
)

var magicNames = []string{"rows", "cols", "diagonals"}

// String returns the text form, or "Magic(9)" for a value that has none.
func (m Magic) String() string {
	if m.validate() != nil {
		return fmt.Sprintf("Magic(%d)", uint8(m))
	}
	var names []string
	for i, name := range magicNames {
		if m>>i&1 != 0 {
			names = append(names, name)
		}
	}
	if names == nil {
		return "none"
	}
	return strings.Join(names, "+")
}

// MarshalText returns the text form. A value that has none is [ErrInvalid].
func (m Magic) MarshalText() ([]byte, error) {
	if err := m.validate(); err != nil {
		return nil, err
	}
	return []byte(m.String()), nil
}

// UnmarshalText reads the text form, in either case and any order, with commas for plus signs and "columns" for "cols" if need be.
func (m *Magic) UnmarshalText(text []byte) error {
	var read Magic
	if plain := strings.NewReplacer(",", "+", "columns", "cols").Replace(strings.ToLower(strings.TrimSpace(string(text)))); plain != "none" {
		for name := range strings.SplitSeq(plain, "+") {
			i := slices.Index(magicNames, strings.TrimSpace(name))
			if i < 0 {
				return invalid("%.40q is not a set of magic lines: join rows, cols or diagonals with plus signs, as in rows+cols", text)
			}
			read |= 1 << i
		}
	}
	*m = read
	return nil
}

func (m Magic) validate() error {
	if m > MagicRows|MagicCols|MagicDiagonals {
		return invalid("%d is not a set of magic lines: combine MagicRows, MagicCols and MagicDiagonals", uint8(m))
	}
	return nil
}

// lines validates m for a board.
func (m Magic) lines(b Board) (grid.Lines, error) {
	if m&MagicDiagonals != 0 && b.Rows() != b.Cols() {
		return 0, invalid("only a square board has magic diagonals, and this one is %s", b.size())
	}
	return grid.Lines(m), m.validate()
}

// Magic returns the kinds of line whose numbers add up alike. It takes time in the length of the tour,
// and panics on a board that [Tour.Grid] would refuse.
func (t Tour) Magic() (m Magic) {
	b := t.Board()
	if b.grid.Area() > MaxGridArea {
		panic(fmt.Sprintf("knightstour: a tour of %s is too long to add up", b.size()))
	}
	for _, kind := range [...]Magic{MagicRows, MagicCols, MagicDiagonals} {
		if lines, err := kind.lines(b); err == nil && t.n > 0 && lines.Wrong(&b.grid, t.sums(lines)) < 0 {
			m |= kind
		}
	}
	return m
}

func (t Tour) sums(lines grid.Lines) []int64 {
	return lines.Sums(t.route.Grid(), func(i int) grid.Point { return t.At(i).point() })
}

// checkMagic is the part of Check for Magic. The fault is at the step that completes the first line that is wrong.
func (t Tour) checkMagic(lines grid.Lines) error {
	if lines == 0 {
		return nil
	}
	g := t.route.Grid()
	if g.Area() > MaxGridArea {
		return tooLarge("the lines can be added up on at most %d squares, and the board is %s", MaxGridArea, t.Board().size())
	}
	sums := t.sums(lines)
	wrong, step := lines.Wrong(g, sums), t.n-1
	if wrong < 0 {
		return nil
	}
	for i, s := range t.All() {
		if slices.Contains(slices.Collect(lines.Through(g, s.point())), wrong) {
			step = i
		}
	}
	name := lines.LineName(g, wrong)
	if share, whole := lines.MagicSum(g, wrong); whole {
		return faulty(step+1, t.At(step), "%s adds up to %d, and must add up to %d", name, sums[wrong], share)
	}
	return faulty(step+1, t.At(step), "%s adds up to %d, and the numbers of this board cannot be shared equally among its lines", name, sums[wrong])
}
