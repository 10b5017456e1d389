package arena_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"neonbreak/internal/dev/gametest"
	"neonbreak/internal/dev/worldtest"
	"neonbreak/internal/game/bot"
	"neonbreak/levels"
	"neonbreak/world"
	"neonbreak/world/arena"
)

func TestSpawnsAreAnnouncedOnTheEdgeFarFromEveryPlayer(t *testing.T) {
	for _, formation := range []string{"random", "line", "ring", "corners", "v"} {
		spawn := "{enemy = 'grunt', count = 12, formation = '" + formation + "'}"
		spec := level(t, "name = 'x'\nwave = {interval = 0, spawn = "+spawn+"}").Spec
		rapid.Check(t, func(t *rapid.T) {
			w := arena.New(spec, rapid.Uint64().Draw(t, "seed"), 2)
			for i := range w.Players {
				w.Players[i].Pos = world.V(rapid.IntRange(12, 948).Draw(t, "x"), rapid.IntRange(12, 528).Draw(t, "y"))
			}
			for len(w.Warnings) == 0 {
				w.Step(make([]world.Command, 2))
			}
			for _, warning := range w.Warnings {
				if formation != "v" && w.Stage().Bounds().Grow(-world.Int(17)).Contains(warning.Pos) {
					t.Fatalf("%v is not on the edge", warning.Pos)
				}
				if d := min(distance(warning.Pos, w.Players[0].Pos), distance(warning.Pos, w.Players[1].Pos)); d < 260 {
					t.Fatalf("a spawn is %v from a player", d)
				}
			}
		})
	}
	r := builtin(t, "classic", 1)
	r.until(t, arena.EventWarning, idle)
	equal(t, "ticks of warning", r.until(t, arena.EventSpawn, idle), 45)
}

func TestFullEnemyPoolLosesNobody(t *testing.T) {
	r := level(t, "name = 'x'\nrules.max_enemies = 3\nship.attack = 100\nship.hp = 20\n"+
		"wave = {interval = 0, spawn = {enemy = 'grunt', count = 25}}")
	equal(t, "hostiles", r.Hostiles(), 25)
	gametest.Play(r.World, bot.New(bot.Expert, 0, 1), 100*world.TickRate)
	equal(t, "phase", r.Phase, arena.Won)
	equal(t, "kills", r.Kills, 25)
}

func TestPracticeNeverHurtsOrEnds(t *testing.T) {
	r := builtin(t, "practice", 1)
	r.run(1, world.Command{MoveX: 1})
	equal(t, "moved on the first tick", r.me.Pos.X > middle.X, true)
	r.Place("target", r.me.Pos)
	gametest.Play(r.World, bot.New(bot.Novice, 0, 1), 120*world.TickRate)
	equal(t, "HP", r.me.HP, 5)
	equal(t, "still going after many waves", !r.Over() && r.Wave > 5, true)
}

func TestStandingStillAndFiringLoses(t *testing.T) {
	for _, name := range []string{"classic", "campaign", "endless"} {
		for seed := range uint64(10) {
			r := builtin(t, name, seed)
			for !r.Over() && r.Tick < 1200*world.TickRate {
				aim, _ := bot.Assist(r.World, 0, 0, world.HalfTurn)
				r.Step([]world.Command{{Aim: aim.Heading(), Buttons: world.Fire, Choice: arena.ChoosePick}})
			}
			equal(t, name+" with perfect aim and no moving", r.Phase, arena.Lost)
		}
	}
}

func TestEndlessWavesDependOnlyOnTheSeedAndGrow(t *testing.T) {
	sizes := func(skill bot.Skill, seed uint64) (hostiles []int) {
		r := builtin(t, "endless", seed)
		pilot := bot.New(skill, 0, 99)
		for r.Wave <= 7 {
			r.me.HP = 5
			if len(hostiles) < r.Wave {
				hostiles = append(hostiles, r.Hostiles())
			}
			gametest.Play(r.World, pilot, 1)
		}
		return hostiles
	}
	expert := sizes(bot.Expert, 5)
	equal(t, "the same waves for another player", slices.Equal(expert, sizes(bot.Novice, 5)), true)
	equal(t, "the same waves for another seed", slices.Equal(expert, sizes(bot.Expert, 6)), false)
}

