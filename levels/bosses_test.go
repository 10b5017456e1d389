package levels_test

import (
	"strings"
	"testing"
)

func TestAFormat1LevelCanUseAllThatTheFirstBossesHad(t *testing.T) {
	spec := mustLoad(t, `name = 'x'
wave.spawn = [{enemy = 'warden'}, {enemy = 'mine'}, {enemy = 'plate'}]
enemy.plate = {hp = 7}
enemy.mine = {like = 'warden', phase = [{attacks = [
  'warden_rings', 'warden_fan', 'warden_cross', 'warden_guard', 'warden_jab', 'warden_bloom',
  'hive_petals', 'hive_swarm', 'hive_wall', 'hive_missiles', 'hive_storm',
  'core_pulse', 'core_lash', 'core_guard', 'core_left', 'core_right', 'core_nova',
]}]}`)
	if own := kindNamed(spec, "mine"); own.Phases[0].Parts.Count != 0 {
		t.Errorf("a boss with phases of its own has taken on parts: %+v", own.Phases[0].Parts)
	}
	if plate := spec.Enemies[kindNamed(spec, "warden").Phases[0].Parts.Kind]; plate.Shape != "plate" {
		t.Errorf("the level's own plate has replaced the warden's: %+v", plate)
	}
}

func TestFaultsInBossesAreNamed(t *testing.T) {
	const start = "format = 2\nname = 'x'\nwave.spawn.enemy = 'warden'\n"
	for text, want := range map[string]string{
		"enemy.warden.parts = {count = 3}":                "enemy",
		"enemy.warden.parts = {enemy = 'plat'}":           "did you mean plate",
		"enemy.warden.gravity = 300":                      "from 0 to 200",
		"enemy.plate.mirror = 360":                        "no weapon hurts plate, which shields warden",
		"pattern.p = {hazard = 'camp'}":                   "camp",
		"pattern.p = {hazard = 'beam', warning = 0.1}":    "from 0.5 to 10",
		"pattern.p = {hazard = 'beam', summon = 'grunt'}": "make it two patterns",
		"endless = {roster.enemy = 'grunt', bosses = ['hive', 'core', 'prism'], boss_choices = 2}": "sets of 2",
	} {
		_, err := load(start + text)
		if err == nil || !strings.Contains(err.Error(), "my.toml:") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}
