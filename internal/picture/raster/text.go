package raster

import (
	"image"
	"image/color"
	"math"
	"slices"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"github.com/knightstour/knightstour/internal/picture/draw"
)

func loadFace(size float64, bold bool) font.Face {
	file := goregular.TTF
	if bold {
		file = gobold.TTF
	}
	// Neither call can fail on a font that is compiled in.
	parsed, _ := opentype.Parse(file)
	face, _ := opentype.NewFace(parsed, &opentype.FaceOptions{Size: size, DPI: 72})
	return face
}

// Missing returns the first character of a scene's title, caption and labels that the fonts lack, if there is one.
func Missing(scene *draw.Scene) (_ rune, found bool) {
	face := loadFace(1, false) // the bold has the same characters
	for _, shape := range slices.Concat(scene.Backdrop, scene.Labels) {
		text, _ := shape.(draw.Text)
		for _, r := range text.Words {
			if _, ok := face.GlyphAdvance(r); !ok {
				return r, true
			}
		}
	}
	return 0, false
}

func (c *canvas) write(colour color.RGBA, t draw.Text) {
	at := c.place(t.At)
	pen := font.Drawer{Dst: c.RGBA, Src: image.NewUniform(colour), Face: loadFace(t.Size*c.scale, t.Bold)}
	pen.Dot = fixed.Point26_6{X: fixed.Int26_6(64 * at.X), Y: fixed.I(int(math.Round(at.Y)))}
	pen.Dot.X -= pen.MeasureString(t.Words) * fixed.Int26_6(t.Anchor) / 2
	bounds, _ := pen.BoundString(t.Words)
	c.markDirty(image.Rect(bounds.Min.X.Floor(), bounds.Min.Y.Floor(), bounds.Max.X.Ceil(), bounds.Max.Y.Ceil()))
	pen.DrawString(t.Words)
}
