package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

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
	for name := range methods {
		for _, problem := range []string{
			"rows=3&cols=7", "rows=4&cols=4", "rows=6&cols=6&start=c3&closed=yes", "start=a1&end=b1",
			"rows=3&cols=3&no-proofs=yes", "rows=5&cols=5&closed=yes&no-proofs=yes", "start=a1&end=c1&no-proofs=yes",
		} {
			s, _ := parseAddress("mode=watch&method=" + name + "&" + problem)
			m := s.watchedMethod()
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

// Each move before the one that backtracking takes must be tried or be named as skipped, and a skipped move never comes.
func TestSkippedMovesAreNamed(t *testing.T) {
	for _, problem := range []string{"rows=5&cols=5", "rows=4&cols=5&wrap=both&closed=yes", "rows=5&cols=5&clues=a5,c3:25,a3:13"} {
		s, _ := parseAddress("mode=watch&method=backtracking&" + problem)
		skips := map[string]bool{} // paths that the page says will not be tried
		r := newReplay("", methods[s.method], s.Problem)
		for r.runTo(1); !r.Over && r.steps() < 300; r.runTo(r.steps() + 1) {
			if skips[fmt.Sprint(r.path)] {
				t.Errorf("%s: %v was said to be skipped", problem, r.path)
			}
			if len(r.path) == 0 {
				continue
			}
			_, named, _ := strings.Cut(words(s.show(r)), "need not try")
			for _, square := range r.exits(s.Board, r.path[len(r.path)-1]) {
				if square == r.coming.Square {
					break
				}
				tried := slices.Contains(r.tried[len(r.path)], square)
				if strings.Contains(named, s.Board.Name(square)) == tried {
					t.Errorf("%s, step %d, %v: %s", problem, r.steps(), square, words(s.show(r)))
				}
				skips[fmt.Sprint(append(slices.Clone(r.path), square))] = !tried
			}
		}
		r.close()
		if len(skips) == 0 {
			t.Errorf("%s: nothing was skipped", problem)
		}
	}
}

// A report replaces the step that the page shows, so one from a replay would make Back lose the place.
func TestOnlyNewStepsAreReported(t *testing.T) {
	defer func(gap time.Duration) { reportGap = gap }(reportGap)
	reportGap = 0
	s, _ := parseAddress("mode=watch&rows=5&cols=5&start=c1&method=backtracking-textbook&step=5000")
	for goal, wantReports := range map[int64]bool{4999: false, 9000: true} {
		s.watch(0, nil) // so that it has to replay from the first step
		reported := false
		s.watch(goal, func(r reply) {
			reported = true
			if steps := r.Search.Advances + r.Search.Retreats; steps <= s.step {
				t.Errorf("on the way to step %d, step %d is reported", goal, steps)
			}
		})
		if reported != wantReports {
			t.Errorf("on the way to step %d: reported is %v", goal, reported)
		}
	}
}
