package raster_test

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	imagedraw "image/draw"
	"image/gif"
	"image/png"
	"io"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"

	"github.com/knightstour/knightstour"
	"github.com/knightstour/knightstour/internal/picture/draw"
)

type (
	board   = knightstour.Board
	square  = knightstour.Square
	options = knightstour.Picture
)

var formats = map[string]func(options, io.Writer, board, []square) error{"png": options.WritePNG, "gif": options.WriteGIF}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func squares(b board, names string) (path []square) {
	for name := range strings.FieldsSeq(names) {
		path = append(path, must(b.ParseSquare(name)))
	}
	return path
}

func encode(t *testing.T, format string, b board, path []square, o options) io.Reader {
	t.Helper()
	var out bytes.Buffer
	if err := formats[format](o, &out, b, path); err != nil {
		t.Fatal(err)
	}
	return &out
}

// play calls show with the picture as it stands after each frame, and returns the last.
func play(g *gif.GIF, show func(frame int, picture image.Image)) image.Image {
	picture := image.NewRGBA(image.Rect(0, 0, g.Config.Width, g.Config.Height))
	for i, frame := range g.Image {
		imagedraw.Draw(picture, frame.Rect, frame, frame.Rect.Min, imagedraw.Over)
		show(i, picture)
	}
	return picture
}

// finished returns the decoded picture, or the last frame of it.
func finished(t *testing.T, format string, b board, path []square, o options) image.Image {
	t.Helper()
	if format == "png" {
		return must(png.Decode(encode(t, format, b, path, o)))
	}
	return play(must(gif.DecodeAll(encode(t, format, b, path, o))), func(int, image.Image) {})
}

// A view reads a picture by rows and columns, in which the centre of a square is whole.
type view struct {
	image.Image
	board image.Rectangle
	cell  float64
}

// look finds the board by the colour of its dark squares, which must reach all four sides.
func look(picture image.Image, b board) view {
	var r image.Rectangle
	for y := range picture.Bounds().Dy() - 3 {
		for x := range picture.Bounds().Dx() - 3 {
			if picture.At(x, y) == draw.DarkSquare && picture.At(x+3, y+3) == draw.DarkSquare {
				r = r.Union(image.Rect(x, y, x+4, y+4))
			}
		}
	}
	return view{picture, r, float64(r.Dx()+2) / float64(b.Cols())}
}

func (v view) at(row, col float64) color.Color {
	return v.At(v.board.Min.X-1+int((col+0.5)*v.cell), v.board.Min.Y-1+int((row+0.5)*v.cell))
}

// near allows for the palette of a GIF.
func near(got color.Color, want color.RGBA) bool {
	c := color.RGBAModel.Convert(got).(color.RGBA)
	gap := func(a, b uint8) float64 { return math.Abs(float64(a) - float64(b)) }
	return c.A == 0xff && max(gap(c.R, want.R), gap(c.G, want.G), gap(c.B, want.B)) <= 6
}

func TestPixels(t *testing.T) {
	b := must(knightstour.MustBoard(5, 5).Without(knightstour.Sq(0, 1)))
	for format := range formats {
		v := look(finished(t, format, b, squares(b, "a1 b3 d4"), options{}), b)
		for _, c := range []struct {
			what     string
			row, col float64
			want     color.RGBA
		}{
			{"a dark square", 0, 0, draw.DarkSquare},
			{"a light square", 1, 0, draw.LightSquare},
			{"the hole", 0, 1, draw.Paper},
			{"the start", 4, -0.17, draw.Shade(0)},
			{"beside the round start", 4.21, -0.22, draw.DarkSquare},
			{"the first move", 3, 0.5, draw.Shade(0.25)},
			{"the second move", 1.5, 2, draw.Shade(0.75)},
			{"a corner of the square end", 1.15, 3.15, draw.Shade(1)},
		} {
			if got := v.at(c.row, c.col); !near(got, c.want) {
				t.Errorf("%s: %s is %v, want %v", format, c.what, got, c.want)
			}
		}

		colours := map[color.Color]bool{}
		for col := 0.3; col < 0.49; col += 0.002 {
			colours[v.at(3.2, col)], colours[v.at(3.19, col)] = true, true
		}
		if len(colours) < 4 {
			t.Errorf("%s: %d colours across a line, so it is not anti-aliased", format, len(colours))
		}
	}
}

