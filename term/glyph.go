package term

import (
	"unicode"
	"unicode/utf8"
	"unique"

	"github.com/rivo/uniseg"
)

const (
	maxGlyphWidth = 2
	// maxGlyphRunes is enough for the longest emoji. Marks beyond it are not drawn.
	maxGlyphRunes = 10
)

// firstGlyph is the start of text that goes into one cell, and its width in columns. That is a
// grapheme cluster, or as much of one as a cell can hold. A width of zero means a code point to skip.
// The text must not be empty.
func firstGlyph(text string) (glyph string, width int) {
	first, size := utf8.DecodeRuneInString(text)
	glyph = text[:size]
	if isSimple(first) {
		if next, _ := utf8.DecodeRuneInString(text[size:]); size == len(text) || isSimple(next) {
			return glyph, 1
		}
	}
	if !unicode.IsPrint(first) {
		return glyph, 0
	}
	width = min(maxGlyphWidth, uniseg.StringWidth(glyph))
	// Painters take a space or a half block for colours alone, so neither can carry a mark.
	if width == 0 || first == ' ' || first == lowerHalf || first == utf8.RuneError {
		return glyph, width
	}
	for range maxGlyphRunes - 1 {
		next, size := utf8.DecodeRuneInString(text[len(glyph):])
		if !canExtendGlyph(next) {
			break
		}
		longer := text[:len(glyph)+size]
		_, rest, longerWidth, _ := uniseg.FirstGraphemeClusterInString(longer, -1)
		if rest != "" || longerWidth > maxGlyphWidth || longerWidth == 1 && makesEmoji(next) {
			break
		}
		glyph, width = longer, longerWidth
	}
	return glyph, width
}

// isSimple is true of ASCII, most of Latin-1, box drawing and plain shapes, which are nearly all that a frame has.
func isSimple(r rune) bool {
	return r >= ' ' && r <= '~' || r >= '°' && r <= 'ÿ' || r >= '─' && r <= '◯' || isMosaic(r)
}

// startsPlainly is a quick way to tell that the first glyph of some text is one byte of printable ASCII.
func startsPlainly(text string) bool {
	return text[0] >= ' ' && text[0] <= '~' && (len(text) == 1 || text[1] < utf8.RuneSelf)
}

// isMosaic is true of block sextants and octants, and of the quarter blocks that complete them. Octants are
// newer than the Unicode tables of Go and uniseg, which take them for unprintable.
func isMosaic(r rune) bool {
	return r >= 0x1FB00 && r <= 0x1FBEF || r >= 0x1CD00 && r <= 0x1CDE5 || r >= 0x1CEA0 && r <= 0x1CEAF
}

// canExtendGlyph is true of printable code points, and of the invisible ones that emoji and scripts need.
func canExtendGlyph(r rune) bool {
	const firstTag, lastTag = 0xE0020, 0xE007F
	if r == utf8.RuneError {
		return false
	}
	return unicode.IsPrint(r) || unicode.Is(unicode.Join_Control, r) || r >= firstTag && r <= lastTag
}

// makesEmoji is true of the emoji selector and the skin tones. In a few clusters with one, such as
// keycaps, tcell counts one column where many terminals draw two. The next cell would erase such a
// cluster, so it is drawn without them.
func makesEmoji(r rune) bool {
	const emojiSelector, firstSkinTone, lastSkinTone = 0xFE0F, 0x1F3FB, 0x1F3FF
	return r == emojiSelector || r >= firstSkinTone && r <= lastSkinTone
}

// withGlyph is a cell in the same style that holds a result of firstGlyph.
func (c Cell) withGlyph(glyph string) Cell {
	first, size := utf8.DecodeRuneInString(glyph)
	cell := Cell{Glyph: first, FG: c.FG, BG: c.BG, Bold: c.Bold}
	if size < len(glyph) {
		cell.cluster = unique.Make(glyph)
	}
	return cell
}
