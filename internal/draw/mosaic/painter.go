// Package mosaic paints a scene in block sextants or octants, which divide a cell into six or eight dots.
//
// A cell has only two colours. Its dots take that of the most important thing in it, and its background is
// left for glow.
package mosaic

import (
	"image"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/scene"
	"neonbreak/term"
)

// Painter paints one frame after another. Once it has seen each shape at each facing, it allocates nothing.
// Call Configure before anything else.
type Painter struct {
	kind    Kind
	glyphs  []rune
	palette *term.Palette

	buffer   buffer
	floor    floor
	backdrop backdrop
	// overlay is for letters that go over a finished frame, so it has no backdrop.
	overlay buffer
	sprites spriteCache
	dots    scene.DotSpacer

	// These are of the scene that is being painted.
	camera *scene.Camera
	detail scene.Detail
	// crowded says that there are so many enemies that a ship needs more light to be found.
	crowded bool
	// threats counts the enemies and their bullets.
	threats int
}

// crowd is how many enemies make a scene crowded.
const crowd = 40

// Configure sets the kind of mosaic, and the palette that will show it.
func (p *Painter) Configure(kind Kind, palette *term.Palette) {
	p.palette = palette
	if kind != p.kind {
		p.kind = kind
		p.glyphs = kind.Glyphs()
		p.sprites.clear()
	}
}

// aspect is a dot's height over its width, in a cell that is twice as high as it is wide.
func (k Kind) aspect() float64 { return 2 * dotsAcross / float64(k) }

// gridFor divides a window into dots. It lets things get smaller if that shows the whole world.
func (k Kind) gridFor(cols, rows int, framing *scene.Framing) scene.Grid {
	// These are world units a column. The first shows every boss's arena in 80×23.
	const toFit, toFollow = 16, 13
	grid := scene.Grid{
		Cols: cols, Rows: rows, DotsPerCell: scene.Pt(dotsAcross, float64(k)), Aspect: k.aspect(), Coarsest: toFit,
	}
	freeRows := rows - framing.TopRows - framing.BottomRows
	if framing.Size.X > float64(toFit*cols) || framing.Size.Y > float64(2*toFit*freeRows) {
		grid.Coarsest = toFollow
	}
	return grid
}

// Paint replaces all of a canvas with a scene, and returns the row of text that is just below its banner.
// Labels and the caption are left to the caller.
func (p *Painter) Paint(c *term.Canvas, s *scene.Scene) (rowBelowBanner int) {
	cols, rows := c.Size()
	p.camera = &s.Camera
	p.detail = s.Detail
	p.crowded = len(s.Layers[scene.Enemies]) >= crowd
	p.threats = len(s.Layers[scene.Enemies]) + len(s.Layers[scene.Hazards])
	p.camera.Frame(p.kind.gridFor(cols, rows, &s.Framing), &s.Framing)
	s.ThinMarkers()
	p.buffer.resize(p.kind, cols, rows)
	p.dots = scene.DotSpacer{}

	p.buffer.clipTo(p.camera.Viewport)
	field := p.arena().Add(p.camera.Shake)
	if s.Landscape != nil {
		field = s.Field()
		p.drawLandscape(c, s)
	} else {
		p.drawFloor(c, s)
	}
	rowBelowBanner = p.drawBanner(&s.Banner)

	p.buffer.clipTo(p.camera.Viewport.Intersect(field))
	p.drawVignette(s)
	p.drawSparks(s.Sparks)
	p.drawSplit(s)
	p.drawInnerWalls(s)
	for layer, items := range s.Layers {
		for i := range items {
			p.drawItem(&items[i], rankOf(scene.Layer(layer), items[i].Kind))
		}
	}
	p.buffer.flush(c, p.glyphs)
	return rowBelowBanner
}

// DrawLetters draws text in the large font, as large as fits some cells, in their middle. It draws nothing
// if the text does not fit.
func (p *Painter) DrawLetters(c *term.Canvas, text string, cells image.Rectangle, paint scene.Paint) {
	area := image.Rectangle{Min: p.kind.firstDot(cells.Min), Max: p.kind.firstDot(cells.Max)}
	f, fits := p.kind.fit(text, area.Size())
	if !fits {
		return
	}
	cols, rows := c.Size()
	p.overlay.resize(p.kind, cols, rows)
	p.overlay.clipTo(area)
	p.drawLetters(&p.overlay, text, f, area.Min.Add(area.Max).Div(2), paint)
	p.overlay.flush(c, p.glyphs)
}

// rankOf follows the order of the layers, except that nothing harmless may take a cell from a threat.
func rankOf(layer scene.Layer, kind scene.Kind) rank {
	switch {
	case layer == scene.Effects:
		return effectRank
	case layer == scene.Hazards:
		return hazardRank
	case kind == scene.Pilot, kind == scene.Tank:
		return shipRank
	case layer == scene.Enemies:
		return enemyRank
	}
	return signRank
}

// shows reports whether an ink differs from the background. One that does not must not be drawn: it would take
// a cell for nothing, and a terminal with no colours would show it at full brightness.
func (p *Painter) shows(ink term.Ink) bool { return p.palette[ink] != p.palette[0] }

// pen returns a pen with no glow, and whether the palette can show it.
func (p *Painter) pen(r rank, hue neon.Hue, level neon.Level) (with pen, visible bool) {
	return pen{rank: r, ink: hue.At(level)}, p.shows(hue.At(level))
}

// arena is the dots that the world covers when it is not shaking.
func (p *Painter) arena() image.Rectangle {
	return image.Rectangle{Max: p.camera.Extent}.Add(p.camera.Origin)
}

// length converts world units to dots across.
func (p *Painter) length(units float64) float64 { return units / p.camera.Scale.X }
