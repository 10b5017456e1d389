package push_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"neonbreak/internal/dev/worldtest"
	"neonbreak/levels"
	"neonbreak/world"
	. "neonbreak/world/push"
)

const second = world.TickRate

var east, west, north = Cell{X: 1}, Cell{X: -1}, Cell{Y: -1}

type table struct {
	*World
	t        rapid.TB
	commands []world.Command
}

func equal[T comparable](t rapid.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

// waiting is a waiting room in which some people have picked skins.
func waiting(t rapid.TB, people int, seed uint64) *table {
	t.Helper()
	spec, err := levels.Party("push", []byte("rounds = 2")).LoadPush()
	if err != nil {
		t.Fatal(err)
	}
	r := &table{World: New(spec, seed), t: t, commands: make([]world.Command, people)}
	r.run(1)
	for seat := range people {
		r.choose(seat, ChooseSkin)
	}
	return r
}

// playing is a round just begun, with players at some cells and one fire in a far corner.
func playing(t rapid.TB, at ...Cell) *table {
	t.Helper()
	r := waiting(t, len(at), 1)
	r.choose(0, ChooseStart)
	r.run(3 * second)
	for c := range Cells {
		r.SetHeat(c, Cold)
	}
	r.SetHeat(Cell{24, 24}, Burning)
	for seat, c := range at {
		r.Players[seat].At = c
	}
	return r
}

func (r *table) run(ticks int) {
	for range ticks {
		r.Step(r.commands)
	}
}

func (r *table) once(seat int, c world.Command) {
	r.commands[seat] = c
	r.run(1)
	r.commands[seat] = world.Command{Aim: c.Aim}
}

func (r *table) choose(seat int, choice uint8) { r.once(seat, world.Command{Choice: choice}) }

func going(way Cell) world.Command {
	return world.Command{MoveX: int8(way.X), MoveY: int8(way.Y), Aim: way.Heading()}
}

func (r *table) walk(seat int, way Cell) {
	r.once(seat, going(way))
	r.run(r.Spec.StepTicks + r.Spec.FlightTicks)
}

func (r *table) punch(seat int, way Cell) {
	r.once(seat, world.Command{Aim: way.Heading(), Buttons: world.Fire})
	r.run(second / 2)
}

func TestNoTwoPlayersHaveOneSkin(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := waiting(t, 2, rapid.Uint64().Draw(t, "seed"))
		r.commands = make([]world.Command, Seats)
		for range 60 {
			for seat := range r.commands {
				r.commands[seat].Choice = rapid.Uint8Range(0, ChooseDropBot).Draw(t, "choice")
			}
			r.run(1)
			owners := map[int]int{}
			for seat, p := range r.Players[:Seats] {
				if other, taken := owners[p.Skin]; p.Skinned() && taken {
					t.Fatalf("seats %d and %d have skin %d", other, seat, p.Skin)
				} else if p.Skinned() {
					owners[p.Skin] = seat
				}
			}
		}
	})
}

func TestOnlyTheHostStartsAndOnlyWithTwoToEight(t *testing.T) {
	r := waiting(t, 1, 1)
	r.choose(0, ChooseStart)
	equal(t, "phase alone", r.Phase, Waiting)
	for range 9 {
		r.choose(0, ChooseAddBot)
		r.commands = append(r.commands, make([]world.Command, Seats-len(r.commands))...)
		for seat := 1; seat < Seats; seat++ {
			r.commands[seat].Buttons = world.Away
			if r.Players[seat].Bot {
				r.commands[seat].Buttons = 0
			}
		}
	}
	r.choose(0, ChooseStart)
	equal(t, "entrants, with bots", r.Entrants, 8)

	r = waiting(t, 3, 1)
	r.choose(1, ChooseStart)
	equal(t, "phase after a guest's start", r.Phase, Waiting)
	r.commands[0].Buttons = world.Away
	r.choose(1, ChooseStart)
	equal(t, "entrants once the host has left", r.Entrants, 2)
	r.commands[0].Buttons = 0
	r.run(1)
	equal(t, "the host once a stranger has the first seat", r.Host(), 1)
}

