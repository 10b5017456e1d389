package tanks_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"neonbreak/internal/dev/worldtest"
	"neonbreak/levels"
	"neonbreak/world"
	. "neonbreak/world/tanks"
)

const (
	second = world.TickRate
	level  = 20
)

type field struct {
	*World
	commands [2]world.Command
	seen     []world.Event
}

func equal[T comparable](t rapid.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func near(t rapid.TB, what string, got world.Fixed, want, within float64) {
	t.Helper()
	if metres := float64(got) / float64(world.One); math.Abs(metres-want) > within {
		t.Errorf("%s is %.2f, want %.2f", what, metres, want)
	}
}

func match(t rapid.TB, options string, seed uint64) *field {
	t.Helper()
	spec, err := levels.Party("tanks", []byte(options)).LoadTanks()
	if err != nil {
		t.Fatal(err)
	}
	return &field{World: New(spec, seed)}
}

// flat is level ground with the tanks at two places on it.
func flat(t rapid.TB, options string, left, right int) *field {
	t.Helper()
	f := match(t, options, 1)
	f.flatten(left, right)
	return f
}

func (f *field) flatten(left, right int) {
	for i := range f.Ground {
		f.Ground[i] = Column{Height: world.Int(level)}
	}
	f.Tanks[0].Pos, f.Tanks[1].Pos = world.V(left, level), world.V(right, level)
	f.Crates.Clear()
}

func (f *field) run(ticks int) {
	for range ticks {
		f.Step(f.commands[:])
		f.seen = append(f.seen, f.Events()...)
	}
}

func (f *field) send(seat int, c world.Command) {
	f.commands[seat] = c
	f.run(1)
	f.commands[seat] = world.Command{}
}

func (f *field) launch(angle, power int, weapon Weapon) {
	seat := f.SeatOf(f.Turn)
	t := &f.Tanks[f.Turn]
	for range 3 {
		f.send(seat, world.Command{Choice: t.Choice(Dials{angle, power, weapon, t.Colour})})
	}
	f.seen = nil
	f.send(seat, world.Command{Choice: ChooseFire})
}

func (f *field) shoot(angle, power int, weapon Weapon) {
	f.launch(angle, power, weapon)
	for f.Phase == Flying {
		f.run(1)
	}
}

func (f *field) all(kind world.EventKind) []world.Event {
	return slices.DeleteFunc(slices.Clone(f.seen), func(e world.Event) bool { return e.Kind != kind })
}

func TestLand(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		seed := rapid.Uint64().Draw(t, "seed")
		grounds := map[[Columns]Column]bool{match(t, `land = "hills"`, seed+1).Ground: true}
		for _, land := range []string{"hills", "peaks", "mesas"} {
			f := match(t, "land = '"+land+"'", seed)
			grounds[f.Ground] = true
			equal(t, "on opposite sides", f.Tanks[0].Pos.X < Width/4 && f.Tanks[1].Pos.X > Width*3/4, true)
			for _, tank := range f.Tanks {
				equal(t, "the ground under a tank's left", f.HeightAt(tank.Pos.X-TankWidth/2), tank.Pos.Y)
				equal(t, "the ground under a tank's right", f.HeightAt(tank.Pos.X+TankWidth/2), tank.Pos.Y)
			}
		}
		equal(t, "different grounds", len(grounds), 4)
	})
}

func TestColoursAreChosenAndDiffer(t *testing.T) {
	f := match(t, "", 1)
	f.send(1, world.Command{Choice: ChooseColour + 4})
	f.send(0, world.Command{Choice: ChooseColour + 4})
	equal(t, "colours", [2]int{f.Tanks[0].Colour, f.Tanks[1].Colour}, [2]int{0, 4})
}

func TestDialsKeepToTheirRangesAndTheirTurn(t *testing.T) {
	f := match(t, "", 1)
	idle := f.Tanks[1].Dials
	angles, powers := map[int]bool{}, map[int]bool{}
	for choice := ChooseAngle; choice < 256; choice++ {
		f.commands[1] = world.Command{Choice: uint8(choice % ChooseColour)}
		f.send(0, world.Command{Choice: uint8(choice)})
		angles[f.Tanks[0].Angle], powers[f.Tanks[0].Power] = true, true
	}
	equal(t, "angles from 0 to 90", len(angles) == 91 && angles[0] && angles[90], true)
	equal(t, "powers from 0 to 100", len(powers) == 101 && powers[0] && powers[100], true)
	equal(t, "the other tank", f.Tanks[1].Dials == idle && f.Phase == Aiming, true)
	equal(t, "the weapon in the plain game", f.Tanks[0].Weapon, Plain)
}

