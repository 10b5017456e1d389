// Package wintty makes tcell's Windows console deliver input as soon as it comes. That console's Read
// waits for 10 ms of silence or a full buffer, so a moving mouse would hold every key back.
package wintty

import (
	"io"

	"github.com/gdamore/tcell/v2"
)

// bufferSize is how many bytes may wait to be read.
const bufferSize = 4096

// Tty is a tcell.Tty whose Read returns whatever has arrived, without waiting for more.
type Tty struct {
	tcell.Tty
	// input is closed when the console has no more. Start makes it and drained afresh.
	input   chan byte
	drained chan struct{}
}

// New wraps a console.
func New(console tcell.Tty) *Tty { return &Tty{Tty: console} }

// Start starts the console, and reads from it until Drain.
func (t *Tty) Start() error {
	if err := t.Tty.Start(); err != nil {
		return err
	}
	t.input = make(chan byte, bufferSize)
	t.drained = make(chan struct{})
	go pump(t.Tty, t.input, t.drained)
	return nil
}

// pump asks for one byte at a time, which fills the buffer and so never makes the console wait.
func pump(console io.Reader, input chan<- byte, drained <-chan struct{}) {
	defer close(input)
	var one [1]byte
	for {
		// The console returns nothing, and no error, once it has been drained.
		n, _ := console.Read(one[:])
		if n == 0 {
			return
		}
		select {
		case input <- one[0]:
		case <-drained:
			return
		}
	}
}

// Read waits for the first byte only. It returns io.EOF once the console has no more.
func (t *Tty) Read(into []byte) (int, error) {
	n := 0
	for n < len(into) && (n == 0 || len(t.input) > 0) {
		b, open := <-t.input
		if !open {
			return n, io.EOF
		}
		into[n] = b
		n++
	}
	return n, nil
}

// Drain ends the reading that Start began.
func (t *Tty) Drain() error {
	close(t.drained)
	return t.Tty.Drain()
}
