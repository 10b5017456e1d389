package term

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"
)

// Text writes one line in an ink on the background, and returns the column
// after it. Control characters are left out, so any string is safe.
func (c *Canvas) Text(col, row int, text string, ink Ink) int {
	return c.Write(col, row, text, Cell{FG: ink})
}

// Write is Text with the inks and weight of a model cell.
func (c *Canvas) Write(col, row int, text string, model Cell) int {
	for _, r := range text {
		model.Glyph = r
		col += c.putRune(col, row, model)
	}
	return col
}

// putRune puts a cell of text, and returns the number of columns that its glyph takes.
func (c *Canvas) putRune(col, row int, cell Cell) int {
	width := runeWidth(cell.Glyph)
	if width == 0 {
		return 0
	}
	tail := Cell{Glyph: ' ', BG: cell.BG}
	if c.ASCII {
		cell.Glyph = ToASCII(cell.Glyph)
	} else if width == 2 && col >= 0 && col+1 < c.cols {
		cell.wide = true
		tail.Glyph = wideTail
	} else if width == 2 {
		// Half of the character would be off the canvas.
		cell = tail
	}
	if width == 2 {
		// Put blanks the other half of a wide character that it overwrites. Removing the old one
		// first keeps that from happening to the new tail.
		c.Put(col, row, Cell{})
		c.Put(col+1, row, tail)
	}
	c.Put(col, row, cell)
	return width
}

// Width is the number of columns that Text would use.
func Width(text string) int {
	width := 0
	for _, r := range text {
		width += runeWidth(r)
	}
	return width
}

func runeWidth(r rune) int {
	switch {
	case r >= ' ' && r <= '~', r >= '─' && r <= '◯':
		// ASCII, box drawing and plain shapes are nearly all that a frame has.
		return 1
	case !unicode.IsPrint(r):
		return 0
	}
	var encoded [utf8.UTFMax]byte
	_, _, width, _ := uniseg.FirstGraphemeCluster(utf8.AppendRune(encoded[:0], r), -1)
	return min(2, width)
}

// asciiFallbacks lists symbols, each followed by the ASCII character that replaces it.
const asciiFallbacks = "─-━=│|┃|╭+╮+╰+╯+┌+┐+└+┘+┏+┓+┗+┛+■#□-▪#▫-█#▄#●*○o◆*★*☆.×x·.…~▸>◂<▲^▼v←<→>↑^↓v‹<›>°'"

// ToASCII is the 7-bit character that stands in for r.
func ToASCII(r rune) rune {
	if r < utf8.RuneSelf {
		return r
	}
	if at := strings.IndexRune(asciiFallbacks, r); at >= 0 {
		return rune(asciiFallbacks[at+utf8.RuneLen(r)])
	}
	if parts := norm.NFD.PropertiesString(string(r)).Decomposition(); len(parts) > 0 && parts[0] < utf8.RuneSelf {
		return rune(parts[0])
	}
	return '?'
}
