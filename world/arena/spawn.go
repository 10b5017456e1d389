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
}

// pendingGroup is a group of the current wave, and how much of it has come.
type pendingGroup struct {
	Group
	sent int
	// anchor is the place along the edge about which it forms up.
	anchor world.Fixed
}

// Hostiles counts the enemies of this wave that are alive or still to come.
func (w *World) Hostiles() int {
	left := len(w.Enemies) + len(w.Warnings)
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
			w.warn(g.Kind, w.placeInFormation(g), w.Spec.Rules.Warning)
			g.sent++
		}
		return g.sent < g.Count
	})
	w.clock++
}

func (w *World) warn(kind int, at world.Vec, ticks int) {
	added := w.Warnings.Add(Warning{Pos: at, Kind: kind, Timer: ticks + 1, Span: ticks})
	if added {
		w.emit(world.Event{Kind: EventWarning, Subject: int32(kind), Pos: at})
	}
}

func (w *World) spawnWarnedEnemies() {
	w.Warnings.Keep(func(warning *Warning) bool {
		countDown(&warning.Timer)
		if warning.Timer > 0 {
			return true
		}
		spawned := w.spawnEnemy(warning.Kind, warning.Pos)
		return !spawned
	})
}

// summon announces enemies in a ring about another.
func (w *World) summon(parent *Enemy, kind, count, ticks int) {
	for i := range count {
		radius := w.Spec.Enemies[kind].Radius
		around := parent.Heading + world.QuarterTurn + world.Angle(i*world.FullTurn/count)
		at := parent.Pos.Add(around.Vec(parent.Radius + radius))
		w.warn(kind, w.Stage().Slide(parent.Pos, at, radius), ticks)
	}
}
