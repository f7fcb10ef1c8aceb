package main

import (
	"context"
	"encoding/json"
)

type splitCommand struct {
	problemArgs
	Parts positive `required:"" placeholder:"N" help:"About how many parts to make."`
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
