package clue

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/knightstour/knightstour/internal/model/graph"
)

// A Shortlister is the heuristic for large puzzles. Beliefs (belief.go) are nearly always right about which
// few numbers each vertex might have, and the search is quick once the rest are gone. So in each attempt:
//
//  1. Make the beliefs a little firmer, in a few passes.
//  2. Keep each vertex to its shortlist, the numbers that are likely enough, and search for a short while.
//  3. If that proves a shortlist wrong, lengthen those around the place that failed most, and search again.
//  4. Go to 1, until the beliefs have frozen. Then begin a new attempt, with other luck.
//
// It proves nothing, since a shortlist may leave out every answer.
type Shortlister struct {
	search *Search
	credit int64 // work that has been granted, in all

	attempts int
	style
	trellis  *trellis // nil between attempts
	firmness float32
	floors   []float32 // by vertex, the least mean belief that is on its shortlist
	demands  []float64 // scratch for a pass
}

// These were tuned on puzzles from 20x20 to 30x30 with 5% to 33% of their numbers given.
const (
	// Beliefs freeze at a firmness of 0.1 with many clues, and 0.4 with few. Below early, little is decided.
	passesAStage, firmnessAStage = 16, 0.03
	early, frozen                = 0.15, 0.5

	negligible = 1e-4 // a mean belief at which a spot is dropped, to save time

	// A failure multiplies the floors of so many vertices, about those within two moves, by so much.
	patchSize, floorFactor = 30, 1e-2

	// A search is worth trying on shortlists of this mean length, and beliefs have frozen at that one.
	longestShortlist, shortestShortlist = 10, 1.2

	// A stage makes up to so many searches, each of so many nodes. It ends sooner if so many come to nothing.
	searchesAStage, nodesASearch, patience = 100, 400, 4

	blameKept = 0.9 // from one search to the next
)

// A style is how one attempt goes about it. Each of these solved puzzles that the others did not, so they take turns.
type style struct {
	floor float32 // of every shortlist, at first
	luck  float32 // the most by which it favours a spot
	temper
}

var styles = [...]style{
	{5e-3, 0.05, temper{unwanted: 1e-6, meanShare: 0.2}},
	{5e-3, 0.2, temper{unwanted: 3e-2, meanShare: 0.2}},
	{2e-2, 0.1, temper{unwanted: 1e-6, meanShare: 0.05}},
}

// NewShortlister returns a Shortlister for a task that a Search can take. The context is that of all its calls.
// Those of different seeds make different attempts.
func NewShortlister(ctx context.Context, t *graph.Task, seed int) *Shortlister {
	l := &Shortlister{search: NewSearch(ctx, t), attempts: seed, demands: make([]float64, t.Len())}
	l.search.rng = rand.New(rand.NewPCG(uint64(seed), 9))
	return l
}

// ShortlisterBytes estimates the memory that a Shortlister of the same task supported: a
// trellis, with a knight's steps.
func (s *Search) ShortlisterBytes() int64 {
	degree := int64(len(s.arcs)/s.n + 1)
	return Bytes(s.task) + int64(s.spotCount())*(50+50*degree)
}

// Find does about the given work, in the units of Search.Find.
// It returns an answer or graph.ErrUndecided; after that it can be called again.
func (l *Shortlister) Find(work int) ([]int32, error) {
	s := l.search
	for l.credit = plus(l.credit, work); s.possible && s.meter.Done() < l.credit && s.meter.Err() == nil; {
		if l.trellis == nil {
			l.begin()
		}
		if answer := l.stage(); answer != nil {
			return answer, nil
		}
	}
	if err := s.meter.Err(); err != nil {
		return nil, err
	}
	return nil, graph.ErrUndecided
}

func (l *Shortlister) begin() {
	s := l.search
	l.style = styles[l.attempts%len(styles)]
	l.attempts++
	l.trellis = newTrellis(s.state)
	l.firmness = 0
	l.floors = slices.Repeat([]float32{l.floor}, s.n)
	for c := 1; c < len(l.trellis.spots); c++ {
		l.trellis.spots[c].figures = figures{weight: 1, room: 1, luck: 1 + float32(l.luck*s.rng.Float32())}
	}
}

