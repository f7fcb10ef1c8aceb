package simplex

import "math"

// A Result is how a solve ended.
type Result int

// The results. Only Short is certain.
const (
	Unfinished Result = iota // the steps ran out, the context ended, or rounding got in the way
	Solved
	Short // it is proved that no solution is worth the goal
)

// Solve works until it has the optimum, or the proof that this is short of a goal, or has made so many swaps.
func (p *Programme) Solve(goal, swaps int) Result {
	// The leanings blur the total, so a proof is tried only when that is clearly short.
	const clearly = 0.02
	p.refresh()
	for doubted := false; ; swaps-- {
		if p.total < float64(goal)-clearly && !doubted {
			if p.provesShort(goal) {
				return Short
			}
			doubted = true
		}
		r := p.leaving()
		switch {
		case r < 0 && doubted && p.provesShort(goal):
			return Short
		case r < 0:
			return Solved
		case swaps <= 0 || !p.Meter.Spend(4*len(p.rows)+2*len(p.entries)):
			return Unfinished
		}
		if !p.swap(r) {
			if p.provesEmpty() {
				return Short
			} else if p.swapped == 0 {
				return Unfinished
			}
			p.stale = true
		}
		if p.stale || p.swapped >= mostSwaps && !p.saved.held {
			p.stale = true
			p.refresh()
		}
	}
}

// refresh works out the values from the basis and the bounds, and if the inverse is stale, that and the margins.
func (p *Programme) refresh() {
	if m := len(p.rows); p.stale {
		p.ray, p.column, p.spare = resized(p.ray, m), resized(p.column, m), resized(p.spare, m)
		p.along = resized(p.along, len(p.vars))
		p.invert()
		prices := p.prices()
		for j := range p.vars {
			margin := p.leaningWorth(int32(j))
			for _, t := range p.columns[j] {
				margin -= prices[t.Index] * float64(t.Weight)
			}
			p.vars[j].margin = margin
		}
	}
	clear(p.column)
	p.total = 0
	for j := range p.vars {
		v := &p.vars[j]
		if v.basic {
			continue
		}
		if v.margin > marginSlop || v.margin >= -marginSlop && v.value >= float64(v.high) {
			v.value = float64(v.high)
		} else {
			v.value = float64(v.low)
		}
		if v.value != 0 {
			p.total += v.value * p.leaningWorth(int32(j))
			for _, t := range p.columns[j] {
				p.column[t.Index] -= v.value * float64(t.Weight)
			}
		}
	}
	p.forward(p.column)
	for i, j := range p.basis {
		p.vars[j].value = p.column[i]
		p.total += p.column[i] * p.leaningWorth(j)
	}
	p.Meter.Spend(4*len(p.vars) + len(p.entries))
}

// resized returns n zeros, in the memory of s if they fit.
func resized[T float64 | int32](s []T, n int) []T { return append(s[:0], make([]T, n)...) }

func (p *Programme) leaningWorth(j int32) float64 {
	if int(j) >= len(p.worth) {
		return 0
	}
	return float64(p.worth[j]) + p.leaning[j]
}

// prices returns the prices of the rows at which every basic variable has the margin 0. The slice is p.spare.
func (p *Programme) prices() []float64 {
	for i, j := range p.basis {
		p.spare[i] = p.leaningWorth(j)
	}
	p.backward(p.spare)
	return p.spare
}

// excess returns how far v is above its bounds, or below them as a negative number.
func (v *variable) excess() float64 {
	if high := float64(v.high); v.value > high+Tolerance {
		return v.value - high
	} else if low := float64(v.low); v.value < low-Tolerance {
		return v.value - low
	}
	return 0
}

// leaving is step 1. It returns a row, or -1.
func (p *Programme) leaving() int {
	best := -1
	most := 0.0
	for i, j := range p.basis {
		v := &p.vars[j]
		if e := v.excess(); e*e > most*v.steepness {
			best = i
			most = e * e / v.steepness
		}
	}
	return best
}

