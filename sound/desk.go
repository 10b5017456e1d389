package sound

import "math"

// These times are in samples.
const (
	// Repeats of a cue closer than repeatGap would only add loudness. Kills and shards are
	// kept beatGap apart, which is slow enough to hear each one.
	repeatGap = int(Rate) / 25
	beatGap   = int(Rate) / 16
	// Effects that every kill or hit can set off are effectGap apart, so that they leave the gun to be heard.
	effectGap = int(Rate) / 6
	boostGap  = int(Rate) * 3 / 2
	// Warnings less than crowdGap apart are one crowd, which is announced again after crowdRepeat.
	crowdGap    = int(Rate) * 2 / 5
	crowdRepeat = int(Rate) * 4
	// A run of shards starts again from its lowest note after runGap.
	runGap = int(Rate)
	// duckTime is how long the chatter stays down after an alert begins.
	duckTime = int(Rate) * 2 / 5
	// densityMemory is how long it takes to forget most of the chatter.
	densityMemory = float64(Rate) / 2
)

const (
	// duckedGain is about 9 dB down. The gain goes this share of the way there, or back, with each sample.
	duckedGain, duckAttack, duckRelease = 0.35, 0.005, 0.0002
	// Chatter is turned down once the density is above clearDensity, which is 12 cues a second.
	clearDensity = 6
)

// shardRun climbs a minor pentatonic, in semitones, and then goes round its last shardLoop notes.
var shardRun = [...]int{-5, -2, 0, 3, 5, 7, 10, 12, 15, 17, 19}

const shardLoop = 4

// desk decides which effects play and how loudly, so that the mix stays clear however
// much happens. It is a beep.Streamer that never ends.
type desk struct {
	ordinary, chatter, alerts bus
	// clock counts samples. lastAsked and lastPlayed are its values when each cue was last wanted, and last began.
	clock                 int
	lastAsked, lastPlayed map[Cue]int
	// density counts the chatter that has begun, and fades over densityMemory.
	density     float64
	chatterGain float64
	duckedUntil int
	shardNote   int
	scratch     [blockSize][2]float64
}

func newDesk() desk {
	return desk{clock: crowdRepeat, chatterGain: 1, lastAsked: map[Cue]int{}, lastPlayed: map[Cue]int{}}
}

// play starts a cue, unless it is too soon after the last of its kind.
func (d *desk) play(r request) {
	due := d.due(r.cue)
	d.lastAsked[r.cue] = d.clock
	if !due {
		return
	}
	if r.cue == cueShard {
		r.pitch += d.nextShardPitch()
	}
	d.lastPlayed[r.cue] = d.clock
	var target *bus
	gain := 1.0
	switch r.cue.role {
	case ordinaryRole:
		target = &d.ordinary
	case chatterRole:
		target = &d.chatter
		d.density++
		// Power adds, so this holds the loudness level.
		gain = math.Sqrt(min(1, clearDensity/d.density))
	case alertRole, arrivalRole:
		target = &d.alerts
		d.duckedUntil = d.clock + duckTime
	}
	for _, t := range r.cue.tones {
		t.Gain *= gain
		target.play(t, semitones(r.pitch), r.pan)
	}
}

func (d *desk) due(cue Cue) bool {
	sincePlayed := d.clock - d.lastPlayed[cue]
	switch {
	case cue.role == arrivalRole:
		return d.clock-d.lastAsked[cue] >= crowdGap || sincePlayed >= crowdRepeat
	case cue == cuePop || cue == cueShard:
		return sincePlayed >= beatGap
	case cue == cueBlast || cue == cueNova || cue == cueIgnite || cue == cueFreeze || cue == cueFlames:
		return sincePlayed >= effectGap
	case cue == cueBoost:
		// A boost may be renewed all the time, and is heard only as it begins.
		return d.clock-d.lastAsked[cue] >= boostGap
	}
	return sincePlayed >= repeatGap
}

func (d *desk) nextShardPitch() int {
	d.shardNote++
	if d.clock-d.lastPlayed[cueShard] >= runGap {
		d.shardNote = 0
	}
	if d.shardNote == len(shardRun) {
		d.shardNote -= shardLoop
	}
	return shardRun[d.shardNote]
}

func (d *desk) Err() error { return nil }

// Stream takes at most blockSize samples.
func (d *desk) Stream(samples [][2]float64) (int, bool) {
	d.chatter.Stream(samples)
	d.duck(samples)
	scratch := d.scratch[:len(samples)]
	d.ordinary.Stream(scratch)
	addInto(samples, scratch)
	d.alerts.Stream(scratch)
	addInto(samples, scratch)
	d.clock += len(samples)
	d.density *= math.Exp(-float64(len(samples)) / densityMemory)
	return len(samples), true
}

// duck turns the chatter down quickly for an alert, and back up slowly.
func (d *desk) duck(samples [][2]float64) {
	target, rate := 1.0, duckRelease
	if d.clock < d.duckedUntil {
		target, rate = duckedGain, duckAttack
	}
	gain := d.chatterGain
	for i := range samples {
		gain += (target - gain) * rate
		samples[i][0] *= gain
		samples[i][1] *= gain
	}
	d.chatterGain = gain
}
