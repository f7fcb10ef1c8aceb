package knightstour_test

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"image"
	"io"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/knightstour/knightstour"
)

// An svgNode is a decoded element.
type svgNode struct {
	XMLName    xml.Name
	Attributes []xml.Attr `xml:",any,attr"`
	Text       string     `xml:",chardata"`
	Children   []svgNode  `xml:",any"`
}

func drawSVG(t rapid.TB, p knightstour.Picture, b knightstour.Board, path []knightstour.Square) svgNode {
	t.Helper()
	var text bytes.Buffer
	if err := p.WriteSVG(&text, b, path); err != nil {
		t.Fatal(err)
	}
	var root svgNode
	if err := xml.NewDecoder(&text).Decode(&root); err != nil {
		t.Fatal(err)
	}
	if root.XMLName != (xml.Name{Space: "http://www.w3.org/2000/svg", Local: "svg"}) || text.String() != "\n" {
		t.Fatalf("the root is %v, and %q follows it", root.XMLName, text.String())
	}
	return root
}

func (n svgNode) attribute(name string) string {
	for _, a := range n.Attributes {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// find returns the elements that match a CSS selector of the form "name" or ".class".
func (n svgNode) find(selector string) []svgNode {
	var found []svgNode
	class, byClass := strings.CutPrefix(selector, ".")
	if n.XMLName.Local == selector || byClass && slices.Contains(strings.Fields(n.attribute("class")), class) {
		found = append(found, n)
	}
	for _, child := range n.Children {
		found = append(found, child.find(selector)...)
	}
	return found
}

func (n svgNode) texts(selector string) []string {
	var texts []string
	for _, e := range n.find(selector) {
		texts = append(texts, e.Text)
	}
	return texts
}

var svgNumber = regexp.MustCompile(`-?[\d.]+`)

func svgNumbers(text string) []float64 {
	var numbers []float64
	for _, word := range svgNumber.FindAllString(text, -1) {
		x, _ := strconv.ParseFloat(word, 64)
		numbers = append(numbers, x)
	}
	return numbers
}

// An svgPlace is a position in squares, such that the centre of each square is its row and column.
type svgPlace struct{ Row, Col float64 }

func (p svgPlace) square() knightstour.Square {
	return knightstour.Sq(int(math.Round(p.Row)), int(math.Round(p.Col)))
}

// An svgBoard reads positions off a picture by where its board lies.
type svgBoard struct {
	svgNode
	left, top, cell float64
}

func (n svgNode) onBoard(b knightstour.Board) svgBoard {
	box := svgNumbers(n.find(".light")[0].attribute("d"))
	return svgBoard{n, box[0], box[1], (box[2] - box[0]) / float64(b.Cols())}
}

func (b svgBoard) place(x, y float64) svgPlace {
	return svgPlace{(y-b.top)/b.cell - 0.5, (x-b.left)/b.cell - 0.5}
}

// squares returns the square under each circle, text or box that the selector matches, the key aside.
func (b svgBoard) squares(layer, selector string) []knightstour.Square {
	var squares []knightstour.Square
	for _, group := range b.find(layer) {
		for _, e := range group.find(selector) {
			if at := svgNumbers(e.attribute("cx") + e.attribute("x") + " " + e.attribute("cy") + e.attribute("y")); at != nil {
				squares = append(squares, b.place(at[0], at[1]).square())
			}
			for box := range slices.Chunk(svgNumbers(e.attribute("d")), 5) {
				squares = append(squares, b.place((box[0]+box[2])/2, (box[1]+box[3])/2).square())
			}
		}
	}
	return squares
}

func (b svgBoard) segments(selector string) [][2]svgPlace {
	var segments [][2]svgPlace
	for _, e := range b.find(selector) {
		for run := range strings.SplitSeq(e.attribute("d"), "M") {
			for xy := svgNumbers(run); len(xy) >= 4; xy = xy[2:] {
				segments = append(segments, [2]svgPlace{b.place(xy[0], xy[1]), b.place(xy[2], xy[3])})
			}
		}
	}
	return segments
}

func picturePath(t *testing.T, b knightstour.Board, names string) []knightstour.Square {
	t.Helper()
	var path []knightstour.Square
	for name := range strings.FieldsSeq(names) {
		s, err := b.ParseSquare(name)
		if err != nil {
			t.Fatal(err)
		}
		path = append(path, s)
	}
	return path
}

func pictureBoard(b knightstour.Board, err error) knightstour.Board {
	if err != nil {
		panic(err)
	}
	return b
}

// pictureSnake returns a square board with a piece that steps to the next square, and a tour of it.
func pictureSnake(side int) (knightstour.Board, []knightstour.Square) {
	b := pictureBoard(knightstour.MustBoard(side, side).WithMoves(knightstour.Move{Col: 1}))
	path := slices.Collect(b.Squares())
	for row := 1; row < side; row += 2 {
		slices.Reverse(path[row*side:][:side])
	}
	return b, path
}

// pictureGame returns any small board and any legal path on it.
func pictureGame(t *rapid.T) (knightstour.Board, []knightstour.Square) {
	b := knightstour.MustBoard(rapid.IntRange(1, 16).Draw(t, "rows"), rapid.IntRange(1, 16).Draw(t, "cols"))
	if rapid.Bool().Draw(t, "other piece") {
		b = pictureBoard(b.WithMoves(knightstour.Move{Row: rapid.IntRange(0, 3).Draw(t, "down"), Col: rapid.IntRange(1, 40).Draw(t, "across")}))
	}
	if rapid.Bool().Draw(t, "wrap columns") {
		b = b.WrapLeftRight()
	}
	if rapid.Bool().Draw(t, "wrap rows") {
		b = b.WrapTopBottom()
	}
	holes := rapid.SliceOfN(rapid.SampledFrom(slices.Collect(b.Squares())), 0, min(5, b.Len()-1)).Draw(t, "holes")
	b = pictureBoard(b.Without(holes...))
	var path []knightstour.Square
	next := slices.Collect(b.Squares())
	for n := rapid.IntRange(1, 200).Draw(t, "length"); n > 0 && len(next) > 0; n-- {
		s := rapid.SampledFrom(next).Draw(t, "square")
		path = append(path, s)
		next = slices.DeleteFunc(slices.Collect(b.Neighbors(s)), func(s knightstour.Square) bool { return slices.Contains(path, s) })
	}
	return b, path
}

func TestPictureShowsThePath(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b, path := pictureGame(t)
		p := knightstour.Picture{Numbers: rapid.Bool().Draw(t, "numbers"), Animate: rapid.Bool().Draw(t, "animate")}
		svg := drawSVG(t, p, b, path).onBoard(b)
		same := func(what string, want, got []knightstour.Square) {
			if !slices.Equal(want, got) {
				t.Fatalf("%s: got %v, want %v", what, got, want)
			}
		}

		traced := []knightstour.Square{path[0]}
		for _, segment := range svg.segments(".moves") {
			if to := segment[1]; to.Row >= 0 && to.Col >= 0 && to.Row <= float64(b.Rows()-1) && to.Col <= float64(b.Cols()-1) {
				traced = append(traced, to.square())
			}
		}
		same("the line", path, traced)
		same("the start", path[:1], svg.squares(".marks", ".start"))
		same("the end", path[max(1, len(path)-1):], svg.squares(".marks", ".end"))

		var numbered []knightstour.Square
		if p.Numbers {
			numbered = path
		}
		same("the numbers", numbered, svg.squares(".marks", ".number"))
		for i, text := range svg.texts(".number") {
			if text != strconv.Itoa(i+1) {
				t.Fatalf("square %d is numbered %s", i+1, text)
			}
		}

		var holes, dark []knightstour.Square
		for s := range knightstour.MustBoard(b.Rows(), b.Cols()).Squares() {
			if !b.Contains(s) {
				holes = append(holes, s)
			} else if (b.Rows()-1-s.Row+s.Col)%2 == 0 {
				dark = append(dark, s)
			}
		}
		same("the holes", holes, svg.squares(".backdrop", ".hole"))
		same("the dark squares", dark, svg.squares(".backdrop", ".dark"))
	})
}

