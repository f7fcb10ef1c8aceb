package knightstour_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	kt "github.com/knightstour/knightstour"
	"github.com/knightstour/knightstour/internal/testkit/seeded"
)

func ExampleNewBox() {
	box, _ := kt.NewBox(3, 2, 4)
	start, _ := box.ParseSquare("a2@1")
	tour, err := kt.Backtracking{}.Solve(context.Background(), kt.Problem{Board: box, Start: &start, Closed: true})
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(tour.Summary())
	fmt.Println(tour)
	// Output:
	// closed tour of 3x2x4, a2@1 to c2@2
	//  1 18 11  6
	// 16  5  2 21
	//
	// 10 13 24 19
	// 23 20  9 14
	//
	// 17  4  7 12
	//  8 15 22  3
}

// A knight tours the surface of a cube. Its leap is two steps ahead and one to the side, over the edges if need be.
func ExampleBoard_WithLinks() {
	const side = 4
	type vector [3]int
	add := func(a, b vector, times int) vector {
		return vector{a[0] + times*b[0], a[1] + times*b[1], a[2] + times*b[2]}
	}
	// A cell is known by its centre, in half steps from that of the cube. The faces are the layers of a box.
	centre := func(s kt.Square) (at vector) {
		face := s.Row / side
		at[face%3] = side * (face/3*2 - 1)
		at[(face+1)%3] = 2*(s.Row%side) + 1 - side
		at[(face+2)%3] = 2*s.Col + 1 - side
		return at
	}
	outward := func(at vector) vector { return vector{at[0] / side, at[1] / side, at[2] / side} }
	step := func(at, heading vector) (vector, vector) {
		if next := add(at, heading, 2); outward(next) == outward(at) {
			return next, heading
		}
		down := add(vector{}, outward(at), -1) // over an edge
		return add(add(at, heading, 1), down, 1), down
	}
	// headings returns the directions along the face of a cell that are at right angles to another one.
	headings := func(at, other vector) (all []vector) {
		for axis := range 3 {
			var unit vector
			unit[axis] = 1
			if outward(at)[axis] == 0 && other[axis] == 0 {
				all = append(all, unit, add(vector{}, unit, -1))
			}
		}
		return all
	}

	faces, _ := kt.NewBox(6, side, side)
	squareAt := map[vector]kt.Square{}
	for s := range faces.Squares() {
		squareAt[centre(s)] = s
	}
	var links []kt.Link
	for s := range faces.Squares() {
		for _, heading := range headings(centre(s), vector{}) {
			at, heading := step(step(centre(s), heading))
			for _, aside := range headings(at, heading) {
				end, _ := step(at, aside)
				links = append(links, kt.Link{A: s, B: squareAt[end]})
			}
		}
	}
	cube, _ := faces.WithLinks(links...)
	tour, err := kt.Solve(context.Background(), kt.Problem{Board: cube, Closed: true})
	fmt.Println(cube)
	fmt.Println(tour.Len(), tour.Closed(), err)
	// Output:
	// 6x4x4, joined by 432 links
	// 96 true <nil>
}

func box(layers, rows, cols int) kt.Problem {
	return kt.Problem{Board: must(kt.NewBox(layers, rows, cols))}
}

// graphOf lays a graph along a row, in a shuffled order. It asks about each pair of vertices with u < v.
func graphOf(n int, joined func(u, v int) bool) kt.Problem {
	place := rand.New(rand.NewPCG(1, 1)).Perm(n)
	var links []kt.Link
	for v := range n {
		for u := range v {
			if joined(u, v) {
				links = append(links, kt.Link{A: kt.Sq(0, place[u]), B: kt.Sq(0, place[v])})
			}
		}
	}
	return kt.Problem{Board: must(kt.MustBoard(1, n).WithLinks(links...))}
}

