package main

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/schollz/progressbar/v3"

	"github.com/knightstour/knightstour"
)

type estimateFlags struct {
	Estimate  bool      `help:"Estimate the count, on a board of up to about 100x100."`
	Precision precision `placeholder:"SHARE" help:"@precision"`
	Seed      seedFlag  `placeholder:"N|random" help:"Which sample to estimate from (default: 0)."`
}

// A precision is a fraction between 0 and 1. A bare 5 might mean 5% or 500%, and is refused.
type precision float64

func (p *precision) UnmarshalText(text []byte) error {
	number, isPercent := strings.CutSuffix(string(text), "%")
	fraction, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
	if isPercent {
		fraction /= 100
	}
	if err != nil || !(fraction > 0 && fraction < 1) {
		return fmt.Errorf("%q is not a share between 0 and 100%%, such as 5%% or 0.05", text)
	}
	*p = precision(fraction)
	return nil
}

// estimate is count with --estimate. When it is stopped, it still gives what it has.
func (c *countCommand) estimate(ctx context.Context, con *console, p knightstour.Problem) error {
	estimator := knightstour.Estimator{
		Seed:      c.Seed.value(con),
		Precision: float64(c.Precision),
		Workers:   int(c.Workers),
	}
	hide := show(con, -1, func(bar *progressbar.ProgressBar) { bar.Describe("estimating") })
	estimate, stopped := estimator.Estimate(ctx, p)
	hide()
	if estimate.Count == nil {
		return stopped
	}
	return cmp.Or(con.printCount(estimate, estimate.Count.Sign() == 0), stopped)
}