// entering is step 2, for the leaving row in p.ray. It returns a variable, or -1.
// Of those whose margins reach 0 about first, it takes the largest pivot (Harris's rule).
func (p *Programme) entering() int32 {
	for i, y := range p.ray {
		if math.Abs(y) < noise {
			continue
		}
		slack := int32(len(p.worth) + i)
		p.along[slack] = y
		p.touched = append(p.touched, slack)
		for _, t := range p.rows[i].Terms {
			if p.along[t.Index] == 0 {
				p.touched = append(p.touched, t.Index)
			}
			p.along[t.Index] += y * float64(t.Weight)
		}
	}
	p.Meter.Spend(4 * len(p.touched))
	// room returns the pivot of a variable that can enter, and how far its margin is from changing sides.
	room := func(j int32) (pivot, margin float64) {
		v, a := &p.vars[j], p.along[j]
		switch {
		case v.basic || v.low == v.high:
		case a > leastPivot && v.value < float64(v.high):
			return a, -v.margin
		case a < -leastPivot && v.value > float64(v.low):
			return -a, v.margin
		}
		return 0, 0
	}
	limit := math.Inf(1)
	best := int32(-1)
	largest := 0.0
	for _, j := range p.touched {
		if pivot, margin := room(j); pivot > 0 && margin+marginSlop < limit*pivot {
			limit = (margin + marginSlop) / pivot
		}
	}
	for _, j := range p.touched {
		if pivot, margin := room(j); pivot > largest && margin <= limit*pivot {
			best, largest = j, pivot
		}
	}
	return best
}

// swap is steps 2 and 3. If no variable can enter it reports false, and leaves the reason in p.ray.
func (p *Programme) swap(r int) bool {
	out := &p.vars[p.basis[r]]
	excess := out.excess()
	sign := math.Copysign(1, excess)
	clear(p.ray)
	p.ray[r] = sign
	p.backward(p.ray)
	q := p.entering()
	step := 0.0
	pivot := 0.0
	if q >= 0 {
		step, pivot = p.vars[q].margin/p.along[q], sign*p.along[q]
	}
	for _, j := range p.touched {
		p.vars[j].margin -= step * p.along[j]
		p.along[j] = 0
	}
	p.touched = p.touched[:0]
	if q < 0 {
		return false
	}

	p.load(q)
	p.forward(p.column)
	if math.Abs(p.column[r]-pivot) > Tolerance*math.Abs(pivot) {
		p.stale = true // the two ways to the pivot disagree
		return true
	}
	steepness := 0.0
	for i, y := range p.ray {
		p.spare[i], steepness = sign*y, steepness+y*y
	}
	p.forward(p.spare)
	shift := excess / pivot
	for i, a := range p.column {
		if a != 0 {
			const leastSteepness = 1e-4
			v := &p.vars[p.basis[i]]
			ratio := a / pivot
			v.value -= shift * a
			v.steepness = max(v.steepness+ratio*(ratio*steepness-2*p.spare[i]), leastSteepness)
		}
	}
	in := &p.vars[q]
	in.basic = true
	in.value = in.value + shift
	in.steepness = steepness / (pivot * pivot)
	out.basic = false
	out.value = math.Round(out.value)
	p.total += step * math.Abs(excess)
	p.basis[r] = q
	p.push(int32(r))
	p.swapped++
	return true
}

// A snapshot is what a solve changes.
type snapshot struct {
	held                    bool
	vars                    []variable
	basis                   []int32
	steps, entries, swapped int
	inversions              int
	total                   float64
}

// Probe is Solve with one more variable fixed, for a few swaps. It returns the total too, and leaves p as it was.
func (p *Programme) Probe(j, value int32, goal, swaps int) (Result, float64) {
	s := &p.saved
	*s = snapshot{true, append(s.vars[:0], p.vars...), append(s.basis[:0], p.basis...), len(p.steps), len(p.entries), p.swapped, p.inversions, p.total}
	p.Fix(j, value)
	result := p.Solve(goal, swaps)
	total := p.total
	copy(p.vars, s.vars)
	s.held = false
	p.total = s.total
	if p.inversions != s.inversions {
		p.stale = true
		p.refresh()
		return result, total
	}
	copy(p.basis, s.basis)
	p.steps = p.steps[:s.steps]
	p.entries = p.entries[:s.entries]
	p.swapped = s.swapped
	return result, total
}
