package export_test

import (
	"bytes"
	"context"
	"encoding/binary"
	"encoding/json"
	"errors"
	"image/gif"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/faiface/beep/wav"

	"neonbreak/internal/cli/export"
	"neonbreak/internal/dev/termtest"
	"neonbreak/internal/game/replay"
)

// twoSeconds exports a game of classic from 0:20 to 0:22.
func twoSeconds(ctx context.Context, t *testing.T, extension string) ([]byte, error) {
	t.Helper()
	r, err := replay.Open("../../game/replay/testdata/v1-classic.replay")
	if err != nil {
		t.Fatal(err)
	}
	out, err := os.Create(filepath.Join(t.TempDir(), "out"))
	if err != nil {
		t.Fatal(err)
	}
	defer out.Close()
	progress := 0.0
	job := export.Job{Replay: r, From: 1200, To: 1320, Cols: 80, Rows: 24, FPS: 30}
	job.Progress = func(done float64) { progress = done }
	format, _ := export.FormatOf(extension)
	job.Picture = format.Picture
	job.FFmpeg = "ffmpeg"
	if err := format.Write(ctx, job, out); err != nil {
		return nil, err
	}
	if progress != 1 {
		t.Errorf("progress ended at %v", progress)
	}
	return os.ReadFile(out.Name())
}

func TestGIF(t *testing.T) {
	data, _ := twoSeconds(t.Context(), t, ".GIF")
	animation, err := gif.DecodeAll(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	hundredths := 0
	for _, delay := range animation.Delay {
		hundredths += delay
	}
	cyan := false
	for _, index := range animation.Image[0].Pix {
		r, g, b, _ := animation.Image[0].Palette[index].RGBA()
		cyan = cyan || r == 0 && g == 0xffff && b == 0xffff
	}
	if len(animation.Image) != 60 || hundredths != 200 {
		t.Errorf("%d frames over %d hundredths of a second", len(animation.Image), hundredths)
	}
	if animation.Config.Width != 560 || animation.LoopCount != 0 {
		t.Errorf("%d pixels wide, loop count %d", animation.Config.Width, animation.LoopCount)
	}
	if !cyan {
		t.Error("the first frame has none of the ship's cyan")
	}
}

func TestAsciicast(t *testing.T) {
	data, _ := twoSeconds(t.Context(), t, ".cast")
	lines := strings.Split(strings.TrimSpace(string(data)), "\n")
	var header struct{ Version, Width, Height int }
	if err := json.Unmarshal([]byte(lines[0]), &header); err != nil || header.Version != 2 {
		t.Fatalf("%s: %v", lines[0], err)
	}
	terminal := termtest.New(termtest.Options{Cols: header.Width, Rows: header.Height})
	defer terminal.Unplug()
	var seconds float64
	for _, line := range lines[1:] {
		var kind, output string
		if err := json.Unmarshal([]byte(line), &[]any{&seconds, &kind, &output}); err != nil || kind != "o" {
			t.Fatal(line, err)
		}
		terminal.Display([]byte(output))
	}
	if !strings.Contains(terminal.Text(), "WAVE 1/3") || seconds < 1.9 || seconds > 2 {
		t.Errorf("after %v s:\n%s", seconds, terminal.Text())
	}
	if left := terminal.Unrestored(); len(left) > 0 {
		t.Errorf("the recording does not restore: %v", left)
	}
}

func TestWAV(t *testing.T) {
	data, _ := twoSeconds(t.Context(), t, ".wav")
	stream, format, err := wav.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	samples := make([][2]float64, stream.Len())
	stream.Stream(samples)
	peak := 0.0
	for _, sample := range samples {
		peak = max(peak, sample[0])
	}
	if len(samples) != 2*int(format.SampleRate) || peak < 0.03 {
		t.Errorf("%d samples, peak %v", len(samples), peak)
	}
}

func TestWAVHeaderGivesTheRightSizes(t *testing.T) {
	data, err := twoSeconds(t.Context(), t, ".wav")
	if err != nil {
		t.Fatal(err)
	}
	for chunk, offset := range map[string]int{"RIFF": 0, "data": 36} {
		name := string(data[offset : offset+4])
		size := int(binary.LittleEndian.Uint32(data[offset+4:]))
		if want := len(data) - offset - 8; name != chunk || size != want {
			t.Errorf("the %q chunk has size %d; want %q with %d", name, size, chunk, want)
		}
	}
}

func TestInterrupting(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, extension := range export.Extensions() {
		if _, err := twoSeconds(ctx, t, extension); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: got %v", extension, err)
		}
	}
}
