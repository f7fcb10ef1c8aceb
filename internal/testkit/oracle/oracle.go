// Package oracle draws small tasks and answers them by brute force, so that each engine can be tested alone.
// It also has the contexts that stop a job without a clock.
// Only tests import it.
package oracle

import (
	"context"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/knightstour/knightstour/internal/model/compile"
	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/testkit/seeded"
)

// Leaper returns the moves of a piece that leaps so far.
func Leaper(a, b int) (moves []grid.Point) {
	for range 4 {
		a, b = b, -a
		moves = append(moves, grid.Point{Row: a, Col: b}, grid.Point{Row: b, Col: a})
	}
	slices.SortFunc(moves, grid.Compare)
	return slices.Compact(moves)
}

// Task compiles a spec that passes the quick proofs.
func Task(t testing.TB, s compile.Spec) *graph.Task {
	t.Helper()
	c, err := compile.Compile(t.Context(), &s)
	if err != nil {
		t.Fatal(err)
	}
	return c.Task
}

// A Case is a task with all its answers. A cycle that is not Numbered comes once, as Normal gives it.
type Case struct {
	*graph.Task
	Answers [][]int32
}

// Check tries a property on small tasks, Numbered or not, and makes sure that enough had an answer and enough had none.
func Check(t *testing.T, cases int, numbered bool, property func(*rapid.T, Case)) {
	t.Helper()
	with, without := 0, 0
	seeded.Check(t, cases, func(t *rapid.T) {
		for range 10 { // the quick proofs refute most specs
			c, err := compile.Compile(context.Background(), drawSpec(t, numbered))
			if err != nil || c.Task.Len() < 2 || c.Task.Numbered() != numbered {
				continue
			}
			all := Answers(c.Task)
			if len(all) > 0 {
				with++
			} else {
				without++
			}
			property(t, Case{c.Task, all})
			return
		}
	})
	if !t.Failed() && min(with, without) <= (with+without)/50 {
		t.Errorf("%d tasks had an answer, and %d had none", with, without)
	}
}

func drawSpec(t *rapid.T, numbered bool) *compile.Spec {
	shape := rapid.SampledFrom([]struct {
		moves      []grid.Point
		rows, cols int
		wraps      bool
	}{
		{grid.Knight, 3, 7, false}, {grid.Knight, 4, 5, false}, {grid.Knight, 3, 4, false}, {grid.Knight, 3, 3, true},
		{Leaper(0, 1), 4, 4, false}, {Leaper(0, 1), 3, 5, false}, {Leaper(0, 1), 2, 5, true},
		{slices.Concat(Leaper(0, 1), Leaper(1, 1)), 2, 4, false},
		{slices.Concat(Leaper(1, 2), Leaper(1, 1), Leaper(0, 3)), 2, 5, false},
	}).Draw(t, "shape")
	g := &grid.Grid{Rows: shape.rows, Cols: shape.cols, Moves: shape.moves, WrapCols: shape.wraps}
	g.Holes = rapid.SliceOfNDistinct(rapid.IntRange(0, g.Area()-1), 0, g.Area()/4, rapid.ID).Draw(t, "holes")
	slices.Sort(g.Holes)
	s := compile.Spec{Grid: g, Closed: rapid.Bool().Draw(t, "closed")}

	square := rapid.SampledFrom(slices.Collect(g.Squares))
	index := rapid.IntRange(0, g.Len()-1)
	indexes := rapid.SliceOfN(rapid.SampledFrom([]int{0, g.Len() - 1}), 0, 2).Draw(t, "ends")
	if numbered {
		indexes = append(indexes, rapid.SliceOfN(index, 0, 3).Draw(t, "clues")...)
		chosen := rapid.SliceOfNDistinct(square, 0, 2, rapid.ID).Draw(t, "chosen")
		for _, at := range slices.SortedFunc(slices.Values(chosen), grid.Compare) {
			choices := rapid.SliceOfNDistinct(index, 1, 6, rapid.ID).Draw(t, "choices")
			slices.Sort(choices)
			s.Choices = append(s.Choices, compile.Choice{At: at, Indexes: choices})
		}
	}
	for _, i := range indexes {
		if with, ok := s.With(compile.Clue{Index: i, At: square.Draw(t, "clue")}); ok {
			s = with
		}
	}
	for _, links := range []*[]compile.Link{&s.Use, &s.Use, &s.Avoid} {
		from := square.Draw(t, "from")
		if near := slices.Collect(g.Neighbours(from)); len(near) > 0 && rapid.Bool().Draw(t, "a move") {
			to := rapid.SampledFrom(near).Draw(t, "to")
			link := compile.Link{from, to}
			if !slices.Contains(s.Use, link) && !slices.Contains(s.Use, compile.Link{to, from}) {
				*links = append(*links, link)
			}
		}
	}
	return &s
}

