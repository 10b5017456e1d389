//go:build unix

package e2e

import (
	"encoding/json"
	"os"
	"strings"
	"syscall"
	"testing"

	"neonbreak/internal/app/doctor"
	"neonbreak/internal/dev/termtest"
)

func TestPlayingUnderAPty(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	p := termtest.Start(t, h.command(program, words(practice)...), termtest.Options{Cols: 120, Rows: 36, Kitty: true})
	p.Sees("KILLS")
	p.Type("\x1b[97u\x1b[107u")
	h.shipDoes("fly left and fire down", func(s ship) bool {
		return s.Move == [2]int{-1, 0} && s.Aim == 90 && s.Shots > 2 && s.X < 480
	})
	p.SetSize(40, 20)
	p.Sees("Needs 46×16")
	p.SetSize(100, 30)
	p.Sees("PAUSED")
	p.Type("\x1b[99;5u")
	if status := p.Wait(); status != 0 {
		t.Errorf("status %d", status)
	}
	p.Restored()
	for i, tick := range h.ticks() {
		if tick.Tick != i+1 || tick.Phase != "playing" {
			t.Fatalf("line %d is %+v", i+1, tick)
		}
	}
}

// The shell prints the terminal's settings before and after, which must match.
func TestSignalsRestoreTheTerminal(t *testing.T) {
	t.Parallel()
	for _, signal := range []string{"INT", "TERM"} {
		h := newHome(t)
		script := `before=$(stty -g)
			sh -c 'echo $$ >pid; exec "$0" play --mute' "$0"
			[ "$before" = "$(stty -g)" ] && echo same settings`
		p := h.terminal("sh", "-c", script, program)
		p.Sees("ENEMIES")
		h.run("sh", "-c", "kill -"+signal+" $(cat pid)")
		p.Sees("same settings")
		p.Restored()
	}
}

func TestHangUpEndsTheProcess(t *testing.T) {
	t.Parallel()
	p := newHome(t).terminal(program, "--mute")
	p.Sees("skips")
	if err := p.Pty.Close(); err != nil {
		t.Fatal(err)
	}
	p.Wait()
}

func TestSuspendAndResume(t *testing.T) {
	t.Parallel()
	termtest.Need(t, "bash")
	h := newHome(t)
	p := h.terminal("bash", "--norc", "--noediting", "-i")
	// A wrapper that waits, as "go run" does, must stop too.
	p.Type("sh -c '" + program + " " + practice + "; true'\r")
	for range 2 {
		p.Sees("KILLS")
		p.Type("\x1a")
		p.Sees("Stopped")
		p.Restored()
		p.Type("clear; fg\r")
		p.Sees("PAUSED")
		p.Type("pd")
		h.shipMoves(1, 0)
	}
	p.Type("\x03")
	p.Restored()
	// The game discards what is typed until it has gone.
	atPrompt := func() bool { return strings.HasSuffix(strings.TrimSpace(p.Text()), "prompt>") }
	termtest.Eventually(t, "the shell", atPrompt)
	p.Type("clear; " + program + "\r")
	p.Sees("Campaign")
	p.Type("\x1a")
	p.Sees("Stopped")
	p.Type("pid=$(jobs -p); kill %%; while kill -0 $pid 2>&-; do sleep 0.1; done; echo en''ded\r")
	p.Sees("ended")
}

func TestRefusals(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	bare := h.command(program, "play")
	bare.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	out, _ := bare.CombinedOutput()
	oneLine := strings.Count(string(out), "\n") == 1
	if bare.ProcessState.ExitCode() != 1 || !oneLine || !strings.Contains(string(out), "no terminal") {
		t.Errorf("with no terminal: %v, %q", bare.ProcessState, out)
	}
	refuses := func(message string, args ...string) {
		p := termtest.Start(t, h.command("env", append(args, program)...), termtest.Options{Cols: 200, Rows: 24})
		p.Sees(message)
		if status := p.Wait(); status != 1 {
			t.Errorf("%s: status %d", message, status)
		}
	}
	refuses(`TERM is "dumb"`, "TERM=dumb")
	h.run("sh", "-c", "mkdir neonbreak; printf '\nfps = lots' > neonbreak/config.toml")
	refuses("config.toml:2: ")
}

func TestDoctor(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	cmd := h.command("sh", "-c", program+" doctor --json >facts")
	p := termtest.Start(t, cmd, termtest.Options{Cols: 80, Rows: 24, Kitty: true})
	p.Wait()
	var facts doctor.Facts
	text, _ := os.ReadFile(h.path("facts"))
	if err := json.Unmarshal(text, &facts); err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	if facts.Keys != "kitty" || facts.Cols != 80 || facts.RoundTrip == nil || facts.Color != "256" {
		t.Errorf("got %s", text)
	}
	live := termtest.Start(t, h.command(program, "doctor"), termtest.Options{Cols: 100, Rows: 40})
	live.Sees("DOCTOR")
	live.Type("w\x1b[<0;12;7M")
	live.Sees("last key: w down")
	live.Sees("column 12, row 7")
	live.Type("q")
	live.Wait()
	live.Sees("xset r rate")
}

func TestInTmux(t *testing.T) {
	t.Parallel()
	termtest.Need(t, "tmux")
	h := newHome(t)
	p := h.terminal("tmux", h.tmux("new-session", program+" "+practice)...)
	p.Sees("KILLS")
	p.Type("\x1b[<0;70;12M")
	h.shipDoes("fire right", func(s ship) bool { return s.Shots > 0 && (s.Aim < 20 || s.Aim > 340) })
	h.run("tmux", h.tmux("split-window", "-d", "-h")...)
	p.Sees("Needs 46×16")
	h.run("tmux", h.tmux("resize-pane", "-Z")...)
	p.Sees("PAUSED")
	p.Type("\x02d")
	p.Wait()

	p = h.terminal("tmux", h.tmux("attach")...)
	p.Sees("PAUSED")
	p.Type("p")
	h.waitTicks(1)
	p.Type("w")
	h.shipMoves(0, -1)
	h.shipMoves(0, 0)
}
