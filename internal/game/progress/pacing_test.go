package progress

import (
	"cmp"
	"math"
	"math/cmplx"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"neonbreak/internal/dev/gametest"
	"neonbreak/internal/game"
	"neonbreak/internal/game/bot"
	"neonbreak/internal/game/format"
	"neonbreak/internal/game/match"
	"neonbreak/world"
	"neonbreak/world/arena"
)

const minute = 60 * world.TickRate

// outcome is what one run came to for a newcomer.
type outcome struct {
	score        int64
	stars, ticks int
	met          []string
}

// outcomes plays each mode with each pilot once, when that is first asked for.
type outcomes map[string][]outcome

func (o outcomes) of(mode, pilot string) []outcome {
	const seeds, longestRun = 20, 30 * minute
	key := mode + " " + pilot
	for seed := uint64(len(o[key]) + 1); seed <= seeds; seed++ {
		setup := gametest.SetupOf(gametest.Request(mode), seed)
		w, _ := setup.NewWorld(1) // The built-in levels are tested.
		var player match.Bot = script(greedy)
		if skill := slices.Index(bot.Skills(), pilot); skill >= 0 {
			player = bot.New(bot.Skill(skill), 0, seed)
		}
		judge := NewJudge(setup.Mode, 0, Record{})
		match.Simulate(w, []match.Bot{player}, longestRun, func(w world.World, _ []world.Command) { judge.Observe(w) })
		status := w.Status()
		o[key] = append(o[key], outcome{status.Score, w.(*arena.World).Stars(), status.Tick, judge.Gains().Challenges})
	}
	return o[key]
}

// greedy is a crude script with perfect aim and no delay. It shies from what is near, and makes for the nearest pickup.
func greedy(w *arena.World) world.Command {
	const sight, fear, greed, homing = 200, 10_000, 1.5, 600
	ship := w.Players[0].Pos
	towards := func(place world.Vec) complex128 {
		way := place.Sub(ship)
		return complex(float64(way.X), float64(way.Y)) / complex(float64(world.One), 0)
	}
	scaled := func(way complex128, length float64) complex128 { return cmplx.Rect(length, cmplx.Phase(way)) }

	pull := towards(w.Stage().Bounds().Centre()) / homing
	for i := range w.Enemies {
		way := towards(w.Enemies[i].Pos)
		if distance := 1 + cmplx.Abs(way); distance < sight {
			pull -= scaled(way, fear/distance/distance)
		}
	}
	var nearest complex128
	for i := range w.Pickups {
		if way := towards(w.Pickups[i].Pos); i == 0 || cmplx.Abs(way) < cmplx.Abs(nearest) {
			nearest = way
		}
	}
	if nearest != 0 {
		pull += scaled(nearest, greed)
	}
	step := scaled(pull, math.Sqrt2)
	aim, _ := bot.Assist(w, 0, 0, world.HalfTurn)
	return world.Command{
		MoveX: int8(math.Round(real(step))), MoveY: int8(math.Round(imag(step))),
		Buttons: world.Fire, Aim: aim.Heading(),
	}
}

// BenchmarkPacing prints how many stars each pilot earns, and on which evening a newcomer comes by each unlock.
func BenchmarkPacing(b *testing.B) {
	played := outcomes{}
	for _, mode := range []string{"swarm", "blitz", "pacifist", "zones", "classic", "campaign", "endless"} {
		pilots := bot.Skills()
		if !modeNamed(mode).Builds {
			pilots = append(pilots, "script")
		}
		for _, pilot := range pilots {
			b.Run("stars/"+mode+"/"+pilot, func(b *testing.B) { reportStars(b, played.of(mode, pilot)) })
		}
	}
	b.Run("unlocks", func(b *testing.B) { reportUnlocks(b, played) })
}

func reportStars(b *testing.B, runs []outcome) {
	b.Helper()
	var scores []int64
	var withStars [format.MostStars + 1]int
	for _, run := range runs {
		scores = append(scores, run.score)
		withStars[run.stars]++
	}
	slices.Sort(scores)
	b.Logf("median %d, best %d; runs with no star, one, two and three: %d",
		scores[len(scores)/2], slices.Max(scores), withStars)
}

// reportUnlocks draws the runs of many newcomers from those of the bots. Each plays for half an hour an evening, in
// swarm as often as in any two other modes. They begin as the novice, and are the good bot by their seventh evening.
func reportUnlocks(b *testing.B, played outcomes) {
	b.Helper()
	const newcomers, evenings, eveningTicks, eveningsToGood = 200, 30, 30 * minute, 6
	rota := strings.Fields("swarm swarm classic blitz campaign swarm pacifist campaign zones swarm endless blitz")
	random := rand.New(rand.NewPCG(1, 1))
	unlockedOn := map[string][]int{}
	for range newcomers {
		first := map[string]int{}
		runs := 0
		for evening := range evenings {
			for ticks := 0; ticks < eveningTicks; runs++ {
				pilot := "novice"
				if random.IntN(eveningsToGood) < evening {
					pilot = "good"
				}
				pool := played.of(rota[runs%len(rota)], pilot)
				run := pool[random.IntN(len(pool))]
				ticks += run.ticks
				for _, name := range run.met {
					first[name] = cmp.Or(first[name], evening+1)
				}
			}
		}
		for _, c := range challenges {
			unlockedOn[c.Name] = append(unlockedOn[c.Name], cmp.Or(first[c.Name], evenings))
		}
	}
	for _, c := range challenges {
		if on := slices.Sorted(slices.Values(unlockedOn[c.Name])); c.Unlocks != "" {
			b.Logf("%-14s evening %d (quartiles %d and %d)",
				c.Prize(), on[newcomers/2], on[newcomers/4], on[newcomers*3/4])
		}
	}
}

func TestNoModeGivesAStarForNothing(t *testing.T) {
	for _, mode := range game.Modes() {
		if mode.Game != game.Arena {
			continue
		}
		setup := gametest.Setup(mode.Name)
		w, err := setup.NewWorld(1)
		if err != nil {
			t.Fatal(err)
		}
		rules := w.(*arena.World).Spec.Rules
		stars := w.(*arena.World).Stars()
		if stars != 0 || rules.FirstStar >= rules.Stars[0] || rules.Stars[0] >= rules.Stars[1] {
			t.Errorf("%s begins with %d stars, and has them at %d and %d",
				mode.Name, stars, rules.FirstStar, rules.Stars)
		}
	}
}

func TestALevelWithNoFirstStarStillGivesIt(t *testing.T) {
	setup := gametest.Level("name = 'x'\nrules.two_stars = 50\nwave.spawn.enemy = 'grunt'")
	w, err := setup.NewWorld(1)
	if err != nil {
		t.Fatal(err)
	}
	if stars := w.(*arena.World).Stars(); stars != 1 {
		t.Errorf("it begins with %d stars", stars)
	}
}
