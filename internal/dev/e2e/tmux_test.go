//go:build linux

package e2e

import (
	"bytes"
	"fmt"
	"image"
	"os"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"neonbreak/internal/dev/termtest"
)

func kittyOf(version string) termtest.Options {
	return termtest.Options{Cols: 80, Rows: 24, Name: "kitty(" + version + ")", SharedMemory: sharedMemory}
}

// tmuxIn runs a client of the private server, in a terminal whose driver knows its size in pixels.
func (h *home) tmuxIn(terminal termtest.Options, args ...string) *termtest.Process {
	h.Helper()
	termtest.Need(h, "tmux")
	afterEnter := append([]string{"-c", `read line; exec tmux -u "$@"`, "sh"}, h.tmux(args...)...)
	p := termtest.Start(h, h.command("sh", afterEnter...), terminal)
	size := unix.Winsize{Col: uint16(terminal.Cols), Row: uint16(terminal.Rows)}
	size.Xpixel, size.Ypixel = size.Col*termtest.CellWidth, size.Row*termtest.CellHeight
	conn, err := p.Pty.SyscallConn()
	if err == nil {
		_ = conn.Control(func(fd uintptr) { err = unix.IoctlSetWinsize(int(fd), unix.TIOCSWINSZ, &size) })
	}
	if err != nil {
		h.Fatal(err)
	}
	p.Type("\r")
	return p
}

func (h *home) tell(commands string) string {
	h.Helper()
	return strings.TrimSpace(h.run("tmux", h.tmux(words(commands)...)...))
}

// imageCovers waits until one image covers some cells. No cells means no image.
func (h *home) imageCovers(p *termtest.Process, when string, cells image.Rectangle) {
	h.Helper()
	termtest.Eventually(h, fmt.Sprint("an image over ", cells, " ", when), func() bool {
		shown := p.Placements()
		return len(shown) == 0 && cells.Empty() || len(shown) == 1 && shown[0].Cells == cells
	})
}

func (h *home) passthroughIs(want string) {
	h.Helper()
	termtest.Eventually(h, "allow-passthrough to be "+want, func() bool {
		return h.tell("show-options -pqv -t %0 allow-passthrough") == want
	})
}

// inPixels keeps its picture however slow the machine is.
const inPixels = " play practice --mute --picture pixels"

// shellInTmux is a shell in a pane, once tmux has learned the terminal's name.
func (h *home) shellInTmux(terminal termtest.Options) *termtest.Process {
	h.Helper()
	p := h.tmuxIn(terminal, "new-session", "sh -i")
	p.Sees("prompt>")
	termtest.Eventually(h, "the terminal's name", func() bool {
		return h.tell("list-clients -F #{client_termtype}") != ""
	})
	return p
}

func TestAnImageStaysInItsPaneOfTmux(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	p := h.shellInTmux(kittyOf("0.48.0"))
	p.Type(program + inPixels + "\r")
	h.imageCovers(p, "at first", image.Rect(0, 0, 80, 23))
	// A still picture is the harder case, since no next frame puts it right.
	p.Type("p")
	p.Sees("PAUSED")
	var none image.Rectangle
	whole, right := image.Rect(0, 2, 80, 24), image.Rect(21, 2, 80, 24)
	for _, step := range []struct {
		commands string
		cells    image.Rectangle
	}{
		{"set -g status-position top", image.Rect(0, 1, 80, 24)},
		{"set -g status 2", whole},
		{"split-window -hb -l 20", right},
		{"resize-pane -Z", none},
		{"resize-pane -Z ; resize-pane -Z -t %0", whole},
		{"resize-pane -Z ; swap-pane -s %0 -t %1", none},
		{"swap-pane -s %0 -t %1 ; select-pane -t %0", right},
		{"new-window", none},
		{"last-window", right},
		{"copy-mode", none},
		{"send-keys -X cancel", right},
		{"new-session -d -s other ; switch-client -t other", none},
		{"switch-client -t 0", right},
	} {
		h.tell(step.commands)
		h.imageCovers(p, "after "+step.commands, step.cells)
	}
	others := h.tell("show-options -pqv -t %1 allow-passthrough ; show-options -gv allow-passthrough")
	if others != "off" {
		t.Errorf("for other panes, allow-passthrough is %q", others)
	}

	second := h.tmuxIn(kittyOf("0.48.0"), "attach", "-t", "0")
	second.Sees("PAUSED")
	h.imageCovers(p, "with two clients", none)
	h.imageCovers(second, "in the second client", none)
	p.Type("\x02d")
	h.imageCovers(second, "once it is alone", right)
	second.Type("\x02d")
	h.imageCovers(second, "after detaching", none)
}

func TestSixelGoesThroughTmuxAndIsClearedAway(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	p := h.shellInTmux(termtest.Options{Cols: 80, Rows: 24, Name: "XTerm(379)", Sixel: true})
	h.tell("split-window -hbd -l 20")
	p.Type(program + inPixels + "\r")
	p.Sees("KILLS")
	p.Type("p")
	for _, step := range []struct {
		commands string
		cols     int
	}{{"refresh-client", 59}, {"new-window", 0}, {"last-window", 59}, {"resize-pane -Z", 80}, {"send-keys C-c", 0}} {
		before := p.ImagesReceived()
		h.tell(step.commands)
		termtest.Eventually(t, fmt.Sprint("an image of ", step.cols, " columns after ", step.commands), func() bool {
			shown := p.Sixel()
			if shown == nil {
				return step.cols == 0
			}
			return p.ImagesReceived() > before && shown.Bounds().Dx() == step.cols*termtest.CellWidth
		})
	}
	p.Sees("prompt>")
}

