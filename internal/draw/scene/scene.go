// Package scene describes one frame as a list of things to draw, in world units. A view
// fills a Scene and knows nothing of cells or pixels. A painter draws it.
package scene

import (
	"strconv"
	"unsafe"

	"neonbreak/internal/draw/neon"
	"neonbreak/term"
	"neonbreak/world"
)

// Detail is how much decoration is drawn.
type Detail uint8

// The levels of detail.
const (
	Low Detail = iota
	Medium
	High
)

// Layer is the role of an item, and its place in the order of drawing. A higher one covers a lower one.
type Layer uint8

// The layers. Those from Enemies on are what the player must never lose sight of.
const (
	// Effects are decoration, and lie under the walls and the title.
	Effects Layer = iota
	// Signs are harmless but tell the player something: shots, pickups, warnings, the pointer.
	Signs
	Enemies
	Ships
	// Hazards are enemy fire.
	Hazards
	// Arrows point to what is out of view.
	Arrows
	layerCount
)

// Scene is one frame, as a list of things to draw. A view keeps one and refills
// it for every frame, so that a steady frame allocates nothing.
type Scene struct {
	Framing
	// Camera is set by Frame. It moves on from frame to frame, and can say what is under the pointer.
	Camera Camera
	Detail Detail

	Floor  Floor
	Layers [layerCount][]Item
	// Sparks lie just above the Effects.
	Sparks []Spark
	// Expected is a Body that is not there yet, for a painter that can get ready for it. Its Shape may be nil.
	Expected Item
	// Labels and the Caption are shown whole or not at all, and never cover a threat.
	Labels  []Label
	Caption Caption
	Title   Title

	Vignette Vignette
	// Split, from 0 to 1, gives all that is bright a red and a blue fringe.
	Split float64
}

// Floor is the ground of an arena, and its walls.
type Floor struct {
	// Hue colours the walls.
	Hue   neon.Hue
	Walls []Rect
	// Unwalled leaves out every wall, for a scene that is only a backdrop.
	Unwalled bool
	// Mesh bends the grid, in a picture that is fine enough to show it. It may be nil.
	Mesh *Mesh
	// Flash, from 0 to 1, lights up the whole grid.
	Flash float64
}

// Rect is a rectangle in world units.
type Rect struct{ Min, Max Point }

// RectOf converts a rectangle of the rules.
func RectOf(r world.Rect) Rect { return Rect{PointOf(r.Min), PointOf(r.Max)} }

// Mesh is the crossings of the floor's grid, row by row from the top left corner.
type Mesh struct {
	Cols, Rows int
	// Step is the distance between crossings at rest, and Offsets how far each has moved.
	Step    Point
	Offsets []Point
}

// Spark is a point of light in flight.
type Spark struct {
	// Velocity is in world units a tick.
	At, Velocity Point
	// Life counts down from Span, in ticks.
	Life, Span int16
	Hue        neon.Hue
	// Level is how bright it is when new.
	Level neon.Level
}

// Remaining is the fraction of the spark's life that is left.
func (s *Spark) Remaining() float64 { return float64(s.Life) / float64(s.Span) }

// Label is a few words that belong to a place.
type Label struct {
	At Point
	// The label is above a circle of Radius round At, by Rise rows of text.
	Radius, Rise float64
	// Text may be empty, and the label then shows Points with a plus sign.
	Text   string
	Points int
	Hue    neon.Hue
	Level  neon.Level
	Bold   bool
	// Urgent labels go further from their place to find room.
	Urgent bool
	// AtEdge labels are shown only while their place is out of view, at the nearest edge.
	AtEdge bool
}

// Words is the label's text, or else its points. The string may live in room, so that it need not be allocated.
func (l *Label) Words(room []byte) string {
	if l.Text != "" {
		return l.Text
	}
	digits := strconv.AppendInt(append(room, '+'), int64(l.Points), 10)
	return unsafe.String(&digits[0], len(digits))
}

// Style is how the label's text is written.
func (l *Label) Style() term.Cell { return term.Cell{FG: l.Hue.At(l.Level), Bold: l.Bold} }

// CaptionStyle is how a Caption is written.
func CaptionStyle() term.Cell { return term.Cell{FG: neon.White.At(neon.Pale), Bold: true} }

// Caption is a line of advice at the foot of the arena.
type Caption struct {
	Text string
	// Insistent captions are shown even if they must cover a threat.
	Insistent bool
}

// Title is an announcement in large letters. An empty Text is none.
type Title struct {
	Text, Subtitle string
	LetterStyle
}

// ShownSubtitle is the subtitle and its style. It is empty while the title lights up or fades.
func (t *Title) ShownSubtitle() (string, term.Cell) {
	if t.Unlit != 0 || t.Faded != 0 {
		return "", term.Cell{}
	}
	return t.Subtitle, term.Cell{FG: neon.White.At(neon.Full), Bold: true}
}

// Vignette tints the edges of the arena.
type Vignette struct {
	Hue neon.Hue
	// Strength is from 0 to 1.
	Strength float64
}

// Reset empties the scene, and keeps its memory and its camera.
func (s *Scene) Reset() {
	empty := Scene{Camera: s.Camera, Labels: s.Labels[:0], Floor: Floor{Walls: s.Floor.Walls[:0]}}
	for layer, items := range s.Layers {
		empty.Layers[layer] = items[:0]
	}
	*s = empty
}

// Add appends an item to a layer, above what is there already.
func (s *Scene) Add(layer Layer, item Item) { s.Layers[layer] = append(s.Layers[layer], item) }

// AddLine adds a Line. It returns the item, whose other fields may be set until the next one is added.
func (s *Scene) AddLine(layer Layer, from, to Point, hue neon.Hue, level neon.Level) *Item {
	s.Add(layer, Item{Kind: Line, At: from, To: to, Hue: hue, Level: level})
	return &s.Layers[layer][len(s.Layers[layer])-1]
}

// AddBloom adds a Bloom to the Effects, and returns it as AddLine does.
func (s *Scene) AddBloom(from, to Point, radius float64, hue neon.Hue, level neon.Level) *Item {
	bloom := s.AddLine(Effects, from, to, hue, level)
	bloom.Kind, bloom.Radius = Bloom, radius
	return bloom
}

// Fringes visits the two copies that Split makes of each enemy and ship: a red one some way to its left, and a
// blue one as far to its right.
func (s *Scene) Fringes(distance float64, visit func(body Item)) {
	if s.Split == 0 {
		return
	}
	for _, items := range s.Layers[Enemies : Ships+1] {
		for _, body := range items {
			if body.Kind <= Beacon {
				body.Hue, body.At.X = neon.Red, body.At.X-distance
				visit(body)
				body.Hue, body.At.X = neon.Sky, body.At.X+2*distance
				visit(body)
			}
		}
	}
}

// AddLabel appends a label.
func (s *Scene) AddLabel(label Label) { s.Labels = append(s.Labels, label) }
