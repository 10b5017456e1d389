package sound

// This file has what all the tunes share: scales, instruments, forms and a few parts.

var (
	minor    = [scaleLength]int{0, 2, 3, 5, 7, 8, 10}
	dorian   = [scaleLength]int{0, 2, 3, 5, 7, 9, 10}
	phrygian = [scaleLength]int{0, 1, 3, 5, 7, 8, 10}
	harmonic = [scaleLength]int{0, 2, 3, 5, 7, 8, 11}

	kick    = tone{wave: sine, hz: 150, toHz: 40, length: 0.2, gain: 0.6}
	snare   = tone{wave: noise, cutoff: 6000, toCutoff: 1800, length: 0.17, gain: 0.42}
	tom     = tone{wave: triangle, hz: 190, toHz: 80, length: 0.16, gain: 0.35}
	hat     = tone{wave: hiss, cutoff: 9000, length: 0.045, gain: 0.22}
	openHat = tone{wave: hiss, cutoff: 8000, length: 0.14, gain: 0.2}
	crash   = tone{wave: hiss, cutoff: 4500, toCutoff: 8000, length: 1.2, gain: 0.3}
	anvil   = tone{wave: square, hz: 1175, cutoff: 6000, length: 0.09, gain: 0.07}
	// A riser swells for about a bar. A longer one would outlast a game that ended under it.
	riser = tone{wave: noise, cutoff: 600, toCutoff: 14000, attack: 1.5, length: 2.8, gain: 1.1}

	bass  = tone{wave: saw, hz: a2 / 2, cutoff: 1100, toCutoff: 220, gain: 0.42}
	growl = tone{wave: square, hz: a2 / 2, cutoff: 1500, toCutoff: 250, gain: 0.3}
	drone = tone{wave: triangle, hz: a2, attack: 0.05, gain: 0.13}
	pad   = tone{wave: saw, hz: a3, cutoff: 700, toCutoff: 1500, attack: 0.5, gain: 0.14}
	pluck = tone{wave: square, hz: a3, cutoff: 4000, toCutoff: 700, length: 0.17, gain: 0.11}
	bell  = tone{wave: triangle, hz: a4, length: 0.45, gain: 0.13}

	// These play melodies.
	brass = tone{wave: saw, hz: a3, cutoff: 4200, toCutoff: 1700, attack: 0.015, gain: 0.3}
	reed  = tone{wave: square, hz: a3, cutoff: 3000, toCutoff: 1100, attack: 0.005, gain: 0.2}
	viol  = tone{wave: saw, hz: a3, cutoff: 1800, toCutoff: 4000, attack: 0.07, gain: 0.3}
	flute = tone{wave: triangle, hz: a3, attack: 0.03, gain: 0.24}
	glass = tone{wave: sine, hz: a4, gain: 0.15}
)

// octaveUp is an instrument for a melody that is written low.
func octaveUp(voice tone) tone {
	voice.hz *= 2
	return voice
}

// wholeBar holds a note to the end of its bar.
const wholeBar = "---------------"

var (
	pads = []layer{
		{voice: pad, notes: "0" + wholeBar, pan: -0.5},
		{voice: pad, notes: "2" + wholeBar, pan: 0.5},
		{voice: pad, notes: "4" + wholeBar},
	}
	// resting takes the place of the groove while nobody is fighting.
	resting = []layer{{voice: drone, notes: "0" + wholeBar}}
	// fill is played in the last bar of a section, and opening in the first of a chorus.
	fill = []layer{
		{from: Steady, voice: tom, notes: "........x..x..x.", pan: -0.3},
		{from: Busy, voice: snare, notes: "..........x..x.x"},
	}
	opening = []layer{{from: Steady, voice: crash, notes: "x...............", pan: 0.3}}
	// roll is the second phrase of a hurried section.
	roll = []layer{
		{voice: snare, notes: bars("x...x...x...x... x...x...x.x.x.x. x.x.x.x.x.x.x.x. xxxxxxxxxxxxxxxx")},
		{voice: riser, notes: bars("................ ................ ................ x...............")},
	}
)

// A climax goes up by a fourth, to the key that has most in common with the cues' own.
const climaxKey = 5

// songForm is an intro, two verses, a chorus, a breakdown, a development and a third verse. If the fight is
// busy, it then builds to a climax, which ends with the first theme in a higher key.
var songForm = []section{
	{phrases: [2]phraseName{call, answer}, treatment: hinted, lift: -1},
	{phrases: [2]phraseName{call, answer}},
	{phrases: [2]phraseName{call, variant}},
	{phrases: [2]phraseName{refrain, peak}, chorus: true},
	{phrases: [2]phraseName{call, call}, treatment: slowed, lift: -2},
	{phrases: [2]phraseName{bridge, bridge}, treatment: sequenced},
	{phrases: [2]phraseName{answer, variant}, harmonized: true},
	{phrases: [2]phraseName{refrain, bridge}, treatment: hurried, needs: Busy},
	{phrases: [2]phraseName{refrain, peak}, needs: Busy, lift: 1, chorus: true, harmonized: true},
	{phrases: [2]phraseName{call, variant}, needs: Busy, lift: 1, chorus: true, harmonized: true, key: climaxKey},
}

// finaleForm starts at its height and never rests, since a boss's last phase may be short.
var finaleForm = []section{
	{phrases: [2]phraseName{refrain, peak}, chorus: true, harmonized: true, key: climaxKey},
	{phrases: [2]phraseName{call, variant}, chorus: true, harmonized: true, key: climaxKey},
	{phrases: [2]phraseName{call, call}, treatment: slowed, chorus: true, harmonized: true},
	{phrases: [2]phraseName{bridge, bridge}, treatment: sequenced, harmonized: true},
	{phrases: [2]phraseName{refrain, peak}, chorus: true, harmonized: true},
	{phrases: [2]phraseName{answer, variant}, chorus: true, harmonized: true},
	{phrases: [2]phraseName{refrain, bridge}, treatment: hurried},
	{phrases: [2]phraseName{refrain, refrain}, treatment: slowed, chorus: true, harmonized: true, key: climaxKey},
	{phrases: [2]phraseName{peak, answer}, chorus: true, harmonized: true, key: climaxKey},
}
