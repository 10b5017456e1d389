package app

import (
	"context"
	"errors"

	"neonbreak/internal/app/picture"
	"neonbreak/term/probe"
	"neonbreak/term/tmux"
)

// followPane keeps the picture in step with the game's pane of tmux, until ctx ends.
func (a *App) followPane(ctx context.Context) {
	a.config.Pane.Follow(ctx, func(change tmux.Change) {
		a.post(ctx, func() { a.display.paneChanged(change, a.config.Terminal) })
	})
}

// paneChanged is given what the environment said of the terminal.
func (d *display) paneChanged(change tmux.Change, detected probe.Terminal) {
	t := &d.terminal
	unasked := errors.Is(t.ImageErr, tmux.ErrNotListening)
	unanswered := t.Images == probe.Unknown && t.Sender() != nil
	if !change.Replaced && (!change.MayAsk || !unasked && !unanswered) {
		return
	}
	d.screen.Send(t.ForgetImages())
	if change.Replaced {
		attached := change.Client.Correct(detected)
		t.Outer = attached.Outer
		t.Depth = attached.Depth
		t.DepthIsFinal = attached.DepthIsFinal
		t.ASCII = attached.ASCII
		d.images = images{}
	}
	d.askAboutImages()
	d.apply()
}

// askAboutImages asks about each way that the terminal might have, through the pane if there is one.
func (d *display) askAboutImages() {
	senders := picture.Senders(d.inForce())
	if len(senders) == 0 {
		return
	}
	if d.terminal.Multiplexer != "" {
		for i, sender := range senders {
			senders[i] = d.pane.Wrap(sender)
		}
	}
	d.screen.Send(d.terminal.AskImages(senders...))
}
