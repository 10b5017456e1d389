package sound

import "strings"

// legato stretches each held note, so that its fade runs on under the next.
const legato = 1.5

// tune is a loop of chords, one a bar, with layers over it.
type tune struct {
	name  string
	tempo float64
	scale [7]int
	// chords are the degrees of the scale that each bar is built on.
	chords []int
	layers []layer
}

// layer is one instrument's part.
type layer struct {
	// from is the lowest intensity at which the layer plays.
	from  Intensity
	voice tone
	pan   float64
	// notes has a character for each sixteenth: a digit or letter is a degree
	// of the scale, "-" holds the note, "." rests, and "x" strikes a drum.
	notes string
	// A melody keeps its notes whatever the chord. Other parts follow the chord.
	melody bool
}

const degrees = "0123456789abcde"

// noteAt is the note that starts at a step and its length, which is zero if none does.
func (l *layer) noteAt(step int) (degree, steps int) {
	rest := l.notes[step%len(l.notes):]
	if rest[0] == '.' || rest[0] == '-' {
		return 0, 0
	}
	return strings.IndexByte(degrees, rest[0]), len(rest) - len(strings.TrimLeft(rest[1:], "-"))
}

// ratio is a note's pitch relative to the instrument's own.
func (l *layer) ratio(t *tune, chord, degree int) float64 {
	if degree < 0 {
		// A drum has no degree.
		return 1
	}
	const octave = 12
	if !l.melody {
		degree += chord
	}
	// A chord may be below the tonic, so the degree is raised an octave here and lowered again below.
	degree += len(t.scale)
	return semitones(t.scale[degree%len(t.scale)] + octave*(degree/len(t.scale)-1))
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

var (
	minor    = [7]int{0, 2, 3, 5, 7, 8, 10}
	dorian   = [7]int{0, 2, 3, 5, 7, 9, 10}
	phrygian = [7]int{0, 1, 3, 5, 7, 8, 10}
	harmonic = [7]int{0, 2, 3, 5, 7, 8, 11}

	kick  = tone{wave: sine, hz: 150, toHz: 40, length: 0.2, gain: 0.6}
	snare = tone{wave: noise, cutoff: 6000, toCutoff: 1800, length: 0.17, gain: 0.42}
	hat   = tone{wave: hiss, cutoff: 9000, length: 0.045, gain: 0.22}
	anvil = tone{wave: square, hz: 1175, cutoff: 6000, length: 0.09, gain: 0.07}
	bass  = tone{wave: saw, hz: a2 / 2, cutoff: 1100, toCutoff: 220, gain: 0.42}
	growl = tone{wave: square, hz: a2 / 2, cutoff: 1500, toCutoff: 250, gain: 0.3}
	pad   = tone{wave: saw, hz: a3, cutoff: 700, toCutoff: 1500, attack: 0.5, gain: 0.14}
	pluck = tone{wave: square, hz: a3, cutoff: 4000, toCutoff: 700, length: 0.17, gain: 0.14}
	bell  = tone{wave: triangle, hz: a4, length: 0.45, gain: 0.17}
	lead  = tone{wave: saw, hz: a4, cutoff: 3800, toCutoff: 1500, attack: 0.015, gain: 0.19}
)

// withPads adds the three notes of each bar's chord, held.
func withPads(layers ...layer) []layer {
	const held = "---------------"
	return append(layers,
		layer{voice: pad, notes: "0" + held, pan: -0.5},
		layer{voice: pad, notes: "2" + held, pan: 0.5},
		layer{voice: pad, notes: "4" + held})
}

var tunes = [...]tune{
	{name: "title", tempo: 100, scale: minor, chords: []int{0, -2, 2, -1}, layers: withPads(
		layer{voice: bass, notes: "0-----0-..0---7-"},
		layer{voice: bell, notes: "0.4.7.4.9.7.4.2.", pan: 0.3},
		layer{from: Steady, voice: kick, notes: "x.......x.x....."},
		layer{from: Steady, voice: snare, notes: "....x.......x..."},
		layer{from: Busy, voice: hat, notes: "..x...x...x...xx", pan: -0.3},
		layer{from: Busy, voice: lead, melody: true, notes: "" +
			"4-----2-4---7---" + "5-------4---2---" + "4-----2-4---6---" + "3-----------...." +
			"4-----2-4---7---" + "9-------7---5---" + "6-----4-2---4---" + "1-------3---1---"},
	)},
	{name: "grid", tempo: 122, scale: minor, chords: []int{0, 0, -2, -1, 0, 2, -2, -1}, layers: withPads(
		layer{voice: bass, notes: "0.0.0.700.0.0.70"},
		layer{from: Steady, voice: kick, notes: "x...x...x...x..."},
		layer{from: Steady, voice: hat, notes: "..x...x...x...x.", pan: 0.3},
		layer{from: Busy, voice: snare, notes: "....x.......x..." + "....x.......x.xx"},
		layer{from: Busy, voice: pluck, notes: "0479047904790497", pan: -0.3},
		layer{from: Frantic, voice: lead, melody: true, notes: "" +
			"7--4--7-9---7-4-" + "7-------..4-6-7-" + "9--7--5-7---5-4-" + "6-------3---6-8-" +
			"7--4--7-9---b-9-" + "9-------..6-9-b-" + "c--b--9-7---9-7-" + "8-------6---3---"},
	)},
	{name: "foundry", tempo: 132, scale: phrygian, chords: []int{0, 0, 1, 0, 0, 0, -1, 1}, layers: withPads(
		layer{voice: growl, notes: "0.00.0.00.0.7.0."},
		layer{from: Steady, voice: kick, notes: "x..x..x...x.x..."},
		layer{from: Steady, voice: anvil, notes: "..x....x..x...x.", pan: -0.4},
		layer{from: Busy, voice: snare, notes: "....x.......x..x"},
		layer{from: Busy, voice: hat, notes: "x.xxx.xxx.xxx.xx", pan: 0.3},
		layer{from: Busy, voice: pluck, notes: "7..4..7..4..9.7.", pan: 0.4},
		layer{from: Frantic, voice: lead, melody: true, notes: "" +
			"0-0-..3-4---3-1-" + "0-------....4-3-" + "5-5-..3-1---3-5-" + "4-------........" +
			"7-7-..4-7---8-7-" + "4-------....3-4-" + "6---3---1---3---" + "1-------5---1---"},
	)},
	{name: "void", tempo: 140, scale: dorian, chords: []int{0, 0, 3, 3, 2, 2, -1, 4}, layers: withPads(
		layer{voice: bass, notes: "0--0--0-0--0--7-"},
		layer{voice: bell, notes: "7.....b.....9..." + "....e.....b.....", pan: 0.5},
		layer{from: Steady, voice: kick, notes: "x.....x...x....."},
		layer{from: Steady, voice: hat, notes: "x.x.x.xxx.x.x.x.", pan: -0.3},
		layer{from: Busy, voice: snare, notes: "....x..x....x..."},
		layer{from: Busy, voice: pluck, notes: "024797420479b974", pan: -0.4},
		layer{from: Frantic, voice: lead, melody: true, notes: "" +
			"4-------7-----8-" + "9-------8---7---" + "5-----------3-5-" + "7---------------" +
			"6-------9-----a-" + "b-------a---9---" + "8-------6---3---" + "4-----------6-8-"},
	)},
	{name: "boss", tempo: 156, scale: harmonic, chords: []int{0, 0, -2, -3, 0, 3, -2, -3}, layers: withPads(
		layer{voice: growl, notes: "0070070070070470"},
		layer{from: Steady, voice: kick, notes: "x...x...x...x.x."},
		layer{from: Busy, voice: snare, notes: "....x.......x..." + "....x.....x.xxxx"},
		layer{from: Busy, voice: hat, notes: ".xxx.xxx.xxx.xxx", pan: 0.3},
		layer{from: Busy, voice: pluck, notes: "7424742497479747", pan: -0.4},
		layer{from: Frantic, voice: lead, melody: true, notes: "" +
			"7-7-6-7-9--7--6-" + "7---4---7-8-9-8-" + "9-9-7-9-c--9--7-" + "b---8---6---4---" +
			"7-7-6-7-b--9--7-" + "a---7---5-7-a-c-" + "c--b--9-7-9-c-9-" + "b-------d---b---"},
	)},
	{name: "push", tempo: 138, scale: dorian, chords: []int{0, 3, 0, 4, 2, 3, -1, 4}, layers: withPads(
		layer{voice: bass, notes: "0..7.0..4..7.4.2"},
		layer{from: Steady, voice: kick, notes: "x..x....x..x...."},
		layer{from: Steady, voice: pluck, notes: "..4...7...4..79.", pan: 0.4},
		layer{from: Busy, voice: snare, notes: "....x.......x..." + "....x..x....x.x."},
		layer{from: Busy, voice: hat, notes: "x.xx..x.x.xx..x.", pan: -0.3},
		layer{from: Busy, voice: bell, notes: "7.9.b..9.7..4...", pan: -0.4},
		layer{from: Frantic, voice: lead, melody: true, notes: "" +
			"7.7.4.7.9-7.4..." + "a.a.7.a.c-a.7..." + "b-9-7-4.7.9.b---" + "8-b-8-6.4---...." +
			"9.9.6.9.b-9.6..." + "a.a.7.a.c-a.c-e-" + "d-a-8-6.8.a.d---" + "b-------8-6-4---"},
	)},
	{name: "tanks", tempo: 92, scale: minor, chords: []int{0, 0, 3, 0, -2, 2, 3, 4}, layers: withPads(
		layer{voice: growl, notes: "0...4...0...4.4."},
		layer{from: Steady, voice: kick, notes: "x.......x......."},
		layer{from: Steady, voice: snare, notes: "....x.xx....x..." + "....x.xx..xxx.x."},
		layer{from: Busy, voice: hat, notes: "..x...x...x...x.", pan: 0.3},
		layer{from: Busy, voice: bell, notes: "0..24...7...4...", pan: -0.4},
		layer{from: Frantic, voice: lead, melody: true, notes: "" +
			"0--04---4---2--4" + "7-------4-------" + "5--57---5---3---" + "4-----------...." +
			"5--57---9---7---" + "6--46---9-------" + "a--97---5---7---" + "8-------4-------"},
	)},
}
