package blocks

import (
	"cmp"
	"image"
	"math"
	"slices"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/painter"
	"neonbreak/internal/draw/scene"
	"neonbreak/term"
)

// Every mark is in WGL4, the set of characters that all common fonts have, and none is ever an emoji.

// drawMarks goes from the most important to the least, since the first mark in a cell keeps it.
func (f *coarseFrame) drawMarks(markings *markings) {
	layers := &f.scene.Layers
	for i := range layers[scene.Arrows] {
		f.markArrow(&layers[scene.Arrows][i])
	}
	for layer := scene.Signs; layer <= scene.Ships; layer++ {
		for i := range slices.Backward(layers[layer]) {
			item := &layers[layer][i]
			switch {
			case item.Kind == scene.Pointer:
				f.markPointer(item)
			case item.Kind == scene.Cross:
				f.mark(f.camera.Dot(item.At), '+', item.Hue, item.FadedLevel())
			case item.Kind == scene.Body && !isSolid(layer, item):
				f.markBody(item)
			}
		}
	}
	if !f.washes {
		f.shadeInnerWalls()
	}
	f.Clip = f.Clip.Intersect(markings.insideWalls())
	for _, layer := range [...]scene.Layer{scene.Ships, scene.Signs, scene.Effects} {
		for i := range slices.Backward(layers[layer]) {
			f.markItem(layer, &layers[layer][i])
		}
	}
	for i := range f.scene.Sparks {
		f.markSpark(&f.scene.Sparks[i])
	}
	f.lightCrosses(markings)
	f.restoreMarkings(markings)
}

// put writes a character in the cell that holds a pixel, unless that has a solid, a wall or a character already.
func (f *coarseFrame) put(p image.Point, glyph rune, ink term.Ink) {
	if p.In(f.Clip) {
		f.putUnclipped(p, glyph, ink)
	}
}

func (f *coarseFrame) putUnclipped(p image.Point, glyph rune, ink term.Ink) {
	row := p.Y / painter.HalvesPerRow
	if f.Canvas.HasFirmText(p.X, row) {
		return
	}
	upper, lower := f.Canvas.Pixel(p.X, p.Y&^1), f.Canvas.Pixel(p.X, p.Y|1)
	covered := upper == wallInk() || lower == wallInk() || neon.LevelOf(max(upper, lower)) >= neon.Half
	if !covered {
		f.Canvas.PutGlyph(p.X, row, glyph, ink, min(upper, lower))
	}
}

// mark is put for a hue at any level. A thin character is invisible below neon.Half, and is left out below neon.Dim.
func (f *coarseFrame) mark(p image.Point, glyph rune, hue neon.Hue, level neon.Level) {
	if level >= neon.Dim {
		f.put(p, glyph, hue.At(max(neon.Half, min(neon.Soft, level))))
	}
}

// either returns the first character, or the second on an ASCII canvas.
func (f *coarseFrame) either(glyph, ascii rune) rune {
	if f.Canvas.ASCII {
		return ascii
	}
	return glyph
}

func pixelOf(exact scene.Point) image.Point {
	return image.Pt(int(math.Floor(exact.X)), int(math.Floor(exact.Y)))
}

// speck is a dot at the top, the middle or the foot of a cell, whichever is nearest to a place in pixels.
func (f *coarseFrame) speck(exact scene.Point) rune {
	specks := [...]rune{'\'', f.either('·', '.'), '.'}
	rows := exact.Y / painter.HalvesPerRow
	return specks[int((rows-math.Floor(rows))*float64(len(specks)))%len(specks)]
}

func (f *coarseFrame) markItem(layer scene.Layer, item *scene.Item) {
	at := f.camera.Dot(item.At)
	switch item.Kind {
	case scene.Body, scene.Ghost:
		if !f.washes && isSilhouette(layer, item) {
			body := f.spriteOf(item)
			for _, d := range body.dots {
				f.mark(d.from(body.at), ':', item.Hue, neon.Half)
			}
		}
	case scene.Bubble:
		reach := f.spriteOf(item).Size/2 + 1
		f.mark(at.Sub(image.Pt(reach, 0)), '(', item.Hue, neon.Soft)
		f.mark(at.Add(image.Pt(reach, 0)), ')', item.Hue, neon.Soft)
	case scene.Streak:
		f.mark(at, f.either('•', rune(lineGlyph(item.To.X, item.To.Y))), item.Hue, neon.Soft)
	case scene.Line:
		if !item.Bold || !f.washes {
			f.markLine(item)
		}
	case scene.Ring:
		if !f.washes || layer != scene.Effects && !item.Bold {
			f.markRing(layer, item)
		}
	case scene.Flare:
		ahead := scene.Polar(item.Angle, float64(f.spriteOf(item).Size)/2+1)
		f.mark(pixelOf(f.camera.Exact(item.At).Plus(ahead)), '*', item.Hue, item.Level)
	case scene.Cross, scene.Dot, scene.Ball, scene.Fireball, scene.Box:
		f.mark(at, '*', item.Hue, item.FadedLevel())
	}
}

