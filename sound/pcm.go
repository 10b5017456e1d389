package sound

import (
	"encoding/binary"
	"math"
	"sync"
	"sync/atomic"

	"github.com/faiface/beep"
)

// These are the change in volume with each sample. A fade out takes a second, and a fade in 5 ms.
const fadeOut, fadeIn = 1 / float64(Rate), 200 / float64(Rate)

// pcm reads a stream as signed 16-bit little-endian stereo.
type pcm struct {
	// reading keeps the last read for a lost device apart from the first for the next.
	reading sync.Mutex
	source  beep.Streamer
	guard   func(func())
	samples [2 * blockSize][2]float64

	// While resting is set, faded rises from zero (full volume) to one (silence).
	// Read then blocks until woken or done.
	resting atomic.Bool
	faded   float64
	woken   chan struct{}
	done    <-chan struct{}
}

// Read is called on the sound libraries' goroutines, so it brings its own guard.
func (p *pcm) Read(out []byte) (int, error) {
	p.reading.Lock()
	defer p.reading.Unlock()
	p.waitWhileResting()
	fade := -fadeIn
	if p.resting.Load() {
		fade = fadeOut
	}
	p.guard(func() {
		for unfilled := out; len(unfilled) >= frameBytes; {
			n, _ := p.source.Stream(p.samples[:min(len(p.samples), len(unfilled)/frameBytes)])
			for _, sample := range p.samples[:n] {
				p.faded = max(0, min(1, p.faded+fade))
				peak := (1 - p.faded) * math.MaxInt16
				binary.LittleEndian.PutUint16(unfilled, uint16(int16(sample[0]*peak)))
				binary.LittleEndian.PutUint16(unfilled[2:], uint16(int16(sample[1]*peak)))
				unfilled = unfilled[frameBytes:]
			}
		}
	})
	return len(out) - len(out)%frameBytes, nil
}

func (p *pcm) waitWhileResting() {
	for p.faded == 1 && p.resting.Load() {
		select {
		case <-p.woken:
		case <-p.done:
			return
		}
	}
}
