// Package neon has the game's colours: hues, levels of brightness, and how each colour depth shows them.
package neon

import (
	"slices"

	"neonbreak/term"
)

// Hue is a family of inks.
type Hue uint8

// The floor's hues come first, so that any light outshines them.
const (
	floor Hue = iota
	GridEdge
	GridLine
	GridNode
	gridCentre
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
	White
	hueCount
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

const levelShift = 5

// At is the hue at a level. Brighter levels are higher inks, whatever the hue.
func (h Hue) At(l Level) term.Ink { return term.Ink(l)<<levelShift | term.Ink(h) }

func LevelOf(ink term.Ink) Level { return Level(ink >> levelShift) }

// Fade is the level left of a light that began at top, when a fraction remains.
func Fade(top Level, remaining float64) Level {
	return Level(max(float64(Glow), min(float64(top), float64(Glow)+remaining*float64(top))))
}

var hueNames = [hueCount]string{
	Blue: "blue", Violet: "violet", Red: "red", Pink: "pink", Rose: "rose", Teal: "teal",
	Green: "green", Sky: "sky", Lime: "lime", Yellow: "yellow", White: "white",
}

// HueNamed is the hue of a colour in a level file.
func HueNamed(name string) Hue {
	if index := slices.Index(hueNames[:], name); index > 0 {
		return Hue(index)
	}
	return White
}

// dimmed maps each ink to what it becomes behind a menu.
var dimmed = func() (table [256]term.Ink) {
	darker := [levelCount]Level{Faint, Faint, Glow, Glow, Dim, Half, Half}
	for hue := range hueCount {
		for level := range levelCount {
			table[hue.At(level)] = hue.At(darker[level])
		}
	}
	return table
}()

// Darken turns down all that has been drawn, to put something in front of it.
func Darken(c *term.Canvas) { c.Recolor(&dimmed) }

// SeatHue is a seat's colour. Those of the shooter's four are paler than any enemy.
func SeatHue(seat int) Hue {
	hues := [...]Hue{Cyan, mint, lilac, peach, Sky, Lime, Rose, Yellow}
	return hues[seat%len(hues)]
}
