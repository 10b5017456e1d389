//go:build darwin || windows

package sound

import (
	"context"
	"io"
	"time"

	"github.com/ebitengine/oto/v3"
)

const (
	// queued is how much sound waits for oto's driver, which plays silence for any that is missing. The driver takes
	// up to 35 ms at once on macOS, and 50 ms on Windows.
	queued = 50 * time.Millisecond
	// topUp is how much is added to that at a time. oto asks for a whole queue whenever it is short of one, which
	// would nearly double the wait.
	topUp = 5 * time.Millisecond
)

// playNative plays through the system's own output until ctx ends. It returns
// at once if there is no device.
func playNative(ctx context.Context, stream io.Reader, report func(device string)) {
	// The device's own buffer is left to the driver, since each takes a size differently. CoreAudio splits it in four,
	// and by oto's account needs 139 ms in all. WASAPI takes 50 ms. WinMM, the fallback, would hold six times the size.
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: int(Rate), ChannelCount: 2, Format: oto.FormatSignedInt16LE,
	})
	if err != nil {
		return
	}
	select {
	case <-ready:
	case <-ctx.Done():
		return
	}
	if device.Err() != nil {
		return
	}
	player := device.NewPlayer(shortReader{stream})
	player.SetBufferSize(Rate.N(queued) * frameBytes)
	player.Play()
	report("system")
	<-ctx.Done()
	player.Pause()
}

// shortReader gives at most topUp of sound for each read.
type shortReader struct{ stream io.Reader }

func (r shortReader) Read(out []byte) (int, error) {
	return r.stream.Read(out[:min(len(out), Rate.N(topUp)*frameBytes)])
}
