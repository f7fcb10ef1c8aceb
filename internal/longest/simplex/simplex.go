// Package simplex solves sparse linear programmes by the dual simplex method, for package branch.
//
// A programme maximises the worth of some variables, each between two bounds, under rows that keep
// a weighted sum of them between two bounds. Each row has a slack variable that brings its sum to 0.
// One variable for each row is basic. The others rest on the bound that their margin favours,
// where the margin is a variable's worth less the prices of its rows.
//
//  1. Pick a basic variable that is out of its bounds, by the steepest edge. If none is, that is the optimum.
//  2. Move the prices until the margin of some resting variable reaches 0. If none does, there is no solution.
//  3. Swap the two (basis.go), and go to 1.
//
// The worth of the basic solution only falls, and is always a bound. New rows and new bounds spoil nothing,
// so a solve goes on from the last. All this (solve.go) is guesswork in floating point: proof.go checks it in integers.
//
// A worked case. Maximise 2x + y, with x + y at most 1:
//
//	price  margins of x, y  x  y  basic      worth
//	0      2   1            1  1  the slack  3      The slack is out of its bounds, so the price rises.
//	1      1   0            1  0  y          2      The margin of y reached 0 first. All are in bounds: that is the optimum.
package simplex

import (
	"context"
	"slices"

	"github.com/knightstour/knightstour/internal/model/work"
)

const (
	// Tolerance is how far a value may be from where it should be.
	Tolerance = 1e-6

	leastPivot = 1e-7
	marginSlop = 1e-11 // a margin within this of 0 favours neither bound
	noise      = 1e-12 // an entry below this is rounding, and is dropped
	mostSwaps  = 48    // before the inverse is made afresh
)

// A Term is a weight, with the index of its variable in a row, or of its row in a column.
type Term struct{ Index, Weight int32 }

// A Row keeps a sum between two bounds. The sum of the terms has no variable twice.
type Row struct {
	Terms     []Term
	Low, High int32
}

// A variable is one of the programme's own or, after those, the slack of a row.
type variable struct {
	value, margin float64
	steepness     float64 // if basic, the squared length of its row of the inverse
	low, high     int32
	basic         bool
}

// A Programme has variables that run from 0 to 1, unless they are fixed.
type Programme struct {
	Meter work.Meter

	worth   []int32
	leaning []float64 // added to the worth, to break ties; proofs ignore it
	rows    []Row
	columns [][]Term // of every variable, the slacks too
	vars    []variable
	total   float64 // the worth of the basic solution

	inverse
	stale bool // the inverse is not that of the basis

	ray, column, spare []float64 // by row
	along              []float64 // by variable: the leaving row of the tableau; all 0 between swaps
	touched            []int32   // where along may not be 0
	margins            []int64   // of the last proof
	saved              snapshot
}

// New returns a programme with no rows. The context is that of all its calls.
func New(ctx context.Context, worth []int32) *Programme {
	n := len(worth)
	return &Programme{
		Meter:   work.NewMeter(ctx),
		worth:   worth,
		leaning: make([]float64, n),
		columns: make([][]Term, n),
		vars:    slices.Repeat([]variable{{high: 1}}, n),
		margins: make([]int64, n),
		stale:   true,
	}
}

// Lean sets the small amounts that break ties, and starts again from the basis of slacks.
func (p *Programme) Lean(leaning func(j int) float64) {
	for j := range p.vars {
		p.vars[j].basic = j >= len(p.worth)
		p.vars[j].steepness = 1
		if j < len(p.worth) {
			p.leaning[j] = leaning(j)
		}
	}
	p.stale = true
}

// Rows returns the number of rows.
func (p *Programme) Rows() int { return len(p.rows) }

// Add adds a row, and keeps its terms.
func (p *Programme) Add(r Row) {
	p.vars = append(p.vars, variable{low: -r.High, high: -r.Low, basic: true, steepness: 1})
	p.link(r)
}

func (p *Programme) link(r Row) {
	i := int32(len(p.rows))
	for _, t := range r.Terms {
		p.columns[t.Index] = append(p.columns[t.Index], Term{i, t.Weight})
	}
	p.rows = append(p.rows, r)
	p.columns = append(p.columns, []Term{{i, 1}})
	p.stale = true
	p.Meter.Spend(len(r.Terms))
}

// DropIdle removes the rows, from the given one on, that have no price.
func (p *Programme) DropIdle(from int) {
	n := len(p.worth)
	rows := p.rows
	slacks := p.vars[n:]
	p.rows = p.rows[:0]
	p.columns = p.columns[:n]
	p.vars = p.vars[:n]
	for j := range p.columns {
		p.columns[j] = p.columns[j][:0]
	}
	for i, r := range rows {
		if i < from || !slacks[i].basic {
			p.vars = append(p.vars, slacks[i])
			p.link(r)
		}
	}
}

// Value returns the value of a variable after a solve.
func (p *Programme) Value(j int32) float64 { return p.vars[j].value }

// RoundsUp reports whether a variable is nearer 1 than 0. For one that is fixed that is
// certain, even if the solve did not finish.
func (p *Programme) RoundsUp(j int32) bool {
	v := &p.vars[j]
	return v.low == 1 || v.high == 1 && v.value > 0.5
}

// Total returns the worth of the solution, or if the solve stopped early, a bound on it.
func (p *Programme) Total() float64 { return p.total }

// Fix gives a variable one value.
func (p *Programme) Fix(j, value int32) { p.vars[j].low, p.vars[j].high = value, value }

// Free undoes Fix.
func (p *Programme) Free(j int32) { p.vars[j].low, p.vars[j].high = 0, 1 }

// IsFree reports whether a variable is not fixed.
func (p *Programme) IsFree(j int32) bool { return p.vars[j].low < p.vars[j].high }
