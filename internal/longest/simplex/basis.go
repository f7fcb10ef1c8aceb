package simplex

import "math"

// An inverse is that of the matrix of basic columns, as a product of steps. The basis of slacks needs none,
// and each step puts one column in the place of a row's basic one.
type inverse struct {
	basis   []int32 // the basic variable of each row
	steps   []step
	entries []entry

	swapped    int // steps since the last inversion
	inversions int
}

// A step is a column, in terms of the basis before it: its pivot in one row, and entries[from:to] in the others.
type step struct {
	row, from, to int32
	pivot         float64
}

type entry struct {
	row   int32
	value float64
}

// forward multiplies a column by the inverse.
func (b *inverse) forward(x []float64) {
	for k := range b.steps {
		s := &b.steps[k]
		if math.Abs(x[s.row]) < noise {
			continue
		}
		t := x[s.row] / s.pivot
		x[s.row] = t
		for _, e := range b.entries[s.from:s.to] {
			x[e.row] -= t * e.value
		}
	}
}

// backward multiplies a row by the inverse.
func (b *inverse) backward(y []float64) {
	for k := len(b.steps) - 1; k >= 0; k-- {
		s := &b.steps[k]
		t := y[s.row]
		for _, e := range b.entries[s.from:s.to] {
			t -= y[e.row] * e.value
		}
		if t != 0 {
			t /= s.pivot
		}
		y[s.row] = t
	}
}

// load sets p.column to the column of a variable.
func (p *Programme) load(j int32) {
	clear(p.column)
	for _, t := range p.columns[j] {
		p.column[t.Index] = float64(t.Weight)
	}
}

// push adds the step that puts p.column in a row.
func (p *Programme) push(row int32) {
	from := int32(len(p.entries))
	for i, a := range p.column {
		if math.Abs(a) > noise && int32(i) != row {
			p.entries = append(p.entries, entry{int32(i), a})
		}
	}
	p.steps = append(p.steps, step{row, from, int32(len(p.entries)), p.column[row]})
}

// pushPlain adds the step for a variable whose column no step so far changes.
func (p *Programme) pushPlain(j, row int32) {
	s := step{row: row, from: int32(len(p.entries))}
	for _, t := range p.columns[j] {
		if t.Index == row {
			s.pivot = float64(t.Weight)
		} else {
			p.entries = append(p.entries, entry{t.Index, float64(t.Weight)})
		}
	}
	s.to = int32(len(p.entries))
	p.steps = append(p.steps, s)
}

// invert makes the inverse afresh, in an order that keeps most columns as sparse as they are. A column that
// has only one open row can come last, and one that is alone in an open row can come first. Where neither
// is left, a column is set aside, to be worked out in full between the two kinds.
func (p *Programme) invert() {
	p.steps = p.steps[:0]
	p.entries = p.entries[:0]
	p.swapped = 0
	p.stale = false
	p.inversions++
	o := p.newOrdering()
	last := o.takeLoneRows()
	for _, j := range o.takeLoneColumns() {
		p.placeInFull(j)
	}
	for k := len(last) - 1; k >= 0; k-- {
		p.pushPlain(p.basis[last[k]], last[k])
	}
	for i, j := range p.basis {
		if j == open { // a column was dependent, and its row falls to the slack
			p.basis[i] = int32(len(p.worth) + i)
			p.vars[p.basis[i]].basic = true
			p.vars[p.basis[i]].steepness = 1
			p.stale = true
		}
	}
	p.Meter.Spend(8*len(p.entries) + 4*len(p.vars))
	if p.stale {
		p.invert()
	}
}

// placeInFull gives a variable the open row in which it has the largest pivot.
// If it has none, or the context has ended, it is basic no more.
func (p *Programme) placeInFull(j int32) {
	row, largest := open, leastPivot
	if p.Meter.Spend(2 * len(p.rows)) {
		p.load(j)
		p.forward(p.column)
		for i, a := range p.column {
			if math.Abs(a) > largest && p.basis[i] == open {
				row = int32(i)
				largest = math.Abs(a)
			}
		}
	}
	p.vars[j].basic = row != open
	if row != open {
		p.basis[row] = j
		p.push(row)
	}
}

// open marks a row that has no basic variable yet.
const open int32 = -1

// An ordering is the working memory of invert.
type ordering struct {
	*Programme
	waiting []bool  // by variable: it is basic, and has no place in the order
	rowsOf  []int32 // how many open rows a waiting variable is in
	varsOf  []int32 // how many waiting variables are in an open row
}

func (p *Programme) newOrdering() ordering {
	n := len(p.worth)
	o := ordering{p, make([]bool, n), make([]int32, n), make([]int32, len(p.rows))}
	p.basis = resized(p.basis, len(p.rows))
	for i := range p.basis {
		p.basis[i] = int32(n + i)
		if !p.vars[n+i].basic {
			p.basis[i] = open
		}
	}
	for j := range o.waiting {
		o.waiting[j] = p.vars[j].basic
		if !o.waiting[j] {
			continue
		}
		for _, t := range p.columns[j] {
			if p.basis[t.Index] == open {
				o.rowsOf[j]++
				o.varsOf[t.Index]++
			}
		}
	}
	return o
}

// takeLoneRows gives rows to the variables that have only one open, and returns them, the last of the order first.
func (o ordering) takeLoneRows() (rows []int32) {
	var lone []int32
	for j, count := range o.rowsOf {
		if count == 1 {
			lone = append(lone, int32(j))
		}
	}
	for k := 0; k < len(lone); k++ {
		j := lone[k]
		for _, at := range o.columns[j] {
			if o.basis[at.Index] != open {
				continue
			}
			o.basis[at.Index] = j
			o.waiting[j] = false
			rows = append(rows, at.Index)
			for _, t := range o.rows[at.Index].Terms {
				o.rowsOf[t.Index]--
				if o.rowsOf[t.Index] == 1 && o.waiting[t.Index] {
					lone = append(lone, t.Index)
				}
			}
		}
	}
	return rows
}

// takeLoneColumns adds the steps of the variables that are alone in an open row, and returns those set aside.
func (o ordering) takeLoneColumns() (aside []int32) {
	var byCount [3][]int32 // open rows that have had so few variables
	note := func(i int32) {
		if count := o.varsOf[i]; o.basis[i] == open && count > 0 && int(count) < len(byCount) {
			byCount[count] = append(byCount[count], i)
		}
	}
	remove := func(j int32) {
		o.waiting[j] = false
		for _, t := range o.columns[j] {
			o.varsOf[t.Index]--
			note(t.Index)
		}
	}
	for i := range o.basis {
		note(int32(i))
	}
	for next := int32(0); int(next) < len(o.waiting); {
		count := 1
		for count < len(byCount) && len(byCount[count]) == 0 {
			count++
		}
		if count == len(byCount) {
			if o.waiting[next] {
				aside = append(aside, next)
				remove(next)
			}
			next++
			continue
		}
		i := byCount[count][len(byCount[count])-1]
		byCount[count] = byCount[count][:len(byCount[count])-1]
		if o.basis[i] != open || int(o.varsOf[i]) != count {
			continue
		}
		j := open
		for _, t := range o.rows[i].Terms {
			if o.waiting[t.Index] && (j == open || o.rowsOf[t.Index] > o.rowsOf[j]) {
				j = t.Index
			}
		}
		if count == 1 {
			o.basis[i] = j
			o.pushPlain(j, i)
		} else {
			aside = append(aside, j)
		}
		remove(j)
	}
	return aside
}
