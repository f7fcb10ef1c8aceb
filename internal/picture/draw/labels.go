package draw

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/model/work"
)

// Labels are fitted in three steps:
//
//  1. Each label is broken into the lines that need the smallest square.
//  2. The squares grow until the label that needs the most room is easy to read, or until they can grow no more.
//  3. All labels get the largest size that suits them all. If that size is hard to read, or much smaller than most
//     labels could have, then only the long labels get a small size. At its size, each uses as few lines as it can.
const (
	// The fraction of a square that the text may cover. The rest is for its plate, and for the path to show.
	labelWidth, labelHeight = 0.76, 0.66

	maxTextFraction = 0.44 // the largest size of type, as a fraction of a square

	leading        = 1.12 // from one line to the next, in ems
	maxLabelLines  = 4
	maxLabelLength = 100 // characters
	maxUnbroken    = 20  // characters, so that a count that fits 64 bits stays on one line

	// A typical label shrinks to match the longest, but only to this fraction of its own best size.
	// It was chosen by eye, so that a sentence of short and long words still has one size.
	minSizeFraction = 0.6

	// Sizes in pixels.
	maxLabelledCell = 200
	easyLabelSize   = 13
	minLabelSize    = 7
)

// A block is the text of one label, in lines.
type block struct {
	lines []string
	size  float64
}

// extent is the width and height of b in ems.
func (b block) extent() Point {
	extent := Point{Y: leading * float64(len(b.lines))}
	for _, line := range b.lines {
		extent.X = max(extent.X, ems(line))
	}
	return extent
}

// minSide is the side, in ems, of the smallest square that holds b.
func (b block) minSide() float64 {
	extent := b.extent()
	return max(extent.X/labelWidth, extent.Y/labelHeight)
}

// piecesOf cuts text wherever a line may end: after one of the separators, and evenly through a long word.
func piecesOf(text, separators string) (pieces []string) {
	for text != "" {
		rest := strings.TrimLeftFunc(text, func(r rune) bool { return !strings.ContainsRune(separators, r) })
		rest = strings.TrimLeft(rest, separators)
		word := []rune(text[:len(text)-len(rest)])
		chunks := (len(word)-1)/maxUnbroken + 1
		for piece := range slices.Chunk(word, (len(word)-1)/chunks+1) {
			pieces = append(pieces, string(piece))
		}
		text = rest
	}
	return pieces
}

// blocksOf returns the ways to set a text, each in more lines than the one before, and as narrow as
// that many lines allow. A text with lines of its own has one way, and a blank one has none.
func blocksOf(text string) []block {
	given := block{lines: paragraphs(text)}
	if len(given.lines) == 0 {
		return nil
	}
	ways := []block{given}
	pieces := piecesOf(given.lines[0], " /,")
	for width := given.extent().X; width > 0 && len(given.lines) == 1 && len(pieces) > 1; width -= 0.5 {
		b := wrap(pieces, width)
		switch {
		case len(b.lines) == len(ways[len(ways)-1].lines):
			ways[len(ways)-1] = b
		case len(b.lines) <= maxLabelLines:
			ways = append(ways, b)
		}
	}
	return ways
}

// mostCompact returns the way that needs the smallest square, counting a little against each line.
func mostCompact(ways []block) block {
	cost := func(b block) float64 { return b.minSide() * (1 + 0.15*float64(len(b.lines))) }
	return slices.MinFunc(ways, func(a, b block) int { return cmp.Compare(cost(a), cost(b)) })
}

// wrap fills lines with pieces, up to a width in ems.
func wrap(pieces []string, width float64) (b block) {
	line := pieces[0]
	for _, piece := range pieces[1:] {
		if ems(strings.TrimSpace(line+piece)) > width {
			b.lines = append(b.lines, strings.TrimSpace(line))
			line = ""
		}
		line += piece
	}
	b.lines = append(b.lines, line)
	return b
}

