package fx

import (
	"image"

	"neonbreak/internal/format"
	"neonbreak/internal/neon"
	"neonbreak/term"
)

// Pen writes along one row. With no canvas it only measures.
type Pen struct {
	Canvas   *term.Canvas
	Col, Row int
}

func (p *Pen) Write(text string, model term.Cell) {
	if p.Canvas == nil {
		p.Col += term.Width(text)
	} else {
		p.Col = p.Canvas.Write(p.Col, p.Row, text, model)
	}
}

func (p *Pen) Label(text string) { p.Write(text, term.Cell{FG: neon.Slate.At(neon.Soft)}) }

func (p *Pen) Value(text string, ink term.Ink) { p.Write(text, term.Cell{FG: ink, Bold: true}) }

func (p *Pen) Number(n int64, ink term.Ink) {
	var room [32]byte
	p.Value(string(format.AppendCount(room[:0], n)), ink)
}

func (p *Pen) Bar(part, whole, width int, ink term.Ink) { p.Gauge(part, whole, width, ink, "━") }

// Gauge shows part out of whole, and is never empty while any is left.
func (p *Pen) Gauge(part, whole, width int, ink term.Ink, full string) {
	filled := int((int64(part)*int64(width) + int64(whole) - 1) / int64(max(1, whole)))
	for i := range width {
		if i < filled {
			p.Write(full, term.Cell{FG: ink})
		} else {
			p.Write("─", term.Cell{FG: neon.Slate.At(neon.Dim)})
		}
	}
}

// Pips shows some out of a few.
func (p *Pen) Pips(some, of int, ink term.Ink, full, empty string) {
	for n := range of {
		if n < some {
			p.Write(full, term.Cell{FG: ink})
		} else {
			p.Write(empty, term.Cell{FG: neon.Slate.At(neon.Half)})
		}
	}
}

const HudGap = 2

// WriteFooter ends the bottom row.
func WriteFooter(p *Pen, overlay *Overlay) {
	cols, _ := p.Canvas.Size()
	for _, status := range overlay.Status {
		p.Col += HudGap
		p.Value(status, neon.Slate.At(neon.Full))
	}
	writeHints(p, overlay.Hints, cols)
}

// DrawHints fills a row from the right with as many of the last hints as fit.
func DrawHints(c *term.Canvas, row int, hints []Hint) {
	cols, _ := c.Size()
	writeHints(&Pen{Canvas: c, Col: 1 - HudGap, Row: row}, hints, cols)
}

// writeHints ends the row with as many of the last hints as fit.
func writeHints(p *Pen, hints []Hint, cols int) {
	end := cols - 1
	for i := len(hints) - 1; i >= 0; i-- {
		start := end - term.Width(hints[i].Key) - 1 - term.Width(hints[i].Does)
		if start < p.Col+HudGap {
			return
		}
		hints[i].drawn = image.Rect(start, p.Row, end, p.Row+1)
		hint := Pen{p.Canvas, start, p.Row}
		hint.Value(hints[i].Key, neon.White.At(neon.Full))
		hint.Col++
		hint.Label(hints[i].Does)
		end = start - HudGap
	}
}

// NarrowHUD is the width below which the HUD is abbreviated.
const NarrowHUD = 76

// Clip is as much of the start of text as fits a width.
func Clip(text string, width int) string {
	used := 0
	for at, r := range text {
		if used += term.Width(string(r)); used > width {
			return text[:at]
		}
	}
	return text
}
