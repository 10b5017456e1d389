package sound

import (
	"cmp"
	"slices"

	"neonbreak/world"
	"neonbreak/world/arena"
)

// plainCues are how events sound, unless arenaCue knows better.
var plainCues = map[world.EventKind]Cue{
	arena.EventHit: cueHit, arena.EventCritical: cueCritical, arena.EventArc: cueArc,
	arena.EventDashReady: cueDashReady, arena.EventHurt: cueHurt,
	arena.EventShielded: cueShielded, arena.EventDeath: cueDeath, arena.EventGraze: cueGraze,
	arena.EventWarning: cueWarning, arena.EventTell: cueTell, arena.EventVolley: cueVolley,
	arena.EventBossPhase: cueBossPhase, arena.EventScrap: cueScrap, arena.EventPowerUp: cuePowerUp,
	arena.EventUpgrade: cuePowerUp, arena.EventBomb: cueBomb, arena.EventWave: cueWave,
	arena.EventCleared: cueCleared, arena.EventWon: cueWon, arena.EventLost: cueLost, arena.EventRevive: cuePowerUp,
	arena.EventShard: cueShard, arena.EventGunStep: cueGunStep, arena.EventExtraLife: cueExtraLife,
	arena.EventExtraBomb: cueExtraBomb, arena.EventSurge: cueSurge, arena.EventZoneEntered: cueZoneEntered,
	arena.EventZoneClosed: cueZoneClosed, arena.EventReflect: cueReflect, arena.EventBurst: cueBurst,
	arena.EventEnemyBlast: cueMineBlast, arena.EventBlast: cueBlast, arena.EventSplash: cueBlast,
	arena.EventExecute: cueExecute, arena.EventDeflect: cueDeflect,
	arena.EventCamping: cueCamping, arena.EventPartsGrown: cuePartsGrown, arena.EventPartsBroken: cuePartsBroken,
	arena.EventDazed: cuePartsBroken,
}

// hazardCues are how each form of hazard sounds when it is marked, and when it comes alive.
var hazardCues = [...]struct{ marked, live Cue }{
	arena.BeamHazard: {cueBeamTell, cueHazard}, arena.BarsHazard: {cueBeamTell, cueHazard},
	arena.RingHazard: {cueRingTell, cueHazard}, arena.CollapseHazard: {cueRingTell, cueHazard},
	arena.WallHazard: {cueWallTell, cueHazard}, arena.FloorHazard: {cueFloorTell, cueHazard},
	arena.StrikeHazard: {cueStrikeTell, cueStrike}, arena.CampHazard: {cueCamping, cueStrike},
}

// arrivals are the warnings of the enemies that have one of their own, by shape.
var arrivals = map[string]Cue{
	"seeker": cueSeekers, "drifter": cueDrifters, "rocket": cueRockets, "starling": cueStarlings, "well": cueWell,
	"snake": cueSnake, "gate": cueGate, "pylon": cuePylons, "mirror": cueMirror, "layer": cueLayer, "mine": cueMine,
}

// effectCues are how triggers sound. The other effects have events of their own, or are too slight to be heard.
var effectCues = map[arena.Effect]Cue{
	arena.Blast: cueBlast, arena.Nova: cueNova, arena.Missiles: cueMissiles, arena.Mines: Lob,
	arena.Spear: cueSpear, arena.Ignite: cueIgnite, arena.Freeze: cueFreeze, arena.Flames: cueFlames,
	arena.Vortex: cueVortex, arena.Turret: cueTurret, arena.Boost: cueBoost, arena.Heal: cueHeal,
	arena.Salvage: cueScrap, arena.Spite: cueVolley,
}

// comboScale raises the pitch of each step of the multiplier up a minor pentatonic.
var comboScale = [...]int{0, 0, 0, 3, 5, 7, 10, 12, 15, 17, 19}

// lastSeconds is how much of a time limit is counted down aloud.
const lastSeconds = 10

// HearArena plays the shooter's events, panned by where they are in the arena,
// and keeps the music in step with the fight. shotOf gives a weapon's sound, or nil for the plain shot.
func (m *Mixer) HearArena(w *arena.World, events []world.Event, shotOf func(arena.WeaponStyle) Cue) {
	if m == nil {
		return
	}
	// Events with one cue are played once, from their middle, so that a bomb's kills cannot fill the queue.
	type merged struct {
		cue          Cue
		count, pitch int
		panSum       float64
	}
	const usualCues = 32
	heard := make([]merged, 0, usualCues)
	for _, e := range events {
		cue, pitch := arenaCue(w, e, shotOf)
		at := slices.IndexFunc(heard, func(h merged) bool { return h.cue == cue })
		if at < 0 {
			at = len(heard)
			heard = append(heard, merged{cue: cue})
		}
		heard[at].count++
		heard[at].pitch = pitch
		heard[at].panSum += panAt(e.Pos.X, w.Stage().Size.X)
	}
	for _, h := range heard {
		m.Play(h.cue, h.panSum/float64(h.count), h.pitch)
	}
	if w.Over() {
		m.SetMusic("", Calm)
		return
	}
	m.soundAlarms(w)
	m.SetMusic(tuneOf(w), intensityOf(w))
}

