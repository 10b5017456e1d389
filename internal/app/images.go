package app

import (
	"fmt"
	"image"
	"time"

	"neonbreak/internal/app/picture"
	"neonbreak/term/probe"
)

const (
	// stallLimit is how long a terminal may leave frames unread before another picture takes over.
	stallLimit = 2 * time.Second
	// maxStalls is how often pixels may stall and still be tried again.
	maxStalls = 3
)

// images is how the frames of the picture Pixels are faring.
type images struct {
	resolution picture.Resolution
	// still is set while nothing moves. One frame is then no burden, so it is not scaled down.
	still bool
	// heldSince is when the next frame was first held back. It is zero if it has not been.
	heldSince time.Time
	stalls    int
}

// setStill reports whether the image has to be drawn again, at another size.
func (i *images) setStill(still bool) (resized bool) {
	before := i.size()
	i.still = still
	return i.size() != before
}

// size is that of the next image.
func (i *images) size() image.Point {
	if i.still {
		return i.resolution.FullSize()
	}
	return i.resolution.Size()
}

func (d *display) senderReady() bool {
	sender := d.terminal.Sender()
	return sender == nil || sender.Ready()
}

// holdFrame notes that a frame was due and could not be sent, and gives up pixels if the terminal has stalled.
// It may only have been stopped for a while, so it is asked again, and pixels come back when it answers.
func (d *display) holdFrame() {
	if d.images.heldSince.IsZero() {
		d.images.heldSince = d.window.Now
	}
	if d.window.Now.Sub(d.images.heldSince) <= stallLimit || d.senderReady() {
		return
	}
	d.images.heldSince = time.Time{}
	d.images.stalls++
	sender := d.terminal.Sender()
	d.screen.Send(sender.Release())
	d.terminal.Images = probe.Unsupported
	if d.images.stalls < maxStalls {
		d.screen.Send(d.terminal.AskImages(sender))
	}
	d.apply()
}

// showFrame sends the frame that was begun at a moment, with its image or with the removal of the last one.
func (d *display) showFrame(began time.Time) {
	frame, hasImage := d.window.Surface.Finish()
	sender := d.terminal.Sender()
	switch {
	case sender == nil:
		d.screen.Show(d.window.Now)
	case hasImage:
		d.showImage(&frame, began)
	default:
		d.screen.ShowWith(d.window.Now, []byte(sender.Hide()))
	}
	d.images.heldSince = time.Time{}
}

func (d *display) showImage(frame *image.RGBA, began time.Time) {
	sender := d.terminal.Sender()
	command, err := sender.Frame(frame, image.Pt(d.window.Cols, d.window.Rows))
	if err != nil {
		d.screen.ShowWith(d.window.Now, []byte(sender.Hide()))
		d.terminal.ImageErr = err
		d.window.Warn(fmt.Errorf("pixels have stopped: %w", err))
		d.apply()
		return
	}
	// A still frame says nothing about how fast moving ones can be sent.
	if !d.images.still {
		behind := d.screen.Latency().Strain > 0 || !d.images.heldSince.IsZero()
		d.images.resolution.Observe(time.Since(began), behind)
	}
	d.screen.ShowWith(d.window.Now, command)
}
