//go:build linux

package e2e

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"
	"golang.org/x/crypto/ssh"

	"neonbreak/internal/dev/termtest"
	"neonbreak/internal/game/replay"
)

// With these settings a client that only flies in circles lasts into the late waves.
const helpedSettings = "format = 1\naim_assist = \"nearest\"\nautofire = true\ndifficulty = \"easy\"\n"

var (
	loadLength = flag.Duration("load", 100*time.Second, "how long the OpenSSH players of a benchmark play")
	release    = flag.String("release", "", "the binary of a release to compare the server with")
)

// crowd is a server and its OpenSSH players, who see half blocks.
type crowd struct {
	*home
	pid     int
	clients []*client
	// empty is the server's memory before anyone came, and cpu its time when the measuring began.
	empty, cpu float64
}

// newCrowd has twenty players, each in a game of their own.
func newCrowd(b *testing.B, binary, mode string) *crowd {
	b.Helper()
	const players = 20
	return logIn(b, binary, players, "play "+mode)
}

func logIn(b *testing.B, binary string, players int, command string) *crowd {
	b.Helper()
	c := &crowd{home: newHome(b)}
	c.program = binary
	server, port := c.serve("--data data")
	c.pid = server.Process.Pid
	c.empty = peakMegabytes(c.pid)
	for n := range players {
		key := fmt.Sprint("key", n)
		c.enrol(key)
		line := fmt.Sprintf("%s -o SetEnv=COLORTERM=truecolor -i %s -t %[2]s@127.0.0.1 %s",
			sshCommand(port), key, command)
		c.clients = append(c.clients, c.openSSH(words(line)))
	}
	return c
}

// enrol makes a key, and gives its player helpedSettings.
func (h *home) enrol(key string) {
	h.Helper()
	const idBytes = 16
	h.run("ssh-keygen", "-q", "-N", "", "-t", "ed25519", "-f", key)
	public, _, _, _, err := ssh.ParseAuthorizedKey([]byte(h.run("cat", key+".pub")))
	if err != nil {
		h.Fatal(err)
	}
	id := sha256.Sum256(public.Marshal())
	folder := fmt.Sprintf("data/players/%x", id[:idBytes])
	h.run("mkdir", "-p", folder)
	if err := os.WriteFile(h.path(folder+"/config.toml"), []byte(helpedSettings), 0o600); err != nil {
		h.Fatal(err)
	}
}

func (h *home) openSSH(line []string) *client {
	h.Helper()
	cmd := h.command(line[0], line[1:]...)
	terminal, err := pty.StartWithSize(cmd, &pty.Winsize{Cols: 120, Rows: 40})
	if err != nil {
		h.Fatal(err)
	}
	h.Cleanup(func() {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
		_ = terminal.Close()
	})
	c := &client{in: terminal, heard: make(chan time.Time, 1)}
	go func() { _, _ = io.Copy(c, terminal) }()
	termtest.Eventually(h, "a frame", func() bool { return c.frames.Load() > 0 })
	return c
}

// cost is what a server spent on each player.
type cost struct{ percentOfCore, megabytes, kilobytesASecond, framesASecond, wave float64 }

const briefWarmUp = 3 * time.Second

// playTogether loads several servers at the same time, so that a busy machine slows them alike.
func playTogether(warmUp time.Duration, crowds ...*crowd) []cost {
	var everyone []*client
	for _, c := range crowds {
		everyone = slices.Concat(everyone, c.clients)
	}
	play(everyone, warmUp)
	for _, c := range crowds {
		c.cpu = cpuSeconds(c.pid)
	}
	began := time.Now()
	framesASecond(everyone, *loadLength)
	seconds := time.Since(began).Seconds()
	var costs []cost
	for _, c := range crowds {
		costs = append(costs, c.costOver(seconds))
	}
	for i, c := range crowds {
		_ = syscall.Kill(c.pid, syscall.SIGKILL) // It must not slow the next server, and its replays are on disk.
		costs[i].wave = c.furthestWave()
	}
	return costs
}

func (c *crowd) costOver(seconds float64) cost {
	players := float64(len(c.clients))
	spent := cost{
		percentOfCore: 100 * (cpuSeconds(c.pid) - c.cpu) / seconds / players,
		megabytes:     (peakMegabytes(c.pid) - c.empty) / players,
	}
	for _, player := range c.clients {
		spent.kilobytesASecond += float64(player.bytes.Load()) / 1000 / seconds / players
		spent.framesASecond += float64(player.frames.Load()) / seconds / players
	}
	return spent
}

// furthestWave is the mean, over the players, of the last wave that each has reached in any run.
func (c *crowd) furthestWave() (mean float64) {
	furthest := map[string]int{}
	paths, _ := filepath.Glob(c.path("data/replays/*"))
	for _, path := range paths {
		run, err := replay.Open(path)
		if err != nil {
			continue // The server may not have written its header yet.
		}
		w, _ := run.Verify()
		furthest[run.Players[0].ID] = max(furthest[run.Players[0].ID], w.Status().Wave)
	}
	for _, wave := range furthest {
		mean += float64(wave) / float64(len(furthest))
	}
	return mean
}

func (c cost) report(b *testing.B, prefix string) {
	b.Helper()
	b.ReportMetric(c.percentOfCore, prefix+"%core")
	b.ReportMetric(c.megabytes, prefix+"MB")
	b.ReportMetric(c.kilobytesASecond, prefix+"kB/s")
	b.ReportMetric(c.framesASecond, prefix+"fps")
	b.ReportMetric(c.wave, prefix+"wave")
}

// BenchmarkAgainstRelease plays classic on this server and the release's. At the same time, any change in the
// machine's speed hits both alike. In turn, each has the machine to itself, as it would in use.
func BenchmarkAgainstRelease(b *testing.B) {
	if *release == "" {
		b.Skip("it needs -release, which .ci/measure gives")
	}
	b.Run("together", func(b *testing.B) {
		for b.Loop() {
			costs := playTogether(briefWarmUp, newCrowd(b, program, "classic"), newCrowd(b, *release, "classic"))
			compare(b, costs[0], costs[1], "release-")
		}
	})
	b.Run("in turn", func(b *testing.B) {
		for b.Loop() {
			now := playTogether(briefWarmUp, newCrowd(b, program, "classic"))
			then := playTogether(briefWarmUp, newCrowd(b, *release, "classic"))
			compare(b, now[0], then[0], "release-")
		}
	})
}

func compare(b *testing.B, now, then cost, prefix string) {
	b.Helper()
	now.report(b, "")
	then.report(b, prefix)
	b.ReportMetric(now.percentOfCore/then.percentOfCore, "ratio-CPU")
	b.ReportMetric(now.megabytes/then.megabytes, "ratio-memory")
	b.ReportMetric(now.kilobytesASecond/then.kilobytesASecond, "ratio-bytes")
}

func BenchmarkServerSwarm(b *testing.B) {
	for b.Loop() {
		playTogether(briefWarmUp, newCrowd(b, program, "swarm"))[0].report(b, "")
	}
}

// BenchmarkServerParty is a swarm of four.
func BenchmarkServerParty(b *testing.B) {
	for b.Loop() {
		party := logIn(b, program, 4, "")
		startParty(party.clients)
		playTogether(briefWarmUp, party)[0].report(b, "")
	}
}
