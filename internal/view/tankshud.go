package view

import (
	"image"

	"neonbreak/term"
	"neonbreak/world"
	"neonbreak/world/tanks"
)

func (v *Tanks) drawHUD(c *term.Canvas, overlay *Overlay) {
	cols, rows := c.Size()
	var right, weather pen
	v.writeSide(&right, 1, cols)
	v.writeWeather(&weather)
	v.writeSide(&pen{canvas: c, col: 1}, 0, cols)
	v.writeSide(&pen{canvas: c, col: cols - 1 - right.col}, 1, cols)
	v.writeWeather(&pen{canvas: c, col: (cols - weather.col) / 2})
	v.writeDials(&pen{canvas: c, col: 1, row: rows - 2 - overlay.Rows}, cols)
	writeFooter(&pen{canvas: c, col: 1 - hudGap, row: rows - 1 - overlay.Rows}, overlay)
}

// writeSide lights up the name of the one whose turn it is.
func (v *Tanks) writeSide(p *pen, tank, cols int) {
	w, ink := v.world, v.HueOf(tank).At(Full)
	model := term.Cell{FG: ink, Bold: true}
	if w.Turn == tank && w.Phase <= tanks.Flying {
		model = term.Cell{BG: ink, Bold: true}
	}
	p.write(" ", model)
	p.write(clip(v.NameOf(tank), cols/5), model)
	p.write(" ", model)
	p.col++
	p.pips(w.Tanks[tank].Wins, w.WinsNeeded(), ink, "●", "○")
	if w.Tanks[tank].Away && w.Phase != tanks.Over {
		p.label(" away")
	} else if w.IsBot(tank) && w.Spec.Rival == tanks.Ladder && cols >= narrowHUD {
		p.label(" bot ")
		p.number(int64(w.Rung+1), Slate.At(Full))
		p.label("/")
		p.number(tanks.Rungs, Slate.At(Full))
	}
}

func (v *Tanks) writeWeather(p *pen) {
	const arrows, tenths = 4, 10
	w := v.world
	if w.Spec.Wind {
		p.label("WIND ")
		strength := w.Wind.Abs().Times(tenths)
		p.number(int64(strength/tenths), White.At(Pale))
		p.value(".", White.At(Pale))
		p.number(int64(strength%tenths), White.At(Pale))
		p.col++
		shown := min(arrows, 1+w.Wind.Abs().Div(max(world.One, w.Spec.MostWind)).Times(arrows-1))
		p.pips(shown, arrows, Sky.At(Full), either(w.Wind < 0, "◂", "▸"), " ")
	}
	if w.Timed() {
		seconds, ink := SecondsLeft(w.Timer), White.At(Pale)
		if seconds <= tanks.HurrySeconds {
			ink = Red.At(Full)
		}
		p.col++
		p.number(int64(seconds), ink)
		p.label("s")
	}
}

// writeDials shows those of the tank whose turn it is.
func (v *Tanks) writeDials(p *pen, cols int) {
	const powerBar, wide = 10, 100
	t, ink := &v.world.Tanks[v.world.Turn], v.HueOf(v.world.Turn).At(Full)
	field := func(label string, value int, unit string, digits int) {
		p.label(label)
		end := p.col + digits + 1 + 1
		p.number(int64(value), White.At(Pale))
		p.value(unit, White.At(Pale))
		p.col = end
	}
	field("ANGLE ", t.Angle, "°", 2)
	field(" POWER ", t.Power, "%", 3)
	armed := t.Armed()
	if !armed || cols >= wide {
		p.bar(t.Power, tanks.MostPower, powerBar, ink)
	}
	if clear(v.weaponNames[:]); armed {
		v.writeWeapons(p, t, ink, cols)
	}
}

// writeWeapons has room in a narrow window for the loaded one alone.
func (v *Tanks) writeWeapons(p *pen, t *tanks.Tank, ink term.Ink, cols int) {
	for weapon := range tanks.WeaponCount {
		model := term.Cell{FG: Slate.At(Full)}
		if weapon == t.Weapon {
			model = term.Cell{FG: ink, Bold: true}
		} else if !t.Has(weapon) || cols < narrowHUD {
			continue
		}
		p.col++
		start := p.col
		p.write(either(weapon == t.Weapon, "▸", " "), model)
		if p.write(weapon.String(), model); weapon != tanks.Plain {
			p.write(" ×", model)
			p.number(int64(t.Stock[weapon]), model.FG)
		}
		v.weaponNames[weapon] = image.Rect(start, p.row, p.col, p.row+1)
	}
}
