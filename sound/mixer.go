package sound

import (
	"math"
	"sync/atomic"

	"github.com/faiface/beep/effects"
)

const (
	// ceiling is the highest sample that leaves the mixer, 1 dB below full scale.
	ceiling = 0.89
	// recovery is how much of the limiter's cut is undone each sample.
	recovery = 0.0002
	// Repeats of a cue closer than this many samples would only add loudness.
	repeatGap = int(Rate) / 25

	requestsQueued = 64
	// widestPan keeps something of every sound in both ears.
	widestPan = 0.7
)

type request struct {
	cue   Cue
	pan   float64
	pitch int
}

// Mixer is one player's sound, as a beep.Streamer that never ends. One goroutine
// may stream it while others call its other methods, none of which ever waits.
// Nothing is synthesized unless it is being streamed. A nil Mixer is silent.
type Mixer struct {
	requests                 chan request
	effectsLevel, musicLevel atomic.Int32
	tune, intensity          atomic.Int32

	effects  bus
	music    sequencer
	clock    int
	lastCued [cueCount]int
	squeeze  float64
	scratch  [blockSize][2]float64
	volumes  [2]effects.Gain
}

// NewMixer starts silent, until SetVolumes is called.
func NewMixer() *Mixer {
	m := &Mixer{requests: make(chan request, requestsQueued), clock: repeatGap, squeeze: 1}
	m.volumes = [2]effects.Gain{{Streamer: &m.effects}, {Streamer: &m.music}}
	return m
}

// SetVolumes takes percentages.
func (m *Mixer) SetVolumes(effects, music int) {
	if m != nil {
		m.effectsLevel.Store(int32(effects))
		m.musicLevel.Store(int32(music))
	}
}

// Play starts a cue at a pan from -1 (left) to 1, raised by some semitones. It
// drops the cue if the device has stalled.
func (m *Mixer) Play(cue Cue, pan float64, pitch int) {
	if m == nil {
		return
	}
	select {
	case m.requests <- request{cue, max(-1, min(1, pan)) * widestPan, pitch}:
	default:
	}
}

// SetMusic chooses the tune by name, and how many of its layers play. An
// unknown name is silence.
func (m *Mixer) SetMusic(name string, intensity Intensity) {
	if m != nil {
		m.tune.Store(int32(tuneNamed(name)))
		m.intensity.Store(int32(intensity))
	}
}

// Quieten thins whatever music is playing to its first layers.
func (m *Mixer) Quieten() {
	if m != nil {
		m.intensity.Store(int32(Calm))
	}
}

// Err is always nil.
func (m *Mixer) Err() error { return nil }

// Stream fills samples with the mix, which never clips.
func (m *Mixer) Stream(samples [][2]float64) (int, bool) {
	m.takeRequests()
	m.music.follow(int(m.tune.Load()), Intensity(m.intensity.Load()))
	levels := [...]int32{m.effectsLevel.Load(), m.musicLevel.Load()}
	clear(samples)
	for start := 0; start < len(samples); start += blockSize {
		block := samples[start:min(len(samples), start+blockSize)]
		for i, level := range levels {
			// Squaring makes equal steps of the setting sound about equal.
			fraction := float64(level) / 100
			m.volumes[i].Gain = fraction*fraction - 1
			if level > 0 || m.volumes[i].Streamer == &m.effects {
				m.volumes[i].Stream(m.scratch[:len(block)])
				addInto(block, m.scratch[:len(block)])
			}
		}
	}
	m.limit(samples)
	m.clock += len(samples)
	return len(samples), true
}

func (m *Mixer) takeRequests() {
	for range len(m.requests) {
		r := <-m.requests
		if m.clock-m.lastCued[r.cue] < repeatGap || m.effectsLevel.Load() == 0 {
			continue
		}
		m.lastCued[r.cue] = m.clock
		for _, t := range cues[r.cue] {
			m.effects.play(t, semitones(r.pitch), r.pan)
		}
	}
}

// limit turns the whole mix down at once for a peak, and back up slowly.
func (m *Mixer) limit(samples [][2]float64) {
	squeeze := m.squeeze
	for i := range samples {
		left, right := math.Abs(samples[i][0]), math.Abs(samples[i][1])
		squeeze += (1 - squeeze) * recovery
		if left*squeeze > ceiling || right*squeeze > ceiling {
			squeeze = ceiling / max(left, right)
		}
		samples[i][0] *= squeeze
		samples[i][1] *= squeeze
	}
	m.squeeze = squeeze
}
