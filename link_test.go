package knightstour_test

import (
	"errors"
	"testing"

	kt "github.com/knightstour/knightstour"
)

func link(aRow, aCol, bRow, bCol int) kt.Link {
	return kt.Link{A: kt.Sq(aRow, aCol), B: kt.Sq(bRow, bCol)}
}

func TestLinkText(t *testing.T) {
	for text, want := range map[string]kt.Link{"0,0-1,2": link(0, 0, 1, 2), " 10, 3 - 8, 4 ": link(10, 3, 8, 4), "-1,-2--3,-4": link(-1, -2, -3, -4)} {
		var got, again kt.Link
		if err := errors.Join(got.UnmarshalText([]byte(text)), again.UnmarshalText([]byte(want.String()))); err != nil || got != want || again != want {
			t.Errorf("%q: %v and %v, %v", text, got, again, err)
		}
	}
	for _, text := range []string{"", "0,0", "0,0-1", "a1-b3", "0,0-1,2-2,4"} {
		wantError(t, new(kt.Link).UnmarshalText([]byte(text)), kt.ErrInvalid, "such as 0,0-1,2")
	}
}

func TestMovesAndChoicesThatCannotBe(t *testing.T) {
	b, move := kt.MustBoard(5, 5), link(0, 0, 1, 2)
	for _, c := range []struct {
		p     kt.Problem
		want  error
		words string
	}{
		{kt.Problem{Use: []kt.Link{link(0, 0, 1, 1)}}, kt.ErrInvalid, "a5 to b4 is not"},
		{kt.Problem{Avoid: []kt.Link{link(0, 0, -1, 2)}}, kt.ErrInvalid, "no move on the board"},
		{kt.Problem{Use: []kt.Link{move}, Avoid: []kt.Link{link(1, 2, 0, 0)}}, kt.ErrInvalid, "both one to use and one to avoid"},
		{kt.Problem{Choices: map[kt.Square][]int{{}: {1, 26}}}, kt.ErrInvalid, "from 1 to 25"},
		{kt.Problem{Choices: map[kt.Square][]int{{5, 0}: {1}}}, kt.ErrInvalid, "there are choices for"},
		{kt.Problem{Choices: map[kt.Square][]int{{}: {}}}, kt.ErrNoTour, "a5"},
		{kt.Problem{Use: []kt.Link{link(2, 2, 0, 1), link(2, 2, 0, 3), link(2, 2, 1, 0)}}, kt.ErrNoTour, "three moves at c3"},
	} {
		c.p.Board = b
		wantError(t, errorOf(kt.Solve(t.Context(), c.p)), c.want, c.words)
	}
}

func TestCheckNamesTheMoveOrChoice(t *testing.T) {
	p := closed(rect(6, 6))
	tour := solved(t, kt.Tiling{}, p)
	closing := []kt.Link{{A: tour.At(0), B: tour.At(35)}}
	for _, c := range []struct {
		p     kt.Problem
		words string // none if the tour solves it
	}{
		{kt.Problem{Closed: true, Use: closing}, ""},
		{kt.Problem{Use: closing}, "it must move between"},
		{kt.Problem{Avoid: closing}, ""},
		{kt.Problem{Closed: true, Avoid: closing}, "it must not move between"},
		{kt.Problem{Choices: map[kt.Square][]int{tour.At(4): {3, 5}}}, ""},
		{kt.Problem{Choices: map[kt.Square][]int{tour.At(4): {3, 7}}}, "not among its choices"},
	} {
		c.p.Board = p.Board
		if err := c.p.Check(tour); c.words != "" {
			wantError(t, err, kt.ErrInvalid, c.words)
		} else if err != nil {
			t.Error(err)
		}
	}
}
