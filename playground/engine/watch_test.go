package main

import (
	"fmt"
	"slices"
	"testing"

	"github.com/knightstour/knightstour"
)

func TestWatchingInAnyOrderFollowsTheTrace(t *testing.T) {
	const address = "mode=watch&rows=3&cols=4&method=backtracking-textbook"
	s, _ := parseAddress(address)
	var events []knightstour.Event
	if _, err := methods[s.method].solver(func(e knightstour.Event) { events = append(events, e) }).Solve(t.Context(), s.Problem); err != nil {
		t.Fatal(err)
	}
	for _, step := range []int{0, 1, 2, 9, 9, 3, len(events) - 1, len(events), len(events) + 5, 0} {
		want, numbers := search{Over: step >= len(events)}, make([]int, 12)
		for _, e := range events[:min(step, len(events))] {
			if numbers[e.Square.Row*4+e.Square.Col] = e.Number; e.Retreat {
				numbers[e.Square.Row*4+e.Square.Col] = 0
				want.Retreats++
			} else {
				want.Advances++
			}
		}
		got := send(t, request{Op: "answer", Address: address, Step: new(int64(step))})
		if *got.Search != want || !slices.Equal(got.Scene.Numbers, numbers) {
			t.Errorf("step %d: %+v %v, want %+v %v", step, *got.Search, got.Scene.Numbers, want, numbers)
		}
	}
}

// What a class is shown must agree with what the search does next.
func TestTheMarksForetellTheNextStep(t *testing.T) {
	for name, m := range methods {
		for _, problem := range []string{"rows=3&cols=7", "rows=4&cols=4", "rows=6&cols=6&start=c3&closed=yes", "start=a1&end=b1"} {
			s, _ := parseAddress("mode=watch&method=" + name + "&" + problem)
			entered := map[string]bool{} // every path so far
			r := newReplay("", m, s.Problem)
			for r.runTo(1); !r.Over && r.steps() < 200; r.runTo(r.steps() + 1) {
				entered[fmt.Sprint(r.path)] = true
				shown := s.show(r)
				sc, next := shown.Scene, shown.Scene.cell(r.coming.Square)
				open, fewest := sc.Marks[openMark], sc.Marks[fewestMark]
				if len(fewest) > 0 && (r.coming.Retreat || !slices.Contains(fewest, next)) {
					t.Errorf("%s, step %d: %+v is not among the preferred: %s", s.address(), r.steps(), r.coming, words(shown))
				}
				if m.byExits || len(r.path) == 0 {
					continue
				}
				for square := range sc.Board.Neighbors(r.path[len(r.path)-1]) {
					tried, cell := entered[fmt.Sprint(append(slices.Clone(r.path), square))], sc.cell(square)
					if slices.Contains(sc.Marks[triedMark], cell) != tried || slices.Contains(open, cell) != (!tried && sc.Numbers[cell] == 0) {
						t.Errorf("%s, step %d: %v has the wrong mark: %s", s.address(), r.steps(), square, words(shown))
					}
				}
			}
			r.close()
		}
	}
}
