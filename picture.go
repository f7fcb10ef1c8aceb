package knightstour

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/picture/draw"
	"github.com/knightstour/knightstour/internal/picture/raster"
)

// A Picture holds the settings for drawing a path on a board. The zero Picture is ready to use.
//
// The board is chequered and has coordinates, and its holes are cut out. The path is shaded from dark blue at its
// start to orange at its end. A disc marks the start, and a square marks the end. The closing move of a closed tour
// is dashed.
//
// A wrapped edge is dashed too. A move across it runs off the board and comes back on the far side, at the same slope
// and in the same shade. If a leap is longer than the board, the picture shows the shortest way to where it lands.
//
// The layers of a box stand side by side, and a move between them is an arc with an arrow. To make the arcs easy to
// follow, a box in colour with no Labels always has Numbers. A linked board shows its links as fine lines, if it has at
// most 10,000. A link is an arc too, unless its squares touch.
//
// Larger boards are drawn in less detail. The look of a picture may change in a later version.
type Picture struct {
	_ [0]func()

	// Title is a heading of one line. It is plain text, never markup.
	// If it is too long, the picture shows only its beginning. The title element of an SVG always holds all of it.
	Title string

	// Numbers writes the number of each square of the path, from 1, and enlarges the squares to make room.
	// The numbers are left out if a side of the board has more than 100 squares, or more than 25 in a GIF.
	Numbers bool

	// Sums writes the sum of the numbers beside each row and above each column. It implies Numbers.
	// The sums along a side are bold if they are all equal, as in a magic tour.
	Sums bool

	// Origin, if it is [FromZero], makes Numbers count from 0, which changes Sums too. It does not change Labels.
	Origin Origin

	// Animate makes an SVG play the path repeatedly in a browser. It uses no script.
	// A viewer that cannot play animations shows the finished picture.
	Animate bool

	// Labels puts text on squares, such as the clues of a puzzle, letters along a tour, or a count for each start.
	// A label is plain text, never markup. The squares grow to fit the labels. A label breaks at its newlines, and a
	// long one with no newline breaks after a space, slash or comma. If a square has a number that differs from its
	// label, the number moves to the corner.
	//
	// A label is never cut short. Drawing returns [ErrTooLarge] if a label has more than 100 characters, if it is too
	// long to read on its square, or if the board is too large for Numbers.
	Labels map[Square]string

	// Search holds the events from a solver's Trace, beginning with the first. An SVG or a GIF replays them, retreats
	// included, and then shows the path. The search need not have finished, or have found that path.
	//
	// Drawing returns [ErrTooLarge] if there are more than 10,000 events, or if the board is too large for Numbers.
	Search []Event

	// Style is the look of the whole picture.
	Style Style

	// Caption is plain text under the board, such as the rule of a puzzle. It breaks at its newlines, and wraps to the
	// width of the picture. It is never cut short: drawing returns [ErrTooLarge] if it needs more than 200 lines.
	Caption string
}

// A Style is the look of a [Picture]. The text form, which JSON also uses, is "color", "print" or "line".
type Style uint8

const (
	// StyleColor is the look that [Picture] describes.
	StyleColor Style = iota
	// StylePrint is for books. It is black on white, with a ruled grid, grey holes and no coordinates.
	// With Numbers it leaves out the path, as a page of answers does.
	StylePrint
	// StyleLine is for pen plotters. It is the path alone, as one unbroken black line, and it ignores the other
	// settings of the Picture. An SVG holds one polyline, or a polygon for a closed tour, and has no background.
	// A move across a wrapped edge goes straight over the board.
	StyleLine
)

var styleNames = enum[Style]{noun: "a style", names: []string{"color", "print", "line"}}

// String returns the text form, or "Style(7)" for a value that has none.
func (s Style) String() string { return styleNames.format(s) }

// MarshalText returns the text form. It returns [ErrInvalid] for a value that has none.
func (s Style) MarshalText() ([]byte, error) { return styleNames.marshal(s) }

// UnmarshalText reads the text form, in either case.
func (s *Style) UnmarshalText(text []byte) error { return styleNames.unmarshal(s, text) }