func TestGravityIsTen(t *testing.T) {
	f := flat(t, "", 10, 110)
	f.launch(80, 100, Plain)
	before := f.Shells[0]
	f.run(2 * second)
	near(t, "speed lost in 2 s", before.Velocity.Y-f.Shells[0].Velocity.Y, 20, 0.01)
	equal(t, "the speed sideways", f.Shells[0].Velocity.X, before.Velocity.X)
}

func TestFullPowerAt70CrossesTheField(t *testing.T) {
	f := flat(t, "", 0, 60)
	f.launch(70, 100, Plain)
	for f.Shells[0].Pos.Y >= f.Tanks[0].Turret().Y {
		f.run(1)
	}
	near(t, "the range to the height it left from", f.Shells[0].Pos.X, 120, 0.4)

	f = flat(t, "", 3, 117)
	f.shoot(70, 98, Plain)
	equal(t, "a tank at the far right is destroyed", f.Tanks[1].Destroyed, true)
}

func TestTheLastTraceStays(t *testing.T) {
	f := flat(t, "", 10, 110)
	f.shoot(45, 50, Plain)
	trace := f.Tanks[0].Trace
	f.shoot(45, 50, Plain)
	equal(t, "it has dots and is kept", trace.Count > 20 && f.Tanks[0].Trace == trace, true)
	f.launch(45, 50, Plain)
	equal(t, "dots of the next shot", f.Tanks[0].Trace.Count, 0)
}

func TestABlastThatTouchesAnyPartDestroys(t *testing.T) {
	probe := flat(t, "", 10, 110)
	probe.shoot(80, 80, Plain)
	reach := TankWidth/2 + world.Ratio(5, 2)
	for gap, destroyed := range map[world.Fixed]bool{reach - world.One/10: true, reach + world.One/10: false} {
		f := flat(t, "", 10, 110)
		f.Tanks[1].Pos.X = probe.Tanks[0].Landed.X + gap
		f.shoot(80, 80, Plain)
		equal(t, "destroyed", f.Tanks[1].Destroyed, destroyed)
	}
}

func TestOwnGoalsAndDraws(t *testing.T) {
	f := flat(t, "best_of = 3", 10, 110)
	f.shoot(90, 30, Plain)
	equal(t, "the winner after a shot straight up", f.Winner, 1)

	f = flat(t, "best_of = 1", 10, 17)
	f.shoot(80, 22, Plain)
	equal(t, "the winner when both are destroyed", f.Winner, Nobody)
	f.run(3 * second)
	equal(t, "the match goes on", f.Round == 2 && f.Phase == Aiming, true)
}

func TestWindPushesAShell(t *testing.T) {
	equal(t, "wind in the plain game", match(t, "", 1).Wind, 0)
	f := flat(t, "wind = true", 10, 110)
	equal(t, "there is wind, within its limit", f.Wind != 0 && f.Wind.Abs() <= world.Ratio(5, 2), true)
	f.Wind = world.Int(2)
	f.launch(90, 100, Plain)
	f.run(3*second - 1)
	near(t, "the drift in 3 s", f.Shells[0].Pos.X, 10+9, 0.05)
}

func TestCratersAndWhatFallsIntoThem(t *testing.T) {
	for options, depth := range map[string]float64{"": 0, "craters = true": 2.5} {
		f := flat(t, options, 10, 110)
		f.shoot(60, 60, Plain)
		near(t, "the ground where it burst", f.HeightAt(f.Tanks[0].Landed.X), level-depth, 0.2)
	}

	f := flat(t, "craters = true\nweapons = true", 10, 110)
	f.launch(60, 60, Plain)
	f.Shells[0] = Shell{Pos: world.V(110, 8), Weapon: Heavy}
	f.run(second / 2)
	column := f.Ground[Columns*110/120]
	equal(t, "earth is falling", column.Loose > 0 && column.Gap > 0 && f.Phase == Flying, true)
	f.run(3 * second)
	near(t, "the ground over a cave 14 m high", f.HeightAt(world.Int(110)), level-14, 0.2)
	near(t, "the tank that stood on it", f.Tanks[1].Pos.Y, level-14, 0.6)
	equal(t, "the tank survives", f.Tanks[1].Destroyed, false)
}