func TestThePracticeBotFollowsPunchesAndComesBack(t *testing.T) {
	r := waiting(t, 2, 1)
	r.Players[0].At, r.Players[1].At = Cell{12, 5}, Cell{12, 24}
	r.run(2 * second)
	equal(t, "the bot after four acts", r.Players[Dummy].At, Cell{12, 8})
	r.run(2*second - second/4)
	equal(t, "its victim, after a run-up of six", r.Players[0].At, Cell{12, 1})

	r.Players[Dummy].At, r.Players[0].At = Cell{5, 8}, Cell{4, 8}
	r.once(0, world.Command{Buttons: world.Fire})
	for r.Players[Dummy].State == Alive {
		r.run(1)
	}
	r.run(3*second - 1)
	equal(t, "the bot just short of 3 s", r.Players[Dummy].State, Absent)
	r.run(1)
	equal(t, "the bot at 3 s", r.Players[Dummy].State, Alive)
}

func TestARoundStartsWithOneFireAndSafeSpawns(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := waiting(t, rapid.IntRange(2, Seats).Draw(t, "people"), rapid.Uint64().Draw(t, "seed"))
		r.choose(0, ChooseStart)
		equal(t, "fires", r.Fires(), 1)
		cells := 0
		for c := range Cells {
			cells++
			for seat := range r.commands {
				near := r.Players[seat].At.Steps(c) < 4
				if near && r.HeatAt(c) != Cold || near && r.Standing(c) >= 0 && r.Standing(c) != seat {
					t.Fatalf("seat %d starts near danger at %v", seat, c)
				}
			}
		}
		equal(t, "cells", cells, 25*25)
	})
}

func TestStepsAreCappedHoweverFastKeysRepeat(t *testing.T) {
	for _, every := range []int{1, 2, 5} {
		r := playing(t, Cell{0, 3}, Cell{0, 9})
		for tick := range 2 * second {
			r.commands[0] = world.Command{}
			if tick%every == 0 {
				r.commands[0] = going(east)
			}
			r.run(1)
		}
		equal(t, "cells in 2 s", r.Players[0].At.X, 15)
	}
}

func TestPunchesGoInEightDirections(t *testing.T) {
	for _, way := range Directions() {
		from := Cell{10, 10}
		r := playing(t, from, from.Add(way))
		r.punch(0, way)
		equal(t, "the victim", r.Players[1].At, Cell{10 + 4*way.X, 10 + 4*way.Y})
	}
}

func TestPowerIsThreeAndOneForEachSixStepsUpToSix(t *testing.T) {
	for steps, power := range map[int]int{0: 3, 5: 3, 6: 4, 11: 4, 12: 5, 18: 6, 30: 6} {
		r := playing(t, Cell{2, 3}, Cell{9, 9})
		for n := range steps {
			r.walk(0, []Cell{east, west}[n%2])
		}
		r.Players[1].At = r.Players[0].At.Add(east)
		from := r.Players[1].At.X
		r.punch(0, east)
		equal(t, "cells flown", r.Players[1].At.X-from, power)
		equal(t, "the next power", r.Power(&r.Players[0]), 3)
	}
}

func TestWalls(t *testing.T) {
	r := playing(t, Cell{2, 2}, Cell{1, 1})
	r.punch(0, Cell{-1, -1})
	equal(t, "one who rebounds from a corner on to the puncher", r.Players[1].At, Cell{2, 2})
	equal(t, "the puncher", r.Players[0].State, Ghost)

	r = playing(t, Cell{5, 2}, Cell{6, 1}, Cell{0, 10}, Cell{10, 0})
	r.punch(0, Cell{1, -1})
	equal(t, "one who glances off a wall", r.Players[1].At, Cell{9, 2})
	r.walk(2, west)
	equal(t, "one who walks into a wall", r.Players[2].At, Cell{1, 10})
	r.punch(3, north)
	equal(t, "one who punches a wall", r.Players[3].At, Cell{10, 3})
}

func TestTwoWhoPunchAtOnceBothFly(t *testing.T) {
	r := playing(t, Cell{10, 10}, Cell{11, 10})
	r.commands[1] = world.Command{Aim: west.Heading(), Buttons: world.Fire}
	r.punch(0, east)
	equal(t, "the two", [2]int{r.Players[0].At.X, r.Players[1].At.X}, [2]int{7, 14})
}

