package scene

import (
	"neonbreak/internal/draw/neon"
	"neonbreak/term"
)

// Kind is the sort of an Item. Each says which fields it uses besides At, Hue and Level.
type Kind uint8

// The kinds of item.
const (
	// Body is a Shape with a Radius and an Angle. It ignores Level, and uses Brighten.
	Body Kind = iota
	// Beacon is a Body that stands out from all others.
	Beacon
	// Ghost is the faint silhouette of a Body.
	Ghost
	// Bubble is a ring that just clears a Body with the same Shape and Radius, however large that is drawn.
	Bubble
	// Flare is a flash just in front of a Body with the same Shape, Radius and Angle.
	Flare
	// Streak trails behind something that moves by To in each tick. Brighten gives it an ever larger head.
	Streak
	// Line runs from At to To. It is dashed if Gap is set, and may be Bold.
	Line
	// Ring has a Radius, which Gap widens. It may be Bold.
	Ring
	// Box is solid, from the dot at At up to the dot at To. It may be Bold, and have a Glyph.
	Box
	// Fireball is a burning disc with a Radius.
	Fireball
	// Ball is white-hot and has a Radius, in a glow of its Hue and Level.
	Ball
	// Light shines on the floor within its Radius.
	Light
	// Dot is the smallest mark that the picture has.
	Dot
	// Cross marks a spot.
	Cross
	// Pointer is a larger cross, which stays in view and does not shake.
	Pointer
	// Arrow is on the edge of the view, and points to At. It belongs in the layer Arrows.
	Arrow
	// Bloom is soft light within a Radius of the line from At to To, which may be one point. Cells leave it out.
	Bloom
	// Clearing is not drawn. Like any item in a layer of threats, it keeps text out of its Radius.
	Clearing
)

// Item is one thing to draw. Lengths are in world units, and angles in radians.
type Item struct {
	Kind  Kind
	Hue   neon.Hue
	Level neon.Level
	// Trim, if it is set, is the hue of the brackets of a Body that is drawn as text.
	Trim neon.Hue
	// Brighten raises the levels of a Body, or lowers them if it is negative.
	Brighten int8
	// Gap is in widths of the thinnest line that the picture has.
	Gap uint8
	// Bold items are heavier, or win a cell that they share with others of their layer.
	Bold bool
	// Glyph is what a Box is filled with in ASCII.
	Glyph byte

	At, To        Point
	Radius, Angle float64
	Shape         *Shape
	// Remaining is the fraction of its life that a fading item has left. It is zero for one that does not fade.
	Remaining float64
}

// FadedLevel is the item's level, less what it has faded by.
func (i *Item) FadedLevel() neon.Level {
	if i.Remaining == 0 {
		return i.Level
	}
	return neon.Fade(i.Level, i.Remaining)
}

// Ink is the item's hue at its FadedLevel.
func (i *Item) Ink() term.Ink { return i.Hue.At(i.FadedLevel()) }

// Hot reports whether a Streak's head is so large that cells, which cannot draw it, make it paler or longer.
func (i *Item) Hot() bool {
	const hotFrom = 3
	return i.Brighten >= hotFrom
}
