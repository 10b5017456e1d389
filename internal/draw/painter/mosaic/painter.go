// Package mosaic paints a scene in block sextants or octants, which divide a cell into six or eight dots.
//
// A cell has only two colours. Its dots take that of the most important thing in it, and its background is
// left for glow.
package mosaic

import (
	"image"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/painter"
	"neonbreak/internal/draw/scene"
	"neonbreak/term"
)

// Painter implements painter.Painter.
type Painter struct {
	painter.Cells
	kind   Kind
	glyphs []rune

	buffer   buffer
	floor    floor
	backdrop backdrop
	// overlay is for letters that go over a finished frame, so it has no backdrop.
	overlay buffer
	sprites spriteCache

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

// New returns a painter of a kind of mosaic, for a target.
func New(target *painter.Target, kind Kind) *Painter {
	p := &Painter{Cells: painter.Cells{Target: target}, kind: kind, glyphs: kind.Glyphs()}
	p.sprites.clear()
	return p
}

// Capabilities implements painter.Painter.
func (*Painter) Capabilities() painter.Capabilities { return painter.Capabilities{SharedColour: true} }

// aspect is a dot's height over its width, in a cell that is twice as high as it is wide.
func (k Kind) aspect() float64 { return 2 * dotsAcross / float64(k) }

// Grid implements painter.Painter. It lets things get smaller if that shows the whole world.
func (p *Painter) Grid(framing *scene.Framing) scene.Grid {
	// These are world units a column.
	const toFit, toFollow = 16, 13
	cols, rows := p.Canvas.Size()
	return scene.Grid{
		Cols: cols, Rows: rows, Coarsest: toFollow, Whole: framing.Fits(cols, rows, toFit),
		DotsPerCell: scene.Pt(dotsAcross, float64(p.kind)), Aspect: p.kind.aspect(),
	}
}

// Paint implements painter.Painter.
func (p *Painter) Paint(s *scene.Scene) (subtitleRow int) {
	cols, rows := p.Canvas.Size()
	p.camera = &s.Camera
	p.detail = s.Detail
	p.crowded = len(s.Layers[scene.Enemies]) >= crowd
	p.threats = len(s.Layers[scene.Enemies]) + len(s.Layers[scene.Hazards])
	p.buffer.resize(p.kind, cols, rows)

	p.buffer.clipTo(p.camera.Viewport)
	field := p.arena().Add(p.camera.Shake)
	if s.Landscape != nil {
		field = s.Field()
		p.drawLandscape(s)
	} else {
		p.drawFloor(s)
	}
	subtitleRow = p.drawTitle(&s.Title)

	p.buffer.clipTo(p.camera.Viewport.Intersect(field))
	p.drawVignette(s)
	p.drawSparks(s.Sparks)
	p.drawSplit(s)
	p.drawInnerWalls(s)
	for layer, items := range s.Layers {
		for i := range items {
			p.drawItem(&items[i], rankOf(scene.Layer(layer), &items[i]))
		}
	}
	p.buffer.flush(p.Canvas, p.glyphs)
	return subtitleRow
}

// DrawLetters implements painter.Painter. It draws nothing if the text does not fit.
func (p *Painter) DrawLetters(text string, cells scene.Rect, style scene.LetterStyle) {
	first, size := image.Pt(int(cells.Min.X), int(cells.Min.Y)), cells.Max.Minus(cells.Min)
	end := first.Add(image.Pt(round(size.X), round(size.Y)))
	area := image.Rectangle{Min: p.kind.firstDot(first), Max: p.kind.firstDot(end)}
	f, fits := p.kind.fit(text, area.Size())
	if !fits {
		return
	}
	cols, rows := p.Canvas.Size()
	p.overlay.resize(p.kind, cols, rows)
	p.overlay.clipTo(area)
	p.drawLetters(&p.overlay, text, f, area.Min.Add(area.Max).Div(2), style)
	p.overlay.flush(p.Canvas, p.glyphs)
}

// rankOf follows the order of the layers, except that nothing harmless may take a cell from a threat.
func rankOf(layer scene.Layer, item *scene.Item) rank {
	switch {
	case layer == scene.Effects:
		return effectRank
	case layer == scene.Hazards:
		return hazardRank
	case item.Kind == scene.Beacon, item.Bold:
		return shipRank
	case layer == scene.Enemies:
		return enemyRank
	}
	return signRank
}

// shows reports whether an ink differs from the background. One that does not must not be drawn: it would take
// a cell for nothing, and a terminal with no colours would show it at full brightness.
func (p *Painter) shows(ink term.Ink) bool { return p.Palette[ink] != p.Palette[0] }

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
