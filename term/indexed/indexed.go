// Package indexed maps frames of light on black to a palette. Most of it is fixed, and the rest follows the wide
// gradients that are in view. It never dithers, so nothing crawls from one frame to the next.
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
	dropped       = 8 - keyBits
	bytesPerPixel = 4
)

// budget is how many colours a frame may have, and how many of those are fixed.
type budget struct {
	fixed, total int
	// tolerance is how far a gradient's colour may be from the palette's without getting a place of its own.
	tolerance float32
}

// maxFixed is the most that any budget has. More cost bytes and are hard to see, but with 72 thin lines lose their hue.
const maxFixed = 100

// budgets has one for each term.Frame.Thrift.
var budgets = [term.MaxThrift + 1]budget{
	{fixed: maxFixed, total: MaxColors, tolerance: 0.5},
	{fixed: 52, total: 140, tolerance: 1.4},
	{fixed: 40, total: 100, tolerance: 2.5},
}

// Mapper maps the frames of one window.
type Mapper struct {
	fixed  []color.RGBA
	budget budget
	mapped Image
	// places has the place of each of mapped.Colors, and lastUsed the last frame that had it in a gradient.
	places   []place
	lastUsed [MaxColors]int
	frames   int
	// nearest has one more than the index for each key, or zero until that has been looked up.
	nearest *[keyMask + 1]uint8
	// samples is kept only for its memory.
	samples []sample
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
func NewMapper(palette []color.RGBA) *Mapper { return &Mapper{fixed: palette} }

// Map returns an image that is valid until the next call. It allocates only when frames have grown.
func (m *Mapper) Map(frame *image.RGBA, thrift int) *Image {
	m.useBudget(budgets[thrift])
	m.learnGradients(frame)
	m.mapped.Resize(frame.Rect.Size())
	for y := range m.mapped.Size.Y {
		m.mapRow(m.mapped.Row(y), frame.Pix[y*frame.Stride:])
	}
	return &m.mapped
}

func (m *Mapper) useBudget(b budget) {
	b.fixed = min(b.fixed, len(m.fixed))
	if b == m.budget {
		return
	}
	if m.nearest == nil {
		m.nearest = new([keyMask + 1]uint8)
	}
	m.budget = b
	m.mapped.Colors = append(make([]color.RGBA, 0, b.total), m.fixed[:b.fixed]...)
	m.places = slices.Grow(placesOf(m.mapped.Colors), b.total)
	clear(m.nearest[:])
}

// mapRow takes four pixels at a time, since most fours are all background.
func (m *Mapper) mapRow(row []uint8, pixels []byte) {
	const group, pixelBits = 4, 32
	first := m.fixed[0]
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
	const channel = (1<<keyBits - 1) * (1<<32 + 1)
	return pair>>dropped&channel | pair>>(2*dropped)&(channel<<keyBits) | pair>>(3*dropped)&(channel<<(2*keyBits))
}

// mapEach is the slow way, which also looks up new colours.
func (m *Mapper) mapEach(row []uint8, pixels []byte) {
	for x := range row {
		row[x] = m.lookUp(pixels[x*bytesPerPixel:])
	}
}

// lookUp is the index of the nearest colour to a pixel.
func (m *Mapper) lookUp(pixel []byte) uint8 {
	key := keysOf(uint64(binary.LittleEndian.Uint32(pixel))) & keyMask
	if m.nearest[key] != 0 {
		return m.nearest[key] - 1
	}
	c := color.RGBA{R: pixel[0], G: pixel[1], B: pixel[2]}
	wanted := placeOf(c)
	best, least := 0, float32(math.MaxFloat32)
	for i := range m.places {
		distance := wanted.distance(m.places[i])
		if distance < least && (i < m.budget.fixed || inReach(m.mapped.Colors[i], c)) {
			best, least = i, distance
		}
	}
	m.nearest[key] = uint8(best + 1)
	return uint8(best)
}
