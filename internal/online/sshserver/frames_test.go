package sshserver

import (
	"errors"
	"image"
	"testing"

	"neonbreak/internal/dev/termtest"
)

func TestAServerStreamsNoFrames(t *testing.T) {
	t.Parallel()
	// With true colour and the size of a cell, it would get sixel from a game on its own machine.
	terminal := termtest.Options{Cols: 80, Rows: 24, Name: "XTerm(379)", Sixel: true, Cell: image.Pt(8, 16)}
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
