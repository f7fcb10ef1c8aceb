package notation

import (
	"cmp"
	"iter"
	"regexp"
	"strings"

	"github.com/knightstour/knightstour/internal/model/grid"
)

// An item is a piece of a list.
type item struct {
	kind   itemKind
	text   string
	offset int
}

type itemKind uint8

const (
	word itemKind = iota
	numeral
	name
)

// punctuates holds the characters that mean nothing in a list.
var punctuates = setOf(separators + "\r\n-=<>.*#+~&$")

// wholeFloat matches 12.0 and 1.2e+01, and not the step number and index in 1.7.
var wholeFloat = regexp.MustCompile(`^\d+((\.\d+)?[eE]\+\d+|\.0+\b)`)

func items(text string) iter.Seq[item] {
	return func(yield func(item) bool) {
		previous := word
		for i := 0; i < len(text); {
			rest := text[i:]
			it := item{offset: i}
			switch {
			case isDigit(rest[0]):
				it.kind = numeral
				it.text = rest[:span(rest, isDigit)]
				after := rest[len(it.text):]
				if len(after) > 1 && (after[0] == '.' && isDigit(after[1]) || after[1] == '+') {
					it.text = cmp.Or(wholeFloat.FindString(rest[:min(len(rest), 40)]), it.text)
				}
			case punctuates[rest[0]]:
				i++
				previous = word
				continue
			default:
				square, after := cutName(rest)
				if square != "" && (previous != numeral || rest[0]|0x20 != 'x') { // 8x8 has no name
					it.kind = name
					it.text = rest[:len(rest)-len(after)]
				} else {
					it.text = rest[:span(rest, func(c byte) bool {
						return !punctuates[c] && !isDigit(c) && isLetter(c) == isLetter(rest[0])
					})]
				}
			}
			i += len(it.text)
			previous = it.kind
			if !yield(it) {
				return
			}
		}
	}
}

// cutName splits a square's name, in one case, off the start of text. The name is empty if there is none.
func cutName(text string) (name, rest string) {
	letters := span(text, isLetter)
	end := letters + span(text[letters:], isDigit)
	if letters == 0 || end == letters || text[letters] == '0' {
		return "", text
	}
	from := 0
	// The knight, in Nf3 and Nxf3.
	if text[0] == 'N' && (letters == 2 || letters == 3 && text[1] == 'x') && text[1] >= 'a' {
		from = letters - 1
	}
	for i := from; i < letters; i++ {
		if (text[i]^text[from])&0x20 != 0 {
			return "", text
		}
	}
	if after := text[end:]; len(after) > 1 && after[0] == '@' && isDigit(after[1]) && after[1] != '0' {
		end += 1 + span(after[1:], isDigit) // the layer
	}
	return text[from:end], text[end:]
}

// place returns the rank, the column and the layer of a name. The layer is 0 if the name has none.
func place(text string) [3]int32 {
	bare, _ := cutName(text)
	bare, layer := grid.CutLayer(bare)
	col, rank, ok := grid.ParseName(bare)
	if !ok || max(col, rank, layer) > MaxArea {
		return [3]int32{MaxArea + 1}
	}
	return [3]int32{int32(rank), int32(col), int32(layer)}
}

// SplitSquares splits a typed list of squares into names ("c3") and pairs ("2,0").
// Spaces, commas, semicolons, arrows or brackets may stand between them, and nothing need stand
// between names. A bare dash is refused, since a1-a4 may mean a range.
func SplitSquares(text string) ([]string, error) {
	text = strings.ReplaceAll(Plain(text), "->", ">")
	var squares []string
	for {
		text = strings.TrimLeft(text, " \t\n,;>()[]\"'")
		if text == "" {
			return squares, nil
		}
		square, rest := cutName(text)
		if square == "" {
			square = pair.FindString(text)
			rest = text[len(square):]
		}
		if square == "" {
			return nil, Unreadable.at(0,
				"cannot read a square at %.20q: write names such as a1 b3, or row,col pairs such as 0,0 1,2", text)
		}
		squares = append(squares, square)
		text = rest
	}
}

var pair = regexp.MustCompile(`^\d+ *, *\d+`)
