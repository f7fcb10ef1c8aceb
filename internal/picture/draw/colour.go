package draw

import (
	"image/color"
	"math"
)

// The colours of everything but the path. The board is pale, so that every shade stands out on it.
var (
	Paper       = rgb(0xffffff)
	LightSquare = rgb(0xf7f2e7)
	DarkSquare  = rgb(0xe7decb)
	Ink         = rgb(0x2a2733)
	Pencil      = rgb(0x756d60)
)

// shades get steadily lighter, so that a path keeps its direction in grey and to colour-blind eyes.
var shades = []color.RGBA{rgb(0x14306b), rgb(0x4b3aa4), rgb(0x9c2f96), rgb(0xd9435f), rgb(0xe8820c)}

// Shade returns the colour of a path at t, from 0 at its start to 1 at its end.
func Shade(t float64) color.RGBA {
	t *= float64(len(shades) - 1)
	i := min(int(t), len(shades)-2)
	return Mix(shades[i], shades[i+1], t-float64(i))
}

// Mix returns the colour a fraction t of the way from a to b.
func Mix(a, b color.RGBA, t float64) color.RGBA {
	mix := func(a, b uint8) uint8 { return uint8(math.Round(float64(a)*(1-t) + float64(b)*t)) }
	return color.RGBA{mix(a.R, b.R), mix(a.G, b.G), mix(a.B, b.B), 0xff}
}

func rgb(hex uint32) color.RGBA {
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xff}
}
