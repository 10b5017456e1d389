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

func writeWAV(ctx context.Context, job Job, out io.WriteSeeker) error {
	const samplesATick = int(sound.Rate) / world.TickRate
	r, mixer, prefs := newReel(ctx, job), sound.NewMixer(), settings.Default()
	mixer.SetVolumes(prefs.Volume, prefs.Music)
	unheard := make([][2]float64, samplesATick)
	ticks := beep.Iterate(func() beep.Streamer {
		for events, more := r.next(); more; events, more = r.next() {
			if fronts.Of(job.Replay.Game()).Hear(mixer, r.world, events); r.tick > job.From {
				return beep.Take(samplesATick, mixer)
			}
			mixer.Stream(unheard)
		}
		return nil
	})
	if err := wav.Encode(out, ticks, beep.Format{SampleRate: sound.Rate, NumChannels: 2, Precision: 2}); err != nil {
		return err
	}
	return r.err()
}
