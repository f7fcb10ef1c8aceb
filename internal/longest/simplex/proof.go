package simplex

import "math"

// Any prices at all give a bound. Each row and its slack sum to 0, so the worth of a solution is the sum of
// margin times value over all the variables, and that is greatest with each on the bound that its margin favours.
// Here the prices are rounded to whole multiples of 1/unit, and the sum is exact.
// With prices under dearest, it fits an int64 for any programme that fits in memory.
const unit, dearest = 1 << 22, 1 << 9

// bound returns that sum in units, with each variable's worth multiplied by scale. It leaves the margins in p.margins.
func (p *Programme) bound(prices []float64, scale int64) (sum int64) {
	for j, worth := range p.worth {
		p.margins[j] = scale * unit * int64(worth)
	}
	for i, r := range p.rows {
		if !(math.Abs(prices[i]) < dearest) {
			continue
		}
		price := int64(math.Round(prices[i] * unit))
		for k := 0; k < len(r.Terms) && price != 0; k++ {
			p.margins[r.Terms[k].Index] -= price * int64(r.Terms[k].Weight)
		}
		sum += max(price*int64(r.Low), price*int64(r.High))
	}
	for j, margin := range p.margins {
		sum += max(margin*int64(p.vars[j].low), margin*int64(p.vars[j].high))
	}
	p.Meter.Spend(4 * len(p.vars))
	return sum
}

// provesShort reports whether the prices of the basis prove that no solution is worth the goal.
func (p *Programme) provesShort(goal int) bool { return p.bound(p.prices(), 1) < int64(goal)*unit }

// provesEmpty reports whether p.ray proves that there is no solution: were all worth 0,
// it would be worth less than that.
func (p *Programme) provesEmpty() bool {
	for i, y := range p.ray {
		p.spare[i] = -y
	}
	return p.bound(p.spare, 0) < 0
}

// Settle visits each free variable that has one value in every whole solution worth the goal,
// since its margin is more than the bound can spare. It returns that bound, rounded down.
func (p *Programme) Settle(goal int, visit func(j, value int32)) int {
	bound := p.bound(p.prices(), 1)
	spare := bound - int64(goal)*unit
	for j, margin := range p.margins {
		if j := int32(j); p.IsFree(j) && margin > spare {
			visit(j, 1)
		} else if p.IsFree(j) && -margin > spare {
			visit(j, 0)
		}
	}
	return int(bound / unit)
}
