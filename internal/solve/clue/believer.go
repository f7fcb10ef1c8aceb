package clue

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"github.com/knightstour/knightstour/internal/model/graph"
)

// A Believer is the heuristic for large puzzles, which is reinforced belief propagation (Braunstein and Zecchina, 2006)
// followed by a search. The beliefs (belief.go) are nearly always right about which few numbers each vertex might
// have, and the search is quick once the rest are gone. Without it, a 30x30 puzzle with a fifth of its numbers given
// takes many times as long. Each attempt goes in stages:
//
//  1. Reinforce the beliefs a little more, in a few passes.
//  2. Keep each vertex to its candidates, which are the numbers that are likely enough, and search for a short while.
//  3. If that refutes the candidates, allow more of them around the place that failed most, and search again.
//  4. Go to 1, until the beliefs have frozen. Then begin a new attempt, with other noise.
//
// It proves nothing, since the candidates may leave out every answer.
type Believer struct {
	search *Search
	credit int64 // work that has been granted, in all

	trellis       *trellis // nil between attempts
	reinforcement float32
	floors        []float32 // by vertex, the least mean belief of a candidate
	demands       []float64 // scratch for a pass
}

// These were tuned on puzzles from 20x20 to 30x30 with 5% to 33% of their numbers given.
const (
	firstFloor = 5e-3 // of every vertex
	maxNoise   = 0.05 // the most by which an attempt favours a spot
	// Beliefs freeze at a reinforcement of 0.1 with many clues, and 0.4 with few.
	passesPerStage        = 16
	reinforcementPerStage = 0.03
	maxReinforcement      = 0.5

	negligible = 1e-4 // a mean belief at which a spot is dropped, to save time

	// A failure multiplies the floors of patchSize vertices, about those within two moves, by floorFactor.
	patchSize   = 30
	floorFactor = 1e-2

	// These are means over the vertices.
	maxCandidates = 10  // with more, a search is not worth trying
	minCandidates = 1.2 // with fewer, the beliefs have frozen

	searchesPerStage = 100
	nodesPerSearch   = 400
	maxUndecided     = 4 // searches that run out of nodes, after which a stage ends

	blameKept = 0.9 // from one search to the next
)

// NewBeliever returns a Believer for a task that a Search supports. The context is that of all its calls.
// Those of different seeds make different attempts.
func NewBeliever(ctx context.Context, t *graph.Task, seed int) *Believer {
	b := &Believer{search: NewSearch(ctx, t), demands: make([]float64, t.Len())}
	b.search.rng = rand.New(rand.NewPCG(uint64(seed), 9))
	return b
}

// BelieverBytes estimates the memory that a Believer of the same task needs, most of which is its trellis.
func (s *Search) BelieverBytes() int64 {
	degree := int64(len(s.arcs)/s.n + 1)
	return Bytes(s.task) + int64(s.spotCount())*(50+50*degree)
}

// Find does about the given work, in the units of Search.Find.
// It returns an answer or graph.ErrUndecided; after that it can be called again.
func (b *Believer) Find(work int) ([]int32, error) {
	s := b.search
	b.credit = plus(b.credit, work)
	for s.possible && s.meter.Done() < b.credit && s.meter.Err() == nil {
		if b.trellis == nil {
			b.begin()
		}
		answer := b.stage()
		if answer != nil {
			return answer, nil
		}
	}
	return nil, cmp.Or(s.meter.Err(), graph.ErrUndecided)
}

func (b *Believer) begin() {
	s := b.search
	b.trellis = newTrellis(s.state)
	b.reinforcement = 0
	b.floors = slices.Repeat([]float32{firstFloor}, s.n)
	for c := 1; c < len(b.trellis.spots); c++ {
		b.trellis.spots[c].figures = figures{weight: 1, room: 1, noise: 1 + float32(maxNoise*s.rng.Float32())}
	}
}