// neighborsInSpace is the oracle's own account of the moves of a box or a linked board.
func (p puzzle) neighborsInSpace(s kt.Square, order []kt.Move) (near []kt.Square) {
	if p.links != nil {
		return slices.DeleteFunc(slices.Collect(p.Board.Squares()), func(u kt.Square) bool {
			return !slices.Contains(p.links, kt.Link{A: s, B: u}) && !slices.Contains(p.links, kt.Link{A: u, B: s})
		})
	}
	rows, cols := p.Board.Rows()/p.Board.Layers(), p.Board.Cols()
	for _, m := range order {
		for plane, leap := range [][3]int{{0, m.Row, m.Col}, {m.Row, m.Col, 0}, {m.Row, 0, m.Col}} {
			row, col := s.Row%rows+leap[1], s.Col+leap[2]
			if p.wrapRows {
				row = (row%rows + rows) % rows
			}
			if p.wrapCols {
				col = (col%cols + cols) % cols
			}
			u := kt.Sq((s.Row/rows+leap[0])*rows+row, col)
			inPlane := plane == 0 || leap[0] != 0
			if inPlane && 0 <= row && row < rows && u != s && p.Board.Contains(u) && !slices.Contains(near, u) {
				near = append(near, u)
			}
		}
	}
	return near
}

// spacePuzzles draws small problems on boxes and linked boards, often with a symmetry. The squares of a box are those
// of a random walk and its images, and the links of a board include a tour.
var spacePuzzles = rapid.Custom(func(t *rapid.T) puzzle {
	side := func(label string, most int) int { return rapid.IntRange(1, most).Draw(t, label) }
	isLinked := chance(t, 2, "linked")
	p := puzzle{Problem: box(1+side("layers", 3), side("rows", 3), side("cols", 4))}
	limit := 14
	if isLinked {
		shapes := [][3]int{{1, 2, 3}, {1, 1, 7}, {2, 1, 3}, {1, 3, 3}, {2, 2, 2}, {1, 1, 2}}
		shape := rapid.SampledFrom(shapes).Draw(t, "shape")
		p.Problem = box(shape[0], shape[1], shape[2])
	} else if chance(t, 2, "piece") {
		pieces := [][]kt.Move{{{0, 1}}, {{0, 1}, {1, 1}}, {{1, 2}, {0, 2}}, {{1, 2}}}
		p.Board = must(p.Board.WithMoves(rapid.SampledFrom(pieces).Draw(t, "moves")...))
		p.wrapRows, p.wrapCols = chance(t, 3, "wrapRows"), chance(t, 3, "wrapCols")
		limit = 6
	}
	if p.wrapRows {
		p.Board = p.Board.WrapTopBottom()
	}
	if p.wrapCols {
		p.Board = p.Board.WrapLeftRight()
	}
	s := rapid.SampledFrom(slices.Concat([]kt.Symmetry{kt.HalfTurn}, symmetries)).Draw(t, "symmetry")
	if !boardHas(p.Board, s) {
		s = kt.Identity
	}
	withImages := func(squares ...kt.Square) (all [][]kt.Square) {
		for range 4 {
			all = append(all, squares)
			squares = imageOf(p.Board, s, squares...)
		}
		return all
	}

	all := slices.Collect(p.Board.Squares())
	walk := rapid.Permutation(all).Draw(t, "walk")
	if isLinked {
		p.links = []kt.Link{}
		for i := range len(walk) + side("more", 4) {
			a, b := walk[i%len(walk)], walk[(i+1)%len(walk)]
			if i >= len(walk) || chance(t, 8, "astray") {
				b = rapid.SampledFrom(all).Draw(t, "to")
			}
			for _, ends := range withImages(a, b) {
				if a != b && (s == kt.Identity || i < len(walk)) {
					p.links = append(p.links, kt.Link{A: ends[0], B: ends[1]})
				}
			}
		}
		p.Board = must(p.Board.WithLinks(p.links...))
	} else {
		walk = walk[:1]
	}
	holes := slices.Clone(all)
	for i := 0; i < len(walk); i++ {
		images := slices.Concat(withImages(walk[i])...)
		holes = slices.DeleteFunc(holes, func(u kt.Square) bool { return slices.Contains(images, u) })
		next := slices.DeleteFunc(p.neighbors(walk[i], p.Board.Moves()), func(u kt.Square) bool {
			return slices.Contains(walk, u)
		})
		if len(next) > 0 && len(all)-len(holes) < limit {
			walk = append(walk, rapid.SampledFrom(next).Draw(t, "next"))
		}
	}
	if isLinked && len(all) == 9 {
		holes = []kt.Square{{1, 1}}
	}
	p.Board = must(p.Board.Without(holes...))
	order := slices.DeleteFunc(walk, func(u kt.Square) bool { return !p.Board.Contains(u) })
	for u := range p.Board.Squares() {
		if !slices.Contains(order, u) {
			order = append(order, u)
		}
	}
	p.Closed = chance(t, 2, "closed")
	if !chance(t, 3, "any") {
		p.Symmetry = s
	}
	if isLinked && p.Board.Layers() == 1 && chance(t, 5, "magic") {
		p.Magic = kt.MagicRows
	}
	if chance(t, 2, "bare") {
		return p
	}
	return p.constrained(t, order)
})

