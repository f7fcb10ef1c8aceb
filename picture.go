package knightstour

import (
	"fmt"
	"io"

	"github.com/knightstour/knightstour/internal/draw"
)

// A Picture holds the settings for drawing a path on a board. The zero Picture is ready to use.
//
// The board is chequered and has coordinates, and its holes are cut out. The path is shaded from
// dark blue at its start, which is marked by a disc, to orange at its end, which is marked by a square.
// The closing move of a closed tour is dashed. So is a wrapped edge, and a move across one
// runs off the board and comes back on the far side, at the same slope and in the same shade.
// Larger boards are drawn in less detail. Looks may change from one version to the next.
type Picture struct {
	_ [0]func()

	// Title is a heading of one line. It is plain text, never markup.
	// One too long for the picture is cut short there, and kept whole in the SVG's title element.
	Title string

	// Numbers writes on each square of the path its number, from 1, and enlarges the squares to suit.
	// A board with a side over 100 has no room for them, and is drawn without.
	Numbers bool

	// Animate makes a browser play the path over and over, with no script.
	// A viewer that cannot play it shows the finished picture.
	Animate bool
}

// WriteSVG draws path on b, as an SVG document that scales to any size. The path may be a tour,
// a game in progress, or a dead end such as [StuckError.Path]. An empty path draws the bare board.
//
// The document has a text description, and its parts have CSS classes for a page to restyle:
// paper, square (light or dark), hole, edge, coordinate, moves, closing, stop, start, end,
// number, key and title.
//
// Nothing is written if b is the zero Board ([ErrInvalid]), if it has more than 1000 rows or
// columns ([ErrTooLarge]), or if path leaves the board, repeats a square or makes an illegal move
// (a [*TourError]). Any other error wraps the one from w.
func (p Picture) WriteSVG(w io.Writer, b Board, path []Square) error {
	if err := b.validate(); err != nil {
		return err
	}
	if err := draw.CheckSize(b.Rows(), b.Cols()); err != nil {
		return tooLarge("%v", err)
	}
	if _, err := b.walk(path); err != nil {
		return err
	}
	scene := draw.Compose(&b.grid, path, draw.Options{Title: p.Title, Numbers: p.Numbers})
	if err := scene.WriteSVG(w, p.Animate); err != nil {
		return fmt.Errorf("knightstour: writing the picture: %w", err)
	}
	return nil
}
