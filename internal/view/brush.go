package view

import (
	"image"
	"math"

	"neonbreak/term"
)

// brush draws within a rectangle of pixels. Every mark has an ink and a
// character: a pixel canvas uses only the ink, and an ASCII canvas puts the
// character in the cell that the pixel is in.
type brush struct {
	canvas *term.Canvas
	clip   image.Rectangle
}

func wholeCanvas(c *term.Canvas) brush {
	cols, rows := c.Size()
	return brush{c, image.Rect(0, 0, cols, 2*rows)}
}

// light makes a mark only if it is brighter than what is there.
func (b brush) light(p image.Point, ink term.Ink, glyph byte) {
	switch {
	case !p.In(b.clip):
	case !b.canvas.ASCII:
		b.canvas.Light(p.X, p.Y, ink)
	case levelOf(ink) >= Dim && ink > b.canvas.At(p.X, p.Y/2).FG:
		b.set(p, ink, glyph)
	}
}

// set makes a mark over whatever is there.
func (b brush) set(p image.Point, ink term.Ink, glyph byte) {
	switch {
	case !p.In(b.clip):
	case b.canvas.ASCII:
		b.canvas.Put(p.X, p.Y/2, term.Cell{Glyph: rune(glyph), FG: ink, Bold: levelOf(ink) >= Full})
	default:
		b.canvas.Set(p.X, p.Y, ink)
	}
}

// speck is the character of a small thing in the upper or lower half of a cell.
func speck(p image.Point) byte { return "'."[p.Y&1] }

// slope is the character of a line that runs along a direction.
func slope(dx, dy float64) byte {
	eighths := int(math.Round(math.Atan2(dy, dx)/(math.Pi/4))) + 8
	return `-\|/`[eighths%4]
}

// walk visits the pixels of a line, both ends included.
func walk(from, to image.Point, visit func(p image.Point, step int)) {
	span := to.Sub(from)
	steps := max(span.X, -span.X, span.Y, -span.Y)
	for step := range steps + 1 {
		t := float64(step) / float64(max(1, steps))
		visit(from.Add(image.Pt(round(float64(span.X)*t), round(float64(span.Y)*t))), step)
	}
}

// line lights every nth pixel of a line.
func (b brush) line(from, to image.Point, ink term.Ink, every int) {
	glyph := slope(float64(to.X-from.X), float64(to.Y-from.Y))
	walk(from, to, func(p image.Point, step int) {
		if step%every == 0 {
			b.light(p, ink, glyph)
		}
	})
}

// ring lights a circle one pixel thick.
func (b brush) ring(centre image.Point, radius float64, ink term.Ink) {
	for along := 0; float64(along) <= radius/math.Sqrt2+0.5; along++ {
		out := round(math.Sqrt(max(0, radius*radius-float64(along*along))))
		for _, p := range [...]image.Point{
			{along, out}, {-along, out}, {along, -out}, {-along, -out},
			{out, along}, {-out, along}, {out, -along}, {-out, -along},
		} {
			var glyph byte
			if b.canvas.ASCII {
				glyph = slope(float64(-p.Y), float64(p.X))
			}
			b.light(centre.Add(p), ink, glyph)
		}
	}
}

// fill is set for a rectangle, and flood is light.
func (b brush) fill(r image.Rectangle, ink term.Ink, glyph byte) {
	if r = r.Intersect(b.clip); b.canvas.ASCII {
		eachPixel(r, func(p image.Point) { b.set(p, ink, glyph) })
	} else {
		b.canvas.Fill(r, ink)
	}
}

func (b brush) flood(r image.Rectangle, ink term.Ink, glyph byte) {
	if r = r.Intersect(b.clip); b.canvas.ASCII {
		eachPixel(r, func(p image.Point) { b.light(p, ink, glyph) })
	} else {
		b.canvas.Flood(r, ink)
	}
}

func eachPixel(r image.Rectangle, visit func(p image.Point)) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			visit(image.Pt(x, y))
		}
	}
}

func (b brush) disc(centre image.Point, radius float64, ink term.Ink, glyph byte) {
	reach := int(radius + 0.5)
	for y := -reach; y <= reach; y++ {
		half := int(math.Sqrt(max(0, (radius+0.5)*(radius+0.5)-float64(y*y))))
		b.fill(image.Rect(-half, y, half+1, y+1).Add(centre), ink, glyph)
	}
}

// edges is the four sides of a rectangle, one pixel thick on its inside. The first two are upright.
func edges(r image.Rectangle) [4]image.Rectangle {
	if r.Empty() {
		return [4]image.Rectangle{}
	}
	left, right, top, bottom := r, r, r, r
	left.Max.X, right.Min.X, top.Max.Y, bottom.Min.Y = r.Min.X+1, r.Max.X-1, r.Min.Y+1, r.Max.Y-1
	return [...]image.Rectangle{left, right, top, bottom}
}

func (b brush) outline(r image.Rectangle, ink term.Ink, glyph byte) {
	for _, edge := range edges(r) {
		b.fill(edge, ink, glyph)
	}
}

func (b brush) lightOutline(r image.Rectangle, ink term.Ink, glyph byte) {
	for _, edge := range edges(r) {
		b.flood(edge, ink, glyph)
	}
}

// box is an outline that has the characters of a box.
func (b brush) box(r image.Rectangle, ink term.Ink) {
	for side, edge := range edges(r) {
		b.fill(edge, ink, "||=="[side])
	}
	for _, corner := range [...]image.Point{r.Min, {r.Max.X - 1, r.Min.Y}, {r.Min.X, r.Max.Y - 1}, r.Max.Sub(image.Pt(1, 1))} {
		b.set(corner, ink, '+')
	}
}

// text writes a line centred on a pixel, moved if need be to stay in view.
func (b brush) text(centre image.Point, text string, model term.Cell) {
	if !centre.In(b.clip) {
		return
	}
	width := term.Width(text)
	col := max(b.clip.Min.X, min(centre.X-width/2, b.clip.Max.X-width))
	b.canvas.Write(col, centre.Y/2, text, model)
}

func round(f float64) int { return int(math.Round(f)) }
