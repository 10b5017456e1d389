// Package blocks paints a scene in half blocks, which divide a cell into two pixels, or in ASCII characters.
package blocks

import (
	"image"
	"strings"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/painter"
	"neonbreak/internal/draw/scene"
)

// Painter implements painter.Painter, in characters if the canvas is set to ASCII. The methods that take a Brush
// paint one part of a scene, for a view that sets the camera and draws the rest itself.
type Painter struct {
	painter.Cells
	sprites  spriteCache
	grid     floorGrid
	sky      painter.CachedLayer[skyLayout]
	markings painter.CachedLayer[markings]
	title    [2]lettering
	letters  lettering
	// bodies has the sprites of the threats and ships, which are drawn once for their halos and once more.
	bodies [scene.Hazards + 1][]placedSprite
}

type placedSprite struct {
	*Sprite
	at image.Point
}

// New returns a painter for a target.
func New(target *painter.Target) *Painter {
	return &Painter{Cells: painter.Cells{Target: target}, sprites: spriteCache{}}
}

// Capabilities implements painter.Painter.
func (p *Painter) Capabilities() painter.Capabilities {
	return painter.Capabilities{LargeDots: true, Characters: p.Canvas.ASCII}
}

// Grid implements painter.Painter.
func (p *Painter) Grid(framing *scene.Framing) scene.Grid {
	// These are world units a pixel.
	const toFit, toFollow, toFollowClosely = 16, 12, 8
	cols, rows := p.Canvas.Size()
	grid := scene.Grid{Cols: cols, Rows: rows, DotsPerCell: scene.Pt(1, painter.HalvesPerRow), Aspect: 1}
	grid.Coarsest = toFollowClosely
	if !framing.Close {
		grid.Coarsest = toFollow
		grid.Whole = framing.Fits(cols, rows, toFit)
	}
	return grid
}

// Paint implements painter.Painter. It draws threats last, so that nothing can hide one.
func (p *Painter) Paint(s *scene.Scene) (subtitleRow int) {
	if IsCoarse(s) {
		return p.paintCoarse(s)
	}
	c, camera := p.Canvas, &s.Camera
	view := Brush{Canvas: c, Clip: camera.Viewport}
	arena := Brush{Canvas: c, Clip: s.Field()}

	if s.Landscape != nil {
		p.drawLandscape(arena, s)
	} else {
		p.grid.draw(c, s, p.Depth)
		drawWallGlow(arena, s)
	}
	p.DrawVignette(arena, s)
	p.grid.flash(arena, s)
	p.DrawEffects(arena, s)
	// The floor is lit only in the frame that has drawn it.
	p.grid.glows = false
	p.drawHalos(arena, s)
	drawWalls(arena, s, p.Depth)
	subtitleRow = p.drawTitle(view, &s.Title)
	for i := range s.Layers[scene.Signs] {
		p.drawItem(arena, s, &s.Layers[scene.Signs][i])
	}
	p.drawBodies(arena, s, scene.Enemies)
	p.drawBodies(arena, s, scene.Ships)
	p.drawBodies(arena, s, scene.Hazards)
	return subtitleRow
}

// spriteOf finds an item's sprite, and the pixel that centres it.
func (p *Painter) spriteOf(b Brush, camera *scene.Camera, item *scene.Item) placedSprite {
	key := spriteKey{shape: item.Shape, size: scene.Round(2 * item.Radius / camera.Scale.X), ascii: b.Canvas.ASCII}
	return place(p.sprites.Get(key, item.Angle), camera, item.At)
}

// place finds the pixel that centres a sprite on a point. The centre of an even size is a corner between pixels.
func place(sprite *Sprite, camera *scene.Camera, at scene.Point) placedSprite {
	if sprite.Size%2 == 0 {
		return placedSprite{sprite, camera.Corner(at)}
	}
	return placedSprite{sprite, camera.Dot(at)}
}

// drawHalos goes before any body, so that one thing's glow never covers another.
func (p *Painter) drawHalos(b Brush, s *scene.Scene) {
	const largeSprite, crowd = 7, 30
	for layer := scene.Enemies; layer <= scene.Hazards; layer++ {
		p.bodies[layer] = p.bodies[layer][:0]
		for i := range s.Layers[layer] {
			item := &s.Layers[layer][i]
			if item.Kind > scene.Beacon {
				p.bodies[layer] = append(p.bodies[layer], placedSprite{})
				continue
			}
			body := p.spriteOf(b, &s.Camera, item)
			p.bodies[layer] = append(p.bodies[layer], body)
			rings := int(s.Detail)
			switch {
			case item.Kind == scene.Beacon && body.Size < largeSprite:
				rings = 1
			case item.Kind == scene.Beacon:
				rings = max(1, rings)
			case layer == scene.Ships:
				rings = 0
			case layer == scene.Hazards:
				rings /= 2
			case body.Size < largeSprite && len(s.Layers[layer]) > crowd:
				// A crowd's glow takes more bytes than the crowd, so only the highest detail has it.
				rings /= 2
			case body.Size < largeSprite:
				rings = min(1, rings)
			}
			b.halo(body.Sprite, body.at, item.Hue, rings)
		}
	}
}

