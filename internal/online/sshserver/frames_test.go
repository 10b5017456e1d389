//go:build unix

package sshserver

import (
	"errors"
	"testing"

	"neonbreak/internal/dev/termtest"
)

func TestAServerStreamsNoFrames(t *testing.T) {
	t.Parallel()
	// Sixel needs true colour and the size of a cell, which the test's terminal tells only if it has shared memory.
	terminal := termtest.Options{Cols: 80, Rows: 24, Name: "XTerm(379)", Sixel: true, SharedMemory: t.TempDir()}
	p := &player{Terminal: termtest.New(terminal), t: t}
	p.client, p.session = serve(t, nil).session("ada")
	p.session.Stdin, p.session.Stdout = p.Terminal, p.Terminal
	t.Cleanup(func() {
		_ = p.client.Close()
		p.Unplug()
	})
	colorErr := p.session.Setenv("COLORTERM", "truecolor")
	ptyErr := p.session.RequestPty("xterm-256color", 24, 80, nil)
	if err := errors.Join(colorErr, ptyErr, p.session.Start("practice")); err != nil {
		t.Fatal(err)
	}
	p.sees("KILLS")
	// The moving ship makes frames until well after the terminal has answered every question.
	for _, key := range []string{"d", "a", "d"} {
		p.Type(key)
		p.moving()
	}
	if images := p.ImagesReceived(); images > 0 {
		t.Errorf("it sent %d images", images)
	}
}
