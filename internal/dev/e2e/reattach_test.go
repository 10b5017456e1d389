//go:build unix

package e2e

import (
	"strings"
	"testing"

	"neonbreak/internal/dev/termtest"
)

func TestThePictureFollowsTheTerminalThatAttachesToTmux(t *testing.T) {
	t.Parallel()
	termtest.Need(t, "tmux")
	h := newHome(t)
	attach := func(name string, args ...string) *termtest.Process {
		command := h.command("tmux", h.tmux(append([]string{"-u"}, args...)...)...)
		return termtest.Start(t, command, termtest.Options{Cols: 80, Rows: 24, Name: name})
	}
	// tmux is asked, since a terminal's screen is blank until its first redraw.
	shows := func(picture string, sextants bool) {
		t.Helper()
		termtest.Eventually(t, picture, func() bool {
			pane := h.run("tmux", h.tmux("capture-pane", "-p")...)
			isSextant := func(r rune) bool { return r >= 0x1FB00 && r <= 0x1FB3B }
			return strings.Contains(pane, "KILLS") && strings.ContainsFunc(pane, isSextant) == sextants
		})
	}
	kitty := attach("kitty(0.26.5)", "new-session", program+" "+practice)
	kitty.Sees("KILLS")
	shows("sextants in kitty", true)

	xterm := attach("XTerm(379)", "attach")
	shows("half blocks in both", false)
	xterm.Type("\x02d")
	shows("sextants once xterm has left", true)

	attach("XTerm(379)", "attach", "-d")
	shows("half blocks in xterm alone", false)
}