func TestBoxesAndGraphsAgreeWithTheOracle(t *testing.T) {
	ctx := t.Context()
	solved := map[string]int{}
	seeded.Check(t, 200, func(t *rapid.T) {
		p := spacePuzzles.Draw(t, "puzzle")
		tours := agreeWithOracle(ctx, t, p)
		if len(tours) > 0 && p.Board.Len() > 4 {
			solved[fmt.Sprint(p.links != nil, p.Symmetry != kt.Identity)]++
		}
		tour, err := kt.Random{}.Solve(ctx, p.Problem)
		if len(tours) > 0 && (err != nil || p.Check(tour) != nil) || len(tours) == 0 && !errors.Is(err, kt.ErrNoTour) {
			t.Fatalf("Random: %v, %v", tour, err)
		}
		estimate, err := kt.Estimator{}.Estimate(ctx, p.Problem)
		if !errors.Is(err, errors.ErrUnsupported) {
			got, _ := must(estimate, err).Count.Float64()
			if math.Abs(got-float64(len(tours))) > 4*estimate.Uncertainty*got {
				t.Fatalf("Estimate = %v, want %d", estimate, len(tours))
			}
		}
		path, err := kt.Longest(ctx, p.Problem)
		if !errors.Is(err, errors.ErrUnsupported) && path.Len() != mostSquares(p.Problem) {
			t.Fatalf("Longest = %v, %v; want %d squares", path, err, mostSquares(p.Problem))
		}
		if err == nil {
			checkStoredAndWritten(t, path)
		}
	})
	if len(solved) < 4 && !testing.Short() {
		t.Errorf("too few problems had a tour: %v", solved)
	}
}

func checkStoredAndWritten(t fataler, tour kt.Tour) {
	b := tour.Board()
	for form := kt.FormGrid; form <= kt.FormJSON; form++ {
		var text strings.Builder
		n := kt.Notation{Board: b, Form: form, Origin: kt.FromOne}
		if err := n.WriteTour(&text, tour); err != nil {
			t.Fatalf("%v: %v", form, err)
		}
		if read, err := n.ParseTour(text.String()); err != nil || !read.Equal(tour) {
			t.Fatalf("on %v,\n%sis read as\n%v\n%v", b, &text, read, err)
		}
	}
	for s := range b.Squares() {
		if read, err := b.ParseSquare(b.Name(s)); err != nil || read != s {
			t.Fatalf("%v is called %s, which is read as %v, %v", s, b.Name(s), read, err)
		}
	}
}

// Canonical and Distinct each work out the classes in their own way.
func TestClassesOfBoxesAndGraphs(t *testing.T) {
	ctx := t.Context()
	seeded.Check(t, 60, func(t *rapid.T) {
		drawn := spacePuzzles.Draw(t, "puzzle")
		p := kt.Problem{Board: drawn.Board, Closed: drawn.Closed}
		classes := map[string]bool{}
		for tour := range kt.Tours(ctx, p) {
			if tour.Closed() == p.Closed && len(classes) <= 40 {
				classes[string(must(json.Marshal(tour.Canonical())))] = true
			}
		}
		p.Distinct = true
		listed := 0
		all := collect(t, kt.Tours(ctx, p))
		for _, path := range all {
			if must(kt.NewTour(p.Board, path)).Closed() == p.Closed {
				listed++
			}
		}
		if counted := must(kt.Count(ctx, p)); min(listed, 41) != len(classes) || counted.Int64() != int64(len(all)) {
			t.Fatalf("Canonical finds %d classes and Distinct %d; of all tours, %d are listed and %v counted",
				len(classes), listed, len(all), counted)
		}
		if len(all) == 0 {
			return
		}
		tour := must(kt.NewTour(p.Board, all[0]))
		s := rapid.SampledFrom(symmetries).Draw(t, "transform")
		image := tour.Transform(s)
		if !slices.Equal(verify(t, image), imageOf(p.Board, s, all[0]...)) ||
			!image.Canonical().Equal(tour.Canonical()) {
			t.Fatalf("%v takes\n%v\nto\n%v", s, tour, image)
		}
		verify(t, tour.Canonical())
	})
}

