package arena

import (
	"slices"

	"neonbreak/world"
)

// splitTicks is how long the parts of a split enemy take to come alive.
const splitTicks = 18

// Warning is an enemy about to appear, in Timer ticks out of Span.
type Warning struct {
	Pos         world.Vec
	Kind        int
	Timer, Span int

	// unpaid is passed on to the enemy.
	unpaid bool
}

// pendingGroup is a group of the current wave, and how much of it has come.
type pendingGroup struct {
	Group
	sent int
	// anchor is the place along the edge about which it forms up.
	anchor world.Fixed
	// origin is the place about which a formation on the floor is laid out.
	origin world.Vec
}

// Hostiles counts the enemies of this wave that are still to come, or alive and not optional.
func (w *World) Hostiles() int {
	left := len(w.Warnings)
	for i := range w.Enemies {
		if !w.KindOf(&w.Enemies[i]).Optional {
			left++
		}
	}
	for i := range w.groups {
		left += w.groups[i].Count - w.groups[i].sent
	}
	return left
}

// BossDue reports whether this wave has a boss that has not come yet.
func (w *World) BossDue() bool {
	return slices.ContainsFunc(w.groups, func(g pendingGroup) bool { return w.Spec.Enemies[g.Kind].Boss }) ||
		slices.ContainsFunc(w.Warnings, func(warning Warning) bool { return w.Spec.Enemies[warning.Kind].Boss })
}

// runSchedule announces the spawns that are due. While the arena is full they
// wait, so that a wave never loses one.
func (w *World) runSchedule() {
	if w.clock == 0 && w.Phase == Playing {
		w.announce(EventWave, w.Wave)
	}
	w.groups.Keep(func(g *pendingGroup) bool {
		for g.sent < g.Count && w.clock >= g.Time+g.sent*g.Interval && len(w.Warnings) < w.Enemies.Room() {
			at := w.placeInFormation(g)
			w.warn(Warning{Kind: g.Kind, Pos: at, Span: w.Spec.Rules.Warning + w.rankDelay(g)})
			g.sent++
		}
		return g.sent < g.Count
	})
	w.clock++
}

// warn starts a warning's timer, unless the pool is full.
func (w *World) warn(warning Warning) {
	warning.Timer = warning.Span + 1
	added := w.Warnings.Add(warning)
	if added {
		w.emit(world.Event{Kind: EventWarning, Subject: int32(warning.Kind), Pos: warning.Pos})
	}
}

func (w *World) spawnWarnedEnemies() {
	w.Warnings.Keep(func(warning *Warning) bool {
		countDown(&warning.Timer)
		if warning.Timer > 0 || w.crowdedByShip(warning) {
			return true
		}
		spawned := w.spawnEnemy(warning.Kind, warning.Pos, warning.unpaid)
		return !spawned
	})
}

// crowdedByShip reports whether an enemy would appear too near a ship for it to get away.
func (w *World) crowdedByShip(warning *Warning) bool {
	if w.Spec.Rules.SpawnRoom == 0 {
		return false
	}
	kind, size := &w.Spec.Enemies[warning.Kind], w.Stage().Size
	reach := w.Spec.Rules.SpawnRoom + kind.Radius
	if first := &kind.Phases[0]; kind.Link != Unlinked && first.Move == Twirl {
		// The pair springs apart at once.
		reach += first.Range / 2
	}
	// A ship must be able to get out of reach, or the enemy would never come.
	reach = min(reach, size.X/2, size.Y/2)
	return w.nearestPlayer(warning.Pos).Pos.Sub(warning.Pos).Within(reach)
}

// summon announces the enemies that another calls up.
func (w *World) summon(parent *Enemy, kind, count int) {
	for i := range count {
		paid := w.payForSummon()
		at := w.placeAround(parent, kind, i, count)
		w.warn(Warning{Kind: kind, Pos: at, Span: w.Spec.Rules.Warning, unpaid: !paid})
	}
}

// payForSummon takes one from the wave's paid summons, and reports whether any was left.
// A party has more of them, as it has more of a boss to wear down.
func (w *World) payForSummon() bool {
	rules := &w.Spec.Rules
	if !rules.LimitSummons {
		return true
	}
	if w.summonsPaid >= w.partyScale().Times(rules.PaidSummons) {
		return false
	}
	w.summonsPaid++
	return true
}

// split announces the pieces of a dead enemy. They pay if it did.
func (w *World) split(parent *Enemy) {
	kind := w.KindOf(parent)
	for i := range kind.SplitCount {
		at := w.placeAround(parent, kind.SplitInto, i, kind.SplitCount)
		w.warn(Warning{Kind: kind.SplitInto, Pos: at, Span: splitTicks, unpaid: parent.unpaid})
	}
}

// placeAround is the place of the nth of count enemies in a ring about another.
func (w *World) placeAround(parent *Enemy, kind, n, count int) world.Vec {
	radius := w.Spec.Enemies[kind].Radius
	around := parent.Heading + world.QuarterTurn + world.Angle(n*world.FullTurn/count)
	return w.Stage().Slide(parent.Pos, parent.Pos.Add(around.Vec(parent.Radius+radius)), radius)
}
