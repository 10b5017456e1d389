package export

import (
	"context"
	"encoding/binary"
	"io"
	"os"

	"github.com/faiface/beep"
	"github.com/faiface/beep/wav"

	"neonbreak/internal/front/fronts"
	"neonbreak/internal/save/settings"
	"neonbreak/sound"
	"neonbreak/world"
)

// soundFormat is 16-bit stereo.
func soundFormat() beep.Format {
	return beep.Format{SampleRate: sound.Rate, NumChannels: 2, Precision: 2}
}

// soundtrack plays the rest of a playback, and streams the game's sound at the default volumes.
func soundtrack(p *playback) beep.Streamer {
	const samplesPerTick = int(sound.Rate) / world.TickRate
	front := fronts.Of(p.job.Replay.Game())
	defaults := settings.Default()
	mixer := sound.NewMixer()
	mixer.SetVolumes(defaults.Volume, defaults.Music)
	discarded := make([][2]float64, samplesPerTick)
	return beep.Iterate(func() beep.Streamer {
		for p.step() {
			front.Hear(mixer, p.world, p.events)
			if p.tick > p.job.From {
				return beep.Take(samplesPerTick, mixer)
			}
			// The lead-in is mixed too, so that its sounds are the right way through when the file begins.
			mixer.Stream(discarded)
		}
		return nil
	})
}

func writeWAV(ctx context.Context, job Job, out *os.File) error {
	p := newPlayback(ctx, job)
	if err := wav.Encode(out, soundtrack(p), soundFormat()); err != nil {
		return err
	}
	if err := p.err(); err != nil {
		return err
	}
	return fixRIFFSize(out)
}

// fixRIFFSize corrects the header that wav.Encode wrote. It puts the size of the whole file there, where the format
// wants the number of bytes that follow the size field.
func fixRIFFSize(out io.WriteSeeker) error {
	const fieldStart, fieldEnd = 4, 8
	fileSize, err := out.Seek(0, io.SeekEnd)
	if err != nil {
		return err
	}
	if _, err := out.Seek(fieldStart, io.SeekStart); err != nil {
		return err
	}
	return binary.Write(out, binary.LittleEndian, uint32(fileSize-fieldEnd))
}
