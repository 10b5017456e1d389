//go:build linux

package e2e

import (
	"bufio"
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"image"
	"io"
	"os"
	"strconv"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"

	"neonbreak/internal/app/doctor"
	"neonbreak/internal/dev/termtest"
)

var watchMinutes = flag.Int("minutes", 1, "how long a real terminal shows pixels in a benchmark")

// warmUp is long enough to jump in a replay, and for the pacing to settle.
const warmUp = 10 * time.Second

func TestTheDoctorNamesTheWayToSendImagesOrWhatToTurnOn(t *testing.T) {
	t.Parallel()
	for _, hasSixel := range []bool{true, false} {
		h := newHome(t)
		cmd := h.command("sh", "-c", program+" doctor --json >facts")
		cmd.Env = append(cmd.Env, "TERM_PROGRAM=vscode", "COLORTERM=truecolor")
		termtest.Start(t, cmd, termtest.Options{Cols: 80, Rows: 24, Sixel: hasSixel}).Wait()
		out, _ := os.ReadFile(h.path("facts"))
		var facts doctor.Facts
		if err := json.Unmarshal(out, &facts); err != nil {
			t.Fatal(err)
		}
		if (facts.Images == "sixel") != hasSixel || bytes.Contains(out, []byte("enableImages")) == hasSixel {
			t.Errorf("got %s", out)
		}
	}
}

// inWindow runs a script in a real terminal on a private display, once its window has a size and the focus.
func (h *home) inWindow(terminal []string, size image.Point, script string) (pid int) {
	h.Helper()
	h.onDisplay()
	script = "until [ -e focused ]; do sleep 0.05; done; " + script
	cmd := h.command(terminal[0], append(terminal[1:], "-e", "sh", "-c", script)...)
	h.background(cmd)
	window := words(h.run("xdotool", "search", "--sync", "--onlyvisible", "--class", terminal[0]))[0]
	h.run("xdotool", "windowsize", window, strconv.Itoa(size.X), strconv.Itoa(size.Y),
		"windowfocus", "--sync", window, "sleep", "0.3")
	h.run("touch", "focused")
	return cmd.Process.Pid
}

// screenshot reads the top left corner of the display, as blue, green, red and a spare byte for each pixel.
func (h *home) screenshot(size image.Point) []byte {
	h.Helper()
	number, _ := os.ReadFile(h.path("display"))
	xgb.Logger.SetOutput(io.Discard) // It would say each time that the display needs no password.
	conn, err := xgb.NewConnDisplay(":" + strings.TrimSpace(string(number)))
	if err != nil {
		h.Fatal(err)
	}
	defer conn.Close()
	const allPlanes = 1<<32 - 1
	root := xproto.Drawable(xproto.Setup(conn).DefaultScreen(conn).Root)
	reply, err := xproto.GetImage(conn, xproto.ImageFormatZPixmap, root, 0, 0, uint16(size.X), uint16(size.Y),
		allPlanes).Reply()
	if err != nil {
		h.Fatal(err)
	}
	return reply.Data
}

// With no more options than these, xterm has a white background, 16 colours and images of 1000 pixels at most.
func TestXtermShowsSixelAndIsLeftClean(t *testing.T) {
	termtest.Need(t, "Xvfb", "xdotool", "xterm")
	h := newHome(t)
	const margin = 10
	size := image.Pt(1100, 400)
	script := program + " play swarm --bot expert --mute --picture pixels; touch ended; sleep 60"
	h.inWindow(words("xterm -ti vt340 -tn xterm-256color"), size, script)
	shades := func() int {
		shot, seen := h.screenshot(size), map[[3]byte]bool{}
		for y := size.Y / 8; y < size.Y*7/8; y++ {
			for x := margin; x < size.X-margin; x++ {
				seen[[3]byte(shot[4*(y*size.X+x):])] = true
			}
		}
		return len(seen)
	}
	const moreThanAVT340 = 25
	termtest.Eventually(t, "an image", func() bool { return shades() > moreThanAVT340 })
	termtest.Eventually(t, "the background of both images", func() bool {
		shot, y := h.screenshot(size), size.Y/2
		// An image's floor is a very dark blue, where that of cells is grey.
		isFloor := func(x int) bool {
			pixel := shot[4*(y*size.X+x):]
			return pixel[0] > 0 && pixel[0] < 16 && pixel[1] < 4 && pixel[2] < 4
		}
		return isFloor(margin) && isFloor(size.X-margin)
	})
	h.run("xdotool", "key", "ctrl+c")
	termtest.Eventually(t, "an empty window", func() bool {
		_, err := os.Stat(h.path("ended"))
		return err == nil && shades() == 1
	})
}