// markBody writes a harmless body as its mark or its text. A mark that has faded shrinks to a speck.
func (f *coarseFrame) markBody(item *scene.Item) {
	const fadedFrom = -3
	level := neon.Soft
	if item.Brighten <= fadedFrom {
		level = neon.Half
	}
	exact := f.camera.Exact(item.At)
	if glyph := item.Shape.Mark; glyph != 0 {
		glyph = f.either(glyph, rune(item.Shape.Text[0][0][0][0]))
		if level == neon.Half {
			glyph = f.speck(exact)
		}
		f.mark(pixelOf(exact), glyph, item.Hue, level)
		return
	}
	text := f.sprites.Get(spriteKey{shape: item.Shape, ascii: true, coarse: true}, item.Angle)
	at := image.Pt(place(text, f.camera, item.At).at.X, pixelOf(exact).Y)
	for _, d := range text.dots {
		// A sign is all in the colour of its trim, since its own might be taken for a threat's.
		f.mark(d.from(at), rune(d.glyph), cmp.Or(item.Trim, item.Hue), level)
	}
}

// markLine is a row of specks if it is dim, and of strokes if it is bright.
func (f *coarseFrame) markLine(line *scene.Item) {
	from := f.camera.Exact(line.At)
	way := f.camera.Exact(line.To).Minus(from)
	steps := scene.Round(max(math.Abs(way.X), math.Abs(way.Y)/painter.HalvesPerRow))
	level := line.FadedLevel()
	stroke, fits := strokeAlong(way)
	if line.Bold {
		stroke, fits = rune(lineGlyph(way.X, way.Y)), true
	}
	for step := 0; step <= steps; step += max(1, int(line.Gap)) {
		exact := from.Plus(way.Times(float64(step) / float64(max(1, steps))))
		glyph := stroke
		if level < neon.Soft || !fits {
			glyph = f.speck(exact)
		}
		f.mark(pixelOf(exact), glyph, line.Hue, level)
	}
}

// strokeAlong returns the character for a line that runs along a way, in pixels. None fits a shallow slope, where
// strokes would make a staircase.
func strokeAlong(way scene.Point) (stroke rune, fits bool) {
	const level, slanted, upright = 0.1, 0.9, 5
	across, down := math.Abs(way.X), math.Abs(way.Y)
	switch {
	case down < level*across:
		return '-', true
	case down <= slanted*across:
		return 0, false
	case down > upright*across:
		return '|', true
	case way.X*way.Y > 0:
		return '\\', true
	}
	return '/', true
}

// markRing is like markLine. A ring that is only an effect is always specks, and has fewer.
func (f *coarseFrame) markRing(layer scene.Layer, ring *scene.Item) {
	const effectSpacing, fewest = 2.5, 8
	centre := f.camera.Exact(ring.At)
	radius := ring.Radius/f.camera.Scale.X + float64(ring.Gap)
	level := ring.FadedLevel()
	spacing := 1.0
	if layer == scene.Effects {
		spacing = effectSpacing
	}
	steps := max(fewest, int(2*math.Pi*radius/spacing))
	sin, cos := math.Sincos(2 * math.Pi / float64(steps))
	out := scene.Pt(radius, 0)
	for range steps {
		exact := centre.Plus(out)
		glyph := f.speck(exact)
		if stroke, fits := strokeAlong(scene.Pt(-out.Y, out.X)); fits && level >= neon.Soft && layer != scene.Effects {
			glyph = stroke
		}
		f.mark(pixelOf(exact), glyph, ring.Hue, level)
		out = out.Turned(sin, cos)
	}
}

func (f *coarseFrame) markSpark(spark *scene.Spark) {
	level := neon.Fade(spark.Level, spark.Remaining())
	exact := f.camera.Exact(spark.At)
	glyph := f.speck(exact)
	if level >= neon.Pale {
		glyph = '*'
	}
	if at := pixelOf(exact); f.isEven(at) {
		f.mark(at, glyph, spark.Hue, level)
	}
}

// isEven reports whether both pixels of a cell are alike, so that a mark would cut no hole in a wash.
func (f *coarseFrame) isEven(p image.Point) bool {
	return f.Canvas.Pixel(p.X, p.Y) == f.Canvas.Pixel(p.X, p.Y^1)
}

// markPointer is a cross in brackets, so that it still shows when it is on a threat.
func (f *coarseFrame) markPointer(pointer *scene.Item) {
	const arm = 2
	view := *f
	view.Clip = f.camera.Viewport
	at := painter.Clamp(f.camera.Dot(pointer.At).Sub(f.camera.Shake), view.Clip)
	view.mark(at, '+', neon.White, neon.Soft)
	view.mark(at.Sub(image.Pt(arm, 0)), '-', neon.White, neon.Soft)
	view.mark(at.Add(image.Pt(arm, 0)), '-', neon.White, neon.Soft)
}

// markArrow points out of the view. In ASCII, where enemies are characters too, it is dark on grey.
func (f *coarseFrame) markArrow(arrow *scene.Item) {
	if !f.camera.Scrolls() {
		return
	}
	view := *f
	view.Clip = f.camera.Viewport
	at := f.camera.Dot(arrow.At)
	tip := painter.Clamp(at, view.Clip)
	out := at.Sub(tip)
	var glyph rune
	switch sideways := max(out.X, -out.X) >= max(out.Y, -out.Y); {
	case sideways && out.X < 0:
		glyph = f.either('←', '<')
	case sideways:
		glyph = f.either('→', '>')
	case out.Y < 0:
		glyph = f.either('↑', '^')
	default:
		glyph = f.either('↓', 'v')
	}
	row := tip.Y / painter.HalvesPerRow
	if !f.Canvas.ASCII {
		view.mark(tip, glyph, arrow.Hue, arrow.Level)
	} else if !f.Canvas.HasFirmText(tip.X, row) {
		f.Canvas.Put(tip.X, row, term.Cell{Glyph: glyph, BG: neon.Slate.At(neon.Soft)})
	}
}
