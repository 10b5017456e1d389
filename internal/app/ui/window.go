package ui

import (
	"time"

	"neonbreak/input"
	"neonbreak/internal/draw/raster"
	"neonbreak/sound"
	"neonbreak/world"
)

const (
	// TickTime is the length of one tick of a game, and of one step of an animation.
	TickTime = time.Second / world.TickRate
	// IdleAfter is how long a menu goes on moving and sounding with no input.
	IdleAfter = 20 * time.Second
)

// Window is what all of one player's screens share: their stack, clock, keys,
// styles and sound. It belongs to one goroutine. The loop keeps its fields current.
type Window struct {
	// Surface has the canvas that screens are given, and draws what is not text.
	Surface  *raster.Surface
	Theme    Theme
	Keys     Keys
	Controls *input.Controls
	Pad      Pad
	// Sound may be nil, which is silent.
	Sound *sound.Mixer
	// Now is the time of the event or frame being dealt with.
	Now, LastInput time.Time
	// Cols and Rows are the window's size.
	Cols, Rows int
	// Fades is set if screens may fade in, which costs a few whole frames to send.
	Fades bool
	// Alert stays on the bottom row of every screen, for as long as it is set.
	Alert string
	// Dirty is set while the last frame drawn is out of date.
	Dirty bool
	// Shortcut takes the keys that do the same on every screen, and reports whether
	// the event was one. A screen calls it with the keys that it has no use for.
	Shortcut func(e input.Event) bool

	screens []Screen
	// drawn is set by the first frame, which is wanted at once and does not fade in.
	drawn     bool
	fadeStart time.Time
	// layout counts the changes that make laid-out text stale.
	layout   int
	notice   notice
	warnings []error
	quitting bool
}

// NewWindow makes a window with no screens.
func NewWindow(controls *input.Controls) *Window {
	return &Window{Theme: NewTheme(), Controls: controls, Shortcut: func(input.Event) bool { return false }}
}

// Relayout has all text laid out again for the next frame.
func (w *Window) Relayout() {
	w.layout++
	w.Dirty = true
}

// Layout remembers whether some text is up to date. Its zero value is stale.
type Layout struct{ version int }

// Renew reports whether the text must be laid out again, and takes it that it then will be.
func (l *Layout) Renew(w *Window) bool {
	stale := l.version != w.layout
	l.version = w.layout
	return stale
}

// TicksSince is the time since a moment, in ticks.
func (w *Window) TicksSince(moment time.Time) int { return int(w.Now.Sub(moment) / TickTime) }

// Play sounds a cue.
func (w *Window) Play(cue sound.Cue) { w.Sound.Play(cue, 0, 0) }

// Quit ends the player's loop. Nothing that comes after can take it back.
func (w *Window) Quit() { w.quitting = true }

// Quitting reports whether Quit has been called.
func (w *Window) Quitting() bool { return w.quitting }
