//go:build unix

package sshserver

import (
	"testing"

	"neonbreak/internal/dev/termtest"
)

func TestAServerStreamsNoFrames(t *testing.T) {
	t.Parallel()
	p := serve(t, nil).playIn(termtest.Options{Name: "XTerm(379)", Sixel: true}, "practice", "ada").sees("KILLS")
	// The moving ship makes frames until well after the terminal has answered every question.
	for _, key := range []string{"d", "a", "d"} {
		p.Type(key)
		p.moving()
	}
	if images := p.ImagesReceived(); images > 0 {
		t.Errorf("it sent %d images", images)
	}
}
