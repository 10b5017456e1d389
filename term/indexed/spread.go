package indexed

import (
	"image/color"
	"math"
	"slices"
)

// place is where a colour lies in a space whose distances are about as the eye sees them on black.
type place struct{ brightness, redness, blueness float32 }

// placeOf gives all the colours of one key the same place, so it does not matter which of them is met first.
func placeOf(c color.RGBA) place {
	// The curve spreads out the darks, where a glow would band. The toe keeps it from telling blacks apart.
	const toe = 40
	curve := func(channel uint8) float32 { return float32(math.Sqrt(toe + float64(channel>>dropped<<dropped))) }
	r, g, b := curve(c.R), curve(c.G), curve(c.B)
	// A wrong hue counts for more than a wrong brightness, since hues tell things apart.
	return place{brightness: 0.45*r + 0.65*g + 0.25*b, redness: r - g, blueness: 0.9 * (b - (r+g)/2)}
}

func placesOf(colors []color.RGBA) []place {
	places := make([]place, len(colors))
	for i, c := range colors {
		places[i] = placeOf(c)
	}
	return places
}

// distance is squared.
func (p place) distance(to place) float32 {
	x, y, z := p.brightness-to.brightness, p.redness-to.redness, p.blueness-to.blueness
	return x*x + y*y + z*z
}

// Spread makes a palette of the colours that must be exact, and then of others. Each of those is the one that
// the palette so far shows worst, so the start of the palette is a good smaller one.
func Spread(exact, others []color.RGBA) []color.RGBA {
	palette := make([]color.RGBA, 0, maxFixed)
	places := placesOf(others)
	distances := slices.Repeat([]float32{math.MaxFloat32}, len(others))
	add := func(c color.RGBA) {
		palette = append(palette, c)
		added := placeOf(c)
		for i := range distances {
			distances[i] = min(distances[i], added.distance(places[i]))
		}
	}
	for _, c := range exact {
		add(c)
	}
	for len(palette) < maxFixed && slices.Max(distances) > 0 {
		add(others[slices.Index(distances, slices.Max(distances))])
	}
	return palette
}
