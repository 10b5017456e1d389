//go:build unix

package e2e

import (
	"os"
	"strings"
	"testing"
)

func TestTwoGamesKilledAtTheirEndsBothKeepTheirScores(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	const level = "name = 'Doom'\nship.hp = 1\nwave = {speed = 4, spawn.enemy = 'sprinter'}"
	if err := os.WriteFile(h.path("doom.toml"), []byte(level), 0o600); err != nil {
		t.Fatal(err)
	}
	first := h.terminal(program, words("play --mute --level doom.toml --record first.replay")...)
	second := h.terminal(program, words("play --mute --level doom.toml")...)
	second.Sees("to play again")
	_ = second.Cmd.Process.Kill()
	first.Sees("Retry")
	first.Type("\x03")
	first.Wait()
	table := h.run(program, "scores")
	if strings.Count(table, "lost") != 2 || !strings.Contains(table, "custom Doom #") {
		t.Error(table)
	}
	if summary := h.run(program, words("replay verify first.replay")...); !strings.HasPrefix(summary, "lost") {
		t.Error(summary)
	}
	h.terminal(program, words("replay play first.replay --mute")...).Sees("END")
}
