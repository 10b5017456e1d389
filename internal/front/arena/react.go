package arena

import (
	"math"
	"strconv"

	"neonbreak/internal/format"
	"neonbreak/internal/fx"
	"neonbreak/internal/neon"
	"neonbreak/internal/scene"
	"neonbreak/world"
	"neonbreak/world/arena"
)

const (
	muzzleTicks   = 3
	comboPopTicks = 16
)

func (v *View) react(e world.Event) {
	w, f, at, dir := v.world, &v.Effects, scene.PointOf(e.Pos), scene.Radians(e.Dir)
	switch e.Kind {
	case arena.EventShot:
		v.muzzle[e.Seat] = muzzleTicks
	case arena.EventSpark:
		f.Spray(fx.WallSparks, at, dir+math.Pi, neon.Cyan)
	case arena.EventHit:
		f.Spray(fx.HitSparks, at, dir, v.kinds[e.Subject].hue)
	case arena.EventCritical:
		f.Spray(fx.Debris, at, dir, neon.White)
	case arena.EventKill:
		v.reactToKill(&w.Spec.Enemies[e.Subject], e)
	case arena.EventArc:
		f.Add(fx.Mark{Kind: fx.Bolt, At: at, To: scene.PointOf(e.To), Hue: neon.Sky}, fx.Blink)
	case arena.EventBlast:
		f.Add(fx.Mark{Kind: fx.Shockwave, At: at, Radius: float64(e.Value), Hue: neon.Yellow}, fx.Brief)
	case arena.EventSpawn:
		f.Add(fx.Mark{Kind: fx.Lamp, At: at, Radius: fx.SmallWave, Hue: v.kinds[e.Subject].hue}, fx.Brief)
	case arena.EventFizzle:
		f.Spray(fx.Puff, at, dir, neon.White)
	case arena.EventGraze:
		f.Spray(fx.WallSparks, at, dir, neon.White)
	case arena.EventBossPhase:
		v.Explode(at, v.kinds[e.Subject].hue, fx.BigBurst, fx.HugeWave)
		v.Screen.Shake(fx.HurtTrauma)
	case arena.EventCombo:
		v.comboPop = comboPopTicks
	default:
		v.reactToShip(w, e)
		v.announce(w, e)
	}
}

func (v *View) reactToShip(w *arena.World, e world.Event) {
	f, at := &v.Effects, scene.PointOf(e.Pos)
	hit := func(hue neon.Hue, trauma float64) {
		if int(e.Seat) == v.Looker.Seat {
			v.Screen.Shake(trauma)
			v.Screen.Flash(v.Looker.Options, hue, hue == neon.Red)
		}
	}
	switch e.Kind {
	case arena.EventDash:
		f.Spray(fx.Debris, at, scene.Radians(e.Dir)+math.Pi, neon.Cyan)
	case arena.EventDashReady:
		f.Add(fx.Mark{Kind: fx.Lamp, At: at, Radius: 2 * fx.SmallWave, Hue: neon.Cyan}, fx.Brief)
	case arena.EventHurt:
		v.Explode(at, neon.Red, fx.Burst, scene.Units(w.Spec.Rules.ShoveRadius))
		hit(neon.Red, fx.HurtTrauma)
	case arena.EventShielded:
		v.Explode(at, neon.Sky, fx.Burst, scene.Units(w.Spec.Rules.ShoveRadius))
		hit(neon.Sky, fx.HeavyTrauma)
	case arena.EventDeath:
		v.Explode(at, neon.SeatHue(int(e.Seat)), fx.HugeBurst, fx.HugeWave)
		v.Explode(at, neon.White, fx.BigBurst, fx.LargeWave)
		hit(neon.Red, fx.FullTrauma)
	case arena.EventRevive:
		v.Explode(at, neon.SeatHue(int(e.Seat)), fx.Burst, fx.LargeWave)
	case arena.EventBomb:
		v.Explode(at, neon.White, fx.BigBurst, fx.HugeWave)
		hit(neon.White, fx.HurtTrauma)
	case arena.EventPowerUp:
		look := v.powerUps[e.Subject]
		f.Add(fx.Mark{Kind: fx.Shockwave, At: at, Radius: fx.SmallWave, Hue: look.hue}, fx.Brief)
		f.Add(fx.Mark{Kind: fx.Popup, At: at, Text: look.name, Hue: look.hue}, fx.PopupTicks)
	}
}

func (v *View) reactToKill(kind *arena.EnemyKind, e world.Event) {
	f, at, hue := &v.Effects, scene.PointOf(e.Pos), v.kinds[e.Subject].hue
	f.Spray(fx.Debris, at, scene.Radians(e.Dir), hue)
	switch {
	case kind.Boss:
		v.layFuses(at, scene.Units(kind.Radius), v.kinds[e.Subject])
	case kind.Heavy:
		v.Explode(at, hue, fx.BigBurst, fx.LargeWave)
		v.Screen.Shake(fx.HeavyTrauma)
	default:
		f.Spray(fx.Burst, at, 0, hue)
		f.Add(fx.Mark{Kind: fx.Lamp, At: at, Radius: 2 * fx.SmallWave, Hue: hue}, fx.Moment)
	}
	if e.Value > 0 {
		f.Score(at, int(e.Value))
	}
}

