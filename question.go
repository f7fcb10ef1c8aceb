package knightstour

import (
	"context"
	"errors"

	"github.com/knightstour/knightstour/internal/model/compile"
	"github.com/knightstour/knightstour/internal/model/constraint"
	"github.com/knightstour/knightstour/internal/model/work"
	"github.com/knightstour/knightstour/internal/solve/tile"
	"github.com/knightstour/knightstour/internal/symmetry/quotient"
)

// A question is a Problem that is valid, and suits its method.
type question struct {
	compile.Spec
	constraints constraint.Set
	method      method
}

// question is the way in for every method but those of unprovedQuestion. It tries the proofs that take constant time.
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
	if err := quotient.Check(&spec); err != nil {
		return nil, public(err)
	}
	if err := spec.CheckSums(); err != nil {
		return nil, public(err)
	}
	q := &question{spec, spec.Constraints(), m}
	if !q.constraints.Within(m.supported) {
		return nil, q.refuse(ctx)
	}
	return q, nil
}

// unprovedQuestion is question without the proofs, for a method that has an answer even where there is no tour.
func (p Problem) unprovedQuestion(ctx context.Context, m method) (*question, error) {
	spec, err := p.spec()
	if err != nil {
		return nil, err
	}
	q := &question{Spec: spec, constraints: spec.Constraints(), method: m}
	if !q.constraints.Within(m.supported) {
		return nil, m.refusal(q.constraints)
	}
	return q, public(work.Stopped(ctx))
}

// refuse says what the method does not take, unless the quick proofs have the better answer.
func (q *question) refuse(ctx context.Context) error {
	if q.method.bytes > 0 {
		if _, err := q.compile(ctx); errors.Is(err, ErrNoTour) {
			return err
		}
		if err := work.Stopped(ctx); err != nil { // the proofs may have been cut short
			return public(err)
		}
	}
	return q.method.refusal(q.constraints)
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
