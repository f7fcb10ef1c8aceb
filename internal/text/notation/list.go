package notation

import (
	"cmp"
	"slices"

	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/model/space"
)

// offerNames offers the readings of a list of names: without and with the square in the title above it.
func (c *chooser) offerNames(text string, l list) {
	if l.err != nil || l.lines == 0 {
		c.refuse(cmp.Or(l.err, Unreadable.at(0, "the text holds no list of squares: write names such as a1 b3 c5")))
		return
	}
	l.sortByStep(text)
	for _, from := range slices.Compact([]int{l.lead, 0}) {
		r, values := listed(Names, l.values[from:], 3)
		r.Line = l.line
		r.First = 1
		r.sure = true
		r.names = values
		box, err := c.sizeOfNames(text, values)
		r.size = size{box[0] * box[1], box[2]}
		if box[0] > 1 {
			r.layerRows = box[1]
		}
		c.offer(r, err)
	}
}

// sizeOfNames returns the smallest board that holds the names, or an error for the first name that does not fit.
func (s Settings) sizeOfNames(text string, values []int32) (box space.Cell, err error) {
	var on space.Cell
	if s.On != nil {
		on = s.On.Size()
	}
	var flat []int32 // a name without a layer
	for at := range slices.Chunk(values, 3) {
		box = space.Cell{max(box[0], int(at[2]), 1), max(box[1], int(at[0]), 1), max(box[2], int(at[1])+1)}
		if at[2] == 0 {
			flat = at
		}
		switch {
		case s.On != nil && (box[0] > on[0] || box[1] > on[1] || box[2] > on[2]):
			square, line := findName(text, at)
			return box, Unreadable.at(line, "%.20s is off the %s board", square, s.On.SizeName())
		case s.On == nil && int64(box[0])*int64(box[1]) > int64(MaxArea/box[2]):
			square, line := findName(text, at)
			return box, TooLarge.at(line,
				"%.20s needs a board of over %d squares, the most that text can give: check that name", square, MaxArea)
		case flat != nil && max(box[0], on[0]) > 1:
			square, line := findName(text, flat)
			return box, Unreadable.at(line, "%.20s needs its layer, as in a1@2, since the board is a box", square)
		}
	}
	return box, nil
}

// offerNumbers offers the readings of a list of numbers: as pairs, and as each Guess.
func (c *chooser) offerNumbers(l list) {
	offer := func(r Reading, sure bool, misfits int) {
		r.Line = l.line
		r.sure = sure
		r.misfits = misfits
		// Some text was not understood, so it can be a tour but has no fault to show.
		if l.err != nil || l.doubt != nil {
			r.sure = false
			r.misfits = r.Len
		}
		if r.Form == Pairs {
			r.Warning = l.axesWarning()
		}
		if r.Len >= 3 || r.Form == c.Form { // A number or two would be a tour of something, whatever was meant.
			c.offer(r, nil)
		}
	}
	// Pairs in brackets may stand among any other numbers, as in "12:00 move 3/64 to (1, 2)".
	if n := len(l.bracketed); n > 4 && (n < len(l.values)-l.lead || l.err != nil) {
		c.pairs(l.bracketed, l.colFirst, func(r Reading) { offer(r, 2*n > len(l.values), 1) })
	}
	if l.err != nil || l.lines == 0 {
		c.refuse(cmp.Or(l.err, Unreadable.at(0, "the text holds no list of numbers")))
		return
	}
	for _, head := range l.heads() {
		for dropped, tail := range l.tails() {
			all := l.values[head:tail]
			offer := func(r Reading) {
				offer(r, r.Form == c.Form || r.Form == Pairs && 10*l.paired >= 9*len(all), dropped)
			}
			for _, values := range [][]int32{inColumns(all, 1), inColumns(all, 2), withoutSteps(all), all} {
				c.pairs(values, l.colFirst, offer)
				c.pairs(twoDigits(values), l.colFirst, offer)
				if c.done {
					return
				}
				c.indexes(values, offer)
			}
		}
	}
	c.bySquare(l, func(r Reading) { offer(r, false, 0) })
	c.refuse(l.doubt)
}