// WriteSVG draws path on b, as an SVG document that scales to any size. The path may be a tour,
// a game in progress, or a dead end such as [StuckError.Path]. An empty path draws the bare board.
//
// The document has a text description. Its elements have these CSS classes, so that a page can restyle them:
// paper, square (light or dark), hole, edge, rule, link, coordinate, moves, arrow, closing, stop, start, end,
// number, sum (row or column), label, retreat, key, title and caption.
//
// WriteSVG writes nothing if it returns one of these errors:
//   - [ErrTooLarge] if b has more than 1000 rows or columns, or if Labels, Search or Caption is beyond its limits.
//     The columns of a box are those of all its layers, and one between each two.
//   - [errors.ErrUnsupported] for the Sums of a box.
//   - A [*TourError] if path leaves the board, repeats a square or makes an illegal move.
//   - [ErrInvalid] if b is the zero Board, if a label is on a hole or off the board, or if no search could produce
//     the events of Search.
//
// Any other error wraps the one from w.
func (p Picture) WriteSVG(w io.Writer, b Board, path []Square) error {
	scene, err := p.compose(b, path, svgFormat)
	if err != nil {
		return err
	}
	return pictureWriteError(scene.WriteSVG(w, p.Animate))
}

// WritePNG is like [Picture.WriteSVG], but writes a PNG image. It shows the finished picture and plays nothing.
//
// Its font has the Latin, Greek and Cyrillic letters of European languages. An accent may be part of its letter or a
// combining character. WritePNG returns [errors.ErrUnsupported] for any other character in any of the texts.
// The font is linked only into a program that calls WritePNG, WriteGIF or Check.
func (p Picture) WritePNG(w io.Writer, b Board, path []Square) error {
	scene, err := p.composeInFont(b, path, pngFormat)
	if err != nil {
		return err
	}
	return pictureWriteError(raster.WritePNG(w, scene))
}

// WriteGIF is like [Picture.WritePNG], but writes an animation that loops, even if Animate is false.
//
// A path of up to 127 squares gets a frame for each square, and a longer path gets at most 128 frames. With a Search,
// there is a frame for each event and then one for the path. Memory does not grow with the number of frames.
func (p Picture) WriteGIF(w io.Writer, b Board, path []Square) error {
	scene, err := p.composeInFont(b, path, gifFormat)
	if err != nil {
		return err
	}
	return pictureWriteError(raster.WriteGIF(w, scene))
}

// Check returns nil if everything that p asks for can be drawn on b in a format, which is "svg", "png" or "gif".
// It draws nothing. Use it to refuse a picture before a long search for its path.
//
// Check is stricter than drawing. It returns the same errors as the method that writes the format, and also
// [ErrTooLarge] if that method would leave out the Numbers.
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
	if err == nil && (p.Numbers || p.Sums) && p.Style != StyleLine {
		return f.checkDetail(b, "numbers")
	}
	return err
}

func pictureWriteError(err error) error {
	if err != nil {
		return fmt.Errorf("knightstour: writing the picture: %w", err)
	}
	return nil
}

type pictureFormat string

const (
	svgFormat pictureFormat = "svg"
	pngFormat pictureFormat = "png"
	gifFormat pictureFormat = "gif"
)

func (f pictureFormat) String() string { return strings.ToUpper(string(f)) }

// room is the most pixels that the longer side of a board may have in this format.
func (f pictureFormat) room() int {
	if f == gifFormat {
		return raster.GIFRoom
	}
	return draw.DefaultRoom
}

// checkDetail refuses a board whose squares would be too small to show something.
func (f pictureFormat) checkDetail(b Board, what string) error {
	if side := f.room() / draw.MinDetailedCell; max(draw.Extent(&b.grid)) > side {
		return tooLarge("a picture in %v can show %s on at most %d squares a side, and the board is %s",
			f, what, side, drawnSize(b))
	}
	return nil
}

// drawnSize returns the size of b for a message about the limits of a picture.
func drawnSize(b Board) string {
	if rows, cols := draw.Extent(&b.grid); b.Layers() > 1 {
		return fmt.Sprintf("%s, or %dx%d with its layers side by side", b.size(), rows, cols)
	}
	return b.size()
}

