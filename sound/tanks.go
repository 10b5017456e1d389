package sound

import (
	"neonbreak/world"
	"neonbreak/world/tanks"
)

var tanksCues = map[world.EventKind]Cue{
	tanks.EventRound: cueWave, tanks.EventTurn: cueDashReady, tanks.EventSwitch: MenuMove, tanks.EventFire: cueCannon,
	tanks.EventSplit: cueCritical, tanks.EventBounce: cueBounce, tanks.EventDig: cueDig, tanks.EventBlast: cueKillHeavy,
	tanks.EventDestroyed: cueDeath, tanks.EventCrate: cuePowerUp, tanks.EventHurry: cueTick, tanks.EventTimeUp: Refuse,
	tanks.EventResult: cueCleared, tanks.EventOver: cueWon,
}

// HearTanks plays the events of Tanks. The music grows as a round drags on, and
// is at its height when either player can take the match.
func (m *Mixer) HearTanks(w *tanks.World, events []world.Event) {
	if m == nil {
		return
	}
	for _, e := range events {
		const notchesPerSemitone = 6
		if cue, ok := tanksCues[e.Kind]; ok {
			m.Play(cue, panAt(e.Pos.X, tanks.Width), 0)
		} else if e.Kind == tanks.EventDial {
			m.Play(cueDial, panAt(e.Pos.X, tanks.Width), int(e.Value)/notchesPerSemitone)
		}
	}
	intensity := Steady + Intensity(min(1, w.Tanks[0].Shots, w.Tanks[1].Shots))
	if min(w.Tanks[0].Wins, w.Tanks[1].Wins) == w.WinsNeeded()-1 {
		intensity++
	}
	if w.Phase == tanks.Over {
		m.SetMusic("", Calm)
	} else {
		m.SetMusic("tanks", intensity)
	}
}