const twoStages = `
name = "x"
stage = [{wave.spawn.enemy = "mite"}, {arena.width = 700, wave.spawn.enemy = "mite"}]
`

func choosing(t *testing.T) *rig {
	t.Helper()
	r := level(t, twoStages)
	pilot := bot.New(bot.Expert, 0, 1)
	for r.Phase != arena.Choosing {
		gametest.Play(r.World, pilot, 1)
	}
	return r
}

func TestChoicesAreCommands(t *testing.T) {
	r := choosing(t)
	r.me.Scrap = 65
	r.me.HP = 3
	first := r.me.Offer.Upgrades
	fought := r.Time
	r.run(100, firing)
	equal(t, "time, while choosing", r.Time, fought)
	r.run(1, world.Command{Choice: arena.ChooseReroll})
	equal(t, "scrap after a reroll", r.me.Scrap, 65-r.Spec.Rules.RerollCost)
	for _, upgrade := range r.me.Offer.Upgrades {
		equal(t, "an upgrade offered again", slices.Contains(first[:], upgrade), false)
	}
	r.me.Scrap = r.RepairCost(r.me)
	r.run(2, world.Command{Choice: arena.ChooseRepair})
	equal(t, "HP after paying for one repair and asking for two", r.me.HP, 4)

	picked := r.me.Offer.Upgrades[1]
	r.run(1, world.Command{Choice: arena.ChoosePick + 1})
	equal(t, "stacks", r.me.Upgrades[picked], 1)
	equal(t, "position in the next stage", r.me.Pos, world.V(350, 270))
}

func TestCheckpointResumesTheSameOffer(t *testing.T) {
	r := choosing(t)
	r.Give("plating")
	r.Give("plating")
	spec := *r.Spec
	spec.Resume = new(r.Checkpoint())
	again := arena.New(&spec, 1, 1)
	equal(t, "checkpoint", reflect.DeepEqual(again.Checkpoint(), *spec.Resume), true)
	equal(t, "most HP", again.Players[0].Stats.Count(arena.StatHP), 9)

	fresh := choosing(t)
	spec.Resume = new(fresh.Checkpoint())
	equal(t, "offer", arena.New(&spec, 1, 1).Players[0].Offer, fresh.me.Offer)
}

// No game saves such a checkpoint, but a replay's header can hold one.
func TestPicksOwedInAnArenaWithoutEndLeadToNoOther(t *testing.T) {
	source, err := levels.Builtin("endless")
	if err != nil {
		t.Fatal(err)
	}
	spec, err := source.Load(levels.Normal)
	if err != nil {
		t.Fatal(err)
	}
	spec.Resume = &arena.Checkpoint{HP: 1, Bonus: 1}
	w := arena.New(spec, 1, 1)
	w.Step([]world.Command{{Choice: arena.ChoosePick}})
	equal(t, "phase", w.Phase, arena.Playing)
	equal(t, "stage", w.StageIndex, 0)
}

func TestPowerUpsChangeStatsForATime(t *testing.T) {
	r := level(t, quiet)
	r.Give("rapid")
	r.Give("spread")
	r.run(1, idle)
	r.run(60, firing)
	equal(t, "bullets in a second", r.me.Shots, 3*16)
	r.run(7*world.TickRate, idle)
	equal(t, "stats afterwards", r.me.Stats, r.Spec.Ship.Stats)

	r.Give("shield")
	r.run(1, idle)
	r.Place("post", middle)
	r.until(t, arena.EventShielded, idle)
	r.until(t, arena.EventHurt, idle)
	r.Place("brute", world.V(40, 40))
	r.Give("repair")
	r.Give("bomb")
	r.run(6, idle)
	equal(t, "HP after a shield, a hit and a repair", r.me.HP, 5)
	equal(t, "kills by the bomb", r.Kills, 1)
}

