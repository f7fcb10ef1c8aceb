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

	roots          []root
	symmetricRoots []root // these hold the symmetric answers again, if symmetry is not asked for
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
func NewPlan(ctx context.Context, t *graph.Task, relaxed []int32) (*Plan, error) {
	p := &Plan{task: t, last: t.Len() - 1, image: t.Sums.Image}
	p.readGraph()
	p.readColours(relaxed)
	starts, ends := setOf(t.Starts()), setOf(t.Ends())
	if t.Cycle {
		starts, ends = below[t.Len()], below[t.Len()]
	}
	p.group = slices.DeleteFunc(slices.Clone(t.Sums.Group), func(m graph.Symmetry) bool { return !t.KeptBy(m.Image) })
	s := p.newSearch(ctx)
	for _, base := range p.shapes(relaxed) {
		base.allowed[0] = base.allowed[0].and(starts)
		base.allowed[p.last] = base.allowed[p.last].and(ends)
		if !t.Sums.Symmetric {
			p.roots = s.appendRoots(p.roots, base)
		}
		for _, twin := range p.twins() {
			p.symmetricRoots = s.appendRoots(p.symmetricRoots, p.twinned(*base, twin))
		}
	}
	if t.Sums.Symmetric {
		p.roots = p.symmetricRoots
		p.symmetricRoots = nil
	}
	if err := s.meter.Err(); err != nil {
		return nil, err
	}
	return p, nil
}

// readGraph turns the task's edges and lines into sets, and works out the distances.
func (p *Plan) readGraph() {
	t := p.task
	for v := range int32(t.Len()) {
		p.edges[v] = setOf(t.Neighbours(v))
	}
	for u, v := range t.Required.Edges {
		p.required[u] = p.required[u].or(only[v])
		p.required[v] = p.required[v].or(only[u])
	}
	for v := range t.Len() {
		seen := only[v]
		layer := seen
		for steps := uint8(1); !layer.empty(); steps++ {
			layer = neighbours(&p.edges, layer).without(seen)
			seen = seen.or(layer)
			for u := range layer.all {
				p.distance[v][u] = steps
			}
		}
	}
	for l, sum := range t.Sums.Lines {
		vertices := setOf(sum.Vertices)
		p.lines = append(p.lines, line{vertices, p.independent(vertices)})
		for _, v := range sum.Vertices {
			p.linesOf[v] = append(p.linesOf[v], uint8(l))
		}
	}
}

// readColours colours the vertices of a path alternately, and keeps those colours if every edge changes them.
func (p *Plan) readColours(path []int32) {
	var colours [2]set
	for i, v := range path {
		colours[i%2] = colours[i%2].or(only[v])
	}
	if p.independent(colours[0]) && p.independent(colours[1]) {
		p.ones = colours[1]
	}
}

// independent reports whether no two of some vertices are neighbours.
func (p *Plan) independent(vertices set) bool {
	return neighbours(&p.edges, vertices).and(vertices).empty()
}

// neighbours returns the neighbours of some vertices.
func neighbours(edges *[MaxVertices]set, from set) (to set) {
	for ; !from.empty(); from = from.rest() {
		to = to.or(edges[from.first()])
	}
	return to
}

// shapes returns what the clues and choices allow, for each colour that an answer can start on.
func (p *Plan) shapes(relaxed []int32) []*shape {
	base := new(shape)
	n := len(relaxed)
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
	}
	if n%2 == 1 {
		return []*shape{p.startingLike(*base, relaxed)}
	}
	reversed := slices.Clone(relaxed)
	slices.Reverse(reversed)
	return []*shape{p.startingLike(*base, relaxed), p.startingLike(*base, reversed)}
}

// startingLike narrows a shape to the answers that start on the colour that a path does, which tells two things.
//
// Each index has one colour. And on an even number of vertices, if the path's first 2k hold every neighbour of
// their own k even ones, then they are the first 2k of every answer: those k have 2k-1 edges, all to the other k,
// so only one edge leaves. That cuts a knight's board 4 wide in two, and each half is searched whole.
// Counting the magic tours of 4x14 takes several times as long without it.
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
			lessens := func(m graph.Symmetry) bool { return endsAfter(m, start, end) < start*MaxVertices+end }
			if (!p.task.Cycle || p.edges[start].has(end)) && !slices.ContainsFunc(p.group, lessens) {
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
			}
			_, possible := s.enter(r)
			if possible {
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
	usable [MaxVertices]set // the edges that the root allows
	at     [MaxVertices]uint8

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
	s.usable = s.edges
	s.allowed[s.last] = r.ends
	s.allowed[r.index] = s.allowed[r.index].and(only[r.second])
	s.allowed[0] = only[r.start]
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
// each vertex to the edges that it can use. That too is for boards 4 wide.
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
	clear(s.usable[:])
	for index := s.last - 1; index >= 0; index-- {
		here := allowed[index].and(neighbours(&s.edges, allowed[index+1]))
		next := allowed[index+1]
		for v := range here.all {
			s.usable[v] = s.usable[v].or(s.edges[v].and(next))
		}
		for v := range next.all {
			s.usable[v] = s.usable[v].or(s.edges[v].and(here))
		}
		allowed[index] = here
	}
	return !allowed[0].empty()
}