// heads returns where the values of a tour may begin.
// The title above may give the first square, and a short first line may be a count or a size.
func (l *list) heads() []int {
	heads := slices.Compact([]int{l.lead, 0})
	top := l.values[l.lead:]
	rest := len(top) - l.first
	isCount := l.first == 1 && (l.lines <= rest || int(top[0]) >= rest)
	isSize := l.first == 2 && 2*int64(top[0])*int64(top[1]) >= int64(rest)
	if isCount || isSize {
		heads = append(heads, l.lead+l.first)
	}
	return heads
}

// tails returns where the values of a tour may end. A lone number on the last line may be a count.
func (l *list) tails() []int {
	if l.last == 1 && l.lines > 2 {
		return []int{len(l.values), len(l.values) - 1}
	}
	return []int{len(l.values)}
}

// axesWarning is for pairs called x and y. Programs differ on which is the row, and a tour is a tour either way.
func (l *list) axesWarning() error {
	if l.times["x"] == 0 || l.times["y"] == 0 || l.times["row"] > 0 {
		return nil
	}
	return Unreadable.at(l.line,
		"the first of each pair was taken for the row: if x is the column, call them col and row")
}

// withoutSteps removes the step numbers from records such as "7: 2,3", or returns nil if there are none.
// The records are counted from the end, since the starting square may come without a number.
func withoutSteps(values []int32) []int32 {
	for size := 2; size <= 5 && len(values) >= 4*size; size++ {
		head := len(values) % size
		for _, first := range []int{head, head + size - 1} {
			skips := 0 // a line lost from the list must not hide its form
			for i := first + size; i < len(values); i += size {
				if values[i] != values[i-size]+1 {
					skips++
				}
			}
			if 10*skips > len(values)/size || values[first] > 2 {
				continue
			}
			rest := make([]int32, 0, len(values))
			for i, v := range values {
				if i < first || (i-first)%size != 0 {
					rest = append(rest, v)
				}
			}
			return rest
		}
	}
	return nil
}

// inColumns is withoutSteps for a list that is printed in several columns, so that its steps come out of order.
// Each record is a step and size values. The steps must be 0 or 1 and on, each once, with a gap after the first.
func inColumns(records []int32, size int) []int32 {
	n := len(records) / (1 + size)
	if n < 4 || len(records)%(1+size) != 0 {
		return nil
	}
	first := records[0]
	second := records[1+size]
	third := records[2*(1+size)]
	if first > 1 || second <= first+1 || third != first+1 && third-second != second-first {
		return nil
	}
	seen := make([]bool, n)
	sorted := make([]int32, n*size)
	for record := range slices.Chunk(records, 1+size) {
		step := int(record[0] - first)
		if step < 0 || step >= n || seen[step] {
			return nil
		}
		seen[step] = true
		copy(sorted[step*size:], record[1:])
	}
	return sorted
}

// sortByStep is inColumns for a list of names, whose steps are still in the text.
func (l list) sortByStep(text string) {
	var records []int32
	names, rest := l.values[l.lead:], l.values[l.lead:]
	for it := range items(text[l.offset:]) {
		if step, _ := number(it.text); it.kind == numeral && len(rest) > 0 {
			records = append(records, int32(min(step, MaxArea)), rest[0], rest[1], rest[2])
			rest = rest[3:]
		}
	}
	if len(rest) == 0 {
		copy(names, inColumns(records, 3))
	}
}

// twoDigits splits numbers such as 23 into a row and a column, or returns nil if the board would be over 8x8.
func twoDigits(values []int32) (split []int32) {
	for i, v := range values {
		if i > 64 || v < 0 || v > 88 || v%10 == 9 {
			return nil
		}
		split = append(split, v/10, v%10)
	}
	return split
}

