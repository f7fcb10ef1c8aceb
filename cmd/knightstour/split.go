package main

import (
	"context"
	"encoding/json"
)

type splitCommand struct {
	problemArgs
	Parts positive `required:"" placeholder:"N" help:"About how many parts to make."`
}

func (*splitCommand) Help() string {
	return `Each part is one line of JSON, for list - or count - to read.
Together the parts have every tour once. Counting is cheaper whole than in parts.

Example:

  knightstour split 6x6 --closed --parts 30 |
    parallel --pipe -N1 'knightstour list - --workers 1 > tours-{#}.txt'`
}

func (c *splitCommand) Run(ctx context.Context, con *console) error {
	p, err := c.problem(con)
	if err != nil {
		return err
	}
	parts, err := p.SplitContext(ctx, int(c.Parts))
	if err != nil {
		return err
	}
	if len(parts) == 0 {
		return whyNoTour(ctx, p)
	}
	out := json.NewEncoder(con.stdout)
	for _, part := range parts {
		if err := out.Encode(part); err != nil {
			return err
		}
	}
	return nil
}
