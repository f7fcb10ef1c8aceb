package main

import (
	"context"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
)

func TestEstimate(t *testing.T) {
	first := output(t, "", "count 8 --closed --estimate --precision 10%")
	if !regexp.MustCompile(`^1\.\d+e13 ± \d+%\n$`).MatchString(first) {
		t.Errorf("closed 8x8: %q", first)
	}
	wantOutput(t, "", "count 8 --closed --estimate --precision 0.1 --workers 1 --seed 0", first)
	if output(t, "", "count 8 --closed --estimate --precision 10% --seed 1") == first {
		t.Error("seeds 0 and 1 gave the same estimate")
	}
	wantOutput(t, "", "count 4 --estimate", "0\n")
	wantOutput(t, "", "count 3x4 --estimate", "16\n")

	for args, says := range map[string]string{
		"--precision 5%":             "need --estimate",
		"--seed 0":                   "need --estimate",
		"--estimate --precision 5":   "such as 5% or 0.05",
		"--estimate --precision 0":   "such as 5% or 0.05",
		"--estimate --precision nan": "such as 5% or 0.05",
		"--estimate --max-memory 1G": "for an exact count",
	} {
		wantFailure(t, "", "count 8 "+args, exitBadInput, says)
	}
	wantFailure(t, "", "count 200 --estimate", exitUnanswered, "too wide to estimate")
}

// An impatient context ends after some work, however long that takes.
type impatient struct {
	context.Context
	patience int32
	looks    atomic.Int32
}

func (c *impatient) Err() error {
	if c.looks.Add(1) > c.patience {
		return context.Canceled
	}
	return nil
}

func TestAStoppedEstimateIsPrinted(t *testing.T) {
	ctx := &impatient{Context: t.Context(), patience: 2000}
	got := runOn(ctx, &console{}, "count 8 --closed --estimate --precision 0.001%")
	if got.status != exitUnanswered || !strings.Contains(got.stdout, "e13 ± ") || !strings.Contains(got.stderr, "interrupted") {
		t.Errorf("got %+v", got)
	}
}