func TestFireSpreadsEveryThreeSecondsToHalfItsSideNeighbours(t *testing.T) {
	const rounds = 500
	caught := 0
	for seed := range uint64(rounds) {
		r := waiting(t, 2, seed)
		r.choose(0, ChooseStart)
		r.run(6*second - 1)
		var origin Cell
		for c := range Cells {
			if r.HeatAt(c) == Burning {
				origin = c
			}
		}
		equal(t, "fires just short of 3 s", r.Fires(), 1)
		r.run(1)
		for c := range Cells {
			if r.HeatAt(c) == Burning && c != origin {
				caught++
				equal(t, "a side neighbour", c.Steps(origin) == 1 && (c.X == origin.X || c.Y == origin.Y), true)
			}
		}
	}
	if percent := caught * 100 / (4 * rounds); percent < 47 || percent > 53 {
		t.Errorf("%d%% caught", percent)
	}
}

func TestWaysToDie(t *testing.T) {
	r := playing(t, Cell{3, 3}, Cell{3, 6}, Cell{4, 6}, Cell{3, 9}, Cell{4, 9}, Cell{7, 9}, Cell{3, 12}, Cell{4, 12})
	for _, c := range []Cell{{4, 3}, {7, 6}, {5, 12}, {6, 12}} {
		r.SetHeat(c, Burning)
	}
	r.walk(0, east)
	r.punch(1, east)
	r.punch(3, east)
	r.punch(6, east)
	for seat, want := range []State{Ghost, Alive, Ghost, Alive, Alive, Ghost, Alive, Alive} {
		equal(t, "the state of seat "+string(rune('0'+seat)), r.Players[seat].State, want)
	}
	r.SetHeat(r.Players[1].At, Ember)
	r.run(r.Timer)
	equal(t, "one whom the fire reaches", r.Players[1].State, Ghost)
}

func TestGhostsPassThroughHarmNobodyAndPutOutOneCell(t *testing.T) {
	r := playing(t, Cell{0, 3}, Cell{1, 3}, Cell{3, 3})
	r.Players[0].State = Ghost
	r.punch(0, east)
	equal(t, "one whom a ghost punches", r.Players[1].At, Cell{1, 3})
	r.punch(0, west)
	equal(t, "one on whom a ghost lands", r.Players[2].State == Alive && r.Players[0].At == r.Players[2].At, true)
	r.walk(0, west)
	r.walk(0, west)
	equal(t, "a ghost that walks into a player", r.Players[0].At, r.Players[1].At)

	r.SetHeat(Cell{1, 2}, Burning)
	r.SetHeat(Cell{1, 1}, Burning)
	r.punch(1, north)
	equal(t, "fires after the living punch", r.Fires(), 3)
	r.punch(0, north)
	equal(t, "fires after a ghost's punch", r.Fires(), 2)
}

func TestScoresAndTheWayBackToTheWaitingRoom(t *testing.T) {
	r := playing(t, Cell{1, 1}, Cell{3, 3}, Cell{5, 5}, Cell{7, 7})
	records := func() [4]int {
		return [4]int{r.Players[0].Score, r.Players[1].Score, r.Players[2].Score, r.Players[3].Score}
	}
	skin := r.Players[1].Skin
	r.Players[0].State, r.Players[1].State = Ghost, Ghost
	r.run(1)
	equal(t, "phase with two alive", r.Phase, Playing)
	r.Players[2].State = Ghost
	r.run(1 + 3*second)
	equal(t, "scores after a sole survivor", records(), [4]int{0, 0, 0, 3})
	equal(t, "phase after the result", r.Phase, Waiting)
	equal(t, "alive again in the same skin", r.Players[1].State == Alive && r.Players[1].Skin == skin, true)

	r.choose(0, ChooseStart)
	r.run(3 * second)
	r.Players[2].State = Ghost
	for c := range Cells {
		r.SetHeat(c, Cold)
	}
	r.run(1 + 3*second)
	equal(t, "scores after the fire is out", records(), [4]int{1, 1, 0, 4})
	equal(t, "the first seat's outcome", r.Status().Outcome, world.Lost)
}

func TestOneWhoArrivesInARoundWaitsForTheNext(t *testing.T) {
	r := playing(t, Cell{1, 1}, Cell{3, 3})
	r.commands = append(r.commands, world.Command{})
	r.run(1)
	r.choose(2, ChooseSkin)
	equal(t, "the newcomer", r.Players[2].State, Benched)
	r.commands[1].Buttons = world.Away
	r.run(1 + 3*second)
	equal(t, "the newcomer afterwards", r.Players[2].State, Alive)
	equal(t, "the score of one whose rival left", r.Players[0].Score, 1)
}

func TestHashCoversEveryField(t *testing.T) {
	w := waiting(t, 2, 1)
	equal(t, "unhashed", strings.Join(worldtest.Unhashed(w.World, "Spec", "events"), " "), "")
}
