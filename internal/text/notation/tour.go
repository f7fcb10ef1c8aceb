package notation

import (
	"cmp"
	"fmt"
	"iter"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/knightstour/knightstour/internal/model/grid"
)

// A Tour is what a text claims to be a tour, on one reading. Its moves are not checked.
type Tour struct {
	Form       Form
	Line       int   // where it starts
	Rows, Cols int   // for a list, the smallest board that holds it
	Holes      []int // as in a grid.Grid; nil for a list, or if the board was given
	First      int   // what its numbers count from: 0 or 1

	// At gives each of the Len squares, as far as the numbering is sound.
	// Ranks count from the bottom of a board that a list does not show, so for Names the row is minus the rank.
	Len int
	At  func(i int) grid.Point

	// Guess names what the numbers were taken for, if the text does not show the width, so that it was guessed too.
	Guess Guess

	Sure    bool  // the text has the look of this form, whatever its moves
	Misfits int   // how many numbers are wrong, or lines left out
	Returns bool  // the list ends with its first square again, which Len leaves out
	Warning error // why the reading may be wrong even if the moves are right

	// Flaw is what is wrong with the numbering after Len squares, in the text's own numbers,
	// or empty. Suspects are then the one or two squares that bear the wrong number.
	Flaw     string
	Suspects []grid.Point
}

// A Guess is a meaning for a list of numbers that can be tried on a board of any width.
type Guess string

const (
	AsIndexes    Guess = "indexes"    // the square of each step
	AsSteps      Guess = "steps"      // the step of each square: a grid on one line
	AsSuccessors Guess = "successors" // the index of the square that follows each square
)

// Tours yields the readings of a clean text, the likeliest first, and why each other is impossible.
func (s Settings) Tours(text string) iter.Seq2[Tour, error] {
	return func(yield func(Tour, error) bool) {
		names, isList := findNames(text)
		if v := names.values[names.lead:]; isList && len(v) > 3 && v[1] == 'r'-'a' && v[3] == 'c'-'a' && rowAndCol.MatchString(text) {
			text = rowAndCol.ReplaceAllString(text, "($1,$2)")
		} else if isList && s.Form == AnyForm || s.Form == Names {
			s.named(text, names.inStepOrder(text), yield)
			return
		}
		if s.allows(Grid) && !s.grids(text, yield) {
			return
		}
		if s.HoleMarks == "" || !s.allows(Grid) {
			s.numbered(scanList(text, numeral), yield)
		}
	}
}

// rowAndCol matches r1c2, which is a pair and not two names.
var rowAndCol = regexp.MustCompile(`(?i)\br(\d+)c(\d+)\b`)

// grids yields the readings of text as a grid: with and without blank columns, stray numbers and labels.
// It reports whether yield wants more.
func (s Settings) grids(text string, yield func(Tour, error) bool) bool {
	g, err := s.findGrid(text, false)
	if err != nil {
		return yield(Tour{}, err)
	}
	t, err := g.table()
	if err != nil && !yield(Tour{}, err) {
		return false
	}
	mayBeUnlabelled := t != nil && t.guessedLabels
	misfits := 0
	for ; t != nil; t = t.other {
		tour, err := s.tour(t)
		misfits = tour.Misfits
		if !yield(tour, err) || t.doubt != nil && !yield(Tour{}, t.doubt) {
			return false
		}
	}
	// Leaving out a stray line must mend the numbering, or leave it sound.
	for t, stray := range g.withoutStrays {
		tour, err := s.tour(t)
		tour.Warning = cmp.Or(tour.Warning, Unreadable.at(stray.number, "%.40q was skipped, as no row of the board", strings.TrimSpace(stray.text)))
		tour.Misfits++
		if tour.Misfits <= max(misfits, 1) && !yield(tour, err) {
			return false
		}
	}
	if !mayBeUnlabelled {
		return true
	}
	// A piece that steps to the next square can count along a whole edge.
	g.noLabels = true
	t, err = g.table()
	return err != nil || yield(s.tour(t))
}

