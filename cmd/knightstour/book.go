package main

import (
	"bytes"
	"cmp"
	"context"
	_ "embed"
	"html/template"
	"strings"

	"github.com/knightstour/knightstour"
)

//go:embed book.html
var bookTemplate string

// A book is one web page that prints as sheets of puzzles, with the answers at the back.
type book struct {
	Title, Rule, Grade string
	Columns            int // the width of a picture, in squares
	Entries            []bookEntry

	style knightstour.Style
}

type bookEntry struct {
	Number           int
	Question, Answer template.HTML // SVG from the library, which has escaped its texts
}

// newBook returns a book with no puzzles yet.
func (c *puzzleCommand) newBook(p knightstour.Problem) *book {
	return &book{
		Title:   cmp.Or(c.Title, "Puzzles"),
		Rule:    c.captionAfter(ruleOf(p, c.Origin)),
		Grade:   strings.TrimPrefix(c.grade(), "level "),
		Columns: p.Board.Layers()*(p.Board.Cols()+1) - 1,
		style:   *cmp.Or(c.Style, new(knightstour.StylePrint)),
	}
}

// add draws a puzzle and its answer.
func (b *book) add(clues wordGrid, solution knightstour.Tour, origin knightstour.Origin) error {
	var question, answer strings.Builder
	picture := knightstour.Picture{Style: b.style, Labels: clues, Origin: origin}
	questionErr := picture.WriteSVG(&question, solution.Board(), nil)
	picture.Numbers = true
	answerErr := picture.WriteSVG(&answer, solution.Board(), solution.Squares())
	b.Entries = append(b.Entries, bookEntry{
		Number:   len(b.Entries) + 1,
		Question: template.HTML(question.String()),
		Answer:   template.HTML(answer.String()),
	})
	return cmp.Or(questionErr, answerErr)
}

func (b *book) save(ctx context.Context, con *console, name string) error {
	var page bytes.Buffer
	if err := template.Must(template.New("book").Parse(bookTemplate)).Execute(&page, b); err != nil {
		return err
	}
	return con.save(ctx, name, page.Bytes())
}
