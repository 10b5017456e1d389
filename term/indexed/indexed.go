// Package indexed maps frames of light on black to a fixed palette. It never dithers, and a colour always maps to
// the same entry, so nothing crawls from one frame to the next.
package indexed

import (
	"encoding/binary"
	"image"
	"image/color"
	"math"
	"slices"

	"neonbreak/term"
)

const (
	// MaxColors leaves one value of a byte to mark a colour that has not been looked up yet.
	MaxColors = 255
	// A colour is looked up by the top keyBits of each channel.
	keyBits       = 6
	bytesPerPixel = 4
)

// colorsByThrift is how much of the palette each term.Frame.Thrift uses.
var colorsByThrift = [term.MaxThrift + 1]int{MaxColors, 96, 48}

// Mapper maps frames to one palette.
type Mapper struct {
	palette []color.RGBA
	// places has the place of each colour that the last frame could use.
	places []place
	// nearest has one more than the index for each key, or zero. It is filled in as colours are met.
	nearest *[1 << (3 * keyBits)]uint8
	mapped  Image
}

// Image is an index into Colors for each pixel, row after row.
type Image struct {
	Pix    []uint8
	Size   image.Point
	Colors []color.RGBA
}

// Row is the pixels of one row.
func (m *Image) Row(y int) []uint8 { return m.Pix[y*m.Size.X:][:m.Size.X] }

// Resize keeps the memory that it can. The pixels are then undefined.
func (m *Image) Resize(size image.Point) {
	m.Size = size
	m.Pix = slices.Grow(m.Pix[:0], size.X*size.Y)[:size.X*size.Y]
}

// NewMapper takes a palette from Spread, with the background first.
func NewMapper(palette []color.RGBA) *Mapper { return &Mapper{palette: palette} }

// Map returns an image that is valid until the next call. It allocates only when a size or the thrift has changed.
func (m *Mapper) Map(frame *image.RGBA, thrift int) *Image {
	m.useColors(min(len(m.palette), colorsByThrift[thrift]))
	m.mapped.Resize(frame.Rect.Size())
	for y := range m.mapped.Size.Y {
		m.mapRow(m.mapped.Row(y), frame.Pix[y*frame.Stride:])
	}
	return &m.mapped
}

func (m *Mapper) useColors(count int) {
	if count == len(m.places) {
		return
	}
	m.mapped.Colors = m.palette[:count]
	m.places = placesOf(m.mapped.Colors)
	m.nearest = new([1 << (3 * keyBits)]uint8)
}

// mapRow takes four pixels at a time, since most fours are all background.
func (m *Mapper) mapRow(row []uint8, pixels []byte) {
	const group, pixelBits = 4, 32
	first := m.palette[0]
	background := uint64(binary.LittleEndian.Uint32([]byte{first.R, first.G, first.B, first.A}))
	background |= background << pixelBits
	nearest := m.nearest
	clear(row)
	x := 0
	for ; x+group <= len(row); x += group {
		four := (*[group * bytesPerPixel]byte)(pixels[x*bytesPerPixel:])
		left, right := binary.LittleEndian.Uint64(four[:]), binary.LittleEndian.Uint64(four[2*bytesPerPixel:])
		if (left^background)|(right^background) == 0 {
			continue
		}
		left, right = keysOf(left), keysOf(right)
		a, b := nearest[left&keyMask], nearest[left>>pixelBits&keyMask]
		c, d := nearest[right&keyMask], nearest[right>>pixelBits&keyMask]
		if a == 0 || b == 0 || c == 0 || d == 0 {
			m.mapEach(row[x:x+group], four[:])
			continue
		}
		*(*[group]uint8)(row[x:]) = [group]uint8{a - 1, b - 1, c - 1, d - 1}
	}
	m.mapEach(row[x:], pixels[x*bytesPerPixel:])
}

const keyMask = 1<<(3*keyBits) - 1

// keysOf turns each of two pixels into its key.
func keysOf(pair uint64) uint64 {
	const dropped = 8 - keyBits
	const channel = (1<<keyBits - 1) * (1<<32 + 1)
	return pair>>dropped&channel | pair>>(2*dropped)&(channel<<keyBits) | pair>>(3*dropped)&(channel<<(2*keyBits))
}

// mapEach is the slow way, which also looks up new colours.
func (m *Mapper) mapEach(row []uint8, pixels []byte) {
	for x := range row {
		pixel := pixels[x*bytesPerPixel:]
		entry := &m.nearest[keysOf(uint64(binary.LittleEndian.Uint32(pixel)))&keyMask]
		if *entry == 0 {
			*entry = 1 + m.search(color.RGBA{R: pixel[0], G: pixel[1], B: pixel[2]})
		}
		row[x] = *entry - 1
	}
}

func (m *Mapper) search(c color.RGBA) uint8 {
	wanted := placeOf(c)
	best, least := 0, float32(math.MaxFloat32)
	for i, candidate := range m.places {
		if distance := wanted.distance(candidate); distance < least {
			best, least = i, distance
		}
	}
	return uint8(best)
}
