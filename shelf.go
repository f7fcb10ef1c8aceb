package knightstour

import (
	"bytes"
	"context"
	"encoding/binary"
	"slices"
	"sync"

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
	spare   sync.Pool             // of volumes that have been read; tours refer to their routes, not to them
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

func (s *shelf) emptyVolume() *volume {
	if v, ok := s.spare.Get().(*volume); ok {
		v.routes, v.windows = v.routes[:0], v.windows[:0]
		return v
	}
	return new(volume)
}

// lend yields the tours of a volume, and takes it back. It returns errEnough if yield returns false.
func (s *shelf) lend(ctx context.Context, v *volume, yield func(Tour, error) bool) error {
	defer s.spare.Put(v)
	n := s.task.Squares()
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
	v := s.emptyVolume()
	routes := make([]shelvedRoute, len(batch.Images))
	for i, symmetry := range batch.Images {
		routes[i] = shelvedRoute{s.legends[&symmetry.Image[0]], page}
		v.routes = append(v.routes, &routes[i])
	}
	first, windows := (n-t.Shift)%n, v.windows
	for at := 0; at < len(page); at += stride {
		entry := page[at:][:stride]
		for i := range routes {
			l := routes[i].legend
			forwards, backwards, reversed := first, 0, l.symmetry.Reverses
			if t.Cycle {
				origin := bytes.IndexByte(entry, l.origin)
				forwards, backwards = wrapped(origin+first, n), wrapped(origin+1+t.Shift, n)
				reversed = l.symmetry.Image[entry[origin+1]] > l.symmetry.Image[entry[origin+n-1]]
			}
			if t.BothWays || !reversed {
				windows = append(windows, window{uint32(at + forwards), uint16(i), false})
			}
			if t.BothWays || reversed {
				windows = append(windows, window{uint32(at + backwards), uint16(i), true})
			}
		}
	}
	v.windows = windows
	return v
}

// wrapped is i%n for an i below 2n, without the division.
func wrapped(i, n int) int {
	if i >= n {
		return i - n
	}
	return i
}

// bindLarge gives each tour a route of its own.
func (s *shelf) bindLarge(batch exact.Batch) *volume {
	v := s.emptyVolume()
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
	n, squares := t.Len(), t.Squares()
	page = make([]byte, len(paths)/n*stride)
	for at := 0; at < len(page); at, paths = at+stride, paths[n:] {
		entry := page[at:][:stride]
		for i := range t.Head {
			entry[i] = byte(n + i)
		}
		narrow(entry[len(t.Head):], paths[:n])
		for i := len(t.Head) + n; i < squares; i++ {
			entry[i] = byte(i)
		}
		copy(entry[squares:], entry)
	}
	return page, stride
}

// narrow copies vertices below 256 to bytes, four at a time.
func narrow(dst []byte, path []int32) {
	for ; len(path) > 4 && len(dst) > 4; dst, path = dst[4:], path[4:] {
		binary.LittleEndian.PutUint32(dst, uint32(path[0]|path[1]<<8|path[2]<<16|path[3]<<24))
	}
	for i, v := range path {
		dst[i] = byte(v)
	}
}
