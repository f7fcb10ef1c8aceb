package knightstour_test

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	kt "github.com/knightstour/knightstour"
)

// fieldCases has, for each column of docs/reference/fields.md, a way to set that field on the open 3x10 board
// which rules out some tours and not all.
var fieldCases = map[string]func(*kt.Problem){
	"Board":    func(p *kt.Problem) { p.Board = must(p.Board.Without(kt.Sq(0, 0))) },
	"Start":    func(p *kt.Problem) { p.Start = new(kt.Sq(1, 9)) },
	"End":      func(p *kt.Problem) { p.End = new(kt.Sq(1, 0)) },
	"Closed":   func(p *kt.Problem) { p.Closed = true },
	"After":    func(p *kt.Problem) { *p = must(p.After(kt.Sq(0, 0), kt.Sq(2, 1))) },
	"Clues":    func(p *kt.Problem) { p.Clues = map[kt.Square]int{{1, 4}: 9} },
	"Use":      func(p *kt.Problem) { p.Use = []kt.Link{{A: kt.Sq(0, 4), B: kt.Sq(2, 5)}} },
	"Avoid":    func(p *kt.Problem) { p.Avoid = []kt.Link{{A: kt.Sq(0, 0), B: kt.Sq(1, 2)}} },
	"Magic":    func(p *kt.Problem) { p.Board, p.Magic = kt.MustBoard(4, 7), kt.MagicCols },
	"Choices":  func(p *kt.Problem) { p.Choices = map[kt.Square][]int{{1, 4}: {9, 12}} },
	"Symmetry": func(p *kt.Problem) { p.Symmetry = kt.HalfTurn },
	"Distinct": func(p *kt.Problem) { p.Distinct = true },
}

// A fieldCheck runs one method on a problem. It returns the method's error, or what is wrong with its answer.
type fieldCheck func(context.Context, kt.Problem) error

// fieldChecks has a check for each row of docs/reference/fields.md.
var fieldChecks = map[string]fieldCheck{
	"Solve":              findsATour(solveFunc(kt.Solve)),
	"Enumerator.Solve":   findsATour(kt.Enumerator{}),
	"Backtracking.Solve": findsATour(kt.Backtracking{}),
	"Warnsdorff":         findsATour(kt.Warnsdorff{}),
	"Tiling":             findsATour(kt.Tiling{}),
	"Longest":            findsATour(solveFunc(kt.Longest)),
	"Optimizer.Solve":    findsATour(kt.Optimizer{}),
	"Optimizer.Count":    countsTheStraightestTours,
	"LongestUncrossed":   findsAnUncrossedPath,
	"Random.Solve":       findsATour(kt.Random{}),
	"Random.Tours":       findsATour(solveFunc(firstRandomTour)),
	"Setter":             findsATour(solveFunc(solutionOfAnEasyPuzzle)),
	"ClosedTour":         closesAsTheFieldDoes,
	"Tours":              listsEveryTour(kt.Tours),
	"Backtracking.Tours": listsEveryTour(kt.Backtracking{}.Tours),
	"Problem.Split":      listsEveryTour(toursOfParts),
	"Count":              listsEveryTour(kt.Tours),
	"Estimator":          estimateAgreesWithCount,
	"Hints":              hintsAreThoseOfTheTours,
	"Grade":              gradesASolvedPuzzle,
	"Explain":            explainsAPuzzleOfItsOwn,
}

func findsATour(s kt.Solver) fieldCheck {
	return func(ctx context.Context, p kt.Problem) error {
		tour, err := s.Solve(ctx, p)
		if err != nil {
			return err
		}
		return p.Check(tour)
	}
}

func listsEveryTour(list func(context.Context, kt.Problem) iter.Seq2[kt.Tour, error]) fieldCheck {
	return func(ctx context.Context, p kt.Problem) error {
		listed := int64(0)
		for tour, err := range list(ctx, p) {
			if err == nil {
				err = p.Check(tour)
			}
			if err != nil {
				return err
			}
			listed++
		}
		if count := must(kt.Count(ctx, p)).Int64(); listed != count {
			return fmt.Errorf("%d tours are listed, and %d counted", listed, count)
		}
		return nil
	}
}

func countsTheStraightestTours(ctx context.Context, p kt.Problem) error {
	value, tours, err := kt.Optimizer{}.Count(ctx, p)
	if err != nil {
		return err
	}
	listed := int64(0)
	for tour := range kt.Tours(ctx, p) {
		if measured(tour.Squares(), kt.Turns, p.Closed) <= value {
			listed++
		}
	}
	if listed != tours.Int64() {
		return fmt.Errorf("%d tours have at most %d turns, and %v are counted", listed, value, tours)
	}
	return nil
}

