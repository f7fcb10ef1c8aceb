package knightstour

// An Event is one step of a search, as the Trace of [Backtracking] or [Warnsdorff] sees it.
// Replaying the events on a stack gives the solver's path at every moment.
type Event struct {
	_ [0]func()

	Square  Square
	Number  int  // of that square on the path, from 1
	Retreat bool // the square is taken off the end of the path, not added to it
}
