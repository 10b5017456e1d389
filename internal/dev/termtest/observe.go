package termtest

import (
	"fmt"
	"strings"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
)

// Writes is everything that the program has written.
func (t *Terminal) Writes() []Write {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.writes
}

// KeyFlags is the kitty keyboard flags in force.
func (t *Terminal) KeyFlags() int {
	t.mu.Lock()
	defer t.mu.Unlock()
	if len(t.keyFlags) == 0 {
		return 0
	}
	return t.keyFlags[len(t.keyFlags)-1]
}

// Unrestored lists what a program has changed and not put back.
func (t *Terminal) Unrestored() []string {
	t.screen.Lock()
	defer t.screen.Unlock()
	t.mu.Lock()
	defer t.mu.Unlock()
	sprites, _ := t.sprites.Stored()
	changes := map[string]bool{
		"raw mode":            t.raw,
		"alternate screen":    t.emulator.IsAltScreen(),
		"hidden cursor":       t.emulator.CursorHidden(),
		"keyboard flags":      len(t.keyFlags) > 0,
		"mouse":               t.modes[1000] || t.modes[1002] || t.modes[1003] || t.modes[1006],
		"pixel mouse":         t.modes[pixelMouseMode],
		"images":              len(t.graphics.images)+sprites > 0,
		"focus reports":       t.modes[1004],
		"bracketed paste":     t.modes[2004],
		"synchronized output": t.modes[2026],
		"win32 input":         t.modes[9001],
	}
	var left []string
	for what, changed := range changes {
		if changed {
			left = append(left, what)
		}
	}
	return left
}

// Text is the characters on the screen.
func (t *Terminal) Text() string {
	t.screen.Lock()
	defer t.screen.Unlock()
	return t.emulator.String()
}

// Cell is one cell of the screen.
func (t *Terminal) Cell(col, row int) uv.Cell {
	t.screen.Lock()
	defer t.screen.Unlock()
	return *t.emulator.CellAt(col, row)
}

// Find is the cell at which some text first appears.
func (t *Terminal) Find(text string) (col, row int, found bool) {
	for row, line := range strings.Split(t.Text(), "\n") {
		if before, _, found := strings.Cut(line, text); found {
			return ansi.StringWidth(before), row, true
		}
	}
	return 0, 0, false
}

// Click presses and releases the left button on some text.
func (t *Terminal) Click(text string) {
	col, row, _ := t.Find(text)
	x, y := t.mouseAt(col, row)
	t.Type(fmt.Sprintf("\x1b[<0;%d;%dM\x1b[<0;%[1]d;%[2]dm", x, y))
}