func findsAnUncrossedPath(ctx context.Context, p kt.Problem) error {
	path, err := kt.LongestUncrossed(ctx, p)
	if err == nil && (!allows(p, path.Squares()) || measured(path.Squares(), kt.Crossings, p.Closed) > 0) {
		return fmt.Errorf("the path is\n%v", path)
	}
	return err
}

func firstRandomTour(ctx context.Context, p kt.Problem) (kt.Tour, error) {
	for tour, err := range (kt.Random{}).Tours(ctx, p) {
		return tour, err
	}
	return kt.Tour{}, kt.ErrNoTour
}

func solutionOfAnEasyPuzzle(ctx context.Context, p kt.Problem) (kt.Tour, error) {
	_, tour, err := kt.Setter{Level: kt.Easy}.Puzzle(ctx, p)
	return tour, err
}

func toursOfParts(ctx context.Context, p kt.Problem) iter.Seq2[kt.Tour, error] {
	return func(yield func(kt.Tour, error) bool) {
		parts, err := p.SplitContext(ctx, 3)
		if err != nil {
			yield(kt.Tour{}, err)
		}
		for _, part := range parts {
			kt.Tours(ctx, part)(yield)
		}
	}
}

func closesAsTheFieldDoes(ctx context.Context, p kt.Problem) error {
	tour, err := kt.ClosedTour{}.Solve(ctx, p)
	p.Closed = true
	if errors.Is(err, kt.ErrNoTour) && must(kt.Count(ctx, p)).Sign() == 0 {
		return nil
	}
	if err != nil {
		return err
	}
	return p.Check(tour)
}

func hintsAreThoseOfTheTours(ctx context.Context, p kt.Problem) error {
	hints, err := kt.Hints(ctx, p)
	if err != nil {
		return err
	}
	given := slices.Collect(maps.Values(p.Clues))
	if p.Start != nil {
		given = append(given, 1)
	}
	next := 1
	for slices.Contains(given, next) {
		next++
	}
	p.Distinct = false
	want := map[kt.Square]bool{}
	for tour := range kt.Tours(ctx, p) {
		want[tour.At(next-1)] = true
	}
	if p.Closed { // a cycle is listed once, and can start anywhere
		want = map[kt.Square]bool{}
		for s := range p.Board.Squares() {
			want[s] = true
		}
	}
	if len(hints) != len(want) || slices.ContainsFunc(hints, func(s kt.Square) bool { return !want[s] }) {
		return fmt.Errorf("the hints are %v, and the tours give %v", hints, want)
	}
	return nil
}

// explainsAPuzzleOfItsOwn follows a puzzle set from p. If none can be set, Explain must refuse p too.
func explainsAPuzzleOfItsOwn(ctx context.Context, p kt.Problem) error {
	puzzle, solution, err := kt.Setter{Level: kt.Easy}.Puzzle(ctx, p)
	if err != nil {
		puzzle = p
	}
	return errorOf(followSteps(ctx, puzzle, solution))
}

// gradesASolvedPuzzle numbers every square of p by a tour that solves it, and then by one that does not.
func gradesASolvedPuzzle(ctx context.Context, p kt.Problem) error {
	if _, err := kt.Grade(ctx, p); errors.Is(err, errors.ErrUnsupported) {
		return err
	}
	solved := must(p.After(must(kt.Solve(ctx, p)).Squares()...))
	if level, err := kt.Grade(ctx, solved); err != nil || level != kt.Easy {
		return fmt.Errorf("a solved puzzle is %v: %w", level, err)
	}
	for tour := range kt.Tours(ctx, kt.Problem{Board: p.Board}) {
		if wrong, err := p.After(tour.Squares()...); err == nil && p.Check(tour) != nil {
			if level, err := kt.Grade(ctx, wrong); !errors.Is(err, kt.ErrNoTour) {
				return fmt.Errorf("a puzzle that is solved wrongly is %v: %w", level, err)
			}
			break
		}
	}
	return nil
}

// publishedSupport reads docs/reference/fields.md: for each method and each field, whether the one supports the other.
func publishedSupport(t *testing.T) map[string]map[string]bool {
	names := func(cell string) []string { return strings.Fields(strings.NewReplacer("`", "", ",", "").Replace(cell)) }
	support := map[string]map[string]bool{}
	var header []string
	for line := range strings.Lines(string(must(os.ReadFile("docs/reference/fields.md")))) {
		cells := strings.Split(strings.Trim(line, "| \r\n"), " | ")
		switch {
		case strings.HasPrefix(line, "| Method"):
			header = cells
		case strings.HasPrefix(line, "| `"):
			fields := map[string]bool{}
			for i := 1; i < len(header); i++ {
				for _, field := range names(header[i]) {
					fields[field] = cells[i] == "yes"
				}
			}
			for _, method := range names(cells[0]) {
				support[method] = fields
			}
		}
	}
	if got, want := slices.Sorted(maps.Keys(support)), slices.Sorted(maps.Keys(fieldChecks)); !slices.Equal(got, want) {
		t.Fatalf("the table has the methods %v, and the test %v", got, want)
	}
	return support
}

