package simplex

import "math"

// A Result is how a solve ended.
type Result int

// The results. Only Cutoff is certain.
const (
	Unfinished Result = iota // the pivots ran out, the context ended, or rounding got in the way
	Optimal
	Cutoff // it is proved that no solution's objective value reaches the target
)

// Solve pivots until it has the optimum, or a proof that this is below a target, or has made so many pivots.
func (p *Program) Solve(target, pivots int) Result {
	// The perturbation blurs the objective value, so a proof is tried only when that is clearly below the target.
	const clearly = 0.02
	p.refresh()
	for proofFailed := false; ; pivots-- {
		if p.value < float64(target)-clearly && !proofFailed {
			if p.provesCutoff(target) {
				return Cutoff
			}
			proofFailed = true
		}
		r := p.leaving()
		switch {
		case r < 0 && proofFailed && p.provesCutoff(target):
			return Cutoff
		case r < 0:
			return Optimal
		case pivots <= 0 || !p.Meter.Spend(4*len(p.rows)+2*len(p.entries)):
			return Unfinished
		}
		if !p.pivot(r) {
			if p.provesInfeasible() {
				return Cutoff
			}
			if p.updates == 0 {
				return Unfinished
			}
			p.stale = true
		}
		if p.stale || p.updates >= maxUpdates {
			p.stale = true
			p.refresh()
		}
	}
}

// refresh computes the primal values from the basis and the bounds.
// If the inverse is stale, it first computes that and the reduced costs afresh.
func (p *Program) refresh() {
	if m := len(p.rows); p.stale {
		p.ray = resized(p.ray, m)
		p.column = resized(p.column, m)
		p.scratch = resized(p.scratch, m)
		p.pivotRow = resized(p.pivotRow, len(p.vars))
		p.refactorize()
		duals := p.duals()
		for j := range p.vars {
			reducedCost := p.perturbedObjective(int32(j))
			for _, t := range p.columns[j] {
				reducedCost -= duals[t.Index] * float64(t.Coefficient)
			}
			p.vars[j].reducedCost = reducedCost
		}
	}
	clear(p.column)
	p.value = 0
	for j := range p.vars {
		v := &p.vars[j]
		if v.basic {
			continue
		}
		if v.reducedCost > dualTolerance || v.reducedCost >= -dualTolerance && v.value >= float64(v.high) {
			v.value = float64(v.high)
		} else {
			v.value = float64(v.low)
		}
		if v.value != 0 {
			p.value += v.value * p.perturbedObjective(int32(j))
			for _, t := range p.columns[j] {
				p.column[t.Index] -= v.value * float64(t.Coefficient)
			}
		}
	}
	p.ftran(p.column)
	for i, j := range p.basis {
		p.vars[j].value = p.column[i]
		p.value += p.column[i] * p.perturbedObjective(j)
	}
	p.Meter.Spend(4*len(p.vars) + len(p.entries))
}

// resized returns n zeros, in the memory of s if they fit.
func resized[T float64 | int32](s []T, n int) []T { return append(s[:0], make([]T, n)...) }

func (p *Program) perturbedObjective(j int32) float64 {
	if int(j) >= len(p.objective) {
		return 0
	}
	return float64(p.objective[j]) + p.Perturbation[j]
}

// duals returns the dual values, at which every basic variable has a reduced cost of 0. The slice is p.scratch.
func (p *Program) duals() []float64 {
	for i, j := range p.basis {
		p.scratch[i] = p.perturbedObjective(j)
	}
	p.btran(p.scratch)
	return p.scratch
}

// infeasibility returns how far v is above its bounds, or below them as a negative number.
func (v *variable) infeasibility() float64 {
	if high := float64(v.high); v.value > high+Tolerance {
		return v.value - high
	}
	if low := float64(v.low); v.value < low-Tolerance {
		return v.value - low
	}
	return 0
}

// leaving is dual steepest-edge pricing. It returns the row whose variable leaves the basis, or -1.
func (p *Program) leaving() int {
	best := -1
	bestScore := 0.0
	for i, j := range p.basis {
		v := &p.vars[j]
		if e := v.infeasibility(); e*e > bestScore*v.edgeWeight {
			best = i
			bestScore = e * e / v.edgeWeight
		}
	}
	return best
}

