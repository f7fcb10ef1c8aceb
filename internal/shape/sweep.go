package shape

import (
	"bytes"
	"math"
	"math/big"
	"math/bits"
	"slices"
	"sync/atomic"

	"github.com/knightstour/knightstour/internal/model/work"
)

// A node is a state's place in a sweep.
type node struct {
	score
	hash uint32
	way  uint32 // its parent's place in the layer before, and two digits for the exits that it took
}

const nodeBytes = 24

// A shard is some of the states of a layer, picked by their hash. It is small enough to be merged in the cache.
type shard struct {
	states []byte
	nodes  []node
	counts []uint64 // for each state, how many ways reach it at its cost
}

func (s *shard) reset() {
	s.states = s.states[:0]
	s.nodes = s.nodes[:0]
	s.counts = s.counts[:0]
}

func (s *shard) add(state []byte, n node, count []uint64) {
	s.states = append(s.states, state...)
	s.nodes = append(s.nodes, n)
	s.counts = append(s.counts, count...)
}

const (
	shardSize = 1 << 9  // about how many parents there are for each shard of children
	minRoom   = 1 << 11 // children, which any limit on memory allows
	maxShards = 1 << 9  // which keeps the places that a worker writes to within the cache
)

// settings say what a sweep keeps.
type settings struct {
	limit  int  // it drops a state that must cost more
	width  int  // it keeps about so many states of a layer
	exact  bool // it stops with errCut if there are more
	trace  bool // it keeps the way to every state, and so can return edges
	digits int  // it counts in so many words, which may be 0
}

// An outcome is what a sweep has found.
type outcome struct {
	found    bool  // it got through all its steps
	steps    int   // that it got through
	cost     int   // of the best state after those
	edges    []int // on the way to that state
	count    *big.Int
	overflow bool // the count needs more digits
}

// A sweep is one pass over a plan.
//
// Each step has three phases, which the workers share. They expand the parents into children, merge the children that
// are one state, and cut the layer down to the width. Children stay in the order of their parents however the work is
// shared, so the number of workers changes nothing.
type sweep struct {
	*plan
	settings
	maxBound int64
	memory   int64 // that is left

	layer    []shard
	children [][]shard  // by worker
	counts   []uint64   // those of the parents, end to end
	ways     [][]uint32 // by step
	overflow atomic.Bool
}

// sweep returns the cheapest way through the plan that it finds. Its errors are errCut, ErrMemory and the context's.
func (p *plan) sweep(with settings) (out outcome, err error) {
	s := &sweep{plan: p, settings: with, maxBound: int64(with.limit) * unit, children: make([][]shard, p.Workers)}
	s.memory = p.MaxMemory - p.window.bytes
	s.counts = append([]uint64{1}, make([]uint64, s.digits)...)[:s.digits]
	s.layer = []shard{{states: make([]byte, s.bytes), nodes: []node{{score: s.start}}}}
	best := 0
	for ; out.steps < len(s.steps); out.steps++ {
		if err := s.advance(&s.steps[out.steps]); err != nil {
			return outcome{}, err
		}
		if s.size() == 0 {
			break
		}
		best, out.cost = s.record()
	}
	out.found = out.steps == len(s.steps)
	out.edges = s.edgesTo(best)
	out.overflow = s.overflow.Load()
	out.count = new(big.Int)
	for _, digit := range slices.Backward(s.counts[:s.digits]) {
		out.count.Lsh(out.count, 64).Add(out.count, new(big.Int).SetUint64(digit))
	}
	return out, nil
}

// advance makes the next layer.
func (s *sweep) advance(st *step) error {
	if int64(s.size()) > math.MaxUint32/int64(st.radix()*st.radix()) {
		return ErrMemory
	}
	shards := min(1+s.size()/shardSize, maxShards)
	if err := s.expand(st, shards); err != nil {
		return err
	}
	s.layer = resized(s.layer, shards)
	s.inParallel(func(_, from, to int) { s.merge(st, from, to) })
	if s.size() > s.width {
		if s.exact {
			return errCut
		}
		ceiling := s.ceiling()
		s.inParallel(func(_, from, to int) { s.cut(ceiling, from, to) })
	}
	return work.Stopped(s.ctx)
}

// record keeps what the next step and the way back need of the layer. It returns the place and cost of its best state.
func (s *sweep) record() (best, cost int) {
	s.counts = s.counts[:0]
	for _, sh := range s.layer {
		s.counts = append(s.counts, sh.counts...)
	}
	var ways []uint32
	if s.trace {
		ways = make([]uint32, 0, s.size())
	}
	least := math.Inf(1)
	for _, sh := range s.layer {
		for _, n := range sh.nodes {
			if n.rank() < least {
				least = n.rank()
				best = len(ways)
				cost = int(n.cost)
			}
			if !s.trace { // then only the last layer matters, which has one state
				break
			}
			ways = append(ways, n.way)
		}
	}
	if s.trace {
		s.ways = append(s.ways, ways)
		s.memory -= 4 * int64(len(ways))
	}
	return best, cost
}

// edgesTo returns the edges on the way to a state of the last layer that was recorded.
func (s *sweep) edgesTo(state int) (edges []int) {
	for i, ways := range slices.Backward(s.ways) {
		st, way := &s.steps[i], ways[state]
		for range 2 {
			if exit := way % st.radix(); exit > 0 {
				edges = append(edges, st.exits[exit-1].edge)
			}
			way /= st.radix()
		}
		state = int(way)
	}
	return edges
}