func TestPictureTellsOutcomesApart(t *testing.T) {
	small := knightstour.MustBoard(3, 4)
	ring := pictureBoard(knightstour.MustBoard(3, 3).Without(knightstour.Sq(1, 1)))
	pair := pictureBoard(knightstour.MustBoard(1, 2).WithMoves(knightstour.Move{Col: 1}))
	for _, c := range []struct {
		board        knightstour.Board
		path, title  string
		key          []string
		closingMoves int
	}{
		{small, "", "An empty 3x4 board", nil, 0},
		{small, "a1", "A knight's path in progress on the 3x4 board", []string{"start a1"}, 0},
		{small, "a1 c2", "A knight's path in progress on the 3x4 board", []string{"start a1", "now at c2"}, 0},
		{small, "c2 a3 b1 d2 b3 a1", "A knight's path to a dead end on the 3x4 board", []string{"start c2", "dead end a1"}, 0},
		{small, "a3 c2 a1 b3 d2 b1 c3 d1 b2 d3 c1 a2", "An open knight's tour of the 3x4 board", []string{"start a3", "finish a2"}, 0},
		{ring, "a1 c2 a3 b1 c3 a2 c1 b3", "A closed knight's tour of the 3x3 board", []string{"start a1", "finish b3"}, 1},
		{pair, "a1 b1", "An open tour of the 1x2 board", []string{"start a1", "finish b1"}, 0},
	} {
		path := picturePath(t, c.board, c.path)
		svg := drawSVG(t, knightstour.Picture{}, c.board, path).onBoard(c.board)
		if title, desc := svg.texts("title")[0], svg.texts("desc")[0]; title != c.title || !strings.HasPrefix(desc, c.title) {
			t.Errorf("%q: titled %q and described as %q, want %q", c.path, title, desc, c.title)
		}
		if diff := cmp.Diff(c.key, svg.texts(".key")); diff != "" {
			t.Errorf("%q: key (-want +got):\n%s", c.path, diff)
		}
		if got := len(svg.find(".closing")); got != c.closingMoves {
			t.Errorf("%q: %d closing moves, want %d", c.path, got, c.closingMoves)
		} else if dashes := svg.segments(".closing"); got > 0 && (dashes[0][0].square() != path[len(path)-1] || dashes[len(dashes)-1][1].square() != path[0]) {
			t.Errorf("%q: the closing move is %v", c.path, dashes)
		}
	}
}

