// Package term draws on a terminal: a canvas of half-block pixels and text, the
// colours a terminal can show, and frames paced to what its link can carry.
// It knows nothing about games.
package term

import (
	"strconv"

	"github.com/gdamore/tcell/v2"
)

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
	if c <= Lit {
		hex = -int32(c)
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

// sgr is the shortest parameter list that selects the colour.
func (c Color) sgr(background bool) string {
	const dark, bright, extended, toBackground = 30, 90 - 8, 38, 10
	offset, index := 0, int(uint8(c))
	if background {
		offset = toBackground
	}
	switch {
	case c&rgbFlag != 0:
		r, g, b := c.Components()
		return strconv.Itoa(extended+offset) + ";2;" + strconv.Itoa(int(r)) + ";" + strconv.Itoa(int(g)) + ";" + strconv.Itoa(int(b))
	case c&indexedFlag == 0 && !background:
		return ""
	case c == Lit:
		return "7"
	case c == Unlit:
		return "27"
	case index < 8:
		return strconv.Itoa(dark + offset + index)
	case index < 16:
		return strconv.Itoa(bright + offset + index)
	}
	return strconv.Itoa(extended+offset) + ";5;" + strconv.Itoa(index)
}

// pens is a palette made ready for sending.
type pens struct {
	colors Palette
	// same maps each ink to the first with its colour, so that equal colours
	// compare equal.
	same   [inkCount]Ink
	fg, bg [inkCount]string
	tcell  [inkCount]tcell.Color
}

func newPens(palette *Palette) *pens {
	p := &pens{colors: *palette}
	first := map[Color]Ink{}
	for ink, color := range palette {
		if _, seen := first[color]; !seen {
			first[color] = Ink(ink)
			p.fg[ink], p.bg[ink] = color.sgr(false), color.sgr(true)
		}
		p.same[ink], p.tcell[ink] = first[color], color.tcell()
	}
	return p
}

// resolve is the cell as it is sent. Only ▄ is used for pixels, since ▀ leaves
// seams where the font draws it.
func (p *pens) resolve(c Cell) Cell {
	c.FG, c.BG = p.same[c.FG], p.same[c.BG]
	if c.Glyph == pixels {
		c.Glyph = lowerHalf
		if c.FG == c.BG {
			c.Glyph = ' '
		}
	}
	if c.Glyph == ' ' {
		c.FG, c.Bold = 0, false
	}
	// Many terminals show bold black as grey.
	c.Bold = c.Bold && (c.FG != 0 || p.colors[0] != Indexed(0))
	return c
}

func (p *pens) style(c Cell) tcell.Style {
	style := tcell.StyleDefault.Foreground(p.tcell[c.FG]).Background(p.tcell[c.BG])
	// Each of these copies the whole style, and few cells need them.
	if c.Bold || p.colors[c.BG] == Lit {
		return style.Reverse(p.colors[c.BG] == Lit).Bold(c.Bold)
	}
	return style
}
