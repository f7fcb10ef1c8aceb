// Package clue solves tasks that have pins in the middle of the path.
//
// It keeps, for each index of the path, the set of vertices that can be there, and narrows the sets:
// a vertex needs a neighbour in the set before and in the set after; a vertex that is certain at one
// index leaves the others; a vertex that only one index can take is certain there; and a vertex with
// fewer than two usable neighbours is an end. Then it branches on a small set.
package clue

import (
	"context"
	"math/bits"
	"slices"

	"github.com/knightstour/knightstour/internal/graph"
)

// MaxVertices bounds the task of a Search, since the sets take memory in its square.
const MaxVertices = 10_000

type set []uint64

func (s set) has(v int32) bool { return s[v/64]>>(v%64)&1 != 0 }

func (s set) add(v int32) { s[v/64] |= 1 << (v % 64) }

func (s set) len() (n int) {
	for _, word := range s {
		n += bits.OnesCount64(word)
	}
	return n
}

func (s set) all(yield func(int32) bool) {
	for i, word := range s {
		for ; word != 0; word &= word - 1 {
			if !yield(int32(64*i + bits.TrailingZeros64(word))) {
				return
			}
		}
	}
}

func (s set) first() int32 {
	for v := range s.all {
		return v
	}
	return graph.None
}

// A span is the words of a vertex's set of neighbours that are not zero.
type span struct {
	word int32
	bits uint64
}

// A board holds the sets, and can take changes back.
type board struct {
	ctx      context.Context // once it ends, every propagation fails, and that proves nothing
	task     *graph.Task
	n, words int
	near     [][]span
	sets     []uint64 // index by index
	size     []int32  // of each set
	trail    []change // nil until the first propagation is over

	queue  []int32 // indexes whose sets have shrunk
	queued []bool
	blame  []float32 // by index, 1 and its failures

	reach, once, twice, certain, loose set // scratch
}

// A change is some vertices taken out of one word of the sets.
type change struct {
	word    int32
	removed uint64
}

// newBoard returns the sets that the task's pins and ends leave, and false if one is empty.
func newBoard(ctx context.Context, t *graph.Task) (*board, bool) {
	n, words := t.Len(), (t.Len()+63)/64
	b := &board{
		ctx: ctx, task: t, n: n, words: words, near: make([][]span, n), sets: make([]uint64, n*words), size: make([]int32, n),
		queued: make([]bool, n), blame: slices.Repeat([]float32{1}, n),
		reach: make(set, words), once: make(set, words), twice: make(set, words), certain: make(set, words), loose: make(set, words),
	}
	for v := range int32(n) {
		for _, u := range t.Near(v) {
			i := slices.IndexFunc(b.near[v], func(s span) bool { return s.word == u/64 })
			if i < 0 {
				i, b.near[v] = len(b.near[v]), append(b.near[v], span{word: u / 64})
			}
			b.near[v][i].bits |= 1 << (u % 64)
		}
		for parity := range uint8(2) { // there is a pin, so indexes 0 and 1 exist
			if t.Colour == nil || t.Colour[v] == t.Colour[t.Starts[0]]^parity {
				b.set(int(parity)).add(v)
			}
		}
	}
	for i := 2; i < n; i++ {
		copy(b.set(i), b.set(i-2))
	}
	only := func(i int, vertices ...int32) {
		clear(b.set(i))
		for _, v := range vertices {
			b.set(i).add(v)
		}
	}
	only(0, t.Starts...)
	only(n-1, t.Ends...)
	for _, pin := range t.Pins {
		only(pin.Index, t.Vertex(pin.At))
	}
	for i := range n {
		b.size[i] = int32(b.set(i).len())
		b.enqueue(i)
	}
	possible := b.propagate()
	b.trail = []change{} // nothing goes back past here
	return b, possible
}

func (b *board) set(i int) set { return b.sets[i*b.words:][:b.words] }

func (b *board) enqueue(i int) {
	if !b.queued[i] {
		b.queued[i], b.queue = true, append(b.queue, int32(i))
	}
}

// keep shrinks the set at index i to the vertices in allowed, and reports whether any is left.
func (b *board) keep(i int, allowed set) bool {
	s := b.set(i)
	for w, word := range s {
		if removed := word &^ allowed[w]; removed != 0 {
			s[w] ^= removed
			b.size[i] -= int32(bits.OnesCount64(removed))
			b.enqueue(i)
			if b.trail != nil {
				b.trail = append(b.trail, change{int32(i*b.words + w), removed})
			}
		}
	}
	if b.size[i] == 0 {
		b.blame[i]++
	}
	return b.size[i] > 0
}

