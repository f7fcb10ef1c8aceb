package notation

import (
	"strings"
	"unicode"
)

// A gridText is a text on its way to being a table.
type gridText struct {
	Settings
	isProblem bool
	noLabels  bool // numbers along an edge are cells, however they count

	rows  string // the text without its titles
	files int    // how many are labelled, or 0
	want  size   // from the board, or else the files
}

// findGrid finds the rows of the grid in text.
func (s Settings) findGrid(text string, isProblem bool) (g *gridText, err error) {
	g = &gridText{Settings: s, isProblem: isProblem}
	text, err = unnest(text)
	if err != nil {
		return nil, err
	}
	g.rows, g.files, err = dropTitles(drop(s.dropMargins(text), isPlainRule))
	if err != nil {
		return nil, err
	}
	top, bottom := ends(g.rows)
	switch arrow := strings.IndexByte(g.rows, '>'); { // Clean has made every arrow a >
	case top == bottom && !isProblem:
		g.rows = rewrite(g.rows, unfold)
	case arrow >= 0 && !strings.Contains(s.HoleMarks, ">"):
		return nil, Unreadable.at(lineAt(g.rows, arrow), "an arrow such as → or > is in the grid: remove the arrows")
	}
	g.want.cols = g.files
	if s.On != nil {
		g.want = size{s.On.Rows, s.On.Cols}
	}
	return g, nil
}

// unfold cuts a grid on one line into its rows, if bars or slashes separate them. Pairs are left as they are.
func unfold(l line) string {
	for _, mark := range []string{" | ", " / "} {
		if first, _, found := strings.Cut(l.text, mark); found && tallyOf(first).tokens > 2 {
			var rows strings.Builder
			for row := range strings.SplitSeq(l.text, mark) {
				rows.WriteString(withCommas(strings.Trim(row, " |")) + rowBreak)
			}
			return rows.String()
		}
	}
	return l.text
}

// read makes a table of rows, which must have the size wanted.
func (g *gridText) read(rows string) (*table, error) {
	rows, err := g.dropRules(rows)
	if err != nil {
		return nil, err
	}
	t, err := g.readLabelled(rows)
	if err != nil {
		return nil, err
	}
	isSlip := func(mark string) bool {
		return strings.ContainsFunc(mark, unicode.IsNumber) && !isNull(mark) && !g.isChoices(mark)
	}
	if i := t.find(isSlip); i >= 0 {
		return nil, t.blame(Unreadable, i,
			"is neither a step number nor a mark: correct it, or remove the line if it is no row")
	}
	switch {
	case g.On != nil && t.size != g.want:
		return nil, Unreadable.at(t.line(0),
			"the grid that starts here is %dx%d, but the board is %s: give every row, with a mark in every cell",
			t.rows, t.cols, g.On.SizeName())
	case g.On != nil && g.On.LayerRows > 0 && t.layerRows > 0 && t.layerRows != g.On.LayerRows:
		return nil, Unreadable.at(t.line(0), "the layers that start here have %d rows each, but the board is %s",
			t.layerRows, g.On.SizeName())
	case g.want.cols > 0 && t.cols != g.want.cols:
		return nil, Unreadable.at(t.line(0), "the grid that starts here has %d columns, but %d files are labelled: "+
			"write a mark in every cell, # for a hole", t.cols, g.files)
	}
	return t, nil
}