func TestWrapsAreReadFromTheBoard(t *testing.T) {
	plain := knightstour.MustBoard(5, 5)
	for _, c := range []struct {
		board    board
		path     string
		row, col float64 // on the move, just past the edge
	}{
		{plain.WrapLeftRight(), "e3 b2", 2.35, 4.7},
		{plain.WrapTopBottom(), "c5 d2", -0.7, 2.35},
	} {
		v := look(finished(t, "png", c.board, squares(c.board, c.path), options{}), c.board)
		if got := v.at(c.row, c.col); !near(got, draw.Shade(0.5)) {
			t.Errorf("%s: got %v past the edge, want the move", c.path, got)
		}
		if got := v.at(1.9, 2.55); !near(got, draw.LightSquare) {
			t.Errorf("%s: got %v inside the board, want a bare square", c.path, got)
		}
	}
}

func TestTextIsPainted(t *testing.T) {
	b := knightstour.MustBoard(5, 5)
	inked := func(picture image.Image, r image.Rectangle) bool {
		for i := range r.Dx() * r.Dy() {
			if near(picture.At(r.Min.X+i%r.Dx(), r.Min.Y+i/r.Dx()), draw.Ink) {
				return true
			}
		}
		return false
	}
	for format := range formats {
		for _, o := range []options{{}, {Numbers: true}, {Title: "Tour \xffЖ"}} {
			v := look(finished(t, format, b, squares(b, "a1 b3 d4"), o), b)
			cell := int(v.cell)
			title := inked(v, image.Rect(0, 0, v.Bounds().Dx(), v.board.Min.Y))
			number := inked(v, image.Rect(cell, 2*cell, 2*cell, 3*cell).Add(v.board.Min))
			if title != (o.Title != "") || number != o.Numbers {
				t.Errorf("%s with %+v: title painted %v, number painted %v", format, o, title, number)
			}
		}
	}
}

func TestGIFPlaysMoveByMove(t *testing.T) {
	b := knightstour.MustBoard(5, 5)
	path := squares(b, "a1 b3 d4 e2")
	g := must(gif.DecodeAll(encode(t, "gif", b, path, options{})))
	if len(g.Image) != len(path)+1 || g.LoopCount != 0 || g.Delay[len(path)] <= g.Delay[0] {
		t.Fatalf("%d frames, loop count %d, delays %v", len(g.Image), g.LoopCount, g.Delay)
	}
	play(g, func(frame int, picture image.Image) {
		v := look(picture, b)
		for i, s := range path {
			if piece := near(v.at(float64(s.Row)+0.31, float64(s.Col)), draw.Ink); piece != (i == frame) {
				t.Errorf("frame %d: piece on square %d is %v", frame, i, piece)
			}
			if i == 0 {
				continue
			}
			midway := v.at(float64(s.Row+path[i-1].Row)/2, float64(s.Col+path[i-1].Col)/2)
			if shown := !near(midway, draw.LightSquare) && !near(midway, draw.DarkSquare); shown != (i <= frame) {
				t.Errorf("frame %d: move %d shown is %v", frame, i, shown)
			}
		}
	})
}

func TestGIFIsBounded(t *testing.T) {
	for _, c := range []struct{ side, length int }{{1, 0}, {1, 1}, {12, 127}, {12, 128}, {25, 625}, {draw.MaxSide, 20_000}} {
		b := must(knightstour.MustBoard(c.side, c.side).WithMoves(knightstour.Move{Col: 1})).WrapLeftRight().WrapTopBottom()
		path := slices.Collect(b.Squares())
		for row := 1; row < c.side; row += 2 {
			slices.Reverse(path[row*c.side:][:c.side])
		}
		g := must(gif.DecodeAll(encode(t, "gif", b, path[:c.length], options{Numbers: true, Title: "Bounded"})))
		if len(g.Image) > draw.MaxStages || max(g.Config.Width, g.Config.Height) > 1200 {
			t.Errorf("%+v: %d frames of %dx%d", c, len(g.Image), g.Config.Width, g.Config.Height)
		}
	}
}

func TestErrors(t *testing.T) {
	small := knightstour.MustBoard(3, 4)
	for format, write := range formats {
		for _, c := range []struct {
			board board
			path  []square
			want  string
		}{
			{board{}, nil, "board is empty"},
			{knightstour.MustBoard(1, math.MaxInt), nil, "at most 1000"},
			{small, []square{knightstour.Sq(3, 0)}, "3,0"},
		} {
			var out bytes.Buffer
			if err := write(options{}, &out, c.board, c.path); err == nil || !strings.Contains(err.Error(), c.want) || out.Len() > 0 {
				t.Errorf("%s: got %v after %d bytes, want %q", format, err, out.Len(), c.want)
			}
		}
		r, w := io.Pipe()
		r.Close()
		if err := write(options{}, w, small, nil); !errors.Is(err, io.ErrClosedPipe) {
			t.Errorf("%s: got %v, want %v", format, err, io.ErrClosedPipe)
		}
	}
}

