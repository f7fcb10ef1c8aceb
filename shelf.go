package knightstour

import (
	"bytes"
	"context"
	"slices"

	"github.com/knightstour/knightstour/internal/exact"
	"github.com/knightstour/knightstour/internal/graph"
	"github.com/knightstour/knightstour/internal/grid"
)

// maxShelvedSquares is the largest board on which a byte can name a square.
// A larger one has no symmetries to unpack.
const maxShelvedSquares = graph.MaxSymmetric

// A shelf turns the batches of a listing into Tours. On a small board it copies nothing for each
// tour: a batch becomes one page of bytes, and every image of a path is a window on that page,
// read through the legend of its symmetry.
type shelf struct {
	q       *question
	task    *graph.Task
	group   []graph.Symmetry
	legends map[legendKey]*legend // nil on a large board
}

// A legendKey tells the symmetries of one group apart.
type legendKey = *int32

// A legend says what the bytes of a page mean under one symmetry.
// Bytes below the task's Len are its vertices; its Head and Tail follow.
type legend struct {
	on         Board
	rows, cols [maxShelvedSquares]int // apart, since a word is the largest thing that an index can be scaled by
	symmetry   graph.Symmetry
	origin     byte // what becomes the Origin of a cycle
}

func newShelf(q *question, task *graph.Task) *shelf {
	s := &shelf{q: q, task: task, group: task.Symmetries()}
	if task.Squares() > maxShelvedSquares {
		return s
	}
	s.legends = map[legendKey]*legend{}
	for _, symmetry := range s.group {
		l := &legend{on: q.board, symmetry: symmetry, origin: byte(slices.Index(symmetry.Image, task.Origin))}
		var points []grid.Point
		for _, image := range symmetry.Image[:task.Len()] {
			points = append(points, task.Point(image))
		}
		for i, p := range slices.Concat(points, task.Head, task.Tail) {
			l.rows[i], l.cols[i] = p.Row, p.Col
		}
		s.legends[&symmetry.Image[0]] = l
	}
	return s
}

// A volume is the tours of one batch.
type volume struct {
	routes  []route
	windows []window
}

// A window is one tour of a volume.
type window struct {
	from     uint32
	route    uint16
	reversed bool
}

// each yields the tours, of n squares. It returns errEnough if yield returns false.
func (v *volume) each(ctx context.Context, n int, yield func(Tour, error) bool) error {
	for _, w := range v.windows {
		if err := ctx.Err(); err != nil {
			return err
		}
		if !yield(Tour{route: v.routes[w.route], from: int(w.from), n: n, reversed: w.reversed}, nil) {
			return errEnough
		}
	}
	return nil
}

// bind returns the tours that a batch stands for.
func (s *shelf) bind(batch exact.Batch) *volume {
	if s.legends == nil {
		return s.bindLarge(batch)
	}
	t, n := s.task, s.task.Squares()
	page, stride := s.page(batch.Paths)
	tours := len(page) / stride * len(batch.Images)
	if t.BothWays {
		tours *= 2
	}
	v := &volume{make([]route, 0, len(batch.Images)), make([]window, 0, tours)}
	routes := make([]shelvedRoute, len(batch.Images))
	for i, symmetry := range batch.Images {
		routes[i] = shelvedRoute{s.legends[&symmetry.Image[0]], page}
		v.routes = append(v.routes, &routes[i])
	}
	wrapped := func(i int) int { // i mod n, for i below 2n
		if i >= n {
			i -= n
		}
		return i
	}
	for at := 0; at < len(page); at += stride {
		for i := range routes {
			r := routes[i].legend
			forwards, backwards, reversed := wrapped(n-t.Shift), 0, r.symmetry.Reverses
			if t.Cycle {
				origin := bytes.IndexByte(page[at:], r.origin)
				forwards, backwards = wrapped(origin+forwards), wrapped(origin+1+t.Shift)
				reversed = r.symmetry.Image[page[at+origin+1]] > r.symmetry.Image[page[at+origin+n-1]]
			}
			if t.BothWays || !reversed {
				v.windows = append(v.windows, window{uint32(at + forwards), uint16(i), false})
			}
			if t.BothWays || reversed {
				v.windows = append(v.windows, window{uint32(at + backwards), uint16(i), true})
			}
		}
	}
	return v
}

// bindLarge gives each tour a route of its own.
func (s *shelf) bindLarge(batch exact.Batch) *volume {
	v := new(volume)
	add := func(t Tour) {
		v.windows, v.routes = append(v.windows, window{0, uint16(len(v.routes)), t.reversed}), append(v.routes, t.route)
	}
	for path := range slices.Chunk(batch.Paths, s.task.Len()) {
		tour := s.q.tour(s.task, path)
		if add(tour); s.task.BothWays {
			add(s.opposite(tour))
		}
	}
	return v
}

// opposite returns the other tour that an answer stands for when the task goes both ways.
func (s *shelf) opposite(tour Tour) Tour {
	if !s.task.Cycle {
		return tour.Reverse()
	}
	n := tour.Len()
	return storeTour(s.q.board, func(i int) Square { return tour.At((2*s.task.Shift + n - i) % n) })
}

// page spells out each path with its head and tail. One that may be read from the middle is
// written twice over, so that every rotation of it is a window.
func (s *shelf) page(paths []int32) (page []byte, stride int) {
	t := s.task
	stride = t.Squares()
	if t.Cycle || t.Shift > 0 {
		stride *= 2
	}
	page = make([]byte, len(paths)/t.Len()*stride)
	for entry := range slices.Chunk(page, stride) {
		for i := range t.Head {
			entry[i] = byte(t.Len() + i)
		}
		middle := entry[len(t.Head):][:t.Len()]
		for i, v := range paths[:len(middle)] {
			middle[i] = byte(v)
		}
		for i := len(t.Head) + t.Len(); i < t.Squares(); i++ {
			entry[i] = byte(i)
		}
		copy(entry[t.Squares():], entry)
		paths = paths[t.Len():]
	}
	return page, stride
}

// A shelvedRoute is a page as one legend reads it.
type shelvedRoute struct {
	*legend
	page []byte
}

func (r *shelvedRoute) board() *Board { return &r.on }

func (l *legend) square(step byte) Square { return Square{l.rows[step], l.cols[step]} }

func (r *shelvedRoute) at(i int) Square { return r.square(r.page[i]) }

// read is most of the cost of a listed tour, and so is unrolled.
func (r *shelvedRoute) read(dst []Square, from int, backwards bool) {
	l, steps, n, i := r.legend, r.page[from:][:len(dst)], len(dst), 0
	if backwards {
		for ; i+4 <= n; i += 4 {
			d, s := (*[4]Square)(dst[i:i+4]), (*[4]byte)(steps[n-4-i:n-i])
			d[0] = l.square(s[3])
			d[1] = l.square(s[2])
			d[2] = l.square(s[1])
			d[3] = l.square(s[0])
		}
		for ; i < n; i++ {
			dst[i] = l.square(steps[n-1-i])
		}
		return
	}
	for ; i+4 <= n; i += 4 {
		d, s := (*[4]Square)(dst[i:i+4]), (*[4]byte)(steps[i:i+4])
		d[0] = l.square(s[0])
		d[1] = l.square(s[1])
		d[2] = l.square(s[2])
		d[3] = l.square(s[3])
	}
	for ; i < n; i++ {
		dst[i] = l.square(steps[i])
	}
}

func (r *shelvedRoute) index(s Square, from int) int {
	return slices.IndexFunc(r.page[from:], func(step byte) bool { return r.square(step) == s })
}
