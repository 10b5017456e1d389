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
	// maxShake is in world units, at full trauma.
	maxShake = 20
)

// ScreenEffects are the effects on the whole picture: shake, flash and colour split.
type ScreenEffects struct {
	// trauma runs from 0 to 1, and the shake is its square.
	trauma float64
	offset scene.Point
	clock  int

	// These count ticks down to zero.
	flashLeft, flashCooldown, splitLeft int
	flashHue                            neon.Hue
}

// Shake starts a shake with a strength from 0 to 1, unless a stronger one is under way.
func (s *ScreenEffects) Shake(trauma float64) { s.trauma = min(1, max(s.trauma, trauma)) }

// Flash tints the edges of the picture, and with split also starts a colour split. It does nothing if flashes
// are off, or if there was one a moment ago.
func (s *ScreenEffects) Flash(options Options, hue neon.Hue, split bool) {
	if !options.Flashes || s.flashCooldown > 0 {
		return
	}
	s.flashLeft = flashTicks
	s.flashCooldown = flashGap
	s.flashHue = hue
	if split && options.Effects > Low {
		s.splitLeft = splitTicks
	}
}

func (s *ScreenEffects) advance(pool *EffectPool) {
	s.trauma = max(0, s.trauma-traumaDecay)
	s.flashLeft = max(0, s.flashLeft-1)
	s.flashCooldown = max(0, s.flashCooldown-1)
	s.splitLeft = max(0, s.splitLeft-1)
	s.clock++
	// A new offset on every tick would blur, and cost twice the bytes.
	if s.clock%2 == 0 {
		s.offset = scene.Polar(pool.Random(0, 2*math.Pi), maxShake*s.trauma*s.trauma)
	}
}

// Offset returns how many pixels the shake moves the picture, at a camera's scale.
func (s *ScreenEffects) Offset(options Options, scale float64) image.Point {
	if options.Effects == Low {
		return image.Point{}
	}
	offset := s.offset.Times(float64(options.Shake) / 100 / scale)
	return image.Pt(raster.Round(offset.X), raster.Round(offset.Y))
}

// DrawVignette draws the flash, or a steady red edge if lastHP is set.
func (s *ScreenEffects) DrawVignette(b raster.Brush, lastHP bool) {
	const bands, dyingBands = 3, 2
	hue := s.flashHue
	strength := (s.flashLeft*bands + flashTicks - 1) / flashTicks
	if lastHP && strength < dyingBands {
		hue = neon.Red
		strength = dyingBands
	}
	thickness := max(1, b.Clip.Dy()/24)
	for depth := range strength * thickness {
		ink := hue.At(neon.Level(strength - 1 - depth/thickness))
		b.LightOutline(b.Clip.Inset(depth), ink, ':')
	}
}

// DrawColourSplit gives everything bright a red ghost on one side and a blue one on
// the other. It only adds light, so it hides nothing.
func (s *ScreenEffects) DrawColourSplit(b raster.Brush) {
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
