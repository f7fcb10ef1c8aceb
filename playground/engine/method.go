package main

import (
	"strings"

	"github.com/knightstour/knightstour"
)

// A method is a solver that can be watched.
type method struct {
	title, rule string
	source      string // the solver in Go
	byExits     bool   // it goes by the fewest exits, and retreats only to repair its path
	textbook    bool   // it neither repairs nor prunes
	noProofs    bool   // it searches even where a quick proof shows that there is no tour
}

// methods has the names of the command's --solver as its keys.
var methods = map[string]method{
	"warnsdorff": {
		title:   "Warnsdorff’s rule",
		rule:    "Always go to the square with the fewest exits. At a dead end, reroute part of the path.",
		source:  "Warnsdorff{Trace: trace}",
		byExits: true,
	},
	"warnsdorff-textbook": {
		title: "Warnsdorff’s rule",
		rule: "Always go to the square with the fewest exits, and of equals the first clockwise. " +
			"Stop at a dead end.",
		source:   "Warnsdorff{Ties: knightstour.TiesInOrder, NoRepair: true, Trace: trace}",
		byExits:  true,
		textbook: true,
	},
	"backtracking": {
		title:  "Backtracking",
		rule:   "Try each move in turn, clockwise, and take it back as soon as it plainly leads to no tour.",
		source: "Backtracking{Trace: trace}",
	},
	"backtracking-textbook": {
		title:    "Backtracking",
		rule:     "Try each move in turn, clockwise, and take it back only at a dead end.",
		source:   "Backtracking{NoPrune: true, Trace: trace}",
		textbook: true,
	},
}

// watchedMethod returns the method that the controls describe.
func (s state) watchedMethod() method {
	m := methods[s.method]
	if s.noProofs {
		m.noProofs = true
		m.source = strings.Replace(m.source, "Trace:", "NoProofs: true, Trace:", 1)
	}
	return m
}

func (m method) solver(trace func(knightstour.Event)) knightstour.Solver {
	switch {
	case !m.byExits:
		return knightstour.Backtracking{NoPrune: m.textbook, NoProofs: m.noProofs, Trace: trace}
	case m.textbook:
		return knightstour.Warnsdorff{Ties: knightstour.TiesInOrder, NoRepair: true, NoProofs: m.noProofs, Trace: trace}
	}
	return knightstour.Warnsdorff{NoProofs: m.noProofs, Trace: trace}
}
