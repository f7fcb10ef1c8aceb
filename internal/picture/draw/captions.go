package draw

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/knightstour/knightstour/internal/model/grid"
)

// An outcome is what a path amounts to.
type outcome int

const (
	bareBoard outcome = iota
	inProgress
	deadEnd
	openTour
	closedTour
)

func outcomeOf(g *grid.Grid, path []grid.Point) outcome {
	if len(path) == 0 {
		return bareBoard
	}
	last := path[len(path)-1]
	if len(path) == g.Len() {
		if len(path) >= 3 && g.Joins(last, path[0]) {
			return closedTour
		}
		return openTour
	}
	for next := range g.Neighbours(last) {
		if !slices.Contains(path, next) {
			return inProgress
		}
	}
	return deadEnd
}

// summary names the picture in a few words.
func (l *layout) summary() string {
	piece := ""
	if l.IsKnight() {
		piece = "knight's "
	}
	bare := "An empty"
	if len(l.labels) > 0 {
		bare = "A labelled"
	}
	return [...]string{
		bareBoard:  bare,
		inProgress: "A " + piece + "path in progress on the",
		deadEnd:    "A " + piece + "path to a dead end on the",
		openTour:   "An open " + piece + "tour of the",
		closedTour: "A closed " + piece + "tour of the",
	}[l.outcome] + " " + l.SizeName() + " board"
}

// describe says in sentences what the picture shows.
func (l *layout) describe() string {
	text := l.summary() + "."
	if n := len(l.path); n > 0 {
		text += fmt.Sprintf(" It runs from %s to %s. Squares visited: %d of %d.",
			l.Name(l.path[0]), l.Name(l.path[n-1]), n, l.Len())
	}
	if len(l.Holes) > 0 {
		text += fmt.Sprintf(" Holes: %d.", len(l.Holes))
	}
	if l.WrapCols {
		text += " The left edge joins the right."
	}
	if l.WrapRows {
		text += " The top edge joins the bottom."
	}
	return text
}

// A key is the line under the board that explains the marks on the two ends, and names their squares.
type key []string

const (
	keyRadius = 7
	keyIndent = 2*keyRadius + 6
	keyGap    = 16
)

func (l *layout) key() key {
	if len(l.path) == 0 || l.Look != InColour { // the key names squares, so it needs the coordinates
		return nil
	}
	end := [...]string{
		inProgress: "now at ",
		deadEnd:    "dead end ",
		openTour:   "finish ",
		closedTour: "finish ",
	}[l.outcome]
	k := key{"start " + l.Name(l.path[0]), end + l.Name(l.path[len(l.path)-1])}
	return k[:min(len(l.path), len(k))]
}

func entryWidth(words string) float64 {
	return keyIndent + smallSize*ems(words) + keyGap
}

func (k key) width() float64 {
	width := -float64(keyGap)
	for _, words := range k {
		width += entryWidth(words)
	}
	return width
}

func (k key) shapes(centre Point, o outcome) (shapes []Shape) {
	at := centre.Sub(Point{k.width() / 2, 0})
	for i, words := range k {
		if middle := at.Add(Point{keyRadius, 0}); i == 0 {
			shapes = startSign(middle, keyRadius)
		} else {
			shapes = append(shapes, endSign(middle, keyRadius, o)...)
		}
		shapes = append(shapes, centred(Style{"key", Pencil}, words, at.Add(Point{keyIndent, 0}), Left, smallSize))
		at.X += entryWidth(words)
	}
	return shapes
}

const (
	titleSize    = 22
	minTitleSize = 12
	maxTitleRoom = 560 // how far a title may widen the page of a narrow board
)

// oneLine returns text as valid UTF-8, with one space for each run of blanks and control characters.
func oneLine(text string) string {
	blank := func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }
	return strings.Join(strings.FieldsFunc(strings.ToValidUTF8(text, "\uFFFD"), blank), " ")
}

// paragraphs returns the lines of text that are not blank, each as oneLine leaves it.
func paragraphs(text string) (lines []string) {
	for line := range strings.Lines(text) {
		if words := oneLine(line); words != "" {
			lines = append(lines, words)
		}
	}
	return lines
}

// heading centres a title in the given width: in smaller type if it must, and failing that cut short.
func heading(words string, at Point, width float64) Text {
	size := min(titleSize, width/ems(words))
	if size < minTitleSize {
		size = minTitleSize
		room := width/size - em('…')
		cut := strings.IndexFunc(words, func(r rune) bool {
			room -= em(r)
			return room < 0
		})
		words = words[:cut] + "…"
	}
	return Text{Style{"title", Ink}, words, at, Middle, size, true}
}

// A caption is the lines of text under a board.
type caption []string

const (
	captionSize     = 15
	captionLeading  = 20
	maxCaptionRoom  = 420 // how far a caption may widen the page of a narrow board
	maxCaptionLines = 200
)

// wrapCaption breaks text at its newlines, and wherever else it must to fit the width.
func wrapCaption(text string, width float64) (c caption) {
	for _, words := range paragraphs(text) {
		c = append(c, wrap(piecesOf(words, " "), width/captionSize).lines...)
	}
	return c
}

// shapes centres the lines under a point.
func (c caption) shapes(top Point) (texts []Shape) {
	for i, line := range c {
		at := top.Add(Point{0, (float64(i) + 0.5) * captionLeading})
		texts = append(texts, centred(Style{"caption", Ink}, line, at, Middle, captionSize))
	}
	return texts
}

// ems estimates the width of text, on the generous side: the font of an SVG is the viewer's choice.
func ems(text string) (width float64) {
	for _, r := range text {
		width += em(r)
	}
	return width
}

func em(r rune) float64 {
	switch {
	case unicode.Is(unicode.Mn, r): // an accent on the letter before
		return 0
	case strings.ContainsRune(" fijlrt.,:;'!/", r):
		return 0.38
	case strings.ContainsRune("mwMW@%", r) || r > unicode.MaxLatin1 && !unicode.IsLower(r):
		return 1
	case unicode.IsUpper(r):
		return 0.78
	}
	return 0.62
}
