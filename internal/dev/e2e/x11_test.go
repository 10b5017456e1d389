//go:build unix

package e2e

import (
	"os"
	"strings"
	"testing"

	"neonbreak/internal/dev/termtest"
)

// onDisplay starts a private X server.
func (h *home) onDisplay() {
	h.Helper()
	h.background(h.command("sh", "-c", "exec Xvfb -displayfd 1 -screen 0 1280x800x24 -nolisten tcp >display"))
	var number []byte
	termtest.Eventually(h, "the X server", func() bool {
		number, _ = os.ReadFile(h.path("display"))
		return strings.HasSuffix(string(number), "\n")
	})
	h.env = append(h.env, "DISPLAY=:"+strings.TrimSpace(string(number)), "LIBGL_ALWAYS_SOFTWARE=1")
}

// W stops repeating once D is pressed, so a game that guessed from key repeats would soon take it for released.
func TestShipFollowsRealKeysExactly(t *testing.T) {
	for _, name := range []string{"kitty", "xterm", "tmux"} {
		t.Run(name, func(t *testing.T) {
			termtest.Need(t, "Xvfb", "xdotool", "xterm", name)
			h := newHome(t)
			h.onDisplay()
			// Giving the window focus can take it away first, which would pause the game. Once a key has
			// arrived, the terminal has dealt with that.
			script := "touch ready; read line; exec " + program + " " + practice
			game := []string{"sh", "-c", script}
			launch := map[string][]string{
				"kitty": append(words("kitty --config NONE env DISPLAY="), game...),
				"xterm": append(words("xterm -e"), game...),
				"tmux":  append(append(words("xterm -e tmux"), h.tmux("new-session")...), game...),
			}[name]
			h.background(h.command(launch[0], launch[1:]...))
			window := words(h.run("xdotool", words("search --sync --onlyvisible --class xterm|kitty")...))[0]
			termtest.Eventually(h, "the shell", func() bool {
				_, err := os.Stat(h.path("ready"))
				return err == nil
			})
			h.run("xdotool", "mousemove", "--window", window, "20", "20", "windowfocus", "--sync", window)
			h.run("xdotool", "key", "Return")
			h.waitTicks(20)

			h.run("xdotool", words("keydown w")...)
			h.shipMoves(0, -1)
			h.run("xdotool", words("keydown d")...)
			h.shipMoves(1, -1)
			h.run("xdotool", words("keyup d key space")...)
			h.shipMoves(0, -1)
			from := len(h.ticks())
			h.waitTicks(150)
			for _, tick := range h.ticks()[from:] {
				if tick.Players[0].Move != [2]int{0, -1} {
					t.Fatalf("with W held: %+v", tick)
				}
			}
			h.run("xdotool", words("keyup w")...)
			h.shipMoves(0, 0)
		})
	}
}
