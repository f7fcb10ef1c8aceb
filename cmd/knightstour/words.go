package main

import (
	"context"
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/rivo/uniseg"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/knightstour/knightstour"
)

// wordFlags put a text along a tour, or read one from it.
type wordFlags struct {
	Spell *string `placeholder:"TEXT" help:"@spell"`
	Words bool    `help:"The file is a grid of letters or syllables."`

	spelling []string // with --spell alone: the text for each step of a tour
	words    wordGrid // with --words
}

// maxSpellSquares limits the grid in which --spell seeks a text. The memory for the choices is quadratic in it.
const maxSpellSquares = 2500

const spellNeedsGrid = "--spell fills a grid, so it does not go with --at or another --format"

// anyWord stands for whatever a square holds.
const anyWord = "?"

// spell applies the flags to p, whose grid is read by now if it has one.
func (f *wordFlags) spell(con *console, p *knightstour.Problem) (err error) {
	f.words.keepTo(p.Board)
	switch {
	case f.Words && f.Spell != nil:
		p.Choices, err = f.words.choices(con, *f.Spell, p.Board)
	case f.Spell != nil:
		f.spelling, err = cutText(*f.Spell, p.Board, false, nil)
		if err != nil {
			err = fmt.Errorf("%w%s", err, boardsFor(len(f.spelling), *p))
		}
	}

	// A cycle reads differently from each square, and choices make every numbering of it count.
	if f.Words && p.Closed && p.Start == nil && p.End == nil && len(p.Clues)+len(p.Choices) == 0 {
		all := make([]int, p.Board.Len())
		for i := range all {
			all[i] = i + 1
		}
		for s := range p.Board.Squares() {
			p.Choices = map[knightstour.Square][]int{s: all}
			break
		}
	}
	return err
}

var (
	hyphenated = regexp.MustCompile(`[\pL\pM\pN?][-\x{2010}\x{2011}\x{ad}][\pL\pN?]`)
	syllable   = regexp.MustCompile(`^[\pL\pN][\pL\pM\pN]*(['’][\pL\pM\pN]+)*`)
)

// cutText cuts text into a piece for each square of b: letters, or syllables if it has hyphens or they are asked for.
// Spaces and punctuation take no square, except for the given marks. If they do not fit, it returns the pieces too.
func cutText(text string, b knightstour.Board, syllables bool, marks []string) (pieces []string, err error) {
	what := "letters"
	if hyphenated.MatchString(text) {
		what = "syllables, since it has hyphens"
		syllables = true
	} else if syllables {
		what = "syllables"
	}
	for rest := norm.NFC.String(text); rest != ""; {
		piece, _, _, _ := uniseg.FirstGraphemeClusterInString(rest, -1)
		if whole := syllable.FindString(rest); syllables && whole != "" {
			piece = whole
		}
		rest = rest[len(piece):]
		if hasAlphanumeric(piece) || slices.Contains(marks, piece) {
			pieces = append(pieces, piece)
		}
	}
	if slices.Contains(pieces, anyWord) {
		what += ", counting each ?"
	}
	if len(pieces) != b.Len() {
		err = fmt.Errorf("--spell: the board has %d squares, but the text has %d %s", b.Len(), len(pieces), what)
	}
	return pieces, err
}

// boardsFor suggests boards of n squares on which the piece of p has a tour, closed if p is. They are rectangles,
// less the start of the top row where that is needed. It returns the end of a message, which may be empty.
func boardsFor(n int, p knightstour.Problem) string {
	const maxSuggested = 3
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	var whole, holed []string
	for rows := int(math.Sqrt(float64(n))); rows >= 3 && n <= maxSpellSquares; rows-- {
		cols := (n + rows - 1) / rows
		b, _ := knightstour.MustBoard(rows, cols).WithMoves(p.Board.Moves()...) // a linked board has no moves
		var holes []string
		for col := range rows*cols - n {
			holes = append(holes, b.Name(knightstour.Sq(0, col)))
			b, _ = b.Without(knightstour.Sq(0, col))
		}
		if _, err := knightstour.Solve(ctx, knightstour.Problem{Board: b, Closed: p.Closed}); err != nil {
			continue
		}
		if size := fmt.Sprintf("%dx%d", rows, cols); holes == nil {
			whole = append(whole, size)
		} else {
			holed = append(holed, size+" --without "+strings.Join(holes, ","))
		}
	}
	boards := slices.Concat(whole, holed)
	if len(boards) == 0 {
		return ""
	}
	return "; it fits " + strings.Join(boards[:min(len(boards), maxSuggested)], ", or ")
}

