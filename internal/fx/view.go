package fx

import (
	"image"

	"neonbreak/term"
	"neonbreak/world"
)

// View draws one world, which may change between calls, for one seat.
type View interface {
	Viewer() *Viewer
	// Advance takes the world's events since the last call, and the number of
	// ticks that have passed.
	Advance(events []world.Event, ticks int)
	// Draw paints the whole canvas.
	Draw(c *term.Canvas, overlay *Overlay)
	// Forget drops every effect under way, for when the world has jumped in time.
	Forget()
}

// EndingTicks is how long the end of a game takes to play out.
const EndingTicks = 180

// Viewer is who is looking.
type Viewer struct {
	Options Options
	// Seat is the one that the camera and the HUD follow.
	Seat int
	// Names has the name of each seat of a party.
	Names []string
	// Watching is set for one who has no seat of their own.
	Watching bool
}

// Options is how one player wants things drawn.
type Options struct {
	Depth   term.Depth
	Effects Effects
	// Shake is a percentage.
	Shake   int
	Flashes bool
	NoEmoji bool
}

// Overlay is what the scene adds to the picture of the world.
type Overlay struct {
	// Backdrop draws the fight alone over the whole canvas, with no HUD or text.
	Backdrop bool
	// Reticle is where the player aims, if ShowReticle is set.
	Reticle     world.Vec
	ShowReticle bool
	// Caption is a line of advice within the arena. Threats cover it, unless it is a Lesson.
	Caption string
	Lesson  bool
	// Status and Hints go in the bottom row, as far as there is room.
	Status []string
	Hints  []Hint
	// Touch shows buttons for a player who has only a pointer.
	Touch bool
	// Rows at the bottom are left empty for the scene.
	Rows int
}

// Hint names a key and what it does. With Act it is also a button.
type Hint struct {
	Key, Does string
	Act       func()
	drawn     image.Rectangle
}

// Click acts on the hint that was last drawn under a cell, and reports whether there was one.
func (o *Overlay) Click(col, row int) bool {
	for _, hint := range o.Hints {
		if hint.Act != nil && image.Pt(col, row).In(hint.drawn) {
			hint.Act()
			return true
		}
	}
	return false
}
