package cli

import (
	"encoding/json"
	"os"
	"strings"
	"testing"
)

func TestAgainstRefusesWhatCannotBeRaced(t *testing.T) {
	home(t)
	check(t,
		exchange{"sim endless --seed 4 --limit 3 --record run.replay", 0, "timeout"},
		exchange{"sim push --seed 4 --limit 1 --record push.replay", 0, "timeout"},
	)
	damaged, err := os.ReadFile("run.replay")
	if err != nil {
		t.Fatal(err)
	}
	damaged[len(damaged)-30] ^= 1
	if err := os.WriteFile("bad.replay", damaged, 0o600); err != nil {
		t.Fatal(err)
	}
	check(t,
		exchange{"play --against none.replay", 1, "--against: open none.replay"},
		exchange{"play --against=", 2, "needs the FILE"},
		exchange{"play --against bad.replay", 1, "bad.replay: this replay is damaged at second 3"},
		exchange{"play --against push.replay", 1, "only the shooter can be raced"},
		exchange{"play swarm --against run.replay", 2, "a game of endless, not swarm"},
		exchange{"play --against run.replay --seed 5", 2, "has the seed 4"},
		exchange{"play --against run.replay --difficulty hard", 2, "has the difficulty normal"},
		exchange{"play --against run.replay --heat 1", 2, "has the heat 0"},
		exchange{"play --against run.replay --level x.toml", 2, "--level cannot go with --against"},
		exchange{"play --against run.replay --record run.replay", 2, "would overwrite"},
		exchange{"play endless --against run.replay --seed 4 --difficulty normal", 1, "terminal"},
	)
}

func TestScoresListsBotsApartFromPeople(t *testing.T) {
	home(t)
	_, said, _ := run("scores swarm --json")
	var listed struct {
		Scores []json.RawMessage
		Rivals []rival
	}
	if err := json.Unmarshal([]byte(said), &listed); err != nil || len(listed.Scores) > 0 {
		t.Fatal(said, err)
	}
	if first := listed.Rivals[0]; first.Mode != "swarm" || first.Difficulty != "easy" || first.Name != "Legend bot" {
		t.Errorf("the first rival is %+v", first)
	}
	_, said, _ = run("scores --json")
	if !strings.Contains(said, `"mode":"endless"`) || strings.Contains(said, `"mode":"daily"`) {
		t.Errorf("a list of all modes must not wait for the daily's bots: %s", said)
	}
	check(t, exchange{"scores swarm", 0, "swarm, hard"}, exchange{"scores push --json", 0, `"rivals":[]`})
}
