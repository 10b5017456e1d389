package arena_test

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"neonbreak/world"
	"neonbreak/world/arena"
)

// directed needs a [director]. Its enemies a, b and c stand still and do no harm.
const directed = `format = 2
name = "x"
rules.lead_in = 0
rules.max_enemies = 1000
enemy.a = {speed = 0, harmless = true, overlaps = true}
enemy.b.like = "a"
enemy.c.like = "a"
[director]
`

// arrivals runs for some seconds, and lists the second of each warning by the enemy's name.
func (r *rig) arrivals(seconds int) map[string][]int {
	times := map[string][]int{}
	for tick := range seconds * world.TickRate {
		r.run(1, idle)
		for _, e := range r.Events() {
			if e.Kind == arena.EventWarning {
				name := r.Spec.Enemies[e.Subject].Name
				times[name] = append(times[name], tick/world.TickRate)
			}
		}
	}
	return times
}

func TestTheDirectorSpendsItsRateAndHurriesWhenSparse(t *testing.T) {
	const crowd = "rate = 4\nbuild = 3600\ncrowd = {enemy = 'a', count = 2, cost = 2}\n"
	for keys, want := range map[string]float64{
		"": 40, "sparse = 1000\nhurry = 3": 120, "sparse = 20\nhurry = 3": 54, "rate_growth = 24": 80,
	} {
		near(t, "enemies in 20 s with "+keys, float64(len(level(t, directed+crowd+keys).arrivals(20)["a"])), want, 3)
	}
}

func TestARoundBuildsSurgesAndRests(t *testing.T) {
	r := level(t, directed+"rate = 1\nbuild = 3\nlull = 4\n"+
		"crowd = [{enemy = 'a'}, {enemy = 'b', count = 2, surge = true}]")
	equal(t, "arrivals", fmt.Sprint(r.arrivals(12)), "map[a:[0 1 2 7 8 9] b:[3 3 10 10]]")
	equal(t, "surges and waves", [2]int{r.count(arena.EventSurge), r.Wave}, [2]int{2, 2})
}

func TestCrowdsKeepTheirSeasonsLimitsAndTimes(t *testing.T) {
	got := level(t, directed+`rate = 1
build = 3600
crowd = [
{enemy = "a", from = 2, until = 5}, {enemy = "b", every = 3, limit = 3}, {enemy = "c", from = 3000},
]`).arrivals(15)
	equal(t, "arrivals", fmt.Sprint(got), "map[a:[2 3 4] b:[0 3 6]]")
}

func TestEveryCrowdComesFirstAsSoonAsItMay(t *testing.T) {
	got := level(t, directed+`rate = 1
crowd = [{enemy = "a", weight = 1000}, {enemy = "b", from = 3}, {enemy = "c", from = 3}]`).arrivals(7)
	equal(t, "arrivals", fmt.Sprint(got), "map[a:[0 1 2 5 6] b:[3] c:[4]]")
}

func TestCrowdsGrowWithTimeAndThePartyUnlessLimited(t *testing.T) {
	w := party(t, directed+`size_growth = 6
crowd = [{enemy = "a", count = 10, every = 10}, {enemy = "b", count = 2, every = 10, limit = 100}]`, 2)
	step(w, 60, idle, idle)
	equal(t, "at first", w.Hostiles(), 17+2)
	step(w, 600, idle, idle)
	equal(t, "after 10 s", w.Hostiles(), 17+2+34+2)
}

func TestTheDirectorFollowsTheWrittenWavesAndNeverWins(t *testing.T) {
	r := level(t, directed+"rate = 0.1\ncrowd.enemy = 'a'\n[[wave]]\nspawn.enemy = 'b'")
	equal(t, "arrivals in the wave", fmt.Sprint(r.arrivals(5)), "map[b:[0]]")
	for range 3 {
		r.Slay(&r.Enemies[0])
		r.until(t, arena.EventSpawn, idle)
		equal(t, "directed", r.Directed() && r.alive("a") == 1, true)
	}
}

