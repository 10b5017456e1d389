package cli

import (
	"bytes"
	"fmt"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"neonbreak/internal/dev/termtest"
	"neonbreak/internal/draw/fx"
	"neonbreak/internal/game/replay"
	"neonbreak/world"
)

// withReplays gives a test an empty working directory, and returns the start of a command that exports a game.
func withReplays(t *testing.T) func(game string) string {
	t.Helper()
	samples, err := filepath.Abs("../game/replay/testdata")
	if err != nil {
		t.Fatal(err)
	}
	home(t)
	if err := os.CopyFS("../samples", os.DirFS(samples)); err != nil {
		t.Fatal(err)
	}
	return func(game string) string { return "replay export ../samples/v1-" + game + ".replay " }
}

func contents(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func checkFolderHolds(t *testing.T, want string) {
	t.Helper()
	names, _ := filepath.Glob("*")
	if got := strings.Join(names, " "); got != want {
		t.Errorf("the folder holds %q; want %q", got, want)
	}
}

func TestExportRefusesWhatCannotWork(t *testing.T) {
	classic := withReplays(t)("classic")
	t.Setenv("PATH", "")
	if err := os.Mkdir("folder.png", 0o700); err != nil {
		t.Fatal(err)
	}
	check(t,
		exchange{classic + "out.cast --picture pixels", 2, "only text"},
		exchange{classic + "out.wav --picture half", 2, "only sound"},
		exchange{classic + "out.png --picture oils", 2, "octants"},
		exchange{classic + "out.gif --fps 0", 2, "--fps must be"},
		exchange{classic + "out.png --from 1h", 1, "the replay ends at"},
		exchange{classic + "out.mp4", 1, "needs ffmpeg"},
		exchange{classic + "folder.png", 1, "is a folder"},
	)
	checkFolderHolds(t, "folder.png")
}

func TestExportDefaults(t *testing.T) {
	classic := withReplays(t)("classic") + "--size 46x16 "
	for _, c := range []struct {
		file, flags, others string
		same                bool
	}{
		{"a.png", "--from 3", "--from 3 --picture pixels", true},
		{"a.png", "--from 3", "--from 3 --to 9 --picture auto", true},
		{"a.png", "--from 3", "--to 3", true},
		{"a.png", "--from 3", "--from 4", false},
		{"a.png", "--from 0", "", false},
		{"a.png", "--from 3", "--from 3 --picture sextants", false},
		{"a.gif", "--to 0.2", "--to 0.2 --picture half --fps 30", true},
		{"a.cast", "--to 0.2", "--to 0.2 --picture half --fps 30", true},
		{"a.cast", "--to 0.2", "--to 0.2 --picture octants", false},
	} {
		check(t, exchange{classic + c.file + " " + c.flags, 0, "Wrote"})
		first := contents(t, c.file)
		check(t, exchange{classic + c.file + " " + c.others, 0, "Wrote"})
		if same := bytes.Equal(first, contents(t, c.file)); same != c.same {
			t.Errorf("%s with %q and with %q: same is %v", c.file, c.flags, c.others, same)
		}
	}
}

func TestTheEndingOfAGameCanBeExported(t *testing.T) {
	classic := withReplays(t)("classic") + "--size 80x24 "
	won, err := replay.Open("../samples/v1-classic.replay")
	if err != nil {
		t.Fatal(err)
	}
	after := func(ticks int) string { return fmt.Sprintf("%.3f", float64(won.Ticks()+ticks)/world.TickRate) }
	check(t,
		exchange{classic + "hit.png --from " + after(-1), 0, "Wrote"},
		exchange{classic + "from.png --from " + after(150), 0, "Wrote"},
		exchange{classic + "to.png --to " + after(150), 0, "Wrote"},
		exchange{classic + "end.wav --from " + after(150), 0, "Wrote"},
		exchange{classic + "end.gif --from " + after(170), 0, "Wrote"},
		exchange{classic + "end.cast --from " + after(150), 0, "Wrote"},
		exchange{classic + "late.png --from " + after(fx.EndingTicks), 1, "the replay ends at"},
	)
	if from := contents(t, "from.png"); bytes.Equal(from, contents(t, "hit.png")) {
		t.Error("a still of the ending shows the last hit")
	} else if !bytes.Equal(from, contents(t, "to.png")) {
		t.Error("--from and --to show different moments")
	}
}

func TestAGameThatWasLeftHasNoEndingToExport(t *testing.T) {
	home(t)
	check(t,
		exchange{"sim practice --seed 1 --limit 2s --record left.replay", 0, ""},
		exchange{"replay export left.replay out.png --from 3", 1, "the replay ends at 0:02"},
		exchange{"replay export left.replay out.png --to 3 --size 46x16", 0, "Wrote"},
	)
}

func TestEveryGameHasAStill(t *testing.T) {
	export := withReplays(t)
	for _, game := range []string{"classic", "push", "tanks"} {
		status, stdout, stderr := run(export(game) + "out.png --from 10 --size 80x24")
		if status != exitDone || stdout != "Wrote out.png\n" || stderr != "" {
			t.Fatalf("%s: status %d, %q, %q", game, status, stdout, stderr)
		}
		size, err := png.DecodeConfig(bytes.NewReader(contents(t, "out.png")))
		if err != nil || size.Width != 960 || size.Height != 576 {
			t.Errorf("%s: %d×%d, %v", game, size.Width, size.Height, err)
		}
	}
}

func TestFilm(t *testing.T) {
	termtest.Need(t, "ffmpeg")
	const name = "-y%d;$HOME'.mp4"
	check(t, exchange{withReplays(t)("classic") + "--from 20 --to 21 --size 47x17 -- " + name, 0, "Wrote"})
	checkFolderHolds(t, name)
	report, err := exec.Command("ffmpeg", "-i", "./"+name, "-af", "volumedetect", "-f", "null", "-").CombinedOutput()
	wanted := []string{"Duration: 00:00:01.0", "h264", "yuv420p", "564x408", "frame=   60", "aac", "max_volume"}
	for _, want := range wanted {
		if err != nil || !bytes.Contains(report, []byte(want)) {
			t.Errorf("no %q in %s; %v", want, report, err)
		}
	}
	if bytes.Contains(report, []byte("max_volume: -91")) {
		t.Error("the film is silent")
	}
	film := contents(t, name)
	if bytes.Index(film, []byte("moov")) > bytes.Index(film, []byte("mdat")) {
		t.Error("the index comes last, so the film cannot start before it has all arrived")
	}
}

func TestAFailedFilmKeepsTheOldFile(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the stand-in for ffmpeg is a shell script")
	}
	classic := withReplays(t)("classic")
	programs := t.TempDir()
	t.Setenv("PATH", programs+":"+os.Getenv("PATH"))
	if err := os.WriteFile("out.mp4", []byte("old"), 0o600); err != nil {
		t.Fatal(err)
	}
	const complain = "echo No space left on device >&2; exit 1"
	for script, says := range map[string]string{
		complain: "No space left",
		`cat >/dev/null; case "$*" in *rawvideo*) ` + complain + "; esac": "No space left",
		"kill -INT $PPID; exec sleep 60":                                  "interrupted",
	} {
		if err := os.WriteFile(filepath.Join(programs, "ffmpeg"), []byte("#!/bin/sh\n"+script), 0o700); err != nil {
			t.Fatal(err)
		}
		check(t, exchange{classic + "out.mp4 --to 0.5 --size 46x16", 1, says})
		checkFolderHolds(t, "out.mp4")
		if got := string(contents(t, "out.mp4")); got != "old" {
			t.Errorf("after %q the file holds %q", script, got)
		}
	}
}

func TestProgressLine(t *testing.T) {
	if got, want := progressLine(0.25, 30*time.Second, 29), "[##      ]  25%  1:30 left"; got != want {
		t.Errorf("got %q; want %q", got, want)
	}
	if got := progressLine(0, time.Minute, 200); strings.Contains(got, "left") || len(got) > 80 {
		t.Errorf("before any progress: %q", got)
	}
}