func TestABoxIsTheSameEachWayUp(t *testing.T) {
	ctx := t.Context()
	var first kt.Tour
	for _, size := range [][3]int{{2, 3, 4}, {4, 2, 3}} {
		p := closed(box(size[0], size[1], size[2]))
		p.Distinct = true
		var least kt.Tour
		for tour := range kt.Tours(ctx, p) {
			if u := tour.Canonical(); least.Len() == 0 || u.String() < least.String() {
				least = u
			}
		}
		if first.Len() == 0 {
			first = least
		}
		if !least.Equal(first) || least.Board().String() != "2x3x4" {
			t.Errorf("%v has\n%v\nwhere 2x3x4 has\n%v", p.Board, least, first)
		}
	}
	// The edges of a cube have 6 Hamiltonian cycles, which are all alike.
	cube := closed(withPiece(box(2, 2, 2), kt.Move{Col: 1}))
	all := must(kt.Count(ctx, cube))
	cube.Distinct = true
	if classes := must(kt.Count(ctx, cube)); all.Int64() != 6 || classes.Int64() != 1 {
		t.Errorf("a cube has %v cycles in %v classes", all, classes)
	}
}

// A fan is a path with one more vertex that is joined to all the rest. It has just one cycle.
func TestASquareMayHaveHundredsOfNeighbours(t *testing.T) {
	const n = 258 // the hub has 257 neighbours, which in a byte would be a dead end
	ctx := t.Context()
	p := closed(graphOf(n, func(u, v int) bool { return u == 0 || v == u+1 }))
	solvers := []kt.Solver{solveFunc(kt.Solve), kt.Backtracking{}, kt.Warnsdorff{}, kt.Enumerator{}, kt.Random{}}
	var tour kt.Tour
	for _, s := range solvers {
		var err error
		tour, err = s.Solve(ctx, p)
		if err != nil || p.Check(tour) != nil {
			t.Fatalf("%T: %v", s, err)
		}
	}
	if got, err := kt.Count(ctx, p); err != nil || got.Int64() != 1 {
		t.Errorf("Count = %v, %v; want 1", got, err)
	}
	p.Clues = map[kt.Square]int{tour.At(5): 6, tour.At(70): 71, tour.At(200): 201}
	if got, err := kt.Count(ctx, p); err != nil || got.Int64() != 1 {
		t.Errorf("with clues, Count = %v, %v; want 1", got, err)
	}
}

func TestBoxesAreReadWithoutTheBoard(t *testing.T) {
	ctx := t.Context()
	for _, p := range []kt.Problem{box(3, 4, 4), box(3, 2, 4), {Board: must(box(2, 4, 4).Board.Without(kt.Sq(5, 1)))}} {
		tour := must(kt.Solve(ctx, p))
		var names strings.Builder
		_ = kt.Notation{Form: kt.FormMoves, OneLine: true}.WriteTour(&names, tour)
		n := kt.Notation{}
		saved := strings.ReplaceAll("A box\n\n"+tour.String(), "\n", "\r\n")
		for _, text := range []string{tour.String(), saved, names.String()} {
			if read, err := n.ParseTour(text); err != nil || !read.Equal(tour) {
				t.Errorf("%s\nis read as\n%v\n%v", text, read, err)
			}
			n.Reshape = func(b kt.Board) (kt.Board, error) {
				if b.Layers() > 1 {
					b = p.Board
				}
				return b, nil
			}
		}
		p.Clues = map[kt.Square]int{tour.At(0): 1, tour.At(20): 21}
		if p.Board.Rows() == 2*p.Board.Layers() { // layers this thin are a box only if the clues show it
			p = must(p.After(tour.Squares()[:6]...))
		}
		if read, err := kt.ParseProblem(p.String()); err != nil || read.String() != p.String() {
			t.Errorf("%v\nis read as\n%v\n%v", p, read, err)
		}
	}
}

