package store

import (
	"slices"
	"sync"

	"github.com/knightstour/knightstour/internal/model/compile"
	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/grid"
)

// A Packet is the tours of one batch of a listing.
type Packet[S grid.Pointlike] struct {
	Routes []Route[S]
	Views  []View
}

// A View is one tour of a packet: the stretch of a route that begins at From.
type View struct {
	From     uint32
	Route    uint16
	Reversed bool
}

// A Packer turns the batches of a listing into packets. Several goroutines may use it at once.
type Packer[S grid.Pointlike] struct {
	Group     []graph.Symmetry // the symmetries that it can unpack
	InStrands bool             // it takes batches in strands

	fill  func(*Packet[S], graph.Batch)
	spare sync.Pool
}

// NewPacker returns the Packer for the answers to a task.
func NewPacker[S grid.Pointlike](c *compile.Compiled) *Packer[S] {
	p := &Packer[S]{Group: c.Symmetries(), InStrands: c.Grid.Len() > maxPageSquares}
	if p.InStrands {
		p.fill = newStrander[S](c).fill
	} else {
		p.fill = newPager[S](c, p.Group).fill
	}
	return p
}

// LeaveOutImages makes each answer to t one tour, without its images or its reverse. It is not for answers in strands.
func (p *Packer[S]) LeaveOutImages(t *graph.Task) {
	fill := p.fill
	p.fill = func(packet *Packet[S], batch graph.Batch) {
		batch.Images = p.Group[:1]
		fill(packet, batch)
		if t.BothWays {
			packet.Views = slices.DeleteFunc(packet.Views, func(v View) bool { return v.Reversed })
		}
	}
}

// Pack returns the tours that a batch stands for.
func (p *Packer[S]) Pack(batch graph.Batch) *Packet[S] {
	packet, ok := p.spare.Get().(*Packet[S])
	if !ok {
		packet = new(Packet[S])
	}
	packet.Routes = packet.Routes[:0]
	packet.Views = packet.Views[:0]
	p.fill(packet, batch)
	return packet
}

// Recycle takes back a packet that has been read. Tours refer to its routes, and not to it.
func (p *Packer[S]) Recycle(packet *Packet[S]) { p.spare.Put(packet) }
