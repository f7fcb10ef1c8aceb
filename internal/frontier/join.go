package frontier

import (
	"math/big"
	"math/bits"
	"slices"
	"sync"
)

// A band is the vertices that neither half has finished. The halves number its slots from opposite sides.
type band struct {
	*Plan
	slots   int
	swapped bool // the far half has the terminal's bits the other way round
}

// partner returns the one pattern of the other half that gives every vertex the edges it lacks.
func (b band) partner(pattern uint64) uint64 {
	lacking := 2*lowBits&(uint64(1)<<(2*b.slots)-1) - pattern&windowBits
	reversed := bits.Reverse64(lacking) >> (64 - 2*b.slots) // which also swaps the two bits of each slot
	terminal := b.terminalDone() - pattern&^windowBits
	if b.swapped && (terminal == startBit || terminal == endBit) {
		terminal ^= startBit | endBit
	}
	return reversed&lowBits<<1 | reversed>>1&lowBits | terminal
}

// join returns the number of ways in which a state of each table make one cycle together.
func (c *counter) join(b band, near, far *table) (*big.Int, error) {
	for _, w := range c.workers {
		w.products = make([]wide, near.limbs+far.limbs)
	}
	err := c.inParallel(chunksOf(len(near.patterns)), chunksPerWorker, func(w *worker, chunk int) error {
		if w == c.workers[0] {
			c.progress(chunk, len(near.chunks))
		}
		for i, pattern := range chunkOf(near.patterns, chunk) {
			partner, times := b.partner(pattern), uint64(1)
			if near == far && partner != pattern { // the join comes up again with the two exchanged
				if times = 2; partner < pattern {
					continue
				}
			}
			if j, ok := slices.BinarySearch(far.patterns, partner); ok {
				if err := w.joinGroups(endsOf(pattern), near.group(chunk*chunkSize+i), far.group(j), times); err != nil {
					return err
				}
			}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return c.sumProducts()
}

// sumProducts adds up what the workers have joined.
func (c *counter) sumProducts() (*big.Int, error) {
	total, term := new(big.Int), new(big.Int)
	for _, w := range c.workers {
		for limb, product := range w.products {
			if !w.meter.Spend(limb) {
				return nil, w.meter.Err()
			}
			for i, word := range product {
				total.Add(total, term.Lsh(term.SetUint64(word), uint(32*limb+64*i)))
			}
		}
	}
	return total, nil
}

// A weighted is some pairings with a count each.
type weighted struct {
	ranks  []uint32
	counts []uint64
}

// A wide is a sum of 128-bit products, lowest word first.
type wide [3]uint64

func (w *wide) addProduct(x, y uint64) {
	high, low := bits.Mul64(x, y)
	var carry uint64
	w[0], carry = bits.Add64(w[0], low, 0)
	w[1], carry = bits.Add64(w[1], high, carry)
	w[2] += carry
}

// joiner is a worker's memory for joining one pair of groups.
type joiner struct {
	fixed    run                     // the smaller group
	sorted   []uint64                // of each entry of fixed: its rank in the other's order, and its index
	levels   [maxEnds/2 + 1]weighted // the other group, contracted to each number of pairs
	limb     int                     // of the other group, which is joined one limb at a time
	products []wide                  // by limb
}

// joinGroups adds to the products the cycles that two groups make, counted the given times.
func (w *worker) joinGroups(ends uint64, fixed, other run, times uint64) error {
	if fixed.len() > other.len() {
		fixed, other = other, fixed
	}
	k, size := bits.OnesCount64(ends), other.len()
	if k == 0 || fixed.len() == 0 {
		return nil
	}
	if err := w.reserveJoin(k, size); err != nil {
		return err
	}
	results := w.sums.results[:fixed.len()]
	w.ops.applyAll(op{ends: uint8(k), kind: mirror, x: uint8(bits.OnesCount64(ends & windowBits))}, results, fixed.words, fixed.limbs+1)
	sorted := w.sorted[:len(results)]
	for i, result := range results {
		sorted[i] = uint64(result-firstRank)<<32 | uint64(i)
	}
	if k > directEnds {
		slices.Sort(sorted)
	}
	w.fixed = fixed
	all := weighted{w.levels[k/2].ranks[:size], w.levels[k/2].counts[:size]}
	for w.limb = 0; w.limb < other.limbs; w.limb++ {
		if !w.meter.Spend(size + len(fixed.words)) {
			return w.meter.Err()
		}
		for i := range size {
			all.ranks[i], all.counts[i] = other.rank(i), uint64(other.count(i)[w.limb])*times
		}
		if err := w.contract(k, sorted, 0, all); err != nil {
			return err
		}
	}
	return nil
}

func (w *worker) reserveJoin(ends, size int) error {
	if err := reserve(w.memory, &w.sorted, size); err != nil {
		return err
	}
	for pairs := min(ends, directEnds) / 2; pairs <= ends/2; pairs++ {
		if err := reserve(w.memory, &w.levels[pairs].ranks, size); err != nil {
			return err
		}
		if err := reserve(w.memory, &w.levels[pairs].counts, size); err != nil {
			return err
		}
	}
	return w.sums.begin(w.memory, 0, size, 1)
}

// contract joins pairings of k ends. The ranks in sorted are base and up.
//
// Those that pair the first end alike come together. For each such run, that pair is linked in all
// the other side's pairings, of which many then become equal; and the same again with two ends fewer.
func (w *worker) contract(k int, sorted []uint64, base uint32, other weighted) error {
	if k <= directEnds {
		w.joinDirectly(k, sorted, base, other)
		return nil
	}
	for span := pairings[k/2-1]; len(sorted) > 0; {
		digit := (uint32(sorted[0]>>32) - base) / span
		n := 1
		for n < len(sorted) && uint32(sorted[n]>>32) < base+(digit+1)*span {
			n++
		}
		if err := w.sums.begin(w.memory, k-2, len(other.ranks), 1); err != nil {
			return err
		}
		results := w.sums.results[:len(other.ranks)]
		w.ops.applyAll(op{ends: uint8(k), kind: wasEndX | wasEndY, y: uint8(digit + 1)}, results, other.ranks, 1)
		if err := w.contract(k-2, sorted[:n], base+digit*span, w.sums.merge(w.levels[k/2-1], results, other.counts)); err != nil {
			return err
		}
		sorted = sorted[n:]
	}
	return nil
}

// directEnds is the most ends for which every two pairings are compared, by looking them up in oneCycle.
// Their 105 pairings make a table of 13 KB, which fits the nearest cache; the 945 of ten ends would take 900 KB.
const directEnds = 8

func (w *worker) joinDirectly(k int, sorted []uint64, base uint32, other weighted) {
	cycles, counts := oneCycle()[k/2], other.counts[:len(other.ranks)]
	for _, key := range sorted {
		row, sum := &cycles[uint32(key>>32)-base], uint64(0)
		for i, rank := range other.ranks {
			sum += counts[i] & uint64(row[rank%128])
		}
		for l, limb := range w.fixed.count(int(uint32(key))) {
			w.products[w.limb+l].addProduct(uint64(limb), sum)
		}
	}
}

// oneCycle()[k/2][a][b] is -1 if the pairings a and b of k ends make one cycle, and 0 if several.
var oneCycle = sync.OnceValue(func() (cycles [directEnds/2 + 1][][128]int8) {
	for pairs := 1; pairs < len(cycles); pairs++ {
		all := make([]mates, pairings[pairs])
		for rank := range all {
			all[rank].unrank(uint32(rank), 1<<(2*pairs)-1)
		}
		cycles[pairs] = make([][128]int8, len(all))
		for a := range all {
			for b := range all {
				length := 1
				for at := all[b][all[a][0]]; at != 0; at = all[b][all[a][at]] {
					length++
				}
				cycles[pairs][a][b] = -int8(oneIf(length == pairs))
			}
		}
	}
	return cycles
})
