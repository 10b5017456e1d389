package tanks

import (
	"image"

	"neonbreak/internal/draw/fx"
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/game/format"
	"neonbreak/term"
	"neonbreak/world"
	"neonbreak/world/tanks"
)

func (v *View) drawHUD(c *term.Canvas, overlay *fx.Overlay) {
	cols, rows := c.Size()
	// Writers with no canvas measure the parts that are not aligned to the left.
	var right, weather fx.RowWriter
	v.writePlayer(&right, 1, cols)
	v.writeWeather(&weather)
	v.writePlayer(&fx.RowWriter{Canvas: c, Col: 1}, 0, cols)
	v.writePlayer(&fx.RowWriter{Canvas: c, Col: cols - 1 - right.Col}, 1, cols)
	weatherRow := 0
	if cols < fx.PhoneHUD {
		// The names leave no room between them.
		weatherRow = 1
	}
	v.writeWeather(&fx.RowWriter{Canvas: c, Col: (cols - weather.Col) / 2, Row: weatherRow})
	v.writeAim(&fx.RowWriter{Canvas: c, Col: 1, Row: rows - 2 - overlay.Rows}, cols)
	fx.WriteFooter(&fx.RowWriter{Canvas: c, Col: 1 - fx.HUDGap, Row: rows - 1 - overlay.Rows}, overlay)
}

// writePlayer writes a tank's name and the rounds it has won. The name is highlighted on its turn.
func (v *View) writePlayer(out *fx.RowWriter, tank, cols int) {
	w := v.world
	ink := v.HueOf(tank).At(neon.Full)
	style := term.Cell{FG: ink, Bold: true}
	if w.Turn == tank && w.Phase <= tanks.Flying {
		style = term.Cell{BG: ink, Bold: true}
	}
	out.Write(" ", style)
	const shareOfRow, shortestName = 5, 10
	out.Write(term.Clip(v.NameOf(tank), max(shortestName, cols/shareOfRow)), style)
	out.Write(" ", style)
	out.Col++
	out.Pips(w.Tanks[tank].Wins, w.WinsNeeded(), ink, "●", "○")
	if w.Tanks[tank].Away && w.Phase != tanks.Over {
		out.Label(" away")
	} else if w.IsBot(tank) && w.Spec.Rival == tanks.Ladder && cols >= fx.NarrowHUD {
		out.Label(" bot ")
		out.Number(int64(w.Rung+1), neon.Slate.At(neon.Full))
		out.Label("/")
		out.Number(tanks.Rungs, neon.Slate.At(neon.Full))
	}
}

// writeWeather writes the wind, and the seconds left if turns are timed.
func (v *View) writeWeather(out *fx.RowWriter) {
	const arrows, tenths = 4, 10
	w := v.world
	if w.Spec.Wind {
		out.Label("WIND ")
		strength := w.Wind.Abs().Times(tenths)
		out.Number(int64(strength/tenths), neon.White.At(neon.Pale))
		out.Value(".", neon.White.At(neon.Pale))
		out.Number(int64(strength%tenths), neon.White.At(neon.Pale))
		out.Col++
		shown := min(arrows, 1+w.Wind.Abs().Div(max(world.One, w.Spec.MostWind)).Times(arrows-1))
		arrow := "▸"
		if w.Wind < 0 {
			arrow = "◂"
		}
		out.Pips(shown, arrows, neon.Sky.At(neon.Full), arrow, " ")
	}
	if w.Timed() {
		seconds := format.SecondsLeft(w.Timer)
		ink := neon.White.At(neon.Pale)
		if seconds <= tanks.HurrySeconds {
			ink = neon.Red.At(neon.Full)
		}
		out.Col++
		out.Number(int64(seconds), ink)
		out.Label("s")
	}
}

// writeAim writes the angle, power and weapons of the tank whose turn it is.
func (v *View) writeAim(out *fx.RowWriter, cols int) {
	const powerBar, wide = 10, 100
	t := &v.world.Tanks[v.world.Turn]
	ink := v.HueOf(v.world.Turn).At(neon.Full)
	field := func(label string, value int, unit string, digits int) {
		out.Label(label)
		end := out.Col + digits + 1 + 1
		out.Number(int64(value), neon.White.At(neon.Pale))
		out.Value(unit, neon.White.At(neon.Pale))
		out.Col = end
	}
	field("ANGLE ", t.Angle, "°", 2)
	field(" POWER ", t.Power, "%", 3)
	armed := t.Armed()
	if !armed || cols >= wide {
		out.Bar(t.Power, tanks.MostPower, powerBar, ink)
	}
	clear(v.weaponNames[:])
	if armed {
		v.writeWeapons(out, t, ink, cols)
	}
}

// writeWeapons lists the weapons in stock, or in a narrow window only the one that is loaded.
func (v *View) writeWeapons(out *fx.RowWriter, t *tanks.Tank, ink term.Ink, cols int) {
	for weapon := range tanks.WeaponCount {
		style := term.Cell{FG: neon.Slate.At(neon.Full)}
		marker := " "
		if weapon == t.Weapon {
			marker = "▸"
			style = term.Cell{FG: ink, Bold: true}
		} else if !t.Has(weapon) || cols < fx.NarrowHUD {
			continue
		}
		out.Col++
		start := out.Col
		out.Write(marker, style)
		out.Write(weapon.String(), style)
		if weapon != tanks.Plain {
			out.Write(" ×", style)
			out.Number(int64(t.Stock[weapon]), style.FG)
		}
		v.weaponNames[weapon] = image.Rect(start, out.Row, out.Col, out.Row+1)
	}
}
