package knightstour_test

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"testing"

	kt "github.com/knightstour/knightstour"
)

// A listStyle is a way that some program prints a tour. In each, {n} is the step from 1 and {m} from 0,
// {r} {c} {i} are the row, column and index from 0, {R} {C} {I} the same from 1, and {s} is the name.
// A style with an apostrophe, as in {s'}, prints moves, and those stand for the square moved to.
type listStyle struct{ open, each, between, close string }

var listStyles = map[string]listStyle{
	"arrows":              {"", "({r}, {c})", " -> ", ""},
	"arrows from one":     {"", "({R},{C})", "→", ""},
	"arrows left hanging": {"Solution found!\n", "({r},{c}) -> ", "", "END"},
	"a pair a line":       {"", "{R} {C}", "\n", ""},
	"judge":               {"Case #1: POSSIBLE\n", "{R} {C}", "\n", ""},
	"judge, with size":    {"{rows} {cols}\n", "{R} {C}", "\n", ""},
	"judge, with count":   {"YES\n{len}\n", "{r} {c}", "\n", ""},
	"count below":         {"", "{r},{c}", "\n", "\n{len}"},
	"flat":                {"", "{r} {c}", " ", ""},
	"semicolons":          {"", "{r},{c}", ";", ";"},
	"dashes":              {"", "{R}-{C}", " ", ""},
	"Python":              {"Route: [", "({r}, {c})", ", ", "]"},
	"Python, a session":   {">>> tour(8, (0, 0))\n[", "({r}, {c})", ",\n ", "]\n>>>"},
	"Python, named":       {"path = [", "Pos(row={r}, col={c})", ", ", "]"},
	"Python, dictionary":  {"{", "{m}: ({r}, {c})", ", ", "}"},
	"NumPy":               {"array([", "[{r}., {c}.]", ",\n       ", "])"},
	"NumPy 2":             {"[", "(np.int64({r}), np.int64({c}))", ", ", "]"},
	"NumPy, saved":        {"", "{r}.000000000000000000e+00 {c}.000000000000000000e+00", "\n", ""},
	"JSON":                {"[", "[{r},{c}]", ",", "]"},
	"JSON, indented":      {"{\n  \"n\": {len},\n  \"path\": [\n", "    [\n      {r},\n      {c}\n    ]", ",\n", "\n  ]\n}"},
	"JSON, objects":       {"[", `{"x": {r}, "y": {c}}`, ", ", "]"},
	"JSON, steps":         {"[\n", "  {\n    \"step\": {n},\n    \"row\": {r},\n    \"col\": {c}\n  }", ",\n", "\n]"},
	"JSON, strings":       {"```json\n[", `"{r},{c}"`, ",", "]\n```"},
	"Java":                {"[", "java.awt.Point[x={r},y={c}]", ", ", "]"},
	"C":                   {"int path[{len}][2] = {", "{{r}, {c}}", ", ", "};"},
	"Go":                  {"[", "{{r} {c}}", " ", "]"},
	"Prolog":              {"Path = [", "{R}/{C}", ", ", "] ."},
	"subscripts":          {"", "[{r}][{c}]", " ", ""},
	"steps":               {"Knight's tour on {rows}x{cols}, from (0, 0):\n\n", "Step {n}: ({r}, {c})", "\n", "\nTook 0.25 s"},
	"steps from zero":     {"", "{m}: {r},{c}", "\n", ""},
	"steps on a line":     {"", "{n}. ({R},{C})", " ", ""},
	"steps in words":      {"", "Move #{n} is to row {R}, column {C}.", "\n", ""},
	"CSV":                 {"step,row,col\n", "{n},{r},{c}", "\n", ""},
	"CSV, column first":   {"col,row,step\n", "{c},{r},{n}", "\n", ""},
	"CSV, exponents":      {"", "{r}E+00,{c}", "\n", ""},
	"CSV, step last":      {"x,y,move\n", "{r},{c},{m}", "\n", ""},
	"Markdown":            {"| Move | Row | Col |\n|---|---|---|\n", "| {n} | {R} | {C} |", "\n", ""},
	"log":                 {"", "12:00:07 move {n}/{len} to ({r}, {c}), 3 exits", "\n", ""},
	"R1C1":                {"", "R{R}C{C}", " ", ""},
	"names, captures":     {"", "{n}. Nx{s}", " ", ""},
	"bullets":             {"", "- ({r}, {c})", "\n", ""},
	"pairs, from and to":  {"", "({r},{c}) -> ({r'},{c'})", "\n", ""},
	"numbered moves":      {"", "Move {n}: from ({R}, {C}) to ({R'}, {C'})", "\n", ""},

	"indexes":              {"", "{I}", " ", ""},
	"indexes from zero":    {"[", "{i}", ", ", "]"},
	"indexes, a line each": {"", "{i}", "\n", ""},
	"indexes, with count":  {"{len}\n", "{I}", " ", ""},
	"indexes, arrows":      {"Tour 1: ", "{I}", " -> ", ""},
	"indexes, dashes":      {"", "{I}", "-", ""},
	"indexes, spaced":      {"", "{I}", " - ", ""},
	"indexes, steps":       {"", "Move {n}: square {I}", "\n", ""},
	"indexes, from and to": {"", "{I}-{I'}", ", ", ""},

	"names, a move a line": {"", "Move {n}: {s}", "\n", ""},
	"names, in words":      {"{rows}x{cols}\n", "The knight moves to {s}", "\n", "\nTour complete"},
	"names, from and to":   {"", "{n}. {s}-{s'}", " ", ""},
	"names, long":          {"", "{n}. N{s}-{s'}", "\n", ""},
	"names, UCI":           {"", "{s}{s'}", " ", ""},
	"names, told":          {"", "Move {n}: knight from {s} to {s'}", "\n", ""},
	"names, figurines":     {"", "{n}.♘{s}", " ", ""},
	"names, LaTeX":         {"$", "{s}", ` \to `, "$"},
	"names, CSV":           {"move,square\n", "{n},{s}", "\n", ""},
	"names, and pairs":     {"", "{n}: {s} ({r},{c})", "\n", ""},
}

