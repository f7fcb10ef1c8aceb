package graph

import (
	"iter"
	"slices"
)

// A Batch is some answers to a task, each of which stands for its images too.
type Batch struct {
	// Paths holds the answers end to end. With Strands, it holds their orders of the strands.
	Paths   []int32
	Images  []Symmetry
	Strands *Strands
}

// Count returns how many answers the batch stands for.
func (b Batch) Count(t *Task) int {
	if b.Strands != nil {
		return len(b.Paths) / b.Strands.Count * len(b.Images)
	}
	return len(b.Paths) / t.Len() * len(b.Images)
}

// Representatives yields each answer that the batch holds as a path, without its images.
// The path is good until the next.
func (b Batch) Representatives(t *Task) iter.Seq[[]int32] {
	if b.Strands == nil {
		return slices.Chunk(b.Paths, t.Len())
	}
	return func(yield func([]int32) bool) {
		path := make([]int32, 0, t.Len())
		for order := range slices.Chunk(b.Paths, b.Strands.Count) {
			path = path[:0]
			for _, end := range order {
				span := b.Strands.Ends[end]
				path = append(path, b.Strands.Vertices[min(span.From, span.To):][:span.Len()]...)
				if span.From > span.To {
					slices.Reverse(path[len(path)-span.Len():])
				}
			}
			if !yield(path) {
				return
			}
		}
	}
}

// All yields each answer that the batch stands for. The path is good until the next.
func (b Batch) All(t *Task) iter.Seq[[]int32] {
	return func(yield func([]int32) bool) {
		image := make([]int32, t.Len())
		for path := range b.Representatives(t) {
			for _, symmetry := range b.Images {
				image = symmetry.AppendImage(image[:0], path)
				if !yield(image) {
					return
				}
			}
		}
	}
}

// Strands cuts the vertices into a few paths that many answers share. Each of those answers is then
// just an order of the strands, however large the task. It names each strand by the end that it enters.
//
//	Vertices  [a b c][d][e f]       Ends[0] = {0, 2}, Ends[1] = {3, 3}, Ends[2] = {4, 5}, Ends[3] = {5, 4}
//	the order 0 3 1 is the answer   a b c f e d
//
// A cycle is read from its Origin, and the task's dummy vertices are left out.
type Strands struct {
	Vertices []int32
	Ends     []Span
	Count    int // of strands, and so the length of an order
}

// A Span is the stretch of a slice from one index to another, both included. It may run backwards.
type Span struct{ From, To int32 }

// Len returns the number of elements.
func (s Span) Len() int { return int(max(s.To-s.From, s.From-s.To)) + 1 }

// A Listing is a way to take in the answers to a task, as packets of type P.
type Listing[P any] struct {
	Workers int
	Group   []Symmetry    // the task's Symmetries
	Pack    func(Batch) P // runs on any worker, and must not keep the batch's Paths
	Yield   func(P) error // runs on the caller's goroutine, in order

	// InStrands lets answers come as Strands. The Group must then be the identity alone.
	InStrands bool
}
