package view

import (
	"image"
	"strconv"

	"neonbreak/term"
	"neonbreak/world"
	"neonbreak/world/tanks"
)

const barrelLength = 5 * world.One

func (v *Tanks) drawTank(b brush, tank int) {
	t, hue := &v.world.Tanks[tank], v.HueOf(tank)
	width, height := max(5, v.pixels(tanks.TankWidth)), max(2, v.pixels(tanks.TankHeight))
	left, foot := v.pixel(t.Pos).X-width/2, v.camera.origin.Y-v.pixels(t.Pos.Y)
	if b.canvas.ASCII {
		foot &^= 1
		height = max(4, height&^1)
	}
	hull := image.Rect(left, foot-(height+1)/2, left+width, foot)
	dome := image.Rect(left+width/4, foot-height, left+width-width/4, hull.Min.Y)
	if t.Destroyed {
		b.fill(hull, hue.At(Half), 'x')
		return
	}
	turret := image.Pt(left+width/2, dome.Max.Y-1)
	reach := v.world.Barrel(tank)
	length := max(4, v.pixels(barrelLength))
	tip := turret.Add(image.Pt(reach.X.Times(length), -reach.Y.Times(length)))
	glyph := slope(units(reach.X), -units(reach.Y))
	walk(turret, tip, func(p image.Point, _ int) { b.set(p, White.At(Pale), glyph) })
	b.fill(dome, hue.At(Pale), 'O')
	b.fill(hull, hue.At(Full), '#')
	for x := hull.Min.X + 1; x < hull.Max.X-1 && hull.Dy() > 1 && !b.canvas.ASCII; x += 2 {
		b.set(image.Pt(x, hull.Max.Y-1), hue.At(Dim), 0)
	}
}

// drawGuide is the line of fire of the tank whose turn it is, as long as its power.
func (v *Tanks) drawGuide(b brush) {
	w := v.world
	if w.Phase != tanks.Aiming {
		return
	}
	t := &w.Tanks[w.Turn]
	tip := v.pixel(t.Turret().Add(w.Barrel(w.Turn).Scale(FullDraw.Mul(world.Ratio(t.Power, tanks.MostPower)))))
	glyph := slope(units(w.Barrel(w.Turn).X), -units(w.Barrel(w.Turn).Y))
	walk(v.pixel(t.Turret()), tip, func(p image.Point, _ int) { b.set(p, v.HueOf(w.Turn).At(Half), glyph) })
	b.set(tip, White.At(Pale), '+')
}

// drawTraces keeps each tank's last shot in view, brighter for the one whose turn it is.
func (v *Tanks) drawTraces(b brush) {
	w := v.world
	for tank := range w.Tanks {
		t, level := &w.Tanks[tank], Half
		if tank == w.Turn {
			level = Full
		}
		last := v.pixel(t.Turret())
		for _, dot := range t.Trace.Dots[:t.Trace.Count] {
			// Dots that would touch make a line, and one on the shell would hide it.
			if at := v.pixel(dot); max(at.X-last.X, last.X-at.X, at.Y-last.Y, last.Y-at.Y) > 2 {
				b.set(at, v.HueOf(tank).At(level), speck(at))
				last = at
			}
		}
	}
}

// drawShells marks one that is above the picture with an arrow and its height.
func (v *Tanks) drawShells(b brush) {
	hue := v.HueOf(v.world.Turn)
	for i, s := range v.world.Shells {
		at := v.pixel(s.Pos)
		if edge := clampPoint(at, b.clip); at.Y < b.clip.Min.Y {
			b.text(edge, "▲", term.Cell{FG: hue.At(Pale), Bold: true})
			if i == 0 {
				b.text(edge.Add(image.Pt(0, 2)), strconv.Itoa(s.Pos.Y.Floor())+" m", term.Cell{FG: hue.At(Soft)})
			}
			continue
		}
		for _, side := range [...]image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
			if !b.canvas.ASCII {
				b.light(at.Add(side), hue.At(map[bool]Level{true: Full, false: Half}[s.Weapon == tanks.Heavy]), 0)
			}
		}
		b.set(at, White.At(Pale), '@')
	}
}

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
}

func (v *Tanks) writeWeather(p *pen) {
	const arrows, tenths, hurry = 4, 10, 5
	w := v.world
	if w.Spec.Wind {
		p.label("WIND ")
		strength := w.Wind.Abs().Times(tenths)
		p.number(int64(strength/tenths), White.At(Pale))
		p.value(".", White.At(Pale))
		p.number(int64(strength%tenths), White.At(Pale))
		p.col++
		shown := min(arrows, 1+w.Wind.Abs().Div(max(world.One, w.Spec.MostWind)).Times(arrows-1))
		p.pips(shown, arrows, Sky.At(Full), map[bool]string{true: "◂", false: "▸"}[w.Wind < 0], " ")
	}
	if w.Timed() {
		seconds, ink := (w.Timer+world.TickRate-1)/world.TickRate, White.At(Pale)
		if seconds <= hurry {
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
	p.bar(t.Power, tanks.MostPower, powerBar, ink)
	if t.Stock == [tanks.WeaponCount]int{} {
		return
	}
	p.col++
	for weapon := range tanks.WeaponCount {
		model := term.Cell{FG: Slate.At(Full)}
		if weapon == t.Weapon {
			model = term.Cell{FG: ink, Bold: true}
		} else if !t.Has(weapon) || cols < wide {
			continue
		}
		p.col++
		p.write(map[bool]string{true: "▸", false: " "}[weapon == t.Weapon], model)
		if p.write(weapon.String(), model); weapon != tanks.Plain {
			p.write(" ×", model)
			p.number(int64(t.Stock[weapon]), model.FG)
		}
	}
}
