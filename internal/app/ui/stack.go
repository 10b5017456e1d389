// Package ui is the kit that screens are made of: a stack of screens in a window,
// and menus, panels and prompts to put on them. It knows no game and no screen.
package ui

import (
	"slices"
	"time"

	"neonbreak/input"
	"neonbreak/sound"
	"neonbreak/term"
)

// Screen is one thing that a player looks at.
type Screen interface {
	// Handle takes an event that arrived at a moment. Only the top screen gets any.
	Handle(e input.Event, at time.Time)
	// Update moves the screen on to the present, and reports whether it is moving.
	Update() (moving bool)
	Draw(c *term.Canvas)
	// Traits is asked again whenever it is needed, so the answer may change.
	Traits() Traits
}

// Traits is how a screen wants to be treated. The zero value suits a menu.
type Traits struct {
	// Opaque screens fill the window. Those under one are neither updated nor drawn.
	Opaque bool
	// Undimmed leaves what is under the screen at its full brightness.
	Undimmed bool
	// FadesIn screens come up out of the dark when they are opened.
	FadesIn bool
	// KeyReleases asks the terminal to report keys going up as well as down.
	KeyReleases bool
	// EditsText screens get pastes, and the Ctrl keys that the app has no use for.
	EditsText bool
	// GameRuns lets a solo game under the screen go on. Otherwise it is paused.
	GameRuns bool
	// Help lets the help key work here.
	Help bool
	// AnySize screens are shown even in a window that is too small to play in.
	AnySize bool
	// MaxFPS, if it is set, caps the frame rate.
	MaxFPS int
	// QuietAfter, if it is set, lets the sound stop sooner than it does in a menu.
	QuietAfter time.Duration
}

// Watcher is a Screen that wants to know when the stack has changed.
type Watcher interface{ StackChanged() }

// Closer is a Screen that has something to let go of when it leaves the stack.
type Closer interface{ Close() }

// Top is the screen that has the keys, or nil before there is any.
func (w *Window) Top() Screen {
	if len(w.screens) == 0 {
		return nil
	}
	return w.screens[len(w.screens)-1]
}

// Base is the screen that fills the window behind the top one. It may be the top one itself.
func (w *Window) Base() Screen {
	for _, screen := range slices.Backward(w.screens) {
		if screen.Traits().Opaque {
			return screen
		}
	}
	return w.Top()
}

// Push opens a screen over the others.
func (w *Window) Push(screen Screen) {
	if screen.Traits().FadesIn && w.drawn {
		w.fadeStart = w.Now
	}
	w.screens = append(w.screens, screen)
	w.stackChanged()
}

// Pop closes the top screen.
func (w *Window) Pop() {
	w.closeFrom(len(w.screens) - 1)
	w.stackChanged()
}

// Back is Pop at the player's request. Going back from the only screen quits.
func (w *Window) Back() {
	if len(w.screens) == 1 {
		w.Quit()
		return
	}
	w.Play(sound.MenuBack)
	w.Pop()
}

// Replace closes every screen and opens another.
func (w *Window) Replace(screen Screen) {
	w.CloseAll()
	w.Push(screen)
}

// CloseAll empties the stack.
func (w *Window) CloseAll() { w.closeFrom(0) }

func (w *Window) closeFrom(depth int) {
	for _, screen := range slices.Backward(w.screens[depth:]) {
		if closer, ok := screen.(Closer); ok {
			closer.Close()
		}
	}
	w.screens = slices.Delete(w.screens, depth, len(w.screens))
}

// stackChanged lets go of every key, since the next screen will not see it come up.
func (w *Window) stackChanged() {
	w.Controls.ReleaseAll()
	for _, screen := range w.screens {
		if watcher, ok := screen.(Watcher); ok {
			watcher.StackChanged()
		}
	}
	w.Relayout()
}

// Update moves the visible screens on to the present, and reports whether anything is moving.
func (w *Window) Update() (moving bool) {
	baseMoves := w.Base().Update()
	// The base may have opened another screen just now.
	topMoves := w.Top() != w.Base() && w.Top().Update()
	return baseMoves || topMoves || w.notice.showing(w.Now) || w.fadedIn() < 1
}

// Draw paints the base, darkened if anything is above it, and then the top screen.
func (w *Window) Draw(c *term.Canvas) {
	w.drawn = true
	w.Base().Draw(c)
	if w.Top() != w.Base() {
		if !w.Top().Traits().Undimmed {
			w.Surface.Darken()
		}
		w.Top().Draw(c)
	}
	if shown := w.fadedIn(); shown < 1 {
		w.Surface.Fade(shown)
	}
	w.drawNotice(c)
}

// fadedIn is how far the last screen that fades in has done so. It is 1 or more once it has.
func (w *Window) fadedIn() float64 {
	const fadeTime = 220 * time.Millisecond
	if !w.Fades {
		return 1
	}
	return float64(w.Now.Sub(w.fadeStart)) / float64(fadeTime)
}
