// Package term draws on a terminal: a canvas of half-block pixels and text, the
// colours a terminal can show, and frames paced to what its link can carry.
// It knows nothing about games.
package term

import "github.com/gdamore/tcell/v2"

// Depth is how many colours a terminal shows.
type Depth uint8

// The depths, poorest first.
const (
	Mono Depth = iota
	Colors16
	Colors256
	TrueColor
)

func (d Depth) String() string { return [...]string{"none", "16", "256", "truecolor"}[d] }

// Ink is a colour by its place in a Palette. Ink zero is the background, and
// where light mixes, the higher ink wins.
type Ink uint8

const inkCount = 256

// Palette gives each ink a colour.
type Palette [inkCount]Color

// Color is a colour as a terminal is told it.
type Color uint32

// The colours of a terminal that has none.
const (
	Unlit Color = iota
	Lit
)

const (
	indexedFlag Color = 1 << (24 + iota)
	rgbFlag
)

// Indexed is one of the terminal's own 256 colours.
func Indexed(index uint8) Color { return indexedFlag | Color(index) }

// RGB is a true colour.
func RGB(r, g, b uint8) Color { return rgbFlag | Color(r)<<16 | Color(g)<<8 | Color(b) }

// Components is the colour's red, green and blue, as xterm shows it.
func (c Color) Components() (r, g, b uint8) {
	hex := c.tcell().Hex()
	switch c {
	case Unlit:
		hex = 0x000000
	case Lit:
		hex = 0xffffff
	}
	return uint8(hex >> 16), uint8(hex >> 8), uint8(hex)
}

func (c Color) tcell() tcell.Color {
	switch {
	case c&rgbFlag != 0:
		return tcell.NewHexColor(int32(c &^ rgbFlag))
	case c&indexedFlag != 0:
		return tcell.PaletteColor(int(uint8(c)))
	}
	return tcell.ColorDefault
}

// appendSGR appends the shortest list of SGR parameters that selects the colour, each followed by a semicolon.
// On a terminal with no colours, a lit background is reverse video and the foreground needs nothing.
// Working this out is quicker on a server than reading it from a table that is not in the cache.
func (c Color) appendSGR(out []byte, background bool) []byte {
	const (
		firstDark, firstBright, extended = 30, 90, 38
		backgroundOffset                 = 10
		darkColors, basicColors          = 8, 16
		reverseOn, reverseOff            = 7, 27
		rgbForm, indexedForm             = 2, 5
	)
	offset := 0
	if background {
		offset = backgroundOffset
	}
	index := int(uint8(c))
	switch {
	case c&rgbFlag != 0:
		return appendParameters(out, extended+offset, rgbForm, int(uint8(c>>16)), int(uint8(c>>8)), index)
	case c&indexedFlag == 0 && !background:
		return out
	case c == Lit:
		return appendParameters(out, reverseOn)
	case c == Unlit:
		return appendParameters(out, reverseOff)
	case index < darkColors:
		return appendParameters(out, firstDark+offset+index)
	case index < basicColors:
		return appendParameters(out, firstBright+offset+index-darkColors)
	}
	return appendParameters(out, extended+offset, indexedForm, index)
}

// colorTable is a palette with all that the painters need of each ink worked out in advance.
type colorTable struct {
	palette Palette
	// canonical maps each ink to the first with its colour, so that equal colours compare equal.
	canonical [inkCount]Ink
	tcell     [inkCount]tcell.Color
	// seeThrough sends ink zero as the terminal's default, where it is a background.
	seeThrough bool
}

func newColorTable(palette *Palette) *colorTable {
	t := &colorTable{palette: *palette}
	firstInk := map[Color]Ink{}
	for ink, color := range palette {
		if _, seen := firstInk[color]; !seen {
			firstInk[color] = Ink(ink)
		}
		t.canonical[ink] = firstInk[color]
		t.tcell[ink] = color.tcell()
	}
	return t
}

func (t *colorTable) appendBackground(out []byte, ink int) []byte {
	const defaultBackground = 49
	if t.seeThrough && ink == 0 {
		return appendParameters(out, defaultBackground)
	}
	return t.palette[ink].appendSGR(out, true)
}

// resolve is the cell as it is sent, so cells that look the same resolve to the same value.
// Only ▄ is used for pixels, since ▀ leaves seams where the font draws it.
func (t *colorTable) resolve(c packedCell) packedCell {
	fg, bg := t.canonical[c.fg()], t.canonical[c.bg()]
	switch {
	case c.glyph() == ' ', !c.hasText() && fg == bg:
		return packGlyph(' ', 0, bg)
	case !c.hasText():
		return packGlyph(lowerHalf, fg, bg)
	case fg == 0 && t.palette[0] == Indexed(0):
		// Many terminals show bold black as grey.
		c &^= boldFlag
	}
	return c&^(pixelsMask|yieldFlag) | packGlyph(noGlyph, fg, bg)
}

// tcellStyle is the style of a resolved cell.
func (t *colorTable) tcellStyle(c Cell) tcell.Style {
	style := tcell.StyleDefault.Foreground(t.tcell[c.FG]).Background(t.tcell[c.BG])
	reverse := t.palette[c.BG] == Lit
	// Each setter copies the whole style, and few cells need these two.
	if c.Bold || reverse {
		return style.Reverse(reverse).Bold(c.Bold)
	}
	return style
}
