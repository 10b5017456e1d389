package arena_test

import (
	"testing"

	"neonbreak/internal/game/bot"
	"neonbreak/world"
	"neonbreak/world/arena"
)

const noCamping = quiet + "rules.camp_time = 6\nrules.lead_in = 0"

func TestACamperIsWarnedAndThenStruckAgainAndAgain(t *testing.T) {
	r := level(t, noCamping)
	near(t, "ticks until the mark", float64(r.until(t, arena.EventCamping, idle)), 360, 1)
	equal(t, "ticks from the mark to the hit", r.until(t, arena.EventHurt, idle), 75)
	equal(t, "what hurt it", r.me.HurtWith, arena.CampHazard)
	near(t, "seconds to the next hit", float64(r.until(t, arena.EventHurt, idle))/world.TickRate, 2, 0.1)
}

func TestJigglingIsCampingAndLeavingLateIsSafe(t *testing.T) {
	r := level(t, noCamping)
	for way := int8(1); r.count(arena.EventCamping) == 0 && r.Tick < 600; way = -way {
		r.run(8, world.Command{MoveX: way})
	}
	equal(t, "marks", r.count(arena.EventCamping), 1)
	r.run(world.TickRate/2, idle)
	r.run(world.TickRate, world.Command{MoveY: 1})
	r.run(4*world.TickRate, idle)
	equal(t, "hurts", r.count(arena.EventHurt), 0)
}

func TestShortBracesAndTheWaitForAWaveAreNotCamping(t *testing.T) {
	r := level(t, noCamping)
	for n := range int8(10) {
		r.run(5*world.TickRate, idle)
		r.run(world.TickRate/2, world.Command{MoveX: n%2*2 - 1})
	}
	equal(t, "marks for braces", r.count(arena.EventCamping), 0)
	r = level(t, quiet+"rules.camp_time = 6\nrules.lead_in = 30")
	r.run(35*world.TickRate, idle)
	equal(t, "marks for waiting", r.count(arena.EventCamping), 0)
}

func TestEachRevivalInAWaveTakesLongerAndGivesLess(t *testing.T) {
	w := party(t, quiet+"rules.revive_growth = 1.5", 2)
	fallen := &w.Players[0]
	for _, want := range [][2]int{{90, 3}, {180, 1}, {270, 1}} {
		fallen.HP = 0
		step(w, want[0]-1, idle, idle)
		equal(t, "HP just before", fallen.HP, 0)
		step(w, 1, idle, idle)
		equal(t, "HP after", fallen.HP, want[1])
	}
	w.SkipToWave(2)
	equal(t, "the time in the next wave", w.ReviveTime(fallen), 90)
}

// standStill plays with auto-aim and no other key, and takes the first of every choice.
func standStill(w *arena.World, ticks int) {
	commands := make([]world.Command, len(w.Players))
	for !w.Over() && w.Tick < ticks {
		for seat := range commands {
			aim, _ := bot.Assist(w, seat, 0, world.HalfTurn)
			commands[seat] = world.Command{Aim: aim.Heading(), Buttons: world.Fire, Choice: arena.ChoosePick}
		}
		w.Step(commands)
	}
}

func TestStandingStillEndsARunWithin90Seconds(t *testing.T) {
	for _, mode := range []string{"campaign", "endless"} {
		spec := builtin(t, mode, 1).Spec
		mutators := spec.NamesOf(arena.Mutator)
		longest, runs := 0, 0
		for _, hull := range spec.NamesOf(arena.Hull) {
			for _, weapon := range spec.NamesOf(arena.Weapon) {
				for _, seats := range []int{1, 4} {
					runs++
					spec.Kit = []string{hull, weapon}
					// The daily is endless with two mutators.
					if mode == "endless" && runs%3 != 0 {
						spec.Kit = append(spec.Kit, mutators[runs%len(mutators)], mutators[runs/2%len(mutators)])
					}
					w := arena.New(spec, uint64(runs), seats)
					standStill(w, 90*world.TickRate)
					longest = max(longest, w.Tick)
					if w.Phase != arena.Lost {
						t.Errorf("%d still ships with %v outlast 90 s of %s", seats, spec.Kit, mode)
					}
				}
			}
		}
		t.Logf("the longest of %d runs of %s took %d s", runs, mode, longest/world.TickRate)
	}
}
