package longest

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/knightstour/knightstour/internal/longest/component"
	"github.com/knightstour/knightstour/internal/model/compile"
	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/testkit/oracle"
)

// isAnswer reports whether a path, of any length, is an answer to p.
func isAnswer(p *component.Component, path []int32) bool {
	cycle := slices.Clip(path)
	if n := int32(p.Len()); !p.Cycle {
		cycle = append(cycle, n+1, n)
	}
	required := 0
	for i, v := range cycle {
		next := cycle[(i+1)%len(cycle)]
		if slices.Index(cycle, v) != i || i != len(path) && !p.Graph.Adjacent(v, next) {
			return false
		}
		if p.Requires(v, next) {
			required++
		}
	}
	for range p.RequiredEdges {
		required--
	}
	return len(cycle) >= 3 && required == 0 && p.Needed(cycle) == p.AllNeeded()
}

func longestByBruteForce(p *component.Component, path []int32) (most int) {
	if isAnswer(p, path) {
		most = len(path)
	}
	for _, v := range p.Neighbours(path[len(path)-1]) {
		if !slices.Contains(path, v) {
			most = max(most, longestByBruteForce(p, append(path, v)))
		}
	}
	return most
}

// The complete search alone, and the heuristics with little of it, must agree with each other and with brute force.
func TestLongestUnderEachPolicy(t *testing.T) {
	searching := Default
	searching.Merges = 0
	searching.SearchSteps = 50
	growing := Default
	growing.GrowSteps = 2000
	growing.SearchSteps = 500
	pieces := [][]grid.Point{grid.Knight, grid.Knight, oracle.Leaper(0, 1), slices.Concat(oracle.Leaper(1, 2), oracle.Leaper(2, 2))}
	rng := rand.New(rand.NewPCG(1, 1))
	for trial := range 400 {
		g := &grid.Grid{Rows: 3 + rng.IntN(5), Cols: 4 + rng.IntN(3), Moves: pieces[rng.IntN(len(pieces))]}
		g.Holes = slices.Sorted(slices.Values(rng.Perm(g.Area())[:g.Area()/(3+rng.IntN(3))]))
		s, squares := compile.Spec{Grid: g, Closed: rng.IntN(2) == 0}, slices.Collect(g.Squares)
		for _, index := range []int{0, g.Len() - 1} {
			if with, ok := s.With(compile.Clue{Index: index, At: squares[rng.IntN(len(squares))]}); ok && rng.IntN(3) == 0 {
				s = with
			}
		}
		for range max(rng.IntN(5)-2, 0) {
			from := squares[rng.IntN(len(squares))]
			if neighbours := slices.Collect(g.Neighbours(from)); len(neighbours) > 0 {
				s.Use = append(s.Use, compile.Link{from, neighbours[rng.IntN(len(neighbours))]})
			}
		}
		c, err := component.Compile(t.Context(), &s)
		if err != nil {
			continue
		}
		var lengths []int
		for _, policy := range []Policy{Default, searching, growing} {
			path, err := policy.Longest(t.Context(), c.Component, false)
			if err != nil && !graph.Refuted(err) || err == nil && !isAnswer(c.Component, path) {
				t.Fatalf("trial %d: got %v, %v", trial, path, err)
			}
			lengths = append(lengths, len(path))
		}
		if g.Len() <= 16 {
			most := 0
			for v := range int32(g.Len()) {
				most = max(most, longestByBruteForce(c.Component, []int32{v}))
			}
			lengths = append(lengths, most)
		}
		if slices.Min(lengths) != slices.Max(lengths) {
			t.Fatalf("trial %d: the lengths are %v", trial, lengths)
		}
	}
}

// While it is open whether there is a whole tour, Longest must neither miss that tour, nor stop one square short of
// the longest path if there is none.
func TestLongestWhileATourIsUndecided(t *testing.T) {
	p := Default
	p.Merges = 0
	tours, refutations := 0, 0
	rng := rand.New(rand.NewPCG(2, 2))
	for trial := range 300 {
		g := &grid.Grid{Rows: 3 + rng.IntN(2), Cols: 4, Moves: [][]grid.Point{grid.Knight, oracle.Leaper(0, 1)}[trial%2]}
		g.Holes = slices.Sorted(slices.Values(rng.Perm(g.Area())[:rng.IntN(4)]))
		s := &compile.Spec{Grid: g, Closed: rng.IntN(3) == 0}
		if _, err := compile.Compile(t.Context(), s); err != nil { // a quick proof has decided
			continue
		}
		c, err := component.Compile(t.Context(), s)
		if err != nil {
			t.Fatal(err)
		}
		want := 0
		for v := range int32(g.Len()) {
			want = max(want, longestByBruteForce(c.Component, []int32{v}))
		}
		path, err := p.Longest(t.Context(), c.Component, false)
		if err != nil || !isAnswer(c.Component, path) || len(path) != want {
			t.Fatalf("trial %d: got %v, %v; want %d squares", trial, path, err, want)
		}
		if want == g.Len() {
			tours++
		} else {
			refutations++
		}
	}
	if min(tours, refutations) < 10 {
		t.Errorf("only %d tours and %d refutations", tours, refutations)
	}
}

func TestEndingTheSearch(t *testing.T) {
	longest := func(p Policy, s compile.Spec) oracle.Job {
		c, err := component.Compile(t.Context(), &s)
		if err != nil {
			t.Fatal(err)
		}
		return func(ctx context.Context) (string, error) {
			path, err := p.Longest(ctx, c.Component, true)
			if path != nil && !isAnswer(c.Component, path) {
				t.Errorf("%v is no path", path)
			}
			return fmt.Sprint(len(path)), err
		}
	}
	searching := Default
	searching.Merges = 0
	oracle.EndEach(t, map[string]oracle.Job{
		"the search alone": longest(searching, compile.Spec{Grid: oracle.Knight(4, 4)}),
		"every engine":     longest(Default, compile.Spec{Grid: oracle.Knight(4, 6), Closed: true}),
	})
}
