package draw

import (
	"fmt"
	"image/color"

	"github.com/knightstour/knightstour/internal/model/grid"
)

// A Look is a way to draw a whole picture. The values are those of the public Style.
type Look uint8

// The looks.
const (
	InColour Look = iota
	InPrint       // black on white, with a ruled grid and no coordinates
	LineOnly      // the path alone
)

// ColourOf returns the colour in which s shows a shape. Any look but InColour has only black and white,
// and grey for holes, which would otherwise pass for empty squares.
func (s *Scene) ColourOf(shape Shape) color.RGBA {
	style := shape.style()
	switch c := style.Colour; {
	case s.Look == InColour:
		return c
	case style.Class == "hole":
		return rgb(0xb4b4b4)
	case c == Paper, c == LightSquare, c == DarkSquare, style.Class == "end":
		return Paper
	}
	return rgb(0x000000)
}

// rules draws the lines between the squares, which print has in place of a chequer.
func (l *layout) rules() Shape {
	rules := Lines{Style: Style{"rule", Pencil}, Width: 1}
	for row := 1; row < l.Rows; row++ {
		left := l.box(grid.Point{Row: row}).Min
		rules.Runs = append(rules.Runs, []Point{left, {l.board.Max.X, left.Y}})
	}
	for col := 1; col < l.Cols; col++ {
		top := l.box(grid.Point{Col: col}).Min
		rules.Runs = append(rules.Runs, []Point{top, {top.X, l.board.Max.Y}})
	}
	return rules
}

// strip takes all but the lines of the path out of s, and leaves the paper for the formats that need one.
func (s *Scene) strip() {
	s.Backdrop = s.Backdrop[:1]
	s.Piece = nil
	for i := range s.Stages {
		s.Stages[i].Marks = nil
	}
}

// stroke writes the lines of a stripped scene as one element, which a plotter draws without lifting its pen.
func (v svg) stroke() {
	var points []Point
	width := 1.0
	for _, stage := range v.scene.Stages {
		for _, run := range stage.Line.Runs {
			points = append(points, run[min(len(points), 1):]...) // each begins where the one before ended
			width = stage.Line.Width
		}
	}
	element := "polyline"
	if last := len(points) - 1; last > 0 && points[last] == points[0] {
		element = "polygon"
		points = points[:last]
	}
	fmt.Fprintf(v, `<%s class="moves" stroke="#000000" fill="none" stroke-width="%s" points="`, element, pixels(width))
	for _, p := range points {
		v.WriteString(pair(p) + " ")
	}
	v.WriteString("\"/>\n")
}
