package arena

import (
	"image"

	"neonbreak/internal/neon"
	"neonbreak/term"
)

// TouchButtons returns the cells of the dash and pause buttons in a window of the given size.
func TouchButtons(cols, rows int) (dash, pause image.Rectangle) {
	const width, height, inset = 10, 3, 2
	return image.Rect(inset, rows-inset-height, inset+width, rows-inset),
		image.Rect(cols-inset-width, inset, cols-inset, inset+height)
}

func drawTouchButtons(c *term.Canvas) {
	dash, pause := TouchButtons(c.Size())
	for row, line := range [...]string{"╭────────╮", "│  DASH  │", "╰────────╯"} {
		c.Text(dash.Min.X, dash.Min.Y+row, line, neon.Cyan.At(neon.Soft))
	}
	for row, line := range [...]string{"╭────────╮", "│ PAUSE  │", "╰────────╯"} {
		c.Text(pause.Min.X, pause.Min.Y+row, line, neon.Slate.At(neon.Full))
	}
}