// A label's ink is all that differs from the bare board, so its bounds show whether it fits.
func TestLabelsFitTheirSquares(t *testing.T) {
	b := knightstour.MustBoard(3, 3)
	for format := range formats {
		for _, text := range []string{"7", "2/3/5", "WWW", "щи", "plough", "1/4/9/16/25/36", "19591828170979904"} {
			v := look(finished(t, format, b, nil, options{Labels: map[square]string{{Row: 1, Col: 1}: text}}), b)
			var ink image.Rectangle
			inside := v.board.Inset(4)
			for i := range inside.Dx() * inside.Dy() {
				at := inside.Min.Add(image.Pt(i%inside.Dx(), i/inside.Dx()))
				if red, _, _, _ := v.At(at.X, at.Y).RGBA(); red < 0xa000 {
					ink = ink.Union(image.Rectangle{at, at.Add(image.Pt(1, 1))})
				}
			}
			if middle := v.board.Inset(int(v.cell) + 2); ink.Dy() < 7 || !ink.In(middle) {
				t.Errorf("%s: %q covers %v, and its square %v", format, text, ink, middle)
			}
		}
	}
}

// Whenever a search comes back to a path, the picture must be just as it was: a retreat leaves nothing behind.
func TestGIFReplaysASearch(t *testing.T) {
	b := knightstour.MustBoard(3, 4).WrapLeftRight()
	var search []knightstour.Event
	advance := func(number int, name string) knightstour.Event {
		search = append(search, knightstour.Event{Square: squares(b, name)[0], Number: number})
		return search[len(search)-1]
	}
	retreat := func(e knightstour.Event) { e.Retreat = true; search = append(search, e) }
	advance(1, "a1")
	for range 2 {
		second := advance(2, "b3")
		retreat(advance(3, "d2"))
		retreat(second)
		retreat(advance(2, "d3"))
	}
	path := squares(b, "a1 c2")
	o := options{Numbers: true, Labels: map[square]string{{Row: 1, Col: 3}: "x"}}
	still := finished(t, "gif", b, path, o).(*image.RGBA)

	o.Search = search
	g := must(gif.DecodeAll(encode(t, "gif", b, path, o)))
	var frames [][]uint8
	play(g, func(_ int, picture image.Image) { frames = append(frames, slices.Clone(picture.(*image.RGBA).Pix)) })
	if len(frames) != len(search)+1 || g.LoopCount != 0 {
		t.Fatalf("%d frames for %d events, and loop count %d", len(frames), len(search), g.LoopCount)
	}
	for i := 1; i <= 6; i++ {
		if !bytes.Equal(frames[i], frames[i+6]) || bytes.Equal(frames[i], frames[i-1]) {
			t.Errorf("frame %d differs from its repeat, or not from the one before", i)
		}
	}
	if !bytes.Equal(frames[len(search)], still.Pix) {
		t.Error("the last frame is not the picture of the path")
	}
}

// oneFormatProgram writes one format, so that a test can see what the linker keeps for it.
const oneFormatProgram = `package main

import (
	"os"

	"github.com/knightstour/knightstour"
)

func main() { _ = knightstour.Picture{}.Write%s(os.Stdout, knightstour.MustBoard(8, 8), nil) }
`

func TestOnlyAProgramThatPaintsLinksTheFonts(t *testing.T) {
	if testing.Short() || runtime.GOOS == "js" {
		t.Skip("builds programs")
	}
	for name, want := range map[string]bool{"svg": false, "png": true} {
		program := filepath.Join(t.TempDir(), "program")
		source := fmt.Appendf(nil, oneFormatProgram, strings.ToUpper(name))
		if err := os.WriteFile(program+".go", source, 0o666); err != nil {
			t.Fatal(err)
		}
		if out, err := exec.Command("go", "build", "-ldflags=-w", "-o", program, program+".go").CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, out)
		}
		for _, font := range [][]byte{goregular.TTF, gobold.TTF} {
			if got := bytes.Contains(must(os.ReadFile(program)), font); got != want {
				t.Errorf("a program that writes %s holds a font: %v", name, got)
			}
		}
	}
}

// BenchmarkWritePNG draws short moves, moves that lap the board, and the longest moves that there are.
func BenchmarkWritePNG(b *testing.B) {
	for _, leap := range []knightstour.Move{{Row: 1, Col: 2}, {Row: 9999, Col: 9998}, {Row: 49, Col: 50}} {
		b.Run(fmt.Sprintf("piece=%d,%d", leap.Row, leap.Col), func(b *testing.B) {
			torus := must(knightstour.MustBoard(100, 100).WithMoves(leap)).WrapLeftRight().WrapTopBottom()
			path := must(knightstour.Solve(b.Context(), knightstour.Problem{Board: torus})).Squares()
			b.ReportAllocs()
			for b.Loop() {
				if err := (options{}).WritePNG(io.Discard, torus, path); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*len(path)), "ns/square")
		})
	}
}
