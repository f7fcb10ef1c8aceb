package draw

import (
	"bufio"
	"cmp"
	"encoding/xml"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
)

// WriteSVG writes s as an SVG document, and returns the first error from w. A search is always animated.
//
// Looks are given as attributes, which any CSS rule overrides, and nothing has an id,
// so that several pictures can share a web page. An animation is laid over the finished
// picture, which is therefore what a viewer shows if it cannot play one.
func (s *Scene) WriteSVG(w io.Writer, animate bool) error {
	v := svg{bufio.NewWriter(w), s, animate && len(s.Stages) > 0 && len(s.Search) == 0}
	fmt.Fprintf(v, `<svg xmlns="http://www.w3.org/2000/svg" class="knightstour" role="img"`+
		` width="%d" height="%d" viewBox="0 0 %[1]d %[2]d"`+
		` font-family="Helvetica, Arial, sans-serif" stroke-linecap="round" stroke-linejoin="round">`+"\n",
		s.Width, s.Height)
	fmt.Fprintf(v, "<title>%s</title>\n<desc>%s</desc>\n", escape(s.Title), escape(s.Description))
	if s.Look == LineOnly {
		v.stroke()
	} else {
		v.layers()
	}
	v.WriteString("</svg>\n")
	return v.Flush()
}

// layers writes all that the scene shows, from the backdrop up.
func (v svg) layers() {
	s := v.scene
	if v.animate || len(s.Search) > 0 {
		v.WriteString(stillStyle)
	}
	v.group("backdrop", s.Backdrop, "")
	if len(s.Search) > 0 {
		v.search()
	} else {
		v.path("")
		v.group("labels", s.Labels, "")
	}
	if v.animate && s.Piece != nil {
		v.glide()
	}
}

// path writes the stages, inside an animation of them as a whole if there is one.
func (v svg) path(animation string) {
	if animation != "" {
		fmt.Fprintf(v, "<g class=\"found\">%s\n", animation)
		defer v.WriteString("</g>\n")
	}
	for i, stage := range v.scene.Stages {
		if len(stage.Line.Runs) > 0 {
			v.line(i, stage.Line)
		}
	}
	for i, stage := range v.scene.Stages {
		v.group("marks", stage.Marks, v.appear(i))
	}
}

// stillStyle shows the finished picture on paper, and to a reader who has asked for less motion.
const stillStyle = `<style>@media print, (prefers-reduced-motion: reduce) {
.knightstour .line, .knightstour .marks, .knightstour .found {` +
	` visibility: visible !important; stroke-dasharray: none !important }
.knightstour .piece, .knightstour .search { display: none }
}</style>
`

// An svg is a document being written. Its Writer keeps the first error until Flush.
type svg struct {
	*bufio.Writer
	scene   *Scene
	animate bool // stage by stage
}

func (v svg) group(class string, shapes []Shape, animation string) {
	if len(shapes) == 0 {
		return
	}
	fmt.Fprintf(v, "<g class=\"%s\">%s\n", class, animation)
	for _, shape := range shapes {
		v.shape(shape, "")
	}
	v.WriteString("</g>\n")
}

func (v svg) shape(shape Shape, attributes string) {
	colour := v.scene.ColourOf(shape)
	open := func(element, paint string) {
		fmt.Fprintf(v, `<%s class="%s" %s="#%02x%02x%02x"%s`,
			element, shape.style().Class, paint, colour.R, colour.G, colour.B, attributes)
	}
	switch s := shape.(type) {
	case Boxes:
		if len(s.Each) == 0 {
			return
		}
		open("path", "fill")
		v.WriteString(` d="`)
		for _, b := range s.Each {
			fmt.Fprintf(v, "M%sH%sV%sH%sz", pair(b.Min), pixels(b.Max.X), pixels(b.Max.Y), pixels(b.Min.X))
		}
		v.WriteString("\"/>\n")
	case Disc:
		open("circle", "fill")
		fmt.Fprintf(v, ` cx="%s" cy="%s" r="%s"/>`+"\n", pixels(s.Centre.X), pixels(s.Centre.Y), pixels(s.Radius))
	case Lines:
		if len(s.Runs) == 0 {
			return
		}
		open("path", "stroke")
		fmt.Fprintf(v, ` fill="none" stroke-width="%s"`, pixels(s.Width))
		v.outline(s.Runs...)
	case Plate:
		open("rect", "fill")
		size := s.Max.Sub(s.Min)
		fmt.Fprintf(v, ` x="%s" y="%s" width="%s" height="%s" rx="%s"/>`+"\n",
			pixels(s.Min.X), pixels(s.Min.Y), pixels(size.X), pixels(size.Y), pixels(s.Radius))
	case Polygon:
		open("path", "fill")
		v.outline(s.Corners)
	case Text:
		open("text", "fill")
		if s.Bold {
			v.WriteString(` font-weight="bold"`)
		}
		anchor := [...]string{Left: "start", Middle: "middle", Right: "end"}[s.Anchor]
		fmt.Fprintf(v, ` x="%s" y="%s" font-size="%s" text-anchor="%s">%s</text>`+"\n",
			pixels(s.At.X), pixels(s.At.Y), pixels(s.Size), anchor, escape(s.Words))
	}
}

