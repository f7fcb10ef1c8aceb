package main

import "github.com/knightstour/knightstour"

// A method is a solver that can be watched.
type method struct {
	title, rule string
	source      string // the solver in Go
	byExits     bool   // it goes by the fewest exits, and retreats only to repair its path
	textbook    bool   // it neither repairs nor prunes
}

// methods has the names of the command's --solver as its keys.
var methods = map[string]method{
	"warnsdorff": {
		"Warnsdorff’s rule",
		"Always go to the square with the fewest exits. At a dead end, reroute part of the path.",
		"Warnsdorff{Trace: trace}", true, false,
	},
	"warnsdorff-textbook": {
		"Warnsdorff’s rule",
		"Always go to the square with the fewest exits, and of equals the first clockwise. Stop at a dead end.",
		"Warnsdorff{Ties: knightstour.TiesInOrder, NoRepair: true, Trace: trace}", true, true,
	},
	"backtracking": {
		"Backtracking",
		"Try each move in turn, clockwise, and take it back as soon as it plainly leads to no tour.",
		"Backtracking{Trace: trace}", false, false,
	},
	"backtracking-textbook": {
		"Backtracking",
		"Try each move in turn, clockwise, and take it back only at a dead end.",
		"Backtracking{NoPrune: true, Trace: trace}", false, true,
	},
}

func (m method) solver(trace func(knightstour.Event)) knightstour.Solver {
	switch {
	case !m.byExits:
		return knightstour.Backtracking{NoPrune: m.textbook, Trace: trace}
	case m.textbook:
		return knightstour.Warnsdorff{Ties: knightstour.TiesInOrder, NoRepair: true, Trace: trace}
	}
	return knightstour.Warnsdorff{Trace: trace}
}
