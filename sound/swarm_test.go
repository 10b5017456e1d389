package sound

import (
	"math"
	"slices"
	"testing"
	"time"

	"neonbreak/internal/dev/gametest"
	"neonbreak/internal/game/bot"
	"neonbreak/internal/game/match"
	"neonbreak/internal/save/settings"
	"neonbreak/world"
	"neonbreak/world/arena"
)

const samplesPerTick = int(Rate) / world.TickRate

func newArena(t *testing.T, mode string) *arena.World {
	t.Helper()
	setup := gametest.Setup(mode)
	w, err := setup.NewWorld(1)
	if err != nil {
		t.Fatal(err)
	}
	return w.(*arena.World)
}

func kindOfShape(t *testing.T, w *arena.World, shape string) int32 {
	t.Helper()
	kind := slices.IndexFunc(w.Spec.Enemies, func(k arena.EnemyKind) bool { return k.Shape == shape })
	if kind < 0 {
		t.Fatalf("no enemy is a %s", shape)
	}
	return int32(kind)
}

// asked empties the mixer's queue.
func asked(m *Mixer) []Cue {
	var cues []Cue
	for range len(m.requests) {
		cues = append(cues, (<-m.requests).cue)
	}
	return cues
}

func decibels(ratio float64) float64 { return 20 * math.Log10(ratio) }

// massacre is the events of a tick in which the gun never rests and thirty enemies die each second.
func massacre(w *arena.World, kind int32, tick int) []world.Event {
	const ticksPerKill, ticksPerShot = 2, 4
	var events []world.Event
	at := w.Stage().Bounds().Centre()
	if tick%ticksPerKill == 0 {
		events = append(events, world.Event{Kind: arena.EventHit, Pos: at})
		events = append(events, world.Event{Kind: arena.EventKill, Subject: kind, Pos: at})
	}
	if tick%ticksPerShot == 0 {
		events = append(events, world.Event{Kind: arena.EventShot, Pos: at})
	}
	return events
}

func TestABotsSwarmWithThirtyMoreKillsASecondHardlyNeedsTheLimiter(t *testing.T) {
	const ticks = 60 * world.TickRate
	w := newArena(t, "swarm")
	seeker := kindOfShape(t, w, "seeker")
	m := NewMixer()
	m.SetVolumes(settings.Default().Volume, settings.Default().Music)
	block := make([][2]float64, samplesPerTick)
	played, limited := 0, 0
	match.Simulate(w, []match.Bot{bot.New(bot.Expert, 0, 1)}, ticks, func(world.World, []world.Command) {
		m.HearArena(w, append(massacre(w, seeker, played), w.Events()...), plainShots)
		m.Stream(block)
		played++
		if decibels(m.limiterGain) < -1 {
			limited++
		}
	})
	t.Logf("the limiter cut over 1 dB in %d of %d ticks", limited, played)
	if played < ticks/2 || limited > played/100 {
		t.Fail()
	}
}

// overKills is the effects for a third of a second, after two seconds of a massacre that goes on.
// prepare is called on each tick of that third, before it is mixed.
func overKills(t *testing.T, w *arena.World, prepare func(m *Mixer, first bool)) [][2]float64 {
	t.Helper()
	const leadIn, length = 2 * world.TickRate, world.TickRate / 3
	m := NewMixer()
	m.SetVolumes(50, 0)
	seeker := kindOfShape(t, w, "seeker")
	samples := make([][2]float64, (leadIn+length)*samplesPerTick)
	for tick := range leadIn + length {
		m.HearArena(w, massacre(w, seeker, tick), plainShots)
		if tick >= leadIn {
			prepare(m, tick == leadIn)
		}
		m.Stream(samples[tick*samplesPerTick:][:samplesPerTick])
	}
	return samples[leadIn*samplesPerTick:]
}

func TestEveryAlertStandsAboveThirtyKillsASecond(t *testing.T) {
	const margin = 6
	w := newArena(t, "swarm")
	for _, cue := range everyCue() {
		if cue.role != alertRole && cue.role != arrivalRole {
			continue
		}
		play := func(m *Mixer, first bool) {
			if first {
				m.Play(cue, 0, 0)
			}
		}
		both := overKills(t, w, play)
		kills := overKills(t, w, func(m *Mixer, first bool) {
			play(m, first)
			m.takeRequests()
			m.effects.alerts = bus{}
		})
		for i := range both {
			both[i][0] -= kills[i][0]
		}
		signal, _ := measure(both, 0)
		Noise, _ := measure(kills, 0)
		above := decibels(signal / Noise)
		t.Logf("cue %v is %.1f dB above the kills", *cue, above)
		if above < margin {
			t.Fail()
		}
	}
}

