package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"neonbreak/internal/app"
	"neonbreak/internal/game"
	"neonbreak/internal/game/live"
	"neonbreak/internal/game/progress"
	"neonbreak/levels"
)

// launches is what play makes of a mode and flags here, and on a server. The player's usual difficulty is hard.
func launches(t *testing.T, mode, flags string) (local, remote *live.Launch) {
	t.Helper()
	var here playCommand
	var there remoteLaunch
	var hereCmd, thereCmd cobra.Command
	here.game.add(&hereCmd)
	here.against.add(hereCmd.Flags())
	there.add(&thereCmd)
	for _, cmd := range []*cobra.Command{&hereCmd, &thereCmd} {
		if err := cmd.ParseFlags(strings.Fields(flags)); err != nil {
			t.Fatal(err)
		}
	}
	config := app.Config{Files: folders()}
	config.Settings.Difficulty = levels.Hard
	local, localErr := here.launch([]string{mode}, levels.Hard)
	remote, remoteErr := there.launch([]string{mode}, &config)
	if fmt.Sprint(localErr) != fmt.Sprint(remoteErr) {
		t.Fatalf("%s %s: the error is %v here, and %v on a server", mode, flags, localErr, remoteErr)
	}
	return local, remote
}

// overLink is a launch as a server gets it from connect.
func overLink(t *testing.T, wanted *live.Launch) (got *live.Launch) {
	t.Helper()
	sent, err := json.Marshal(wanted)
	if err := errors.Join(err, json.Unmarshal(sent, &got)); err != nil {
		t.Fatal(err)
	}
	return got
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
			for way, launch := range map[string]*live.Launch{"ssh": remote, "connect": overLink(t, remote)} {
				got, err := launch.Plan(folders(), local.Fixed.Seed)
				if err != nil || !reflect.DeepEqual(got.Setup, *local.Fixed) {
					t.Errorf("%s %s by %s: got %+v, %v", mode.Name, flags, way, launch.Request, err)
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
