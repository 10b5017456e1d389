package sprites

import (
	"image"
	"image/color"
	"math"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/painter"
	"neonbreak/internal/draw/painter/pixels"
	"neonbreak/internal/draw/scene"
	"neonbreak/term"
)

// style is what all the sprites of a window have in common.
type style struct {
	palette   term.Palette
	lineWidth float64
	linear    bool
	// id tells it from any other.
	id uint64
}

// set takes the nearest of a few line widths, so that windows of about one size share their sprites.
func (s *style) set(target *painter.Target, linear bool) {
	widths := [...]float64{1.3, 1.7, 2.2, 2.9, 3.8}
	wanted, width := pixels.LineWidth(target.ImageSize), widths[0]
	for _, other := range widths {
		if math.Abs(other-wanted) < math.Abs(width-wanted) {
			width = other
		}
	}
	if width == s.lineWidth && linear == s.linear && *target.Palette == s.palette {
		return
	}
	*s = style{palette: *target.Palette, lineWidth: width, linear: linear, id: math.Float64bits(width)}
	if linear {
		s.id = mix(s.id, 1)
	}
	for _, colour := range s.palette {
		r, g, b := colour.Components()
		s.id = mix(s.id, uint64(r)<<16|uint64(g)<<8|uint64(b))
	}
}

// pixels converts world units as they are when the usual arena fits the window.
func (s *style) pixels(units float64) float64 { return units * pixels.UnitPixels * s.lineWidth }

// mix adds a value to a hash.
func mix(hash, value uint64) uint64 {
	const odd, half = 0x9e3779b97f4a7c15, 32
	hash = (hash ^ value) * odd
	hash = (hash ^ hash>>half) * odd
	return hash ^ hash>>half
}

// kind is a sort of sprite. Each says what it means by the size, step and variant of a recipe.
type kind uint8

const (
	// These have a radius, one of angleSteps(size) angles, and the Brighten of a body.
	body kind = iota
	beacon
	ghost
	halo
	// icon is like a body, but its strength is a neon.Level, and its variant is 1 if it is lit.
	icon
	// These have a radius.
	bullet
	ball
	bloom
	// ring has a radius, and its variant is 1 if it glows.
	ring
	// streak has a speed, one of streakAngles and a Brighten. arrow has one of arrowAngles.
	streak
	arrow
	// mark has a scene.Kind as its variant.
	mark
	// burst has a reach and one of burstFrames.
	burst
	// sparks is a row of sparkAngles sparks of a length.
	sparks
	// These are pieces of lines. A tube's size is its pen, that of dashes their gap, and that of a haze its radius.
	// The step is how far the piece moves across, and the variant is 1 if it runs down.
	tube
	dashes
	haze
	// These have a height, and the character as their step.
	letter
	digit
	// signPart has the left and the top of a tile as its size and step.
	signPart
	// grid has a width, a height as its step, and as its variant how many bright lines cross it.
	grid
	hatch
	backdrop
	// These are parts of a border of some thickness. The variant says which.
	wall
	vignette
	// veil is black. Its strength is how much of the light it lets through.
	veil
	// block has one colour: that of the ink in its step.
	block
)

// recipe is all that decides how a sprite looks, besides the style. Lengths are in pixels.
type recipe struct {
	kind kind
	hue  neon.Hue
	// strength is a percentage.
	strength            uint8
	size, step, variant int
	// shape is the fingerprint of the model.
	shape uint64
}

// model is what some kinds are drawn from.
type model struct {
	shape *scene.Shape
	sign  neonSign
}

func (r recipe) id(s *style) uint64 {
	small := uint64(r.kind) | uint64(r.hue)<<8 | uint64(r.strength)<<16 | uint64(uint32(r.variant))<<32
	return mix(mix(mix(s.id^r.shape, small), uint64(r.size)), uint64(r.step))
}

func (r recipe) share() float64 { return float64(r.strength) / 100 }

// square reaches some pixels from (0, 0) each way.
func square(reach float64) image.Rectangle {
	half := int(math.Ceil(reach))
	return image.Rect(-half, -half, half, half)
}

func (r recipe) make(studio *pixels.Studio, e *encoder, of model, s *style) *term.Sprite {
	const veilSide, blockWidth, blockHeight, hatchSide = 256, 128, 64, 128
	switch r.kind {
	case veil:
		through := r.share()
		if s.linear {
			through = math.Pow(through, gamma)
		}
		return e.flat(image.Pt(veilSide, veilSide), color.NRGBA{A: uint8(math.MaxUint8 * (1 - through))})
	case block:
		red, green, blue := s.palette[r.step].Components()
		return e.flat(image.Pt(blockWidth, blockHeight), color.NRGBA{red, green, blue, math.MaxUint8})
	case grid:
		studio.Begin(image.Rect(0, 0, r.size, r.step))
		studio.Grid(r.variant)
	case backdrop:
		studio.Begin(image.Rect(0, 0, largestTile, largestTile/2))
		studio.Backdrop()
	case hatch:
		studio.Begin(image.Rect(0, 0, hatchSide, hatchSide))
		studio.Hatch(r.hue)
	default:
		r.drawLight(studio, of, s)
		drawing := studio.Image()
		if r.kind == sparks {
			return e.light(&drawing, drawing.Rect, s.linear)
		}
		return e.light(&drawing, litBounds(&drawing), s.linear)
	}
	drawing := studio.Image()
	return e.solid(&drawing, drawing.Rect)
}

func (r recipe) drawLight(studio *pixels.Studio, of model, s *style) {
	switch r.kind {
	case body, beacon, ghost, halo, icon:
		r.drawShape(studio, of.shape, s)
	case signPart:
		studio.Begin(image.Rect(r.size, r.step, r.size+signTile, r.step+signTile))
		studio.Sign(of.sign.tubes, of.sign.cell)
	case burst:
		r.drawBurst(studio)
	case sparks:
		r.drawSparks(studio)
	case tube, dashes, haze:
		r.drawPiece(studio, s)
	case letter, digit:
		r.drawCharacter(studio)
	case wall, vignette:
		r.drawBorderPart(studio)
	default:
		r.drawItem(studio, s)
	}
}
