// Package raster paints a scene in whichever picture a terminal can show: real pixels,
// mosaics, half blocks or ASCII.
package raster

import (
	"image"

	"neonbreak/internal/draw/mosaic"
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/pixels"
	"neonbreak/internal/draw/scene"
	"neonbreak/term"
)

// Picture is a way of showing a scene.
type Picture uint8

// The pictures, the finest first.
const (
	Pixels Picture = iota
	Octants
	Sextants
	Half
	ASCII
)

// PictureNames names each Picture, in order.
func PictureNames() []string { return []string{"pixels", "octants", "sextants", "half", "ascii"} }

func (p Picture) String() string { return PictureNames()[p] }

// pixelsPerRow is how many half blocks a row of cells has.
const pixelsPerRow = 2

// Surface is what one window's frames are drawn on: a canvas of cells and, in the
// picture Pixels, an image that lies under the canvas's text.
type Surface struct {
	Canvas  *term.Canvas
	picture Picture
	palette *term.Palette
	blocks  Blocks
	mosaic  mosaic.Painter
	threats threatMap
	// placed is the cells of the text that has been put over this frame's scene.
	placed []image.Rectangle

	// pixels is made when it is first needed, so that a server never has one.
	pixels    *pixels.Painter
	imageSize image.Point
	// hasImage is set once something has been drawn in this frame's image.
	hasImage bool
}

// NewSurface draws half blocks in true colour, or ASCII if the canvas is set to it, until it is told otherwise.
func NewSurface(c *term.Canvas) *Surface {
	s := &Surface{Canvas: c, picture: Half, blocks: Blocks{sprites: SpriteCache{}}}
	if c.ASCII {
		s.picture = ASCII
	}
	s.SetPalette(neon.Palette(term.TrueColor, false), term.TrueColor)
	return s
}

// Picture is the one in use.
func (s *Surface) Picture() Picture { return s.picture }

// SetPicture changes the picture from the next frame on. Pixels also needs SetImageSize.
func (s *Surface) SetPicture(picture Picture) {
	s.picture = picture
	s.Canvas.ASCII = picture == ASCII
	if picture != Pixels {
		s.pixels = nil
	}
}

// SetPalette says which colours the terminal shows, and at what depth.
func (s *Surface) SetPalette(palette *term.Palette, depth term.Depth) {
	s.palette = palette
	s.blocks.depth = depth
}

// SetImageSize sets how many pixels cover the whole window, in the picture Pixels.
func (s *Surface) SetImageSize(size image.Point) { s.imageSize = size }

// Blocks is the painter of half blocks and ASCII, for a view that draws on cells itself.
func (s *Surface) Blocks() *Blocks { return &s.blocks }

// Begin starts a frame.
func (s *Surface) Begin() { s.hasImage = false }

// Paint replaces all that has been drawn with a scene.
func (s *Surface) Paint(sc *scene.Scene) {
	var subtitleRow int
	switch s.picture {
	case Pixels:
		s.Canvas.Clear()
		s.hasImage = false
		subtitleRow = s.imagePainter().Paint(sc)
	case Octants, Sextants:
		subtitleRow = s.mosaicPainter().Paint(s.Canvas, sc)
	default:
		subtitleRow = s.blocks.paint(s.Canvas, sc)
	}
	s.writeText(sc, subtitleRow)
}

// mosaicPainter is for the pictures Octants and Sextants.
func (s *Surface) mosaicPainter() *mosaic.Painter {
	kind := mosaic.Sextants
	if s.picture == Octants {
		kind = mosaic.Octants
	}
	s.mosaic.Configure(kind, s.palette)
	return &s.mosaic
}

// imagePainter begins the frame's image if that has not been done yet.
func (s *Surface) imagePainter() *pixels.Painter {
	if s.pixels == nil {
		s.pixels = &pixels.Painter{}
	}
	if !s.hasImage {
		s.hasImage = true
		cols, rows := s.Canvas.Size()
		s.pixels.SetPalette(s.palette)
		s.pixels.Begin(s.imageSize, cols, rows)
	}
	return s.pixels
}

// Darken dims all that has been drawn, so that a menu can be read in front of it.
func (s *Surface) Darken() {
	const left = 0.55
	neon.Darken(s.Canvas)
	s.dimImage(s.allCells(), left)
}

// Shade darkens the image behind some cells that are about to be covered with text. On a
// canvas alone there is no need, since the text's own background covers what was there.
func (s *Surface) Shade(cells image.Rectangle) {
	const left = 0.22
	// A frame is drawn through the middle of its cells, and the shade should end there too.
	half := scene.Pt(0.5, 0.5)
	area := rectOf(cells)
	s.dimImage(scene.Rect{Min: area.Min.Plus(half), Max: area.Max.Minus(half)}, left)
}

// Fade leaves all that has been drawn with a fraction of its brightness.
func (s *Surface) Fade(left float64) {
	// Cells have only a few levels, so they fade in two steps.
	const dimBelow, darkBelow = 0.66, 0.33
	s.dimImage(s.allCells(), left)
	if left < dimBelow {
		neon.Darken(s.Canvas)
	}
	if left < darkBelow {
		neon.Darken(s.Canvas)
	}
}

func (s *Surface) dimImage(area scene.Rect, left float64) {
	if s.hasImage {
		s.pixels.Dim(area, left)
	}
}

// Finish ends a frame, and returns its image if it has one. The next frame overwrites it.
func (s *Surface) Finish() (img image.RGBA, ok bool) {
	if !s.hasImage {
		return image.RGBA{}, false
	}
	s.moveBackgroundsIntoImage()
	return s.pixels.Image(), true
}

// moveBackgroundsIntoImage is needed because a terminal draws the image over the backgrounds of
// its cells. They are also taken off the cells, since kitty 0.26 mixes the two into a third colour.
func (s *Surface) moveBackgroundsIntoImage() {
	cols, rows := s.Canvas.Size()
	for row := range rows {
		for col := range cols {
			cell := s.Canvas.At(col, row)
			if neon.LevelOf(cell.BG) == neon.Faint {
				continue
			}
			end := s.Canvas.Write(col, row, cell.Text(), term.Cell{FG: cell.FG, Bold: cell.Bold})
			s.pixels.Fill(rectOf(image.Rect(col, row, max(end, col+1), row+1)), cell.BG)
		}
	}
}

func (s *Surface) allCells() scene.Rect {
	cols, rows := s.Canvas.Size()
	return rectOf(image.Rect(0, 0, cols, rows))
}

func rectOf(r image.Rectangle) scene.Rect {
	return scene.Rect{
		Min: scene.Pt(float64(r.Min.X), float64(r.Min.Y)),
		Max: scene.Pt(float64(r.Max.X), float64(r.Max.Y)),
	}
}

// cellsOf converts a rectangle of half blocks to columns and rows.
func cellsOf(halfBlocks image.Rectangle) scene.Rect {
	r := rectOf(halfBlocks)
	r.Min.Y /= pixelsPerRow
	r.Max.Y /= pixelsPerRow
	return r
}
