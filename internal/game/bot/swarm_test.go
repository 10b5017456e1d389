package bot_test

import (
	"cmp"
	"slices"
	"testing"

	"neonbreak/internal/game/bot"
	"neonbreak/world"
	"neonbreak/world/arena"
)

const (
	swarmSeeds = 20
	// A run that lasts this long counts as one that never ends.
	longestRun = 30 * minute
)

// swarmRun is what one game came to, or the median of each figure over several.
type swarmRun struct {
	score                     int64
	seconds, firstMinuteKills int
	multiplier                int
	// These count from the third minute, and leave out tails, gates and mines.
	medianAlive, peakAlive int
}

type pilot func(w world.World) world.Command

func playSwarm(tb testing.TB, spec *arena.Spec, seed uint64, fly pilot) swarmRun {
	tb.Helper()
	w := arena.New(spec, seed, 1)
	var run swarmRun
	var alive []int
	commands := make([]world.Command, 1)
	for !w.Over() && w.Tick < longestRun {
		commands[0] = fly(w)
		w.Step(commands)
		if w.Tick <= minute {
			run.firstMinuteKills = w.Kills
		}
		if w.Tick >= 2*minute {
			alive = append(alive, countAlive(w))
		}
	}
	if !w.Over() {
		tb.Errorf("seed %d never ends", seed)
	}
	run.score = w.Score
	run.seconds = w.Tick / world.TickRate
	run.multiplier = w.Combo.Best
	if len(alive) > 0 {
		run.medianAlive = median(alive, func(n int) int { return n })
		run.peakAlive = slices.Max(alive)
	}
	return run
}

func countAlive(w *arena.World) int {
	count := 0
	for i := range w.Enemies {
		if !w.KindOf(&w.Enemies[i]).Optional {
			count++
		}
	}
	return count
}

func median[T any, N cmp.Ordered](values []T, figure func(T) N) N {
	figures := make([]N, len(values))
	for i, value := range values {
		figures[i] = figure(value)
	}
	slices.Sort(figures)
	return figures[len(figures)/2]
}

func medianRun(tb testing.TB, spec *arena.Spec, name string, seeds int, newPilot func(seed uint64) pilot) swarmRun {
	tb.Helper()
	runs := make([]swarmRun, seeds)
	for i := range runs {
		seed := uint64(i + 1)
		runs[i] = playSwarm(tb, spec, seed, newPilot(seed))
	}
	middle := swarmRun{
		score:            median(runs, func(r swarmRun) int64 { return r.score }),
		seconds:          median(runs, func(r swarmRun) int { return r.seconds }),
		firstMinuteKills: median(runs, func(r swarmRun) int { return r.firstMinuteKills }),
		multiplier:       median(runs, func(r swarmRun) int { return r.multiplier }),
		medianAlive:      median(runs, func(r swarmRun) int { return r.medianAlive }),
		peakAlive:        median(runs, func(r swarmRun) int { return r.peakAlive }),
	}
	tb.Logf("%-8s %-12s %+v", spec.Name, name, middle)
	return middle
}

func botRun(tb testing.TB, spec *arena.Spec, skill bot.Skill, seeds int) swarmRun {
	tb.Helper()
	newPilot := func(seed uint64) pilot { return bot.New(skill, 0, seed).Command }
	return medianRun(tb, spec, bot.Skills()[skill], seeds, newPilot)
}

// blindCourse is a way to fly that pays the enemies no heed: where to be at each tick, as shares of the
// arena from -1 to 1.
type blindCourse struct {
	name string
	goal func(tick int) world.Vec
}

func blindCourses() []blindCourse {
	lap := func(tick, seconds int) world.Angle {
		return world.Angle(tick * world.FullTurn / seconds / world.TickRate)
	}
	return []blindCourse{
		{"middle", func(int) world.Vec { return world.Vec{} }},
		{"corner", func(int) world.Vec { return world.V(1, 1) }},
		{"side", func(int) world.Vec { return world.V(1, 0) }},
		{"rim", func(tick int) world.Vec { return lap(tick, 12).Vec(2 * world.One) }},
		{"wide circle", func(tick int) world.Vec { return lap(tick, 8).Vec(world.One * 3 / 4) }},
		{"tight circle", func(tick int) world.Vec { return lap(tick, 4).Vec(world.One / 3) }},
		{"eight", func(tick int) world.Vec {
			return world.Vec{X: lap(tick, 10).Sin() * 2 / 3, Y: lap(tick, 5).Sin() * 2 / 3}
		}},
		{"to and fro", func(tick int) world.Vec { return world.Vec{X: lap(tick, 6).Sin() / 2} }},
	}
}

