//go:build linux

package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"neonbreak/internal/app/doctor"
	"neonbreak/internal/dev/termtest"
)

const sharedMemory = "/dev/shm"

// withPixels runs the game in a terminal that reads images, and waits for the first.
func (h *home) withPixels(options termtest.Options, args string) *termtest.Process {
	h.Helper()
	options.Name = "kitty(0.48.0)"
	options.SharedMemory = sharedMemory
	cmd := h.command(program, words(args)...)
	cmd.Env = append(cmd.Env, "TERM=xterm-kitty")
	p := termtest.Start(h, cmd, options)
	termtest.Eventually(h, "an image", func() bool { return p.ImagesReceived() > 0 })
	return p
}

// sharedFiles is a pattern for all the files in shared memory of a game that is showing pixels.
func sharedFiles(t *testing.T, pid int) string {
	t.Helper()
	descriptors, _ := filepath.Glob(fmt.Sprintf("/proc/%d/fd/*", pid))
	for _, descriptor := range descriptors {
		// The name ends with the number of the buffer, and a count.
		path, _ := os.Readlink(descriptor)
		if stem, _, found := strings.Cut(path, "-0-"); found && filepath.Dir(path) == sharedMemory {
			return stem + "*"
		}
	}
	t.Fatal("the game has no file in shared memory")
	return ""
}

func TestNoWayOutLeavesAFileInSharedMemory(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	window := termtest.Options{Cols: 60, Rows: 20}
	signal := func(number syscall.Signal) func(*termtest.Process) error {
		return func(p *termtest.Process) error { return p.Cmd.Process.Signal(number) }
	}
	for name, end := range map[string]func(*termtest.Process) error{
		"SIGINT":  signal(syscall.SIGINT),
		"SIGTERM": signal(syscall.SIGTERM),
		"SIGQUIT": signal(syscall.SIGQUIT),
		"SIGKILL": signal(syscall.SIGKILL),
		"hang-up": func(p *termtest.Process) error { return p.Pty.Close() },
	} {
		p := h.withPixels(window, "play practice --mute")
		pattern := sharedFiles(t, p.Cmd.Process.Pid)
		if err := end(p); err != nil {
			t.Fatal(err)
		}
		p.Wait()
		if name == "SIGKILL" {
			// The next game sweeps up.
			p = h.withPixels(window, "play practice --mute")
			p.Type("\x03")
			p.Wait()
		}
		if name != "hang-up" {
			p.Restored()
		}
		if left, _ := filepath.Glob(pattern); len(left) > 0 {
			t.Errorf("%s left %q", name, left)
		}
	}
}

func TestTheDoctorReportsAPictureThatCannotWork(t *testing.T) {
	t.Parallel()
	var facts doctor.Facts
	out := newHome(t).run(program, "doctor", "--json", "--picture", "pixels")
	if err := json.Unmarshal([]byte(out), &facts); err != nil {
		t.Fatal(err)
	}
	if facts.Picture != "half" || !strings.HasPrefix(facts.PictureWhy, "pixels cannot work") {
		t.Errorf("got %s", out)
	}
}

// BenchmarkPixels is a game at 1280×720 in real time, on a terminal that reads every frame.
// A width under 1280 means that the game ended at a lower resolution.
func BenchmarkPixels(b *testing.B) {
	const length = 30 * time.Second
	for b.Loop() {
		window := termtest.Options{Cols: 1280 / termtest.CellWidth, Rows: 720 / termtest.CellHeight, Blind: true}
		p := newHome(b).withPixels(window, "play --bot expert --seed 1 --mute --picture pixels")
		before := p.ImagesReceived()
		time.Sleep(length)
		b.ReportMetric(float64(p.ImagesReceived()-before)/length.Seconds(), "frames/s")
		b.ReportMetric(float64(p.Placements()[0].Image.Rect.Dx()), "width")
		b.ReportMetric(peakMegabytes(p.Cmd.Process.Pid), "MB")
		p.Type("\x03")
		p.Wait()
		cpu := p.Cmd.ProcessState.UserTime() + p.Cmd.ProcessState.SystemTime()
		b.ReportMetric(100*cpu.Seconds()/length.Seconds(), "%core")
	}
}