func TestBoxesAndGraphsNameTheirFaults(t *testing.T) {
	ctx := t.Context()
	b := box(3, 4, 4).Board
	tour := must(kt.Solve(ctx, kt.Problem{Board: b}))
	row := must(kt.MustBoard(1, 4).Without(kt.Sq(0, 3)))
	link := func(from, to int) kt.Link { return kt.Link{A: kt.Sq(0, from), B: kt.Sq(0, to)} }
	linked := must(row.WithLinks(link(0, 1), link(0, 2)))
	fromJSON := func(text string) error { return json.Unmarshal([]byte(text), new(kt.Board)) }
	lopsided := kt.Problem{Board: must(kt.MustBoard(1, 3).WithLinks(link(0, 1))), Symmetry: kt.HalfTurn}
	for _, c := range []struct {
		err, kind error
		words     string
	}{
		{errorOf(kt.NewBox(0, 4, 4)), kt.ErrInvalid, "0x4x4"},
		{errorOf(kt.NewBox(math.MaxInt/8, 4, 4)), kt.ErrTooLarge, "x4x4 has more"},
		{errorOf(kt.Solve(ctx, box(300, 300, 300))), kt.ErrTooLarge, "300x300x300"},
		{errorOf(kt.Count(ctx, box(5, 5, 5))), kt.ErrTooLarge, "5x5x5 is too wide"},
		{errorOf(kt.Tiling{}.Solve(ctx, box(2, 6, 6))), errors.ErrUnsupported, "a box"},
		{errorOf(kt.Tiling{}.Solve(ctx, kt.Problem{Board: linked})), errors.ErrUnsupported, "a linked board"},
		{errorOf(kt.Solve(ctx, magic(box(4, 4, 4), kt.MagicRows))), errors.ErrUnsupported, "flat"},
		{errorOf(kt.Solve(ctx, symmetric(box(2, 2, 4), kt.QuarterTurn))), kt.ErrInvalid, "square layers"},
		{errorOf(kt.Solve(ctx, lopsided)), errors.ErrUnsupported, "every link"},
		{errorOf(kt.Warnsdorff{Order: b.Moves()}.Solve(ctx, kt.Problem{Board: linked})), kt.ErrInvalid, "row by row"},
		{errorOf(tour.Measure(kt.Turns, false)), errors.ErrUnsupported, ""},
		{errorOf(must(kt.NewTour(linked, []kt.Square{{0, 1}, {0, 0}, {0, 2}})).Measure(kt.Turns, false)),
			errors.ErrUnsupported, ""},
		{errorOf(kt.Optimizer{}.Solve(ctx, box(3, 2, 4))), errors.ErrUnsupported, "a box"},
		{errorOf(kt.LongestUncrossed(ctx, kt.Problem{Board: linked})), errors.ErrUnsupported, "a linked board"},
		{errorOf(row.WithLinks(link(1, 1))), kt.ErrInvalid, "0,1-0,1 joins a square to itself"},
		{errorOf(row.WithLinks(link(1, 3))), kt.ErrInvalid, "0,3, which is a hole"},
		{errorOf(row.WithLinks(link(-1, 2))), kt.ErrInvalid, "is off the 1x4 board"},
		{fromJSON(`{"layers":0,"rows":2,"cols":2}`), kt.ErrInvalid, "0x2x2"},
		{fromJSON(`{"rows":2,"cols":2,"links":[null]}`), kt.ErrInvalid, "itself"},
		{fromJSON(`{"rows":2,"cols":2,"links":[],"moves":["0,1"]}`), kt.ErrInvalid, "not both"},
		{errorOf(b.ParseSquare("c3")), kt.ErrInvalid, "needs its layer"},
		{errorOf(b.ParseSquare("c5@1")), kt.ErrInvalid, "off the 3x4x4"},
		{errorOf(b.ParseSquare("c3@4")), kt.ErrInvalid, "off the 3x4x4"},
		{errorOf(b.ParseTour("a1@1 b3@1 c1")), kt.ErrInvalid, "c1 needs its layer"},
		{errorOf(b.ParseTour("a1@1 b5@2 c1@1")), kt.ErrInvalid, "b5@2 is off the 3x4x4"},
		{errorOf(box(4, 3, 4).Board.ParseTour(tour.String())), kt.ErrInvalid, "4 rows each"},
		{errorOf(kt.ParseProblem("1 . .\n. . .\n. . .\n\n. 5 .\n. . .\n. . .")), kt.ErrInvalid, "a second board"},
	} {
		if !errors.Is(c.err, c.kind) || !strings.Contains(c.err.Error(), c.words) {
			t.Errorf("got %v, want %v with %q", c.err, c.kind, c.words)
		}
	}
}

