package pixels

import (
	"image/color"

	"neonbreak/internal/draw/neon"
	"neonbreak/term"
	"neonbreak/term/indexed"
)

// Palette is the colours that show this painter's images best where only a few can be sent. The colour-blind
// hues are among the usual ones, so it serves for both.
func Palette() []color.RGBA {
	const step = 3
	inks := neon.Palette(term.TrueColor, false)
	exact := []color.RGBA{onFloor(0), onFloor(minorLine), onFloor(majorLine)}
	var others []color.RGBA
	for hue := neon.Slate; hue < neon.HueCount; hue++ {
		colours := newRamp(inks[hue.At(neon.Full)])
		// The hues after Cyan are those of other players, which few frames have.
		if hue <= neon.Cyan {
			exact = append(exact, onFloor(colours[fullHue]))
		}
		for intensity := 0; intensity < len(colours); intensity += step {
			others = append(others, onFloor(colours[intensity]))
		}
	}
	for strain := uint32(0); strain <= one; strain += step {
		others = append(others, onFloor(add(majorLine, scale(strainLight, strain))))
	}
	return indexed.Spread(exact, others)
}

// onFloor is the colour of a light that falls on the background.
func onFloor(light colour) color.RGBA {
	c := add(background|opaque, light)
	return color.RGBA{R: uint8(c), G: uint8(c >> 8), B: uint8(c >> 16), A: uint8(c >> 24)}
}
