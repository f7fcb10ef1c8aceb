package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/knightstour/knightstour"
)

// problemArgs state the problem of every command but check.
type problemArgs struct {
	Problem source `arg:"" help:"A size (8, or 6x8 with rows first), a file of text or JSON, or - for standard input."`
	tourFlags
	boardFlags
	wordFlags

	distinct bool   // from the distinctFlag, if the command has one
	rules    string // the line of words under a printed problem, if the file has one
}

// distinctFlag is for the commands that are about every tour.
type distinctFlag struct {
	Distinct bool `help:"Take as one the tours that a turn, mirror or reversal makes alike."`
}

// tourFlags say what is asked of a tour.
type tourFlags struct {
	Start  *string `group:"The tour:" placeholder:"SQUARE" help:"The first square: a name such as c3, or row,col from 0 at the top left."`
	End    *string `group:"The tour:" placeholder:"SQUARE" help:"The last square."`
	Closed bool    `group:"The tour:" help:"The last square is one move from the first."`
	Played string  `group:"The tour:" placeholder:"SQUARES" help:"The squares that it opens with, such as a1,b3,c5."`
	Use    string  `group:"The tour:" placeholder:"MOVES" help:"Moves that it must make, either way round, such as d4-e6,a1-b3."`
	Avoid  string  `group:"The tour:" placeholder:"MOVES" help:"Moves that it must not make."`

	Symmetry *knightstour.Symmetry `group:"The tour:" placeholder:"NAME" help:"Its picture is the same after this: half-turn, quarter-turn, mirror-left-right, mirror-top-bottom, mirror-diagonal or mirror-antidiagonal."`
	Magic    *knightstour.Magic    `group:"The tour:" placeholder:"LINES" help:"These lines have equal sums: rows, cols or diagonals, joined by +, as in rows+cols."`
}

// boardFlags make a board something other than a knight's rectangle.
type boardFlags struct {
	Piece     piece              `group:"The board:" placeholder:"PIECE" help:"knight, camel, giraffe, zebra, king, a leap such as 2,3, or several joined by +."`
	Wrap      *string            `group:"The board:" placeholder:"EDGES" enum:"left-right,top-bottom,both" help:"Join edges: left-right, top-bottom or both."`
	Without   string             `group:"The board:" placeholder:"SQUARES" help:"Make holes of these squares, such as a1,h8."`
	HoleMarks *string            `group:"The board:" placeholder:"MARKS" help:"The characters that mean a hole in a text grid."`
	Origin    knightstour.Origin `group:"The board:" placeholder:"0|1" help:"Count step numbers, pairs and indexes from this, in reading and in writing."`
}

// notation returns the settings for reading and writing that the flags give.
func (f *boardFlags) notation() knightstour.Notation {
	n := knightstour.Notation{Origin: f.Origin, Reshape: f.reshape}
	if f.HoleMarks != nil {
		n.HoleMarks = cmp.Or(*f.HoleMarks, " ")
	}
	return n
}

// step writes a number that counts from 1 as --origin asks.
func (f *boardFlags) step(number int) string {
	if f.Origin == knightstour.FromZero {
		number--
	}
	return strconv.Itoa(number)
}

// problem reads the problem and applies the flags to it.
func (a *problemArgs) problem(con *console) (knightstour.Problem, error) {
	p, err := a.read(con)
	if err != nil {
		return p, err
	}
	if p, err = a.constrain(p, a.Origin); err != nil {
		return p, err
	}
	p.Distinct = p.Distinct || a.distinct
	a.warnOfRules(con, p)
	return a.spell(con, p)
}

var sizePattern = regexp.MustCompile(`^\s*(-?\d+)(?:\s*[xX×]\s*(-?\d+))?\s*$`)