// fourthMinute is the key that takes the replay viewer to 3:00 of 5:00.
const fourthMinute = "6"

// watchSwarm records five minutes of a swarm, and returns the arguments that show it in pixels.
func (h *home) watchSwarm() string {
	h.Helper()
	h.run(program, words("sim swarm --bot expert --seed 1 --limit 5m --record swarm.replay")...)
	return "replay play swarm.replay --mute --picture pixels"
}

// BenchmarkSixel is the fourth minute of a swarm at 1200×576 in real time, on a terminal that reads every frame.
func BenchmarkSixel(b *testing.B) {
	const length = 30 * time.Second
	for b.Loop() {
		h := newHome(b)
		cmd := h.command(program, words(h.watchSwarm())...)
		cmd.Env = append(cmd.Env, "COLORTERM=truecolor")
		p := termtest.Start(b, cmd, termtest.Options{Cols: 150, Rows: 37, Sixel: true, Blind: true})
		termtest.Eventually(b, "an image", func() bool { return p.ImagesReceived() > 0 })
		p.Type(fourthMinute)
		time.Sleep(warmUp)
		before := p.ImagesReceived()
		time.Sleep(length)
		b.ReportMetric(float64(p.ImagesReceived()-before)/length.Seconds(), "frames/s")
	}
}

// BenchmarkTerminals shows the same minute in real terminals at 80×24, and watches their own memory and writes.
func BenchmarkTerminals(b *testing.B) {
	const font = "DejaVu Sans Mono"
	for _, terminal := range []struct {
		command []string
		size    image.Point
	}{
		{[]string{"konsole", "--nofork", "--hide-menubar", "-p", "Font=" + font + ",11"}, image.Pt(750, 466)},
		// With 24 rows of this height a frame would be two images, so xterm has 25.
		{[]string{"xterm", "-ti", "vt340", "-tn", "xterm-256color", "-fa", font, "-fs", "11"}, image.Pt(724, 479)},
	} {
		b.Run(terminal.command[0], func(b *testing.B) {
			termtest.Need(b, "Xvfb", "xdotool", "script", terminal.command[0])
			for b.Loop() {
				h := newHome(b)
				shown := h.countImages("output")
				game := program + " " + h.watchSwarm()
				pid := h.inWindow(terminal.command, terminal.size, "script -qfc '"+game+"' output")
				termtest.Eventually(b, "a frame", func() bool { return shown.Load() > 0 })
				h.run("xdotool", "key", fourthMinute)
				time.Sleep(warmUp)
				frames, memory, written := shown.Load(), statusMegabytes(pid, "VmRSS:"), writtenMegabytes(pid)
				began := time.Now()
				for range *watchMinutes {
					time.Sleep(time.Minute)
					h.run("xdotool", "key", fourthMinute)
				}
				b.ReportMetric(float64(shown.Load()-frames)/time.Since(began).Seconds(), "frames/s")
				b.ReportMetric(statusMegabytes(pid, "VmRSS:")-memory, "MB-grown")
				b.ReportMetric(writtenMegabytes(pid)-written, "MB-written")
			}
		})
	}
}

// countImages makes a named pipe, and counts the sixel images that go into it until its writer has gone.
func (h *home) countImages(name string) *atomic.Int64 {
	h.Helper()
	if err := syscall.Mkfifo(h.path(name), 0o600); err != nil {
		h.Fatal(err)
	}
	var count atomic.Int64
	go func() {
		pipe, err := os.Open(h.path(name))
		if err != nil {
			return
		}
		defer pipe.Close()
		for reader := bufio.NewReader(pipe); err == nil; {
			var sequence []byte
			sequence, err = reader.ReadBytes('\x1b')
			if bytes.HasPrefix(sequence, []byte("P0;1;0q")) {
				count.Add(1)
			}
		}
	}()
	return &count
}

func writtenMegabytes(pid int) (megabytes float64) {
	counters, _ := os.ReadFile(fmt.Sprintf("/proc/%d/io", pid))
	_, after, _ := strings.Cut(string(counters), "\nwrite_bytes:")
	_, _ = fmt.Sscan(after, &megabytes) // A failure reports zero.
	return megabytes / (1 << 20)
}
