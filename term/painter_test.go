package term_test

import (
	"fmt"
	"image/color"
	"testing"
	"testing/synctest"
	"time"

	uv "github.com/charmbracelet/ultraviolet"
	"pgregory.net/rapid"

	"neonbreak/internal/dev/termtest"
	"neonbreak/internal/draw/neon"
	"neonbreak/term"
)

func hex(c color.Color) string {
	if c == nil {
		return "default"
	}
	r, g, b, _ := c.RGBA()
	return fmt.Sprintf("%02x%02x%02x", r>>8, g>>8, b>>8)
}

// appearance is what a cell looks like, leaving out what cannot be seen of a blank.
func appearance(cell uv.Cell) string {
	style := cell.Style
	if cell.Content == " " {
		return fmt.Sprintf("blank on %s, reverse %d", hex(style.Bg), style.Attrs&uv.AttrReverse)
	}
	return fmt.Sprintf("%q %s on %s, attributes %d", cell.Content, hex(style.Fg), hex(style.Bg), style.Attrs)
}

func drawSize(t *rapid.T) (cols, rows int) {
	return rapid.IntRange(2, 24).Draw(t, "cols"), rapid.IntRange(2, 8).Draw(t, "rows")
}

func drawDepth(t *rapid.T) term.Depth {
	return term.Depth(rapid.IntRange(0, int(term.TrueColor)).Draw(t, "depth"))
}

// interrupt does to every screen one of the things that can happen between frames, or nothing.
func interrupt(t *rapid.T, screens []*testScreen) {
	switch rapid.SampledFrom([]string{"", "", "", "resize", "palette", "suspend"}).Draw(t, "interruption") {
	case "resize":
		cols, rows := drawSize(t)
		for _, screen := range screens {
			screen.terminal.Resize(cols, rows)
			screen.Refit()
		}
	case "palette":
		palette := neon.Palette(drawDepth(t), false)
		for _, screen := range screens {
			screen.SetPalette(palette)
		}
	case "suspend":
		for _, screen := range screens {
			if err := screen.Suspend(); err != nil {
				t.Fatal(err)
			}
			if err := screen.Resume(); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func checkSameScreen(t *rapid.T, name string, screen, reference *testScreen) {
	cols, rows := reference.Canvas().Size()
	for row := range rows {
		for col := range cols {
			got := appearance(screen.terminal.Cell(col, row))
			want := appearance(reference.terminal.Cell(col, row))
			if got != want {
				t.Fatalf("cell (%d, %d): %s left %s, and a repaint by tcell %s", col, row, name, got, want)
			}
		}
	}
}

func TestBothPaintersLeaveTheSameScreen(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rapid.SyncTest(t, func(t *rapid.T) {
			cols, rows := drawSize(t)
			options := termtest.Options{Cols: cols, Rows: rows}
			depth := drawDepth(t)
			local := open(t, localEnv, options, depth)
			remote := open(t, remoteEnv, options, depth)
			switching := open(t, localEnv, options, depth)
			// The reference is repainted for every frame, so a missed change cannot hide in all four.
			reference := open(t, localEnv, options, depth)
			screens := []*testScreen{local, remote, switching, reference}
			for _, screen := range screens {
				defer screen.closeAndUnplug()
			}

			for range rapid.IntRange(1, 6).Draw(t, "frames") {
				interrupt(t, screens)
				switching.probe.Remote = rapid.Bool().Draw(t, "remote")
				switching.SetProfile(switching.probe.Profile, false)
				reference.Refit()
				scribble(t, local.Canvas())
				for _, screen := range screens {
					screen.Canvas().CopyFrom(local.Canvas())
					screen.show()
				}
				checkSameScreen(t, "tcell", local, reference)
				checkSameScreen(t, "the encoder", remote, reference)
				checkSameScreen(t, "switching painters", switching, reference)
			}
		})
	})
}

func TestTcellHoldsTheFrameOnlyWhereItPaints(t *testing.T) {
	const cols, rows = 20, 5
	for _, c := range []struct {
		env       []string
		answer    string
		wantCells int
	}{
		{env: localEnv, wantCells: cols * rows},
		{env: localEnv, answer: "\x1bP>|XTerm(379)\x1b\\", wantCells: cols * rows},
		{env: []string{"TERM", "linux", "SSH_TTY", "/dev/pts/0"}, wantCells: cols * rows},
		{env: []string{"TERM", "vt100", "SSH_TTY", "/dev/pts/0"}, wantCells: cols * rows},
		{env: remoteEnv, wantCells: 1},
		{env: []string{"TERM", "tmux-256color"}, wantCells: 1},
		{env: []string{"TERM", "screen"}, wantCells: 1},
		{env: localEnv, answer: "\x1bP>|tmux 3.3a\x1b\\", wantCells: 1},
	} {
		synctest.Test(t, func(t *testing.T) {
			screen := open(t, c.env, termtest.Options{Cols: cols, Rows: rows}, term.Colors256)
			defer screen.closeAndUnplug()
			screen.show()
			screen.probe.Learn(c.answer)
			screen.SetProfile(screen.probe.Profile, false)
			screen.show()
			if width, height := screen.TcellSize(); width*height != c.wantCells {
				t.Errorf("%q then %q: tcell holds %dx%d cells, want %d", c.env, c.answer, width, height, c.wantCells)
			}
		})
	}
}

func TestTheEncoderSendsOnlyWhatChanged(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		screen := open(t, remoteEnv, termtest.Options{Cols: 20, Rows: 5}, term.TrueColor)
		defer screen.closeAndUnplug()
		screen.show()
		time.Sleep(time.Second)
		screen.Canvas().Set(3, 2, neon.Cyan.At(neon.Full))
		const want = "\x1b[?2026h\x1b[0;48;5;51;38;5;232m\x1b[2;4H▄\x1b[?2026l\x1b[5n"
		if writes := screen.show(); len(writes) != 1 || string(writes[0].Data) != want {
			t.Errorf("wrote %v, want %q", writes, want)
		}
	})
}

func TestARepaintWipesWhatLiesOutsideTheCanvas(t *testing.T) {
	for _, env := range [][]string{localEnv, remoteEnv} {
		synctest.Test(t, func(t *testing.T) {
			// The window is wider than the widest canvas.
			screen := open(t, env, termtest.Options{Cols: 620, Rows: 2}, term.Colors256)
			defer screen.closeAndUnplug()
			synctest.Wait()
			screen.terminal.Display([]byte("\x1b[1;610Hjunk"))
			screen.show()
			if _, _, found := screen.terminal.Find("junk"); found {
				t.Errorf("%q: the junk is still there", env)
			}
		})
	}
}