// stage is steps 1 to 3. It returns an answer, or nil.
func (b *Believer) stage() []int32 {
	s := b.search
	t := b.trellis
	for range passesPerStage {
		if !s.meter.Spend(s.n+len(t.steps)/4) || !s.meter.Look() {
			return nil
		}
		t.pass(b.reinforcement, b.demands)
		b.reinforcement += reinforcementPerStage / passesPerStage
	}
	t.prune(negligible)

	candidates := 0
	for c := range t.spots {
		if t.spots[c].mean >= firstFloor {
			candidates++
		}
	}
	if float64(candidates) < minCandidates*float64(s.n) || b.reinforcement > maxReinforcement {
		defer func() { b.trellis = nil }()
	}
	if candidates > maxCandidates*s.n {
		return nil
	}
	return b.searchCandidates()
}

// searchCandidates is steps 2 and 3.
func (b *Believer) searchCandidates() (answer []int32) {
	s := b.search
	likeliest := b.likeliest()
	s.follow(likeliest)
	s.fade(0) // forget all blame
	before := make([]float32, s.n)
	undecided := 0
	for range searchesPerStage {
		s.fade(blameKept)
		for v := range before {
			before[v] = s.vertices[v].blame
		}
		s.orphan = 1 // if no vertex takes the blame, some number must
		refuted := !b.keepToCandidates() || s.explore(nodesPerSearch, func() bool {
			answer = s.path()
			return false
		})
		s.undo(mark{})
		if refuted {
			b.widenAround(b.mostBlamed(before, likeliest[s.orphan-1]))
		} else {
			undecided++
		}
		if answer != nil || undecided == maxUndecided || s.meter.Err() != nil {
			break
		}
	}
	return answer
}

// mostBlamed returns the vertex whose blame has risen most since before, or the given one if none has risen.
func (b *Believer) mostBlamed(before []float32, worst int32) int32 {
	var most float32
	for v, blame := range before {
		if rise := b.search.vertices[v].blame - blame; rise > most {
			worst = int32(v)
			most = rise
		}
	}
	return worst
}

// likeliest returns the likeliest vertex for each number. It is seldom a path.
func (b *Believer) likeliest() []int32 {
	best := make([]int32, b.search.n)
	for i := range best {
		var most float32
		for _, x := range b.trellis.spotsOf(i) {
			if x.belief > most {
				best[b.trellis.layers[i].number-1] = x.v
				most = x.belief
			}
		}
	}
	return best
}

// keepToCandidates reports whether an answer is still possible with each vertex kept to its candidates.
func (b *Believer) keepToCandidates() bool {
	s := b.search
	t := b.trellis
	lists := make(domain, s.n*s.words)
	for i := range s.n {
		for _, x := range t.spotsOf(i) {
			if x.mean >= b.floors[x.v] {
				s.add(lists[int(x.v)*s.words:], int(t.layers[i].number))
			}
		}
	}
	s.meter.Spend(len(lists) / 4)
	for v := range int32(s.n) {
		for w := 0; w < s.words && b.restricted(v); w++ {
			if !s.keep(v, w, lists[int(v)*s.words+w]) {
				return false
			}
		}
	}
	return s.propagate()
}

// widenAround lowers the floors of the vertices nearest to v that are still restricted.
func (b *Believer) widenAround(v int32) {
	seen := make([]bool, len(b.floors))
	seen[v] = true
	left := patchSize
	for queue := []int32{v}; len(queue) > 0 && left > 0; queue = queue[1:] {
		if u := queue[0]; b.restricted(u) {
			b.floors[u] *= floorFactor
			left--
		}
		for _, u := range b.search.task.Neighbours(queue[0]) {
			if !seen[u] {
				seen[u] = true
				queue = append(queue, u)
			}
		}
	}
}

// restricted is false once a floor is below all that the trellis still holds. The vertex then keeps all its numbers.
func (b *Believer) restricted(v int32) bool { return b.floors[v] > negligible/10 }
