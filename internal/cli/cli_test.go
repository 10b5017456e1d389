package cli

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
)

// home gives a test empty settings and data folders, in a working directory of its own.
func home(t *testing.T) {
	t.Helper()
	dir := t.TempDir()
	t.Setenv("XDG_CONFIG_HOME", dir)
	t.Setenv("XDG_DATA_HOME", dir)
	t.Chdir(dir)
}

func run(line string) (status int, stdout, stderr string) {
	var out, errs bytes.Buffer
	status = Run(strings.Fields(line), &out, &errs)
	return status, out.String(), errs.String()
}

// exchange is a command line and what it should answer.
type exchange struct {
	line   string
	status int
	// says is in the output if the status is 0, and in the error if not.
	says string
}

func check(t *testing.T, exchanges ...exchange) {
	t.Helper()
	for _, e := range exchanges {
		status, said, stderr := run(e.line)
		if status != exitDone {
			said = stderr
		}
		if status != e.status || !strings.Contains(said, e.says) || strings.Contains(said, "\x1b") {
			t.Errorf("%s: status %d, %q; want %d, %q", e.line, status, said, e.status, e.says)
		}
	}
}

func TestStatusesAndMessages(t *testing.T) {
	home(t)
	check(t,
		exchange{"version", 0, "neonbreak 0."},
		exchange{"play --help", 0, "the default is classic"},
		exchange{"sim push --seed 1 --set rounds=3,bots=7 --json", 0, `"wave":3`},
		exchange{"sim tanks --seed 1 --bot expert --difficulty easy --set Best-Of=5", 0, "won: score 3"},
		exchange{"sim tanks --set wnd=on", 2, "wind"},
		exchange{"sim tanks --set wind", 2, "one of off, on"},
		exchange{"sim classic --set wind=on", 2, "no options"},
		exchange{"sim push --level x.toml", 2, "for the shooter"},
		exchange{"sim practice --limit 10s", 0, "timeout: score"},
		exchange{"sim practice --limit 0:02", 0, " 120 ticks"},
		exchange{"sim --limit soon", 2, "90, 1:30 or 1m30s"},
		exchange{"completion bsh", 2, "did you mean bash?"},
		exchange{"help nope", 2, "unknown command"},
		exchange{"help replay export", 0, "asciicast"},
		exchange{"scores practice", 0, "not ranked"},
		exchange{"plya", 2, "play"},
		exchange{"play clasic", 2, "did you mean classic?"},
		exchange{"play \x1b[2Jx", 2, "unknown mode"},
		exchange{"play classic extra", 2, "at most 1"},
		exchange{"play --fps 0", 2, "at least 1"},
		exchange{"play --color 12", 2, "auto, truecolor, 256, 16, none"},
		exchange{"sim --bot wizard", 2, "novice, good, expert"},
		exchange{"sim --seed -1", 2, "--seed"},
		exchange{"levels", 2, "needs a command"},
		exchange{"levels chekc", 2, "did you mean check?"},
		exchange{"sim --level missing.toml", 1, "missing.toml"},
		exchange{"levels check .", 1, "is a folder"},
	)
}

func TestSimGivesTheSameGameForASeed(t *testing.T) {
	_, first, _ := run("sim classic --seed 5 --bot expert --json")
	_, again, _ := run("sim classic --seed 5 --bot expert --json")
	_, other, _ := run("sim classic --seed 6 --bot expert --json")
	var got summary
	if err := json.Unmarshal([]byte(first), &got); err != nil {
		t.Fatal(err)
	}
	if got.Outcome != "won" || got.Wave != 3 || got.Score == 0 || len(got.Hash) != 16 {
		t.Errorf("got %s", first)
	}
	if first != again || strings.Contains(other, got.Hash) {
		t.Errorf("got %s then %s, and for another seed %s", first, again, other)
	}
}

func TestSimTellsWhatIsLeftOfLivesBombsAndTime(t *testing.T) {
	for command, want := range map[string]shooterSummary{
		"sim swarm --limit 1 --json": {BestCombo: 1, Lives: 3, Bombs: 3, Build: []string{}},
		"sim --limit 1 --json":       {BestCombo: 1, Lives: 5, Build: []string{}},
		"sim push --limit 1 --json":  {},
	} {
		_, out, _ := run(command)
		var got shooterSummary
		if err := json.Unmarshal([]byte(out), &got); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s gives %s", command, out)
		}
	}
	if _, out, _ := run("sim blitz --limit 1 --json"); !strings.Contains(out, "10740") {
		t.Errorf("blitz does not have 179 seconds left: %s", out)
	}
}

func TestALevelOfOnesOwn(t *testing.T) {
	home(t)
	mine := filepath.Join("neonbreak", "levels", "mine.toml")
	check(t,
		exchange{"levels new " + mine, 0, "play --level"},
		exchange{"levels new " + mine, 1, "already exists"},
		exchange{"levels check " + mine, 0, "ok: My first level, 2 waves"},
		exchange{"levels list", 0, "My first level"},
		exchange{"sim --bot expert --seed 1 --level " + mine, 0, "won"},
	)
	if err := os.WriteFile(mine, []byte("name = 'x'\nwave.spawn.enemy = 'gruntt'"), 0o600); err != nil {
		t.Fatal(err)
	}
	check(t,
		exchange{"levels check " + mine, 1, "mine.toml:2: enemy cannot be gruntt: did you mean grunt?"},
		exchange{"play --level " + mine, 1, "mine.toml:2:"},
		exchange{"levels list", 0, "broken"},
	)
}

func TestReplayCommands(t *testing.T) {
	home(t)
	_, simulated, _ := run("sim --seed 3 --limit 5s --record run.replay --json")
	whole, err := os.ReadFile("run.replay")
	if err != nil {
		t.Fatal(err)
	}
	damaged := bytes.Clone(whole)
	damaged[len(whole)-40]++
	if err := os.WriteFile("bad.replay", damaged, 0o600); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile("cut.replay", whole[:len(whole)-40], 0o600); err != nil {
		t.Fatal(err)
	}
	check(t,
		exchange{"replay verify run.replay --json", 0, simulated},
		exchange{"replay verify cut.replay --json", 0, `"ticks":240`},
		exchange{"replay verify bad.replay", 1, "bad.replay: this replay is damaged at second 5"},
		exchange{"replay play bad.replay", 1, "damaged"},
		exchange{"replay export run.replay out.cast --from 0:01 --to 2.5", 0, "Wrote out.cast"},
		exchange{"replay export run.replay -o out.wav --to 1s", 0, "Wrote out.wav"},
		exchange{"replay export run.replay out.avi", 2, ".gif, .cast, .wav, .png, .mp4"},
		exchange{"replay export run.replay out.gif --from 3 --to 2", 2, "later than"},
		exchange{"replay export run.replay out.gif --from soon", 2, "1:30"},
		exchange{"replay export run.replay out.gif --from 1m", 1, "ends at 0:05"},
		exchange{"sim --record no/such/folder", 1, "--record"},
		exchange{"scores", 0, "No scores yet"},
		exchange{"scores blitz --json", 0, `{"scores":[],"stats":{"runs":0,`},
		exchange{"scores dayly", 2, "did you mean daily?"},
	)
	if _, err := os.Stat("neonbreak"); err == nil {
		t.Error("looking at scores made a data folder")
	}
}
