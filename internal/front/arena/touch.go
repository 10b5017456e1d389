package arena

import (
	"image"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/raster"
	"neonbreak/term"
)

// TouchButtons returns the cells of the dash and pause buttons in a window of the given size.
func TouchButtons(cols, rows int) (dash, pause image.Rectangle) {
	const width, height, inset = 10, 3, 2
	return image.Rect(inset, rows-inset-height, inset+width, rows-inset),
		image.Rect(cols-inset-width, inset, cols-inset, inset+height)
}

// bombButton is above the dash button, under the same thumb.
func bombButton(dash image.Rectangle) image.Rectangle { return dash.Sub(image.Pt(0, dash.Dy())) }

func drawTouchButtons(on *raster.Surface, bombs bool) {
	dash, pause := TouchButtons(on.Canvas.Size())
	drawTouchButton(on, dash, "│  DASH  │", neon.Cyan.At(neon.Soft))
	drawTouchButton(on, pause, "│ PAUSE  │", neon.Slate.At(neon.Full))
	if bombs {
		drawTouchButton(on, bombButton(dash), "│  BOMB  │", neon.Cyan.At(neon.Soft))
	}
}

func drawTouchButton(on *raster.Surface, at image.Rectangle, label string, ink term.Ink) {
	for row, line := range [...]string{"╭────────╮", label, "╰────────╯"} {
		on.TextUnderThreats(at.Min.X, at.Min.Y+row, line, ink)
	}
}
