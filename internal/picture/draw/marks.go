package draw

import (
	"image/color"
	"strconv"

	"github.com/knightstour/knightstour/internal/model/grid"
)

// markRadius is the size of the marks on the two ends. They are larger than a small square, so that they are easy
// to find, but they shrink if one would hide the other.
func (l *layout) markRadius() float64 {
	if l.numbered {
		return (0.27 + 0.03*l.digits()) * l.cell
	}
	radius := 10.0
	if l.cell < minChequered {
		radius = 13
	}
	if last := len(l.path) - 1; last > 0 {
		radius = min(radius, 0.42*l.centre(l.path[last]).Sub(l.centre(l.path[0])).Length())
	}
	return max(radius, 0.25*l.cell, 5)
}

func (l *layout) labelled(p grid.Point) bool { return l.labels[p].lines != nil }

// stopMarks marks a square that is neither end of the path.
func (l *layout) stopMarks(p grid.Point, number int, shade color.RGBA) []Shape {
	at := l.centre(p)
	switch {
	case l.isAnswer() && l.labelled(p):
		return l.cornerNumber(p, number)
	case l.isAnswer():
		return []Shape{l.number(p, number, Ink, false)}
	case l.labelled(p):
		return l.labelPlate(p, number, rim{Style{"stop", shade}, stopFace, 0.6, 0.6})
	case l.numbered:
		radius := (0.22 + 0.03*l.digits()) * l.cell
		return []Shape{
			Disc{Style{"stop", shade}, at, radius},
			Disc{stopFace, at, radius - 0.7*l.lineWidth()},
			l.number(p, number, Ink, false),
		}
	case l.cell >= minDotted:
		return []Shape{Disc{Style{"stop", shade}, at, 1.45 * l.lineWidth()}}
	}
	return nil
}

func (l *layout) startMarks(p grid.Point) []Shape {
	return l.tipMarks(p, 1, startRim, startSign(l.centre(p), l.markRadius()), Paper)
}

func (l *layout) endMarks(p grid.Point) []Shape {
	return l.tipMarks(p, len(l.path), endRim, endSign(l.centre(p), l.markRadius(), l.outcome), Ink)
}

// tipMarks marks either end of the path: with a rim if it has a label, and otherwise with a sign.
// A number on the sign has the given colour.
func (l *layout) tipMarks(p grid.Point, number int, r rim, sign []Shape, colour color.RGBA) []Shape {
	switch {
	case l.isAnswer():
		return l.stopMarks(p, number, Ink)
	case l.labelled(p):
		return l.labelPlate(p, number, r)
	case l.numbered:
		sign[len(sign)-1] = l.number(p, number, colour, true)
	}
	return sign
}

// startSign returns a disc in a rim of paper, and last its emblem, which a number may replace.
func startSign(at Point, radius float64) []Shape {
	return []Shape{
		Disc{Style{"rim", Paper}, at, radius + 2},
		Disc{Style{"start", Shade(0)}, at, radius},
		Disc{Style{"emblem", Paper}, at, 0.36 * radius},
	}
}

// endSign is like startSign, but square, and framed to stand out among lines of its own shade.
// Its emblem is a cross at a dead end.
func endSign(at Point, radius float64, o outcome) []Shape {
	square := func(style Style, half float64) Shape {
		return Boxes{style, []Box{{at.Sub(Point{half, half}), at.Add(Point{half, half})}}}
	}
	emblem := square(Style{"emblem", Ink}, 0.26*radius)
	if o == deadEnd {
		emblem = cross(emblem.style(), at, 0.36*radius, 0.22*radius)
	}
	half := 0.88 * radius // looks as large as the disc
	return []Shape{
		square(Style{"rim", Paper}, half+2),
		square(Style{"frame", Ink}, half),
		square(Style{"end", Shade(1)}, half-min(2, 0.18*radius)),
		emblem,
	}
}

func cross(style Style, at Point, reach, width float64) Lines {
	down := Point{reach, reach}
	up := Point{reach, -reach}
	return Lines{style, [][]Point{{at.Sub(down), at.Add(down)}, {at.Sub(up), at.Add(up)}}, width}
}

// number writes the number of a square, in a size that suits the longest.
func (l *layout) number(p grid.Point, number int, colour color.RGBA, bold bool) Text {
	size := min(0.28, 0.9/l.digits()) * l.cell
	if l.isAnswer() {
		size = min(maxTextFraction, 1.2/l.digits()) * l.cell
	}
	text := centred(Style{"number", colour}, strconv.Itoa(l.shown(number)), l.centre(p), Middle, size)
	text.Bold = bold
	return text
}

// shown returns what the picture writes for a number that counts from 1.
func (l *layout) shown(number int) int {
	if l.FromZero {
		return number - 1
	}
	return number
}

func (l *layout) digits() float64 { return float64(len(strconv.Itoa(l.maxNumber))) }

// arrowhead caps the line from one point to another.
func arrowhead(style Style, from, to Point, size float64) Polygon {
	ahead := to.Sub(from).Times(size / to.Sub(from).Length())
	base := to.Sub(ahead.Times(0.8))
	aside := Point{-ahead.Y, ahead.X}.Times(0.7)
	return Polygon{style, []Point{to.Add(ahead.Times(0.8)), base.Add(aside), base.Sub(aside)}}
}

// horse is the outline of a knight that faces left, within 100 of the origin.
var horse = []Point{
	{-38, 62}, {-36, 46}, {-27, 31}, {-13, 17}, {-4, 5}, {-3, -6}, {-13, 0}, {-26, 3}, {-36, 12}, {-45, 15},
	{-55, 10}, {-60, 1}, {-57, -8}, {-44, -25}, {-37, -39}, {-25, -50}, {-24, -70}, {-7, -56}, {9, -55},
	{25, -47}, {38, -32}, {46, -12}, {50, 12}, {50, 38}, {48, 62},
}

// piece is the counter that an animation moves. Only a knight's bears a horse.
func (l *layout) piece() []Shape {
	radius := max(0.38*l.cell, l.markRadius())
	shapes := []Shape{Disc{Style{"rim", Paper}, Point{}, radius + 2}, Disc{Style{"counter", Ink}, Point{}, radius}}
	if !l.IsKnight() {
		return shapes
	}
	var outline []Point
	for _, p := range horse {
		outline = append(outline, p.Times(radius/100))
	}
	return append(shapes, Polygon{Style{"emblem", Paper}, outline})
}
