package main

import (
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"strconv"

	"github.com/knightstour/knightstour"
	"github.com/knightstour/knightstour/internal/notation"
)

// problemArgs state the problem of solve, list, count and split.
type problemArgs struct {
	Problem source `arg:"" help:"A size (8, or 6x8 with rows first), a file of text or JSON, or - for standard input."`
	tourFlags
	boardFlags
}

// tourFlags say what is asked of a tour.
type tourFlags struct {
	Start  *string `group:"The tour:" placeholder:"SQUARE" help:"The first square: a name such as c3, or row,col from 0 at the top left."`
	End    *string `group:"The tour:" placeholder:"SQUARE" help:"The last square."`
	Closed bool    `group:"The tour:" help:"The last square is one move from the first."`
	Played string  `group:"The tour:" placeholder:"SQUARES" help:"The squares that it opens with, such as a1,b3,c5."`
}

// boardFlags make a board something other than a knight's rectangle.
type boardFlags struct {
	Piece     piece   `group:"The board:" placeholder:"PIECE" help:"knight, camel, giraffe, zebra, king, a leap such as 2,3, or several joined by +."`
	Wrap      *string `group:"The board:" placeholder:"EDGES" enum:"left-right,top-bottom,both" help:"Join edges: left-right, top-bottom or both."`
	Without   string  `group:"The board:" placeholder:"SQUARES" help:"Make holes of these squares, such as a1,h8."`
	HoleMarks *string `group:"The board:" placeholder:"MARKS" help:"The characters that mean a hole in a text grid."`
}

// problem reads the problem and applies the flags to it.
func (a *problemArgs) problem(con *console) (knightstour.Problem, error) {
	p, err := a.read(con)
	if err != nil {
		return p, err
	}
	if p.Board, err = a.reshape(p.Board); err != nil {
		return p, err
	}
	return a.constrain(p)
}

var sizePattern = regexp.MustCompile(`^\s*(-?\d+)(?:\s*[xX×]\s*(-?\d+))?\s*$`)

func (a *problemArgs) read(con *console) (p knightstour.Problem, err error) {
	if size := sizePattern.FindStringSubmatch(string(a.Problem)); size != nil {
		if a.HoleMarks != nil {
			return p, errHoleMarks
		}
		p.Board, err = boardOfSize(size[1], size[2])
		return p, err
	}
	text, err := a.Problem.read(con.stdin)
	if errors.Is(err, fs.ErrNotExist) {
		return p, fmt.Errorf("%q is neither a size, such as 8 or 6x8, nor a file", a.Problem)
	}
	if err != nil {
		return p, err
	}
	if p, err = a.parse(text); err != nil {
		return p, fmt.Errorf("%v: %w", a.Problem, err)
	}
	return p, nil
}

// boardOfSize takes two whole numbers. Without the second, the board is square.
func boardOfSize(rowText, colText string) (knightstour.Board, error) {
	if colText == "" {
		colText = rowText
	}
	rows, rowErr := strconv.Atoi(rowText)
	cols, colErr := strconv.Atoi(colText)
	if rowErr != nil || colErr != nil {
		return knightstour.Board{}, tooLarge("%sx%s has more squares than can be numbered", rowText, colText)
	}
	return knightstour.NewBoard(rows, cols)
}

func (f *boardFlags) parse(text string) (p knightstour.Problem, err error) {
	if isJSON(text) {
		if f.HoleMarks != nil {
			return p, errHoleMarks
		}
		return decodeProblem(text)
	}
	if err := f.checkEdges(text); err != nil {
		return p, err
	}
	if f.HoleMarks != nil {
		if text, _, err = markHoles(text, *f.HoleMarks); err != nil {
			return p, err
		}
	}
	return knightstour.ParseProblem(text)
}

// reshape gives b the piece, wraps and holes of the flags.
func (f *boardFlags) reshape(b knightstour.Board) (knightstour.Board, error) {
	if f.Piece.moves != nil {
		with, err := b.WithMoves(f.Piece.moves...)
		if err != nil {
			return b, fmt.Errorf("--piece: %w", err)
		}
		if !hasKnight(b) && !with.Equal(b) {
			return b, errors.New("--piece: the JSON gives another piece")
		}
		b = with
	}
	if f.Wrap != nil && *f.Wrap != "top-bottom" {
		b = b.WrapLeftRight()
	}
	if f.Wrap != nil && *f.Wrap != "left-right" {
		b = b.WrapTopBottom()
	}
	holes, err := parseSquares(b, f.Without)
	if err == nil {
		b, err = b.Without(holes...)
	}
	if err != nil {
		return b, fmt.Errorf("--without: %w", err)
	}
	return b, nil
}

// constrain adds the flags to p, and validates it.
func (f *tourFlags) constrain(p knightstour.Problem) (_ knightstour.Problem, err error) {
	p.Closed = p.Closed || f.Closed
	if p.Start, err = chooseSquare(p.Board, p.Start, f.Start); err != nil {
		return p, fmt.Errorf("--start: %w", err)
	}
	if p.End, err = chooseSquare(p.Board, p.End, f.End); err != nil {
		return p, fmt.Errorf("--end: %w", err)
	}
	played, err := parseSquares(p.Board, f.Played)
	if err != nil {
		return p, fmt.Errorf("--played: %w", err)
	}
	p, err = p.After(played...)
	if fault, ok := errors.AsType[*knightstour.TourError](err); ok {
		// Not wrapped: an illegal move here is bad input, and exit status 1 would say that the game is lost.
		return p, fmt.Errorf("--played: %v", fault)
	}
	return p, err
}

// chooseSquare returns the square that the problem has or the flag names. If both do, they must agree.
func chooseSquare(b knightstour.Board, had *knightstour.Square, flag *string) (*knightstour.Square, error) {
	if flag == nil {
		return had, nil
	}
	s, err := b.ParseSquare(*flag)
	if err == nil && had != nil && *had != s {
		err = fmt.Errorf("the JSON gives %s", b.Name(*had))
	}
	return &s, err
}

func parseSquares(b knightstour.Board, list string) ([]knightstour.Square, error) {
	items, err := notation.SplitSquares(list)
	if err != nil {
		return nil, err
	}
	squares := make([]knightstour.Square, len(items))
	for i, item := range items {
		if squares[i], err = b.ParseSquare(item); err != nil {
			return nil, err
		}
	}
	return squares, nil
}
