package arena

import (
	"fmt"
	"strconv"

	"neonbreak/internal/draw/fx"
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/front/arena/cards"
	"neonbreak/internal/game/format"
	"neonbreak/world"
	"neonbreak/world/arena"
)

func (v *View) announce(w *arena.World, e world.Event) {
	if e.Kind == arena.EventCleared && w.Spec.Director != nil {
		return
	}
	switch e.Kind {
	case arena.EventSurge:
		v.cue("SURGE", neon.Red)
	case arena.EventExtraLife:
		v.cue("EXTRA LIFE", neon.Green)
	case arena.EventExtraBomb:
		v.cue("EXTRA BOMB", bombHue)
	case arena.EventGunStep:
		v.cue("GUN UP", neon.Cyan)
	case arena.EventUpgrade:
		if int(e.Seat) == v.Seat() {
			v.tellShip(format.Upper(w.Spec.Upgrades[e.Subject].Name), neon.Green)
		}
	case arena.EventWave:
		v.announceWave(w, int(e.Value))
	case arena.EventCleared:
		if w.WaveCount() > 0 && w.Wave == w.WaveCount() {
			v.Banner.Show("ARENA CLEARED", "", neon.Green, w.Spec.Rules.Outro)
		} else {
			v.Banner.Show("WAVE CLEARED", "", neon.Green, w.Spec.Rules.Outro)
		}
	case arena.EventWon:
		v.Banner.Show(Triumph(w), v.receiptCaption(), neon.Green, fx.EndingTicks)
	case arena.EventLost:
		v.announceLoss()
	case arena.EventHurt:
		// A directed game's hit clears the crowd, and with it all trace of what it was.
		if w.Spec.Director != nil && int(e.Seat) == v.Seat() {
			v.cueInHUD(hitBy+v.killer(), neon.Red)
		}
	}
	if e.Kind == arena.EventCleared || e.Kind == arena.EventWon {
		v.Screen.FlashFloor(v.Options())
		v.Banner.Delay(max(0, v.bossGoneAt-v.Ticks))
	}
}

// receiptCaption is what the last boss has paid, since no pick follows it to say so.
func (v *View) receiptCaption() string {
	if receipt := cards.Receipt(v.world); len(receipt) > 0 {
		return " BOUNTY " + format.Count(v.world.Bounty.Total()) + " "
	}
	return ""
}

// announceLoss names the killer at once, since a quick retry skips the results.
func (v *View) announceLoss() {
	caption := ""
	if v.me().HP == 0 && !v.me().Spare {
		caption = " KILLED BY " + v.killer() + " "
	}
	v.Banner.Show("YOU DIED", caption, neon.Red, fx.EndingTicks)
}

// Triumph returns the heading for a win: "TIME UP", "VICTORY" after several arenas, or else "ARENA CLEARED".
func Triumph(w *arena.World) string {
	if w.Spec.Rules.TimeLimit > 0 && w.TimeLeft() == 0 {
		return "TIME UP"
	}
	if len(w.Spec.Stages) > 1 {
		return "VICTORY"
	}
	return "ARENA CLEARED"
}

func (v *View) announceWave(w *arena.World, wave int) {
	caption := ""
	switch stages := len(w.Spec.Stages); {
	case w.Spec.Rules.Repeat || w.Directed():
		return
	case wave == 1 && w.Elite:
		caption = fmt.Sprintf(" ELITE %s · %d of %d ", format.Upper(w.StageName()), w.StageIndex+1, stages)
	case wave == 1 && stages > 1:
		caption = fmt.Sprintf(" %s · %d of %d ", format.Upper(w.StageName()), w.StageIndex+1, stages)
	case wave > 1 && wave == w.WaveCount():
		caption = " FINAL WAVE "
	}
	if w.BossDue() {
		v.Banner.Show("WARNING", caption, neon.Red, fx.BannerTicks)
	} else {
		v.Banner.Show("WAVE "+strconv.Itoa(wave), caption, neon.Cyan, fx.BannerTicks)
	}
}
