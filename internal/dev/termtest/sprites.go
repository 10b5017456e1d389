package termtest

import (
	"image"
	"regexp"

	"neonbreak/internal/dev/spritetest"
)

var graphicsCommand = regexp.MustCompile(`\x1b_G[^\x1b]*\x1b\\`)

// Sprites calls look with the images that a terminal with Options.Cell has stored and placed.
func (t *Terminal) Sprites(look func(*spritetest.Screen)) {
	t.screen.Lock()
	defer t.screen.Unlock()
	look(t.sprites)
}

func (t *Terminal) placeSprites(data []byte, cell image.Point) {
	t.screen.Lock()
	defer t.screen.Unlock()
	t.sprites.Cells = image.Pt(t.emulator.Width(), t.emulator.Height())
	t.sprites.Cell = cell
	for _, answer := range t.sprites.Write(data) {
		t.answer(answer)
	}
}
