package arena

import (
	"neonbreak/internal/draw/fx"
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/game/format"
	"neonbreak/term"
)

// brevity is how much the top row of a directed game leaves out in order to fit.
type brevity int

const (
	inFull brevity = iota
	// noLabels drops the words, and packed the gaps between symbols and the last digits of the score to beat.
	noLabels
	packed
	// noNames also drops whose that score is.
	noNames
)

// drawArcadeRow is the top row of a directed game: what the player has, their score, and the score to beat.
func (v *View) drawArcadeRow(c *term.Canvas) {
	cols, _ := c.Size()
	brief := inFull
	stock, score, target := v.measureArcadeRow(brief, cols)
	for brief < noNames && 1+stock+score+target+2*fx.HUDGap >= cols {
		brief++
		stock, score, target = v.measureArcadeRow(brief, cols)
	}
	scoreCol := max(1+stock+fx.HUDGap, min((cols-score)/2, cols-1-target-fx.HUDGap-score))
	v.writeStock(&fx.RowWriter{Canvas: c, Col: 1}, brief)
	v.writeScore(&fx.RowWriter{Canvas: c, Col: scoreCol}, v.world, comboBarWidth(cols))

	free := scoreCol + score + 1
	if v.cues.ticks > 0 {
		v.drawCue(c, free)
	} else if free+target <= cols {
		v.writeTarget(&fx.RowWriter{Canvas: c, Col: max(free, cols-1-target)}, brief, cols)
	}
}

func (v *View) measureArcadeRow(brief brevity, cols int) (stock, score, target int) {
	var left, middle, right fx.RowWriter
	v.writeStock(&left, brief)
	v.writeScore(&middle, v.world, comboBarWidth(cols))
	v.writeTarget(&right, brief, cols)
	return left.Col, middle.Col, right.Col
}

// drawCue ends the top row with the latest cue, in the columns from first on.
func (v *View) drawCue(c *term.Canvas, first int) {
	const padding = 2
	cols, _ := c.Size()
	text := term.Clip(v.cues.text, max(0, cols-first-padding))
	out := fx.RowWriter{Canvas: c, Col: max(first, cols-1-padding-term.Width(text))}
	style := term.Cell{BG: v.cues.hue.At(neon.Full), Bold: true}
	out.Write(" ", style)
	out.Write(text, style)
	out.Write(" ", style)
}

// writeStock writes what runs out: the time, lives and bombs.
func (v *View) writeStock(out *fx.RowWriter, brief brevity) {
	rules := &v.world.Spec.Rules
	me := v.me()
	start := out.Col
	heading := func(label string) {
		if out.Col > start {
			out.Col += gapAt(brief)
		}
		if brief == inFull {
			out.Label(label)
		}
	}
	if rules.TimeLimit > 0 {
		heading("TIME ")
		v.writeClock(out)
	}
	if !rules.EndlessLives {
		heading("LIVES ")
		writeCounters(out, me.HP, "▲", v.healthInk(me), brief)
	}
	if hasBombs(v.world) {
		heading("BOMBS ")
		writeCounters(out, me.Bombs, "●", bombHue.At(neon.Full), brief)
	}
}

const bombHue = neon.Sky

func gapAt(brief brevity) int {
	if brief >= packed {
		return 1
	}
	return fx.HUDGap
}

// writeCounters writes a symbol for each thing, or their number if they are too many to count at a glance.
func writeCounters(out *fx.RowWriter, count int, symbol string, ink term.Ink, brief brevity) {
	const mostAtAGlance = 5
	switch {
	case count <= 0:
		out.Label("─")
	case count > mostAtAGlance:
		out.Value(symbol, ink)
		out.Col += gapAt(brief) - 1
		out.Number(int64(count), ink)
	default:
		out.Value(symbol, ink)
		for range count - 1 {
			out.Col += gapAt(brief) - 1
			out.Value(symbol, ink)
		}
	}
}

func (v *View) writeClock(out *fx.RowWriter) {
	const minute, tens = 60, 10
	seconds := int64(format.SecondsLeft(v.world.TimeLeft()))
	ink := neon.White.At(neon.Pale)
	if seconds <= lastSeconds {
		ink = neon.Red.At(neon.Full)
	}
	out.Number(seconds/minute, ink)
	out.Value(":", ink)
	out.Number(seconds%minute/tens, ink)
	out.Number(seconds%tens, ink)
}

