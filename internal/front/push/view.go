// Package push is the front of Push: how the game is drawn, controlled and summed up. Its rules are in world/push.
// Players are emoji, so the picture is always made of terminal cells.
//
// In the drawing code a tile is one square of the floor, which the rules call a push.Cell.
package push

import (
	"image"

	"neonbreak/internal/draw/fx"
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/painter/blocks"
	"neonbreak/internal/draw/raster"
	"neonbreak/world"
	"neonbreak/world/push"
)

// View draws Push for one seat.
type View struct {
	fx.BaseView
	world *push.World

	// tileSize is in pixels. It is chosen on each Draw, to suit the window.
	tileSize image.Point
	// punchFlash counts the ticks left of each player's punch, the dummy's included.
	punchFlash [push.Seats + 1]int
	// skinRow is the terminal cells of the picker's row of skins. It is empty while the picker is hidden.
	skinRow image.Rectangle
	margin  image.Rectangle
}

// NewView returns a view of a world from one seat.
func NewView(w *push.World, seat int) *View {
	return &View{BaseView: fx.NewBaseView(seat), world: w, tileSize: tileSizes[0]}
}

// me returns the player that the view follows.
func (v *View) me() *push.Player { return &v.world.Players[v.Seat()] }

// Advance implements fx.View.
func (v *View) Advance(events []world.Event, ticks int) { v.RunTicks(events, ticks, v.tick, v.react) }

// Draw implements fx.View. The players are drawn after the effects, so that nothing hides one.
func (v *View) Draw(on *raster.Surface, overlay *fx.Overlay) {
	c := on.Canvas
	c.Clear()
	s := v.BeginScene(overlay)
	halves := on.Blocks()
	viewport, sidebarWidth := v.layOut(c, overlay)
	floor := v.tileArea(push.Cell{}).Union(v.tileArea(push.Cell{X: push.Size - 1, Y: push.Size - 1}))
	inViewport := blocks.Brush{Canvas: c, Clip: viewport}
	onFloor := blocks.Brush{Canvas: c, Clip: viewport.Intersect(floor)}

	v.drawFloor(onFloor)
	halves.DrawVignette(onFloor, s)
	inViewport.Box(floor.Inset(-1), neon.Violet.At(neon.Full))
	halves.DrawEffects(onFloor, s)
	v.drawPunchFlashes(onFloor)
	v.drawNames(onFloor)
	halves.DrawTitle(inViewport, s)
	v.drawPunchPreview(onFloor)
	halves.DrawLabels(onFloor, s)
	v.drawPlayers(inViewport)
	rows := viewport.Max.Y / 2
	v.drawSidebar(c, viewport.Max.X+1, sidebarWidth-2, rows)

	// In a narrow window, the caption and the picker reach over the sidebar.
	forText := inViewport
	forText.Clip.Max.X = max(viewport.Max.X, viewport.Min.X+pickerCols)
	v.drawCaption(forText, overlay.Caption)
	v.skinRow = image.Rectangle{}
	if v.me().State == push.Picking && !v.Viewer().Watching {
		v.drawSkinPicker(forText)
	}
	fx.WriteFooter(&fx.RowWriter{Canvas: c, Col: 1 - fx.HUDGap, Row: rows}, overlay)
}

// drawCaption writes the caption at the bottom, or at the top if it would hide the viewer's own player.
func (v *View) drawCaption(b blocks.Brush, caption string) {
	const clearance = 3
	if me := v.me(); me.OnFloor() && v.tileArea(me.At).Max.Y > b.Clip.Max.Y-clearance {
		b.Clip.Max.Y = b.Clip.Min.Y + clearance
	}
	b.Caption(caption)
}