var (
	hasAlphanumeric = regexp.MustCompile(`[\pL\pN]`).MatchString
	punctuation     = regexp.MustCompile(`[^\pL\pM\pN]`)
)

// letters cuts text into the characters that a reader sees, each with its accents.
func letters(text string) (all []string) {
	for g := uniseg.NewGraphemes(text); g.Next(); {
		all = append(all, g.Str())
	}
	return all
}

// plainWord removes case and punctuation, so that two spellings of a letter or syllable compare equal.
func plainWord(word string) string {
	if !hasAlphanumeric(word) {
		return word
	}
	return punctuation.ReplaceAllString(norm.NFC.String(cases.Fold().String(word)), "")
}

// letterCount counts the letters and digits of a word.
func letterCount(word string) int {
	return countFunc(letters(word), hasAlphanumeric)
}

func isSyllable(word string) bool { return letterCount(word) > 1 }

func (w wordGrid) hasSyllables() bool {
	return slices.ContainsFunc(slices.Collect(maps.Values(w)), isSyllable)
}

// choices gives each square the places in text that it could have. It leaves out a square that could have any.
func (w wordGrid) choices(con *console, text string, b knightstour.Board) (map[knightstour.Square][]int, error) {
	if b.Len() > maxSpellSquares {
		return nil, tooLarge("--spell can search a grid of at most %d squares, and this has %d",
			maxSpellSquares, b.Len())
	}
	marks := []string{anyWord}
	inGrid := map[string]int{}
	for _, word := range w {
		inGrid[plainWord(word)]++
		if !hasAlphanumeric(word) {
			marks = append(marks, word)
		}
	}
	pieces, err := cutText(text, b, w.hasSyllables(), marks)
	if err != nil {
		return nil, err
	}
	places := map[string][]int{}
	for i, piece := range pieces {
		places[plainWord(piece)] = append(places[plainWord(piece)], i+1)
	}
	choices := map[knightstour.Square][]int{}
	for _, piece := range pieces {
		if word := plainWord(piece); word != anyWord && len(places[word]) > inGrid[word] {
			con.whyNone = fmt.Sprintf("the text has %d of %q, and the grid %d", len(places[word]), piece, inGrid[word])
			for s := range b.Squares() { // empty choices prove "no tour" at once, where a search might be slow
				choices[s] = []int{}
			}
			return choices, nil
		}
	}
	for s, word := range w {
		word = plainWord(word)
		numbers := slices.Concat(places[word], places[anyWord])
		if len(places[word]) == inGrid[word] { // the text needs every square that has this
			numbers = places[word]
		}
		slices.Sort(numbers)
		if len(slices.Compact(slices.Clone(numbers))) < b.Len() {
			choices[s] = numbers
		}
	}
	return choices, nil
}

// reader returns a function that gives what a tour reads: letters run together, or syllables with spaces between.
func (w wordGrid) reader() func(knightstour.Tour) string {
	between := ""
	if w.hasSyllables() {
		between = " "
	}
	return func(t knightstour.Tour) string {
		read := make([]string, t.Len())
		for i, s := range t.All() {
			read[i] = w[s]
		}
		return strings.Join(read, between)
	}
}

// layAlong returns the grid that has the spelling along t.
func layAlong(t knightstour.Tour, spelling []string) wordGrid {
	w := make(wordGrid, t.Len())
	for i, s := range t.All() {
		w[s] = spelling[i]
	}
	return w
}
