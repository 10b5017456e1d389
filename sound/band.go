package sound

// This file has what all the tunes share: scales, instruments, forms and a few parts.

var (
	minor    = [scaleLength]int{0, 2, 3, 5, 7, 8, 10}
	dorian   = [scaleLength]int{0, 2, 3, 5, 7, 9, 10}
	phrygian = [scaleLength]int{0, 1, 3, 5, 7, 8, 10}
	harmonic = [scaleLength]int{0, 2, 3, 5, 7, 8, 11}

	kick    = Tone{Wave: Sine, Hz: 150, ToHz: 40, Length: 0.2, Gain: 0.6}
	snare   = Tone{Wave: Noise, Cutoff: 6000, ToCutoff: 1800, Length: 0.17, Gain: 0.42}
	tom     = Tone{Wave: Triangle, Hz: 190, ToHz: 80, Length: 0.16, Gain: 0.35}
	hat     = Tone{Wave: Hiss, Cutoff: 9000, Length: 0.045, Gain: 0.22}
	openHat = Tone{Wave: Hiss, Cutoff: 8000, Length: 0.14, Gain: 0.2}
	crash   = Tone{Wave: Hiss, Cutoff: 4500, ToCutoff: 8000, Length: 1.2, Gain: 0.3}
	anvil   = Tone{Wave: Square, Hz: 1175, Cutoff: 6000, Length: 0.09, Gain: 0.07}
	// A riser swells for about a bar. A longer one would outlast a game that ended under it.
	riser = Tone{Wave: Noise, Cutoff: 600, ToCutoff: 14000, Attack: 1.5, Length: 2.8, Gain: 1.1}

	bass  = Tone{Wave: Saw, Hz: a2 / 2, Cutoff: 1100, ToCutoff: 220, Gain: 0.42}
	growl = Tone{Wave: Square, Hz: a2 / 2, Cutoff: 1500, ToCutoff: 250, Gain: 0.3}
	drone = Tone{Wave: Triangle, Hz: a2, Attack: 0.05, Gain: 0.13}
	pad   = Tone{Wave: Saw, Hz: a3, Cutoff: 700, ToCutoff: 1500, Attack: 0.5, Gain: 0.14}
	pluck = Tone{Wave: Square, Hz: a3, Cutoff: 4000, ToCutoff: 700, Length: 0.17, Gain: 0.11}
	bell  = Tone{Wave: Triangle, Hz: a4, Length: 0.45, Gain: 0.13}

	// These play melodies.
	brass = Tone{Wave: Saw, Hz: a3, Cutoff: 4200, ToCutoff: 1700, Attack: 0.015, Gain: 0.3}
	reed  = Tone{Wave: Square, Hz: a3, Cutoff: 3000, ToCutoff: 1100, Attack: 0.005, Gain: 0.2}
	viol  = Tone{Wave: Saw, Hz: a3, Cutoff: 1800, ToCutoff: 4000, Attack: 0.07, Gain: 0.3}
	flute = Tone{Wave: Triangle, Hz: a3, Attack: 0.03, Gain: 0.24}
	glass = Tone{Wave: Sine, Hz: a4, Gain: 0.15}
)

// octaveUp is an instrument for a melody that is written low.
func octaveUp(voice Tone) Tone {
	voice.Hz *= 2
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
