package frontier

import (
	"math/bits"
	"slices"
)

// A band is the vertices that both halves have edges to. A tour's middle pattern is how
// many near edges each of them has.
//
// Two symmetries take the tours of one middle pattern to those of another: the exchange of the halves, if they have
// the same steps, and a mirror that keeps each half. So only one pattern in up to four is joined.
type band struct {
	full          uint64  // the pattern of a whole tour
	toFar, toNear slotMap // between the two halves' slots

	weights [windowSlots][3]uint64 // of each degree of each slot; 0 if its edges do not allow that
	digits  [][]int                // the slots, from the left, each with the one that an exchange takes it to

	exchanges bool    // the halves can be exchanged
	fromLeft  slotMap // orders patterns by digits
	mirror    *slotMap
	outwards  slotMap // orders patterns by the slots that are settled soonest, together with their mirror images
}

// A slotMap moves the slots of a pattern. It looks up each byte.
type slotMap [8][256]uint64

// set makes m take slot i to slot to[i], and with swapped, the starts to the ends.
func (m *slotMap) set(to []int, swapped bool) {
	var images [64]uint64
	for slot, image := range to {
		images[2*slot], images[2*slot+1] = 1<<(2*image), 2<<(2*image)
	}
	images[60], images[61], images[62] = startBit, 2*startBit, endBit
	if swapped {
		images[60], images[62] = endBit, startBit
	}
	m.setBits(&images)
}

// setOrder makes the images of patterns compare by the given slots in turn, and last by the dummy vertex.
func (m *slotMap) setOrder(slots []int) {
	var images [64]uint64
	for i, slot := range slots {
		images[2*slot], images[2*slot+1] = 1<<(62-2*i), 2<<(62-2*i)
	}
	images[60], images[61], images[62] = 1, 2, 4
	m.setBits(&images)
}

func (m *slotMap) setBits(images *[64]uint64) {
	for i := range m {
		for b := 1; b < len(m[i]); b++ {
			m[i][b] = m[i][b&(b-1)] | images[8*i+bits.TrailingZeros(uint(b))]
		}
	}
}

func (m *slotMap) apply(p uint64) uint64 {
	return m[0][uint8(p)] | m[1][uint8(p>>8)] | m[2][uint8(p>>16)] | m[3][uint8(p>>24)] |
		m[4][uint8(p>>32)] | m[5][uint8(p>>40)] | m[6][uint8(p>>48)] | m[7][p>>56]
}

// reordering returns what m does to the numbers of some ends.
func (m *slotMap) reordering(ends uint64) (r reordering) {
	moved := m.apply(ends)
	for ; ends != 0; ends &= ends - 1 {
		bit := uint(bits.TrailingZeros64(ends))
		r.to[r.ends] = uint8(bits.OnesCount64(moved & (m[bit/8%8][uint8(1)<<(bit%8)] - 1)))
		r.ends++
	}
	return r
}

// newBand describes the band of a cut. With alike, the halves have the same steps.
func (k *cut) newBand(swapped, alike bool) *band {
	b := new(band)
	toFar := unmoved()
	toNear := unmoved()
	b.full = k.dummyDone()
	var slots []int
	var across [windowSlots]int
	for _, v := range k.bandVertices() {
		slot, image := k.lastSlot(v, false), k.lastSlot(v, true)
		slots = append(slots, slot)
		across[slot] = k.across(v)
		toFar[slot] = image
		toNear[image] = slot
		b.full |= 2 << (2 * slot)
		b.weights[slot] = k.degreeWeights(v)
	}
	b.toFar.set(toFar, swapped)
	b.toNear.set(toNear, swapped)
	b.exchanges = alike && slices.Equal(toFar, toNear)

	outwards := slices.Clone(slots)
	slices.SortStableFunc(outwards, func(i, j int) int { return across[i]*across[i] - across[j]*across[j] })
	slices.SortStableFunc(slots, func(i, j int) int { return across[i] - across[j] })
	for _, slot := range slots {
		switch image := toFar[slot]; {
		case !b.exchanges || image == slot:
			b.digits = append(b.digits, []int{slot})
		case slices.Index(slots, image) > slices.Index(slots, slot):
			b.digits = append(b.digits, []int{slot, image})
		}
	}
	b.fromLeft.setOrder(slices.Concat(b.digits...))
	b.outwards.setOrder(outwards)
	b.mirror = k.findMirror(b.exchanges, toFar)
	return b
}

