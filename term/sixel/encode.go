package sixel

import (
	"encoding/binary"
	"image"
	"image/color"
	"math"
	"math/bits"
	"slices"
	"strconv"
	"sync"

	"neonbreak/term"
	"neonbreak/term/indexed"
)

const (
	// A sixel is one column of a band. Its character is blank plus a bit for each pixel, with the top one lowest.
	bandHeight = 6
	blank      = '?'
	allPixels  = 1<<bandHeight - 1
	// These go back to the start of the band, and on to the next.
	sameBand, nextBand = '$', '-'
	// begin has square pixels, and leaves those that get no colour as they are.
	begin, end = "\x1bP0;1;0q\"1;1;", "\x1b\\"

	// maxWidth is that of one image. It bounds the table of runs.
	maxWidth = 4096
	// wordSize is how many bytes are read or written at once.
	wordSize = 8
	percent  = 100
)

// run is how to write some number of the same sixel: text, plus the sixel's character times places.
type run struct {
	text, places uint64
	length       int
}

// runs has one for each count.
var runs = sync.OnceValue(func() *[maxWidth + 1]run {
	const longestPlain = 3
	var table [maxWidth + 1]run
	for count := range table {
		var text, places [wordSize]byte
		prefix, characters := "", count
		if count > longestPlain {
			prefix, characters = "!"+strconv.Itoa(count), 1
		}
		copy(text[:], prefix)
		copy(places[len(prefix):], slices.Repeat([]byte{1}, characters))
		table[count] = run{
			text: binary.LittleEndian.Uint64(text[:]), places: binary.LittleEndian.Uint64(places[:]),
			length: len(prefix) + characters,
		}
	}
	return &table
})

// pass is one colour's way across a band.
type pass struct {
	// text[:length] is written. Its last run is at text[last:], and has character from the column start up to end.
	text         []byte
	last, length int
	start, end   int
	character    uint64
}

// add skips to some columns and gives them a character. It writes whole words, of which later runs overwrite the rest.
func (p *pass) add(runs *[maxWidth + 1]run, start, end int, character uint64) {
	skip := &runs[start-p.end]
	binary.LittleEndian.PutUint64(p.text[p.length:], skip.text|skip.places*blank)
	at, last, lastStart := p.length+skip.length, p.last, p.start
	// This may only lengthen the last run. As a single test it compiles to no branch, which would be hard to predict.
	if uint64(start^p.end)|(character^p.character) == 0 {
		at, start = last, lastStart
	}
	r := &runs[end-start]
	binary.LittleEndian.PutUint64(p.text[at:], r.text|r.places*character)
	p.last, p.length = at, at+r.length
	p.start, p.end = start, end
	p.character = character
}

// encoder writes images band by band. It visits each pixel once, whatever the number of colours.
type encoder struct {
	out    []byte
	runs   *[maxWidth + 1]run
	passes [math.MaxUint8 + 1]pass
	// defined has the colours that the present image has given to the terminal.
	defined [math.MaxUint8 + 1]bool
	// nothing stands for the rows of a last band that lie below the image.
	nothing [maxWidth]uint8
}

// writeImage writes the part of a picture that lies in some cells.
func (e *encoder) writeImage(picture *indexed.Image, frame *term.Frame, cells image.Rectangle) {
	cell := frame.Cell
	left, top := cells.Min.X*cell.X, cells.Min.Y*cell.Y
	width, height := cells.Dx()*cell.X, cells.Dy()*cell.Y
	e.prepare(width)
	at := cells.Min.Add(frame.Origin)
	e.out = appendNumbers(append(e.out, "\x1b["...), at.Y+1, at.X+1)
	e.out = appendNumbers(append(e.out, "H"+begin...), width, height)
	for y := top; y < top+height; y += bandHeight {
		var rows [bandHeight][]uint8
		for i := range rows {
			rows[i] = e.nothing[:width]
			if y+i < top+height {
				rows[i] = picture.Row(y + i)[left:][:width]
			}
		}
		if y > top {
			e.out = append(e.out, nextBand)
		}
		e.addBackground(frame, cells, y)
		e.addLights(&rows)
		e.writePasses(picture.Colors)
	}
	e.out = append(e.out, end...)
}

