package knightstour

import (
	"context"
	"errors"
	"fmt"

	"github.com/knightstour/knightstour/internal/ask"
	"github.com/knightstour/knightstour/internal/compile"
	"github.com/knightstour/knightstour/internal/decide"
	"github.com/knightstour/knightstour/internal/tile"
	"github.com/knightstour/knightstour/internal/work"
)

// A method says what one way of answering a problem can take.
type method struct {
	name  string    // for a message
	takes ask.Kinds // it honours these, and is never given another

	// bytes is its memory for each square, beyond the compiled board. It is 0 if it compiles nothing.
	bytes int64

	instead alternative // for what it does not take, if there is any
}

// An alternative is a setting that takes more than some method does, and the words that point to it.
type alternative struct{ setting, advice string }

var defaultSolver = alternative{"Solve", "use the default solver"}

func (m method) refusal(asks ask.Kinds) error {
	err := unsupported("%s does not take %v", m.name, asks&^m.takes)
	if m.instead == (alternative{}) {
		return err
	}
	return remedy(m.instead.setting, fmt.Errorf("%w; %s", err, m.instead.advice))
}

// The methods that leave the choice of engine to package decide.
var (
	finding = method{name: "the default solver", takes: decide.Takes, bytes: decide.FindBytes}
	solving = method{name: finding.name, takes: finding.takes | ask.Symmetry | ask.Distinct, bytes: finding.bytes}
	listing = method{name: "the enumerator", takes: solving.takes, bytes: decide.ListBytes}
)

// A question is a Problem that is valid, has passed the proofs that take constant time, and suits its method.
type question struct {
	compile.Spec
	asks   ask.Kinds
	method method
}

// question is the way in for every method that deals in whole tours.
func (p Problem) question(ctx context.Context, m method) (*question, error) {
	spec, err := p.spec()
	if err != nil {
		return nil, err
	}
	if err := work.Stopped(ctx); err != nil {
		return nil, public(err)
	}
	if err := tile.Obstacle(spec.Grid, spec.Start(), spec.End(), spec.Closed); err != nil {
		return nil, public(err)
	}
	if err := spec.CheckSymmetry(); err != nil {
		return nil, public(err)
	}
	if err := spec.CheckSums(); err != nil {
		return nil, public(err)
	}
	q := &question{spec, spec.Asks(), m}
	if !q.asks.Within(m.takes) {
		return nil, q.refuse(ctx)
	}
	return q, nil
}

// partialQuestion is question for a method whose paths may leave squares out, so that no proof about tours applies.
func (p Problem) partialQuestion(ctx context.Context, m method) (*question, error) {
	spec, err := p.spec()
	if err != nil {
		return nil, err
	}
	q := &question{Spec: spec, asks: spec.Asks(), method: m}
	if !q.asks.Within(m.takes) {
		return nil, m.refusal(q.asks)
	}
	return q, public(work.Stopped(ctx))
}

// refuse says what the method does not take, unless the quick proofs have the better answer.
func (q *question) refuse(ctx context.Context) error {
	if q.method.bytes > 0 {
		if _, err := q.compile(ctx); errors.Is(err, ErrNoTour) {
			return err
		}
	}
	return q.method.refusal(q.asks)
}

// checkSize refuses a board that is too large to search, before the memory is taken.
func (q *question) checkSize() error {
	if err := q.CheckSize(); err != nil {
		return public(err)
	}
	return public(work.Afford(q.Bytes(q.method.bytes)))
}

// compile returns q's task, after the proofs that take linear time.
func (q *question) compile(ctx context.Context) (*compile.Compiled, error) {
	if err := q.checkSize(); err != nil {
		return nil, err
	}
	c, err := compile.Compile(ctx, &q.Spec)
	return c, public(err)
}
