package sprites

import (
	"hash/crc64"
	"image"
	"math"
	"slices"

	"neonbreak/internal/draw/painter/pixels"
	"neonbreak/internal/draw/scene"
	"neonbreak/term"
)

// landPixelsPerFrame is how much ground a painter may draw for each frame, whatever its window. A column that is
// larger waits until enough frames have gone by.
const landPixelsPerFrame = 128 << 10

// land is a landscape as tiles. No two players have the same, so each painter keeps its own.
type land struct {
	view    landView
	columns []landColumn
	frames  int
	// saved is the pixels that may be drawn now. It starts at none, so that resizing earns nothing.
	saved int
}

// landView is all that every tile depends on.
type landView struct {
	scenery scene.Scenery
	field   image.Rectangle
	scale   float64
	style   uint64
}

// tileSide is in pixels. It is small, so that a crater changes little, but grows to keep the tiles few.
func (v *landView) tileSide() int {
	const smallest, mostAcross = 64, 40
	return smallest * (1 + max(v.field.Dx(), v.field.Dy())/(smallest*mostAcross))
}

type landColumn struct {
	tiles []*term.Sprite
	// ground is a hash of the strips that the tiles show, and drawnAt the frame in which they were drawn.
	ground  uint64
	drawnAt int
}

// placeLandscape draws as many columns as the uploads and the saved pixels allow, and each at most every few frames
// while its earth falls.
func (p *Painter) placeLandscape(s *scene.Scene) {
	const restFrames = 10
	view := landView{s.Landscape.Scenery, s.Field().Intersect(p.clip), p.camera.Scale.X, p.style.id}
	side := view.tileSide()
	if view != p.land.view {
		p.land = land{view: view, columns: make([]landColumn, (view.field.Dx()+side-1)/side)}
	}
	p.land.frames++
	columnPixels := side * view.field.Dy()
	p.land.saved = min(p.land.saved, columnPixels) + landPixelsPerFrame
	drawn := 0
	for n := range p.land.columns {
		column := &p.land.columns[n]
		from, to := n*side, min(view.field.Dx(), (n+1)*side)
		if ground := p.hashGround(s.Landscape.Strips, from, to); ground != column.ground {
			rested := column.tiles == nil || p.land.frames-column.drawnAt >= restFrames
			// The ground is no decoration, so one column may overrun the uploads.
			if rested && p.land.saved >= columnPixels && (drawn == 0 || p.supply.Uploads > 0) {
				drawn++
				p.land.saved -= columnPixels
				column.tiles = p.supply.Cache.landTiles(s.Landscape, &view, from, to, column.tiles, &p.style)
				column.ground, column.drawnAt = ground, p.land.frames
			} else {
				p.unfinished = true
			}
		}
		for _, tile := range column.tiles {
			if !p.holds(tile.ID) {
				p.charge(tile)
			}
			p.place(tile, view.field.Min, view.field)
		}
	}
}

// hashGround covers the strips whose light reaches some columns. It is never zero.
func (p *Painter) hashGround(strips []scene.Strip, from, to int) uint64 {
	reach, width := pixels.WallReach(p.style.lineWidth), p.land.view.field.Dx()
	first := max(0, (from-reach)*len(strips)/width-1)
	last := min(len(strips)-1, (to+reach)*len(strips)/width+1)
	var hash uint64
	for _, strip := range strips[first : last+1] {
		for _, length := range [...]float64{strip.Height, strip.Gap, strip.Loose} {
			hash = mix(hash, math.Float64bits(length))
		}
	}
	return hash | 1
}

// landTiles draws some columns of a landscape. It keeps those of the old tiles that still look right.
func (c *Cache) landTiles(
	landscape *scene.Landscape, view *landView, from, to int, old []*term.Sprite, s *style,
) (tiles []*term.Sprite) {
	w := c.borrow(s)
	defer c.workshops.Put(w)
	drawing := w.studio.Landscape(landscape, view.field.Size(), view.scale, from, to)
	side := view.tileSide()
	for top := 0; top < view.field.Dy(); top += side {
		part := image.Rect(from, top, to, top+side).Intersect(drawing.Rect)
		rows := drawing.Pix[top*drawing.Stride : part.Max.Y*drawing.Stride]
		id := mix(mix(crc64.Checksum(rows, crc64.MakeTable(crc64.ECMA)), uint64(from)), uint64(top))
		if same := slices.IndexFunc(old, func(tile *term.Sprite) bool { return tile.ID == id }); same >= 0 {
			tiles = append(tiles, old[same])
			continue
		}
		tile := w.encoder.solid(&drawing, part)
		tile.ID = id
		tiles = append(tiles, tile)
	}
	return tiles
}
