// Package sound synthesizes the game's effects and music, mixes them, and plays
// the mix on whatever device there is.
package sound

import (
	"math"

	"github.com/faiface/beep"
)

// Rate is the sample rate of all sound.
const Rate beep.SampleRate = 44100

// Wave is the shape of a tone.
type Wave uint8

// The waves.
const (
	Sine Wave = iota
	Triangle
	Square
	Saw
	Noise
	// Hiss is noise with its low end taken out.
	Hiss
)

// Tone is the recipe for one note. Times are in seconds and pitches in hertz.
type Tone struct {
	Wave Wave
	// The pitch glides from Hz to ToHz, if that is set.
	Hz, ToHz float64
	// The low-pass filter glides from Cutoff to ToCutoff, if those are set.
	Cutoff, ToCutoff      float64
	Delay, Attack, Length float64
	Gain                  float64
}

const (
	// No note starts or stops faster than this, which would click.
	shortestAttack = 0.002
	openFilter     = 14000
)

// oscillator plays a tone once. It is a beep.Streamer.
type oscillator struct {
	wave Wave
	// These count samples: of the delay still to wait, played so far, of the attack, and in all.
	wait, age, attack, length int
	gain                      float64
	// With each sample, phase advances by step, and step is multiplied by glide.
	phase, step, glide float64
	// With each sample, the filter's cutoff is multiplied by sweep.
	cutoff, sweep float64
	// stage1 and stage2 are the last outputs of the two filters.
	stage1, stage2 float64
	// random is the state of the xorshift generator that makes noise.
	random uint32
}

// start tunes the tone by a ratio and begins it.
func (o *oscillator) start(t Tone, ratio float64) {
	const rate = float64(Rate)
	length := max(1, int(t.Length*rate))
	perSample := func(from, to float64) float64 {
		if from == 0 || to == 0 {
			return 1
		}
		return math.Pow(to/from, 1/float64(length))
	}
	if t.Cutoff == 0 {
		t.Cutoff = openFilter
	}
	*o = oscillator{
		wave: t.Wave, wait: int(t.Delay * rate), attack: int(max(t.Attack, shortestAttack) * rate), length: length,
		gain: t.Gain, step: t.Hz * ratio / rate, glide: perSample(t.Hz, t.ToHz),
		cutoff: 2 * math.Pi * t.Cutoff / rate, sweep: perSample(t.Cutoff, t.ToCutoff),
		random: o.random | 1,
	}
}

// remaining is the number of samples still to play.
func (o *oscillator) remaining() int { return o.wait + o.length - o.age }

func (o *oscillator) Err() error { return nil }

func (o *oscillator) Stream(samples [][2]float64) (int, bool) {
	n := min(len(samples), o.remaining())
	silent := min(n, o.wait)
	clear(samples[:silent])
	o.wait -= silent
	if o.wave == Noise || o.wave == Hiss {
		o.fillNoise(samples[silent:n])
	} else {
		o.fillWave(samples[silent:n])
	}
	o.filterAndFade(samples[silent:n])
	return n, n > 0
}

// The loops below are most of the cost of sound, so they keep their state in locals.

// fillWave puts the bare wave in the left channel.
func (o *oscillator) fillWave(samples [][2]float64) {
	wave := o.wave
	phase, step, glide := o.phase, o.step, o.glide
	for i := range samples {
		switch wave {
		case Sine:
			// Two parabolas are near enough to a sine, at a fraction of the cost.
			x := 2*phase - 1
			samples[i][0] = 4 * x * (1 - math.Abs(x))
		case Triangle:
			samples[i][0] = 4*math.Abs(phase-0.5) - 1
		case Square:
			samples[i][0] = ramp(phase, step) - ramp(wrap(phase+0.5), step)
		default:
			samples[i][0] = ramp(phase, step)
		}
		phase = wrap(phase + step)
		step *= glide
	}
	o.phase, o.step = phase, step
}

func (o *oscillator) fillNoise(samples [][2]float64) {
	random := o.random
	for i := range samples {
		random ^= random << 13
		random ^= random >> 17
		random ^= random << 5
		samples[i][0] = float64(int32(random)) * (1.0 / math.MaxInt32)
	}
	o.random = random
}

// filterAndFade passes the left channel through the filter and the envelope, and puts the result in both.
func (o *oscillator) filterAndFade(samples [][2]float64) {
	stage1, stage2 := o.stage1, o.stage2
	cutoff, sweep := o.cutoff, o.sweep
	rise, fall := 1/float64(o.attack), 1/float64(o.length)
	age := float64(o.age)
	gain := o.gain
	highPass := o.wave == Hiss
	for i := range samples {
		// The filter is two one-pole low-pass filters in a row.
		raw := samples[i][0]
		alpha := cutoff / (1 + cutoff)
		stage1 = stage1*(1-alpha) + raw*alpha
		stage2 = stage2*(1-alpha) + stage1*alpha
		value := stage2
		if highPass {
			value = raw - stage1
		}
		cutoff *= sweep
		age++
		fading := 1 - age*fall
		value *= gain * fading * fading
		if rising := age * rise; rising < 1 {
			value *= rising
		}
		samples[i][0], samples[i][1] = value, value
	}
	o.stage1, o.stage2 = stage1, stage2
	o.cutoff = cutoff
	o.age += len(samples)
}

func wrap(phase float64) float64 {
	if phase >= 1 {
		return phase - 1
	}
	return phase
}

// ramp is a sawtooth with its corner rounded over one sample, which keeps high
// notes from aliasing.
func ramp(phase, step float64) float64 {
	value := 2*phase - 1
	if phase < step {
		t := phase/step - 1
		return value + t*t
	}
	if phase > 1-step {
		t := (phase-1)/step + 1
		return value - t*t
	}
	return value
}

// semitones is the ratio of pitches that far apart.
func semitones(n int) float64 { return math.Exp2(float64(n) / 12) }
