// Package pixels paints a scene as an image, for a terminal that can show one: smooth
// tubes of light that add up where they meet.
//
// Nothing here blurs the whole frame, which would take too long. Each thing carries
// its own glow, so the cost follows what is lit.
package pixels

import (
	"image"
	"math"
	"unsafe"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/scene"
	"neonbreak/term"
)

// Painter paints one frame after another. Once it has seen each shape, it allocates nothing.
type Painter struct {
	frame frame
	grid  scene.Grid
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

// SetPalette takes the colours of the inks, which should be true colour.
func (p *Painter) SetPalette(palette *term.Palette) {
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

// Begin starts a black frame of a size in pixels, which is to cover a window of cols by rows.
func (p *Painter) Begin(size image.Point, cols, rows int) {
	// A column may cover coarsest world units, which shows every built-in arena whole at 80×24,
	// and the classic one in the narrowest window.
	const coarsest, marginShare, pixelsPerLineWidth, thinnest = 22, 60, 390, 1.3
	p.grid = scene.Grid{
		Cols: cols, Rows: rows, Aspect: 1, Coarsest: coarsest, Margin: size.Y / marginShare,
		DotsPerCell: scene.Pt(float64(size.X)/float64(cols), float64(size.Y)/float64(rows)),
	}
	p.frame.resize(size)
	p.frame.fill(p.frame.bounds(), background)
	p.setLineWidth(max(thinnest, math.Min(float64(size.Y), float64(size.X)*9/16)/pixelsPerLineWidth))
}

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
	p.pens.wall.shape(1.3*width, 9*width, 120)
	p.glows.clear()
}

// Paint draws a scene, and returns the row of text that is just below its banner.
func (p *Painter) Paint(s *scene.Scene) (rowBelowBanner int) {
	const flashShare, crowd = 0.25, 60
	p.crowded = len(s.Layers[scene.Enemies])+len(s.Layers[scene.Signs]) > crowd
	p.camera = &s.Camera
	p.camera.Frame(p.grid, &s.Framing)
	s.ThinMarkers()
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
	rowBelowBanner = p.drawBanner(&s.Banner)
	p.drawPoints(s.Labels)
	p.clearBehind(s)
	p.drawSplit(s)
	for layer := scene.Signs; layer <= scene.Markers; layer++ {
		p.drawLayer(s, layer)
	}
	p.frame.clip = p.frame.bounds()
	return rowBelowBanner
}

// Image is the frame so far. It shares the painter's memory, so the next Begin overwrites it.
func (p *Painter) Image() image.RGBA {
	const bytesPerPixel = 4
	first := (*byte)(unsafe.Pointer(unsafe.SliceData(p.frame.pixels)))
	return image.RGBA{
		Pix:    unsafe.Slice(first, bytesPerPixel*len(p.frame.pixels)),
		Stride: bytesPerPixel * p.frame.width,
		Rect:   p.frame.bounds(),
	}
}

func (p *Painter) ramp(hue neon.Hue) *ramp { return &p.ramps[hue] }

// length converts world units to pixels.
func (p *Painter) length(units float64) float64 { return units / p.camera.Scale.X }
