package arena

import (
	"math"

	"neonbreak/internal/draw/fx"
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/scene"
	"neonbreak/internal/front/arena/cards"
	"neonbreak/world"
	"neonbreak/world/arena"
)

const (
	muzzleTicks     = 3
	comboFlashTicks = 16
	// A kill moves the picture by killNudge world units, and throws the floor outwards at killPush.
	killNudge, killPush = 4.5, 8
)

// react starts the effects or the banner of an event.
func (v *View) react(e world.Event) {
	w := v.world
	at := scene.PointOf(e.Pos)
	dir := scene.Radians(e.Dir)
	switch e.Kind {
	case arena.EventShot:
		v.reactToShot(e)
	case arena.EventSpark:
		v.Effects.Emit(fx.WallSparks, at, dir+math.Pi, neon.Cyan)
	case arena.EventHit:
		v.Effects.Emit(fx.HitSparks, at, dir, v.kinds[e.Subject].hue)
	case arena.EventCritical:
		v.Effects.Emit(fx.Debris, at, dir, neon.White)
	case arena.EventKill:
		v.reactToKill(&w.Spec.Enemies[e.Subject], e)
	case arena.EventSpawn:
		v.spawns.Count()
		if hue := v.kinds[e.Subject].hue; !v.spawns.Busy() {
			v.Effects.AddRound(fx.FloorLight, at, fx.SmallRadius, hue, fx.ShortLife)
		}
	case arena.EventFizzle:
		v.Effects.Emit(fx.Puff, at, dir, neon.White)
	case arena.EventGraze:
		v.Effects.Emit(fx.WallSparks, at, dir, neon.White)
	case arena.EventBossPhase:
		v.Explode(at, v.kinds[e.Subject].hue, fx.BigBurst, fx.HugeRadius)
		v.Screen.Shake(fx.HurtTrauma)
		if boss := w.Boss(); boss != nil && w.PhaseOf(boss).Move == arena.Rampage {
			v.cue("RAMPAGE", neon.Red)
		}
	case arena.EventCombo:
		v.comboFlash = comboFlashTicks
	default:
		v.noteHit(e)
		v.reactToShip(w, e)
		v.reactToBuild(e)
		v.reactToSwarm(w, e)
		v.reactToBoss(w, e)
		v.announce(w, e)
	}
}

func (v *View) reactToShip(w *arena.World, e world.Event) {
	at := scene.PointOf(e.Pos)
	// Only what happens to the viewer's own ship shakes the screen.
	jolt := func(hue neon.Hue, trauma float64) {
		if int(e.Seat) == v.Seat() {
			v.Screen.Shake(trauma)
			v.Screen.Flash(v.Options(), hue, hue == neon.Red)
		}
	}
	switch e.Kind {
	case arena.EventDash:
		v.reactToDash(e)
	case arena.EventDashReady:
		v.Effects.AddRound(fx.FloorLight, at, 2*fx.SmallRadius, neon.Cyan, fx.ShortLife)
	case arena.EventHurt:
		v.Explode(at, neon.Red, fx.Burst, scene.Units(w.Spec.Rules.ShoveRadius))
		jolt(neon.Red, fx.HurtTrauma)
		if w.Spec.Rules.HurtBlast > 0 {
			v.shatterShip(e)
		}
	case arena.EventShielded:
		v.Explode(at, neon.Sky, fx.Burst, scene.Units(w.Spec.Rules.ShoveRadius))
		jolt(neon.Sky, fx.HeavyTrauma)
	case arena.EventDeath:
		v.Explode(at, neon.SeatHue(int(e.Seat)), fx.HugeBurst, fx.HugeRadius)
		v.Explode(at, neon.White, fx.BigBurst, fx.LargeRadius)
		jolt(neon.Red, fx.FullTrauma)
		if w.Spec.Rules.HurtBlast > 0 {
			v.shatterShip(e)
		}
	case arena.EventRevive:
		v.Explode(at, neon.SeatHue(int(e.Seat)), fx.Burst, fx.LargeRadius)
	case arena.EventBomb:
		radius := float64(fx.HugeRadius)
		if w.Players[e.Seat].Shockwave.FromBomb {
			// The wave itself is drawn, and a second great ring would not be where things die.
			radius = fx.SmallRadius
		}
		v.Explode(at, neon.White, fx.BigBurst, radius)
		jolt(neon.White, fx.HurtTrauma)
	case arena.EventPowerUp:
		look := v.powerUps[e.Subject]
		v.Effects.AddRound(fx.Shockwave, at, fx.SmallRadius, look.hue, fx.ShortLife)
		v.Effects.Add(fx.Effect{Kind: fx.Popup, At: at, Text: look.name, Hue: look.hue}, fx.PopupLife)
	}
}

