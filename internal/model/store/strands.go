package store

import (
	"slices"

	"github.com/knightstour/knightstour/internal/model/compile"
	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/grid"
)

// A strander gives each tour a route of its own, whose size does not grow with the board.
type strander[S grid.Pointlike] struct {
	task *graph.Task

	// An answer that goes both ways is also read backwards, through a second map that leaves the Origin its number.
	maps []compile.Map
}

func newStrander[S grid.Pointlike](c *compile.Compiled) *strander[S] {
	s := &strander[S]{c.Task, []compile.Map{c.Map}} // a copy, so that a tour does not keep the graph alive
	if c.Task.BothWays {
		s.maps = append(s.maps, c.Map)
		if c.Task.Cycle {
			s.maps[1].Shift = c.Grid.Len() - 1 - c.Shift
		}
	}
	return s
}

func (s *strander[S]) fill(packet *Packet[S], batch graph.Batch) {
	if batch.Strands == nil {
		for path := range slices.Chunk(batch.Paths, s.task.Len()) {
			s.fill(packet, graph.Batch{Paths: []int32{0}, Strands: s.whole(path)})
		}
		return
	}
	orders := make([]byte, len(batch.Paths))
	narrow(orders, batch.Paths)
	routes := make([]stranded[S], 0, len(s.maps)*batch.Count(s.task))
	for order := range slices.Chunk(orders, batch.Strands.Count) {
		for i := range s.maps {
			routes = append(routes, stranded[S]{on: &s.maps[i], strands: batch.Strands, order: order})
			packet.Views = append(packet.Views, View{Route: uint16(len(packet.Routes)), Reversed: i == 1})
			packet.Routes = append(packet.Routes, &routes[len(routes)-1])
		}
	}
}

// whole returns an answer as a single strand.
func (s *strander[S]) whole(path []int32) *graph.Strands {
	ends := []graph.Span{{To: int32(len(path) - 1)}}
	return &graph.Strands{Vertices: slices.Clone(s.task.FromOrigin(path)), Ends: ends, Count: 1}
}

// A stranded is one tour, as an order of strands.
type stranded[S grid.Pointlike] struct {
	on      *compile.Map
	strands *graph.Strands
	order   []byte
	inverse
}

func (r *stranded[S]) Grid() *grid.Grid { return r.on.Grid }

func (r *stranded[S]) At(i int) S {
	var one [1]S
	r.Read(one[:], i, false)
	return one[0]
}

func (r *stranded[S]) Read(dst []S, from int, backwards bool) {
	for done := 0; done < len(dst); {
		if framed, index := r.on.Locate(from + done); framed != nil {
			dst[done] = S(*framed)
			done++
		} else {
			done += r.readAnswer(dst[done:], index)
		}
	}
	if backwards {
		slices.Reverse(dst)
	}
}

// readAnswer copies squares from an index of the answer until that or dst ends, and returns how many.
func (r *stranded[S]) readAnswer(dst []S, index int) (done int) {
	layout := &r.on.Layout
	vertices := r.strands.Vertices
	for _, end := range r.order {
		span := r.strands.Ends[end]
		if index >= span.Len() {
			index -= span.Len()
			continue
		}
		step := 1
		if span.To < span.From {
			step = -1
		}
		at := int(span.From) + index*step
		run := dst[done:min(len(dst), done+span.Len()-index)]
		for i := range run {
			run[i] = S(layout.Point(vertices[at]))
			at += step
		}
		done += len(run)
		index = 0
		if done == len(dst) {
			break
		}
	}
	return done
}

func (r *stranded[S]) Index(s S, _ int) int { return indexIn(&r.inverse, r, s) }
