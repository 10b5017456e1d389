package blocks

import (
	"image"
	"math"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/painter"
	"neonbreak/internal/draw/scene"
	"neonbreak/term"
)

// Brush draws half blocks on a canvas, within a clipping rectangle. Its positions are in pixels, of which a cell
// has one across and two down. Most methods take both an ink and a glyph. A pixel canvas uses only the ink, and
// an ASCII canvas puts the glyph in the cell that holds the pixel.
type Brush struct {
	Canvas *term.Canvas
	Clip   image.Rectangle
}

// Light draws a pixel only if the ink is brighter than what is there. An ASCII canvas drops the faintest inks.
func (b Brush) Light(p image.Point, ink term.Ink, glyph byte) {
	if !p.In(b.Clip) {
		return
	}
	if !b.Canvas.ASCII {
		b.Canvas.Light(p.X, p.Y, ink)
	} else if neon.LevelOf(ink) >= neon.Dim && ink > b.Canvas.At(p.X, p.Y/2).FG {
		b.Set(p, ink, glyph)
	}
}

// Set draws a pixel over whatever is there.
func (b Brush) Set(p image.Point, ink term.Ink, glyph byte) {
	if !p.In(b.Clip) {
		return
	}
	if b.Canvas.ASCII {
		b.Canvas.Put(p.X, p.Y/2, term.Cell{Glyph: rune(glyph), FG: ink, Bold: neon.LevelOf(ink) >= neon.Full})
	} else {
		b.Canvas.Set(p.X, p.Y, ink)
	}
}

// dotGlyph returns the character for a dot in the half of a cell that p is in.
func dotGlyph(p image.Point) byte { return "'."[p.Y&1] }

// lineGlyph returns the character for a line that runs along a direction.
func lineGlyph(dx, dy float64) byte {
	eighths := int(math.Round(math.Atan2(dy, dx)/(math.Pi/4))) + 8
	return `-\|/`[eighths%4]
}

// Line lights every nth pixel of a line.
func (b Brush) Line(from, to image.Point, ink term.Ink, every int) {
	glyph := lineGlyph(float64(to.X-from.X), float64(to.Y-from.Y))
	walkLine(from, to, func(p image.Point, step int) {
		if step%every == 0 {
			b.Light(p, ink, glyph)
		}
	})
}

// Ring lights a circle one pixel thick.
func (b Brush) Ring(centre image.Point, radius float64, ink term.Ink) {
	for along := 0; float64(along) <= radius/math.Sqrt2+0.5; along++ {
		out := scene.Round(math.Sqrt(max(0, radius*radius-float64(along*along))))
		for _, p := range [...]image.Point{
			{along, out}, {-along, out}, {along, -out}, {-along, -out},
			{out, along}, {-out, along}, {out, -along}, {-out, -along},
		} {
			var glyph byte
			if b.Canvas.ASCII {
				glyph = lineGlyph(float64(-p.Y), float64(p.X))
			}
			b.Light(centre.Add(p), ink, glyph)
		}
	}
}

// Fill calls Set for every pixel of a rectangle.
func (b Brush) Fill(r image.Rectangle, ink term.Ink, glyph byte) {
	r = r.Intersect(b.Clip)
	if b.Canvas.ASCII {
		eachPixel(r, func(p image.Point) { b.Set(p, ink, glyph) })
	} else {
		b.Canvas.Fill(r, ink)
	}
}

// lightRect calls Light for every pixel of a rectangle.
func (b Brush) lightRect(r image.Rectangle, ink term.Ink, glyph byte) {
	r = r.Intersect(b.Clip)
	if b.Canvas.ASCII {
		eachPixel(r, func(p image.Point) { b.Light(p, ink, glyph) })
	} else {
		b.Canvas.Flood(r, ink)
	}
}

// disc fills a circle.
func (b Brush) disc(centre image.Point, radius float64, ink term.Ink, glyph byte) {
	reach := int(radius + 0.5)
	for y := -reach; y <= reach; y++ {
		half := int(math.Sqrt(max(0, (radius+0.5)*(radius+0.5)-float64(y*y))))
		b.Fill(image.Rect(-half, y, half+1, y+1).Add(centre), ink, glyph)
	}
}

// Outline draws the outermost pixels of a rectangle.
func (b Brush) Outline(r image.Rectangle, ink term.Ink, glyph byte) {
	for _, edge := range painter.Edges(r) {
		b.Fill(edge, ink, glyph)
	}
}

// lightOutline is like Outline, but leaves brighter pixels as they are.
func (b Brush) lightOutline(r image.Rectangle, ink term.Ink, glyph byte) {
	for _, edge := range painter.Edges(r) {
		b.lightRect(edge, ink, glyph)
	}
}

// Box is like Outline, with the characters of a box on an ASCII canvas.
func (b Brush) Box(r image.Rectangle, ink term.Ink) {
	for side, edge := range painter.Edges(r) {
		b.Fill(edge, ink, "||=="[side])
	}
	last := r.Max.Sub(image.Pt(1, 1))
	for _, corner := range [...]image.Point{r.Min, {last.X, r.Min.Y}, {r.Min.X, last.Y}, last} {
		b.Set(corner, ink, '+')
	}
}

// Text writes a line centred on a pixel, moved if need be to stay in view.
func (b Brush) Text(centre image.Point, text string, style term.Cell) {
	if !centre.In(b.Clip) {
		return
	}
	width := term.Width(text)
	col := max(b.Clip.Min.X, min(centre.X-width/2, b.Clip.Max.X-width))
	b.Canvas.Write(col, centre.Y/2, text, style)
}

// Caption writes a line of advice, centred at the bottom of the clip.
func (b Brush) Caption(text string) {
	b.Text(image.Pt((b.Clip.Min.X+b.Clip.Max.X)/2, b.Clip.Max.Y-painter.HalvesPerRow), text, scene.CaptionStyle())
}

// walkLine visits the pixels of a line, both ends included.
func walkLine(from, to image.Point, visit func(p image.Point, step int)) {
	span := to.Sub(from)
	steps := max(span.X, -span.X, span.Y, -span.Y)
	for step := range steps + 1 {
		t := float64(step) / float64(max(1, steps))
		visit(from.Add(image.Pt(scene.Round(float64(span.X)*t), scene.Round(float64(span.Y)*t))), step)
	}
}

func eachPixel(r image.Rectangle, visit func(p image.Point)) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			visit(image.Pt(x, y))
		}
	}
}
