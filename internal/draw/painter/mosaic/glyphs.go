package mosaic

// Kind is how finely a cell is divided. Its value is the rows of dots in a cell.
type Kind int

// The kinds of mosaic. Both are two dots wide.
const (
	Sextants Kind = 3
	Octants  Kind = 4
)

// dotsAcross is the columns of dots in a cell.
const dotsAcross = 2

// pattern has a bit for each lit dot of a cell, in reading order from the lowest bit.
type pattern uint8

// dotAt is the pattern of one dot, by its place within the cell.
func dotAt(x, y int) pattern { return 1 << (y*dotsAcross + x) }

// Glyphs returns the character for each pattern of dots. Bit 0 of the index is the top left dot, bit 1 the
// top right, and so on down the cell.
//
// Unicode lists each kind in the order of its patterns, and skips those that an older character already shows.
func (k Kind) Glyphs() []rune {
	const firstSextant, firstOctant = 0x1FB00, 0x1CD00
	next := rune(firstSextant)
	older := map[pattern]rune{0b00_00_00: ' ', 0b01_01_01: '▌', 0b10_10_10: '▐', 0b11_11_11: '█'}
	if k == Octants {
		next = firstOctant
		older = olderOctants()
	}
	glyphs := make([]rune, 1<<(dotsAcross*k))
	for dots := range glyphs {
		glyph, found := older[pattern(dots)]
		if !found {
			glyph = next
			next++
		}
		glyphs[dots] = glyph
	}
	return glyphs
}

// olderOctants are the patterns of eight dots that lie outside Unicode's range of octants.
func olderOctants() map[pattern]rune {
	return map[pattern]rune{
		0b00_00_00_00: ' ', 0b00_00_01_01: '▘', 0b00_00_10_10: '▝', 0b00_00_11_11: '▀',
		0b01_01_00_00: '▖', 0b01_01_01_01: '▌', 0b01_01_10_10: '▞', 0b01_01_11_11: '▛',
		0b10_10_00_00: '▗', 0b10_10_01_01: '▚', 0b10_10_10_10: '▐', 0b10_10_11_11: '▜',
		0b11_11_00_00: '▄', 0b11_11_01_01: '▙', 0b11_11_10_10: '▟', 0b11_11_11_11: '█',

		0b00_00_00_11: 0x1FB82, 0b00_11_11_11: 0x1FB85, 0b11_00_00_00: '▂', 0b11_11_11_00: '▆',
		0b00_00_00_01: 0x1CEA8, 0b00_00_00_10: 0x1CEAB, 0b01_00_00_00: 0x1CEA3, 0b10_00_00_00: 0x1CEA0,
		0b00_01_01_00: 0x1FBE6, 0b00_10_10_00: 0x1FBE7,
	}
}
