package picture

import (
	"image"
	"math"
	"time"

	"neonbreak/term"
)

const (
	// maxArea caps an image's pixels. The terminal stretches it over a larger window.
	maxArea = 1920 * 1080
	// minArea is as far as a slow machine lowers it, since outlines turn to mush below that.
	minArea = 640 * 360
	// stepRatio is what each step down leaves of the area.
	stepRatio = 0.7

	// A frame is late if drawing it and handing it over takes longer than slowFrame.
	slowFrame = 11 * time.Millisecond
	// A frame that takes less than quickFrame would still be on time a step up.
	quickFrame = 6 * time.Millisecond

	// Frames are judged in batches. A batch ends early, with a step down, at its maxLate-th late frame.
	batchFrames, maxLate = 30, 10
	// These bound how many calm batches in a row lead to a step up. Each step up that has to be taken
	// back doubles the number, so that a machine that is only just too slow settles.
	minCalmNeeded, maxCalmNeeded = 6, 120
)

// Steps is what a way to send images can give up.
type Steps struct {
	// Thrifty is set if plainer frames are cheaper to send. They are then tried before smaller ones.
	Thrifty bool
	// Whole is set if an image is stretched by repeating its pixels, which looks even only by a whole number.
	Whole bool
	// Wary is set if the link may well be slow, so that the first frames should be the plainest.
	Wary bool
}

// Resolution makes images plainer and smaller in steps while frames are late, and goes back up once they have long
// been on time. The zero value is at the window's own resolution.
type Resolution struct {
	window image.Point
	kind   Steps
	// steps is how far down it is, and fewestSteps how far down any frame must be to get through at all.
	steps, fewestSteps int
	// frames counts the present batch, late its late frames, and slowish those that were not quick.
	frames, late, slowish   int
	calmBatches, calmNeeded int
	// rose is set if the last step was up.
	rose bool
}

// SetWindow gives the window's size in pixels, and the steps that there are. A change starts afresh.
func (r *Resolution) SetWindow(window image.Point, kind Steps) {
	if window == r.window && kind == r.kind {
		return
	}
	*r = Resolution{window: window, kind: kind}
	if kind.Wary {
		r.steps = r.thriftSteps()
		r.calmNeeded = minCalmNeeded
	}
}

// thriftSteps is how many steps come before the first that changes the size.
func (r *Resolution) thriftSteps() int {
	if r.kind.Thrifty {
		return term.MaxThrift
	}
	return 0
}

// Thrift is the term.Frame.Thrift for the next image.
func (r *Resolution) Thrift() int { return min(r.steps, r.thriftSteps()) }

// scale is an image's width as a fraction of the window's.
func (r *Resolution) scale(steps int) float64 {
	smaller := float64(max(0, steps-r.thriftSteps()))
	full := min(1, math.Sqrt(maxArea/float64(max(1, r.window.X*r.window.Y))))
	if r.kind.Whole {
		return 1 / (math.Ceil(1/full) + smaller)
	}
	return full * math.Pow(stepRatio, smaller/2)
}

// Size is the size for the next image. It has the window's shape.
func (r *Resolution) Size() image.Point { return r.size(r.steps) }

// FullSize is Size with no step down for the sake of speed.
func (r *Resolution) FullSize() image.Point { return r.size(r.fewestSteps) }

// FullThrift is the Thrift that goes with FullSize.
func (r *Resolution) FullThrift() int { return min(r.fewestSteps, r.thriftSteps()) }

// Refuse rules out the step of a frame that was too large to send, and reports whether a lower one is left.
// full is set if the frame had FullSize.
func (r *Resolution) Refuse(full bool) bool {
	refused := r.steps
	if full {
		refused = r.fewestSteps
	}
	if r.isLowest(refused) {
		return false
	}
	r.fewestSteps = refused + 1
	r.steps = max(r.steps, r.fewestSteps)
	return true
}

func (r *Resolution) size(steps int) image.Point {
	scale := r.scale(steps)
	return image.Pt(max(1, int(float64(r.window.X)*scale)), max(1, int(float64(r.window.Y)*scale)))
}

// Lowest reports whether there is no step down left.
func (r *Resolution) Lowest() bool { return r.isLowest(r.steps) }

func (r *Resolution) isLowest(steps int) bool {
	next := r.size(steps + 1)
	return steps >= r.thriftSteps() && next.X*next.Y < minArea
}

// Observe takes what a frame cost, and whether the terminal was behind when it was due.
func (r *Resolution) Observe(cost time.Duration, terminalBehind bool) {
	r.frames++
	late := terminalBehind || cost > slowFrame
	if late {
		r.late++
	}
	// A step up in thrift costs us little more, but one in size does.
	if late || cost > quickFrame && r.steps > r.thriftSteps() {
		r.slowish++
	}
	switch {
	case r.late == maxLate && r.kind.Whole && r.steps >= r.thriftSteps():
		// So coarse a step is left to Pace, which takes it only to keep the game playable.
		r.calmBatches = 0
	case r.late == maxLate:
		r.stepDown()
	case r.frames == batchFrames:
		r.considerStepUp()
	default:
		return
	}
	r.frames, r.late, r.slowish = 0, 0, 0
}

func (r *Resolution) stepDown() {
	r.calmBatches = 0
	if r.Lowest() {
		return
	}
	r.steps++
	r.calmNeeded = max(minCalmNeeded, r.calmNeeded)
	if r.rose {
		r.calmNeeded = min(maxCalmNeeded, 2*r.calmNeeded)
	}
	r.rose = false
}

func (r *Resolution) considerStepUp() {
	const tolerated = batchFrames / 10
	r.calmBatches++
	if r.slowish > tolerated {
		r.calmBatches = 0
	}
	if r.steps > r.fewestSteps && r.calmBatches >= r.calmNeeded {
		r.steps--
		r.calmBatches = 0
		r.rose = true
	}
}
