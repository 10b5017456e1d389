package sound

import "strings"

// This file says how music is written down. tunes.go has the music, and sequencer.go plays it.

const (
	stepsPerBeat    = 4
	stepsPerBar     = 16
	barsPerPhrase   = 4
	stepsPerPhrase  = barsPerPhrase * stepsPerBar
	stepsPerSection = 2 * stepsPerPhrase
	scaleLength     = 7
)

// tune is a few phrases and two grooves, which its form makes into a piece of some minutes.
type tune struct {
	name  string
	tempo float64
	scale [scaleLength]int
	// lead plays the melody in a busy fight, and soft plays it otherwise.
	lead, soft Tone
	phrases    [phraseCount]phrase
	// verse and chorus are the grooves: all that plays under the melody but the pads.
	verse, chorus []layer
	// form is the order of the sections. The first is not played again when the last ends.
	form []section
}

// phraseName is the place of a phrase in its tune.
type phraseName uint8

const (
	// call opens the theme, and either answer or variant closes it.
	call phraseName = iota
	answer
	variant
	// refrain and peak are the second theme, which is higher and broader.
	refrain
	peak
	bridge
	phraseCount
)

// phrase is four bars of melody.
type phrase struct {
	chords chords
	notes  notes
}

// chords are the degrees of the scale that each bar of a phrase is built on.
type chords [barsPerPhrase]int

// treatment is how a section develops its tune's melody. Without one, the phrases are played as written.
type treatment uint8

const (
	// hinted plays only the first bar of each phrase.
	hinted treatment = iota + 1
	// slowed stretches the first phrase over the whole section.
	slowed
	// sequenced plays the first phrase, and then the call's first bar on each chord of the second.
	sequenced
	// hurried plays the call's first two bars at twice the speed on every chord, over a drum roll.
	hurried
)

// section is eight bars.
type section struct {
	phrases   [2]phraseName
	treatment treatment
	// A section is skipped if the fight is less intense than it needs.
	needs Intensity
	// lift is added to the fight's intensity. A section that holds back is cut short by a frantic fight.
	lift int
	// A chorus has the second groove, and a harmonized melody has a second voice under it.
	chorus, harmonized bool
	// key is in semitones from the tune's own.
	key int
}

// layer is one instrument's part in a groove. Its degrees count from the chord.
type layer struct {
	// from is the lowest intensity at which the layer plays.
	from  Intensity
	voice Tone
	pan   float64
	notes notes
}

// notes has a character for each sixteenth: a digit or letter is a degree of the scale, "-" holds the note,
// "." rests, and "x" strikes a drum. It repeats.
type notes string

const (
	degrees = "0123456789abcdefg"
	drum    = -1
)

// bars reads notes that have a space at each bar line.
func bars(text string) notes { return notes(strings.ReplaceAll(text, " ", "")) }

// at is the note that starts at a step and its length, which is zero if none does.
func (n notes) at(step int) (degree, steps int) {
	rest := string(n[step%len(n):])
	if rest[0] == '.' || rest[0] == '-' {
		return 0, 0
	}
	return strings.IndexByte(degrees, rest[0]), len(rest) - len(strings.TrimLeft(rest[1:], "-"))
}

func (t *tune) stepSeconds() float64 { return 60 / t.tempo / stepsPerBeat }

// sectionAfter is the next place in the form that suits an intensity.
func (t *tune) sectionAfter(place int, intensity Intensity) int {
	for place++; place < len(t.form); place++ {
		if t.form[place].needs <= intensity {
			return place
		}
	}
	return 1
}

// chordAt is the chord at a step of a section.
func (t *tune) chordAt(s *section, step int) int {
	if s.treatment == slowed {
		step /= 2
	}
	return t.phrases[s.phrases[step/stepsPerPhrase]].chords[step/stepsPerBar%barsPerPhrase]
}

// melodyAt is the note that starts at a step of a section and its length, which is zero if none does.
func (t *tune) melodyAt(s *section, step int) (degree, steps int) {
	motif := &t.phrases[call]
	// The motif moves to a chord by the shortest way, so that it stays in its register.
	shift := inScale(t.chordAt(s, step)-motif.chords[0]+scaleLength/2) - scaleLength/2
	switch {
	case s.treatment == hinted && step%stepsPerPhrase >= stepsPerBar, s.treatment == slowed && step%2 == 1:
		return 0, 0
	case s.treatment == slowed:
		degree, steps = t.phrases[s.phrases[0]].notes.at(step / 2)
		return degree, 2 * steps
	case s.treatment == sequenced && step >= stepsPerPhrase:
		degree, steps = motif.notes.at(step % stepsPerBar)
		return degree + shift, steps
	case s.treatment == hurried:
		degree, steps = motif.notes.at(step % stepsPerBar * 2)
		return degree + shift, (steps + 1) / 2
	}
	return t.phrases[s.phrases[step/stepsPerPhrase]].notes.at(step)
}

// inScale is a degree without its octave.
func inScale(degree int) int { return (degree%scaleLength + scaleLength) % scaleLength }

func inChord(degree, chord int) bool {
	const third, fifth = 2, 4
	above := inScale(degree - chord)
	return above == 0 || above == third || above == fifth
}

// harmony is the nearest note of a chord that is at least a third below a degree.
func harmony(degree, chord int) int {
	below := degree - 2
	for !inChord(below, chord) {
		below--
	}
	return below
}

// pitch is a degree in semitones above the tonic.
func (t *tune) pitch(degree int) int {
	const octave = 12
	return t.scale[inScale(degree)] + octave*(degree-inScale(degree))/scaleLength
}

// tuneNamed is a tune's index plus one, or zero if there is none of that name.
func tuneNamed(name string) int {
	for i := range tunes {
		if tunes[i].name == name {
			return i + 1
		}
	}
	return 0
}
