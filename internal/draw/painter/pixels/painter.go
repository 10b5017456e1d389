// Package pixels paints a scene as an image, for a terminal that can show one: smooth
// tubes of light that add up where they meet.
//
// Nothing here blurs the whole frame, which would take too long. Each thing carries
// its own glow, so the cost follows what is lit.
package pixels

import (
	"image"
	"math"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/painter"
	"neonbreak/internal/draw/scene"
	"neonbreak/term"
)

// Painter implements painter.Painter.
type Painter struct {
	target *painter.Target
	// hasImage is set once something has been drawn in this frame.
	hasImage bool
	frame    frame
	grid     scene.Grid
	// ramps has one for each hue, and palette the flat colour of each ink.
	ramps   [neon.HueCount]ramp
	palette term.Palette

	camera *scene.Camera
	// lineWidth is that of an outline, in pixels. The pens and glows are made for it.
	lineWidth float64
	pens      struct{ fine, outline, lit, heavy, glowing, halo, wall, letters pen }
	glows     glowCache
	landscape landscape
	// letterHeight is what the pen for letters was made for.
	letterHeight float64
	// crowded is set for a frame with too many bodies to draw each outline afresh.
	crowded bool
	// glare says where effects are bright enough to hide something.
	glare glareMap
	// flashArea is how many pixels the flashes of this frame may still cover.
	flashArea float64

	// These are kept only for their memory.
	corners   []scene.Point
	crossings []crossing
	mask      mask
}

// New returns a painter for a target.
func New(target *painter.Target) *Painter { return &Painter{target: target} }

// Capabilities implements painter.Painter.
func (*Painter) Capabilities() painter.Capabilities {
	return painter.Capabilities{
		FineLines: true, SmoothMotion: true, SoftLight: true, ManyEffects: true, BendingFloor: true,
		FloatingText: true, SmallNumbers: true, Signs: true,
	}
}

// setPalette takes the colours of the inks, which should be true colour.
func (p *Painter) setPalette(palette *term.Palette) {
	if p.palette == *palette {
		return
	}
	p.palette = *palette
	for hue := range neon.HueCount {
		p.ramps[hue] = newRamp(palette[hue.At(neon.Full)])
	}
	p.glows.clear()
	p.landscape.field = image.Rectangle{}
}

// Grid implements painter.Painter.
func (p *Painter) Grid(*scene.Framing) scene.Grid { return GridOf(p.target) }

// GridOf divides a window into the pixels of its image.
func GridOf(target *painter.Target) scene.Grid {
	// A column may cover coarsest world units, which shows every built-in arena whole at 80×24,
	// and the classic one in the narrowest window.
	const coarsest, marginShare = 22, 60
	cols, rows := target.Canvas.Size()
	size := target.ImageSize
	return scene.Grid{
		Cols: cols, Rows: rows, Aspect: 1, Coarsest: coarsest, Margin: size.Y / marginShare,
		DotsPerCell: scene.Pt(float64(size.X)/float64(cols), float64(size.Y)/float64(rows)),
	}
}

// Begin implements painter.Painter. A frame in which nothing is drawn has no image.
func (p *Painter) Begin() { p.hasImage = false }

// startImage gives the frame a black image, unless it has one.
func (p *Painter) startImage() {
	if p.hasImage {
		return
	}
	p.hasImage = true
	size := p.target.ImageSize
	p.grid = p.Grid(nil)
	p.setPalette(p.target.Palette)
	p.frame.resize(size)
	p.frame.fill(p.frame.bounds(), background)
	p.setLineWidth(LineWidth(size))
}

// LineWidth is the width of an outline in an image of some size.
func LineWidth(size image.Point) float64 {
	const pixelsPerLineWidth, thinnest = 390, 1.3
	return max(thinnest, math.Min(float64(size.Y), float64(size.X)*9/16)/pixelsPerLineWidth)
}

// wallGlow is how far the light of a wall reaches, in line widths.
const wallGlow = 9

func (p *Painter) setLineWidth(width float64) {
	if width == p.lineWidth {
		return
	}
	p.lineWidth = width
	p.letterHeight = 0
	p.pens.fine.shape(0.7*width, 0, 0)
	p.pens.outline.shape(width, 0, 0)
	// A mask keeps only the brighter of an outline and its halo, so it takes a wider line to look the same.
	p.pens.lit.shape(1.25*width, 0, 0)
	p.pens.heavy.shape(1.5*width, 0, 0)
	p.pens.glowing.shape(1.1*width, 4*width, 110)
	p.pens.halo.shape(0, 7.5*width, 120)
	p.pens.wall.shape(1.3*width, wallGlow*width, 120)
	p.glows.clear()
}

// Paint implements painter.Painter.
func (p *Painter) Paint(s *scene.Scene) (subtitleRow int) {
	const flashShare, crowd = 0.25, 60
	p.target.Canvas.Clear()
	p.Begin()
	p.startImage()
	p.crowded = len(s.Layers[scene.Enemies])+len(s.Layers[scene.Signs]) > crowd
	p.camera = &s.Camera
	p.flashArea = flashShare * float64(len(p.frame.pixels))
	p.frame.clip = p.camera.Viewport.Intersect(p.frame.bounds())
	p.glare.reset(p.frame.bounds().Size())
	if s.Landscape != nil {
		p.drawLandscape(s)
	}
	p.drawGrid(s)
	p.drawVignette(s)
	p.drawLayer(s, scene.Effects)
	p.drawSparks(s.Sparks)
	p.drawWalls(s)
	subtitleRow = p.drawTitle(&s.Title)
	p.drawPoints(s.Labels)
	p.clearBehind(s)
	p.drawSplit(s)
	for layer := scene.Signs; layer <= scene.Arrows; layer++ {
		p.drawLayer(s, layer)
	}
	p.frame.clip = p.frame.bounds()
	return subtitleRow
}

// Finish implements painter.Painter.
func (p *Painter) Finish() (img image.RGBA, ok bool) {
	if !p.hasImage {
		return image.RGBA{}, false
	}
	p.moveBackgroundsIntoImage()
	return p.frame.image(), true
}

func (p *Painter) ramp(hue neon.Hue) *ramp { return &p.ramps[hue] }

// length converts world units to pixels.
func (p *Painter) length(units float64) float64 { return units / p.camera.Scale.X }
