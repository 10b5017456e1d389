// Package neon has the game's colours. Drawing code names a colour as a Hue at a Level of brightness, which
// together make a term.Ink. Palette says which terminal colour shows each ink.
package neon

import (
	"slices"

	"neonbreak/term"
)

// Hue is a colour without its brightness.
type Hue uint8

// The hues. Where two lights meet, the higher ink wins, so the floor's hues come first.
const (
	floor Hue = iota
	GridEdge
	GridLine
	GridNode
	GridCentre
	Slate
	Blue
	Violet
	Red
	Pink
	Rose
	Teal
	Green
	Sky
	Lime
	Yellow
	// Orange is kept for enemy bullets, and Cyan for the player.
	Orange
	Cyan
	// These are for the player's partners.
	mint
	lilac
	peach
	// These are for the seats that only Push has.
	lemon
	cobalt
	magenta
	copper
	White
	HueCount
)

// Level is one of the few fixed steps of brightness.
type Level uint8

// The levels. Full is the hue itself, and Pale is halfway to white.
const (
	Faint Level = iota
	Glow
	Dim
	Half
	Soft
	Full
	Pale
	levelCount
)

// levelShift is how many low bits of an ink hold its hue.
const levelShift = 5

// At returns the ink of the hue at a level. A brighter level gives a higher ink, whatever the hue.
func (h Hue) At(l Level) term.Ink { return term.Ink(l)<<levelShift | term.Ink(h) }

// HueOf returns the hue of an ink.
func HueOf(ink term.Ink) Hue { return Hue(ink & (1<<levelShift - 1)) }

// LevelOf returns the brightness of an ink.
func LevelOf(ink term.Ink) Level { return Level(ink >> levelShift) }

// Fade returns the level of a light that began at top and has the given fraction of its life remaining.
// It is never below Glow.
func Fade(top Level, remaining float64) Level {
	return Level(max(float64(Glow), min(float64(top), float64(Glow)+remaining*float64(top))))
}

var hueNames = [HueCount]string{
	Blue: "blue", Violet: "violet", Red: "red", Pink: "pink", Rose: "rose", Teal: "teal",
	Green: "green", Sky: "sky", Lime: "lime", Yellow: "yellow", White: "white",
}

// HueNamed returns the hue that a level file means by a colour name, or White if the name is unknown.
func HueNamed(name string) Hue {
	if index := slices.Index(hueNames[:], name); index > 0 {
		return Hue(index)
	}
	return White
}

// dimmed maps each ink to what it becomes behind a menu.
var dimmed = func() (table [256]term.Ink) {
	darker := [levelCount]Level{Faint, Faint, Glow, Glow, Dim, Half, Half}
	for hue := range HueCount {
		for level := range levelCount {
			table[hue.At(level)] = hue.At(darker[level])
		}
	}
	return table
}()

// Darken dims all that has been drawn, so that a menu can be read in front of it.
func Darken(c *term.Canvas) { c.Recolor(&dimmed) }

// SeatHue returns a player's colour. The first four, which the shooter uses, are paler than any enemy. At Full, the
// eight differ enough to be told apart with red-green colour blindness too, so both palettes show them alike.
func SeatHue(seat int) Hue {
	hues := [...]Hue{Cyan, mint, lilac, peach, lemon, cobalt, magenta, copper}
	return hues[seat%len(hues)]
}
