package arena

import (
	"slices"

	"neonbreak/world"
)

const PartTell = partTell

var (
	Damage    = damage
	HashSlots = hashSlots[int]
	HashGuns  = hashGuns
)

// Place spawns an enemy at once.
func (w *World) Place(name string, at world.Vec) *Enemy {
	kind := slices.IndexFunc(w.Spec.Enemies, func(k EnemyKind) bool { return k.Name == name })
	w.spawnEnemy(kind, at, false)
	return &w.Enemies[len(w.Enemies)-1]
}

// Slay has the first player kill an enemy.
func (w *World) Slay(e *Enemy) { e.wound(&w.Players[0], e.HP, ByWeapon) }

// Give installs an upgrade, or drops a power-up on the first player.
func (w *World) Give(name string) {
	p := &w.Players[0]
	if row := slices.IndexFunc(w.Spec.Upgrades, func(u Upgrade) bool { return u.Name == name }); row >= 0 {
		w.install(p, row)
		return
	}
	w.drop(slices.IndexFunc(w.Spec.PowerUps, func(u PowerUp) bool { return u.Name == name }), p.Pos, powerUpRadius)
}

func (s *Stage) Blocked(p world.Vec, radius world.Fixed) bool { return s.blocked(p, radius) }

// Collect has the first player take some shards.
func (w *World) Collect(shards int) {
	for range shards {
		w.takeShard(&w.Players[0], w.Players[0].Pos)
	}
}

// Hurt hits the first player.
func (w *World) Hurt() { w.hurt(&w.Players[0], 0) }

// SkipToWave begins a later wave of the stage at once.
func (w *World) SkipToWave(wave int) {
	w.groups.Clear()
	w.Wave = wave - 1
	w.queueWave(0)
}

// Ask deals a free pick or a shop's cards at once.
func (w *World) Ask(question Question) { w.offerUpgrades(question) }
