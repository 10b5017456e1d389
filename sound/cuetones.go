package sound

// The notes of A minor that the jingles use, which is also the music's key.
const (
	a2, e3             = 110.0, 164.81
	a3, c4, d4, e4, g4 = 220.0, 261.63, 293.66, 329.63, 392.0
	a4, c5, e5, g5     = 440.0, 523.25, 659.26, 783.99
	a5, c6, e6         = 880.0, 1046.5, 1318.5
)

// The cues of the menus.
var (
	MenuMove = ordinary([]Tone{{Wave: Triangle, Hz: e5, Length: 0.05, Gain: 0.25}})
	MenuPick = ordinary(Arpeggio(Tone{Wave: Square, Cutoff: 4000, Length: 0.12, Gain: 0.2}, 0.05, a4, e5))
	MenuBack = ordinary(Arpeggio(Tone{Wave: Triangle, Length: 0.09, Gain: 0.3}, 0.05, e5, a4))
	Refuse   = ordinary([]Tone{{Wave: Square, Hz: a2, Cutoff: 900, Length: 0.16, Gain: 0.3}})
	Tally    = ordinary([]Tone{{Wave: Square, Hz: a5, Cutoff: 5000, Length: 0.03, Gain: 0.1}})
	Star     = ordinary([]Tone{
		{Wave: Triangle, Hz: e5, Length: 0.5, Gain: 0.35},
		{Wave: Sine, Hz: e6, Length: 0.35, Gain: 0.15},
	})
	Logo = ordinary([]Tone{
		{Wave: Saw, Hz: a2 / 2, ToHz: a2, Cutoff: 150, ToCutoff: 5000, Attack: 0.9, Length: 1.5, Gain: 0.9},
		{Wave: Triangle, Hz: a4, Delay: 1.1, Length: 0.9, Gain: 0.25},
		{Wave: Triangle, Hz: e5, Delay: 1.1, Length: 0.9, Gain: 0.2},
	})
)

