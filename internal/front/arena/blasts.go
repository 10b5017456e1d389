package arena

import (
	"neonbreak/internal/draw/fx"
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/scene"
	"neonbreak/world"
	"neonbreak/world/arena"
)

// reformTicks is how long a ship that has lost a life takes to look whole again. It can fly all the while.
const reformTicks = 40

// reactToSwarm starts the effects of shards, milestones, zones and the enemies of a swarm.
func (v *View) reactToSwarm(w *arena.World, e world.Event) {
	at := scene.PointOf(e.Pos)
	switch e.Kind {
	case arena.EventShard:
		v.Effects.Emit(fx.Glint, at, 0, prizeHue)
	case arena.EventGunStep:
		v.celebrate(w, neon.Cyan)
	case arena.EventExtraLife:
		v.celebrate(w, prizeHue)
	case arena.EventExtraBomb:
		v.celebrate(w, neon.White)
	case arena.EventSurge:
		v.Screen.FlashFloor(v.Options())
	case arena.EventZoneEntered:
		radius := scene.Units(w.Spec.Rules.ZoneRadius)
		v.Effects.AddRound(fx.Shockwave, at, radius, prizeHue, fx.MediumLife)
	case arena.EventZoneClosed:
		v.Effects.AddRound(fx.Implosion, at, fx.SmallRadius, prizeHue, fx.ShortLife)
	case arena.EventReflect:
		v.Effects.Emit(fx.Glint, at, 0, neon.White)
	case arena.EventSwallow:
		v.Effects.AddRound(fx.Implosion, at, fx.SmallRadius, v.kinds[e.Subject].hue, fx.ShortLife)
	case arena.EventBurst:
		hue := v.kinds[e.Subject].hue
		v.Explode(at, hue, fx.BigBurst, 2*fx.LargeRadius)
		v.Effects.AddRound(fx.Rays, at, fx.LargeRadius, hue, fx.MediumLife)
		v.Screen.Shake(fx.HeavyTrauma)
	case arena.EventEnemyBlast:
		hue := v.kinds[e.Subject].hue
		if w.Spec.Enemies[e.Subject].Link == arena.GateLink {
			hue = neon.White
			v.Effects.AddRound(fx.Rays, at, float64(e.Value), prizeHue, fx.ShortLife)
		}
		v.Explode(at, hue, fx.Burst.Thinned(v.kills.Share()), float64(e.Value))
	}
}

// celebrate sends rays from every ship, for something that they have all gained.
func (v *View) celebrate(w *arena.World, hue neon.Hue) {
	for seat := range w.Players {
		if p := &w.Players[seat]; p.InPlay() {
			v.Effects.AddRound(fx.Rays, scene.PointOf(p.Pos), 2*fx.SmallRadius, hue, fx.MediumLife)
		}
	}
}

// shatterShip breaks a ship into pieces, where each hit costs a life.
func (v *View) shatterShip(e world.Event) {
	const pieceSize = 1.6
	ship := v.shipItem(scene.Ghost, int(e.Seat))
	at := scene.PointOf(e.Pos)
	v.reforming[e.Seat] = reformTicks
	v.Effects.Emit(fx.BigBurst, at, 0, ship.Hue)
	v.Effects.AddRound(fx.Rays, at, 2*fx.LargeRadius, neon.White, fx.MediumLife)
	v.Effects.Add(fx.Effect{
		Kind: fx.Shatter, At: at, Hue: ship.Hue, Shape: ship.Shape, Radius: pieceSize * ship.Radius, Angle: ship.Angle,
	}, fx.LongLife)
}

// reform shows a ship that has lost a life: red while the world stands still, and then growing again inside a
// ring that closes on it.
func (v *View) reform(s *scene.Scene, seat int, ship *scene.Item) {
	const smallest = 0.4
	left := float64(v.reforming[seat]) / reformTicks
	if left == 1 {
		if !v.Can().LargeDots {
			// In large dots it would be lost among the enemies.
			ship.Hue = neon.Red
		}
		return
	}
	ring := scene.Item{Kind: scene.Ring, At: ship.At, Hue: ship.Hue, Level: neon.Full}
	ring.Radius = ship.Radius + fx.LargeRadius*left*left
	s.Add(scene.Signs, ring)
	ship.Radius *= 1 - (1-smallest)*left
}

// describeShockwaves draws each ship's wave where it really is, with fainter rings in its wake.
func (v *View) describeShockwaves(s *scene.Scene) {
	const wakeGap, faintest = 16, 0.45
	rings := 1 + int(s.Detail)/2
	if v.Can().ManyEffects {
		rings = 2 + int(s.Detail)
	}
	for seat := range v.world.Players {
		wave := &v.world.Players[seat].Shockwave
		if wave.Radius == 0 || v.world.Over() {
			continue
		}
		spent := scene.Units(wave.Radius) / scene.Units(wave.Reach)
		ring := scene.Item{Kind: scene.Ring, At: scene.PointOf(wave.Pos), Hue: neon.White, Level: neon.Pale}
		ring.Remaining = 1 - (1-faintest)*spent*spent
		if !v.Options().Flashes {
			ring.Level = neon.Half
		}
		for n := range rings {
			ring.Radius = max(0, scene.Units(wave.Radius)-wakeGap*float64(n))
			s.Add(scene.Effects, ring)
			ring.Level = max(neon.Dim, ring.Level-1)
			ring.Hue = neon.Red
			if wave.FromBomb {
				ring.Hue = neon.SeatHue(seat)
			}
		}
	}
}
