package main

import (
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/knightstour/knightstour"
)

// A wordGrid is the letter or syllable on each square of a board.
type wordGrid map[knightstour.Square]string

// keepTo removes the words that are not on b.
func (w wordGrid) keepTo(b knightstour.Board) {
	maps.DeleteFunc(w, func(s knightstour.Square, _ string) bool { return !b.Contains(s) })
}

// maxWordText bounds a file of letters, in bytes. It holds 500x500 of them with spaces between.
const maxWordText = 1 << 20

// readWordGrid reads rows of letters or syllables. Unlike a number, such a cell looks like a word of a title.
// So every row must have every cell, and an empty line must separate a title from the grid.
//
// holeMarks are the marks that are holes, as in a Notation. If it has any, other marks are squares.
func readWordGrid(text, holeMarks string) (b knightstour.Board, words wordGrid, err error) {
	if len(text) > maxWordText {
		return b, nil, tooLarge("a grid of words can have at most %d MiB", maxWordText>>20)
	}
	rows, err := wordRows(text)
	if err != nil {
		return b, nil, err
	}
	words = wordGrid{}
	var holes []knightstour.Square
	for i, r := range rows {
		for j, cell := range r.cells {
			s := knightstour.Sq(i, j)
			switch {
			case strings.Trim(cell, cmp.Or(holeMarks, "#.-")) == "":
				holes = append(holes, s)
			case holeMarks == "" && !hasAlphanumeric(cell):
				return b, nil, fmt.Errorf("line %d: %.20q may be a square or a hole: "+
					"write # for each hole, and say so (--hole-marks)", r.line, cell)
			default:
				words[s] = cell
			}
		}
	}
	b, err = knightstour.NewBoard(len(rows), len(rows[0].cells))
	if err == nil {
		b, err = b.Without(holes...)
	}
	return b, words, err
}

// A wordRow is a line of a grid, and once it has been cut, its cells. A blank cell is empty.
type wordRow struct {
	line  int
	text  string
	cells []string
}

func (r wordRow) filled() []string {
	return slices.DeleteFunc(slices.Clone(r.cells), func(cell string) bool { return cell == "" })
}

func (r wordRow) hasSyllables() bool { return slices.ContainsFunc(r.cells, isSyllable) }

// wordRows returns the rectangle of cells in text, without titles, labels and blank margins.
func wordRows(text string) ([]wordRow, error) {
	if !utf8.ValidString(text) || strings.ContainsRune(text, 0) {
		return nil, errors.New("this is not text in UTF-8: save the file as that")
	}
	blocks := paragraphs(colourCode.ReplaceAllString(text, ""))
	if len(blocks) == 0 {
		return nil, errors.New("the text holds no grid: write one row of letters or syllables a line")
	}
	body := slices.MaxFunc(blocks, func(a, b []wordRow) int { return len(a) - len(b) })
	if len(body) == 1 { // double-spaced
		body = slices.Concat(blocks...)
		blocks = [][]wordRow{body}
	}
	cut, delimited := cutterFor(body)
	for _, block := range blocks {
		for i := range block {
			block[i].cells = cut(block[i].text)
		}
	}

	// Another paragraph is a title, unless it has a line with as many cells as a row.
	var rows []wordRow
	width := len(body[len(body)/2].cells)
	ofLetters := !slices.ContainsFunc(body, wordRow.hasSyllables)
	mayBeRow := func(r wordRow) bool {
		return len(r.cells) == width && 2*len(r.filled()) > width && !(ofLetters && r.hasSyllables())
	}
	for _, block := range blocks {
		i := slices.IndexFunc(block, mayBeRow)
		switch {
		case block[0].line == body[0].line:
		case i < 0:
			continue
		case len(block) > 2 || !delimited && !(ofLetters && len(strings.Fields(block[i].text)) > 1):
			return nil, fmt.Errorf("line %d: %.40q may be a row, but an empty line parts it from the grid: "+
				"remove one or the other", block[i].line, block[i].text)
		}
		rows = append(rows, block...)
	}
	rows = withoutLabels(withoutMargins(rows))
	return rows, checkRectangle(rows)
}

var (
	colourCode = regexp.MustCompile(`\x1b\[[\d;]*m`)
	lineEnd    = regexp.MustCompile(`\r\n?|\n`)
	ruleLine   = regexp.MustCompile("^\\s*```|^sep=.$|^[-=+:|\\s]*(--|==|:-|-:|\\|-\\|)[-=+:|\\s]*$|" +
		"^[\\s\u2500-\u257f]*[─━═][\\s\u2500-\u257f]*$")
	emptyLine = regexp.MustCompile(`^[\s\pZ,;|"]*$`)
	plainBars = strings.NewReplacer("│", "|", "┃", "|", "║", "|", "\u200b", "", "\ufeff", "")
)

// paragraphs returns the runs of lines between empty ones, less rule lines, code fences
// and the sep= line of a spreadsheet.
func paragraphs(text string) (blocks [][]wordRow) {
	apart := true
	for i, line := range lineEnd.Split(text, -1) {
		if ruleLine.MatchString(line) {
			continue
		}
		line = plainBars.Replace(line)
		if emptyLine.MatchString(line) {
			apart = true
			continue
		}
		if apart {
			blocks = append(blocks, nil)
			apart = false
		}
		blocks[len(blocks)-1] = append(blocks[len(blocks)-1], wordRow{line: i + 1, text: line})
	}
	return blocks
}

