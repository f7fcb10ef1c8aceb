package knightstour

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/text/notation"
)

// A Reading is what [Notation.Examine] made of a text.
type Reading struct {
	_ [0]func()

	Form  Form
	Board Board

	// Tour is the zero Tour if the text has a fault.
	Tour Tour

	// Path is nil unless the text has a fault. It is then the squares before the fault, which are
	// legal moves on Board: a game so far, for [Problem.After] or a [Picture].
	Path []Square

	// Warning, if not nil, says what was assumed that the moves cannot confirm, such as that "." is
	// a hole and not a square never reached. It is a [*SettingError] if a setting would decide that.
	Warning error
}

// Examine is [Notation.ParseTour], and also says how the text was understood.
// With a [*TourError] it still returns the Reading, so that a faulty or unfinished tour can be shown.
func (n Notation) Examine(text string) (Reading, error) {
	text, err := n.clean(text, tourFields)
	switch {
	case err != nil:
		return Reading{}, err
	case n.Form == FormJSON || n.Form == FormAny && isStored(text, tourFields):
		return n.storedTour(text)
	}

	// The first reading that is a tour wins. If none is, the fault is sought in the one that comes closest.
	var found Reading
	var foundAs notation.Guess
	var closest claim
	var unreadable error
	line, gridRows := 0, 0 // gridRows is 0 unless the text has the look of a grid
	for read, err := range n.settings().Tours(text) {
		c := claim{Tour: read}
		if err != nil {
			unreadable = cmp.Or(unreadable, textError(err))
			continue
		}
		line = cmp.Or(line, c.Line)
		switch {
		case c.Sure && c.form() == FormGrid:
			gridRows = max(gridRows, c.Rows)
		case gridRows > 1 && c.Guess == notation.AsSteps: // the rows are as they were written
			continue
		case gridRows > 0 && c.Guess != "" && min(c.Rows, c.Cols) < 3: // a king goes 1 2 3 along any row
			continue
		}
		if c.form() == FormMoves && n.HoleMarks != "" {
			return Reading{}, errHoleMarks
		}
		if c.on, err = n.boardOf(c.Rows, c.Cols, c.Holes, c.form()); err != nil {
			unreadable = cmp.Or(unreadable, err)
			continue
		}
		c.weigh()
		if c.fit > closest.fit && (c.Sure || c.convinces()) {
			closest = c
		}
		if c.Len != c.on.Len() || c.illegal > 0 {
			continue
		}
		switch r, err := c.check(); {
		case err != nil:
		case c.Guess == "" && foundAs == "":
			return r, nil
		case foundAs == "": // another width may fit too
			found = r
			foundAs = c.Guess
		case c.Guess == foundAs && c.Cols != found.Board.Cols():
			return Reading{}, remedy("Notation.Board", invalid("line %d: these %s are a tour both of %s and of %s: "+
				"write pairs or a grid, which show the board", c.Line, c.Guess, found.Board.size(), c.on.size()))
		}
	}
	switch {
	case found.Tour.Len() > 0:
		return found, nil
	case closest.fit > 0:
		r, err := closest.check()
		return r, n.hint(closest, err)
	case unreadable != nil && (line == 0 || !errors.Is(unreadable, notation.ErrNoBoard)): // it may hold a list
		return Reading{}, unreadable
	case n.Form != FormAny:
		return Reading{}, invalid("the text holds no tour written as %v", n.Form)
	}
	return Reading{}, remedy("Notation.Form", invalid("line %d: these numbers are no tour as a grid, as pairs or as indexes: say which they are, to be told the first fault", line))
}

// A claim is one reading of a text, with its board.
type claim struct {
	notation.Tour
	on Board

	illegal int     // of the moves sampled
	fit     float64 // the share of them that are legal, from above 0 to below 1
}

// sample is how many moves it takes to tell readings apart.
const sample = 256

// convinces reports whether the moves alone show the form. About a fifth of a knight's are legal by chance on 3x4,
// where a tour with two squares swapped still has a fit over 0.6. Some width fits any dozen indexes that well, so a
// short list with illegal moves must at least have a number for each square. Some width fits a few perfectly.
func (c *claim) convinces() bool {
	return c.fit >= 0.6 && (c.illegal == 0 && (c.Len > 6 || c.Guess == "") || c.Len == c.on.Len() || c.Len > 24)
}

func (c *claim) form() Form { return Form(c.Form) }

func (c *claim) square(i int) Square {
	s := Square(c.At(i))
	if c.form() == FormMoves {
		s.Row += c.on.Rows()
	}
	return s
}

