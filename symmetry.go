package knightstour

import (
	"fmt"
	"strings"

	"github.com/knightstour/knightstour/internal/model/grid"
)

// A Symmetry is one of the eight ways to turn or mirror a board.
//
// Its text form, in JSON too, is its name in lower case with hyphens, such as "half-turn" or "mirror-left-right".
type Symmetry uint8

const (
	// Identity leaves every square where it is.
	Identity Symmetry = iota
	// QuarterTurn turns the board clockwise, so that the top row becomes the right column.
	QuarterTurn
	// HalfTurn turns it upside down.
	HalfTurn
	// ThreeQuarterTurn is a quarter turn anticlockwise.
	ThreeQuarterTurn
	// MirrorLeftRight swaps the left column with the right.
	MirrorLeftRight
	// MirrorTopBottom swaps the top row with the bottom.
	MirrorTopBottom
	// MirrorDiagonal swaps rows with columns, and leaves the top left corner where it is.
	MirrorDiagonal
	// MirrorAntidiagonal swaps the top left corner with the bottom right, and leaves the other two.
	MirrorAntidiagonal
)

var symmetryNames = [grid.Symmetries]string{
	"identity", "quarter-turn", "half-turn", "three-quarter-turn",
	"mirror-left-right", "mirror-top-bottom", "mirror-diagonal", "mirror-antidiagonal",
}

// String returns the text form, or "Symmetry(9)" for a value that has none.
func (s Symmetry) String() string {
	if s.validate() != nil {
		return fmt.Sprintf("Symmetry(%d)", uint8(s))
	}
	return symmetryNames[s]
}

// MarshalText returns the text form. A value that has none is [ErrInvalid].
func (s Symmetry) MarshalText() ([]byte, error) {
	if err := s.validate(); err != nil {
		return nil, err
	}
	return []byte(symmetryNames[s]), nil
}

// UnmarshalText reads the text form, in either case.
func (s *Symmetry) UnmarshalText(text []byte) error {
	for i, name := range symmetryNames {
		if strings.EqualFold(strings.TrimSpace(string(text)), name) {
			*s = Symmetry(i)
			return nil
		}
	}
	return invalid("%.40q is not a symmetry: write one of %s", text, strings.Join(symmetryNames[:], ", "))
}

func (s Symmetry) validate() error {
	if s > MirrorAntidiagonal {
		return invalid("%d is not a symmetry: use one of the eight from Identity to MirrorAntidiagonal", uint8(s))
	}
	return nil
}
