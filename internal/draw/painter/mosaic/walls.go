package mosaic

import (
	"image"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/painter"
	"neonbreak/internal/draw/scene"
	"neonbreak/term"
)

// backdrop is the floor with the arena's outer wall on it. Those are most of a frame's cells and seldom change, so
// they are painted again only when they do.
type backdrop struct {
	layout backdropLayout
	// strips is the ground of a landscape, which takes the place of both.
	strips []scene.Strip
	canvas term.Canvas
}

// backdropLayout is all that the backdrop depends on.
type backdropLayout struct {
	floor floorLayout
	land  landLayout
	// wall and viewport are in dots. An arena with no outer wall has an empty one.
	wall, viewport image.Rectangle
	wallPen        pen
}

// drawBackdrop replaces the whole canvas. The buffer must be empty.
func (p *Painter) drawBackdrop(s *scene.Scene, floor floorLayout) {
	layout := backdropLayout{floor: floor, viewport: p.camera.Viewport, wallPen: outerWallPen(s)}
	if !s.Floor.Unwalled {
		layout.wall = p.arena().Add(p.camera.Shake)
	}
	if layout != p.backdrop.layout {
		p.backdrop.layout = layout
		p.floor.layout = floor
		p.backdrop.canvas.Resize(p.Canvas.Size())
		p.floor.layer.Draw(&p.backdrop.canvas, floor, p.floor.paint)
		p.buffer.keepAsBackdrop() // This forgets the old wall.
		p.buffer.box(layout.wall, layout.wallPen)
		p.buffer.keepAsBackdrop()
		p.buffer.flush(&p.backdrop.canvas, p.glyphs)
	}
	p.Canvas.ResetTo(&p.backdrop.canvas)
}

// isDark is true of the hues whose walls can be a level brighter without outshining what moves.
func isDark(hue neon.Hue) bool { return hue <= neon.Violet }

// drawInnerWall makes it solid and dull, so that it does not look like an enemy of the same colour.
func (p *Painter) drawInnerWall(area image.Rectangle, hue neon.Hue) {
	rim := pen{rank: wallRank, ink: hue.At(neon.Half)}
	if !p.shows(hue.At(neon.Dim)) {
		p.buffer.fill(area, rim)
		return
	}
	if isDark(hue) {
		rim.ink = hue.At(neon.Soft)
	}
	p.buffer.box(area, rim)
	// The fill is the background of the cells, so it goes in those that are mostly within the wall.
	half := p.kind.firstDot(image.Pt(1, 1)).Div(2)
	cells := p.kind.cellsOf(image.Rectangle{Min: area.Min.Add(half), Max: area.Max.Sub(half)})
	p.buffer.cover(cells, pen{rank: wallRank, ink: rim.ink, glow: hue.At(neon.Dim)})
}

func (p *Painter) drawInnerWalls(s *scene.Scene) {
	if s.Floor.Unwalled {
		return
	}
	for _, wall := range s.Floor.Walls {
		p.drawInnerWall(p.camera.Area(wall), s.Floor.Hue)
	}
}

func outerWallPen(s *scene.Scene) pen {
	hue := s.Floor.Hue
	edge := pen{rank: wallRank, ink: hue.At(neon.Soft), glow: hue.At(neon.Faint)}
	if isDark(hue) {
		edge.ink = hue.At(neon.Full)
	}
	if s.Floor.Flash > 0 {
		edge.ink = hue.At(neon.Pale)
	}
	// The wall takes the colour of a vignette, which a palette with no dim colours could not show otherwise.
	const noticeable = 0.3
	if s.Vignette.Strength > noticeable {
		edge.ink = s.Vignette.Hue.At(neon.Full)
	}
	return edge
}

// drawVignette lights the cells at the edges of the arena in view, and fades inwards.
func (p *Painter) drawVignette(s *scene.Scene) {
	if s.Vignette.Strength == 0 {
		return
	}
	cells := p.buffer.cellClip
	for level := int(min(s.Vignette.Strength*float64(neon.Half), float64(neon.Dim))); level >= 0; level-- {
		glow := s.Vignette.Hue.At(neon.Level(level))
		for _, edge := range painter.Edges(cells) {
			p.buffer.shine(edge, glow)
		}
		// The sides take a second column, to be as thick as a row.
		cells.Min.X++
		cells.Max.X--
		for _, edge := range painter.Edges(cells) {
			p.buffer.shine(edge, glow)
		}
		cells = cells.Inset(1)
	}
}
