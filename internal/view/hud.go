package view

import (
	"image"

	"neonbreak/term"
	"neonbreak/world"
	"neonbreak/world/arena"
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

func (v *Arena) drawHUD(c *term.Canvas, w *arena.World, overlay *Overlay) {
	cols, rows := c.Size()
	me := &w.Players[v.viewer.Seat]

	top := pen{canvas: c, col: 1}
	v.writeHP(&top, me, cols)
	var wave, score pen
	v.writeWave(&wave, w, cols)
	v.writeScore(&score, w, cols)
	waveCol := cols - 1 - wave.col
	scoreCol := max(top.col+1, min((cols-score.col)/2, waveCol-hudGap-score.col))
	v.writeWave(&pen{canvas: c, col: waveCol}, w, cols)
	v.writeScore(&pen{canvas: c, col: scoreCol}, w, cols)

	bottom := pen{canvas: c, col: 1, row: rows - 1 - overlay.Rows}
	v.writeShip(&bottom, w, me, cols)
	v.writePartners(&bottom, w, cols)
	writeFooter(&bottom, overlay)
}

// writeFooter ends the bottom row.
func writeFooter(p *pen, overlay *Overlay) {
	cols, _ := p.canvas.Size()
	for _, status := range overlay.Status {
		p.col += hudGap
		p.value(status, Slate.At(Full))
	}
	writeHints(p, overlay.Hints, cols)
}

// narrowHUD is the width below which the HUD is abbreviated.
const narrowHUD = 76

func (v *Arena) writeHP(p *pen, me *arena.Player, cols int) {
	const shareOfRow = 5
	p.label("HP ")
	most, ink := me.Stats.Count(arena.StatHP), SeatHue(v.viewer.Seat).At(Full)
	if me.HP == 1 || me.Mercy > 0 {
		ink = Red.At(Full)
	}
	// Where there is no room for gaps, smaller cells can still be counted.
	full, empty := "■ ", "□ "
	if 2*most > cols/shareOfRow {
		full, empty = "▪", "▫"
	}
	p.pips(me.HP, most, ink, full, empty)
}

func (v *Arena) writeScore(p *pen, w *arena.World, cols int) {
	const comboBar, narrowComboBar = 8, 4
	p.number(v.shownScore, White.At(Pale))
	ink := Yellow.At(Full)
	if v.comboPop > 0 {
		ink = Yellow.At(Pale)
	} else if w.Multiplier() == 1 {
		ink = Slate.At(Soft)
	}
	p.value(" ×", ink)
	p.number(int64(w.Multiplier()), ink)
	p.col++
	if cols < narrowHUD {
		p.bar(w.Combo.Timer, w.Combo.Span, narrowComboBar, ink)
	} else {
		p.bar(w.Combo.Timer, w.Combo.Span, comboBar, ink)
	}
}

func (v *Arena) writeWave(p *pen, w *arena.World, cols int) {
	if boss := w.Boss(); boss != nil {
		look := v.kinds[boss.Kind]
		p.value(look.name, look.hue.At(Full))
		phases := len(w.KindOf(boss).Phases)
		share := max(1, boss.MaxHP/phases)
		for phase := range phases {
			p.col++
			p.gauge(boss.HP-phase*share, share, max(1, cols/4/phases), look.hue.At(Full), "■")
		}
		return
	}
	if w.Spec.Rules.Repeat {
		p.label("KILLS ")
		p.number(int64(w.Kills), Green.At(Full))
		return
	}
	p.label("WAVE ")
	p.number(int64(w.Wave), White.At(Pale))
	if w.WaveCount() > 0 {
		p.value("/", White.At(Pale))
		p.number(int64(w.WaveCount()), White.At(Pale))
	}
	p.label("  HOSTILES ")
	p.number(int64(w.Hostiles()), Pink.At(Full))
}

func (v *Arena) writeShip(p *pen, w *arena.World, me *arena.Player, cols int) {
	const dashBar = 8
	cooldown := me.Stats.Ticks(arena.StatDashCooldown)
	if me.Cooldown == 0 {
		p.value("DASH ", Cyan.At(Full))
		p.bar(1, 1, dashBar, Cyan.At(Full))
	} else {
		p.label("DASH ")
		p.bar(max(0, cooldown-me.Cooldown)*(dashBar-1)/cooldown, dashBar, dashBar, Cyan.At(Half))
	}
	if w.Spec.Rules.Drops {
		p.label("  SCRAP ")
		p.number(int64(me.Scrap), Teal.At(Full))
	}
	for kind, look := range v.powerUps {
		if ticks := me.Boosts[kind]; ticks > 0 && p.col+len(look.name) < cols {
			p.col += hudGap
			p.value(look.name, look.hue.At(Full))
			p.col++
			p.number(int64((ticks+world.TickRate-1)/world.TickRate), Slate.At(Full))
			p.label("s")
		}
	}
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

// TouchButtons are the cells of the dash and pause buttons in a window.
func TouchButtons(cols, rows int) (dash, pause image.Rectangle) {
	const width, height, inset = 10, 3, 2
	return image.Rect(inset, rows-inset-height, inset+width, rows-inset),
		image.Rect(cols-inset-width, inset, cols-inset, inset+height)
}

func drawTouchButtons(c *term.Canvas) {
	dash, pause := TouchButtons(c.Size())
	for row, line := range [...]string{"╭────────╮", "│  DASH  │", "╰────────╯"} {
		c.Text(dash.Min.X, dash.Min.Y+row, line, Cyan.At(Soft))
	}
	for row, line := range [...]string{"╭────────╮", "│ PAUSE  │", "╰────────╯"} {
		c.Text(pause.Min.X, pause.Min.Y+row, line, Slate.At(Full))
	}
}
