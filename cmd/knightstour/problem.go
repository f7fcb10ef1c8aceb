package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/knightstour/knightstour"
)

// problemArgs state the problem of every command but check.
type problemArgs struct {
	Problem source   `arg:"" help:"@problem"`
	Pick    positive `placeholder:"N" help:"Take the Nth puzzle of a file that holds several."`

	tourFlags  `group:"The tour:"`
	Distinct   bool `group:"The tour:" help:"Take as one the tours that a turn, mirror or reversal makes alike."`
	boardFlags `group:"The board:"`
	wordFlags  `group:"Words:"`

	rules string // the line of words under a printed problem, if the file has one
}

// tourFlags say what is asked of a tour.
type tourFlags struct {
	Start  *string `placeholder:"SQUARE" help:"The first square: a name such as c3, or row,col from 0 at the top left."`
	End    *string `placeholder:"SQUARE" help:"The last square."`
	Closed bool    `help:"The last square is one move from the first."`
	Played string  `placeholder:"SQUARES" help:"The squares that it opens with, such as a1,b3,c5."`
	Use    string  `placeholder:"MOVES" help:"Moves that it must make, either way round, such as d4-e6,a1-b3."`
	Avoid  string  `placeholder:"MOVES" help:"Moves that it must not make."`

	Symmetry *knightstour.Symmetry `placeholder:"NAME" help:"@symmetry"`
	Magic    *knightstour.Magic    `placeholder:"LINES" help:"@magic"`
}

// boardFlags make a board something other than a knight's rectangle.
type boardFlags struct {
	Piece     *string            `placeholder:"PIECE" help:"@piece"`
	Wrap      *string            `placeholder:"EDGES" enum:"left-right,top-bottom,both" help:"@wrap"`
	Without   string             `placeholder:"SQUARES" help:"Make holes of these squares, such as a1,h8."`
	HoleMarks *string            `placeholder:"MARKS" help:"The characters that mean a hole in a text grid."`
	Origin    knightstour.Origin `placeholder:"0|1" help:"@origin"`
}

// notation returns the settings for reading and writing that the flags give.
func (f *boardFlags) notation() knightstour.Notation {
	n := knightstour.Notation{Origin: f.Origin, Reshape: f.reshape}
	if f.HoleMarks != nil {
		n.HoleMarks = cmp.Or(*f.HoleMarks, " ")
	}
	return n
}

// stepNumber writes a number that counts from 1 as --origin asks.
func stepNumber(number int, origin knightstour.Origin) string {
	if origin == knightstour.FromZero {
		number--
	}
	return strconv.Itoa(number)
}

// A problemCommand is a command that embeds problemArgs.
type problemCommand interface {
	// checkFlags refuses flags that do not go together.
	checkFlags() error
	answer(context.Context, *console, knightstour.Problem) error
}

func (*problemArgs) checkFlags() error { return nil }

// Run runs the problemCommand that is selected, on the problem that its argument and flags state.
func (a *problemArgs) Run(ctx context.Context, con *console, line *kong.Context) error {
	name := line.Selected().Name
	command := line.Selected().Target.Addr().Interface().(problemCommand)
	err := cmp.Or(
		command.checkFlags(),
		refuseIf(a.Distinct && name != "list" && name != "count" && name != "split", // split has a reason of its own
			"--distinct applies only to list and count"),
		refuseIf(a.Spell != nil && !a.Words && name != "solve" && name != "list",
			"--spell needs --words here: only solve and list lay a text along a tour"),
	)
	if err != nil {
		return err
	}
	p, err := a.read(con)
	if err != nil {
		return err
	}
	if err := a.constrain(&p, a.Origin); err != nil {
		return err
	}
	p.Distinct = p.Distinct || a.Distinct
	a.warnOfRules(con, p)
	if err := a.spell(con, &p); err != nil {
		return err
	}
	return command.answer(ctx, con, p)
}

var (
	sizePattern = regexp.MustCompile(`^\s*-?\d+(\s*[xX×]\s*-?\d+){0,2}\s*$`)
	sidePattern = regexp.MustCompile(`-?\d+`)
)

