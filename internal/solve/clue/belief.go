package clue

import "math"

// Belief propagation guesses how likely each spot of a trellis is. Two things are known of an answer: it is a walk
// through the layers that never goes straight back, and it uses each vertex once. A pass weighs the walks by the
// forward-backward algorithm, given a weight for each spot. Then it lowers the weight of the spots whose vertex is
// in demand elsewhere. Nothing rests on these figures but the order of a search.
//
// A product that feeds a sum is rounded by itself, so that no machine fuses the two and finds another tour.

// A figures is what belief propagation knows of a spot.
type figures struct {
	weight float32 // room, times noise, times a power of the last belief
	room   float32 // the odds that no other spot takes the vertex
	noise  float32 // near 1, and fixed: it makes one attempt differ from the next

	in, out float32 // the weights of the walks up to the spot and on from it, scaled by layer
	belief  float32 // the fraction of all walks that pass through it
	mean    float32 // of its beliefs in the last few passes, which swing
	demand  float32 // the odds that the walks would take it, if it had room
}

const (
	// A weight is at least tiny, so that nothing is impossible for good and no figure underflows.
	tiny = 1e-12
	// A sum is raised by roundUp before one of its terms is taken off again, so that the rest is never negative.
	roundUp = 1 + 1e-6
	// The walks are taken to be at least minDoubt unsure of a spot, which is about all that a float32 can tell.
	minDoubt = 1e-5

	// unwanted is the odds of leaving a vertex out, which bound the room on one that nothing else wants.
	unwanted = 1e-6

	// meanWeight is the weight of the latest pass in a mean.
	meanWeight = 0.2
)

// pass updates every belief. With a reinforcement above 0, each spot's belief counts towards its own weight,
// which drives the beliefs to settle on one answer.
func (t *trellis) pass(reinforcement float32, demands []float64) {
	t.walkForwards()
	t.walkBackwards()
	t.believe()
	t.makeRoom(reinforcement, demands)
}

func (t *trellis) walkForwards() {
	spots := t.spots
	steps := t.steps
	for c := range spots {
		spots[c].in = 0
		spots[c].out = 0
		spots[c].belief = 0
	}
	first := t.spotsOf(0)
	for c := range first {
		first[c].in = 1
	}
	for i := range len(t.layers) - 2 {
		sum := float32(tiny)
		layer := t.spotsOf(i)
		for c := range layer {
			sum += float32(layer[c].in * layer[c].weight)
		}
		scale := 1 / sum
		leaving := t.stepsOf(i)
		for k := range leaving {
			st := &leaving[k]
			from := &spots[st.from]
			st.forward = float32((float32(from.in*roundUp)-steps[st.before].forward)*from.weight*scale) + tiny
			spots[st.to].in += st.forward
		}
	}
}

// walkBackwards also leaves in each belief the weight of the walks through the spot, without the spot's own.
func (t *trellis) walkBackwards() {
	spots := t.spots
	steps := t.steps
	last := len(t.layers) - 2
	final := t.spotsOf(last)
	for c := range final {
		final[c].out = 1
		final[c].belief = final[c].in
	}
	for i := last - 1; i >= 0; i-- {
		sum := float32(tiny)
		layer := t.spotsOf(i + 1)
		for c := range layer {
			sum += float32(layer[c].out * layer[c].weight)
		}
		scale := 1 / sum
		leaving := t.stepsOf(i)
		for k := range leaving {
			st := &leaving[k]
			to, from := &spots[st.to], &spots[st.from]
			st.backward = float32((float32(to.out*roundUp)-steps[st.after].backward)*to.weight*scale) + tiny
			from.out += st.backward
			from.belief += float32(st.backward * (float32(from.in*roundUp) - steps[st.before].forward))
		}
	}
}

// believe turns the weights of the walks through the spots of each layer into fractions.
func (t *trellis) believe() {
	for i := range len(t.layers) - 1 {
		layer := t.spotsOf(i)
		sum := math.SmallestNonzeroFloat32
		for c := range layer {
			sum += float64(layer[c].belief) * float64(layer[c].weight) // exact, in this width
		}
		for c := range layer {
			x := &layer[c]
			x.belief = float32(float64(x.belief)*float64(x.weight)/sum) + tiny
			x.mean += float32((x.belief - x.mean) * meanWeight)
		}
	}
}

// makeRoom sets each weight from the demand of the other spots for its vertex. Demands is scratch, by vertex.
// Spots two layers apart already shut each other out as walks, and must not do so a second time here.
func (t *trellis) makeRoom(reinforcement float32, demands []float64) {
	spots := t.spots[:t.layers[len(demands)].spots] // without the last layer of a cycle, which repeats the first
	clear(demands)
	for c := 1; c < len(spots); c++ {
		x := &spots[c]
		doubt := 1 - x.belief - t.spots[x.earlier].belief - t.spots[x.later].belief
		if doubt < minDoubt {
			doubt = minDoubt
		}
		x.demand = x.belief / (x.room * doubt)
		demands[x.v] += float64(x.demand)
	}
	for c := 1; c < len(spots); c++ {
		x := &spots[c]
		others := float64(demands[x.v]*(1+1e-9)) - float64(x.demand) -
			float64(t.spots[x.earlier].demand) - float64(t.spots[x.later].demand)
		// This is damped: it is the geometric mean of the old figure and the new.
		x.room = float32(math.Sqrt(float64(x.room)/(others+unwanted))) + tiny
		x.weight = float32(x.room*x.noise*power(x.belief, reinforcement)) + tiny
	}
}

// power is x to the p, within a few percent: the bits of a float are nearly its logarithm.
func power(x, p float32) float32 {
	const one = 127 << 23
	return math.Float32frombits(uint32(one + int32(p*float32(int32(math.Float32bits(x))-one))))
}
