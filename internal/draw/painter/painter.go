// Package painter says what every painter does. A painter turns a scene into one picture, and knows nothing of
// games or of escape codes. Each has a folder here: blocks, mosaic, pixels and sprites.
package painter

import (
	"image"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/scene"
	"neonbreak/term"
)

// Painter draws one frame after another on the Target that it was made for. A frame is Begin, any of the
// drawing methods in any order, and Finish. Places outside a scene are in columns and rows of the window.
//
// A painter draws every kind of scene.Item at any size of window, clips what is out of view, and never lets a
// lower layer hide a threat. Once it has seen each shape, it allocates nothing. It is not safe for concurrent use.
type Painter interface {
	// Capabilities says what the picture can show.
	Capabilities() Capabilities
	// Grid says how the picture divides the window into dots, for a scene with a framing.
	Grid(framing *scene.Framing) scene.Grid

	// Begin starts a frame.
	Begin()
	// Paint replaces all that has been drawn with a scene, which must have been framed for Grid. It leaves
	// ordinary text to the caller, and returns the row in which the title's subtitle belongs.
	Paint(s *scene.Scene) (subtitleRow int)
	// DrawLetters draws text in the large font, as large as fits an area.
	DrawLetters(text string, area scene.Rect, style scene.LetterStyle)
	// DrawIcon draws an icon over what is there.
	DrawIcon(icon Icon)
	// DrawSign adds the light of some tubes, in a picture that has Signs.
	DrawSign(tubes []Tube)
	// Dim leaves an area with a fraction of its brightness. The cells of the canvas are left to the caller.
	Dim(area scene.Rect, fraction float64)
	// Finish ends a frame. It returns the image that lies under the canvas's text, if the frame has one.
	// The next frame overwrites it.
	Finish() (img image.RGBA, ok bool)
}

// Target is the window that a painter draws on. Its owner may change it between frames.
type Target struct {
	Canvas *term.Canvas
	// Palette has the colour of each ink, on a terminal of some Depth.
	Palette *term.Palette
	Depth   term.Depth
	// ImageSize is how many pixels cover the whole window, for a picture that has an image.
	ImageSize image.Point
}

// Capabilities is what a picture can show. A view asks these, and never which picture is in use.
type Capabilities struct {
	// FineLines stay apart when they are close together, so small details can be read.
	FineLines bool
	// SmoothMotion lets things turn, swell and fade a little in every frame, at no great cost.
	SmoothMotion bool
	// SoftLight adds up where lights meet, and a scene.Bloom shows.
	SoftLight bool
	// ManyEffects means room for thousands of sparks and hundreds of effects.
	ManyEffects bool
	// BendingFloor means that a scene.Mesh shows.
	BendingFloor bool
	// FloatingText lies over the picture without hiding it.
	FloatingText bool
	// SmallNumbers means that Paint draws the labels that are only Points.
	SmallNumbers bool
	// Signs means that DrawSign shows.
	Signs bool
	// SharedColour means that all the dots of a cell have one colour.
	SharedColour bool
	// LargeDots are as large as a small enemy, so only ships and threats may be bright, and ships glow.
	LargeDots bool
	// Characters stand in for dots, so nothing is smaller than a cell.
	Characters bool
}

// Icon is a small drawing that belongs to the window, not to a scene. It has a form for each kind of picture.
type Icon struct {
	Centre scene.Point
	Ink    term.Ink
	// Outline is for fine lines. It has a Radius in rows, and is turned by an Angle.
	Outline       *scene.Figure
	Radius, Angle float64
	// Art is rows of half blocks, in the scene.Art characters.
	Art []string
	// Text is rows of ASCII, which may be Bold.
	Text []string
	Bold bool
	// Lit icons shine: an outline is pale and glows inside, and art has its highlights.
	Lit bool
}

// Cells is embedded by a painter that draws only on the canvas, and has the methods that all those share.
type Cells struct{ *Target }

// Begin implements Painter.
func (Cells) Begin() {}

// Dim implements Painter.
func (Cells) Dim(scene.Rect, float64) {}

// Finish implements Painter.
func (Cells) Finish() (img image.RGBA, ok bool) { return image.RGBA{}, false }

// DrawIcon implements Painter.
func (c Cells) DrawIcon(icon Icon) {
	left := int(icon.Centre.X) - len(icon.Art[0])/2
	top := int(HalvesPerRow*icon.Centre.Y) - len(icon.Art)/2
	if c.Canvas.ASCII {
		for y, line := range icon.Text {
			c.Canvas.Write(left, top/HalvesPerRow+y, line, term.Cell{FG: icon.Ink, Bold: icon.Bold})
		}
		return
	}
	for y, line := range icon.Art {
		for x, art := range line {
			if art == scene.ArtHighlight && icon.Lit {
				c.Canvas.Set(left+x, top+y, neon.HueOf(icon.Ink).At(neon.Pale))
			} else if art != scene.ArtEmpty {
				c.Canvas.Set(left+x, top+y, icon.Ink)
			}
		}
	}
}
