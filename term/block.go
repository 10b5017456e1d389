package term

import (
	"image"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"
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
	cells      []blockCell
}

type blockCell struct {
	Cell
	// width is zero in the second column of a wide character.
	width uint8
	// zone is the cell's zone ID plus one, or zero if it is in no zone.
	zone int
}

// NewBlock parses laid-out text. Text with no colour of its own takes ink.
func NewBlock(styled string, ink Ink) Block {
	parser := blockParser{ink: ink}
	var lines [][]blockCell
	b := Block{Cols: lipgloss.Width(styled)}
	for text := range strings.SplitSeq(styled, "\n") {
		line := parser.parseLine(text)
		lines = append(lines, line)
		b.Cols = max(b.Cols, len(line))
	}
	b.Rows = len(lines)
	b.cells = slices.Repeat([]blockCell{{Cell: Cell{Glyph: ' ', FG: ink}, width: 1}}, b.Cols*b.Rows)
	for row, line := range lines {
		copy(b.cells[row*b.Cols:], line)
	}
	return b
}

// ZoneAt is the zone at a place within the block.
func (b *Block) ZoneAt(col, row int) (id int, found bool) {
	if col < 0 || col >= b.Cols || row < 0 || row >= b.Rows {
		return 0, false
	}
	zone := b.cells[row*b.Cols+col].zone
	return zone - 1, zone != 0
}

// ZoneBounds is the smallest rectangle of the block that holds a zone. It is empty if there is no such zone.
func (b *Block) ZoneBounds(id int) (bounds image.Rectangle) {
	for i, cell := range b.cells {
		if cell.zone == id+1 {
			bounds = bounds.Union(image.Rect(0, 0, 1, 1).Add(image.Pt(i%b.Cols, i/b.Cols)))
		}
	}
	return bounds
}

// Draw puts a block on the canvas with its top left corner at a cell.
func (c *Canvas) Draw(col, row int, b *Block) {
	for i, cell := range b.cells {
		if cell.width > 0 {
			c.putText(col+i%b.Cols, row+i/b.Cols, int(cell.width), cell.Cell)
		}
	}
}
