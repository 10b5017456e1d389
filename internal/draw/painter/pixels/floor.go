package pixels

import (
	"cmp"
	"image"
	"math"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/scene"
)

// The floor's colours.
var (
	background = rgb(1, 1, 7)
	minorLine  = rgb(14, 15, 44)
	majorLine  = rgb(26, 28, 86)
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
	const steadyLight, enemyLight, enemyLightReach = 0.6, 0.3, 3.6
	mesh := s.Floor.Mesh
	if mesh == nil {
		return
	}
	p.placeCrossings(mesh, s.Floor.Flash)
	for i := range s.Layers[scene.Effects] {
		if item := &s.Layers[scene.Effects][i]; item.Kind == scene.Light {
			p.lightCrossings(mesh, item.At, item.Radius, item.Hue, cmp.Or(item.Remaining, steadyLight))
		}
	}
	for i := range s.Layers[scene.Enemies] {
		enemy := &s.Layers[scene.Enemies][i]
		p.lightCrossings(mesh, enemy.At, enemyLightReach*enemy.Radius, enemy.Hue, enemyLight)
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
	const fullStrain = 22
	p.crossings = p.crossings[:0]
	for i, offset := range mesh.Offsets {
		rest := scene.Pt(float64(i%mesh.Cols)*mesh.Step.X, float64(i/mesh.Cols)*mesh.Step.Y)
		strain := (math.Abs(offset.X) + math.Abs(offset.Y)) / fullStrain
		light := scale(strainLight, factorOf(strain+flash))
		p.crossings = append(p.crossings, crossing{at: p.camera.Exact(rest.Plus(offset)), light: light})
	}
}

func (p *Painter) lightCrossings(mesh *scene.Mesh, at scene.Point, radius float64, hue neon.Hue, strength float64) {
	const brightest = 0.5
	light := p.ramp(hue)[fullHue]
	firstCol := max(0, int((at.X-radius)/mesh.Step.X))
	lastCol := min(mesh.Cols-1, int((at.X+radius)/mesh.Step.X))
	firstRow := max(0, int((at.Y-radius)/mesh.Step.Y))
	lastRow := min(mesh.Rows-1, int((at.Y+radius)/mesh.Step.Y))
	for row := firstRow; row <= lastRow; row++ {
		for col := firstCol; col <= lastCol; col++ {
			dx := float64(col)*mesh.Step.X - at.X
			dy := float64(row)*mesh.Step.Y - at.Y
			if near := 1 - (dx*dx+dy*dy)/(radius*radius); near > 0 {
				c := &p.crossings[row*mesh.Cols+col]
				c.light = add(c.light, scale(light, factorOf(brightest*strength*near*near)))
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
	if s.Floor.Unwalled {
		return
	}
	colours := p.ramp(s.Floor.Hue)
	for _, wall := range s.Floor.Walls {
		area := p.camera.Area(wall)
		p.hatch(area, colours)
		p.drawBox(area, colours, levelStrengths[neon.Half])
	}
	p.drawBox(p.camera.Area(scene.Rect{Max: s.Size}), colours, levelStrengths[neon.Full]+s.Floor.Flash)
}

// hatch fills the inside of a wall.
func (p *Painter) hatch(area image.Rectangle, colours *ramp) {
	const fill, hatch, hatchGap = 14, 30, 12
	p.frame.fill(area, add(background, colours[fill]))
	for y := area.Min.Y; y < area.Max.Y; y += max(2, int(p.length(hatchGap))) {
		p.frame.tint(image.Rect(area.Min.X, y, area.Max.X, y+1), colours[hatch-fill])
	}
}

// drawBox adds a tube round a rectangle.
func (p *Painter) drawBox(r image.Rectangle, colours *ramp, strength float64) {
	outside := int(p.pens.wall.reach)
	inside := min(outside, r.Dx()/2, r.Dy()/2)
	p.frame.border(r.Inset(-outside), outside+inside, func(depth int) colour {
		distance := float32(depth-outside) + 0.5
		return colours[uint8(p.pens.wall.at(distance*distance)*factorOf(strength)/one)]
	})
}

// drawVignette adds light that fades inwards from the edges of the arena in view.
func (p *Painter) drawVignette(s *scene.Scene) {
	if s.Vignette.Strength == 0 {
		return
	}
	area := s.Field().Intersect(p.frame.clip)
	p.drawEdgeLight(area, area.Dy()/VignetteShare, s.Vignette)
}

// VignetteShare is how many times taller the arena in view is than its vignette is thick.
const VignetteShare = 12

func (p *Painter) drawEdgeLight(area image.Rectangle, thickness int, vignette scene.Vignette) {
	const brightest = 90
	p.frame.border(area, min(thickness, area.Dx()/2), func(depth int) colour {
		near := 1 - float64(depth)/float64(thickness)
		return p.ramp(vignette.Hue)[uint8(brightest*vignette.Strength*near*near)]
	})
}
