package frontier

import (
	"math/big"
	"math/bits"
	"slices"
	"sync"
)

// join returns the number of ways in which a state of each table make one cycle together,
// for the middle patterns of a region. For the progress, it has a cost of 1.
func (c *counter) join(b *band, r region, near, far *table) (*big.Int, error) {
	limbs := near.limbs() + far.limbs()
	for _, w := range c.workers {
		w.products = make([]wide, limbs)
	}
	err := c.inParallel(len(near.chunks), chunksPerWorker, 1, func(w *worker, chunk int) error {
		for i, pattern := range chunkOf(near.patterns, chunk) {
			times := b.standsFor(r, pattern)
			if times == 0 {
				continue
			}
			partner := b.partner(pattern)
			j, ok := slices.BinarySearch(far.patterns, partner)
			if !ok {
				continue
			}
			smaller := near.group(chunk*chunkSize + i)
			other := far.group(j)
			across := &b.toFar
			if smaller.len() > other.len() {
				smaller, other = other, smaller
				across = &b.toNear
				pattern = partner
			}
			if smaller.len() == 0 || endsOf(pattern) == 0 {
				continue
			}
			if err := w.joinGroups(across.reordering(endsOf(pattern)), smaller, other, times); err != nil {
				return err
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
	smaller  run
	sorted   []uint64                     // of each entry of smaller: its rank in the other's order, and its index
	blocks   []uint32                     // scratch for sortByBlock
	levels   [maxShortEnds/2 + 1]weighted // the other group, contracted to each number of pairs
	limb     int                          // of the other group, which is joined one limb at a time
	products []wide                       // by limb
}

// joinGroups adds to the products the cycles that two groups make, counted the given times.
// The reordering takes the ends of the smaller to the other's.
func (w *worker) joinGroups(r reordering, smaller, other run, times uint64) error {
	k := int(r.ends)
	size := other.len()
	if k > maxShortEnds {
		return ErrTooWide
	}
	if err := w.reserveJoin(k, size); err != nil {
		return err
	}
	results := w.sums.places[:smaller.len()]
	w.ops.reorderAll(r, results, smaller)
	sorted, err := w.sortByBlock(k, results)
	if err != nil {
		return err
	}
	w.smaller = smaller
	all := weighted{w.levels[k/2].ranks[:size], w.levels[k/2].counts[:size]}
	for w.limb = 0; w.limb < other.limbs; w.limb++ {
		if !w.meter.Spend(size + len(smaller.words)) {
			return w.meter.Err()
		}
		n := 0
		for i := range size {
			all.ranks[n] = uint32(other.rank(i))
			all.counts[n] = uint64(other.count(i)[w.limb]) * times
			n += oneIf(all.counts[n] != 0)
		}
		if err := w.contract(k, sorted, 0, weighted{all.ranks[:n], all.counts[:n]}); err != nil {
			return err
		}
	}
	return nil
}

// sortByBlock returns each rank with its index. Those that differ only in their last directEnds ends are a block,
// and the blocks are in order. It uses a counting sort where it can, which saves closed 8x8 3%.
func (w *worker) sortByBlock(ends int, results []uint32) ([]uint64, error) {
	const blockSize = 7 * 5 * 3
	sorted := w.sorted[:len(results)]
	blocks := int(pairings[ends/2] / blockSize)
	if blocks <= 1 || blocks > 16*len(results) { // too many to count
		for i, result := range results {
			sorted[i] = uint64(result-firstRank)<<32 | uint64(i)
		}
		if blocks > 1 {
			slices.Sort(sorted)
		}
		return sorted, nil
	}
	if err := reserve(w.memory, &w.blocks, blocks+1); err != nil {
		return nil, err
	}
	next := w.blocks[:blocks+1]
	clear(next)
	for _, result := range results {
		next[(result-firstRank)/blockSize+1]++
	}
	for block := range blocks {
		next[block+1] += next[block]
	}
	for i, result := range results {
		at := &next[(result-firstRank)/blockSize]
		sorted[*at] = uint64(result-firstRank)<<32 | uint64(i)
		*at++
	}
	return sorted, nil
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
	span := uint32(pairings[k/2-1]) // the weight of the leading digit
	for len(sorted) > 0 {
		digit := (uint32(sorted[0]>>32) - base) / span
		n := 1
		for n < len(sorted) && uint32(sorted[n]>>32) < base+(digit+1)*span {
			n++
		}
		if err := w.sums.begin(w.memory, k-2, len(other.ranks), 1); err != nil {
			return err
		}
		results := w.sums.places[:len(other.ranks)]
		w.ops.applyAll(linkFirst(k, digit), results, other.ranks, 1)
		linked := w.sums.merge(w.levels[k/2-1], results, other.counts)
		if err := w.contract(k-2, sorted[:n], base+digit*span, linked); err != nil {
			return err
		}
		sorted = sorted[n:]
	}
	return nil
}

// linkFirst returns the op that links the first of some ends to the one that a leading digit pairs it with.
func linkFirst(ends int, digit uint32) op {
	return op{ends: uint8(ends), kind: wasEndX | wasEndY, y: uint8(digit + 1)}
}

// directEnds is the greatest number of ends for which every two pairings are compared, by looking them up in oneCycle.
// Their 105 pairings make a table of 13 KB, which fits the nearest cache; the 945 of ten ends would take 900 KB.
const directEnds = 8

func (w *worker) joinDirectly(k int, sorted []uint64, base uint32, other weighted) {
	if k == directEnds && min(len(sorted), len(other.ranks)) >= manyPairings {
		w.joinMany(sorted, base, other)
		return
	}
	cycles := oneCycle()[k/2]
	counts := other.counts[:len(other.ranks)]
	for _, key := range sorted {
		row := &cycles[uint32(key>>32)-base]
		sum := uint64(0)
		for i, rank := range other.ranks {
			sum += counts[i] & uint64(row[rank%128])
		}
		w.addProducts(key, sum)
	}
}

// addProducts multiplies the count of an entry of the smaller group by a sum of the other's.
func (w *worker) addProducts(key, sum uint64) {
	for l, limb := range w.smaller.count(int(uint32(key))) {
		w.products[w.limb+l].addProduct(uint64(limb), sum)
	}
}

// manyPairings is where joinMany overtakes comparing every two: it takes 7 additions for
// each of one side, and 8 for each of the other.
const manyPairings = 12

// joinMany is one more level of contract, for eight ends, with all seven links made at once.
// Closed 8x8 takes 13% longer without it.
func (w *worker) joinMany(sorted []uint64, base uint32, other weighted) {
	var linked [128]uint64
	t := eightEnds()
	counts := other.counts[:len(other.ranks)]
	for i, rank := range other.ranks {
		to := &t[rank%128].linked
		count := counts[i]
		linked[to[0]%128] += count
		linked[to[1]%128] += count
		linked[to[2]%128] += count
		linked[to[3]%128] += count
		linked[to[4]%128] += count
		linked[to[5]%128] += count
		linked[to[6]%128] += count
	}
	for _, key := range sorted {
		c := &t[(uint32(key>>32)-base)%128].closers
		w.addProducts(key, linked[c[0]%128]+linked[c[1]%128]+linked[c[2]%128]+linked[c[3]%128]+
			linked[c[4]%128]+linked[c[5]%128]+linked[c[6]%128]+linked[c[7]%128])
	}
}

// eightEnds numbers what is left when the first end is linked to another: 15 pairings of
// six ends for each of the 7, and last a subtour. For each pairing of eight ends, it gives
// what each link leaves of it, and what makes one cycle with it.
var eightEnds = sync.OnceValue(func() *[128]struct{ linked, closers [8]uint8 } {
	const subtour = 127
	t := new([128]struct{ linked, closers [8]uint8 })
	span := uint32(pairings[3])
	var ops opTables
	for rank := range uint32(pairings[4]) {
		for digit := range uint32(7) {
			t[rank].linked[digit] = subtour
			result := uint32(ops.apply(linkFirst(directEnds, digit), uint64(rank)))
			if result != closesSubtour {
				t[rank].linked[digit] = uint8(digit*span + result - firstRank)
			}
		}
		closers := t[rank].closers[:0]
		for rest := range span {
			if oneCycle()[3][rank%span][rest] != 0 {
				closers = append(closers, uint8(rank-rank%span+rest))
			}
		}
	}
	return t
})

// oneCycle()[k/2][a][b] is -1 if the pairings a and b of k ends make one cycle, and 0 if several.
var oneCycle = sync.OnceValue(func() (cycles [directEnds/2 + 1][][128]int8) {
	for pairs := 1; pairs < len(cycles); pairs++ {
		all := make([]mates, pairings[pairs])
		for rank := range all {
			all[rank].unrank(uint64(rank), 2*pairs)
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
