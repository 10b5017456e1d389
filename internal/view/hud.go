package view

import (
	"neonbreak/term"
	"neonbreak/world/arena"
)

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
			p.number(int64(SecondsLeft(ticks)), Slate.At(Full))
			p.label("s")
		}
	}
}