func TestThirtyKillsASecondAreStillSeparateSounds(t *testing.T) {
	const contrast = 10
	var levels []float64
	samples := overKills(t, newArena(t, "swarm"), func(*Mixer, bool) {})
	for window := range slices.Chunk(samples, samplesPerTick/2) {
		rms, _ := measure(window, 0)
		levels = append(levels, rms)
	}
	depth := decibels(slices.Max(levels) / slices.Min(levels))
	t.Logf("the level moves by %.1f dB", depth)
	if depth < contrast {
		t.Fail()
	}
}

func TestEachShapeArrivesWithItsOwnSoundOnceForACrowd(t *testing.T) {
	const crowd, ticksApart = 40, 4
	w := newArena(t, "swarm")
	shapes := map[Cue]string{}
	for shape, cue := range arrivals {
		if other, taken := shapes[cue]; taken {
			t.Errorf("%s sounds like %s", shape, other)
		}
		shapes[cue] = shape
		m := loud()
		starts := map[int]bool{}
		for range crowd {
			m.HearArena(w, []world.Event{{Kind: arena.EventWarning, Subject: kindOfShape(t, w, shape)}}, plainShots)
			m.Stream(make([][2]float64, ticksApart*samplesPerTick))
			starts[m.effects.lastPlayed[cue]] = true
		}
		// Mines are laid one at a time.
		if starts[0] || len(starts) != 1 && cue != cueMine {
			t.Errorf("a crowd of %s began its sound at %v", shape, starts)
		}
	}
}

func TestABombsKillsLeaveRoomForAHurt(t *testing.T) {
	w := newArena(t, "swarm")
	kills := slices.Repeat([]world.Event{{Kind: arena.EventKill, Subject: kindOfShape(t, w, "seeker")}}, 500)
	m := loud()
	m.HearArena(w, append(kills, world.Event{Kind: arena.EventHurt}), plainShots)
	if got := asked(m); !slices.Equal(got, []Cue{cuePop, cueLifeLost}) {
		t.Errorf("asked for %v", got)
	}
}

func TestShardsClimbAndStartAgainAfterAPause(t *testing.T) {
	m := loud()
	// pitch counts the times that the wave crosses zero.
	pitch := func() (crossings int) {
		m.Play(cueShard, 0, 0)
		samples := listen(m, 200*time.Millisecond)[:Rate.N(100*time.Millisecond)]
		for i := 1; i < len(samples); i++ {
			if samples[i-1][0]*samples[i][0] < 0 {
				crossings++
			}
		}
		return crossings
	}
	var run []int
	for range 3 * len(shardRun) {
		run = append(run, pitch())
	}
	listen(m, time.Second)
	again := pitch()
	if !slices.IsSorted(run[:len(shardRun)]) || slices.Max(run) < 3*run[0] || again >= run[1] {
		t.Errorf("a run of %v, and then %d", run, again)
	}
}

func TestAlarmsBeatWithTheWorldsTime(t *testing.T) {
	w := newArena(t, "blitz")
	m := loud()
	count := func(from, to int) map[Cue]int {
		counts := map[Cue]int{}
		for w.Time = from; w.Time < to; w.Time++ {
			// The second hearing is a frame in which the world did not move.
			m.HearArena(w, nil, plainShots)
			m.HearArena(w, nil, plainShots)
			for _, cue := range asked(m) {
				counts[cue]++
			}
		}
		return counts
	}
	well := arena.Enemy{Kind: int(kindOfShape(t, w, "well")), Fed: 1}
	w.Enemies.Add(well)
	if got := count(0, w.Spec.Rules.TimeLimit); len(got) != 1 || got[cueCountdown] != lastSeconds {
		t.Errorf("a whole blitz with a hungry well sounded %v", got)
	}
	w.Enemies[0].Fed = w.KindOf(&well).Appetite - 1
	if got := count(0, world.TickRate); len(got) != 1 || got[cueWellFull] != 4 {
		t.Errorf("a second of a full well sounded %v", got)
	}
}

func TestMusicFollowsTheCrowd(t *testing.T) {
	w := newArena(t, "swarm")
	for w.Phase != arena.Playing {
		w.Step(make([]world.Command, 1))
	}
	var heard []Intensity
	for range 60 {
		heard = append(heard, intensityOf(w))
		w.Enemies.Add(arena.Enemy{})
	}
	if got := slices.Compact(heard); !slices.Equal(got, []Intensity{Steady, Busy, Frantic}) {
		t.Errorf("a growing crowd played %v", got)
	}
}

func plainShots(arena.WeaponStyle) Cue { return nil }
