package knightstour

import (
	"fmt"
	"io"

	"github.com/knightstour/knightstour/internal/picture/raster"
)

// A Picture holds the settings for drawing a path on a board. The zero Picture is ready to use.
//
// The board is chequered and has coordinates, and its holes are cut out. The path is shaded from
// dark blue at its start, which is marked by a disc, to orange at its end, which is marked by a square.
// The closing move of a closed tour is dashed. So is a wrapped edge, and a move across one
// runs off the board and comes back on the far side, at the same slope and in the same shade.
// A leap longer than the board is drawn the shortest way to where it lands.
// Larger boards are drawn in less detail. Looks may change from one version to the next.
type Picture struct {
	_ [0]func()

	// Title is a heading of one line. It is plain text, never markup.
	// One too long for the picture is cut short there, and kept whole in the SVG's title element.
	Title string

	// Numbers writes on each square of the path its number, from 1, and enlarges the squares to suit.
	// A board with a side over 100, or 25 in a GIF, has no room for them, and is drawn without.
	Numbers bool

	// Sums writes the sum of the numbers beside each row and above each column, in bold where all
	// are equal, as in a magic tour. It implies Numbers.
	Sums bool

	// Origin, if it is [FromZero], makes Numbers count from 0, and so changes Sums too. It does not change Labels.
	Origin Origin

	// Animate makes an SVG play the path in a browser, over and over, with no script.
	// A viewer that cannot play it shows the finished picture.
	Animate bool

	// Labels puts text on squares: the clues of a puzzle, letters along a tour, a count for each start.
	// It is plain text, never markup. The squares grow to fit it, and a long label breaks at its
	// newlines or else after a space, / or comma. Numbers that differ from it move to the corner.
	//
	// A label is never cut short. One of over 100 characters, or too long to read on its square,
	// is [ErrTooLarge]. So is any on a board with no room for Numbers.
	Labels map[Square]string

	// Search is the events of a solver's Trace, from the first. An SVG or a GIF replays them,
	// retreats included, and then shows the path. The search need not have finished, or found that path.
	//
	// More than 10,000 events are [ErrTooLarge]. So are any on a board with no room for Numbers.
	Search []Event
}

// WriteSVG draws path on b, as an SVG document that scales to any size. The path may be a tour,
// a game in progress, or a dead end such as [StuckError.Path]. An empty path draws the bare board.
//
// The document has a text description, and its parts have CSS classes for a page to restyle:
// paper, square (light or dark), hole, edge, coordinate, moves, closing, stop, start, end,
// number, sum (row or column), label, retreat, key and title.
//
// Nothing is written if b is the zero Board ([ErrInvalid]), if it has more than 1000 rows or
// columns ([ErrTooLarge]), or if path leaves the board, repeats a square or makes an illegal move
// (a [*TourError]). Nor if Labels or Search is past its limits, if a label is on a hole or off the board,
// or if no search could give those events ([ErrInvalid]). Any other error wraps the one from w.
func (p Picture) WriteSVG(w io.Writer, b Board, path []Square) error {
	scene, err := p.compose(b, path, svgFormat)
	if err != nil {
		return err
	}
	return written(scene.WriteSVG(w, p.Animate))
}

// WritePNG is [Picture.WriteSVG] as a PNG image, which shows the finished picture and plays nothing.
//
// Its font has the Latin, Greek and Cyrillic letters of European languages, with their accents composed or not.
// Any other character in the title or a label is [errors.ErrUnsupported]. The font is linked only into a program
// that calls WritePNG, WriteGIF or Check.
func (p Picture) WritePNG(w io.Writer, b Board, path []Square) error {
	scene, err := p.composeInFont(b, path, pngFormat)
	if err != nil {
		return err
	}
	return written(raster.WritePNG(w, scene))
}

// WriteGIF is [Picture.WritePNG] as an animation that loops, whatever Animate says. It has a frame for
// each square of a path of up to 127, and at most 128 frames for a longer one. With a Search it has a frame
// for each event, and one for the path. Memory does not grow with the frames.
func (p Picture) WriteGIF(w io.Writer, b Board, path []Square) error {
	scene, err := p.composeInFont(b, path, gifFormat)
	if err != nil {
		return err
	}
	return written(raster.WriteGIF(w, scene))
}

// Check returns nil if all that p asks for can be drawn on b in a format: "svg", "png" or "gif".
// It paints nothing, and is for refusing a picture before a long search for its path.
//
// Its errors are those of the method that writes the format, and also [ErrTooLarge] for Numbers
// that the method would leave out.
func (p Picture) Check(b Board, format string) (err error) {
	f := pictureFormat(format)
	switch f {
	case svgFormat:
		_, err = p.compose(b, nil, f)
	case pngFormat, gifFormat:
		_, err = p.composeInFont(b, nil, f)
	default:
		return invalid("%.40q is not a format of picture: use svg, png or gif", format)
	}
	if err == nil && (p.Numbers || p.Sums) {
		return f.checkDetail(b, "numbers")
	}
	return err
}

func written(err error) error {
	if err != nil {
		return fmt.Errorf("knightstour: writing the picture: %w", err)
	}
	return nil
}
