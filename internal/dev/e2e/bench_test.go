//go:build linux

package e2e

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"neonbreak/internal/dev/termtest"
)

// Each frame is wrapped in these, which ask for synchronized output.
const (
	frameStart = "\x1b[?2026h"
	frameEnd   = "\x1b[?2026l"
)

// measured starts the game at 120×40 in true colour, on a terminal that costs little to run.
func (h *home) measured(options termtest.Options, args string) *termtest.Process {
	options.Cols, options.Rows = 120, 40
	options.Blind = true
	cmd := h.command(program, words(args)...)
	cmd.Env = append(cmd.Env, "COLORTERM=truecolor")
	return termtest.Start(h, cmd, options)
}

func medianMilliseconds(values []time.Duration) float64 {
	slices.Sort(values)
	return float64(values[len(values)/2].Microseconds()) / 1000
}

// firstWith waits for a write that holds some text, after the first skip writes, and returns when it was sent.
func firstWith(b *testing.B, p *termtest.Process, skip int, text string) time.Time {
	b.Helper()
	hasText := func(w termtest.Write) bool { return bytes.Contains(w.Data, []byte(text)) }
	at := -1
	termtest.Eventually(b, text, func() bool {
		at = slices.IndexFunc(p.Writes()[skip:], hasText)
		return at >= 0
	})
	return p.Writes()[skip+at].Sent
}

// peakMegabytes is the most memory that a live process has had resident.
func peakMegabytes(pid int) float64 { return statusMegabytes(pid, "VmHWM:") }

func statusMegabytes(pid int, field string) (megabytes float64) {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	_, after, _ := strings.Cut(string(status), field)
	_, _ = fmt.Sscan(after, &megabytes) // A failure reports zero.
	return megabytes / 1024
}

// BenchmarkGame is a whole classic game in real time, with sound.
func BenchmarkGame(b *testing.B) {
	const length = 110 * time.Second
	for b.Loop() {
		h := newHome(b)
		h.withPulse()
		p := h.measured(termtest.Options{}, "play --bot expert --seed 1")
		time.Sleep(length)
		frames, size := 0, 0
		for _, w := range p.Writes() {
			frames += bytes.Count(w.Data, []byte(frameStart))
			size += len(w.Data)
		}
		b.ReportMetric(peakMegabytes(p.Cmd.Process.Pid), "MB")
		p.Type("\x03")
		p.Wait()
		b.ReportMetric(float64(frames)/length.Seconds(), "frames/s")
		b.ReportMetric(float64(size)/length.Seconds()/1000, "kB/s")
		cpu := p.Cmd.ProcessState.UserTime() + p.Cmd.ProcessState.SystemTime()
		b.ReportMetric(100*cpu.Seconds()/length.Seconds(), "%core")
	}
}

// BenchmarkKeyToOutput toggles autofire at random moments, and times the first
// frame that shows it.
func BenchmarkKeyToOutput(b *testing.B) {
	p := newHome(b).measured(termtest.Options{}, "play practice")
	firstWith(b, p, 0, "KILLS")
	var delays []time.Duration
	for b.Loop() {
		for range 400 {
			time.Sleep(rand.N(time.Second / 60))
			skip := len(p.Writes())
			pressed := time.Now()
			p.Type("f")
			delays = append(delays, firstWith(b, p, skip, "AUTO").Sub(pressed))
			p.Type("f")
			time.Sleep(50 * time.Millisecond)
		}
	}
	b.ReportMetric(medianMilliseconds(delays), "median-ms")
}

// BenchmarkStart times the end of the first frame, on a terminal that answers nothing.
func BenchmarkStart(b *testing.B) {
	var delays []time.Duration
	for b.Loop() {
		for range 20 {
			h := newHome(b)
			began := time.Now()
			p := h.measured(termtest.Options{Silent: true}, "play")
			delays = append(delays, firstWith(b, p, 0, frameEnd).Sub(began))
			p.Type("\x03")
			p.Wait()
		}
	}
	b.ReportMetric(medianMilliseconds(delays), "median-ms")
}

// BenchmarkIdle leaves the game alone on a screen, with sound.
func BenchmarkIdle(b *testing.B) {
	const up, enter = "\x1b[A", "\r"
	for _, c := range []struct {
		name, args, keys string
		settle           time.Duration
	}{
		{"title", "", "x", time.Second},
		{"title later", "", "x", 22 * time.Second},
		{"options", "", "x" + up + enter, 2 * time.Second},
		{"options later", "", "x" + up + enter, 22 * time.Second},
		{"pause", "play", "p", 7 * time.Second},
	} {
		b.Run(c.name, func(b *testing.B) {
			const length = 10 * time.Second
			for b.Loop() {
				h := newHome(b)
				h.withPulse()
				p := h.measured(termtest.Options{}, c.args)
				firstWith(b, p, 0, frameEnd)
				p.Type(c.keys)
				time.Sleep(c.settle)
				skip := len(p.Writes())
				cpu := cpuSeconds(p.Cmd.Process.Pid)
				time.Sleep(length)
				size := 0
				for _, w := range p.Writes()[skip:] {
					size += len(w.Data)
				}
				b.ReportMetric(100*(cpuSeconds(p.Cmd.Process.Pid)-cpu)/length.Seconds(), "%core")
				b.ReportMetric(float64(size)/length.Seconds()/1000, "kB/s")
			}
		})
	}
}
