package pixels

import (
	"image"
	"math"
	"slices"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/painter"
	"neonbreak/internal/draw/scene"
	"neonbreak/term"
)

// Studio draws single things just as the Painter does, each alone on black, for a picture that is put together
// from them. All its places and lengths are in pixels. The zero value is ready for Use.
type Studio struct {
	painter Painter
	camera  scene.Camera
}

// Pen is a kind of tube.
type Pen uint8

// The pens. Only Glowing has light round it.
const (
	Outline Pen = iota
	Heavy
	Glowing
)

// UnitPixels is how many pixels a world unit covers, for each pixel of LineWidth, when the usual arena fits the window.
const UnitPixels = 0.72

// Use sets the colours and the width of an outline.
func (s *Studio) Use(palette *term.Palette, lineWidth float64) {
	p := &s.painter
	if p.glows.glows == nil {
		// The cache then sets no memory aside. It holds one glow at a time.
		p.glows.glows = map[glowKey]glow{}
	}
	p.setPalette(palette)
	p.setLineWidth(lineWidth)
	p.camera = &s.camera
}

// Begin starts a black image that covers some bounds.
func (s *Studio) Begin(bounds image.Rectangle) {
	p := &s.painter
	p.frame.resize(bounds.Size())
	p.frame.fill(p.frame.bounds(), 0)
	p.glows.clear()
	p.glare.reset(bounds.Size())
	p.flashArea = math.Inf(1)
	scale := 1 / (UnitPixels * p.lineWidth)
	s.camera = scene.Camera{Scale: scene.Pt(scale, scale), Origin: bounds.Min.Mul(-1), Viewport: p.frame.bounds()}
}

// Image is what has been drawn since Begin. The next drawing overwrites it.
func (s *Studio) Image() image.RGBA {
	img := s.painter.frame.image()
	img.Rect = img.Rect.Sub(s.camera.Origin)
	return img
}

func (s *Studio) at(p scene.Point) scene.Point { return p.Plus(scene.PointAt(s.camera.Origin)) }

func (s *Studio) inUnits(item scene.Item) *scene.Item {
	scale := s.camera.Scale.X
	item.At, item.To, item.Radius = item.At.Times(scale), item.To.Times(scale), item.Radius*scale
	return &item
}

// Item draws an item of a scene.
func (s *Studio) Item(item scene.Item) { s.painter.drawItem(s.inUnits(item)) }

// Bullet draws a body that is enemy fire.
func (s *Studio) Bullet(body scene.Item) { s.painter.drawGlow(s.inUnits(body), ball) }

// Hull draws a beacon without its pool of light.
func (s *Studio) Hull(beacon scene.Item) { s.painter.drawHull(s.inUnits(beacon)) }

// Halo draws the light in and round a body, without its outline.
func (s *Studio) Halo(body scene.Item) { s.painter.drawGlow(s.inUnits(body), haloOnly) }

// Arrowhead draws an arrow with its tip at (0, 0), and its back in a direction.
func (s *Studio) Arrowhead(back float64, arrow scene.Item) {
	s.painter.drawArrowhead(s.at(scene.Point{}), back, &arrow)
}

// Spark draws a spark whose tail is at some offset from its head.
func (s *Studio) Spark(head, tail scene.Point, hue neon.Hue, strength float64) {
	s.painter.frame.streak(s.at(head), s.at(head.Plus(tail)), uint32(math.MaxUint8*strength), s.painter.ramp(hue))
}

// Tube draws a line with round ends.
func (s *Studio) Tube(from, to scene.Point, with Pen, hue neon.Hue, strength float64) {
	p := &s.painter
	pens := [...]*pen{Outline: &p.pens.outline, Heavy: &p.pens.heavy, Glowing: &p.pens.glowing}
	p.frame.tube(s.at(from), s.at(to), pens[with], p.ramp(hue), factorOf(strength))
}

// Letter draws one letter of the large font, with its top left corner at (0, 0).
func (s *Studio) Letter(letter rune, height float64, style scene.LetterStyle) {
	text := string(letter)
	s.painter.drawLetters(text, s.at(scene.Pt(TextWidth(text)*height/2, height/2)), height, style)
}

// Digit is Letter in the fine tubes of the scores that rise from kills.
func (s *Studio) Digit(digit rune, height float64, hue neon.Hue, strength float64) {
	p := &s.painter
	eachTube(string(digit), func(from, to scene.Point) {
		p.frame.tube(s.at(from.Times(height)), s.at(to.Times(height)), &p.pens.fine, p.ramp(hue), factorOf(strength))
	})
}

// Icon draws an icon about (0, 0).
func (s *Studio) Icon(icon painter.Icon) { s.painter.drawIcon(&icon, s.at(scene.Point{}), icon.Radius) }

// Sign draws tubes whose corners are in cells of some size.
func (s *Studio) Sign(tubes []painter.Tube, cell scene.Point) {
	moved := slices.Clone(tubes)
	for i := range moved {
		moved[i].Corners = nil
		for _, corner := range tubes[i].Corners {
			moved[i].Corners = append(moved[i].Corners, s.at(scene.Pt(corner.X*cell.X, corner.Y*cell.Y)))
		}
	}
	s.painter.grid.DotsPerCell = scene.Pt(1, 1)
	s.painter.drawSign(moved)
}

// Backdrop covers the image with what lies behind everything.
func (s *Studio) Backdrop() { s.painter.frame.fill(s.painter.frame.bounds(), background) }

// Grid covers the image with a floor at rest, which has so many of the brighter lines across and down.
func (s *Studio) Grid(majorLines int) {
	f := &s.painter.frame
	s.Backdrop()
	lines := majorLines * majorEvery
	for _, line := range [...]struct {
		every  int
		colour colour
	}{{1, minorLine}, {majorEvery, majorLine}} {
		for n := 0; n < lines; n += line.every {
			x, y := n*f.width/lines, n*f.height/lines
			f.fill(image.Rect(x, 0, x+1, f.height), line.colour)
			f.fill(image.Rect(0, y, f.width, y+1), line.colour)
		}
	}
}

// Hatch covers the image with the inside of a wall.
func (s *Studio) Hatch(hue neon.Hue) { s.painter.hatch(s.painter.frame.bounds(), s.painter.ramp(hue)) }

// WallReach is how far the light of a wall goes to each side.
func WallReach(lineWidth float64) int { return int(wallGlow * lineWidth) }

// Wall draws the tube round a rectangle.
func (s *Studio) Wall(r image.Rectangle, hue neon.Hue, strength float64) {
	s.painter.drawBox(r.Add(s.camera.Origin), s.painter.ramp(hue), strength)
}

// Vignette draws light that fades inwards from the edges of a rectangle.
func (s *Studio) Vignette(r image.Rectangle, thickness int, vignette scene.Vignette) {
	s.painter.drawEdgeLight(r.Add(s.camera.Origin), thickness, vignette)
}

// Landscape draws some columns of a landscape whose field has a size, at a scale in world units a pixel.
// It needs no Begin. The next drawing overwrites the result.
func (s *Studio) Landscape(land *scene.Landscape, field image.Point, scale float64, from, to int) image.RGBA {
	p := &s.painter
	s.camera.Scale = scene.Pt(scale, scale)
	p.landscape.frame.resizeBand(field, from, to)
	p.paintLandscape(land)
	return p.landscape.frame.image()
}