func TestPictureShadesFromDarkToLight(t *testing.T) {
	b, path := pictureSnake(4)
	previous := 0.0
	for i, move := range drawSVG(t, knightstour.Picture{}, b, path).find(".moves") {
		rgb, err := strconv.ParseUint(move.attribute("stroke")[1:], 16, 24)
		grey := 0.299*float64(rgb>>16) + 0.587*float64(rgb>>8&0xff) + 0.114*float64(rgb&0xff)
		if err != nil || grey <= previous {
			t.Errorf("move %d is %s, no lighter than the one before", i+1, move.attribute("stroke"))
		}
		previous = grey
	}
	if previous < 128 {
		t.Errorf("the last move has grey level %.0f", previous)
	}
}

func TestPictureSplitsAMoveAcrossAWrappedEdge(t *testing.T) {
	b := knightstour.MustBoard(8, 8).WrapLeftRight()
	svg := drawSVG(t, knightstour.Picture{}, b, picturePath(t, b, "h4 b5")).onBoard(b)
	parts := svg.segments(".moves")
	if len(parts) != 2 || parts[0][1].Col <= 7.5 || parts[1][0].Col >= -0.5 {
		t.Fatalf("got %v, want one part out past the right edge and one in from past the left", parts)
	}
	for _, part := range parts {
		if slope := (part[1].Row - part[0].Row) / (part[1].Col - part[0].Col); math.Abs(slope+0.5) > 0.01 {
			t.Errorf("%v has slope %.2f, want the move's -0.5", part, slope)
		}
	}
	dashes := svg.segments(".wrapped")
	if len(dashes) == 0 || slices.ContainsFunc(dashes, func(d [2]svgPlace) bool { return d[0].Col != d[1].Col }) {
		t.Errorf("the dashed edges are %v, want the left and right alone", dashes)
	}
}

func TestPictureDropsDetailAsTheBoardGrows(t *testing.T) {
	for _, c := range []struct {
		side    int
		numbers bool
		want    []string
	}{
		{8, false, []string{".dark", ".stop"}},
		{60, false, []string{".dark"}},
		{200, false, nil},
		{100, true, []string{".dark", ".stop", ".number"}},
		{101, true, nil},
	} {
		b, path := pictureSnake(c.side)
		svg := drawSVG(t, knightstour.Picture{Numbers: c.numbers}, b, path).onBoard(b)
		got := slices.DeleteFunc([]string{".dark", ".stop", ".number"}, func(class string) bool { return svg.find(class) == nil })
		if !slices.Equal(got, c.want) {
			t.Errorf("side %d has %v, want %v", c.side, got, c.want)
		}
		if moves := len(svg.segments(".moves")); moves != len(path)-1 {
			t.Errorf("side %d has %d moves, want %d", c.side, moves, len(path)-1)
		}
		files, ranks := svg.find(".file"), svg.find(".rank")
		if len(files) < 8 || len(files) > 100 || len(ranks) != len(files) {
			t.Fatalf("side %d has %d files and %d ranks named", c.side, len(files), len(ranks))
		}
		const baseline = 4.68 // below the middle of a label
		for i := range files {
			at := svg.place(svgNumbers(files[i].attribute("x"))[0], svgNumbers(ranks[i].attribute("y"))[0]-baseline).square()
			if name := files[i].Text + ranks[i].Text; name != b.Name(at) {
				t.Errorf("side %d: %s is labelled %s", c.side, b.Name(at), name)
			}
		}
	}
}

