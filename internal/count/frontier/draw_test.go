package frontier

import (
	"math"
	"slices"
	"testing"

	"github.com/knightstour/knightstour/internal/model/compile"
	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/testkit/oracle"
)

// Weights that are reused must be those that working out every layer would give.
func TestConvergedWeightsAreExact(t *testing.T) {
	task := oracle.Task(t, compile.Spec{Grid: &grid.Grid{Rows: 3, Cols: 1000, Moves: grid.Knight}, Closed: true})
	limits := DiagramLimits{Layer: 1 << 18, States: 1 << 22, Arcs: 1 << 30}
	d, err := mustPlan(t, task).NewDrawer(t.Context(), false, limits, nil)
	if err != nil {
		t.Fatal(err)
	}
	reusing := d.meter.Done()
	near := func(x, y float64) bool { return math.Abs(x-y) <= 1e-12*x }
	want := d.weights[len(d.stages)-1]
	for at := len(d.stages) - 1; at > 0; at-- {
		d.stages[at].before = nil
		want = d.weigh(at, want)
		if !slices.EqualFunc(want, d.weights[at-1], near) {
			t.Fatalf("the weights before step %d differ", at)
		}
	}
	if afresh := d.meter.Done() - reusing; reusing > afresh/2 {
		t.Errorf("reuse takes %d steps, against %d without it", reusing, afresh)
	}
}
