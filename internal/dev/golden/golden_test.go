package golden

import (
	"image/color"
	"os"
	"path/filepath"
	"strings"
	"testing"

	uv "github.com/charmbracelet/ultraviolet"

	"neonbreak/term"
)

func red() color.RGBA  { return color.RGBA{R: 0xff, A: 0xff} }
func blue() color.RGBA { return color.RGBA{B: 0xff, A: 0xff} }

func filled(text string) Frame {
	return newFrame(3, 2, func(int, int) Cell { return Cell{Text: text, FG: red(), BG: blue()} })
}

// kept is a folder that holds a frame under the name "frame".
func kept(t *testing.T, frame Frame) string {
	t.Helper()
	folder := t.TempDir()
	if err := check(folder, "frame", frame, true); err != nil {
		t.Fatal(err)
	}
	if err := check(folder, "frame", frame, false); err != nil {
		t.Fatalf("a frame differs from itself: %v", err)
	}
	return folder
}

func wantFailure(t *testing.T, err error, saying string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), saying) {
		t.Errorf("got %v, want a failure that says %q", err, saying)
	}
}

func TestAnyChangeToACellIsFound(t *testing.T) {
	const inPicture = "cells that differ: 1, first at (column,row) [(2,1)]"
	for _, c := range []struct {
		name, text string
		change     func(*Cell)
		saying     string
	}{
		{"glyph", "a", func(c *Cell) { c.Text = "b" }, inPicture},
		{"glyph that the font lacks", "🐸", func(c *Cell) { c.Text = "🐱" }, "row 1"},
		{"foreground", "a", func(c *Cell) { c.FG.G++ }, inPicture},
		{"background", " ", func(c *Cell) { c.BG.G++ }, inPicture},
		{"lower pixel", lowerHalf, func(c *Cell) { c.FG.G++ }, inPicture},
	} {
		t.Run(c.name, func(t *testing.T) {
			frame := filled(c.text)
			folder := kept(t, frame)
			c.change(&frame[1][2])
			wantFailure(t, check(folder, "frame", frame, false), c.saying)
			if _, err := os.Stat(filepath.Join(folder, "actual", "frame.png")); err != nil {
				t.Error(err)
			}
		})
	}
}

func TestBoldShowsInEveryGlyph(t *testing.T) {
	glyphs := []rune("■━─│□·★▸╭🐸")
	for glyph := '!'; glyph <= '~'; glyph++ {
		glyphs = append(glyphs, glyph)
	}
	for _, glyph := range glyphs {
		if stencilOf(Cell{Text: string(glyph)}) == stencilOf(Cell{Text: string(glyph), Bold: true}) {
			t.Errorf("%c looks the same in bold", glyph)
		}
	}
}

func TestAMissingFrameAndAnotherSizeFail(t *testing.T) {
	folder := kept(t, filled("a"))
	wantFailure(t, check(folder, "other", filled("a"), false), "-update")
	wantFailure(t, check(folder, "frame", filled("a")[:1], false), "is (3,1) cells, want (3,2)")
}

func TestTooManyColoursAreRefused(t *testing.T) {
	frame := newFrame(mostColors, 2, func(col, row int) Cell {
		return Cell{BG: color.RGBA{R: uint8(col), G: uint8(row), A: 0xff}}
	})
	wantFailure(t, check(t.TempDir(), "frame", frame, true), "more colours")
}

func TestTheSamePixelsMatchHoweverTheyAreSent(t *testing.T) {
	var canvas term.Canvas
	canvas.Resize(1, 1)
	canvas.Set(0, 1, 1)
	folder := kept(t, FromCanvas(&canvas, &term.Palette{term.RGB(0, 0, 0xff), term.RGB(0xff, 0, 0)}))
	for _, sent := range []uv.Cell{
		{Content: "▄", Style: uv.Style{Fg: red(), Bg: blue()}},
		{Content: "▀", Style: uv.Style{Fg: blue(), Bg: red()}},
		{Content: "▄", Style: uv.Style{Fg: blue(), Bg: red(), Attrs: uv.AttrReverse}},
	} {
		frame := FromTerminal(1, 1, func(int, int) uv.Cell { return sent })
		if err := check(folder, "frame", frame, false); err != nil {
			t.Errorf("%+v: %v", sent, err)
		}
	}
}

func TestMaskHidesOnlyItsText(t *testing.T) {
	const line = "AB A AB"
	frame := newFrame(len(line), 1, func(col, _ int) Cell { return Cell{Text: line[col : col+1]} })
	frame.Mask("AB")
	if got := frame.text(); got != "## A ##\n" {
		t.Errorf("got %q", got)
	}
}
