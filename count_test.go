package knightstour_test

import (
	"context"
	"fmt"
	"math/big"
	"testing"

	kt "github.com/knightstour/knightstour"
)

func withPiece(p kt.Problem, moves ...kt.Move) kt.Problem {
	p.Board = must(p.Board.WithMoves(moves...))
	return p
}

func TestPublishedCounts(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		p          kt.Problem
		want, oeis string
	}{
		{rect(1, 1), "1", "A165134"},
		{rect(4, 4), "0", "A165134"},
		{rect(5, 5), "1728", "A165134"},
		{from(rect(5, 5), 0, 0), "304", "A165134"},
		{rect(6, 6), "6637920", "A165134"},
		{rect(28, 3), "58641619298000", "A169696"},
		{rect(4, 24), "24540946112970792", "A079137"},
		{rect(5, 13), "112696196976792", "A083386"},
		{rect(6, 7), "779938932", "A306281"},
		{closed(rect(6, 6)), "9862", "A001230"},
		{closed(rect(3, 100)), "4861943174181138724903568742746024250554974208", "A070030"},
		{closed(rect(40, 5)), "772473271844923268504474277422663237674924998", "A175855"},
		{closed(rect(6, 9)), "3374967940", "A175881"},
		{closed(rect(7, 8)), "34524432316", "A193054"},
		{withPiece(closed(rect(5, 5)), kt.Move{Col: 1}, kt.Move{Row: 1, Col: 1}), "2462064", "A140519"},
		{withPiece(closed(rect(8, 8)), kt.Move{Col: 1}), "4638576", "A003763"},
	} {
		if testing.Short() && min(c.p.Board.Rows(), c.p.Board.Cols()) == 7 {
			continue
		}
		if got := must(kt.Count(t.Context(), c.p)).String(); got != c.want {
			t.Errorf("%s: got %s, and OEIS %s has %s", describe(c.p), got, c.oeis, c.want)
		}
	}
}

// Problems with a Start have two different halves, and with none the same half twice.
func TestCountIsTheSumOverStarts(t *testing.T) {
	t.Parallel()
	for _, p := range []kt.Problem{rect(5, 7), rect(3, 40), {Board: kt.MustBoard(3, 9).WrapLeftRight()}, {Board: kt.MustBoard(3, 7).WrapTopBottom()}} {
		sum := new(big.Int)
		for s := range p.Board.Squares() {
			// A start stands for its image under a half turn too.
			if mirror := kt.Sq(p.Board.Rows()-1-s.Row, p.Board.Cols()-1-s.Col); s.Row < mirror.Row || s.Row == mirror.Row && s.Col <= mirror.Col {
				n := must(kt.Count(t.Context(), from(p, s.Row, s.Col)))
				if sum.Add(sum, n); s != mirror {
					sum.Add(sum, n)
				}
			}
		}
		if whole := must(kt.Count(t.Context(), p)); whole.Sign() == 0 || whole.Cmp(sum) != 0 {
			t.Errorf("%s: %v in all, and %v over the starts", describe(p), whole, sum)
		}
	}
}

// Every tour gives a square some number. Clues in the middle are counted by listing, and the whole by sweep.
func TestCountIsTheSumOverAClue(t *testing.T) {
	t.Parallel()
	for _, p := range []kt.Problem{rect(5, 6), closed(from(rect(6, 6), 0, 0))} {
		sum := new(big.Int)
		for number := 2; number <= p.Board.Len(); number++ {
			sum.Add(sum, must(kt.Count(t.Context(), withClues(p, map[kt.Square]int{{2, 2}: number}))))
		}
		if p.Start == nil {
			sum.Add(sum, must(kt.Count(t.Context(), from(p, 2, 2))))
		}
		if whole := must(kt.Count(t.Context(), p)); whole.Cmp(sum) != 0 {
			t.Errorf("%s: %v in all, and %v over the numbers", describe(p), whole, sum)
		}
	}
}

// A long board is counted by replaying a round of rows, up to a hole and again beyond it.
// Mirrored, it has other states and other rounds, and the same count.
func TestLongBoardCountsTheSameMirrored(t *testing.T) {
	t.Parallel()
	for _, p := range []kt.Problem{rect(3, 260), closed(rect(3, 260)), rect(4, 160), withPiece(rect(3, 160), kt.Move{Col: 1}, kt.Move{Row: 1, Col: 1})} {
		mirrored, bottom := p, p.Board.Rows()-1
		mirrored.Board = must(p.Board.Without(kt.Sq(bottom, 50), kt.Sq(bottom, 51)))
		p.Board = must(p.Board.Without(kt.Sq(0, 50), kt.Sq(0, 51)))
		if want, got := must(kt.Count(t.Context(), p)), must(kt.Count(t.Context(), mirrored)); got.Cmp(want) != 0 || want.Sign() == 0 {
			t.Errorf("%s: %v, and mirrored %v", describe(p), want, got)
		}
	}
}

