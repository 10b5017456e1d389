package sound

import (
	"neonbreak/world"
	"neonbreak/world/arena"
)

// plainCues are the events that always sound the same.
var plainCues = map[world.EventKind]Cue{
	arena.EventShot: cueShot, arena.EventHit: cueHit, arena.EventCritical: cueCritical, arena.EventArc: cueArc,
	arena.EventDash: cueDash, arena.EventDashReady: cueDashReady, arena.EventHurt: cueHurt,
	arena.EventShielded: cueShielded, arena.EventDeath: cueDeath, arena.EventGraze: cueGraze,
	arena.EventWarning: cueWarning, arena.EventTell: cueTell, arena.EventVolley: cueVolley,
	arena.EventBossPhase: cueBossPhase, arena.EventScrap: cueScrap, arena.EventPowerUp: cuePowerUp,
	arena.EventUpgrade: cuePowerUp, arena.EventBomb: cueBomb, arena.EventWave: cueWave,
	arena.EventCleared: cueCleared, arena.EventWon: cueWon, arena.EventLost: cueLost, arena.EventRevive: cuePowerUp,
}

// comboScale raises the pitch of each step of the multiplier up a minor pentatonic.
var comboScale = [...]int{0, 0, 0, 3, 5, 7, 10, 12, 15, 17, 19}

// HearArena plays the shooter's events, panned by where they are in the arena,
// and keeps the music in step with the fight.
func (m *Mixer) HearArena(w *arena.World, events []world.Event) {
	if m == nil {
		return
	}
	for _, e := range events {
		pan := panAt(e.Pos.X, w.Stage().Size.X)
		if cue, plain := plainCues[e.Kind]; plain {
			m.Play(cue, pan, 0)
		} else if e.Kind == arena.EventCombo {
			m.Play(cueCombo, 0, comboScale[min(int(e.Value), len(comboScale)-1)])
		} else if e.Kind == arena.EventKill {
			m.Play(killCue(&w.Spec.Enemies[e.Subject]), pan, killPitch(int(e.Subject)))
		}
	}
	if w.Over() {
		m.SetMusic("", Calm)
	} else {
		m.SetMusic(w.Stage().Music, intensityOf(w))
	}
}

// killPitch gives each kind of enemy a pitch, in semitones, that is well apart from its neighbours'.
func killPitch(kind int) int {
	const pitches, stride = 7, 3
	return kind*stride%pitches - pitches/2
}

// panAt is the pan of a place across the arena, from -1 at the left edge to 1 at the right.
func panAt(x, width world.Fixed) float64 { return 2*float64(x)/float64(width) - 1 }

func killCue(kind *arena.EnemyKind) Cue {
	const lightRadius = 15 * world.One
	switch {
	case kind.Boss:
		return cueKillBoss
	case kind.Heavy:
		return cueKillHeavy
	case kind.Radius < lightRadius:
		return cueKillLight
	}
	return cueKill
}

func intensityOf(w *arena.World) Intensity {
	const busy, swarming, hotCombo = 5, 12, 5
	if boss := w.Boss(); boss != nil {
		return min(Frantic, Busy+Intensity(boss.Phase))
	}
	threats := len(w.Enemies) + len(w.Warnings)
	switch {
	case w.Phase != arena.Playing:
		return Calm
	case threats >= swarming || w.Multiplier() >= hotCombo:
		return Frantic
	case threats >= busy:
		return Busy
	}
	return Steady
}
