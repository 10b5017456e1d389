package sound

import (
	"slices"

	"neonbreak/world"
	"neonbreak/world/arena"
)

// themeTime is how long a game with no sectors keeps one theme. It is about as long as a tune.
const themeTime = 150 * world.TickRate

// tuneOf names the music for a fight as it is now.
func tuneOf(w *arena.World) string {
	if boss := w.Boss(); boss != nil {
		if inLastPhase(w, boss) {
			return finale
		}
		return bossTune.name
	}
	themes := [...]string{gridTune.name, foundryTune.name, voidTune.name}
	first := slices.Index(themes[:], w.Stage().Music)
	if first < 0 || w.Spec.Endless == nil && !w.Directed() {
		return w.Stage().Music
	}
	return themes[(first+w.Time/themeTime)%len(themes)]
}

// inLastPhase takes the last third of its HP for the last phase of a boss that has only one.
func inLastPhase(w *arena.World, boss *arena.Enemy) bool {
	if phases := len(w.KindOf(boss).Phases); phases > 1 {
		return boss.Phase == phases-1
	}
	return 3*boss.HP <= boss.MaxHP
}

func intensityOf(w *arena.World) Intensity {
	const busy, swarming, hotCombo = 8, 22, 8
	boss := w.Boss()
	threats := len(w.Enemies) + len(w.Warnings)
	switch {
	case w.Phase != arena.Playing:
		return Calm
	case boss != nil && (boss.Phase > 0 || inLastPhase(w, boss)):
		return Frantic
	case boss != nil:
		return Busy
	case w.Directed():
		return crowdIntensity(threats, secondsLeft(w, w.Time))
	case threats >= swarming || w.Multiplier() >= hotCombo:
		return Frantic
	case threats >= busy:
		return Busy
	}
	return Steady
}

// crowdIntensity leaves out the multiplier, which in a swarm only grows.
func crowdIntensity(threats, secondsLeft int) Intensity {
	const busy, swarming, finale = 15, 40, 2 * lastSeconds
	switch {
	case threats >= swarming || secondsLeft > 0 && secondsLeft <= finale:
		return Frantic
	case threats >= busy:
		return Busy
	}
	return Steady
}
