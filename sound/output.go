package sound

import (
	"context"
	"encoding/binary"
	"math"
	"sync/atomic"
	"time"

	"github.com/faiface/beep"
)

const (
	latency = 40 * time.Millisecond
	// frameBytes is the size of one stereo sample as it is sent.
	frameBytes = 4
)

// Output plays a stream on the best device that works. It does all its work in
// the background, prints nothing, and is simply silent if there is no device.
type Output struct {
	stop   context.CancelFunc
	device atomic.Pointer[string]
}

// Open starts playing source. The goroutines that read it run inside guard.
func Open(source beep.Streamer, guard func(work func())) *Output {
	ctx, stop := context.WithCancel(context.Background())
	o := &Output{stop: stop}
	stream := &pcm{source: source, guard: guard}
	go guard(func() {
		playNative(ctx, stream, o.report)
		for _, command := range players {
			if ctx.Err() == nil {
				playThrough(ctx, command, stream, o.report)
			}
		}
		o.report("none")
	})
	return o
}

func (o *Output) report(device string) { o.device.Store(&device) }

// Device names what is playing: "none" if nothing will, or "" if it is too soon to say.
func (o *Output) Device() string {
	if name := o.device.Load(); name != nil {
		return *name
	}
	return ""
}

// Close stops playing, without waiting for the device.
func (o *Output) Close() { o.stop() }

// pcm reads a stream as signed 16-bit little-endian stereo.
type pcm struct {
	source  beep.Streamer
	guard   func(func())
	samples [2 * blockSize][2]float64
}

// Read is called on the sound libraries' goroutines, so it brings its own guard.
func (p *pcm) Read(out []byte) (int, error) {
	p.guard(func() {
		for rest := out; len(rest) >= frameBytes; {
			n, _ := p.source.Stream(p.samples[:min(len(p.samples), len(rest)/frameBytes)])
			for _, sample := range p.samples[:n] {
				binary.LittleEndian.PutUint16(rest, uint16(int16(sample[0]*math.MaxInt16)))
				binary.LittleEndian.PutUint16(rest[2:], uint16(int16(sample[1]*math.MaxInt16)))
				rest = rest[frameBytes:]
			}
		}
	})
	return len(out) - len(out)%frameBytes, nil
}
