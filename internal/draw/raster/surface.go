// Package raster has the Surface that views and screens draw on. It chooses the painter of a picture, and
// writes a scene's text over what that has painted.
package raster

import (
	"image"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/painter"
	"neonbreak/internal/draw/painter/blocks"
	"neonbreak/internal/draw/painter/mosaic"
	"neonbreak/internal/draw/painter/pixels"
	"neonbreak/internal/draw/painter/sprites"
	"neonbreak/internal/draw/scene"
	"neonbreak/term"
)

// Picture is a way of showing a scene.
type Picture uint8

// The pictures, the finest first.
const (
	Pixels Picture = iota
	Sprites
	Octants
	Sextants
	Half
	ASCII
)

// PictureNames names each Picture, in order.
func PictureNames() []string {
	return []string{"pixels", "sprites", "octants", "sextants", "half", "ascii"}
}

func (p Picture) String() string { return PictureNames()[p] }

// Surface is what one window's frames are drawn on: a canvas of cells, and the painter of the picture in use.
type Surface struct {
	painter.Painter
	Canvas *term.Canvas

	target  painter.Target
	picture Picture
	blocks  *blocks.Painter
	threats threatMap
	// placed is the cells of the text that has been put over this frame's scene.
	placed  []image.Rectangle
	caption placedCaption
}

// NewSurface draws half blocks in true colour, or ASCII if the canvas is set to it, until it is told otherwise.
func NewSurface(c *term.Canvas) *Surface {
	s := &Surface{Canvas: c, picture: Half, target: painter.Target{Canvas: c}}
	s.blocks = blocks.New(&s.target)
	s.Painter = s.blocks
	if c.ASCII {
		s.picture = ASCII
	}
	s.SetPalette(neon.Palette(term.TrueColor, false), term.TrueColor)
	return s
}

// Picture is the one in use.
func (s *Surface) Picture() Picture { return s.picture }

// SetPicture changes the picture from the next frame on. Pixels and Sprites also need SetImageSize.
func (s *Surface) SetPicture(picture Picture) {
	s.Canvas.ASCII = picture == ASCII
	if picture == s.picture {
		return
	}
	s.picture = picture
	switch picture {
	case Pixels:
		s.Painter = pixels.New(&s.target)
	case Sprites:
		s.Painter = sprites.New(&s.target)
	case Octants:
		s.Painter = mosaic.New(&s.target, mosaic.Octants)
	case Sextants:
		s.Painter = mosaic.New(&s.target, mosaic.Sextants)
	case Half, ASCII:
		s.Painter = s.blocks
	}
}

// SetPalette says which colours the terminal shows, and at what depth.
func (s *Surface) SetPalette(palette *term.Palette, depth term.Depth) {
	s.target.Palette = palette
	s.target.Depth = depth
}

// SetImageSize sets how many pixels cover the whole window, in a picture that has an image.
func (s *Surface) SetImageSize(size image.Point) { s.target.ImageSize = size }

// Blocks is the painter of half blocks and ASCII, for a view that draws on cells itself in every picture.
func (s *Surface) Blocks() *blocks.Painter { return s.blocks }

// Paint replaces all that has been drawn with a scene and its text.
func (s *Surface) Paint(sc *scene.Scene) {
	sc.Frame(s.Grid(&sc.Framing))
	s.writeText(sc, s.Painter.Paint(sc))
}

// Darken dims all that has been drawn, so that a menu can be read in front of it.
func (s *Surface) Darken() {
	const left = 0.55
	neon.Darken(s.Canvas)
	s.Dim(s.allCells(), left)
}

// Shade darkens the picture behind some cells that are about to be covered with text.
func (s *Surface) Shade(cells image.Rectangle) {
	const left = 0.22
	// A frame is drawn through the middle of its cells, and the shade should end there too.
	last := cells.Max.Sub(image.Pt(1, 1))
	s.Dim(scene.Rect{Min: scene.CellCentre(cells.Min.X, cells.Min.Y), Max: scene.CellCentre(last.X, last.Y)}, left)
}

// Fade leaves all that has been drawn with a fraction of its brightness.
func (s *Surface) Fade(left float64) {
	// Cells have only a few levels, so they fade in two steps.
	const dimBelow, darkBelow = 0.66, 0.33
	s.Dim(s.allCells(), left)
	if left < dimBelow {
		neon.Darken(s.Canvas)
	}
	if left < darkBelow {
		neon.Darken(s.Canvas)
	}
}

func (s *Surface) allCells() scene.Rect {
	return scene.Rect{Max: scene.PointAt(image.Pt(s.Canvas.Size()))}
}
