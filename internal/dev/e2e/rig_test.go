//go:build unix

package e2e

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	_ "neonbreak/internal/cli"
	"neonbreak/internal/dev/termtest"
)

// program is the game, built once.
var program string

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "neonbreak")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(dir)
	program = filepath.Join(dir, "neonbreak")
	build := exec.Command("go", "build", "-o", program, "neonbreak")
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	if out, err := build.CombinedOutput(); err != nil {
		panic(fmt.Sprintf("%v: %s", err, out))
	}
	termtest.Overlap()
	m.Run()
}

// home is a player with nothing saved, no display and no sound device.
type home struct {
	testing.TB
	dir string
	env []string
	// program is the binary that serve runs.
	program string
}

func newHome(t testing.TB) *home {
	t.Helper()
	// Sockets go here, and their paths must be short.
	dir, err := os.MkdirTemp("", "nb")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	env := []string{
		"HOME=" + dir,
		"XDG_CONFIG_HOME=" + dir,
		"XDG_DATA_HOME=" + dir,
		"XDG_RUNTIME_DIR=" + dir,
		"PATH=" + os.Getenv("PATH"),
		"TERM=xterm-256color",
		"LANG=C.UTF-8",
		"SHELL=/bin/sh",
		"PS1=prompt>",
		"ALSA_CONFIG_PATH=/dev/null",
	}
	return &home{TB: t, dir: dir, env: env, program: program}
}

func (h *home) path(name string) string { return filepath.Join(h.dir, name) }

func (h *home) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Dir = h.dir
	cmd.Env = h.env
	return cmd
}

func (h *home) run(name string, args ...string) string {
	h.Helper()
	out, err := h.command(name, args...).CombinedOutput()
	if err != nil {
		h.Fatalf("%s %v: %v: %s", name, args, err, out)
	}
	return string(out)
}

// background runs a program until the test ends.
func (h *home) background(cmd *exec.Cmd) {
	h.Helper()
	if err := cmd.Start(); err != nil {
		h.Fatal(err)
	}
	h.Cleanup(func() {
		// The test may have ended it already.
		_ = cmd.Process.Signal(os.Interrupt)
		_ = cmd.Wait()
	})
}

func (h *home) terminal(name string, args ...string) *termtest.Process {
	h.Helper()
	return termtest.Start(h, h.command(name, args...), termtest.Options{Cols: 80, Rows: 24})
}

// tmux is the arguments that reach a private server with no configuration.
func (h *home) tmux(args ...string) []string {
	h.Cleanup(func() { _ = h.command("tmux", "-S", h.path("tmux"), "kill-server").Run() })
	return append([]string{"-S", h.path("tmux"), "-f", "/dev/null"}, args...)
}

const practice = "play practice --mute --inspect ticks"

type ship struct {
	X, Y, Aim float64
	HP, Shots int
	Move      [2]int
	Dashing   bool
}

type tick struct {
	Tick    int
	Phase   string
	Players []ship
}

// ticks is what --inspect has written so far.
func (h *home) ticks() (ticks []tick) {
	h.Helper()
	data, _ := os.ReadFile(h.path("ticks"))
	wholeLines := data[:bytes.LastIndexByte(data, '\n')+1]
	for line := range bytes.Lines(wholeLines) {
		var t tick
		if err := json.Unmarshal(line, &t); err != nil {
			h.Fatal(err)
		}
		ticks = append(ticks, t)
	}
	return ticks
}

// shipDoes waits for a tick, later than any so far, on which the ship is as wanted.
func (h *home) shipDoes(what string, wanted func(ship) bool) {
	h.Helper()
	seen := len(h.ticks())
	termtest.Eventually(h, "the ship to "+what, func() bool {
		for _, t := range h.ticks()[seen:] {
			seen++
			if wanted(t.Players[0]) {
				return true
			}
		}
		return false
	})
}

func (h *home) shipMoves(x, y int) {
	h.Helper()
	h.shipDoes(fmt.Sprint("move ", x, y), func(s ship) bool { return s.Move == [2]int{x, y} })
}

func (h *home) waitTicks(n int) {
	h.Helper()
	h.shipDoes("fly on", func(ship) bool {
		n--
		return n <= 0
	})
}

func words(line string) []string { return strings.Fields(line) }
