package main

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/knightstour/knightstour"
)

const programFrame = `package main

import (
%s	"fmt"
	"log"
%s
	"github.com/knightstour/knightstour"
)

func main() {
%s}
`

const firstStep = `for step, err := range knightstour.Explain(ctx, p) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(step.Reason)
		break // the first step is the hint
	}`

// A source is the body of a function, laid out as gofmt would.
type source struct{ strings.Builder }

func (src *source) line(format string, args ...any) {
	fmt.Fprintf(src, "\t"+format+"\n", args...)
}

// checked adds a line, and then a check of err.
func (src *source) checked(format string, args ...any) {
	src.line(format+"\n\tif err != nil {\n\t\tlog.Fatal(err)\n\t}", args...)
}

func (q question) program() string {
	var src source
	src.problem(q.problem)
	timeImport := ""
	if strings.HasSuffix(q.arguments, timeoutFlag) {
		timeImport = "\t\"time\"\n"
		src.line("ctx, cancel := context.WithTimeout(context.Background(), time.Minute)\n\tdefer cancel()")
	} else {
		src.line("ctx := context.Background()")
	}
	if strings.Contains(q.function, "trace") {
		src.line("trace := func(e knightstour.Event) { log.Println(e.Number, p.Board.Name(e.Square), e.Retreat) }")
	}
	switch {
	case q.function == "Explain":
		src.line(firstStep)
	case timeImport != "":
		src.line("best, err := knightstour.%s(ctx, p)", q.function)
		src.checked("fmt.Println(best) // at the deadline, the best so far")
	default:
		src.checked("answer, err := knightstour.%s(ctx, p)", q.function)
		src.line("fmt.Println(answer)")
	}
	return fmt.Sprintf(programFrame, "\t\"context\"\n", timeImport, src.String())
}

// problem declares p.
func (src *source) problem(p knightstour.Problem) {
	if hasRules(p) {
		src.checked("p, err := knightstour.ParseProblem(%s)", goString(storedJSON(p)))
		return
	}
	src.board(p.Board)
	src.line("p := knightstour.Problem{Board: b}")
	if p.Start != nil {
		src.line("p.Start = new(%s)", goSquare(*p.Start))
	}
	if p.End != nil {
		src.line("p.End = new(%s)", goSquare(*p.End))
	}
	src.rules(p)
	if len(p.Clues) > 0 {
		src.line("p.Clues = map[knightstour.Square]int{}")
	}
	for _, e := range entriesOf(p.Clues) {
		src.line("p.Clues[%s] = %d", goSquare(e.square), e.number)
	}
}

// rules sets the Closed and the Symmetry of the variable p.
func (src *source) rules(p knightstour.Problem) {
	if p.Closed {
		src.line("p.Closed = true")
	}
	if p.Symmetry != knightstour.Identity {
		src.line("p.Symmetry = knightstour.%s", join(strings.Split(p.Symmetry.String(), "-"), "", capital))
	}
}

// board declares b.
func (src *source) board(b knightstour.Board) {
	src.line("b := knightstour.MustBoard(%d, %d)%s", b.Rows(), b.Cols(), goWraps[wrapOf(b)])
	assign := ":="
	if pieceName(b) != "knight" {
		src.checked("b, err := b%s", goMoves(b))
		assign = "="
	}
	if holes := holesOf(b); len(holes) > 0 {
		src.checked("b, err %s b.Without(%s)", assign, join(holes, ", ", goSquare))
	}
}

// checkProgram reads the pasted text as a tour.
func (s state) checkProgram() string {
	var src source
	src.line("var n knightstour.Notation")
	if s.onBoard {
		src.board(s.Board)
		src.line("n.Board = b")
	} else if s.reshapesText() {
		src.line("n.Reshape = func(b knightstour.Board) (knightstour.Board, error) {\n\t\treturn b%s%s\n\t}",
			goWraps[s.wrap], goMoves(s.Board))
	}
	if form := s.notation.Form; form != knightstour.FormAny {
		src.line("n.Form = knightstour.Form%s", strings.ReplaceAll(capital(form.String()), "Json", "JSON"))
	}
	switch s.notation.Origin {
	case knightstour.FromZero:
		src.line("n.Origin = knightstour.FromZero")
	case knightstour.FromOne:
		src.line("n.Origin = knightstour.FromOne")
	}
	if s.notation.HoleMarks != "" {
		src.line("n.HoleMarks = %q", s.notation.HoleMarks)
	}
	src.checked("tour, err := n.ParseTour(%s)", goString(s.text))
	if demands(s.Problem) != "" {
		src.line("p := knightstour.Problem{Board: tour.Board()}")
		src.rules(s.Problem)
		src.checked("err = p.Check(tour)")
	}
	src.line("fmt.Println(tour.Summary())")
	return fmt.Sprintf(programFrame, "", "", src.String())
}

func goSquare(s knightstour.Square) string {
	return fmt.Sprintf("knightstour.Sq(%d, %d)", s.Row, s.Col)
}

func goMoves(b knightstour.Board) string {
	return ".WithMoves(" + join(leapsOf(b), ", ", func(m knightstour.Move) string {
		return fmt.Sprintf("knightstour.Move{Row: %d, Col: %d}", m.Row, m.Col)
	}) + ")"
}

var goWraps = map[string]string{
	"left-right": ".WrapLeftRight()",
	"top-bottom": ".WrapTopBottom()",
	"both":       ".WrapLeftRight().WrapTopBottom()",
}

// goString keeps the lines of a text as lines, where it can.
func goString(text string) string {
	if strconv.CanBackquote(strings.ReplaceAll(text, "\n", "")) {
		return "`" + text + "`"
	}
	return strconv.Quote(text)
}
