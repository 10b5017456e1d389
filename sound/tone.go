// Package sound synthesizes the game's effects and music, mixes them, and plays
// the mix on whatever device there is.
package sound

import (
	"math"

	"github.com/faiface/beep"
)

// Rate is the sample rate of all sound.
const Rate beep.SampleRate = 44100

type wave uint8

const (
	sine wave = iota
	triangle
	square
	saw
	noise
	// hiss is noise with its low end taken out.
	hiss
)

// tone is the recipe for one note. Times are in seconds and pitches in hertz.
type tone struct {
	wave wave
	// The pitch glides from hz to toHz, if that is set.
	hz, toHz float64
	// A low-pass filter glides from bright to toBright, if those are set.
	bright, toBright      float64
	delay, attack, length float64
	gain                  float64
}

const (
	// No note starts or stops faster than this, which would click.
	shortestAttack = 0.002
	openFilter     = 14000
)

// oscillator plays a tone once. It is a beep.Streamer.
type oscillator struct {
	wave                      wave
	wait, age, attack, length int
	gain                      float64
	phase, step, glide        float64
	cutoff, sweep             float64
	low, lower                float64
	random                    uint32
}

// start tunes the tone by a ratio and begins it.
func (o *oscillator) start(t tone, ratio float64) {
	const rate = float64(Rate)
	length := max(1, int(t.length*rate))
	perSample := func(from, to float64) float64 {
		if from == 0 || to == 0 {
			return 1
		}
		return math.Pow(to/from, 1/float64(length))
	}
	if t.bright == 0 {
		t.bright = openFilter
	}
	*o = oscillator{
		wave: t.wave, wait: int(t.delay * rate), attack: int(max(t.attack, shortestAttack) * rate), length: length,
		gain: t.gain, step: t.hz * ratio / rate, glide: perSample(t.hz, t.toHz),
		cutoff: 2 * math.Pi * t.bright / rate, sweep: perSample(t.bright, t.toBright),
		random: o.random | 1,
	}
}

// left is the number of samples still to play.
func (o *oscillator) left() int { return o.wait + o.length - o.age }

func (o *oscillator) Err() error { return nil }

func (o *oscillator) Stream(samples [][2]float64) (int, bool) {
	n := min(len(samples), o.left())
	silent := min(n, o.wait)
	clear(samples[:silent])
	o.wait -= silent
	rise, fall := 1/float64(o.attack), 1/float64(o.length)
	for i := silent; i < n; i++ {
		raw := o.raw()
		// Two one-pole filters in a row.
		opening := o.cutoff / (1 + o.cutoff)
		o.low += opening * (raw - o.low)
		o.lower += opening * (o.low - o.lower)
		value := o.lower
		if o.wave == hiss {
			value = raw - o.low
		}
		o.age++
		fading := 1 - float64(o.age)*fall
		value *= o.gain * min(1, float64(o.age)*rise) * fading * fading
		samples[i] = [2]float64{value, value}

		if o.phase += o.step; o.phase >= 1 {
			o.phase--
		}
		o.step *= o.glide
		o.cutoff *= o.sweep
	}
	return n, n > 0
}

func (o *oscillator) raw() float64 {
	switch o.wave {
	case sine:
		// Two parabolas: near enough to a sine, at a fraction of the cost.
		x := 2*o.phase - 1
		return 4 * x * (1 - math.Abs(x))
	case triangle:
		return 4*math.Abs(o.phase-0.5) - 1
	case square:
		opposite := o.phase + 0.5
		if opposite >= 1 {
			opposite--
		}
		return o.ramp(o.phase) - o.ramp(opposite)
	case saw:
		return o.ramp(o.phase)
	}
	o.random ^= o.random << 13
	o.random ^= o.random >> 17
	o.random ^= o.random << 5
	return float64(int32(o.random)) / math.MaxInt32
}

// ramp is a sawtooth with its corner rounded over one sample, which keeps high
// notes from aliasing.
func (o *oscillator) ramp(phase float64) float64 {
	value := 2*phase - 1
	if phase < o.step {
		t := phase/o.step - 1
		return value + t*t
	}
	if phase > 1-o.step {
		t := (phase-1)/o.step + 1
		return value - t*t
	}
	return value
}

// semitones is the ratio of pitches that far apart.
func semitones(n int) float64 { return math.Exp2(float64(n) / 12) }
