package main

import (
	"fmt"
	"strings"

	"github.com/knightstour/knightstour"
)

// shapeOf names the symmetries and the magic lines of t, or is empty if it has none.
func shapeOf(t knightstour.Tour) string {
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
	return strings.Join(facts, "; ")
}

// mapping returns the fewest steps that make t into u, and whether any do.
func mapping(t, u knightstour.Tour) (fewest []string, found bool) {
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
			if renumbered, err := image.From(u.At(0)); err == nil && image.At(0) != u.At(0) { // only a closed tour can be
				image, steps = renumbered, append(steps, fmt.Sprint("renumber from ", u.Board().Name(u.At(0))))
			}
			if (!found || len(steps) < len(fewest)) && image.Equal(u) {
				fewest = steps
				found = true
			}
		}
	}
	return fewest, found
}
