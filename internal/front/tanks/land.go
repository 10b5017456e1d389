package tanks

import (
	"image"

	"neonbreak/internal/neon"
	"neonbreak/internal/raster"
	"neonbreak/term"
	"neonbreak/world"
	"neonbreak/world/tanks"
)

// landHues has the colour of each kind of land. No tank has one of these.
var landHues = [tanks.LandCount]neon.Hue{tanks.Hills: neon.Teal, tanks.Peaks: neon.Violet, tanks.Mesas: neon.Sky}

// drawGround draws the land. It ignores the camera's shake, which would redraw most of the screen.
func (v *View) drawGround(b raster.Brush) {
	w := v.world
	bottom := v.Scene.Camera.Origin.Y
	columnAt := func(x int) *tanks.Column {
		return &w.Ground[max(0, min(tanks.Columns-1, (2*(x-b.Clip.Min.X)+1)*tanks.Columns/(2*b.Clip.Dx())))]
	}
	yOf := func(height world.Fixed) int { return bottom - v.pixels(height) }
	for x := b.Clip.Min.X; x < b.Clip.Max.X; x++ {
		c, left, right := columnAt(x), columnAt(x-1), columnAt(x+1)
		// The bright edge runs down a cliff, as far as the lower neighbour.
		edge := max(yOf(c.Height)+1, yOf(min(left.Height, right.Height)))
		glyph := raster.LineGlyph(2, float64(yOf(right.Height)-yOf(left.Height)))
		v.drawEarth(b, x, yOf(c.Height), edge, bottom, glyph)
		if c.Loose > 0 {
			top := yOf(c.Height + c.Gap + c.Loose)
			v.drawEarth(b, x, top, top+1, yOf(c.Height+c.Gap), '-')
		}
	}
}

// drawEarth fills a column of pixels: bright from top to edge, then ever dimmer, with a grid.
func (v *View) drawEarth(b raster.Brush, x, top, edge, bottom int, glyph byte) {
	const gridPixels = 6
	hue := landHues[v.world.Land]
	depth := v.Options().Depth
	for y := bottom - 1; y >= top; y-- {
		p := image.Pt(x, y)
		level := neon.Faint
		onColumn := (x-b.Clip.Min.X)%gridPixels == gridPixels/2
		onRow := (v.Scene.Camera.Origin.Y-y)%gridPixels == 0
		switch {
		case y < edge:
			b.Set(p, hue.At(neon.Full), glyph)
			continue
		case b.Canvas.ASCII:
			texture := byte('.')
			if (x+y/2)%2 == 0 {
				texture = ':'
			}
			b.Set(p, hue.At(neon.Half), texture)
			continue
		case depth < term.Colors256:
			// There are no dark shades, so sparse dots stand in for them.
			if y > edge+1 && y%2 == 0 && (x+y)%4 == 0 {
				level = neon.Half
			}
		case y == edge:
			level = neon.Half
		case y == edge+1, depth == term.Colors256 && (onColumn || onRow):
			level = neon.Dim
		case y == edge+2, onColumn || onRow:
			level = neon.Glow
		}
		b.Set(p, hue.At(level), 0)
	}
}

func (v *View) drawCrates(b raster.Brush) {
	for _, crate := range v.world.Crates {
		side := max(3, v.pixels(tanks.CrateSize))
		base := v.pixel(crate.Pos)
		box := image.Rect(base.X-side/2, base.Y-side+1, base.X-side/2+side, base.Y+1)
		b.Fill(box, neon.Orange.At(neon.Half), '?')
		b.Outline(box, neon.Yellow.At(neon.Full), '?')
		if crate.Pos.Y > v.world.HeightAt(crate.Pos.X)+tanks.CrateSize {
			canopy := image.Pt(base.X, box.Min.Y-1)
			// The parachute is the upper half of a ring.
			above := b
			above.Clip = b.Clip.Intersect(image.Rect(b.Clip.Min.X, b.Clip.Min.Y, b.Clip.Max.X, canopy.Y))
			above.Ring(canopy, float64(side), neon.White.At(neon.Soft))
		}
	}
}
