package knightstour

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/knightstour/knightstour/internal/model/grid"
)

// String returns what [Notation.WriteProblem] writes, with no final newline.
// Past [MaxGridArea] it leaves out the grid, and says everything in words.
func (p Problem) String() string {
	if b := p.Board; b.Len() == 0 || b.grid.Area() > MaxGridArea {
		return p.inWords(nil, nil)
	}
	var text strings.Builder
	_ = Notation{}.WriteProblem(&text, p) // it has a board, and a Builder does not fail
	return strings.TrimSuffix(text.String(), "\n")
}

// WriteProblem writes p as the grid that [Notation.ParseProblem] reads: . for an empty square, # for a hole,
// the clues, among them Start and End, and choices such as 2/3/5, or 5/5 for just one. A line of words follows
// if p has more than a grid can say, such as Closed, a piece or wraps. The words are for people, and are not
// read back: to store a problem, use JSON.
func (n Notation) WriteProblem(w io.Writer, p Problem) error {
	b := p.Board
	if err := cmp.Or(n.validate(), b.validate()); err != nil {
		return err
	}
	shown := map[Square]int{}
	width := 1
	first := n.first(FormGrid)
	for _, given := range p.given() {
		if _, taken := shown[given.square]; !taken && b.Contains(given.square) && given.number > 0 {
			shown[given.square] = given.number
			width = max(width, len(strconv.Itoa(given.number-1+first)))
		}
	}
	choices := map[Square]string{}
	for s, numbers := range p.Choices {
		if shown[s] == 0 && b.Contains(s) && len(numbers) > 0 && slices.Min(numbers) > 0 {
			choices[s] = choicesText(numbers, first)
		}
	}
	out := newSpool(w)
	defer out.release()
	out.grid(&b, width, first, choices, func(s Square) int {
		if !b.Contains(s) {
			return holeCell
		}
		return shown[s]
	})
	if words := p.inWords(shown, choices); words != "" {
		out.text = append(append(out.text, '\n'), words...)
	}
	return out.finish()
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

// A givenNumber is a clue, the start or the end, as the problem has it: perhaps wrong.
type givenNumber struct {
	square Square
	number int
}

func (p Problem) given() (all []givenNumber) {
	if p.Start != nil {
		all = append(all, givenNumber{*p.Start, 1})
	}
	for _, s := range sortedSquares(p.Clues) {
		all = append(all, givenNumber{s, p.Clues[s]})
	}
	if p.End != nil {
		all = append(all, givenNumber{*p.End, p.Board.Len()})
	}
	return all
}

func sortedSquares[V any](m map[Square]V) []Square {
	return slices.SortedFunc(maps.Keys(m), func(s, t Square) int { return grid.Compare(s.point(), t.point()) })
}

// inWords says what a grid with the numbers and choices shown leaves unsaid, or nothing. Without a grid, shown is nil.
func (p Problem) inWords(shown map[Square]int, choices map[Square]string) string {
	b := p.Board
	asked := []string(nil)
	kind := "a"
	if p.Closed {
		kind = "a closed"
	}
	for _, given := range p.given() {
		if number, ok := shown[given.square]; !ok || number != given.number {
			asked = append(asked, fmt.Sprintf("step %d on %s", given.number, b.Name(given.square)))
		}
	}
	for _, s := range sortedSquares(p.Choices) {
		if len(p.Choices[s]) == 0 {
			asked = append(asked, "no step on "+b.Name(s))
		} else if choices[s] == "" {
			asked = append(asked, fmt.Sprintf("step %s on %s", choicesText(p.Choices[s], 1), b.Name(s)))
		}
	}
	for _, l := range p.Use {
		asked = append(asked, fmt.Sprintf("the move %s-%s", b.Name(l.A), b.Name(l.B)))
	}
	for _, l := range p.Avoid {
		asked = append(asked, fmt.Sprintf("no move %s-%s", b.Name(l.A), b.Name(l.B)))
	}
	if p.Symmetry != Identity {
		asked = append(asked, fmt.Sprintf("the symmetry %v", p.Symmetry))
	}
	if p.Magic != 0 {
		asked = append(asked, fmt.Sprintf("magic %v", p.Magic))
	}
	if shown != nil && !p.Closed && !p.Distinct && asked == nil && b.grid.IsKnight() && !b.grid.Wraps() {
		return ""
	}
	words := fmt.Sprintf("Find %s tour of %v", kind, b)
	if asked != nil {
		words += ", with " + strings.Join(asked, ", ")
	}
	if p.Distinct {
		words += ". Tours that are images of each other count as one"
	}
	return words + "."
}
