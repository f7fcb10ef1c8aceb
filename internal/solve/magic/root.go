package magic

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/work"
)

// A Plan is a task's search, cut into roots that can be searched in any order.
type Plan struct {
	task     *graph.Task
	last     int // index
	lines    []line
	linesOf  [MaxVertices][]uint8
	ones     set // the vertices of colour 1, if every edge changes colour
	edges    [MaxVertices]set
	required [MaxVertices]set
	distance [MaxVertices][MaxVertices]uint8
	image    []int32
	group    []graph.Symmetry

	roots   []root
	hunches []root // symmetric answers, where symmetry is not asked for
}

type line struct {
	vertices set
	apart    bool // no two are neighbours
}

// A root is the answers with one start, and one vertex at one more index.
type root struct {
	*shape
	start         int
	index, second int // the second vertex that is fixed, and where: the end, or the last of the first half
	ends          set
}

// A shape is what the answers of several roots share.
type shape struct {
	allowed  [MaxVertices]set // by index
	twin     []uint8          // if not nil, the index of a vertex's image, by its own
	oneSided bool             // the search goes from the first index to the last, and not from both ends
}

// NewPlan returns the plan of a task that Fits, given an answer to t.Unnumbered(). It fails only if the context ends.
func NewPlan(ctx context.Context, t *graph.Task, loose []int32) (*Plan, error) {
	p := &Plan{task: t, last: t.Len() - 1, image: t.Sums.Image}
	p.readGraph(loose)
	starts, ends := setOf(t.Starts()), setOf(t.Ends())
	if t.Cycle {
		starts, ends = below[t.Len()], below[t.Len()]
	}
	p.group = slices.DeleteFunc(slices.Clone(t.Sums.Group), func(m graph.Symmetry) bool { return !t.KeptBy(m.Image) })
	s := p.newSearch(ctx)
	for _, base := range p.shapes(loose) {
		base.allowed[0], base.allowed[p.last] = base.allowed[0].and(starts), base.allowed[p.last].and(ends)
		if !t.Sums.Symmetric {
			p.roots = s.appendRoots(p.roots, base)
		}
		for _, twin := range p.twins() {
			if t.Sums.Symmetric {
				p.roots = s.appendRoots(p.roots, p.twinned(*base, twin))
			} else {
				p.hunches = s.appendRoots(p.hunches, p.twinned(*base, twin))
			}
		}
	}
	if err := s.meter.Err(); err != nil {
		return nil, err
	}
	return p, nil
}

func (p *Plan) readGraph(loose []int32) {
	t := p.task
	for i, v := range loose {
		p.edges[v] = setOf(t.Neighbours(v))
		if i%2 == 1 {
			p.ones = p.ones.or(only[v])
		}
	}
	for v := range loose {
		if same := p.edges[v].and(p.ones); p.ones.has(v) && !same.empty() || !p.ones.has(v) && same != p.edges[v] {
			p.ones = set{}
			break
		}
	}
	for u, v := range t.Required.Edges {
		p.required[u], p.required[v] = p.required[u].or(only[v]), p.required[v].or(only[u])
	}
	for v := range loose {
		for seen, layer, steps := only[v], only[v], uint8(1); !layer.empty(); steps++ {
			layer = neighbours(&p.edges, layer).without(seen)
			for u := range layer.all {
				p.distance[v][u], seen = steps, seen.or(only[u])
			}
		}
	}
	for l, sum := range t.Sums.Lines {
		vertices := setOf(sum.Vertices)
		p.lines = append(p.lines, line{vertices, neighbours(&p.edges, vertices).and(vertices).empty()})
		for _, v := range sum.Vertices {
			p.linesOf[v] = append(p.linesOf[v], uint8(l))
		}
	}
}

// neighbours returns the neighbours of some vertices.
func neighbours(near *[MaxVertices]set, from set) (to set) {
	for ; !from.empty(); from = from.rest() {
		to = to.or(near[from.first()])
	}
	return to
}

// shapes returns what the clues and choices allow, for each colour that an answer can start on.
func (p *Plan) shapes(loose []int32) []*shape {
	base := new(shape)
	n := len(loose)
	for index := range n {
		for v := range int32(n) {
			if p.task.Chooses(v, index) {
				base.allowed[index] = base.allowed[index].or(only[v])
			}
		}
	}
	for _, c := range p.task.Clues {
		base.allowed[c.Index] = only[c.Vertex]
	}
	if p.ones.empty() {
		return []*shape{base}
	} else if n%2 == 1 {
		return []*shape{p.startingLike(*base, loose)}
	}
	reversed := slices.Clone(loose)
	slices.Reverse(reversed)
	return []*shape{p.startingLike(*base, loose), p.startingLike(*base, reversed)}
}

// startingLike narrows a shape to the answers that start on the colour that a path does, which tells two things.
//
// Each index has one colour. And on an even number of vertices, if the path's first 2k hold every neighbour of
// their own k even ones, then they are the first 2k of every answer: those k have 2k-1 edges, all to the other k,
// so only one edge leaves. That cuts a knight's board 4 wide in two, and each half is searched whole.
func (p *Plan) startingLike(s shape, path []int32) *shape {
	block := set{}
	reach := set{}
	from := 0
	for i, v := range path {
		block = block.or(only[v])
		if i%2 == 0 {
			reach = reach.or(p.edges[v])
		}
		if i < p.last && (i%2 == 0 || len(path)%2 == 1 || !reach.without(block).empty()) {
			continue
		}
		own := block.without(setOf(path[:from]))
		for ; from <= i; from++ {
			if colour := own.and(p.ones); p.ones.has(int(path[from])) {
				s.allowed[from] = s.allowed[from].and(colour)
			} else {
				s.allowed[from] = s.allowed[from].and(own.without(colour))
			}
		}
		s.oneSided = s.oneSided || i+1 == len(path)/2
	}
	return &s
}

