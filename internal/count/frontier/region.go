package frontier

import (
	"math/bits"
	"slices"
)

// The middle patterns are divided among parts and passes by their leftmost slots. A prefix stands
// for the patterns that agree on the first of the band's digits, and the next digit divides it into
// longer prefixes. Its weight is a guess at its cost. Weights are whole numbers and depend on the
// task alone, so every machine divides a count into the same parts.
type prefix struct {
	mask, value uint64
	digits      int
	weight      uint64
}

// A region is the middle patterns that one pass or one part counts. It is some prefixes, in order.
// Neighbours agree on their first digits, and so need many of the same states.
type region []prefix

const (
	maxDegreeWeight = 20
	minWeight       = 1 << 13 // that can be divided: more than the 9 values of a digit weigh, at 2·20·20 each
	wholeWeight     = 1 << 52 // which leaves room to multiply by one of those
)

func wholeRegion() region { return region{{weight: wholeWeight}} }

func (r region) has(pattern uint64) bool {
	for _, c := range r {
		if pattern&c.mask == c.value {
			return true
		}
	}
	return false
}

func (r region) weight() (sum uint64) {
	for _, c := range r {
		sum += c.weight
	}
	return sum
}

func (r region) fraction() float64 { return float64(r.weight()) / wholeWeight }

// divide returns the prefixes that fix one more digit, whose weights sum to the prefix's and
// are not 0, or nil if it is too small for that. It leaves out those whose patterns
// cannot occur, or all have an exchange that stands for them.
func (b *band) divide(c prefix) region {
	if c.digits == len(b.digits) || c.weight < minWeight {
		return nil
	}
	prefixes := region{{c.mask, c.value, c.digits + 1, 1}}
	for _, slot := range b.digits[c.digits] {
		var longer region
		for _, d := range prefixes {
			for degree, weight := range b.weights[slot] {
				if weight > 0 {
					longer = append(longer, prefix{
						mask:   d.mask | 3<<(2*slot),
						value:  d.value | uint64(degree)<<(2*slot),
						digits: d.digits,
						weight: d.weight * weight,
					})
				}
			}
		}
		prefixes = longer
	}
	if b.exchanges {
		exchanged := func(d prefix) uint64 { return b.partner(d.value) & d.mask }
		prefixes = slices.DeleteFunc(prefixes, func(d prefix) bool {
			return b.fromLeft.apply(exchanged(d)) < b.fromLeft.apply(d.value)
		})
		for i, d := range prefixes {
			prefixes[i].weight <<= oneIf(exchanged(d) != d.value)
		}
	}
	if len(prefixes) == 0 {
		return nil
	}
	sum := prefixes.weight()
	for i := range prefixes {
		prefixes[i].weight = c.weight * prefixes[i].weight / sum
	}
	prefixes[0].weight += c.weight - prefixes.weight()
	return prefixes
}

// subregion returns number i, from 0, of n subregions of a region. It may be empty.
//
// The prefixes lie end to end by weight. Think of each as divided until it is a fraction of a subregion, and then given
// to the subregion that holds its midpoint. Only the prefixes that cross a bound of this subregion need to be divided.
func (b *band) subregion(r region, i, n int) (subregion region) {
	const cellsPerSubregion = 2 // more make subregions more even, and each costlier
	total := r.weight()
	bound := func(i int) uint64 {
		high, low := bits.Mul64(total, uint64(i))
		quotient, _ := bits.Div64(high, low, uint64(n))
		return quotient
	}
	from := bound(i)
	to := bound(i + 1)
	grain := total / uint64(n) / cellsPerSubregion
	var visit func(prefixes region, start uint64)
	visit = func(prefixes region, start uint64) {
		for _, c := range prefixes {
			var smaller region
			end := start + c.weight
			crosses := start < from && from < end || start < to && to < end
			if crosses && c.weight > grain {
				smaller = b.divide(c)
			}
			if middle := start + c.weight/2; smaller == nil && from <= middle && middle < to {
				subregion = append(subregion, c)
			}
			visit(smaller, start)
			start = end
		}
	}
	visit(r, 0)
	return subregion
}

// split returns those of n subregions of a region that are not empty.
func (b *band) split(r region, n int) (subregions []region) {
	for i := range n {
		if subregion := b.subregion(r, i, n); len(subregion) > 0 {
			subregions = append(subregions, subregion)
		}
	}
	return subregions
}
