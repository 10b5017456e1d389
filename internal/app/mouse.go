package app

import "neonbreak/input"

// placeMouse turns an event that is in pixels into a cell, and an offset within that.
func (d *display) placeMouse(e input.Event) input.Event {
	if d.terminal.MouseIsInPixels() {
		e.Col, e.OffsetX = splitPixel(e.Col, d.terminal.Cell.X)
		e.Row, e.OffsetY = splitPixel(e.Row, d.terminal.Cell.Y)
	}
	return e
}

func splitPixel(pixel, cellSize int) (cell int, offset float64) {
	const middle = 0.5
	return pixel / cellSize, (float64(pixel%cellSize)+middle)/float64(cellSize) - middle
}
