package arena

import (
	"math"

	"neonbreak/internal/draw/fx"
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/scene"
	"neonbreak/world"
	"neonbreak/world/arena"
)

// reactToBuild starts the effects of what weapons and upgrades do.
func (v *View) reactToBuild(e world.Event) {
	const slashRadius = 36
	at := scene.PointOf(e.Pos)
	switch e.Kind {
	case arena.EventRay:
		v.reactToRay(e)
	case arena.EventArc:
		v.arc(at, scene.PointOf(e.To))
	case arena.EventBlast:
		if v.admits(&v.blasts) {
			v.Effects.AddRound(fx.Shockwave, at, float64(e.Value), v.blastHue(e.Seat), fx.ShortLife)
		}
	case arena.EventSplash:
		v.blast(at, float64(e.Value), v.sourceHue(e.Seat, arena.Source(e.Subject)))
	case arena.EventExecute:
		v.Effects.AddRound(fx.Slash, at, slashRadius, neon.White, fx.ShortLife)
	case arena.EventDeflect:
		v.Effects.Emit(fx.HitSparks, at, scene.Radians(e.Dir), neon.White)
	case arena.EventEffect:
		v.reactToTrigger(&v.world.Spec.Triggers[e.Subject], e)
	}
}

// reactToTrigger shows a trigger going off. What it sends out or leaves behind is drawn from the world.
func (v *View) reactToTrigger(t *arena.Trigger, e world.Event) {
	at, radius := scene.PointOf(e.Pos), min(float64(e.Value), fx.HugeRadius)
	hue := v.sourceHue(e.Seat, arena.SourceOf(t.Upgrade))
	switch t.Effect {
	case arena.Blast:
		if t.On != arena.OnDash && t.On != arena.OnLanding {
			hue = v.blastHue(e.Seat)
		}
		v.blast(at, radius, hue)
	case arena.Nova:
		v.Effects.Emit(fx.Glint, at, 0, hue)
	case arena.Ignite:
		if v.admits(&v.blasts) {
			v.Effects.AddRound(fx.Rays, at, radius, fire.hue(), fx.ShortLife)
		}
	case arena.Freeze:
		v.freeze(at, radius)
	case arena.Vortex:
		v.Effects.AddRound(fx.Implosion, at, radius, gravity.hue(), fx.MediumLife)
	case arena.Turret:
		v.Effects.AddRound(fx.Implosion, at, fx.SmallRadius, hue, fx.ShortLife)
	case arena.Heal:
		ship := scene.PointOf(v.world.Players[e.Seat].Pos)
		v.Effects.AddRound(fx.Implosion, ship, fx.LargeRadius, neon.Green, fx.MediumLife)
		v.Effects.Add(fx.Effect{Kind: fx.Popup, At: ship, Text: "MENDED", Hue: neon.Green}, fx.PopupLife)
	case arena.Salvage:
		v.Effects.Emit(fx.Glint, at, 0, prizeHue)
	}
}

// blastHue is that of the ship's element, or yellow if it has none.
func (v *View) blastHue(seat uint8) neon.Hue { return v.outfits[seat].element.hue() }

// admits counts one more of something, and reports whether there is room to show it. Real pixels have room for more.
func (v *View) admits(recent *fx.Rate) bool {
	const moreRoom = 4
	recent.Count()
	share := recent.Share()
	if v.Can().ManyEffects {
		share *= moreRoom
	}
	return share >= 1 || v.Effects.Random(0, 1) < share
}

// blast is a ring as wide as the harm that it does. Only a blast that comes alone lights the floor, since
// a string of them would flicker.
func (v *View) blast(at scene.Point, radius float64, hue neon.Hue) {
	great := radius >= fx.LargeRadius
	if !v.admits(&v.blasts) && !great {
		return
	}
	v.Effects.AddRound(fx.Shockwave, at, radius, hue, fx.ShortLife)
	v.Effects.Emit(fx.Splinters.Thinned(v.blasts.Share()), at, 0, hue)
	v.Mesh.Push(at, 2*radius, math.Sqrt(radius)*v.blasts.Share())
	if great {
		v.Effects.AddRound(fx.Rays, at, radius, hue, fx.MediumLife)
	}
	if !v.blasts.Busy() && v.Can().SoftLight {
		v.Effects.AddRound(fx.FloorLight, at, min(radius, fx.LargeRadius), hue, fx.ShortLife)
	}
}

func (v *View) arc(from, to scene.Point) {
	life := fx.VeryShortLife
	if v.Can().SmoothMotion {
		life = fx.ShortLife
	}
	if v.admits(&v.arcs) {
		v.Effects.Add(fx.Effect{Kind: fx.Lightning, At: from, To: to, Hue: storm.hue()}, life)
	}
}

func (v *View) freeze(at scene.Point, radius float64) {
	if radius < fx.LargeRadius && !v.admits(&v.blasts) {
		return
	}
	flake := fx.Effect{Kind: fx.Snowflake, At: at, Radius: min(radius, 2*fx.LargeRadius), Hue: frost.hue()}
	flake.Angle = v.Effects.Random(0, math.Pi)
	v.Effects.Add(flake, fx.MediumLife)
	if radius >= fx.LargeRadius {
		v.Effects.AddRound(fx.Shockwave, at, radius, frost.hue(), fx.MediumLife)
	}
}
