package tile

import "github.com/knightstour/knightstour/internal/grid"

// A Route is an immutable sequence of squares, either spelled out or composed of parts.
// Routes nest three deep at most: a board repeats units, and a tall unit repeats blocks.
type Route struct {
	n    int
	size point // of the box from 0,0 that holds it

	cells   []cell
	indexes []int16 // of each square of the box, row by row, plus 1; 0 for one not on the route

	parts []part
}

type cell struct{ row, col uint16 }

func spell(squares []point) *Route {
	r := &Route{n: len(squares), cells: make([]cell, len(squares))}
	for i, p := range squares {
		r.cells[i] = cell{uint16(p.Row), uint16(p.Col)}
		r.cover(p.Add(point{Row: 1, Col: 1}))
	}
	r.indexes = make([]int16, r.size.Row*r.size.Col)
	for i, p := range squares {
		r.indexes[p.Row*r.size.Col+p.Col] = int16(i + 1)
	}
	return r
}

// compose takes over p.
func compose(p path) *Route {
	r := &Route{parts: p}
	for i := range p {
		p[i].before = r.n
		r.n += p[i].n
		r.cover(p[i].origin.Add(p[i].size))
	}
	return r
}

func (r *Route) cover(size point) {
	r.size = point{Row: max(r.size.Row, size.Row), Col: max(r.size.Col, size.Col)}
}

// partAt returns which part holds index i.
func (r *Route) partAt(i int) int {
	low := 0
	for n := len(r.parts); n > 1; n -= n / 2 {
		if r.parts[low+n/2].before <= i {
			low += n / 2
		}
	}
	return low
}

// At returns the square at index i.
func (r *Route) At(i int) grid.Point {
	var origin point
	for r.cells == nil {
		p := &r.parts[r.partAt(i)]
		if i -= p.before; p.reversed {
			i = p.n - 1 - i
		}
		r, i = p.of, i+p.from
		origin, i = origin.Add(p.origin).Add(times(p.step, i/r.n)), i%r.n
	}
	return origin.Add(point{Row: int(r.cells[i].row), Col: int(r.cells[i].col)})
}

// Index returns where s comes in the route, or -1.
func (r *Route) Index(s grid.Point) int {
	if !within(s, r.size) {
		return -1
	}
	if r.cells != nil {
		return int(r.indexes[s.Row*r.size.Col+s.Col]) - 1
	}
	for i := range r.parts {
		if p := &r.parts[i]; within(s.Sub(p.origin), p.size) {
			if at := p.index(s); at >= 0 {
				return p.before + at
			}
		}
	}
	return -1
}

func within(s, size point) bool { return uint(s.Row) < uint(size.Row) && uint(s.Col) < uint(size.Col) }

// index returns where s comes in the part, or -1.
func (p *part) index(s point) int {
	if s = s.Sub(p.origin); !within(s, p.size) {
		return -1
	}
	copies := 0
	if p.step.Row > 0 {
		copies = s.Row / p.step.Row
	} else if p.step.Col > 0 {
		copies = s.Col / p.step.Col
	}
	i := p.of.Index(s.Sub(times(p.step, copies)))
	if i < 0 {
		return -1
	}
	if i += copies*p.of.n - p.from; i < 0 || i >= p.n {
		return -1
	}
	if p.reversed {
		return p.n - 1 - i
	}
	return i
}

// Read fills dst with the squares of r from index from on, last first if backwards.
func Read[S grid.Pointlike](r *Route, dst []S, from int, backwards bool) {
	read(r, dst, from, point{}, backwards)
}

func read[S grid.Pointlike](r *Route, dst []S, from int, origin point, backwards bool) {
	if r.cells != nil {
		readCells(r.cells[from:][:len(dst)], dst, origin, backwards)
		return
	}
	for i := r.partAt(from); len(dst) > 0; i++ {
		p := &r.parts[i]
		skip := from - p.before
		var run []S
		run, dst = take(dst, p.n-skip, backwards)
		from += len(run)
		if p.reversed {
			skip = p.n - skip - len(run)
		}
		readPart(p, run, p.from+skip, origin, backwards != p.reversed)
	}
}

// readPart reads from the endless sequence behind p.
func readPart[S grid.Pointlike](p *part, dst []S, from int, origin point, backwards bool) {
	origin = origin.Add(p.origin).Add(times(p.step, from/p.of.n))
	for from %= p.of.n; len(dst) > 0; from, origin = 0, origin.Add(p.step) {
		var run []S
		run, dst = take(dst, p.of.n-from, backwards)
		read(p.of, run, from, origin, backwards)
	}
}

// take splits off the place for the next n squares at most: the front of dst, or its back.
func take[S grid.Pointlike](dst []S, n int, backwards bool) (run, rest []S) {
	if n = min(n, len(dst)); backwards {
		return dst[len(dst)-n:], dst[:len(dst)-n]
	}
	return dst[:n], dst[n:]
}

func readCells[S grid.Pointlike](cells []cell, dst []S, origin point, backwards bool) {
	dst = dst[:len(cells)]
	if backwards {
		for i := range dst {
			c := cells[len(cells)-1-i]
			dst[i] = S{origin.Row + int(c.row), origin.Col + int(c.col)}
		}
		return
	}
	for i, c := range cells {
		dst[i] = S{origin.Row + int(c.row), origin.Col + int(c.col)}
	}
}
