package replay_test

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"neonbreak/internal/game/replay"
	"neonbreak/world"
	"neonbreak/world/arena"
	"neonbreak/world/tanks"
)

func openGolden(t *testing.T, name string) *replay.Replay {
	t.Helper()
	r, err := replay.Open("testdata/v1-" + name + ".replay")
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// countTicks plays a golden replay, and counts the ticks for which happened is true.
// happened is given the first player as they were before the tick, and the world after it.
func countTicks(t *testing.T, name string, happened func(before *arena.Player, w *arena.World) bool) int {
	t.Helper()
	r := openGolden(t, name)
	cursor := r.Start()
	w := cursor.World.(*arena.World)
	count := 0
	before := w.Players[0]
	for range r.Ticks() {
		cursor.Step()
		if happened(&before, w) {
			count++
		}
		before = w.Players[0]
	}
	return count
}

func hasEvent(w *arena.World, kind world.EventKind) bool {
	return slices.ContainsFunc(w.Events(), func(e world.Event) bool { return e.Kind == kind })
}

func TestGoldenReplaysResumeBothKindsOfCheckpoint(t *testing.T) {
	for name, cleared := range map[string]bool{"resume": false, "reroll": true} {
		r := openGolden(t, name)
		saved := r.Resume
		if saved == nil || saved.Cleared != cleared || saved.Stage == 0 || len(saved.Upgrades) == 0 {
			t.Fatalf("%s resumes from %+v", name, saved)
		}
		got := r.Start().World.(*arena.World).Checkpoint()
		if got.Stage != saved.Stage || got.Score != saved.Score || len(got.Upgrades) != len(saved.Upgrades) {
			t.Errorf("%s starts at %+v, want %+v", name, got, saved)
		}
		kills := countTicks(t, name, func(_ *arena.Player, w *arena.World) bool { return hasEvent(w, arena.EventKill) })
		if kills == 0 {
			t.Errorf("%s has no fight after its checkpoint", name)
		}
	}
}

func TestAGoldenReplayRerolls(t *testing.T) {
	rerolls := countTicks(t, "reroll", func(before *arena.Player, w *arena.World) bool {
		after := &w.Players[0]
		paid := after.Scrap == before.Scrap-w.RerollCost(before)
		return w.Phase == arena.Choosing && paid && after.Offer.Upgrades != before.Offer.Upgrades
	})
	if rerolls != 2 {
		t.Errorf("got %d rerolls, want 2", rerolls)
	}
}

func TestAGoldenReplayRicochets(t *testing.T) {
	// A bullet that meets a wall makes a spark, and outlives the tick only if it bounces.
	bounces := countTicks(t, "ricochet", func(_ *arena.Player, w *arena.World) bool {
		for _, e := range w.Events() {
			atSpark := func(b arena.Bullet) bool { return b.Pos == e.Pos }
			if e.Kind == arena.EventSpark && slices.ContainsFunc(w.Bullets, atSpark) {
				return true
			}
		}
		return false
	})
	if bounces == 0 {
		t.Error("no bullet bounces")
	}
}

func TestAGoldenReplaySpendsAShield(t *testing.T) {
	spent := countTicks(t, "shield", func(before *arena.Player, w *arena.World) bool {
		after := &w.Players[0]
		broke := before.Stats[arena.StatShield] > 0 && after.Stats[arena.StatShield] == 0
		return hasEvent(w, arena.EventShielded) && broke && after.HP == before.HP
	})
	if spent == 0 {
		t.Error("no shield takes a hit")
	}
}

func TestGoldenReplaysUseEveryWeapon(t *testing.T) {
	// This is the HP of some dozens of enemies, so a weapon that is only carried does not count.
	const enoughDamage = 1000
	var damage [arena.WeaponStyleCount]int32
	var fired [tanks.WeaponCount]bool
	paths, _ := filepath.Glob("testdata/*.replay")
	for _, path := range paths {
		r, err := replay.Open(path)
		if err != nil {
			t.Fatal(err)
		}
		cursor := r.Start()
		switch w := cursor.World.(type) {
		case *arena.World:
			for ship := &w.Players[0]; damage[ship.Weapon] < enoughDamage && cursor.Step(); {
				damage[ship.Weapon] = max(damage[ship.Weapon], ship.Dealt[arena.ByWeapon])
			}
		case *tanks.World:
			for cursor.Step() {
				for _, e := range w.Events() {
					if e.Kind == tanks.EventFire {
						fired[e.Value] = true
					}
				}
			}
		}
	}
	for weapon, dealt := range damage {
		if dealt < enoughDamage {
			t.Errorf("no playthrough fights with the %v: the most damage is %d", arena.WeaponStyle(weapon), dealt)
		}
	}
	for weapon, used := range fired {
		if !used {
			t.Errorf("no playthrough of tanks fires the %v", tanks.Weapon(weapon))
		}
	}
}

// This compiles the rules again with every capacity raised and every list of
// constants longer by one, and plays the golden replays with the result.
func TestGoldenReplaysSurviveGrowth(t *testing.T) {
	if os.Getenv("CI") != "true" {
		t.Skip("compiles the rules a second time; set CI=true to run it")
	}
	type edit struct{ pattern, replacement string }
	double := func(name string) edit { return edit{`(?m)^(\t` + name + ` += )`, "${1}2 * "} }
	lengthen := func(count string) edit { return edit{`(?m)^\t` + count + `$`, "\t_\n$0"} }
	addName := func(list string) edit { return edit{`(?s)(` + list + `\) String\(\).*?)\}\[`, `${1}, "new"}[`} }

	// The format of this map is that of the go command's -overlay flag.
	replaced := map[string]string{}
	for file, edits := range map[string][]edit{
		"arena/spec.go":      {double("MaxPowerUps"), double("MaxUpgrades"), double("MaxGroups")},
		"arena/gun.go":       {double("gunCount")},
		"arena/stats.go":     {lengthen("StatCount")},
		"arena/behaviour.go": {lengthen("BehaviourCount")},
		"arena/formation.go": {lengthen("FormationCount")},
		"tanks/shell.go":     {lengthen("WeaponCount"), addName("Weapon")},
		"tanks/land.go":      {lengthen("LandCount"), addName("Land")},
	} {
		path := filepath.Join("..", "..", "..", "world", file)
		source, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, e := range edits {
			pattern := regexp.MustCompile(e.pattern)
			if !pattern.Match(source) {
				t.Fatalf("%s has nothing that matches %s", file, pattern)
			}
			source = pattern.ReplaceAll(source, []byte(e.replacement))
		}
		replaced[path] = writeTemporary(t, source)
	}
	overlay, err := json.Marshal(map[string]map[string]string{"Replace": replaced})
	if err != nil {
		t.Fatal(err)
	}

	const golden = "TestRecordedPlaythroughs"
	args := []string{"test", "-overlay", writeTemporary(t, overlay), "-vet=off", "-v", "-run", golden}
	out, err := exec.CommandContext(t.Context(), "go", args...).CombinedOutput()
	if err != nil || !strings.Contains(string(out), "--- PASS: "+golden) {
		t.Errorf("%v\n%s", err, out)
	}
}

func writeTemporary(t *testing.T, content []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(path, content, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}
