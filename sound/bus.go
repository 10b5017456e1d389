package sound

import "github.com/faiface/beep/effects"

const (
	// busVoices is the most tones that one bus plays at once.
	busVoices = 20
	blockSize = 256
)

type voice struct {
	oscillator oscillator
	panned     effects.Pan
}

// bus sums a fixed number of voices. beep's own mixer has no limit, and
// allocates each time it is read. It is a beep.Streamer that never ends.
type bus struct {
	voices  [busVoices]voice
	scratch [blockSize][2]float64
}

// play starts a tone on a free voice, or else on the one that is closest to its end.
func (b *bus) play(t Tone, ratio, pan float64) {
	chosen := &b.voices[0]
	for i := range b.voices {
		if v := &b.voices[i]; v.oscillator.remaining() < chosen.oscillator.remaining() {
			chosen = v
		}
	}
	chosen.oscillator.start(t, ratio)
	chosen.panned = effects.Pan{Streamer: &chosen.oscillator, Pan: pan}
}

func (b *bus) Err() error { return nil }

func (b *bus) Stream(samples [][2]float64) (int, bool) {
	clear(samples)
	for start := 0; start < len(samples); start += blockSize {
		block := samples[start:min(len(samples), start+blockSize)]
		for i := range b.voices {
			if v := &b.voices[i]; v.oscillator.remaining() > 0 {
				n, _ := v.panned.Stream(b.scratch[:len(block)])
				addInto(block, b.scratch[:n])
			}
		}
	}
	return len(samples), true
}

func addInto(sum, samples [][2]float64) {
	for i, sample := range samples {
		sum[i][0] += sample[0]
		sum[i][1] += sample[1]
	}
}
