package export

import (
	"context"
	"io"

	"github.com/faiface/beep"
	"github.com/faiface/beep/wav"

	"neonbreak/internal/front/fronts"
	"neonbreak/internal/settings"
	"neonbreak/sound"
	"neonbreak/world"
)

// writeWAV writes the game's sound at the default volumes, as 16-bit stereo.
func writeWAV(ctx context.Context, job Job, out io.WriteSeeker) error {
	const samplesPerTick = int(sound.Rate) / world.TickRate
	p := newPlayback(ctx, job)
	front := fronts.Of(job.Replay.Game())
	defaults := settings.Default()
	mixer := sound.NewMixer()
	mixer.SetVolumes(defaults.Volume, defaults.Music)
	discarded := make([][2]float64, samplesPerTick)
	nextTick := func() beep.Streamer {
		for p.step() {
			front.Hear(mixer, p.world, p.events)
			if p.tick > job.From {
				return beep.Take(samplesPerTick, mixer)
			}
			// The lead-in is mixed too, so that its sounds are the right way through when the file begins.
			mixer.Stream(discarded)
		}
		return nil
	}
	format := beep.Format{SampleRate: sound.Rate, NumChannels: 2, Precision: 2}
	if err := wav.Encode(out, beep.Iterate(nextTick), format); err != nil {
		return err
	}
	return p.err()
}
