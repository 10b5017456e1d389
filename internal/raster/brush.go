package raster

import (
	"image"
	"math"

	"neonbreak/internal/neon"
	"neonbreak/term"
)

// Brush draws within a rectangle of pixels. Every mark has an ink and a
// character: a pixel canvas uses only the ink, and an ASCII canvas puts the
// character in the cell that the pixel is in.
type Brush struct {
	Canvas *term.Canvas
	Clip   image.Rectangle
}

func WholeCanvas(c *term.Canvas) Brush {
	cols, rows := c.Size()
	return Brush{c, image.Rect(0, 0, cols, 2*rows)}
}

// Light makes a mark only if it is brighter than what is there.
func (b Brush) Light(p image.Point, ink term.Ink, glyph byte) {
	switch {
	case !p.In(b.Clip):
	case !b.Canvas.ASCII:
		b.Canvas.Light(p.X, p.Y, ink)
	case neon.LevelOf(ink) >= neon.Dim && ink > b.Canvas.At(p.X, p.Y/2).FG:
		b.Set(p, ink, glyph)
	}
}

// Set makes a mark over whatever is there.
func (b Brush) Set(p image.Point, ink term.Ink, glyph byte) {
	switch {
	case !p.In(b.Clip):
	case b.Canvas.ASCII:
		b.Canvas.Put(p.X, p.Y/2, term.Cell{Glyph: rune(glyph), FG: ink, Bold: neon.LevelOf(ink) >= neon.Full})
	default:
		b.Canvas.Set(p.X, p.Y, ink)
	}
}

// Speck is the character of a small thing in the upper or lower half of a cell.
func Speck(p image.Point) byte { return "'."[p.Y&1] }

// Slope is the character of a line that runs along a direction.
func Slope(dx, dy float64) byte {
	eighths := int(math.Round(math.Atan2(dy, dx)/(math.Pi/4))) + 8
	return `-\|/`[eighths%4]
}

// Walk visits the pixels of a line, both ends included.
func Walk(from, to image.Point, visit func(p image.Point, step int)) {
	span := to.Sub(from)
	steps := max(span.X, -span.X, span.Y, -span.Y)
	for step := range steps + 1 {
		t := float64(step) / float64(max(1, steps))
		visit(from.Add(image.Pt(Round(float64(span.X)*t), Round(float64(span.Y)*t))), step)
	}
}

// Line lights every nth pixel of a line.
func (b Brush) Line(from, to image.Point, ink term.Ink, every int) {
	glyph := Slope(float64(to.X-from.X), float64(to.Y-from.Y))
	Walk(from, to, func(p image.Point, step int) {
		if step%every == 0 {
			b.Light(p, ink, glyph)
		}
	})
}

// Ring lights a circle one pixel thick.
func (b Brush) Ring(centre image.Point, radius float64, ink term.Ink) {
	for along := 0; float64(along) <= radius/math.Sqrt2+0.5; along++ {
		out := Round(math.Sqrt(max(0, radius*radius-float64(along*along))))
		for _, p := range [...]image.Point{
			{along, out}, {-along, out}, {along, -out}, {-along, -out},
			{out, along}, {-out, along}, {out, -along}, {-out, -along},
		} {
			var glyph byte
			if b.Canvas.ASCII {
				glyph = Slope(float64(-p.Y), float64(p.X))
			}
			b.Light(centre.Add(p), ink, glyph)
		}
	}
}

// Fill is set for a rectangle, and flood is light.
func (b Brush) Fill(r image.Rectangle, ink term.Ink, glyph byte) {
	if r = r.Intersect(b.Clip); b.Canvas.ASCII {
		eachPixel(r, func(p image.Point) { b.Set(p, ink, glyph) })
	} else {
		b.Canvas.Fill(r, ink)
	}
}

func (b Brush) flood(r image.Rectangle, ink term.Ink, glyph byte) {
	if r = r.Intersect(b.Clip); b.Canvas.ASCII {
		eachPixel(r, func(p image.Point) { b.Light(p, ink, glyph) })
	} else {
		b.Canvas.Flood(r, ink)
	}
}

func eachPixel(r image.Rectangle, visit func(p image.Point)) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			visit(image.Pt(x, y))
		}
	}
}

func (b Brush) Disc(centre image.Point, radius float64, ink term.Ink, glyph byte) {
	reach := int(radius + 0.5)
	for y := -reach; y <= reach; y++ {
		half := int(math.Sqrt(max(0, (radius+0.5)*(radius+0.5)-float64(y*y))))
		b.Fill(image.Rect(-half, y, half+1, y+1).Add(centre), ink, glyph)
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

func (b Brush) Outline(r image.Rectangle, ink term.Ink, glyph byte) {
	for _, edge := range edges(r) {
		b.Fill(edge, ink, glyph)
	}
}

func (b Brush) LightOutline(r image.Rectangle, ink term.Ink, glyph byte) {
	for _, edge := range edges(r) {
		b.flood(edge, ink, glyph)
	}
}

// Box is an outline that has the characters of a box.
func (b Brush) Box(r image.Rectangle, ink term.Ink) {
	for side, edge := range edges(r) {
		b.Fill(edge, ink, "||=="[side])
	}
	for _, corner := range [...]image.Point{r.Min, {r.Max.X - 1, r.Min.Y}, {r.Min.X, r.Max.Y - 1}, r.Max.Sub(image.Pt(1, 1))} {
		b.Set(corner, ink, '+')
	}
}

// Text writes a line centred on a pixel, moved if need be to stay in view.
func (b Brush) Text(centre image.Point, Text string, model term.Cell) {
	if !centre.In(b.Clip) {
		return
	}
	width := term.Width(Text)
	col := max(b.Clip.Min.X, min(centre.X-width/2, b.Clip.Max.X-width))
	b.Canvas.Write(col, centre.Y/2, Text, model)
}

func Round(f float64) int { return int(math.Round(f)) }

func ClampPoint(p image.Point, r image.Rectangle) image.Point {
	return image.Pt(max(r.Min.X, min(r.Max.X-1, p.X)), max(r.Min.Y, min(r.Max.Y-1, p.Y)))
}

func Sign(n int) int { return max(-1, min(1, n)) }
