//go:build linux

package app_test

import (
	"bytes"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"neonbreak/internal/app"
	"neonbreak/internal/dev/termtest"
)

const tooSlow = "Too slow here for pixels"

// inSixel is a small window of a terminal that has sixel, and does not say how large its cells are.
func inSixel(flag string) setup {
	return setup{
		terminal: termtest.Options{Cols: 60, Rows: 19, Name: "XTerm(379)", Sixel: true},
		launch:   mode("practice"),
		configure: func(config *app.Config) {
			config.Picture = flag
			config.Terminal.MayStream = true
		},
	}
}

func (s *session) showsSixel(cols, rows int) image.Image {
	s.Helper()
	shown := s.Sixel()
	if shown == nil {
		s.Fatalf("no image is shown:\n%s", s.Text())
	}
	want := image.Pt(cols*termtest.CellWidth, (rows-1)*termtest.CellHeight)
	s.expect(shown.Bounds().Size() == want, "the image is %v, and not %v", shown.Bounds().Size(), want)
	return shown
}

// framesIn counts the images that arrive in some time.
func (s *session) framesIn(length time.Duration) int {
	before := s.ImagesReceived()
	s.wait(length)
	return s.ImagesReceived() - before
}

func TestSixelFillsAllButTheLastRowAndTheText(t *testing.T) {
	play(t, inSixel(""), func(s *session) {
		s.wait(100 * ms)
		s.showsSixel(60, 19)
		s.Resize(64, 22)
		s.wait(100 * ms)
		s.press("p")
		s.wait(time.Second)
		s.sees("PAUSED")
		shown := s.showsSixel(64, 22)
		for row := range 21 {
			for col := range 64 {
				_, _, _, alpha := shown.At(col*termtest.CellWidth, row*termtest.CellHeight).RGBA()
				text := strings.TrimSpace(s.Cell(col, row).Content)
				s.expect((alpha == 0) == (text != ""), "at %d,%d is %q, and an alpha of %d", col, row, text, alpha)
			}
		}
		s.expect(s.framesIn(time.Second) == 0, "a still picture is sent again and again")
		s.press("p")
		s.wait(100 * ms)
		s.expect(!strings.Contains(s.Text(), "PAUSED"), "the menu is left under the image")
		s.press("v")
		s.expect(s.Sixel() == nil, "the image is left under blocks")
	})
}

func TestALongFastLinkKeepsItsPixels(t *testing.T) {
	with := inSixel("")
	with.remote = true
	with.terminal.RoundTrip = 80 * ms
	with.terminal.BitsASecond = 100e6
	play(t, with, func(s *session) {
		s.wait(2 * time.Second)
		frames := s.framesIn(2 * time.Second)
		s.expect(frames > 110, "%d frames came in two seconds", frames)
	})
}

func TestASlowerLinkGetsPlainerFramesThatDoNotQueue(t *testing.T) {
	with := inSixel("")
	with.terminal.BitsASecond = 8e6
	play(t, with, func(s *session) {
		s.wait(2 * time.Second)
		frames := s.framesIn(2 * time.Second)
		s.expect(frames >= 60, "%d frames came in two seconds", frames)
		hasNoImage := func(w termtest.Write) bool { return !bytes.Contains(w.Data, []byte("\x1bP0;1;0q")) }
		writes := slices.DeleteFunc(s.Writes(), hasNoImage)
		first, last := len(writes[0].Data), len(writes[len(writes)-1].Data)
		s.expect(last < first*3/4, "frames went from %d bytes to %d", first, last)
		for i, w := range writes[1:] {
			queued := writes[i].Arrived.Sub(w.Sent)
			s.expect(queued < 20*ms, "frame %d queued for %v", i+1, queued)
		}
	})
}

func TestAutoLeavesPixelsThatAreTooSlowAndSaysSoOnce(t *testing.T) {
	for _, bits := range []int{500e3, 2e6} {
		with := inSixel("")
		with.remote = true
		with.terminal.BitsASecond = bits
		play(t, with, func(s *session) {
			notices, shown := 0, false
			for tenth := range 100 {
				s.wait(100 * ms)
				showsNow := strings.Contains(s.Text(), tooSlow)
				if showsNow && !shown {
					notices++
				}
				shown = showsNow
				s.expect(tenth != 40 || notices == 1, "at %d bits a second it still tries after 4 s", bits)
			}
			s.expect(notices == 1 && s.Sixel() == nil, "at %d bits a second it said so %d times", bits, notices)
		})
	}
}

func TestPixelsThatWereAskedForStayHoweverSlow(t *testing.T) {
	with := inSixel("pixels")
	with.terminal.BitsASecond = 1e6
	play(t, with, func(s *session) {
		s.wait(6 * time.Second)
		s.expect(s.framesIn(time.Second) > 0, "the images have stopped")
	})
}

func TestAFrameLimitIsNotTakenForASlowTerminal(t *testing.T) {
	with := inSixel("").and(func(config *app.Config) { config.Settings.FPS = 15 })
	play(t, with, func(s *session) {
		s.wait(15 * time.Second)
		frames := s.framesIn(time.Second)
		s.expect(frames >= 14 && frames <= 16, "%d frames came in a second", frames)
	})
}
