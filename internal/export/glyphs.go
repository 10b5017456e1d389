package export

import (
	"image"

	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"

	"neonbreak/term"
)

// A cell is as large as a character of the 7×13 font, and its upper and lower halves are square.
const (
	cellWidth  = 7
	cellHeight = 2 * cellWidth
	baseline   = 11
)

// blockShape returns the rectangle that a glyph fills, for those glyphs that are no more than that.
func blockShape(glyph rune) (image.Rectangle, bool) {
	switch glyph {
	case 0: // A cell with no glyph is a half block.
		return image.Rect(0, cellWidth, cellWidth, cellHeight), true
	case '■':
		return image.Rect(0, 4, cellWidth, 11), true
	case '□':
		return image.Rect(2, 6, 5, 9), true
	case '━':
		return image.Rect(0, 6, cellWidth, 9), true
	case '─':
		return image.Rect(0, 7, cellWidth, 8), true
	case '▪':
		return image.Rect(1, 5, 6, 10), true
	case '▫':
		return image.Rect(3, 7, 4, 8), true
	case '·':
		return image.Rect(2, 6, 4, 8), true
	}
	return image.Rectangle{}, false
}

// glyphCoverage returns a function that reports whether a glyph covers a pixel of its cell.
func glyphCoverage(glyph rune) func(image.Point) bool {
	if block, ok := blockShape(glyph); ok {
		return func(p image.Point) bool { return p.In(block) }
	}
	area, mask, origin, _, _ := basicfont.Face7x13.Glyph(fixed.P(0, baseline), term.ToASCII(glyph))
	return func(p image.Point) bool {
		inMask := p.Sub(area.Min).Add(origin)
		_, _, _, alpha := mask.At(inMask.X, inMask.Y).RGBA()
		return p.In(area) && alpha > 0
	}
}

// paintCell paints a cell with its top left corner at a point.
func paintCell(picture *image.Paletted, at image.Point, cell term.Cell) {
	covers := glyphCoverage(cell.Glyph)
	for y := range cellHeight {
		for x := range cellWidth {
			ink := cell.BG
			if covers(image.Pt(x, y)) {
				ink = cell.FG
			}
			picture.SetColorIndex(at.X+x, at.Y+y, uint8(ink))
		}
	}
}
