package main

import (
	"context"
	"encoding/json"

	"github.com/knightstour/knightstour"
)

type splitCommand struct {
	problemArgs
	Parts positive `required:"" placeholder:"N" help:"About how many parts to make."`
}

func (c *splitCommand) answer(ctx context.Context, con *console, p knightstour.Problem) error {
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