// stage is steps 1 to 3. It returns an answer, or nil.
func (l *Shortlister) stage() []int32 {
	s, t := l.search, l.trellis
	rise := float32(firmnessAStage)
	if len(t.spots) > 5*longestShortlist*s.n && l.firmness < early { // there is far to go, and passes are dear
		rise *= 3
	}
	for range passesAStage {
		if !s.meter.Spend(s.n+len(t.steps)/4) || !s.meter.Look() {
			return nil
		}
		t.pass(l.temper, l.firmness, l.demands)
		l.firmness += rise / passesAStage
	}
	t.prune(negligible)

	listed := 0
	for c := range t.spots {
		if t.spots[c].mean >= l.floor {
			listed++
		}
	}
	if float64(listed) < shortestShortlist*float64(s.n) || l.firmness > frozen {
		defer func() { l.trellis = nil }()
	}
	if listed > longestShortlist*s.n {
		return nil
	}
	return l.searchShortlists()
}

// searchShortlists is steps 2 and 3.
func (l *Shortlister) searchShortlists() (answer []int32) {
	s := l.search
	likeliest := l.likeliest()
	s.follow(likeliest)
	s.learning = true
	s.fade(0) // forget all blame
	before := make([]float32, s.n)
	for searches, fruitless := 0, 0; searches < searchesAStage && fruitless < patience && answer == nil && s.meter.Err() == nil; searches++ {
		s.fade(blameKept)
		for v := range before {
			before[v] = s.vertices[v].blame
		}
		s.orphan = 1 // if no vertex takes the blame, some number must
		wrong := !l.keepToShortlists() || s.explore(nodesASearch, func() bool {
			answer = s.path()
			return false
		})
		s.undo(mark{})
		if !wrong {
			fruitless++
			continue
		}
		worst := likeliest[s.orphan-1]
		most := float32(0)
		for v, blame := range before {
			if rise := s.vertices[v].blame - blame; rise > most {
				worst = int32(v)
				most = rise
			}
		}
		l.lengthenAround(worst)
	}
	return answer
}

// likeliest returns the likeliest vertex for each number. It is seldom a path.
func (l *Shortlister) likeliest() []int32 {
	best := make([]int32, l.search.n)
	for i := range best {
		var most float32
		for _, x := range l.trellis.spotsOf(i) {
			if x.belief > most {
				best[l.trellis.layers[i].number-1], most = x.v, x.belief
			}
		}
	}
	return best
}

// keepToShortlists reports whether an answer is still possible with each vertex kept to its shortlist.
func (l *Shortlister) keepToShortlists() bool {
	s, t := l.search, l.trellis
	lists := make(row, s.n*s.words)
	for i := range s.n {
		for _, x := range t.spotsOf(i) {
			if x.mean >= l.floors[x.v] {
				s.add(lists[int(x.v)*s.words:], int(t.layers[i].number))
			}
		}
	}
	s.meter.Spend(len(lists) / 4)
	for v := range int32(s.n) {
		for w := 0; w < s.words && l.hasShortlist(v); w++ {
			if !s.keep(v, w, lists[int(v)*s.words+w]) {
				return false
			}
		}
	}
	return s.propagate()
}

// lengthenAround lowers the floors of the vertices nearest to v that still have a shortlist.
func (l *Shortlister) lengthenAround(v int32) {
	seen := make([]bool, len(l.floors))
	seen[v] = true
	for queue, left := []int32{v}, patchSize; len(queue) > 0 && left > 0; queue = queue[1:] {
		if u := queue[0]; l.hasShortlist(u) {
			l.floors[u] *= floorFactor
			left--
		}
		for _, u := range l.search.task.Neighbours(queue[0]) {
			if !seen[u] {
				seen[u] = true
				queue = append(queue, u)
			}
		}
	}
}

// hasShortlist is false once a floor is below all that the trellis still holds. The vertex then keeps all its numbers.
func (l *Shortlister) hasShortlist(v int32) bool { return l.floors[v] > negligible/10 }
