package levels

import (
	"slices"

	"neonbreak/world/arena"
)

// This file refuses levels that would leave a player with nothing to do. A time limit ends any level.

const unarmedFault = "the ship is unarmed, so nothing here can be killed: add a gate, dash_damage or a time_limit"

// checkWaveEnds refuses a wave of these kinds if it would wait for ever for one of them to die.
func (b *builder) checkWaveEnds(t table, key string, kinds []int) {
	if b.spec.Rules.TimeLimit > 0 {
		return
	}
	all := b.withOffspring(kinds)
	for _, kind := range all {
		if mustBeKilled(kind) && kind.Invulnerable() {
			t.Fault(key,
				"this would never end, since no weapon hurts %s: make it optional, or its mirror less than 360",
				kind.Name)
			return
		}
		if part := b.unbreakableShield(kind); part != nil && mustBeKilled(kind) {
			t.Fault(key, "this would never end, since no weapon hurts %s, which shields %s", part.Name, kind.Name)
			return
		}
	}
	if slices.ContainsFunc(all, mustBeKilled) && !b.canKill(all) {
		t.Fault(key, unarmedFault)
	}
}

// checkDirectorEnds refuses crowds that run out, or that the ship can do nothing about.
func (b *builder) checkDirectorEnds(t table, crowds []arena.Crowd) {
	if b.spec.Rules.TimeLimit > 0 || len(crowds) == 0 {
		return
	}
	var kinds []int
	lasts := false
	for _, crowd := range crowds {
		kinds = append(kinds, crowd.Kind)
		lasts = lasts || crowd.Until == 0
	}
	if !lasts {
		t.Fault("crowd",
			"every crowd has an until, so the arena would stay empty for ever: drop one, or set a time_limit")
	}
	if !b.canKill(b.withOffspring(kinds)) {
		t.Fault("crowd", unarmedFault)
	}
}

// mustBeKilled reports whether a wave waits for a weapon to kill the kind.
func mustBeKilled(kind *arena.EnemyKind) bool {
	return !kind.Optional && kind.Life == 0 && kind.Link != arena.GateLink && kind.Phases[0].Move != arena.Follow
}

// canKill reports whether the ship has a weapon among these enemies.
func (b *builder) canKill(kinds []*arena.EnemyKind) bool {
	blasts := func(kind *arena.EnemyKind) bool { return kind.Link == arena.GateLink && kind.Blast > 0 }
	return !b.spec.Rules.Unarmed || b.spec.Ship.Stats[arena.StatDashDamage] > 0 || slices.ContainsFunc(kinds, blasts)
}

// withOffspring lists the kinds, and all that they lead, summon or split into, each once.
func (b *builder) withOffspring(indexes []int) []*arena.EnemyKind {
	var kinds []*arena.EnemyKind
	seen := make([]bool, len(b.spec.Enemies))
	add := func(index int) {
		if index < len(seen) && !seen[index] {
			seen[index] = true
			kinds = append(kinds, &b.spec.Enemies[index])
		}
	}
	for _, index := range indexes {
		add(index)
	}
	for next := 0; next < len(kinds); next++ { //nolint:intrange // The list grows as it is walked.
		kind := kinds[next]
		if kind.SplitCount > 0 {
			add(kind.SplitInto)
		}
		if kind.TailLength > 0 {
			add(kind.Tail)
		}
		for _, phase := range kind.Phases {
			if phase.Parts.Count > 0 {
				add(phase.Parts.Kind)
			}
			for _, index := range slices.Concat(phase.Guns[:]...) {
				if pattern := &b.spec.Patterns[index]; pattern.Summons {
					add(pattern.Summon)
				}
			}
		}
	}
	return kinds
}
