package simplex

import "math"

// By weak duality, any dual values at all give an upper bound. Each row and its slack sum to 0, so the objective is
// the sum of reduced cost times value over all the variables. That is greatest when each is on the bound that its
// reduced cost favours. Here the dual values are rounded to whole multiples of 1/unit, so the sum is exact.
// With dual values under maxDual, it fits an int64 for any program that fits in memory.
const unit, maxDual = 1 << 22, 1 << 9

// bound returns the upper bound that weak duality gives for some dual values, in units,
// with the objective multiplied by scale.
func (p *Program) bound(duals []float64, scale int64) (sum int64) {
	for j, objective := range p.objective {
		p.exactCosts[j] = scale * unit * int64(objective)
	}
	for i, r := range p.rows {
		if !(math.Abs(duals[i]) < maxDual) {
			continue
		}
		dual := int64(math.Round(duals[i] * unit))
		for k := 0; k < len(r.Terms) && dual != 0; k++ {
			p.exactCosts[r.Terms[k].Index] -= dual * int64(r.Terms[k].Coefficient)
		}
		sum += max(dual*int64(r.Low), dual*int64(r.High))
	}
	for j, reducedCost := range p.exactCosts {
		sum += max(reducedCost*int64(p.vars[j].low), reducedCost*int64(p.vars[j].high))
	}
	p.Meter.Spend(4 * len(p.vars))
	return sum
}

// provesCutoff reports whether the dual values of the basis prove that no solution reaches the target.
func (p *Program) provesCutoff(target int) bool { return p.bound(p.duals(), 1) < int64(target)*unit }

// provesInfeasible reports whether p.ray is a Farkas certificate, which proves that there is no solution:
// it bounds an objective of 0 by a negative number.
func (p *Program) provesInfeasible() bool {
	for i, y := range p.ray {
		p.scratch[i] = -y
	}
	return p.bound(p.scratch, 0) < 0
}

// UpperBound returns a proved bound on the objective value, rounded towards 0.
func (p *Program) UpperBound() int { return int(p.bound(p.duals(), 1) / unit) }
