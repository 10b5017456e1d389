package fx

import (
	"math"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/painter"
	"neonbreak/internal/draw/scene"
	"neonbreak/world"
)

// BaseView is the state that every game's view needs. A view embeds it, and adds Advance and Draw to make a View.
type BaseView struct {
	Scene   scene.Scene
	Mesh    Mesh
	Effects EffectPool
	Banner  Banner
	Screen  ScreenEffects
	// Ticks counts the ticks seen, and drives animations.
	Ticks int

	viewer Viewer
}

// NewBaseView returns a BaseView that follows a seat.
func NewBaseView(seat int) BaseView {
	return BaseView{viewer: Viewer{Seat: seat}, Effects: newEffectPool()}
}

// Viewer implements View.
func (v *BaseView) Viewer() *Viewer { return &v.viewer }

// Seat returns the seat that the view follows.
func (v *BaseView) Seat() int { return v.viewer.Seat }

// Options returns how the viewer wants things drawn.
func (v *BaseView) Options() Options { return v.viewer.Options }

// Can returns what the viewer's picture can show.
func (v *BaseView) Can() painter.Capabilities { return v.viewer.Options.Can }

// Forget implements View.
func (v *BaseView) Forget() {
	v.Effects.sparks = v.Effects.sparks[:0]
	v.Mesh.flatten()
	v.Effects.effects.Clear()
	v.Banner.life = 0
	v.Screen = ScreenEffects{}
}

// RunTicks calls tick for each tick that has passed, and then react for each event.
func (v *BaseView) RunTicks(events []world.Event, ticks int, tick func(), react func(world.Event)) {
	const longestCatchUp = world.TickRate
	v.Effects.options = v.viewer.Options
	for range min(ticks, longestCatchUp) {
		v.Ticks++
		v.Banner.age++
		v.Screen.advance(&v.Effects)
		tick()
		if v.Options().StillFloor {
			v.Mesh.flatten()
		} else {
			v.Mesh.advance()
		}
	}
	for _, e := range events {
		react(e)
	}
}

// SeatName returns the name of the player in a seat, or fallback if there is none.
func (v *BaseView) SeatName(seat int, fallback string) string {
	if names := v.viewer.Names; seat < len(names) && names[seat] != "" {
		return names[seat]
	}
	return fallback
}

// Explode adds a burst of particles, a shockwave of a radius in world units, and a light on the floor,
// which it also bends.
func (v *BaseView) Explode(at scene.Point, hue neon.Hue, particles Emitter, radius float64) {
	const blastPush = 0.85
	life := MediumLife
	if radius > LargeRadius {
		life = LongLife
	}
	v.Effects.Emit(particles, at, 0, hue)
	v.Mesh.Push(at, min(2*radius, HugeRadius), blastPush*math.Sqrt(radius))
	v.Effects.AddRound(Shockwave, at, radius, hue, life)
	v.Effects.AddRound(FloorLight, at, min(radius, LargeRadius), hue, life)
}

// BeginScene empties the scene, and adds the effects, the banner and the overlay's caption to it.
func (v *BaseView) BeginScene(overlay *Overlay) *scene.Scene {
	s := &v.Scene
	s.Reset()
	s.Detail = v.Options().Effects
	v.Screen.describe(s, v.Options())
	v.Effects.describe(s, !overlay.Backdrop)
	if !overlay.Backdrop && !overlay.Covered {
		s.Title = v.Banner.describe()
	}
	s.Caption = scene.Caption{Text: overlay.Caption, Insistent: overlay.Lesson}
	return s
}
