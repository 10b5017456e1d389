package sound

// The notes of A minor that the jingles use, which is also the music's key.
const (
	a2, e3             = 110.0, 164.81
	a3, c4, d4, e4, g4 = 220.0, 261.63, 293.66, 329.63, 392.0
	a4, c5, e5, g5     = 440.0, 523.25, 659.26, 783.99
	a5, c6, e6         = 880.0, 1046.5, 1318.5
)

// cues gives each cue the tones that it plays together.
var cues = [cueCount][]tone{
	MenuMove: {{wave: triangle, hz: e5, length: 0.05, gain: 0.25}},
	MenuPick: arpeggio(tone{wave: square, cutoff: 4000, length: 0.12, gain: 0.2}, 0.05, a4, e5),
	MenuBack: arpeggio(tone{wave: triangle, length: 0.09, gain: 0.3}, 0.05, e5, a4),
	Refuse:   {{wave: square, hz: a2, cutoff: 900, length: 0.16, gain: 0.3}},
	Tally:    {{wave: square, hz: a5, cutoff: 5000, length: 0.03, gain: 0.1}},
	Star: {
		{wave: triangle, hz: e5, length: 0.5, gain: 0.35},
		{wave: sine, hz: e6, length: 0.35, gain: 0.15},
	},
	Logo: {
		{wave: saw, hz: a2 / 2, toHz: a2, cutoff: 150, toCutoff: 5000, attack: 0.9, length: 1.5, gain: 0.9},
		{wave: triangle, hz: a4, delay: 1.1, length: 0.9, gain: 0.25},
		{wave: triangle, hz: e5, delay: 1.1, length: 0.9, gain: 0.2},
	},

	cueShot: {{wave: square, hz: 1100, toHz: 280, cutoff: 4500, toCutoff: 900, length: 0.08, gain: 0.15}},
	cueHit: {
		{wave: noise, cutoff: 3200, length: 0.04, gain: 0.3},
		{wave: triangle, hz: 330, toHz: 190, length: 0.05, gain: 0.2},
	},
	cueCritical: {
		{wave: hiss, cutoff: 3000, length: 0.06, gain: 0.25},
		{wave: square, hz: 1500, toHz: 700, length: 0.07, gain: 0.16},
	},
	cueKillLight: {
		{wave: saw, hz: 1400, toHz: 350, length: 0.13, gain: 0.24},
		{wave: hiss, cutoff: 2500, length: 0.13, gain: 0.3},
	},
	cueKill: {
		{wave: square, hz: a4, toHz: a2, cutoff: 3500, length: 0.18, gain: 0.24},
		{wave: noise, cutoff: 5000, toCutoff: 500, length: 0.24, gain: 0.7},
	},
	cueKillHeavy: {
		{wave: sine, hz: 140, toHz: 36, length: 0.55, gain: 0.6},
		{wave: noise, cutoff: 4000, toCutoff: 140, length: 0.7, gain: 1},
		{wave: saw, hz: a3, toHz: 50, cutoff: 1200, length: 0.3, gain: 0.25},
	},
	cueKillBoss: append(
		arpeggio(tone{wave: noise, cutoff: 3500, toCutoff: 200, length: 0.5, gain: 1}, 0.2, 0, 0, 0, 0, 0, 0),
		tone{wave: saw, hz: a2, toHz: a5, cutoff: 2500, attack: 0.9, length: 1.4, gain: 0.7},
		tone{wave: sine, hz: 120, toHz: 28, delay: 1.3, length: 1.8, gain: 0.8},
		tone{wave: noise, cutoff: 6000, toCutoff: 90, delay: 1.3, length: 2, gain: 1.2},
	),
	cueArc: {{wave: saw, hz: 2400, toHz: 1500, length: 0.05, gain: 0.08}},
	cueDash: {
		{wave: noise, cutoff: 500, toCutoff: 7000, attack: 0.04, length: 0.22, gain: 0.9},
		{wave: sine, hz: 200, toHz: 760, length: 0.16, gain: 0.25},
	},
	cueDashReady: {{wave: sine, hz: e6, length: 0.07, gain: 0.08}},
	cueHurt: {
		{wave: saw, hz: 260, toHz: 55, length: 0.4, gain: 0.5},
		{wave: square, hz: 277, toHz: 60, cutoff: 2000, length: 0.4, gain: 0.3},
		{wave: noise, cutoff: 6000, toCutoff: 400, length: 0.3, gain: 0.7},
	},
	cueShielded: {
		{wave: triangle, hz: e6, toHz: e5, length: 0.35, gain: 0.4},
		{wave: hiss, cutoff: 5000, length: 0.3, gain: 0.4},
	},
	cueDeath: {
		{wave: sine, hz: 160, toHz: 28, length: 1.2, gain: 0.7},
		{wave: noise, cutoff: 7000, toCutoff: 100, length: 1.4, gain: 1.1},
		{wave: saw, hz: a4, toHz: 40, cutoff: 2500, length: 0.9, gain: 0.3},
	},
	cueGraze: {
		{wave: hiss, cutoff: 7000, length: 0.05, gain: 0.3},
		{wave: sine, hz: 2637, length: 0.05, gain: 0.08},
	},
	cueCombo:   arpeggio(tone{wave: triangle, length: 0.14, gain: 0.26}, 0.05, a4, e5),
	cueWarning: {{wave: sine, hz: a3, toHz: a4, attack: 0.08, length: 0.22, gain: 0.24}},
	cueTell:    {{wave: triangle, hz: e4, toHz: e5, attack: 0.2, length: 0.35, gain: 0.4}},
	cueVolley:  {{wave: sine, hz: 520, toHz: 210, length: 0.1, gain: 0.18}},
	cueBossPhase: {
		{wave: saw, hz: 55, toHz: a2, cutoff: 400, toCutoff: 3000, length: 1, gain: 0.6},
		{wave: noise, cutoff: 3000, toCutoff: 200, length: 0.8, gain: 1},
	},
	cueScrap:   {{wave: sine, hz: e6, length: 0.06, gain: 0.1}},
	cuePowerUp: arpeggio(tone{wave: square, cutoff: 5000, length: 0.14, gain: 0.18}, 0.05, a4, c5, e5, a5),
	cueBomb: {
		{wave: sine, hz: 110, toHz: 30, length: 1, gain: 0.8},
		{wave: noise, cutoff: 8000, toCutoff: 120, length: 1.2, gain: 1.2},
		{wave: saw, hz: a2, toHz: e6, cutoff: 900, toCutoff: 6000, attack: 0.3, length: 1.3, gain: 0.3},
	},
	cueWave:    arpeggio(tone{wave: saw, cutoff: 3500, toCutoff: 900, length: 0.4, gain: 0.28}, 0.12, a3, e4, a4),
	cueCleared: arpeggio(tone{wave: square, cutoff: 4000, length: 0.4, gain: 0.2}, 0.1, c5, e5, g5, c6),
	cueWon: append(
		arpeggio(tone{wave: square, cutoff: 4000, length: 0.3, gain: 0.2}, 0.11, g4, c5, e5, g5, e5),
		arpeggio(tone{wave: saw, cutoff: 5000, toCutoff: 1200, delay: 0.6, length: 1.6, gain: 0.17},
			0, c4, g4, e5, c6)...,
	),
	cueLost: arpeggio(tone{wave: saw, cutoff: 1600, toCutoff: 300, delay: 0.5, length: 0.9, gain: 0.35},
		0.3, d4, c4, a3, e3),

	cueStep: {{wave: triangle, hz: 190, toHz: 130, length: 0.04, gain: 0.1}},
	cueLand: {
		{wave: sine, hz: 130, toHz: 55, length: 0.14, gain: 0.5},
		{wave: noise, cutoff: 1200, length: 0.06, gain: 0.4},
	},
	cuePunch: {{wave: noise, cutoff: 900, toCutoff: 5000, attack: 0.02, length: 0.1, gain: 0.6}},
	cuePushed: {
		{wave: square, hz: 240, toHz: 70, cutoff: 2500, length: 0.12, gain: 0.4},
		{wave: noise, cutoff: 5000, toCutoff: 600, length: 0.1, gain: 0.8},
		{wave: triangle, hz: e4, toHz: e6, delay: 0.05, length: 0.25, gain: 0.22},
	},
	cueBounce: {{wave: sine, hz: 170, toHz: 520, length: 0.15, gain: 0.45}},
	cueBurnt: {
		{wave: noise, cutoff: 700, toCutoff: 6000, attack: 0.1, length: 0.7, gain: 1},
		{wave: square, hz: a5, toHz: a2, cutoff: 3000, length: 0.6, gain: 0.25},
	},
	cueCrushed: {
		{wave: noise, cutoff: 3000, toCutoff: 200, length: 0.3, gain: 1},
		{wave: square, hz: e5, toHz: 60, cutoff: 2000, length: 0.35, gain: 0.35},
	},
	cueDouse: {
		{wave: hiss, cutoff: 6000, toCutoff: 2500, attack: 0.02, length: 0.4, gain: 0.5},
		{wave: sine, hz: a4, toHz: e6, length: 0.08, gain: 0.2},
	},
	cueSpread: {{wave: noise, cutoff: 250, toCutoff: 1400, attack: 0.08, length: 0.5, gain: 1}},
	cueTick:   {{wave: square, hz: a4, cutoff: 3500, length: 0.14, gain: 0.25}},
	cueDial:   {{wave: triangle, hz: a4, length: 0.03, gain: 0.16}},
	cueCannon: {
		{wave: sine, hz: 190, toHz: 45, length: 0.3, gain: 0.7},
		{wave: noise, cutoff: 5000, toCutoff: 300, length: 0.3, gain: 0.9},
		{wave: sine, hz: 1900, toHz: 900, delay: 0.1, attack: 0.1, length: 1.4, gain: 0.05},
	},
	cueDig: {
		{wave: saw, hz: 70, toHz: 110, cutoff: 700, length: 0.8, gain: 0.5},
		{wave: noise, cutoff: 900, length: 0.8, gain: 0.6},
	},

	// Arrivals differ in register, contour and rhythm, so that no two can be mistaken in a din.
	// Seekers are a rising swell of two saws that beat against each other.
	cueSeekers: {
		{wave: saw, hz: a3, toHz: a4, cutoff: 700, toCutoff: 4500, attack: 0.3, length: 0.9, gain: 0.6},
		{wave: saw, hz: 224, toHz: 448, cutoff: 700, toCutoff: 4500, attack: 0.3, length: 0.9, gain: 0.6},
	},
	// Drifters are three soft, falling notes.
	cueDrifters: arpeggio(tone{wave: sine, attack: 0.03, length: 0.4, gain: 0.32}, 0.14, g5, e5, c5),
	// Rockets are a jet that passes.
	cueRockets: {
		{wave: noise, cutoff: 900, toCutoff: 9000, attack: 0.2, length: 0.9, gain: 1.2},
		{wave: saw, hz: 1760, toHz: a4, cutoff: 5000, attack: 0.1, length: 0.9, gain: 0.45},
	},
	// Starlings twitter.
	cueStarlings: arpeggio(tone{wave: sine, toHz: 3500, length: 0.09, gain: 0.45},
		0.07, 2093, 2637, 1760, 2349, 2637, 1976, 2349),
	// A well is a deep, sinking drone.
	cueWell: {
		{wave: saw, hz: e3, toHz: 41, cutoff: 1400, toCutoff: 300, attack: 0.1, length: 1.4, gain: 0.7},
		{wave: sine, hz: e4, toHz: 82, attack: 0.1, length: 1.4, gain: 0.3},
	},
	// A snake rattles, and then hisses.
	cueSnake: append(
		arpeggio(tone{wave: hiss, cutoff: 2200, length: 0.05, gain: 1}, 0.055, 0, 0, 0, 0, 0, 0),
		tone{wave: hiss, cutoff: 3500, delay: 0.33, attack: 0.06, length: 0.6, gain: 0.8},
	),
	// A gate is a chime, since it is a friend.
	cueGate: arpeggio(tone{wave: triangle, length: 0.9, gain: 0.26}, 0.02, a5, e6, 1760),
	// Pylons are two buzzes of mains hum, one for each end of the beam.
	cuePylons: arpeggio(tone{wave: square, cutoff: 7000, length: 0.35, gain: 0.42}, 0.26, a2, a2),
	// A mirror is struck metal, whose partials are not in tune.
	cueMirror: arpeggio(tone{wave: square, cutoff: 6000, length: 0.7, gain: 0.17}, 0, 311, 466, 739, 1109),
	// A mine layer is a two-tone horn.
	cueLayer: arpeggio(tone{wave: square, cutoff: 2200, length: 0.2, gain: 0.4}, 0.15, e5, c5, e5, c5),
	cueMine:  arpeggio(tone{wave: square, cutoff: 2500, length: 0.03, gain: 0.14}, 0.06, c5, c5),
	// Any other crowd is the plain warning, twice and louder.
	cueCrowd:  arpeggio(tone{wave: triangle, toHz: a4, attack: 0.05, length: 0.3, gain: 0.6}, 0.16, a3, a3),
	cueCharge: {{wave: saw, hz: e4, toHz: e6, cutoff: 4000, attack: 0.08, length: 0.5, gain: 0.6}},

	cuePop: {
		{wave: triangle, hz: e5, toHz: a2, length: 0.08, gain: 0.45},
		{wave: noise, cutoff: 6000, toCutoff: 900, length: 0.08, gain: 0.5},
	},
	cueShard: {
		{wave: sine, hz: a5, length: 0.16, gain: 0.17},
		{wave: sine, hz: 2 * a5, length: 0.06, gain: 0.05},
	},
	cueGunStep: append(
		arpeggio(tone{wave: saw, cutoff: 5000, delay: 0.12, length: 0.25, gain: 0.35}, 0.06, a3, e4, a4, e5, a5),
		arpeggio(tone{wave: noise, cutoff: 3000, length: 0.05, gain: 0.9}, 0.07, 0, 0)...,
	),
	cueExtraLife: arpeggio(tone{wave: square, cutoff: 5000, length: 0.35, gain: 0.25},
		0.09, c5, e5, g5, c6, g5, c6, e6),
	cueExtraBomb: arpeggio(tone{wave: square, cutoff: 2500, length: 0.3, gain: 0.3}, 0.11, a3, a3, e4, a4),
	cueSurge: append(
		arpeggio(tone{wave: saw, toHz: e4, cutoff: 2500, attack: 0.04, length: 0.5, gain: 0.6}, 0.35, e3, e3, e3),
		tone{wave: sine, hz: 55, toHz: a2, attack: 0.4, length: 1.6, gain: 0.5},
	),
	cueZoneEntered: arpeggio(tone{wave: triangle, attack: 0.02, length: 0.4, gain: 0.3}, 0.04, a4, e5, a5),
	cueZoneClosed:  {{wave: square, hz: a5, toHz: a3, cutoff: 3000, toCutoff: 600, length: 0.4, gain: 0.35}},
	cueReflect:     {{wave: triangle, hz: 2800, toHz: 3700, length: 0.05, gain: 0.16}},
	cueSwallow:     {{wave: sine, hz: e3, toHz: e4, attack: 0.02, length: 0.14, gain: 0.4}},
	cueWellFull:    {{wave: square, hz: a5, toHz: e6, cutoff: 4000, length: 0.16, gain: 0.3}},
	cueBurst: {
		{wave: sine, hz: 90, toHz: 35, length: 0.6, gain: 0.6},
		{wave: saw, hz: a3, toHz: 2637, cutoff: 6000, length: 0.7, gain: 0.4},
		{wave: hiss, cutoff: 1500, toCutoff: 7000, length: 0.6, gain: 0.6},
	},
	cueGateBlast: append(
		arpeggio(tone{wave: triangle, length: 0.5, gain: 0.16}, 0, a4, e5, a5),
		tone{wave: sine, hz: 150, toHz: 40, length: 0.4, gain: 0.5},
		tone{wave: noise, cutoff: 7000, toCutoff: 300, length: 0.45, gain: 0.7},
	),
	cueMineBlast: {
		{wave: sine, hz: 170, toHz: 50, length: 0.22, gain: 0.5},
		{wave: noise, cutoff: 2500, toCutoff: 250, length: 0.25, gain: 0.9},
	},
	cueLifeLost: append(
		arpeggio(tone{wave: square, cutoff: 1800, delay: 0.25, length: 0.35, gain: 0.28}, 0.16, e4, c4, a3),
		tone{wave: sine, hz: 150, toHz: 30, length: 0.9, gain: 0.6},
		tone{wave: saw, hz: e5, toHz: 55, length: 0.5, gain: 0.4},
		tone{wave: noise, cutoff: 7000, toCutoff: 150, length: 0.9, gain: 0.9},
	),
	cueCountdown: {{wave: square, hz: a5, cutoff: 4000, length: 0.18, gain: 0.3}},

	// A scatter gun booms, and is pumped.
	cueScatter: append(
		arpeggio(tone{wave: hiss, cutoff: 2500, delay: 0.2, length: 0.03, gain: 0.16}, 0.07, 0, 0),
		tone{wave: noise, cutoff: 6500, toCutoff: 500, length: 0.2, gain: 0.7},
		tone{wave: sine, hz: 170, toHz: 55, length: 0.13, gain: 0.35},
	),
	// The pulses of a beam overlap, and so make one hum.
	cueBeam: {
		{wave: saw, hz: a2, cutoff: 1500, attack: 0.05, length: 0.22, gain: 0.17},
		{wave: sine, hz: e5, attack: 0.05, length: 0.18, gain: 0.06},
	},
	// A rail cracks, and whines as it charges again.
	cueRail: {
		{wave: saw, hz: 3000, toHz: 70, length: 0.26, gain: 0.3},
		{wave: hiss, cutoff: 2000, toCutoff: 8000, length: 0.3, gain: 0.35},
		{wave: sine, hz: 110, toHz: 40, length: 0.3, gain: 0.4},
		{wave: sine, hz: a4, toHz: 2637, delay: 0.2, attack: 0.45, length: 0.6, gain: 0.25},
	},
	cueLob: {
		{wave: sine, hz: 120, toHz: 380, length: 0.1, gain: 0.35},
		{wave: triangle, hz: a5, delay: 0.16, length: 0.04, gain: 0.08},
	},
	cueBlades: {
		{wave: noise, cutoff: 600, toCutoff: 5000, attack: 0.09, length: 0.2, gain: 0.7},
		{wave: triangle, hz: 1760, toHz: 1568, delay: 0.05, length: 0.16, gain: 0.05},
	},
	cueBlink: {
		{wave: sine, hz: 2637, toHz: a3, length: 0.07, gain: 0.3},
		{wave: triangle, hz: a4, toHz: 3520, delay: 0.07, length: 0.16, gain: 0.3},
		{wave: hiss, cutoff: 6000, delay: 0.07, length: 0.15, gain: 0.25},
	},
	cueRamming: {
		{wave: saw, hz: 55, toHz: e3, cutoff: 500, toCutoff: 2200, attack: 0.03, length: 0.42, gain: 0.6},
		{wave: noise, cutoff: 400, toCutoff: 2500, attack: 0.05, length: 0.4, gain: 0.9},
	},
	cueParry: append(
		arpeggio(tone{wave: triangle, length: 0.5, gain: 0.15}, 0, e4, 932, e6, 2217),
		tone{wave: noise, cutoff: 8000, toCutoff: 1500, length: 0.06, gain: 0.6},
	),
	cueBlast: {
		{wave: sine, hz: 130, toHz: 45, length: 0.18, gain: 0.35},
		{wave: noise, cutoff: 1800, toCutoff: 250, length: 0.2, gain: 0.6},
	},
	cueNova:     arpeggio(tone{wave: triangle, toHz: a5, length: 0.05, gain: 0.1}, 0.02, 2637, 2093, 3136),
	cueMissiles: {{wave: noise, cutoff: 700, toCutoff: 6000, attack: 0.05, length: 0.3, gain: 0.45}},
	cueSpear: {
		{wave: saw, hz: e6, toHz: e3, cutoff: 6000, toCutoff: 800, length: 0.3, gain: 0.25},
		{wave: hiss, cutoff: 4000, length: 0.2, gain: 0.25},
	},
	cueExecute: arpeggio(tone{wave: hiss, cutoff: 8000, toCutoff: 2000, length: 0.06, gain: 0.4}, 0.06, 0, 0),
	cueIgnite:  {{wave: noise, cutoff: 300, toCutoff: 2400, attack: 0.06, length: 0.3, gain: 0.8}},
	cueFreeze:  arpeggio(tone{wave: sine, length: 0.25, gain: 0.08}, 0.035, 3520, 2637, 3136, 2093),
	cueDeflect: {{wave: square, hz: e6, toHz: 2637, cutoff: 6000, length: 0.08, gain: 0.13}},
	cueFlames:  arpeggio(tone{wave: noise, cutoff: 1300, length: 0.04, gain: 0.3}, 0.045, 0, 0, 0),
	// A vortex rises, where an enemy's well sinks.
	cueVortex: {
		{wave: triangle, hz: 55, toHz: a3, attack: 0.25, length: 0.9, gain: 0.4},
		{wave: noise, cutoff: 200, toCutoff: 1600, attack: 0.3, length: 0.9, gain: 0.7},
	},
	cueTurret: arpeggio(tone{wave: square, cutoff: 1800, length: 0.05, gain: 0.2}, 0.07, e3, e3, e4),
	cueBoost:  {{wave: triangle, hz: a4, toHz: a5, attack: 0.02, length: 0.1, gain: 0.1}},
	cueHeal:   arpeggio(tone{wave: sine, attack: 0.03, length: 0.45, gain: 0.2}, 0.08, c5, g5, c6),

	// A beam whines as it charges, a ring tolls, a wall knocks twice, a strike whistles down, and a floor grinds.
	cueBeamTell:   {{wave: saw, hz: e5, toHz: 2637, cutoff: 6000, attack: 0.15, length: 0.9, gain: 0.6}},
	cueRingTell:   arpeggio(tone{wave: triangle, length: 0.9, gain: 0.3}, 0, a3, e4, 554),
	cueWallTell:   arpeggio(tone{wave: square, cutoff: 2600, length: 0.25, gain: 0.42}, 0.16, e3, a3),
	cueStrikeTell: {{wave: sine, hz: 2093, toHz: e5, attack: 0.04, length: 0.6, gain: 0.36}},
	cueFloorTell: {
		{wave: saw, hz: a2, toHz: 55, cutoff: 1800, attack: 0.1, length: 1.5, gain: 0.6},
		{wave: noise, cutoff: 700, attack: 0.1, length: 1.5, gain: 0.7},
	},
	// Camping is a missile lock.
	cueCamping: arpeggio(tone{wave: square, cutoff: 5000, length: 0.1, gain: 0.34}, 0.11, e6, c6, e6, c6, e6, c6),
	cueHazard: {
		{wave: saw, hz: a2, cutoff: 5000, toCutoff: 700, length: 0.55, gain: 0.3},
		{wave: saw, hz: 113, cutoff: 5000, toCutoff: 700, length: 0.55, gain: 0.3},
	},
	cueStrike: {
		{wave: sine, hz: 120, toHz: 40, length: 0.3, gain: 0.5},
		{wave: hiss, cutoff: 1800, length: 0.25, gain: 0.45},
	},
	cuePartsGrown: arpeggio(tone{wave: saw, cutoff: 1800, length: 0.22, gain: 0.3}, 0.07, a2, e3, a3, e4),
	cuePartsBroken: append(
		arpeggio(tone{wave: triangle, length: 0.5, gain: 0.22}, 0.05, e6, c6, a5, e5),
		tone{wave: hiss, cutoff: 4000, length: 0.5, gain: 0.6},
	),
}

// arpeggio plays a tone at each pitch in turn, step seconds apart.
func arpeggio(model tone, step float64, pitches ...float64) []tone {
	tones := make([]tone, len(pitches))
	for i, hz := range pitches {
		tones[i] = model
		tones[i].hz = hz
		tones[i].delay = model.delay + step*float64(i)
	}
	return tones
}