// unmoved returns the slot that each goes to, if none moves.
func unmoved() []int {
	to := make([]int, windowSlots)
	for slot := range to {
		to[slot] = slot
	}
	return to
}

// degreeWeights guesses at the cost of the tours in which a vertex of the band has each number of near edges.
// The ways to choose its edges serve well: the slowest of 16 parts of 8x8 takes one and a half times the mean.
func (k *cut) degreeWeights(v int32) (weights [3]uint64) {
	near := 0
	all := k.task.Graph.Neighbours(v)
	for _, u := range all {
		near += oneIf(k.isNear(v, u))
	}
	far := len(all) - near
	for degree, ways := range [3]int{far * (far - 1) / 2, near * far, near * (near - 1) / 2} {
		if ways > 0 {
			weights[degree] = uint64(min(ways+1, maxDegreeWeight))
		}
	}
	return weights
}

// findMirror returns what some symmetry that keeps each half does to the middle patterns, or nil.
// It is its own inverse, and where the halves can be exchanged, the two may be done in either order.
func (k *cut) findMirror(exchanges bool, exchange []int) *slotMap {
	vertices := k.bandVertices()
	for _, g := range k.task.Symmetries() {
		if g.Image == nil || !k.keepsHalves(g.Image) {
			continue
		}
		to := unmoved()
		fits := true
		for _, v := range vertices {
			fits = fits && slices.Contains(vertices, g.Image[v]) && g.Image[g.Image[v]] == v
			if fits {
				to[k.lastSlot(v, false)] = k.lastSlot(g.Image[v], false)
			}
		}
		for slot := range to {
			fits = fits && (!exchanges || to[exchange[slot]] == exchange[to[slot]])
		}
		if fits && !slices.Equal(to, unmoved()) {
			mirror := new(slotMap)
			mirror.set(to, g.Reverses && k.directed)
			return mirror
		}
	}
	return nil
}

// keepsHalves reports whether a symmetry takes each edge to one of the same half.
func (k *cut) keepsHalves(image []int32) bool {
	for v := range int32(len(k.order)) {
		for _, u := range k.task.Graph.Neighbours(v) {
			if k.isNear(v, u) != k.isNear(image[v], image[u]) {
				return false
			}
		}
	}
	return true
}

// partner returns the one pattern of the far half that gives every vertex the edges it lacks.
func (b *band) partner(pattern uint64) uint64 { return b.toFar.apply(b.full - pattern) }

// standsFor returns how many middle patterns one stands for in a region: 0, 1, 2 or 4.
//
// A pattern and its exchange make a pair, for which the first from the left stands. A pair stands for
// its mirror image if it is first from the centre outwards, which has little to do with the region that it is in.
func (b *band) standsFor(r region, pattern uint64) uint64 {
	exchanged := pattern
	times := uint64(1)
	if b.exchanges {
		exchanged = b.partner(pattern)
		if b.fromLeft.apply(exchanged) < b.fromLeft.apply(pattern) {
			return 0
		}
		times += uint64(oneIf(exchanged != pattern))
	}
	if b.mirror != nil {
		pair := min(b.outwards.apply(pattern), b.outwards.apply(exchanged))
		image := min(b.outwards.apply(b.mirror.apply(pattern)), b.outwards.apply(b.mirror.apply(exchanged)))
		if image < pair {
			return 0
		}
		times <<= oneIf(image != pair)
	}
	return times * uint64(oneIf(r.has(pattern)))
}
