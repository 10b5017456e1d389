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
		t, level := &w.Tanks[tank], either(tank == w.Turn, Pale, Soft)
		last := v.pixel(t.Turret())
		for _, dot := range t.Trace.Dots[:t.Trace.Count] {
			// Dots that would touch make a line, and one on the shell would hide it.
			if at := v.pixel(dot); max(at.X-last.X, last.X-at.X, at.Y-last.Y, last.Y-at.Y) > 2 {
				b.set(at, v.HueOf(tank).At(level), 'o')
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
				b.light(at.Add(side), hue.At(either(s.Weapon == tanks.Heavy, Full, Half)), 0)
			}
		}
		b.set(at, White.At(Pale), '@')
	}
}
