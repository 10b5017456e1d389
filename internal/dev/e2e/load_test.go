//go:build linux

package e2e

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"neonbreak/internal/dev/termtest"
)

// client is a light SSH player at 120×40, which counts and acknowledges frames.
type client struct {
	conn          *ssh.Client
	in            io.Writer
	sending       sync.Mutex
	frames, bytes atomic.Int64
	// While stalled is held, nothing is read.
	stalled sync.Mutex
	// heard gets the time at which awaited next appears.
	awaited atomic.Pointer[string]
	heard   chan time.Time
}

func (c *client) Write(p []byte) (int, error) {
	c.stalled.Lock()
	defer c.stalled.Unlock()
	c.frames.Add(int64(bytes.Count(p, []byte(frameStart))))
	c.bytes.Add(int64(len(p)))
	if text := c.awaited.Load(); text != nil && bytes.Contains(p, []byte(*text)) {
		c.awaited.Store(nil)
		c.heard <- time.Now()
	}
	if asked := bytes.Count(p, []byte("\x1b[5n")); asked > 0 {
		c.send(strings.Repeat("\x1b[0n", asked))
	}
	return len(p), nil
}

func (c *client) send(text string) {
	c.sending.Lock()
	defer c.sending.Unlock()
	_, _ = io.WriteString(c.in, text)
}

// after sends keys, and times the output that then shows some text.
func (c *client) after(keys, text string) time.Duration {
	c.awaited.Store(&text)
	sent := time.Now()
	c.send(keys)
	select {
	case at := <-c.heard:
		return at.Sub(sent)
	case <-time.After(10 * time.Second):
		panic(text + " never appeared")
	}
}

func connect(b *testing.B, port, command string) *client {
	b.Helper()
	config := &ssh.ClientConfig{User: "guest", HostKeyCallback: ssh.InsecureIgnoreHostKey()}
	conn, err := ssh.Dial("tcp", "127.0.0.1:"+port, config)
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { _ = conn.Close() })
	session, err := conn.NewSession()
	if err != nil {
		b.Fatal(err)
	}
	c := &client{conn: conn, heard: make(chan time.Time, 1)}
	session.Stdout = c
	c.in, _ = session.StdinPipe()
	if err := errors.Join(session.RequestPty("xterm-kitty", 40, 120, nil), session.Start(command)); err != nil {
		b.Fatal(err)
	}
	termtest.Eventually(b, "a frame", func() bool { return c.frames.Load() > 0 })
	return c
}

// play circles and fires with the mouse, ten reports a second, and restarts after dying.
func play(clients []*client, length time.Duration) {
	const beat, restartEvery = 100 * time.Millisecond, 12
	for step := range int(length / beat) {
		for n, c := range clients {
			sin, cos := math.Sincos(float64(step+n) / 5)
			drag := fmt.Sprintf("\x1b[<32;%d;%dM", 60+int(40*cos), 20+int(15*sin))
			move := "wdsa"[(step+n)/6%4]
			keys := drag + string(move)
			// A restart key that is hit all the time is taken for a slip of the finger.
			if (step+n)%restartEvery == 0 {
				keys += "r"
			}
			c.send(keys)
			time.Sleep(beat / time.Duration(len(clients)))
		}
	}
}

// cpuSeconds is the processor time that a live process has used.
func cpuSeconds(pid int) float64 {
	stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	var user, system float64
	const userField, ticksPerSecond = 13, 100
	fields := strings.Fields(string(stat))
	_, _ = fmt.Sscan(fields[userField], &user)
	_, _ = fmt.Sscan(fields[userField+1], &system)
	return (user + system) / ticksPerSecond
}

// framesASecond plays for a while, and gives the least and the mean of the clients' rates.
func framesASecond(clients []*client, length time.Duration) (least, mean float64) {
	for _, c := range clients {
		c.frames.Store(0)
		c.bytes.Store(0)
	}
	began := time.Now()
	play(clients, length)
	least = math.Inf(1)
	for _, c := range clients {
		rate := float64(c.frames.Load()) / time.Since(began).Seconds()
		least = min(least, rate)
		mean += rate / float64(len(clients))
	}
	return least, mean
}

// BenchmarkServer has players in their own games of classic. The clients run on
// the same machine.
func BenchmarkServer(b *testing.B) {
	for _, players := range []float64{50, 100} {
		b.Run(fmt.Sprint(players), func(b *testing.B) { loadServer(b, players) })
	}
}

func loadServer(b *testing.B, players float64) {
	b.Helper()
	for b.Loop() {
		server, port := newHome(b).serve("")
		empty := peakMegabytes(server.Process.Pid)
		clients := plainClients(b, port, "play", int(players))
		play(clients, 3*time.Second)
		began := time.Now()
		cpu := cpuSeconds(server.Process.Pid)
		least, mean := framesASecond(clients, 20*time.Second)
		b.ReportMetric(100*(cpuSeconds(server.Process.Pid)-cpu)/time.Since(began).Seconds()/players, "%core/player")
		b.ReportMetric((peakMegabytes(server.Process.Pid)-empty)/players, "MB/player")
		var sent int64
		for _, c := range clients {
			sent += c.bytes.Load()
		}
		b.ReportMetric(float64(sent)/players/time.Since(began).Seconds()/1000, "kB/s")
		b.ReportMetric(least, "least-fps")
		b.ReportMetric(mean, "mean-fps")
	}
}

func BenchmarkServerKeyToOutput(b *testing.B) {
	_, port := newHome(b).serve("")
	c := connect(b, port, "play practice")
	var delays []time.Duration
	for b.Loop() {
		for range 400 {
			time.Sleep(rand.N(time.Second / 60))
			delays = append(delays, c.after("f", "AUTO"))
			c.send("f")
			time.Sleep(50 * time.Millisecond)
		}
	}
	b.ReportMetric(medianMilliseconds(delays), "median-ms")
}

// startParty takes clients from the title screen to a swarm together.
func startParty(party []*client) {
	const down, enter = "\x1b[B", "\r"
	for i, c := range party {
		c.after("x"+down+enter+enter, "ROOM")
		if i > 0 {
			c.after(enter, "■")
		}
	}
	party[0].after(enter, "LIVES")
}

// BenchmarkServerStalledPartner has one of a party of four stop reading.
func BenchmarkServerStalledPartner(b *testing.B) {
	for b.Loop() {
		party := logIn(b, program, 4, "").clients
		startParty(party)
		party[3].stalled.Lock()
		least, _ := framesASecond(party[:3], 5*time.Second)
		party[3].stalled.Unlock()
		b.ReportMetric(least, "least-fps")
	}
}