// The cues of the games.
var (
	cueShot = Chatter([]Tone{
		{Wave: Square, Hz: 1100, ToHz: 280, Cutoff: 4500, ToCutoff: 900, Length: 0.08, Gain: 0.15},
	})
	cueHit = Chatter([]Tone{
		{Wave: Noise, Cutoff: 3200, Length: 0.04, Gain: 0.3},
		{Wave: Triangle, Hz: 330, ToHz: 190, Length: 0.05, Gain: 0.2},
	})
	cueCritical = Chatter([]Tone{
		{Wave: Hiss, Cutoff: 3000, Length: 0.06, Gain: 0.25},
		{Wave: Square, Hz: 1500, ToHz: 700, Length: 0.07, Gain: 0.16},
	})
	cueKillLight = Chatter([]Tone{
		{Wave: Saw, Hz: 1400, ToHz: 350, Length: 0.13, Gain: 0.24},
		{Wave: Hiss, Cutoff: 2500, Length: 0.13, Gain: 0.3},
	})
	cueKill = Chatter([]Tone{
		{Wave: Square, Hz: a4, ToHz: a2, Cutoff: 3500, Length: 0.18, Gain: 0.24},
		{Wave: Noise, Cutoff: 5000, ToCutoff: 500, Length: 0.24, Gain: 0.7},
	})
	cueKillHeavy = ordinary([]Tone{
		{Wave: Sine, Hz: 140, ToHz: 36, Length: 0.55, Gain: 0.6},
		{Wave: Noise, Cutoff: 4000, ToCutoff: 140, Length: 0.7, Gain: 1},
		{Wave: Saw, Hz: a3, ToHz: 50, Cutoff: 1200, Length: 0.3, Gain: 0.25},
	})
	cueKillBoss = ordinary(append(
		Arpeggio(Tone{Wave: Noise, Cutoff: 3500, ToCutoff: 200, Length: 0.5, Gain: 1}, 0.2, 0, 0, 0, 0, 0, 0),
		Tone{Wave: Saw, Hz: a2, ToHz: a5, Cutoff: 2500, Attack: 0.9, Length: 1.4, Gain: 0.7},
		Tone{Wave: Sine, Hz: 120, ToHz: 28, Delay: 1.3, Length: 1.8, Gain: 0.8},
		Tone{Wave: Noise, Cutoff: 6000, ToCutoff: 90, Delay: 1.3, Length: 2, Gain: 1.2},
	))
	cueArc  = Chatter([]Tone{{Wave: Saw, Hz: 2400, ToHz: 1500, Length: 0.05, Gain: 0.08}})
	cueDash = ordinary([]Tone{
		{Wave: Noise, Cutoff: 500, ToCutoff: 7000, Attack: 0.04, Length: 0.22, Gain: 0.9},
		{Wave: Sine, Hz: 200, ToHz: 760, Length: 0.16, Gain: 0.25},
	})
	cueDashReady = ordinary([]Tone{{Wave: Sine, Hz: e6, Length: 0.07, Gain: 0.08}})
	cueHurt      = alert([]Tone{
		{Wave: Saw, Hz: 260, ToHz: 55, Length: 0.4, Gain: 0.5},
		{Wave: Square, Hz: 277, ToHz: 60, Cutoff: 2000, Length: 0.4, Gain: 0.3},
		{Wave: Noise, Cutoff: 6000, ToCutoff: 400, Length: 0.3, Gain: 0.7},
	})
	cueShielded = alert([]Tone{
		{Wave: Triangle, Hz: e6, ToHz: e5, Length: 0.35, Gain: 0.4},
		{Wave: Hiss, Cutoff: 5000, Length: 0.3, Gain: 0.4},
	})
	cueDeath = alert([]Tone{
		{Wave: Sine, Hz: 160, ToHz: 28, Length: 1.2, Gain: 0.7},
		{Wave: Noise, Cutoff: 7000, ToCutoff: 100, Length: 1.4, Gain: 1.1},
		{Wave: Saw, Hz: a4, ToHz: 40, Cutoff: 2500, Length: 0.9, Gain: 0.3},
	})
	cueGraze = ordinary([]Tone{
		{Wave: Hiss, Cutoff: 7000, Length: 0.05, Gain: 0.3},
		{Wave: Sine, Hz: 2637, Length: 0.05, Gain: 0.08},
	})
	cueCombo     = ordinary(Arpeggio(Tone{Wave: Triangle, Length: 0.14, Gain: 0.26}, 0.05, a4, e5))
	cueWarning   = ordinary([]Tone{{Wave: Sine, Hz: a3, ToHz: a4, Attack: 0.08, Length: 0.22, Gain: 0.24}})
	cueTell      = ordinary([]Tone{{Wave: Triangle, Hz: e4, ToHz: e5, Attack: 0.2, Length: 0.35, Gain: 0.4}})
	cueVolley    = ordinary([]Tone{{Wave: Sine, Hz: 520, ToHz: 210, Length: 0.1, Gain: 0.18}})
	cueBossPhase = ordinary([]Tone{
		{Wave: Saw, Hz: 55, ToHz: a2, Cutoff: 400, ToCutoff: 3000, Length: 1, Gain: 0.6},
		{Wave: Noise, Cutoff: 3000, ToCutoff: 200, Length: 0.8, Gain: 1},
	})
	cueScrap   = ordinary([]Tone{{Wave: Sine, Hz: e6, Length: 0.06, Gain: 0.1}})
	cuePowerUp = ordinary(Arpeggio(Tone{Wave: Square, Cutoff: 5000, Length: 0.14, Gain: 0.18},
		0.05, a4, c5, e5, a5))
	cueBomb = alert([]Tone{
		{Wave: Sine, Hz: 110, ToHz: 30, Length: 1, Gain: 0.8},
		{Wave: Noise, Cutoff: 8000, ToCutoff: 120, Length: 1.2, Gain: 1.2},
		{Wave: Saw, Hz: a2, ToHz: e6, Cutoff: 900, ToCutoff: 6000, Attack: 0.3, Length: 1.3, Gain: 0.3},
	})
	cueWave = ordinary(Arpeggio(Tone{Wave: Saw, Cutoff: 3500, ToCutoff: 900, Length: 0.4, Gain: 0.28},
		0.12, a3, e4, a4))
	cueCleared = ordinary(Arpeggio(Tone{Wave: Square, Cutoff: 4000, Length: 0.4, Gain: 0.2},
		0.1, c5, e5, g5, c6))
	cueWon = ordinary(append(
		Arpeggio(Tone{Wave: Square, Cutoff: 4000, Length: 0.3, Gain: 0.2}, 0.11, g4, c5, e5, g5, e5),
		Arpeggio(Tone{Wave: Saw, Cutoff: 5000, ToCutoff: 1200, Delay: 0.6, Length: 1.6, Gain: 0.17},
			0, c4, g4, e5, c6)...,
	))
	cueLost = ordinary(Arpeggio(Tone{Wave: Saw, Cutoff: 1600, ToCutoff: 300, Delay: 0.5, Length: 0.9, Gain: 0.35},
		0.3, d4, c4, a3, e3))

	cueStep = ordinary([]Tone{{Wave: Triangle, Hz: 190, ToHz: 130, Length: 0.04, Gain: 0.1}})
	cueLand = ordinary([]Tone{
		{Wave: Sine, Hz: 130, ToHz: 55, Length: 0.14, Gain: 0.5},
		{Wave: Noise, Cutoff: 1200, Length: 0.06, Gain: 0.4},
	})
	cuePunch  = ordinary([]Tone{{Wave: Noise, Cutoff: 900, ToCutoff: 5000, Attack: 0.02, Length: 0.1, Gain: 0.6}})
	cuePushed = ordinary([]Tone{
		{Wave: Square, Hz: 240, ToHz: 70, Cutoff: 2500, Length: 0.12, Gain: 0.4},
		{Wave: Noise, Cutoff: 5000, ToCutoff: 600, Length: 0.1, Gain: 0.8},
		{Wave: Triangle, Hz: e4, ToHz: e6, Delay: 0.05, Length: 0.25, Gain: 0.22},
	})
	cueBounce = ordinary([]Tone{{Wave: Sine, Hz: 170, ToHz: 520, Length: 0.15, Gain: 0.45}})
	cueBurnt  = ordinary([]Tone{
		{Wave: Noise, Cutoff: 700, ToCutoff: 6000, Attack: 0.1, Length: 0.7, Gain: 1},
		{Wave: Square, Hz: a5, ToHz: a2, Cutoff: 3000, Length: 0.6, Gain: 0.25},
	})
	cueCrushed = ordinary([]Tone{
		{Wave: Noise, Cutoff: 3000, ToCutoff: 200, Length: 0.3, Gain: 1},
		{Wave: Square, Hz: e5, ToHz: 60, Cutoff: 2000, Length: 0.35, Gain: 0.35},
	})
	cueDouse = ordinary([]Tone{
		{Wave: Hiss, Cutoff: 6000, ToCutoff: 2500, Attack: 0.02, Length: 0.4, Gain: 0.5},
		{Wave: Sine, Hz: a4, ToHz: e6, Length: 0.08, Gain: 0.2},
	})
	cueSpread = ordinary([]Tone{{Wave: Noise, Cutoff: 250, ToCutoff: 1400, Attack: 0.08, Length: 0.5, Gain: 1}})
	cueTick   = ordinary([]Tone{{Wave: Square, Hz: a4, Cutoff: 3500, Length: 0.14, Gain: 0.25}})
	cueDial   = ordinary([]Tone{{Wave: Triangle, Hz: a4, Length: 0.03, Gain: 0.16}})
	cueCannon = ordinary([]Tone{
		{Wave: Sine, Hz: 190, ToHz: 45, Length: 0.3, Gain: 0.7},
		{Wave: Noise, Cutoff: 5000, ToCutoff: 300, Length: 0.3, Gain: 0.9},
		{Wave: Sine, Hz: 1900, ToHz: 900, Delay: 0.1, Attack: 0.1, Length: 1.4, Gain: 0.05},
	})
	cueDig = ordinary([]Tone{
		{Wave: Saw, Hz: 70, ToHz: 110, Cutoff: 700, Length: 0.8, Gain: 0.5},
		{Wave: Noise, Cutoff: 900, Length: 0.8, Gain: 0.6},
	})

	// Arrivals differ in register, contour and rhythm, so that no two can be mistaken in a din.
	// Seekers are a rising swell of two saws that beat against each other.
	cueSeekers = arrival([]Tone{
		{Wave: Saw, Hz: a3, ToHz: a4, Cutoff: 700, ToCutoff: 4500, Attack: 0.3, Length: 0.9, Gain: 0.6},
		{Wave: Saw, Hz: 224, ToHz: 448, Cutoff: 700, ToCutoff: 4500, Attack: 0.3, Length: 0.9, Gain: 0.6},
	})
	// Drifters are three soft, falling notes.
	cueDrifters = arrival(Arpeggio(Tone{Wave: Sine, Attack: 0.03, Length: 0.4, Gain: 0.32}, 0.14, g5, e5, c5))
	// Rockets are a jet that passes.
	cueRockets = arrival([]Tone{
		{Wave: Noise, Cutoff: 900, ToCutoff: 9000, Attack: 0.2, Length: 0.9, Gain: 1.2},
		{Wave: Saw, Hz: 1760, ToHz: a4, Cutoff: 5000, Attack: 0.1, Length: 0.9, Gain: 0.45},
	})
	// Starlings twitter.
	cueStarlings = arrival(Arpeggio(Tone{Wave: Sine, ToHz: 3500, Length: 0.09, Gain: 0.45},
		0.07, 2093, 2637, 1760, 2349, 2637, 1976, 2349))
	// A well is a deep, sinking drone.
	cueWell = arrival([]Tone{
		{Wave: Saw, Hz: e3, ToHz: 41, Cutoff: 1400, ToCutoff: 300, Attack: 0.1, Length: 1.4, Gain: 0.7},
		{Wave: Sine, Hz: e4, ToHz: 82, Attack: 0.1, Length: 1.4, Gain: 0.3},
	})
	// A snake rattles, and then hisses.
	cueSnake = arrival(append(
		Arpeggio(Tone{Wave: Hiss, Cutoff: 2200, Length: 0.05, Gain: 1}, 0.055, 0, 0, 0, 0, 0, 0),
		Tone{Wave: Hiss, Cutoff: 3500, Delay: 0.33, Attack: 0.06, Length: 0.6, Gain: 0.8},
	))
	// A gate is a chime, since it is a friend.
	cueGate = arrival(Arpeggio(Tone{Wave: Triangle, Length: 0.9, Gain: 0.26}, 0.02, a5, e6, 1760))
	// Pylons are two buzzes of mains hum, one for each end of the beam.
	cuePylons = arrival(Arpeggio(Tone{Wave: Square, Cutoff: 7000, Length: 0.35, Gain: 0.42}, 0.26, a2, a2))
	// A mirror is struck metal, whose partials are not in tune.
	cueMirror = arrival(Arpeggio(Tone{Wave: Square, Cutoff: 6000, Length: 0.7, Gain: 0.17},
		0, 311, 466, 739, 1109))
	// A mine layer is a two-tone horn.
	cueLayer = arrival(Arpeggio(Tone{Wave: Square, Cutoff: 2200, Length: 0.2, Gain: 0.4}, 0.15, e5, c5, e5, c5))
	cueMine  = ordinary(Arpeggio(Tone{Wave: Square, Cutoff: 2500, Length: 0.03, Gain: 0.14}, 0.06, c5, c5))
	// Any other crowd is the plain warning, twice and louder.
	cueCrowd = arrival(Arpeggio(Tone{Wave: Triangle, ToHz: a4, Attack: 0.05, Length: 0.3, Gain: 0.6},
		0.16, a3, a3))
	cueCharge = alert([]Tone{{Wave: Saw, Hz: e4, ToHz: e6, Cutoff: 4000, Attack: 0.08, Length: 0.5, Gain: 0.6}})

	cuePop = Chatter([]Tone{
		{Wave: Triangle, Hz: e5, ToHz: a2, Length: 0.08, Gain: 0.45},
		{Wave: Noise, Cutoff: 6000, ToCutoff: 900, Length: 0.08, Gain: 0.5},
	})
	cueShard = ordinary([]Tone{
		{Wave: Sine, Hz: a5, Length: 0.16, Gain: 0.17},
		{Wave: Sine, Hz: 2 * a5, Length: 0.06, Gain: 0.05},
	})
	cueGunStep = alert(append(
		Arpeggio(Tone{Wave: Saw, Cutoff: 5000, Delay: 0.12, Length: 0.25, Gain: 0.35}, 0.06, a3, e4, a4, e5, a5),
		Arpeggio(Tone{Wave: Noise, Cutoff: 3000, Length: 0.05, Gain: 0.9}, 0.07, 0, 0)...,
	))
	cueExtraLife = alert(Arpeggio(Tone{Wave: Square, Cutoff: 5000, Length: 0.35, Gain: 0.25},
		0.09, c5, e5, g5, c6, g5, c6, e6))
	cueExtraBomb = alert(Arpeggio(Tone{Wave: Square, Cutoff: 2500, Length: 0.3, Gain: 0.3},
		0.11, a3, a3, e4, a4))
	cueSurge = alert(append(
		Arpeggio(Tone{Wave: Saw, ToHz: e4, Cutoff: 2500, Attack: 0.04, Length: 0.5, Gain: 0.6}, 0.35, e3, e3, e3),
		Tone{Wave: Sine, Hz: 55, ToHz: a2, Attack: 0.4, Length: 1.6, Gain: 0.5},
	))
	cueZoneEntered = ordinary(Arpeggio(Tone{Wave: Triangle, Attack: 0.02, Length: 0.4, Gain: 0.3},
		0.04, a4, e5, a5))
	cueZoneClosed = alert([]Tone{
		{Wave: Square, Hz: a5, ToHz: a3, Cutoff: 3000, ToCutoff: 600, Length: 0.4, Gain: 0.35},
	})
	cueReflect  = Chatter([]Tone{{Wave: Triangle, Hz: 2800, ToHz: 3700, Length: 0.05, Gain: 0.16}})
	cueSwallow  = ordinary([]Tone{{Wave: Sine, Hz: e3, ToHz: e4, Attack: 0.02, Length: 0.14, Gain: 0.4}})
	cueWellFull = alert([]Tone{{Wave: Square, Hz: a5, ToHz: e6, Cutoff: 4000, Length: 0.16, Gain: 0.3}})
	cueBurst    = alert([]Tone{
		{Wave: Sine, Hz: 90, ToHz: 35, Length: 0.6, Gain: 0.6},
		{Wave: Saw, Hz: a3, ToHz: 2637, Cutoff: 6000, Length: 0.7, Gain: 0.4},
		{Wave: Hiss, Cutoff: 1500, ToCutoff: 7000, Length: 0.6, Gain: 0.6},
	})
	cueGateBlast = ordinary(append(
		Arpeggio(Tone{Wave: Triangle, Length: 0.5, Gain: 0.16}, 0, a4, e5, a5),
		Tone{Wave: Sine, Hz: 150, ToHz: 40, Length: 0.4, Gain: 0.5},
		Tone{Wave: Noise, Cutoff: 7000, ToCutoff: 300, Length: 0.45, Gain: 0.7},
	))
	cueMineBlast = ordinary([]Tone{
		{Wave: Sine, Hz: 170, ToHz: 50, Length: 0.22, Gain: 0.5},
		{Wave: Noise, Cutoff: 2500, ToCutoff: 250, Length: 0.25, Gain: 0.9},
	})
	cueLifeLost = alert(append(
		Arpeggio(Tone{Wave: Square, Cutoff: 1800, Delay: 0.25, Length: 0.35, Gain: 0.28}, 0.16, e4, c4, a3),
		Tone{Wave: Sine, Hz: 150, ToHz: 30, Length: 0.9, Gain: 0.6},
		Tone{Wave: Saw, Hz: e5, ToHz: 55, Length: 0.5, Gain: 0.4},
		Tone{Wave: Noise, Cutoff: 7000, ToCutoff: 150, Length: 0.9, Gain: 0.9},
	))
	cueCountdown = alert([]Tone{{Wave: Square, Hz: a5, Cutoff: 4000, Length: 0.18, Gain: 0.3}})

	// Lob is a mine being thrown.
	Lob = Chatter([]Tone{
		{Wave: Sine, Hz: 120, ToHz: 380, Length: 0.1, Gain: 0.35},
		{Wave: Triangle, Hz: a5, Delay: 0.16, Length: 0.04, Gain: 0.08},
	})
	cueBlink = ordinary([]Tone{
		{Wave: Sine, Hz: 2637, ToHz: a3, Length: 0.07, Gain: 0.3},
		{Wave: Triangle, Hz: a4, ToHz: 3520, Delay: 0.07, Length: 0.16, Gain: 0.3},
		{Wave: Hiss, Cutoff: 6000, Delay: 0.07, Length: 0.15, Gain: 0.25},
	})
	cueRamming = ordinary([]Tone{
		{Wave: Saw, Hz: 55, ToHz: e3, Cutoff: 500, ToCutoff: 2200, Attack: 0.03, Length: 0.42, Gain: 0.6},
		{Wave: Noise, Cutoff: 400, ToCutoff: 2500, Attack: 0.05, Length: 0.4, Gain: 0.9},
	})
	cueParry = ordinary(append(
		Arpeggio(Tone{Wave: Triangle, Length: 0.5, Gain: 0.15}, 0, e4, 932, e6, 2217),
		Tone{Wave: Noise, Cutoff: 8000, ToCutoff: 1500, Length: 0.06, Gain: 0.6},
	))
	cueBlast = Chatter([]Tone{
		{Wave: Sine, Hz: 130, ToHz: 45, Length: 0.18, Gain: 0.35},
		{Wave: Noise, Cutoff: 1800, ToCutoff: 250, Length: 0.2, Gain: 0.6},
	})
	cueNova     = Chatter(Arpeggio(Tone{Wave: Triangle, ToHz: a5, Length: 0.05, Gain: 0.1}, 0.02, 2637, 2093, 3136))
	cueMissiles = Chatter([]Tone{{Wave: Noise, Cutoff: 700, ToCutoff: 6000, Attack: 0.05, Length: 0.3, Gain: 0.45}})
	cueSpear    = Chatter([]Tone{
		{Wave: Saw, Hz: e6, ToHz: e3, Cutoff: 6000, ToCutoff: 800, Length: 0.3, Gain: 0.25},
		{Wave: Hiss, Cutoff: 4000, Length: 0.2, Gain: 0.25},
	})
	cueExecute = Chatter(Arpeggio(Tone{Wave: Hiss, Cutoff: 8000, ToCutoff: 2000, Length: 0.06, Gain: 0.4},
		0.06, 0, 0))
	cueIgnite  = Chatter([]Tone{{Wave: Noise, Cutoff: 300, ToCutoff: 2400, Attack: 0.06, Length: 0.3, Gain: 0.8}})
	cueFreeze  = Chatter(Arpeggio(Tone{Wave: Sine, Length: 0.25, Gain: 0.08}, 0.035, 3520, 2637, 3136, 2093))
	cueDeflect = Chatter([]Tone{{Wave: Square, Hz: e6, ToHz: 2637, Cutoff: 6000, Length: 0.08, Gain: 0.13}})
	cueFlames  = Chatter(Arpeggio(Tone{Wave: Noise, Cutoff: 1300, Length: 0.04, Gain: 0.3}, 0.045, 0, 0, 0))
	// A vortex rises, where an enemy's well sinks.
	cueVortex = Chatter([]Tone{
		{Wave: Triangle, Hz: 55, ToHz: a3, Attack: 0.25, Length: 0.9, Gain: 0.4},
		{Wave: Noise, Cutoff: 200, ToCutoff: 1600, Attack: 0.3, Length: 0.9, Gain: 0.7},
	})
	cueTurret = ordinary(Arpeggio(Tone{Wave: Square, Cutoff: 1800, Length: 0.05, Gain: 0.2}, 0.07, e3, e3, e4))
	cueBoost  = Chatter([]Tone{{Wave: Triangle, Hz: a4, ToHz: a5, Attack: 0.02, Length: 0.1, Gain: 0.1}})
	cueHeal   = ordinary(Arpeggio(Tone{Wave: Sine, Attack: 0.03, Length: 0.45, Gain: 0.2}, 0.08, c5, g5, c6))

	// A beam whines as it charges, a ring tolls, a wall knocks twice, a strike whistles down, and a floor grinds.
	cueBeamTell   = alert([]Tone{{Wave: Saw, Hz: e5, ToHz: 2637, Cutoff: 6000, Attack: 0.15, Length: 0.9, Gain: 0.6}})
	cueRingTell   = alert(Arpeggio(Tone{Wave: Triangle, Length: 0.9, Gain: 0.3}, 0, a3, e4, 554))
	cueWallTell   = alert(Arpeggio(Tone{Wave: Square, Cutoff: 2600, Length: 0.25, Gain: 0.42}, 0.16, e3, a3))
	cueStrikeTell = alert([]Tone{{Wave: Sine, Hz: 2093, ToHz: e5, Attack: 0.04, Length: 0.6, Gain: 0.36}})
	cueFloorTell  = alert([]Tone{
		{Wave: Saw, Hz: a2, ToHz: 55, Cutoff: 1800, Attack: 0.1, Length: 1.5, Gain: 0.6},
		{Wave: Noise, Cutoff: 700, Attack: 0.1, Length: 1.5, Gain: 0.7},
	})
	// Camping is a missile lock.
	cueCamping = alert(Arpeggio(Tone{Wave: Square, Cutoff: 5000, Length: 0.1, Gain: 0.34},
		0.11, e6, c6, e6, c6, e6, c6))
	cueHazard = ordinary([]Tone{
		{Wave: Saw, Hz: a2, Cutoff: 5000, ToCutoff: 700, Length: 0.55, Gain: 0.3},
		{Wave: Saw, Hz: 113, Cutoff: 5000, ToCutoff: 700, Length: 0.55, Gain: 0.3},
	})
	cueStrike = ordinary([]Tone{
		{Wave: Sine, Hz: 120, ToHz: 40, Length: 0.3, Gain: 0.5},
		{Wave: Hiss, Cutoff: 1800, Length: 0.25, Gain: 0.45},
	})
	cuePartsGrown = ordinary(Arpeggio(Tone{Wave: Saw, Cutoff: 1800, Length: 0.22, Gain: 0.3},
		0.07, a2, e3, a3, e4))
	cuePartsBroken = ordinary(append(
		Arpeggio(Tone{Wave: Triangle, Length: 0.5, Gain: 0.22}, 0.05, e6, c6, a5, e5),
		Tone{Wave: Hiss, Cutoff: 4000, Length: 0.5, Gain: 0.6},
	))
)