func busy(t testing.TB) *rig {
	t.Helper()
	r := builtin(t, "endless", 2)
	pilot := bot.New(bot.Expert, 0, 2)
	for min(len(r.Enemies), len(r.Warnings), len(r.Bullets), len(r.EnemyBullets), len(r.Pickups)) == 0 {
		gametest.Play(r.World, pilot, 1)
	}
	return r
}

func TestCopyPlaysOnLikeItsOriginal(t *testing.T) {
	r := builtin(t, "campaign", 4)
	pilot := bot.New(bot.Expert, 0, 4)
	gametest.Play(r.World, pilot, 130*world.TickRate)
	twin := r.CopyTo(nil)
	for range 120 * world.TickRate {
		commands := []world.Command{pilot.Command(r.World)}
		r.Step(commands)
		twin.Step(commands)
	}
	equal(t, "hash", twin.Hash(), r.Hash())
}

func TestHashCoversEveryField(t *testing.T) {
	r := busy(t)
	r.Zones = []arena.Zone{{}}
	r.Hazards = []arena.Hazard{{}}
	r.Fields = []arena.Field{{}}
	r.Bullets[len(r.Bullets)-1].Source = arena.SourceOf(0)
	derived := []string{"Spec", "events", "grid", "paths", "flock", "prey", "firings", "triggersOn", "awaited", "still"}
	onlyForResults := []string{"History", "HurtBy", "Figures", "firedBy", "Dealt", "Bounty"}
	unhashed := worldtest.Unhashed(r.World, append(derived, onlyForResults...)...)
	equal(t, "unhashed", strings.Join(unhashed, " "), "")
}

func TestSteadyTickAllocatesNothing(t *testing.T) {
	r := busy(t)
	pilot := bot.New(bot.Expert, 0, 2)
	commands := make([]world.Command, 1)
	tick := func() {
		for range 300 {
			commands[0] = pilot.Command(r.World)
			r.Step(commands)
		}
	}
	equal(t, "allocations in 300 ticks", testing.AllocsPerRun(5, tick), 0)
}

func TestEveryEnemyOfABossWaveIsAccountedFor(t *testing.T) {
	const start = "name = 'x'\nship = {hp = 20, attack = 100}\nenemy.king = {boss = true, hp = 1}\n"
	const splittingBoss = "enemy.heir = {like = 'king', splits_into = 'mite', splits = 3}\nwave.spawn.enemy = 'heir'"
	const fourBosses = "wave.spawn = {enemy = 'king', count = 4, interval = 0.7}"
	const splittingMinion = "enemy.splitter.hp = 1000000\nenemy.splitter.speed = 0\nenemy.king.speed = 300\n" +
		"wave.spawn = [{enemy = 'splitter'}, {enemy = 'king'}]"
	for text, kills := range map[string]int{splittingBoss: 4, fourBosses: 4, splittingMinion: 2} {
		r := level(t, start+text)
		gametest.Play(r.World, bot.New(bot.Expert, 0, 1), 60*world.TickRate)
		equal(t, "kills with "+text, r.Kills, kills)
		equal(t, "phase", r.Phase, arena.Won)
	}
}

func TestNothingSpawnsWhereItIsShutOff(t *testing.T) {
	r := level(t, `name = "Corridor"
arena = {width = 4000, height = 4000, wall = [
  {x = 1900, y = 0, width = 50, height = 2100}, {x = 2050, y = 0, width = 50, height = 2100},
  {x = 1900, y = 2100, width = 200, height = 50}]}
wave = {interval = 0, spawn = {enemy = "grunt", count = 30}}`)
	r.until(t, arena.EventWarning, idle)
	corridor := world.Rect{Min: world.V(1950, 0), Max: world.V(2050, 2100)}
	for _, warning := range r.Warnings {
		equal(t, "in the corridor", corridor.Contains(warning.Pos), true)
	}
}
