package term_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"testing"
	"testing/synctest"
	"time"

	uv "github.com/charmbracelet/ultraviolet"
	"pgregory.net/rapid"

	"neonbreak/internal/neon"
	"neonbreak/internal/termtest"
	"neonbreak/term"
)

func unguarded(work func()) { work() }

func environment(pairs ...string) func(string) string {
	return func(name string) string {
		for i := 0; i < len(pairs); i += 2 {
			if pairs[i] == name {
				return pairs[i+1]
			}
		}
		return ""
	}
}

func open(t rapid.TB, name string, options termtest.Options, depth term.Depth) (*term.Screen, *termtest.Terminal) {
	t.Helper()
	profile, err := term.Detect(environment("TERM", name))
	if err != nil {
		t.Fatal(err)
	}
	terminal := termtest.New(options)
	screen, err := term.Open(terminal, profile, neon.Palette(depth, false), unguarded)
	if err != nil {
		t.Fatal(err)
	}
	return screen, terminal
}

// seen is what a cell looks like, leaving out what cannot be seen of a blank.
func seen(cell uv.Cell) string {
	hex := func(c color.Color) string {
		if c == nil {
			return "default"
		}
		r, g, b, _ := c.RGBA()
		return fmt.Sprintf("%02x%02x%02x", r>>8, g>>8, b>>8)
	}
	if cell.Content == " " {
		return fmt.Sprintf("blank on %s, reverse %d", hex(cell.Style.Bg), cell.Style.Attrs&uv.AttrReverse)
	}
	return fmt.Sprintf("%q %s on %s, attributes %d", cell.Content, hex(cell.Style.Fg), hex(cell.Style.Bg), cell.Style.Attrs)
}

func scribble(t *rapid.T, c *term.Canvas) {
	cols, rows := c.Size()
	ink := rapid.Custom(func(t *rapid.T) term.Ink {
		return rapid.SampledFrom([]neon.Hue{0, neon.Pink, neon.Cyan, neon.Slate}).Draw(t, "hue").At(neon.Level(rapid.IntRange(0, 6).Draw(t, "level")))
	})
	if rapid.Bool().Draw(t, "clear") {
		c.Clear()
	}
	for range rapid.IntRange(0, 40).Draw(t, "marks") {
		x, y := rapid.IntRange(-1, cols).Draw(t, "x"), rapid.IntRange(-1, 2*rows).Draw(t, "y")
		if text := rapid.SampledFrom([]string{"", "", "", "ab c", "■×", "漢字", "\x1b[2J\n"}).Draw(t, "text"); text == "" {
			c.Set(x, y, ink.Draw(t, "ink"))
		} else {
			c.Write(x, y/2, text, term.Cell{FG: ink.Draw(t, "fg"), BG: ink.Draw(t, "bg"), Bold: rapid.Bool().Draw(t, "bold")})
		}
	}
}

func TestARectangleIsTheSameAsItsPixels(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const cols, rows = 12, 6
		var quick, slow term.Canvas
		quick.Resize(cols, rows)
		scribble(t, &quick)
		slow.CopyFrom(&quick)
		side := rapid.IntRange(-2, cols+2)
		r, ink := image.Rect(side.Draw(t, "x"), side.Draw(t, "y"), side.Draw(t, "x"), side.Draw(t, "y")), term.Ink(rapid.Byte().Draw(t, "ink"))
		whole, each := quick.Fill, slow.Set
		if rapid.Bool().Draw(t, "light") {
			whole, each = quick.Flood, slow.Light
		}
		whole(r, ink)
		for i := range r.Dx() * r.Dy() {
			each(r.Min.X+i%r.Dx(), r.Min.Y+i/r.Dx(), ink)
		}
		for i := range cols * rows {
			if got, want := quick.At(i%cols, i/cols), slow.At(i%cols, i/cols); got != want {
				t.Fatalf("cell %d is %+v, and pixel by pixel %+v", i, got, want)
			}
		}
	})
}

