package tanks

import (
	"image"
	"math"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/painter"
	"neonbreak/internal/draw/scene"
	"neonbreak/world"
	"neonbreak/world/tanks"
)

// barrelLength is a share of a tank's radius.
const barrelLength = 5.0 / 3

// figure is a tank as it is drawn. It stands on its foot, and is a radius high and twice that wide.
type figure struct {
	foot           scene.Point
	radius, barrel float64
	hue            neon.Hue
	destroyed      bool
}

func (v *View) describeTanks(s *scene.Scene, can painter.Capabilities) {
	for tank := range v.world.Tanks {
		t := &v.world.Tanks[tank]
		f := figure{
			foot: fieldPoint(t.Pos), radius: units(tanks.TankWidth / 2),
			barrel: -scene.Radians(v.world.Barrel(tank).Angle()), hue: v.HueOf(tank), destroyed: t.Destroyed,
		}
		// The parts are Signs, since no picture needs to clear the effects from behind a tank. Text still keeps off.
		s.Add(scene.Ships, scene.Item{Kind: scene.Clearing, At: f.foot, Radius: f.radius})
		if can.FineLines {
			v.describeOutline(s, f)
		} else {
			f.describeBoxes(s, can)
		}
	}
}

// describeOutline stands a tank in a pool of its own light, so that it is found at a glance.
func (v *View) describeOutline(s *scene.Scene, f figure) {
	const pivotHeight, pool, poolLight, breech, muzzleBrake = 2.0 / 3, 3.2, 48.0 / 170, 0.36, 0.16
	body := scene.Item{Shape: v.tank, At: f.foot, Radius: f.radius, Hue: f.hue}
	if f.destroyed {
		body.Kind, body.Shape, body.Level = scene.Ghost, v.hulk, neon.Half
		s.Add(scene.Signs, body)
		return
	}
	pivot := f.foot.Minus(scene.Pt(0, pivotHeight*f.radius))
	s.Add(scene.Signs, scene.Item{
		Kind: scene.Bloom, At: pivot, To: pivot, Radius: pool * f.radius,
		Hue: f.hue, Level: neon.Pale, Remaining: poolLight,
	})
	s.Add(scene.Signs, body)
	root := pivot.Plus(scene.Polar(f.barrel, breech*f.radius))
	tip := pivot.Plus(scene.Polar(f.barrel, barrelLength*f.radius))
	across := scene.Polar(f.barrel+math.Pi/2, muzzleBrake*f.radius/2)
	s.AddLine(scene.Signs, root, tip, f.hue, neon.Soft)
	s.AddLine(scene.Signs, root, tip, f.hue, neon.Full).Bold = true
	s.AddLine(scene.Signs, tip.Minus(across), tip.Plus(across), f.hue, neon.Pale).Bold = true
}

// describeBoxes builds a tank of whole dots, so that it stands exactly on the ground.
func (f figure) describeBoxes(s *scene.Scene, can painter.Capabilities) {
	const narrowest, lowest, shortestBarrel = 5, 2, 4
	camera := &s.Camera
	box := func(dots image.Rectangle, level neon.Level, glyph byte) {
		s.Add(scene.Signs, scene.Item{
			Kind: scene.Box, At: camera.Middle(dots.Min), To: camera.Middle(dots.Max),
			Hue: f.hue, Level: level, Glyph: glyph, Bold: !f.destroyed,
		})
	}
	rowStep := 1
	if can.Characters {
		rowStep = painter.HalvesPerRow
	}
	width := max(narrowest, scene.Round(2*f.radius/camera.Scale.X))
	height := max(lowest, scene.Round(f.radius/camera.Scale.Y)/rowStep) * rowStep
	left, foot := camera.Dot(f.foot).X-width/2, camera.Row(-f.foot.Y)/rowStep*rowStep
	hull := image.Rect(left, foot-(height+1)/2, left+width, foot)
	if f.destroyed {
		box(hull, neon.Half, 'x')
		return
	}
	pivot := image.Pt(left+width/2, hull.Min.Y-1)
	reach := scene.Polar(f.barrel, max(shortestBarrel, math.Round(barrelLength*f.radius/camera.Scale.X)))
	tip := pivot.Add(image.Pt(scene.Round(reach.X), scene.Round(reach.Y/camera.Grid.Aspect)))
	barrelHue, topLevel := neon.White, neon.Pale
	if can.SharedColour {
		barrelHue, topLevel = f.hue, neon.Full
	}
	s.AddLine(scene.Signs, camera.Middle(pivot), camera.Middle(tip), barrelHue, topLevel).Bold = true
	box(image.Rect(left+width/4, foot-height, hull.Max.X-width/4, hull.Min.Y), topLevel, 'O')
	tracks := image.Rect(left+1, foot-1, hull.Max.X-1, foot)
	hasTracks := hull.Dy() > 1 && !can.Characters
	if hasTracks && can.SharedColour {
		// The tracks are narrower than the hull, which rounds it off.
		hull.Max.Y--
		box(tracks, neon.Full, 0)
	}
	box(hull, neon.Full, '#')
	if hasTracks && !can.SharedColour {
		// Dark dots along the tracks are the wheels.
		for x := tracks.Min.X; x < tracks.Max.X; x += 2 {
			box(image.Rect(x, foot-1, x+1, foot), neon.Dim, 0)
		}
	}
}

// describeGuide adds a line from the barrel of the tank whose turn it is. Its length shows the power.
func (v *View) describeGuide(s *scene.Scene) {
	w := v.world
	if w.Phase != tanks.Aiming {
		return
	}
	t := &w.Tanks[w.Turn]
	length := FullDraw.Mul(world.Ratio(t.Power, tanks.MostPower))
	tip := fieldPoint(t.Turret().Add(w.Barrel(w.Turn).Scale(length)))
	guide := s.AddLine(scene.Signs, fieldPoint(t.Turret()), tip, v.HueOf(w.Turn), neon.Half)
	if v.Can().FineLines {
		// A solid line would look like more barrel.
		guide.Gap = 1
		guide.Level = neon.Full
	}
	s.Add(scene.Signs, scene.Item{Kind: scene.Cross, At: tip, Hue: neon.White, Level: neon.Pale})
}
