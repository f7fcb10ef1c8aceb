package notation

import (
	"cmp"
	"iter"
	"regexp"
	"strings"

	"github.com/knightstour/knightstour/internal/grid"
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

func items(text string) iter.Seq[item] { return func(yield func(item) bool) { eachItem(text, yield) } }

func eachItem(text string, yield func(item) bool) {
	for i, previous := 0, word; i < len(text); {
		rest, it := text[i:], item{offset: i}
		switch {
		case isDigit(rest[0]):
			it.kind, it.text = numeral, rest[:span(rest, isDigit)]
			if after := rest[len(it.text):]; len(after) > 1 && (after[0] == '.' && isDigit(after[1]) || after[1] == '+') {
				it.text = cmp.Or(wholeFloat.FindString(rest[:min(len(rest), 40)]), it.text)
			}
		case punctuates[rest[0]]:
			i, previous = i+1, word
			continue
		default:
			if square, after := cutName(rest); square != "" && (previous != numeral || rest[0]|0x20 != 'x') { // 8x8 has no name
				it.kind, it.text = name, rest[:len(rest)-len(after)]
			} else {
				it.text = rest[:span(rest, func(c byte) bool { return !punctuates[c] && !isDigit(c) && isLetter(c) == isLetter(rest[0]) })]
			}
		}
		if i, previous = i+len(it.text), it.kind; !yield(it) {
			return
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
	if text[0] == 'N' && (letters == 2 || letters == 3 && text[1] == 'x') && text[1] >= 'a' { // the knight, in Nf3 and Nxf3
		from = letters - 1
	}
	for i := from; i < letters; i++ {
		if (text[i]^text[from])&0x20 != 0 {
			return "", text
		}
	}
	return text[from:end], text[end:]
}

// A list is the names or the numbers of a text, with its titles and captions left out.
type list struct {
	values []int32 // a number each, or for a name its rank and then its column; any too large is MaxArea+1
	line   int     // where the list starts
	err    error   // why the text is no such list

	lead        int // values[:lead] are from the title above, which may give the first square
	first, last int // how many values the first and the last line have
	lines       int
	bracketed   []int32 // the values, after the lead, that stand two to a pair of brackets
	colFirst    bool    // the word "col" or "column" comes before the word "row"
	paired      int     // how many values stand two to a line or to a pair of brackets
}

// refrain is how often a word must come to be part of a list, as in "Move 7: from (x=1, y=2) to ...".
const refrain = 3

// position matches the "[13]" with which R opens each line of a list.
var position = regexp.MustCompile(`^ *\[\d+\]( +[\d"])`)

// scanList gathers the items of one kind. A line is part of the list if, after any caption, it has
// no word but refrains. A caption with few items after it, as in "Start: a1", makes the line a title.
func scanList(text string, kind itemKind) (l list) {
	times, most := map[string]int{}, 0
	var hasRow, hasCol bool
	for it := range items(text) {
		if it.kind == kind {
			most++
		} else if it.kind == word && !(kind == name && only(it.text, "xX_?")) && (len(times) < maxMarks || times[it.text] > 0) {
			if times[it.text]++; strings.EqualFold(it.text, "row") && !hasRow {
				hasRow, l.colFirst = true, hasCol
			}
			hasCol = hasCol || strings.EqualFold(it.text, "col") || strings.EqualFold(it.text, "column")
		}
	}
	enough := 8
	if kind == name {
		enough, most = 2, 2*most
	}
	if most == 0 {
		return l
	}
	l.values = make([]int32, 0, most)
	var gap error // about a title after the start of the list, which is wrong if the list goes on
	for ln := range lines(text) {
		if kind == numeral && strings.HasPrefix(strings.TrimLeft(ln.text, " "), "[") {
			ln.text = position.ReplaceAllString(ln.text, "$1")
		}
		rare, end, before, after := -1, 0, 0, 0 // the first and the end of the last rare word, and the items around those
		for it := range items(ln.text) {
			if it.kind == kind {
				after++
			} else if it.kind != numeral && times[it.text] < refrain {
				if rare < 0 {
					rare, before = it.offset, after
				}
				end, after = it.offset+len(it.text), 0
			}
		}
		listed := ln.text[end:]
		colon := strings.IndexAny(listed, ":=")
		if rare >= 0 && (before >= enough || before > 0 && l.lines > 0 && strings.HasSuffix(strings.TrimSpace(ln.text[:rare]), ">")) && !strings.ContainsAny(ln.text[rare:], digits) {
			rare, listed, after = -1, ln.text[:rare], before // the list ends in a word, as in "-> a2 -> END"
		} else if rare >= 0 {
			listed = listed[colon+1:]
		}
		values := len(l.values)
		switch isTitle := rare >= 0 && (colon < 0 && !strings.ContainsAny(listed, opening) || after < enough); {
		case stroke(ln) != 0:
		case isTitle && (l.lines > 0 || before >= enough):
			if gap == nil || before >= enough {
				gap = Unreadable.at(ln.number, "%.20q is not a square: write the squares with nothing else among them", firstToken(ln.text[rare:]).text)
			}
			if before >= enough && l.err == nil { // part of the list, however near its end
				l.err = gap
			}
		case after == 0:
		case isTitle:
			l.values = l.values[:0]
			l.add(listed, kind)
			l.lead, l.paired, l.bracketed = len(l.values), 0, nil
		default:
			if l.lines++; l.err == nil {
				l.err = gap
			}
			l.add(listed, kind)
			if l.last = len(l.values) - values; l.lines == 1 {
				l.line, l.first = ln.number, l.last
			}
		}
	}
	return l
}

// add appends the values in one line.
func (l *list) add(text string, kind itemKind) {
	// A group is the values since the last bracket, or the start of the line.
	group, end, opened := 0, 0, false
	passOver := func(gap string, last bool) {
		i := strings.IndexAny(gap, opening+closing)
		if group == 2 && (last || i >= 0) {
			if l.paired += 2; opened && i >= 0 && strings.Contains(closing, gap[i:i+1]) {
				l.bracketed = append(l.bracketed, l.values[len(l.values)-2:]...)
			}
		}
		if i >= 0 {
			group, opened = 0, strings.LastIndexAny(gap, opening) > strings.LastIndexAny(gap, closing)
		}
	}
	for it := range items(text) {
		if it.kind != kind {
			continue
		}
		gap := text[end:it.offset]
		if end = it.offset + len(it.text); kind == numeral {
			passOver(gap, false)
			group++
		}
		if kind == name {
			rank, col := place(it.text)
			l.values = append(l.values, rank, col)
			continue
		}
		n, ok := number(it.text)
		if !ok || n > MaxArea {
			n = MaxArea + 1
		}
		if sign, ok := strings.CutSuffix(gap, "-"); ok && sign != "" && strings.ContainsAny(sign[len(sign)-1:], " ,=:"+opening) {
			n = -n
		}
		l.values = append(l.values, int32(n))
	}
	passOver(text[end:], true)
}

// place returns the rank and the column of a name.
func place(text string) (rank, col int32) {
	bare, _ := cutName(text)
	c, r, ok := grid.ParseName(bare)
	if !ok || max(c, r) > MaxArea {
		return MaxArea + 1, 0
	}
	return int32(r), int32(c)
}

// findName returns the first name of a place as it is written, and its line.
func findName(text string, rank, col int32) (written string, line int) {
	for it := range items(text) {
		if r, c := place(it.text); it.kind == name && r == rank && c == col {
			return it.text, lineAt(text, it.offset)
		}
	}
	return "", 0
}

// findNames scans text for names, and reports whether it has more of them than cells.
func findNames(text string) (names list, isList bool) {
	if !hasLetters(text) {
		return names, false
	}
	names = scanList(text, name)
	balance := (len(names.values) - names.lead) / 2
	for l := range lines(text) {
		if balance <= 0 {
			break
		}
		if n := tallyOf(l.text); n.words == 0 && stroke(l) == 0 && (n.cells == n.tokens || !hasOnlyNames(l.text)) {
			balance -= n.tokens
		}
	}
	return names, balance > 0
}

// hasOnlyNames reports whether text has a name, and none of the marks that run together in a grid.
func hasOnlyNames(text string) (found bool) {
	for it := range items(text) {
		if it.kind == word && only(it.text, "xX_?") {
			return false
		}
		found = found || it.kind == name
	}
	return found
}

// SplitSquares splits a typed list of squares into names ("c3") and pairs ("2,0").
// Spaces, commas, semicolons, arrows or brackets may stand between them, and nothing need stand
// between names. A bare dash is refused, since a1-a4 may mean a range.
func SplitSquares(text string) ([]string, error) {
	text = strings.ReplaceAll(strings.Map(plain, text), "->", ">")
	var squares []string
	for {
		if text = strings.TrimLeft(text, " \t\n,;>()[]\"'"); text == "" {
			return squares, nil
		}
		square, rest := cutName(text)
		if square == "" {
			square = pair.FindString(text)
			rest = text[len(square):]
		}
		if square == "" {
			return nil, Unreadable.at(0, "cannot read a square at %.20q: write names such as a1 b3, or row,col pairs such as 0,0 1,2", text)
		}
		squares, text = append(squares, square), rest
	}
}

var pair = regexp.MustCompile(`^\d+ *, *\d+`)
