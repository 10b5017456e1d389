package blocks

import (
	"image"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/painter"
	"neonbreak/internal/draw/scene"
	"neonbreak/term"
)

// wallFrame is the rectangle on whose edge the outer wall is drawn: just outside the arena, where there is room.
// It does not shake.
func (f *coarseFrame) wallFrame() image.Rectangle {
	arena := image.Rectangle{Max: f.camera.Extent}.Add(f.camera.Origin)
	return arena.Inset(-1).Intersect(arena.Union(f.camera.Viewport))
}

// washVignette tints only the cells of the outer wall, or of the view's edge, and leaves the floor clear.
func (f *coarseFrame) washVignette() {
	vignette := f.scene.Vignette
	if vignette.Strength == 0 {
		return
	}
	view := Brush{Canvas: f.Canvas, Clip: f.camera.Viewport}
	for _, edge := range painter.Edges(f.wallFrame().Intersect(view.Clip)) {
		edge.Min.Y, edge.Max.Y = edge.Min.Y&^1, (edge.Max.Y+1)&^1
		view.lightRect(edge, vignette.Hue.At(neon.Fade(neon.Dim, vignette.Strength)), 0)
	}
}

// markings is the thin line round the arena, and the faint crosses where the floor's lines meet. They do not shake, so
// most frames begin from the same backdrop, and need them again only where a wash has wiped them out.
type markings struct {
	// view is all that shows, and frame is the wallFrame.
	view, frame       image.Rectangle
	crosses           floorLayout
	cross             rune
	wallInk, crossInk term.Ink
	ascii             bool
}

func (f *coarseFrame) layOutMarkings() markings {
	const stillSpacing, scrollingSpacing = 8, 12
	floor := &f.scene.Floor
	m := markings{
		view: f.camera.Viewport, frame: f.wallFrame(), ascii: f.Canvas.ASCII,
		cross: '+', wallInk: floor.Hue.At(neon.Soft), crossInk: neon.GridCentre.At(neon.Faint),
	}
	m.crosses = floorLayout{
		area: m.insideWalls().Intersect(m.view), node: f.camera.Origin.Add(f.camera.Extent.Div(2)),
		spacing: stillSpacing,
	}
	if f.camera.Scrolls() {
		m.crosses.spacing = scrollingSpacing
	}
	if !f.washes {
		m.cross, m.crossInk = f.either('·', '.'), f.plainFloorInk()
	}
	if floor.Flash > 0 {
		m.crossInk = floor.Hue.At(neon.Half)
	}
	if floor.Flash > 0.5 {
		m.wallInk = neon.White.At(neon.Soft)
	} else if f.scene.Vignette.Strength > 0 {
		m.wallInk = f.scene.Vignette.Hue.At(neon.Soft)
	}
	return m
}

// insideWalls is the pixels of the cells that the walls enclose.
func (m *markings) insideWalls() image.Rectangle {
	return image.Rect(m.frame.Min.X+1, m.frame.Min.Y|1+1, m.frame.Max.X-1, (m.frame.Max.Y-1)&^1)
}

func (m *markings) paintBackdrop(c *term.Canvas) {
	m.crosses.visit(m.crosses.area, func(p image.Point, _ bool) {
		c.PutGlyph(p.X, p.Y/painter.HalvesPerRow, m.cross, m.crossInk, 0)
	})
	m.paintWalls(c)
	c.LetTextYield()
}

func (m *markings) paintWalls(c *term.Canvas) {
	across, down, corners := '═', '║', [...]rune{'╔', '╗', '╚', '╝'}
	if m.ascii {
		across, down, corners = '=', '|', [...]rune{'+', '+', '+', '+'}
	}
	show := func(x, y int, glyph rune) {
		if image.Pt(x, y).In(m.view) {
			c.PutGlyph(x, y/painter.HalvesPerRow, glyph, m.wallInk, 0)
		}
	}
	first, last := m.frame.Min, m.frame.Max.Sub(image.Pt(1, 1))
	show(first.X, first.Y, corners[0])
	show(last.X, first.Y, corners[1])
	show(first.X, last.Y, corners[2])
	show(last.X, last.Y, corners[3])
	between := m.insideWalls().Intersect(m.view)
	for x := between.Min.X; x < between.Max.X; x++ {
		show(x, first.Y, across)
		show(x, last.Y, across)
	}
	for y := between.Min.Y; y < between.Max.Y; y += painter.HalvesPerRow {
		show(first.X, y, down)
		show(last.X, y, down)
	}
}

// restoreMarkings puts back those that a wash has wiped out. A cross is left out where it would cut a hole in one.
func (f *coarseFrame) restoreMarkings(m *markings) {
	for at, cell := range f.Canvas.Yielded() {
		p := image.Pt(at.X, at.Y*painter.HalvesPerRow)
		if !p.In(m.insideWalls()) || f.isEven(p) {
			f.putUnclipped(p, cell.Glyph, cell.FG)
		}
	}
}

// shadeInnerWalls is for when they cannot be washed.
func (f *coarseFrame) shadeInnerWalls() {
	for _, wall := range f.scene.Floor.Walls {
		eachPixel(f.camera.Area(wall), func(p image.Point) { f.mark(p, f.either('░', '#'), neon.Slate, neon.Half) })
	}
}

// lightCrosses tints the crosses that a light falls on.
func (f *coarseFrame) lightCrosses(m *markings) {
	lit := neon.Dim
	if !f.washes {
		lit = neon.Half
	}
	for i := range f.scene.Layers[scene.Effects] {
		light := &f.scene.Layers[scene.Effects][i]
		if light.Kind != scene.Light || f.scene.Detail == scene.Low {
			continue
		}
		at, radius := f.camera.Dot(light.At), light.Radius/f.camera.Scale.X
		reach := image.Pt(int(radius)+1, int(radius)+1)
		m.crosses.visit(image.Rectangle{Min: at.Sub(reach), Max: at.Add(reach)}, func(p image.Point, _ bool) {
			if scene.PointAt(p.Sub(at)).Length() < radius && f.isEven(p) {
				f.put(p, m.cross, light.Hue.At(lit))
			}
		})
	}
}

// plainFloorInk is the dimmest grey that the terminal can show.
func (f *coarseFrame) plainFloorInk() term.Ink {
	if f.depth == term.Mono {
		return neon.Slate.At(neon.Half)
	}
	return neon.Slate.At(neon.Dim)
}
