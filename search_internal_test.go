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