func TestEncoderAndShowLeaveTheSameScreen(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rapid.SyncTest(t, func(t *rapid.T) {
			options := termtest.Options{Cols: rapid.IntRange(2, 24).Draw(t, "cols"), Rows: rapid.IntRange(2, 8).Draw(t, "rows")}
			depth := term.Depth(rapid.IntRange(0, int(term.TrueColor)).Draw(t, "depth"))
			encoded, a := open(t, "xterm-256color", options, depth)
			shown, b := open(t, "xterm-256color", options, depth)
			// Those two share the search for changes, which a screen that is always repainted does without.
			repainted, whole := open(t, "xterm-256color", options, depth)
			defer func() {
				encoded.Close()
				shown.Close()
				repainted.Close()
				a.Unplug()
				b.Unplug()
				whole.Unplug()
			}()
			shown.UseShow()
			for frame := range rapid.IntRange(1, 6).Draw(t, "frames") {
				scribble(t, encoded.Canvas())
				shown.Canvas().CopyFrom(encoded.Canvas())
				repainted.Refit()
				repainted.Canvas().CopyFrom(encoded.Canvas())
				repainted.Show(time.Now())
				encoded.Show(time.Now())
				shown.Show(time.Now())
				synctest.Wait()
				for i := range options.Cols * options.Rows {
					col, row := i%options.Cols, i/options.Cols
					if got, want := seen(a.Cell(col, row)), seen(b.Cell(col, row)); got != want {
						t.Fatalf("frame %d, cell (%d, %d): the encoder left %s, and Show %s", frame, col, row, got, want)
					}
					if got, want := seen(a.Cell(col, row)), seen(whole.Cell(col, row)); got != want {
						t.Fatalf("frame %d, cell (%d, %d): the changes left %s, and a repaint %s", frame, col, row, got, want)
					}
					text, style := encoded.Buffered(col, row)
					if otherText, otherStyle := shown.Buffered(col, row); text != otherText || style != otherStyle {
						t.Fatalf("frame %d, cell (%d, %d): tcell's buffer is behind", frame, col, row)
					}
				}
			}
		})
	})
}

func TestAFrameIsOneSynchronizedWriteAndAStillOneIsNone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		screen, terminal := open(t, "xterm-256color", termtest.Options{Cols: 20, Rows: 5}, term.TrueColor)
		defer terminal.Unplug()
		defer screen.Close()
		show := func() []termtest.Write {
			synctest.Wait()
			before := len(terminal.Writes())
			screen.Show(time.Now())
			synctest.Wait()
			return terminal.Writes()[before:]
		}
		show()
		time.Sleep(time.Second)
		screen.Canvas().Set(3, 2, neon.Cyan.At(neon.Full))
		writes := show()
		if want := "\x1b[?2026h\x1b[0;48;5;51;38;5;232m\x1b[2;4H▄\x1b[?2026l\x1b[5n"; len(writes) != 1 || string(writes[0].Data) != want {
			t.Errorf("wrote %v, want %q", writes, want)
		}
		if writes := show(); len(writes) != 0 {
			t.Errorf("an unchanged frame wrote %q", writes[0].Data)
		}
	})
}

func TestEveryTerminalDrawsAndIsRestoredWithNoAnswerLeftOver(t *testing.T) {
	for _, name := range []string{"xterm-256color", "tmux-256color", "screen", "linux", "vt100", "never-heard-of-it", "", "../../etc/x"} {
		synctest.Test(t, func(t *testing.T) {
			screen, terminal := open(t, name, termtest.Options{Cols: 20, Rows: 5, RoundTrip: 200 * time.Millisecond}, term.Colors16)
			defer terminal.Unplug()
			screen.WantKeyReleases(true)
			for _, text := range []string{"hello", "world"} {
				screen.Canvas().Text(2, 2, text, neon.White.At(neon.Full))
				screen.Show(time.Now())
				time.Sleep(300 * time.Millisecond)
			}
			if col, row, _ := terminal.Find("world"); col != 2 || row != 2 {
				t.Errorf("%s shows:\n%s", name, terminal.Text())
			}
			screen.Canvas().Clear()
			screen.Show(time.Now())
			screen.Close()
			time.Sleep(time.Second)
			if left := terminal.Unrestored(); len(left) > 0 || terminal.Unread() > 0 {
				t.Errorf("%s is left with %v and %d answers", name, left, terminal.Unread())
			}
			for _, w := range terminal.Writes() {
				if bytes.ContainsRune(w.Data, '▀') {
					t.Errorf("%s was sent an upper half block", name)
				}
			}
		})
	}
}