func (style listStyle) print(b kt.Board, path []kt.Square) string {
	var items []string
	for step, s := range path {
		fields := []string{"{n}", fmt.Sprint(step + 1), "{m}", fmt.Sprint(step)}
		add := func(s kt.Square, end string) {
			index := s.Row*b.Cols() + s.Col
			for key, value := range map[string]int{"r": s.Row, "c": s.Col, "i": index, "R": s.Row + 1, "C": s.Col + 1, "I": index + 1} {
				fields = append(fields, "{"+key+end, fmt.Sprint(value))
			}
			fields = append(fields, "{s"+end, b.Name(s))
		}
		if add(s, "}"); strings.Contains(style.each, "'}") {
			if step == len(path)-1 {
				break
			}
			add(path[step+1], "'}")
		}
		items = append(items, strings.NewReplacer(fields...).Replace(style.each))
	}
	sizes := strings.NewReplacer("{rows}", fmt.Sprint(b.Rows()), "{cols}", fmt.Sprint(b.Cols()), "{len}", fmt.Sprint(len(path)))
	return sizes.Replace(style.open + strings.Join(items, style.between) + style.close)
}

func someTour(t testing.TB, p kt.Problem) kt.Tour {
	t.Helper()
	tour, err := kt.Solve(t.Context(), p)
	if err != nil {
		t.Fatal(err)
	}
	return tour
}

func TestParseTourReadsEveryList(t *testing.T) {
	for _, size := range [][2]int{{3, 4}, {5, 5}, {8, 8}, {11, 6}} {
		want := someTour(t, kt.Problem{Board: kt.MustBoard(size[0], size[1])}).Reverse()
		b := want.Board()
		for name, style := range listStyles {
			for _, text := range asSaved(style.print(b, want.Squares())) {
				if got, err := kt.ParseTour(text); err != nil || !got.Equal(want) {
					t.Errorf("%s: ParseTour(%.100q) = %q, %v", name, text, got, err)
					break
				}
				if got, err := b.ParseTour(text); err != nil || !got.Equal(want) {
					t.Errorf("%s: Board.ParseTour(%.100q) = %q, %v", name, text, got, err)
					break
				}
			}
		}
	}
}

