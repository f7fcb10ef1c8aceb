package main

import "github.com/knightstour/knightstour"

// A method is a solver that can be watched.
type method struct {
	title, rule string
	byExits     bool   // it goes by the fewest exits, and retreats only to repair its path
	source      string // the solver in Go
	solver      func(trace func(knightstour.Event)) knightstour.Solver
}

// methods has the names of the command's --solver.
var methods = map[string]method{
	"warnsdorff": {
		"Warnsdorff’s rule", "Always go to the square with the fewest exits. At a dead end, reroute part of the path.",
		true, "Warnsdorff{Trace: trace}",
		func(trace func(knightstour.Event)) knightstour.Solver { return knightstour.Warnsdorff{Trace: trace} },
	},
	"warnsdorff-textbook": {
		"Warnsdorff’s rule", "Always go to the square with the fewest exits, and of equals the first clockwise. Stop at a dead end.",
		true, "Warnsdorff{Ties: knightstour.TiesInOrder, NoRepair: true, Trace: trace}",
		func(trace func(knightstour.Event)) knightstour.Solver {
			return knightstour.Warnsdorff{Ties: knightstour.TiesInOrder, NoRepair: true, Trace: trace}
		},
	},
	"backtracking": {
		"Backtracking", "Try each move in turn, clockwise, and take it back as soon as it plainly leads to no tour.",
		false, "Backtracking{Trace: trace}",
		func(trace func(knightstour.Event)) knightstour.Solver { return knightstour.Backtracking{Trace: trace} },
	},
	"backtracking-textbook": {
		"Backtracking", "Try each move in turn, clockwise, and take it back only at a dead end.",
		false, "Backtracking{NoPrune: true, Trace: trace}",
		func(trace func(knightstour.Event)) knightstour.Solver {
			return knightstour.Backtracking{NoPrune: true, Trace: trace}
		},
	},
}