func (p *Painter) drawBodies(b Brush, s *scene.Scene, layer scene.Layer) {
	for i, body := range p.bodies[layer] {
		item := &s.Layers[layer][i]
		colours := tint{Hue: item.Hue, Brighten: int(item.Brighten)}
		switch {
		case body.Sprite == nil:
			p.drawItem(b, s, item)
		case b.Canvas.ASCII && item.Kind == scene.Beacon:
			b.Inverse(body.Sprite, body.at, colours.Ink(scene.ArtBody))
		case b.Canvas.ASCII && layer == scene.Hazards:
			b.Set(body.at, colours.Ink(scene.ArtBody), body.Glyph())
		default:
			b.Sprite(body.Sprite, body.at, colours)
		}
	}
}

// DrawEffects draws the scene's Effects and sparks.
func (p *Painter) DrawEffects(b Brush, s *scene.Scene) {
	camera := &s.Camera
	for i := range s.Layers[scene.Effects] {
		item := &s.Layers[scene.Effects][i]
		if item.Kind != scene.Light {
			p.drawItem(b, s, item)
		} else if s.Detail > scene.Low {
			p.grid.illuminate(b, camera.Dot(item.At), item.Radius/camera.Scale.X, item.Hue, item.FadedLevel())
		}
	}
	for i := range s.Sparks {
		spark := &s.Sparks[i]
		level := neon.Fade(spark.Level, spark.Remaining())
		at := camera.Dot(spark.At)
		glyph := dotGlyph(at)
		if level >= neon.Full {
			glyph = '*'
		}
		b.Light(at, spark.Hue.At(level), glyph)
	}
}

// DrawLabels writes the scene's labels, with no regard for what they cover.
func (p *Painter) DrawLabels(b Brush, s *scene.Scene) {
	for i := range s.Labels {
		label := &s.Labels[i]
		var digits [24]byte
		at := s.Camera.Dot(label.At).Sub(image.Pt(0, int(painter.HalvesPerRow*label.Rise)))
		b.Text(at, label.Words(digits[:0]), label.Style())
	}
}

// DrawTitle draws the scene's title and its subtitle.
func (p *Painter) DrawTitle(b Brush, s *scene.Scene) {
	row := p.drawTitle(b, &s.Title)
	subtitle, style := s.Title.ShownSubtitle()
	b.Text(image.Pt(b.Clip.Min.X+b.Clip.Dx()/2, painter.HalvesPerRow*row), subtitle, style)
}

// drawTitle takes two lines if one is too narrow.
func (p *Painter) drawTitle(b Brush, title *scene.Title) (subtitleRow int) {
	const margin, lineGap = 4, 3
	if title.Text == "" {
		return 0
	}
	view := b.Clip.Size()
	smallest := smallestLettering(title.Text)
	room := image.Pt(view.X-margin, max(view.Y/5, smallest.Y+lineGap))
	lines := p.title[:1]
	if smallest.X > room.X {
		first, second, _ := strings.Cut(title.Text, " ")
		lines = p.title[:]
		lines[0].Fit(first, room, b.Canvas.ASCII)
		lines[1].Fit(second, room, b.Canvas.ASCII)
	} else {
		lines[0].Fit(title.Text, room, b.Canvas.ASCII)
	}
	middle := b.Clip.Min.X + view.X/2
	y := b.Clip.Min.Y + max(lineGap, view.Y/4-len(lines)*lines[0].Size.Y/2)
	for i := range lines {
		lines[i].draw(b, image.Pt(middle-lines[i].Size.X/2, y), title.LetterStyle)
		y += lines[i].Size.Y + lineGap
	}
	// In a short window the ship is where the subtitle would be.
	if y+1 > b.Clip.Min.Y+view.Y/2-lineGap {
		return (b.Clip.Max.Y - 2*lineGap) / painter.HalvesPerRow
	}
	return (y + 1) / painter.HalvesPerRow
}
