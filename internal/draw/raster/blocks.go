package raster

import (
	"image"
	"strings"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/scene"
	"neonbreak/term"
)

// coarsestBlock is the most world units that a half block may cover. Any coarser and
// the ship would be less than three of them wide.
const coarsestBlock = 8

// Blocks paints a scene in half blocks or, on an ASCII canvas, in characters. Its exported
// methods paint one part of a scene, for a view that sets the camera and draws the rest itself.
type Blocks struct {
	depth   term.Depth
	sprites SpriteCache
	grid    floorGrid
	sky     CachedLayer[blockSky]
	dots    scene.DotSpacer
	banner  [2]Lettering
	// bodies has the sprites of the threats and ships, which are drawn once for their halos and once more.
	bodies [scene.Hazards + 1][]placedSprite
}

type placedSprite struct {
	*Sprite
	at image.Point
}

// paint draws threats last, so that nothing can hide one. It returns the row for the banner's subtitle.
func (p *Blocks) paint(c *term.Canvas, s *scene.Scene) (subtitleRow int) {
	cols, rows := c.Size()
	camera := &s.Camera
	grid := scene.Grid{
		Cols: cols, Rows: rows, DotsPerCell: scene.Pt(1, pixelsPerRow), Aspect: 1, Coarsest: coarsestBlock,
	}
	camera.Frame(grid, &s.Framing)
	s.ThinMarkers()
	view := Brush{Canvas: c, Clip: camera.Viewport}
	arena := Brush{Canvas: c, Clip: s.Field()}

	p.dots = scene.DotSpacer{}
	if s.Landscape != nil {
		p.drawLandscape(arena, s)
		p.DrawVignette(arena, s)
		p.DrawEffects(arena, s)
	} else {
		p.grid.draw(c, s, p.depth)
		drawWallGlow(arena, s)
		p.DrawVignette(arena, s)
		p.grid.flash(arena, s)
		p.drawEffects(arena, s, &p.grid)
	}
	p.drawHalos(arena, s)
	drawWalls(arena, s, p.depth)
	subtitleRow = p.drawBanner(view, &s.Banner)
	for i := range s.Layers[scene.Signs] {
		if item := &s.Layers[scene.Signs][i]; item.Kind == scene.Reticle {
			drawReticle(view, camera, item)
		} else {
			p.drawItem(arena, s, item)
		}
	}
	p.drawBodies(arena, s, scene.Enemies)
	p.drawBodies(arena, s, scene.Ships)
	drawSplit(arena, s.Split)
	p.drawBodies(arena, s, scene.Hazards)
	if camera.Scrolls() {
		for i := range s.Layers[scene.Markers] {
			drawMarker(view, camera, &s.Layers[scene.Markers][i])
		}
	}
	return subtitleRow
}

// spriteOf finds an item's sprite, and the pixel that centres it. The centre of an even
// size is a corner between pixels.
func (p *Blocks) spriteOf(b Brush, camera *scene.Camera, item *scene.Item) placedSprite {
	// Every resize brings new sizes, so the cache is emptied before it grows large.
	const maxSprites = 2048
	if len(p.sprites) > maxSprites {
		clear(p.sprites)
	}
	sprite := p.sprites.Get(item.Shape, 2*item.Radius/camera.Scale.X, item.Angle, b.Canvas.ASCII)
	if sprite.Size%2 == 0 {
		return placedSprite{sprite, camera.Corner(item.At)}
	}
	return placedSprite{sprite, camera.Dot(item.At)}
}

