package sound

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"math"
	"sync"
	"time"

	"github.com/faiface/beep"
)

// streamHeader begins a WAV whose length is as long as players will accept,
// since it is not known. Its format is that of pcm.
func streamHeader() []byte {
	const (
		length              = math.MaxInt32 - 4095
		headerRest          = 36
		formatSize, integer = 16, 1
	)
	le := binary.LittleEndian
	h := le.AppendUint32([]byte("RIFF"), length+headerRest)
	h = le.AppendUint32(append(h, "WAVEfmt "...), formatSize)
	h = le.AppendUint16(le.AppendUint16(h, integer), 2)
	h = le.AppendUint32(le.AppendUint32(h, uint32(Rate)), uint32(Rate)*frameBytes)
	h = le.AppendUint16(le.AppendUint16(h, frameBytes), frameBytes/2*8)
	return le.AppendUint32(append(h, "data"...), length)
}

// WAV is source as an endless WAV file. Whoever reads it sets the pace.
func WAV(source beep.Streamer) (header []byte, samples io.Reader) {
	return streamHeader(), &pcm{source: source, guard: func(work func()) { work() }}
}

// Bytes is the size of some length of sound in a WAV.
func Bytes(length time.Duration) int { return Rate.N(length) * frameBytes }

// A Relay starts playing once it has relayCushion, and drops back to that
// whenever more than relayLimit has piled up.
const relayCushion, relayLimit = 40 * time.Millisecond, 150 * time.Millisecond

// Relay is a beep.Streamer that plays a live WAV as it arrives. It would rather
// skip than fall behind, and is silent while nothing comes.
type Relay struct {
	mu      sync.Mutex
	waiting []byte
	playing bool
}

// Receive reads a stream made by WAV until it ends.
func (r *Relay) Receive(in io.Reader) error {
	const formatStart, formatEnd = 8, 40
	want := streamHeader()
	chunk := make([]byte, Bytes(relayCushion))
	if _, err := io.ReadFull(in, chunk[:len(want)]); err != nil || !bytes.Equal(chunk[formatStart:formatEnd], want[formatStart:formatEnd]) {
		return errors.New("the input is not a WAV stream of 16-bit stereo at 44,100 Hz")
	}
	for {
		n, err := in.Read(chunk)
		r.add(chunk[:n])
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
	}
}

func (r *Relay) add(data []byte) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.waiting = append(r.waiting, data...); len(r.waiting) > Bytes(relayLimit) {
		r.drop((len(r.waiting) - Bytes(relayCushion)) / frameBytes)
	}
	r.playing = r.playing || len(r.waiting) >= Bytes(relayCushion)
}

func (r *Relay) drop(samples int) {
	r.waiting = append(r.waiting[:0], r.waiting[samples*frameBytes:]...)
}

// Err is always nil.
func (r *Relay) Err() error { return nil }

// Stream never waits and never ends.
func (r *Relay) Stream(samples [][2]float64) (int, bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	clear(samples)
	if r.playing {
		n := min(len(samples), len(r.waiting)/frameBytes)
		for i := range 2 * n {
			samples[i/2][i%2] = max(-1, float64(int16(binary.LittleEndian.Uint16(r.waiting[2*i:])))/math.MaxInt16)
		}
		r.drop(n)
		r.playing = n == len(samples)
	}
	return len(samples), true
}
