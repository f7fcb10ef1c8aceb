package knightstour_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/big"
	"testing"

	kt "github.com/knightstour/knightstour"
	"github.com/knightstour/knightstour/internal/testkit/oracle"
)

func bigFloat(text string) *big.Float {
	x, _, err := big.ParseFloat(text, 10, 64, big.ToNearestEven)
	return must(x, err)
}

// errorsOff returns how many of its own standard errors an estimate is over the truth.
func errorsOff(e kt.Estimate, truth *big.Float) float64 {
	if e.Count.Cmp(truth) == 0 {
		return 0
	}
	ratio, _ := new(big.Float).Quo(e.Count, truth).Float64()
	return (ratio - 1) / e.Uncertainty
}

// estimateAgreesWithCount is the Estimator as one of fieldMethods. It has no tours to show.
func estimateAgreesWithCount(ctx context.Context, p kt.Problem) error {
	e, err := kt.Estimator{Precision: 0.03}.Estimate(ctx, p)
	if err != nil {
		return err
	}
	if count := must(kt.Count(ctx, p)); math.Abs(errorsOff(e, new(big.Float).SetInt(count))) > 4 {
		err = fmt.Errorf("the estimate is %v, and the count %v", e, count)
	}
	return err
}

func TestEstimatesOfEveryKind(t *testing.T) {
	game := must(rect(6, 6).After(solved(t, kt.Warnsdorff{}, rect(6, 6)).Squares()[:4]...))
	for _, p := range []kt.Problem{
		rect(1, 1), rect(5, 5), rect(3, 40), rect(4, 12), closed(from(rect(6, 6), 2, 2)), to(from(rect(6, 6), 0, 0), 5, 4), game, closed(game),
		{Board: must(kt.MustBoard(7, 7).Without(kt.Sq(0, 2))), Closed: true},
		{Board: kt.MustBoard(4, 5).WrapLeftRight()},
		{Board: kt.MustBoard(6, 7), Closed: true, Use: []kt.Link{{A: kt.Sq(2, 2), B: kt.Sq(3, 4)}}, Avoid: []kt.Link{{A: kt.Sq(0, 2), B: kt.Sq(2, 3)}}},
		withPiece(rect(4, 5), kt.Move{Col: 1}, kt.Move{Row: 1, Col: 1}),
	} {
		if err := estimateAgreesWithCount(t.Context(), p); err != nil {
			t.Errorf("%v: %v", p, err)
		}
	}
}

// The counts are from OEIS A001230 and A165134.
func TestEstimatesCoverTheTruth(t *testing.T) {
	const seeds = 20
	sum, squares := 0.0, 0.0
	for count, p := range map[string]kt.Problem{"13267364410532": closed(rect(8, 8)), "165575218320": rect(7, 7)} {
		for seed := range uint64(seeds) {
			e := must(kt.Estimator{Seed: seed, Precision: 0.1}.Estimate(t.Context(), p))
			off := errorsOff(e, bigFloat(count))
			if sum, squares = sum+off, squares+off*off; e.Uncertainty > 0.1 || math.Abs(off) > 5 {
				t.Errorf("%v, want %s", e, count)
			}
		}
	}
	if mean, size := sum/(2*seeds), math.Sqrt(squares/(2*seeds)); math.Abs(mean) > 0.6 || size < 0.6 || size > 1.4 {
		t.Errorf("estimates are %.2f errors off on average, and typically %.2f either way; want 0 and 1", mean, size)
	}
}

func TestAnEstimateDependsOnlyOnItsSeed(t *testing.T) {
	estimate := func(seed uint64, workers int) kt.Estimate {
		return must(kt.Estimator{Seed: seed, Precision: 0.05, Workers: workers}.Estimate(t.Context(), rect(6, 7)))
	}
	one, five := estimate(1, 1), estimate(1, 5)
	if one.Count.Cmp(five.Count) != 0 || one.Uncertainty != five.Uncertainty || one.Count.Cmp(estimate(2, 1).Count) == 0 {
		t.Errorf("on one core %v, and on five %v; with another seed %v", one, five, estimate(2, 1))
	}
}

