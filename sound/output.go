package sound

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/faiface/beep"
)

const (
	// latency is what PulseAudio and the player programs are asked to hold.
	latency = 40 * time.Millisecond
	// retryInterval is how often a device is checked, and a lost one tried again.
	retryInterval = 500 * time.Millisecond
	// frameBytes is the size of one stereo sample as it is sent.
	frameBytes = 4
)

// Output plays a stream on the best device that works. It does all its work in
// the background, prints nothing, and is simply silent if there is no device.
// If the device goes away, as when a sound server restarts, it plays again once that is back.
type Output struct {
	stop   context.CancelFunc
	device atomic.Pointer[string]
	stream *pcm
}

// Open starts playing source. The goroutines that read it run inside guard.
func Open(source beep.Streamer, guard func(work func())) *Output {
	ctx, stop := context.WithCancel(context.Background())
	stream := &pcm{source: source, guard: guard, woken: make(chan struct{}, 1), done: ctx.Done()}
	o := &Output{stop: stop, stream: stream}
	go guard(func() { o.run(ctx) })
	return o
}

// run plays on the first device that works.
func (o *Output) run(ctx context.Context) {
	o.keepPlaying(ctx, func() { playNative(ctx, o.stream, o.report) })
	for _, command := range players {
		o.keepPlaying(ctx, func() { playThrough(ctx, command, o.stream, o.report) })
	}
	o.report("none")
}

// keepPlaying returns at once if a device does not work. One that has worked is opened again whenever it is
// lost, until ctx ends. No other takes over, since it could take the sound card from a server that is restarting.
func (o *Output) keepPlaying(ctx context.Context, play func()) {
	for ctx.Err() == nil {
		play()
		if o.Device() == "" {
			return
		}
		select {
		case <-ctx.Done():
		case <-time.After(retryInterval):
		}
	}
}

func (o *Output) report(device string) { o.device.Store(&device) }

// Device names what is playing: "none" if nothing will, or "" if it is too soon to say.
func (o *Output) Device() string {
	if name := o.device.Load(); name != nil {
		return *name
	}
	return ""
}

// Rest fades the sound out and then stops feeding the device, which costs more
// than making the sound does. Rest(false) carries on from there at once.
func (o *Output) Rest(resting bool) {
	wasResting := o.stream.resting.Swap(resting)
	if wasResting && !resting {
		select {
		case o.stream.woken <- struct{}{}:
		default:
		}
	}
}

// Close stops playing, without waiting for the device.
func (o *Output) Close() { o.stop() }
