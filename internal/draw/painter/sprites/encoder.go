package sprites

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
	"slices"

	"neonbreak/term"
)

// encoder turns drawings into paletted PNG files.
type encoder struct {
	indexes map[color.RGBA]uint8
	pixels  []uint8
	file    bytes.Buffer
	buffer  *png.EncoderBuffer
}

// Get and Put make an encoder a png.EncoderBufferPool.
func (e *encoder) Get() *png.EncoderBuffer       { return e.buffer }
func (e *encoder) Put(buffer *png.EncoderBuffer) { e.buffer = buffer }

// Each channel is rounded to steps that grow with its value, to about one part in this many.
const lightSteps, solidSteps = 6, 24

// light makes a sprite of part of a drawing. A terminal cannot add light, so each pixel is as opaque as it
// is bright, which comes to the same on a dark ground.
func (e *encoder) light(drawing *image.RGBA, part image.Rectangle, linear bool) *term.Sprite {
	return e.encode(drawing, part, lightSteps, func(c color.RGBA) color.NRGBA {
		alpha := max(c.R, c.G, c.B)
		if alpha == 0 {
			return color.NRGBA{}
		}
		share := float64(alpha) / math.MaxUint8
		if linear {
			share = math.Pow(share, 1/gamma)
		}
		channel := func(value uint8) uint8 { return uint8(min(math.MaxUint8, float64(value)/share+0.5)) }
		return color.NRGBA{channel(c.R), channel(c.G), channel(c.B), alpha}
	})
}

// gamma is the power that takes the numbers of sRGB to amounts of light, nearly enough.
const gamma = 2.2

// solid makes an opaque sprite of part of a drawing.
func (e *encoder) solid(drawing *image.RGBA, part image.Rectangle) *term.Sprite {
	return e.encode(drawing, part, solidSteps, func(c color.RGBA) color.NRGBA {
		return color.NRGBA{c.R, c.G, c.B, math.MaxUint8}
	})
}

// flat makes a sprite of one colour.
func (e *encoder) flat(size image.Point, colour color.NRGBA) *term.Sprite {
	return e.write(image.NewPaletted(image.Rectangle{Max: size}, color.Palette{colour}))
}

// litBounds leaves out what is too faint to see.
func litBounds(drawing *image.RGBA) (lit image.Rectangle) {
	const faintest = 2
	isLit := func(x, y int) bool {
		c := drawing.Pix[drawing.PixOffset(x, y):]
		return max(c[0], c[1], c[2]) >= faintest
	}
	for y := drawing.Rect.Min.Y; y < drawing.Rect.Max.Y; y++ {
		left, right := drawing.Rect.Min.X, drawing.Rect.Max.X
		for left < right && !isLit(left, y) {
			left++
		}
		for left < right && !isLit(right-1, y) {
			right--
		}
		lit = lit.Union(image.Rect(left, y, right, y+1))
	}
	return lit
}

// encode takes ever coarser steps until the colours fit a palette. An empty part gives a sprite with no PNG.
func (e *encoder) encode(
	drawing *image.RGBA, part image.Rectangle, steps int, convert func(color.RGBA) color.NRGBA,
) *term.Sprite {
	if part.Empty() {
		return &term.Sprite{}
	}
	for !e.index(drawing, part, roundings(steps)) {
		steps /= 2
	}
	palette := make(color.Palette, len(e.indexes))
	for colour, index := range e.indexes {
		palette[index] = convert(colour)
	}
	return e.write(&image.Paletted{Pix: e.pixels, Stride: part.Dx(), Rect: part, Palette: palette})
}

// roundings maps each value of a channel to a step. With no steps at all it has few enough for any drawing.
func roundings(steps int) (table [math.MaxUint8 + 1]uint8) {
	const coarsest = 51
	for from := 0; from < len(table); {
		width := coarsest
		if steps > 0 {
			width = max(1+lightSteps/steps, from/steps)
		}
		to := min(len(table), from+width)
		for value := from; value < to; value++ {
			table[value] = uint8(min(2*from, (from+to)/2))
		}
		from = to
	}
	return table
}

// index reports false if there are too many colours.
func (e *encoder) index(drawing *image.RGBA, part image.Rectangle, rounded [math.MaxUint8 + 1]uint8) bool {
	const bytesPerPixel = 4
	if e.indexes == nil {
		e.indexes = map[color.RGBA]uint8{}
	}
	clear(e.indexes)
	e.pixels = e.pixels[:0]
	// No pixel has an alpha, so none is taken for the first value of last.
	last, index := color.RGBA{A: 1}, uint8(0)
	for y := part.Min.Y; y < part.Max.Y; y++ {
		row := drawing.Pix[drawing.PixOffset(part.Min.X, y):][:bytesPerPixel*part.Dx()]
		for c := range slices.Chunk(row, bytesPerPixel) {
			colour := color.RGBA{R: rounded[c[0]], G: rounded[c[1]], B: rounded[c[2]]}
			if colour != last {
				var known bool
				index, known = e.indexes[colour]
				if !known && len(e.indexes) > math.MaxUint8 {
					return false
				}
				if !known {
					index = uint8(len(e.indexes))
					e.indexes[colour] = index
				}
				last = colour
			}
			e.pixels = append(e.pixels, index)
		}
	}
	return true
}

func (e *encoder) write(picture *image.Paletted) *term.Sprite {
	e.file.Reset()
	_ = (&png.Encoder{BufferPool: e}).Encode(&e.file, picture) // Only an empty image or palette is an error.
	return &term.Sprite{Bounds: picture.Rect, PNG: bytes.Clone(e.file.Bytes())}
}
