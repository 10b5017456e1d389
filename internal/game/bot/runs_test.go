package bot_test

import (
	"fmt"
	"runtime"
	"slices"
	"sync"
	"testing"

	"neonbreak/internal/dev/gametest"
	"neonbreak/internal/game/bot"
	"neonbreak/world"
	"neonbreak/world/arena"
)

// longestWave is how long a wave may last before the run counts as stuck.
const longestWave = 8 * minute

// run is what one game with builds came to.
type run struct {
	end *arena.World
	// firstPick is the tick of the first offer, and offers the number of free picks.
	firstPick, offers int
	// alive has the size of the crowd in each second of fighting, apart from those with a boss.
	alive []int
	// arenas names those that were entered.
	arenas []string
}

// playRun has a bot play a game to its end, or until it is stuck.
func playRun(w *arena.World, skill bot.Skill, seed uint64) run {
	r := run{end: w}
	pilot := bot.New(skill, 0, seed)
	waveBegan := 0
	for !w.Over() && w.Tick-waveBegan < longestWave {
		gametest.Play(w, pilot, 1)
		for _, e := range w.Events() {
			if e.Kind == arena.EventWave {
				waveBegan = w.Tick
			}
			if e.Kind == arena.EventWave && w.Wave == 1 {
				r.arenas = append(r.arenas, w.StageName())
			}
			if e.Kind == arena.EventOffer && arena.Question(e.Value) == arena.AskUpgrade {
				r.offers++
			}
		}
		if r.offers == 0 {
			r.firstPick++
		}
		if w.Tick%world.TickRate == 0 && w.Phase == arena.Playing && w.Boss() == nil {
			r.alive = append(r.alive, countAlive(w))
		}
	}
	return r
}

// runs is the games of seeds from 1.
type runs []run

func playSeeds(count int, play func(seed uint64) run) runs { return forSeeds(count, play) }

// forSeeds works on every core.
func forSeeds[T any](count int, play func(seed uint64) T) []T {
	played := make([]T, count)
	var workers sync.WaitGroup
	cores := runtime.GOMAXPROCS(0)
	for first := range cores {
		workers.Go(func() {
			for i := first; i < count; i += cores {
				played[i] = play(uint64(i + 1))
			}
		})
	}
	workers.Wait()
	return played
}

// playLevel plays seeds of a level with a ship that starts with the named upgrades.
func playLevel(tb testing.TB, level string, skill bot.Skill, count int, kit ...string) runs {
	tb.Helper()
	spec := load(tb, level)
	spec.Kit = kit
	played := playSeeds(count, func(seed uint64) run { return playRun(arena.New(spec, seed, 1), skill, seed) })
	for i, r := range played {
		if !r.end.Over() {
			tb.Errorf("seed %d with %v is stuck in wave %d of %s", i+1, kit, r.end.Wave, r.end.Stage().Name)
		}
	}
	return played
}

// fullHeat names every hardship.
func fullHeat(tb testing.TB) []string {
	tb.Helper()
	return load(tb, "campaign").NamesOf(arena.Hardship)
}

func (rs runs) percent(holds func(run) bool) int {
	count := 0
	for _, r := range rs {
		if holds(r) {
			count++
		}
	}
	return 100 * count / len(rs)
}

func (rs runs) percentWon() int {
	return rs.percent(func(r run) bool { return r.end.Phase == arena.Won })
}

// percentThrough is the share of the campaigns that reached a stage, counting from 1, that got beyond it.
func (rs runs) percentThrough(stage int) int {
	reached := rs.percent(func(r run) bool { return r.end.StageIndex >= stage-1 })
	return 100 * rs.percent(func(r run) bool { return r.end.StageIndex >= stage }) / max(1, reached)
}

func (rs runs) medianWaves() int { return median(rs, func(r run) int { return r.end.TotalWaves }) }

func (rs runs) medianAlive() int {
	var alive []int
	for _, r := range rs {
		alive = append(alive, r.alive...)
	}
	return median(alive, func(n int) int { return n })
}

// latestFirstPick is in seconds.
func (rs runs) latestFirstPick() int {
	latest := slices.MaxFunc(rs, func(a, b run) int { return a.firstPick - b.firstPick })
	return latest.firstPick / world.TickRate
}

// secondsPerPick leaves out the time spent choosing.
func (rs runs) secondsPerPick() int {
	ticks, offers := 0, 0
	for _, r := range rs {
		ticks += r.end.Time
		offers += r.offers
	}
	return ticks / max(1, offers) / world.TickRate
}

func (rs runs) summary() string {
	return fmt.Sprintf("wave %d, %d s, %d points, %d alive, first pick by %d s, then every %d s",
		rs.medianWaves(), median(rs, func(r run) int { return r.end.Time / world.TickRate }),
		median(rs, func(r run) int64 { return r.end.Score }), rs.medianAlive(),
		rs.latestFirstPick(), rs.secondsPerPick())
}