// twins returns the ways in which the image of an answer can be itself: slid along, or reversed.
func (p *Plan) twins() (twins [][]uint8) {
	n := p.last + 1
	sums := p.task.Sums
	add := func(first, step int) {
		twin := make([]uint8, n)
		for i := range twin {
			twin[i] = uint8((first + step*i + n) % n)
		}
		if !slices.ContainsFunc(twins, func(other []uint8) bool { return slices.Equal(twin, other) }) {
			twins = append(twins, twin)
		}
	}
	if sums.Image == nil {
		return nil
	}
	add(p.last, -1)
	closed := p.task.Cycle && sums.Symmetric
	for quarters := 1; quarters < 4; quarters++ {
		if n*quarters%4 == 0 && (closed || quarters == 2 && !sums.Symmetric) {
			add(n*quarters/4, 1)
		}
	}
	for first := 0; closed && first < n; first++ {
		add(first, -1)
	}
	return twins
}

// twinned narrows a shape to the answers with a symmetry. Only a vertex that is near its
// image can have an index that is near its twin.
func (p *Plan) twinned(s shape, twin []uint8) *shape {
	s.twin = twin
	for index, other := range twin {
		apart := max(index-int(other), int(other)-index)
		if p.task.Cycle {
			apart = min(apart, len(twin)-apart)
		}
		for v := range s.allowed[index].all {
			if steps := int(p.distance[v][p.image[v]]); steps > apart || steps == 0 && apart > 0 {
				s.allowed[index] = s.allowed[index].without(only[v])
			}
		}
	}
	return &s
}

// appendRoots appends the roots of a shape that are not refuted at once. Of the pairs of ends
// that the group maps to one another, they have only the least.
func (s *search) appendRoots(roots []root, of *shape) []root {
	p := s.Plan
	if slices.Contains(of.allowed[:p.last+1], set{}) {
		return roots
	}
	for start := range of.allowed[0].all {
		r := root{shape: of, start: start, index: p.last}
		for end := range of.allowed[p.last].all {
			if (!p.task.Cycle || p.edges[start].has(end)) && !slices.ContainsFunc(p.group, func(m graph.Symmetry) bool {
				return endsAfter(m, start, end) < start*MaxVertices+end
			}) {
				r.ends = r.ends.or(only[end])
			}
		}
		seconds := r.ends
		if of.oneSided && !seconds.empty() {
			r.index = p.last / 2
			seconds = of.allowed[r.index]
		}
		for r.second = range seconds.all {
			if s.meter.Err() != nil {
				return nil
			} else if _, ok := s.enter(r); ok {
				roots = append(roots, r)
			}
		}
	}
	return roots
}

// endsAfter returns the ends of the image of a path, as one number.
func endsAfter(m graph.Symmetry, start, end int) int {
	if m.Reverses {
		start, end = end, start
	}
	return int(m.Image[start])*MaxVertices + int(m.Image[end])
}

// A search is what one goroutine needs to search the roots of a plan, one after another.
type search struct {
	*Plan
	shape
	near [MaxVertices]set // the edges that the root allows
	at   [MaxVertices]uint8

	meter work.Meter
	limit int64      // of the meter
	rng   *rand.Rand // if not nil, it shuffles the options
	found func(path []int32) bool
}

func (p *Plan) newSearch(ctx context.Context) *search {
	return &search{Plan: p, meter: work.NewMeter(ctx)}
}

// enter returns the state at a root, and reports whether an answer is possible there.
func (s *search) enter(r root) (st state, ok bool) {
	all := below[s.last+1]
	s.shape = *r.shape
	s.near = s.edges
	s.allowed[s.last] = r.ends
	s.allowed[0], s.allowed[r.index] = only[r.start], s.allowed[r.index].and(only[r.second])
	st = state{free: all, open: all, high: s.last}
	for l := range MaxLines {
		st.due[0][l], st.due[1][l] = never, never
		if l < len(s.lines) {
			st.left[l] = int16(s.task.Sums.Lines[l].Total)
		}
	}
	for index, allowed := range s.allowed[:s.last+1] {
		if allowed.empty() || allowed.rest().empty() && !s.place(&st, allowed.first(), index) {
			return st, false
		}
	}
	for l := range s.lines {
		if !s.bound(&st, l) {
			return st, false
		}
	}
	s.advance(&st)
	return st, s.narrow(&st)
}

// narrow keeps each index to the neighbours of what the indexes beside it allow, and then
// each vertex to the edges that it can use.
func (s *search) narrow(st *state) bool {
	s.meter.Spend(s.last * s.last / 8)
	allowed := s.allowed[:s.last+1]
	for index := range allowed {
		allowed[index] = allowed[index].and(st.free)
		if st.given.has(index) {
			allowed[index] = only[s.at[index]]
		}
		if index > 0 {
			allowed[index] = allowed[index].and(neighbours(&s.edges, allowed[index-1]))
		}
	}
	clear(s.near[:])
	for index := s.last - 1; index >= 0; index-- {
		here := allowed[index].and(neighbours(&s.edges, allowed[index+1]))
		next := allowed[index+1]
		for v := range here.all {
			s.near[v] = s.near[v].or(s.edges[v].and(next))
		}
		for v := range next.all {
			s.near[v] = s.near[v].or(s.edges[v].and(here))
		}
		allowed[index] = here
	}
	return !allowed[0].empty()
}
