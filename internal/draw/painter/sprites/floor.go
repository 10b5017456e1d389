package sprites

import (
	"image"
	"math"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/painter/pixels"
	"neonbreak/internal/draw/scene"
)

const (
	// largestTile is the longest side of a tile of the floor, and borderLength that of a part of a border.
	largestTile, borderLength = 512, 512
	// thickestVignette is in pixels too.
	thickestVignette = 96
)

func (p *Painter) placeFloor(s *scene.Scene) {
	p.level = floorLevel
	if s.Landscape != nil {
		p.placeLandscape(s)
	} else {
		p.land = land{}
	}
	if s.Floor.Mesh != nil {
		p.placeGrid(s.Size)
	}
	if !s.Floor.Unwalled {
		p.placeWalls(s)
	}
	if strength := strengthOf(s.Vignette.Strength, true); strength > 0 {
		area := s.Field().Sub(p.camera.Shake).Intersect(p.clip)
		r := recipe{kind: vignette, hue: s.Vignette.Hue, strength: strength}
		r.size = sizeOf(min(thickestVignette, float64(area.Dy()/pixels.VignetteShare)), 2)
		p.level = effectLevel
		p.placeBorder(r, area)
	}
}

// placeGrid does not shake, since nobody could tell, and it would have to be placed again.
func (p *Painter) placeGrid(size scene.Point) {
	// The bright lines are about this many world units apart, and fall on the walls.
	const majorStep, mostMajors, leastPixels = 80, 24, 8
	arena := p.camera.Area(scene.Rect{Max: size}).Sub(p.camera.Shake)
	majors := func(units float64, dots int) float64 {
		return max(1, min(mostMajors, math.Round(units/majorStep)), math.Ceil(float64(dots)/largestTile))
	}
	major := scene.Pt(
		float64(arena.Dx())/majors(size.X, arena.Dx()), float64(arena.Dy())/majors(size.Y, arena.Dy()),
	)
	shown := arena.Intersect(p.clip)
	if min(major.X, major.Y) < leastPixels || shown.Empty() {
		return
	}
	count := max(1, int(largestTile/max(major.X, major.Y)))
	tile := major.Times(float64(count))
	r := recipe{kind: grid, size: int(math.Ceil(tile.X)), step: int(math.Ceil(tile.Y)), variant: count}
	sprite := p.sprite(r, nil)
	corner := func(col, row int) image.Point {
		return arena.Min.Add(nearest(scene.Pt(float64(col)*tile.X, float64(row)*tile.Y)))
	}
	hidden := shown.Min.Sub(arena.Min)
	for row := int(float64(hidden.Y) / tile.Y); corner(0, row).Y < shown.Max.Y; row++ {
		for col := int(float64(hidden.X) / tile.X); corner(col, 0).X < shown.Max.X; col++ {
			area := image.Rectangle{Min: corner(col, row), Max: corner(col+1, row+1)}
			p.place(sprite, area.Min, area.Intersect(shown))
		}
	}
}

func (p *Painter) placeWalls(s *scene.Scene) {
	reach := pixels.WallReach(p.style.lineWidth)
	r := recipe{kind: wall, hue: s.Floor.Hue, size: 2 * reach, strength: p.strengthOf(&scene.Item{Level: neon.Half})}
	for _, inner := range s.Floor.Walls {
		area := p.camera.Area(inner)
		p.level = wallLevel
		p.tile(recipe{kind: hatch, hue: s.Floor.Hue}, area)
		p.level = effectLevel
		p.placeBorder(r, area.Inset(-reach))
	}
	p.level = wallLevel
	r.strength = strengthOf(pixels.Strength(&scene.Item{Level: neon.Full})+s.Floor.Flash, false)
	p.placeBorder(r, p.camera.Area(scene.Rect{Max: s.Size}).Inset(-reach))
}

// A border has nine parts, numbered in reading order. The one in the middle is empty.
const borderParts, middlePart = 9, 4

// borderPart is a part of the border inside a rectangle.
func borderPart(outer image.Rectangle, thickness, part int) image.Rectangle {
	across, down := min(thickness, outer.Dx()/2), min(thickness, outer.Dy()/2)
	xs := [...]int{outer.Min.X, outer.Min.X + across, outer.Max.X - across, outer.Max.X}
	ys := [...]int{outer.Min.Y, outer.Min.Y + down, outer.Max.Y - down, outer.Max.Y}
	return image.Rect(xs[part%3], ys[part/3], xs[part%3+1], ys[part/3+1])
}

// modelBorder is the rectangle whose border the parts are cut from.
func modelBorder(thickness int) image.Rectangle {
	return image.Rect(0, 0, borderLength+2*thickness, borderLength+2*thickness)
}

// placeBorder lines the inside of a rectangle. In a narrow one, the parts keep to the outer edges.
func (p *Painter) placeBorder(r recipe, outer image.Rectangle) {
	model := modelBorder(r.size)
	for part := range borderParts {
		area := borderPart(outer, r.size, part).Intersect(p.clip)
		if part == middlePart || area.Empty() {
			continue
		}
		r.variant = part
		sprite := p.sprite(r, nil)
		// along gives the places of the model along one axis: at the start, repeated, or at the end.
		along := func(third, start, end, shownFrom, shownTo int) (first, last int) {
			switch third {
			case 0:
				return start, start
			case 1:
				return shownFrom - r.size, shownTo - r.size - 1
			}
			return end - model.Dx(), end - model.Dx()
		}
		firstX, lastX := along(part%3, outer.Min.X, outer.Max.X, area.Min.X, area.Max.X)
		firstY, lastY := along(part/3, outer.Min.Y, outer.Max.Y, area.Min.Y, area.Max.Y)
		for y := firstY; y <= lastY; y += borderLength {
			for x := firstX; x <= lastX; x += borderLength {
				p.place(sprite, image.Pt(x, y), area)
			}
		}
	}
}

func (r recipe) drawBorderPart(studio *pixels.Studio) {
	model := modelBorder(r.size)
	studio.Begin(borderPart(model, r.size, r.variant))
	if r.kind == wall {
		studio.Wall(model.Inset(r.size/2), r.hue, r.share())
	} else {
		studio.Vignette(model, r.size, scene.Vignette{Hue: r.hue, Strength: r.share()})
	}
}
