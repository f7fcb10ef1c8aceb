package knightstour

import (
	"bytes"
	"context"
	"slices"

	"github.com/knightstour/knightstour/internal/exact"
	"github.com/knightstour/knightstour/internal/graph"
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
	on       Board
	squares  [maxShelvedSquares]Square
	symmetry graph.Symmetry
	origin   byte // what becomes the Origin of a cycle
}

func newShelf(q *question, task *graph.Task) *shelf {
	s := &shelf{q: q, task: task, group: task.Symmetries()}
	if task.Squares() > maxShelvedSquares {
		return s
	}
	s.legends = map[legendKey]*legend{}
	for _, symmetry := range s.group {
		l := &legend{on: q.board, symmetry: symmetry, origin: byte(slices.Index(symmetry.Image, task.Origin))}
		for v, image := range symmetry.Image[:task.Len()] {
			l.squares[v] = Square(task.Point(image))
		}
		copy(l.squares[task.Len():], squaresOf(slices.Concat(task.Head, task.Tail)))
		s.legends[&symmetry.Image[0]] = l
	}
	return s
}

// unpack passes each tour of a batch to found, until that returns false or the context ends.
func (s *shelf) unpack(ctx context.Context, batch exact.Batch, found func(Tour) bool) bool {
	t := s.task
	if s.legends == nil {
		for path := range slices.Chunk(batch.Paths, t.Len()) {
			if tour := s.q.tour(t, path); ctx.Err() != nil || !found(tour) || t.BothWays && !found(s.opposite(tour)) {
				return false
			}
		}
		return true
	}

	page, stride := s.page(batch.Paths)
	routes := make([]shelvedRoute, len(batch.Images))
	for i, symmetry := range batch.Images {
		routes[i] = shelvedRoute{s.legends[&symmetry.Image[0]], page}
	}
	n := t.Squares()
	emit := func(r *shelvedRoute, from int, reversed bool) bool {
		return ctx.Err() == nil && found(Tour{route: r, from: from, n: n, reversed: reversed})
	}
	for at := 0; at < len(page); at += stride {
		for i := range routes {
			r := &routes[i]
			forwards, backwards := at+(n-t.Shift)%n, at
			reversed := r.symmetry.Reverses
			if t.Cycle {
				origin := bytes.IndexByte(page[at:], r.origin)
				forwards, backwards = at+(origin+n-t.Shift)%n, at+(origin+1+t.Shift)%n
				reversed = r.symmetry.Image[page[at+origin+1]] > r.symmetry.Image[page[at+origin+n-1]]
			}
			if (t.BothWays || !reversed) && !emit(r, forwards, false) || (t.BothWays || reversed) && !emit(r, backwards, true) {
				return false
			}
		}
	}
	return true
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
		for i, v := range paths[:t.Len()] {
			entry[len(t.Head)+i] = byte(v)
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

func (r *shelvedRoute) at(i int) Square { return r.squares[r.page[i]] }

func (r *shelvedRoute) read(dst []Square, from int, backwards bool) {
	squares, steps := &r.squares, r.page[from:][:len(dst)]
	if backwards {
		for i := range dst {
			dst[i] = squares[steps[len(steps)-1-i]]
		}
		return
	}
	for i, step := range steps {
		dst[i] = squares[step]
	}
}

func (r *shelvedRoute) index(s Square, from int) int {
	return bytes.IndexByte(r.page[from:], byte(slices.Index(r.squares[:], s)))
}
