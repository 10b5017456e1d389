package levels

import (
	"slices"
	"testing"
	"testing/fstest"

	"neonbreak/world/arena"
	"neonbreak/world/push"
	"neonbreak/world/tanks"
)

func TestANewLevelFileIsListedAfterTheOriginalOnes(t *testing.T) {
	files := fstest.MapFS{
		"data/arcade.toml":  {Data: []byte(`name = "Arcade"`)},
		"data/broken.toml":  {Data: []byte(`name = `)},
		"data/classic.toml": {Data: []byte(`name = "Classic"`)},
		"data/starter.toml": {Data: []byte(`name = "My first level"`)},
		"data/tuning.toml":  {Data: []byte("[ship]\nname = 'Dart'")},
		"data/zigzag.toml":  {Data: []byte(`name = "Zigzag"`)},
	}
	want := []string{"classic", "practice", "campaign", "endless", "arcade", "broken", "zigzag"}
	if got := levelNames(files); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestEveryBuiltinLevelLoadsWithTheNewestRules(t *testing.T) {
	for _, name := range Names() {
		source, err := Builtin(name)
		if err != nil {
			t.Fatal(err)
		}
		spec, err := source.Load(Normal)
		if err != nil {
			t.Fatal(err)
		}
		if spec.RulesVersion != arena.RulesVersion {
			t.Errorf("%s has rules version %d", name, spec.RulesVersion)
		}
	}
}

func TestPartyGamesLoadWithTheNewestRules(t *testing.T) {
	pushSpec, err := Party("push", []byte("rounds = 1")).LoadPush()
	if err != nil || pushSpec.RulesVersion != push.RulesVersion {
		t.Errorf("push has rules version %d: %v", pushSpec.RulesVersion, err)
	}
	tanksSpec, err := Party("tanks", nil).LoadTanks()
	if err != nil || tanksSpec.RulesVersion != tanks.RulesVersion {
		t.Errorf("tanks has rules version %d: %v", tanksSpec.RulesVersion, err)
	}
}

func TestOnlyLevelsAreBuiltin(t *testing.T) {
	for _, name := range []string{"tuning", "starter", "push", "tanks", "missing", "", "../data/classic"} {
		if _, err := Builtin(name); err == nil || slices.Contains(Names(), name) {
			t.Errorf("%q counts as a level", name)
		}
	}
}