func TestEverySpawnOfEveryFormationIsToldAndFair(t *testing.T) {
	const safe, room, warning = 150, 70, 30
	for formation := range arena.FormationCount {
		spec := level(t, fmt.Sprintf(`name = "x"
rules = {lead_in = 0, warning = 0.5, safe_distance = %d, spawn_room = %d}
arena.wall = {x = 200, y = 0, width = 40, height = 200}
enemy.a = {speed = 0, radius = 10, harmless = true, overlaps = true}
wave.spawn = {enemy = "a", count = 12, interval = 0.03, formation = %q}`, safe, room, formation)).Spec
		rapid.Check(t, func(t *rapid.T) {
			w := arena.New(spec, rapid.Uint64().Draw(t, "seed"), rapid.IntRange(1, 4).Draw(t, "seats"))
			commands := make([]world.Command, len(w.Players))
			for i := range w.Players {
				place := rapid.Custom(func(t *rapid.T) world.Vec {
					return world.V(rapid.IntRange(12, 948).Draw(t, "x"), rapid.IntRange(12, 528).Draw(t, "y"))
				}).Filter(func(at world.Vec) bool { return !w.Stage().Blocked(at, 4*spec.Ship.Radius) })
				w.Players[i].Pos = place.Draw(t, "start")
				commands[i] = flyingTo(place.Draw(t, "goal"))
			}
			told := map[world.Vec]int{}
			for range 90 {
				ships := slices.Clone(w.Players)
				w.Step(commands)
				for _, e := range w.Events() {
					least := float64(safe)
					switch at, known := told[e.Pos]; {
					case e.Kind == arena.EventWarning && !known:
						told[e.Pos] = w.Tick
					case e.Kind == arena.EventWarning:
					case e.Kind != arena.EventSpawn:
						continue
					case !known || w.Tick-at < warning:
						t.Fatalf("%s: a spawn at %v was not told in time", formation, e.Pos)
					default:
						least = room + 10
					}
					tooNear := func(p arena.Player) bool { return distance(p.Pos, e.Pos) < least }
					if slices.ContainsFunc(ships, tooNear) || w.Stage().Blocked(e.Pos, world.Int(10)) ||
						!w.Stage().Bounds().Contains(e.Pos) {
						t.Fatalf("%s: event %d is at %v", formation, e.Kind, e.Pos)
					}
				}
			}
			if len(told) == 0 {
				t.Fatalf("%s: nothing came", formation)
			}
		})
	}
}

func TestFormationsHaveTheirShapes(t *testing.T) {
	extent := func(formation string) (size world.Vec, warnings []arena.Warning) {
		r := level(t, "name = 'x'\nrules.safe_distance = 150\n"+
			"wave = {interval = 0, spawn = {enemy = 'seeker', count = 12, formation = '"+formation+"'}}")
		r.until(t, arena.EventWarning, idle)
		lo, hi := r.Stage().Size, world.Vec{}
		for _, each := range r.Warnings {
			lo = world.Vec{X: min(lo.X, each.Pos.X), Y: min(lo.Y, each.Pos.Y)}
			hi = world.Vec{X: max(hi.X, each.Pos.X), Y: max(hi.Y, each.Pos.Y)}
		}
		return hi.Sub(lo), r.Warnings
	}
	flood, _ := extent("flood")
	equal(t, "a flood is small", flood.Within(world.Int(200)), true)
	wall, _ := extent("wall")
	equal(t, "a wall is long and straight", min(wall.X, wall.Y) == 0 && !wall.Within(world.Int(450)), true)
	_, noose := extent("noose")
	for _, each := range noose {
		near(t, "a noose's radius", distance(each.Pos, middle), distance(noose[0].Pos, middle), 0.1)
	}
}

func TestALongWallComesInRanksThatHideNothing(t *testing.T) {
	r := level(t, "name = 'x'\nwave = {interval = 0, spawn = {enemy = 'rocket', count = 60, formation = 'wall'}}")
	for len(r.Enemies) < 60 {
		r.until(t, arena.EventSpawn, idle)
	}
	for i, a := range r.Enemies {
		for _, b := range r.Enemies[:i] {
			if distance(a.Pos, b.Pos) < units(a.Radius) {
				t.Fatalf("two rockets are at %v", a.Pos)
			}
		}
	}
}

func TestAGateWaitsUntilItCanOpenClearOfTheShip(t *testing.T) {
	r := level(t, "format = 2\nname = 'x'\nrules.spawn_room = 70\nenemy.gate.range = 150\n"+
		"wave.spawn = [{enemy = 'gate', formation = 'scatter'}, {enemy = 'grunt', time = 100}]")
	r.until(t, arena.EventWarning, idle)
	r.Warnings[0].Pos = beside(85, 0)
	r.run(120, idle)
	equal(t, "ends while the ship is near", len(r.Enemies), 0)
	r.run(20, world.Command{MoveX: -1})
	equal(t, "ends once it has left", len(r.Enemies), 2)
}
