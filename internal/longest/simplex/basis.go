package simplex

import "math"

// An inverse is the inverse of the basis in product form: a file of eta matrices. The slack basis needs none,
// and each eta matrix replaces the basic column of one row.
type inverse struct {
	basis   []int32 // the basic variable of each row
	etas    []eta
	entries []entry

	updates int // pivots since the last factorization
}

// An eta is a column in terms of the basis before it. It has its pivot in one row, and entries[from:to] in the others.
type eta struct {
	row, from, to int32
	pivot         float64
}

type entry struct {
	row   int32
	value float64
}

// ftran is the forward transformation, which multiplies a column by the inverse.
func (b *inverse) ftran(x []float64) {
	for k := range b.etas {
		s := &b.etas[k]
		if math.Abs(x[s.row]) < dropTolerance {
			continue
		}
		t := x[s.row] / s.pivot
		x[s.row] = t
		for _, e := range b.entries[s.from:s.to] {
			x[e.row] -= t * e.value
		}
	}
}

// btran is the backward transformation, which multiplies a row by the inverse.
func (b *inverse) btran(y []float64) {
	for k := len(b.etas) - 1; k >= 0; k-- {
		s := &b.etas[k]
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
func (p *Program) load(j int32) {
	clear(p.column)
	for _, t := range p.columns[j] {
		p.column[t.Index] = float64(t.Coefficient)
	}
}

// pushEta adds the eta that puts p.column in a row.
func (p *Program) pushEta(row int32) {
	from := int32(len(p.entries))
	for i, a := range p.column {
		if math.Abs(a) > dropTolerance && int32(i) != row {
			p.entries = append(p.entries, entry{int32(i), a})
		}
	}
	p.etas = append(p.etas, eta{row, from, int32(len(p.entries)), p.column[row]})
}

// pushOriginal adds the eta for a variable whose column no earlier eta changes, so that it has no fill-in.
func (p *Program) pushOriginal(j, row int32) {
	s := eta{row: row, from: int32(len(p.entries))}
	for _, t := range p.columns[j] {
		if t.Index == row {
			s.pivot = float64(t.Coefficient)
		} else {
			p.entries = append(p.entries, entry{t.Index, float64(t.Coefficient)})
		}
	}
	s.to = int32(len(p.entries))
	p.etas = append(p.etas, s)
}

// refactorize computes the inverse afresh. Most of the basis is triangular and has no fill-in.
// Only the other columns, the spikes, have to be transformed in full.
func (p *Program) refactorize() {
	p.etas = p.etas[:0]
	p.entries = p.entries[:0]
	p.updates = 0
	p.stale = false
	p.basis = resized(p.basis, len(p.rows))
	for i := range p.basis {
		p.basis[i] = unassigned
		if slack := len(p.objective) + i; p.vars[slack].basic {
			p.basis[i] = int32(slack)
		}
	}
	for _, j := range p.triangularize() {
		p.placeSpike(j)
	}
	for i, j := range p.basis {
		if j == unassigned { // a column was dependent, and its row falls to the slack
			p.basis[i] = int32(len(p.objective) + i)
			p.vars[p.basis[i]].basic = true
			p.vars[p.basis[i]].edgeWeight = 1
			p.stale = true
		}
	}
	p.Meter.Spend(8*len(p.entries) + 4*len(p.vars))
	if p.stale {
		p.refactorize()
	}
}

// placeSpike gives a variable the unassigned row in which it has the largest pivot.
// If it has none, or the context has ended, it is basic no more.
func (p *Program) placeSpike(j int32) {
	row := unassigned
	largest := minPivot
	if p.Meter.Spend(2 * len(p.rows)) {
		p.load(j)
		p.ftran(p.column)
		for i, a := range p.column {
			if math.Abs(a) > largest && p.basis[i] == unassigned {
				row = int32(i)
				largest = math.Abs(a)
			}
		}
	}
	p.vars[j].basic = row != unassigned
	if row != unassigned {
		p.basis[row] = j
		p.pushEta(row)
	}
}

// unassigned marks a row that has no basic variable yet.
const unassigned int32 = -1

// triangularize assigns each row singleton, which is an unassigned row with only one basic variable left, to that
// variable. Whenever there is no singleton, it sets a variable aside as a spike. It returns the spikes.
func (p *Program) triangularize() (spikes []int32) {
	waiting := make([]bool, len(p.objective)) // by variable: it is basic, and neither assigned nor set aside
	count := make([]int32, len(p.rows))       // by row: how many waiting variables it has
	for j := range waiting {
		if p.vars[j].basic {
			waiting[j] = true
			for _, t := range p.columns[j] {
				count[t.Index]++
			}
		}
	}
	var singletons []int32
	note := func(row int32) {
		if count[row] == 1 && p.basis[row] == unassigned {
			singletons = append(singletons, row)
		}
	}
	remove := func(j int32) {
		waiting[j] = false
		for _, t := range p.columns[j] {
			count[t.Index]--
			note(t.Index)
		}
	}
	for row := range int32(len(count)) {
		note(row)
	}
	for next := range int32(len(waiting)) {
		for len(singletons) > 0 {
			row := singletons[len(singletons)-1]
			singletons = singletons[:len(singletons)-1]
			for _, t := range p.rows[row].Terms {
				if waiting[t.Index] { // there is one at most
					p.basis[row] = t.Index
					p.pushOriginal(t.Index, row)
					remove(t.Index)
				}
			}
		}
		if waiting[next] {
			spikes = append(spikes, next)
			remove(next)
		}
	}
	return spikes
}
