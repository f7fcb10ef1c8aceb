package main

import (
	"context"
	"fmt"

	"github.com/knightstour/knightstour"
)

type countCommand struct {
	problemArgs
	Workers   positive `placeholder:"N" help:"Count on N cores (default: all)."`
	MaxMemory byteSize `placeholder:"SIZE" help:"Refuse a count whose tables need more than this, such as 512M or 8G."`
	estimateFlags
}

func (*countCommand) Help() string {
	return `A tour and its reverse are two tours. With --closed and no square fixed, each cycle counts once.

Examples:

  knightstour count 5x5 --start a1
  knightstour count 8x8 --closed --max-memory 8G
  knightstour count 12x12 --closed --estimate`
}

func (c *countCommand) Run(ctx context.Context, con *console) error {
	p, err := c.problem(con)
	if err != nil {
		return err
	}
	if c.estimateFlags != (estimateFlags{}) {
		return c.estimate(ctx, con, p)
	}
	var counted progress
	hide := counted.showBar(con, "counting")
	total, err := knightstour.Counter{Workers: int(c.Workers), MaxMemory: int64(c.MaxMemory), Progress: counted.set}.Count(ctx, p)
	hide()
	if err != nil {
		return err
	}
	if _, err = fmt.Fprintln(con.stdout, total); err == nil && total.Sign() == 0 && con.readAs != "" {
		fmt.Fprintf(con.stderr, "%sno tour (read as %s)\n", prefix, con.readAs)
	}
	return err
}
