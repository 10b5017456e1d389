package export

import (
	"image"
	"image/draw"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/font/gofont/gomonobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"neonbreak/internal/draw/painter/mosaic"
	"neonbreak/term"
)

// bitmapWidth is that of a character of the 7×13 font.
const bitmapWidth = 7

// glyphSet has the shape of each character in a cell of one size. A cell's upper and lower halves are square.
type glyphSet struct {
	cell     image.Point
	face     font.Face
	baseline int
	masks    map[rune]*image.Alpha
}

func newGlyphSet(face font.Face, width int) *glyphSet {
	const bitmapBaseline = 11
	return &glyphSet{
		cell:     image.Pt(width, 2*width),
		face:     face,
		baseline: bitmapBaseline * width / bitmapWidth,
		masks:    map[rune]*image.Alpha{},
	}
}

// newBitmapGlyphs returns small glyphs with hard edges, which need no colours but the inks.
func newBitmapGlyphs() *glyphSet { return newGlyphSet(basicfont.Face7x13, bitmapWidth) }

// newSmoothGlyphs returns anti-aliased glyphs, which are smaller in a window that would be larger than full HD.
// Their width is even, as the size of a film must be.
func newSmoothGlyphs(job Job) (*glyphSet, error) {
	const large, small, fullHD = 12, 8, 1920 * 1080
	// A character of Go Mono is this much of the font's size across.
	const advance = 0.6
	// At this resolution a point is a pixel.
	const dpi = 72
	width := large
	if job.Cols*job.Rows*2*large*large > fullHD {
		width = small
	}
	outlines, err := opentype.Parse(gomonobold.TTF)
	if err != nil {
		return nil, err
	}
	face, err := opentype.NewFace(outlines, &opentype.FaceOptions{Size: float64(width) / advance, DPI: dpi})
	if err != nil {
		return nil, err
	}
	return newGlyphSet(face, width), nil
}

// windowSize is the size of a job's images.
func (g *glyphSet) windowSize(job Job) image.Point {
	return image.Pt(job.Cols*g.cell.X, job.Rows*g.cell.Y)
}

// mask returns how much of each pixel of its cell a glyph covers.
func (g *glyphSet) mask(glyph rune) *image.Alpha {
	if mask, known := g.masks[glyph]; known {
		return mask
	}
	mask := image.NewAlpha(image.Rectangle{Max: g.cell})
	g.masks[glyph] = mask
	blocks, isBlocks := g.blocks(glyph)
	for _, block := range blocks {
		draw.Draw(mask, block, image.Opaque, image.Point{}, draw.Src)
	}
	// The second column of a wide character holds a control code.
	if isBlocks || unicode.IsControl(glyph) {
		return mask
	}
	if _, inFont := g.face.GlyphAdvance(glyph); !inFont {
		glyph = term.ToASCII(glyph)
	}
	drawer := font.Drawer{Dst: mask, Src: image.Opaque, Face: g.face, Dot: fixed.P(0, g.baseline)}
	drawer.DrawString(string(glyph))
	return mask
}

// blocks returns the rectangles that a glyph fills, for those glyphs that are no more than that. A font's own would
// not meet those of the next cell.
func (g *glyphSet) blocks(glyph rune) (blocks []image.Rectangle, found bool) {
	// The floor's lines are one pixel thick at any size.
	middle := g.cell.Div(2)
	across := image.Rect(0, middle.Y, g.cell.X, middle.Y+1)
	down := image.Rect(middle.X, 0, middle.X+1, g.cell.Y)
	switch glyph {
	case '─':
		return []image.Rectangle{across}, true
	case '│':
		return []image.Rectangle{down}, true
	case '┼':
		return []image.Rectangle{across, down}, true
	case '═', '║', '╔', '╗', '╚', '╝':
		return g.doubleLine(glyph), true
	}
	scale := func(p image.Point) image.Point { return p.Mul(g.cell.X).Div(bitmapWidth) }
	if _, inFont := g.face.GlyphAdvance(glyph); glyph == '◊' && !inFont {
		for y, x := range [...]int{0, 1, 1, 2, 1, 1, 0} {
			blocks = append(blocks, image.Rect(3-x, 4+y, 4-x, 5+y), image.Rect(3+x, 4+y, 4+x, 5+y))
		}
		return blocks, true
	}
	if shape, found := blockShape(glyph); found {
		return []image.Rectangle{{Min: scale(shape.Min), Max: scale(shape.Max)}}, true
	}
	for _, kind := range []mosaic.Kind{mosaic.Octants, mosaic.Sextants} {
		if pattern := slices.Index(kind.Glyphs(), glyph); pattern >= 0 {
			return g.dots(pattern, int(kind)), true
		}
	}
	return nil, false
}

// doubleLine returns a part of a double frame, as one line of twice the thickness.
func (g *glyphSet) doubleLine(part rune) (arms []image.Rectangle) {
	hub := image.Rect(-1, -1, 1, 1).Add(g.cell.Div(2))
	for parts, end := range map[string]image.Point{
		"═╗╝": {0, hub.Min.Y}, "═╔╚": {g.cell.X - 1, hub.Min.Y},
		"║╚╝": {hub.Min.X, 0}, "║╔╗": {hub.Min.X, g.cell.Y - 1},
	} {
		if strings.ContainsRune(parts, part) {
			arms = append(arms, hub.Union(image.Rect(0, 0, 1, 1).Add(end)))
		}
	}
	return arms
}

// dots returns the lit dots of a mosaic that has two in each of its rows.
func (g *glyphSet) dots(pattern, rows int) []image.Rectangle {
	const cols = 2
	corner := func(col, row int) image.Point { return image.Pt(col*g.cell.X/cols, row*g.cell.Y/rows) }
	var dots []image.Rectangle
	for dot := range cols * rows {
		col, row := dot%cols, dot/cols
		if pattern&(1<<dot) != 0 {
			dots = append(dots, image.Rectangle{Min: corner(col, row), Max: corner(col+1, row+1)})
		}
	}
	return dots
}

// blockShape returns the one rectangle that a glyph fills in a cell of the bitmap font.
func blockShape(glyph rune) (image.Rectangle, bool) {
	switch glyph {
	case 0: // A cell with no glyph is a half block.
		return image.Rect(0, bitmapWidth, bitmapWidth, 2*bitmapWidth), true
	case '■':
		return image.Rect(0, 4, bitmapWidth, 11), true
	case '□':
		return image.Rect(2, 6, 5, 9), true
	case '━':
		return image.Rect(0, 6, bitmapWidth, 9), true
	case '▪':
		return image.Rect(1, 5, 6, 10), true
	case '▫':
		return image.Rect(3, 7, 4, 8), true
	case '•':
		return image.Rect(2, 6, 5, 9), true
	case '·':
		return image.Rect(2, 6, 4, 8), true
	}
	return image.Rectangle{}, false
}
