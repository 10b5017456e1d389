package view

import (
	"image"

	"neonbreak/term"
)

// pen writes along one row. With no canvas it only measures.
type pen struct {
	canvas   *term.Canvas
	col, row int
}

func (p *pen) write(text string, model term.Cell) {
	if p.canvas == nil {
		p.col += term.Width(text)
	} else {
		p.col = p.canvas.Write(p.col, p.row, text, model)
	}
}

func (p *pen) label(text string) { p.write(text, term.Cell{FG: Slate.At(Soft)}) }

func (p *pen) value(text string, ink term.Ink) { p.write(text, term.Cell{FG: ink, Bold: true}) }

func (p *pen) number(n int64, ink term.Ink) {
	var room [32]byte
	p.value(string(AppendCount(room[:0], n)), ink)
}

func (p *pen) bar(part, whole, width int, ink term.Ink) { p.gauge(part, whole, width, ink, "━") }

// gauge shows part out of whole, and is never empty while any is left.
func (p *pen) gauge(part, whole, width int, ink term.Ink, full string) {
	filled := int((int64(part)*int64(width) + int64(whole) - 1) / int64(max(1, whole)))
	for i := range width {
		if i < filled {
			p.write(full, term.Cell{FG: ink})
		} else {
			p.write("─", term.Cell{FG: Slate.At(Dim)})
		}
	}
}

// pips shows some out of a few.
func (p *pen) pips(some, of int, ink term.Ink, full, empty string) {
	for n := range of {
		if n < some {
			p.write(full, term.Cell{FG: ink})
		} else {
			p.write(empty, term.Cell{FG: Slate.At(Half)})
		}
	}
}

const hudGap = 2

// writeFooter ends the bottom row.
func writeFooter(p *pen, overlay *Overlay) {
	cols, _ := p.canvas.Size()
	for _, status := range overlay.Status {
		p.col += hudGap
		p.value(status, Slate.At(Full))
	}
	writeHints(p, overlay.Hints, cols)
}

// DrawHints fills a row from the right with as many of the last hints as fit.
func DrawHints(c *term.Canvas, row int, hints []Hint) {
	cols, _ := c.Size()
	writeHints(&pen{canvas: c, col: 1 - hudGap, row: row}, hints, cols)
}

// writeHints ends the row with as many of the last hints as fit.
func writeHints(p *pen, hints []Hint, cols int) {
	end := cols - 1
	for i := len(hints) - 1; i >= 0; i-- {
		start := end - term.Width(hints[i].Key) - 1 - term.Width(hints[i].Does)
		if start < p.col+hudGap {
			return
		}
		hints[i].drawn = image.Rect(start, p.row, end, p.row+1)
		hint := pen{p.canvas, start, p.row}
		hint.value(hints[i].Key, White.At(Full))
		hint.col++
		hint.label(hints[i].Does)
		end = start - hudGap
	}
}