// This fails when Problem gains a field, until that has a case above and a column in the table.
func TestNoMethodIgnoresAField(t *testing.T) {
	t.Parallel()
	for field := range reflect.TypeFor[kt.Problem]().Fields() {
		if field.IsExported() && fieldCases[field.Name] == nil {
			t.Errorf("Problem.%s has no case in fieldCases", field.Name)
		}
	}
	ctx, plain := t.Context(), rect(3, 10)
	unconstrained := must(kt.Count(ctx, plain)).Int64()
	support := publishedSupport(t)
	for field, set := range fieldCases {
		p := plain
		set(&p)
		if count := must(kt.Count(ctx, p)).Int64(); count == 0 || count == unconstrained {
			t.Errorf("%s: Count gives %d of %d tours", field, count, unconstrained)
		}
		for method, check := range fieldChecks {
			switch supported, listed := support[method][field]; {
			case !listed:
				t.Errorf("the table has no column for %s", field)
			case supported:
				if err := check(ctx, p); err != nil {
					t.Errorf("%s with %s: %v", method, field, err)
				}
			case !errors.Is(check(ctx, p), errors.ErrUnsupported):
				t.Errorf("%s does not refuse %s", method, field)
			}
		}
	}
}

func link(aRow, aCol, bRow, bCol int) kt.Link {
	return kt.Link{A: kt.Sq(aRow, aCol), B: kt.Sq(bRow, bCol)}
}

func TestLinkText(t *testing.T) {
	for text, want := range map[string]kt.Link{"0,0-1,2": link(0, 0, 1, 2), " 10, 3 - 8, 4 ": link(10, 3, 8, 4), "-1,-2--3,-4": link(-1, -2, -3, -4)} {
		var got, again kt.Link
		if err := errors.Join(got.UnmarshalText([]byte(text)), again.UnmarshalText([]byte(want.String()))); err != nil || got != want || again != want {
			t.Errorf("%q: %v and %v, %v", text, got, again, err)
		}
	}
	for _, text := range []string{"", "0,0", "0,0-1", "a1-b3", "0,0-1,2-2,4"} {
		wantError(t, new(kt.Link).UnmarshalText([]byte(text)), kt.ErrInvalid, "such as 0,0-1,2")
	}
}

func TestMovesAndChoicesThatCannotBe(t *testing.T) {
	b, move := kt.MustBoard(5, 5), link(0, 0, 1, 2)
	for _, c := range []struct {
		p     kt.Problem
		want  error
		words string
	}{
		{kt.Problem{Use: []kt.Link{link(0, 0, 1, 1)}}, kt.ErrInvalid, "a5 to b4 is not"},
		{kt.Problem{Avoid: []kt.Link{link(0, 0, -1, 2)}}, kt.ErrInvalid, "no move on the board"},
		{kt.Problem{Use: []kt.Link{move}, Avoid: []kt.Link{link(1, 2, 0, 0)}}, kt.ErrInvalid, "both one to use and one to avoid"},
		{kt.Problem{Choices: map[kt.Square][]int{{}: {1, 26}}}, kt.ErrInvalid, "from 1 to 25"},
		{kt.Problem{Choices: map[kt.Square][]int{{5, 0}: {1}}}, kt.ErrInvalid, "there are choices for"},
		{kt.Problem{Choices: map[kt.Square][]int{{}: {}}}, kt.ErrNoTour, "a5"},
		{kt.Problem{Use: []kt.Link{link(2, 2, 0, 1), link(2, 2, 0, 3), link(2, 2, 1, 0)}}, kt.ErrNoTour, "three moves at c3"},
	} {
		c.p.Board = b
		wantError(t, errorOf(kt.Solve(t.Context(), c.p)), c.want, c.words)
	}
}

func TestCheckNamesTheMoveOrChoice(t *testing.T) {
	p := closed(rect(6, 6))
	tour := solved(t, kt.Tiling{}, p)
	closing := []kt.Link{{A: tour.At(0), B: tour.At(35)}}
	for _, c := range []struct {
		p     kt.Problem
		words string // none if the tour solves it
	}{
		{kt.Problem{Closed: true, Use: closing}, ""},
		{kt.Problem{Use: closing}, "it must move between"},
		{kt.Problem{Avoid: closing}, ""},
		{kt.Problem{Closed: true, Avoid: closing}, "it must not move between"},
		{kt.Problem{Choices: map[kt.Square][]int{tour.At(4): {3, 5}}}, ""},
		{kt.Problem{Choices: map[kt.Square][]int{tour.At(4): {3, 7}}}, "not among its choices"},
	} {
		c.p.Board = p.Board
		if err := c.p.Check(tour); c.words != "" {
			wantError(t, err, kt.ErrInvalid, c.words)
		} else if err != nil {
			t.Error(err)
		}
	}
}