// tour reads a table of step numbers.
func (s Settings) tour(t *table) (Tour, error) {
	if i := t.find(isWord); i >= 0 && (s.On == nil || s.On.Contains(t.point(i))) {
		return Tour{}, Unreadable.at(t.line(i), "%s is neither a step number nor a hole: write the number, or # for a hole", t.quote(t.cells[i]))
	}
	tour := Tour{Form: Grid, Line: t.line(0), Rows: t.rows, Cols: t.cols, First: 1}
	// One line, one column or a short last line may as well be a list.
	mayBeList := s.Form != Grid && s.HoleMarks == "" && (min(t.rows, t.cols) == 1 || slices.Index(t.cells, blank) > len(t.cells)-t.cols)
	tour.Sure = s.On != nil || !mayBeList && t.doubt == nil

	// Where the holes are known, a square without a number was never reached, and several zeros are such squares.
	holesKnown := s.On != nil || s.HoleMarks != ""
	isHole := func(c cell) bool { return s.isNamedHole(t, c) || !holesKnown && (c < 0 || s.FromOne) }
	if s.On == nil {
		tour.Holes = t.where(isHole)
	}
	if i := slices.IndexFunc(tour.Holes, func(i int) bool { return t.cells[i] != blank && !t.isOneOf(t.cells[i], "#xX") }); i >= 0 && !holesKnown {
		at := tour.Holes[i]
		tour.Warning = UnclearMarks.at(t.line(at), "%s was taken for a hole: if it is a square never reached, say which marks are holes", t.quote(t.cells[at]))
	}
	if mark := t.cells[0]; !holesKnown && t.opensEveryRow(mark) {
		tour.Warning = UnclearMarks.at(t.line(0), "the %s that opens every row was taken for a hole: "+
			"if it is a margin, remove it, and otherwise say which marks are holes", t.quote(mark))
	}
	var zeros []int
	for i, c := range t.cells {
		if c == 0 && len(zeros) < 2 && !s.FromOne && !isHole(c) && (s.On == nil || s.On.Contains(t.point(i))) {
			zeros = append(zeros, i)
		}
	}

	n := t.numbering()
	letter := t.find(func(mark string) bool { return len(mark) == 1 && isLetter(mark[0]) && mark[0]|0x20 != 'x' })
	switch tour.Misfits = n.misfits; {
	case letter >= 0 && n.misfits > 0 && !holesKnown:
		return Tour{}, UnclearMarks.at(t.line(letter), "%s may be a hole, or stand for a step that is missing: write the number, or # for a hole", t.quote(t.cells[letter]))
	case n.count == 0 && len(zeros) != 1 && !holesKnown:
		return Tour{}, Unreadable.at(t.line(0), "the grid that starts here has no step numbers: number the squares from 1")
	case n.repeats > 1 && 2*n.repeats >= n.count:
		return Tour{}, Unreadable.at(t.line(n.again), "the numbers repeat, as in several boards side by side or one above another, and are no list of pairs either: give one board at a time")
	case len(zeros) == 0 && s.FromZero:
		return Tour{}, UnclearOrigin.at(t.line(0), "the grid that starts here has no step 0: count from 1")
	case len(zeros) > 1 && !holesKnown && n.misfits == 0:
		return Tour{}, UnclearMarks.at(t.line(zeros[1]), "0 comes more than once, and may mean a hole or a square never reached: write # for each hole, or say which marks are holes")
	case len(zeros) > 1 && !holesKnown:
		tour.First, tour.Suspects = 0, []grid.Point{t.point(zeros[0]), t.point(zeros[1])}
		tour.Flaw = fmt.Sprintf("0 comes more than once and %d is missing", n.missing)
		return tour, nil
	case len(zeros) == 1:
		tour.First = 0
		n.where[0] = int32(zeros[0] + 1)
	}
	path := n.where[tour.First:min(n.missing, n.wrong)]
	tour.Len, tour.At = len(path), func(i int) grid.Point { return t.point(int(path[i]) - 1) }
	if n.misfits > 0 {
		tour.Flaw, tour.Suspects = n.flaw(t)
	}
	return tour, nil
}

// A numbering is the positive numbers of a table, which should run from 1 to count.
type numbering struct {
	count   int
	where   []int32 // for each number: the first cell that has it, plus 1; or 0
	missing int     // the lowest number that does not come
	wrong   int     // the lowest that comes twice or is over count, if any does
	misfits int     // how many cells have such a number
	repeats int     // how many of them repeat an earlier one
	again   int     // the first that does
}

func (t *table) numbering() numbering {
	n := numbering{wrong: math.MaxInt}
	for _, c := range t.cells {
		if c > 0 {
			n.count++
		}
	}
	n.where = make([]int32, n.count+2)
	for i, c := range t.cells {
		switch {
		case c <= 0:
			continue
		case int(c) > n.count:
		case n.where[c] == 0:
			n.where[c] = int32(i + 1)
			continue
		default:
			n.repeats++
			if n.repeats == 1 {
				n.again = i
			}
		}
		n.misfits = n.misfits + 1
		n.wrong = min(n.wrong, int(c))
	}
	n.missing = slices.Index(n.where[1:], 0) + 1
	return n
}

func (n *numbering) flaw(t *table) (flaw string, suspects []grid.Point) {
	times := 0
	for i, c := range t.cells {
		if int(c) == n.wrong {
			times++
			if times <= 2 {
				suspects = append(suspects, t.point(i))
			}
		}
	}
	switch {
	case n.wrong > n.count:
		return fmt.Sprintf("%d is missing, though the numbers go on to %d", n.missing, slices.Max(t.cells)), suspects
	case times > 2:
		return fmt.Sprintf("%d comes %d times and %d is missing", n.wrong, times, n.missing), suspects
	}
	return fmt.Sprintf("%d comes twice and %d is missing", n.wrong, n.missing), suspects
}