func TestPictureAnimationRevealsThePathInOrder(t *testing.T) {
	for _, side := range []int{1, 8, 40} {
		b, path := pictureSnake(side)
		if still := drawSVG(t, knightstour.Picture{}, b, path); still.find("animate") != nil {
			t.Errorf("side %d: the still picture is animated", side)
		}
		svg := drawSVG(t, knightstour.Picture{Animate: true}, b, path)
		animations := append(svg.find("animate"), svg.find("animateMotion")...)
		if len(animations) == 0 || len(animations) > 400 || svg.find("script") != nil {
			t.Errorf("side %d: %d animations and %d scripts", side, len(animations), len(svg.find("script")))
		}
		for _, a := range animations { // a browser silently ignores one that breaks these rules
			times := svgNumbers(a.attribute("keyTimes"))
			last := times[len(times)-1]
			if len(times) != strings.Count(a.attribute("values"), ";")+1 || !slices.IsSorted(times) ||
				times[0] != 0 || last > 1 || last < 1 && a.attribute("calcMode") != "discrete" {
				t.Errorf("side %d: malformed animation %v", side, a.Attributes)
			}
		}
		finished := 0.0
		for i, line := range svg.find(".line") {
			times := svgNumbers(line.find("animate")[1].attribute("keyTimes"))
			if i > 0 && times[1] != finished || times[2] <= times[1] {
				t.Errorf("side %d: line %d grows from %v to %v, and the one before ends at %v", side, i, times[1], times[2], finished)
			}
			finished = times[2]
		}
	}
}

func TestPictureTitleStaysText(t *testing.T) {
	b := knightstour.MustBoard(3, 4)
	elements := func(svg svgNode) int { return len(svg.Children) + len(svg.find(".backdrop")[0].Children) }
	want := elements(drawSVG(t, knightstour.Picture{Title: "plain"}, b, nil))
	for title, shown := range map[string]string{
		`</text><script>alert("&")</script>`: `</text><script>alert("&")</script>`,
		"]]> <!-- %s &amp;":                  "]]> <!-- %s &amp;",
		"Rösselsprung 騎士 ♞":                  "Rösselsprung 騎士 ♞",
		"two\r\n\tlines\x00":                 "two lines",
		"a\xffb\uFFFE":                       "a\uFFFDb\uFFFD",
	} {
		svg := drawSVG(t, knightstour.Picture{Title: title}, b, nil)
		if got := svg.texts(".title")[0]; got != shown || elements(svg) != want {
			t.Errorf("%q is shown as %q among %d elements, want %q among %d", title, got, elements(svg), shown, want)
		}
	}

	long := strings.Repeat("é", 5000)
	svg := drawSVG(t, knightstour.Picture{Title: long}, b, nil)
	if shown := svg.texts(".title")[0]; !strings.HasSuffix(shown, "é…") || utf8.RuneCountInString(shown) > 100 || svg.texts("title")[0] != long {
		t.Errorf("a long title is shown as %q, or is not kept whole", shown)
	}

	rapid.Check(t, func(t *rapid.T) {
		title := "x" + string(rapid.SliceOf(rapid.Byte()).Draw(t, "title"))
		if got := elements(drawSVG(t, knightstour.Picture{Title: title}, b, nil)); got != want {
			t.Fatalf("%d elements, want %d", got, want)
		}
	})
}

func TestPictureRefusesBeforeItWrites(t *testing.T) {
	holed := pictureBoard(knightstour.MustBoard(8, 8).Without(knightstour.Sq(1, 2)))
	sq := knightstour.Sq
	for name, c := range map[string]struct {
		board knightstour.Board
		path  []knightstour.Square
		want  error
		fault int
	}{
		"zero board":    {knightstour.Board{}, nil, knightstour.ErrInvalid, 0},
		"too tall":      {knightstour.MustBoard(1001, 3), nil, knightstour.ErrTooLarge, 0},
		"too wide":      {knightstour.MustBoard(1, math.MaxInt), nil, knightstour.ErrTooLarge, 0},
		"off the board": {holed, []knightstour.Square{sq(-1, 0)}, knightstour.ErrInvalid, 1},
		"into a hole":   {holed, []knightstour.Square{sq(0, 0), sq(1, 2)}, knightstour.ErrInvalid, 2},
		"not a move":    {holed, []knightstour.Square{sq(0, 0), sq(1, 1)}, knightstour.ErrInvalid, 2},
		"a repeat":      {holed, []knightstour.Square{sq(0, 0), sq(2, 1), sq(0, 0)}, knightstour.ErrInvalid, 3},
	} {
		var out bytes.Buffer
		err := knightstour.Picture{}.WriteSVG(&out, c.board, c.path)
		fault := new(knightstour.TourError)
		errors.As(err, &fault)
		if !errors.Is(err, c.want) || fault.Number != c.fault || out.Len() > 0 {
			t.Errorf("%s: got %v after %d bytes, want %v with a fault at %d", name, err, out.Len(), c.want, c.fault)
		}
	}
	if err := (knightstour.Picture{}).WriteSVG(io.Discard, knightstour.MustBoard(1000, 1000), nil); err != nil {
		t.Errorf("the largest board: %v", err)
	}
}

func TestPictureReturnsTheWriteError(t *testing.T) {
	for _, side := range []int{1, 30} { // within one buffer, and over many
		r, w := io.Pipe()
		r.Close()
		b, path := pictureSnake(side)
		if err := (knightstour.Picture{}).WriteSVG(w, b, path); !errors.Is(err, io.ErrClosedPipe) {
			t.Errorf("side %d: got %v, want %v", side, err, io.ErrClosedPipe)
		}
	}
}

