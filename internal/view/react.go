package view

import (
	"math"
	"strconv"

	"neonbreak/world"
	"neonbreak/world/arena"
)

var (
	wallSparks = spray{count: 3, spread: 1.1, speed: 5, life: 10, top: Soft}
	hitSparks  = spray{count: 4, spread: 0.8, speed: 7, life: 12, top: Full}
	burst      = spray{count: 22, spread: math.Pi, speed: 8.5, life: 30, top: Pale}
	bigBurst   = spray{count: 54, spread: math.Pi, speed: 14, life: 44, top: Pale}
	hugeBurst  = spray{count: 150, spread: math.Pi, speed: 26, life: 80, top: Pale}
	debris     = spray{count: 7, spread: 0.45, speed: 13, life: 24, top: Full}
	puff       = spray{count: 2, spread: math.Pi, speed: 2.5, life: 18, top: Half}
	exhaust    = spray{count: 1, spread: 0.3, speed: 2, life: 12, top: Half}
	embers     = spray{count: 1, spread: 0.7, speed: 3, life: 16, top: Soft}
)

// How hard each thing shakes the screen.
const (
	heavyTrauma = 0.65
	hurtTrauma  = 0.85
	fullTrauma  = 1
)

// The lives of marks, in ticks.
const (
	blink  = 6
	brief  = 14
	moment = 26
	linger = 50
)

const (
	muzzleTicks   = 3
	comboPopTicks = 16
	// The reach of shockwaves, in world units.
	smallWave, largeWave, hugeWave = 60, 170, 620
)

func (v *Arena) react(e world.Event) {
	w, f, at, dir := v.world, &v.effects, pointOf(e.Pos), radians(e.Dir)
	switch e.Kind {
	case arena.EventShot:
		v.muzzle[e.Seat] = muzzleTicks
	case arena.EventSpark:
		f.spray(wallSparks, at, dir+math.Pi, Cyan)
	case arena.EventHit:
		f.spray(hitSparks, at, dir, v.kinds[e.Subject].hue)
	case arena.EventCritical:
		f.spray(debris, at, dir, White)
	case arena.EventKill:
		v.reactToKill(&w.Spec.Enemies[e.Subject], e)
	case arena.EventArc:
		f.add(mark{kind: bolt, at: at, to: pointOf(e.To), hue: Sky}, blink)
	case arena.EventBlast:
		f.add(mark{kind: shockwave, at: at, radius: float64(e.Value), hue: Yellow}, brief)
	case arena.EventSpawn:
		f.add(mark{kind: lamp, at: at, radius: smallWave, hue: v.kinds[e.Subject].hue}, brief)
	case arena.EventFizzle:
		f.spray(puff, at, dir, White)
	case arena.EventGraze:
		f.spray(wallSparks, at, dir, White)
	case arena.EventBossPhase:
		v.explode(at, v.kinds[e.Subject].hue, bigBurst, hugeWave)
		v.screen.shake(hurtTrauma)
	case arena.EventCombo:
		v.comboPop = comboPopTicks
	default:
		v.reactToShip(w, e)
		v.announce(w, e)
	}
}

func (v *Arena) reactToShip(w *arena.World, e world.Event) {
	f, at := &v.effects, pointOf(e.Pos)
	hit := func(hue Hue, trauma float64) {
		if int(e.Seat) == v.viewer.Seat {
			v.screen.shake(trauma)
			v.screen.flash(v.viewer.Options, hue, hue == Red)
		}
	}
	switch e.Kind {
	case arena.EventDash:
		f.spray(debris, at, radians(e.Dir)+math.Pi, Cyan)
	case arena.EventDashReady:
		f.add(mark{kind: lamp, at: at, radius: 2 * smallWave, hue: Cyan}, brief)
	case arena.EventHurt:
		v.explode(at, Red, burst, units(w.Spec.Rules.ShoveRadius))
		hit(Red, hurtTrauma)
	case arena.EventShielded:
		v.explode(at, Sky, burst, units(w.Spec.Rules.ShoveRadius))
		hit(Sky, heavyTrauma)
	case arena.EventDeath:
		v.explode(at, SeatHue(int(e.Seat)), hugeBurst, hugeWave)
		v.explode(at, White, bigBurst, largeWave)
		hit(Red, fullTrauma)
	case arena.EventRevive:
		v.explode(at, SeatHue(int(e.Seat)), burst, largeWave)
	case arena.EventBomb:
		v.explode(at, White, bigBurst, hugeWave)
		hit(White, hurtTrauma)
	case arena.EventPowerUp:
		look := v.powerUps[e.Subject]
		f.add(mark{kind: shockwave, at: at, radius: smallWave, hue: look.hue}, brief)
		f.add(mark{kind: popup, at: at, text: look.name, hue: look.hue}, popupTicks)
	}
}