// fitLabels enlarges the squares, up to maxCell, and sizes the labels to fit them.
func (l *layout) fitLabels(maxCell float64) error {
	l.labels = map[grid.Point]block{}
	tooLong := func(p grid.Point) error {
		return work.Refuse("the label of %s is too long to be read on a square of this picture: shorten it", l.Name(p))
	}
	var sides []float64 // the minSide of each label
	var maxSide float64
	var biggest grid.Point
	for p := range l.Squares {
		if utf8.RuneCountInString(l.Labels[p]) > maxLabelLength {
			return tooLong(p)
		}
		ways := blocksOf(l.Labels[p])
		if ways == nil {
			continue
		}
		l.labels[p] = mostCompact(ways)
		side := l.labels[p].minSide()
		sides = append(sides, side)
		if side > maxSide {
			maxSide = side
			biggest = p
		}
	}
	if len(l.labels) == 0 {
		return nil
	}
	l.cell = min(max(l.cell, MinDetailedCell, 2*math.Ceil(maxSide*easyLabelSize/2)), maxLabelledCell, maxCell)
	if l.cell/maxSide < minLabelSize {
		return tooLong(biggest)
	}
	maxSize := maxTextFraction * l.cell
	if l.maxNumber > 0 && !l.isAnswer() {
		maxSize = 0.32 * l.cell // leaves the path in view
	}
	slices.Sort(sides)
	typical := min(maxSize, l.cell/sides[(len(sides)-1)/2])
	shared := min(maxSize, max(l.cell/maxSide, easyLabelSize, minSizeFraction*typical))
	for p, b := range l.labels {
		size := math.Floor(2*min(shared, l.cell/b.minSide())) / 2 // in half pixels
		fits := func(way block) bool { return way.minSide() <= max(l.cell/size, b.minSide()) }
		ways := blocksOf(l.Labels[p])
		b = ways[slices.IndexFunc(ways, fits)]
		b.size = size
		l.labels[p] = b
	}
	return nil
}

// labelTexts writes every label in the middle of its square.
func (l *layout) labelTexts() (texts []Shape) {
	for p := range l.Squares {
		b := l.labels[p]
		for i, line := range b.lines {
			down := (float64(i) - float64(len(b.lines)-1)/2) * leading * b.size
			text := centred(Style{"label", Ink}, line, l.centre(p).Add(Point{0, down}), Middle, b.size)
			// A clue stands out from the numbers around it.
			text.Bold = l.numbered && strings.Trim(line, "0123456789") == ""
			texts = append(texts, text)
		}
	}
	return texts
}

// labelBackings hide the lines that pass under the labels of squares that are not on the path.
func (l *layout) labelBackings() (backings []Shape) {
	for p := range l.Squares {
		if !l.labelled(p) || slices.Contains(l.path, p) {
			continue
		}
		style := Style{"backing light", LightSquare}
		b := l.labels[p]
		if l.isDark(p) {
			style = Style{"backing dark", DarkSquare}
		}
		backings = append(backings, plate(style, l.centre(p), b.extent().Times(b.size/2), b.size/3))
	}
	return backings
}

// A rim is how the plate under a label shows whether its square is the start, the end or neither.
type rim struct {
	Style
	face  Style
	width float64 // in widths of the line
	round float64 // from 0 for square corners to 1 for round ends
}

var (
	stopFace = Style{"stop face", Paper}
	startRim = rim{Style{"start", Shade(0)}, stopFace, 1.6, 1}
	endRim   = rim{Style{"frame", Ink}, Style{"end", Shade(1)}, 0.7, 0}
)

// labelPlate marks a labelled square that the path reaches as the given number.
func (l *layout) labelPlate(p grid.Point, number int, r rim) []Shape {
	b := l.labels[p]
	at := l.centre(p)
	half := b.extent().Times(b.size / 2).Add(Point{0.16, 0.1}.Times(b.size))
	width := r.width * l.lineWidth()
	maxHalf := l.cell/2 - width - 1
	half = Point{min(max(half.X, half.Y), maxHalf), min(half.Y, maxHalf)}
	radius := r.round * min(half.Y, 0.7*b.size)
	marks := []Shape{
		plate(r.Style, at, half.Add(Point{width, width}), radius+r.round*width),
		plate(r.face, at, half, radius),
	}
	return append(marks, l.cornerNumber(p, number)...)
}

// cornerNumber writes the number of a labelled square in its corner, unless the label in the middle says the same.
func (l *layout) cornerNumber(p grid.Point, number int) []Shape {
	words := strconv.Itoa(l.shown(number))
	if !l.numbered || slices.Equal(l.labels[p].lines, []string{words}) {
		return nil
	}
	size := min(max(0.16*l.cell, 8), easyLabelSize)
	half := Point{ems(words) + 0.2, 1}.Times(size / 2)
	at := l.box(p).Min.Add(half).Add(Point{1.5, 1.5})
	return []Shape{
		plate(stopFace, at, half, size/4),
		centred(Style{"number", Ink}, words, at, Middle, size),
	}
}

func plate(style Style, centre, half Point, radius float64) Plate {
	return Plate{style, Box{centre.Sub(half), centre.Add(half)}, radius}
}
