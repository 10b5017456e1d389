package tanks

import (
	"fmt"
	"math"
	"strconv"

	"neonbreak/internal/draw/fx"
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/scene"
	"neonbreak/internal/game/format"
	"neonbreak/world"
	"neonbreak/world/tanks"
)

// tick moves the animations on by one tick.
func (v *View) tick() {
	const streakSpeed, smokeEvery = 0.9, 3
	w := v.world
	v.Effects.Advance(nil)
	v.windOffset += scene.Units(w.Wind) * streakSpeed
	for _, s := range w.Shells {
		v.Effects.Emit(fx.Exhaust, fieldPoint(s.Pos), math.Pi-scene.Radians(s.Velocity.Angle()), v.HueOf(w.Turn))
	}
	for i := range w.Tanks {
		if t := &w.Tanks[i]; t.Destroyed && v.Ticks%smokeEvery == 0 && w.Phase != tanks.Over {
			v.Effects.Emit(fx.Embers, fieldPoint(t.Turret()), -math.Pi/2, neon.Orange)
		}
	}
}

// react starts the effects or the banner of an event.
func (v *View) react(e world.Event) {
	w := v.world
	at := fieldPoint(e.Pos)
	hue := v.HueOf(int(e.Seat))
	switch e.Kind {
	case tanks.EventFire:
		v.Effects.Emit(fx.Debris, at, -scene.Radians(w.Barrel(int(e.Seat)).Angle()), hue)
		v.Screen.Shake(fx.HeavyTrauma / 2)
	case tanks.EventSplit:
		v.Explode(at, hue, fx.Puff, fx.SmallRadius)
	case tanks.EventBounce, tanks.EventDig:
		v.Effects.Emit(fx.Debris, at, -math.Pi/2, landHues[w.Land])
	case tanks.EventBlast:
		radius := units(world.Fixed(e.Value))
		v.Effects.AddRound(fx.Fireball, at, radius, neon.Yellow, fx.MediumLife)
		v.Effects.AddRound(fx.Shockwave, at, 2.5*radius, hue, fx.MediumLife)
		v.Effects.Emit(fx.Burst, at, 0, neon.Orange)
		v.Effects.Emit(fx.Debris, at, -math.Pi/2, landHues[w.Land])
		if v.Can().ManyEffects {
			v.Effects.Emit(fx.BigBurst, at, 0, hue)
		}
		if v.Can().SoftLight && v.Options().Flashes {
			v.Effects.AddRound(fx.FloorLight, at, fx.LargeRadius, neon.Orange, fx.MediumLife)
		}
		v.Screen.Shake(min(fx.FullTrauma, fx.HeavyTrauma*math.Sqrt(radius/fx.SmallRadius)*1.5))
	case tanks.EventDestroyed:
		v.Explode(at, hue, fx.HugeBurst, fx.HugeRadius)
		v.Explode(at, neon.White, fx.BigBurst, fx.LargeRadius)
		v.Screen.Shake(fx.FullTrauma)
		v.Screen.Flash(v.Options(), hue, false)
	case tanks.EventCrate:
		text := "+1 " + format.Upper(tanks.Weapon(e.Value).String())
		v.Effects.Add(fx.Effect{Kind: fx.Popup, At: at, Text: text, Hue: hue}, fx.BannerTicks)
	case tanks.EventTimeUp:
		above := at.Plus(scene.Pt(0, -fx.SmallRadius))
		v.Effects.Add(fx.Effect{Kind: fx.Popup, At: above, Text: "TIME UP", Hue: neon.Red}, fx.BannerTicks)
	case tanks.EventRound:
		v.Forget()
		v.announceRound()
	case tanks.EventResult, tanks.EventOver:
		v.announceResult()
	}
}

func (v *View) announceRound() {
	w := v.world
	caption := ""
	if w.Spec.Rival == tanks.Ladder {
		caption = fmt.Sprintf(" %s · %d of %d ", v.NameOf(1), w.Rung+1, tanks.Rungs)
	}
	v.Banner.Show("ROUND "+strconv.Itoa(w.Round), caption, landHues[w.Land], fx.BannerTicks*2/3)
}

func (v *View) announceResult() {
	w := v.world
	switch {
	case w.Winner == tanks.Nobody:
		v.Banner.Show("DRAW", "", neon.White, w.Spec.ResultTicks)
	case w.Forfeit:
		v.Banner.Show("FORFEIT", " "+v.NameOf(1-w.Winner)+" has left ", v.HueOf(w.Winner), fx.EndingTicks)
	default:
		v.Banner.Show(v.colourName(w.Winner)+" WINS", "", v.HueOf(w.Winner), fx.EndingTicks)
	}
}
