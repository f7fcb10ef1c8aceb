package notation

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/knightstour/knightstour/internal/model/grid"
)

// offerGrids offers the readings of text as a grid: with and without blank columns, stray numbers and labels.
func (c *chooser) offerGrids(text string) {
	g, err := c.findGrid(text, false)
	if err != nil {
		c.refuse(err)
		return
	}
	t, err := g.table()
	c.refuse(err)
	mayBeUnlabelled := t != nil && t.guessedLabels
	misfits := 0
	for ; t != nil; t = t.other {
		r, err := c.tour(t)
		misfits = r.misfits
		c.offer(r, err)
		if c.On == nil && t.layerRows > 0 && r.Len > 0 { // It may be a box.
			r.layerRows = t.layerRows
			c.offer(r, nil)
		}
		if c.done {
			return
		}
		c.refuse(cmp.Or(t.secondBoard, t.doubt))
	}
	// Leaving out a stray line must mend the numbering, or leave it sound.
	for t, stray := range g.withoutStrays {
		r, err := c.tour(t)
		r.Warning = cmp.Or(r.Warning, stray.blame("was skipped, as no row of the board"))
		r.misfits++
		if r.misfits <= max(misfits, 1) {
			c.offer(r, err)
		}
	}
	if mayBeUnlabelled { // A piece that steps to the next square can count along a whole edge.
		g.noLabels = true
		if t, err := g.table(); err == nil {
			c.offer(c.tour(t))
		}
	}
}

// tour reads a table of step numbers.
func (s Settings) tour(t *table) (Reading, error) {
	if i := t.find(isWord); i >= 0 && (s.On == nil || s.On.Contains(t.point(i))) {
		return Reading{}, t.blame(Unreadable, i,
			"is neither a step number nor a hole: write the number, or # for a hole")
	}
	r := Reading{Form: Grid, Line: t.line(0), size: t.size, First: 1}
	// One line, one column or a short last line may as well be a list.
	mayBeList := s.Form != Grid && s.HoleMarks == "" &&
		(min(t.rows, t.cols) == 1 || slices.Index(t.cells, blank) > len(t.cells)-t.cols)
	r.sure = s.On != nil || !mayBeList && t.doubt == nil && t.secondBoard == nil

	// Where the holes are known, a square without a number was never reached, and several zeros are such squares.
	holesKnown := s.On != nil || s.HoleMarks != ""
	isHole := func(c cell) bool { return s.isNamedHole(t, c) || !holesKnown && (c < 0 || s.FromOne) }
	r.holes = t.where(isHole)
	isUnclear := func(i int) bool { return t.cells[i] != blank && !t.isOneOf(t.cells[i], "#xX") }
	if i := slices.IndexFunc(r.holes, isUnclear); i >= 0 && !holesKnown {
		r.Warning = t.blame(UnclearMarks, r.holes[i],
			"was taken for a hole: if it is a square never reached, say which marks are holes")
	}
	if mark := t.cells[0]; !holesKnown && t.opensEveryRow(mark) {
		r.Warning = UnclearMarks.at(t.line(0), "the %s that opens every row was taken for a hole: "+
			"if it is a margin, remove it, and otherwise say which marks are holes",
			strings.TrimPrefix(t.quote(mark), "a "))
	}
	var zeros []int
	for i, c := range t.cells {
		if c == 0 && len(zeros) < 2 && !s.FromOne && !isHole(c) && (s.On == nil || s.On.Contains(t.point(i))) {
			zeros = append(zeros, i)
		}
	}

	n := t.numbering()
	letter := t.find(func(mark string) bool { return len(mark) == 1 && isLetter(mark[0]) && mark[0]|0x20 != 'x' })
	r.misfits = n.misfits
	switch {
	case letter >= 0 && n.misfits > 0 && !holesKnown:
		return Reading{}, t.blame(UnclearMarks, letter,
			"may be a hole, or stand for a step that is missing: write the number, or # for a hole")
	case n.count == 0 && len(zeros) != 1 && !holesKnown:
		return Reading{}, Unreadable.at(t.line(0),
			"the grid that starts here has no step numbers: number the squares from 1")
	case n.repeats > 1 && 2*n.repeats >= n.count:
		return Reading{}, Unreadable.at(t.line(n.again), "the numbers repeat, as in several boards side by side "+
			"or one above another, and are no list of pairs either: give one board at a time")
	case len(zeros) == 0 && s.FromZero:
		return Reading{}, UnclearOrigin.at(t.line(0), "the grid that starts here has no step 0: count from 1")
	case len(zeros) > 1 && !holesKnown && n.misfits == 0:
		return Reading{}, UnclearMarks.at(t.line(zeros[1]),
			"0 comes more than once, and may mean a hole or a square never reached: "+
				"write # for each hole, or say which marks are holes")
	case len(zeros) > 1 && !holesKnown:
		r.First = 0
		r.Suspects = []grid.Point{t.point(zeros[0]), t.point(zeros[1])}
		r.Flaw = fmt.Sprintf("0 comes more than once and %d is missing", n.missing)
		return r, nil
	case len(zeros) == 1:
		r.First = 0
		n.where[0] = int32(zeros[0] + 1)
	}
	path := n.where[r.First:min(n.missing, n.wrong)]
	r.Len = len(path)
	r.At = func(i int) grid.Point { return t.point(int(path[i]) - 1) }
	if n.misfits > 0 {
		r.Flaw, r.Suspects = n.flaw(t)
	}
	return r, nil
}

// A numbering is the positive numbers of a table, which should run from 1 to count.
type numbering struct {
	count   int
	where   []int32 // for each number: the first cell that has it, plus 1; or 0
	missing int     // the lowest number that does not come
	wrong   int     // the lowest that comes twice or is over count, if any does
	misfits int     // how many cells have such a number
	repeats int     // how many of them repeat an earlier one
	again   int     // the first that does
}

func (t *table) numbering() numbering {
	n := numbering{wrong: math.MaxInt}
	for _, c := range t.cells {
		if c > 0 {
			n.count++
		}
	}
	n.where = make([]int32, n.count+2)
	for i, c := range t.cells {
		switch {
		case c <= 0:
			continue
		case int(c) > n.count:
		case n.where[c] == 0:
			n.where[c] = int32(i + 1)
			continue
		default:
			n.repeats++
			n.again = cmp.Or(n.again, i)
		}
		n.misfits++
		n.wrong = min(n.wrong, int(c))
	}
	n.missing = slices.Index(n.where[1:], 0) + 1
	return n
}

func (n *numbering) flaw(t *table) (flaw string, suspects []grid.Point) {
	times := 0
	for i, c := range t.cells {
		if int(c) == n.wrong {
			times++
			if times <= 2 {
				suspects = append(suspects, t.point(i))
			}
		}
	}
	switch {
	case n.wrong > n.count:
		return fmt.Sprintf("%d is missing, though the numbers go on to %d", n.missing, slices.Max(t.cells)), suspects
	case times > 2:
		return fmt.Sprintf("%d comes %d times and %d is missing", n.wrong, times, n.missing), suspects
	}
	return fmt.Sprintf("%d comes twice and %d is missing", n.wrong, n.missing), suspects
}