// read returns the problem that the argument gives, on the board that the flags describe.
func (a *problemArgs) read(con *console) (p knightstour.Problem, err error) {
	if size := string(a.Problem); sizePattern.MatchString(size) {
		p.Board, err = a.boardOfSize(sidePattern.FindAllString(size, -1))
		return p, err
	}
	text, err := a.Problem.read(con.stdin)
	if errors.Is(err, fs.ErrNotExist) {
		return p, fmt.Errorf("%q is neither a size, such as 8 or 6x8, nor a file", a.Problem)
	}
	if err == nil {
		text, err = a.pick(text)
	}
	if err != nil {
		return p, err
	}
	if a.Words {
		p.Board, a.words, err = readWordGrid(text, a.notation().HoleMarks)
		if err == nil {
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

// boardOfSize returns the board that the flags describe, given one, two or three sides as whole numbers.
func (a *problemArgs) boardOfSize(texts []string) (b knightstour.Board, err error) {
	if len(texts) == 1 {
		texts = append(texts, texts[0])
	}
	sides := make([]int, len(texts))
	for i := 0; i < len(texts) && err == nil; i++ {
		sides[i], err = strconv.Atoi(texts[i])
	}
	switch {
	case a.Words:
		return b, errors.New("--words needs a file that holds a grid of letters or syllables, and not a size")
	case a.Pick > 0:
		return b, errors.New("--pick needs a file of puzzles, and not a size")
	case a.HoleMarks != nil:
		return b, errors.New("--hole-marks applies only to a grid in text: name holes with --without")
	case err != nil:
		return b, tooLarge("%s has more squares than can be numbered", strings.Join(texts, "x"))
	case len(sides) == 3:
		b, err = knightstour.NewBox(sides[0], sides[1], sides[2])
	default:
		b, err = knightstour.NewBoard(sides[0], sides[1])
	}
	if err != nil {
		return b, err
	}
	return a.reshape(b)
}

// reshape gives b the piece, wraps and holes of the flags.
func (f *boardFlags) reshape(b knightstour.Board) (knightstour.Board, error) {
	if f.Piece != nil {
		moves, err := knightstour.ParsePiece(*f.Piece)
		if err != nil {
			return b, about("--piece", err)
		}
		with, _ := b.WithMoves(moves...) // ParsePiece has checked them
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
	return b, about("--without", err)
}

// constrain adds the flags to p, and validates it.
func (f *tourFlags) constrain(p *knightstour.Problem, origin knightstour.Origin) error {
	n := knightstour.Notation{Board: p.Board, Origin: origin}
	p.Closed = p.Closed || f.Closed
	played, playedErr := n.ParseSquares(f.Played)
	err := cmp.Or(
		about("--start", setSquare(&p.Start, f.Start, n)),
		about("--end", setSquare(&p.End, f.End, n)),
		about("--symmetry", setField(&p.Symmetry, f.Symmetry)),
		about("--magic", setField(&p.Magic, f.Magic)),
		about("--use", addLinks(&p.Use, f.Use, n)),
		about("--avoid", addLinks(&p.Avoid, f.Avoid, n)),
		about("--played", playedErr),
	)
	if err != nil {
		return err
	}
	*p, err = p.After(played...)
	if fault := faultIn(err); fault != nil {
		// Not wrapped: an illegal move here is bad input, and exit status 1 would say that the game is lost.
		return fmt.Errorf("--played: %v", fault)
	}
	return err
}

// setField sets a field of the problem from its flag, if that is given. A value that the field has must agree.
func setField[V comparable](field, flag *V) error {
	if flag == nil {
		return nil
	}
	var unset V
	if *field != unset && *field != *flag {
		return fmt.Errorf("the JSON gives %v", *field)
	}
	*field = *flag
	return nil
}

// setSquare is setField for a flag that names a square.
func setSquare(field **knightstour.Square, flag *string, n knightstour.Notation) error {
	if flag == nil {
		return nil
	}
	s, err := n.ParseSquare(*flag)
	if had := *field; err == nil && had != nil && *had != s {
		return fmt.Errorf("the JSON gives %s", n.Board.Name(*had))
	}
	*field = &s
	return err
}
