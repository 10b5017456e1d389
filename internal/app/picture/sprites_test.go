package picture_test

import (
	"image"
	"testing"

	"neonbreak/internal/app/picture"
	"neonbreak/internal/draw/raster"
)

func TestAutoTakesSpritesOnlyWhereTheyHaveBeenSeen(t *testing.T) {
	for _, c := range []struct {
		name, multiplexer string
		remote, can, auto bool
	}{
		{name: "kitty(0.26.5)", can: true, auto: true},
		{name: "kitty(0.48.0)", can: true},
		{name: "kitty(0.48.0)", remote: true, can: true, auto: true},
		{name: "Konsole 22.12.3", remote: true, can: true, auto: true},
		{name: "Konsole 22.12.3", can: true},
		{name: "ghostty 1.3.0", remote: true, can: true},
		{name: "WezTerm 20240203", remote: true},
		{name: "kitty(0.26.5)", multiplexer: "tmux", remote: true},
	} {
		s := answered("TERM=xterm-256color COLORTERM=truecolor", "\x1bP>|"+c.name+"\x1b\\")
		s.Identified, s.Remote, s.Multiplexer, s.Cell = true, c.remote, c.multiplexer, image.Pt(10, 20)
		can, auto := picture.Obstacle(&s, raster.Sprites) == nil, picture.Auto(&s).Picture == raster.Sprites
		if can != c.can || auto != c.auto {
			t.Errorf("%+v: they can work: %t, and auto takes them: %t", c, can, auto)
		}
	}
}
