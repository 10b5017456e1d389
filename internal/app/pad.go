package app

import (
	"time"

	"neonbreak/input"
	"neonbreak/input/gamepad"
	"neonbreak/internal/app/ui"
)

// staleTime is long enough to read, and ignore, what was pressed while the process was stopped.
const staleTime = 250 * time.Millisecond

// pads follows whichever gamepad was used last.
type pads struct {
	presser gamepad.Presser
	// leader is that pad's path.
	leader string
	// meant has each pad's last state, with the dead zone applied.
	meant map[string]gamepad.State
	// pressed is the screen that had the last press.
	pressed ui.Screen
	// A pad is heard whatever window has the focus, so it is ignored while unfocused is set, and until deafUntil.
	unfocused bool
	deafUntil time.Time
}

func (a *App) receivePad(report gamepad.Report) {
	w := a.window
	if report.Unplugged {
		delete(a.pads.meant, report.Path)
	}
	switch {
	case report.Plugged:
		w.Notify("Gamepad: " + report.Name)
		w.Dirty = true
	case report.Unplugged && report.Path == a.pads.leader:
		inHand := w.Pad.InHand
		a.pads.presser = gamepad.Presser{}
		a.putPadDown()
		if inHand {
			a.router.Interrupt()
		}
		w.Notify("The gamepad is unplugged")
	case !report.Unplugged:
		a.followPad(report)
	}
}

func (a *App) followPad(report gamepad.Report) {
	w := a.window
	last := a.pads.meant[report.Path]
	state := gamepad.DeadZone(a.preferences.Settings().DeadZone).Apply(last, report.State)
	if state == last {
		// A stick that wanders within the dead zone must not take the game from the keys.
		return
	}
	if a.pads.meant == nil {
		a.pads.meant = map[string]gamepad.State{}
	}
	a.pads.meant[report.Path] = state
	a.pads.leader = report.Path
	presses := a.pads.presser.Follow(state, w.Now)
	if a.pads.unfocused || w.Now.Before(a.pads.deafUntil) {
		a.pads.presser.StopRepeating()
		return
	}
	if !w.Pad.InHand {
		// A gun that an aim key has left firing could not be stopped from the pad.
		w.Controls.ReleaseAll()
		w.Relayout()
	}
	w.Pad = ui.Pad{State: state, InHand: true}
	a.pressPad(presses)
}

// repeatPad presses a held direction again, if it is time to.
func (a *App) repeatPad() {
	if a.window.Top() != a.pads.pressed {
		// A stick that was held as a menu opened must not move its cursor.
		a.pads.presser.StopRepeating()
	}
	if presses := a.pads.presser.Repeat(a.window.Now); presses != nil {
		a.pressPad(presses)
	}
}

// pressPad gives the top screen a change of the pad.
func (a *App) pressPad(presses []gamepad.Press) {
	w := a.window
	if w.Quitting() || a.display.tooSmall() {
		return
	}
	w.LastInput = w.Now
	w.Dirty = true
	top := w.Top()
	if len(presses) > 0 {
		a.pads.pressed = top
	}
	if screen, own := top.(ui.PadScreen); own && screen.HandlePad(presses, w.Now) {
		return
	}
	for _, press := range presses {
		// A press that was meant for one screen must not act on the next.
		if e, isKey := ui.PadKey(press); isKey && !w.Quitting() && w.Top() == top {
			top.Handle(e, w.Now)
		}
	}
}

// yieldPad lets the terminal's events take the game away from the pad.
func (a *App) yieldPad(e input.Event) {
	pad := a.window.Pad
	atRest := pad.State == gamepad.State{}
	// A moving key wins even from a pad that is not at rest, since a worn stick never is.
	moves := e.Typed() && a.window.Keys.Action(e) <= input.MoveRight
	switch {
	case e.Kind == input.FocusLost:
		a.pads.unfocused = true
		a.putPadDown()
	case e.Kind == input.FocusGained:
		a.pads.unfocused = false
	case pad.InHand && (moves || atRest && (e.Typed() || ui.FromMouse(e))):
		a.putPadDown()
	}
}

// putPadDown centres the sticks and lets go of the buttons.
func (a *App) putPadDown() {
	a.pads.presser.StopRepeating()
	a.window.Pad = ui.Pad{}
	a.window.Relayout()
}
