package term_test

import (
	"image"
	"testing"

	"pgregory.net/rapid"

	"neonbreak/internal/draw/neon"
	"neonbreak/term"
)

// scribble draws random pixels and text, some of it over the edges.
func scribble(t *rapid.T, c *term.Canvas) {
	cols, rows := c.Size()
	ink := rapid.Custom(func(t *rapid.T) term.Ink {
		hue := rapid.SampledFrom([]neon.Hue{0, neon.Pink, neon.Cyan, neon.Slate}).Draw(t, "hue")
		return hue.At(neon.Level(rapid.IntRange(0, 6).Draw(t, "level")))
	})
	if rapid.Bool().Draw(t, "clear") {
		c.Clear()
	}
	for range rapid.IntRange(0, 40).Draw(t, "count") {
		x := rapid.IntRange(-1, cols).Draw(t, "x")
		y := rapid.IntRange(-1, 2*rows).Draw(t, "y")
		text := rapid.SampledFrom([]string{
			"", "", "", "", "ab c", "■×", "漢字", "\x1b[2J\n", "วัดี", "วิดู", "x\u0301", "🇹🇭", "👩‍🚀", "❤️",
		}).Draw(t, "text")
		if text == "" {
			c.Set(x, y, ink.Draw(t, "ink"))
			continue
		}
		model := term.Cell{FG: ink.Draw(t, "fg"), BG: ink.Draw(t, "bg"), Bold: rapid.Bool().Draw(t, "bold")}
		c.Write(x, y/2, text, model)
	}
}

// The quick ways to start a frame and to compare it must send what copying and comparing every cell would.
func TestFramesOverABackdropAreSentAsWholeCopiesAre(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const rows, frames = 3, 6
		cols := rapid.SampledFrom([]int{5, 24, 43, 530}).Draw(t, "cols")
		var backdrop, quick, whole term.Canvas
		backdrop.Resize(cols, rows)
		quick.Resize(cols, rows)
		palette := neon.Palette(term.TrueColor, false)
		quickStream, wholeStream := term.NewStream(palette), term.NewStream(palette)
		for range frames {
			if rapid.Bool().Draw(t, "new backdrop") {
				backdrop.Clear()
				scribble(t, &backdrop)
				backdrop.LetTextYield()
			}
			quick.ResetTo(&backdrop)
			for i := range cols * rows {
				if got, want := quick.At(i%cols, i/cols), backdrop.At(i%cols, i/cols); got != want {
					t.Fatalf("cell %d is %+v after a reset to %+v", i, got, want)
				}
			}
			scribble(t, &quick)
			x := rapid.IntRange(-1, cols)
			quick.Flood(image.Rect(x.Draw(t, "left"), 0, x.Draw(t, "right"), 1), neon.Pink.At(neon.Dim))
			quick.Light(x.Draw(t, "lit"), rows, neon.Cyan.At(neon.Dim))
			whole.CopyFrom(&quick)
			if got, want := string(quickStream.Frame(&quick)), string(wholeStream.Frame(&whole)); got != want {
				t.Fatalf("sent %q, and not %q", got, want)
			}
		}
	})
}

func TestARectangleIsTheSameAsItsPixels(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const cols, rows = 12, 6
		var quick, slow term.Canvas
		quick.Resize(cols, rows)
		scribble(t, &quick)
		slow.CopyFrom(&quick)
		side := rapid.IntRange(-2, cols+2)
		r := image.Rect(side.Draw(t, "x"), side.Draw(t, "y"), side.Draw(t, "x"), side.Draw(t, "y"))
		ink := term.Ink(rapid.Byte().Draw(t, "ink"))
		paintRectangle, paintPixel := quick.Fill, slow.Set
		if rapid.Bool().Draw(t, "light") {
			paintRectangle, paintPixel = quick.Flood, slow.Light
		}
		paintRectangle(r, ink)
		for i := range r.Dx() * r.Dy() {
			paintPixel(r.Min.X+i%r.Dx(), r.Min.Y+i/r.Dx(), ink)
		}
		for i := range cols * rows {
			if got, want := quick.At(i%cols, i/cols), slow.At(i%cols, i/cols); got != want {
				t.Fatalf("cell %d is %+v, and pixel by pixel %+v", i, got, want)
			}
		}
	})
}

func TestBlockKeepsInksAndZonesThroughLayout(t *testing.T) {
	style := term.NewRenderer().NewStyle()
	pink := neon.Pink.At(neon.Full)
	zone := term.Zone(7, style.Foreground(pink.Lipgloss()).Render("漢b"))
	block := term.NewBlock(style.Padding(1, 2).Render("a"+zone), 9)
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