func (v *Arena) reactToKill(kind *arena.EnemyKind, e world.Event) {
	f, at, hue := &v.effects, pointOf(e.Pos), v.kinds[e.Subject].hue
	f.spray(debris, at, radians(e.Dir), hue)
	switch {
	case kind.Boss:
		v.layFuses(at, units(kind.Radius), v.kinds[e.Subject])
	case kind.Heavy:
		v.explode(at, hue, bigBurst, largeWave)
		v.screen.shake(heavyTrauma)
	default:
		f.spray(burst, at, 0, hue)
		f.add(mark{kind: lamp, at: at, radius: 2 * smallWave, hue: hue}, moment)
	}
	if e.Value > 0 {
		f.score(at, int(e.Value))
	}
}

// bossDeathTicks is the time from a boss's last hit to its last explosion.
const bossDeathTicks = 78

// layFuses leaves a boss's hulk in place, to be blown apart piece by piece.
func (v *Arena) layFuses(at point, radius float64, look kindLook) {
	const blasts = 7
	f := &v.effects
	hulk := v.sprites.get(look.shape, 2*radius/v.camera.scale, 0, v.ascii)
	f.add(mark{kind: wreck, at: at, hue: look.hue, sprite: hulk}, bossDeathTicks)
	v.bossGoneAt = v.clock + bossDeathTicks + moment
	for n := range blasts {
		spot := at.plus(polar(f.random(0, 2*math.Pi), radius))
		f.add(mark{kind: fuse, at: spot, radius: largeWave, hue: look.hue}, 1+n*bossDeathTicks/blasts)
	}
	f.add(mark{kind: fuse, at: at, radius: hugeWave, hue: look.hue}, bossDeathTicks)
}

func (v *Arena) explodeFuse(m mark) {
	if m.radius < hugeWave {
		v.explode(m.at, m.hue, bigBurst, m.radius)
		v.screen.shake(heavyTrauma)
		return
	}
	v.explode(m.at, m.hue, hugeBurst, m.radius)
	v.explode(m.at, White, hugeBurst, m.radius/2)
	v.screen.shake(fullTrauma)
	v.screen.flash(v.viewer.Options, White, true)
}

func (v *Arena) announce(w *arena.World, e world.Event) {
	switch e.Kind {
	case arena.EventWave:
		v.announceWave(w, int(e.Value))
	case arena.EventCleared:
		if w.WaveCount() > 0 {
			v.banner.show("ARENA CLEARED", "", Green, w.Spec.Rules.Outro)
		} else {
			v.banner.show("WAVE CLEARED", "", Green, w.Spec.Rules.Outro)
		}
	case arena.EventWon:
		v.banner.show(Triumph(w), "", Green, EndingTicks)
	case arena.EventLost:
		v.banner.show("YOU DIED", "", Red, EndingTicks)
	}
	if e.Kind == arena.EventCleared || e.Kind == arena.EventWon {
		v.banner.delay(max(0, v.bossGoneAt-v.clock))
	}
}

// Triumph is what a win is called. The last of many arenas is more than another one.
func Triumph(w *arena.World) string {
	return either(len(w.Spec.Stages) > 1, "VICTORY", "ARENA CLEARED")
}

func (v *Arena) announceWave(w *arena.World, wave int) {
	caption := ""
	switch stages := len(w.Spec.Stages); {
	case w.Spec.Rules.Repeat:
		return
	case wave == 1 && stages > 1:
		caption = " " + Title(w.Stage().Name) + " · " + strconv.Itoa(w.StageIndex+1) + " of " + strconv.Itoa(stages) + " "
	case wave > 1 && wave == w.WaveCount():
		caption = " FINAL WAVE "
	}
	if w.BossDue() {
		v.banner.show("WARNING", caption, Red, bannerTicks)
	} else {
		v.banner.show("WAVE "+strconv.Itoa(wave), caption, Cyan, bannerTicks)
	}
}

// leaveTrails adds the effects of states, which have no event.
func (v *Arena) leaveTrails(w *arena.World) {
	const emberEvery = 4
	f := &v.effects
	for i := range w.Players {
		p := &w.Players[i]
		at, travel := pointOf(p.Pos), p.Travel()
		switch {
		case p.Dash > 0 && v.clock%2 == 0:
			f.add(mark{kind: afterimage, at: pointOf(p.From), hue: SeatHue(i), sprite: v.shipSprite(p)}, brief)
		case p.Alive() && travel != (world.Vec{}):
			f.spray(exhaust, at, radians(travel.Angle())+math.Pi, SeatHue(i))
		}
	}
	for i := range w.Enemies {
		if e := &w.Enemies[i]; e.Burn > 0 && (v.clock+e.ID)%emberEvery == 0 {
			f.spray(embers, pointOf(e.Pos).plus(polar(f.random(0, 2*math.Pi), units(e.Radius))), -math.Pi/2, Red)
		}
	}
}
