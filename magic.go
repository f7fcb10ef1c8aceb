package knightstour

import (
	"fmt"
	"slices"
	"strings"

	"github.com/knightstour/knightstour/internal/model/grid"
)

// Magic is a set of kinds of line, such as rows and columns, whose numbers must all have the same sum.
// A hole adds nothing to a sum.
//
// This package, like most writers on tours, calls a tour magic if it has MagicRows | MagicCols. Some writers call that
// semi-magic, and keep the word magic for a tour that also has MagicDiagonals. No tour of the chessboard has all three.
//
// The text form, which JSON also uses, is the kinds joined by plus signs, such as "rows+cols", or else "none".
type Magic uint8

const (
	// MagicRows means that all rows have the same sum.
	MagicRows Magic = 1 << iota
	// MagicCols means that all columns have the same sum.
	MagicCols
	// MagicDiagonals means that the board is square, and that each of its two long
	// diagonals adds up to the sum of all the numbers divided by the side.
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

// MarshalText returns the text form. It returns [ErrInvalid] for a value that has none.
func (m Magic) MarshalText() ([]byte, error) {
	if err := m.validate(); err != nil {
		return nil, err
	}
	return []byte(m.String()), nil
}

// UnmarshalText reads the text form, in either case and in any order.
// It also accepts commas in place of plus signs, and "columns" in place of "cols".
func (m *Magic) UnmarshalText(text []byte) error {
	var read Magic
	plain := strings.ToLower(strings.TrimSpace(string(text)))
	plain = strings.NewReplacer(",", "+", "columns", "cols").Replace(plain)
	if plain != "none" {
		for name := range strings.SplitSeq(plain, "+") {
			i := slices.Index(magicNames, strings.TrimSpace(name))
			if i < 0 {
				return invalid("%.40q is not a set of magic lines: "+
					"join rows, cols or diagonals with plus signs, as in rows+cols", text)
			}
			read |= 1 << i
		}
	}
	*m = read
	return nil
}

func (m Magic) validate() error {
	if m > MagicRows|MagicCols|MagicDiagonals {
		return invalid("%d is not a set of magic lines: "+
			"combine MagicRows, MagicCols and MagicDiagonals", uint8(m))
	}
	return nil
}

// lines validates m for a board.
func (m Magic) lines(b Board) (grid.Lines, error) {
	if m != 0 && m.validate() == nil && b.Layers() > 1 {
		return 0, unsupported("only a flat board has magic lines, and this one is %s", b.size())
	}
	if m&MagicDiagonals != 0 && b.Rows() != b.Cols() {
		return 0, invalid("only a square board has magic diagonals, and this one is %s", b.size())
	}
	return grid.Lines(m), m.validate()
}

// Magic returns the kinds of line whose numbers all have the same sum in t. It reads the whole tour, and panics if the
// board is larger than [MaxGridArea]. A tour of a box has no such lines.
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
		return tooLarge("the lines can be added up on at most %d squares, and the board is %s",
			MaxGridArea, t.Board().size())
	}
	sums := t.sums(lines)
	wrong := lines.Wrong(g, sums)
	step := t.n - 1
	if wrong < 0 {
		return nil
	}
	for i, s := range t.All() {
		if slices.Contains(slices.Collect(lines.Through(g, s.point())), wrong) {
			step = i
		}
	}
	name := lines.LineName(g, wrong)
	if wanted, whole := lines.MagicSum(g, wrong); whole {
		return faulty(step+1, t.At(step), "%s adds up to %d, and must add up to %d", name, sums[wrong], wanted)
	}
	return faulty(step+1, t.At(step), "%s adds up to %d, "+
		"and the numbers of this board cannot be shared equally among its lines", name, sums[wrong])
}
