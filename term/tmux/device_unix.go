//go:build unix

package tmux

import (
	"errors"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// device is the terminal outside tmux, opened beside tmux's own use of it. It is never read.
type device struct {
	path string
	fd   int
}

func openDevice(path string) (*device, error) {
	fd, err := unix.Open(path, unix.O_WRONLY|unix.O_NOCTTY|unix.O_NONBLOCK|unix.O_CLOEXEC, 0)
	return &device{path: path, fd: fd}, err
}

func (d *device) close() { _ = unix.Close(d.fd) } // Nothing is left to write.

// hasRoom is false while the terminal is behind, since tmux then keeps the device's buffer full.
func (d *device) hasRoom() bool { return d.awaitRoom(0) }

// awaitRoom uses select, since poll does not work on the terminals of macOS.
func (d *device) awaitRoom(limit time.Duration) bool {
	var writable unix.FdSet
	writable.Set(d.fd)
	wait := unix.NsecToTimeval(limit.Nanoseconds())
	ready, err := unix.Select(d.fd+1, nil, &writable, nil, &wait)
	return ready > 0 && err == nil
}

// writeWhenIdle waits for room, so that tmux is unlikely to be in the middle of a sequence. It still may be, so the
// caller must have the screen drawn again. The result is false if it is worth trying again.
func writeWhenIdle(path, commands string) bool {
	d, err := openDevice(path)
	if err != nil {
		return true
	}
	defer d.close()
	rest := []byte(commands)
	// A sequence that was left half written would swallow what follows, so the rest is awaited for longer.
	for wait := shortInterval; len(rest) > 0 && d.awaitRoom(wait); wait = timeout {
		written, err := unix.Write(d.fd, rest)
		if err != nil && !errors.Is(err, unix.EAGAIN) && !errors.Is(err, unix.EINTR) {
			return true
		}
		rest = rest[max(0, written):]
	}
	return len(rest) == 0
}

// ownSession keeps the signals of the game's terminal from a process.
func ownSession() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true} }