func TestPictureDrawsALeapWithoutItsLaps(t *testing.T) {
	torus := knightstour.MustBoard(10, 10).WrapLeftRight().WrapTopBottom()
	path := picturePath(t, torus, "e5 g6 i7 a8 b10 c2")
	lapping := pictureBoard(torus.WithMoves(knightstour.Move{Row: 9999, Col: 9998}))
	want := drawSVG(t, knightstour.Picture{}, torus, path).onBoard(torus).segments(".moves")
	if diff := cmp.Diff(want, drawSVG(t, knightstour.Picture{}, lapping, path).onBoard(lapping).segments(".moves")); diff != "" {
		t.Errorf("the moves differ from a knight's (-want +got):\n%s", diff)
	}
}

func TestPictureLabelsStayWholeAndOnTheirSquares(t *testing.T) {
	texts := rapid.OneOf(
		rapid.StringMatching(`[0-9]{1,40}`), rapid.StringMatching(`[0-9]{1,2}(/[0-9]{1,2}){1,8}`),
		rapid.StringMatching(`[a-zW<&>"騎]{1,7}([ \n][a-z]{1,7}){0,2}`),
	)
	rapid.Check(t, func(t *rapid.T) {
		b, path := pictureGame(t)
		path = path[:rapid.IntRange(0, len(path)).Draw(t, "shown")]
		labels := rapid.MapOfN(rapid.SampledFrom(slices.Collect(b.Squares())), texts, 1, 8).Draw(t, "labels")
		p := knightstour.Picture{Labels: labels, Numbers: rapid.Bool().Draw(t, "numbers")}
		svg := drawSVG(t, p, b, path).onBoard(b)

		want, got := map[knightstour.Square]string{}, map[knightstour.Square]string{}
		for s, text := range labels {
			want[s] = strings.Join(strings.Fields(text), "")
		}
		lines := svg.texts(".label")
		for i, s := range svg.squares(".labels", ".label") {
			got[s] += strings.ReplaceAll(lines[i], " ", "")
		}
		if !maps.Equal(want, got) {
			t.Fatalf("the labels are %q, want %q", got, want)
		}
		for _, plate := range svg.find("rect") {
			if size := svgNumbers(plate.attribute("width") + " " + plate.attribute("height")); max(size[0], size[1]) > svg.cell {
				t.Fatalf("a plate is %v on a square of %v", size, svg.cell)
			}
		}
		if p.Numbers {
			numbered := slices.Clone(path)
			for i := len(path) - 1; i >= 0; i-- {
				if labels[path[i]] == strconv.Itoa(i+1) {
					numbered = slices.Delete(numbered, i, i+1)
				}
			}
			if got := svg.squares(".marks", ".number"); !slices.Equal(got, numbered) {
				t.Fatalf("the numbers are on %v, want %v", got, numbered)
			}
		}
	})
}

func TestPictureBreaksOnlyLongLabels(t *testing.T) {
	for text, want := range map[string][]string{
		" \n":                   nil,
		"2/3/5":                 {"2/3/5"},
		"19591828170979904":     {"19591828170979904"},
		"a\r\nb":                {"a", "b"},
		"10/11/12/13/14/15":     {"10/11/", "12/13/", "14/15"},
		strings.Repeat("7", 30): {strings.Repeat("7", 15), strings.Repeat("7", 15)},
	} {
		p := knightstour.Picture{Labels: map[knightstour.Square]string{{}: text}}
		if diff := cmp.Diff(want, drawSVG(t, p, knightstour.MustBoard(5, 5), nil).texts(".label")); diff != "" {
			t.Errorf("%q (-want +got):\n%s", text, diff)
		}
	}
}

func TestPictureKeepsShortLabelsLargeBesideALongOne(t *testing.T) {
	sizes := func(long string) (first, last float64) {
		p := knightstour.Picture{Labels: map[knightstour.Square]string{{Col: 0}: "1", {Col: 1}: "22", {Col: 2}: long}}
		svg := drawSVG(t, p, knightstour.MustBoard(5, 5), nil).onBoard(knightstour.MustBoard(5, 5))
		labels := svg.find(".label")
		share := func(n svgNode) float64 { return svgNumbers(n.attribute("font-size"))[0] / svg.cell }
		return share(labels[0]), share(labels[len(labels)-1])
	}
	if short, word := sizes("word"); short != word {
		t.Errorf("a short word takes %.2f of a square, and a number %.2f", word, short)
	}
	if short, _ := sizes("19591828170979904"); short < 0.25 {
		t.Errorf("beside a long label, a number takes only %.2f of its square", short)
	}
}

// at returns the value that a discrete animation has at a fraction of its loop.
func (n svgNode) at(moment float64) string {
	next, _ := slices.BinarySearch(svgNumbers(n.attribute("keyTimes")), moment)
	return strings.Split(n.attribute("values"), ";")[next-1]
}