// drawHalos goes before any body, so that one thing's glow never covers another.
func (p *Blocks) drawHalos(b Brush, s *scene.Scene) {
	const largeSprite, crowd = 7, 30
	for layer := scene.Enemies; layer <= scene.Hazards; layer++ {
		p.bodies[layer] = p.bodies[layer][:0]
		for i := range s.Layers[layer] {
			item := &s.Layers[layer][i]
			if item.Kind > scene.Pilot {
				p.bodies[layer] = append(p.bodies[layer], placedSprite{})
				continue
			}
			body := p.spriteOf(b, &s.Camera, item)
			p.bodies[layer] = append(p.bodies[layer], body)
			rings := int(s.Detail)
			switch {
			case item.Kind == scene.Pilot && body.Size < largeSprite:
				rings = 1
			case item.Kind == scene.Pilot:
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

func (p *Blocks) drawBodies(b Brush, s *scene.Scene, layer scene.Layer) {
	for i, body := range p.bodies[layer] {
		item := &s.Layers[layer][i]
		tint := Tint{Hue: item.Hue, Brighten: int(item.Brighten)}
		switch {
		case body.Sprite == nil:
			p.drawItem(b, s, item)
		case b.Canvas.ASCII && item.Kind == scene.Pilot:
			b.Inverse(body.Sprite, body.at, tint.Ink(scene.ArtBody))
		case b.Canvas.ASCII && layer == scene.Hazards:
			b.Set(body.at, tint.Ink(scene.ArtBody), body.Glyph())
		default:
			b.Sprite(body.Sprite, body.at, tint)
		}
	}
}

// DrawEffects draws the scene's Effects and sparks.
func (p *Blocks) DrawEffects(b Brush, s *scene.Scene) { p.drawEffects(b, s, &floorGrid{}) }

func (p *Blocks) drawEffects(b Brush, s *scene.Scene, grid *floorGrid) {
	camera := &s.Camera
	for i := range s.Layers[scene.Effects] {
		item := &s.Layers[scene.Effects][i]
		if item.Kind != scene.Light {
			p.drawItem(b, s, item)
		} else if s.Detail > scene.Low {
			grid.illuminate(b, camera.Dot(item.At), item.Radius/camera.Scale.X, item.Hue, item.FadedLevel())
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
func (p *Blocks) DrawLabels(b Brush, s *scene.Scene) {
	for i := range s.Labels {
		label := &s.Labels[i]
		var digits [24]byte
		at := s.Camera.Dot(label.At).Sub(image.Pt(0, int(pixelsPerRow*label.Rise)))
		b.Text(at, labelText(label, digits[:0]), labelStyle(label))
	}
}

// DrawBanner draws the scene's banner and its subtitle.
func (p *Blocks) DrawBanner(b Brush, s *scene.Scene) {
	row := p.drawBanner(b, &s.Banner)
	if s.Banner.Unlit == 0 && s.Banner.Faded == 0 {
		b.Text(image.Pt(b.Clip.Min.X+b.Clip.Dx()/2, pixelsPerRow*row), s.Banner.Subtitle, subtitleStyle())
	}
}

func subtitleStyle() term.Cell { return term.Cell{FG: neon.White.At(neon.Full), Bold: true} }

// drawBanner takes two lines if one is too narrow.
func (p *Blocks) drawBanner(b Brush, banner *scene.Banner) (subtitleRow int) {
	const margin, lineGap = 4, 3
	if banner.Text == "" {
		return 0
	}
	view := b.Clip.Size()
	smallest := smallestLettering(banner.Text)
	room := image.Pt(view.X-margin, max(view.Y/5, smallest.Y+lineGap))
	lines := p.banner[:1]
	if smallest.X > room.X {
		first, second, _ := strings.Cut(banner.Text, " ")
		lines = p.banner[:]
		lines[0].Fit(first, room, b.Canvas.ASCII)
		lines[1].Fit(second, room, b.Canvas.ASCII)
	} else {
		lines[0].Fit(banner.Text, room, b.Canvas.ASCII)
	}
	middle := b.Clip.Min.X + view.X/2
	y := b.Clip.Min.Y + max(lineGap, view.Y/4-len(lines)*lines[0].Size.Y/2)
	for i := range lines {
		lines[i].drawWith(b, image.Pt(middle-lines[i].Size.X/2, y), banner.Paint())
		y += lines[i].Size.Y + lineGap
	}
	// In a short window the ship is where the subtitle would be.
	if y+1 > b.Clip.Min.Y+view.Y/2-lineGap {
		return (b.Clip.Max.Y - 2*lineGap) / pixelsPerRow
	}
	return (y + 1) / pixelsPerRow
}
