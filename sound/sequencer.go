package sound

// Intensity is how hard the fight is. It decides which of a tune's layers and sections play.
type Intensity uint8

// The intensities.
const (
	Calm Intensity = iota
	Steady
	Busy
	Frantic
)

const (
	// echoLength is about three steps at the tunes' tempos.
	echoLength   = int(Rate) * 3 / 8
	echoFeedback = 0.28
	// musicBalance keeps the music under the effects when both are at one setting.
	musicBalance = 0.52
	// liftGain is how much louder each step of a section's lift makes it.
	liftGain = 0.15
	// legato stretches each held note, so that its fade runs on under the next.
	legato = 1.5
)

// sequencer plays a tune. It is a beep.Streamer that never ends.
type sequencer struct {
	bus bus
	// tune and intensity are what is playing. They catch up with what is wanted on a bar line. A tune is an
	// index into tunes plus one, or zero for silence.
	tune, wantedTune  int
	intensity, wanted Intensity
	// section is a place in the tune's form, and step is its next sixteenth note, which is untilStep samples away.
	section, step, untilStep int
	// echo is a ring buffer, and echoAt is the index of its oldest sample.
	echo   [echoLength][2]float32
	echoAt int
}

// follow sets the tune and the intensity wanted. Only silence begins and ends without waiting for a bar line.
func (s *sequencer) follow(tune int, intensity Intensity) {
	s.wantedTune = tune
	s.wanted = intensity
	if tune == 0 || s.tune == 0 {
		s.begin()
	}
}

// begin starts the wanted tune from its beginning.
func (s *sequencer) begin() {
	s.tune = s.wantedTune
	s.section = 0
	s.step = 0
	s.untilStep = 0
}

func (s *sequencer) Err() error { return nil }

func (s *sequencer) Stream(samples [][2]float64) (int, bool) {
	for rest := samples; len(rest) > 0; {
		n := len(rest)
		if s.tune > 0 {
			if s.untilStep == 0 {
				s.advance()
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

func (s *sequencer) playing() (*tune, *section) {
	t := &tunes[s.tune-1]
	return t, &t.form[s.section]
}

// advance plays the next step.
func (s *sequencer) advance() {
	if s.step%stepsPerBar == 0 {
		s.conduct()
	}
	s.playStep()
	s.step++
	t, _ := s.playing()
	s.untilStep = int(t.stepSeconds() * float64(Rate))
}

// conduct decides what a bar plays. The music swells, or comes to rest, at any bar. It thins only at a phrase,
// so that it follows a fight quickly without changing all the time.
func (s *sequencer) conduct() {
	if s.wantedTune != s.tune {
		s.begin()
	}
	if s.step%stepsPerPhrase == 0 || s.wanted > s.intensity || s.wanted == Calm {
		s.intensity = s.wanted
	}
	t, now := s.playing()
	cutShort := s.step == stepsPerPhrase && now.lift < 0 && s.intensity == Frantic
	if s.step < stepsPerSection && !cutShort {
		return
	}
	s.step = 0
	s.section = t.sectionAfter(s.section, s.intensity)
}

// playStep starts the notes of a step.
func (s *sequencer) playStep() {
	_, now := s.playing()
	s.playLayers(pads, Calm)
	if s.intensity == Calm {
		s.playLayers(resting, Calm)
		s.playMelody(Calm)
		return
	}
	level := Intensity(max(int(Calm), min(int(Frantic), int(s.intensity)+now.lift)))
	s.playGroove(level)
	s.playMelody(level)
}

func (s *sequencer) playGroove(level Intensity) {
	t, now := s.playing()
	if now.chorus {
		s.playLayers(t.chorus, level)
	} else {
		s.playLayers(t.verse, level)
	}
	switch {
	case now.treatment == hurried && s.step >= stepsPerPhrase:
		s.playLayers(roll, level)
	case s.step >= stepsPerSection-stepsPerBar:
		s.playLayers(fill, max(level, Steady))
	case now.chorus && s.step < stepsPerBar:
		s.playLayers(opening, level)
	}
}

func (s *sequencer) playLayers(layers []layer, level Intensity) {
	t, now := s.playing()
	for i := range layers {
		l := &layers[i]
		degree, steps := l.notes.at(s.step)
		switch {
		case l.from > level || steps == 0:
		case degree == drum:
			s.playNote(l.voice, 0, steps, l.pan)
		default:
			s.playNote(l.voice, now.key+t.pitch(t.chordAt(now, s.step)+degree), steps, l.pan)
		}
	}
}

// playMelody is heard at every level, since it is what tells one tune from another.
func (s *sequencer) playMelody(level Intensity) {
	const harmonyGain, harmonyPan = 0.6, 0.4
	t, now := s.playing()
	degree, steps := t.melodyAt(now, s.step)
	if steps == 0 {
		return
	}
	voice := t.soft
	if level >= Busy {
		voice = t.lead
	}
	s.playNote(voice, now.key+t.pitch(degree), steps, 0)
	if now.harmonized && level > Calm {
		voice.Gain *= harmonyGain
		s.playNote(voice, now.key+t.pitch(harmony(degree, t.chordAt(now, s.step))), steps, harmonyPan)
	}
}

// playNote takes a pitch in semitones. An instrument with no length of its own is held for the steps.
func (s *sequencer) playNote(voice Tone, pitch, steps int, pan float64) {
	t, now := s.playing()
	if voice.Length == 0 {
		voice.Length = float64(steps) * t.stepSeconds() * legato
	}
	voice.Gain *= musicBalance * (1 + liftGain*float64(now.lift))
	s.bus.play(voice, semitones(pitch), pan)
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
