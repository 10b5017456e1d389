package indexed

import (
	"image/color"
	"math"
	"slices"
)

// place is where a colour lies in a space whose distances are about as the eye sees them on black.
type place [3]float32

// placeOf gives all the colours of one key the same place, so it does not matter which of them is met first.
func placeOf(c color.RGBA) place {
	// The curve spreads out the darks, where a glow would band. The toe keeps it from telling blacks apart.
	const toe, redWeight, greenWeight, blueWeight = 40, 1.0, 1.25, 0.8
	const dropped = 8 - keyBits
	curve := func(channel uint8) float32 { return float32(math.Sqrt(toe + float64(channel>>dropped<<dropped))) }
	return place{redWeight * curve(c.R), greenWeight * curve(c.G), blueWeight * curve(c.B)}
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
	r, g, b := p[0]-to[0], p[1]-to[1], p[2]-to[2]
	return r*r + g*g + b*b
}

// Spread makes a palette of the colours that must be exact, and then of others. Each of those is the one that
// the palette so far shows worst, so the start of the palette is a good smaller one.
func Spread(exact, others []color.RGBA) []color.RGBA {
	palette := make([]color.RGBA, 0, MaxColors)
	places := placesOf(others)
	errors := slices.Repeat([]float32{math.MaxFloat32}, len(others))
	add := func(c color.RGBA) {
		palette = append(palette, c)
		added := placeOf(c)
		for i := range errors {
			errors[i] = min(errors[i], added.distance(places[i]))
		}
	}
	for _, c := range exact {
		add(c)
	}
	for len(palette) < MaxColors && slices.Max(errors) > 0 {
		add(others[slices.Index(errors, slices.Max(errors))])
	}
	return palette
}
