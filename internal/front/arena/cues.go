package arena

import (
	"neonbreak/internal/draw/fx"
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/scene"
	"neonbreak/internal/game/format"
	"neonbreak/world"
)

const (
	cueTicks = 2 * world.TickRate
	// The clock turns red for its lastSeconds.
	lastSeconds = 10
)

// cues is the news of a fight that is too busy for banners. Each is a few words in the HUD and beside the ship.
type cues struct {
	// text and hue are the latest cue, which stays in the HUD for ticks.
	text  string
	hue   neon.Hue
	ticks int
	// score and seconds are the score and the time left as they were a tick ago.
	score   int64
	seconds int
	// receipt is what is still to be told of a boss's bounty.
	receipt []string
}

func (v *View) cue(text string, hue neon.Hue) {
	v.cueInHUD(text, hue)
	v.tellShip(text, hue)
}

func (v *View) cueInHUD(text string, hue neon.Hue) {
	v.cues.text = text
	v.cues.hue = hue
	v.cues.ticks = cueTicks
}

// tellShip puts words where the player is looking.
func (v *View) tellShip(text string, hue neon.Hue) {
	above := scene.PointOf(v.me().Pos).Plus(scene.Pt(0, -fx.SmallRadius))
	v.Effects.Add(fx.Effect{Kind: fx.Popup, At: above, Text: text, Hue: hue}, fx.PopupLife)
}

// advanceCues notices what no event reports: a rival being passed, and the last seconds.
func (v *View) advanceCues() {
	v.cues.ticks = max(0, v.cues.ticks-1)
	v.cueRivals()
	v.cueCountdown()
	v.cueReceipt()
}

// cueReceipt tells a bounty item by item, while the boss blows up.
func (v *View) cueReceipt() {
	const itemTicks = 36
	if len(v.cues.receipt) > 0 && v.cues.ticks <= cueTicks-itemTicks {
		v.cue(v.cues.receipt[0], neon.Yellow)
		v.cues.receipt = v.cues.receipt[1:]
	}
}

func (v *View) cueCountdown() {
	counted := [...]string{"1", "2", "3", "4", "5"}
	seconds := format.SecondsLeft(v.world.TimeLeft())
	switch {
	case seconds == v.cues.seconds || seconds == 0:
	case seconds == lastSeconds:
		v.cue("10 SECONDS", neon.Red)
	case seconds <= len(counted):
		v.tellShip(counted[seconds-1], neon.Red)
	}
	v.cues.seconds = seconds
}
