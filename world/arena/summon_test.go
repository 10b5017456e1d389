package arena_test

import (
	"bytes"
	"testing"

	"neonbreak/levels"
	"neonbreak/world"
	"neonbreak/world/arena"
)

// nest is no boss. It summons eggs that each split into two shells. Nothing moves or hurts.
const nest = `
name = "Nest"
ship.luck = 1
rules = {paid_summons = 3, combo_max = 1, repeat = true}
pattern.lay = {summon = "egg", rest = 0.5}
enemy.shell = {speed = 0, harmless = true, score = 1, scrap = 1}
enemy.egg = {like = "shell", score = 100, splits_into = "shell", splits = 2}
enemy.nest = {like = "shell", score = 0, scrap = 0, attacks = ["lay"]}
wave.spawn.enemy = "nest"
`

// killBrood kills all but the nest as it appears, for some seconds.
func (r *rig) killBrood(seconds int) {
	for range seconds * world.TickRate {
		for i := range r.Enemies {
			if e := &r.Enemies[i]; r.KindOf(e).Name != "nest" {
				r.Slay(e)
			}
		}
		r.run(1, idle)
	}
}

func TestOnlyAWavesFirstSummonsAndTheirPiecesPay(t *testing.T) {
	r := level(t, nest)
	r.killBrood(30)
	equal(t, "the score", r.Score, 3*102)
	kills := r.Kills
	scrap := r.me.Scrap
	r.killBrood(30)
	equal(t, "more were killed", r.Kills > kills+30, true)
	equal(t, "the later score", r.Score, 3*102)
	equal(t, "the later scrap", r.me.Scrap, scrap)
	equal(t, "the pickups lying about", len(r.Pickups), 0)
	equal(t, "the combo's timer", r.Combo.Timer, 0)

	r.Slay(&r.Enemies[0])
	r.killBrood(30)
	equal(t, "the score after another wave", r.Score, 6*102)
}

// The tuning in a replay of the first release has no paid_summons.
func TestWithoutTheKeyEverySummonPays(t *testing.T) {
	source := levels.FromText("nest.toml", bytes.Replace([]byte(nest), []byte("paid_summons = 3, "), nil, 1))
	source.Tuning = bytes.Replace(source.Tuning, []byte("paid_summons"), []byte("# paid_summons"), 1)
	r := start(t, source, 1)
	r.killBrood(120)
	for _, e := range r.events {
		if e.Kind == arena.EventKill && e.Value == 0 {
			t.Fatalf("a kill paid nothing, with the score at %d", r.Score)
		}
	}
	equal(t, "more than 100 eggs paid", r.Score > 100*102, true)
}
