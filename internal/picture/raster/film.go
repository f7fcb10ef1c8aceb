package raster

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"io"
	"time"

	"github.com/knightstour/knightstour/internal/picture/draw"
)

// A film is a GIF being written. Each frame holds only the pixels that differ from those showing.
//
// Package gif wants every frame at once, which for a search could be gigabytes. So each frame is
// encoded as a GIF of its own, and the part between its header and its trailer is written out.
type film struct {
	w       io.Writer
	err     error // the first from w
	started bool
	showing *image.RGBA
	colours color.Palette
	nearest map[color.RGBA]uint8 // spares a search of the palette for each pixel
	single  bytes.Buffer
}

const (
	gifHeaderSize = 13 + 3*256 // with a palette of over 128 colours
	gifLoop       = "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
	gifTrailer    = "\x3b"
)

func newFilm(w io.Writer, bounds image.Rectangle) *film {
	return &film{w: w, showing: image.NewRGBA(bounds), colours: palette(), nearest: map[color.RGBA]uint8{}}
}

// shoot adds a frame that brings part of the picture up to date with screen.
func (f *film) shoot(screen *image.RGBA, part image.Rectangle, delay time.Duration) {
	part = part.Intersect(screen.Rect)
	if part.Empty() {
		part = image.Rect(0, 0, 1, 1)
	}
	frame := image.NewPaletted(part, f.colours)
	catchUp(f.showing, screen, part, func(x, y int, _ color.RGBA) {
		colour := screen.RGBAAt(x, y)
		index, known := f.nearest[colour]
		if !known {
			index = uint8(1 + f.colours[1:].Index(colour))
			f.nearest[colour] = index
		}
		frame.SetColorIndex(x, y, index)
	})

	f.single.Reset()
	if err := gif.EncodeAll(&f.single, &gif.GIF{
		Image:    []*image.Paletted{frame},
		Delay:    []int{int(delay / (10 * time.Millisecond))},
		Disposal: []byte{gif.DisposalNone},
		Config:   image.Config{ColorModel: f.colours, Width: screen.Rect.Dx(), Height: screen.Rect.Dy()},
	}); err != nil {
		f.err = err
		return
	}
	if header := f.single.Next(gifHeaderSize); !f.started {
		f.started = true
		f.write(header)
		f.write([]byte(gifLoop))
	}
	f.write(f.single.Next(f.single.Len() - len(gifTrailer)))
}

func (f *film) write(data []byte) {
	if f.err == nil {
		_, f.err = f.w.Write(data)
	}
}

func (f *film) close() error {
	f.write([]byte(gifTrailer))
	return f.err
}

// catchUp makes a part of old the same as now, and reports each pixel that it changes, with the colour that it had.
func catchUp(old, now *image.RGBA, part image.Rectangle, changed func(x, y int, was color.RGBA)) {
	const span = 32 // pixels that are compared at once, since nearly all are unchanged
	for y := part.Min.Y; y < part.Max.Y; y++ {
		for left := part.Min.X; left < part.Max.X; left += span {
			right := min(left+span, part.Max.X)
			from, to := old.PixOffset(left, y), old.PixOffset(right, y)
			if bytes.Equal(old.Pix[from:to], now.Pix[from:to]) {
				continue
			}
			for x := left; x < right; x++ {
				if was := old.RGBAAt(x, y); was != now.RGBAAt(x, y) {
					changed(x, y, was)
				}
			}
			copy(old.Pix[from:to], now.Pix[from:to])
		}
	}
}

// palette holds transparency at index 0, then the colours of a scene, and the blends of them
// that anti-aliasing makes. With those a frame needs no dithering, which would flicker.
func palette() color.Palette {
	colours := color.Palette{color.RGBA{}, draw.LightSquare, draw.DarkSquare}
	ramp := func(n int, at func(t float64) color.RGBA) {
		for i := range n {
			colours = append(colours, at(float64(i)/float64(n-1)))
		}
	}
	ramp(80, draw.Shade)
	board := draw.Mix(draw.LightSquare, draw.DarkSquare, 0.5)
	for _, cover := range []float64{0.12, 0.27, 0.42, 0.57, 0.72, 0.87} {
		ramp(23, func(t float64) color.RGBA { return draw.Mix(board, draw.Shade(t), cover) })
	}
	for _, pen := range []color.RGBA{draw.Ink, draw.Pencil} {
		ramp(16, func(t float64) color.RGBA { return draw.Mix(draw.Paper, pen, t) })
	}
	return colours
}
