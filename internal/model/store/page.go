package store

import (
	"bytes"
	"encoding/binary"
	"slices"

	"github.com/knightstour/knightstour/internal/model/compile"
	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/grid"
)

// maxPageSquares is the largest board on which a byte can name a square.
// A larger one has no symmetries to unpack.
const maxPageSquares = compile.MaxSymmetric

// A pager copies nothing for each tour. A batch becomes one page of bytes, with an entry for each answer,
// and every image of an answer is a view of that entry, read through the decoder of its symmetry.
// An entry that may be read from the middle is written twice over, so that every rotation of it is a view:
//
//	a b c d a b c d      the cycle a b c d
//	    └─────┘          from c, forwards; reversed, it is the cycle from b
type pager[S grid.Pointlike] struct {
	*compile.Compiled
	decoders map[*int32]*decoder // by the address of the symmetry's Image
}

// A decoder says which square each byte of a page means under one symmetry.
// Bytes below the task's Len are its vertices; the Head and the Tail follow.
type decoder struct {
	grid       *grid.Grid
	rows, cols [maxPageSquares]int // apart, since a word is the largest thing that an index can be scaled by
	symmetry   graph.Symmetry
	origin     byte // what becomes the Origin of a cycle
}

func newPager[S grid.Pointlike](c *compile.Compiled, group []graph.Symmetry) *pager[S] {
	p := &pager[S]{c, map[*int32]*decoder{}}
	for _, symmetry := range group {
		d := &decoder{grid: c.Grid, symmetry: symmetry, origin: byte(slices.Index(symmetry.Image, c.Task.Origin))}
		var points []grid.Point
		for _, image := range symmetry.Image[:c.Task.Len()] {
			points = append(points, c.Point(image))
		}
		for i, at := range slices.Concat(points, c.Head, c.Tail) {
			d.rows[i], d.cols[i] = at.Row, at.Col
		}
		p.decoders[&symmetry.Image[0]] = d
	}
	return p
}

func (p *pager[S]) fill(packet *Packet[S], batch graph.Batch) {
	n := p.Grid.Len()
	shift := p.Shift
	bothWays := p.Task.BothWays
	anyRotation := p.Task.Cycle && !p.Task.Numbered()
	text, stride := p.write(batch.Paths, anyRotation || shift > 0)
	routes := make([]page[S], len(batch.Images))
	for i, symmetry := range batch.Images {
		routes[i] = page[S]{p.decoders[&symmetry.Image[0]], text}
		packet.Routes = append(packet.Routes, &routes[i])
	}
	first := (n - shift) % n
	views := packet.Views
	for at := 0; at < len(text); at += stride {
		entry := text[at:][:stride]
		for i := range routes {
			d := routes[i].decoder
			forwards := first
			backwards := 0
			reversed := d.symmetry.Reverses
			if anyRotation { // start from the Origin, and go towards its lesser neighbour
				origin := bytes.IndexByte(entry, d.origin)
				forwards, backwards = wrapped(origin+first, n), wrapped(origin+1+shift, n)
				reversed = d.symmetry.Image[entry[origin+1]] > d.symmetry.Image[entry[origin+n-1]]
			}
			if bothWays || !reversed {
				views = append(views, View{uint32(at + forwards), uint16(i), false})
			}
			if bothWays || reversed {
				views = append(views, View{uint32(at + backwards), uint16(i), true})
			}
		}
	}
	packet.Views = views
}

// wrapped is i%n for an i below 2n, without the division.
func wrapped(i, n int) int {
	if i >= n {
		return i - n
	}
	return i
}

// write spells out each path with its head and tail, and returns the page and the length of an entry.
func (p *pager[S]) write(paths []int32, twice bool) (text []byte, stride int) {
	n := p.Task.Len()
	squares := p.Grid.Len()
	head := len(p.Head)
	stride = squares
	if twice {
		stride *= 2
	}
	text = make([]byte, len(paths)/n*stride)
	for at := 0; at < len(text); at, paths = at+stride, paths[n:] {
		entry := text[at:][:stride]
		for i := range head {
			entry[i] = byte(n + i)
		}
		narrow(entry[head:], paths[:n])
		for i := head + n; i < squares; i++ {
			entry[i] = byte(i)
		}
		copy(entry[squares:], entry)
	}
	return text, stride
}

// narrow copies numbers below 256 to bytes, four at a time.
func narrow(dst []byte, path []int32) {
	for ; len(path) > 4 && len(dst) > 4; dst, path = dst[4:], path[4:] {
		binary.LittleEndian.PutUint32(dst, uint32(path[0]|path[1]<<8|path[2]<<16|path[3]<<24))
	}
	for i, v := range path {
		dst[i] = byte(v)
	}
}

// A page is the bytes of a batch as one decoder reads them.
type page[S grid.Pointlike] struct {
	*decoder
	text []byte
}

func (r *page[S]) Grid() *grid.Grid { return r.grid }

func (d *decoder) point(step byte) grid.Point {
	return grid.Point{Row: d.rows[step], Col: d.cols[step]}
}

func (r *page[S]) At(i int) S { return S(r.point(r.text[i])) }

// Read is most of the cost of a listed tour, and so is unrolled.
func (r *page[S]) Read(dst []S, from int, backwards bool) {
	d := r.decoder
	if backwards {
		steps := r.text[:from+len(dst)]
		for ; len(dst) >= 16 && len(steps) >= 16; dst, steps = dst[16:], steps[:len(steps)-16] {
			s := (*[16]byte)(steps[len(steps)-16:])
			dst[0], dst[1], dst[2], dst[3] = S(d.point(s[15])), S(d.point(s[14])), S(d.point(s[13])), S(d.point(s[12]))
			dst[4], dst[5], dst[6], dst[7] = S(d.point(s[11])), S(d.point(s[10])), S(d.point(s[9])), S(d.point(s[8]))
			dst[8], dst[9], dst[10], dst[11] = S(d.point(s[7])), S(d.point(s[6])), S(d.point(s[5])), S(d.point(s[4]))
			dst[12], dst[13], dst[14], dst[15] = S(d.point(s[3])), S(d.point(s[2])), S(d.point(s[1])), S(d.point(s[0]))
		}
		for i := range dst {
			dst[i] = S(d.point(steps[len(steps)-1-i]))
		}
		return
	}
	s := r.text[from:]
	for ; len(dst) >= 16 && len(s) > 16; dst, s = dst[16:], s[16:] {
		dst[0], dst[1], dst[2], dst[3] = S(d.point(s[0])), S(d.point(s[1])), S(d.point(s[2])), S(d.point(s[3]))
		dst[4], dst[5], dst[6], dst[7] = S(d.point(s[4])), S(d.point(s[5])), S(d.point(s[6])), S(d.point(s[7]))
		dst[8], dst[9], dst[10], dst[11] = S(d.point(s[8])), S(d.point(s[9])), S(d.point(s[10])), S(d.point(s[11]))
		dst[12], dst[13], dst[14], dst[15] = S(d.point(s[12])), S(d.point(s[13])), S(d.point(s[14])), S(d.point(s[15]))
	}
	for i, step := range s[:len(dst)] {
		dst[i] = S(d.point(step))
	}
}

func (r *page[S]) Index(s S, from int) int {
	return slices.IndexFunc(r.text[from:], func(step byte) bool { return r.point(step) == grid.Point(s) })
}
