package sound

import (
	"bytes"
	"context"
	"io"
	"iter"
	"maps"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"
	"time"

	"neonbreak/levels"
	"neonbreak/world/arena"
)

func listen(m *Mixer, length time.Duration) [][2]float64 {
	samples := make([][2]float64, Rate.N(length))
	for block := range slices.Chunk(samples, 441) {
		m.Stream(block)
	}
	return samples
}

func measure(samples [][2]float64, channel int) (rms, peak float64) {
	for _, sample := range samples {
		rms += sample[channel] * sample[channel]
		peak = max(peak, math.Abs(sample[channel]))
	}
	return math.Sqrt(rms / float64(len(samples))), peak
}

func loud() *Mixer {
	m := NewMixer()
	m.SetVolumes(100, 100)
	return m
}

// everyCue lists the cues in the tables of events, and those that are chosen in code.
func everyCue() []Cue {
	cues := []Cue{
		MenuPick, MenuBack, Tally, Star, Logo, cueShot, cueKillLight, cueKill, cueKillBoss, cueDash, cueCombo,
		cueDial, cueCrowd, cueCharge, cuePop, cueSwallow, cueWellFull, cueGateBlast, cueLifeLost, cueCountdown,
		cueBlink, cueRamming, cueParry,
	}
	for _, table := range []iter.Seq[Cue]{
		maps.Values(plainCues), maps.Values(arrivals), maps.Values(effectCues),
		maps.Values(pushCues), maps.Values(tanksCues),
	} {
		cues = slices.AppendSeq(cues, table)
	}
	for _, hazard := range hazardCues[arena.BeamHazard:] {
		cues = append(cues, hazard.marked, hazard.live)
	}
	return cues
}

func TestEveryCueIsHeardDiffersAndEnds(t *testing.T) {
	heard := map[float64]Cue{}
	for _, cue := range everyCue() {
		m := loud()
		m.Play(cue, 0, 0)
		rms, peak := measure(listen(m, 4*time.Second), 0)
		if other, same := heard[rms]; same && other != cue || peak < 0.03 {
			t.Errorf("cue %v peaks at %.3f, or is the same as another", *cue, peak)
		}
		heard[rms] = cue
		_, after := measure(listen(m, 100*time.Millisecond), 0)
		if after > 1e-6 {
			t.Errorf("cue %v is still sounding", *cue)
		}
	}
}

func TestCuesArePanned(t *testing.T) {
	m := loud()
	m.Play(cueKill, -1, 0)
	samples := listen(m, time.Second)
	left, _ := measure(samples, 0)
	if right, _ := measure(samples, 1); left < 4*right || right == 0 {
		t.Errorf("left %.4f, right %.4f", left, right)
	}
}

func TestEverythingAtOnceNeitherClipsNorAllocates(t *testing.T) {
	m := loud()
	m.SetMusic("boss", Frantic)
	block := make([][2]float64, 2000)
	cues := everyCue()
	allocations := testing.AllocsPerRun(50, func() {
		for _, cue := range cues {
			m.Play(cue, 1, 0)
		}
		m.Stream(block)
		if _, peak := measure(block, 1); !(peak <= ceiling+1e-9) {
			t.Fatalf("peak is %v", peak)
		}
	})
	if allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func TestPlayDropsWhatAStalledDeviceHasNoRoomFor(t *testing.T) {
	m := loud()
	for range 10 * maxQueuedRequests {
		m.Play(cueShot, 0, 0)
	}
	if len(m.requests) != maxQueuedRequests {
		t.Errorf("%d requests wait", len(m.requests))
	}
}

func TestEveryTuneGrowsWithTheAction(t *testing.T) {
	for _, name := range levels.Tunes() {
		last := 0.0
		for _, intensity := range []Intensity{Calm, Steady, Frantic} {
			m := loud()
			m.SetMusic(name, intensity)
			rms, peak := measure(listen(m, 4*time.Second), 0)
			if rms <= last || rms < 0.02 || peak >= ceiling {
				t.Errorf("%s at %d has RMS %.3f after %.3f, and peak %.2f", name, intensity, rms, last, peak)
			}
			last = rms
		}
	}
}

func TestVolumesAreSeparate(t *testing.T) {
	for _, c := range []struct {
		effects, music int
		tune           string
		audible        bool
	}{{0, 100, "", false}, {100, 0, "", true}, {0, 0, "grid", false}, {0, 100, "grid", true}} {
		m := NewMixer()
		m.SetVolumes(c.effects, c.music)
		m.SetMusic(c.tune, Busy)
		m.Play(cueKill, 0, 0)
		_, peak := measure(listen(m, time.Second), 0)
		if (peak > 0.01) != c.audible {
			t.Errorf("%+v peaks at %v", c, peak)
		}
	}
}

func TestPipeFeedsAPlayerUntilItExits(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs sh")
	}
	m := loud()
	file := filepath.Join(t.TempDir(), "heard")
	m.Play(cueKill, 0, 0)
	stream := &pcm{source: m, guard: func(work func()) { work() }}
	playThrough(context.Background(), []string{"sh", "-c", `head -c 4000 > "$0"`, file}, stream, func(string) {})
	heard, err := os.ReadFile(file)
	if err != nil || len(heard) != 4000 || slices.Max(heard) == 0 {
		t.Errorf("the player got %d bytes, %v", len(heard), err)
	}
}

func TestRelayPlaysAStreamAndSkipsRatherThanLags(t *testing.T) {
	m := loud()
	m.SetMusic("grid", Busy)
	header, samples := WAV(m)
	var relay Relay
	stream := io.MultiReader(bytes.NewReader(header), io.LimitReader(samples, int64(Bytes(5*time.Second))))
	if err := relay.Receive(stream); err != nil {
		t.Fatal(err)
	}
	heard := make([][2]float64, Rate.N(time.Second))
	relay.Stream(heard)
	_, early := measure(heard[:Rate.N(relayPrebuffer)], 0)
	if _, late := measure(heard[Rate.N(relayLimit):], 0); early < 0.01 || late > 0 {
		t.Errorf("peaks of %v at once and %v later", early, late)
	}
	if relay.Receive(bytes.NewReader(make([]byte, 100))) == nil {
		t.Error("it took something that is not a WAV")
	}
}

// BenchmarkSecond is one second of the busiest music.
func BenchmarkSecond(b *testing.B) {
	m := NewMixer()
	samples := make([][2]float64, Rate)
	m.SetVolumes(100, 100)
	m.SetMusic(finale, Frantic)
	for b.Loop() {
		m.Stream(samples)
	}
}
