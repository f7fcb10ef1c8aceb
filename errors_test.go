package knightstour_test

import (
	"errors"
	"strings"
	"testing"

	kt "github.com/knightstour/knightstour"
)

func TestACallersOwnErrorsSayWhere(t *testing.T) {
	for err, want := range map[error]string{
		&kt.StuckError{}: "knightstour: gave up",
		&kt.StuckError{Path: []kt.Square{{}, {1, 3}}}: "knightstour: gave up: " +
			"the path stopped on 1,3, its square number 2",
		&kt.TourError{}: "knightstour: faulty tour",
		&kt.TourError{Number: 4, Square: kt.Sq(1, 3)}: "knightstour: faulty tour: step 4, on 1,3",
	} {
		if err.Error() != want {
			t.Errorf("got %q, want %q", err, want)
		}
	}
}

func TestCountAdvisesOnlyWhatWillWork(t *testing.T) {
	turned, distinct, magic := rect(11, 11), rect(12, 12), rect(10, 10)
	turned.Symmetry, distinct.Distinct, magic.Magic = kt.HalfTurn, true, kt.MagicRows
	torus := kt.Problem{Board: kt.MustBoard(64, 64).WrapLeftRight().WrapTopBottom()}
	for _, test := range []struct {
		problem         kt.Problem
		memory          int64
		ending, setting string
	}{
		{rect(120, 120), 0, "limit is 10: estimate it", "Estimator"},
		{rect(130, 130), 0, "limit is 10", ""},
		{rect(11, 20_000), 0, "limit is 10", ""},
		{torus, 0, "limit is 10", ""},
		{turned, 0, "limit is 10", ""},
		{distinct, 0, "limit is 10", ""},
		{rect(5, 6), 1, "the 1 B of memory allowed, even in passes: estimate it, or allow more", "Counter.MaxMemory"},
		{magic, 0, "with magic lines is counted by listing, " +
			"and there are too many tours for that: it would take over a week", ""},
	} {
		_, err := kt.Counter{MaxMemory: test.memory}.Count(t.Context(), test.problem)
		setting := ""
		if remedy, ok := errors.AsType[*kt.SettingError](err); ok {
			setting = remedy.Setting
		}
		if !errors.Is(err, kt.ErrTooLarge) || !strings.HasSuffix(err.Error(), test.ending) || setting != test.setting {
			t.Errorf("%s: got %v (%s), want %q (%s)", describe(test.problem), err, setting, test.ending, test.setting)
		}
	}
}

func TestEstimateRefusesAHugeBoardBeforeTakingMemory(t *testing.T) {
	holed := kt.Problem{Board: must(kt.MustBoard(5000, 5000).Without(kt.Sq(9, 9), kt.Sq(9, 10)))}
	bytes := bytesAllocatedBy(func() {
		zebra := withPiece(holed, kt.Move{Row: 2, Col: 3})
		for _, p := range []kt.Problem{rect(5000, 5000), rect(6, 1_000_000), holed, zebra} {
			wantError(t, errorOf(kt.Estimator{}.Estimate(t.Context(), p)), kt.ErrTooLarge, "would take days")
		}
	})
	if bytes > 1<<20 {
		t.Errorf("the refusals took %d bytes", bytes)
	}
}
