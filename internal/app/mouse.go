package app

import (
	"image"

	"neonbreak/input"
	"neonbreak/internal/app/picture"
)

// pixelMouse switches the terminal between reporting the mouse in cells and in pixels. The reports look
// alike, so each switch is followed by a question, whose answer marks where in the input it took effect.
type pixelMouse struct {
	// wanted is what the terminal was last told, and reported is what its reports are in now.
	wanted, reported bool
}

// want is what to send for reports in pixels or in cells. It is empty if nothing changes.
func (m *pixelMouse) want(pixels bool) string {
	// Leaving mode 1016 goes back to the oldest encoding, so mode 1006 has to be set again.
	const inPixels, inCells = "\x1b[?1016h", "\x1b[?1016l\x1b[?1006h"
	if pixels == m.wanted {
		return ""
	}
	m.wanted = pixels
	if pixels {
		return inPixels + picture.PixelMouseQuestion
	}
	return inCells + picture.PixelMouseQuestion
}

func (m *pixelMouse) learn(answer string) {
	if on, isAnswer := picture.ReadPixelMouseAnswer(answer); isAnswer {
		m.reported = on
	}
}

// place turns an event that is in pixels into a cell, and an offset within that.
func (m *pixelMouse) place(e input.Event, cell image.Point) input.Event {
	if !m.reported || cell.X == 0 {
		return e
	}
	e.Col, e.OffsetX = splitPixel(e.Col, cell.X)
	e.Row, e.OffsetY = splitPixel(e.Row, cell.Y)
	return e
}

func splitPixel(pixel, cellSize int) (cell int, offset float64) {
	const middle = 0.5
	return pixel / cellSize, (float64(pixel%cellSize)+middle)/float64(cellSize) - middle
}
