package blocks

import (
	"image"
	"math"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/scene"
	"neonbreak/term"
)

// spriteOf finds an item's sprite at its true size. A part of a pixel counts as a whole one sooner than as none,
// since a threat that looks too small is the worse mistake.
func (f *coarseFrame) spriteOf(item *scene.Item) placedSprite {
	const ignoredPart = 0.2
	size := int(math.Ceil(2*item.Radius/f.camera.Scale.X - ignoredPart))
	key := spriteKey{shape: item.Shape, size: size, ascii: f.Canvas.ASCII, coarse: true}
	return place(f.sprites.Get(key, item.Angle), f.camera, item.At)
}

// isSolid reports whether an item is a ship or a threat. What a ship carries is neither.
func isSolid(layer scene.Layer, item *scene.Item) bool {
	return layer == scene.Enemies || layer == scene.Hazards || item.Kind == scene.Beacon
}

// drawSolids draws the lines of hazards first, since a body on one must still be seen.
func (f *coarseFrame) drawSolids() {
	for i := range f.scene.Layers[scene.Hazards] {
		switch item := &f.scene.Layers[scene.Hazards][i]; item.Kind {
		case scene.Line:
			f.Line(f.camera.Dot(item.At), f.camera.Dot(item.To), item.Hue.At(neon.Full), 1)
		case scene.Ring:
			f.Ring(f.camera.Dot(item.At), item.Radius/f.camera.Scale.X, item.Hue.At(neon.Full))
		}
	}
	for layer := scene.Enemies; layer <= scene.Hazards; layer++ {
		for i := range f.scene.Layers[layer] {
			if item := &f.scene.Layers[layer][i]; item.Kind <= scene.Beacon && isSolid(layer, item) {
				f.drawSolid(layer, item)
			}
		}
	}
}

func (f *coarseFrame) drawSolid(layer scene.Layer, item *scene.Item) {
	body := f.spriteOf(item)
	switch {
	case !f.Canvas.ASCII:
		if f.overhangs(layer, body) {
			f.drawOverhang(body, item)
		}
		for _, d := range body.dots {
			f.Set(d.from(body.at), solidInk(item, body.Size, d), 0)
		}
	case item.Kind == scene.Beacon:
		f.Inverse(body.Sprite, body.at, item.Hue.At(neon.Full))
	case layer == scene.Hazards:
		f.Set(f.camera.Dot(item.At), item.Hue.At(neon.Full), body.Glyph())
	default:
		// A row of text is two pixels high, so it goes in the row that holds the middle.
		body.at.Y = f.camera.Dot(item.At).Y
		for _, d := range body.dots {
			if p := d.from(body.at); p.In(f.Clip) {
				f.Canvas.Put(p.X, p.Y/2, term.Cell{Glyph: rune(d.glyph), FG: solidInk(item, body.Size, d), Bold: true})
			}
		}
	}
}

// solidInk is the colour of one dot of a body. Dimming and brightening change only every other dot, so that the
// body is still seen and keeps its hue. A large one is hardly brightened, or it would outshine the ship.
func solidInk(item *scene.Item, size int, d dot) term.Ink {
	const large = 5
	level := neon.Full
	switch d.art {
	case scene.ArtCore:
		if item.Kind == scene.Beacon {
			return neon.White.At(neon.Pale)
		}
		level = neon.Pale
	case scene.ArtHighlight:
		level = neon.Pale
	case scene.ArtShade:
		level = neon.Soft
	case scene.ArtFill:
		level = neon.Half
	}
	switch {
	case item.Brighten < 0 && (d.x+d.y)%2 != 0:
		level = neon.Level(max(int(neon.Half), int(level)+int(item.Brighten)))
	case item.Brighten > 0 && size >= large:
		level = max(level, neon.Soft)
	case item.Brighten > 0 && (d.x+d.y)%2 == 0:
		level = min(neon.Pale, level+neon.Level(item.Brighten))
	}
	return item.Hue.At(level)
}

// overhangs reports whether a body gets an overhang. A ship has its glow instead, and an enemy of a pixel or two
// comes in flocks, whose gaps it would fill.
func (f *coarseFrame) overhangs(layer scene.Layer, body placedSprite) bool {
	suits := layer == scene.Hazards || layer == scene.Enemies && len(body.dots) > 2
	return suits && f.washes && f.scene.Detail > scene.Low
}

// drawOverhang dimly lights the pixels that a body reaches into, on the side to which it is off its place. So it
// crosses a pixel in three steps, and its outline stays sharp.
func (f *coarseFrame) drawOverhang(body placedSprite, item *scene.Item) {
	const offFrom = 0.2
	middle := scene.PointAt(body.at)
	if body.Size%2 == 1 {
		middle = scene.CellCentre(body.at.X, body.at.Y)
	}
	off := f.camera.Exact(item.At).Minus(middle)
	side := func(off float64) int {
		if math.Abs(off) < offFrom {
			return 0
		}
		return int(math.Copysign(1, off))
	}
	step := image.Pt(side(off.X), side(off.Y))
	if step != (image.Point{}) {
		f.silhouette(body.Sprite, body.at.Add(step), item.Hue.At(neon.Dim))
	}
}
