package count

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/testkit/oracle"
)

func TestPartsOfAListingSumToTheWhole(t *testing.T) {
	ctx, p := t.Context(), Default
	p.EasyWidth = 0
	for _, numbered := range []bool{false, true} {
		oracle.Check(t, 40, numbered, func(t *rapid.T, c oracle.Case) {
			sum, parts := 0, rapid.IntRange(2, 4).Draw(t, "parts")
			for part := 1; part <= parts; part++ {
				if n, err := p.Count(ctx, c.Task, Options{Workers: 1, MaxMemory: 1 << 28, Part: part, Parts: parts}); err == nil {
					sum += int(n.Int64())
				} else if !graph.Refuted(err) {
					t.Fatal(err)
				}
			}
			if sum != len(c.Answers) {
				t.Fatalf("the parts sum to %d, want %d", sum, len(c.Answers))
			}
		})
	}
}
