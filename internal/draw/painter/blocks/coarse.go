package blocks

import (
	"image"
	"math"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/scene"
	"neonbreak/term"
)

// coarseFrom is the world units a pixel from which a pixel is nearly as large as a small enemy.
const coarseFrom = 7

// IsCoarse reports whether a scene is an arena whose pixels are too large to spend on what is harmless.
func IsCoarse(s *scene.Scene) bool {
	return s.Camera.Scale.X >= coarseFrom && s.Landscape == nil && !s.Floor.Unwalled
}

// coarseFrame paints one frame of such an arena, in three strengths:
//
//   - A solid is a ship or a threat. Only solids have pixels at neon.Full or above.
//   - A mark is a thin character for something harmless, at neon.Soft or below. It never takes a solid's cell.
//   - A wash is light on the floor, in pixels at neon.Dim or below.
type coarseFrame struct {
	Brush
	sprites spriteCache
	scene   *scene.Scene
	camera  *scene.Camera
	// washes is false where the terminal has no colours dark enough for them.
	washes bool
	depth  term.Depth
}

// paintCoarse draws all pixels before any mark, since a cell cannot hold both.
func (p *Painter) paintCoarse(s *scene.Scene) (subtitleRow int) {
	f := coarseFrame{
		Brush: Brush{Canvas: p.Canvas, Clip: s.Field()}, sprites: p.sprites, scene: s, camera: &s.Camera,
		washes: p.Depth >= term.Colors256 && !p.Canvas.ASCII, depth: p.Depth,
	}
	markings := f.layOutMarkings()
	p.markings.Draw(p.Canvas, markings, markings.paintBackdrop)
	if f.washes {
		f.washFloor()
	}
	title := s.Title
	if len(s.Layers[scene.Enemies])+len(s.Layers[scene.Hazards]) > 0 {
		// Its letters are solid, so they must be dimmer than any threat.
		const behindThreats = 0.5
		title.Faded = max(title.Faded, behindThreats)
	}
	subtitleRow = p.drawTitle(Brush{Canvas: p.Canvas, Clip: s.Camera.Viewport}, &title)
	f.drawSolids()
	f.drawMarks(&markings)
	return subtitleRow
}

// washFloor draws the inner walls, bold lines, shockwaves, what is not there yet or any more, and each ship's glow.
func (f *coarseFrame) washFloor() {
	f.washVignette()
	for layer := scene.Effects; layer <= scene.Ships; layer++ {
		for i := range f.scene.Layers[layer] {
			f.washItem(layer, &f.scene.Layers[layer][i])
		}
	}
	for _, wall := range f.scene.Floor.Walls {
		f.Fill(f.camera.Area(wall), wallInk(), 0)
	}
}

func (f *coarseFrame) washItem(layer scene.Layer, item *scene.Item) {
	switch {
	case item.Kind == scene.Beacon:
		f.washGlow(item)
	case isSilhouette(layer, item):
		body := f.spriteOf(item)
		level := neon.Dim
		if item.Bold {
			level = item.Level
		} else if item.Kind == scene.Ghost {
			level = min(level, item.FadedLevel())
		}
		f.silhouette(body.Sprite, body.at, item.Hue.At(level))
	case item.Kind == scene.Light && item.Remaining > 0 && f.scene.Detail > scene.Low:
		f.washFlash(item)
	case item.Kind == scene.Ring && (layer == scene.Effects || item.Bold):
		ink := item.Hue.At(min(neon.Dim, item.FadedLevel()))
		f.Ring(f.camera.Dot(item.At), item.Radius/f.camera.Scale.X, ink)
	case item.Kind == scene.Line && item.Bold:
		f.Line(f.camera.Dot(item.At), f.camera.Dot(item.To), item.Hue.At(neon.Dim), 1)
	}
}

// isSilhouette reports whether an item has the shape of a threat or a ship, and is neither.
func isSilhouette(layer scene.Layer, item *scene.Item) bool {
	return item.Kind == scene.Ghost || item.Kind == scene.Body && layer == scene.Effects
}

// washFlash is the middle of a light that fades, as of a blast. It shrinks as it dims.
func (f *coarseFrame) washFlash(light *scene.Item) {
	const lit, brightFor = 0.3, 0.6
	radius := lit * light.Radius / f.camera.Scale.X
	ink := light.Hue.At(neon.Glow)
	if light.Remaining < brightFor {
		radius, ink = radius*brightFor, light.Hue.At(neon.Faint)
	}
	at, reach := f.camera.Dot(light.At), int(radius)
	for y := -reach; y <= reach; y++ {
		half := int(math.Sqrt(radius*radius - float64(y*y)))
		f.lightRect(image.Rect(-half, y, half+1, y+1).Add(at), ink, 0)
	}
}

// wallInk is that of the walls inside an arena. No enemy is grey.
func wallInk() term.Ink { return neon.Slate.At(neon.Dim) }

// washGlow is a disc of light round a ship. Nothing else has one, so the ship is found at a glance.
func (f *coarseFrame) washGlow(ship *scene.Item) {
	// The disc moves by half pixels, which shows where the ship is within its pixel.
	const steps, inner, outer = 2, 1.0, 2.0
	exact := f.camera.Exact(ship.At)
	centre := scene.PointAt(image.Pt(scene.Round(steps*exact.X), scene.Round(steps*exact.Y))).Times(1.0 / steps)
	radius := float64(f.spriteOf(ship).Size) / 2
	f.washDisc(centre, radius+inner, ship.Hue.At(neon.Dim))
	if f.scene.Detail > scene.Low {
		f.washDisc(centre, radius+outer, ship.Hue.At(neon.Glow))
	}
}

// washDisc lights the pixels whose middles are within a radius of a place.
func (f *coarseFrame) washDisc(centre scene.Point, radius float64, ink term.Ink) {
	// within gives the first and the last pixel whose middle is less than reach from a coordinate.
	within := func(coordinate, reach float64) (first, last int) {
		return int(math.Floor(coordinate-reach-0.5)) + 1, int(math.Ceil(coordinate+reach-0.5)) - 1
	}
	top, bottom := within(centre.Y, radius)
	for y := top; y <= bottom; y++ {
		down := float64(y) + 0.5 - centre.Y
		left, right := within(centre.X, math.Sqrt(radius*radius-down*down))
		f.lightRect(image.Rectangle{Min: image.Pt(left, y), Max: image.Pt(right+1, y+1)}, ink, 0)
	}
}