// fly has perfect auto-aim, and spends its bombs one every half minute.
func (c blindCourse) fly(seen world.World) world.Command {
	w := seen.(*arena.World)
	bounds := w.Stage().Bounds()
	share, middle := c.goal(w.Tick), bounds.Centre()
	goal := middle.Add(world.Vec{X: share.X.Mul(middle.X), Y: share.Y.Mul(middle.Y)})
	aim, _ := bot.Assist(w, 0, 0, world.HalfTurn)
	command := world.Command{Buttons: world.Fire | world.FlyTo, Goal: bounds.Clamp(goal).Spot(), Aim: aim.Heading()}
	if (w.Tick+1)%(minute/2) == 0 {
		command.Buttons |= world.Bomb
	}
	return command
}

func atLeast[N cmp.Ordered](tb testing.TB, what string, got, want N) {
	tb.Helper()
	if got < want {
		tb.Errorf("%s is %v, want %v or more", what, got, want)
	}
}

func botRuns(b *testing.B, spec *arena.Spec) (novice, good, expert swarmRun) {
	b.Helper()
	play := func(skill bot.Skill) swarmRun { return botRun(b, spec, skill, swarmSeeds) }
	return play(bot.Novice), play(bot.Good), play(bot.Expert)
}

// BenchmarkSwarm logs the table of swarms in docs/balance.md, and fails if a figure misses its target.
func BenchmarkSwarm(b *testing.B) {
	spec := load(b, "swarm")
	novice, good, expert := botRuns(b, spec)
	atLeast(b, "the good bot's kills in the first minute", good.firstMinuteKills, 100)
	atLeast(b, "the expert's median crowd", expert.medianAlive, 40)
	atLeast(b, "the expert's largest crowd", expert.peakAlive, 150)
	atLeast(b, "the novice's seconds", novice.seconds, 60)
	atLeast(b, "the good bot's seconds", good.seconds, 180)
	atLeast(b, "the good bot's seconds short of six minutes", 360-good.seconds, 0)
	atLeast(b, "the good bot's score", good.score, 3*novice.score)
	atLeast(b, "the expert's score", expert.score, 3*good.score)
	for _, course := range blindCourses() {
		blind := medianRun(b, spec, course.name, swarmSeeds, func(uint64) pilot { return course.fly })
		atLeast(b, "the good bot's score against "+course.name, good.score, 10*blind.score)
	}
}

var variants = []string{"blitz", "pacifist", "zones"}

// BenchmarkVariants fails if skill counts for too little in a variant of swarm.
func BenchmarkVariants(b *testing.B) {
	for _, name := range variants {
		novice, good, expert := botRuns(b, load(b, name))
		atLeast(b, "the novice's seconds in "+name, novice.seconds, 30)
		atLeast(b, "the good bot's score in "+name, good.score, novice.score*2)
		atLeast(b, "the expert's score in "+name, expert.score, novice.score*2)
	}
}

// These few seeds catch only a swarm that is far out.
func TestSkillBeatsABlindCourseInASwarm(t *testing.T) {
	const seeds = 3
	spec := load(t, "swarm")
	good := botRun(t, spec, bot.Good, seeds)
	between(t, "the good bot's seconds", good.seconds, 90, 600)
	atLeast(t, "the good bot's kills in the first minute", good.firstMinuteKills, 100)
	for _, course := range blindCourses() {
		blind := medianRun(t, spec, course.name, seeds, func(uint64) pilot { return course.fly })
		atLeast(t, "the good bot's score against "+course.name, good.score, 2*blind.score)
	}
}

func TestANoviceScoresAndLastsInEveryVariant(t *testing.T) {
	for _, name := range variants {
		novice := botRun(t, load(t, name), bot.Novice, 3)
		atLeast(t, "the novice's seconds in "+name, novice.seconds, 20)
		atLeast(t, "the novice's score in "+name, novice.score, 1)
	}
}