// reactToKill shows a lone kill in full. In a crowd the picture stays still, and points are added up.
func (v *View) reactToKill(kind *arena.EnemyKind, e world.Event) {
	const crowd = 30
	if v.wreckPart(e) {
		return
	}
	at := scene.PointOf(e.Pos)
	hue := v.kinds[e.Subject].hue
	v.kills.Count()
	crowded := v.kills.Busy() || len(v.world.Enemies) > crowd
	share := v.sparkShare(kind)
	v.Effects.Emit(fx.Debris.Thinned(share), at, scene.Radians(e.Dir), hue)
	if killer := v.outfits[e.Seat].element; killer != noElement && v.suitsSpecks(killer.hue()) {
		// The debris keeps the enemy's colour, and the rest bursts in the killer's element.
		hue = killer.burstHue()
	}
	if !crowded && (v.Can().SmoothMotion || !isSmall(kind)) {
		v.Screen.Nudge(scene.Polar(scene.Radians(e.Dir), killNudge))
	}
	switch {
	case kind.Boss:
		v.startBossDeath(at, scene.Units(kind.Radius), v.kinds[e.Subject])
		v.cues.receipt = cards.Receipt(v.world)
	case kind.Heavy:
		v.Explode(at, hue, fx.BigBurst, fx.LargeRadius)
		v.Screen.Shake(fx.HeavyTrauma)
	default:
		v.Effects.Emit(fx.Burst.Thinned(share), at, 0, hue)
		v.Mesh.Push(at, 2*fx.SmallRadius, killPush*share)
		if v.Can().SoftLight || !crowded {
			v.Effects.AddRound(fx.FloorLight, at, 2*fx.SmallRadius*share, hue, fx.MediumLife)
		}
	}
	if e.Value > 0 && (crowded || isSmall(kind)) {
		v.Effects.Tally(at, int(e.Value))
	} else if e.Value > 0 {
		v.Effects.Score(at, int(e.Value))
	}
}

// sparkShare is how much of a full burst a kill gets. In cells a spark is nearly as large as a small enemy,
// and costs as many bytes.
func (v *View) sparkShare(kind *arena.EnemyKind) float64 {
	const smallInCells = 0.4
	switch {
	case v.Can().ManyEffects:
		return math.Sqrt(v.kills.Share())
	case isSmall(kind):
		return smallInCells * v.kills.Share()
	}
	return v.kills.Share()
}

// bossDeathTicks is the time from a boss's last hit to its last explosion.
const bossDeathTicks = 78

// startBossDeath leaves a boss's wreck in place, to be blown apart piece by piece.
func (v *View) startBossDeath(at scene.Point, radius float64, look appearance) {
	const blasts = 7
	v.Effects.Add(fx.Effect{Kind: fx.Wreck, At: at, Radius: radius, Hue: look.hue, Shape: look.shape}, bossDeathTicks)
	v.bossDeath = bossDeath{at: v.Ticks}
	v.bossGoneAt = v.Ticks + bossDeathTicks + fx.MediumLife
	for n := range blasts {
		spot := at.Plus(scene.Polar(v.Effects.Random(0, 2*math.Pi), radius))
		delay := 1 + n*bossDeathTicks/blasts
		v.Effects.AddRound(fx.DelayedBlast, spot, fx.LargeRadius, look.hue, delay)
	}
	v.Effects.AddRound(fx.DelayedBlast, at, fx.HugeRadius, look.hue, bossDeathTicks)
}

// explodeBossBlast sets off one of the blasts that startBossDeath scheduled. The last is the largest.
func (v *View) explodeBossBlast(blast fx.Effect) {
	if blast.Radius < fx.LargeRadius {
		v.Explode(blast.At, blast.Hue, fx.Burst, blast.Radius)
		return
	}
	if blast.Radius < fx.HugeRadius {
		v.Explode(blast.At, blast.Hue, fx.BigBurst, blast.Radius)
		v.Screen.Shake(fx.HeavyTrauma)
		return
	}
	v.Explode(blast.At, blast.Hue, fx.HugeBurst, blast.Radius)
	v.Explode(blast.At, neon.White, fx.HugeBurst, blast.Radius/2)
	v.Screen.Shake(fx.FullTrauma)
	v.Screen.Flash(v.Options(), neon.White, true)
}
