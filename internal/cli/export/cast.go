package export

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"image"
	"io"
	"os"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/raster"
	"neonbreak/term"
)

// castHeader is the first line of an asciicast, with the width and height left to fill in.
const castHeader = `{"version": 2, "width": %d, "height": %d, "title": "neonbreak", "env": {"TERM": "xterm-256color"}}`

// writeCast writes asciicast version 2.
func writeCast(ctx context.Context, job Job, file *os.File) error {
	out := bufio.NewWriter(file)
	fmt.Fprintf(out, castHeader+"\n", job.Cols, job.Rows)
	stream := term.NewStream(neon.Palette(term.TrueColor, false))
	var seconds float64
	err := eachFrame(ctx, job, image.Point{}, func(frame int, surface *raster.Surface) error {
		seconds = float64(frame) / float64(job.FPS)
		return writeCastEvent(out, seconds, stream.Frame(surface.Canvas))
	})
	if err != nil {
		return err
	}
	if err := writeCastEvent(out, seconds, stream.End()); err != nil {
		return err
	}
	return out.Flush()
}

// writeCastEvent writes one line: some terminal output, and when it is to be shown.
func writeCastEvent(out io.Writer, seconds float64, output []byte) error {
	quoted, err := json.Marshal(string(output))
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(out, "[%.4f, \"o\", %s]\n", seconds, quoted)
	return err
}
