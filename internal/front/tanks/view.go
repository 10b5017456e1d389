// Package tanks is the front of Tanks: how the game is drawn, controlled and summed up. Its rules are in
// world/tanks, which measures in metres with y growing upwards.
package tanks

import (
	"image"
	"slices"

	"neonbreak/internal/draw/fx"
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/raster"
	"neonbreak/internal/draw/scene"
	"neonbreak/world"
	"neonbreak/world/tanks"
)

// View draws Tanks for one seat.
type View struct {
	fx.BaseView
	world                        *tanks.World
	land                         scene.Landscape
	tank, hulk, crate, parachute *scene.Shape

	trails trails
	// heightLabels has the text for a shell at each height in metres.
	heightLabels []string
	// windOffset is how far the wind has carried the streaks that show it.
	windOffset float64
	// weaponNames has the cells in which each weapon was last written, for clicks.
	weaponNames [tanks.WeaponCount]image.Rectangle
}

// NewView returns a view of a world from one seat.
func NewView(w *tanks.World, seat int) *View {
	const sparkGravity = 0.11
	shapes := scene.Shapes().Items
	v := &View{
		BaseView: fx.NewBaseView(seat), world: w,
		tank: shapes["tank"], hulk: shapes["hulk"], crate: shapes["crate"], parachute: shapes["parachute"],
	}
	v.Effects.Gravity = sparkGravity
	return v
}

const (
	// metreUnits is a metre in the world units of package fx, whose effects are sized for the shooter.
	metreUnits = 8
	// minSkyHeight is the height that is always in view, in metres.
	minSkyHeight = 50
	// FullDraw is how far from a tank the pointer is at full power.
	FullDraw = 36 * world.One
)

type tankColour struct {
	hue  neon.Hue
	name string
}

var tankColours = [tanks.Colours]tankColour{
	{neon.Cyan, "CYAN"}, {neon.Pink, "PINK"}, {neon.Yellow, "YELLOW"},
	{neon.Lime, "LIME"}, {neon.Orange, "ORANGE"}, {neon.White, "WHITE"},
}

// HueOf returns a tank's colour.
func (v *View) HueOf(tank int) neon.Hue { return tankColours[v.world.Tanks[tank].Colour].hue }

// colourName returns the name of a tank's colour.
func (v *View) colourName(tank int) string { return tankColours[v.world.Tanks[tank].Colour].name }

// NameOf returns the name of a tank's bot or player, or else of its colour.
func (v *View) NameOf(tank int) string {
	switch w := v.world; {
	case w.IsBot(tank):
		return [tanks.Rungs]string{"NOVICE BOT", "GOOD BOT", "EXPERT BOT"}[w.BotSkill()]
	case w.Spec.Rival == tanks.Friend:
		return v.colourName(tank)
	}
	return v.SeatName(tank, v.colourName(tank))
}

// fieldPoint converts a position in metres to the camera's world units, in which y grows downwards.
func fieldPoint(p world.Vec) scene.Point {
	return scene.Pt(units(p.X), -units(p.Y))
}

// units converts a length in metres to the camera's world units.
func units(length world.Fixed) float64 { return scene.Units(length) * metreUnits }

// FieldAt is the point of the field that the last Draw put at a place in the window, in columns and rows.
func (v *View) FieldAt(cells scene.Point) (p world.Vec, inView bool) {
	s := &v.Scene
	at := s.Camera.WorldAt(cells)
	inView = cells.Y >= float64(s.TopRows) && cells.Y < float64(s.Camera.Grid.Rows-s.BottomRows)
	return world.Vec{X: at.X / metreUnits, Y: -at.Y / metreUnits}, inView
}

// WeaponAt is the weapon whose name the last Draw put in a cell.
func (v *View) WeaponAt(col, row int) (weapon tanks.Weapon, named bool) {
	at := slices.IndexFunc(v.weaponNames[:], image.Pt(col, row).In)
	return tanks.Weapon(max(0, at)), at >= 0
}

// Draw implements fx.View. It shows the whole width of the field, in any window.
func (v *View) Draw(on *raster.Surface, overlay *fx.Overlay) {
	s := v.BeginScene(overlay)
	s.Size = scene.Pt(units(tanks.Width), minSkyHeight*metreUnits)
	s.TopRows = 1
	s.BottomRows = 2 + overlay.Rows
	s.Floor.Unwalled = true
	v.describeLand(s)
	// Tanks and traces are fitted to the dots of a coarse picture, so they need the camera.
	s.Frame(on.Grid(&s.Framing))
	v.describeWind(s)
	v.describeTraces(s, on.Capabilities())
	v.describeCrates(s)
	v.describeGuide(s)
	v.describeTanks(s, on.Capabilities())
	v.describeShells(s)
	on.Paint(s)
	v.drawHUD(on.Canvas, overlay)
}

// InView implements fx.View. Its units are metres, with y upwards.
func (v *View) InView() (view, arena scene.Rect) {
	shown := v.Scene.Camera.View()
	view.Min = scene.Pt(shown.Min.X, 0).Times(1.0 / metreUnits)
	view.Max = scene.Pt(shown.Max.X, -shown.Min.Y).Times(1.0 / metreUnits)
	return view, scene.Rect{Max: v.Scene.Size.Times(1.0 / metreUnits)}
}

// Advance implements fx.View.
func (v *View) Advance(events []world.Event, ticks int) {
	v.RunTicks(events, ticks, v.tick, v.react)
	if ticks > 0 {
		v.trails.extend(v.world.Shells, v.HueOf(v.world.Turn), ticks)
	}
}

// Forget implements fx.View.
func (v *View) Forget() {
	v.BaseView.Forget()
	v.trails.forget()
}
