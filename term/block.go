package term

import (
	"image/color"
	"io"
	"strconv"
	"unicode/utf8"

	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/cellbuf"
	"github.com/muesli/termenv"
)

// NewRenderer makes a lipgloss renderer for text that will become a Block. Its
// colours are inks, given by Ink.Lipgloss, so one layout suits every palette.
func NewRenderer() *lipgloss.Renderer {
	renderer := lipgloss.NewRenderer(io.Discard)
	renderer.SetColorProfile(termenv.ANSI256)
	renderer.SetHasDarkBackground(true)
	return renderer
}

// Lipgloss is the ink as a colour for a renderer from NewRenderer.
func (i Ink) Lipgloss() lipgloss.Color { return lipgloss.Color(strconv.Itoa(int(i))) }

// Zone marks one line of text, so that Block.ZoneAt can find it after layout.
// The mark travels as a hyperlink, and never reaches the terminal.
func Zone(id int, line string) string {
	return ansi.SetHyperlink(strconv.Itoa(id)) + line + ansi.ResetHyperlink()
}

// Block is text laid out by lipgloss, parsed once so that it is cheap to draw.
type Block struct {
	Cols, Rows int
	cells      []Cell
	// zones holds each cell's zone ID plus one, or zero if it is in no zone.
	zones []int
}

// NewBlock parses laid-out text. Text with no colour of its own takes ink.
func NewBlock(styled string, ink Ink) Block {
	cols, rows := lipgloss.Size(styled)
	buffer := cellbuf.NewBuffer(cols, rows)
	cellbuf.SetContent(buffer, styled)
	b := Block{Cols: cols, Rows: rows, cells: make([]Cell, cols*rows), zones: make([]int, cols*rows)}
	for i := range b.cells {
		parsed := buffer.Cell(i%cols, i/cols)
		if parsed == nil || parsed.Width == 0 {
			continue
		}
		glyph, _ := utf8.DecodeRuneInString(parsed.String())
		b.cells[i] = Cell{
			Glyph: glyph, FG: inkOf(parsed.Style.Fg, ink), BG: inkOf(parsed.Style.Bg, 0),
			Bold: parsed.Style.Attrs&cellbuf.BoldAttr != 0,
		}
		if id, err := strconv.Atoi(parsed.Link.URL); err == nil {
			b.zones[i] = id + 1
		}
	}
	return b
}

func inkOf(c color.Color, fallback Ink) Ink {
	switch c := c.(type) {
	case ansi.IndexedColor:
		return Ink(c)
	case ansi.BasicColor:
		return Ink(c)
	}
	return fallback
}

// ZoneAt is the zone at a place within the block.
func (b *Block) ZoneAt(col, row int) (id int, found bool) {
	if col < 0 || col >= b.Cols || row < 0 || row >= b.Rows {
		return 0, false
	}
	zone := b.zones[row*b.Cols+col]
	return zone - 1, zone != 0
}

// Draw puts a block on the canvas with its top left corner at a cell.
func (c *Canvas) Draw(col, row int, b *Block) {
	for i, cell := range b.cells {
		c.putRune(col+i%b.Cols, row+i/b.Cols, cell)
	}
}
