package app

import (
	"context"
	"time"
	"unicode"

	"neonbreak/input"
	"neonbreak/internal/app/ui"
)

// receive deals with events that arrived at a moment.
func (a *App) receive(ctx context.Context, events []input.Event, at time.Time) {
	w := a.window
	if a.decoder.CanReportReleases() && !w.Keys.ShiftReported {
		w.Keys.ShiftReported = true
		w.Relayout()
	}
	if w.Top().Traits().EditsText {
		events = ui.JoinAltKeys(events)
	}
	for _, e := range events {
		if w.Quitting() {
			return
		}
		w.Dirty = true
		if e.Kind != input.Answer && e.Kind != input.FocusLost {
			w.LastInput = at
		}
		if ui.FromMouse(e) {
			a.display.terminal.Mouse = true
			a.hovered = a.hovered || e.Kind == input.MouseMove && e.Button == input.NoButton
			e = a.display.placeMouse(e)
		}
		a.yieldPad(e)
		e = a.placeKey(e)
		switch {
		case e.Kind == input.Answer:
			a.display.learn(e.Sequence)
		case e.Control('c'):
			a.router.Quit()
		case e.Control('z'):
			a.suspend(ctx)
		case e.Control('l'):
			a.display.refit()
		case ui.FromMouse(e):
			for _, e := range a.buttonKeys.Translate(e, a.actsAsKey(e.Button)) {
				a.giveToTopScreen(e, at)
			}
		default:
			a.giveToTopScreen(e, at)
		}
		a.followTopScreen()
	}
}

func (a *App) giveToTopScreen(e input.Event, at time.Time) {
	if a.topScreenTakes(e) {
		a.window.Top().Handle(e, at)
	}
}

// actsAsKey reports whether a mouse button is bound. Menus and touch controls cannot do without the left one.
func (a *App) actsAsKey(button input.Button) bool {
	w := a.window
	playing := w.Top() == w.Base() && w.Top().Traits().GameRuns && !a.preferences.Settings().PointerOnly
	return w.Keys.Binds(button) && (playing || button != input.LeftButton)
}

// placeMouse turns an event that is in pixels into a cell, and an offset within that.
func (d *display) placeMouse(e input.Event) input.Event {
	if d.terminal.MouseIsInPixels() {
		e.Col, e.OffsetX = splitPixel(e.Col, d.terminal.Cell.X)
		e.Row, e.OffsetY = splitPixel(e.Row, d.terminal.Cell.Y)
	}
	return e
}

func splitPixel(pixel, cellSize int) (cell int, offset float64) {
	const middle = 0.5
	return pixel / cellSize, (float64(pixel%cellSize)+middle)/float64(cellSize) - middle
}

// placeKey gives a key its position on the player's layout, and says once what to do if that is not known.
func (a *App) placeKey(e input.Event) input.Event {
	w := a.window
	placed, learned := w.Keys.Observe(e)
	if learned {
		w.Relayout()
	}
	playing := w.Top() == w.Base() && w.Top().Traits().GameRuns
	guessed := e.Kind == input.KeyDown && e.Position == 0 && !e.Ctrl && isForeignLetter(e.Key)
	if playing && guessed && w.Keys.Unbound(placed) && !a.toldHowToRebind {
		a.toldHowToRebind = true
		w.Notify(e.Key.String() + " does nothing: pause, Options, Change keys")
	}
	return placed
}

// isForeignLetter reports whether a key is a letter that a US keyboard does not have.
func isForeignLetter(key input.Key) bool {
	return key > unicode.MaxASCII && unicode.In(rune(key), unicode.Letter, unicode.Mark)
}

// topScreenTakes keeps pastes and Ctrl keys from every screen but one that edits text.
func (a *App) topScreenTakes(e input.Event) bool {
	if a.display.tooSmall() {
		return false
	}
	onlyEdits := e.Kind == input.Paste || e.Ctrl && e.Typed()
	return !onlyEdits || a.window.Top().Traits().EditsText
}

// followTopScreen has the terminal report keys as the top screen wants them.
func (a *App) followTopScreen() {
	a.display.screen.WantKeyReleases(a.window.Top().Traits().KeyReleases)
}

// suspend is Ctrl+Z. Where there is no shell to return to, it only pauses.
// So it does for a host, whose friends would be stopped too.
func (a *App) suspend(ctx context.Context) {
	a.router.Interrupt()
	hosting := a.config.Visit != nil && a.config.Visit.Hosting != nil
	if a.config.Suspend == nil || hosting {
		return
	}
	a.display.release()
	if err := a.display.screen.Suspend(); err != nil {
		a.fail(err)
		return
	}
	a.config.Suspend(ctx)
	if ctx.Err() != nil {
		a.window.Quit()
		return
	}
	if err := a.display.screen.Resume(); err != nil {
		a.fail(err)
		return
	}
	a.window.Controls.ReleaseAll()
	a.putPadDown()
	a.pads.deafUntil = time.Now().Add(staleTime)
	a.display.refit()
}
