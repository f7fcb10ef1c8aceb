package knightstour_test

import (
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
