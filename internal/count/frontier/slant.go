package frontier

import (
	"cmp"
	"context"
	"math"
	"slices"
)

// A slant is an order for a sweep in which each line lags a little behind the one before.
//
// Line by line, the band gets its first edges so late that all regions need the same states until then. On closed
// 10x10 those do not fit in memory. So a short half may be swept on a slant:
//
//	line 0   0  1  2  4  6  9 …
//	line 1   3  5  7 10 …           the numbers are positions in the order
//	line 2   8 11 …
//	band     b  b  b  b  b  b …     the left of it is settled while the right has hardly begun
//
// The window is then a few slots wider, and the whole count has up to twice the states, but the regions soon need
// different ones. The window also loses its vertices in no fixed order, so it never shifts. Each vertex keeps one slot
// from its first edge until its own step.
type slant struct {
	*Plan         // with the half's vertices first
	size  int     // how many those are
	slots []uint8 // by position
}

// From steepParts on, a part fixes three digits or more, and gains by a steeper slant, which settles those sooner.
// A part of closed 10x10 with many ends takes over three times as long without it.
const steepParts = 512

// slanted returns the cut with both halves on a slant, for so many parts, or nil if that will not do.
func (k *cut) slanted(parts int) *cut {
	// In a half that is less than twice as wide as long, the tables have stopped growing, and a slant only widens them.
	if !k.even || len(k.bandVertices()) < int(2*k.first*k.span) {
		return nil
	}
	same := *k
	lag := 10
	if parts >= steepParts {
		lag = 6
	}
	for i, far := range []bool{false, true} {
		same.slants[i] = k.newSlant(far, lag)
		if same.slants[i] == nil {
			return nil
		}
	}
	return &same
}

// newSlant returns nil if a pattern has too few slots.
func (k *cut) newSlant(far bool, lag int) *slant {
	order, outside := k.half(far)
	band := slices.Clone(order[outside:][:len(k.bandVertices())])
	size := outside + len(band)
	k.sortOnASlant(order[:size], outside, lag)
	plan, _ := k.reordered(context.Background(), order) // a half on a slant is too short to need polling
	s := &slant{Plan: plan, size: size}
	if !s.assignSlots(band, k.owner(far)) {
		return nil
	}
	return s
}

// sortOnASlant puts a half's vertices in the order of their steps. The first so many of them are outside the band.
// The band lags so many tenths of a line behind the first line. A vertex at the left of the band takes its step as soon
// as it has its edges from outside, which settles it. The rest of the band waits until the end, since the edges
// within it make the tables larger and tell no regions apart.
func (k *cut) sortOnASlant(vertices []int32, outside, lag int) {
	const earlyTenths = 3 // of the band
	times := map[int32]int{}
	edge := 0
	for _, v := range vertices {
		edge = max(edge, k.across(v), -k.across(v))
	}
	for _, v := range vertices[:outside] {
		behind := int(k.lines[v] - k.lines[vertices[0]])
		times[v] = 10*k.across(v)*int(k.first) + lag*(2*edge+2)*max(behind, -behind)
	}
	for _, v := range vertices[outside:] {
		times[v] = math.MaxInt
		if 10*(k.across(v)+edge) < earlyTenths*2*edge {
			times[v] = math.MinInt
			for _, u := range k.task.Neighbours(v) {
				if slices.Contains(vertices[:outside], u) {
					times[v] = max(times[v], times[u])
				}
			}
		}
	}
	slices.SortStableFunc(vertices, func(u, v int32) int { return cmp.Compare(times[u], times[v]) })
}

// assignSlots reports whether there are enough. The left of the band takes the highest, since
// it changes least in the large tables: so a step stays within a short stretch of the patterns.
// Going backwards, each other vertex takes the lowest that is free.
func (s *slant) assignSlots(band []int32, owns func(v, u int32) bool) bool {
	s.slots = make([]uint8, s.size)
	var takenFrom [windowSlots]int32 // the position
	for slot := range takenFrom {
		takenFrom[slot] = math.MaxInt32
	}
	take := func(v int32, slot int) {
		s.slots[s.position[v]] = uint8(slot)
		takenFrom[slot] = s.position[v]
		for _, u := range s.task.Neighbours(v) {
			if owns(v, u) {
				takenFrom[slot] = min(takenFrom[slot], s.position[u])
			}
		}
	}
	for i, v := range band {
		take(v, windowSlots-1-i)
	}
	for at, v := range slices.Backward(s.order[:s.size]) {
		if slices.Contains(band, v) {
			continue
		}
		slot := slices.IndexFunc(takenFrom[:], func(from int32) bool { return int(from) > at })
		if slot < 0 {
			return false
		}
		take(v, slot)
	}
	return true
}