// Answers makes every path of t, and keeps those that are answers.
func Answers(t *graph.Task) (all [][]int32) {
	visited := make([]bool, t.Len())
	var extend func(path []int32)
	extend = func(path []int32) {
		last := path[len(path)-1]
		if Solves(t, path) && slices.Equal(path, Normal(t, path)) {
			all = append(all, slices.Clone(path))
		}
		visited[last] = true
		for _, v := range t.Neighbours(last) {
			if !visited[v] {
				extend(append(path, v))
			}
		}
		visited[last] = false
	}
	for v := range int32(t.Len()) {
		if t.Cycle && (v == 0 || t.Numbered()) || slices.Contains(t.Starts(), v) {
			extend(append(make([]int32, 0, t.Len()), v))
		}
	}
	return all
}

// Solves reports whether a path is an answer to t.
func Solves(t *graph.Task, path []int32) bool {
	if len(path) != t.Len() {
		return false
	}
	for _, clue := range t.Clues {
		if path[clue.Index] != clue.Vertex {
			return false
		}
	}
	for _, choice := range t.Choices {
		if !slices.Contains(choice.Indexes, slices.Index(path, choice.Vertex)) {
			return false
		}
	}

	cycle := slices.Clone(path)
	indexOf := make([]int, t.Graph.Len())
	if n := int32(t.Len()); !t.Cycle {
		cycle = append(cycle, n+1, n)
	}
	for i, v := range cycle {
		indexOf[v] = i
	}
	for i, v := range cycle {
		if next := cycle[(i+1)%len(cycle)]; indexOf[v] != i || i != t.Len() && !t.Graph.Adjacent(v, next) {
			return false
		}
	}
	for u, v := range t.Required.Edges {
		if (indexOf[u]+1)%len(cycle) != indexOf[v] && (indexOf[v]+1)%len(cycle) != indexOf[u] {
			return false
		}
	}
	return true
}

// Normal returns a copy of an answer. If it may begin anywhere, it begins on vertex 0 and goes to the lesser neighbour.
func Normal(t *graph.Task, path []int32) []int32 {
	if !t.Cycle || t.Numbered() {
		return slices.Clone(path)
	}
	at := slices.Index(path, 0)
	path = slices.Concat(path[at:], path[:at])
	if path[1] > path[len(path)-1] {
		slices.Reverse(path[1:])
	}
	return path
}

// Judge returns a function that fails the test unless an engine's result is right. Only a heuristic may be undecided.
func (c Case) Judge(t *rapid.T, complete bool) func(path []int32, err error) {
	return func(path []int32, err error) {
		t.Helper()
		right := err == nil && Solves(c.Task, path) ||
			graph.Refuted(err) && len(c.Answers) == 0 ||
			err == graph.ErrUndecided && !complete
		if !right {
			t.Fatalf("got %v, %v; there are %d answers", path, err, len(c.Answers))
		}
	}
}

// Same fails the test unless the paths are the answers, each once.
func (c Case) Same(t *rapid.T, paths [][]int32) {
	t.Helper()
	for i, path := range paths {
		paths[i] = Normal(c.Task, path)
	}
	slices.SortFunc(paths, slices.Compare)
	want := slices.SortedFunc(slices.Values(c.Answers), slices.Compare)
	if !slices.EqualFunc(want, paths, slices.Equal) {
		t.Fatalf("got %d answers, want %d:\n%v\n%v", len(paths), len(want), paths, want)
	}
}

// Collect returns a listing that spells out each answer, with its images, and appends it to all.
func Collect(t *graph.Task, inStrands bool, all *[][]int32) graph.Listing[[][]int32] {
	group := t.Symmetries()
	if inStrands {
		group = group[:1]
	}
	return graph.Listing[[][]int32]{
		Workers:   2,
		Group:     group,
		InStrands: inStrands,
		Pack: func(b graph.Batch) (paths [][]int32) {
			for path := range b.All(t) {
				paths = append(paths, slices.Clone(path))
			}
			return paths
		},
		Yield: func(paths [][]int32) error {
			*all = append(*all, paths...)
			return nil
		},
	}
}

// Knight returns a knight's board with some holes.
func Knight(rows, cols int, holes ...int) *grid.Grid {
	return &grid.Grid{Rows: rows, Cols: cols, Moves: grid.Knight, Holes: holes}
}

// Force changes the default policy of another package until the test ends. The test must not be parallel.
func Force[Policy any](t testing.TB, policy *Policy, change func(*Policy)) {
	before := *policy
	t.Cleanup(func() { *policy = before })
	change(policy)
}
