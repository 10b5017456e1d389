//go:build linux

package tmux

import (
	"io"
	"testing"
	"time"

	"github.com/creack/pty"
	"golang.org/x/sys/unix"
)

func TestATerminalThatIsBehindHasNoRoom(t *testing.T) {
	terminal, tty, err := pty.Open()
	if err != nil {
		t.Fatal(err)
	}
	defer terminal.Close()
	defer tty.Close()
	d, err := openDevice(tty.Name())
	if err != nil {
		t.Fatal(err)
	}
	defer d.close()
	written := 0
	for d.hasRoom() {
		n, _ := unix.Write(d.fd, make([]byte, 1024))
		written += max(0, n)
		if written > largestFrame {
			t.Fatal("a terminal that reads nothing has room for ever")
		}
	}
	if _, err := io.CopyN(io.Discard, terminal, int64(written)); err != nil || written == 0 {
		t.Fatalf("%d bytes were written: %v", written, err)
	}
	if !d.awaitRoom(time.Minute) {
		t.Error("a terminal that has read everything has no room")
	}
}