func TestLinksReplaceThePiece(t *testing.T) {
	a, b, c := kt.Sq(0, 0), kt.Sq(0, 2), kt.Sq(1, 1)
	plain := kt.MustBoard(2, 3)
	linked := must(plain.WrapLeftRight().WithLinks(kt.Link{A: c, B: a}, kt.Link{A: a, B: b}, kt.Link{A: b, B: a}))
	for _, c := range []struct {
		board kt.Board
		want  string
	}{
		{linked.WrapTopBottom(), `{"rows":2,"cols":3,"links":["0,0-0,2","0,0-1,1"]}`},
		{must(linked.Without(a)), `{"rows":2,"cols":3,"holes":["0,0"],"links":[]}`},
		{must(linked.WithMoves(plain.Moves()...)), `{"rows":2,"cols":3}`},
		{box(1, 2, 3).Board, `{"rows":2,"cols":3}`},
		{box(4, 2, 3).Board.WrapTopBottom(), `{"layers":4,"rows":2,"cols":3,"wrapTopBottom":true}`},
	} {
		var read kt.Board
		stored := must(json.Marshal(c.board))
		if err := json.Unmarshal(stored, &read); err != nil || string(stored) != c.want || !read.Equal(c.board) {
			t.Errorf("%v is stored as %s, and read as %v, %v", c.board, stored, read, err)
		}
	}
	if got := slices.Collect(linked.Neighbors(a)); !slices.Equal(got, []kt.Square{b, c}) || len(linked.Moves()) > 0 {
		t.Errorf("%v has the neighbours %v and the moves %v", linked, got, linked.Moves())
	}
	if linked.Equal(must(plain.WithLinks())) || box(2, 1, 3).Board.Equal(plain) {
		t.Error("Equal overlooks links or layers")
	}
}

// In its own order, a shuffled board is far too wide for either sweep.
func TestAShuffledBoardIsSweptInAGoodOrder(t *testing.T) {
	ctx := t.Context()
	const rows, cols = 40, 3
	shuffled := closed(graphOf(rows*cols, func(u, v int) bool {
		down, across := v/cols-u/cols, v%cols-u%cols
		return down*down+across*across == 5
	}))
	want := must(kt.Count(ctx, closed(rect(rows, cols))))
	if got, err := kt.Count(ctx, shuffled); err != nil || got.Cmp(want) != 0 {
		t.Errorf("Count = %v, %v; want %v", got, err, want)
	}
	exact, _ := want.Float64()
	estimate := must(kt.Estimator{}.Estimate(ctx, shuffled))
	if got, _ := estimate.Count.Float64(); math.Abs(got/exact-1) > 0.04 {
		t.Errorf("Estimate = %v, want %v", estimate, want)
	}
}

// A flat puzzle may be typed with its rows in pairs, and then it looks like three thin layers.
func TestRowsInPairsStayFlat(t *testing.T) {
	flat, _, err := kt.Setter{Level: kt.Easy}.Puzzle(t.Context(), rect(6, 6))
	rows := strings.Split(must(flat, err).String(), "\n")
	inPairs := fmt.Sprintf("%s\n%s\n\n%s\n%s\n\n%s\n%s", rows[0], rows[1], rows[2], rows[3], rows[4], rows[5])
	box, _, err := kt.Setter{Level: kt.Easy}.Puzzle(t.Context(), kt.Problem{Board: must(kt.NewBox(3, 2, 6))})
	for text, want := range map[string]kt.Board{inPairs: flat.Board, must(box, err).String(): box.Board} {
		if got, err := kt.ParseProblem(text); err != nil || !got.Board.Equal(want) {
			t.Errorf("%s\nis read as %v, %v", text, got.Board, err)
		}
	}
}