func TestPictureReplaysASearch(t *testing.T) {
	for _, p := range []knightstour.Problem{
		{Board: knightstour.MustBoard(5, 5)},
		{Board: knightstour.MustBoard(3, 4), Start: new(knightstour.Sq(1, 1))}, // no tour
	} {
		var picture knightstour.Picture
		trace := func(e knightstour.Event) { picture.Search = append(picture.Search, e) }
		tour, _ := knightstour.Backtracking{NoPrune: true, Trace: trace}.Solve(t.Context(), p)
		svg := drawSVG(t, picture, p.Board, tour.Squares()).onBoard(p.Board)
		motion, found := svg.find("animateMotion")[0], svg.find(".found")[0].Children[0]
		beats := svgNumbers(motion.attribute("keyTimes"))

		tried := svg.find(".tried")
		visible := func(moment float64) svgBoard {
			hidden := func(group svgNode) bool { return group.Children[0].at(moment) != "visible" }
			return svgBoard{svgNode{Children: slices.DeleteFunc(slices.Clone(tried), hidden)}, svg.left, svg.top, svg.cell}
		}
		shown := func(moment float64) []knightstour.Square {
			return append(visible(moment).squares(".tried", ".start"), visible(moment).squares(".tried", ".stop")...)
		}
		retreating := func(moment float64) bool { return visible(moment).find(".retreat") != nil }
		var path []knightstour.Square
		for i, e := range picture.Search {
			if path = append(path[:e.Number-1], e.Square); e.Retreat {
				path = path[:e.Number-1]
			}
			moment := beats[i] + beats[1]/2
			got := shown(moment)
			if len(got) != len(path) || slices.ContainsFunc(path, func(s knightstour.Square) bool { return !slices.Contains(got, s) }) {
				t.Fatalf("event %d shows %v, want %v", i, got, path)
			}
			if retreat := retreating(moment); retreat != e.Retreat || found.at(moment) != "hidden" {
				t.Fatalf("event %d: a retreat is shown %v, and the path is %s", i, retreat, found.at(moment))
			}
			if xy := svgNumbers(motion.at(moment)); len(path) > 0 && svg.place(xy[0], xy[1]).square() != path[len(path)-1] {
				t.Fatalf("event %d: the piece is at %v", i, xy)
			}
		}
		if left := shown(0.999); left != nil || retreating(0.999) || found.at(0.999) != "visible" {
			t.Errorf("at the end the search shows %v, and the path is %s", left, found.at(0.999))
		}
	}
}

func TestPictureCheckAgreesWithWriting(t *testing.T) {
	type picture = knightstour.Picture
	label := func(s knightstour.Square, text string) picture {
		return picture{Labels: map[knightstour.Square]string{s: text}}
	}
	search := func(events ...knightstour.Event) picture { return picture{Search: events} }
	corner, next := knightstour.Sq(0, 0), knightstour.Sq(2, 1)
	first, back := knightstour.Event{Number: 1}, knightstour.Event{Number: 1, Retreat: true}
	second := knightstour.Event{Square: next, Number: 2}
	const all, played, inFont = "svg png gif", "svg gif", "png gif"
	writers := map[string]func(picture, io.Writer, knightstour.Board, []knightstour.Square) error{
		"svg": picture.WriteSVG, "png": picture.WritePNG, "gif": picture.WriteGIF,
	}
	for name, c := range map[string]struct {
		picture picture
		cols    int
		want    error
		formats string
	}{
		"large board":         {picture{}, 1001, knightstour.ErrTooLarge, all},
		"label on a hole":     {label(knightstour.Sq(1, 2), "x"), 3, knightstour.ErrInvalid, all},
		"label off the board": {label(knightstour.Sq(-1, 0), "x"), 3, knightstour.ErrInvalid, all},
		"endless label":       {label(corner, strings.Repeat("x", 101)), 3, knightstour.ErrTooLarge, all},
		"cramped label":       {label(corner, "19591828170979904"), 25, knightstour.ErrTooLarge, "gif"},
		"tiny squares":        {label(corner, "x"), 101, knightstour.ErrTooLarge, all},
		"label not in font":   {label(corner, "騎"), 3, errors.ErrUnsupported, inFont},
		"title not in font":   {picture{Title: "a ♞"}, 3, errors.ErrUnsupported, inFont},
		"European title":      {picture{Title: "Rösselsprung, ход, ίππος…"}, 3, nil, ""},
		"long search":         {search(append(slices.Repeat([]knightstour.Event{first, back}, 5000), first)...), 3, knightstour.ErrTooLarge, played},
		"wide search":         {search(first), 26, knightstour.ErrTooLarge, "gif"},
		"retreat first":       {search(back), 3, knightstour.ErrInvalid, played},
		"retreat elsewhere":   {search(first, knightstour.Event{Square: next, Number: 1, Retreat: true}), 3, knightstour.ErrInvalid, played},
		"no beginning":        {search(second), 3, knightstour.ErrInvalid, played},
		"no move":             {search(first, knightstour.Event{Square: knightstour.Sq(0, 1), Number: 2}), 3, knightstour.ErrInvalid, played},
		"into a hole":         {search(first, knightstour.Event{Square: knightstour.Sq(1, 2), Number: 2}), 3, knightstour.ErrInvalid, played},
		"a repeat":            {search(first, second, knightstour.Event{Number: 3}), 3, knightstour.ErrInvalid, played},
	} {
		b := pictureBoard(knightstour.MustBoard(3, c.cols).Without(knightstour.Sq(1, 2)))
		for format, write := range writers {
			var want error
			if strings.Contains(c.formats, format) {
				want = c.want
			}
			var out bytes.Buffer
			checked, wrote := c.picture.Check(b, format), write(c.picture, &out, b, nil)
			if !errors.Is(checked, want) || !errors.Is(wrote, want) || (out.Len() == 0) != (want != nil) {
				t.Errorf("%s in %s: Check gave %v, and writing %v after %d bytes; want %v", name, format, checked, wrote, out.Len(), want)
			}
		}
	}

	small := knightstour.MustBoard(3, 3)
	if err := search(slices.Repeat([]knightstour.Event{first, back}, 5000)...).Check(small, "gif"); err != nil {
		t.Errorf("the longest search: %v", err)
	}
	if err := (picture{}).Check(small, "jpeg"); !errors.Is(err, knightstour.ErrInvalid) {
		t.Errorf("an unknown format: %v", err)
	}
}

