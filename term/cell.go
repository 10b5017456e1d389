package term

import (
	"unique"
)

const (
	lowerHalf = '▄'
	// noGlyph is the glyph of a cell that holds two pixels and no text.
	noGlyph rune = 0
	// wideTail is the glyph of the second column of a wide character.
	wideTail rune = 1
)

// Cell is one character position. With no glyph it is two pixels: BG above and
// FG below. Where Write has put a grapheme cluster, Glyph is its first code point.
type Cell struct {
	Glyph  rune
	FG, BG Ink
	Bold   bool
	wide   bool
	// cluster is the cell's whole text if that is more than one code point.
	cluster cluster
}

// cluster is an interned grapheme cluster. It keeps Cell comparable, and the garbage collector
// frees it once no cell holds it, so no table grows with what players type.
type cluster = unique.Handle[string]

func (c Cell) hasCluster() bool { return c.cluster != cluster{} }

// Text is Glyph with the marks and other code points that belong to it.
func (c Cell) Text() string {
	if c.hasCluster() {
		return c.cluster.Value()
	}
	return string(c.Glyph)
}

// packedCell is a Cell in one word, but for its cluster. A frame then takes few lines of the processor's cache, which
// matters on a server, where each player's is cold by the time of their next.
type packedCell uint64

// The layout of a packedCell, from the lowest bit up. BG and FG are also the upper and the lower pixel.
const (
	inkBits               = 8
	inkMask    packedCell = 1<<inkBits - 1
	glyphShift            = 2 * inkBits
	// pixelsMask covers all that a cell without text has.
	pixelsMask packedCell = 1<<glyphShift - 1
)

const (
	// yieldFlag is set by LetTextYield.
	yieldFlag packedCell = 1 << (glyphShift + 32 + iota)
	// clusterFlag says that the cell's text is in Canvas.clusters.
	clusterFlag
	boldFlag
	wideFlag
)

func packGlyph(glyph rune, fg, bg Ink) packedCell {
	return packedCell(uint32(glyph))<<glyphShift | packedCell(fg)<<inkBits | packedCell(bg)
}

func (c Cell) pack() packedCell {
	packed := packGlyph(c.Glyph, c.FG, c.BG)
	if c.Glyph == noGlyph {
		return packed
	}
	if c.Bold {
		packed |= boldFlag
	}
	if c.wide {
		packed |= wideFlag
	}
	if c.hasCluster() {
		packed |= clusterFlag
	}
	return packed
}

func (p packedCell) unpack() Cell {
	return Cell{Glyph: p.glyph(), BG: p.bg(), FG: p.fg(), Bold: p&boldFlag != 0, wide: p&wideFlag != 0}
}

func (p packedCell) glyph() rune       { return rune(uint32(p >> glyphShift)) }
func (p packedCell) bg() Ink           { return Ink(p) }
func (p packedCell) fg() Ink           { return Ink(p >> inkBits) }
func (p packedCell) hasText() bool     { return p > pixelsMask }
func (p packedCell) hasFirmText() bool { return p.hasText() && p&yieldFlag == 0 }

// pixel is the ink of the upper pixel if y is even, and else of the lower.
func (p packedCell) pixel(y int) Ink { return Ink(p >> (y & 1 * inkBits)) }

func (p packedCell) withPixel(y int, ink Ink) packedCell {
	shift := y & 1 * inkBits
	return p&^(inkMask<<shift) | packedCell(ink)<<shift
}
