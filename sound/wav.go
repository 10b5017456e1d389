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
		dataLength    = math.MaxInt32 - 4095
		headerRest    = 36
		formatLength  = 16
		integerPCM    = 1
		channels      = 2
		bitsPerSample = 16
	)
	le := binary.LittleEndian
	header := []byte("RIFF")
	header = le.AppendUint32(header, dataLength+headerRest)
	header = append(header, "WAVEfmt "...)
	header = le.AppendUint32(header, formatLength)
	header = le.AppendUint16(header, integerPCM)
	header = le.AppendUint16(header, channels)
	header = le.AppendUint32(header, uint32(Rate))
	header = le.AppendUint32(header, uint32(Rate)*frameBytes)
	header = le.AppendUint16(header, frameBytes)
	header = le.AppendUint16(header, bitsPerSample)
	header = append(header, "data"...)
	return le.AppendUint32(header, dataLength)
}

// WAV is source as an endless WAV file. Whoever reads it sets the pace.
func WAV(source beep.Streamer) (header []byte, samples io.Reader) {
	return streamHeader(), &pcm{source: source, guard: func(work func()) { work() }}
}

// Bytes is the size of some length of sound in a WAV.
func Bytes(length time.Duration) int { return Rate.N(length) * frameBytes }

// A Relay starts playing once it has relayPrebuffer, and drops back to that
// whenever more than relayLimit has piled up.
const relayPrebuffer, relayLimit = 40 * time.Millisecond, 150 * time.Millisecond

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
	chunk := make([]byte, Bytes(relayPrebuffer))
	_, err := io.ReadFull(in, chunk[:len(want)])
	if err != nil || !bytes.Equal(chunk[formatStart:formatEnd], want[formatStart:formatEnd]) {
		return errors.New("the input is not a WAV stream of 16-bit stereo at 44,100 Hz")
	}
	for {
		n, err := in.Read(chunk)
		r.add(chunk[:n])
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
	}
}

func (r *Relay) add(data []byte) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.waiting = append(r.waiting, data...)
	if len(r.waiting) > Bytes(relayLimit) {
		r.drop((len(r.waiting) - Bytes(relayPrebuffer)) / frameBytes)
	}
	r.playing = r.playing || len(r.waiting) >= Bytes(relayPrebuffer)
}

// drop discards the oldest samples. The caller must hold r.mu.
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
			value := int16(binary.LittleEndian.Uint16(r.waiting[2*i:]))
			samples[i/2][i%2] = max(-1, float64(value)/math.MaxInt16)
		}
		r.drop(n)
		r.playing = n == len(samples)
	}
	return len(samples), true
}
