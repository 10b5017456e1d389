package sound

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"neonbreak/world"
	"neonbreak/world/arena"
)

// bar plays one bar without mixing it, and describes every note that it starts.
func (s *sequencer) bar() string {
	var heard []byte
	for range stepsPerBar {
		s.bus = bus{}
		s.advance()
		for _, v := range s.bus.voices {
			if o := v.oscillator; o.length > 0 {
				heard = fmt.Append(heard, o.wave, o.step, o.length, o.gain, ";")
			}
		}
		heard = append(heard, '\n')
	}
	return string(heard)
}

func TestEveryTuneIsWellWritten(t *testing.T) {
	for _, tune := range tunes {
		for _, l := range slices.Concat(tune.verse, tune.chorus, pads, resting, fill, opening, roll) {
			if len(l.notes)%stepsPerBar != 0 {
				t.Errorf("%s has a part of %d steps", tune.name, len(l.notes))
			}
		}
		for name, p := range tune.phrases {
			if len(p.notes) != stepsPerPhrase {
				t.Errorf("%s: phrase %d has %d steps", tune.name, name, len(p.notes))
			}
		}
		for place, s := range tune.form {
			for step := 0; step < stepsPerSection; step += stepsPerBar {
				degree, steps := tune.melodyAt(&s, step)
				firstBeat := s.treatment != slowed || step%(2*stepsPerBar) == 0
				if steps > 0 && firstBeat && !inChord(degree, tune.chordAt(&s, step)) {
					t.Errorf("%s: bar %d of section %d starts off its chord", tune.name, step/stepsPerBar, place)
				}
			}
		}
	}
}

func TestNoEightBarsComeAgainWithinNinetySeconds(t *testing.T) {
	const window = 2 * barsPerPhrase
	for index, tune := range tunes {
		for _, intensity := range []Intensity{Steady, Busy, Frantic} {
			var s sequencer
			s.follow(index+1, intensity)
			barSeconds := stepsPerBar * tune.stepSeconds()
			var bars []string
			for float64(len(bars)-window+1)*barSeconds < 90 {
				bars = append(bars, s.bar())
			}
			seen := map[[window]string]int{}
			for n := range len(bars) - window + 1 {
				passage := [window]string(bars[n:])
				if first, again := seen[passage]; again {
					t.Errorf("%s at %d: bar %d repeats bar %d", tune.name, intensity, n, first)
				}
				seen[passage] = n
			}
		}
	}
}

func TestChangesWaitForABarLine(t *testing.T) {
	var s sequencer
	s.follow(tuneNamed("grid"), Steady)
	for _, change := range []struct {
		tune      string
		intensity Intensity
	}{{"grid", Frantic}, {"grid", Calm}, {"boss", Busy}, {finale, Frantic}} {
		s.advance()
		s.follow(tuneNamed(change.tune), change.intensity)
		changed := func() bool { return s.tune == tuneNamed(change.tune) && s.intensity == change.intensity }
		for s.step%stepsPerBar != 0 {
			s.advance()
			if changed() {
				t.Fatalf("%v began at step %d", change, s.step)
			}
		}
		s.advance()
		if !changed() {
			t.Errorf("%v did not begin at the bar line", change)
		}
	}
}

func TestOnlyABusyFightHasAClimaxAndAFranticOneCutsTheBreakdownShort(t *testing.T) {
	count := func(intensity Intensity) (climax, quiet int) {
		var s sequencer
		s.follow(tuneNamed("grid"), intensity)
		for range 72 {
			s.bar()
			if _, now := s.playing(); now.lift > 0 {
				climax++
			} else if now.treatment == slowed {
				quiet++
			}
		}
		return climax, quiet
	}
	for intensity, want := range map[Intensity][2]int{Steady: {0, 8}, Busy: {8, 8}, Frantic: {16, 4}} {
		if climax, quiet := count(intensity); [2]int{climax, quiet} != want {
			t.Errorf("at %d there were %d bars of climax and %d of breakdown, not %v", intensity, climax, quiet, want)
		}
	}
}

func TestAClimaxIsLouderThanAVerseAndABreakdownQuieter(t *testing.T) {
	const verse, breakdown, climax = 1, 4, 8
	for _, name := range []string{"grid", "foundry", "void", "boss"} {
		var levels []float64
		for _, place := range []int{breakdown, verse, climax} {
			m := loud()
			m.SetMusic(name, Busy)
			m.Stream(nil)
			m.music.section = place
			rms, peak := measure(listen(m, 4*time.Second), 0)
			if peak >= ceiling {
				t.Errorf("section %d of %s needs the limiter", place, name)
			}
			levels = append(levels, decibels(rms))
		}
		if !slices.IsSorted(levels) || levels[2]-levels[0] < 3 {
			t.Errorf("%s has levels of %.1f dB", name, levels)
		}
	}
}

func TestTheTuneFollowsTheRunAndItsBoss(t *testing.T) {
	for mode, want := range map[string][]string{
		"swarm": {"grid", "foundry", "void", "grid"}, "endless": {"void", "grid", "foundry", "void"},
		"campaign": {"grid"},
	} {
		w := newArena(t, mode)
		var heard []string
		for w.Time = 0; w.Time < 9*60*world.TickRate; w.Time += world.TickRate {
			heard = append(heard, tuneOf(w))
		}
		if got := slices.Compact(heard); !slices.Equal(got, want) {
			t.Errorf("%s played %v", mode, got)
		}
	}
	w := newArena(t, "endless")
	kind := slices.IndexFunc(w.Spec.Enemies, func(k arena.EnemyKind) bool { return k.Boss && len(k.Phases) > 1 })
	w.Enemies.Add(arena.Enemy{Kind: kind, HP: 1, MaxHP: 1})
	if tuneOf(w) != "boss" || intensityOf(w) != Busy {
		t.Errorf("a boss arrives to %s at %d", tuneOf(w), intensityOf(w))
	}
	w.Enemies[0].Phase = len(w.Spec.Enemies[kind].Phases) - 1
	if tuneOf(w) != finale || intensityOf(w) != Frantic {
		t.Errorf("its last phase is %s at %d", tuneOf(w), intensityOf(w))
	}
	w.Phase = arena.Choosing
	if intensityOf(w) != Calm {
		t.Errorf("a pick is at %d", intensityOf(w))
	}
}

func TestEachHullHasItsOwnSound(t *testing.T) {
	heard := map[Cue]string{}
	for _, name := range []string{"needle", "ghost", "bull", "bastion"} {
		spec := newArena(t, "endless").Spec
		spec.Kit = []string{name}
		cue, _ := arenaCue(arena.New(spec, 1, 1), world.Event{Kind: arena.EventDash}, plainShots)
		if other, same := heard[cue]; same || cue == nil {
			t.Errorf("%s is silent, or sounds like %q", name, other)
		}
		heard[cue] = name
	}
}
