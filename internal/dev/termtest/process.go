//go:build unix

package termtest

import (
	"errors"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/creack/pty"
	"golang.org/x/sys/unix"
)

// Process is a real program on a pseudo-terminal, shown on a Terminal.
type Process struct {
	*Terminal
	Cmd *exec.Cmd
	Pty *os.File

	t      testing.TB
	exited chan struct{}
}

// Start runs a command as the leader of a new session, until the test ends.
func Start(t testing.TB, cmd *exec.Cmd, options Options) *Process {
	t.Helper()
	size := pty.Winsize{Cols: uint16(options.Cols), Rows: uint16(options.Rows)}
	if options.Sixel {
		size.X, size.Y = size.Cols*CellWidth, size.Rows*CellHeight
	}
	master, err := pty.StartWithSize(cmd, &size)
	if err != nil {
		t.Fatal(err)
	}
	p := &Process{Terminal: New(options), Cmd: cmd, Pty: pollable(t, master), t: t, exited: make(chan struct{})}
	go func() { _, _ = io.Copy(p.Terminal, p.Pty) }() // Both copies end in an error, at the hang-up.
	go func() { _, _ = io.Copy(p.Pty, p.Terminal) }()
	go func() {
		_ = cmd.Wait() // Process.Wait reports the status.
		close(p.exited)
	}()
	t.Cleanup(func() {
		// The test may have done either already.
		_ = cmd.Process.Kill()
		_ = p.Pty.Close()
		<-p.exited
		p.Unplug()
		if t.Failed() {
			t.Logf("the screen:\n%s", p.Text())
		}
	})
	return p
}

// pollable reopens a file so that closing it interrupts a read, which a hang-up needs.
func pollable(t testing.TB, file *os.File) *os.File {
	t.Helper()
	defer file.Close()
	fd, err := unix.FcntlInt(file.Fd(), unix.F_DUPFD_CLOEXEC, 0)
	if err != nil {
		t.Fatal(err)
	}
	if err := unix.SetNonblock(fd, true); err != nil {
		t.Fatal(err)
	}
	return os.NewFile(uintptr(fd), file.Name())
}

// Sees waits until some text is on the screen.
func (p *Process) Sees(text string) {
	p.t.Helper()
	Eventually(p.t, text, func() bool { return strings.Contains(p.Text(), text) })
}

// Wait waits for the program to exit, and returns its status.
func (p *Process) Wait() int {
	p.t.Helper()
	Eventually(p.t, "the exit", func() bool {
		select {
		case <-p.exited:
			return true
		default:
			return false
		}
	})
	return p.Cmd.ProcessState.ExitCode()
}

// Restored waits until the terminal's modes are back as a shell needs them.
func (p *Process) Restored() {
	p.t.Helper()
	Eventually(p.t, "the terminal to be restored", func() bool { return len(p.Unrestored()) == 0 })
}

// SetSize resizes the window.
func (p *Process) SetSize(cols, rows int) {
	p.t.Helper()
	p.Resize(cols, rows)
	conn, err := p.Pty.SyscallConn()
	if err != nil {
		p.t.Fatal(err)
	}
	var ioctlErr error
	err = conn.Control(func(fd uintptr) {
		ioctlErr = unix.IoctlSetWinsize(int(fd), unix.TIOCSWINSZ, &unix.Winsize{Col: uint16(cols), Row: uint16(rows)})
	})
	if err := errors.Join(err, ioctlErr); err != nil {
		p.t.Fatal(err)
	}
}
