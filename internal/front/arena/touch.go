package arena

import (
	"image"

	"neonbreak/internal/neon"
	"neonbreak/internal/raster"
)

// TouchButtons returns the cells of the dash and pause buttons in a window of the given size.
func TouchButtons(cols, rows int) (dash, pause image.Rectangle) {
	const width, height, inset = 10, 3, 2
	return image.Rect(inset, rows-inset-height, inset+width, rows-inset),
		image.Rect(cols-inset-width, inset, cols-inset, inset+height)
}

func drawTouchButtons(on *raster.Surface) {
	dash, pause := TouchButtons(on.Canvas.Size())
	for row, line := range [...]string{"╭────────╮", "│  DASH  │", "╰────────╯"} {
		on.TextUnderThreats(dash.Min.X, dash.Min.Y+row, line, neon.Cyan.At(neon.Soft))
	}
	for row, line := range [...]string{"╭────────╮", "│ PAUSE  │", "╰────────╯"} {
		on.TextUnderThreats(pause.Min.X, pause.Min.Y+row, line, neon.Slate.At(neon.Full))
	}
}