// outline ends a path element with the runs as its data.
func (v svg) outline(runs ...[]Point) {
	v.WriteString(` d="`)
	for _, run := range runs {
		command := "M"
		for _, p := range run {
			v.WriteString(command + pair(p))
			command = "L"
		}
	}
	v.WriteString("\"/>\n")
}

// line writes the line of stage i. In an animation it grows until the stage is reached:
// it is then one dash as long as itself, which slides into place.
func (v svg) line(i int, line Lines) {
	if !v.animate {
		v.shape(line, "")
		return
	}
	fmt.Fprintf(v, `<g class="line">%s<set attributeName="stroke-dasharray" to="1 2"/>`+
		`<animate attributeName="stroke-dashoffset" values="1;1;0;0" keyTimes="0;%s;%s;1"%s/>`+"\n",
		v.appear(i-1), v.moment(float64(i-1)), v.moment(float64(i)), v.loop())
	v.shape(line, ` pathLength="1"`)
	v.WriteString("</g>\n")
}

// appear returns the animation that hides an element until stage i is reached.
func (v svg) appear(i int) string {
	if !v.animate {
		return ""
	}
	return v.visibility("hidden;visible", "0;"+v.moment(float64(i)))
}

func (v svg) visibility(values, moments string) string {
	return fmt.Sprintf(`<animate attributeName="visibility" calcMode="discrete" values="%s" keyTimes="%s"%s/>`,
		values, moments, v.loop())
}

// glide carries the piece along the lines. Two places at one moment are a leap across a wrapped edge.
func (v svg) glide() {
	stages := v.scene.Stages
	last := len(stages) - 1
	places := []string{pair(stages[0].Head)}
	moments := []string{"0"}
	for i, stage := range stages[1:last] {
		for j, run := range stage.Line.Runs {
			for k, p := range run {
				places = append(places, pair(p))
				runsDone := float64(j) + float64(k)/float64(len(run)-1)
				moments = append(moments, v.moment(float64(i)+runsDone/float64(len(stage.Line.Runs))))
			}
		}
	}
	places = append(places, pair(stages[last].Head))
	moments = append(moments, "1")
	v.piece(v.visibility("visible;hidden", "0;"+v.moment(float64(last))), "linear", places, moments)
}

// piece writes the piece, which is at each of the places at its moment.
func (v svg) piece(visibility, calcMode string, places, moments []string) {
	fmt.Fprintf(v, `<g class="piece" visibility="hidden">%s`+
		`<animateMotion calcMode="%s" values="%s" keyTimes="%s"%s/>`+"\n",
		visibility, calcMode, strings.Join(places, ";"), strings.Join(moments, ";"), v.loop())
	for _, shape := range v.scene.Piece {
		v.shape(shape, "")
	}
	v.WriteString("</g>\n")
}

// seconds is the length of one loop. That is the time for the beats of a search, or else for the stages, and a rest.
func (v svg) seconds() float64 {
	return float64(cmp.Or(len(v.scene.Search), len(v.scene.Stages)))*v.scene.Pace.Seconds() + Rest.Seconds()
}

func (v svg) loop() string { return fmt.Sprintf(` dur="%.2fs" repeatCount="indefinite"`, v.seconds()) }

// moment is the fraction of a loop at which a stage is reached.
func (v svg) moment(stage float64) string {
	return fmt.Sprintf("%.5f", (stage+1)*v.scene.Pace.Seconds()/v.seconds())
}

func pixels(x float64) string { return strconv.FormatFloat(math.Round(100*x)/100, 'f', -1, 64) }

func pair(p Point) string { return pixels(p.X) + "," + pixels(p.Y) }

// escape makes any bytes into XML text. What XML cannot hold becomes U+FFFD.
func escape(text string) string {
	var b strings.Builder
	xml.EscapeText(&b, []byte(text)) // a Builder never fails
	return b.String()
}