// computePivotRow multiplies p.ray, the leaving row of the inverse, by the matrix.
func (p *Program) computePivotRow() {
	for i, y := range p.ray {
		if math.Abs(y) < dropTolerance {
			continue
		}
		slack := int32(len(p.objective) + i)
		p.pivotRow[slack] = y
		p.touched = append(p.touched, slack)
		for _, t := range p.rows[i].Terms {
			if p.pivotRow[t.Index] == 0 {
				p.touched = append(p.touched, t.Index)
			}
			p.pivotRow[t.Index] += y * float64(t.Coefficient)
		}
	}
	p.Meter.Spend(4 * len(p.touched))
}

// entering is Harris's two-pass ratio test. It returns the variable that enters the basis, or -1.
// Of those whose reduced costs reach 0 first, within the tolerance, it chooses the one with the largest pivot.
func (p *Program) entering() int32 {
	// room returns the pivot of a variable that can enter, and how far its reduced cost is from changing sign.
	room := func(j int32) (pivot, reducedCost float64) {
		v := &p.vars[j]
		a := p.pivotRow[j]
		switch {
		case v.basic || v.low == v.high:
		case a > minPivot && v.value < float64(v.high):
			return a, -v.reducedCost
		case a < -minPivot && v.value > float64(v.low):
			return -a, v.reducedCost
		}
		return 0, 0
	}
	limit := math.Inf(1)
	best := int32(-1)
	largest := 0.0
	for _, j := range p.touched {
		if pivot, reducedCost := room(j); pivot > 0 && reducedCost+dualTolerance < limit*pivot {
			limit = (reducedCost + dualTolerance) / pivot
		}
	}
	for _, j := range p.touched {
		if pivot, reducedCost := room(j); pivot > largest && reducedCost <= limit*pivot {
			best = j
			largest = pivot
		}
	}
	return best
}

// pivot replaces the basic variable of row r. If no variable can enter, it reports false,
// and p.ray is then a ray along which the dual is unbounded.
func (p *Program) pivot(r int) bool {
	out := &p.vars[p.basis[r]]
	infeasibility := out.infeasibility()
	sign := math.Copysign(1, infeasibility)
	clear(p.ray)
	p.ray[r] = sign
	p.btran(p.ray)
	p.computePivotRow()
	q := p.entering()
	step := 0.0
	pivot := 0.0
	if q >= 0 {
		step = p.vars[q].reducedCost / p.pivotRow[q]
		pivot = sign * p.pivotRow[q]
	}
	for _, j := range p.touched {
		p.vars[j].reducedCost -= step * p.pivotRow[j]
		p.pivotRow[j] = 0
	}
	p.touched = p.touched[:0]
	if q < 0 {
		return false
	}

	p.load(q)
	p.ftran(p.column)
	if math.Abs(p.column[r]-pivot) > Tolerance*math.Abs(pivot) {
		p.stale = true // the row and the column disagree on the pivot, so the inverse has lost accuracy
		return true
	}

	// Update the primal values, and the steepest-edge weights by the recurrence of Forrest and Goldfarb.
	edgeWeight := 0.0
	for i, y := range p.ray {
		p.scratch[i] = sign * y
		edgeWeight += y * y
	}
	p.ftran(p.scratch)
	shift := infeasibility / pivot
	for i, a := range p.column {
		if a != 0 {
			const minEdgeWeight = 1e-4
			v := &p.vars[p.basis[i]]
			ratio := a / pivot
			v.value -= shift * a
			v.edgeWeight = max(v.edgeWeight+ratio*(ratio*edgeWeight-2*p.scratch[i]), minEdgeWeight)
		}
	}
	in := &p.vars[q]
	in.basic = true
	in.value += shift
	in.edgeWeight = edgeWeight / (pivot * pivot)
	out.basic = false
	out.value = math.Round(out.value)
	p.value += step * math.Abs(infeasibility)
	p.basis[r] = q
	p.pushEta(int32(r))
	p.updates++
	return true
}
