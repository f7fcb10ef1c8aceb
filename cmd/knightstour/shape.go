package main

import (
	"fmt"
	"strings"

	"github.com/knightstour/knightstour"
)

// describe returns the summary of t. A second line names its symmetries and magic lines, if it has any.
func describe(t knightstour.Tour) string {
	var facts, names []string
	for _, s := range t.Symmetries() {
		names = append(names, s.String())
	}
	if names != nil {
		facts = append(facts, "symmetry: "+strings.Join(names, ", "))
	}
	if lines := t.Magic(); lines != 0 {
		facts = append(facts, fmt.Sprint("magic: ", lines))
	}
	return strings.TrimSpace(t.Summary() + "\n" + strings.Join(facts, "; "))
}

// mapping returns the fewest steps that make t into u, and whether any do.
func mapping(t, u knightstour.Tour) (best []string, found bool) {
	for s := knightstour.Identity; s <= knightstour.MirrorAntidiagonal; s++ {
		for _, reversed := range []bool{false, true} {
			var steps []string
			image := t.Transform(s)
			if s != knightstour.Identity {
				steps = append(steps, s.String())
			}
			if reversed {
				image = image.Reverse()
				steps = append(steps, "reverse")
			}
			renumbered, err := image.From(u.At(0)) // only a closed tour can be renumbered
			if err == nil && image.At(0) != u.At(0) {
				image = renumbered
				steps = append(steps, "renumber from "+u.Board().Name(u.At(0)))
			}
			if (!found || len(steps) < len(best)) && image.Equal(u) {
				best = steps
				found = true
			}
		}
	}
	return best, found
}
