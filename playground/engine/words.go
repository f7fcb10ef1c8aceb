package main

import (
	"errors"
	"fmt"
	"math/big"
	"strings"
	"unicode"

	"github.com/knightstour/knightstour"
)

// A verdict is an answer in words.
type verdict struct {
	Headline string `json:"headline"`
	Detail   string `json:"detail"`
	Tone     tone   `json:"tone"`
}

type tone string

const (
	plain tone = "plain"
	good  tone = "good"
	bad   tone = "bad"
)

// demands states the rules of p that the board does not show. Each sentence has a space before it.
func demands(p knightstour.Problem) (text string) {
	if p.Closed {
		text = " The tour must end one move from its start."
	}
	if p.Symmetry != knightstour.Identity {
		text += " The tour must look the same " + symmetryWords[p.Symmetry] + "."
	}
	return text
}

// failure puts an error of the library in words.
func failure(err error) *verdict {
	headline := "That cannot be asked"
	switch {
	case errors.Is(err, knightstour.ErrNoTour):
		headline = "There is no tour"
	case errors.Is(err, knightstour.ErrGaveUp):
		headline = "A dead end"
	case errors.Is(err, knightstour.ErrTooLarge):
		headline = "Too large"
	case errors.Is(err, errors.ErrUnsupported):
		headline = "Not for this problem"
	}
	return &verdict{headline, sentence(err), bad}
}

// cause returns the message of err in the page's terms, and without the prefix that a headline says better.
func cause(err error) string {
	text := err.Error()
	for _, prefix := range []string{
		knightstour.ErrNoTour.Error(), knightstour.ErrGaveUp.Error(), knightstour.ErrInvalid.Error(),
		knightstour.ErrTooLarge.Error(), "knightstour", "faulty tour", errors.ErrUnsupported.Error(),
	} {
		text = strings.TrimPrefix(text, prefix+": ")
	}
	return strings.ReplaceAll(text, "the default solver", "the Solve tab")
}

func sentence(err error) string { return capital(cause(err)) + "." }

// capital gives text a capital letter, unless it opens with the name of a square.
func capital(text string) string {
	first, _, _ := strings.Cut(text, " ")
	if first == "" || strings.ContainsFunc(first, unicode.IsDigit) {
		return text
	}
	letters := []rune(text)
	letters[0] = unicode.ToUpper(letters[0])
	return string(letters)
}

// quoted quotes the visitor's text, or as much of it as suits a message.
func quoted(text string) string {
	short := fmt.Sprintf("%.40s", text)
	if short != text {
		short += "…"
	}
	return "“" + short + "”"
}

// grouped writes a whole number, or its digits, with commas between the thousands.
func grouped[T int | string | *big.Int](n T) string {
	digits := fmt.Sprint(n)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

func plural[T int | string | *big.Int](n T, noun string) string {
	if grouped(n) == "1" {
		return "1 " + noun
	}
	return grouped(n) + " " + noun + "s"
}

func join[T any](items []T, separator string, text func(T) string) string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = text(item)
	}
	return strings.Join(texts, separator)
}

// list joins words as a sentence does: "a1, b3 or c2".
func list(words []string, conjunction string) string {
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
}

// nameSquares lists squares to choose from, or counts them if they are many.
func nameSquares(b knightstour.Board, squares []knightstour.Square) string {
	const maxNames = 8
	if len(squares) <= maxNames {
		return list(strings.Fields(join(squares, " ", b.Name)), "or")
	}
	return "any of the " + plural(len(squares), "marked square")
}
