package tanks

import (
	"image"
	"math"

	"neonbreak/internal/format"
	"neonbreak/internal/fx"
	"neonbreak/internal/neon"
	"neonbreak/internal/raster"
	"neonbreak/internal/scene"
	"neonbreak/term"
	"neonbreak/world"
	"neonbreak/world/tanks"
)

// landHues are none of them a tank's.
var landHues = [tanks.LandCount]neon.Hue{tanks.Hills: neon.Teal, tanks.Peaks: neon.Violet, tanks.Mesas: neon.Sky}

// sky is the stars and the sun, as all that they depend on.
type sky struct {
	area  image.Rectangle
	land  tanks.Land
	depth term.Depth
}

func (s sky) paint(c *term.Canvas) {
	const pixelsAStar = 340
	b, size := raster.Brush{Canvas: c, Clip: s.area}, s.area.Size()
	if c.ASCII || s.depth < term.Colors256 || s.area.Empty() {
		return
	}
	for band, hue := range [...]neon.Hue{neon.GridEdge, neon.GridLine, neon.GridNode} {
		b.Fill(image.Rect(s.area.Min.X, s.area.Min.Y+size.Y*(band+2)/6, s.area.Max.X, s.area.Max.Y), hue.At(neon.Faint), 0)
	}
	for n := range size.X * size.Y / pixelsAStar {
		b.Set(s.area.Min.Add(image.Pt(fx.Noise(n, 1, int(s.land))%size.X, fx.Noise(n, 2, int(s.land))%size.Y*2/3)), neon.Blue.At(neon.Dim), 0)
	}
	radius := min(size.X/6, size.Y/3)
	sun := image.Pt(s.area.Min.X+size.X*(2+int(s.land))/8, s.area.Max.Y-size.X/5-radius/3)
	for y := -radius; y < radius; y++ {
		// The lower half is cut into stripes.
		if y > -radius/3 && (y+radius)%3 == 0 {
			continue
		}
		half := raster.Round(math.Sqrt(float64(radius*radius) - (float64(y)+0.5)*(float64(y)+0.5)))
		level := neon.Glow
		if y < -radius/3 || s.depth < term.TrueColor {
			level = neon.Dim
		}
		b.Fill(image.Rect(sun.X-half, sun.Y+y, sun.X+half, sun.Y+y+1), neon.Pink.At(level), 0)
	}
}

// drawWind is streaks, which are longer and quicker in a stronger wind.
func (v *View) drawWind(b raster.Brush) {
	const streaks, longest = 7, 5
	w, size := v.world, b.Clip.Size()
	if !w.Spec.Wind || v.Looker.Options.Effects == fx.Low || b.Clip.Empty() {
		return
	}
	length := 1 + int(longest*scene.Units(w.Wind.Abs())/max(1, scene.Units(w.Spec.MostWind)))
	for n := range streaks {
		x := (fx.Noise(n, 3, 0) + int(v.blown/v.Camera.Scale)%size.X + size.X) % size.X
		at := b.Clip.Min.Add(image.Pt(x, size.Y*(2*n+1)/(4*streaks)))
		b.Line(at, at.Add(image.Pt(length-1, 0)), neon.Sky.At(neon.Dim), 1)
	}
}

// drawGround does not shake, which would redraw most of the screen.
func (v *View) drawGround(b raster.Brush) {
	w, bottom := v.world, v.Camera.Origin.Y
	columnAt := func(x int) *tanks.Column {
		return &w.Ground[max(0, min(tanks.Columns-1, (2*(x-b.Clip.Min.X)+1)*tanks.Columns/(2*b.Clip.Dx())))]
	}
	yOf := func(height world.Fixed) int { return bottom - v.pixels(height) }
	for x := b.Clip.Min.X; x < b.Clip.Max.X; x++ {
		c, left, right := columnAt(x), columnAt(x-1), columnAt(x+1)
		// The bright edge runs down a cliff, as far as the lower neighbour.
		edge := max(yOf(c.Height)+1, yOf(min(left.Height, right.Height)))
		v.drawEarth(b, x, yOf(c.Height), edge, bottom, raster.Slope(2, float64(yOf(right.Height)-yOf(left.Height))))
		if c.Loose > 0 {
			top := yOf(c.Height + c.Gap + c.Loose)
			v.drawEarth(b, x, top, top+1, yOf(c.Height+c.Gap), '-')
		}
	}
}

// drawEarth fills a column of pixels: bright from top to edge, then ever dimmer, with a grid.
func (v *View) drawEarth(b raster.Brush, x, top, edge, bottom int, glyph byte) {
	const gridPixels = 6
	hue, depth := landHues[v.world.Land], v.Looker.Options.Depth
	for y := bottom - 1; y >= top; y-- {
		p, level := image.Pt(x, y), neon.Faint
		onColumn, onRow := (x-b.Clip.Min.X)%gridPixels == gridPixels/2, (v.Camera.Origin.Y-y)%gridPixels == 0
		switch {
		case y < edge:
			b.Set(p, hue.At(neon.Full), glyph)
			continue
		case b.Canvas.ASCII:
			b.Set(p, hue.At(neon.Half), format.Either[byte]((x+y/2)%2 == 0, ':', '.'))
			continue
		case depth < term.Colors256:
			level = format.Either(y > edge+1 && y%2 == 0 && (x+y)%4 == 0, neon.Half, neon.Faint)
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
		side, base := max(3, v.pixels(tanks.CrateSize)), v.pixel(crate.Pos)
		box := image.Rect(base.X-side/2, base.Y-side+1, base.X-side/2+side, base.Y+1)
		b.Fill(box, neon.Orange.At(neon.Half), '?')
		b.Outline(box, neon.Yellow.At(neon.Full), '?')
		if crate.Pos.Y > v.world.HeightAt(crate.Pos.X)+tanks.CrateSize {
			canopy := image.Pt(base.X, box.Min.Y-1)
			raster.Brush{Canvas: b.Canvas, Clip: b.Clip.Intersect(image.Rect(b.Clip.Min.X, b.Clip.Min.Y, b.Clip.Max.X, canopy.Y))}.Ring(canopy, float64(side), neon.White.At(neon.Soft))
		}
	}
}
