package cli

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/spf13/cobra"

	"neonbreak/internal/app"
	"neonbreak/internal/app/screens"
	"neonbreak/internal/game"
	"neonbreak/internal/game/progress"
	"neonbreak/levels"
)

// launches is what play makes of a mode and flags here, and on a server. The player's usual difficulty is hard.
func launches(t *testing.T, mode, flags string) (local, remote *screens.Launch) {
	t.Helper()
	var here playCommand
	var there remoteLaunch
	var hereCmd, thereCmd cobra.Command
	here.game.add(&hereCmd)
	there.add(&thereCmd)
	for _, cmd := range []*cobra.Command{&hereCmd, &thereCmd} {
		if err := cmd.ParseFlags(strings.Fields(flags)); err != nil {
			t.Fatal(err)
		}
	}
	config := app.Config{Store: folders()}
	config.Settings.Difficulty = levels.Hard
	local, localErr := here.launch([]string{mode}, levels.Hard)
	remote, remoteErr := there.launch([]string{mode}, &config)
	if fmt.Sprint(localErr) != fmt.Sprint(remoteErr) {
		t.Fatalf("%s %s: the error is %v here, and %v on a server", mode, flags, localErr, remoteErr)
	}
	return local, remote
}

// overLink is the game that a server sets up when connect asks it for one.
func overLink(t *testing.T, wanted game.Setup) game.Setup {
	t.Helper()
	sent, err := json.Marshal(wanted.Request())
	if err != nil {
		t.Fatal(err)
	}
	var request game.Request
	if err := json.Unmarshal(sent, &request); err != nil {
		t.Fatal(err)
	}
	setup, err := request.Setup(0, time.Now())
	if err != nil {
		t.Fatal(err)
	}
	return setup
}

func TestAServerPlaysWhatTheSameFlagsPlayHere(t *testing.T) {
	home(t)
	unlocked := progress.Record{Challenges: []string{"light_feet", "giant_killer"}, Heat: 1}
	if err := folders().AddProgress(unlocked); err != nil {
		t.Fatal(err)
	}
	for _, mode := range game.Modes() {
		lines := []string{
			"", "--difficulty easy", "--difficulty normal", "--difficulty hard",
			"--hull ghost", "--weapon rail", "--weapon mines", "--heat 1", "--set nothing=on",
		}
		for _, option := range mode.Facts().Options {
			for _, value := range option.Values {
				lines = append(lines, "--set "+option.Key+"="+value)
			}
		}
		for _, flags := range lines {
			local, remote := launches(t, mode.Name, flags)
			if local == nil {
				continue
			}
			for way, got := range map[string]game.Setup{"ssh": remote.Setup, "connect": overLink(t, remote.Setup)} {
				got.Seed = local.Seed
				if !reflect.DeepEqual(got, local.Setup) {
					t.Errorf("%s %s by %s: got %+v, want %+v", mode.Name, flags, way, got.Request(), local.Request())
				}
			}
		}
	}
}

func TestOnlyAFlagTakesTheDailyOffNormal(t *testing.T) {
	home(t)
	for flags, want := range map[string]levels.Difficulty{"": levels.Normal, "--difficulty easy": levels.Easy} {
		if local, _ := launches(t, "daily", flags); local.Difficulty != want {
			t.Errorf("%q plays on %v, want %v", flags, local.Difficulty, want)
		}
	}
}
