package view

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

// scenery is what the views of all games have.
type scenery struct {
	viewer  Viewer
	camera  camera
	grid    floorGrid
	effects effects
	banner  banner
	screen  screenEffects
	// clock counts the ticks seen.
	clock int
}

func newScenery(seat int) scenery {
	return scenery{viewer: Viewer{Seat: seat}, effects: newEffects(), camera: camera{scale: coarsest}}
}

func (s *scenery) Viewer() *Viewer { return &s.viewer }

func (s *scenery) Forget() {
	s.effects.particles.Clear()
	s.effects.marks.Clear()
	s.banner.life, s.screen = 0, screenEffects{}
}

// advance calls tick for each tick that has passed, and then react for each event.
func (s *scenery) advance(events []world.Event, ticks int, tick func(), react func(world.Event)) {
	const longestCatchUp = world.TickRate
	s.effects.level = s.viewer.Options.Effects
	for range min(ticks, longestCatchUp) {
		s.clock++
		s.banner.age++
		s.screen.advance(&s.effects)
		tick()
	}
	for _, e := range events {
		react(e)
	}
}

// nameOf is a seat's name if it has one.
func (s *scenery) nameOf(seat int, otherwise string) string {
	if names := s.viewer.Names; seat < len(names) && names[seat] != "" {
		return names[seat]
	}
	return otherwise
}

func (s *scenery) explode(at point, hue Hue, particles spray, radius float64) {
	life := moment
	if radius > largeWave {
		life = linger
	}
	s.effects.spray(particles, at, 0, hue)
	s.effects.add(mark{kind: shockwave, at: at, radius: radius, hue: hue}, life)
	s.effects.add(mark{kind: lamp, at: at, radius: min(radius, largeWave), hue: hue}, life)
}

func drawCaption(b brush, caption string) {
	const above = 2
	middle := (b.clip.Min.X + b.clip.Max.X) / 2
	b.text(image.Pt(middle, b.clip.Max.Y-above), caption, term.Cell{FG: White.At(Pale), Bold: true})
}

// noise is a number that looks random, and is always the same for the same inputs.
func noise(x, y, z int) int {
	var h world.Hash
	h.AddInts(x, y, z)
	return int(h >> 40)
}
