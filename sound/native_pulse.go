//go:build !darwin && !windows

package sound

import (
	"context"
	"errors"
	"time"

	"github.com/jfreymuth/pulse"
	"github.com/jfreymuth/pulse/proto"
)

// playNative plays through PulseAudio or PipeWire until ctx ends or the stream is lost. It returns at
// once if there is no server.
func playNative(ctx context.Context, stream *pcm, report func(device string)) {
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
	go start(playback)
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(retryInterval):
		}
		// The library reads no replies while the stream rests.
		if !stream.resting.Load() && isLost(client, playback) {
			return
		}
	}
}

// start needs a goroutine of its own. If the server goes away just then, the library blocks or panics.
func start(playback *pulse.PlaybackStream) {
	defer func() { _ = recover() }() // isLost finds the cause.
	playback.Start()
}

// isLost asks the server about a stream. A server that is only slow to answer has not lost it.
func isLost(client *pulse.Client, playback *pulse.PlaybackStream) bool {
	err := client.RawRequest(&proto.GetSinkInputInfo{SinkInputIndex: playback.StreamInputIndex()}, nil)
	return err != nil && !errors.Is(err, context.DeadlineExceeded)
}
