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

// markWalls frames the arena with a thin line, and shades the inner walls if they could not be washed.
func (f *coarseFrame) markWalls() {
	floor := &f.scene.Floor
	if !f.washes {
		for _, wall := range floor.Walls {
			eachPixel(f.camera.Area(wall), func(p image.Point) { f.mark(p, f.either('░', '#'), neon.Slate, neon.Half) })
		}
	}
	view := *f
	view.Clip = f.camera.Viewport
	frame := f.wallFrame()
	first, last := frame.Min, frame.Max.Sub(image.Pt(1, 1))
	ink := floor.Hue.At(neon.Soft)
	if floor.Flash > 0.5 {
		ink = neon.White.At(neon.Soft)
	} else if f.scene.Vignette.Strength > 0 {
		ink = f.scene.Vignette.Hue.At(neon.Soft)
	}
	view.put(first, f.either('╔', '+'), ink)
	view.put(image.Pt(last.X, first.Y), f.either('╗', '+'), ink)
	view.put(image.Pt(first.X, last.Y), f.either('╚', '+'), ink)
	view.put(last, f.either('╝', '+'), ink)
	shown := frame.Intersect(view.Clip)
	for x := shown.Min.X; x < shown.Max.X; x++ {
		view.put(image.Pt(x, first.Y), f.either('═', '='), ink)
		view.put(image.Pt(x, last.Y), f.either('═', '='), ink)
	}
	for y := shown.Min.Y; y < shown.Max.Y; y += painter.HalvesPerRow {
		view.put(image.Pt(first.X, y), f.either('║', '|'), ink)
		view.put(image.Pt(last.X, y), f.either('║', '|'), ink)
	}
}

// markFloor puts a faint cross where the floor's lines meet, which lights and flashes tint. It does not shake.
func (f *coarseFrame) markFloor() {
	const stillSpacing, scrollingSpacing = 8, 12
	grid := floorGrid{floorLayout: floorLayout{
		area: f.Clip, node: f.camera.Origin.Add(f.camera.Extent.Div(2)), spacing: stillSpacing,
	}}
	if f.camera.Scrolls() {
		grid.spacing = scrollingSpacing
	}
	glyph, ink, lit := '+', neon.GridCentre.At(neon.Faint), neon.Dim
	if !f.washes {
		glyph, ink, lit = f.either('·', '.'), f.plainFloorInk(), neon.Half
	}
	for i := range f.scene.Layers[scene.Effects] {
		light := &f.scene.Layers[scene.Effects][i]
		if light.Kind != scene.Light || f.scene.Detail == scene.Low {
			continue
		}
		at, radius := f.camera.Dot(light.At), light.Radius/f.camera.Scale.X
		reach := image.Pt(int(radius)+1, int(radius)+1)
		grid.visit(image.Rectangle{Min: at.Sub(reach), Max: at.Add(reach)}, func(p image.Point, _ bool) {
			if scene.PointAt(p.Sub(at)).Length() < radius && f.isEven(p) {
				f.put(p, glyph, light.Hue.At(lit))
			}
		})
	}
	if f.scene.Floor.Flash > 0 {
		ink = f.scene.Floor.Hue.At(neon.Half)
	}
	grid.visit(f.Clip, func(p image.Point, _ bool) {
		if f.isEven(p) {
			f.put(p, glyph, ink)
		}
	})
}

// plainFloorInk is the dimmest grey that the terminal can show.
func (f *coarseFrame) plainFloorInk() term.Ink {
	if f.depth == term.Mono {
		return neon.Slate.At(neon.Half)
	}
	return neon.Slate.At(neon.Dim)
}
