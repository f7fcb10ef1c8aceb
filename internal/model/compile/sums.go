package compile

import (
	"cmp"
	"math/big"
	"slices"
	"strings"

	"github.com/knightstour/knightstour/internal/model/graph"
	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/model/work"
)

// maxMagic is the most area of a magic problem that arithmetic has not refuted: the clue search takes no more.
const maxMagic = 10_000

// maxAdded is the most area on which each line is looked at, which takes some milliseconds.
const maxAdded = 1 << 20

// CheckSums holds the proofs by arithmetic that no tour is magic. It refuses a large board that they leave open.
func (s *Spec) CheckSums() error {
	if s.Magic == 0 {
		return nil
	}
	g := s.Grid
	n := big.NewInt(int64(s.Grid.Len()))
	total := new(big.Int).Add(n, big.NewInt(1))
	total.Rsh(total.Mul(total, n), 1)
	for _, lines := range [...]struct {
		kinds grid.Lines
		among int
		name  string
	}{{grid.AllRows | grid.Diagonals, g.Rows, "rows"}, {grid.AllCols, g.Cols, "columns"}} {
		if s.Magic&lines.kinds != 0 && new(big.Int).Mod(total, big.NewInt(int64(lines.among))).Sign() != 0 {
			return graph.Refute("the numbers add up to %v, which cannot be shared equally among %d %s",
				total, lines.among, lines.name)
		}
	}
	if err := s.checkQuarters(); err != nil {
		return err
	}
	if g.Area() <= maxAdded {
		if err := s.checkLines(); err != nil {
			return err
		}
	}
	if g.Area() > maxMagic {
		return work.Refuse("magic tours can be searched for on at most %d squares, and the board is %dx%d",
			maxMagic, g.Rows, g.Cols)
	}
	return nil
}

// checkQuarters is the proof for a full board with sides of 4k+2. The odd numbers are on one colour, which has the
// even rows' even columns and the odd rows' odd columns. The even rows add up as the odd columns do, so those two
// quarters have one sum. That is half of (Len/2)², which is even; but each quarter has an odd number of odd
// numbers.
func (s *Spec) checkQuarters() error {
	const both = grid.AllRows | grid.AllCols
	if g := s.Grid; s.Magic&both == both && len(g.Holes) == 0 && g.Chequered() && g.Rows%4 == 2 && g.Cols%4 == 2 {
		return graph.Refute("with equal rows and equal columns, every second row would hold "+
			"half the sum of the odd numbers, which is even, in %d of them, which is odd", g.Len()/4)
	}
	return nil
}

// checkLines refutes a line that cannot have its sum, whichever numbers it gets.
func (s *Spec) checkLines() error {
	g := s.Grid
	n := int64(s.Grid.Len())
	squares := s.squaresByColour()
	var mismatch [2]string // by the colour of the odd numbers, a line of the wrong parity
	for line, count := range squares {
		sum, _ := s.Magic.MagicSum(g, line)
		if k := int64(count[0] + count[1]); sum < k*(k+1)/2 || sum > k*n-k*(k-1)/2 {
			return graph.Refute("%s must add up to %d, which its %d squares cannot", s.Magic.LineName(g, line), sum, k)
		}
		for colour := range mismatch {
			if int64(count[colour])%2 != sum%2 && g.Chequered() {
				mismatch[colour] = s.Magic.LineName(g, line)
			}
		}
	}
	if mismatch[0] != "" && mismatch[1] != "" {
		return graph.Refute("every move changes colour, so the odd numbers are all on one; "+
			"then the sum of %s is odd where it must be even, or the reverse",
			strings.Join(slices.Compact(mismatch[:]), " or of "))
	}
	return nil
}

// squaresByColour counts the squares of each line.
func (s *Spec) squaresByColour() [][2]int {
	counts := make([][2]int, s.Magic.Count(s.Grid))
	for p := range s.Grid.Squares {
		for line := range s.Magic.Through(s.Grid, p) {
			counts[line][p.Colour()]++
		}
	}
	return counts
}

// keepsSums reports whether m takes the magic tours of s to magic tours.
func (s *Spec) keepsSums(m Mapping) bool {
	if rows, cols := s.Magic&grid.AllRows != 0, s.Magic&grid.AllCols != 0; m.Symmetry.Swaps() && rows != cols {
		return false
	}
	if s.Magic == 0 || !m.Reverses {
		return true
	}
	for line, count := range s.squaresByColour() {
		sum, _ := s.Magic.MagicSum(s.Grid, line)
		if int64(count[0]+count[1])*int64(s.Grid.Len()+1) != 2*sum {
			return false
		}
	}
	return true
}

// AddsUp reports whether a tour, given by the square at each index, is as magic as s asks.
func (s *Spec) AddsUp(at func(i int) grid.Point) bool {
	return s.Magic == 0 || s.Magic.Wrong(s.Grid, s.Magic.Sums(s.Grid, at)) < 0
}

// sums returns what the Magic of s asks of the vertices of its whole board.
func (s *Spec) sums(l *Layout) *graph.Sums {
	g := s.Grid
	sums := &graph.Sums{Lines: make([]graph.Line, s.Magic.Count(g)), Symmetric: s.Symmetry != grid.Identity}
	for v := range int32(g.Len()) {
		for line := range s.Magic.Through(g, l.Point(v)) {
			sums.Lines[line].Vertices = append(sums.Lines[line].Vertices, v)
		}
	}
	for i := range sums.Lines {
		sum, _ := s.Magic.MagicSum(g, i)
		sums.Lines[i].Total = int(sum) - len(sums.Lines[i].Vertices)
	}
	sums.Image = l.isometry(cmp.Or(s.Symmetry, grid.HalfTurn))
	for _, m := range s.Group() {
		sums.Group = append(sums.Group, graphSymmetry(l.isometry(m.Symmetry), s.Closed, m.Reverses))
	}
	return sums
}
