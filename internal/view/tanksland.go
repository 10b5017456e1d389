package view

import (
	"image"
	"math"

	"neonbreak/term"
	"neonbreak/world"
	"neonbreak/world/tanks"
)

// landHues are none of them a tank's.
var landHues = [tanks.LandCount]Hue{tanks.Hills: Teal, tanks.Peaks: Violet, tanks.Mesas: Sky}

// sky is the stars and the sun, as all that they depend on.
type sky struct {
	area  image.Rectangle
	land  tanks.Land
	depth term.Depth
}

func (s sky) paint(c *term.Canvas) {
	const pixelsAStar = 340
	b, size := brush{c, s.area}, s.area.Size()
	if c.ASCII || s.depth < term.Colors256 || s.area.Empty() {
		return
	}
	for band, hue := range [...]Hue{gridEdge, gridLine, gridNode} {
		b.fill(image.Rect(s.area.Min.X, s.area.Min.Y+size.Y*(band+2)/6, s.area.Max.X, s.area.Max.Y), hue.At(Faint), 0)
	}
	for n := range size.X * size.Y / pixelsAStar {
		b.set(s.area.Min.Add(image.Pt(noise(n, 1, int(s.land))%size.X, noise(n, 2, int(s.land))%size.Y*2/3)), Blue.At(Dim), 0)
	}
	radius := min(size.X/6, size.Y/3)
	sun := image.Pt(s.area.Min.X+size.X*(2+int(s.land))/8, s.area.Max.Y-size.X/5-radius/3)
	for y := -radius; y < radius; y++ {
		// The lower half is cut into stripes.
		if y > -radius/3 && (y+radius)%3 == 0 {
			continue
		}
		half := round(math.Sqrt(float64(radius*radius) - (float64(y)+0.5)*(float64(y)+0.5)))
		level := Glow
		if y < -radius/3 || s.depth < term.TrueColor {
			level = Dim
		}
		b.fill(image.Rect(sun.X-half, sun.Y+y, sun.X+half, sun.Y+y+1), Pink.At(level), 0)
	}
}

// drawWind is streaks, which are longer and quicker in a stronger wind.
func (v *Tanks) drawWind(b brush) {
	const streaks, longest = 7, 5
	w, size := v.world, b.clip.Size()
	if !w.Spec.Wind || v.viewer.Options.Effects == Low || b.clip.Empty() {
		return
	}
	length := 1 + int(longest*units(w.Wind.Abs())/max(1, units(w.Spec.MostWind)))
	for n := range streaks {
		x := (noise(n, 3, 0) + int(v.blown/v.camera.scale)%size.X + size.X) % size.X
		at := b.clip.Min.Add(image.Pt(x, size.Y*(2*n+1)/(4*streaks)))
		b.line(at, at.Add(image.Pt(length-1, 0)), Sky.At(Dim), 1)
	}
}

// drawGround does not shake, which would redraw most of the screen.
func (v *Tanks) drawGround(b brush) {
	w, bottom := v.world, v.camera.origin.Y
	columnAt := func(x int) *tanks.Column {
		return &w.Ground[max(0, min(tanks.Columns-1, (2*(x-b.clip.Min.X)+1)*tanks.Columns/(2*b.clip.Dx())))]
	}
	yOf := func(height world.Fixed) int { return bottom - v.pixels(height) }
	for x := b.clip.Min.X; x < b.clip.Max.X; x++ {
		c, left, right := columnAt(x), columnAt(x-1), columnAt(x+1)
		// The bright edge runs down a cliff, as far as the lower neighbour.
		edge := max(yOf(c.Height)+1, yOf(min(left.Height, right.Height)))
		v.drawEarth(b, x, yOf(c.Height), edge, bottom, slope(2, float64(yOf(right.Height)-yOf(left.Height))))
		if c.Loose > 0 {
			top := yOf(c.Height + c.Gap + c.Loose)
			v.drawEarth(b, x, top, top+1, yOf(c.Height+c.Gap), '-')
		}
	}
}

// drawEarth fills a column of pixels: bright from top to edge, then ever dimmer, with a grid.
func (v *Tanks) drawEarth(b brush, x, top, edge, bottom int, glyph byte) {
	const gridPixels = 6
	hue, depth := landHues[v.world.Land], v.viewer.Options.Depth
	for y := bottom - 1; y >= top; y-- {
		p, level := image.Pt(x, y), Faint
		onColumn, onRow := (x-b.clip.Min.X)%gridPixels == gridPixels/2, (v.camera.origin.Y-y)%gridPixels == 0
		switch {
		case y < edge:
			b.set(p, hue.At(Full), glyph)
			continue
		case b.canvas.ASCII:
			b.set(p, hue.At(Half), either[byte]((x+y/2)%2 == 0, ':', '.'))
			continue
		case depth < term.Colors256:
			level = either(y > edge+1 && y%2 == 0 && (x+y)%4 == 0, Half, Faint)
		case y == edge:
			level = Half
		case y == edge+1, depth == term.Colors256 && (onColumn || onRow):
			level = Dim
		case y == edge+2, onColumn || onRow:
			level = Glow
		}
		b.set(p, hue.At(level), 0)
	}
}

func (v *Tanks) drawCrates(b brush) {
	for _, crate := range v.world.Crates {
		side, base := max(3, v.pixels(tanks.CrateSize)), v.pixel(crate.Pos)
		box := image.Rect(base.X-side/2, base.Y-side+1, base.X-side/2+side, base.Y+1)
		b.fill(box, Orange.At(Half), '?')
		b.outline(box, Yellow.At(Full), '?')
		if crate.Pos.Y > v.world.HeightAt(crate.Pos.X)+tanks.CrateSize {
			canopy := image.Pt(base.X, box.Min.Y-1)
			brush{b.canvas, b.clip.Intersect(image.Rect(b.clip.Min.X, b.clip.Min.Y, b.clip.Max.X, canopy.Y))}.ring(canopy, float64(side), White.At(Soft))
		}
	}
}