// origins returns what the values may count from.
func (s Settings) origins(values []int32) []int {
	switch {
	case s.FromOne:
		return []int{1}
	case s.FromZero, slices.Contains(values, 0):
		return []int{0}
	}
	return []int{1, 0} // from 0, the first row and column would be holes
}

// pairs offers the readings of values as rows and columns.
func (s Settings) pairs(values []int32, colFirst bool, offer func(Reading)) {
	if len(values) == 0 || len(values)%2 != 0 || !s.allows(Pairs) {
		return
	}
	r, values := listed(Pairs, values, 2)
	row, col := 0, 1
	if colFirst {
		row, col = 1, 0
	}
	for _, first := range s.origins(values) {
		r.First = first
		r.size = size{highest(values, row, 2) + 1 - first, highest(values, col, 2) + 1 - first}
		r.At = func(i int) grid.Point {
			return grid.Point{Row: int(values[2*i+row]) - first, Col: int(values[2*i+col]) - first}
		}
		if min(r.rows, r.cols) > 0 && r.rows <= MaxArea/r.cols {
			offer(r)
		}
	}
}

// indexes offers the readings of values as the indexes of squares.
func (s Settings) indexes(values []int32, offer func(Reading)) {
	if len(values) == 0 || !s.allows(Indexes) {
		return
	}
	r, values := listed(Indexes, values, 1)
	r.Guess = AsIndexes
	for _, r.First = range s.origins(values) {
		s.atEachWidth(r, values, highest(values, 0, 1)+1-r.First, offer)
	}
}

// atEachWidth offers r, whose squares are the given indexes, on each board that has room for the area.
// Only a list of indexes may stop within a row.
func (s Settings) atEachWidth(r Reading, indexes []int32, area int, offer func(Reading)) {
	for _, cols := range s.widths(area) {
		r.size = size{(area-1)/cols + 1, cols}
		r.At = func(i int) grid.Point {
			index := int(indexes[i]) - r.First
			return grid.Point{Row: index / cols, Col: index % cols}
		}
		if r.Guess == AsIndexes || area%cols == 0 {
			offer(r)
		}
	}
}

// widths returns those to try for indexes that reach the given area: each that makes whole rows,
// and every small one, since an unfinished tour need not reach the end of a row.
func (s Settings) widths(area int) (widths []int) {
	const maxSmall = 64
	if area < 1 || area > MaxArea {
		return nil
	}
	if s.On != nil {
		return []int{s.On.Cols}
	}
	for cols := 1; cols <= min(area, maxSmall) || cols*cols <= area; cols++ {
		if area%cols == 0 {
			widths = append(widths, cols, area/cols)
		} else if cols <= maxSmall {
			widths = append(widths, cols)
		}
	}
	slices.Sort(widths)
	return slices.Compact(widths)
}

// listed starts a reading of values that give each square by size numbers. It returns them with
// each square once, if they were moves from one square to another or came back to the first.
func listed(form Form, values []int32, size int) (Reading, []int32) {
	square := func(i int) []int32 { return values[i*size:][:size] }
	repeats := func(i int) bool { return i%2 == 0 && i > 0 && slices.Equal(square(i), square(i-1)) }
	n := len(values) / size
	joints := 0
	for i := range n {
		if repeats(i) {
			joints++
		}
	}
	if 4*joints >= n-2 && n%2 == 0 {
		once := make([]int32, 0, (n-joints)*size)
		for i := range n {
			if !repeats(i) {
				once = append(once, square(i)...)
			}
		}
		values = once
		n -= joints
	}
	if n > 3 && slices.Equal(square(n-1), square(0)) {
		return Reading{Form: form, Len: n - 1, Returns: true}, values
	}
	return Reading{Form: form, Len: n}, values
}

// highest returns the highest of values[from], values[from+step] and so on, or 0.
func highest(values []int32, from, step int) (n int) {
	for i := from; i < len(values); i += step {
		n = max(n, int(values[i]))
	}
	return n
}
