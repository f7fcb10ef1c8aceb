package knightstour_test

import (
	"context"
	"errors"
	"fmt"

	"github.com/knightstour/knightstour"
)

// persistent is a Solver that tries the bare rule with one seed after another.
type persistent struct{ seeds uint64 }

func (s persistent) Solve(ctx context.Context, p knightstour.Problem) (knightstour.Tour, error) {
	for seed := range s.seeds {
		rule := knightstour.Warnsdorff{Ties: knightstour.TiesRandom, Seed: seed, NoRepair: true}
		if tour, err := rule.Solve(ctx, p); !errors.Is(err, knightstour.ErrGaveUp) {
			return tour, err
		}
	}
	return knightstour.Tour{}, knightstour.ErrGaveUp // not ErrNoTour: nothing has been proved
}

// Any type with a Solve method is a Solver. One that finds its own squares passes them to NewTour.
func ExampleSolver_yourOwn() {
	solver := knightstour.ClosedTour{Using: persistent{seeds: 1000}}
	tour, err := solver.Solve(context.Background(), knightstour.Problem{Board: knightstour.MustBoard(8, 8)})
	fmt.Println(tour.Closed(), err)
	// Output:
	// true <nil>
}
