package pixels

import (
	"cmp"
	"image"
	"math"

	"neonbreak/internal/neon"
	"neonbreak/internal/scene"
)

// The floor's colours.
var (
	background = rgb(3, 3, 9)
	minorLine  = rgb(11, 12, 38)
	majorLine  = rgb(23, 25, 80)
	// strainLight is added where the grid is bent the most.
	strainLight = rgb(46, 64, 170)
)

// majorEvery is how many lines of the grid there are to each brighter one.
const majorEvery = 4

// crossing is where two lines of the grid meet, in pixels, and the light that falls on it.
type crossing struct {
	at    scene.Point
	light colour
}

// drawGrid draws the mesh, brighter where it is bent and tinted by the lights above it.
func (p *Painter) drawGrid(s *scene.Scene) {
	mesh := s.Floor.Mesh
	if mesh == nil {
		return
	}
	p.placeCrossings(mesh, s.Floor.Flash)
	for i := range s.Layers[scene.Effects] {
		if item := &s.Layers[scene.Effects][i]; item.Kind == scene.Light {
			p.lightCrossings(mesh, item)
		}
	}
	lineOf := func(index int) colour {
		if index%majorEvery == 0 {
			return majorLine
		}
		return minorLine
	}
	for row := range mesh.Rows {
		for col := range mesh.Cols {
			index := row*mesh.Cols + col
			if col > 0 {
				p.joinCrossings(index-1, index, lineOf(row))
			}
			if row > 0 {
				p.joinCrossings(index-mesh.Cols, index, lineOf(col))
			}
		}
	}
}

func (p *Painter) placeCrossings(mesh *scene.Mesh, flash float64) {
	// A crossing that has moved by fullStrain world units is as bright as it gets.
	const fullStrain = 26
	p.crossings = p.crossings[:0]
	for i, offset := range mesh.Offsets {
		rest := scene.Pt(float64(i%mesh.Cols)*mesh.Step.X, float64(i/mesh.Cols)*mesh.Step.Y)
		strain := (math.Abs(offset.X) + math.Abs(offset.Y)) / fullStrain
		light := scale(strainLight, factorOf(strain+flash))
		p.crossings = append(p.crossings, crossing{at: p.camera.Exact(rest.Plus(offset)), light: light})
	}
}

func (p *Painter) lightCrossings(mesh *scene.Mesh, light *scene.Item) {
	const brightest = 0.42
	hue := p.ramp(light.Hue)[fullHue]
	strength := brightest * cmp.Or(light.Remaining, levelStrengths[neon.Half])
	firstCol := max(0, int((light.At.X-light.Radius)/mesh.Step.X))
	lastCol := min(mesh.Cols-1, int((light.At.X+light.Radius)/mesh.Step.X))
	firstRow := max(0, int((light.At.Y-light.Radius)/mesh.Step.Y))
	lastRow := min(mesh.Rows-1, int((light.At.Y+light.Radius)/mesh.Step.Y))
	for row := firstRow; row <= lastRow; row++ {
		for col := firstCol; col <= lastCol; col++ {
			dx := float64(col)*mesh.Step.X - light.At.X
			dy := float64(row)*mesh.Step.Y - light.At.Y
			if near := 1 - (dx*dx+dy*dy)/(light.Radius*light.Radius); near > 0 {
				c := &p.crossings[row*mesh.Cols+col]
				c.light = add(c.light, scale(hue, factorOf(strength*near*near)))
			}
		}
	}
}

func (p *Painter) joinCrossings(from, to int, line colour) {
	// However many lights there are, the grid stays dimmer than what is on it.
	const share = one / 4
	a, b := &p.crossings[from], &p.crossings[to]
	p.frame.hair(a.at, b.at, add(line, scale(a.light, share)+scale(b.light, share)))
}

// drawWalls makes inner walls solid and dull, so that none looks like an enemy of the same colour.
func (p *Painter) drawWalls(s *scene.Scene) {
	const fill, hatch, hatchGap = 14, 30, 12
	if s.Floor.Unwalled {
		return
	}
	colours := p.ramp(s.Floor.Hue)
	for _, wall := range s.Floor.Walls {
		area := p.camera.Area(wall)
		p.frame.fill(area, add(background, colours[fill]))
		for y := area.Min.Y; y < area.Max.Y; y += max(2, int(p.length(hatchGap))) {
			p.frame.tint(image.Rect(area.Min.X, y, area.Max.X, y+1), colours[hatch-fill])
		}
		p.drawBox(area, colours, levelStrengths[neon.Half])
	}
	p.drawBox(p.camera.Area(scene.Rect{Max: s.Size}), colours, levelStrengths[neon.Full]+s.Floor.Flash)
}

// drawBox adds a tube round a rectangle, as one thin frame for each distance from its edge.
func (p *Painter) drawBox(r image.Rectangle, colours *ramp, strength float64) {
	reach := int(p.pens.wall.reach)
	for depth := -reach; depth < min(reach, r.Dx()/2, r.Dy()/2); depth++ {
		distance := float32(depth) + 0.5
		p.frame.tintEdge(r.Inset(depth), colours[uint8(p.pens.wall.at(distance*distance)*factorOf(strength)/one)])
	}
}

// tintEdge adds a colour to the outermost pixels of a rectangle.
func (f *frame) tintEdge(r image.Rectangle, c colour) {
	f.tint(image.Rect(r.Min.X, r.Min.Y, r.Max.X, r.Min.Y+1), c)
	f.tint(image.Rect(r.Min.X, r.Max.Y-1, r.Max.X, r.Max.Y), c)
	for _, x := range [...]int{r.Min.X, r.Max.X - 1} {
		side := image.Rect(x, r.Min.Y+1, x+1, r.Max.Y-1).Intersect(f.clip)
		for y := side.Min.Y; y < side.Max.Y; y++ {
			f.pixels[y*f.width+x] = add(f.pixels[y*f.width+x], c)
		}
	}
}

// drawVignette adds light that fades inwards from the edges of the arena in view.
func (p *Painter) drawVignette(s *scene.Scene) {
	const shareOfHeight, brightest = 12, 90
	if s.Vignette.Strength == 0 {
		return
	}
	area := p.camera.Area(scene.Rect{Max: s.Size}).Intersect(p.frame.clip)
	thickness := area.Dy() / shareOfHeight
	for depth := range thickness {
		near := 1 - float64(depth)/float64(thickness)
		p.frame.tintEdge(area.Inset(depth), p.ramp(s.Vignette.Hue)[uint8(brightest*s.Vignette.Strength*near*near)])
	}
}
