package scene

import (
	"image"

	"neonbreak/internal/draw/neon"
)

// The large font is drawn as neon tubes, through the points of a grid that runs
// from 0 to these, across and down.
const (
	FontRight  = 4
	FontBottom = 6
)

// letters has the tubes of each character. A tube is its points, each a pair of digits.
var letters = map[rune]string{
	'A': "060110304146 0343", 'B': "0600304142334445360603 0333", 'C': "4130100105163645", 'D': "00304145360600",
	'E': "40000646 0333", 'F': "400006 0333", 'G': "41301001051636454323", 'H': "0006 4046 0343",
	'I': "1030 2026 1636", 'J': "4045361605", 'K': "0006 401303 1346", 'L': "000646",
	'M': "0600224046", 'N': "0600 0145 4046", 'O': "103041453616050110", 'P': "06003041423303",
	'Q': "103041442616050110 2446", 'R': "06003041423303 1346", 'S': "413010010213334445361605", 'T': "0040 2026",
	'U': "000516364540", 'V': "000226 404226", 'W': "0006244640", 'X': "00014546 40410506",
	'Y': "0001234140 2326", 'Z': "004041050646",
	'0': "103041453616050110", '1': "112026 1636", '2': "01103041420646", '3': "01103041423323 334445361605",
	'4': "36300304 0444", '5': "400002324345361605", '6': "30100105163645443303", '7': "0040412326",
	'8': "103041423313020110 1304051636454433", '9': "16364541301001021343",
	'+': "0343 2125",
}

// EachStroke visits the straight strokes of a character in the order in which they light up.
// A character that the font lacks has none.
func EachStroke(r rune, visit func(from, to image.Point)) {
	tubes := letters[r]
	point := func(i int) image.Point { return image.Pt(int(tubes[i]-'0'), int(tubes[i+1]-'0')) }
	for i := 0; i+3 < len(tubes); {
		if tubes[i+2] == ' ' {
			i += 3
			continue
		}
		visit(point(i), point(i+2))
		i += 2
	}
}

// LetterStyle is how large letters are coloured.
type LetterStyle struct {
	// Hue colours the first word, and Rest the others.
	Hue, Rest neon.Hue
	// Unlit is the fraction of the strokes, from the end, that has not lit up yet.
	// Faded is the fraction of the brightness that has gone.
	Unlit, Faded float64
}

// FontToDots scales a coordinate of the font, from 0 to last, onto a span of dots. It rounds the same way from
// either end, so that symmetric letters stay symmetric.
func FontToDots(n, last, span int) int {
	if 2*n > last {
		return span - (last-n)*span/last
	}
	return n * span / last
}