func TestWeapons(t *testing.T) {
	fired := func(weapon Weapon) *field {
		f := flat(t, "weapons = true", 10, 115)
		f.shoot(60, 55, weapon)
		return f
	}
	plain := fired(Plain).all(EventBlast)[0]
	near(t, "a heavy blast", world.Fixed(fired(Heavy).all(EventBlast)[0].Value), 7, 0)
	equal(t, "a cluster's blasts", len(fired(Cluster).all(EventBlast)), 5)
	bouncing := fired(Bouncing)
	equal(t, "bounces", len(bouncing.all(EventBounce)), 2)
	equal(t, "it bounces onwards", bouncing.all(EventBlast)[0].Pos.X > plain.Pos.X+world.Int(8), true)
	dug := fired(Digger).all(EventBlast)[0].Pos
	near(t, "a digger's way underground", dug.Sub(plain.Pos).Len(), 14, 1)
	equal(t, "it bursts under the surface", dug.Y < world.Int(level), true)

	f := fired(Heavy)
	equal(t, "stock", f.Tanks[0].Stock, [WeaponCount]int{Heavy: 0, Cluster: 1, Bouncing: 2, Digger: 2})
	f.shoot(60, 40, Plain)
	f.shoot(60, 55, Heavy)
	equal(t, "what is fired when the heavy has run out", Weapon(f.all(EventFire)[0].Value), Plain)
}

func TestACrateIsWonByHittingIt(t *testing.T) {
	for options, wanted := range map[string]bool{"": false, "crates = true": true} {
		f := flat(t, options, 10, 110)
		for range 12 {
			f.shoot(80, 60, Plain)
		}
		equal(t, "crates have come", len(f.Crates) > 0, wanted)
	}
	f := flat(t, "", 10, 110)
	f.Crates.Add(Crate{Pos: world.V(68, level), Weapon: Digger})
	f.shoot(45, 56, Plain)
	equal(t, "won", f.Tanks[0].Stock[Digger] == 1 && len(f.Crates) == 0, true)
}

// lose has a tank destroy itself.
func (f *field) lose(tank int) {
	f.flatten(10, 110)
	if f.Turn != tank {
		f.shoot(45, 40, Plain)
	}
	f.shoot(90, 20, Plain)
	f.run(3 * second)
}

func TestBestOfFive(t *testing.T) {
	f := match(t, "best_of = 5\nrival = 'friend'", 1)
	for round, loser := range []int{1, 0, 1, 0, 0} {
		equal(t, "who starts", f.Turn, round%2)
		equal(t, "over", f.Status().Over(), false)
		f.lose(loser)
	}
	equal(t, "status", f.Status(), world.Status{Outcome: world.Lost, Score: 2, Wave: 5, Tick: f.Tick})
}

func TestTheLadderRunsThroughThreeBots(t *testing.T) {
	for lostTo, outcome := range []world.Outcome{world.Lost, world.Lost, world.Lost, world.Won} {
		f := match(t, "best_of = 1\nrival = 'ladder'", 1)
		for rung := 0; !f.Status().Over(); rung++ {
			equal(t, "the bot's skill", f.BotSkill(), rung)
			if rung == lostTo {
				f.lose(0)
			} else {
				f.lose(1)
			}
		}
		equal(t, "outcome", f.Status().Outcome, outcome)
		equal(t, "score", int(f.Status().Score), lostTo)
	}
}

func TestOnlyOnlineTurnsAreTimed(t *testing.T) {
	for rival, turn := range map[string]int{"bot": 0, "friend": 0, "online": 1} {
		f := match(t, "rival = '"+rival+"'", 1)
		f.run(30*second - 1)
		equal(t, "the turn just short of 30 s", f.Turn, 0)
		f.run(1)
		equal(t, "the turn at 30 s against "+rival, f.Turn, turn)
	}
}

func TestOneWhoLeavesForfeits(t *testing.T) {
	f := match(t, "rival = 'online'", 1)
	f.send(1, world.Command{Buttons: world.Away | world.Expected})
	equal(t, "over while they may come back", f.Status().Over(), false)
	f.send(1, world.Command{Buttons: world.Away})
	equal(t, "forfeit", f.Forfeit && f.Status().Outcome == world.Won, true)
}

func TestHashCoversEveryField(t *testing.T) {
	f := flat(t, "", 10, 110)
	f.Crates.Add(Crate{})
	f.launch(45, 50, Plain)
	equal(t, "unhashed", strings.Join(worldtest.Unhashed(f.World, "Spec", "events", "Dots"), " "), "")
}
