package arena_test

import (
	"testing"

	"neonbreak/world"
	"neonbreak/world/arena"
)

// withSpareSeats is a game for two, with two seats to spare.
func withSpareSeats(spec *arena.Spec) *arena.World {
	spec.SpareSeats = 2
	return arena.New(spec, 1, 4)
}

func TestSpareSeatsChangeNothingUntilTheyAreTaken(t *testing.T) {
	for _, name := range []string{"swarm", "campaign"} {
		two := arena.New(builtin(t, name, 1).Spec, 1, 2)
		four := withSpareSeats(builtin(t, name, 1).Spec)
		for tick := 0; tick < 60*world.TickRate && !two.Over(); tick++ {
			c := world.Command{Buttons: world.Fire, Aim: world.Heading(tick * 7 % 1024), Choice: arena.ChoosePick}
			two.Step([]world.Command{c, c})
			four.Step([]world.Command{c, c, away, away})
		}
		equal(t, name+": progress", four.Progress, two.Progress)
		equal(t, name+": the second ship", four.Players[1], two.Players[1])
		equal(t, name+": kills by seat", two.Players[0].Figures.Kills+two.Players[1].Figures.Kills, two.Kills)
		equal(t, name+": points by seat", two.Players[0].Figures.Points+two.Players[1].Figures.Points, two.Score)
	}
}

func TestALatecomerWaitsForTheNextWaveWhichIsSizedForThem(t *testing.T) {
	const waves = `name = 'x'
		wave = [{spawn = [{enemy = 'grunt', count = 10}]}, {spawn = [{enemy = 'grunt', count = 10}]}]`
	w := withSpareSeats(level(t, waves).Spec)
	late := &w.Players[2]
	for len(w.Enemies) == 0 {
		step(w, 1, idle, idle, away, away)
	}
	for i := range w.Players[:2] {
		w.Players[i].HP = 2
		w.Players[i].Upgrades[0] = 1
	}
	for w.Wave == 1 {
		equal(t, "in play in the middle of a wave", late.InPlay(), false)
		w.Enemies.Clear()
		step(w, 1, idle, idle, idle, away)
	}
	equal(t, "in play", late.InPlay(), true)
	equal(t, "ships", w.Ships(), 3)
	equal(t, "HP", late.HP, 2)
	equal(t, "build", late.Upgrades, w.Players[0].Upgrades)
	equal(t, "hostiles", w.Hostiles(), 24)
}

func TestALatecomerJoinsASwarmInTheLullAfterASurge(t *testing.T) {
	w := withSpareSeats(builtin(t, "swarm", 1).Spec)
	w.Spec.Rules.EndlessLives = true
	step(w, 5*world.TickRate, idle, idle, away, away)
	surged := false
	for w.Players[2].Spare && w.Tick < 60*world.TickRate {
		step(w, 1, idle, idle, idle, away)
		for _, e := range w.Events() {
			surged = surged || e.Kind == arena.EventSurge
		}
	}
	equal(t, "a surge came first", surged, true)
	equal(t, "in play, and safe for a moment", w.Players[2].InPlay() && w.Players[2].Mercy > 0, true)
}
