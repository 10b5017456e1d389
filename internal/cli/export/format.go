package export

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"neonbreak/internal/draw/raster"
	"neonbreak/world"
)

// Format is one kind of file.
type Format struct {
	Extension string
	// Picture and FPS are what a job should have unless others are asked for.
	Picture raster.Picture
	FPS     int
	// Still is set if the file holds only the frame at Job.From.
	Still bool
	// NeedsFFmpeg is set if Job.FFmpeg must be.
	NeedsFFmpeg bool
	// Write fills an empty file. If it fails, the file is of no use.
	Write func(ctx context.Context, job Job, out *os.File) error
}

const (
	castExtension = ".cast"
	wavExtension  = ".wav"
)

func formats() []Format {
	const halfRate = world.TickRate / 2
	toFile := func(ctx context.Context, job Job, out *os.File) error { return writeGIF(ctx, job, out) }
	return []Format{
		{Extension: ".gif", Picture: raster.Half, FPS: halfRate, Write: toFile},
		{Extension: castExtension, Picture: raster.Half, FPS: halfRate, Write: writeCast},
		{Extension: wavExtension, FPS: halfRate, Write: writeWAV},
		{Extension: ".png", Picture: raster.Pixels, FPS: halfRate, Still: true, Write: writePNG},
		{Extension: ".mp4", Picture: raster.Pixels, FPS: world.TickRate, NeedsFFmpeg: true, Write: writeMP4},
	}
}

// Extensions lists the kinds of file that FormatOf knows.
func Extensions() []string {
	var extensions []string
	for _, format := range formats() {
		extensions = append(extensions, format.Extension)
	}
	return extensions
}

// FormatOf returns the format for a file extension in either letter case.
func FormatOf(extension string) (format Format, found bool) {
	index := slices.Index(Extensions(), strings.ToLower(extension))
	if index < 0 {
		return Format{}, false
	}
	return formats()[index], true
}

// Obstacle says why the format cannot hold a picture. It is nil if it can.
func (f Format) Obstacle(picture raster.Picture) error {
	switch {
	case f.Extension == wavExtension:
		return fmt.Errorf("a %s has only sound; export to .mp4 for both", f.Extension)
	case picture == raster.Sprites:
		return errors.New("only a terminal can place sprites; pixels look the same")
	case f.Extension == castExtension && picture == raster.Pixels:
		return fmt.Errorf("a %s has only text; choose another picture, or export to .gif, .png or .mp4", f.Extension)
	}
	return nil
}
