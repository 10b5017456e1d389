package raster

import "image"

// strokes draws each character as neon tubes: lines through the points of a
// grid five wide and seven high, given as pairs of digits.
var strokes = map[rune]string{
	'A': "060110304146 0343", 'B': "0600304142334445360603 0333", 'C': "4130100105163645", 'D': "00304145360600",
	'E': "40000646 0333", 'F': "400006 0333", 'G': "41301001051636454323", 'H': "0006 4046 0343",
	'I': "1030 2026 1636", 'J': "4045361605", 'K': "0006 401303 1346", 'L': "000646",
	'M': "0600224046", 'N': "0600 0145 4046", 'O': "103041453616050110", 'P': "06003041423303",
	'Q': "103041442616050110 2446", 'R': "06003041423303 1346", 'S': "413010010213334445361605", 'T': "0040 2026",
	'U': "000516364540", 'V': "0004264440", 'W': "0006244640", 'X': "00014546 40410506",
	'Y': "0001234140 2326", 'Z': "004041050646",
	'0': "103041453616050110", '1': "112026 1636", '2': "01103041420646", '3': "01103041423323 334445361605",
	'4': "36300304 0444", '5': "400002324345361605", '6': "30100105163645443303", '7': "0040412326",
	'8': "103041423313020110 1304051636454433", '9': "16364541301001021343",
}

const strokeRight, strokeBottom = 4, 6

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

// SmallestLettering returns the size in pixels of text in the smallest face of the large font.
func SmallestLettering(text string) image.Point {
	f := pixelFaces[len(pixelFaces)-1]
	return image.Pt(f.measure(text), f.height)
}

// gridToPixel scales a coordinate from 0 to last onto a span of pixels. It rounds the same way from either end,
// so that symmetric letters stay symmetric.
func gridToPixel(line, last, span int) int {
	if 2*line > last {
		return span - gridToPixel(last-line, last, span)
	}
	return line * span / last
}
