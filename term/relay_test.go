package term_test

import (
	"bytes"
	"image"
	"testing"
	"testing/synctest"
	"time"

	"neonbreak/internal/dev/termtest"
	"neonbreak/internal/draw/neon"
	"neonbreak/term"
)

func TestARelayedFrameTakesAllItsTextToThePanesPlace(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const cols, rows, text = 10, 3, "╭HP"
		outer := termtest.New(termtest.Options{Cols: 30, Rows: 10})
		defer outer.Unplug()
		pane := open(t, []string{"TERM", "tmux-256color"}, termtest.Options{Cols: cols, Rows: rows}, term.TrueColor)
		defer pane.closeAndUnplug()
		relay := term.Relay{Origin: image.Pt(12, 4), Append: func(out, frame []byte) []byte {
			outer.Display(frame)
			return out
		}}
		pane.Canvas().Text(2, 1, text, neon.White.At(neon.Full))
		// The second frame changes nothing, but its image wipes the text.
		for range 2 {
			pane.ShowImage(time.Now(), term.EncodedFrame{
				Commands: []byte("\x1b[2J"), Backdrops: make([]term.Color, cols*rows), Relay: &relay,
			})
			synctest.Wait()
			if col, row, _ := outer.Find(text); col != 14 || row != 5 {
				t.Errorf("the terminal outside has:\n%s", outer.Text())
			}
		}
		if col, row, _ := pane.terminal.Find(text); col != 2 || row != 1 {
			t.Errorf("the pane has:\n%s", pane.terminal.Text())
		}
		for _, w := range pane.terminal.Writes() {
			if bytes.Contains(w.Data, []byte("\x1b[?2026h")) {
				t.Errorf("the multiplexer was sent a synchronized update: %q", w.Data)
			}
		}
	})
}