// compose checks everything that a picture is to show, and lays it out.
func (p Picture) compose(b Board, path []Square, f pictureFormat) (*draw.Scene, error) {
	if err := cmp.Or(b.validate(), styleNames.validate(p.Style)); err != nil {
		return nil, err
	}
	if p.Style == StyleLine {
		p = Picture{Style: StyleLine, Title: p.Title}
	}
	if p.Sums && b.Layers() > 1 {
		return nil, unsupported("a picture shows sums only for a flat board, and this one is %s", b.size())
	}
	if max(draw.Extent(&b.grid)) > draw.MaxSide {
		return nil, tooLarge("a picture can have at most %d squares a side, and the board is %s",
			draw.MaxSide, drawnSize(b))
	}
	if p.Origin > FromOne {
		return nil, invalid("a picture cannot count from %v", p.Origin)
	}
	_, pathErr := b.walk(path)
	labels, labelErr := p.labels(b, f)
	search, searchErr := p.search(b, f)
	if err := cmp.Or(pathErr, labelErr, searchErr); err != nil {
		return nil, err
	}
	scene, err := draw.Compose(&b.grid, convertPairs[grid.Point](path), draw.Options{
		Look:     draw.Look(p.Style),
		Title:    p.Title,
		Caption:  p.Caption,
		Numbers:  p.Numbers || p.Sums,
		Sums:     p.Sums,
		FromZero: p.Origin == FromZero,
		Labels:   labels,
		Search:   search,
		Room:     f.room(),
	})
	return scene, public(err)
}

// composeInFont is compose for the formats that bring their own font.
// It is a separate function so that writing an SVG does not link that font.
func (p Picture) composeInFont(b Board, path []Square, f pictureFormat) (*draw.Scene, error) {
	p.Title = norm.NFC.String(p.Title) // the font has accented letters, and no accents on their own
	p.Caption = norm.NFC.String(p.Caption)
	p.Labels = maps.Clone(p.Labels)
	for s, label := range p.Labels {
		p.Labels[s] = norm.NFC.String(label)
	}
	scene, err := p.compose(b, path, f)
	if err != nil {
		return nil, err
	}
	if r, found := raster.Missing(scene); found {
		return nil, remedy("Picture.WriteSVG",
			unsupported("the font of a %v has no %#U: draw an SVG, which uses the viewer's fonts", f, r))
	}
	return scene, nil
}

// labels checks p.Labels, and returns them as package draw needs them.
func (p Picture) labels(b Board, f pictureFormat) (map[grid.Point]string, error) {
	if len(p.Labels) == 0 {
		return nil, nil
	}
	if err := f.checkDetail(b, "text"); err != nil {
		return nil, err
	}
	labels := make(map[grid.Point]string, len(p.Labels))
	for _, s := range sortedSquares(p.Labels) { // so that the same fault is named each time
		if !b.Contains(s) {
			return nil, invalid("the label %.40q is on %s, which %s", p.Labels[s], b.Name(s), b.absence(s))
		}
		labels[s.point()] = p.Labels[s]
	}
	return labels, nil
}

// search returns the steps that the format plays. It replays p.Search to check that each event is legal.
func (p Picture) search(b Board, f pictureFormat) ([]draw.Step, error) {
	if len(p.Search) == 0 || f == pngFormat {
		return nil, nil
	}
	if len(p.Search) > draw.MaxEvents {
		return nil, tooLarge("a picture can replay at most %d advances and retreats, and the search has more",
			draw.MaxEvents)
	}
	if err := f.checkDetail(b, "a search"); err != nil {
		return nil, err
	}
	steps := make([]draw.Step, len(p.Search))
	var path []grid.Point
	for i, e := range p.Search {
		at := e.Square.point()
		n := len(path)
		canAdvance := b.grid.Contains(at) && !slices.Contains(path, at) && (n == 0 || b.grid.Joins(path[n-1], at))
		switch {
		case e.Retreat && n > 0 && e.Number == n && at == path[n-1]:
			steps[i] = draw.Step{From: path[max(n-2, 0)], To: at}
			path = path[:n-1]
		case !e.Retreat && e.Number == n+1 && canAdvance:
			path = append(path, at)
			steps[i] = draw.Step{From: path[max(n-1, 0)], To: at, Number: e.Number}
		default:
			return nil, invalid("event %d of the search, number %d on %s, does not follow from those before it: "+
				"give every event of one search of this board, in order", i+1, e.Number, b.Name(e.Square))
		}
	}
	return steps, nil
}
