package raster

import (
	"bufio"
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"io"
	"time"

	"github.com/knightstour/knightstour/internal/picture/draw"
)

// A frameWriter writes a GIF frame by frame. Each frame holds only the pixels that differ from those showing.
//
// Package gif wants every frame at once, which for a search could be gigabytes. So each frame is
// encoded as a GIF of its own, and the bytes between its header and its trailer are written out.
type frameWriter struct {
	w       *bufio.Writer
	err     error // the first, which w also keeps
	started bool
	showing *image.RGBA
	colours color.Palette

	// nearest caches searches of the palette. It makes the GIF of any tour about five times faster.
	nearest map[color.RGBA]uint8
}

const (
	gifHeaderSize = 13 + 3*256 // with a palette of over 128 colours
	gifLoop       = "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
	gifTrailer    = "\x3b"
)

func newFrameWriter(w io.Writer, bounds image.Rectangle, colours color.Palette) *frameWriter {
	return &frameWriter{
		w:       bufio.NewWriter(w),
		showing: image.NewRGBA(bounds),
		colours: colours,
		nearest: map[color.RGBA]uint8{},
	}
}

// addFrame adds a frame that brings a region of the picture up to date with screen.
func (f *frameWriter) addFrame(screen *image.RGBA, region image.Rectangle, delay time.Duration) {
	if region.Empty() {
		region = image.Rect(0, 0, 1, 1)
	}
	frame := image.NewPaletted(region, f.colours)
	copyChanges(f.showing, screen, region, func(x, y int, _ color.RGBA) {
		colour := screen.RGBAAt(x, y)
		index, known := f.nearest[colour]
		if !known {
			index = uint8(1 + f.colours[1:].Index(colour))
			f.nearest[colour] = index
		}
		frame.SetColorIndex(x, y, index)
	})

	var single bytes.Buffer
	// This fails only for a picture far larger than GIFRoom allows.
	_ = gif.EncodeAll(&single, &gif.GIF{
		Image:    []*image.Paletted{frame},
		Delay:    []int{int(delay / (10 * time.Millisecond))},
		Disposal: []byte{gif.DisposalNone},
		Config:   image.Config{ColorModel: f.colours, Width: screen.Rect.Dx(), Height: screen.Rect.Dy()},
	})
	header := single.Next(gifHeaderSize)
	if !f.started {
		f.started = true
		f.w.Write(header)
		f.w.WriteString(gifLoop)
	}
	_, f.err = f.w.Write(single.Next(single.Len() - len(gifTrailer)))
}

func (f *frameWriter) close() error {
	f.w.WriteString(gifTrailer)
	return f.w.Flush()
}

// copyChanges makes a region of old the same as now, and reports each pixel that it
// changes, with the colour that it had.
func copyChanges(old, now *image.RGBA, region image.Rectangle, changed func(x, y int, was color.RGBA)) {
	for y := region.Min.Y; y < region.Max.Y; y++ {
		for x := region.Min.X; x < region.Max.X; x++ {
			was, is := old.RGBAAt(x, y), now.RGBAAt(x, y)
			if was != is {
				old.SetRGBA(x, y, is)
				changed(x, y, was)
			}
		}
	}
}

// palette holds transparency at index 0, then the colours of a scene, and the blends of them
// that anti-aliasing makes. With those a frame needs no dithering, which would flicker.
func palette(look draw.Look) color.Palette {
	if look != draw.InColour {
		greys := color.Palette{color.RGBA{}}
		for level := range 255 {
			greys = append(greys, color.Gray{Y: uint8(level * 255 / 254)})
		}
		return greys
	}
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
