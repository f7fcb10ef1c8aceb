package symmetry

import (
	"context"
	"math/big"
	"slices"
	"testing"

	"github.com/knightstour/knightstour/internal/count"
	"github.com/knightstour/knightstour/internal/count/frontier"
	"github.com/knightstour/knightstour/internal/model/compile"
	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/symmetry/quotient"
	"github.com/knightstour/knightstour/internal/testkit/oracle"
)

// Each test in this file fails without one of the special paths.

func TestFlipsFindATourOfALongBoard(t *testing.T) {
	for cols := 190; cols <= 210; cols += 2 {
		s := &compile.Spec{Grid: oracle.Knight(6, cols), Closed: true, Symmetry: grid.HalfTurn}
		if _, err := Find(oracle.EndingAfter(2000), s); err != nil {
			t.Errorf("6x%d: %v", cols, err)
		}
	}
}

// Every edge of this quotient has two voltages, so one answer lifts to far too many tours to try.
func TestVoltagesAreMultipliedOut(t *testing.T) {
	const cols = 70
	king := slices.Concat(oracle.Leaper(0, 1), oracle.Leaper(1, 1))
	s := &compile.Spec{Grid: &grid.Grid{Rows: 2, Cols: cols, Moves: king}, Closed: true, Symmetry: grid.MirrorTopBottom}
	got, err := Count(oracle.EndingAfter(100_000), s, count.Options{Workers: 1, MaxMemory: 1 << 28})

	// The tour goes out along the board and comes back by the images. Each of the 69 moves out is straight or diagonal,
	// and every tour has the mirror.
	if want := new(big.Int).Lsh(big.NewInt(1), cols-1); err != nil || got.Cmp(want) != 0 {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
}

func TestSubcasesCountWhatIsTooManyToList(t *testing.T) {
	wazir := &grid.Grid{Rows: 4, Cols: 100, Moves: oracle.Leaper(0, 1)}
	s := &compile.Spec{Grid: wazir, Closed: true, Symmetry: grid.HalfTurn}
	got, err := Count(oracle.EndingAfter(100_000), s, count.Options{Workers: 1, MaxMemory: 1 << 28})
	if err != nil || got.BitLen() < 60 {
		t.Errorf("got %v, %v", got, err)
	}
}

func firstCase(t *testing.T, rows, cols int, symmetry grid.Symmetry) *quotient.Case {
	s := &compile.Spec{Grid: oracle.Knight(rows, cols), Closed: true, Symmetry: symmetry}
	for c, err := range quotient.Cases(t.Context(), s) {
		if err == nil {
			return c
		}
	}
	t.Fatalf("%dx%d has no case with %v", rows, cols, symmetry)
	return nil
}

func TestOrdersOfTheQuotientAreNarrow(t *testing.T) {
	for _, c := range []*quotient.Case{firstCase(t, 8, 7, grid.HalfTurn), firstCase(t, 14, 14, grid.QuarterTurn)} {
		plan, err := frontier.NewPlan(t.Context(), c.Task)
		if err != nil {
			t.Fatal(err)
		}
		plain := *c.Task
		plain.Geometry = plainOrders{c}
		without, err := frontier.NewPlan(t.Context(), &plain)
		if err != nil {
			t.Fatal(err)
		}
		if plan.Width >= without.Width {
			t.Errorf("the width is %d, and %d by rows or columns", plan.Width, without.Width)
		}
	}
}

// plainOrders is a case that is swept only by rows or by columns.
type plainOrders struct{ *quotient.Case }

func (p plainOrders) Orders(ctx context.Context) ([][]int32, error) { return p.Layout.Orders(ctx) }

func TestAQuotientKeepsTheOtherSymmetries(t *testing.T) {
	if group := firstCase(t, 8, 8, grid.HalfTurn).Symmetries(); len(group) != 4 {
		t.Errorf("the quotient of 8x8 has %d symmetries, want 4", len(group))
	}
}
