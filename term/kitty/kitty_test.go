//go:build linux

package kitty_test

import (
	"bytes"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"neonbreak/internal/dev/termtest"
	"neonbreak/term"
	"neonbreak/term/kitty"
)

// rig is a sender, and a terminal that reads from the same folder.
type rig struct {
	*testing.T
	*kitty.Sender
	folder   string
	terminal *termtest.Terminal
}

func newRig(t *testing.T) *rig {
	t.Helper()
	folder := t.TempDir()
	terminal := termtest.New(termtest.Options{Cols: 20, Rows: 5, SharedMemory: folder})
	t.Cleanup(terminal.Unplug)
	r := &rig{T: t, Sender: kitty.NewSender(folder, false), folder: folder, terminal: terminal}
	t.Cleanup(func() { r.Release() })
	return r
}

func (r *rig) frame(frame *image.RGBA) []byte {
	r.Helper()
	command, err := r.Frame(term.Frame{Image: frame, Text: window(20, 5)})
	if err != nil {
		r.Fatal(err)
	}
	return command.Commands
}

func (r *rig) files() []string {
	paths, _ := filepath.Glob(filepath.Join(r.folder, "*"))
	return paths
}

func shaded(width, height int, shade uint8) *image.RGBA {
	frame := image.NewRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			frame.SetRGBA(x, y, color.RGBA{R: uint8(x), G: uint8(y), B: shade, A: 255})
		}
	}
	return frame
}

func TestEachFrameReplacesTheLast(t *testing.T) {
	r := newRig(t)
	for i := range 12 {
		frame := shaded(40+i/5, 30, uint8(i))
		r.terminal.Display(r.frame(frame))
		placements := r.terminal.Placements()
		if len(placements) != 1 {
			t.Fatalf("frame %d leaves %d placements", i, len(placements))
		}
		got := placements[0]
		if got.Cells != image.Rect(0, 0, 20, 5) || got.Z != -1 || !bytes.Equal(got.Image.Pix, frame.Pix) {
			t.Fatalf("frame %d is %v over %v at z=%d", i, got.Image.Rect, got.Cells, got.Z)
		}
	}
	r.terminal.Display([]byte(r.Release()))
	if left := append(r.files(), r.terminal.Unrestored()...); len(left) > 0 || r.terminal.Unread() > 0 {
		t.Errorf("left %q and %d answers", left, r.terminal.Unread())
	}
}

func TestAPartOfAnImageIsSentWithoutTheRest(t *testing.T) {
	r := newRig(t)
	part, _ := shaded(40, 30, 1).SubImage(image.Rect(0, 0, 10, 8)).(*image.RGBA)
	r.terminal.Display(r.frame(part))
	if !bytes.Equal(r.terminal.Placements()[0].Image.Pix, shaded(10, 8, 1).Pix) {
		t.Error("the pixels differ")
	}
}

func TestFramesWaitForTheTerminal(t *testing.T) {
	r := newRig(t)
	var waiting [][]byte
	for shade := range uint8(10) {
		for r.Ready() {
			waiting = append(waiting, r.frame(shaded(4, 4, shade+uint8(len(waiting)))))
		}
		if len(waiting) != kitty.MaxInFlight {
			t.Fatalf("%d frames are in flight", len(waiting))
		}
		r.terminal.Display(waiting[0])
		waiting = waiting[1:]
		if got := r.terminal.Placements()[0].Image.RGBAAt(0, 0).B; got != shade {
			t.Fatalf("frame %d was overwritten by frame %d", shade, got)
		}
	}
	for _, path := range r.files() {
		if info, err := os.Stat(path); err != nil || info.Mode().Perm() != 0o600 {
			t.Errorf("%s is not private: %v, %v", path, info, err)
		}
	}
	r.Release()
	if left := r.files(); len(left) > 0 {
		t.Errorf("left %q", left)
	}
}

func TestOnlyATerminalThatSharesTheFolderPassesTheProbe(t *testing.T) {
	for _, shares := range []bool{true, false} {
		r := newRig(t)
		if !shares {
			r.terminal.Configure(func(o *termtest.Options) { o.SharedMemory = t.TempDir() })
		}
		probe, err := r.Query()
		if err != nil {
			t.Fatal(err)
		}
		r.terminal.Display([]byte(probe))
		answer := make([]byte, 256)
		n, _ := r.terminal.Read(answer)
		if n == 0 || r.Confirms(string(answer[:n])) != shares {
			t.Errorf("sharing is %t, and the answer is %q", shares, answer[:n])
		}
		r.Release()
		if left := append(r.files(), r.terminal.Unrestored()...); len(left) > 0 {
			t.Errorf("left %q", left)
		}
	}
}

func TestOnlyADeadGamesFilesAreSwept(t *testing.T) {
	r := newRig(t)
	r.frame(shaded(4, 4, 0))
	live := r.files()
	dead := live[0] + "-dead"
	for _, path := range []string{dead, filepath.Join(r.folder, "another program's")} {
		if err := os.WriteFile(path, []byte("pixels"), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	kitty.NewSender(r.folder, false)
	if _, err := os.Stat(dead); err == nil || len(r.files()) != len(live)+1 {
		t.Errorf("the folder has %q", r.files())
	}
}

func TestNamesAreShortEnoughForMacOS(t *testing.T) {
	const longest, roomToCount = 31, len("000000")
	r := newRig(t)
	r.frame(shaded(4, 4, 0))
	if name := "/" + filepath.Base(r.files()[0]); len(name)+roomToCount > longest {
		t.Errorf("the name is %s", name)
	}
}

func TestAMissingFolderIsAnError(t *testing.T) {
	sender := kitty.NewSender(filepath.Join(t.TempDir(), "missing"), false)
	if _, err := sender.Query(); err == nil || !strings.Contains(err.Error(), "missing") {
		t.Errorf("got %v", err)
	}
}

// BenchmarkHandOver sends 1280×720 frames. Removing their names is the terminal's work, and is not timed.
func BenchmarkHandOver(b *testing.B) {
	folder, err := os.MkdirTemp("/dev/shm", "benchmark") //nolint:usetesting // It must be in memory.
	if err != nil {
		b.Fatal(err)
	}
	defer os.RemoveAll(folder)
	sender := kitty.NewSender(folder, false)
	defer sender.Release()
	frame, text := shaded(1280, 720, 0), window(160, 45)
	b.ReportAllocs()
	for b.Loop() {
		if !sender.Ready() {
			b.Fatal("not ready")
		}
		if _, err := sender.Frame(term.Frame{Image: frame, Text: text}); err != nil {
			b.Fatal(err)
		}
		b.StopTimer()
		offered, _ := filepath.Glob(filepath.Join(folder, "*[0-9]"))
		if err := os.Remove(offered[0]); err != nil {
			b.Fatal(err)
		}
		b.StartTimer()
	}
}

func window(cols, rows int) *term.Canvas {
	var text term.Canvas
	text.Resize(cols, rows)
	return &text
}
