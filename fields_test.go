package knightstour_test

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"reflect"
	"testing"

	kt "github.com/knightstour/knightstour"
)

// fieldCases has, for each field of Problem, a way to set it on the open 3x10 board that rules out some tours and not all.
var fieldCases = map[string]func(*kt.Problem){
	"Board":    func(p *kt.Problem) { p.Board = must(p.Board.Without(kt.Sq(0, 0))) },
	"Start":    func(p *kt.Problem) { p.Start = new(kt.Sq(1, 9)) },
	"End":      func(p *kt.Problem) { p.End = new(kt.Sq(1, 0)) },
	"Closed":   func(p *kt.Problem) { p.Closed = true },
	"Clues":    func(p *kt.Problem) { p.Clues = map[kt.Square]int{{1, 4}: 9} },
	"Use":      func(p *kt.Problem) { p.Use = []kt.Link{{A: kt.Sq(0, 4), B: kt.Sq(2, 5)}} },
	"Avoid":    func(p *kt.Problem) { p.Avoid = []kt.Link{{A: kt.Sq(0, 0), B: kt.Sq(1, 2)}} },
	"Magic":    func(p *kt.Problem) { p.Board, p.Magic = kt.MustBoard(4, 7), kt.MagicCols },
	"Choices":  func(p *kt.Problem) { p.Choices = map[kt.Square][]int{{1, 4}: {9, 12}} },
	"Symmetry": func(p *kt.Problem) { p.Symmetry = kt.HalfTurn },
	"Distinct": func(p *kt.Problem) { p.Distinct = true },
}

// fieldMethods is every way to get tours from a problem. One that lists must give exactly the problem's tours.
func fieldMethods() map[string]func(context.Context, kt.Problem) (tours []kt.Tour, all bool, err error) {
	methods := map[string]func(context.Context, kt.Problem) ([]kt.Tour, bool, error){}
	listing := func(name string, list func(context.Context, kt.Problem) iter.Seq2[kt.Tour, error]) {
		methods[name] = func(ctx context.Context, p kt.Problem) (tours []kt.Tour, all bool, err error) {
			for tour, err := range list(ctx, p) {
				if err != nil {
					return nil, false, err
				}
				tours = append(tours, tour)
			}
			return tours, true, nil
		}
	}
	solving := func(name string, s kt.Solver) {
		methods[name] = func(ctx context.Context, p kt.Problem) ([]kt.Tour, bool, error) {
			tour, err := s.Solve(ctx, p)
			return []kt.Tour{tour}, false, err
		}
	}
	for _, s := range solvers {
		if s.name != "closed" { // it adds a constraint of its own, and passes the problem on
			solving(s.name, s)
		}
	}
	solving("Setter", solveFunc(func(ctx context.Context, p kt.Problem) (kt.Tour, error) {
		_, tour, err := kt.Setter{Level: kt.Easy}.Puzzle(ctx, p)
		return tour, err
	}))
	methods["Estimator"] = estimateAgreesWithCount
	solving("Random", kt.Random{})
	listing("Tours", kt.Tours)
	listing("Backtracking.Tours", kt.Backtracking{}.Tours)
	listing("Split", func(ctx context.Context, p kt.Problem) iter.Seq2[kt.Tour, error] {
		return func(yield func(kt.Tour, error) bool) {
			parts, err := p.SplitContext(ctx, 3)
			if err != nil {
				yield(kt.Tour{}, err)
			}
			for _, part := range parts {
				kt.Tours(ctx, part)(yield)
			}
		}
	})
	return methods
}

// This fails when Problem gains a field, until it has a case above and every method honours it or refuses it.
func TestNoMethodIgnoresAField(t *testing.T) {
	t.Parallel()
	ctx, plain := t.Context(), rect(3, 10)
	unconstrained := must(kt.Count(ctx, plain)).Int64()
	for field := range reflect.TypeFor[kt.Problem]().Fields() {
		if !field.IsExported() {
			continue
		}
		set, ok := fieldCases[field.Name]
		if !ok {
			t.Errorf("Problem.%s has no case in fieldCases", field.Name)
			continue
		}
		p := plain
		set(&p)
		count := must(kt.Count(ctx, p)).Int64()
		if count == 0 || count == unconstrained {
			t.Errorf("%s: Count gives %d of %d tours", field.Name, count, unconstrained)
		}
		for name, method := range fieldMethods() {
			tours, all, err := method(ctx, p)
			if errors.Is(err, errors.ErrUnsupported) || errors.Is(err, kt.ErrGaveUp) {
				continue
			}
			for _, tour := range tours {
				err = cmp.Or(err, p.Check(tour))
			}
			if err != nil || all && int64(len(tours)) != count {
				t.Errorf("%s with %s gives %d tours of %d: %v", name, field.Name, len(tours), count, err)
			}
		}
	}
}
