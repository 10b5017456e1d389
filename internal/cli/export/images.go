package export

import (
	"context"
	"image"
	"image/draw"
	"image/png"
	"os"

	"neonbreak/internal/draw/raster"
	"neonbreak/term"
)

const bytesPerPixel = 4

// writePNG writes the frame at job.From.
func writePNG(ctx context.Context, job Job, out *os.File) error {
	job.To = job.From + 1
	glyphs, err := newSmoothGlyphs(job)
	if err != nil {
		return err
	}
	return eachImage(ctx, job, glyphs, func(_ int, picture *image.RGBA) error { return png.Encode(out, picture) })
}

// eachImage passes each of the job's frames to write as a terminal would show it, text and all. The image is reused.
func eachImage(ctx context.Context, job Job, glyphs *glyphSet, write func(int, *image.RGBA) error) error {
	size := glyphs.windowSize(job)
	s := newScreen(size, glyphs)
	return eachFrame(ctx, job, size, func(frame int, surface *raster.Surface) error {
		s.show(surface)
		return write(frame, s.picture)
	})
}

// screen does a terminal's part of the drawing.
type screen struct {
	picture *image.RGBA
	glyphs  *glyphSet
	inks    []*image.Uniform
}

func newScreen(size image.Point, glyphs *glyphSet) *screen {
	s := &screen{picture: image.NewRGBA(image.Rectangle{Max: size}), glyphs: glyphs}
	for _, colour := range inkColours() {
		s.inks = append(s.inks, image.NewUniform(colour))
	}
	return s
}

// show paints a frame's cells, over its image if it has one. A game that draws on cells never has.
func (s *screen) show(surface *raster.Surface) {
	backdrop, hasImage := surface.Finish()
	copy(s.picture.Pix, backdrop.Pix)
	cols, rows := surface.Canvas.Size()
	for row := range rows {
		for col := range cols {
			s.paintCell(image.Pt(col, row), surface.Canvas.At(col, row), !hasImage)
		}
	}
}

func (s *screen) paintCell(at image.Point, cell term.Cell, withBackground bool) {
	size := s.glyphs.cell
	area := image.Rectangle{Max: size}.Add(image.Pt(at.X*size.X, at.Y*size.Y))
	if withBackground {
		draw.Draw(s.picture, area, s.inks[cell.BG], image.Point{}, draw.Src)
	}
	// Text counts even in the colour of its background, since its true background may have moved into the image.
	isText := cell.Glyph != 0
	if isText || cell.FG != cell.BG {
		mask := s.glyphs.mask(cell.Glyph)
		draw.DrawMask(s.picture, area, s.inks[cell.FG], image.Point{}, mask, image.Point{}, draw.Over)
	}
}
