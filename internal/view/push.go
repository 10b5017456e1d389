package view

import (
	"image"
	"math"
	"strconv"

	"neonbreak/term"
	"neonbreak/world"
	"neonbreak/world/push"
)

// Push draws Push for one seat.
type Push struct {
	scenery
	world *push.World
	// cell is the size of one in pixels, and viewport the part of the canvas for the floor.
	cell     image.Point
	viewport image.Rectangle
	// jab counts down from each player's last punch.
	jab [push.Seats + 1]int
	// picker is the cells of the row of skins.
	picker image.Rectangle
}

// NewPush makes a view of a world, from one seat.
func NewPush(w *push.World, seat int) *Push {
	return &Push{scenery: newScenery(seat), world: w, cell: cellSizes[0]}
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

func (v *Push) me() *push.Player { return &v.world.Players[v.viewer.Seat] }

// frame takes the largest cells that show the whole floor, or else pans over the smallest.
func (v *Push) frame(c *term.Canvas, overlay *Overlay) (sideCol, sideWidth int) {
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
	margin, focus, cam := image.Pt(1, 2), push.Cell{X: push.Size / 2, Y: push.Size / 2}, &v.camera
	if v.me().OnFloor() {
		focus = v.me().At
	}
	if extent.Y+2*margin.Y > height && extent.Y+2 <= height {
		margin.Y = 1
	}
	origin := cam.origin.Sub(margin)
	origin.X = follow(origin.X, focus.X*v.cell.X+margin.X, extent.X+2*margin.X, v.viewport.Min.X, v.viewport.Max.X)
	origin.Y = follow(origin.Y, focus.Y*v.cell.Y+margin.Y, extent.Y+2*margin.Y, 0, height)
	cam.origin, cam.scale = origin.Add(margin), cellUnits/float64(v.cell.X)
	// An emoji is in the middle of a tall cell only if that starts half way down a row.
	if odd := cam.origin.Y&1 == 1; v.cell.Y%2 == 0 && odd != (v.cell.Y == 4 && !c.ASCII) {
		cam.origin.Y += either(cam.origin.Y == 1, 1, -1)
	}
	cam.shake = v.screen.offset(v.viewer.Options, cam.scale)
	cam.shake.Y = 0
	return v.viewport.Max.X, sideWidth
}

func (v *Push) area(c push.Cell) image.Rectangle {
	corner := image.Pt(c.X*v.cell.X, c.Y*v.cell.Y).Add(v.camera.origin).Add(v.camera.shake)
	return image.Rectangle{Min: corner, Max: corner.Add(v.cell)}
}

// pointAt is the middle of a cell, for effects.
func (v *Push) pointAt(cell world.Vec) point {
	return point{(units(cell.X) + 0.5) * cellUnits, (units(cell.Y) + 0.5) * cellUnits * float64(v.cell.Y) / float64(v.cell.X)}
}

// CellAt is the cell, on the floor or not, that the last Draw put under a column and row.
func (v *Push) CellAt(col, row int) push.Cell {
	at := image.Pt(col, 2*row+1).Sub(v.camera.origin)
	along := func(pixels, size int) int { return int(math.Floor(float64(pixels) / float64(size))) }
	return push.Cell{X: along(at.X, v.cell.X), Y: along(at.Y, v.cell.Y)}
}

// Draw puts the players over all effects.
func (v *Push) Draw(c *term.Canvas, overlay *Overlay) {
	c.Clear()
	sideCol, sideWidth := v.frame(c, overlay)
	whole := brush{c, v.viewport}
	floor := v.area(push.Cell{}).Union(v.area(push.Cell{X: push.Size - 1, Y: push.Size - 1}))
	b := brush{c, v.viewport.Intersect(floor)}

	v.drawFloor(b)
	v.screen.drawVignette(b, false)
	whole.box(floor.Inset(-1), Violet.At(Full))
	v.effects.draw(b, &v.camera, &v.grid)
	v.banner.draw(whole)
	v.drawPunch(b)
	v.effects.drawPopups(b, &v.camera)
	v.drawPlayers(whole)
	v.drawCaption(whole, overlay.Caption)
	if v.picker = (image.Rectangle{}); v.me().State == push.Picking && !v.viewer.Watching {
		v.drawPicker(whole)
	}
	v.drawSide(c, sideCol+1, sideWidth-2, v.viewport.Max.Y/2)
	writeFooter(&pen{canvas: c, col: 1 - hudGap, row: v.viewport.Max.Y / 2}, overlay)
}

// drawCaption moves to the top rather than hide the viewer's own player.
func (v *Push) drawCaption(b brush, caption string) {
	const clearance = 3
	if me := v.me(); me.OnFloor() && v.area(me.At).Max.Y > b.clip.Max.Y-clearance {
		b.clip.Max.Y = b.clip.Min.Y + clearance
	}
	drawCaption(b, caption)
}

// Advance takes the events since the last call, and the ticks that have passed.
func (v *Push) Advance(events []world.Event, ticks int) { v.advance(events, ticks, v.tick, v.react) }

func (v *Push) tick() {
	v.effects.advance(nil)
	for i := range v.jab {
		v.jab[i] = max(0, v.jab[i]-1)
	}
	// Sparks rise from a few cells of the fire.
	const tries = 6
	for n := range tries {
		at := noise(n, 0, v.clock)
		if cell := (push.Cell{X: at % push.Size, Y: at / push.Size % push.Size}); v.clock%4 == 0 && v.world.HeatAt(cell) == push.Burning && v.world.Phase != push.Over {
			v.effects.spray(embers, v.pointAt(world.V(cell.X, cell.Y)), -math.Pi/2, Yellow)
		}
	}
}

func (v *Push) react(e world.Event) {
	f, at, dir, hue := &v.effects, v.pointAt(e.Pos), radians(e.Dir), pusherHue(int(e.Seat))
	switch e.Kind {
	case push.EventFly:
		f.spray(puff, at, 0, hue)
		f.spray(exhaust, at, 0, White)
	case push.EventLand, push.EventAppear:
		f.add(mark{kind: shockwave, at: at, radius: 2 * cellUnits, hue: hue}, brief)
	case push.EventPunch:
		v.jab[e.Seat] = jabTicks
	case push.EventPushed:
		f.spray(debris, at, dir, White)
		f.spray(hitSparks, at, dir, hue)
		if int(e.Seat) == v.viewer.Seat || e.Pos == world.V(v.me().At.X, v.me().At.Y) {
			v.screen.shake(heavyTrauma)
		}
	case push.EventBounce:
		f.spray(hitSparks, at, dir+math.Pi, Violet)
	case push.EventBurnt, push.EventCrushed:
		v.explode(at, hue, burst, 3*cellUnits)
		f.add(mark{kind: popup, at: at, text: either(e.Kind == push.EventBurnt, "BURNT", "CRUSHED"), hue: White}, linger)
		if int(e.Seat) == v.viewer.Seat {
			v.screen.shake(fullTrauma)
			v.screen.flash(v.viewer.Options, Red, false)
		}
	case push.EventDouse:
		v.explode(at, Sky, wallSparks, 2*cellUnits)
		f.spray(debris, at, -math.Pi/2, Sky)
	default:
		v.announce(e)
	}
}

func (v *Push) announce(e world.Event) {
	w := v.world
	switch survivor := &w.Players[e.Seat]; {
	case e.Kind == push.EventCount:
		v.banner.show(strconv.Itoa(int(e.Value)), "", Yellow, world.TickRate)
	case e.Kind == push.EventGo:
		v.banner.show("PUSH", "", Green, linger)
	case e.Kind == push.EventOver:
		v.banner.show("GAME OVER", "", Pink, EndingTicks)
	case e.Kind != push.EventResult:
	case e.Value == 0:
		v.banner.show("ALL OUT", " Nobody scores ", Red, w.Spec.ResultTicks)
	case e.Value == 1:
		caption := " " + v.NameOf(int(e.Seat)) + " scores " + strconv.Itoa(survivor.Gain) + " "
		v.banner.show(Title(skins[survivor.Skin].name)+" WINS", caption, pusherHue(int(e.Seat)), w.Spec.ResultTicks)
	default:
		v.banner.show("FIRE OUT", " Each survivor scores 1 ", Sky, w.Spec.ResultTicks)
	}
}
