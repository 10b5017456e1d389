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
	// Pilot is the Body of a player's ship, which every picture makes stand out.
	Pilot
	// Ghost is the faint silhouette of a Body.
	Ghost
	// Shield is a ring that just clears a Body with the same Shape and Radius.
	Shield
	// Muzzle is the flash at the nose of a Body with the same Shape, Radius and Angle.
	Muzzle
	// Shot is a player's bullet. To is its velocity, in world units a tick, and Brighten how often its gun has grown.
	Shot
	// Line runs from At to To. It is dashed if Gap is set.
	Line
	// Ring has a Radius, which Gap widens.
	Ring
	// Shockwave is a ring that grows to its Radius as it fades.
	Shockwave
	// Fireball is a burning disc with a Radius.
	Fireball
	// Light shines on the floor within its Radius.
	Light
	// Cross marks a spot.
	Cross
	// Reticle is where the player aims. It stays in view and does not shake.
	Reticle
	// Dot is one of a row that marks a path. A coarse picture leaves out those that would touch.
	Dot
	// Tank stands on At. It is a Radius high and twice that wide, and its barrel points at an Angle.
	// Real pixels draw its Shape.
	Tank
	// Hulk is what is left of a Tank.
	Hulk
	// Shell is a white-hot ball with a Radius, in a glow of its Hue and Level.
	Shell
	// Marker is an arrow on the edge of the view, shown while At is beyond it.
	Marker
	// Bloom is soft light within a Radius of the line from At to To, which may be one point. Cells leave it out.
	Bloom
)

// Item is one thing to draw. Lengths are in world units, and angles in radians.
type Item struct {
	Kind  Kind
	Hue   neon.Hue
	Level neon.Level
	// Brighten raises the levels of a Body, or lowers them if it is negative.
	Brighten int8
	// Gap is in widths of the thinnest line that the picture has.
	Gap uint8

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

// WaveRadius is how far a Shockwave has spread. It starts fast and slows down.
func (i *Item) WaveRadius() float64 { return i.Radius * (1 - i.Remaining*i.Remaining) }

// Hot reports whether a Shot comes from a gun that has grown so far that cells show it paler or longer.
func (i *Item) Hot() bool {
	const hotFrom = 3
	return i.Brighten >= hotFrom
}
