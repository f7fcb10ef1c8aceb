package notation

import (
	"cmp"
	"regexp"
	"strings"
)

// A list is the names or the numbers of a text, with its titles and captions left out.
type list struct {
	kind   itemKind
	values []int32 // a number each, or for a name its rank, column and layer; any too large is MaxArea+1
	err    error   // why the text is no such list

	// doubt names what stands among the values and may be more than punctuation.
	doubt error

	line, lines int // where the list starts, and how many lines it has
	offset      int // of that line
	lead        int // values[:lead] are from the title above, which may give the first square
	first, last int // how many values the first and the last line have

	paired    int     // how many values stand two to a line or to a pair of brackets
	bracketed []int32 // those in brackets
	colFirst  bool    // the word "col" or "column" comes before the word "row"

	times map[string]int // how often each word comes
}

// minRefrain is how often a word must come to be a refrain, which belongs to the list, as
// in "Move 7: from (x=1, y=2) to ...".
const minRefrain = 3

// minItems is how many items make a line with other words a list, and not a title such as "Start: a1" or a date.
var minItems = [...]int{name: 2, numeral: 8}

// scanList gathers the items of one kind, from the lines that have no word but refrains after any caption.
func scanList(text string, kind itemKind) list {
	l := list{kind: kind, times: map[string]int{}}
	l.countWords(text)
	if cap(l.values) == 0 {
		return l
	}
	var gap error // about a title under the start of the list, which is wrong if the list goes on
	for ln := range lines(text) {
		switch e := l.listedIn(ln.text); {
		case stroke(ln) != 0:
		case e.isTitle && (l.lines > 0 || e.broken):
			if gap == nil || e.broken {
				gap = Unreadable.at(ln.number,
					"%.20q is not a square: write the squares with nothing else among them", e.rare)
			}
			if e.broken {
				l.err = cmp.Or(l.err, gap)
			}
		case e.items == 0:
		case e.isTitle:
			l.values = l.values[:0]
			l.add(e.text)
			l.lead = len(l.values)
			l.paired = 0
			l.bracketed = nil
		default:
			had := len(l.values)
			if had < maxDoubted {
				l.doubt = cmp.Or(l.doubt, findCells(e.text, ln.number))
			}
			l.add(e.text)
			l.err = cmp.Or(l.err, gap)
			l.last = len(l.values) - had
			l.lines++
			if l.lines == 1 {
				l.line = ln.number
				l.offset = ln.offset
				l.first = l.last
			}
		}
	}
	return l
}

// cellsInList matches what a list would pass over, but a writer means: a range, or the empty cells of a grid.
var cellsInList = regexp.MustCompile(`\d+\.\.\d*|\.\.\d+` + // a range, or dots without spaces
	`|[\s,;|][._?]+[\s,;|]+\S` + // the mark of an empty square
	`|([\s,;|]+[-#*x]){2}[\s,;|]` + // two holes, since one such mark may be a dash or a bullet
	`|\d *[,;] *[,;][ ,;]*\d`) // an empty field

// maxDoubted bounds the values, and the bytes of a line, that are searched for cells. A grid shows them early.
const maxDoubted = 256

func findCells(text string, line int) error {
	if found := cellsInList.FindString(text[:min(len(text), maxDoubted)]); found != "" {
		return Unreadable.at(line, "%.20q is not a square: write the squares with nothing else among them", found)
	}
	return nil
}

// countWords learns the refrains and the order of a pair, and makes room for the values.
func (l *list) countWords(text string) {
	room := 0
	hasRow := false
	hasCol := false
	for it := range items(text) {
		switch {
		case it.kind == l.kind && it.kind == name:
			room += 3
		case it.kind == l.kind:
			room++
		case it.kind == word && !(l.kind == name && isMarks(it)) && (len(l.times) < maxMarks || l.times[it.text] > 0):
			l.times[it.text]++
			if !hasRow && strings.EqualFold(it.text, "row") {
				hasRow = true
				l.colFirst = hasCol
			}
			hasCol = hasCol || strings.EqualFold(it.text, "col") || strings.EqualFold(it.text, "column")
		}
	}
	l.values = make([]int32, 0, room)
}

// isMarks reports whether it may be cells that run together, in a grid such as "x__x2".
func isMarks(it item) bool { return only(it.text, "xX_?") }

// An excerpt is what a line may add to a list: all of it, or what follows its last word that is no refrain.
type excerpt struct {
	text    string
	items   int
	isTitle bool
	rare    string // the first such word
	broken  bool   // enough items come before that to be part of the list, however near its end
}

// position matches the "[13]" with which R opens each line of a list.
var position = regexp.MustCompile(`^ *\[\d+\]( +[\d"])`)

func (l *list) listedIn(text string) excerpt {
	if l.kind == numeral && strings.HasPrefix(strings.TrimLeft(text, " "), "[") {
		text = position.ReplaceAllString(text, "$1")
	}
	from, to := -1, 0     // text[from:to] runs from the first rare word to the last
	var before, after int // how many items stand on each side of that
	for it := range items(text) {
		if it.kind == l.kind {
			after++
		} else if it.kind != numeral && l.times[it.text] < minRefrain {
			if from < 0 {
				from = it.offset
				before = after
			}
			to = it.offset + len(it.text)
			after = 0
		}
	}
	if from < 0 {
		return excerpt{text: text, items: after}
	}
	broken := before >= minItems[l.kind]
	leadsOn := l.lines > 0 && strings.HasSuffix(strings.TrimSpace(text[:from]), ">")
	if (broken || leadsOn) && !strings.ContainsAny(text[from:], digits) { // as in "-> a2 -> END"
		return excerpt{text: text[:from], items: before}
	}
	rest := text[to:]
	isCaption := strings.ContainsAny(rest, ":="+opening) && after >= minItems[l.kind]
	return excerpt{rest[strings.IndexAny(rest, ":=")+1:], after, !isCaption, firstToken(text[from:]).text, broken}
}

// add appends the values in one line.
func (l *list) add(text string) {
	// A group is the numbers since the last bracket, or the start of the line.
	group := 0
	end := 0
	opened := false
	passOver := func(gap string, last bool) {
		i := strings.IndexAny(gap, opening+closing)
		if group == 2 && (last || i >= 0) {
			l.paired += 2
			if opened && i >= 0 && strings.Contains(closing, gap[i:i+1]) {
				l.bracketed = append(l.bracketed, l.values[len(l.values)-2:]...)
			}
		}
		if i >= 0 {
			group = 0
			opened = strings.LastIndexAny(gap, opening) > strings.LastIndexAny(gap, closing)
		}
	}
	for it := range items(text) {
		switch {
		case it.kind != l.kind:
		case it.kind == name:
			at := place(it.text)
			l.values = append(l.values, at[:]...)
		default:
			gap := text[end:it.offset]
			passOver(gap, false)
			n, ok := number(it.text)
			if !ok || n > MaxArea {
				n = MaxArea + 1
			}
			sign, dashed := strings.CutSuffix(gap, "-")
			if dashed && sign != "" && strings.ContainsAny(sign[len(sign)-1:], " ,=:"+opening) {
				n = -n
			}
			l.values = append(l.values, int32(n))
			group++
			end = it.offset + len(it.text)
		}
	}
	passOver(text[end:], true)
}

// findName returns the first name of a place as it is written, and its line.
func findName(text string, at []int32) (written string, line int) {
	for it := range items(text) {
		if it.kind == name && place(it.text) == [3]int32(at) {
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
	balance := (len(names.values) - names.lead) / 3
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
		if isMarks(it) {
			return false
		}
		found = found || it.kind == name
	}
	return found
}
