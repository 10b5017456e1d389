package fx

import (
	"math"

	"neonbreak/internal/draw/neon"
)

// The bursts of particles that the games share.
var (
	WallSparks = Emitter{count: 3, spread: 1.1, speed: 5, life: 10, brightness: neon.Soft}
	HitSparks  = Emitter{count: 4, spread: 0.8, speed: 7, life: 12, brightness: neon.Full}
	Burst      = Emitter{count: 22, spread: math.Pi, speed: 8.5, life: 30, brightness: neon.Pale}
	BigBurst   = Emitter{count: 54, spread: math.Pi, speed: 14, life: 44, brightness: neon.Pale}
	HugeBurst  = Emitter{count: 150, spread: math.Pi, speed: 26, life: 80, brightness: neon.Pale}
	Debris     = Emitter{count: 7, spread: 0.45, speed: 13, life: 24, brightness: neon.Full}
	Puff       = Emitter{count: 2, spread: math.Pi, speed: 2.5, life: 18, brightness: neon.Half}
	Exhaust    = Emitter{count: 1, spread: 0.3, speed: 2, life: 12, brightness: neon.Half}
	Embers     = Emitter{count: 1, spread: 0.7, speed: 3, life: 16, brightness: neon.Soft}
	Glint      = Emitter{count: 1, spread: math.Pi, speed: 5, life: 8, brightness: neon.Pale}
	Splinters  = Emitter{count: 6, spread: math.Pi, speed: 6, life: 18, brightness: neon.Soft}
	Infall     = Emitter{count: 1, spread: 0.2, speed: 4, life: 26, brightness: neon.Soft}
)

// Strengths for ScreenEffects.Shake.
const (
	HeavyTrauma = 0.65
	HurtTrauma  = 0.85
	FullTrauma  = 1
)

// How long effects last, in ticks.
const (
	VeryShortLife = 6
	ShortLife     = 14
	MediumLife    = 26
	PopupLife     = 42
	LongLife      = 50
)

// The sizes of shockwaves and lights, in world units.
const (
	SmallRadius = 60
	LargeRadius = 170
	HugeRadius  = 620
)
