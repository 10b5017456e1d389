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

// writeWhenIdle does not break into a sequence that tmux has half written. It is false if it is worth trying again.
func writeWhenIdle(path, commands string) bool {
	d, err := openDevice(path)
	if err != nil {
		return true
	}
	defer d.close()
	if !d.awaitRoom(shortInterval) {
		return false
	}
	_, err = unix.Write(d.fd, []byte(commands))
	return !errors.Is(err, unix.EAGAIN)
}

// ownSession keeps the signals of the game's terminal from a process.
func ownSession() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true} }