// cutterFor returns the way to cut a line into cells that suits most of the rows:
// at a delimiter, at spaces, or into letters.
func cutterFor(rows []wordRow) (_ func(line string) []string, delimited bool) {
	inMostRows := func(test func(line string) bool) bool {
		return 2*countFunc(rows, func(r wordRow) bool { return test(r.text) }) > len(rows)
	}
	for _, delimiter := range "|\t;," {
		cut := func(line string) []string { return fields(line, delimiter) }
		cutsCleanly := func(line string) bool {
			cells := cut(line)
			return len(cells) > 1 && !slices.ContainsFunc(cells, isCrowded)
		}
		if inMostRows(cutsCleanly) {
			return cut, true
		}
	}
	spaced := func(line string) []string { return strings.Fields(strings.ReplaceAll(line, "|", " ")) }
	if inMostRows(func(line string) bool { return len(spaced(line)) > 1 }) {
		return spaced, false
	}
	return func(line string) []string { return letters(strings.Trim(strings.TrimSpace(line), `"`)) }, false
}

// fields cuts one line of CSV.
func fields(line string, delimiter rune) []string {
	r := csv.NewReader(strings.NewReader(line))
	r.Comma = delimiter
	r.LazyQuotes = true
	r.TrimLeadingSpace = delimiter != '\t'
	cells, _ := r.Read() // with lazy quotes, any line is a record
	for i, cell := range cells {
		cells[i] = strings.Trim(strings.TrimSpace(cell), `"`)
	}
	return cells
}

func isCrowded(cell string) bool { return len(strings.Fields(cell)) > 1 }

// withoutMargins removes the columns at either side that are blank in every row.
func withoutMargins(rows []wordRow) []wordRow {
	left := maxWordText
	right := 0
	for _, r := range rows {
		for i, cell := range r.cells {
			if cell != "" {
				left = min(left, i)
				right = max(right, i+1)
			}
		}
	}
	for i, r := range rows {
		rows[i].cells = r.cells[min(left, right, len(r.cells)):min(right, len(r.cells))]
	}
	return rows
}

// withoutLabels removes a first column that numbers the rows, and with it a line that labels the columns.
func withoutLabels(rows []wordRow) []wordRow {
	labelsColumns := func(r wordRow) bool {
		cells := r.filled()
		return areConsecutive(cells) ||
			len(cells) > 1 && strings.HasPrefix("abcdefghijklmnopqrstuvwxyz", strings.ToLower(strings.Join(cells, "")))
	}
	body := rows
	if labelsColumns(body[0]) {
		body = body[1:]
	}
	if len(body) > 0 && labelsColumns(body[len(body)-1]) {
		body = body[:len(body)-1]
	}
	var ranks []string
	for _, r := range body {
		ranks = append(ranks, r.cells[:min(1, len(r.cells))]...)
	}
	if len(ranks) < len(body) || !areConsecutive(ranks) {
		return rows
	}
	for i := range body {
		body[i].cells = body[i].cells[1:]
	}
	return body
}

// areConsecutive reports whether the cells are three or more numbers that count up from 0 or 1, or down to that.
func areConsecutive(cells []string) bool {
	for first := range 2 {
		up, down := true, true
		for i, cell := range cells {
			up = up && cell == strconv.Itoa(first+i)
			down = down && cell == strconv.Itoa(first+len(cells)-1-i)
		}
		if len(cells) > 2 && (up || down) {
			return true
		}
	}
	return false
}

// checkRectangle refuses a row that is unlike the rest, and a blank column.
func checkRectangle(rows []wordRow) error {
	const remedy = "give every cell, with # for a hole, and leave an empty line between a title and the grid"
	widths := make([]int, len(rows))
	for i, r := range rows {
		widths[i] = len(r.cells)
	}
	slices.Sort(widths)
	width := widths[len(widths)/2]

	// One line of words beside rows of letters is a title, though a cell such as Qu or Th does not make it one.
	isLongWord := func(cell string) bool { return letterCount(cell) > 2 }
	oneRowOfWords := len(rows) > 2 && countFunc(rows, wordRow.hasSyllables) == 1
	for i, r := range rows {
		isProse := oneRowOfWords && slices.ContainsFunc(r.cells, isLongWord)
		isTitle := (i == 0 || i == len(rows)-1) && (isProse || width > 2 && len(r.filled()) == 1)
		switch {
		case len(r.cells) != width:
			return fmt.Errorf("line %d: the other rows have %d cells, and this has %d: %s",
				r.line, width, len(r.cells), remedy)
		case slices.ContainsFunc(r.cells, isCrowded), slices.Contains(r.cells, " "), isTitle:
			return fmt.Errorf("line %d: %.40q is not one letter or syllable a cell: %s", r.line, r.text, remedy)
		}
	}
	for col := range width {
		if !slices.ContainsFunc(rows, func(r wordRow) bool { return r.cells[col] != "" }) {
			return fmt.Errorf("line %d: a blank column runs down from here, as between grids side by side: "+
				"remove it, or write # for each hole", rows[0].line)
		}
	}
	return nil
}

// countFunc counts the items that pass the test.
func countFunc[T any](items []T, test func(T) bool) (n int) {
	for _, item := range items {
		if test(item) {
			n++
		}
	}
	return n
}
