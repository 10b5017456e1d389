package fx

import (
	"math"
	"neonbreak/internal/neon"
)

var (
	WallSparks = spray{count: 3, spread: 1.1, speed: 5, life: 10, top: neon.Soft}
	HitSparks  = spray{count: 4, spread: 0.8, speed: 7, life: 12, top: neon.Full}
	Burst      = spray{count: 22, spread: math.Pi, speed: 8.5, life: 30, top: neon.Pale}
	BigBurst   = spray{count: 54, spread: math.Pi, speed: 14, life: 44, top: neon.Pale}
	HugeBurst  = spray{count: 150, spread: math.Pi, speed: 26, life: 80, top: neon.Pale}
	Debris     = spray{count: 7, spread: 0.45, speed: 13, life: 24, top: neon.Full}
	Puff       = spray{count: 2, spread: math.Pi, speed: 2.5, life: 18, top: neon.Half}
	Exhaust    = spray{count: 1, spread: 0.3, speed: 2, life: 12, top: neon.Half}
	Embers     = spray{count: 1, spread: 0.7, speed: 3, life: 16, top: neon.Soft}
)

// How hard each thing shakes the screen.
const (
	HeavyTrauma = 0.65
	HurtTrauma  = 0.85
	FullTrauma  = 1
)

// The lives of marks, in ticks.
const (
	Blink  = 6
	Brief  = 14
	Moment = 26
	Linger = 50
)

// The reach of shockwaves, in world units.
const SmallWave, LargeWave, HugeWave = 60, 170, 620
