package tanks

import (
	"image"

	"neonbreak/internal/neon"
	"neonbreak/internal/raster"
	"neonbreak/internal/scene"
	"neonbreak/world"
	"neonbreak/world/tanks"
)

const barrelLength = 5 * world.One

func (v *View) drawTank(b raster.Brush, tank int) {
	t := &v.world.Tanks[tank]
	hue := v.HueOf(tank)
	width, height := max(5, v.pixels(tanks.TankWidth)), max(2, v.pixels(tanks.TankHeight))
	left := v.pixel(t.Pos).X - width/2
	foot := v.Scene.Camera.Origin.Y - v.pixels(t.Pos.Y)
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
	barrel := v.world.Barrel(tank)
	length := max(4, v.pixels(barrelLength))
	tip := turret.Add(image.Pt(barrel.X.Times(length), -barrel.Y.Times(length)))
	glyph := raster.LineGlyph(scene.Units(barrel.X), -scene.Units(barrel.Y))
	raster.WalkLine(turret, tip, func(p image.Point, _ int) { b.Set(p, neon.White.At(neon.Pale), glyph) })
	b.Fill(dome, hue.At(neon.Pale), 'O')
	b.Fill(hull, hue.At(neon.Full), '#')
	if hull.Dy() <= 1 || b.Canvas.ASCII {
		return
	}
	// Dark dots along the bottom are the wheels.
	for x := hull.Min.X + 1; x < hull.Max.X-1; x += 2 {
		b.Set(image.Pt(x, hull.Max.Y-1), hue.At(neon.Dim), 0)
	}
}

// drawAimLine draws a line from the barrel of the tank whose turn it is. Its length shows the power.
func (v *View) drawAimLine(b raster.Brush) {
	w := v.world
	if w.Phase != tanks.Aiming {
		return
	}
	t := &w.Tanks[w.Turn]
	barrel := w.Barrel(w.Turn)
	length := FullDraw.Mul(world.Ratio(t.Power, tanks.MostPower))
	tip := v.pixel(t.Turret().Add(barrel.Scale(length)))
	ink := v.HueOf(w.Turn).At(neon.Half)
	glyph := raster.LineGlyph(scene.Units(barrel.X), -scene.Units(barrel.Y))
	raster.WalkLine(v.pixel(t.Turret()), tip, func(p image.Point, _ int) { b.Set(p, ink, glyph) })
	b.Set(tip, neon.White.At(neon.Pale), '+')
}