func TestParseTourFindsTheFaultInEveryList(t *testing.T) {
	tour := someTour(t, kt.Problem{Board: kt.MustBoard(6, 7)})
	b, swapped := tour.Board(), tour.Squares()
	swapped[20], swapped[21] = swapped[21], swapped[20]
	for name, style := range listStyles {
		for number, path := range map[int][]kt.Square{21: swapped, 40: tour.Squares()[:39]} {
			text := style.print(b, path)
			read, err := kt.Notation{}.Examine(text)
			if fault, ok := errors.AsType[*kt.TourError](err); !ok || fault.Number != number || !read.Board.Equal(b) || len(read.Path) != number-1 {
				t.Errorf("%s: %.100q gave %v on %v, want a fault at %d", name, text, err, read.Board, number)
			}
		}
	}
}

func TestParseTourReadsListsAsTheyEndAndWrap(t *testing.T) {
	want := someTour(t, kt.Problem{Board: kt.MustBoard(6, 6), Closed: true})
	b, path := want.Board(), want.Squares()
	texts := []string{
		"Start: " + b.Name(path[0]) + "\n" + listStyle{"", "Move {n}: {s}", "\n", ""}.print(b, path[1:]),
		"Start at (" + path[0].String() + ")\n" + listStyle{"", "Move {n}: ({r}, {c})", "\n", ""}.print(b, path[1:]),
	}
	for _, name := range []string{"arrows", "a pair a line", "indexes", "names, from and to", "indexes, from and to", "steps"} {
		texts = append(texts, listStyles[name].print(b, append(path[:36:36], path[0])))
	}
	for _, name := range []string{"indexes", "indexes from zero", "indexes, arrows", "arrows", "Python", "flat"} {
		words := strings.SplitAfter(listStyles[name].print(b, path), " ")
		for _, perLine := range []int{5, 6, 7, 12} {
			text := ""
			for i, word := range words {
				if text += word; i%perLine == perLine-1 {
					text += "\n"
				}
			}
			texts = append(texts, text)
		}
	}
	for _, text := range texts {
		if got, err := kt.ParseTour(text); err != nil || !got.Equal(want) {
			t.Errorf("ParseTour(%q) = %q, %v", text, got, err)
		}
	}
}

func TestParseTourReadsColumnsAndMatrices(t *testing.T) {
	want := must(kt.ParseTour("1 4 7 10\n8 11 2 5\n3 6 9 12"))
	inColumns := func(columns int, square func(kt.Square) string) (text string) {
		rows := want.Len() / columns
		for row := range rows {
			for i := row; i < want.Len(); i += rows {
				text += fmt.Sprintf("%2d. %s   ", i+1, square(want.At(i)))
			}
			text += "\n"
		}
		return text
	}
	for _, text := range []string{
		inColumns(2, want.Board().Name), "Tour 7\n" + inColumns(3, want.Board().Name),
		inColumns(2, func(s kt.Square) string { return fmt.Sprintf("(%d, %d)", s.Row, s.Col) }),
		inColumns(4, func(s kt.Square) string { return fmt.Sprint(4*s.Row + s.Col + 1) }),
		"A = [1 4 7 10; 8 11 2 5; 3 6 9 12];", "[1,4,7,10;\n 8,11,2,5;\n 3,6,9,12]",
		"# 12\n1 4 7 10\n8 11 2 5\n3 6 9 12",
	} {
		if got, err := kt.ParseTour(text); err != nil || !got.Equal(want) {
			t.Errorf("%s\nreads as\n%v: %v", text, got, err)
		}
	}
}

func TestDoubtfulTextIsNoFaultyTourAndNoProof(t *testing.T) {
	_, err := kt.ParseTour("S 4 7 10\n8 11 2 5\n3 6 9 E")
	if _, faulty := errors.AsType[*kt.TourError](err); faulty {
		t.Error(err)
	}
	wantError(t, err, kt.ErrInvalid, `"S" may be a hole`)
	board := "1 . . . .\n" + strings.Repeat(". . . . .\n", 4)
	for _, text := range []string{"# 12\n" + board, board + "\n- 12 -\n"} {
		wantError(t, errorOf(kt.ParseProblem(text)), kt.ErrInvalid, "may be a row of the board, or not")
	}
	if read, err := (kt.Notation{}).Examine("x=0 y=0\nx=1 y=2\nx=2 y=0\nx=0 y=1\nx=1 y=3\nx=2 y=1\nx=0 y=2\nx=1 y=0\nx=2 y=2\nx=0 y=3\nx=1 y=1\nx=2 y=3"); err != nil || read.Warning == nil {
		t.Errorf("x and y: %v, with the warning %v", err, read.Warning)
	}
	wantError(t, errorOf(kt.ParseProblem(strings.Repeat(strings.Repeat("1/2 ", 300)+"\n", 300))), kt.ErrTooLarge, "can have choices")
}