func (a *problemArgs) read(con *console) (p knightstour.Problem, err error) {
	if size := sizePattern.FindStringSubmatch(string(a.Problem)); size != nil {
		if a.Words {
			return p, errors.New("--words needs a file that holds a grid of letters or syllables, and not a size")
		}
		if a.HoleMarks != nil {
			return p, errors.New("--hole-marks applies only to a grid in text: name holes with --without")
		}
		if p.Board, err = boardOfSize(size[1], size[2]); err == nil {
			p.Board, err = a.reshape(p.Board)
		}
		return p, err
	}
	text, err := a.Problem.read(con.stdin)
	if errors.Is(err, fs.ErrNotExist) {
		return p, fmt.Errorf("%q is neither a size, such as 8 or 6x8, nor a file", a.Problem)
	}
	if err != nil {
		return p, err
	}
	if a.Words {
		if p.Board, a.words, err = readWordGrid(text, a.notation().HoleMarks); err == nil {
			p.Board, err = a.reshape(p.Board)
		}
	} else {
		p, err = a.notation().ParseProblem(text)
		a.rules = rulesLine.FindString(text)
	}
	if err != nil {
		return p, fmt.Errorf("%v: %w", a.Problem, err)
	}
	if !strings.HasPrefix(text, `{"board"`) { // stored JSON, such as a part from split, leaves nothing to misread
		con.readAs = p.Board.String()
		a.warnOfMargin(con, text, p.Board)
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

// reshape gives b the piece, wraps and holes of the flags.
func (f *boardFlags) reshape(b knightstour.Board) (knightstour.Board, error) {
	if f.Piece.moves != nil {
		with, err := b.WithMoves(f.Piece.moves...)
		if err != nil {
			return b, fmt.Errorf("--piece: %w", err)
		}
		if !slices.Equal(b.Moves(), knightstour.MustBoard(1, 1).Moves()) && !with.Equal(b) {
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
	holes, err := knightstour.Notation{Board: b, Origin: f.Origin}.ParseSquares(f.Without)
	if err == nil {
		b, err = b.Without(holes...)
	}
	if err != nil {
		return b, fmt.Errorf("--without: %w", err)
	}
	return b, nil
}

// constrain adds the flags to p, and validates it.
func (f *tourFlags) constrain(p knightstour.Problem, origin knightstour.Origin) (_ knightstour.Problem, err error) {
	n := knightstour.Notation{Board: p.Board, Origin: origin}
	p.Closed = p.Closed || f.Closed
	if p.Start, err = chooseSquare(n, p.Start, f.Start); err != nil {
		return p, fmt.Errorf("--start: %w", err)
	}
	if p.End, err = chooseSquare(n, p.End, f.End); err != nil {
		return p, fmt.Errorf("--end: %w", err)
	}
	if p.Symmetry, err = agree(p.Symmetry, f.Symmetry); err != nil {
		return p, fmt.Errorf("--symmetry: %w", err)
	}
	if p.Magic, err = agree(p.Magic, f.Magic); err != nil {
		return p, fmt.Errorf("--magic: %w", err)
	}
	use, err := parseLinks(n, f.Use)
	if err != nil {
		return p, fmt.Errorf("--use: %w", err)
	}
	avoid, err := parseLinks(n, f.Avoid)
	if err != nil {
		return p, fmt.Errorf("--avoid: %w", err)
	}
	p.Use = append(p.Use, use...)
	p.Avoid = append(p.Avoid, avoid...)
	played, err := n.ParseSquares(f.Played)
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

// agree returns the value that the problem has or the flag gives. If both do, they must be the same.
func agree[V comparable](had V, flag *V) (V, error) {
	var unset V
	if flag == nil {
		return had, nil
	} else if had != unset && had != *flag {
		return had, fmt.Errorf("the JSON gives %v", had)
	}
	return *flag, nil
}

// chooseSquare returns the square that the problem has or the flag names. If both do, they must agree.
func chooseSquare(n knightstour.Notation, had *knightstour.Square, flag *string) (*knightstour.Square, error) {
	if flag == nil {
		return had, nil
	}
	s, err := n.ParseSquare(*flag)
	if err == nil && had != nil && *had != s {
		err = fmt.Errorf("the JSON gives %s", n.Board.Name(*had))
	}
	return &s, err
}
