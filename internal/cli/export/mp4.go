package export

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// writeMP4 writes H.264 and AAC. The sound is encoded first, into a file beside the film, because a program can be
// given only one pipe on Windows.
func writeMP4(ctx context.Context, job Job, out *os.File) error {
	const soundShare = 0.05
	track, err := os.CreateTemp(filepath.Dir(out.Name()), ".neonbreak-sound.*")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(track.Name()) }() // The film is whole even if this fails.
	if err := track.Close(); err != nil {
		return err
	}
	if err := encodeSound(ctx, job.stage(0, soundShare), track.Name()); err != nil {
		return err
	}
	return encodeFilm(ctx, job.stage(soundShare, 1), track.Name(), out.Name())
}

func encodeSound(ctx context.Context, job Job, path string) error {
	const samplesAtOnce = 1024
	format := soundFormat()
	options := strings.Fields(fmt.Sprintf("-f s16le -ar %d -ac %d -i pipe:0 -c:a aac -b:a 160k",
		format.SampleRate, format.NumChannels))
	return runFFmpeg(ctx, job.FFmpeg, options, path, func(pipe io.Writer) error {
		p := newPlayback(ctx, job)
		stream := soundtrack(p)
		samples := make([][2]float64, samplesAtOnce)
		encoded := make([]byte, samplesAtOnce*format.Width())
		for {
			count, more := stream.Stream(samples)
			if !more {
				return p.err()
			}
			for i, sample := range samples[:count] {
				format.EncodeSigned(encoded[i*format.Width():], sample)
			}
			if _, err := pipe.Write(encoded[:count*format.Width()]); err != nil {
				return err
			}
		}
	})
}

// filmOptions make a film that browsers and phones play, and can start before it has all arrived. Its colours are
// named, since players guess differently otherwise.
const filmOptions = "-c:a copy -c:v h264 -preset veryfast -crf 20 -pix_fmt yuv420p -movflags +faststart " +
	"-vf scale=out_color_matrix=bt709 -colorspace bt709 -color_primaries bt709 -color_trc bt709 -color_range tv"

func encodeFilm(ctx context.Context, job Job, soundPath, path string) error {
	glyphs, err := newSmoothGlyphs(job)
	if err != nil {
		return err
	}
	size := glyphs.windowSize(job)
	frames := fmt.Sprintf("-f rawvideo -pixel_format rgba -video_size %dx%d -framerate %d -i pipe:0",
		size.X, size.Y, job.FPS)
	options := slices.Concat(strings.Fields(frames), []string{"-i", asFile(soundPath)}, strings.Fields(filmOptions))
	return runFFmpeg(ctx, job.FFmpeg, options, path, func(pipe io.Writer) error {
		return eachImage(ctx, job, glyphs, func(_ int, picture *image.RGBA) error {
			_, err := pipe.Write(picture.Pix)
			return err
		})
	})
}

// asFile keeps ffmpeg from taking a path for an option or an address.
func asFile(path string) string { return "file:" + path }

// runFFmpeg has ffmpeg write an MP4 from what feed sends it. ffmpeg has ended by the time that it returns.
func runFFmpeg(ctx context.Context, program string, options []string, path string, feed func(io.Writer) error) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	// Without -xerror, ffmpeg reports success after it has failed to finish a file on a full disk.
	args := slices.Concat([]string{"-v", "error", "-xerror", "-y"}, options, []string{"-f", "mp4", asFile(path)})
	cmd := exec.CommandContext(ctx, program, args...)
	var complaints bytes.Buffer
	cmd.Stderr = &complaints
	pipe, err := cmd.StdinPipe()
	if err != nil {
		return err
	}
	if err := cmd.Start(); err != nil {
		return err
	}
	feedErr := errors.Join(feed(pipe), pipe.Close())
	err = cmd.Wait()
	if err != nil && ctx.Err() == nil {
		// This explains more than the broken pipe that feed has met.
		return fmt.Errorf("ffmpeg failed (%w)\n%s", err, firstLines(complaints.String()))
	}
	return cmp.Or(ctx.Err(), feedErr)
}

// firstLines is the start of ffmpeg's messages, where the cause is.
func firstLines(text string) string {
	const most = 3
	lines := slices.Collect(strings.Lines(text))
	return strings.Join(lines[:min(most, len(lines))], "")
}
