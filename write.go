package knightstour

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/knightstour/knightstour/internal/model/grid"
	"github.com/knightstour/knightstour/internal/text/notation"
	"github.com/knightstour/knightstour/internal/text/printer"
)

// String returns the numbered grid, with # for a hole and no final newline. [ParseTour] reads it back.
// An empty line comes between the layers of a box.
// If the board is larger than [MaxGridArea], String returns [Tour.Summary].
func (t Tour) String() string {
	if b := t.Board(); b.grid.Area() > MaxGridArea {
		return t.Summary()
	}
	var text strings.Builder
	_ = Notation{}.WriteTour(&text, t) // It fails only for the zero Tour, whose text is empty.
	return strings.TrimSuffix(text.String(), "\n")
}

// Summary describes t in one line, such as "open tour of 8x8 with 28 holes, a3 to a4".
func (t Tour) Summary() string {
	if t.n == 0 {
		return "no tour"
	}
	kind := "open"
	if t.Closed() {
		kind = "closed"
	}
	b := t.Board()
	return fmt.Sprintf("%s tour of %v, %s to %s", kind, b, b.Name(t.At(0)), b.Name(t.At(t.n-1)))
}

// WriteTour writes t in the Form and Origin of n, and ends the last line. [Notation.ParseTour] reads it back.
//
// WriteTour uses constant memory and writes in pieces of about 64 KiB, so w needs a buffer only for many short tours.
// To stop writing a long tour, make w return an error. WriteTour returns [ErrInvalid] for the zero Tour, and
// [ErrTooLarge] for JSON if the board is larger than [MaxGridArea].
func (n Notation) WriteTour(w io.Writer, t Tour) error {
	b := t.Board()
	err := cmp.Or(n.validate(), b.validate())
	if err == nil && n.Form == FormJSON {
		err = b.fitsJSONTour()
	}
	if err != nil {
		return err
	}
	return printer.Print(w, func(out *bufio.Writer) {
		switch first := n.first(n.Form); {
		case n.Form == FormJSON:
			board, _ := b.MarshalJSON()
			fmt.Fprintf(out, `{"board":%s,"squares":["`, board)
			t.writeList(out, FormPairs, 0, `","`)
			out.WriteString(`"]}`)
		case n.Form <= FormGrid:
			printer.Grid(out, &b.grid, first, t.n, t.Number, nil)
		case n.OneLine:
			t.writeList(out, n.Form, first, " ")
		default:
			t.writeList(out, n.Form, first, "\n")
		}
	})
}

// writeList writes the squares of t with a separator between them, and stops early if out fails.
func (t Tour) writeList(out *bufio.Writer, f Form, first int, separator string) {
	scratch := stretchBuffers.Get().(*stretchBuffer)
	defer stretchBuffers.Put(scratch)
	for done := 0; done < t.n; {
		squares := scratch.squares[:t.Copy(scratch.squares[:], done)]
		done += len(squares)
		text := out.AvailableBuffer()
		text = printer.AppendSquares(text, t.route.Grid(), notation.Form(f), first, squares, separator)
		if done == t.n {
			text = text[:len(text)-len(separator)]
		}
		if _, err := out.Write(text); err != nil {
			return
		}
	}
}

// String returns what [Notation.WriteProblem] writes, with no final newline.
// If the board is larger than [MaxGridArea], String leaves out the grid and says everything in words.
func (p Problem) String() string {
	var text strings.Builder
	if p.Board.grid.Area() > MaxGridArea || (Notation{}).WriteProblem(&text, p) != nil {
		_, _, words := p.layOut(Board{}, 1)
		return words
	}
	return strings.TrimSuffix(text.String(), "\n")
}

// WriteProblem writes p as the grid that [Notation.ParseProblem] reads. The grid has . for an empty square and # for a
// hole. It shows Start and End as clues, and choices as 2/3/5, or as 5/5 if a square has only one.
//
// A line of words follows if p has more than a grid can show, such as Closed, another piece or wraps.
// The words are for people, and are not read back. To store a problem, use JSON.
func (n Notation) WriteProblem(w io.Writer, p Problem) error {
	if err := cmp.Or(n.validate(), p.Board.validate()); err != nil {
		return err
	}
	first := n.first(FormGrid)
	clues, choices, words := p.layOut(p.Board, first)
	maxClue := 1
	for _, number := range clues {
		maxClue = max(maxClue, number)
	}
	return printer.Print(w, func(out *bufio.Writer) {
		printer.Grid(out, &p.Board.grid, first, maxClue, func(s Square) int { return clues[s] }, choices)
		if words != "" {
			out.WriteString("\n" + words)
		}
	})
}

// layOut divides p, which may be malformed, into the cells of a grid and the words for whatever those cannot show.
// The grid is that of drawn, which is either the board of p or the zero Board.
func (p Problem) layOut(drawn Board, first int) (clues map[Square]int, choices map[Square]string, words string) {
	name := p.Board.Name
	var rest []string

	clues = map[Square]int{}
	addClue := func(s Square, number int) {
		if number > 0 && drawn.Contains(s) && (clues[s] == 0 || clues[s] == number) {
			clues[s] = number
		} else {
			rest = append(rest, fmt.Sprintf("step %d on %s", number, name(s)))
		}
	}
	if p.Start != nil {
		addClue(*p.Start, 1)
	}
	for _, s := range sortedSquares(p.Clues) {
		addClue(s, p.Clues[s])
	}
	if p.End != nil {
		addClue(*p.End, p.Board.Len())
	}

	choices = map[Square]string{}
	for _, s := range sortedSquares(p.Choices) {
		switch numbers := p.Choices[s]; {
		case len(numbers) == 0:
			rest = append(rest, "no step on "+name(s))
		case slices.Min(numbers) > 0 && drawn.Contains(s) && clues[s] == 0:
			choices[s] = choicesText(numbers, first)
		default:
			rest = append(rest, "step "+choicesText(numbers, 1)+" on "+name(s))
		}
	}

	for _, l := range p.Use {
		rest = append(rest, "the move "+name(l.A)+"-"+name(l.B))
	}
	for _, l := range p.Avoid {
		rest = append(rest, "no move "+name(l.A)+"-"+name(l.B))
	}
	if p.Symmetry != Identity {
		rest = append(rest, "the symmetry "+p.Symmetry.String())
	}
	if p.Magic != 0 {
		rest = append(rest, "magic "+p.Magic.String())
	}
	if rest != nil || p.Closed || p.Distinct || !drawn.grid.IsKnight() || drawn.grid.Wraps() {
		words = p.inWords(rest)
	}
	return clues, choices, words
}

// inWords asks for a tour of p that meets the given conditions.
func (p Problem) inWords(conditions []string) string {
	words := "Find a "
	if p.Closed {
		words += "closed "
	}
	words += "tour of " + p.Board.String()
	if conditions != nil {
		words += ", with " + strings.Join(conditions, ", ")
	}
	if p.Distinct {
		words += ". Tours that are images of each other count as one"
	}
	return words + "."
}

// choicesText repeats a lone choice, which would otherwise be read back as a clue.
func choicesText(numbers []int, first int) string {
	var texts []string
	for _, number := range slices.Compact(slices.Sorted(slices.Values(numbers))) {
		texts = append(texts, strconv.Itoa(number-1+first))
	}
	if len(texts) == 1 {
		texts = append(texts, texts[0])
	}
	return strings.Join(texts, "/")
}

func sortedSquares[V any](m map[Square]V) []Square {
	return slices.SortedFunc(maps.Keys(m), func(s, t Square) int { return grid.Compare(s.point(), t.point()) })
}
