package knightstour

import (
	"errors"
	"testing"
)

func TestASearchThatEndsWithNothingIsNoProof(t *testing.T) {
	_, err := search(func(func(Tour, error) bool) error { return nil }).first()
	if err == nil || errors.Is(err, ErrNoTour) {
		t.Errorf("got %v", err)
	}
}

func TestRoughTime(t *testing.T) {
	const day = 24 * 60 * 60
	for seconds, want := range map[float64]string{1.3 * day: "31 hours", 21.4 * day: "21 days", 574 * day: "570 days", 1640 * 365 * day: "1600 years"} {
		if got := roughTime(seconds); got != want {
			t.Errorf("%g s is %q, want %q", seconds, got, want)
		}
	}
}