func TestEveryWayOutPutsPassthroughBack(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	p := h.shellInTmux(kittyOf("0.48.0"))
	start := func() (pid int) {
		p.Type("sh -c 'echo $$ >pid; exec " + program + inPixels + "'\r")
		h.imageCovers(p, "at the start", image.Rect(0, 0, 80, 23))
		h.passthroughIs("on")
		pid, _ = strconv.Atoi(strings.TrimSpace(h.run("cat", "pid")))
		return pid
	}
	end := func(pid int, signal syscall.Signal, want string) {
		if err := syscall.Kill(pid, signal); err != nil {
			t.Fatal(err)
		}
		h.passthroughIs(want)
	}
	pid := start()
	p.Type("\x1a")
	h.passthroughIs("")
	h.imageCovers(p, "while suspended", image.Rectangle{})
	p.Sees("Stopped")
	p.Type("fg\r")
	h.imageCovers(p, "after fg", image.Rect(0, 0, 80, 23))
	end(pid, syscall.SIGHUP, "")
	h.imageCovers(p, "after a hang-up", image.Rectangle{})

	h.tell("set-option -p allow-passthrough off")
	pid = start()
	pattern := sharedFiles(t, pid)
	end(pid, syscall.SIGKILL, "off")
	h.run("sh", "-c", "rm -f "+pattern)
}

func TestWhichTerminalsGetPixelsInTmuxByThemselves(t *testing.T) {
	t.Parallel()
	for want, c := range map[string]struct {
		terminal termtest.Options
		prepare  string
	}{
		`"picture":"pixels"`:               {kittyOf("0.48.0"), "set -g extended-keys on"},
		"kitty before 0.48":                {kittyOf("0.47.0"), "set -g mouse on"},
		"inside another multiplexer":       {termtest.Options{Cols: 80, Rows: 24, Name: "tmux 3.4"}, "set -g mouse on"},
		"over SSH":                         {kittyOf("0.48.0"), "set-environment SSH_CONNECTION far"},
		"the key M-[":                      {kittyOf("0.48.0"), "bind-key -n M-[ previous-window"},
		"once this pane is the active one": {kittyOf("0.48.0"), "split-window -h -l 10"},
	} {
		h := newHome(t)
		h.shellInTmux(c.terminal)
		h.tell(c.prepare)
		flag := " --picture pixels"
		if strings.Contains(want, "picture") || strings.Contains(want, "kitty") {
			flag = ""
		}
		doctor := program + " doctor --json" + flag + " >part; mv part facts"
		h.run("tmux", h.tmux("send-keys", "-t", "%0", doctor, "Enter")...)
		var facts []byte
		termtest.Eventually(t, "the doctor", func() bool {
			facts, _ = os.ReadFile(h.path("facts"))
			return len(facts) > 0
		})
		if !bytes.Contains(facts, []byte(want)) {
			t.Errorf("want %s in %s", want, facts)
		}
	}
}

// BenchmarkSharedMemoryInTmux is BenchmarkPixels in a pane.
func BenchmarkSharedMemoryInTmux(b *testing.B) {
	const length = 30 * time.Second
	for b.Loop() {
		h := newHome(b)
		window := kittyOf("0.48.0")
		window.Cols, window.Rows, window.Blind = 1280/termtest.CellWidth, 720/termtest.CellHeight+1, true
		p := h.tmuxIn(window, "new-session", "sleep 1; "+program+" play --bot expert --seed 1 --mute --picture pixels")
		termtest.Eventually(b, "an image", func() bool { return p.ImagesReceived() > 0 })
		before := p.ImagesReceived()
		time.Sleep(length)
		b.ReportMetric(float64(p.ImagesReceived()-before)/length.Seconds(), "frames/s")
		b.ReportMetric(float64(p.Placements()[0].Image.Rect.Dx()), "width")
		p.Type("\x03")
		p.Wait()
	}
}

// BenchmarkKonsoleInTmux is the fourth minute of a swarm in a real Konsole of 80×24. It counts the images that go
// through tmux, which are paced by what Konsole takes.
func BenchmarkKonsoleInTmux(b *testing.B) {
	const length = 20 * time.Second
	termtest.Need(b, "Xvfb", "xdotool", "konsole", "tmux")
	for b.Loop() {
		h := newHome(b)
		images := h.countImages("output")
		session := h.tmux("new-session", "'sleep 1; touch started; "+program+" "+h.watchSwarm()+"'")
		konsole := []string{"konsole", "--nofork", "--hide-menubar", "-p", "Font=DejaVu Sans Mono,11"}
		h.inWindow(konsole, image.Pt(750, 466), "tmux "+strings.Join(session, " "))
		termtest.Eventually(b, "the game", func() bool { return h.command("test", "-e", "started").Run() == nil })
		h.run("tmux", h.tmux("pipe-pane", "cat >"+h.path("output"))...)
		termtest.Eventually(b, "an image", func() bool { return images.Load() > 0 })
		h.run("xdotool", "key", fourthMinute)
		time.Sleep(warmUp)
		before := images.Load()
		time.Sleep(length)
		b.ReportMetric(float64(images.Load()-before)/length.Seconds(), "frames/s")
	}
}
