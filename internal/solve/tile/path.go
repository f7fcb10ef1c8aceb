package tile

import "slices"

// A path is a sequence of squares under construction. No operation changes one in place.
type path []segment

// A segment is a stretch of the endless sequence that copies of a route make, each a step beyond the last.
type segment struct {
	of       *Route
	origin   point // where the first copy's 0,0 lies
	step     point // down or right, by at least the route's size; zero for one copy
	size     point // of the box, from origin, that holds the stretch
	from, n  int
	reversed bool
	before   int // squares ahead of this segment, once it is in a Route
}

func (r *Route) whole() path { return path{{of: r, size: r.size, n: r.n}} }

func join(paths ...path) path { return slices.Concat(paths...) }

func (p path) moved(by point) path {
	p = slices.Clone(p)
	for i := range p {
		p[i].origin = p[i].origin.Add(by)
	}
	return p
}

func (p path) reversed() path {
	p = slices.Clone(p)
	slices.Reverse(p)
	for i := range p {
		p[i].reversed = !p[i].reversed
	}
	return p
}

// index returns where s comes in p, or -1.
func (p path) index(s point) int {
	before := 0
	for i := range p {
		if at := p[i].index(s); at >= 0 {
			return before + at
		}
		before += p[i].n
	}
	return -1
}

// cut returns the first n squares of p, and the rest, which must not be empty.
func (p path) cut(n int) (head, tail path) {
	i := 0
	for ; n >= p[i].n; i++ {
		n -= p[i].n
	}
	if n == 0 {
		return p[:i], p[i:]
	}
	first, second := p[i], p[i]
	first.n, second.n = n, second.n-n
	if first.reversed {
		first.from += second.n
	} else {
		second.from += first.n
	}
	return join(p[:i], path{first}), join(path{second}, p[i+1:])
}

// spliced replaces p's move between u and v by a detour that leaves from u and comes back to v.
func (p path) spliced(u, v point, detour path) path {
	i, j := p.index(u), p.index(v)
	if i > j {
		detour = detour.reversed()
	}
	head, tail := p.cut(max(i, j))
	return join(head, detour, tail)
}

// A short path is unrolled before it is repeated, so that reading meets a new copy less often.
// Tour.Copy on 10000x10000 takes over ten times as long without that.
const (
	unrolledSquares = 512
	maxUnrolled     = 64
)

// repeated returns n copies of p, each a step beyond the last. The step is along one axis,
// and at least as long as p is on that axis.
func (p path) repeated(step point, n int) path {
	switch {
	case n == 0 || len(p) == 0:
		return nil
	case n == 1:
		return p
	case step.Row < 0 || step.Col < 0:
		return p.moved(times(step, n-1)).reversed().repeated(times(step, -1), n).reversed()
	}
	origin := p[0].origin
	for i := range p {
		origin = point{Row: min(origin.Row, p[i].origin.Row), Col: min(origin.Col, p[i].origin.Col)}
	}
	body := compose(p.moved(times(origin, -1)))
	all := segment{of: body, origin: origin, step: step, size: body.size.Add(times(step, n-1)), n: n * body.n}
	if body.n <= unrolledSquares {
		copies := min(n, unrolledSquares/body.n, maxUnrolled)
		cells := make([]point, copies*body.n)
		Read(compose(path{all}.moved(times(origin, -1))), cells, 0, false)
		all.of, all.step = spell(cells), times(step, copies)
	}
	return path{all}
}

func times(p point, n int) point { return point{Row: p.Row * n, Col: p.Col * n} }
