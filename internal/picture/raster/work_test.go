package raster

import (
	"image"
	"image/color"
	"io"
	"testing"

	"github.com/knightstour/knightstour/internal/picture/draw"
)

// The stroke ends at the left of the last row. Most of that row is cut off, so a visit to it would panic.
func TestStrokeVisitsOnlyNearbyPixels(t *testing.T) {
	c := newCanvas(&draw.Scene{Width: 100, Height: 100}, 1, new(image.Rectangle))
	c.Pix = c.Pix[:c.PixOffset(10, 99)]
	c.stroke(draw.Ink, draw.Point{X: 100}, draw.Point{Y: 100}, 2)
	if got := c.RGBAAt(50, 49); got != draw.Ink {
		t.Errorf("the middle of the stroke is %v", got)
	}
}

// A countedColour counts how often it is read.
type countedColour struct {
	color.Color
	reads *int
}

func (c countedColour) RGBA() (r, g, b, a uint32) {
	*c.reads++
	return c.Color.RGBA()
}

func TestPaletteIsSearchedOnceForEachColour(t *testing.T) {
	screen := image.NewRGBA(image.Rect(0, 0, 30, 30))
	for i := range screen.Pix {
		screen.Pix[i] = 0xff
	}
	reads := 0
	f := newFrameWriter(io.Discard, screen.Rect, palette(draw.InColour))
	f.colours[1] = countedColour{f.colours[1], &reads}
	f.addFrame(screen, screen.Rect, 0)
	if reads == 0 || reads > 10 { // the encoder reads the palette too
		t.Errorf("900 pixels of one colour read the palette %d times", reads)
	}
}