// writeTarget writes the player's goal. A boss or a written wave comes first, and with no board it is the kills.
func (v *View) writeTarget(out *fx.RowWriter, brief brevity, cols int) {
	if v.racesInTopRow() {
		v.writeTargetScore(out, brief)
	} else {
		v.writeWave(out, v.world, cols)
	}
}

// writeTargetScore writes the gap to the ghost, or else the score to beat.
func (v *View) writeTargetScore(out *fx.RowWriter, brief brevity) {
	ghost, rival := v.ghostWorld(), v.Viewer().NextRival(v.world.Score)
	switch {
	case ghost != nil:
		v.writeGap(out, ghost, brief)
	case rival != nil:
		writeRival(out, rival, brief)
	case len(v.Viewer().Rivals) > 0:
		out.Value("★ BEST", neon.Yellow.At(neon.Full))
	default:
		writeKills(out, v.world)
	}
}

func writeRival(out *fx.RowWriter, rival *fx.Rival, brief brevity) {
	const shortName = 6
	ink := neon.Pink.At(neon.Full)
	name := rival.ShortName
	if brief == inFull {
		out.Label("BEAT ")
	} else {
		out.Label("▸")
	}
	if brief < packed {
		out.Number(rival.Score, ink)
		if rival.IsOwn() {
			name = ownBest
		} else if !rival.IsBot() {
			out.Col++
			out.Label(rival.Place)
		}
	} else {
		out.ShortNumber(rival.Score, ink)
		name = term.Clip(name, shortName)
		if rival.IsBot() {
			name = "bot"
		}
	}
	if brief < noNames {
		out.Col++
		out.Value(name, neon.Slate.At(neon.Pale))
	}
}

// writeProgress writes how near the next life, bomb and gun are, as far as leaves room for the hints.
func (v *View) writeProgress(out *fx.RowWriter, cols int) {
	w := v.world
	rules := &w.Spec.Rules
	if next := w.NextLife(); next > 0 && !rules.EndlessLives {
		life := goal{name: "LIFE ", hue: neon.SeatHue(v.Seat()), now: w.Score, to: next}
		life.after(rules.FirstLife, rules.MilestoneGrowth).write(out, cols)
	}
	if next := w.NextBomb(); next > 0 {
		bomb := goal{name: "BOMB ", hue: bombHue, now: w.Score, to: next}
		bomb.after(rules.FirstBomb, rules.MilestoneGrowth).write(out, cols)
	}
	if steps := w.Spec.GunSteps; w.GunLevel < len(steps) && !rules.Unarmed {
		gun := goal{name: "GUN ", unit: "×", hue: neon.Yellow, now: int64(w.Multiplier())}
		gun.to = int64(steps[w.GunLevel].From)
		if w.GunLevel > 0 {
			gun.from = int64(steps[w.GunLevel-1].From)
		}
		gun.write(out, cols)
	}
}

// goal is something that is earned as a number goes from one value to another.
type goal struct {
	name, unit    string
	hue           neon.Hue
	from, now, to int64
}

// after starts a milestone's goal at the milestone before it.
func (g goal) after(first int64, growth int) goal {
	if g.to > first {
		g.from = g.to / int64(growth)
	}
	return g
}

// write has a longer bar, and the number to reach, in a wide window.
func (g goal) write(out *fx.RowWriter, cols int) {
	const wideHUD, shortBar, longBar, numberCols, footerCols = 116, 4, 8, 6, 24
	wide := cols >= wideHUD
	bar, number := shortBar, 0
	if wide {
		bar, number = longBar, numberCols
	}
	if out.Col+fx.HUDGap+len(g.name)+bar+number+footerCols > cols {
		return
	}
	out.Col += fx.HUDGap
	out.Label(g.name)
	share := float64(g.now-g.from) / float64(max(1, g.to-g.from))
	out.Bar(int(max(0, min(1, share))*float64(bar)), bar, bar, g.hue.At(neon.Soft))
	if wide {
		out.Col++
		out.Value(g.unit, neon.Slate.At(neon.Soft))
		out.ShortNumber(g.to, neon.Slate.At(neon.Soft))
	}
}
