package export

import (
	"image"

	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"

	"neonbreak/term"
)

// A cell is two square pixels, and holds a character of the 7×13 font.
const (
	cellWidth  = 7
	cellHeight = 2 * cellWidth
	baseline   = 11
)

// blocks are the glyphs that are one rectangle. Zero is a cell of two pixels.
var blocks = map[rune]image.Rectangle{
	0: image.Rect(0, cellWidth, cellWidth, cellHeight), '■': image.Rect(0, 4, cellWidth, 11), '□': image.Rect(2, 6, 5, 9),
	'━': image.Rect(0, 6, cellWidth, 9), '─': image.Rect(0, 7, cellWidth, 8), '▪': image.Rect(1, 5, 6, 10), '▫': image.Rect(3, 7, 4, 8), '·': image.Rect(2, 6, 4, 8),
}

func paintCell(picture *image.Paletted, at image.Point, cell term.Cell) {
	block, isBlock := blocks[cell.Glyph]
	var inked func(p image.Point) bool
	if isBlock {
		inked = func(p image.Point) bool { return p.In(block) }
	} else {
		area, mask, origin, _, _ := basicfont.Face7x13.Glyph(fixed.P(0, baseline), term.ToASCII(cell.Glyph))
		inked = func(p image.Point) bool {
			within := p.Sub(area.Min).Add(origin)
			_, _, _, alpha := mask.At(within.X, within.Y).RGBA()
			return p.In(area) && alpha > 0
		}
	}
	for n := range cellWidth * cellHeight {
		p, ink := image.Pt(n%cellWidth, n/cellWidth), cell.BG
		if inked(p) {
			ink = cell.FG
		}
		picture.SetColorIndex(at.X+p.X, at.Y+p.Y, uint8(ink))
	}
}