// A ladder of n rungs has n*n - n + 2 paths through every square, each with two directions.
func TestCountOfALongLadder(t *testing.T) {
	const n = 5000
	if got := must(kt.Count(t.Context(), withPiece(rect(2, n), kt.Move{Col: 1}))).Int64(); got != 2*(n*n-n+2) {
		t.Errorf("got %d", got)
	}
}

// A frontier this wide does not fit a sweep.
func TestCountFallsBackOnListing(t *testing.T) {
	ring := must(kt.MustBoard(40, 40).WithMoves(kt.Move{Col: 1}))
	p := kt.Problem{Board: ring}
	var inside []kt.Square
	for s := range ring.Squares() {
		if min(s.Row, s.Col) > 0 && max(s.Row, s.Col) < 39 {
			inside = append(inside, s)
		}
	}
	p.Board = must(ring.Without(inside...))
	if got, want := must(kt.Count(t.Context(), p)).Int64(), int64(2*p.Board.Len()); got != want {
		t.Errorf("got %d, want %d: two ways round from each square", got, want)
	}
}

func TestCountIsTheSameForAnyWorkers(t *testing.T) {
	for _, workers := range []int{1, 3, 16} {
		if got := fmt.Sprint(kt.Counter{Workers: workers}.Count(t.Context(), closed(rect(6, 8)))); got != "55488142 <nil>" {
			t.Errorf("%d workers: %s", workers, got)
		}
	}
}

func TestCountRefusesWhatCannotFit(t *testing.T) {
	holed := kt.Problem{Board: must(kt.MustBoard(30, 30).Without(kt.Sq(9, 9), kt.Sq(9, 10)))}
	wantError(t, errorOf(kt.Count(t.Context(), rect(1000, 1000))), kt.ErrTooLarge, "too wide")
	wantError(t, errorOf(kt.Count(t.Context(), holed)), kt.ErrTooLarge, "too wide")
	// Whether parts would do depends on the memory, whose default differs between machines.
	notched := kt.Problem{Board: must(kt.MustBoard(10, 10).Without(kt.Sq(9, 0), kt.Sq(8, 0)))}
	wantError(t, errorOf(kt.Counter{MaxMemory: 4 << 30}.Count(t.Context(), notched)), kt.ErrTooLarge, "estimate it, or count it in parts")
	wantError(t, errorOf(kt.Count(t.Context(), withClues(rect(20, 20), map[kt.Square]int{{3, 3}: 30}))), kt.ErrTooLarge, "too many tours")
	wantError(t, errorOf(kt.Counter{MaxMemory: 1 << 20}.Count(t.Context(), closed(rect(8, 8)))), kt.ErrTooLarge, "1 MiB")
	wantError(t, errorOf(kt.Counter{MaxMemory: -1}.Count(t.Context(), rect(5, 5))), kt.ErrInvalid, "MaxMemory")
	if got := must(kt.Count(t.Context(), closed(rect(1001, 1001)))); got.Sign() != 0 {
		t.Errorf("closed 1001x1001: got %v", got)
	}
}

func TestCountReportsProgress(t *testing.T) {
	for _, p := range []kt.Problem{closed(rect(5, 30)), rect(3, 3), withClues(rect(5, 5), map[kt.Square]int{{2, 2}: 13})} {
		var reached, goal int64
		must(kt.Counter{Progress: func(done, total int64) {
			if done < reached || done > total || goal != 0 && total != goal {
				t.Fatalf("%d of %d after %d of %d", done, total, reached, goal)
			}
			reached, goal = done, total
		}}.Count(t.Context(), p))
		if reached == 0 || reached != goal {
			t.Errorf("%s: ended at %d of %d", describe(p), reached, goal)
		}
	}
}

func TestCountHeedsTheContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := kt.Counter{Progress: func(int64, int64) { cancel() }}.Count(ctx, rect(6, 500))
	wantError(t, err, context.Canceled, "")
}

func TestPartsSumToTheWhole(t *testing.T) {
	for _, p := range []kt.Problem{
		rect(1, 1), rect(4, 4), rect(5, 6), closed(rect(6, 7)), closed(rect(3, 60)), from(rect(5, 7), 0, 0),
		withClues(rect(5, 5), map[kt.Square]int{{2, 1}: 12}), withClues(closed(rect(5, 6)), map[kt.Square]int{{0, 0}: 1, {2, 2}: 13}),
	} {
		for _, parts := range []int{1, 5} {
			sum := new(big.Int)
			for part := 1; part <= parts; part++ {
				sum.Add(sum, must(kt.Counter{Part: part, Parts: parts, Workers: 1 + part%2, MaxMemory: int64(part%3) << 22}.Count(t.Context(), p)))
			}
			if whole := must(kt.Count(t.Context(), p)); sum.Cmp(whole) != 0 {
				t.Errorf("%s in %d parts: %v, want %v", describe(p), parts, sum, whole)
			}
		}
	}
	for _, c := range []kt.Counter{{Part: 1}, {Parts: 3}, {Part: 4, Parts: 3}, {Part: -1, Parts: -1}} {
		wantError(t, errorOf(c.Count(t.Context(), rect(5, 5))), kt.ErrInvalid, "no part")
	}
}
