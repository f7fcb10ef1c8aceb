package knightstour

import (
	"fmt"

	"github.com/knightstour/knightstour/internal/count"
	"github.com/knightstour/knightstour/internal/longest"
	"github.com/knightstour/knightstour/internal/longest/rotate"
	"github.com/knightstour/knightstour/internal/model/constraint"
	"github.com/knightstour/knightstour/internal/puzzle"
	"github.com/knightstour/knightstour/internal/solve"
	"github.com/knightstour/knightstour/internal/solve/split"
	"github.com/knightstour/knightstour/internal/solve/tile"
)

// Every method, and what it takes. Symmetry is met on the quotient of the board, and Distinct by this package.
var (
	solving     = method{name: "the default solver", supported: solve.Supported | constraint.Symmetry | constraint.Distinct, bytes: solve.FindBytes} // also Count and Hints
	listing     = method{name: "the enumerator", supported: solving.supported, bytes: solve.ListBytes}
	drawing     = method{name: "a random draw", supported: solve.Supported | constraint.Symmetry, bytes: solve.FindBytes + 20}
	estimating  = method{name: "the estimator", supported: count.EstimateSupported, bytes: count.EstimateBytes, instead: exactCount}
	lengthening = method{name: "the search for a longest path", supported: longest.Supported, bytes: rotate.Bytes}
	grading     = method{name: "a puzzle", supported: puzzle.Supported, bytes: solve.ListBytes}
	splitting   = method{name: "a split", supported: split.Supported}
	tiling      = method{name: "tiling", supported: tile.Supported, instead: defaultSolver}

	// The classic methods, which walk the board themselves.
	backtracking = method{name: "backtracking", supported: constraint.Graph | constraint.Clues | constraint.Choices | constraint.Symmetry | constraint.Distinct | constraint.Magic, bytes: 30}
	warnsdorff   = method{name: "Warnsdorff's rule", supported: constraint.Graph, bytes: 10, instead: defaultSolver}
)

// A method says what one way of answering a problem can take.
type method struct {
	name      string         // for a message
	supported constraint.Set // it honours these, and is never given another

	// bytes is its memory for each square, beyond the compiled board. It is 0 if it does not compile the whole problem.
	bytes int64

	instead alternative // for what it does not take, if there is any
}

// An alternative is a setting that takes more than some method does, and the words that point to it.
type alternative struct{ setting, advice string }

var (
	defaultSolver = alternative{"Solve", "use the default solver"}
	exactCount    = alternative{"Count", "only an exact count does"}
)

func (m method) refusal(constraints constraint.Set) error {
	err := unsupported("%s does not take %v", m.name, constraints&^m.supported)
	if m.instead == (alternative{}) {
		return err
	}
	return remedy(m.instead.setting, fmt.Errorf("%w; %s", err, m.instead.advice))
}
