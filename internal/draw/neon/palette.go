package neon

import "neonbreak/term"

// shades is how terminals with few colours show one hue. The values are fixed rather than computed, because the
// nearest match to a dark glow is a grey or a brown. A glow that a depth cannot show is left out.
type shades struct {
	// xterm has the levels from Dim to Pale among the 256 colours.
	xterm [5]uint8
	// basic has Half and Full among the 16.
	basic [2]uint8
}

var hueShades = [HueCount]shades{
	Slate:   {[...]uint8{237, 60, 103, 146, 189}, [...]uint8{7, 7}},
	Blue:    {[...]uint8{17, 19, 62, 63, 147}, [...]uint8{4, 4}},
	Violet:  {[...]uint8{54, 55, 98, 135, 183}, [...]uint8{4, 12}},
	Red:     {[...]uint8{52, 124, 160, 196, 217}, [...]uint8{1, 1}},
	Pink:    {[...]uint8{53, 89, 161, 198, 218}, [...]uint8{5, 13}},
	Rose:    {[...]uint8{53, 133, 170, 213, 225}, [...]uint8{5, 5}},
	Teal:    {[...]uint8{23, 29, 36, 42, 158}, [...]uint8{2, 2}},
	Green:   {[...]uint8{22, 28, 34, 83, 157}, [...]uint8{2, 10}},
	Sky:     {[...]uint8{17, 25, 32, 39, 153}, [...]uint8{4, 12}},
	Lime:    {[...]uint8{22, 70, 112, 154, 193}, [...]uint8{2, 10}},
	Yellow:  {[...]uint8{58, 136, 178, 220, 229}, [...]uint8{3, 11}},
	Orange:  {[...]uint8{52, 130, 166, 208, 223}, [...]uint8{1, 9}},
	Cyan:    {[...]uint8{23, 30, 37, 51, 159}, [...]uint8{6, 14}},
	mint:    {[...]uint8{22, 71, 114, 120, 194}, [...]uint8{2, 10}},
	lilac:   {[...]uint8{17, 61, 105, 147, 189}, [...]uint8{7, 15}},
	peach:   {[...]uint8{52, 131, 174, 217, 224}, [...]uint8{3, 11}},
	lemon:   {[...]uint8{58, 142, 184, 226, 229}, [...]uint8{3, 3}},
	cobalt:  {[...]uint8{17, 20, 26, 27, 111}, [...]uint8{4, 12}},
	magenta: {[...]uint8{53, 90, 127, 163, 219}, [...]uint8{5, 13}},
	copper:  {[...]uint8{52, 94, 130, 130, 180}, [...]uint8{1, 9}},
	White:   {[...]uint8{238, 243, 248, 252, 231}, [...]uint8{7, 15}},
}

// colourBlind moves hues off the red-green axis. Enemy bullets alone are bright
// yellow, and enemies differ from each other by blue against orange and by shape.
var colourBlind = map[Hue]Hue{
	Orange: Yellow, Pink: Orange, Red: Orange, Yellow: Sky, Sky: Rose, Green: White, Lime: Slate, Teal: Violet,
}

const (
	nearBlack  = 232
	basicBlack = 0
	basicGrey  = 8
	basicWhite = 15
)

// Palette returns the terminal colour of every ink at a colour depth.
func Palette(depth term.Depth, forColourBlind bool) *term.Palette {
	var palette term.Palette
	for hue := range HueCount {
		shown := hue
		if other, moved := colourBlind[hue]; moved && forColourBlind {
			shown = other
		}
		for level := range levelCount {
			if hue <= GridCentre {
				palette[hue.At(level)] = floorColor(depth, hue)
			} else {
				palette[hue.At(level)] = shade(depth, shown, level)
			}
		}
	}
	return &palette
}

// floorColor returns the colour of one of the floor's hues, which are the same at every level.
func floorColor(depth term.Depth, hue Hue) term.Color {
	switch depth {
	case term.TrueColor:
		return [...]term.Color{
			floor:      term.Indexed(nearBlack),
			GridEdge:   term.RGB(11, 11, 22),
			GridLine:   term.RGB(15, 16, 34),
			GridNode:   term.RGB(22, 24, 54),
			GridCentre: term.RGB(33, 36, 80),
		}[hue]
	case term.Colors256:
		return term.Indexed([...]uint8{nearBlack, nearBlack, 233, 234, 17}[hue])
	case term.Colors16:
		return term.Indexed(basicBlack)
	}
	return term.Unlit
}

// shade returns the colour of a hue at a level, or the floor's colour if the depth cannot show it.
func shade(depth term.Depth, hue Hue, level Level) term.Color {
	xterm := hueShades[hue].xterm
	switch {
	case depth == term.Mono && level >= Half:
		return term.Lit
	case depth == term.TrueColor && level <= Dim && hue != Slate:
		return glow(term.Indexed(xterm[Full-Dim]), level)
	case depth >= term.Colors256 && level >= Dim:
		// True colour uses these too, since they take half the bytes to send.
		return term.Indexed(xterm[level-Dim])
	case depth == term.Colors16:
		return basicShade(hue, level)
	}
	return floorColor(depth, floor)
}

// basicShade returns the nearest of the 16 basic colours.
func basicShade(hue Hue, level Level) term.Color {
	switch {
	case level == Pale && hue != Orange:
		return term.Indexed(basicWhite)
	case level >= Full:
		return term.Indexed(hueShades[hue].basic[1])
	case level >= Half:
		return term.Indexed(hueShades[hue].basic[0])
	case level == Dim && hue == Slate:
		return term.Indexed(basicGrey)
	}
	return floorColor(term.Colors16, floor)
}

// glow returns the colour of a dim light on the floor: a little of full, mixed into the floor's grey.
func glow(full term.Color, level Level) term.Color {
	const floorGrey = 8
	percent := [...]int{Faint: 8, Glow: 17, Dim: 32}[level]
	mix := func(c uint8) uint8 { return uint8(floorGrey + (int(c)-floorGrey)*percent/100) }
	r, g, b := full.Components()
	return term.RGB(mix(r), mix(g), mix(b))
}
