package knightstour_test

import (
	"fmt"
	"slices"

	"pgregory.net/rapid"

	kt "github.com/knightstour/knightstour"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func squaresOf(t kt.Tour) []kt.Square {
	squares := make([]kt.Square, t.Len())
	t.Copy(squares, 0)
	return squares
}

func rect(rows, cols int) kt.Problem { return kt.Problem{Board: kt.MustBoard(rows, cols)} }

func closed(p kt.Problem) kt.Problem {
	p.Closed = true
	return p
}

func from(p kt.Problem, row, col int) kt.Problem {
	p.Start = new(kt.Sq(row, col))
	return p
}

func to(p kt.Problem, row, col int) kt.Problem {
	p.End = new(kt.Sq(row, col))
	return p
}

// A puzzle is a problem with the facts about its board that the oracle needs to make its own moves.
type puzzle struct {
	kt.Problem
	wrapRows, wrapCols bool
}

func (p puzzle) GoString() string {
	return fmt.Sprintf("%dx%d %v, moves %v, wraps %v %v, start %v, end %v, closed %v, clues %v, use %v, avoid %v, choices %v, %v", p.Board.Rows(), p.Board.Cols(),
		slices.Collect(p.Board.Squares()), p.Board.Moves(), p.wrapRows, p.wrapCols, p.Start, p.End, p.Closed, p.Clues, p.Use, p.Avoid, p.Choices, p.Symmetry)
}

func (p puzzle) neighbors(s kt.Square, order []kt.Move) (near []kt.Square) {
	rows, cols := p.Board.Rows(), p.Board.Cols()
	for _, m := range order {
		u := kt.Sq(s.Row+m.Row, s.Col+m.Col)
		if p.wrapRows {
			u.Row = (u.Row%rows + rows) % rows
		}
		if p.wrapCols {
			u.Col = (u.Col%cols + cols) % cols
		}
		if u != s && p.Board.Contains(u) && !slices.Contains(near, u) {
			near = append(near, u)
		}
	}
	return near
}

func (p puzzle) isCycle() bool {
	return p.Closed && p.Start == nil && p.End == nil && len(p.Clues)+len(p.Choices) == 0 && p.Magic == 0
}

// oracle lists the tours of p in depth-first order with no cleverness at all: it makes every path,
// and tests each whole one against the definition.
func (p puzzle) oracle(order []kt.Move) (tours [][]kt.Square) {
	all := slices.Collect(p.Board.Squares())
	solves := func(path []kt.Square) bool {
		first, last := path[0], path[len(path)-1]
		for s, number := range p.Clues {
			if path[number-1] != s {
				return false
			}
		}
		for s, numbers := range p.Choices {
			if !slices.Contains(numbers, slices.Index(path, s)+1) {
				return false
			}
		}
		made := func(l kt.Link) bool {
			apart := max(slices.Index(path, l.A)-slices.Index(path, l.B), slices.Index(path, l.B)-slices.Index(path, l.A))
			return apart == 1 || p.Closed && apart == len(path)-1
		}
		if slices.ContainsFunc(p.Avoid, made) || slices.ContainsFunc(p.Use, func(l kt.Link) bool { return !made(l) }) {
			return false
		}
		if p.Symmetry != kt.Identity && !pathHas(p.Board, p.Symmetry, path, p.Closed) || p.Magic != 0 && p.Magic&^magicOf(p.Board, path) != 0 {
			return false
		}
		return (p.Start == nil || first == *p.Start) && (p.End == nil || last == *p.End) &&
			(!p.Closed || len(path) >= 3 && slices.Contains(p.neighbors(last, order), first)) &&
			(!p.isCycle() || first == all[0] && slices.Index(all, path[1]) < slices.Index(all, last))
	}
	cell := func(s kt.Square) int { return s.Row*p.Board.Cols() + s.Col }
	near, visited := make([][]kt.Square, p.Board.Rows()*p.Board.Cols()), make([]bool, p.Board.Rows()*p.Board.Cols())
	for _, s := range all {
		near[cell(s)] = p.neighbors(s, order)
	}
	var extend func(path, next []kt.Square)
	extend = func(path, next []kt.Square) {
		if len(path) == len(all) && solves(path) {
			tours = append(tours, slices.Clone(path))
		}
		for _, s := range next {
			if at := cell(s); !visited[at] {
				visited[at] = true
				extend(append(path, s), near[at])
				visited[at] = false
			}
		}
	}
	extend(make([]kt.Square, 0, len(all)), all)
	return tours
}

// puzzles draws small problems of every kind. Their squares are those of a random walk, often with
// its mirror images, so that many have tours and many have symmetry.
var puzzles = rapid.Custom(func(t *rapid.T) puzzle {
	pieces := [][]kt.Move{{{1, 2}}, {{1, 2}}, {{1, 2}}, {{0, 1}}, {{0, 1}, {1, 1}}, {{1, 2}, {0, 2}}, {{2, 3}, {0, 1}}}
	moves := rapid.SampledFrom(pieces).Draw(t, "piece")
	rows, cols := rapid.IntRange(1, 6).Draw(t, "rows"), rapid.IntRange(1, 6).Draw(t, "cols")
	p := puzzle{wrapRows: chance(t, 5, "wrapRows"), wrapCols: chance(t, 5, "wrapCols")}
	p.Board = must(kt.MustBoard(rows, cols).WithMoves(moves...))
	if p.wrapRows {
		p.Board = p.Board.WrapTopBottom()
	}
	if p.wrapCols {
		p.Board = p.Board.WrapLeftRight()
	}
	limit := 18
	if len(moves) > 1 || p.wrapRows || p.wrapCols {
		limit = 9
	}

	all, mirrored := slices.Collect(p.Board.Squares()), chance(t, 3, "mirrored")
	walk := []kt.Square{rapid.SampledFrom(all).Draw(t, "first")}
	holes := slices.DeleteFunc(slices.Clone(all), func(s kt.Square) bool { return s == walk[0] })
	for len(all)-len(holes) < limit && len(holes) > 0 {
		next := slices.DeleteFunc(p.neighbors(walk[len(walk)-1], p.Board.Moves()), func(s kt.Square) bool { return slices.Contains(walk, s) })
		if len(next) == 0 {
			if !chance(t, 3, "leap") {
				break
			}
			next = holes
		}
		s := rapid.SampledFrom(next).Draw(t, "next")
		walk = append(walk, s)
		holes = slices.DeleteFunc(holes, func(u kt.Square) bool { return u == s || mirrored && u == kt.Sq(rows-1-s.Row, cols-1-s.Col) })
	}
	p.Board, p.Closed = must(p.Board.Without(holes...)), chance(t, 3, "closed")

	// Constraints follow the walk, from some point of it, or else are anywhere.
	order := append(walk, slices.DeleteFunc(slices.Collect(p.Board.Squares()), func(s kt.Square) bool { return slices.Contains(walk, s) })...)
	return p.constrained(t, order)
})

func chance(t *rapid.T, in int, label string) bool { return rapid.IntRange(1, in).Draw(t, label) == in }

// constrained adds constraints of any kind, most of which some order of the squares meets.
func (p puzzle) constrained(t *rapid.T, order []kt.Square) puzzle {
	if chance(t, 4, "shuffled") {
		order = rapid.Permutation(order).Draw(t, "order")
	}
	if chance(t, 3, "start") {
		p.Start = &order[0]
	}
	if chance(t, 3, "end") {
		p.End = &order[len(order)-1]
	}
	if chance(t, 2, "clues") {
		p.Clues = map[kt.Square]int{}
		for range rapid.IntRange(1, 2).Draw(t, "runs") {
			first := rapid.IntRange(0, len(order)-1).Draw(t, "run")
			for i := first; i < len(order) && (i == first || chance(t, 2, "longer")); i++ {
				p.Clues[order[i]] = i + 1
			}
		}
	}
	for chance(t, 3, "a move") {
		i := rapid.IntRange(0, len(order)-1).Draw(t, "from")
		near := p.neighbors(order[i], p.Board.Moves())
		if len(near) == 0 {
			break
		}
		link := kt.Link{A: order[i], B: rapid.SampledFrom(near).Draw(t, "to")}
		if all := slices.Concat(p.Use, p.Avoid); slices.Contains(all, link) || slices.Contains(all, kt.Link{A: link.B, B: link.A}) {
			continue
		}
		if onWalk := link.B == order[(i+1)%len(order)] || link.B == order[(i+len(order)-1)%len(order)]; onWalk != chance(t, 4, "contrary") {
			p.Use = append(p.Use, link)
		} else {
			p.Avoid = append(p.Avoid, link)
		}
	}
	for p.Choices = map[kt.Square][]int{}; chance(t, 4, "a choice"); {
		i := rapid.IntRange(0, len(order)-1).Draw(t, "chosen")
		if p.Choices[order[i]] = rapid.SliceOfN(rapid.IntRange(1, len(order)), 0, 5).Draw(t, "numbers"); !chance(t, 4, "contrary") {
			p.Choices[order[i]] = append(p.Choices[order[i]], i+1)
		}
	}
	return p
}
