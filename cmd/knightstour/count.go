package main

import (
	"bytes"
	"cmp"
	"context"
	"fmt"

	"github.com/knightstour/knightstour"
)

type countCommand struct {
	problemArgs
	bestFlags
	Part part `placeholder:"I/N" help:"Count only part I of N, such as 3/64. The N parts sum to the whole."`
	estimateFlags
}

func (c *countCommand) checkFlags() error {
	inParts := c.Part.of > 0
	estimates := c.estimateFlags != estimateFlags{}
	return cmp.Or(
		refuseIf(c.asksBest() && (inParts || estimates),
			"the best tours are counted exactly and whole, with no --part or --estimate"),
		refuseIf(estimates && inParts, "--part is for an exact count, and an estimate is of the whole: leave one out"),
		refuseIf(estimates && !c.Estimate, "--precision and --seed need --estimate"),
		refuseIf(estimates && c.MaxMemory != 0, "--max-memory is for an exact count, and not for --estimate"),
	)
}

func (c *countCommand) answer(ctx context.Context, con *console, p knightstour.Problem) error {
	if c.asksBest() {
		return c.countBest(ctx, con, p)
	}
	if c.Estimate {
		return c.estimate(ctx, con, p)
	}
	var counted progress
	hide := counted.showBar(con, "counting")
	total, err := knightstour.Counter{
		Workers:   int(c.Workers),
		MaxMemory: int64(c.MaxMemory),
		Progress:  counted.set,
		Part:      int(c.Part.number),
		Parts:     int(c.Part.of),
	}.Count(ctx, p)
	hide()
	if err != nil {
		return err
	}
	return con.printCount(total, total.Sign() == 0 && c.Part.of <= 1)
}

// A part is the value of --part, such as 3/64.
type part struct{ number, of positive }

func (p *part) UnmarshalText(text []byte) error {
	number, of, _ := bytes.Cut(text, []byte("/"))
	if p.number.UnmarshalText(number) != nil || p.of.UnmarshalText(of) != nil || p.number > p.of {
		return fmt.Errorf("%q is not a part: write 3/64 for the third of 64, and number them from 1", text)
	}
	return nil
}
