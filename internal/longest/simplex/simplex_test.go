package simplex

import "testing"

const x, y = 0, 1

// workedCase is that of the package's comment.
func workedCase(t *testing.T) *Programme {
	p := New(t.Context(), []int32{x: 2, y: 1})
	p.Add(Row{Terms: []Term{{x, 1}, {y, 1}}, High: 1})
	return p
}

func TestTheWorkedCase(t *testing.T) {
	p := workedCase(t)
	if result := p.Solve(2, 0); result != Unfinished || p.Total() != 3 {
		t.Errorf("with no swap: result %v, worth %v", result, p.Total())
	}
	if result := p.Solve(2, 1); result != Solved || p.Total() != 2 || p.Value(x) != 1 || p.Value(y) != 0 {
		t.Errorf("with one: result %v, worth %v, at %v, %v", result, p.Total(), p.Value(x), p.Value(y))
	}
	if result := p.Solve(3, 1); result != Short {
		t.Errorf("for a goal of 3: result %v", result)
	}
}

func TestAFixedVariableRoundsToItsValue(t *testing.T) {
	p := workedCase(t)
	p.Solve(0, 1)
	p.Fix(x, 0)
	p.Fix(y, 1)
	if p.RoundsUp(x) || !p.RoundsUp(y) {
		t.Errorf("before the next solve they round to %v and %v", p.RoundsUp(x), p.RoundsUp(y))
	}
}

// These perturbations put the total under both goals from the start, when nothing can be proved yet.
// The true optimum is 2, so at the end only the higher goal is out of reach.
func TestALowTotalIsShortOnlyWithAProof(t *testing.T) {
	for goal, want := range map[int]Result{2: Solved, 3: Short} {
		p := workedCase(t)
		p.Lean(func(int) float64 { return -0.6 })
		if got := p.Solve(goal, 1); got != want {
			t.Errorf("for a goal of %d: result %v, want %v", goal, got, want)
		}
	}
}
