//go:build unix

package cli

import (
	"os"
	"os/exec"
	"testing"

	"neonbreak/internal/app"
	"neonbreak/internal/dev/gametest"
	"neonbreak/internal/dev/termtest"
	"neonbreak/internal/game"
	"neonbreak/internal/game/live"
	"neonbreak/internal/save"
	"neonbreak/internal/save/settings"
	"neonbreak/world"
)

// TestCrashingGame is the child process of TestPanicRestoresTheTerminal.
func TestCrashingGame(t *testing.T) {
	where := os.Getenv("NEONBREAK_TEST_CRASH")
	if where == "" {
		t.Skip("run by TestPanicRestoresTheTerminal")
	}
	config := app.Config{
		Settings:     settings.Default(),
		Files:        save.Folders{Data: t.TempDir()},
		SaveSettings: settings.File("").Save,
		Muted:        true,
		Seed:         func() uint64 { panic("in the app") },
	}
	if where == "in a match" {
		config.Launch = new(live.LaunchOf(gametest.Setup("classic")))
		config.Seed = randomSeed
		config.Observer = func(game.Game, world.World) { panic(where) }
	}
	complain(os.Stderr, runLocal(NewRoot(), config))
	os.Exit(exitFailed)
}

func TestPanicRestoresTheTerminal(t *testing.T) {
	for _, where := range []string{"in the app", "in a match"} {
		child := exec.Command(os.Args[0], "-test.run=TestCrashingGame")
		child.Env = []string{"TERM=xterm-256color", "XDG_DATA_HOME=" + t.TempDir(), "NEONBREAK_TEST_CRASH=" + where}
		p := termtest.Start(t, child, termtest.Options{Cols: 200, Rows: 80, Kitty: true})
		p.Sees("panic: " + where)
		p.Restored()
	}
}
