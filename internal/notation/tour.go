package notation

import (
	"fmt"
	"slices"

	"github.com/knightstour/knightstour/internal/grid"
)

// A Tour is what a text claims to be a tour. Its moves are not checked.
type Tour[P grid.Pointlike] struct {
	Rows, Cols int // for a list of names, the smallest board that holds them
	Holes      []P // the cells without a number; nil for a list, or if the board was given
	Path       []P // the squares in order, as far as the numbering is sound
	First      int // the number that the text gives Path[0]: 0 or 1

	Listed  bool // the text is a list of names
	Returns bool // the list ends by naming its first square again, which Path leaves out

	// Flaw is what is wrong with the numbering at the end of Path, in the text's own numbers,
	// or empty. Suspects are then the one or two squares that bear the wrong number.
	Flaw     string
	Suspects []P
}

// ReadTour reads a numbered grid or a list of names. If on is not nil, the tour is on that board.
func ReadTour[P grid.Pointlike](text string, on *grid.Grid) (Tour[P], error) {
	lines, err := splitLines(text)
	if err != nil {
		return Tour[P]{}, err
	}
	if isList(lines) {
		return readList[P](lines, on)
	}
	t, err := readTable(lines, on)
	if err != nil {
		return Tour[P]{}, err
	}

	tour := Tour[P]{Rows: t.rows, Cols: t.cols, First: 1}
	var zeros []int
	for i, c := range t.cells {
		if c < 0 && on == nil {
			tour.Holes = append(tour.Holes, P(t.point(i)))
		} else if c == 0 && len(zeros) < 2 && (on == nil || on.Contains(t.point(i))) {
			zeros = append(zeros, i)
		}
	}
	n := t.numbering()
	switch {
	case n.count == 0 && len(zeros) != 1 && on == nil:
		return Tour[P]{}, Unreadable.at(t.lines[0], "the grid that starts here has no step numbers: number the squares from 1")
	case n.repeats > 1 && 2*n.repeats >= n.count && t.cols == 2 && t.rows > 3:
		return Tour[P]{}, Unreadable.at(t.line(n.again), "the numbers repeat, as in a list of row,col pairs: write the squares as names such as c3, or as a numbered grid")
	case n.repeats > 1 && 2*n.repeats >= n.count:
		return Tour[P]{}, Unreadable.at(t.line(n.again), "the numbers repeat, as in several boards side by side or one above another: give one board at a time")
	case len(zeros) > 1 && on == nil && n.sound == n.count:
		return Tour[P]{}, UnclearMarks.at(t.line(zeros[1]), "0 comes more than once, and may mean a hole or a square never reached: write # for each hole, or use Board.ParseTour")
	case len(zeros) > 1 && on == nil:
		tour.First, tour.Suspects = 0, []P{P(t.point(zeros[0])), P(t.point(zeros[1]))}
		tour.Flaw = "0 comes more than once"
		if n.missing > 0 {
			tour.Flaw += fmt.Sprintf(" and %d is missing", n.missing)
		}
		return tour, nil
	}

	// On a given board, several zeros are the squares that an unfinished tour never reached.
	tour.Path = make([]P, 0, n.sound+1)
	if len(zeros) == 1 {
		tour.First, tour.Path = 0, append(tour.Path, P(t.point(zeros[0])))
	}
	for _, at := range n.where[:n.sound] {
		tour.Path = append(tour.Path, P(t.point(int(at)-1)))
	}
	if n.sound < n.count {
		tour.Flaw = n.flaw(t)
		for i, c := range t.cells {
			if c == n.wrong && len(tour.Suspects) < 2 {
				tour.Suspects = append(tour.Suspects, P(t.point(i)))
			}
		}
	}
	return tour, nil
}

// A numbering is the positive numbers of a table, which should run from 1 to count.
type numbering struct {
	count   int
	where   []int32 // for each number, less 1: the first cell that has it, plus 1; or 0
	sound   int     // 1 to sound each come once
	missing int     // the lowest number that should come and does not, or 0
	wrong   cell    // the lowest that comes twice or is over count, or 0
	repeats int     // how many cells repeat an earlier number
	again   int     // the first of them
}

func (t *table) numbering() (n numbering) {
	for _, c := range t.cells {
		if c > 0 {
			n.count++
		}
	}
	n.where = make([]int32, n.count)
	for i, c := range t.cells {
		switch {
		case c <= 0:
			continue
		case int(c) > n.count:
		case n.where[c-1] == 0:
			n.where[c-1] = int32(i + 1)
			continue
		default:
			if n.repeats++; n.repeats == 1 {
				n.again = i
			}
		}
		if n.wrong == 0 || c < n.wrong {
			n.wrong = c
		}
	}
	if n.sound = n.count; n.wrong > 0 {
		n.missing = slices.Index(n.where, 0) + 1
		n.sound = min(n.missing, int(n.wrong)) - 1
	}
	return n
}

func (n *numbering) flaw(t *table) string {
	if int(n.wrong) > n.count {
		return fmt.Sprintf("%d is missing, though the numbers go on to %d", n.missing, slices.Max(t.cells))
	}
	times := 0
	for _, c := range t.cells {
		if c == n.wrong {
			times++
		}
	}
	if times > 2 {
		return fmt.Sprintf("%d comes %d times and %d is missing", n.wrong, times, n.missing)
	}
	return fmt.Sprintf("%d comes twice and %d is missing", n.wrong, n.missing)
}
