//go:build !darwin && !windows

package sound

import (
	"context"
	"io"

	"github.com/jfreymuth/pulse"
	"github.com/jfreymuth/pulse/proto"
)

// playNative plays through PulseAudio or PipeWire until ctx ends. It returns at
// once if there is no server.
func playNative(ctx context.Context, stream io.Reader, report func(device string)) {
	client, err := pulse.NewClient(pulse.ClientApplicationName("neonbreak"))
	if err != nil {
		return
	}
	// Closing the stream as well would race with the library's own goroutine.
	defer client.Close()
	playback, err := client.NewPlayback(pulse.NewReader(stream, proto.FormatInt16LE),
		pulse.PlaybackStereo, pulse.PlaybackSampleRate(int(Rate)), pulse.PlaybackLatency(latency.Seconds()),
		// The library slices a buffer of this size by whatever the server asks
		// for, which after a stall is more than it allows by default.
		pulse.PlaybackRawOption(func(request *proto.CreatePlaybackStream) {
			request.BufferMaxLength = uint32(Rate) * frameBytes
		}))
	if err != nil {
		return
	}
	report("pulseaudio")
	playback.Start()
	<-ctx.Done()
}
