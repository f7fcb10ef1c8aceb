package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/knightstour/knightstour"
)

// narrate says what the last step of a search was and what faces it now, and marks that on the scene.
func (m method) narrate(r *replay, sc *scene) *verdict {
	if r.steps() == 0 {
		return &verdict{m.title, m.rule, plain}
	}
	headline := fmt.Sprintf("Number %d on %s", r.last.Number, sc.Board.Name(r.last.Square))
	if r.last.Retreat {
		headline = "Back from " + sc.Board.Name(r.last.Square)
	}
	if m.byExits && r.last.Retreat {
		sc.mark(triedMark, r.last.Square)
		return &verdict{headline, "The repair takes back the part of the path that it will reroute.", plain}
	}
	return &verdict{headline, m.outlook(r, sc), plain}
}

// outlook marks the squares that could come next with their exits, and explains a next
// step that they would not suggest.
func (m method) outlook(r *replay, sc *scene) string {
	var tried []knightstour.Square
	if !m.byExits {
		tried = r.tried[len(r.path)]
		sc.mark(triedMark, tried...)
	}
	if len(r.path) == 0 {
		return "No tour starts there, so the search tries another start."
	}

	b := sc.Board
	head := r.path[len(r.path)-1]
	open := slices.DeleteFunc(r.exits(b, head), func(s knightstour.Square) bool { return slices.Contains(tried, s) })
	switch {
	case len(r.path) == b.Len():
		return "Every square is visited, but the path does not end as asked."
	case len(open) == 0 && len(tried) > 0:
		return fmt.Sprintf("Every move from %s has been tried.", b.Name(head))
	case len(open) == 0:
		return "A dead end: no square is left to go to."
	}

	sc.mark(openMark, open...)
	sc.Exits = map[int]int{}
	minExits := b.Len()
	var counts []string
	for _, s := range open {
		exits := len(r.exits(b, s))
		sc.Exits[sc.cell(s)] = exits
		minExits = min(minExits, exits)
		counts = append(counts, fmt.Sprintf("%s has %d", b.Name(s), exits))
	}
	text := "Exits: " + strings.Join(counts, ", ") + "."
	if !m.byExits {
		return text + skipped(r, b, open)
	}
	fewest := slices.DeleteFunc(open, func(s knightstour.Square) bool { return sc.Exits[sc.cell(s)] > minExits })
	switch {
	case r.coming.Retreat:
		text += " A repair comes next."
	case slices.Contains(fewest, r.coming.Square):
		sc.mark(fewestMark, fewest...)
	case r.Retreats > 0:
		text += fmt.Sprintf(" The repair goes to %s.", b.Name(r.coming.Square))
	default:
		text += fmt.Sprintf(" For the tour to go as asked, %s comes next.", b.Name(r.coming.Square))
	}
	return text
}

// skipped names the moves that backtracking is about to pass over, because of pruning or of the problem's rules.
// The open squares are in the order in which it tries them.
func skipped(r *replay, b knightstour.Board, open []knightstour.Square) string {
	if !r.coming.Retreat {
		open = open[:slices.Index(open, r.coming.Square)]
	}
	if len(open) == 0 {
		return ""
	}
	return " The search can tell that it need not try " + nameSquares(b, open) + "."
}
