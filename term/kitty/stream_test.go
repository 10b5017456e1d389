package kitty_test

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/color"
	"image/png"
	"math/rand/v2"
	"regexp"
	"testing"

	protocol "github.com/charmbracelet/x/ansi/kitty"

	"neonbreak/term"
	"neonbreak/term/kitty"
)

var graphicsCommand = regexp.MustCompile(`\x1b_G([^;]*);([^\x1b]*)\x1b\\`)

func speckled() (term.Frame, []color.RGBA) {
	var colors []color.RGBA
	for i := range 32 {
		colors = append(colors, color.RGBA{R: uint8(8 * i), G: uint8(i % 4 * 60), A: 255})
	}
	random := rand.New(rand.NewPCG(1, 2))
	picture := image.NewRGBA(image.Rect(0, 0, 203, 101))
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			picture.SetRGBA(x, y, colors[random.IntN(len(colors))])
		}
	}
	text := &term.Canvas{}
	text.Resize(20, 5)
	return term.Frame{Image: picture, Text: text, Origin: image.Pt(3, 1)}, colors
}

func TestAStreamedFrameIsAPNGInChunks(t *testing.T) {
	frame, colors := speckled()
	encoded, err := kitty.NewStreamer(colors, true).Frame(frame)
	if err != nil {
		t.Fatal(err)
	}
	chunks := graphicsCommand.FindAllSubmatch(encoded.Commands, -1)
	var payload []byte
	for i, chunk := range chunks {
		more := bytes.HasSuffix(chunk[1], []byte("m=1"))
		if len(chunk[2]) > protocol.MaxChunkSize || more != (i < len(chunks)-1) {
			t.Errorf("chunk %d has %q and %d bytes", i, chunk[1], len(chunk[2]))
		}
		payload = append(payload, chunk[2]...)
	}
	var options protocol.Options
	_ = options.UnmarshalText(chunks[0][1])
	placed := options.Columns == 20 && options.Rows == 5 && bytes.HasPrefix(encoded.Commands, []byte("\x1b[2;4H"))
	if !placed || options.Format != protocol.PNG || !bytes.Contains(chunks[0][1], []byte("z=-1,N=1")) {
		t.Errorf("it begins with %.80q", encoded.Commands)
	}
	decoded, err := png.Decode(base64.NewDecoder(base64.StdEncoding, bytes.NewReader(payload)))
	if err != nil || len(chunks) < 2 || decoded.Bounds() != frame.Image.Rect {
		t.Fatalf("%d chunks gave %v", len(chunks), err)
	}
	for y := range frame.Image.Rect.Dy() {
		for x := range frame.Image.Rect.Dx() {
			if got, want := decoded.At(x, y), frame.Image.At(x, y); got != want {
				t.Fatalf("at %d,%d is %v, and not %v", x, y, got, want)
			}
		}
	}
}

func TestAStreamedFrameAllocatesNothingAndIsHiddenOnce(t *testing.T) {
	frame, colors := speckled()
	streamer := kitty.NewStreamer(colors, false)
	if count := testing.AllocsPerRun(3, func() { _, _ = streamer.Frame(frame) }); count > 0 {
		t.Errorf("%v allocations", count)
	}
	if streamer.Release() == "" || streamer.Hide() != "" {
		t.Error("the image is not removed exactly once")
	}
}
