// Package simplex solves sparse linear programs by the revised dual simplex method with bounded variables,
// for package branch.
//
// A program maximises a linear objective. Each variable lies between two bounds, and so does the
// weighted sum of each row. Each row has a slack variable that brings its sum to 0. One variable
// for each row is basic. A nonbasic variable rests on the bound that the sign of its reduced cost
// favours, so every basis is dual feasible and there is no phase 1.
//
//  1. Pricing: choose a basic variable that is out of its bounds to leave, by the dual steepest edge.
//     If there is none, the solution is optimal.
//  2. Ratio test: move the dual values until the reduced cost of some nonbasic variable reaches 0, by Harris's rule.
//     If none does, the program is infeasible.
//  3. Pivot: exchange the two, update the product form of the inverse (basis.go), and go to 1.
//
// The objective value only falls, and is always an upper bound. New rows and new bounds keep the basis dual feasible,
// so each solve has a warm start from the last. All this (solve.go) is in floating point, and is never trusted:
// proof.go checks each bound in integers.
//
// A worked case. Maximise 2x + y, with x + y at most 1:
//
//	dual   reduced costs  x  y  basic      objective
//	0      2  1           1  1  the slack  3          The slack is out of its bounds, so the dual value rises.
//	1      1  0           1  0  y          2          The reduced cost of y reached 0 first. This is optimal.
package simplex

import (
	"context"
	"slices"

	"github.com/knightstour/knightstour/internal/model/work"
)

const (
	// Tolerance is the primal feasibility tolerance: how far a value may be outside its bounds.
	Tolerance = 1e-6

	minPivot      = 1e-7
	dualTolerance = 1e-11 // a reduced cost within this of 0 favours neither bound
	dropTolerance = 1e-12 // an entry below this is rounding error, and is dropped
	maxUpdates    = 48    // pivots between two factorizations
)

// A Term is a coefficient, with the index of its variable in a row, or of its row in a column.
type Term struct{ Index, Coefficient int32 }

// A Row is a constraint that keeps the sum of its terms between two bounds. It has no variable twice.
type Row struct {
	Terms     []Term
	Low, High int32
}

// A variable is structural or, after all of those, the slack of a row.
type variable struct {
	value, reducedCost float64
	edgeWeight         float64 // for the steepest edge: if basic, the squared norm of its row of the inverse
	low, high          int32
	basic              bool
}

// A Program is a linear program whose variables run from 0 to 1, unless they are fixed.
type Program struct {
	Meter work.Meter

	// Perturbation is added to the objective, to break ties. It is set before the first solve, and proofs ignore it.
	Perturbation []float64

	objective []int32 // the coefficient of each structural variable
	rows      []Row
	columns   [][]Term // of every variable, the slacks too
	vars      []variable
	value     float64 // the objective value of the basic solution

	inverse
	stale bool // the inverse is not that of the basis

	ray, column, scratch []float64 // by row
	pivotRow             []float64 // by variable: the leaving row of the tableau; all 0 between pivots
	touched              []int32   // where pivotRow may not be 0
	exactCosts           []int64   // the reduced costs of the last proof
}

// New returns a program with no rows. The context is that of all its calls.
func New(ctx context.Context, objective []int32) *Program {
	n := len(objective)
	return &Program{
		Meter:        work.NewMeter(ctx),
		objective:    objective,
		Perturbation: make([]float64, n),
		columns:      make([][]Term, n),
		vars:         slices.Repeat([]variable{{high: 1}}, n),
		exactCosts:   make([]int64, n),
		stale:        true,
	}
}

// Rows returns the number of rows.
func (p *Program) Rows() int { return len(p.rows) }

// Add adds a row, and keeps its terms.
func (p *Program) Add(r Row) {
	p.vars = append(p.vars, variable{low: -r.High, high: -r.Low, basic: true, edgeWeight: 1})
	p.link(r)
}

// link enters a row in the matrix.
func (p *Program) link(r Row) {
	i := int32(len(p.rows))
	for _, t := range r.Terms {
		p.columns[t.Index] = append(p.columns[t.Index], Term{i, t.Coefficient})
	}
	p.rows = append(p.rows, r)
	p.columns = append(p.columns, []Term{{i, 1}})
	p.stale = true
	p.Meter.Spend(len(r.Terms))
}

// DropSlackRows removes the rows, from the given one on, whose slack is basic, so that their dual value is 0.
func (p *Program) DropSlackRows(from int) {
	n := len(p.objective)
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
func (p *Program) Value(j int32) float64 { return p.vars[j].value }

// RoundsUp reports whether a variable is nearer 1 than 0. For one that is fixed that is
// certain, even if the solve did not finish.
func (p *Program) RoundsUp(j int32) bool {
	v := &p.vars[j]
	return v.low == 1 || v.high == 1 && v.value > 0.5
}

// Objective returns the objective value of the solution, or an upper bound on it if the solve stopped early.
func (p *Program) Objective() float64 { return p.value }

// Fix gives a variable one value.
func (p *Program) Fix(j, value int32) { p.vars[j].low, p.vars[j].high = value, value }

// Free undoes Fix.
func (p *Program) Free(j int32) { p.vars[j].low, p.vars[j].high = 0, 1 }

// IsFree reports whether a variable is not fixed.
func (p *Program) IsFree(j int32) bool { return p.vars[j].low < p.vars[j].high }
