package push

import (
	"math"
	"strconv"

	"neonbreak/internal/draw/fx"
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/scene"
	"neonbreak/internal/game/format"
	"neonbreak/world"
	"neonbreak/world/push"
)

// punchFlashTicks is how long a punch lights up the tile that it hits.
const punchFlashTicks = 9

// tick moves the animations on by one tick.
func (v *View) tick() {
	v.Effects.Advance(nil)
	for i := range v.punchFlash {
		v.punchFlash[i] = max(0, v.punchFlash[i]-1)
	}
	v.emitFireSparks()
}

// emitFireSparks now and then picks a few tiles at random, and sends a spark up from those that burn.
func (v *View) emitFireSparks() {
	const everyTicks, tries = 4, 6
	if v.Ticks%everyTicks != 0 || v.world.Phase == push.Over {
		return
	}
	for n := range tries {
		noise := scene.Noise(n, 0, v.Ticks)
		tile := push.Cell{X: noise % push.Size, Y: noise / push.Size % push.Size}
		if v.world.HeatAt(tile) == push.Burning {
			v.Effects.Emit(fx.Embers, v.effectPoint(world.V(tile.X, tile.Y)), -math.Pi/2, neon.Yellow)
		}
	}
}

// react starts the effects or the banner of an event.
func (v *View) react(e world.Event) {
	at := v.effectPoint(e.Pos)
	direction := scene.Radians(e.Dir)
	hue := playerHue(int(e.Seat))
	switch e.Kind {
	case push.EventFly:
		v.Effects.Emit(fx.Puff, at, 0, hue)
		v.Effects.Emit(fx.Exhaust, at, 0, neon.White)
	case push.EventLand, push.EventAppear:
		v.Effects.AddRound(fx.Shockwave, at, 2*tileUnits, hue, fx.ShortLife)
	case push.EventPunch:
		v.punchFlash[e.Seat] = punchFlashTicks
	case push.EventPushed:
		v.Effects.Emit(fx.Debris, at, direction, neon.White)
		v.Effects.Emit(fx.HitSparks, at, direction, hue)
		if int(e.Seat) == v.Seat() || e.Pos == world.V(v.me().At.X, v.me().At.Y) {
			v.Screen.Shake(fx.HeavyTrauma)
		}
	case push.EventBounce:
		v.Effects.Emit(fx.HitSparks, at, direction+math.Pi, neon.Violet)
	case push.EventBurnt:
		v.showDeath(int(e.Seat), at, "BURNT")
	case push.EventCrushed:
		v.showDeath(int(e.Seat), at, "CRUSHED")
	case push.EventDouse:
		v.Explode(at, neon.Sky, fx.WallSparks, 2*tileUnits)
		v.Effects.Emit(fx.Debris, at, -math.Pi/2, neon.Sky)
	case push.EventCount:
		v.Banner.Show(strconv.Itoa(int(e.Value)), "", neon.Yellow, world.TickRate)
	case push.EventGo:
		v.Banner.Show("PUSH", "", neon.Green, fx.LongLife)
	case push.EventResult:
		v.announceResult(int(e.Value), int(e.Seat))
	case push.EventOver:
		v.Banner.Show("GAME OVER", "", neon.Pink, fx.EndingTicks)
	}
}

func (v *View) showDeath(seat int, at scene.Point, cause string) {
	v.Explode(at, playerHue(seat), fx.Burst, 3*tileUnits)
	v.Effects.Add(fx.Effect{Kind: fx.Popup, At: at, Text: cause, Hue: neon.White}, fx.LongLife)
	if seat == v.Seat() {
		v.Screen.Shake(fx.FullTrauma)
		v.Screen.Flash(v.Options(), neon.Red, false)
	}
}

// announceResult shows how a round ended. The winner's seat counts only if there is one survivor.
func (v *View) announceResult(survivors, winner int) {
	life := v.world.Spec.ResultTicks
	switch survivors {
	case 0:
		v.Banner.Show("ALL OUT", " Nobody scores ", neon.Red, life)
	case 1:
		player := &v.world.Players[winner]
		caption := " " + v.NameOf(winner) + " scores " + strconv.Itoa(player.Gain) + " "
		v.Banner.Show(format.Upper(skins[player.Skin].name)+" WINS", caption, playerHue(winner), life)
	default:
		v.Banner.Show("FIRE OUT", " Each survivor scores 1 ", neon.Sky, life)
	}
}
