package tanks

import (
	"image"
	"math"

	"neonbreak/internal/fx"
	"neonbreak/internal/neon"
	"neonbreak/internal/raster"
	"neonbreak/internal/scene"
	"neonbreak/term"
	"neonbreak/world/tanks"
)

// sky holds all that the picture of the stars and the sun depends on, so it is also the key of that cached layer.
type sky struct {
	area  image.Rectangle
	land  tanks.Land
	depth term.Depth
}

func (s sky) paint(c *term.Canvas) {
	const pixelsPerStar = 340
	b := raster.Brush{Canvas: c, Clip: s.area}
	size := s.area.Size()
	if c.ASCII || s.depth < term.Colors256 || s.area.Empty() {
		return
	}
	for band, hue := range [...]neon.Hue{neon.GridEdge, neon.GridLine, neon.GridNode} {
		top := s.area.Min.Y + size.Y*(band+2)/6
		b.Fill(image.Rect(s.area.Min.X, top, s.area.Max.X, s.area.Max.Y), hue.At(neon.Faint), 0)
	}
	for n := range size.X * size.Y / pixelsPerStar {
		star := image.Pt(fx.Noise(n, 1, int(s.land))%size.X, fx.Noise(n, 2, int(s.land))%size.Y*2/3)
		b.Set(s.area.Min.Add(star), neon.Blue.At(neon.Dim), 0)
	}
	s.paintSun(b)
}

func (s sky) paintSun(b raster.Brush) {
	size := s.area.Size()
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

// drawWind draws streaks, which are longer and quicker in a stronger wind.
func (v *View) drawWind(b raster.Brush) {
	const streaks, longest = 7, 5
	w := v.world
	size := b.Clip.Size()
	if !w.Spec.Wind || v.Options().Effects == scene.Low || b.Clip.Empty() {
		return
	}
	length := 1 + int(longest*scene.Units(w.Wind.Abs())/max(1, scene.Units(w.Spec.MostWind)))
	for n := range streaks {
		x := (fx.Noise(n, 3, 0) + int(v.windOffset/v.Scene.Camera.Scale.X)%size.X + size.X) % size.X
		at := b.Clip.Min.Add(image.Pt(x, size.Y*(2*n+1)/(4*streaks)))
		b.Line(at, at.Add(image.Pt(length-1, 0)), neon.Sky.At(neon.Dim), 1)
	}
}
