// Package printer writes grids of numbers and lists of squares, in constant memory.
package printer

import (
	"bufio"
	"cmp"
	"io"
	"strconv"
	"sync"

	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/text/notation"
)

// writers keeps a listing from allocating a buffer for each tour.
var writers = sync.Pool{New: func() any { return bufio.NewWriterSize(nil, 64<<10) }}

// Print sends what write writes to w, in pieces of 64 KiB, and ends the last line. It returns the first error of w.
func Print(w io.Writer, write func(out *bufio.Writer)) error {
	out := writers.Get().(*bufio.Writer)
	defer writers.Put(out)
	defer out.Reset(nil)
	out.Reset(w)
	write(out)
	out.WriteByte('\n')
	return out.Flush()
}

// Grid writes each cell of g's rectangle, aligned to the right, and stops early if out fails.
// An empty line comes between the layers of a box.
//
// The function step returns the step on a square, from 1 to maxStep, or 0 for none. Step 1 is written as first.
// A cell without a step is # if it is a hole, or else its entry in texts, which widens its own column, or else a dot.
func Grid[S grid.Pointlike](out *bufio.Writer, g *grid.Grid, first, maxStep int, step func(S) int, texts map[S]string) {
	width := len(strconv.Itoa(maxStep - 1 + first))
	widths := map[int]int{} // by column
	for s, text := range texts {
		col := grid.Point(s).Col
		widths[col] = max(widths[col], len(text))
	}
	for i := range g.Area() {
		p := g.Point(i)
		cell := "#"
		if number := step(S(p)); number > 0 {
			cell = strconv.Itoa(number - 1 + first)
		} else if g.Contains(p) {
			cell = cmp.Or(texts[S(p)], ".")
		}
		switch {
		case i == 0:
		case p.Col > 0:
			out.WriteByte(' ')
		case g.Cell(p)[1] > 0:
			out.WriteByte('\n')
		default:
			out.WriteString("\n\n")
		}
		for range max(width, widths[p.Col]) - len(cell) {
			out.WriteByte(' ')
		}
		if _, err := out.WriteString(cell); err != nil {
			return
		}
	}
}

// AppendSquares appends each square, and a separator after it, in one of the forms of a list.
// Pairs and indexes count from first. The separator of names must be one byte.
func AppendSquares[S grid.Pointlike](
	text []byte, g *grid.Grid, form notation.Form, first int, squares []S, separator string,
) []byte {
	for _, s := range squares {
		p := grid.Point(s)
		var number int // every form ends with one
		switch form {
		case notation.Pairs:
			text = append(strconv.AppendInt(text, int64(p.Row+first), 10), ',')
			number = p.Col + first
		case notation.Indexes:
			number = g.Index(p) + first
		default:
			if g.LayerRows > 0 {
				text = append(append(text, g.Name(p)...), separator...)
				continue
			}
			number = g.Rows - p.Row
			if number < 10 && p.Col < 26 { // This more than halves the time to print the tours of a small board.
				text = append(text, byte('a'+p.Col), byte('0'+number), separator[0])
				continue
			}
			text = grid.AppendFile(text, p.Col)
		}
		text = append(strconv.AppendInt(text, int64(number), 10), separator...)
	}
	return text
}