func TestPictureSums(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b, path := pictureGame(t)
		rows, cols := make([]int, b.Rows()), make([]int, b.Cols())
		for i, s := range path {
			rows[s.Row] += i + 1
			cols[s.Col] += i + 1
		}
		svg := drawSVG(t, knightstour.Picture{Sums: true}, b, path).onBoard(b)
		if got, want := fmt.Sprint(svg.texts(".sum")), fmt.Sprint(slices.Concat(rows, cols)); len(path) > 0 && got != want {
			t.Fatalf("the sums are %s, want %s", got, want)
		}
		if got := svg.squares(".marks", ".number"); !slices.Equal(got, path) {
			t.Fatalf("the numbers are on %v, want %v", got, path)
		}
	})
}

func TestDecomposedAccentsAreDrawnAsComposed(t *testing.T) {
	var images [2]strings.Builder
	for i, word := range []string{"Caf\u00e9", "Cafe\u0301"} {
		picture := knightstour.Picture{Title: word, Labels: map[knightstour.Square]string{{}: word}}
		err := picture.WritePNG(&images[i], knightstour.MustBoard(2, 2), nil)
		if err != nil || picture.Labels[knightstour.Square{}] != word {
			t.Fatalf("%+q: %v, with the labels left as %+q", word, err, picture.Labels)
		}
	}
	if images[0].String() != images[1].String() {
		t.Error("the pictures differ")
	}
}

func TestPictureRefusesAnUnknownOrigin(t *testing.T) {
	err := knightstour.Picture{Origin: 9}.Check(knightstour.MustBoard(2, 2), "svg")
	wantError(t, err, knightstour.ErrInvalid, "cannot count from")
}

func TestPrintHasNoColourAndAnAnswerNoPath(t *testing.T) {
	tour := must(knightstour.Solve(t.Context(), closed(rect(3, 10))))
	page := knightstour.Picture{Style: knightstour.StylePrint, Labels: map[knightstour.Square]string{tour.At(4): "5"}}
	for _, numbers := range []bool{false, true} {
		page.Numbers = numbers
		root := drawSVG(t, page, tour.Board(), tour.Squares())
		hasPath := len(root.find(".moves"))+len(root.find(".closing")) > 0
		if hasPath == numbers || len(root.find(".coordinate")) > 0 || len(root.find(".rule")) != 1 {
			t.Errorf("with Numbers %v, the path, the coordinates or the rules are wrong", numbers)
		}
		if got := len(root.find(".number")); numbers && got != tour.Len()-1 {
			t.Errorf("the answer has %d numbers beside its clue", got)
		}
	}
	page.Numbers = false
	for _, write := range []func(io.Writer, knightstour.Board, []knightstour.Square) error{page.WritePNG, page.WriteGIF} {
		var file bytes.Buffer
		if err := write(&file, tour.Board(), tour.Squares()[:6]); err != nil {
			t.Fatal(err)
		}
		picture, format, err := image.Decode(&file)
		if err != nil {
			t.Fatal(err)
		}
		size := picture.Bounds().Size()
		for i := range size.X * size.Y {
			if r, g, b, _ := picture.At(i%size.X, i/size.X).RGBA(); r != g || g != b {
				t.Fatalf("the %s has colour", format)
			}
		}
	}
}

