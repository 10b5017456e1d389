package sound

import (
	"math"
	"sync/atomic"

	"github.com/faiface/beep/effects"
)

const (
	// ceiling is the highest sample that leaves the mixer, 1 dB below full scale.
	ceiling = 0.89
	// limiterAttack is how far the gain falls with each sample before a peak.
	limiterAttack = 0.002
	// limiterRelease is how much of the limiter's cut is undone each sample.
	limiterRelease = 0.0002

	maxQueuedRequests = 128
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
	// Any goroutine may use these fields.
	requests                 chan request
	effectsLevel, musicLevel atomic.Int32
	tune, intensity          atomic.Int32
	// heardAt is the arena's time when it was last heard.
	heardAt atomic.Int64

	// The rest belong to the goroutine that streams.
	effects desk
	music   sequencer
	// effectsGain and musicGain apply the volumes to effects and music.
	effectsGain, musicGain effects.Gain
	limiterGain            float64
	scratch                [blockSize][2]float64
}

// NewMixer starts silent, until SetVolumes is called.
func NewMixer() *Mixer {
	m := &Mixer{requests: make(chan request, maxQueuedRequests), effects: newDesk(), limiterGain: 1}
	m.effectsGain.Streamer = &m.effects
	m.musicGain.Streamer = &m.music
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
// drops the cue if the device has stalled. A nil cue is silent.
func (m *Mixer) Play(cue Cue, pan float64, pitch int) {
	if m == nil || cue == nil {
		return
	}
	select {
	case m.requests <- request{cue: cue, pan: max(-1, min(1, pan)) * widestPan, pitch: pitch}:
	default:
	}
}

// SetMusic chooses the tune by name, and how hard it plays, from the next bar
// line. An unknown name is silence.
func (m *Mixer) SetMusic(name string, intensity Intensity) {
	if m != nil {
		m.tune.Store(int32(tuneNamed(name)))
		m.intensity.Store(int32(intensity))
	}
}

// Quieten brings whatever music is playing to rest.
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
	effectsLevel := m.effectsLevel.Load()
	musicLevel := m.musicLevel.Load()
	clear(samples)
	for start := 0; start < len(samples); start += blockSize {
		block := samples[start:min(len(samples), start+blockSize)]
		// Effects run on even when silent, so that none is left half played when the volume returns.
		m.mixInto(block, &m.effectsGain, effectsLevel)
		if musicLevel > 0 {
			m.mixInto(block, &m.musicGain, musicLevel)
		}
		m.limit(block)
	}
	return len(samples), true
}

// mixInto adds the next samples of a source to a block, at a volume in percent.
func (m *Mixer) mixInto(block [][2]float64, source *effects.Gain, percent int32) {
	// Squaring makes equal steps of the setting sound about equal. beep multiplies by one plus Gain.
	fraction := float64(percent) / 100
	source.Gain = fraction*fraction - 1
	source.Stream(m.scratch[:len(block)])
	addInto(block, m.scratch[:len(block)])
}

// takeRequests starts the cues that Play has queued.
func (m *Mixer) takeRequests() {
	for range len(m.requests) {
		r := <-m.requests
		if m.effectsLevel.Load() > 0 {
			m.effects.play(r)
		}
	}
}

// limit turns a block down just ahead of a peak, so that the wave keeps its shape, and back up slowly.
func (m *Mixer) limit(block [][2]float64) {
	var allowed [blockSize]float64
	ahead := 1.0
	for i := len(block) - 1; i >= 0; i-- {
		ahead += limiterAttack
		if peak := max(math.Abs(block[i][0]), math.Abs(block[i][1])); peak*ahead > ceiling {
			ahead = ceiling / peak
		}
		allowed[i] = ahead
	}
	gain := m.limiterGain
	for i := range block {
		gain += (1 - gain) * limiterRelease
		if gain > allowed[i] {
			gain = allowed[i]
		}
		block[i][0] *= gain
		block[i][1] *= gain
	}
	m.limiterGain = gain
}