func TestDetect(t *testing.T) {
	for _, c := range []struct {
		env     []string
		answers []string
		depth   term.Depth
		ascii   bool
	}{
		{env: []string{"TERM", "xterm-256color"}, depth: term.Colors256},
		{env: []string{"TERM", "xterm-256color", "COLORTERM", "truecolor"}, depth: term.TrueColor},
		{env: []string{"TERM", "xterm-kitty"}, depth: term.TrueColor},
		{env: []string{"TERM", "xterm"}, depth: term.Colors16},
		{env: []string{"TERM", "xterm"}, answers: []string{"\x1bP1$r0;48:2::1:2:3m\x1b\\"}, depth: term.TrueColor},
		{env: []string{"TERM", "xterm"}, answers: []string{"\x1bP1$r0;48;5;16m\x1b\\"}, depth: term.Colors16},
		{env: []string{"TERM", "xterm"}, answers: []string{"\x1bP1+r524742=38\x1b\\"}, depth: term.TrueColor},
		{env: []string{"TERM", "screen"}, answers: []string{"\x1bP>|tmux 3.3a\x1b\\"}, depth: term.Colors256},
		{env: []string{"TERM", "screen-256color", "COLORTERM", "truecolor"}, depth: term.Colors256},
		{env: []string{"TERM", "xterm-kitty", "NO_COLOR", "1"}, answers: []string{"\x1bP1+r524742=38\x1b\\"}, depth: term.Mono},
		{env: []string{"TERM", "vt100"}, depth: term.Mono, ascii: true},
		{env: []string{"TERM", "linux", "LC_ALL", "C", "LANG", "en_GB.UTF-8"}, depth: term.Colors16, ascii: true},
		{env: []string{"TERM", "linux", "LANG", "de_DE.ISO-8859-1"}, depth: term.Colors16, ascii: true},
		{env: []string{"TERM", "linux"}, answers: []string{"\x1b[2;2R"}, depth: term.Colors16},
		{env: []string{"TERM", "linux"}, answers: []string{"\x1b[2;3R"}, depth: term.Colors16, ascii: true},
	} {
		profile, err := term.Detect(environment(c.env...))
		for _, answer := range c.answers {
			profile.Learn(answer)
		}
		if err != nil || profile.Depth != c.depth || profile.ASCII != c.ascii {
			t.Errorf("%q then %q: got %+v, %v", c.env, c.answers, profile, err)
		}
	}
	if _, err := term.Detect(environment("TERM", "dumb")); err == nil {
		t.Error("TERM=dumb was accepted")
	}
}

func TestDetectKnowsAnSSHSession(t *testing.T) {
	for variable, want := range map[string]bool{"SSH_CONNECTION": true, "SSH_TTY": true, "SSH_AUTH_SOCK": false} {
		profile, err := term.Detect(environment("TERM", "xterm", variable, "set"))
		if err != nil || profile.Remote != want {
			t.Errorf("with %s set, Remote is %v, want %v (error: %v)", variable, profile.Remote, want, err)
		}
	}
}

func TestBlockKeepsInksAndZonesThroughLayout(t *testing.T) {
	style := term.NewRenderer().NewStyle()
	pink := neon.Pink.At(neon.Full)
	block := term.NewBlock(style.Padding(1, 2).Render("a"+term.Zone(7, style.Foreground(pink.Lipgloss()).Render("漢b"))), 9)
	var c term.Canvas
	c.Resize(block.Cols, block.Rows)
	c.Draw(0, 0, &block)
	if a, b := c.At(2, 1), c.At(5, 1); a.Glyph != 'a' || a.FG != 9 || b.Glyph != 'b' || b.FG != pink {
		t.Errorf("cells are %+v and %+v", a, b)
	}
	for col, want := range map[int]bool{2: false, 3: true, 5: true, 6: false} {
		if id, found := block.ZoneAt(col, 1); found != want || found && id != 7 {
			t.Errorf("column %d has zone %d, %v", col, id, found)
		}
	}
}