func TestLineIsOneElementThroughEverySquare(t *testing.T) {
	for _, c := range []struct {
		problem knightstour.Problem
		element string
	}{
		{rect(5, 5), "polyline"},
		{closed(rect(20, 20)), "polygon"},
		{closed(knightstour.Problem{Board: knightstour.MustBoard(4, 4).WrapLeftRight().WrapTopBottom()}), "polygon"},
	} {
		tour := must(knightstour.Solve(t.Context(), c.problem))
		line := knightstour.Picture{Style: knightstour.StyleLine, Title: "A", Caption: "B", Sums: true, Animate: true}
		root := drawSVG(t, line, tour.Board(), tour.Squares())
		if len(root.Children) != 3 || root.Children[2].XMLName.Local != c.element { // after the title and description
			t.Fatalf("%v is drawn as %v", tour.Board(), root.Children)
		}
		points := strings.Fields(root.Children[2].attribute("points"))
		if len(points) != tour.Len() || len(slices.Compact(slices.Sorted(slices.Values(points)))) != tour.Len() {
			t.Errorf("the line of %v has the points %v", tour.Board(), points)
		}
	}
}

func TestCaptionWrapsAndStaysText(t *testing.T) {
	b := knightstour.MustBoard(3, 4)
	caption := strings.Repeat("A <b>long</b> & wordy rule. ", 9) + "\nThe end."
	root := drawSVG(t, knightstour.Picture{Caption: caption}, b, nil)
	lines := root.texts(".caption")
	if !slices.Equal(strings.Fields(strings.Join(lines, " ")), strings.Fields(caption)) ||
		len(lines) < 5 || lines[len(lines)-1] != "The end." {
		t.Errorf("the lines are %q", lines)
	}
	last := must(strconv.ParseFloat(root.find(".caption")[len(lines)-1].attribute("y"), 64))
	if height := must(strconv.Atoi(root.attribute("height"))); last > float64(height) {
		t.Errorf("the last line is at %v, on a page %d high", last, height)
	}
	wantError(t, knightstour.Picture{Caption: strings.Repeat("a\n", 201)}.Check(b, "svg"), knightstour.ErrTooLarge, "200 lines")
	wantError(t, knightstour.Picture{Caption: "騎"}.Check(b, "png"), errors.ErrUnsupported, "騎")
	wantError(t, knightstour.Picture{Style: 3}.Check(b, "svg"), knightstour.ErrInvalid, "not a style")
}

func TestBoxIsDrawnAsLayersSideBySide(t *testing.T) {
	tour := must(knightstour.Solve(t.Context(), knightstour.Problem{Board: must(knightstour.NewBox(3, 3, 4))}))
	root := drawSVG(t, knightstour.Picture{Animate: true}, tour.Board(), tour.Squares())
	at := func(i int, axis string) float64 {
		return must(strconv.ParseFloat(root.find(".number")[i].attribute(axis), 64))
	}
	changes := 0
	for i := 1; i < tour.Len(); i++ {
		from, to := tour.At(i-1), tour.At(i)
		across := 5*(to.Row/3-from.Row/3) + to.Col - from.Col
		if at(i, "x") > at(i-1, "x") != (across > 0) ||
			at(i, "y") > at(i-1, "y") != (to.Row%3 > from.Row%3) {
			t.Errorf("the move from %v to %v is misplaced", from, to)
		}
		if from.Row/3 != to.Row/3 {
			changes++
		}
	}
	if got := len(root.find(".arrow")); got != changes || len(root.find(".layer")) != 3 {
		t.Errorf("%d arrows for %d changes of layer, and the layers %q", got, changes, root.texts(".layer"))
	}
	times := strings.Split(root.find("animateMotion")[0].attribute("keyTimes"), ";")
	if !slices.IsSorted(times) {
		t.Errorf("the piece goes back in time: %v", times)
	}
	wantError(t, knightstour.Picture{Sums: true}.Check(tour.Board(), "svg"), errors.ErrUnsupported, "sums")
	wantError(t, knightstour.Picture{}.Check(must(knightstour.NewBox(40, 2, 30)), "svg"), knightstour.ErrTooLarge, "2x1239")
}

func TestLinkedBoardShowsItsLinks(t *testing.T) {
	link := func(a, b int) knightstour.Link {
		return knightstour.Link{A: knightstour.Sq(0, a), B: knightstour.Sq(0, b)}
	}
	b := must(knightstour.MustBoard(1, 4).WithLinks(link(0, 1), link(1, 3), link(3, 2), link(0, 2)))
	for _, style := range []knightstour.Style{knightstour.StyleColor, knightstour.StylePrint} {
		root := drawSVG(t, knightstour.Picture{Style: style}, b, nil)
		var arcs []bool
		for _, run := range strings.Split(root.find(".link")[0].attribute("d"), "M")[1:] {
			arcs = append(arcs, strings.Count(run, "L") > 1)
		}
		if want := []bool{false, true, true, false}; !slices.Equal(arcs, want) {
			t.Errorf("in %v, the links that are arcs are %v, want %v", style, arcs, want)
		}
	}
}
