package arena

import (
	"neonbreak/internal/draw/fx"
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/game/format"
	"neonbreak/term"
	"neonbreak/world/arena"
)

func (v *View) drawHUD(c *term.Canvas, w *arena.World, overlay *fx.Overlay) {
	cols, rows := c.Size()
	bottom := fx.RowWriter{Canvas: c, Col: 1, Row: rows - 1 - overlay.Rows}
	v.writeShip(&bottom, w, v.me())
	// The gap to a ghost keeps its place, and a score to beat has what room is left.
	const statusCols, hintCols = 10, 24
	below, racing := !v.racesInTopRow(), v.ghostWorld() != nil
	if below && racing {
		v.writeTargetBelow(&bottom, max(0, min(statusCols, cols-fx.PhoneHUD)))
	}
	v.writePowerUps(&bottom, v.me(), cols)
	if w.Spec.Director != nil {
		v.drawArcadeRow(c)
	} else {
		v.drawWaveRow(c, w)
		v.writeTimeAndBombs(&bottom)
	}
	v.writePartners(&bottom, w, cols)
	if below && !racing && v.Viewer().NextRival(w.Score) != nil {
		v.writeTargetBelow(&bottom, hintCols)
	}
	v.writeProgress(&bottom, cols)
	fx.WriteFooter(&bottom, overlay)
}

// drawWaveRow is the top row of a game of waves.
func (v *View) drawWaveRow(c *term.Canvas, w *arena.World) {
	cols, _ := c.Size()
	top := fx.RowWriter{Canvas: c, Col: 1}
	v.writeHP(&top, v.me(), cols)
	// Writers with no canvas measure the parts that are not aligned to the left.
	var wave, score fx.RowWriter
	v.writeWave(&wave, w, cols)
	v.writeScore(&score, w, 0)
	waveCol := cols - 1 - wave.Col
	// The combo's bar gives way to the numbers.
	comboBar := max(0, min(comboBarWidth(cols), waveCol-1-(top.Col+1+score.Col)))
	if w.Spec.Rules.DropsShards() {
		comboBar = 0
	}
	scoreWidth := score.Col + comboBar
	scoreCol := max(top.Col+1, min((cols-scoreWidth)/2, waveCol-fx.HUDGap-scoreWidth))
	v.writeScore(&fx.RowWriter{Canvas: c, Col: scoreCol}, w, comboBar)
	v.writeWave(&fx.RowWriter{Canvas: c, Col: max(waveCol, scoreCol+scoreWidth)}, w, cols)
}

// writeTimeAndBombs is for a game of waves that has them, since its top row is full.
func (v *View) writeTimeAndBombs(out *fx.RowWriter) {
	if v.world.Spec.Rules.TimeLimit > 0 {
		out.Col += fx.HUDGap
		v.writeClock(out)
	}
	if hasBombs(v.world) {
		out.Col += fx.HUDGap
		writeCounters(out, v.me().Bombs, "●", bombHue.At(neon.Full), packed)
	}
}

func (v *View) healthInk(me *arena.Player) term.Ink {
	if me.HP == 1 || me.Mercy > 0 {
		return neon.Red.At(neon.Full)
	}
	return neon.SeatHue(v.Seat()).At(neon.Full)
}

func (v *View) writeHP(out *fx.RowWriter, me *arena.Player, cols int) {
	const shareOfRow = 5
	out.Label("HP ")
	maxHP := me.Stats.Count(arena.StatHP)
	ink := v.healthInk(me)
	if maxHP > mostPips(cols) {
		out.Number(int64(me.HP), ink)
		out.Label("/")
		out.Number(int64(maxHP), neon.Slate.At(neon.Soft))
		return
	}
	// Where there is no room for gaps, smaller cells can still be counted.
	full, empty := "■ ", "□ "
	if 2*maxHP > cols/shareOfRow {
		full, empty = "▪", "▫"
	}
	out.Pips(me.HP, maxHP, ink, full, empty)
}

// mostPips is how many hit points can have a symbol each and leave room for the score and the wave.
func mostPips(cols int) int {
	const shareOfRow, shareOfNarrowRow = 4, 6
	if cols < fx.NarrowHUD {
		return cols / shareOfNarrowRow
	}
	return cols / shareOfRow
}

func comboBarWidth(cols int) int {
	const wide, narrow, phone = 8, 4, 2
	switch {
	case cols < fx.PhoneHUD:
		return phone
	case cols < fx.NarrowHUD:
		return narrow
	}
	return wide
}

func (v *View) writeScore(out *fx.RowWriter, w *arena.World, comboBar int) {
	out.Number(v.shownScore, neon.White.At(neon.Pale))
	ink := neon.Yellow.At(neon.Full)
	if v.comboFlash > 0 {
		ink = neon.Yellow.At(neon.Pale)
	} else if w.Multiplier() == 1 {
		ink = neon.Slate.At(neon.Soft)
	}
	out.Value(" ×", ink)
	out.Number(int64(w.Multiplier()), ink)
	// A multiplier of shards does not run out.
	if !w.Spec.Rules.DropsShards() {
		out.Col++
		out.Bar(w.Combo.Timer, w.Combo.Span, comboBar, ink)
	}
}

func writeKills(out *fx.RowWriter, w *arena.World) {
	out.Label("KILLS ")
	out.Number(int64(w.Kills), neon.Green.At(neon.Full))
}

// writeWave writes the player's goal: a boss's health, the kills so far, or the wave and the enemies left.
func (v *View) writeWave(out *fx.RowWriter, w *arena.World, cols int) {
	if boss := w.Boss(); boss != nil {
		v.writeBosses(out, boss, cols)
		return
	}
	if w.Spec.Rules.Repeat {
		writeKills(out, w)
		return
	}
	out.Label("WAVE ")
	out.Number(int64(w.Wave), neon.White.At(neon.Pale))
	if w.WaveCount() > 0 {
		out.Value("/", neon.White.At(neon.Pale))
		out.Number(int64(w.WaveCount()), neon.White.At(neon.Pale))
	}
	if cols < fx.PhoneHUD {
		out.Label(" FOES ")
	} else {
		out.Label("  ENEMIES ")
	}
	out.Number(int64(w.Hostiles()), neon.Pink.At(neon.Full))
}

// writeShip writes the dash cooldown and the scrap.
func (v *View) writeShip(out *fx.RowWriter, w *arena.World, me *arena.Player) {
	const dashBar = 8
	cooldown := me.Stats.Ticks(arena.StatDashCooldown)
	if me.Cooldown == 0 {
		out.Value("DASH ", neon.Cyan.At(neon.Full))
		out.Bar(1, 1, dashBar, neon.Cyan.At(neon.Full))
	} else {
		out.Label("DASH ")
		out.Bar(max(0, cooldown-me.Cooldown)*(dashBar-1)/cooldown, dashBar, dashBar, neon.Cyan.At(neon.Half))
	}
	if w.Spec.Rules.Drops {
		out.Label("  SCRAP ")
		out.Number(int64(me.Scrap), prizeHue.At(neon.Full))
	}
}

func (v *View) writePowerUps(out *fx.RowWriter, me *arena.Player, cols int) {
	for kind, look := range v.powerUps {
		if ticks := me.Boosts[kind]; ticks > 0 && out.Col+len(look.name) < cols {
			out.Col += fx.HUDGap
			out.Value(look.name, look.hue.At(neon.Full))
			out.Col++
			out.Number(int64(format.SecondsLeft(ticks)), neon.Slate.At(neon.Full))
			out.Label("s")
		}
	}
}
