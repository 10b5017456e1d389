package screens

import (
	"slices"
	"time"

	"neonbreak/input/gamepad"
	"neonbreak/internal/app/ui"
)

func pressed(presses []gamepad.Press, button gamepad.Buttons) bool {
	return slices.Contains(presses, gamepad.Press{Button: button})
}

// HandlePad is part of ui.PadScreen.
func (p *play) HandlePad(presses []gamepad.Press, at time.Time) bool {
	switch {
	case p.game.over() && pressed(presses, gamepad.Y):
		p.Retry()
	case p.game.over() || p.Spectating():
		return false
	case pressed(presses, gamepad.Start):
		p.interrupt()
	case p.InControl():
		p.playByPad(presses, at)
	}
	return true
}

func (p *play) playByPad(presses []gamepad.Press, at time.Time) {
	if p.awaitingPlayer && p.window.Pad.State != (gamepad.State{}) {
		p.awaitingPlayer = false
		p.StackChanged()
	}
	for _, press := range presses {
		if e, isKey := ui.PadKey(press); isKey {
			p.reflexes.Record(e, at)
		}
		p.controller.HandlePad(press)
	}
	p.sendCommand()
}

// HandlePad lets the button that paused the game resume it.
func (p *pause) HandlePad(presses []gamepad.Press, _ time.Time) bool {
	resumes := pressed(presses, gamepad.Start)
	if resumes {
		p.Window.Back()
	}
	return resumes
}

// HandlePad cancels the wait for a key, since a pad's buttons cannot be bound.
func (b *bindings) HandlePad(presses []gamepad.Press, _ time.Time) bool {
	cancels := b.listening && len(presses) > 0
	if cancels {
		b.listening = false
		b.Window.Relayout()
	}
	return cancels
}

// HandlePad has Start pause a replay, as it does a game.
func (s *replayScreen) HandlePad(presses []gamepad.Press, _ time.Time) bool {
	pauses := pressed(presses, gamepad.Start)
	if pauses {
		s.togglePause()
	}
	return pauses
}
