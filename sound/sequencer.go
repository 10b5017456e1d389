package sound

// Intensity is how many of a tune's layers play.
type Intensity uint8

// The intensities.
const (
	Calm Intensity = iota
	Steady
	Busy
	Frantic
)

const (
	stepsPerBeat = 4
	stepsPerBar  = 16
	// echoLength is about three steps at the tunes' tempos.
	echoLength   = int(Rate) * 3 / 8
	echoFeedback = 0.28
	// musicLevel keeps the music under the effects when both are at one setting.
	musicLevel = 0.62
)

// sequencer plays a tune. It is a beep.Streamer that never ends.
type sequencer struct {
	bus bus
	// tune counts from one, and zero is silence.
	tune              int
	wanted, intensity Intensity
	step, untilStep   int
	echo              [echoLength][2]float32
	echoAt            int
}

func (s *sequencer) follow(tune int, intensity Intensity) {
	if s.wanted = intensity; tune != s.tune {
		s.tune, s.step, s.untilStep = tune, 0, 0
	}
}

func (s *sequencer) Err() error { return nil }

func (s *sequencer) Stream(samples [][2]float64) (int, bool) {
	for rest := samples; len(rest) > 0; {
		n := len(rest)
		if s.tune > 0 {
			if s.untilStep == 0 {
				s.playStep(&tunes[s.tune-1])
			}
			n = min(n, s.untilStep)
			s.untilStep -= n
		}
		s.bus.Stream(rest[:n])
		rest = rest[n:]
	}
	s.addEcho(samples)
	return len(samples), true
}

// playStep lets layers in at any bar but out only at a phrase, so that the
// music answers a fight quickly and does not flutter with it.
func (s *sequencer) playStep(t *tune) {
	const stepsPerPhrase = 4 * stepsPerBar
	if s.step%stepsPerPhrase == 0 || s.step%stepsPerBar == 0 && s.wanted > s.intensity {
		s.intensity = s.wanted
	}
	stepSeconds := 60 / t.tempo / stepsPerBeat
	chord := t.chords[s.step/stepsPerBar%len(t.chords)]
	for _, l := range t.layers {
		if l.from > s.intensity {
			continue
		}
		if degree, steps := l.noteAt(s.step); steps > 0 {
			note := l.voice
			if note.length == 0 {
				note.length = float64(steps) * stepSeconds * legato
			}
			note.gain *= musicLevel
			s.bus.play(note, l.ratio(t, chord, degree), l.pan)
		}
	}
	s.step++
	s.untilStep = int(stepSeconds * float64(Rate))
}

// addEcho swaps left and right on each repeat.
func (s *sequencer) addEcho(samples [][2]float64) {
	// floor keeps a dying echo out of the denormal numbers, which are slow.
	const floor = 1e-9
	for i := range samples {
		past := &s.echo[s.echoAt]
		samples[i][0] += float64(past[1]) * echoFeedback
		samples[i][1] += float64(past[0]) * echoFeedback
		*past = [2]float32{float32(samples[i][0] + floor), float32(samples[i][1] + floor)}
		if s.echoAt++; s.echoAt == echoLength {
			s.echoAt = 0
		}
	}
}