func TestAClueAmongChoicesReadsBack(t *testing.T) {
	p := withClues(rect(5, 5), map[kt.Square]int{{}: 1})
	p.Choices = map[kt.Square][]int{{}: {25, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23}}
	if got, err := kt.ParseProblem(p.String()); err != nil || !got.Board.Equal(p.Board) || got.Clues[kt.Square{}] != 1 {
		t.Errorf("%v\nreads as\n%v: %v", p, got, err)
	}
}

// bySquare writes a number for each square of a tour, with rowEnd between the rows.
func bySquare(tour kt.Tour, rowEnd string, number func(kt.Square) int) string {
	b := tour.Board()
	rows := make([]string, b.Rows())
	for s := range b.Squares() {
		rows[s.Row] += fmt.Sprint(" ", number(s))
	}
	return strings.Join(rows, rowEnd)
}

func TestGridOnOneLine(t *testing.T) {
	for _, size := range [][2]int{{3, 4}, {7, 3}, {5, 5}, {6, 9}} {
		want := someTour(t, rect(size[0], size[1]))
		for first := range 2 {
			for _, rowEnd := range []string{"", " |", " /", ";"} {
				text := bySquare(want, rowEnd, func(s kt.Square) int { return want.Number(s) - 1 + first })
				for _, n := range []kt.Notation{{}, {Board: want.Board()}, {Form: kt.FormGrid}} {
					if read, err := n.Examine(text); err != nil || !read.Tour.Equal(want) || read.Form != kt.FormGrid {
						t.Errorf("%q gave %+v, %v", text, read, err)
					}
				}
			}
		}
	}
}

func TestSuccessorTables(t *testing.T) {
	for _, p := range []kt.Problem{rect(3, 4), rect(7, 5), {Board: kt.MustBoard(6, 5), Closed: true}} {
		want := someTour(t, p)
		if !p.Closed {
			want = want.Reverse()
		} else if want.At(0) != kt.Sq(0, 0) {
			p.Start = new(kt.Sq(0, 0))
			want = someTour(t, p)
		}
		for first := range 2 {
			successor := func(s kt.Square) int {
				if !p.Closed && want.Number(s) == want.Len() {
					return first - 1
				}
				next := want.At(want.Number(s) % want.Len())
				return next.Row*p.Board.Cols() + next.Col + first
			}
			for _, rowEnd := range []string{"", "\n"} {
				text := bySquare(want, rowEnd, successor)
				read, err := kt.Notation{}.Examine(text)
				if err != nil || !read.Tour.Equal(want) || read.Warning == nil {
					t.Errorf("%q gave %+v, %v", text, read, err)
				}
			}
		}
	}
}

func TestASubtourIsTheFaultOfASuccessorTable(t *testing.T) {
	// Exchanging the successors of two squares cuts a closed tour in two. Here the part with a6 has four squares.
	p := kt.Problem{Board: kt.MustBoard(6, 6), Closed: true}
	p.Clues = map[kt.Square]int{kt.Sq(0, 0): 1, kt.Sq(1, 2): 2, kt.Sq(3, 3): 3}
	tour := someTour(t, p)
	text := bySquare(tour, "\n", func(s kt.Square) int {
		step := tour.Number(s)
		next := tour.At(cmp.Or(map[int]int{3: 35, 35: 3}[step], step%36))
		return 6*next.Row + next.Col + 1
	})
	_, err := kt.ParseTour(text)
	if fault, ok := errors.AsType[*kt.TourError](err); !ok || fault.Number != 5 || fault.Square != kt.Sq(0, 0) {
		t.Errorf("%q gave %v", text, err)
	}
}
