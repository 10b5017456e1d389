package arena

import (
	"neonbreak/internal/format"
	"neonbreak/internal/fx"
	"neonbreak/internal/neon"
	"neonbreak/term"
	"neonbreak/world/arena"
)

func (v *View) drawHUD(c *term.Canvas, w *arena.World, overlay *fx.Overlay) {
	cols, rows := c.Size()
	me := &w.Players[v.Looker.Seat]

	top := fx.Pen{Canvas: c, Col: 1}
	v.writeHP(&top, me, cols)
	var wave, score fx.Pen
	v.writeWave(&wave, w, cols)
	v.writeScore(&score, w, cols)
	waveCol := cols - 1 - wave.Col
	scoreCol := max(top.Col+1, min((cols-score.Col)/2, waveCol-fx.HudGap-score.Col))
	v.writeWave(&fx.Pen{Canvas: c, Col: waveCol}, w, cols)
	v.writeScore(&fx.Pen{Canvas: c, Col: scoreCol}, w, cols)

	bottom := fx.Pen{Canvas: c, Col: 1, Row: rows - 1 - overlay.Rows}
	v.writeShip(&bottom, w, me, cols)
	v.writePartners(&bottom, w, cols)
	fx.WriteFooter(&bottom, overlay)
}

func (v *View) writeHP(p *fx.Pen, me *arena.Player, cols int) {
	const shareOfRow = 5
	p.Label("HP ")
	most, ink := me.Stats.Count(arena.StatHP), neon.SeatHue(v.Looker.Seat).At(neon.Full)
	if me.HP == 1 || me.Mercy > 0 {
		ink = neon.Red.At(neon.Full)
	}
	// Where there is no room for gaps, smaller cells can still be counted.
	full, empty := "■ ", "□ "
	if 2*most > cols/shareOfRow {
		full, empty = "▪", "▫"
	}
	p.Pips(me.HP, most, ink, full, empty)
}

func (v *View) writeScore(p *fx.Pen, w *arena.World, cols int) {
	const comboBar, narrowComboBar = 8, 4
	p.Number(v.shownScore, neon.White.At(neon.Pale))
	ink := neon.Yellow.At(neon.Full)
	if v.comboPop > 0 {
		ink = neon.Yellow.At(neon.Pale)
	} else if w.Multiplier() == 1 {
		ink = neon.Slate.At(neon.Soft)
	}
	p.Value(" ×", ink)
	p.Number(int64(w.Multiplier()), ink)
	p.Col++
	if cols < fx.NarrowHUD {
		p.Bar(w.Combo.Timer, w.Combo.Span, narrowComboBar, ink)
	} else {
		p.Bar(w.Combo.Timer, w.Combo.Span, comboBar, ink)
	}
}

func (v *View) writeWave(p *fx.Pen, w *arena.World, cols int) {
	if boss := w.Boss(); boss != nil {
		look := v.kinds[boss.Kind]
		p.Value(look.name, look.hue.At(neon.Full))
		phases := len(w.KindOf(boss).Phases)
		share := max(1, boss.MaxHP/phases)
		for phase := range phases {
			p.Col++
			p.Gauge(boss.HP-phase*share, share, max(1, cols/4/phases), look.hue.At(neon.Full), "■")
		}
		return
	}
	if w.Spec.Rules.Repeat {
		p.Label("KILLS ")
		p.Number(int64(w.Kills), neon.Green.At(neon.Full))
		return
	}
	p.Label("WAVE ")
	p.Number(int64(w.Wave), neon.White.At(neon.Pale))
	if w.WaveCount() > 0 {
		p.Value("/", neon.White.At(neon.Pale))
		p.Number(int64(w.WaveCount()), neon.White.At(neon.Pale))
	}
	p.Label("  HOSTILES ")
	p.Number(int64(w.Hostiles()), neon.Pink.At(neon.Full))
}

func (v *View) writeShip(p *fx.Pen, w *arena.World, me *arena.Player, cols int) {
	const dashBar = 8
	cooldown := me.Stats.Ticks(arena.StatDashCooldown)
	if me.Cooldown == 0 {
		p.Value("DASH ", neon.Cyan.At(neon.Full))
		p.Bar(1, 1, dashBar, neon.Cyan.At(neon.Full))
	} else {
		p.Label("DASH ")
		p.Bar(max(0, cooldown-me.Cooldown)*(dashBar-1)/cooldown, dashBar, dashBar, neon.Cyan.At(neon.Half))
	}
	if w.Spec.Rules.Drops {
		p.Label("  SCRAP ")
		p.Number(int64(me.Scrap), neon.Teal.At(neon.Full))
	}
	for kind, look := range v.powerUps {
		if ticks := me.Boosts[kind]; ticks > 0 && p.Col+len(look.name) < cols {
			p.Col += fx.HudGap
			p.Value(look.name, look.hue.At(neon.Full))
			p.Col++
			p.Number(int64(format.SecondsLeft(ticks)), neon.Slate.At(neon.Full))
			p.Label("s")
		}
	}
}
