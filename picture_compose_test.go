package knightstour_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/knightstour/knightstour"
)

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
