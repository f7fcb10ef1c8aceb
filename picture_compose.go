package knightstour

import (
	"cmp"
	"maps"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/picture/draw"
	"github.com/knightstour/knightstour/internal/picture/raster"
)

type pictureFormat string

const (
	svgFormat pictureFormat = "svg"
	pngFormat pictureFormat = "png"
	gifFormat pictureFormat = "gif"
)

func (f pictureFormat) String() string { return strings.ToUpper(string(f)) }

// room is the Room of [draw.Options].
func (f pictureFormat) room() int {
	if f == gifFormat {
		return raster.GIFRoom
	}
	return 0
}

// checkDetail refuses a board whose squares would be too small to show something.
func (f pictureFormat) checkDetail(b Board, what string) error {
	if side := draw.MaxDetailedSide(f.room()); max(b.Rows(), b.Cols()) > side {
		return tooLarge("a picture in %v can show %s on at most %d squares a side, and the board is %s", f, what, side, b.size())
	}
	return nil
}

// compose checks everything that a picture is to show, and lays it out.
func (p Picture) compose(b Board, path []Square, f pictureFormat) (*draw.Scene, error) {
	if err := b.validate(); err != nil {
		return nil, err
	}
	if err := draw.CheckSize(b.Rows(), b.Cols()); err != nil {
		return nil, tooLarge("%v", err)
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
	scene, err := draw.Compose(&b.grid, path, draw.Options{
		Title:    p.Title,
		Numbers:  p.Numbers || p.Sums,
		Sums:     p.Sums,
		FromZero: p.Origin == FromZero,
		Labels:   labels,
		Search:   search,
		Room:     f.room(),
	})
	if err != nil {
		return nil, tooLarge("%v", err)
	}
	return scene, nil
}

// composeInFont is compose for the formats that bring their own font.
// It is apart so that writing an SVG does not link that font.
func (p Picture) composeInFont(b Board, path []Square, f pictureFormat) (*draw.Scene, error) {
	p.Title = norm.NFC.String(p.Title) // the font has accented letters, and no accents on their own
	p.Labels = maps.Clone(p.Labels)
	for s, label := range p.Labels {
		p.Labels[s] = norm.NFC.String(label)
	}
	scene, err := p.compose(b, path, f)
	if err != nil {
		return nil, err
	}
	if r, found := raster.Missing(scene); found {
		return nil, remedy("Picture.WriteSVG", unsupported("the font of a %v has no %#U: draw an SVG, which uses the viewer's fonts", f, r))
	}
	return scene, nil
}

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

// search returns the events that the format plays, having replayed them to see that each is legal.
func (p Picture) search(b Board, f pictureFormat) ([]draw.Event, error) {
	if len(p.Search) == 0 || f == pngFormat {
		return nil, nil
	}
	if len(p.Search) > draw.MaxEvents {
		return nil, tooLarge("a picture can replay at most %d advances and retreats, and the search has more", draw.MaxEvents)
	}
	if err := f.checkDetail(b, "a search"); err != nil {
		return nil, err
	}
	events := make([]draw.Event, len(p.Search))
	var path []Square
	onPath := map[Square]bool{}
	for i, e := range p.Search {
		s := e.Square
		n := len(path)
		switch {
		case e.Retreat && n > 0 && e.Number == n && s == path[n-1]:
			path = path[:n-1]
		case !e.Retreat && e.Number == n+1 && b.Contains(s) && !onPath[s] && (n == 0 || b.grid.Joins(path[n-1].point(), s.point())):
			path = append(path, s)
		default:
			return nil, invalid("event %d of the search, number %d on %s, does not follow from those before it: give every event of one search of this board, in order",
				i+1, e.Number, b.Name(s))
		}
		onPath[s] = !e.Retreat
		events[i] = draw.Event{At: s.point(), Retreat: e.Retreat}
	}
	return events, nil
}
