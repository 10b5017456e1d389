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
	// musicBalance keeps the music under the effects when both are at one setting.
	musicBalance = 0.62
)

// sequencer plays a tune. It is a beep.Streamer that never ends.
type sequencer struct {
	bus bus
	// tune is an index into tunes plus one, or zero for silence.
	tune int
	// intensity is what is playing. It catches up with wanted at the start of a bar or phrase.
	wanted, intensity Intensity
	// step is the next sixteenth note, which is untilStep samples away.
	step, untilStep int
	// echo is a ring buffer, and echoAt is the index of its oldest sample.
	echo   [echoLength][2]float32
	echoAt int
}

// follow sets the tune and the intensity wanted. A new tune starts from its beginning.
func (s *sequencer) follow(tune int, intensity Intensity) {
	s.wanted = intensity
	if tune != s.tune {
		s.tune = tune
		s.step = 0
		s.untilStep = 0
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

// playStep starts the notes of the next step. Layers are added at any bar but removed only at a phrase,
// so that the music follows a fight quickly without changing all the time.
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
			note.gain *= musicBalance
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
		s.echoAt++
		if s.echoAt == echoLength {
			s.echoAt = 0
		}
	}
}
