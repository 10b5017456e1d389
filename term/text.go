package term

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Text writes one line in an ink on the background, and returns the column
// after it. Control characters are left out, so any string is safe.
func (c *Canvas) Text(col, row int, text string, ink Ink) int {
	return c.Write(col, row, text, Cell{FG: ink})
}

// Write is Text with the inks and weight of a model cell.
func (c *Canvas) Write(col, row int, text string, model Cell) int {
	var weight packedCell
	if model.Bold {
		weight = boldFlag
	}
	for text != "" {
		if startsPlainly(text) {
			c.put(col, row, packGlyph(rune(text[0]), model.FG, model.BG)|weight)
			text = text[1:]
			col++
			continue
		}
		glyph, width := firstGlyph(text)
		text = text[len(glyph):]
		first, size := utf8.DecodeRuneInString(glyph)
		if size == len(glyph) && width == 1 && (first < utf8.RuneSelf || !c.ASCII) {
			c.put(col, row, packGlyph(first, model.FG, model.BG)|weight)
		} else if width > 0 {
			c.putText(col, row, width, model.withGlyph(glyph))
		}
		col += width
	}
	return col
}

// putText puts a cell of text that takes one or two columns.
func (c *Canvas) putText(col, row, width int, cell Cell) {
	tail := Cell{Glyph: ' ', BG: cell.BG}
	if c.ASCII {
		cell.Glyph = ToASCII(cell.Glyph)
		cell.cluster = cluster{}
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
}

// Width is the number of columns that Text would use.
func Width(text string) int {
	total := 0
	for text != "" {
		glyph, width := text[:1], 1
		if !startsPlainly(text) {
			glyph, width = firstGlyph(text)
		}
		text = text[len(glyph):]
		total += width
	}
	return total
}

// Clip is as much of the start of text as fits a width. It never cuts within a cell.
func Clip(text string, width int) string {
	for rest := text; rest != ""; {
		glyph, glyphWidth := firstGlyph(rest)
		width -= glyphWidth
		if width < 0 {
			return text[:len(text)-len(rest)]
		}
		rest = rest[len(glyph):]
	}
	return text
}

// asciiFallbacks lists symbols, each followed by the ASCII character that replaces it.
const asciiFallbacks = "─-━=│|┃|╭+╮+╰+╯+┌+┐+└+┘+┏+┓+┗+┛+■#□-▪#▫-█#▇#▆#▅#▄#▃_▂_▁_●*○o◆*★*☆.×x·.…~▸>◂<▲^▼v←<→>↑^↓v‹<›>°'"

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
