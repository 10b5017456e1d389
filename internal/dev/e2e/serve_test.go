//go:build linux

package e2e

import (
	"bufio"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/crypto/ssh"
	"golang.org/x/sys/unix"

	"neonbreak/internal/dev/termtest"
	"neonbreak/internal/game/replay"
)

// remotePlayer is a guest in a game of classic.
type remotePlayer struct {
	*termtest.Terminal
	h *home
}

func (h *home) playOn(port string) remotePlayer {
	h.Helper()
	config := &ssh.ClientConfig{User: "guest", HostKeyCallback: ssh.InsecureIgnoreHostKey()}
	conn, err := ssh.Dial("tcp", "127.0.0.1:"+port, config)
	if err != nil {
		h.Fatal(err)
	}
	p := remotePlayer{Terminal: termtest.New(termtest.Options{Cols: 80, Rows: 24}), h: h}
	h.Cleanup(func() {
		_ = conn.Close()
		p.Unplug()
	})
	session, err := conn.NewSession()
	if err != nil {
		h.Fatal(err)
	}
	session.Stdin = p.Terminal
	session.Stdout = p.Terminal
	session.Stderr = p.Terminal
	if err := errors.Join(session.RequestPty("xterm-256color", 24, 80, nil), session.Start("play")); err != nil {
		h.Fatal(err)
	}
	go func() {
		// OpenSSH too hangs up once its session has ended.
		_ = session.Wait()
		_ = conn.Close()
	}()
	p.sees("ENEMIES")
	p.playsOn()
	return p
}

func (p remotePlayer) sees(text string) {
	p.h.Helper()
	termtest.Eventually(p.h, text, func() bool { return strings.Contains(p.Text(), text) })
}

func (p remotePlayer) playsOn() {
	p.h.Helper()
	before := len(p.Writes())
	termtest.Eventually(p.h, "frames", func() bool { return len(p.Writes()) > before+20 })
}

// isSentHome checks that the player was told of a shutdown, with their terminal restored and their run saved.
func (p remotePlayer) isSentHome() {
	p.h.Helper()
	p.sees("the server is shutting down")
	p.sees("your game will be waiting")
	if left := p.Unrestored(); len(left) > 0 {
		p.h.Errorf("the terminal was left with %v", left)
	}
	files, _ := filepath.Glob(p.h.path("data/replays/*"))
	if len(files) != 1 {
		p.h.Fatalf("the replays are %v", files)
	}
	if saved, err := replay.Open(files[0]); err != nil || !saved.Whole {
		p.h.Errorf("the replay is not whole: %v", err)
	}
}

func (h *home) signal(process *os.Process, signal syscall.Signal) {
	h.Helper()
	if err := process.Signal(signal); err != nil {
		h.Fatalf("%v: %v", signal, err)
	}
}

// stopSignals has the exit status for each signal that stops a server.
func stopSignals() map[syscall.Signal]int {
	return map[syscall.Signal]int{
		unix.SIGHUP: 0, unix.SIGINT: 0, unix.SIGTERM: 0,
		unix.SIGQUIT: 1, unix.SIGABRT: 1, unix.SIGILL: 1, unix.SIGTRAP: 1, unix.SIGBUS: 1,
		unix.SIGFPE: 1, unix.SIGSEGV: 1, unix.SIGSYS: 1, unix.SIGSTKFLT: 1,
	}
}

func TestASignalThatStopsTheServerLosesNothing(t *testing.T) {
	t.Parallel()
	for signal, want := range stopSignals() {
		t.Run(unix.SignalName(signal), func(t *testing.T) {
			t.Parallel()
			h := newHome(t)
			server, port := h.serve("--data data")
			p := h.playOn(port)
			h.signal(server.Process, signal)
			_ = server.Wait() // The status is checked next.
			if status := server.ProcessState.ExitCode(); status != want {
				t.Errorf("%v, want status %d", server.ProcessState, want)
			}
			p.isSentHome()
		})
	}
}

func TestEveryOtherSignalLeavesTheServerRunning(t *testing.T) {
	t.Parallel()
	const lastSignal = 64
	uncaught := []syscall.Signal{unix.SIGKILL, unix.SIGSTOP, unix.SIGTSTP, unix.SIGTTIN, unix.SIGTTOU}
	h := newHome(t)
	server, port := h.serve("--data data")
	p := h.playOn(port)
	for signal := syscall.Signal(1); signal <= lastSignal; signal++ {
		if _, stops := stopSignals()[signal]; !stops && !slices.Contains(uncaught, signal) {
			h.signal(server.Process, signal)
		}
	}
	p.playsOn()
	h.playOn(port)
}

func TestAServerOutlivesItsLogAndUnderNohupItsTerminal(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	server := h.command("sh", "-c", "trap '' HUP; exec "+program+" serve --listen 127.0.0.1:0 --data data 2>&1")
	output, err := server.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	h.background(server)
	welcome, err := bufio.NewReader(output).ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}
	if err := output.Close(); err != nil {
		t.Fatal(err)
	}
	h.signal(server.Process, unix.SIGHUP)

	p := h.playOn(regexp.MustCompile(`-p (\d+)`).FindStringSubmatch(welcome)[1])
	h.signal(server.Process, unix.SIGTERM)
	if err := server.Wait(); err != nil {
		t.Error(err)
	}
	p.isSentHome()
}
