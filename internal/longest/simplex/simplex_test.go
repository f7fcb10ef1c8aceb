package simplex

import "testing"

const x, y = 0, 1

// workedCase is that of the package's comment.
func workedCase(t *testing.T) *Program {
	p := New(t.Context(), []int32{x: 2, y: 1})
	p.Add(Row{Terms: []Term{{x, 1}, {y, 1}}, High: 1})
	return p
}

func TestTheWorkedCase(t *testing.T) {
	p := workedCase(t)
	if result := p.Solve(2, 0); result != Unfinished || p.Objective() != 3 {
		t.Errorf("with no pivot: result %v, objective %v", result, p.Objective())
	}
	if result := p.Solve(2, 1); result != Optimal || p.Objective() != 2 || p.Value(x) != 1 || p.Value(y) != 0 {
		t.Errorf("with one: result %v, objective %v, at %v, %v", result, p.Objective(), p.Value(x), p.Value(y))
	}
	if result := p.Solve(3, 1); result != Cutoff {
		t.Errorf("for a target of 3: result %v", result)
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

// These perturbations put the objective value under both targets from the start, when nothing can be proved yet.
// The true optimum is 2, so at the end only the higher target is out of reach.
func TestALowObjectiveIsCutOffOnlyWithAProof(t *testing.T) {
	for target, want := range map[int]Result{2: Optimal, 3: Cutoff} {
		p := workedCase(t)
		p.Perturbation = []float64{x: -0.6, y: -0.6}
		if got := p.Solve(target, 1); got != want {
			t.Errorf("for a target of %d: result %v, want %v", target, got, want)
		}
	}
}
