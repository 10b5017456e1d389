package golden

import (
	"errors"
	"image"
	"image/color"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"

	"neonbreak/internal/draw/painter/mosaic"
	"neonbreak/term"
)

// A cell is two square pixels, and holds a character of the 7×13 font.
const (
	cellWidth  = 7
	cellHeight = 2 * cellWidth
	baseline   = 11
	mostColors = 256
)

// stencil marks the points of a cell that take its foreground colour.
type stencil [cellHeight][cellWidth]bool

// paint draws a frame. Its palette lists the colours as they first appear.
func paint(frame Frame) (*image.Paletted, error) {
	picture := image.NewPaletted(image.Rect(0, 0, len(frame[0])*cellWidth, len(frame)*cellHeight), nil)
	indexes := map[color.RGBA]uint8{}
	indexOf := func(c color.RGBA) uint8 {
		if _, known := indexes[c]; !known {
			indexes[c] = uint8(len(picture.Palette))
			picture.Palette = append(picture.Palette, c)
		}
		return indexes[c]
	}
	for row, cells := range frame {
		for col, cell := range cells {
			inked := stencilOf(cell)
			bg := indexOf(cell.BG)
			fg := bg
			if inked != (stencil{}) {
				fg = indexOf(cell.FG)
			}
			inked.paint(picture, col, row, fg, bg)
		}
	}
	if len(picture.Palette) > mostColors {
		return nil, errors.New("the frame has more colours than a paletted PNG can hold")
	}
	return picture, nil
}

func (s *stencil) paint(picture *image.Paletted, col, row int, fg, bg uint8) {
	for y, line := range s {
		points := picture.Pix[picture.PixOffset(col*cellWidth, row*cellHeight+y):]
		for x, inked := range line {
			points[x] = bg
			if inked {
				points[x] = fg
			}
		}
	}
}

// fill marks a rectangle, as far as it is within the cell.
func (s *stencil) fill(left, top, right, bottom int) {
	for y := top; y < min(bottom, cellHeight); y++ {
		for x := left; x < min(right, cellWidth); x++ {
			s[y][x] = true
		}
	}
}

// stencilOf draws a character that the font lacks as its ASCII stand-in. The
// text file tells such characters apart.
func stencilOf(cell Cell) (s stencil) {
	// A bold stroke is one point thicker.
	extra := 0
	if cell.Bold {
		extra = 1
	}
	switch cell.Text {
	case "", " ":
	case lowerHalf:
		s.fill(0, cellWidth, cellWidth, cellHeight)
	case "■":
		s.fill(0, 4, cellWidth, 11+extra)
	case "━":
		s.fill(0, 6, cellWidth, 9+extra)
	case "─":
		s.fill(0, 7, cellWidth, 8+extra)
	case "│":
		s.fill(3, 0, 4+extra, cellHeight)
	case "═", "║", "╔", "╗", "╚", "╝":
		s.doubleLine(cell.Text)
	case "•":
		s.fill(2, 6, 5, 9)
	case "◊":
		for y, x := range [...]int{0, 1, 1, 2, 1, 1, 0} {
			s[4+y][3-x], s[4+y][3+x] = true, true
		}
	case "┼":
		s.fill(0, 7, cellWidth, 8+extra)
		s.fill(3, 0, 4+extra, cellHeight)
	default:
		glyph, _ := utf8.DecodeRuneInString(cell.Text)
		if dots, isMosaic := mosaics()[glyph]; isMosaic {
			return dots
		}
		s.write(term.ToASCII(glyph), extra)
	}
	return s
}

// doubleLine draws a part of a double frame as one thick line.
func (s *stencil) doubleLine(part string) {
	const left, top, right, bottom = 2, 6, 5, 9
	if strings.Contains("═╗╝", part) {
		s.fill(0, top, right, bottom)
	}
	if strings.Contains("═╔╚", part) {
		s.fill(left, top, cellWidth, bottom)
	}
	if strings.Contains("║╚╝", part) {
		s.fill(left, 0, right, bottom)
	}
	if strings.Contains("║╔╗", part) {
		s.fill(left, top, right, cellHeight)
	}
}

// mosaics has the stencil of each sextant and octant.
var mosaics = sync.OnceValue(func() map[rune]stencil {
	stencils := map[rune]stencil{}
	for _, kind := range []mosaic.Kind{mosaic.Sextants, mosaic.Octants} {
		rows := int(kind)
		for dots, glyph := range kind.Glyphs() {
			var s stencil
			for n := range 2 * rows {
				if x, y := n%2, n/2; dots>>n&1 == 1 {
					s.fill(x*cellWidth/2, y*cellHeight/rows, (x+1)*cellWidth/2, (y+1)*cellHeight/rows)
				}
			}
			stencils[glyph] = s
		}
	}
	return stencils
})

func (s *stencil) write(glyph rune, extra int) {
	area, mask, origin, _, _ := basicfont.Face7x13.Glyph(fixed.P(0, baseline), glyph)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			within := image.Pt(x, y).Sub(area.Min).Add(origin)
			if _, _, _, alpha := mask.At(within.X, within.Y).RGBA(); alpha > 0 {
				s.fill(x, y, x+1+extra, y+1)
			}
		}
	}
}
