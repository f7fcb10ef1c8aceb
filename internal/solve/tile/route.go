package tile

import "github.com/knightstour/knightstour/internal/model/grid"

// A Route is an immutable sequence of squares, either spelled out or composed of segments.
// Routes nest three deep at most: a board repeats units, and a tall unit repeats blocks.
type Route struct {
	n    int
	size point // of the box from 0,0 that holds it

	cells   []Offset // in order, and then again in reverse
	indexes []int16  // of each square of the box, row by row, plus 1; 0 for one not on the route

	segments []segment
}

// An Offset is a square near an origin.
type Offset struct{ Row, Col int32 }

// spell returns the route through a few squares: under 2^15, none above or left of 0,0.
func spell(squares []point) *Route {
	r := &Route{n: len(squares), cells: make([]Offset, 2*len(squares))}
	for i, p := range squares {
		r.cells[i] = Offset{int32(p.Row), int32(p.Col)}
		r.cells[2*r.n-1-i] = r.cells[i]
		r.widen(p.Add(point{Row: 1, Col: 1}))
	}
	r.indexes = make([]int16, r.size.Row*r.size.Col)
	for i, p := range squares {
		r.indexes[p.Row*r.size.Col+p.Col] = int16(i + 1)
	}
	return r
}

// compose takes over p.
func compose(p path) *Route {
	r := &Route{segments: p}
	for i := range p {
		p[i].before = r.n
		r.n += p[i].n
		r.widen(p[i].origin.Add(p[i].size))
	}
	return r
}

// widen makes the box at least so large.
func (r *Route) widen(size point) {
	r.size = point{Row: max(r.size.Row, size.Row), Col: max(r.size.Col, size.Col)}
}

// segmentAt returns which segment holds index i.
func (r *Route) segmentAt(i int) int {
	low := 0
	for n := len(r.segments); n > 1; n -= n / 2 {
		if r.segments[low+n/2].before <= i {
			low += n / 2
		}
	}
	return low
}

// Stretch returns one or more squares from index i on, or with backwards from index i down,
// as offsets from an origin. The slice is the route's own.
func (r *Route) Stretch(i int, backwards bool) (origin grid.Point, offsets []Offset) {
	room := r.n // squares before some segment of the route ends
	for r.cells == nil {
		p := &r.segments[r.segmentAt(i)]
		i -= p.before
		if p.reversed {
			i = p.n - 1 - i
			backwards = !backwards
		}
		if backwards {
			room = min(room, i+1)
		} else {
			room = min(room, p.n-i)
		}
		r = p.of
		i += p.from
		origin = origin.Add(p.origin).Add(times(p.step, i/r.n))
		i %= r.n
	}
	offsets = r.cells[i:r.n]
	if backwards {
		offsets = r.cells[2*r.n-1-i:]
	}
	return origin, offsets[:min(room, len(offsets))]
}

// At returns the square at index i.
func (r *Route) At(i int) grid.Point {
	origin, offsets := r.Stretch(i, false)
	return point{Row: origin.Row + int(offsets[0].Row), Col: origin.Col + int(offsets[0].Col)}
}

// Index returns where s comes in the route, or -1.
func (r *Route) Index(s grid.Point) int {
	if !within(s, r.size) {
		return -1
	}
	if r.cells != nil {
		return int(r.indexes[s.Row*r.size.Col+s.Col]) - 1
	}
	for i := range r.segments {
		if p := &r.segments[i]; within(s.Sub(p.origin), p.size) {
			if at := p.index(s); at >= 0 {
				return p.before + at
			}
		}
	}
	return -1
}

func within(s, size point) bool { return uint(s.Row) < uint(size.Row) && uint(s.Col) < uint(size.Col) }

// index returns where s comes in the segment, or -1.
func (p *segment) index(s point) int {
	s = s.Sub(p.origin)
	if !within(s, p.size) {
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
	i += copies*p.of.n - p.from
	if i < 0 || i >= p.n {
		return -1
	}
	if p.reversed {
		return p.n - 1 - i
	}
	return i
}

// Read fills dst with the squares of r from index from on, last first if backwards.
func Read[S grid.Pointlike](r *Route, dst []S, from int, backwards bool) {
	for len(dst) > 0 {
		i := from
		if backwards {
			i += len(dst) - 1
		}
		origin, offsets := r.Stretch(i, backwards)
		n := min(len(dst), len(offsets))
		readCells(dst[:n], offsets, origin.Row, origin.Col)
		dst = dst[n:]
		if !backwards {
			from += n
		}
	}
}

// readCells is most of the cost of reading a tour, and so is unrolled. That halves the time of Tour.Copy.
func readCells[S grid.Pointlike](dst []S, cells []Offset, row, col int) {
	for ; len(dst) > 8 && len(cells) > 8; dst, cells = dst[8:], cells[8:] {
		dst[0] = S{row + int(cells[0].Row), col + int(cells[0].Col)}
		dst[1] = S{row + int(cells[1].Row), col + int(cells[1].Col)}
		dst[2] = S{row + int(cells[2].Row), col + int(cells[2].Col)}
		dst[3] = S{row + int(cells[3].Row), col + int(cells[3].Col)}
		dst[4] = S{row + int(cells[4].Row), col + int(cells[4].Col)}
		dst[5] = S{row + int(cells[5].Row), col + int(cells[5].Col)}
		dst[6] = S{row + int(cells[6].Row), col + int(cells[6].Col)}
		dst[7] = S{row + int(cells[7].Row), col + int(cells[7].Col)}
	}
	for i, c := range cells[:len(dst)] {
		dst[i] = S{row + int(c.Row), col + int(c.Col)}
	}
}
