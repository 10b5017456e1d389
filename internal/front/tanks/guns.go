package tanks

import (
	"image"
	"strconv"

	"neonbreak/internal/format"
	"neonbreak/internal/neon"
	"neonbreak/internal/raster"
	"neonbreak/internal/scene"
	"neonbreak/term"
	"neonbreak/world"
	"neonbreak/world/tanks"
)

const barrelLength = 5 * world.One

func (v *View) drawTank(b raster.Brush, tank int) {
	t, hue := &v.world.Tanks[tank], v.HueOf(tank)
	width, height := max(5, v.pixels(tanks.TankWidth)), max(2, v.pixels(tanks.TankHeight))
	left, foot := v.pixel(t.Pos).X-width/2, v.Camera.Origin.Y-v.pixels(t.Pos.Y)
	if b.Canvas.ASCII {
		foot &^= 1
		height = max(4, height&^1)
	}
	hull := image.Rect(left, foot-(height+1)/2, left+width, foot)
	dome := image.Rect(left+width/4, foot-height, left+width-width/4, hull.Min.Y)
	if t.Destroyed {
		b.Fill(hull, hue.At(neon.Half), 'x')
		return
	}
	turret := image.Pt(left+width/2, dome.Max.Y-1)
	reach := v.world.Barrel(tank)
	length := max(4, v.pixels(barrelLength))
	tip := turret.Add(image.Pt(reach.X.Times(length), -reach.Y.Times(length)))
	glyph := raster.Slope(scene.Units(reach.X), -scene.Units(reach.Y))
	raster.Walk(turret, tip, func(p image.Point, _ int) { b.Set(p, neon.White.At(neon.Pale), glyph) })
	b.Fill(dome, hue.At(neon.Pale), 'O')
	b.Fill(hull, hue.At(neon.Full), '#')
	for x := hull.Min.X + 1; x < hull.Max.X-1 && hull.Dy() > 1 && !b.Canvas.ASCII; x += 2 {
		b.Set(image.Pt(x, hull.Max.Y-1), hue.At(neon.Dim), 0)
	}
}

// drawGuide is the line of fire of the tank whose turn it is, as long as its power.
func (v *View) drawGuide(b raster.Brush) {
	w := v.world
	if w.Phase != tanks.Aiming {
		return
	}
	t := &w.Tanks[w.Turn]
	tip := v.pixel(t.Turret().Add(w.Barrel(w.Turn).Scale(FullDraw.Mul(world.Ratio(t.Power, tanks.MostPower)))))
	glyph := raster.Slope(scene.Units(w.Barrel(w.Turn).X), -scene.Units(w.Barrel(w.Turn).Y))
	raster.Walk(v.pixel(t.Turret()), tip, func(p image.Point, _ int) { b.Set(p, v.HueOf(w.Turn).At(neon.Half), glyph) })
	b.Set(tip, neon.White.At(neon.Pale), '+')
}

// drawTraces keeps each tank's last shot in view, brighter for the one whose turn it is.
func (v *View) drawTraces(b raster.Brush) {
	w := v.world
	for tank := range w.Tanks {
		t, level := &w.Tanks[tank], format.Either(tank == w.Turn, neon.Pale, neon.Soft)
		last := v.pixel(t.Turret())
		for _, dot := range t.Trace.Dots[:t.Trace.Count] {
			// Dots that would touch make a line, and one on the shell would hide it.
			if at := v.pixel(dot); max(at.X-last.X, last.X-at.X, at.Y-last.Y, last.Y-at.Y) > 2 {
				b.Set(at, v.HueOf(tank).At(level), 'o')
				last = at
			}
		}
	}
}

// drawShells marks one that is above the picture with an arrow and its height.
func (v *View) drawShells(b raster.Brush) {
	hue := v.HueOf(v.world.Turn)
	for i, s := range v.world.Shells {
		at := v.pixel(s.Pos)
		if edge := raster.ClampPoint(at, b.Clip); at.Y < b.Clip.Min.Y {
			b.Text(edge, "▲", term.Cell{FG: hue.At(neon.Pale), Bold: true})
			if i == 0 {
				b.Text(edge.Add(image.Pt(0, 2)), strconv.Itoa(s.Pos.Y.Floor())+" m", term.Cell{FG: hue.At(neon.Soft)})
			}
			continue
		}
		for _, side := range [...]image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
			if !b.Canvas.ASCII {
				b.Light(at.Add(side), hue.At(format.Either(s.Weapon == tanks.Heavy, neon.Full, neon.Half)), 0)
			}
		}
		b.Set(at, neon.White.At(neon.Pale), '@')
	}
}
