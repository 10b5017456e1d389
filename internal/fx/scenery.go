package fx

import (
	"image"

	"neonbreak/internal/neon"
	"neonbreak/internal/raster"
	"neonbreak/internal/scene"
	"neonbreak/term"
	"neonbreak/world"
)

// Scenery is what the views of all games have.
type Scenery struct {
	Looker  Viewer
	Camera  Camera
	Grid    floorGrid
	Effects effects
	Banner  banner
	Screen  screenEffects
	// Clock counts the ticks seen.
	Clock int
}

func NewScenery(seat int) Scenery {
	return Scenery{Looker: Viewer{Seat: seat}, Effects: newEffects(), Camera: Camera{Scale: Coarsest}}
}

func (s *Scenery) Viewer() *Viewer { return &s.Looker }

func (s *Scenery) Forget() {
	s.Effects.particles.Clear()
	s.Effects.marks.Clear()
	s.Banner.life, s.Screen = 0, screenEffects{}
}

// RunTicks calls tick for each tick that has passed, and then react for each event.
func (s *Scenery) RunTicks(events []world.Event, ticks int, tick func(), react func(world.Event)) {
	const longestCatchUp = world.TickRate
	s.Effects.level = s.Looker.Options.Effects
	for range min(ticks, longestCatchUp) {
		s.Clock++
		s.Banner.age++
		s.Screen.advance(&s.Effects)
		tick()
	}
	for _, e := range events {
		react(e)
	}
}

// SeatName is a seat's name if it has one.
func (s *Scenery) SeatName(seat int, otherwise string) string {
	if names := s.Looker.Names; seat < len(names) && names[seat] != "" {
		return names[seat]
	}
	return otherwise
}

func (s *Scenery) Explode(at scene.Point, hue neon.Hue, particles spray, radius float64) {
	life := Moment
	if radius > LargeWave {
		life = Linger
	}
	s.Effects.Spray(particles, at, 0, hue)
	s.Effects.Add(Mark{Kind: Shockwave, At: at, Radius: radius, Hue: hue}, life)
	s.Effects.Add(Mark{Kind: Lamp, At: at, Radius: min(radius, LargeWave), Hue: hue}, life)
}

func DrawCaption(b raster.Brush, caption string) {
	const above = 2
	middle := (b.Clip.Min.X + b.Clip.Max.X) / 2
	b.Text(image.Pt(middle, b.Clip.Max.Y-above), caption, term.Cell{FG: neon.White.At(neon.Pale), Bold: true})
}

// Noise is a number that looks random, and is always the same for the same inputs.
func Noise(x, y, z int) int {
	var h world.Hash
	h.AddInts(x, y, z)
	return int(h >> 40)
}
