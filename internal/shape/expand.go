package shape

import (
	"cmp"
	"encoding/binary"
	"math/bits"
	"slices"
)

// An expander makes the children of one parent after another.
type expander struct {
	*sweep
	*step
	into   []shard
	parent uint32
	made   int64

	base, child []byte  // base is what all the children of the parent have in common
	take        []score // by exit: what taking it adds to the score
	toggle      []bit   // and the bit that it changes
}

// lacks says how many edges a vertex lacks, given its slot.
var lacks = func() (lack [maxSlots]uint8) {
	for mate := range lack {
		lack[mate] = 1
	}
	lack[bare], lack[full] = 2, 0
	return lack
}()

// expand makes the children of a state.
func (e *expander) expand(state []byte, sc score) {
	base := e.base
	copy(base, state)
	for _, mates := range e.entering {
		base[mates[0]], base[mates[1]] = mates[1], mates[0]
	}
	lack := lacks[base[e.slot]]
	sc = sc.plus(e.leave[lack])
	for j := range e.exits {
		out := &e.exits[j]
		farLack := lacks[base[out.slot]]
		sc = sc.plus(out.leave[farLack])
		e.take[j] = out.take[farLack]
		e.toggle[j] = out.remember[farLack]
	}
	for i := range e.memories {
		m := &e.memories[i]
		if base[m.index]&m.mask == 0 {
			continue
		}
		sc = sc.plus(m.leave)
		if m.expires {
			base[m.index] &^= m.mask
		}
		for _, effect := range m.effects {
			e.take[effect.exit] = e.take[effect.exit].plus(effect.score)
			if effect.forgets {
				e.toggle[effect.exit] = m.bit
			}
		}
	}

	if lack == 0 {
		e.offer(sc, 0, 0)
		return
	}
	if lack == 2 {
		e.offer(sc.plus(e.skip), 0, 0)
	}
	for j, take := range e.take {
		take = take.plus(sc)
		if lack == 1 {
			e.offer(take, 0, j+1)
			continue
		}
		for i, both := range e.exits[j].withEarlier {
			if take.bound+e.take[i].bound+both.bound <= e.maxBound {
				e.offer(take.plus(e.take[i]).plus(both), i+1, j+1)
			}
		}
	}
}

// offer adds the child that takes two exits, each counted from 1 or else 0, unless it is over the limit or no answer.
func (e *expander) offer(sc score, first, second int) {
	if sc.bound > e.maxBound {
		return
	}
	child := e.child
	copy(child, e.base)
	if first > 0 && !e.join(first-1) || second > 0 && !e.join(second-1) {
		return
	}
	child[e.slot] = bare
	hash := uint64(0)
	for i := 0; i < len(child); i += 8 {
		high, low := bits.Mul64(hash^binary.LittleEndian.Uint64(child[i:]), 0x9e3779b97f4a7c15)
		hash = high ^ low
	}
	sh := &e.into[(hash>>32)*uint64(len(e.into))>>32]
	way := (e.parent*e.radix()+uint32(first))*e.radix() + uint32(second)
	sh.add(child, node{sc, uint32(hash), way}, nil)
	e.made++
}

// join adds an exit to the child. It reports false if that closes a subtour.
func (e *expander) join(j int) bool {
	state, out := e.child, &e.exits[j]
	if state[closedSlot] == full || out.waitOn != closedSlot && state[out.waitOn] != full {
		return false
	}
	state[e.toggle[j].index] ^= e.toggle[j].mask
	a, b := e.slot, out.slot
	farA, farB := cmp.Or(state[a], a), cmp.Or(state[b], b)
	state[a], state[b] = full, full
	if farA == b {
		state[closedSlot] = full
		return !slices.ContainsFunc(state[firstSlot:e.slots], func(slot uint8) bool { return slot > full })
	}
	state[farA], state[farB] = farB, farA
	return true
}
