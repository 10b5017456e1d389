package levels

import (
	"neonbreak/world"
	"neonbreak/world/arena"
)

const (
	maxParts = 40
	// maxGravity is less than the speed of any built-in hull, so that a ship can fly out.
	maxGravity = 200
)

// readParts reads a phase's table of parts, which replaces any that it had.
func (b *builder) readParts(phase table, parts *arena.Parts) {
	if !phase.Has("parts") {
		return
	}
	t := phase.table("parts")
	*parts = arena.Parts{Count: 1}
	t.Int("count", &parts.Count, 0, maxParts)
	if parts.Count > 0 {
		t.Require("a table of parts", "enemy")
	}
	t.index("enemy", &parts.Kind, b.enemies.names)
	t.Bool("shield", &parts.Shield)
	t.seconds("stun", &parts.Stun, 0, 30)
	t.seconds("regrow", &parts.Regrow, 1, 120)
	if !t.Has("regrow") {
		parts.Regrow = 0
	}
	t.fixed("rage", &parts.Rage, 0, 2)
}

// unbreakableShield is a part that shields the kind and that no weapon hurts, or nil.
func (b *builder) unbreakableShield(kind *arena.EnemyKind) *arena.EnemyKind {
	for _, phase := range kind.Phases {
		if parts := phase.Parts; parts.Count > 0 && parts.Shield && b.spec.Enemies[parts.Kind].Invulnerable() {
			return &b.spec.Enemies[parts.Kind]
		}
	}
	return nil
}

// readHazard reads the keys of a pattern that lays hazards.
func readHazard(t table, pattern *arena.Pattern) {
	// shortestWarning holds every level to the promise that a hazard can be seen coming.
	const shortestWarning = 0.5
	enum(t, "hazard", &pattern.Hazard, arena.CampHazard)
	t.seconds("warning", &pattern.Warning, shortestWarning, 10)
	t.fixed("size", &pattern.Size, 0, maxSide)
	t.fixed("opening", &pattern.Opening, 0, maxSide)
	if pattern.Summons && pattern.Hazard != arena.NoHazard {
		t.Fault("hazard", "%s cannot both summon and lay a hazard; make it two patterns", pattern.Name)
	}
}

// readLateBosses reads the keys of [endless] that say which bosses come, and with what.
func readLateBosses(t table, endless *arena.Endless) {
	t.Int("boss_choices", &endless.BossChoices, 1, maxKinds)
	if choices := endless.BossChoices; choices > 1 && len(endless.Bosses)%choices != 0 {
		t.Fault("boss_choices", "%d bosses cannot be read in sets of %d", len(endless.Bosses), choices)
	}
	endless.LimitBosses = t.Has("boss_toughness_growth")
	t.fixed("boss_toughness_growth", &endless.BossToughnessGrowth, 0, 10)
	endless.EscortShare = world.One / 2
	t.Int("escort_from", &endless.EscortFrom, 0, maxWaves)
	t.fixed("escort_share", &endless.EscortShare, 0, 10)
	t.Int("second_boss_from", &endless.SecondBossFrom, 0, maxWaves)
}
