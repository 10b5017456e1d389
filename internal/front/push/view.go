package push

import (
	"image"
	"math"
	"strconv"

	"neonbreak/internal/format"
	"neonbreak/internal/fx"
	"neonbreak/internal/neon"
	"neonbreak/internal/raster"
	"neonbreak/internal/scene"
	"neonbreak/term"
	"neonbreak/world"
	"neonbreak/world/push"
)

// View draws Push for one seat.
type View struct {
	fx.Scenery
	world *push.World
	// cell is the size of one in pixels, and viewport the part of the canvas for the floor.
	cell     image.Point
	viewport image.Rectangle
	// jab counts down from each player's last punch.
	jab [push.Seats + 1]int
	// picker is the cells of the row of skins.
	picker image.Rectangle
}

// NewView makes a view of a world, from one seat.
func NewView(w *push.World, seat int) *View {
	return &View{Scenery: fx.NewScenery(seat), world: w, cell: cellSizes[0]}
}

const (
	// cellUnits is the width of a cell for effects, which are tuned for the shooter.
	cellUnits = 24
	jabTicks  = 9
	// The side list is between these widths.
	leastSide, mostSide = 18, 26
)

// cellSizes are from the largest. An emoji is two columns wide, so all widths are even.
var cellSizes = [...]image.Point{{6, 6}, {4, 4}, {4, 3}, {2, 2}}

func (v *View) me() *push.Player { return &v.world.Players[v.Looker.Seat] }

// frame takes the largest cells that show the whole floor, or else pans over the smallest.
func (v *View) frame(c *term.Canvas, overlay *fx.Overlay) (sideCol, sideWidth int) {
	cols, rows := c.Size()
	height := 2 * (rows - 1 - overlay.Rows)
	var extent image.Point
	for _, v.cell = range cellSizes {
		extent = v.cell.Mul(push.Size)
		if extent.X+2 <= cols-leastSide && extent.Y+2 <= height && (!c.ASCII || v.cell.Y%2 == 0) {
			break
		}
	}
	width := min(cols-leastSide, extent.X+2)
	sideWidth = min(mostSide, cols-width)
	left := (cols - width - sideWidth) / 2
	v.viewport = image.Rect(left, 0, left+width, height)

	// The margin is for the walls, and is a whole row so that cells stay on rows.
	margin, focus, cam := image.Pt(1, 2), push.Cell{X: push.Size / 2, Y: push.Size / 2}, &v.Camera
	if v.me().OnFloor() {
		focus = v.me().At
	}
	if extent.Y+2*margin.Y > height && extent.Y+2 <= height {
		margin.Y = 1
	}
	origin := cam.Origin.Sub(margin)
	origin.X = fx.Follow(origin.X, focus.X*v.cell.X+margin.X, extent.X+2*margin.X, v.viewport.Min.X, v.viewport.Max.X)
	origin.Y = fx.Follow(origin.Y, focus.Y*v.cell.Y+margin.Y, extent.Y+2*margin.Y, 0, height)
	cam.Origin, cam.Scale = origin.Add(margin), cellUnits/float64(v.cell.X)
	// An emoji is in the middle of a tall cell only if that starts half way down a row.
	if odd := cam.Origin.Y&1 == 1; v.cell.Y%2 == 0 && odd != (v.cell.Y == 4 && !c.ASCII) {
		cam.Origin.Y += format.Either(cam.Origin.Y == 1, 1, -1)
	}
	cam.Shake = v.Screen.Offset(v.Looker.Options, cam.Scale)
	cam.Shake.Y = 0
	return v.viewport.Max.X, sideWidth
}

func (v *View) area(c push.Cell) image.Rectangle {
	corner := image.Pt(c.X*v.cell.X, c.Y*v.cell.Y).Add(v.Camera.Origin).Add(v.Camera.Shake)
	return image.Rectangle{Min: corner, Max: corner.Add(v.cell)}
}

// pointAt is the middle of a cell, for effects.
func (v *View) pointAt(cell world.Vec) scene.Point {
	return scene.Pt((scene.Units(cell.X) + 0.5) * cellUnits, (scene.Units(cell.Y) + 0.5) * cellUnits * float64(v.cell.Y) / float64(v.cell.X))
}

// CellAt is the cell, on the floor or not, that the last Draw put under a column and row.
func (v *View) CellAt(col, row int) push.Cell {
	at := image.Pt(col, 2*row+1).Sub(v.Camera.Origin)
	along := func(pixels, size int) int { return int(math.Floor(float64(pixels) / float64(size))) }
	return push.Cell{X: along(at.X, v.cell.X), Y: along(at.Y, v.cell.Y)}
}

