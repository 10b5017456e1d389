// Package sprites paints a scene as placements of small images, for a terminal that stores images but is too far
// away to be sent whole frames. The pixel painter draws every image, so the two pictures look alike.
//
// Sizes, angles and brightness are rounded to steps, so that a few thousand sprites cover any game. Whatever is
// long or large is put together from pieces, so that no sprite grows with the window.
package sprites

import (
	"image"
	"math"

	"neonbreak/internal/draw/painter"
	"neonbreak/internal/draw/painter/pixels"
	"neonbreak/internal/draw/scene"
	"neonbreak/term"
)

// The largest window that can be painted, in pixels.
const (
	MaxWidth  = 6144
	MaxHeight = 3456
)

// ManyEffects is the Supply.Effects from which views add as many sparks as they do in pixels.
const ManyEffects = 500

// maxPlacements bounds a frame, whatever its scene and its window.
const maxPlacements = 4000

// Supply is what a frame may draw on.
type Supply struct {
	Cache *Cache
	// Terminal says which sprites cost no upload.
	Terminal interface{ Holds(id uint64) bool }
	// Uploads is how many bytes of new sprites the frame should keep to. Beyond that, sprites that are nearly right
	// stand in and decoration waits. Only what the player must see may overrun it.
	Uploads int
	// Effects is how many placements decoration may have.
	Effects int
	Hurry   Hurry
	// Stocked is set once the terminal holds so many sprites that a rare one is better replaced by its near twin.
	Stocked bool
	// LinearBlending is set for a terminal that mixes amounts of light, and not the numbers of sRGB.
	LinearBlending bool
}

// The levels that a scene is painted on, from the back. Whatever is drawn after it goes on further ones.
const (
	backdropLevel = iota
	floorLevel
	wallLevel
	effectLevel
	// Signs have a level for each pace at which they move, since a whole level is cheaper to replace than part of one.
	markLevel
	signLevel
	shotLevel
	enemyLevel
	shipLevel
	hazardLevel
)

// Painter implements painter.Painter. Its frames are Placements, and have no image.
type Painter struct {
	target *painter.Target
	// supply is what this frame has left of what each is granted.
	granted, supply Supply
	style           style
	grid            scene.Grid
	camera          scene.Camera

	// Until Finish, the Depth of a placement is its level.
	placements []term.Placement
	// level and clip are where sprites are being placed. While decorating is set, they may be left out.
	level      int
	clip       image.Rectangle
	decorating bool
	// fresh is the sprites that this frame uploads.
	fresh []uint64
	// ahead is a sprite that this frame uploads and does not place, or nil.
	ahead *term.Sprite
	// recent is some that this frame has used, by the low bits of their IDs.
	recent [recentSprites]*term.Sprite
	// unfinished is set if something in this frame waits for an upload.
	unfinished bool

	shapes map[*scene.Shape]shapeFacts
	icons  map[*scene.Figure]*scene.Shape
	land   land
	signs  [never + 1]keptSigns
	// neon is the sign that is being drawn.
	neon neonSign
	// corners is kept only for its memory.
	corners []scene.Point
}

// New returns a painter for a target. Until it is given a Supply, it has a cache of its own and no limits.
func New(target *painter.Target) *Painter {
	return &Painter{
		target: target, shapes: map[*scene.Shape]shapeFacts{}, icons: map[*scene.Figure]*scene.Shape{},
		granted: Supply{Cache: &Cache{}, Terminal: holdsAll{}, Uploads: math.MaxInt, Effects: maxPlacements / 2},
	}
}

type holdsAll struct{}

func (holdsAll) Holds(uint64) bool { return true }

// SetSupply holds from the next frame on.
func (p *Painter) SetSupply(supply Supply) { p.granted = supply }

// Capabilities implements painter.Painter.
func (p *Painter) Capabilities() painter.Capabilities {
	return painter.Capabilities{
		FineLines: true, SmoothMotion: true, SoftLight: true, ManyEffects: p.granted.Effects >= ManyEffects,
		FloatingText: true, SmallNumbers: true, Signs: true,
	}
}

// Grid implements painter.Painter.
func (p *Painter) Grid(*scene.Framing) scene.Grid { return pixels.GridOf(p.target) }

// Begin implements painter.Painter.
func (p *Painter) Begin() {
	p.placements = p.placements[:0]
	p.fresh = p.fresh[:0]
	clear(p.recent[:])
	p.ahead = nil
	p.unfinished = false
	p.supply = p.granted
	p.grid = p.Grid(nil)
	p.style.set(p.target, p.supply.LinearBlending)
	p.moveOnto(hazardLevel)
}