// bossDeathTicks is the time from a boss's last hit to its last explosion.
const bossDeathTicks = 78

// layFuses leaves a boss's hulk in place, to be blown apart piece by piece.
func (v *View) layFuses(at scene.Point, radius float64, look kindLook) {
	const blasts = 7
	f := &v.Effects
	hulk := v.sprites.Get(look.shape, 2*radius/v.Camera.Scale, 0, v.ascii)
	f.Add(fx.Mark{Kind: fx.Wreck, At: at, Hue: look.hue, Sprite: hulk}, bossDeathTicks)
	v.bossGoneAt = v.Clock + bossDeathTicks + fx.Moment
	for n := range blasts {
		spot := at.Plus(scene.Polar(f.Random(0, 2*math.Pi), radius))
		f.Add(fx.Mark{Kind: fx.Fuse, At: spot, Radius: fx.LargeWave, Hue: look.hue}, 1+n*bossDeathTicks/blasts)
	}
	f.Add(fx.Mark{Kind: fx.Fuse, At: at, Radius: fx.HugeWave, Hue: look.hue}, bossDeathTicks)
}

func (v *View) explodeFuse(m fx.Mark) {
	if m.Radius < fx.HugeWave {
		v.Explode(m.At, m.Hue, fx.BigBurst, m.Radius)
		v.Screen.Shake(fx.HeavyTrauma)
		return
	}
	v.Explode(m.At, m.Hue, fx.HugeBurst, m.Radius)
	v.Explode(m.At, neon.White, fx.HugeBurst, m.Radius/2)
	v.Screen.Shake(fx.FullTrauma)
	v.Screen.Flash(v.Looker.Options, neon.White, true)
}

func (v *View) announce(w *arena.World, e world.Event) {
	switch e.Kind {
	case arena.EventWave:
		v.announceWave(w, int(e.Value))
	case arena.EventCleared:
		if w.WaveCount() > 0 {
			v.Banner.Show("ARENA CLEARED", "", neon.Green, w.Spec.Rules.Outro)
		} else {
			v.Banner.Show("WAVE CLEARED", "", neon.Green, w.Spec.Rules.Outro)
		}
	case arena.EventWon:
		v.Banner.Show(Triumph(w), "", neon.Green, fx.EndingTicks)
	case arena.EventLost:
		v.Banner.Show("YOU DIED", "", neon.Red, fx.EndingTicks)
	}
	if e.Kind == arena.EventCleared || e.Kind == arena.EventWon {
		v.Banner.Delay(max(0, v.bossGoneAt-v.Clock))
	}
}

// Triumph is what a win is called. The last of many arenas is more than another one.
func Triumph(w *arena.World) string {
	return format.Either(len(w.Spec.Stages) > 1, "VICTORY", "ARENA CLEARED")
}

func (v *View) announceWave(w *arena.World, wave int) {
	caption := ""
	switch stages := len(w.Spec.Stages); {
	case w.Spec.Rules.Repeat:
		return
	case wave == 1 && stages > 1:
		caption = " " + format.Upper(w.Stage().Name) + " · " + strconv.Itoa(w.StageIndex+1) + " of " + strconv.Itoa(stages) + " "
	case wave > 1 && wave == w.WaveCount():
		caption = " FINAL WAVE "
	}
	if w.BossDue() {
		v.Banner.Show("WARNING", caption, neon.Red, fx.BannerTicks)
	} else {
		v.Banner.Show("WAVE "+strconv.Itoa(wave), caption, neon.Cyan, fx.BannerTicks)
	}
}

// leaveTrails adds the effects of states, which have no event.
func (v *View) leaveTrails(w *arena.World) {
	const emberEvery = 4
	f := &v.Effects
	for i := range w.Players {
		p := &w.Players[i]
		at, travel := scene.PointOf(p.Pos), p.Travel()
		switch {
		case p.Dash > 0 && v.Clock%2 == 0:
			f.Add(fx.Mark{Kind: fx.Afterimage, At: scene.PointOf(p.From), Hue: neon.SeatHue(i), Sprite: v.shipSprite(p)}, fx.Brief)
		case p.Alive() && travel != (world.Vec{}):
			f.Spray(fx.Exhaust, at, scene.Radians(travel.Angle())+math.Pi, neon.SeatHue(i))
		}
	}
	for i := range w.Enemies {
		if e := &w.Enemies[i]; e.Burn > 0 && (v.Clock+e.ID)%emberEvery == 0 {
			f.Spray(fx.Embers, scene.PointOf(e.Pos).Plus(scene.Polar(f.Random(0, 2*math.Pi), scene.Units(e.Radius))), -math.Pi/2, neon.Red)
		}
	}
}
