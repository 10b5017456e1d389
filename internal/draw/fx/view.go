// Package fx has what the views of all games share: sparks and other effects, the floor that bends,
// banners, and the parts of a HUD. It only reads a world, so nothing in it can change a score.
package fx

import (
	"neonbreak/internal/draw/painter"
	"neonbreak/internal/draw/raster"
	"neonbreak/internal/draw/scene"
	"neonbreak/term"
	"neonbreak/world"
)

// View draws one world, which may change between calls, for one seat.
type View interface {
	// Viewer returns the view's own Viewer, which the caller may change between frames.
	Viewer() *Viewer
	// Advance takes the world's events since the last call, and the number of
	// ticks that have passed.
	Advance(events []world.Event, ticks int)
	// Draw paints the whole surface.
	Draw(on *raster.Surface, overlay *Overlay)
	// InView returns what the last Draw showed, and the whole arena, in the units of the game's rules.
	InView() (view, arena scene.Rect)
	// Forget drops every effect under way, for when the world has jumped in time.
	Forget()
}

// EndingTicks is how long the end of a game takes to play out.
const EndingTicks = 180

// Viewer describes the person that a view is drawn for.
type Viewer struct {
	Options Options
	// Seat is the one that the camera and the HUD follow.
	Seat int
	// Names has the name of each seat of a party.
	Names []string
	// Watching is set for a spectator.
	Watching bool
	// Rivals is the board that the game is played for, best first.
	Rivals []Rival
	// Ghost is nil unless the game is a race.
	Ghost *Ghost
}

// Options is how one player wants things drawn.
type Options struct {
	Depth   term.Depth
	Effects scene.Detail
	// Shake is a percentage.
	Shake int
	// Flashes allows effects that light up much of the screen.
	Flashes bool
	NoEmoji bool
	// Follow keeps the camera close to the ship, in a window that could hold the whole arena.
	Follow bool
	// Can is what the picture in use can show.
	Can painter.Capabilities
	// StillFloor keeps the floor from bending.
	StillFloor bool
}
