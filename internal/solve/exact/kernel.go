package exact

import (
	"context"
	"math/bits"

	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/work"
)

// kernelSize is the most open vertices that a kernel can hold, with one bit of a word for each.
const kernelSize = 64

// A kernel is the search again, for the last 64 open vertices of any board. It renumbers them so
// that a set of them is a word, and copies its small position in place of keeping a trail.
// Nearly all the time of a listing is spent here.
type kernel struct {
	neighbours [kernelSize]uint64 // of each vertex, its neighbours that were open at the load
	vertex     [kernelSize]int32  // what links calls each vertex

	// links records each edge as it is chosen, as a state's do. Nothing is taken back, only overwritten,
	// so it is right for the edges on the way to the position in hand.
	links graph.TwoMatching

	// visit is called in place of searching a position that has at most floor open vertices,
	// and reports whether to go on.
	floor int
	visit func(position) bool

	nodes int
	ctx   context.Context
}

// A position is all that changes as a kernel searches. Bit v of each word is vertex v:
//
//	open bare
//	 1    1    bare
//	 1    0    outer
//	 0    0    inner
type position struct {
	open, bare uint64
	mate       [kernelSize]uint8
}

func (p *position) size() int { return bits.OnesCount64(p.open) }

// load makes k the rest of the search from s, and returns the position to start from.
// local is scratch, with a place for each vertex of the Graph.
func (k *kernel) load(s *state, local []uint8) (p position) {
	n := 0
	for v, need := range s.need { // a plain scan of bytes, too quick to need a poll
		if need > 0 {
			k.vertex[n] = int32(v)
			local[v] = uint8(n)
			p.open |= 1 << n
			p.bare |= uint64(need>>1) << n
			n++
		}
	}
	for i, v := range k.vertex[:n] {
		p.mate[i] = local[s.mate[v]]
		k.neighbours[i] = 0
		for _, u := range s.graph.Neighbours(v) {
			if s.need[u] > 0 {
				k.neighbours[i] |= 1 << local[u]
			}
		}
	}
	k.links = s.links // only places that s does not use yet are written
	return p
}

// search explores every cycle that extends p, in which nothing is forced. It reports whether to go on.
func (k *kernel) search(p position) bool {
	if p.size() <= k.floor {
		return k.visit(p)
	}
	k.nodes++
	if work.Poll(k.ctx, k.nodes) != nil {
		return false
	}
	var v int // the outer vertex with fewest options; none has under 2, or it would have been forced
	var options uint64
	fewest := kernelSize + 1
	for outer := p.open &^ p.bare; outer != 0 && fewest > 2; outer &= outer - 1 {
		u := bits.TrailingZeros64(outer) & 63
		these := k.neighbours[u] & p.open &^ (1 << (p.mate[u] & 63))
		if n := bits.OnesCount64(these); n < fewest {
			v = u
			options = these
			fewest = n
		}
	}
	for ; options != 0; options &= options - 1 {
		next := p
		if k.advance(&next, v, bits.TrailingZeros64(options)) && !k.search(next) {
			return false
		}
	}
	return true
}

// advance chooses the edge uv and all that it forces, and reports whether a cycle is still possible.
// It is join and propagate in one loop. At the top of each pass uv is a usable edge, and every open
// vertex with no more options than it needs is u or is in suspect. (The &63s spare bounds checks.)
func (k *kernel) advance(p *position, u, v int) bool {
	open := p.open
	bare := p.bare
	suspect := uint64(0)
	for {
		u, v = u&63, v&63
		mateU, mateV := p.mate[u]&63, p.mate[v]&63
		p.mate[mateU], p.mate[mateV] = mateV, mateU
		bareU, bareV := bare>>u&1, bare>>v&1
		k.links[k.vertex[u]][bareU], k.links[k.vertex[v]][bareV] = k.vertex[v], k.vertex[u]
		ends := uint64(1)<<u | 1<<v
		open &^= ends &^ bare // an outer end becomes inner,
		bare &^= ends         // and a bare one outer
		both := uint64(1)<<mateU | 1<<mateV
		if open == both { // one path holds every vertex: close it
			k.links[k.vertex[mateU]][0], k.links[k.vertex[mateV]][0] = k.vertex[mateV], k.vertex[mateU]
			p.open = 0
			return k.neighbours[mateU]>>mateV&1 != 0
		}
		// An end that became inner (bare-1 is then all ones) is lost to its neighbours,
		// and the new mates to each other.
		suspect = (suspect | k.neighbours[u]&(bareU-1) | k.neighbours[v]&(bareV-1) | both) & open

		for {
			if suspect == 0 {
				p.open, p.bare = open, bare
				return true
			}
			u = bits.TrailingZeros64(suspect) & 63
			suspect &= suspect - 1
			options := k.neighbours[u] & open &^ (1 << (p.mate[u] & 63))
			// x&(x-1) drops the lowest bit. A bare vertex needs one option more than an outer one,
			// so drop one if u is bare. Then none left is a dead end, and one left is forced.
			spare := options & (options - bare>>u&1)
			if spare&(spare-1) == 0 {
				if spare == 0 {
					return false
				}
				v = bits.TrailingZeros64(spare)
				break
			}
		}
	}
}
