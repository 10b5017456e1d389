package arena_test

import (
	"testing"

	"neonbreak/world"
	"neonbreak/world/arena"
)

var away = world.Command{Buttons: world.Away}

func party(t *testing.T, text string, seats int) *arena.World {
	t.Helper()
	return arena.New(level(t, text).Spec, 1, seats)
}

func step(w *arena.World, ticks int, commands ...world.Command) {
	for range ticks {
		w.Step(commands)
	}
}

func TestWavesAndBossesScaleToTheParty(t *testing.T) {
	const wave = "name = 'x'\nwave.spawn = [{enemy = 'grunt', count = 10}, {enemy = 'warden'}]\nenemy.warden.hp = 1000"
	for seats, want := range map[int][2]int{1: {11, 1000}, 2: {18, 1700}, 4: {32, 3100}} {
		w := party(t, wave, seats)
		equal(t, "hostiles", w.Hostiles(), want[0])
		near(t, "boss HP", float64(w.Place("warden", middle).HP), float64(want[1]), 1)
	}
}

func TestAPartnerRevivesByStandingNear(t *testing.T) {
	w := party(t, quiet, 2)
	fallen, helper := &w.Players[0], &w.Players[1]
	fallen.HP = 0
	helper.Pos = fallen.Pos.Add(world.V(71, 0))
	step(w, 200, firing, idle)
	equal(t, "from too far: HP and shots", fallen.HP+fallen.Shots, 0)
	helper.Pos.X -= world.Int(2)
	step(w, 89, idle, idle)
	equal(t, "HP just before 1.5 s", fallen.HP, 0)
	step(w, 1, idle, idle)
	equal(t, "HP after", fallen.HP, 3)

	fallen.HP, helper.HP = 0, 0
	step(w, 1, idle, idle)
	equal(t, "phase with both down", w.Phase, arena.Lost)
}

func TestAnEmptySeatIsLeftAloneAndComesBackSafely(t *testing.T) {
	w := party(t, quiet, 2)
	w.Players[1].Pos = world.V(900, 500)
	w.Place("post", w.Players[0].Pos)
	chaser := w.Place("grunt", world.V(600, 270))
	step(w, 60, away, idle)
	equal(t, "the grunt goes for the other", chaser.Vel.X > 0, true)
	step(w, 50, idle, idle)
	equal(t, "HP", w.Players[0].HP, 5)
}

func TestAPartyPicksAtOnceAndNobodyHoldsItUp(t *testing.T) {
	spec := level(t, twoStages).Spec
	spec.Resume = &arena.Checkpoint{Cleared: true, HP: 5}
	w := arena.New(spec, 1, 3)
	step(w, 1, world.Command{Choice: arena.ChoosePick + 2}, world.Command{Buttons: world.Away | world.Expected}, away)
	offers := [3]int{w.Players[0].Offer.Count, w.Players[1].Offer.Count, w.Players[2].Offer.Count}
	equal(t, "offers still open", offers, [3]int{0, 3, 0})
	step(w, 29*world.TickRate, idle, idle, away)
	equal(t, "phase after 29 s", w.Phase, arena.Choosing)
	step(w, world.TickRate, idle, idle, away)
	equal(t, "stage after 30", w.StageIndex, 1)
}

func TestTheLastShipsDropDoesNotEndTheRunUntilItsSeatIsGivenUp(t *testing.T) {
	w := party(t, quiet, 2)
	w.Players[0].HP = 0
	step(w, 600, idle, world.Command{Buttons: world.Away | world.Expected})
	equal(t, "phase while the seat is kept", w.Phase, arena.Playing)
	step(w, 1, idle, away)
	equal(t, "phase after", w.Phase, arena.Lost)
}
