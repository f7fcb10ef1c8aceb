package clue

import "slices"

// A trellis lays out every walk that the domains still allow. It has a layer for each number,
// a spot in that layer for each vertex that may have the number, and a step for each edge to a spot of the next.
//
//	number   4     5     6     7
//	         a ──► b ──► d ──► f
//	           ╲       ╳     ╱
//	             ► c ──► e
//
// Spot 0 and step 0 stand for none, and all their figures stay 0.
type trellis struct {
	layers []layer // and one more, to mark where the last ends
	spots  []spot
	steps  []step
}

type layer struct {
	number       int32
	spots, steps int32 // where its spots begin, and the steps out of them
}

type spot struct {
	v              int32
	earlier, later int32 // the spots of the same vertex two layers away: a walk cannot take either with this one
	figures
}

type step struct {
	from, to int32 // spots

	// These are the same edge the other way, one layer back and one on. A walk cannot take either with this step.
	before, after int32

	forward, backward float32
}

// spotCount returns the size of the trellis of s.
func (s *state) spotCount() (spots int) {
	for _, x := range s.vertices[:s.n] {
		spots += int(x.size)
	}
	return spots
}

// layerNumbers returns the numbers in the order of a walk. A cycle goes from a number that is certain
// round to the same again. If there is none, its closing move is left out.
func layerNumbers(holders [][]int32, cycle bool) (numbers []int) {
	n := len(holders) - 1
	first := 1
	layers := n
	for number := n; cycle && number >= 1; number-- {
		if len(holders[number]) == 1 {
			first = number
			layers = n + 1
		}
	}
	for i := range layers {
		numbers = append(numbers, (first-1+i)%n+1)
	}
	return numbers
}

// newTrellis returns the trellis of s. If the context ends, it is unfinished.
func newTrellis(s *state) *trellis {
	holders := make([][]int32, s.n+1)
	for v := int32(0); int(v) < s.n && s.meter.Spend(int(s.vertices[v].size)/8); v++ {
		for number := range s.numbers(v) {
			holders[number] = append(holders[number], v)
		}
	}
	t := &trellis{spots: make([]spot, 1, s.spotCount()+2), steps: make([]step, 1)}
	// The spot of each vertex in this layer, and in the two before it.
	spotOf := [3][]int32{make([]int32, s.n), make([]int32, s.n), make([]int32, s.n)}
	for i, number := range layerNumbers(holders, s.task.Cycle) {
		if !s.meter.Spend(s.n/8 + 2*len(holders[number])) {
			break
		}
		spotOf = [3][]int32{spotOf[2], spotOf[0], spotOf[1]}
		clear(spotOf[0])
		t.layers = append(t.layers, layer{number: int32(number), spots: int32(len(t.spots))})
		for _, v := range holders[number] {
			spotOf[0][v] = int32(len(t.spots))
			t.spots = append(t.spots, spot{v: v, earlier: spotOf[2][v]})
			if spotOf[2][v] != 0 {
				t.spots[spotOf[2][v]].later = spotOf[0][v]
			}
		}
		if i > 0 {
			t.addSteps(s, spotOf[0])
		}
		t.layers[i].steps = int32(len(t.steps))
	}
	t.layers = append(t.layers, layer{spots: int32(len(t.spots)), steps: int32(len(t.steps))})
	return t
}

// addSteps adds the steps into the newest layer, given the spot of each vertex there.
func (t *trellis) addSteps(s *state, spotOf []int32) {
	i := len(t.layers) - 2
	type ends struct{ from, to int32 }
	reverseOf := map[ends]int32{} // the step of the layer before that a step would take back
	if i > 0 {
		for k := t.layers[i-1].steps; k < t.layers[i].steps; k++ {
			if st := t.steps[k]; t.spots[st.from].later != 0 {
				reverseOf[ends{st.to, t.spots[st.from].later}] = k
			}
		}
	}
	for from := t.layers[i].spots; from < t.layers[i+1].spots; from++ {
		for _, u := range s.neighbours(t.spots[from].v) {
			if int(u) < s.n && spotOf[u] != 0 {
				t.addStep(step{from: from, to: spotOf[u], before: reverseOf[ends{from, spotOf[u]}]})
			}
		}
	}
}

func (t *trellis) addStep(st step) {
	if st.before != 0 {
		t.steps[st.before].after = int32(len(t.steps))
	}
	t.steps = append(t.steps, st)
}

func (t *trellis) spotsOf(i int) []spot { return t.spots[t.layers[i].spots:t.layers[i+1].spots] }

func (t *trellis) stepsOf(i int) []step { return t.steps[t.layers[i].steps:t.layers[i+1].steps] }

// prune drops the spots that have long been less likely than a floor, and the steps at them, in place.
func (t *trellis) prune(floor float32) {
	old := trellis{slices.Clone(t.layers), t.spots, t.steps}
	newSpot := make([]int32, len(t.spots))
	newStep := make([]int32, len(t.steps))
	t.spots = t.spots[:1]
	t.steps = t.steps[:1]
	for i := range t.layers {
		t.layers[i].spots = int32(len(t.spots))
		for c := old.layers[i].spots; i+1 < len(t.layers) && c < old.layers[i+1].spots; c++ {
			if x := old.spots[c]; x.mean >= floor {
				newSpot[c] = int32(len(t.spots))
				x.earlier = newSpot[x.earlier]
				x.later = 0
				if x.earlier != 0 {
					t.spots[x.earlier].later = newSpot[c]
				}
				t.spots = append(t.spots, x)
			}
		}
	}
	for i := range t.layers {
		t.layers[i].steps = int32(len(t.steps))
		for k := old.layers[i].steps; i+1 < len(t.layers) && k < old.layers[i+1].steps; k++ {
			if st := old.steps[k]; newSpot[st.from] != 0 && newSpot[st.to] != 0 {
				newStep[k] = int32(len(t.steps))
				t.addStep(step{from: newSpot[st.from], to: newSpot[st.to], before: newStep[st.before]})
			}
		}
	}
}
