// Package raster paints the scenes of package draw as PNG and animated GIF.
//
// Nothing here runs at start-up, and only functions refer to the fonts.
// So the linker leaves them out of a program that writes neither format.
package raster

import (
	"image"
	"image/png"
	"io"

	"github.com/knightstour/knightstour/internal/picture/draw"
)

// maxDoubled is the longest side, in pixels, of a scene that a PNG shows at twice its size,
// to be sharp in print and on a dense screen.
const maxDoubled = 1400

// maxDoubledOverdraw stops the doubling where very long moves cover the board many times over. There it would sharpen
// nothing, and take four times as long. The overdraw of a knight's tour is less than 1.
const maxDoubledOverdraw = 4

// overdraw is the area of a scene's lines, as a multiple of its own.
func overdraw(scene *draw.Scene) float64 {
	area := 0.0
	for _, stage := range scene.Stages {
		for _, run := range stage.Line.Runs {
			for i, to := range run[1:] {
				area += stage.Line.Width * to.Sub(run[i]).Length()
			}
		}
	}
	return area / float64(scene.Width*scene.Height)
}

// WritePNG writes the finished picture, and returns the first error from w.
func WritePNG(w io.Writer, scene *draw.Scene) error {
	scale := 1.0
	if max(scene.Width, scene.Height) <= maxDoubled && overdraw(scene) <= maxDoubledOverdraw {
		scale = 2
	}
	c := newCanvas(scene, scale, new(image.Rectangle))
	c.paint(scene.Backdrop...)
	for _, stage := range scene.Stages {
		c.paint(stage.Line)
	}
	for _, stage := range scene.Stages {
		c.paint(stage.Marks...)
	}
	c.paint(scene.Labels...)
	return png.Encode(w, c.RGBA)
}
