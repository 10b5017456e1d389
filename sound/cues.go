package sound

import "neonbreak/world/arena"

// Cue is one sound effect.
type Cue uint8

// The cues that are not raised by a world's events.
const (
	MenuMove Cue = iota
	MenuPick
	MenuBack
	Refuse
	Tally
	Star
	Logo
	firstEventCue
)

const (
	cueShot Cue = firstEventCue + iota
	cueHit
	cueCritical
	cueKillLight
	cueKill
	cueKillHeavy
	cueKillBoss
	cueArc
	cueDash
	cueDashReady
	cueHurt
	cueShielded
	cueDeath
	cueGraze
	cueCombo
	cueWarning
	cueTell
	cueVolley
	cueBossPhase
	cueScrap
	cuePowerUp
	cueBomb
	cueWave
	cueCleared
	cueWon
	cueLost
	cueStep
	cueLand
	cuePunch
	cuePushed
	cueBounce
	cueBurnt
	cueCrushed
	cueDouse
	cueSpread
	cueTick
	cueDial
	cueCannon
	cueDig
	cueSeekers
	cueDrifters
	cueRockets
	cueStarlings
	cueWell
	cueSnake
	cueGate
	cuePylons
	cueMirror
	cueLayer
	cueMine
	cueCrowd
	cueCharge
	cuePop
	cueShard
	cueGunStep
	cueExtraLife
	cueExtraBomb
	cueSurge
	cueZoneEntered
	cueZoneClosed
	cueReflect
	cueSwallow
	cueWellFull
	cueBurst
	cueGateBlast
	cueMineBlast
	cueLifeLost
	cueCountdown
	// firstWeaponCue is followed by one cue for each further style of weapon.
	firstWeaponCue
)

const (
	cueLob = firstWeaponCue + Cue(arena.WeaponStyleCount) + iota
	cueBlink
	cueRamming
	cueParry
	cueBlast
	cueNova
	cueMissiles
	cueSpear
	cueExecute
	cueIgnite
	cueFreeze
	cueDeflect
	cueFlames
	cueVortex
	cueTurret
	cueBoost
	cueHeal
	cueBeamTell
	cueRingTell
	cueWallTell
	cueStrikeTell
	cueFloorTell
	cueCamping
	cueHazard
	cueStrike
	cuePartsGrown
	cuePartsBroken
	cueCount
)

func (c Cue) ofWeapon() bool {
	return c >= firstWeaponCue && c < firstWeaponCue+Cue(arena.WeaponStyleCount)
}
