package fx

import (
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/game/format"
	"neonbreak/term"
)

// RowWriter writes text from left to right along one row, advancing Col. With no canvas it draws nothing, and
// so measures what would be written.
type RowWriter struct {
	Canvas   *term.Canvas
	Col, Row int
}

// Write writes text in the colours and weight of style.
func (w *RowWriter) Write(text string, style term.Cell) {
	if w.Canvas == nil {
		w.Col += term.Width(text)
	} else {
		w.Col = w.Canvas.Write(w.Col, w.Row, text, style)
	}
}

// Label writes dim text.
func (w *RowWriter) Label(text string) { w.Write(text, term.Cell{FG: neon.Slate.At(neon.Soft)}) }

// Value writes bold text.
func (w *RowWriter) Value(text string, ink term.Ink) { w.Write(text, term.Cell{FG: ink, Bold: true}) }

// Number writes a count in bold, with commas.
func (w *RowWriter) Number(n int64, ink term.Ink) {
	var room [32]byte
	w.Value(string(format.AppendCount(room[:0], n)), ink)
}

// ShortNumber is like Number, in at most five characters.
func (w *RowWriter) ShortNumber(n int64, ink term.Ink) {
	var room [8]byte
	w.Value(string(format.AppendShort(room[:0], n)), ink)
}

// Bar writes a thin bar of width cells that shows part out of whole.
func (w *RowWriter) Bar(part, whole, width int, ink term.Ink) {
	w.BarOf(part, whole, width, ink, "━")
}

// BarOf is like Bar, with full as the character of the filled part. It is never empty while part is above zero.
func (w *RowWriter) BarOf(part, whole, width int, ink term.Ink, full string) {
	filled := int((int64(part)*int64(width) + int64(whole) - 1) / int64(max(1, whole)))
	for i := range width {
		if i < filled {
			w.Write(full, term.Cell{FG: ink})
		} else {
			w.Write("─", term.Cell{FG: neon.Slate.At(neon.Dim)})
		}
	}
}

// Pips writes total symbols, of which the first are filled, as for hit points.
func (w *RowWriter) Pips(filled, total int, ink term.Ink, full, empty string) {
	for n := range total {
		if n < filled {
			w.Write(full, term.Cell{FG: ink})
		} else {
			w.Write(empty, term.Cell{FG: neon.Slate.At(neon.Half)})
		}
	}
}

// HUDGap is the number of columns between two items of a HUD.
const HUDGap = 2

// NarrowHUD is the width below which the HUD is abbreviated.
const NarrowHUD = 76

// PhoneHUD is the width below which it is abbreviated further.
const PhoneHUD = 60