func TestExactEstimates(t *testing.T) {
	for _, c := range []struct {
		p    kt.Problem
		want string
	}{
		{rect(4, 4), "0"}, {closed(rect(4, 30)), "0"}, {closed(rect(1001, 1001)), "0"}, {withPiece(rect(8, 8), kt.Move{Row: 1, Col: 4}), "0"},
		{rect(1, 1), "1"}, {rect(3, 4), "16"}, {closed(rect(3, 10)), "16"},
	} {
		if e, err := (kt.Estimator{}).Estimate(t.Context(), c.p); err != nil || e.String() != c.want || e.Uncertainty != 0 {
			t.Errorf("%v: %v, %v; want %s", c.p.Board, e, err, c.want)
		}
	}
}

func TestAnEstimateThatIsCutShortGivesWhatItHas(t *testing.T) {
	p, truth, known := closed(rect(8, 8)), bigFloat("13267364410532"), 0
	for looks := 0; looks < 1000; looks += 1 + looks/2 {
		e, err := kt.Estimator{Precision: 1e-6, Workers: 1}.Estimate(oracle.EndingAfter(looks), p)
		if !errors.Is(err, context.Canceled) || e.Count == nil && known > 0 {
			t.Fatalf("after %d looks: %v, %v", looks, e, err)
		}
		if e.Count == nil {
			continue
		}
		if known++; e.Count.Sign() == 0 || math.Abs(errorsOff(e, truth)) > 4 {
			t.Errorf("after %d looks: %v", looks, e)
		}
	}
	if known < 3 {
		t.Errorf("only %d had an estimate", known)
	}
}

func TestEstimatorRefusals(t *testing.T) {
	ctx := t.Context()
	for _, e := range []kt.Estimator{{Precision: -0.1}, {Precision: 5}, {Precision: math.NaN()}, {Workers: -1}} {
		wantError(t, errorOf(e.Estimate(ctx, rect(5, 5))), kt.ErrInvalid, "use ")
	}
	var e kt.Estimator
	wantError(t, errorOf(e.Estimate(ctx, withClues(rect(6, 6), map[kt.Square]int{{2, 2}: 18}))), errors.ErrUnsupported, "clues in the middle of the tour; only an exact count")
	wantError(t, errorOf(e.Estimate(ctx, rect(130, 130))), kt.ErrTooLarge, "too wide")
	wantError(t, errorOf(e.Estimate(ctx, rect(8, 26_000))), kt.ErrTooLarge, "days")
}

func TestEstimateString(t *testing.T) {
	for want, e := range map[string]kt.Estimate{
		"unknown":                {},
		"9862":                   {bigFloat("9862"), 0},
		"1.04e26 ± 1%":           {bigFloat("1.0412e26"), 0.0098},
		"1.04e26 ± 1.4%":         {bigFloat("1.0412e26"), 0.0141},
		"1.041e26 ± 0.3%":        {bigFloat("1.0412e26"), 0.003},
		"1.0e27 ± 10%":           {bigFloat("9.97e26"), 0.1},
		"1.00e3 ± 5%":            {bigFloat("1000"), 0.05},
		"112 ± 1%":               {bigFloat("112.3"), 0.01},
		"0.41 ± 90%":             {bigFloat("0.412"), 0.9},
		"4.0e146 ± 600%":         {bigFloat("4e146"), 6},
		"2.183312e536 ± 0.0001%": {bigFloat("2.1833121e536"), 1e-11},
		"3.14e1000000 ± 1%":      {bigFloat("3.14e1000000"), 0.01},
	} {
		if got := e.String(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func BenchmarkEstimate(b *testing.B) {
	for _, c := range []struct {
		p         kt.Problem
		precision float64
	}{{rect(8, 8), 0.01}, {closed(rect(9, 10)), 0.01}, {closed(rect(8, 32)), 0.01}, {closed(rect(20, 20)), 0.1}} {
		b.Run(fmt.Sprintf("size=%v/closed=%t/precision=%v", c.p.Board, c.p.Closed, c.precision), func(b *testing.B) {
			b.ReportAllocs()
			for seed := uint64(0); b.Loop(); seed++ {
				must(kt.Estimator{Seed: seed, Precision: c.precision}.Estimate(b.Context(), c.p))
			}
		})
	}
}
