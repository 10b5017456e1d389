//go:build unix

package sshserver

import (
	"errors"
	"testing"

	"golang.org/x/crypto/ssh"

	"neonbreak/internal/dev/termtest"
)

func TestAServerStreamsNoFrames(t *testing.T) {
	t.Parallel()
	p := &player{Terminal: termtest.New(termtest.Options{Cols: 80, Rows: 24, Name: "XTerm(379)", Sixel: true}), t: t}
	p.client, p.session = serve(t, nil).session("ada")
	p.session.Stdin, p.session.Stdout = p.Terminal, p.Terminal
	t.Cleanup(func() {
		_ = p.client.Close()
		p.Unplug()
	})
	// With true colour and a size in pixels, this terminal would get sixel from a game on its own machine.
	pty := ssh.Marshal(struct {
		Term                      string
		Cols, Rows, Width, Height uint32
		Modes                     string
	}{"xterm-256color", 80, 24, 80 * termtest.CellWidth, 24 * termtest.CellHeight, ""})
	colorErr := p.session.Setenv("COLORTERM", "truecolor")
	_, ptyErr := p.session.SendRequest("pty-req", true, pty)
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