func (e *encoder) prepare(width int) {
	e.runs = runs()
	clear(e.defined[:])
	// No run takes more bytes than it has columns.
	room := width + wordSize
	if len(e.passes[0].text) >= room {
		return
	}
	memory := make([]byte, room*len(e.passes))
	for i := range e.passes {
		e.passes[i].text = memory[i*room:][:room]
	}
}

// addBackground fills all of a band but its text with the first colour, which the others then paint over.
// A terminal's own fill would be in its own background colour, which may be white.
func (e *encoder) addBackground(frame *term.Frame, cells image.Rectangle, top int) {
	cell := frame.Cell
	firstRow, lastRow := top/cell.Y, (top+bandHeight-1)/cell.Y
	for col := range cells.Dx() {
		pixels := uint64(allPixels)
		for row := firstRow; row <= lastRow; row++ {
			if row >= cells.Max.Y || frame.Text.NeedsBackdrop(cells.Min.X+col, row) {
				from, to := max(0, row*cell.Y-top), min(bandHeight, (row+1)*cell.Y-top)
				pixels &^= 1<<to - 1<<from
			}
		}
		e.passes[0].add(e.runs, col*cell.X, (col+1)*cell.X, blank+pixels)
	}
}

// These have one bit set in each byte of a word.
const lowBits, highBits = 0x0101010101010101, 0x8080808080808080

// nonzeroBytes has the high bit of each byte that is not zero.
func nonzeroBytes(word uint64) uint64 {
	return (word&^highBits + (highBits - lowBits) | word) & highBits
}

// addLights adds all that is not background. Most columns are like the one before, whether dark or crossed by a
// line, so it looks for those that differ, a word of them at a time.
func (e *encoder) addLights(rows *[bandHeight][]uint8) {
	width := len(rows[0])
	start, x := 0, 1
	for ; x+wordSize <= width; x += wordSize {
		var changes uint64
		for _, row := range rows {
			pair := (*[wordSize + 1]uint8)(row[x-1:])
			changes |= binary.LittleEndian.Uint64(pair[:]) ^ binary.LittleEndian.Uint64(pair[1:])
		}
		for changes = nonzeroBytes(changes); changes != 0; changes &= changes - 1 {
			end := x + bits.TrailingZeros64(changes)/wordSize
			e.addColumns(rows, start, end)
			start = end
		}
	}
	for ; x <= width; x++ {
		e.addColumns(rows, start, x)
		start = x
	}
}

// addColumns adds some columns that are all alike to the pass of each of their colours.
func (e *encoder) addColumns(rows *[bandHeight][]uint8, x, end int) {
	// Multiplying by gather brings the high bit of each byte together in the top byte.
	const gather, topByte = 0x0002040810204081, 56
	column := uint64(rows[0][x]) | uint64(rows[1][x])<<8 | uint64(rows[2][x])<<16 |
		uint64(rows[3][x])<<24 | uint64(rows[4][x])<<32 | uint64(rows[5][x])<<40
	for left := nonzeroBytes(column); left != 0; {
		index := uint8(column >> (bits.TrailingZeros64(left) &^ 7))
		same := left &^ nonzeroBytes(column^uint64(index)*lowBits)
		left &^= same
		e.passes[index].add(e.runs, x, end, blank+same*gather>>topByte)
	}
}

// writePasses writes a band's passes, and empties them.
func (e *encoder) writePasses(colors []color.RGBA) {
	for index, c := range colors {
		p := &e.passes[index]
		if p.end == 0 {
			continue
		}
		if index > 0 {
			e.out = append(e.out, sameBand)
		}
		if !e.defined[index] {
			const inRGB = 2
			e.defined[index] = true
			e.out = appendNumbers(append(e.out, '#'), index, inRGB, inPercent(c.R), inPercent(c.G), inPercent(c.B))
		}
		e.out = appendNumbers(append(e.out, '#'), index)
		e.out = append(e.out, p.text[:p.length]...)
		*p = pass{text: p.text}
	}
}

// appendNumbers puts semicolons between them.
func appendNumbers(out []byte, numbers ...int) []byte {
	for _, n := range numbers {
		out = append(strconv.AppendInt(out, int64(n), 10), ';')
	}
	return out[:len(out)-1]
}

func inPercent(channel uint8) int { return (int(channel)*percent + math.MaxUint8/2) / math.MaxUint8 }

// asShown is a channel after its trip through per cent.
func asShown(channel uint8) uint8 {
	return uint8((inPercent(channel)*math.MaxUint8 + percent/2) / percent)
}
