package tanks

import (
	"image"

	"neonbreak/internal/format"
	"neonbreak/internal/fx"
	"neonbreak/internal/neon"
	"neonbreak/term"
	"neonbreak/world"
	"neonbreak/world/tanks"
)

func (v *View) drawHUD(c *term.Canvas, overlay *fx.Overlay) {
	cols, rows := c.Size()
	var right, weather fx.Pen
	v.writeSide(&right, 1, cols)
	v.writeWeather(&weather)
	v.writeSide(&fx.Pen{Canvas: c, Col: 1}, 0, cols)
	v.writeSide(&fx.Pen{Canvas: c, Col: cols - 1 - right.Col}, 1, cols)
	v.writeWeather(&fx.Pen{Canvas: c, Col: (cols - weather.Col) / 2})
	v.writeDials(&fx.Pen{Canvas: c, Col: 1, Row: rows - 2 - overlay.Rows}, cols)
	fx.WriteFooter(&fx.Pen{Canvas: c, Col: 1 - fx.HudGap, Row: rows - 1 - overlay.Rows}, overlay)
}

// writeSide lights up the name of the one whose turn it is.
func (v *View) writeSide(p *fx.Pen, tank, cols int) {
	w, ink := v.world, v.HueOf(tank).At(neon.Full)
	model := term.Cell{FG: ink, Bold: true}
	if w.Turn == tank && w.Phase <= tanks.Flying {
		model = term.Cell{BG: ink, Bold: true}
	}
	p.Write(" ", model)
	p.Write(fx.Clip(v.NameOf(tank), cols/5), model)
	p.Write(" ", model)
	p.Col++
	p.Pips(w.Tanks[tank].Wins, w.WinsNeeded(), ink, "●", "○")
	if w.Tanks[tank].Away && w.Phase != tanks.Over {
		p.Label(" away")
	} else if w.IsBot(tank) && w.Spec.Rival == tanks.Ladder && cols >= fx.NarrowHUD {
		p.Label(" bot ")
		p.Number(int64(w.Rung+1), neon.Slate.At(neon.Full))
		p.Label("/")
		p.Number(tanks.Rungs, neon.Slate.At(neon.Full))
	}
}

func (v *View) writeWeather(p *fx.Pen) {
	const arrows, tenths = 4, 10
	w := v.world
	if w.Spec.Wind {
		p.Label("WIND ")
		strength := w.Wind.Abs().Times(tenths)
		p.Number(int64(strength/tenths), neon.White.At(neon.Pale))
		p.Value(".", neon.White.At(neon.Pale))
		p.Number(int64(strength%tenths), neon.White.At(neon.Pale))
		p.Col++
		shown := min(arrows, 1+w.Wind.Abs().Div(max(world.One, w.Spec.MostWind)).Times(arrows-1))
		p.Pips(shown, arrows, neon.Sky.At(neon.Full), format.Either(w.Wind < 0, "◂", "▸"), " ")
	}
	if w.Timed() {
		seconds, ink := format.SecondsLeft(w.Timer), neon.White.At(neon.Pale)
		if seconds <= tanks.HurrySeconds {
			ink = neon.Red.At(neon.Full)
		}
		p.Col++
		p.Number(int64(seconds), ink)
		p.Label("s")
	}
}

// writeDials shows those of the tank whose turn it is.
func (v *View) writeDials(p *fx.Pen, cols int) {
	const powerBar, wide = 10, 100
	t, ink := &v.world.Tanks[v.world.Turn], v.HueOf(v.world.Turn).At(neon.Full)
	field := func(label string, value int, unit string, digits int) {
		p.Label(label)
		end := p.Col + digits + 1 + 1
		p.Number(int64(value), neon.White.At(neon.Pale))
		p.Value(unit, neon.White.At(neon.Pale))
		p.Col = end
	}
	field("ANGLE ", t.Angle, "°", 2)
	field(" POWER ", t.Power, "%", 3)
	armed := t.Armed()
	if !armed || cols >= wide {
		p.Bar(t.Power, tanks.MostPower, powerBar, ink)
	}
	if clear(v.weaponNames[:]); armed {
		v.writeWeapons(p, t, ink, cols)
	}
}

// writeWeapons has room in a narrow window for the loaded one alone.
func (v *View) writeWeapons(p *fx.Pen, t *tanks.Tank, ink term.Ink, cols int) {
	for weapon := range tanks.WeaponCount {
		model := term.Cell{FG: neon.Slate.At(neon.Full)}
		if weapon == t.Weapon {
			model = term.Cell{FG: ink, Bold: true}
		} else if !t.Has(weapon) || cols < fx.NarrowHUD {
			continue
		}
		p.Col++
		start := p.Col
		p.Write(format.Either(weapon == t.Weapon, "▸", " "), model)
		if p.Write(weapon.String(), model); weapon != tanks.Plain {
			p.Write(" ×", model)
			p.Number(int64(t.Stock[weapon]), model.FG)
		}
		v.weaponNames[weapon] = image.Rect(start, p.Row, p.Col, p.Row+1)
	}
}
