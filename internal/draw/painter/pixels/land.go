package pixels

import (
	"image"
	"math"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/scene"
)

// horizon is the colour of the sky at the bottom of the field.
var horizon = rgb(34, 14, 70)

// landscape is the picture of a scene.Landscape, which is painted again only where that changes.
type landscape struct {
	frame   frame
	scenery scene.Scenery
	strips  []scene.Strip
	field   image.Rectangle
}

// drawLandscape covers the field.
func (p *Painter) drawLandscape(s *scene.Scene) {
	land, kept := s.Landscape, &p.landscape
	field := s.Field().Intersect(p.frame.bounds())
	if field.Empty() {
		return
	}
	kept.frame.resize(field.Size())
	if land.Scenery == kept.scenery && field == kept.field && len(land.Strips) == len(kept.strips) {
		kept.frame.clip = p.changedPart(land.Strips)
	}
	if !kept.frame.clip.Empty() {
		kept.field = field
		p.paintLandscape(land)
	}
	corner := field.Min.Add(p.camera.Shake)
	shown := field.Add(p.camera.Shake).Intersect(field)
	for y := shown.Min.Y; y < shown.Max.Y; y++ {
		copy(p.frame.row(y, shown.Min.X, shown.Max.X), kept.frame.row(y-corner.Y, shown.Min.X-corner.X, field.Dx()))
	}
}

// paintLandscape paints what is within the clip of the landscape's own frame.
func (p *Painter) paintLandscape(land *scene.Landscape) {
	p.landscape.scenery = land.Scenery
	p.landscape.strips = append(p.landscape.strips[:0], land.Strips...)
	p.paintSky()
	p.paintSun()
	p.paintEarth()
	p.paintEdge()
}

// changedPart is the pixels of the landscape that new strips would alter.
func (p *Painter) changedPart(strips []scene.Strip) (changed image.Rectangle) {
	f := &p.landscape.frame
	reach := f.width/len(strips) + int(p.pens.wall.reach) + 2
	for n, strip := range strips {
		if strip != p.landscape.strips[n] {
			middle := (2*n + 1) * f.width / (2 * len(strips))
			changed = changed.Union(image.Rect(middle-reach, 0, middle+reach, f.height))
		}
	}
	return changed.Intersect(f.bounds())
}

// rowOf is where a height falls in the landscape's own frame.
func (p *Painter) rowOf(height float64) float64 {
	return float64(p.landscape.frame.height) - p.length(height)
}

func (p *Painter) paintSky() {
	const stars, faintest, steps, step = 140, 50, 7, 24
	f := &p.landscape.frame
	for y := range f.height {
		down := float64(y) / float64(f.height)
		f.fill(image.Rect(0, y, f.width, y+1), add(background, scale(horizon, factorOf(1.5*down*down))))
	}
	for n := range stars {
		star := p.landscape.scenery.Star(n, f.bounds())
		at := scene.PointAt(star)
		f.tube(at, at, &p.pens.outline, p.ramp(neon.Slate), uint32(faintest+n%steps*step)/2)
	}
}

// paintSun draws a disc that dims downwards, where ever wider gaps cut it into stripes.
func (p *Painter) paintSun() {
	const halo, haloLight, topLight, dimming = 2.3, 26, 84, 46
	const stripes, firstGap, widening = 7, -0.55, 0.5
	f := &p.landscape.frame
	sun := &p.landscape.scenery
	centre := scene.Pt(p.length(sun.Sun.X), p.rowOf(-sun.Sun.Y))
	radius := p.length(sun.SunRadius)
	f.bloom(centre, halo*radius, haloLight, p.ramp(neon.Pink))
	box := around(centre, centre, radius).Intersect(f.clip)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		dy := float64(y) + 0.5 - centre.Y
		down := (dy/radius + 1) / 2
		lit := 1.0
		if below := dy/radius - firstGap; below > 0 {
			fromGap := math.Abs(math.Remainder(below*stripes, 1))
			lit = (fromGap-widening*below/2)*radius/stripes + 0.5
		}
		warm := factorOf(0.6 - 2*down)
		light := uint8(topLight - dimming*down)
		ink := scale(p.ramp(neon.Pink)[light], one-warm) + scale(p.ramp(neon.Orange)[light], warm)
		row := f.row(y, box.Min.X, box.Max.X)
		for x, old := range row {
			inside := radius - scene.Pt(float64(box.Min.X+x)+0.5-centre.X, dy).Length()
			cover := factorOf(min(lit, inside))
			row[x] = add(scale(old, one-cover), scale(ink, cover)) | opaque
		}
	}
}

// paintEarth fills the ground with a grid, and with light that fades downwards from its edge.
func (p *Painter) paintEarth() {
	const gridUnits, fadeUnits = 40, 110
	const deepLight, edgeLight, gridLight, looseLight = 5, 34, 16, 34
	kept := &p.landscape
	f := &kept.frame
	colours := p.ramp(kept.scenery.Hue)
	spacing := max(2, int(p.length(gridUnits)))
	perPixel := 1 / p.length(fadeUnits)
	last := len(kept.strips) - 1
	for x := f.clip.Min.X; x < f.clip.Max.X; x++ {
		// The edge runs straight between the middles of the strips.
		along := max(0, (float64(x)+0.5)*float64(last+1)/float64(f.width)-0.5)
		left, right := kept.strips[int(along)], kept.strips[min(last, int(along)+1)]
		top := p.rowOf(left.Height + (right.Height-left.Height)*(along-math.Floor(along)))
		onColumn := (x-f.width/2)%spacing == 0
		for y := max(0, int(top+0.5)); y < f.height; y++ {
			near := max(0, 1-(float64(y)-top)*perPixel)
			light := deepLight + edgeLight*near*near
			if onColumn || (f.height-y)%spacing == 0 {
				light += gridLight * (1 + near)
			}
			f.row(y, x, x+1)[0] = add(background, colours[uint8(light)]) | opaque
		}
		if strip := kept.strips[x*(last+1)/f.width]; strip.Loose > 0 {
			base := strip.Height + strip.Gap
			loose := image.Rect(x, int(p.rowOf(base+strip.Loose)), x+1, int(p.rowOf(base)))
			f.fill(loose, add(background, colours[looseLight]))
		}
	}
}

// paintEdge draws one tube along the ground, and a dimmer one along earth that is falling.
func (p *Painter) paintEdge() {
	kept := &p.landscape
	width := float64(kept.frame.width) / float64(len(kept.strips))
	clip := kept.frame.clip
	p.mask.reset(clip.Size())
	for n := 0; n <= len(kept.strips); n++ {
		left, right := kept.strips[max(0, n-1)], kept.strips[min(len(kept.strips)-1, n)]
		join := func(from, to float64, level neon.Level) {
			start := scene.Pt((float64(n)-0.5)*width-float64(clip.Min.X), p.rowOf(from))
			p.mask.tube(start, scene.Pt(start.X+width, p.rowOf(to)), &p.pens.wall, factorOf(levelStrengths[level]))
		}
		join(left.Height, right.Height, neon.Full)
		if left.Loose > 0 && right.Loose > 0 {
			join(left.Height+left.Gap+left.Loose, right.Height+right.Gap+right.Loose, neon.Soft)
		}
	}
	kept.frame.stamp(&p.mask, clip.Min, p.ramp(kept.scenery.Hue))
}
