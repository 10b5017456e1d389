//go:build unix

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// onAFullDisk is the arguments for sh to run the game unable to write a byte to any file.
func onAFullDisk(args string) []string {
	return []string{"-c", `ulimit -f 0; exec "$0" ` + args, program}
}

func TestAFullDiskLeavesNoHalfMadeLevel(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	out, err := h.command("sh", onAFullDisk("levels new mine.toml")...).CombinedOutput()
	if err == nil || !strings.Contains(string(out), "mine.toml: file too large") {
		t.Errorf("got %v: %s", err, out)
	}
	h.run(program, words("levels new mine.toml")...)
	h.run(program, words("levels check mine.toml")...)
}

func TestAFullDiskLeavesNoEmptyReplay(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	const level = "name = 'Doom'\nship.hp = 1\nwave = {speed = 4, spawn.enemy = 'sprinter'}"
	if err := os.WriteFile(h.path("doom.toml"), []byte(level), 0o600); err != nil {
		t.Fatal(err)
	}
	game := h.terminal("sh", onAFullDisk("play --mute --level doom.toml")...)
	game.Sees("scores are not being saved")
	game.Sees("Retry")
	game.Type("\x03")
	game.Wait()
	if left, _ := filepath.Glob(h.path("neonbreak/*/*")); len(left) > 0 {
		t.Errorf("it left %v", left)
	}
}

func TestAFullDiskLeavesNoEmptyRecording(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	command := h.command("sh", onAFullDisk("sim --limit 1 --record run.replay")...)
	out, err := command.CombinedOutput()
	if err == nil || !strings.Contains(string(out), "file too large") {
		t.Errorf("got %v: %s", err, out)
	}
	if _, err := os.Stat(filepath.Join(command.Dir, "run.replay")); command.Dir == "" || err == nil {
		t.Error("the empty file is still there")
	}
}
