package export

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"

	"neonbreak/internal/neon"
	"neonbreak/term"
)

// writeCast writes asciicast version 2.
func writeCast(ctx context.Context, job Job, file io.WriteSeeker) error {
	out := bufio.NewWriter(file)
	fmt.Fprintf(out, `{"version": 2, "width": %d, "height": %d, "title": "neonbreak", "env": {"TERM": "xterm-256color"}}`+"\n", job.Cols, job.Rows)
	var seconds float64
	event := func(output []byte) error {
		quoted, err := json.Marshal(string(output))
		if err == nil {
			_, err = fmt.Fprintf(out, "[%.4f, \"o\", %s]\n", seconds, quoted)
		}
		return err
	}
	stream := term.NewStream(neon.Palette(term.TrueColor, false))
	err := eachFrame(ctx, job, func(frame int, c *term.Canvas) error {
		seconds = float64(frame) / float64(job.FPS)
		return event(stream.Frame(c))
	})
	if err == nil {
		err = event(stream.End())
	}
	if err != nil {
		return err
	}
	return out.Flush()
}