// place makes v certain at index i, or with here false rules it out there.
func (b *board) place(i int, v int32, here bool) bool {
	clear(b.reach)
	b.reach.add(v)
	if !here {
		b.reach.invert()
	}
	return b.keep(i, b.reach)
}

func (s set) invert() {
	for w := range s {
		s[w] = ^s[w]
	}
}

// undo takes back all but the first n changes.
func (b *board) undo(n int) {
	for _, c := range b.trail[n:] {
		b.sets[c.word] |= c.removed
		b.size[int(c.word)/b.words] += int32(bits.OnesCount64(c.removed))
	}
	for _, i := range b.queue {
		b.queued[i] = false
	}
	b.trail, b.queue = b.trail[:n], b.queue[:0]
}

// propagate narrows the sets until no rule changes them, and reports whether a path is still possible.
func (b *board) propagate() bool {
	for len(b.queue) > 0 {
		if !b.spread() || !b.shareOut() || len(b.queue) == 0 && !b.findEnds() || len(b.queue) == 0 && !b.forceMoves() {
			return false
		}
	}
	return true
}

// spread keeps the sets beside each changed one to the vertices that are a move from it.
func (b *board) spread() bool {
	for next := 0; next < len(b.queue); next++ {
		if next%256 == 0 && b.ctx.Err() != nil {
			return false
		}
		i := int(b.queue[next])
		b.queued[i] = false
		reach := b.reach
		clear(reach)
		for v := range b.set(i).all {
			for _, s := range b.near[v] {
				reach[s.word] |= s.bits
			}
		}
		if i > 0 && !b.keep(i-1, reach) || i < b.n-1 && !b.keep(i+1, reach) {
			return false
		}
	}
	b.queue = b.queue[:0]
	return true
}

// shareOut applies the rules that each vertex has one index. It leaves in loose the vertices that
// can lie beside one that is not yet certain.
func (b *board) shareOut() bool {
	once, twice, certain := b.once, b.twice, b.certain
	clear(once)
	clear(twice)
	clear(certain)
	clear(b.loose)
	placed := 0
	for i, size := range b.size {
		walledIn := size == 1 && (i == 0 || b.size[i-1] == 1) && (i == b.n-1 || b.size[i+1] == 1)
		for w, word := range b.set(i) {
			twice[w] |= once[w] & word
			once[w] |= word
			if size == 1 {
				certain[w] |= word
			}
			if !walledIn {
				b.loose[w] |= word
			}
		}
		if size == 1 {
			placed++
		}
	}
	if once.len() < b.n || certain.len() < placed {
		return false
	}
	uncertain := once
	copy(uncertain, certain)
	uncertain.invert()
	for i, size := range b.size {
		if size == 1 {
			continue
		}
		if !b.keep(i, uncertain) {
			return false
		}
		for w, word := range b.set(i) {
			if alone := word &^ twice[w]; alone != 0 {
				if alone&(alone-1) != 0 || !b.place(i, int32(64*w+bits.TrailingZeros64(alone)), true) {
					b.blame[i]++
					return false
				}
				break // a second one in another word is now in no set, which the next round sees
			}
		}
	}
	return true
}

// findEnds takes each vertex with fewer than two usable neighbours out of the middle of the path.
func (b *board) findEnds() bool {
	middle, found := b.once, false
	clear(middle)
	for v := range b.loose.all {
		if !b.certain.has(v) && b.exits(v) < 2 {
			middle.add(v)
			found = true
		}
	}
	middle.invert()
	for i := 1; found && i < b.n-1; i++ {
		if !b.keep(i, middle) {
			return false
		}
	}
	return true
}

// forceMoves applies the rule that a vertex inside the path with just two usable neighbours is beside both.
func (b *board) forceMoves() bool {
	for v := range b.loose.all {
		if b.certain.has(v) || b.exits(v) != 2 || b.set(0).has(v) || b.set(b.n-1).has(v) {
			continue
		}
		for _, u := range b.task.Near(v) {
			if b.loose.has(u) && (!b.keepBeside(u, v) || !b.keepBeside(v, u)) {
				return false
			}
		}
	}
	return true
}

// keepBeside rules out v at each index that u cannot be next to.
func (b *board) keepBeside(v, u int32) bool {
	for i := range b.n {
		if b.set(i).has(v) && (i == 0 || !b.set(i-1).has(u)) && (i == b.n-1 || !b.set(i+1).has(u)) && !b.place(i, v, false) {
			return false
		}
	}
	return true
}

// exits counts the usable neighbours of v, as of the last propagation.
func (b *board) exits(v int32) (n int) {
	for _, s := range b.near[v] {
		n += bits.OnesCount64(s.bits & b.loose[s.word])
	}
	return n
}
