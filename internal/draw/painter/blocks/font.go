package blocks

import (
	"image"

	"neonbreak/internal/draw/painter"
)

// face is a size of the font, in pixels.
type face struct{ width, height, weight, gap int }

// The faces are in order of size, the largest first.
var (
	pixelFaces = []face{{14, 20, 2, 3}, {10, 14, 2, 2}, {7, 9, 1, 1}, {5, 7, 1, 1}}
	// In ASCII these are columns and rows.
	asciiFaces = []face{{10, 7, 2, 2}, {6, 5, 2, 1}, {5, 5, 1, 1}}
)

// advance returns how far a character moves the next one to the right.
func (f face) advance(r rune) int {
	if r == ' ' || r == ',' {
		return f.width/2 + f.gap
	}
	return f.width + f.gap
}

func (f face) measure(text string) int {
	width := -f.gap
	for _, r := range text {
		width += f.advance(r)
	}
	return width
}

// smallestLettering returns the size in pixels of text in the smallest face of the large font.
func smallestLettering(text string) image.Point {
	f := pixelFaces[len(pixelFaces)-1]
	return image.Pt(f.measure(text), f.height)
}

// fitFace returns the largest face in which text fits some room, and the text's size, which is zero if none does.
func fitFace(text string, room image.Point, ascii bool) (face, image.Point) {
	choices, stretch := pixelFaces, 1
	if ascii {
		choices, stretch = asciiFaces, painter.HalvesPerRow
	}
	for _, f := range choices {
		if size := image.Pt(f.measure(text), f.height*stretch); size.X <= room.X && size.Y <= room.Y {
			return f, size
		}
	}
	return face{}, image.Point{}
}

// LetteringSize is the size in half blocks of text in the largest face that fits some room, or zero if none does.
func LetteringSize(text string, room image.Point, ascii bool) image.Point {
	_, size := fitFace(text, room, ascii)
	return size
}
