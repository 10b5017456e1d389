package tanks

import (
	"image"
	"strconv"

	"neonbreak/internal/neon"
	"neonbreak/internal/raster"
	"neonbreak/term"
	"neonbreak/world/tanks"
)

// drawTraces keeps each tank's last shot in view, brighter for the one whose turn it is.
func (v *View) drawTraces(b raster.Brush) {
	w := v.world
	for tank := range w.Tanks {
		t := &w.Tanks[tank]
		level := neon.Soft
		if tank == w.Turn {
			level = neon.Pale
		}
		last := v.pixel(t.Turret())
		for _, dot := range t.Trace.Dots[:t.Trace.Count] {
			// Dots that are too close are skipped, so that the path stays dotted at any scale.
			if at := v.pixel(dot); max(at.X-last.X, last.X-at.X, at.Y-last.Y, last.Y-at.Y) > 2 {
				b.Set(at, v.HueOf(tank).At(level), 'o')
				last = at
			}
		}
	}
}

// drawShells draws the shells in flight. Those above the picture are arrows, and the first also shows its height.
func (v *View) drawShells(b raster.Brush) {
	hue := v.HueOf(v.world.Turn)
	for i, s := range v.world.Shells {
		at := v.pixel(s.Pos)
		if at.Y < b.Clip.Min.Y {
			edge := raster.ClampPoint(at, b.Clip)
			b.Text(edge, "▲", term.Cell{FG: hue.At(neon.Pale), Bold: true})
			if i == 0 {
				b.Text(edge.Add(image.Pt(0, 2)), strconv.Itoa(s.Pos.Y.Floor())+" m", term.Cell{FG: hue.At(neon.Soft)})
			}
			continue
		}
		glow := neon.Half
		if s.Weapon == tanks.Heavy {
			glow = neon.Full
		}
		if !b.Canvas.ASCII {
			for _, side := range raster.Neighbours() {
				b.Light(at.Add(side), hue.At(glow), 0)
			}
		}
		b.Set(at, neon.White.At(neon.Pale), '@')
	}
}
