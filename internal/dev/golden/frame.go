package golden

import (
	"image/color"
	"strings"

	uv "github.com/charmbracelet/ultraviolet"

	"neonbreak/term"
)

// lowerHalf is the glyph of a cell that is two pixels: BG above and FG below.
const lowerHalf = "▄"

// Cell is one character position as a player sees it. Its Text is empty in the
// second column of a wide character.
type Cell struct {
	Text   string
	FG, BG color.RGBA
	Bold   bool
}

// Frame is a screen of cells, by row and then column. Its rows are of one length.
type Frame [][]Cell

func newFrame(cols, rows int, at func(col, row int) Cell) Frame {
	frame := make(Frame, rows)
	for row := range frame {
		frame[row] = make([]Cell, cols)
		for col := range cols {
			frame[row][col] = at(col, row)
		}
	}
	return frame
}

// FromCanvas is a canvas in the colours of a palette.
func FromCanvas(canvas *term.Canvas, palette *term.Palette) Frame {
	// These are the glyphs that a canvas gives to cells with no character of their own.
	const pixels, wideTail = 0, 1
	colorOf := func(ink term.Ink) color.RGBA {
		switch palette[ink] {
		case term.Unlit:
			return opaque(color.Black)
		case term.Lit:
			return opaque(color.White)
		}
		r, g, b := palette[ink].Components()
		return color.RGBA{R: r, G: g, B: b, A: 0xff}
	}
	cols, rows := canvas.Size()
	return newFrame(cols, rows, func(col, row int) Cell {
		from := canvas.At(col, row)
		cell := Cell{Text: from.Text(), FG: colorOf(from.FG), BG: colorOf(from.BG), Bold: from.Bold}
		switch from.Glyph {
		case pixels:
			cell.Text = lowerHalf
		case wideTail:
			cell.Text = ""
		}
		return cell
	})
}

// FromTerminal is the screen of an emulator whose default colours are white on black.
// The ways of sending the same two pixels all give the same picture.
func FromTerminal(cols, rows int, at func(col, row int) uv.Cell) Frame {
	return newFrame(cols, rows, func(col, row int) Cell {
		from := at(col, row)
		cell := Cell{Text: from.Content, FG: opaque(color.White), BG: opaque(color.Black)}
		cell.Bold = from.Style.Attrs&uv.AttrBold != 0
		if from.Style.Fg != nil {
			cell.FG = opaque(from.Style.Fg)
		}
		if from.Style.Bg != nil {
			cell.BG = opaque(from.Style.Bg)
		}
		if from.Style.Attrs&uv.AttrReverse != 0 {
			cell.FG, cell.BG = cell.BG, cell.FG
		}
		switch cell.Text {
		case "▀":
			return Cell{Text: lowerHalf, FG: cell.BG, BG: cell.FG}
		case "█":
			return Cell{Text: " ", BG: cell.FG}
		}
		return cell
	})
}

func opaque(c color.Color) color.RGBA { return color.RGBAModel.Convert(c).(color.RGBA) }

// Mask replaces each showing of some ASCII text with #s, for text that differs from run to run.
func (f Frame) Mask(text string) {
	for _, row := range f {
		for col := 0; col+len(text) <= len(row); col++ {
			span := row[col : col+len(text)]
			if textOf(span) != text {
				continue
			}
			for i := range span {
				span[i].Text = "#"
			}
		}
	}
}

// text is the frame's characters, a line to a row.
func (f Frame) text() string {
	var text strings.Builder
	for _, row := range f {
		text.WriteString(strings.TrimRight(textOf(row), " ") + "\n")
	}
	return text.String()
}

// textOf has blanks in place of pixels.
func textOf(cells []Cell) string {
	var text strings.Builder
	for _, cell := range cells {
		text.WriteString(cell.Text)
	}
	return strings.ReplaceAll(text.String(), lowerHalf, " ")
}