// Draw puts the players over all effects.
func (v *View) Draw(c *term.Canvas, overlay *fx.Overlay) {
	c.Clear()
	sideCol, sideWidth := v.frame(c, overlay)
	whole := raster.Brush{Canvas: c, Clip: v.viewport}
	floor := v.area(push.Cell{}).Union(v.area(push.Cell{X: push.Size - 1, Y: push.Size - 1}))
	b := raster.Brush{Canvas: c, Clip: v.viewport.Intersect(floor)}

	v.drawFloor(b)
	v.Screen.DrawVignette(b, false)
	whole.Box(floor.Inset(-1), neon.Violet.At(neon.Full))
	v.Effects.Draw(b, &v.Camera, &v.Grid)
	v.Banner.Draw(whole)
	v.drawPunch(b)
	v.Effects.DrawPopups(b, &v.Camera)
	v.drawPlayers(whole)
	v.drawCaption(whole, overlay.Caption)
	if v.picker = (image.Rectangle{}); v.me().State == push.Picking && !v.Looker.Watching {
		v.drawPicker(whole)
	}
	v.drawSide(c, sideCol+1, sideWidth-2, v.viewport.Max.Y/2)
	fx.WriteFooter(&fx.Pen{Canvas: c, Col: 1 - fx.HudGap, Row: v.viewport.Max.Y / 2}, overlay)
}

// drawCaption moves to the top rather than hide the viewer's own player.
func (v *View) drawCaption(b raster.Brush, caption string) {
	const clearance = 3
	if me := v.me(); me.OnFloor() && v.area(me.At).Max.Y > b.Clip.Max.Y-clearance {
		b.Clip.Max.Y = b.Clip.Min.Y + clearance
	}
	fx.DrawCaption(b, caption)
}

// Advance takes the events since the last call, and the ticks that have passed.
func (v *View) Advance(events []world.Event, ticks int) { v.RunTicks(events, ticks, v.tick, v.react) }

func (v *View) tick() {
	v.Effects.Advance(nil)
	for i := range v.jab {
		v.jab[i] = max(0, v.jab[i]-1)
	}
	// Sparks rise from a few cells of the fire.
	const tries = 6
	for n := range tries {
		at := fx.Noise(n, 0, v.Clock)
		if cell := (push.Cell{X: at % push.Size, Y: at / push.Size % push.Size}); v.Clock%4 == 0 && v.world.HeatAt(cell) == push.Burning && v.world.Phase != push.Over {
			v.Effects.Spray(fx.Embers, v.pointAt(world.V(cell.X, cell.Y)), -math.Pi/2, neon.Yellow)
		}
	}
}

func (v *View) react(e world.Event) {
	f, at, dir, hue := &v.Effects, v.pointAt(e.Pos), scene.Radians(e.Dir), pusherHue(int(e.Seat))
	switch e.Kind {
	case push.EventFly:
		f.Spray(fx.Puff, at, 0, hue)
		f.Spray(fx.Exhaust, at, 0, neon.White)
	case push.EventLand, push.EventAppear:
		f.Add(fx.Mark{Kind: fx.Shockwave, At: at, Radius: 2 * cellUnits, Hue: hue}, fx.Brief)
	case push.EventPunch:
		v.jab[e.Seat] = jabTicks
	case push.EventPushed:
		f.Spray(fx.Debris, at, dir, neon.White)
		f.Spray(fx.HitSparks, at, dir, hue)
		if int(e.Seat) == v.Looker.Seat || e.Pos == world.V(v.me().At.X, v.me().At.Y) {
			v.Screen.Shake(fx.HeavyTrauma)
		}
	case push.EventBounce:
		f.Spray(fx.HitSparks, at, dir+math.Pi, neon.Violet)
	case push.EventBurnt, push.EventCrushed:
		v.Explode(at, hue, fx.Burst, 3*cellUnits)
		f.Add(fx.Mark{Kind: fx.Popup, At: at, Text: format.Either(e.Kind == push.EventBurnt, "BURNT", "CRUSHED"), Hue: neon.White}, fx.Linger)
		if int(e.Seat) == v.Looker.Seat {
			v.Screen.Shake(fx.FullTrauma)
			v.Screen.Flash(v.Looker.Options, neon.Red, false)
		}
	case push.EventDouse:
		v.Explode(at, neon.Sky, fx.WallSparks, 2*cellUnits)
		f.Spray(fx.Debris, at, -math.Pi/2, neon.Sky)
	default:
		v.announce(e)
	}
}

func (v *View) announce(e world.Event) {
	w := v.world
	switch survivor := &w.Players[e.Seat]; {
	case e.Kind == push.EventCount:
		v.Banner.Show(strconv.Itoa(int(e.Value)), "", neon.Yellow, world.TickRate)
	case e.Kind == push.EventGo:
		v.Banner.Show("PUSH", "", neon.Green, fx.Linger)
	case e.Kind == push.EventOver:
		v.Banner.Show("GAME OVER", "", neon.Pink, fx.EndingTicks)
	case e.Kind != push.EventResult:
	case e.Value == 0:
		v.Banner.Show("ALL OUT", " Nobody scores ", neon.Red, w.Spec.ResultTicks)
	case e.Value == 1:
		caption := " " + v.NameOf(int(e.Seat)) + " scores " + strconv.Itoa(survivor.Gain) + " "
		v.Banner.Show(format.Upper(skins[survivor.Skin].name)+" WINS", caption, pusherHue(int(e.Seat)), w.Spec.ResultTicks)
	default:
		v.Banner.Show("FIRE OUT", " Each survivor scores 1 ", neon.Sky, w.Spec.ResultTicks)
	}
}
