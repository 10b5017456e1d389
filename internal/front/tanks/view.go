// Package tanks is the front of Tanks: how the game is drawn, controlled and summed up. Its rules are in
// world/tanks, which measures in metres with y growing upwards.
package tanks

import (
	"image"
	"slices"

	"neonbreak/internal/fx"
	"neonbreak/internal/neon"
	"neonbreak/internal/raster"
	"neonbreak/internal/scene"
	"neonbreak/world"
	"neonbreak/world/tanks"
)

// View draws Tanks for one seat.
type View struct {
	fx.BaseView
	world *tanks.World
	sky   raster.CachedLayer[sky]
	// windOffset is how far the wind has carried the streaks that show it.
	windOffset float64
	// viewport is the pixels between the rows of the HUD.
	viewport image.Rectangle
	// weaponNames has the cells in which each weapon was last written, for clicks.
	weaponNames [tanks.WeaponCount]image.Rectangle
}

// NewView returns a view of a world from one seat.
func NewView(w *tanks.World, seat int) *View {
	return &View{BaseView: fx.NewBaseView(seat), world: w}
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
	return scene.Pt(scene.Units(p.X)*metreUnits, -scene.Units(p.Y)*metreUnits)
}

// pixel returns the pixel that shows a position in metres.
func (v *View) pixel(p world.Vec) image.Point { return v.Scene.Camera.Dot(fieldPoint(p)) }

// pixels converts a length in metres to pixels.
func (v *View) pixels(length world.Fixed) int {
	return raster.Round(scene.Units(length) * metreUnits / v.Scene.Camera.Scale.X)
}

// FieldAt is the point of the field that the last Draw put under a cell.
func (v *View) FieldAt(col, row int) (p world.Vec, inView bool) {
	at := v.Scene.Camera.WorldAt(scene.CellCentre(col, row))
	return world.Vec{X: at.X / metreUnits, Y: -at.Y / metreUnits}, image.Pt(col, 2*row).In(v.viewport)
}

// WeaponAt is the weapon whose name the last Draw put in a cell.
func (v *View) WeaponAt(col, row int) (weapon tanks.Weapon, named bool) {
	at := slices.IndexFunc(v.weaponNames[:], image.Pt(col, row).In)
	return tanks.Weapon(max(0, at)), at >= 0
}

// Draw implements fx.View. It shows the whole width of the field, in any window.
func (v *View) Draw(on *raster.Surface, overlay *fx.Overlay) {
	c := on.Canvas
	s := v.BeginScene(overlay)
	blocks := on.Blocks()
	cols, rows := c.Size()
	v.viewport = image.Rect(0, 2, cols, 2*(rows-2-overlay.Rows))
	cam := &v.Scene.Camera
	viewport := v.viewport
	cam.Grid.DotsPerCell = scene.Pt(1, 2)
	scale := metreUnits * max(scene.Units(tanks.Width)/float64(cols), minSkyHeight/float64(max(1, viewport.Dy())))
	cam.Scale = scene.Pt(scale, scale)
	width := v.pixels(tanks.Width)
	cam.Origin = image.Pt((cols-width)/2, viewport.Max.Y)
	cam.Shake = image.Pt(raster.Round(s.Shake.X/scale), raster.Round(s.Shake.Y/scale))
	b := raster.Brush{Canvas: c, Clip: image.Rect(cam.Origin.X, viewport.Min.Y, cam.Origin.X+width, viewport.Max.Y)}

	background := sky{b.Clip, v.world.Land, v.Options().Depth}
	v.sky.Draw(c, background, background.paint)
	v.drawWind(b)
	v.drawGround(b)
	blocks.DrawVignette(b, s)
	v.drawTraces(b)
	blocks.DrawBanner(b, s)
	v.drawCrates(b)
	blocks.DrawEffects(b, s)
	blocks.DrawLabels(b, s)
	v.drawAimLine(b)
	for tank := range v.world.Tanks {
		v.drawTank(b, tank)
	}
	v.drawShells(b)
	raster.Brush{Canvas: c, Clip: viewport}.Caption(overlay.Caption)
	v.drawHUD(c, overlay)
}

// Advance implements fx.View.
func (v *View) Advance(events []world.Event, ticks int) { v.RunTicks(events, ticks, v.tick, v.react) }
