package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"

	"github.com/knightstour/knightstour"
)

type countCommand struct {
	problemArgs
	bestFlags
	Part part `placeholder:"I/N" help:"Count only part I of N, such as 3/64. The N parts sum to the whole."`
	estimateFlags
}

func (*countCommand) Help() string {
	return `A tour and its reverse are two tours. With --closed and no square fixed, each cycle counts once.

Examples:

  knightstour count 5x5 --start a1
  knightstour count 8x8 --closed --max-memory 256M
  knightstour count 9x10 --closed --part 3/64
  knightstour count 12x12 --closed --estimate
  knightstour count 8x8 --closed --fewest turns`
}

func (c *countCommand) Run(ctx context.Context, con *console) error {
	p, err := c.problem(con)
	if err != nil {
		return err
	}
	if c.asksBest() {
		if c.Part != (part{}) || c.estimateFlags != (estimateFlags{}) {
			return errors.New("the best tours are counted exactly and whole, with no --part or --estimate")
		}
		return c.countBest(ctx, con, p)
	}
	if c.estimateFlags != (estimateFlags{}) {
		if c.Part != (part{}) {
			return errors.New("--part is for an exact count, and an estimate is of the whole: leave one out")
		}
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
