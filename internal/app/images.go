package app

import (
	"errors"
	"fmt"
	"image"
	"time"

	"neonbreak/internal/app/picture"
	"neonbreak/internal/app/ui"
	"neonbreak/internal/save/settings"
	"neonbreak/term"
	"neonbreak/term/probe"
	"neonbreak/term/tmux"
)

const (
	// stallLimit is how long a terminal may leave frames unread before another picture takes over.
	stallLimit = 2 * time.Second
	// maxStalls is how often pixels may stall and still be tried again.
	maxStalls = 3
)

var errStalled = errors.New("the terminal kept leaving its images unread")

// images is how the frames of the picture Pixels are faring.
type images struct {
	resolution picture.Resolution
	pace       picture.Pace
	// still is set while nothing moves. One frame is then no burden, so it is not scaled down for speed.
	still bool
	// heldSince is when the next frame was first held back. It is zero if it has not been.
	heldSince time.Time
	stalls    int
}

// setStill reports whether the image has to be drawn again, at another size or in other colours.
func (i *images) setStill(still bool) (changed bool) {
	size, thrift := i.size(), i.thrift()
	i.still = still
	return i.size() != size || i.thrift() != thrift
}

// size is that of the next image.
func (i *images) size() image.Point {
	if i.still {
		return i.resolution.FullSize()
	}
	return i.resolution.Size()
}

// thrift is that of the next image.
func (i *images) thrift() int {
	if i.still {
		return i.resolution.FullThrift()
	}
	return i.resolution.Thrift()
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
		d.apply()
		return
	}
	d.terminal.ImageErr = errStalled
	d.leavePixels()
}

// showFrame sends the frame that was begun at a moment, with its image or with the removal of the last one.
func (d *display) showFrame(began time.Time) {
	frame, hasImage := d.window.Surface.Finish()
	sender := d.terminal.Sender()
	switch {
	case d.placesSprites():
		d.showSprites()
	case sender == nil:
		d.screen.Show(d.window.Now)
	case hasImage:
		d.showImage(frame, began)
	default:
		d.screen.ShowWith(d.window.Now, []byte(sender.Hide()))
	}
	d.images.heldSince = time.Time{}
}

func (d *display) showImage(frame image.RGBA, began time.Time) {
	sender := d.terminal.Sender()
	encoded, err := sender.Frame(term.Frame{
		Image: &frame, Text: d.screen.Canvas(), Cell: d.terminal.Cell, Thrift: d.images.thrift(),
	})
	if err != nil {
		d.screen.ShowWith(d.window.Now, []byte(sender.Hide()))
		if errors.Is(err, tmux.ErrTooLarge) && d.images.resolution.Refuse(d.images.still) {
			d.window.Dirty = true
			return
		}
		d.terminal.ImageErr = err
		d.window.Warn(fmt.Errorf("pixels have stopped: %w", err))
		d.apply()
		d.window.Dirty = true
		return
	}
	cost := time.Since(began)
	d.screen.ShowImage(d.window.Now, encoded)
	// A still frame says nothing about how fast moving ones can be sent.
	if !d.images.still {
		d.judgeFrame(cost)
	}
}

// judgeFrame takes what it cost to make the frame that has just been sent. If the terminal cannot keep up, it goes
// over to blocks, unless the player has asked for pixels.
func (d *display) judgeFrame(cost time.Duration) {
	latency := d.screen.Latency()
	var held time.Duration
	if !d.images.heldSince.IsZero() {
		held = d.window.Now.Sub(d.images.heldSince)
	}
	d.images.resolution.Observe(cost, latency.Strain > 0 || held > 0)
	tooSlow := d.images.pace.Observe(&d.images.resolution, max(cost, ui.TickTime+held), latency.Behind)
	if wanted, _ := d.wanted(); !tooSlow || wanted != settings.AutoPicture {
		return
	}
	d.terminal.ImagesTooSlow = true
	d.leavePixels()
}

// leavePixels goes over to the next best picture, once the terminal is known to be too slow, and says so.
func (d *display) leavePixels() {
	d.apply()
	d.window.Dirty = true
	d.window.Notify("Too slow here for pixels, so the picture is now " + d.choice.Picture.String())
}
