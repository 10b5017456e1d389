package termtest

import (
	"cmp"
	"fmt"
	"image"
	"regexp"

	"github.com/charmbracelet/x/ansi"
)

// The size of a cell in pixels, in a terminal that has graphics.
const (
	CellWidth  = 8
	CellHeight = 16
)

// pixelMouseMode reports the mouse in pixels instead of cells.
const pixelMouseMode = 1016

func (t *Terminal) currentOptions() Options {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.options
}

func (t *Terminal) reportName(ansi.Params) (handled bool) {
	if name := t.currentOptions().Name; name != "" {
		t.answer("\x1bP>|" + name + "\x1b\\")
	}
	return true
}

func (t *Terminal) reportCellSize(params ansi.Params) (handled bool) {
	const cellSizeReport = 16
	options := t.currentOptions()
	cell := cmp.Or(options.Cell, image.Pt(CellWidth, CellHeight))
	hasGraphics := options.SharedMemory != "" || options.Cell.X > 0
	if report, _, _ := params.Param(0, 0); report == cellSizeReport && hasGraphics {
		t.answer(fmt.Sprintf("\x1b[6;%d;%dt", cell.Y, cell.X))
	}
	return true
}

// reportPixelMouse answers for a mode that the emulator does not know, and leaves the others to it.
func (t *Terminal) reportPixelMouse(params ansi.Params) (handled bool) {
	if mode, _, _ := params.Param(0, 0); mode != pixelMouseMode {
		return false
	}
	setting := ansi.ModeReset
	if t.PixelMouse() {
		setting = ansi.ModeSet
	}
	t.answer(ansi.ReportMode(ansi.DECMode(pixelMouseMode), setting))
	return true
}

// PixelMouse reports whether the mouse is to be reported in pixels.
func (t *Terminal) PixelMouse() bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.modes[pixelMouseMode]
}

// mouseAt is the coordinates that a mouse report gives for the middle of a cell.
func (t *Terminal) mouseAt(col, row int) (x, y int) {
	if t.PixelMouse() {
		return col*CellWidth + CellWidth/2, row*CellHeight + CellHeight/2
	}
	return col + 1, row + 1
}

// blindCommand matches all that a blind terminal with graphics acts on: images, and questions about itself.
var blindCommand = regexp.MustCompile(`\x1b_G[^\x1b]*\x1b\\|\x1b\[(>q|>c|16t|c)`)