// radix is that of the digits of a way. A digit is an exit, counting from 1, or else 0.
func (st *step) radix() uint32 { return uint32(len(st.exits) + 1) }

// resized returns n shards, and reuses the memory of any that there were.
func resized(shards []shard, n int) []shard { return slices.Grow(shards[:min(n, cap(shards))], n)[:n] }

func (s *sweep) size() (states int) {
	for _, sh := range s.layer {
		states += len(sh.nodes)
	}
	return states
}

// inParallel gives each worker a run of the shards of the layer, in order.
func (s *sweep) inParallel(job func(worker, from, to int)) {
	n := len(s.layer)
	workers := min(s.Workers, n)
	_ = work.InParallel(workers, workers, func(_, i int) error {
		job(i, n*i/workers, n*(i+1)/workers)
		return nil
	})
}

// expand makes the children of the layer, in so many shards.
func (s *sweep) expand(st *step, shards int) error {
	// A child is held by a worker and then by the layer, and slices that grow leave garbage.
	room := max(s.memory/int64(3*(s.bytes+nodeBytes+8*s.digits)), minRoom)
	var made atomic.Int64
	s.inParallel(func(worker, from, to int) {
		s.children[worker] = resized(s.children[worker], shards)
		e := &expander{
			sweep:  s,
			step:   st,
			into:   s.children[worker],
			base:   make([]byte, s.bytes),
			child:  make([]byte, s.bytes),
			take:   make([]score, len(st.exits)),
			toggle: make([]bit, len(st.exits)),
		}
		for _, sh := range s.layer[:from] {
			e.parent += uint32(len(sh.nodes))
		}
		for _, sh := range s.layer[from:to] {
			if made.Add(e.made) > room || s.ctx.Err() != nil {
				return
			}
			e.made = 0
			for i := range sh.nodes {
				e.expand(sh.states[i*s.bytes:][:s.bytes], sh.nodes[i].score)
				e.parent++
			}
		}
		made.Add(e.made)
	})
	if made.Load() > room {
		return ErrMemory
	}
	return s.ctx.Err()
}

// merge makes some shards of the layer, and uses up their children.
// Of the children that are one state, it keeps the first of the cheapest.
func (s *sweep) merge(st *step, from, to int) {
	var table []int32 // an open hash table of places in the shard, counting from 1
	var sources []*shard
	for k := from; k < to && s.ctx.Err() == nil; k++ {
		sources = sources[:0]
		children := 0
		for _, shards := range s.children {
			if k < len(shards) {
				sources = append(sources, &shards[k])
				children += len(shards[k].nodes)
			}
		}
		table = append(table[:0], make([]int32, 1<<bits.Len(uint(2*children)))...)
		s.layer[k].reset()
		for _, source := range sources {
			s.mergeInto(&s.layer[k], table, source, st.radix()*st.radix())
			source.reset()
		}
	}
}

func (s *sweep) mergeInto(sh *shard, table []int32, children *shard, waysPerParent uint32) {
	mask := uint32(len(table) - 1)
	for i, n := range children.nodes {
		state := children.states[i*s.bytes:][:s.bytes]
		slot := n.hash & mask
		at := int(table[slot]) - 1
		for at >= 0 && (sh.nodes[at].hash != n.hash || !bytes.Equal(sh.states[at*s.bytes:][:s.bytes], state)) {
			slot = (slot + 1) & mask
			at = int(table[slot]) - 1
		}
		count := s.counts[int(n.way/waysPerParent)*s.digits:][:s.digits]
		switch {
		case at < 0:
			sh.add(state, n, count)
			table[slot] = int32(len(sh.nodes))
		case n.cost < sh.nodes[at].cost:
			sh.nodes[at] = n
			copy(sh.counts[at*s.digits:], count)
		case n.cost == sh.nodes[at].cost:
			s.addTo(sh.counts[at*s.digits:], count)
		}
	}
}

func (s *sweep) addTo(sum, count []uint64) {
	carry := uint64(0)
	for i, digit := range count {
		sum[i], carry = bits.Add64(sum[i], digit, carry)
	}
	if carry != 0 {
		s.overflow.Store(true)
	}
}

// rank orders the states for the beam. The hash breaks ties.
func (n *node) rank() float64 { return float64(n.guess) + float64(n.hash>>16)*0x1p-26 }

// ceiling returns the rank of about the last state that fits in the width, by a sample.
func (s *sweep) ceiling() float64 {
	const samples = 512
	size := s.size()
	var ranks []float64
	for _, sh := range s.layer {
		for i := 0; i < len(sh.nodes); i += 1 + size/samples {
			ranks = append(ranks, sh.nodes[i].rank())
		}
	}
	slices.Sort(ranks)
	return ranks[int64(len(ranks))*int64(s.width)/int64(size)]
}

// cut drops from some shards the states that rank above the ceiling.
func (s *sweep) cut(ceiling float64, from, to int) {
	for k := from; k < to; k++ {
		all := s.layer[k]
		s.layer[k].reset()
		for i, n := range all.nodes {
			if n.rank() <= ceiling {
				s.layer[k].add(all.states[i*s.bytes:][:s.bytes], n, all.counts[i*s.digits:][:s.digits])
			}
		}
	}
}
