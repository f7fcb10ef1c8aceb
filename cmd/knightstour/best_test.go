package main

import (
	"context"
	"strings"
	"testing"
)

func TestBestTour(t *testing.T) {
	const proved = "knightstour: the best has 32 turns, and it is proved that no tour has fewer\n"
	got := runTimeless(t, "", "6 --closed --fewest Turns")
	if got.status != exitDone || got.stderr != proved {
		t.Fatalf("got %+v", got)
	}
	if checked := output(t, got.stdout, "check - --measures"); !strings.Contains(checked, "\n32 turns, ") {
		t.Errorf("check says %q", checked)
	}
	const star = "\n8 turns, 16 crossings, 8 acute angles, 0 right angles, 0 obtuse angles\n"
	if checked := output(t, "1 4 7\n6 # 2\n3 8 5", "check - --measures"); !strings.HasSuffix(checked, star) {
		t.Errorf("check says %q", checked)
	}
}

func TestCountOfTheBestTours(t *testing.T) {
	want := outcome{exitDone, "56\n", "knightstour: the best has 42 acute angles, and it is proved that no tour has more\n"}
	if got := runTimeless(t, "", "count 8 --closed --most acute"); got != want {
		t.Errorf("got %+v", got)
	}
	wantOutput(t, "", "count 4 --fewest turns", "0\n")
}

func TestUncrossedPath(t *testing.T) {
	got := runTimeless(t, "", "5 --longest --uncrossed")
	if got.status != exitDone || !strings.Contains(got.stderr, "visits 11 of 25 squares, and none is longer") {
		t.Errorf("got %+v", got)
	}
}

// The terminal shows the value and the bound. An interruption then gives the tour so far, and what is proved.
func TestBestTourWhenStopped(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	var last string
	stderr := writerFunc(func(data []byte) (int, error) {
		if strings.Contains(string(data), "the best so far has") {
			last = string(data)
			interrupt()
		}
		return len(data), nil
	})
	con := &console{stderr: stderr, stderrIsTerminal: true, ticks: ticking()}
	got := runOn(ctx, con, "14 --closed --fewest crossings")
	_, crossings, _ := strings.Cut(output(t, got.stdout, "check - --closed --measures"), " turns, ")
	crossings, _, _ = strings.Cut(crossings, ",")
	if got.status != exitUnanswered || !strings.HasPrefix(last, "knightstour: the best so far has "+crossings+", and no") {
		t.Errorf("status %d and %q, for a tour with %s", got.status, last, crossings)
	}
}

func TestMisuseOfTheBestTour(t *testing.T) {
	for args, says := range map[string]string{
		"6 --fewest bends":                    "not a measure",
		"6 --fewest turns --most turns":       "can't be used together",
		"6 --fewest turns --seed 1":           "search of their own",
		"6 --uncrossed":                       "needs --longest",
		"6 --workers 2":                       "need --fewest or --most",
		"6 --fewest turns --wrap both":        "wrapped edges",
		"count 6 --fewest turns --part 1/2":   "no --part",
		"count 6 --most crossings --distinct": "distinct",
	} {
		wantFailure(t, "", args, exitBadInput, says)
	}
}
