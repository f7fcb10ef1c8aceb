package notation

import (
	"cmp"
	"regexp"

	"github.com/knightstour/knightstour/internal/model/grid"
)

// A Reading is one way to understand a text as a tour. It may have any fault.
type Reading struct {
	Form  Form
	Line  int // where it starts
	First int // what its numbers count from: 0 or 1

	// Board is what Settings.BoardOf made of the size and the holes that the text shows.
	// A list shows no holes, and its size is that of the smallest board that holds it.
	Board grid.Grid
	size
	layerRows int
	holes     []int

	// At gives each of the Len squares, as far as the numbering is sound.
	Len int
	At  func(i int) grid.Point

	// Guess names what the numbers were taken for, if the text does not show the width, so that it was guessed too.
	Guess Guess

	Returns bool  // the list ends with its first square again, which Len leaves out
	Warning error // why the reading may be wrong even if the moves are right

	// Flaw is what is wrong with the numbering after Len squares, in the text's own numbers,
	// or empty. Suspects are then the one or two squares that bear the wrong number.
	Flaw     string
	Suspects []grid.Point

	names   []int32 // the values of a list of names, from which offer makes At
	sure    bool    // the text has the look of this form, whatever its moves
	misfits int     // how many numbers are wrong, or lines left out
}

// A Guess is a meaning for a list of numbers that can be tried on a board of any width.
type Guess string

const (
	AsIndexes    Guess = "indexes"    // the square of each step
	AsSteps      Guess = "steps"      // the step of each square: a grid on one line
	AsSuccessors Guess = "successors" // the index of the square that follows each square
)

// IsLegal reports whether a legal move leads to the square with index i, which is at least 1.
func (r *Reading) IsLegal(i int) bool {
	to := r.At(i)
	return r.Board.Contains(to) && r.Board.Joins(r.At(i-1), to)
}

// ReadTour returns the first reading of a clean text that isTour accepts. If there is none, it returns the reading
// that comes closest, so that the caller can report its fault. Only readings that could be a tour reach isTour.
func (s Settings) ReadTour(text string, isTour func(Reading) bool) (Reading, error) {
	c := chooser{Settings: s, isTour: isTour}
	c.offerAll(text)
	switch {
	case c.bestFit > 0:
		return c.best, c.ambiguous
	case c.unreadable != nil && (c.line == 0 || c.unreadable != errNoBoard): // A text with no board may hold a list.
		return c.best, c.unreadable
	case s.Form != AnyForm:
		return c.best, Unreadable.at(0, "the text holds no tour written as %s", FormNames[s.Form])
	}
	return c.best, UnclearForm.at(c.line,
		"these numbers are no tour as a grid, as pairs or as indexes: say which they are, to be told the first fault")
}

// A chooser is offered the readings of a text, the likeliest first, and keeps the best.
type chooser struct {
	Settings
	isTour func(Reading) bool

	best    Reading
	bestFit float64 // 1 if best is a tour, 0 if there is no best yet, and otherwise as the method fit returns
	done    bool    // no later reading can change the result

	unreadable error // the first reason why a reading was impossible
	ambiguous  error // the text is a tour at two widths
	line       int   // where the first reading starts
	gridRows   int   // 0 unless the text has the look of a grid
}

// rowAndCol matches r1c2, which is a pair and not two names.
var rowAndCol = regexp.MustCompile(`(?i)\br(\d+)c(\d+)\b`)

func (c *chooser) offerAll(text string) {
	names, isList := findNames(text)
	v := names.values[names.lead:]
	if isList && len(v) > 4 && v[1] == 'r'-'a' && v[4] == 'c'-'a' && rowAndCol.MatchString(text) {
		text = rowAndCol.ReplaceAllString(text, "($1,$2)")
	} else if isList && c.Form == AnyForm || c.Form == Names {
		c.offerNames(text, names)
		return
	}
	if c.allows(Grid) {
		c.offerGrids(text)
	}
	if !c.done && (c.HoleMarks == "" || !c.allows(Grid)) {
		c.offerNumbers(scanList(text, numeral))
	}
}

// refuse records why a reading is impossible, unless err is nil.
func (c *chooser) refuse(err error) { c.unreadable = cmp.Or(c.unreadable, err) }

// offer considers the reading r, or if err is not nil, the reason why there is no such reading.
func (c *chooser) offer(r Reading, err error) {
	if c.done || err != nil {
		c.refuse(err)
		return
	}
	c.line = cmp.Or(c.line, r.Line)
	switch {
	case r.sure && r.Form == Grid:
		c.gridRows = max(c.gridRows, r.rows)
	case c.gridRows > 1 && r.Guess == AsSteps: // The rows are as they were written.
		return
	case c.gridRows > 0 && r.Guess != "" && min(r.rows, r.cols) < 3: // A king goes 1 2 3 along any row.
		return
	}
	r.Board, err = c.BoardOf(r.rows, r.cols, r.layerRows, r.holes, r.Form)
	if err != nil {
		c.refuse(err)
		return
	}
	if r.Form == Names { // Ranks count from the bottom of a layer, which is known only now.
		names := r.names
		layerRows := r.Board.Size()[1]
		r.At = func(i int) grid.Point {
			rank, col, layer := int(names[3*i]), int(names[3*i+1]), int(names[3*i+2])
			return grid.Point{Row: max(layer, 1)*layerRows - rank, Col: col}
		}
	}

	fit, allLegal := r.fit()
	if allLegal && r.Len == r.Board.Len() && c.isTour(r) {
		fit = 1
	}
	switch {
	case fit < 1 && r.Form == Grid && r.layerRows > 0: // Several grids are a box only if they make a tour of one.
	case fit > c.bestFit && (r.sure || r.convinces(fit, allLegal)):
		c.best = r
		c.bestFit = fit
		c.done = fit == 1 && r.Guess == "" // After a guess, another width may fit too.
	case fit == 1 && r.Guess == c.best.Guess && r.cols != c.best.Board.Cols:
		c.ambiguous = UnclearBoard.at(r.Line,
			"these %s are a tour both of %dx%d and of %dx%d: write pairs or a grid, which show the board",
			r.Guess, c.best.Board.Rows, c.best.Board.Cols, r.Board.Rows, r.Board.Cols)
		c.done = true
	}
}

// maxWeighedMoves is how many moves it takes to tell readings apart.
const maxWeighedMoves = 256

// fit returns the fraction of the first moves that are legal, and whether all of them are. It counts as if one more
// move were legal and one more were not (Laplace's rule of succession), so that a short path proves little.
// The fraction is therefore above 0 and below 1.
func (r *Reading) fit() (fraction float64, allLegal bool) {
	moves := min(max(r.Len-1, 0), maxWeighedMoves)
	legal := 0
	for i := 1; i <= moves; i++ {
		if r.IsLegal(i) {
			legal++
		}
	}
	return float64(legal+1) / float64(moves+r.misfits+2), legal == moves
}

// convinces reports whether the moves alone show the form. About a fifth of a knight's are legal by chance on 3x4,
// where a tour with two squares swapped still has a fit over 0.6. Some width fits any dozen indexes that well, so a
// short list with illegal moves must at least have a number for each square. Some width fits a few perfectly.
func (r *Reading) convinces(fit float64, allLegal bool) bool {
	return fit >= 0.6 && (allLegal && (r.Len > 6 || r.Guess == "") || r.Len == r.Board.Len() || r.Len > 24)
}
