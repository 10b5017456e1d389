package fx

import (
	"math"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/scene"
	"neonbreak/world"
)

const (
	// flashGap holds large flashes under three a second, the limit advised for
	// people with photosensitive epilepsy.
	flashGap        = world.TickRate * 2 / 5
	flashTicks      = 20
	splitTicks      = 10
	floorFlashTicks = 45
	traumaDecay     = 0.045
	nudgeDecay      = 0.6
	// maxShake, at full trauma, and maxNudge are in world units.
	maxShake, maxNudge = 20, 6
)

// ScreenEffects are the effects on the whole picture: shake, flash and colour split.
type ScreenEffects struct {
	// trauma runs from 0 to 1, and the shake is its square.
	trauma float64
	offset scene.Point
	// nudge is a small push that springs back.
	nudge scene.Point
	clock int

	// These count ticks down to zero.
	flashLeft, flashCooldown, splitLeft, floorFlashLeft int
	flashHue                                            neon.Hue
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
	if split && options.Effects > scene.Low {
		s.splitLeft = splitTicks
	}
}

// Nudge pushes the picture a little, for a moment. However many come at once, it moves no further.
func (s *ScreenEffects) Nudge(by scene.Point) {
	s.nudge = s.nudge.Plus(by)
	if length := s.nudge.Length(); length > maxNudge {
		s.nudge = s.nudge.Times(maxNudge / length)
	}
}

// FlashFloor lights up the whole floor, unless flashes are off.
func (s *ScreenEffects) FlashFloor(options Options) {
	if options.Flashes {
		s.floorFlashLeft = floorFlashTicks
	}
}

func (s *ScreenEffects) advance(pool *EffectPool) {
	s.trauma = max(0, s.trauma-traumaDecay)
	s.flashLeft = max(0, s.flashLeft-1)
	s.flashCooldown = max(0, s.flashCooldown-1)
	s.splitLeft = max(0, s.splitLeft-1)
	s.floorFlashLeft = max(0, s.floorFlashLeft-1)
	s.nudge = s.nudge.Times(nudgeDecay)
	s.clock++
	// A new offset on every tick would blur, and cost twice the bytes.
	if s.clock%2 == 0 {
		s.offset = scene.Polar(pool.Random(0, 2*math.Pi), maxShake*s.trauma*s.trauma)
	}
}

// describe sets the scene's shake, vignette and colour split.
func (s *ScreenEffects) describe(to *scene.Scene, options Options) {
	if options.Effects > scene.Low {
		to.Shake = s.offset.Plus(s.nudge).Times(float64(options.Shake) / 100)
	}
	to.Vignette = scene.Vignette{Hue: s.flashHue, Strength: float64(s.flashLeft) / flashTicks}
	to.Split = float64(s.splitLeft) / splitTicks
	to.Floor.Flash = float64(s.floorFlashLeft) / floorFlashTicks
}
