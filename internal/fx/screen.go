package fx

import (
	"image"
	"math"

	"neonbreak/internal/neon"
	"neonbreak/internal/raster"
	"neonbreak/internal/scene"
	"neonbreak/world"
)

const (
	// flashGap holds large flashes under three a second, the limit advised for
	// people with photosensitive epilepsy.
	flashGap    = world.TickRate * 2 / 5
	flashTicks  = 20
	splitTicks  = 10
	traumaDecay = 0.045
	// widestShake is in world units, at full trauma.
	widestShake = 20
)

// screenEffects are those that touch the whole picture.
type screenEffects struct {
	// trauma runs from 0 to 1, and the shake is its square.
	trauma float64
	jolt   scene.Point
	clock  int

	flashLeft, flashBarred, splitLeft int
	flashHue                          neon.Hue
}

func (s *screenEffects) Shake(trauma float64) { s.trauma = min(1, max(s.trauma, trauma)) }

// Flash tints the edges of the picture, unless another did so a moment ago.
func (s *screenEffects) Flash(options Options, hue neon.Hue, split bool) {
	if !options.Flashes || s.flashBarred > 0 {
		return
	}
	s.flashLeft, s.flashBarred, s.flashHue = flashTicks, flashGap, hue
	if split && options.Effects > Low {
		s.splitLeft = splitTicks
	}
}

func (s *screenEffects) advance(f *effects) {
	s.trauma = max(0, s.trauma-traumaDecay)
	s.flashLeft, s.flashBarred, s.splitLeft = max(0, s.flashLeft-1), max(0, s.flashBarred-1), max(0, s.splitLeft-1)
	// A new offset on every tick would blur, and cost twice the bytes.
	if s.clock++; s.clock%2 == 0 {
		s.jolt = scene.Polar(f.Random(0, 2*math.Pi), widestShake*s.trauma*s.trauma)
	}
}

func (s *screenEffects) Offset(options Options, scale float64) image.Point {
	if options.Effects == Low {
		return image.Point{}
	}
	jolt := s.jolt.Times(float64(options.Shake) / 100 / scale)
	return image.Pt(raster.Round(jolt.X), raster.Round(jolt.Y))
}

// DrawVignette is the flash, or a steady red edge on the last HP.
func (s *screenEffects) DrawVignette(b raster.Brush, lastHP bool) {
	const bands, dyingBands = 3, 2
	hue, strength := s.flashHue, (s.flashLeft*bands+flashTicks-1)/flashTicks
	if lastHP && strength < dyingBands {
		hue, strength = neon.Red, dyingBands
	}
	thickness := max(1, b.Clip.Dy()/24)
	for depth := range strength * thickness {
		ink := hue.At(neon.Level(strength - 1 - depth/thickness))
		b.LightOutline(b.Clip.Inset(depth), ink, ':')
	}
}

// DrawSplit gives everything bright a red ghost on one side and a blue one on
// the other. It only adds light, so it hides nothing.
func (s *screenEffects) DrawSplit(b raster.Brush) {
	if s.splitLeft == 0 || b.Canvas.ASCII {
		return
	}
	gap := 1 + 2*s.splitLeft/(splitTicks+1)
	// The outer walls are left alone: they are long enough to count as a flash.
	inside := b.Clip.Inset(1)
	for y := inside.Min.Y; y < inside.Max.Y; y++ {
		for x := inside.Min.X; x < inside.Max.X; x++ {
			if neon.LevelOf(b.Canvas.Pixel(x, y)) >= neon.Full {
				b.Light(image.Pt(x-gap, y), neon.Red.At(neon.Half), 0)
				b.Light(image.Pt(x+gap, y), neon.Sky.At(neon.Half), 0)
			}
		}
	}
}