// moveOnto has what follows placed on a level, anywhere in the window.
func (p *Painter) moveOnto(level int) {
	p.level = level
	p.clip = image.Rectangle{Max: p.target.ImageSize}.Intersect(image.Rect(0, 0, MaxWidth, MaxHeight))
	p.decorating = false
}

// Paint implements painter.Painter. What matters most comes first, so that it is the first to be uploaded.
func (p *Painter) Paint(s *scene.Scene) (subtitleRow int) {
	p.target.Canvas.Clear()
	p.Begin()
	p.camera = s.Camera
	p.clip = p.clip.Intersect(s.Camera.Viewport)
	if s.Landscape != nil {
		// Shaking would move every tile of the ground.
		p.camera.Shake = image.Point{}
	}
	p.placeLayer(s, scene.Ships, shipLevel)
	p.placeLayer(s, scene.Hazards, hazardLevel)
	p.placeLayer(s, scene.Enemies, enemyLevel)
	p.placeLayer(s, scene.Arrows, hazardLevel)
	p.placeSigns(s.Layers[scene.Signs], never, markLevel)
	p.placeSigns(s.Layers[scene.Signs], KeepShots, shotLevel)
	p.placeSigns(s.Layers[scene.Signs], KeepSigns, signLevel)
	p.placeFloor(s)

	p.level = effectLevel
	centre, height, subtitleRow := pixels.LayOutTitle(s.Title.Text, &p.camera)
	p.placeLetters(s.Title.Text, centre, height, s.Title.LetterStyle)
	p.placeEffects(s)
	p.moveOnto(hazardLevel)
	p.prepare(&s.Expected)
	return subtitleRow
}

// Finish implements painter.Painter.
func (p *Painter) Finish() (img image.RGBA, ok bool) {
	if len(p.placements) > 0 {
		p.placeBackgrounds()
		p.placeBackdrop()
	}
	for i := range p.placements {
		p.placements[i].Depth = p.level - p.placements[i].Depth
	}
	return image.RGBA{}, false
}

// Placements is the frame that has been finished. The next frame overwrites it.
func (p *Painter) Placements() []term.Placement { return p.placements }

// Ahead is a sprite that a later frame is likely to need, or nil. It has been paid for like those that are placed.
func (p *Painter) Ahead() *term.Sprite { return p.ahead }

// UploadsLeft is what the frame has left of Supply.Uploads. It is negative after an overrun.
func (p *Painter) UploadsLeft() int { return p.supply.Uploads }

// Unfinished reports whether the frame lacks something that drawing it again would add.
func (p *Painter) Unfinished() bool { return p.unfinished }

// place shows what is within an area and the clip, of a sprite that stands at a pixel. The sprite may be nil.
func (p *Painter) place(sprite *term.Sprite, at image.Point, area image.Rectangle) {
	if sprite == nil || len(p.placements) >= maxPlacements || p.spent() {
		return
	}
	whole := sprite.Bounds.Add(at)
	shown := whole.Intersect(area).Intersect(p.clip)
	if shown.Empty() {
		return
	}
	if p.decorating {
		p.supply.Effects--
	}
	placement := term.Placement{Sprite: sprite, Source: shown.Sub(whole.Min), At: shown.Min, Depth: p.level}
	p.placements = append(p.placements, placement)
}

// spent reports whether decoration has had all the placements that it may.
func (p *Painter) spent() bool { return p.decorating && p.supply.Effects <= 0 }

// tile covers an area with copies of a sprite.
func (p *Painter) tile(r recipe, area image.Rectangle) {
	shown := area.Intersect(p.clip)
	if shown.Empty() {
		return
	}
	sprite := p.sprite(r, nil)
	if sprite == nil {
		return
	}
	size := sprite.Bounds.Size()
	first := shown.Min.Sub(shown.Min.Sub(area.Min).Mod(image.Rectangle{Max: size}))
	for y := first.Y; y < shown.Max.Y; y += size.Y {
		for x := first.X; x < shown.Max.X; x += size.X {
			p.place(sprite, image.Pt(x, y).Sub(sprite.Bounds.Min), shown)
		}
	}
}

// inView reports whether anything within reach of a point could show.
func (p *Painter) inView(at scene.Point, reach float64) bool {
	return at.X+reach >= float64(p.clip.Min.X) && at.X-reach <= float64(p.clip.Max.X) &&
		at.Y+reach >= float64(p.clip.Min.Y) && at.Y-reach <= float64(p.clip.Max.Y)
}

// length converts world units to pixels.
func (p *Painter) length(units float64) float64 { return units / p.camera.Scale.X }

func nearest(at scene.Point) image.Point { return image.Pt(scene.Round(at.X), scene.Round(at.Y)) }
