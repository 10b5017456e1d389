//go:build darwin || windows

package sound

import (
	"context"
	"io"

	"github.com/ebitengine/oto/v3"
)

// playNative plays through the system's own output until ctx ends. It returns
// at once if there is no device.
func playNative(ctx context.Context, stream io.Reader, report func(device string)) {
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: int(Rate), ChannelCount: 2, Format: oto.FormatSignedInt16LE, BufferSize: latency,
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
	player := device.NewPlayer(stream)
	player.SetBufferSize(Rate.N(latency) * frameBytes)
	player.Play()
	report("system")
	<-ctx.Done()
	player.Pause()
}