// firstIllegal returns the first index from i, which is at least 1, that no legal move leads to; or else end.
func (c *claim) firstIllegal(i, end int) int {
	for from := c.square(i - 1); i < end; i++ {
		to := c.square(i)
		if !c.on.grid.Contains(to.point()) || !c.on.grid.Joins(from.point(), to.point()) {
			break
		}
		from = to
	}
	return i
}

// weigh counts as if one more move were legal and one not, so that a short path proves little.
func (c *claim) weigh() {
	moves := min(max(c.Len-1, 0), sample)
	for i := 1; i <= moves; i++ {
		i = c.firstIllegal(i, moves+1)
		if i <= moves {
			c.illegal++
		}
	}
	c.fit = float64(moves-c.illegal+1) / float64(moves+c.Misfits+2)
}

// check returns the tour, or the fault that comes first along it, in the text's own numbers.
func (c *claim) check() (Reading, error) {
	b := c.on
	n := 0
	r := Reading{Form: c.form(), Board: b, Warning: withSetting(c.Warning)}
	if c.Len > 0 { // a list may be far longer than it is sound
		n = c.firstIllegal(1, min(c.Len, b.Len()+1))
	}
	var err error
	if r.Form == FormGrid && n == b.Len() && n == c.Len && c.Flaw == "" && b.Contains(c.square(0)) { // a grid repeats no square
		r.Tour, err = storeTour(context.Background(), &b.grid, c.At)
		return r, err
	}
	path := make([]Square, min(n+1, c.Len))
	for i := range path {
		path[i] = c.square(i)
	}
	r.Tour, err = NewTour(b, path)
	switch fault, _ := errors.AsType[*TourError](err); {
	case fault != nil && fault.Number > b.Len() && c.Len >= 2*b.Len() && b.Len() > 2:
		return Reading{}, invalid("line %d: the list that starts here goes on after a whole tour of %v: give one tour at a time", c.Line, b)
	case fault != nil && fault.Number <= len(path):
		// A 0 on a hole is not in the path, and a grid repeats no square: these are the faults left.
		switch n, s := fault.Number-1, fault.Square; {
		case c.form() == FormPairs || c.form() == FormIndexes:
			fault.reason += fmt.Sprintf("; step %d is %s", fault.Number, appendSquare(nil, &b, c.form(), c.First, s))
		case c.First == 0 && !b.Contains(s):
			fault.reason = fmt.Sprintf("%d is on %s, which %s", n, b.Name(s), b.absence(s))
		case c.First == 0:
			fault.reason = fmt.Sprintf("%d to %d is not %s (%s to %s)", n-1, n, b.aMove(), b.Name(path[n-1]), b.Name(s))
		}
	case c.Flaw != "":
		// Of two squares with one number, blame the one that the tour does not lead to.
		s := Square(c.Suspects[0])
		if len(path) == 0 || b.grid.Joins(path[len(path)-1].point(), s.point()) {
			s = Square(c.Suspects[len(c.Suspects)-1])
		}
		err = faulty(len(path)+1, s, "%s (see %s)", c.Flaw, b.Name(s))
	case err == nil && c.Returns:
		err = Problem{Board: b, Closed: true}.Check(r.Tour)
	}
	return outcome(r, path, err)
}

// outcome completes a reading of the given squares, which err may find fault with.
func outcome(r Reading, path []Square, err error) (Reading, error) {
	if fault, ok := errors.AsType[*TourError](err); ok {
		r.Tour = Tour{}
		r.Path = path[:fault.Number-1]
	} else if err != nil {
		r = Reading{}
	}
	return r, err
}

// hint adds to a fault that may come from how the text was understood.
func (n Notation) hint(c claim, err error) error {
	switch fault, _ := errors.AsType[*TourError](err); {
	case fault == nil:
	case c.Guess == notation.AsSuccessors:
		fault.reason += "; each number was taken for the index of its square's successor"
	case c.form() != FormGrid && n.Board.Len() == 0 && fault.Number > c.Len && c.on.Len() == c.on.grid.Area():
		fault.reason += "; if the squares left out are holes, write the tour as a grid or say where they are"
		fault.setting = "Notation.Reshape"
	case c.form() == FormGrid && c.First == 0 && fault.Number == 2 && c.Len > 1 && n.Origin == FromAny:
		fromOne := c
		fromOne.First = 1
		fromOne.Len = c.Len - 1
		fromOne.At = func(i int) grid.Point { return c.At(i + 1) }
		_, later := fromOne.check()
		if later, ok := errors.AsType[*TourError](later); ok {
			fault.reason += "; if 0 is a square never reached, " + later.reason
		}
		if n.Board.Len() == 0 {
			fault.reason += "; if 0 is a hole, write # for it or say which marks are holes"
			fault.setting = "Notation.HoleMarks"
		}
	}
	return err
}
