package pixels

import (
	"math"
	"unsafe"

	"neonbreak/internal/draw/neon"
	"neonbreak/term"
)

// A colour is red, green, blue and alpha from its low byte up, which is their order
// in memory on every CPU that the game is built for.
type colour = uint32

const opaque colour = 0xff000000

func rgb(r, g, b uint32) colour { return r | g<<8 | b<<16 }

// add is the sum of two lights. Each channel stops at its maximum, and all are
// worked out at once.
func add(a, b colour) colour {
	const high, low = 0x80808080, 0x7f7f7f7f
	sum := a&low + b&low
	odd := (a ^ b) & high
	carries := (a&b | odd&sum) & high
	return (sum ^ odd) | (carries>>7)*0xff
}

// A pair is two colours side by side. Wide areas are dimmed a pair at a time, which is twice as quick.
type pair = uint64

// pairsOf views a row as pairs. It leaves out an odd pixel at the end.
func pairsOf(row []colour) []pair {
	return unsafe.Slice((*pair)(unsafe.Pointer(unsafe.SliceData(row))), len(row)/2)
}

// dimPair is scale for both colours of a pair, and leaves them opaque.
func dimPair(p pair, factor uint32) pair {
	const redAndBlue, green, alpha = 0x00ff00ff00ff00ff, 0x0000ff000000ff00, 0xff000000ff000000
	return ((p&redAndBlue)*pair(factor)>>8)&redAndBlue | ((p&green)*pair(factor)>>8)&green | alpha
}

// one is the factor that leaves a colour or an intensity as it is.
const one = 256

// scale multiplies a colour by factor/one, which must not be more than 1. It drops the alpha.
func scale(c colour, factor uint32) colour {
	const redAndBlue, green = 0xff00ff, 0x00ff00
	return ((c&redAndBlue)*factor>>8)&redAndBlue | ((c&green)*factor>>8)&green
}

// factorOf converts a fraction to a factor from 0 to one.
func factorOf(fraction float64) uint32 { return uint32(max(0, min(1, fraction)) * one) }

// A ramp is the colours of one hue by intensity: from black, through the hue itself
// at fullHue, and on towards white as a tube does at its core.
type ramp [256]colour

const fullHue = 170

func newRamp(hue term.Color) ramp {
	const whitest = 0.92
	r, g, b := hue.Components()
	var colours ramp
	for intensity := range colours {
		strength := min(1, float64(intensity)/fullHue)
		white := whitest * max(0, float64(intensity-fullHue)/(math.MaxUint8-fullHue))
		channel := func(c uint8) uint32 { return uint32(float64(c)*strength + float64(math.MaxUint8-c)*white) }
		colours[intensity] = rgb(channel(r), channel(g), channel(b))
	}
	return colours
}

// levelStrengths is how strong each level's light is, against a tube at its brightest.
var levelStrengths = [...]float64{
	neon.Faint: 0.08, neon.Glow: 0.16, neon.Dim: 0.3, neon.Half: 0.48, neon.Soft: 0.66, neon.Full: 0.82, neon.Pale: 1,
}

// A pen is how the light of a tube falls off with the distance from its middle. It is
// indexed by the square of that distance, which saves a square root for every pixel.
type pen struct {
	reach       float64
	intensities []uint8
}

// stepsPerSquare is how many entries a pen has for each square pixel.
const stepsPerSquare = 8

// shape makes the pen a core of some width, inside a glow that starts at an intensity
// and reaches some pixels out.
func (p *pen) shape(width, glowReach, glow float64) {
	p.reach = max(width/2+0.5, glowReach)
	p.intensities = p.intensities[:0]
	for step := range int(p.reach * p.reach * stepsPerSquare) {
		distance := math.Sqrt((float64(step) + 0.5) / stepsPerSquare)
		// The core's edge is blurred over one pixel, which is what smooths it.
		core := max(0, min(1, width/2+0.5-distance))
		intensity := core * math.MaxUint8
		if distance < glowReach {
			near := 1 - distance/glowReach
			intensity += (1 - core) * glow * near * near * (0.35 + 0.65*near)
		}
		p.intensities = append(p.intensities, uint8(intensity))
	}
}

// at is the intensity at the square of a distance.
func (p *pen) at(squared float32) uint32 {
	step := int(squared * stepsPerSquare)
	if uint(step) >= uint(len(p.intensities)) {
		return 0
	}
	return uint32(p.intensities[step])
}
