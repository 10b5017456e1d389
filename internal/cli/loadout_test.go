package cli

import (
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"neonbreak/internal/dev/savetest"
	"neonbreak/internal/game"
	"neonbreak/internal/game/live"
	"neonbreak/internal/game/progress"
	"neonbreak/internal/save"
	"neonbreak/levels"
)

func TestLoadoutFlagsAreCheckedAndCompleted(t *testing.T) {
	home(t)
	check(t,
		exchange{"sim endless --hull GHOST --weapon rail --heat 1 --limit 1 --json", 0, `["ghost","rail","haste"]`},
		exchange{"sim campaign --hull gost", 2, "did you mean ghost?"},
		exchange{"sim campaign --weapon ghost", 2, "unknown weapon"},
		exchange{"sim campaign --heat 11", 2, "from 0 to 10"},
		exchange{"play campaign --heat -1", 2, "from 0 to 10"},
		exchange{"sim swarm --hull bull", 2, "for campaign and endless, not swarm"},
		exchange{"play --heat 0", 2, "not classic"},
		exchange{"sim daily --weapon rail", 2, "the daily has its own"},
		exchange{"levels new mine.toml", 0, ""},
		exchange{"sim --level mine.toml --hull bull", 2, "not a level file"},
		exchange{"sim --level mine.toml --inspect mine.toml", 2, "--inspect would overwrite the level"},
		exchange{"play campaign --hull ghost", 1, "ghost is locked. To unlock it: Dash"},
		exchange{"play endless --heat 3", 1, "Win the campaign at heat 2"},
		exchange{"__complete play --hull g", 0, "ghost"},
		exchange{"__complete sim --weapon r", 0, "rail"},
		exchange{"__complete sim --heat 1", 0, "10"},
	)
}

func TestSimTellsItsPicksAndWritesEveryTick(t *testing.T) {
	home(t)
	_, out, _ := run("sim campaign --seed 1 --bot expert --weapon scatter --limit 100 --inspect ticks --json")
	var got struct {
		Ticks, Picks int
		Build        []string
	}
	if err := json.Unmarshal([]byte(out), &got); err != nil {
		t.Fatal(err)
	}
	if got.Picks == 0 || len(got.Build) != 2+got.Picks || !slices.Equal(got.Build[:2], []string{"needle", "scatter"}) {
		t.Errorf("got %s", out)
	}
	ticks, err := os.ReadFile("ticks")
	if lines := strings.Count(string(ticks), "\n"); err != nil || lines != got.Ticks {
		t.Errorf("%d lines for %d ticks, %v", lines, got.Ticks, err)
	}
}

func TestPlayContinuesACampaignOnlyIfTheFlagsFitIt(t *testing.T) {
	home(t)
	checkpoint := game.Checkpoint{Stage: 1, HP: 3, Upgrades: []string{"ghost", "blaster", "haste"}}
	saved := &save.Campaign{Difficulty: levels.Normal, Checkpoint: checkpoint}
	if err := folders().ChangeCampaign(savetest.Replace(saved)); err != nil {
		t.Fatal(err)
	}
	if err := folders().AddProgress(progress.Record{Challenges: []string{"light_feet"}, Heat: 1}); err != nil {
		t.Fatal(err)
	}
	for flags, continues := range map[string]bool{
		"": true, "--hull ghost --heat 1": true, "--weapon blaster": true, "--hull needle": false, "--heat 0": false,
	} {
		launch := launchOf(t, flags)
		if launch.Continue != continues || launch.Unsaved == continues {
			t.Errorf("%q: resumes %v, unsaved %v", flags, launch.Continue, launch.Unsaved)
		}
		if continues && (launch.Loadouts[0].Hull != "ghost" || launch.Heat != 1) {
			t.Errorf("%q would start again with %v at heat %d", flags, launch.Loadouts, launch.Heat)
		}
	}
}

func launchOf(t *testing.T, flags string) *live.Launch {
	t.Helper()
	var p playCommand
	var cmd cobra.Command
	p.game.add(&cmd)
	p.against.add(cmd.Flags())
	if err := cmd.ParseFlags(strings.Fields(flags)); err != nil {
		t.Fatal(err)
	}
	launch, err := p.launch([]string{"campaign"}, levels.Normal)
	if err != nil {
		t.Fatal(err)
	}
	return launch
}

func TestTheCatalogListsEverythingAsJSONAndKeepsSecretsInText(t *testing.T) {
	home(t)
	record := progress.Record{Challenges: []string{"warm_up"}, Enemies: []string{"mite"}}
	if err := folders().AddProgress(record); err != nil {
		t.Fatal(err)
	}
	_, out, _ := run("catalog --json")
	var lists map[string][]struct {
		Name, About string
		Met         bool
	}
	if err := json.Unmarshal([]byte(out), &lists); err != nil {
		t.Fatal(err)
	}
	for list, want := range map[string]string{
		"hulls": "needle", "weapons": "blaster scatter", "upgrades": "", "enemies": "mite", "bosses": "",
		"challenges": "warm_up",
	} {
		var met []string
		for _, entry := range lists[list] {
			if entry.Met {
				met = append(met, entry.Name)
			}
		}
		if strings.Join(met, " ") != want || len(lists[list]) <= len(met) {
			t.Errorf("of %d %s, %v are met", len(lists[list]), list, met)
		}
	}
	if _, text, _ := run("catalog"); !strings.Contains(text, "Tiny, quick") || strings.Contains(text, "grunt") {
		t.Errorf("got %s", text)
	}
	if err := os.WriteFile("neonbreak/progress.json", []byte(`{"format": 9}`), 0o600); err != nil {
		t.Fatal(err)
	}
	check(t, exchange{"catalog", 1, "newer neonbreak"}, exchange{"play endless --heat 1", 1, "newer neonbreak"})
}