// arenaCue is an event's cue, or nil for a silent one, and its pitch in semitones.
func arenaCue(w *arena.World, e world.Event, shotOf func(arena.WeaponStyle) Cue) (cue Cue, pitch int) {
	switch e.Kind {
	case arena.EventShot:
		return cmp.Or(shotOf(w.Players[e.Seat].Weapon), cueShot), heatPitch(&w.Players[e.Seat])
	case arena.EventDash:
		return dashCue(&w.Players[e.Seat]), 0
	case arena.EventEffect:
		return effectCues[w.Spec.Triggers[e.Subject].Effect], 0
	case arena.EventCombo:
		return cueCombo, comboScale[min(int(e.Value), len(comboScale)-1)]
	case arena.EventKill:
		return killCue(&w.Spec.Enemies[e.Subject], w.Directed()), killPitch(int(e.Subject))
	case arena.EventHazard:
		return hazardCues[e.Subject].marked, 0
	case arena.EventHazardLive:
		return hazardCues[e.Subject].live, 0
	case arena.EventSwallow:
		const highest = 24
		return cueSwallow, min(int(e.Value), highest)
	case arena.EventWarning:
		if cue, own := arrivals[w.Spec.Enemies[e.Subject].Shape]; own {
			return cue, 0
		}
		if w.Directed() {
			return cueCrowd, 0
		}
	case arena.EventTell:
		switch w.Spec.Enemies[e.Subject].Shape {
		case "mirror":
			return cueCharge, 0
		case "layer":
			// Its mine is about to be heard.
			return nil, 0
		}
	case arena.EventEnemyBlast:
		if w.Spec.Enemies[e.Subject].Shape == "gate" {
			return cueGateBlast, 0
		}
	case arena.EventHurt:
		if w.Spec.Rules.HurtBlast > 0 {
			return cueLifeLost, 0
		}
	}
	return plainCues[e.Kind], 0
}

// soundAlarms beats for as long as a well is about to burst, or time is running out. The beat is the
// world's, so a pause stops it.
func (m *Mixer) soundAlarms(w *arena.World) {
	const wellBeat, urgentSeconds, fifth = world.TickRate / 4, 3, 7
	before := int(m.heardAt.Swap(int64(w.Time)))
	if before/wellBeat != w.Time/wellBeat {
		for i := range w.Enemies {
			if e := &w.Enemies[i]; nearlyFull(e, w.KindOf(e)) {
				m.Play(cueWellFull, panAt(e.Pos.X, w.Stage().Size.X), 0)
				break
			}
		}
	}
	seconds := secondsLeft(w, w.Time)
	if seconds == 0 || seconds > lastSeconds || seconds == secondsLeft(w, before) {
		return
	}
	pitch := 0
	if seconds <= urgentSeconds {
		pitch = fifth
	}
	m.Play(cueCountdown, 0, pitch)
}

// nearlyFull reports whether a well has had three quarters of what bursts it.
func nearlyFull(e *arena.Enemy, kind *arena.EnemyKind) bool {
	return kind.Appetite > 0 && 4*e.Fed >= 3*kind.Appetite
}

// secondsLeft rounds up, and is zero if there is no time limit.
func secondsLeft(w *arena.World, time int) int {
	return (max(0, w.Spec.Rules.TimeLimit-time) + world.TickRate - 1) / world.TickRate
}

// killPitch gives each kind of enemy a pitch, in semitones, that is well apart from its neighbours'.
func killPitch(kind int) int {
	const pitches, stride = 7, 3
	return kind*stride%pitches - pitches/2
}

// panAt is the pan of a place across the arena, from -1 at the left edge to 1 at the right.
func panAt(x, width world.Fixed) float64 { return 2*float64(x)/float64(width) - 1 }

// killCue is short in a swarm, where the next kill is never far behind.
func killCue(kind *arena.EnemyKind, swarm bool) Cue {
	const lightRadius = 15 * world.One
	switch {
	case kind.Boss:
		return cueKillBoss
	case kind.Heavy:
		return cueKillHeavy
	case swarm:
		return cuePop
	case kind.Radius < lightRadius:
		return cueKillLight
	}
	return cueKill
}

// heatPitch raises a beam by an octave as it heats, on notes that suit the music.
func heatPitch(p *arena.Player) int {
	steps := [...]int{0, 3, 5, 7, 10, 12}
	return steps[p.Heat*(len(steps)-1)/arena.FullHeat]
}

func dashCue(p *arena.Player) Cue {
	switch {
	case p.DashStyle == arena.Blink:
		return cueBlink
	case p.DashStyle == arena.Parry:
		return cueParry
	case p.Stats[arena.StatDashDamage] > 0:
		return cueRamming
	}
	return cueDash
}
