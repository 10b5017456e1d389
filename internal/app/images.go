package app

import (
	"errors"
	"image"
	"time"

	"neonbreak/internal/app/picture"
	"neonbreak/term/kitty"
)

const (
	// stallLimit is how long a terminal may leave frames unread before another picture takes over.
	stallLimit = 2 * time.Second
	// maxStalls is how often pixels may stall and still be tried again.
	maxStalls = 3
)

// images is the way to the terminal for the frames of the picture Pixels.
type images struct {
	folder kitty.Folder
	// sender is nil until the terminal is first probed.
	sender *kitty.Sender
	// err is why no image can be sent, whatever the terminal.
	err     error
	support picture.Support
	// probing is set while the answer to a probe is awaited.
	probing bool

	resolution picture.Resolution
	// still is set while nothing moves. One frame is then no burden, so it is not scaled down.
	still bool
	// heldSince is when the next frame was first held back. It is zero if it has not been.
	heldSince time.Time
	stalls    int
}

func newImages(folder kitty.Folder) images {
	if folder == "" {
		return images{err: errors.New("this system has no way to share images with a terminal")}
	}
	return images{folder: folder}
}

// begin is the first probe, for a terminal that has given its name. transient is as for kitty.NewSender.
func (i *images) begin(transient bool) string {
	i.sender = kitty.NewSender(i.folder, transient)
	return i.probe()
}

// probe is what to send to find out whether the terminal reads images. Every terminal answers the
// request for its attributes that comes last, which ends the wait for one that ignores the probe.
func (i *images) probe() string {
	const attributesQuestion = "\x1b[c"
	command, err := i.sender.Probe()
	if err != nil {
		i.err = err
		return ""
	}
	i.support = picture.Unknown
	i.probing = true
	return command + attributesQuestion
}

// learn takes an answer, and reports whether it ended a probe.
func (i *images) learn(answer string) bool {
	readable, isAnswer := kitty.ReadProbeAnswer(answer)
	if !i.probing || !isAnswer && !picture.IsAttributesAnswer(answer) {
		return false
	}
	i.probing = false
	i.sender.EndProbe()
	i.support = picture.Unsupported
	if readable {
		i.support = picture.Supported
	}
	return true
}

func (i *images) ready() bool { return i.sender == nil || i.sender.Ready() }

// hold notes that a frame was due and could not be sent. It reports whether the terminal has stalled.
func (i *images) hold(now time.Time) (stalled bool) {
	if i.heldSince.IsZero() {
		i.heldSince = now
	}
	return now.Sub(i.heldSince) > stallLimit && !i.ready()
}

// giveUp withdraws the frames of a terminal that has stalled. It may only have been stopped for a
// while, so it is probed again, and pixels come back when it answers.
func (i *images) giveUp() string {
	i.heldSince = time.Time{}
	i.support = picture.Unsupported
	i.stalls++
	removal := i.release()
	if i.stalls == maxStalls {
		return removal
	}
	return removal + i.probe()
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

// frame is what to send with a frame's text. If the image cannot be handed over, it sets i.err.
func (i *images) frame(frame *image.RGBA, cells image.Point) string {
	command, err := i.sender.Frame(frame, cells)
	if err != nil {
		i.err = err
		return i.hide()
	}
	return command
}

// sent takes what a frame cost, and whether the link was strained. A still says nothing of how motion fares.
func (i *images) sent(cost time.Duration, strained bool) {
	if i.still {
		return
	}
	i.resolution.Observe(cost, strained || !i.heldSince.IsZero())
}

// hide is what to send to remove the image, if there is one.
func (i *images) hide() string {
	if i.sender == nil {
		return ""
	}
	return i.sender.Hide()
}

// release is hide, and also removes the file of a probe that has not been answered.
func (i *images) release() string {
	if i.sender == nil {
		return ""
	}
	return i.sender.Release()
}
