package push

import (
	"image"
	"strconv"

	"neonbreak/internal/format"
	"neonbreak/internal/fx"
	"neonbreak/internal/neon"
	"neonbreak/internal/raster"
	"neonbreak/term"
	"neonbreak/world/push"
)

// middle is the pixel at which two columns of text are centred in a cell, on a
// row that the cell covers whole.
func middle(area image.Rectangle) image.Point {
	return image.Pt((area.Min.X+area.Max.X)/2, (area.Min.Y+area.Max.Y)/2&^1)
}

func (v *View) drawFloor(b raster.Brush) {
	shaded := v.Looker.Options.Depth >= term.Colors256 && !b.Canvas.ASCII
	for cell := range push.Cells {
		area, even := v.area(cell), (cell.X+cell.Y)%2 == 0
		switch heat := v.world.HeatAt(cell); {
		case !area.Overlaps(b.Clip):
		case heat == push.Burning:
			v.drawFlame(b, cell, area)
		case heat == push.Ember:
			v.drawEmber(b, area, shaded)
		case shaded && v.nearFire(cell):
			b.Fill(area, neon.Red.At(format.Either(even, neon.Glow, neon.Faint)), 0)
		case shaded && even:
			b.Fill(area, neon.GridLine.At(neon.Faint), 0)
		case b.Canvas.ASCII && even:
			b.Set(middle(area), neon.Slate.At(neon.Dim), '.')
		}
	}
}

func (v *View) nearFire(cell push.Cell) bool {
	for _, side := range [...]push.Cell{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
		if v.world.HeatAt(cell.Add(side)) == push.Burning {
			return true
		}
	}
	return false
}

// drawFlame flickers only along the fire's edge. That shows where the danger
// begins, and keeps a floor full of fire cheap to send.
func (v *View) drawFlame(b raster.Brush, cell push.Cell, area image.Rectangle) {
	const flickerTicks = 10
	edge := false
	for _, d := range push.Directions() {
		edge = edge || cell.Add(d).OnFloor() && v.world.HeatAt(cell.Add(d)) != push.Burning
	}
	frame, inks := 0, [...]term.Ink{neon.Red.At(neon.Dim), neon.Red.At(neon.Half), neon.Red.At(neon.Soft), neon.Orange.At(neon.Soft)}
	if edge {
		inks = [...]term.Ink{neon.Red.At(neon.Half), neon.Red.At(neon.Full), neon.Orange.At(neon.Full), neon.Yellow.At(neon.Full)}
	}
	if edge && v.Looker.Options.Effects > fx.Low {
		frame = (v.Clock + fx.Noise(cell.X, cell.Y, 0)) / flickerTicks
	}
	for x := range v.cell.X {
		// Each column is a tongue of its own height, hottest at its foot.
		tongue := fx.Noise(cell.X*v.cell.X+x, cell.Y, frame)%len(inks) - 1
		for y := range v.cell.Y {
			heat := max(0, min(len(inks)-1, tongue+2*y/(v.cell.Y-1)))
			b.Set(area.Min.Add(image.Pt(x, y)), inks[heat], "^^WM"[heat])
		}
	}
}

func (v *View) drawEmber(b raster.Brush, area image.Rectangle, shaded bool) {
	const pulseTicks = 12
	if shaded {
		b.Fill(area, neon.Red.At(neon.Dim), 0)
	}
	level := neon.Half
	if v.Clock/pulseTicks%2 == 0 {
		level = neon.Soft
	}
	at := middle(area)
	b.Set(at.Add(image.Pt(-1, 1)), neon.Orange.At(level), ',')
	b.Set(at, neon.Orange.At(level), '\'')
}

// drawPunch shows the next punch: its power in the cell faced, and dots along
// the flight that it would cause.
func (v *View) drawPunch(b raster.Brush) {
	w, me := v.world, v.me()
	if !me.OnFloor() || me.Flight > 0 || w.Phase > push.Playing {
		return
	}
	hue, faced, power := pusherHue(v.Looker.Seat), me.At.Add(me.Facing), w.Power(me)
	at, course, level := faced, me.Facing, neon.Soft
	if !faced.OnFloor() {
		at, course, hue = me.At, push.Cell{X: -course.X, Y: -course.Y}, neon.Violet
	}
	if w.Standing(faced) >= 0 {
		level = neon.Pale
	}
	for left := power; left > 0 && me.State == push.Alive; left-- {
		at, course = at.Fly(course)
		model := term.Cell{FG: hue.At(level), BG: b.Canvas.At(middle(v.area(at)).X, middle(v.area(at)).Y/2).BG, Bold: true}
		if left == 1 {
			b.Text(middle(v.area(at)), "[]", model)
		} else if w.HeatAt(at) == push.Cold {
			b.Text(middle(v.area(at)), "··", model)
		}
	}
	if !faced.OnFloor() {
		return
	}
	label := arrowOf(me.Facing) + strconv.Itoa(power)
	if me.State == push.Ghost {
		label = arrowOf(me.Facing) + "*"
	}
	b.Text(middle(v.area(faced)), label, term.Cell{FG: hue.At(neon.Pale), BG: hue.At(neon.Glow), Bold: true})
}

// arrowOf has no diagonal arrows, since terminals disagree on their width.
func arrowOf(way push.Cell) string {
	return [3][3]string{{`\`, "↑", "/"}, {"←", " ", "→"}, {"/", "↓", `\`}}[way.Y+1][way.X+1]
}

func (v *View) drawPlayers(b raster.Brush) {
	w := v.world
	// Ghosts go under the living, and those in flight over them.
	for layer := range 3 {
		for i := range w.Players {
			p := &w.Players[i]
			if p.OnFloor() && layer == format.Either(p.State == push.Alive, 1+min(1, p.Flight), 0) {
				v.drawPlayer(b, i)
			}
		}
	}
	if me := v.me(); w.Phase == push.Countdown && me.OnFloor() && !v.Looker.Watching {
		behind := middle(v.area(me.At)).Add(image.Pt(0, format.Either(me.Facing.Y < 0, v.cell.Y, -v.cell.Y)))
		b.Text(behind, "YOU", term.Cell{FG: neon.White.At(neon.Pale), Bold: true})
	}
}

func (v *View) drawPlayer(b raster.Brush, index int) {
	p, hue := &v.world.Players[index], pusherHue(index)
	area := v.area(p.At)
	if v.jab[index] > 0 && p.At.Add(p.Facing).OnFloor() && v.world.Standing(p.At.Add(p.Facing)) < 0 {
		b.Fill(v.area(p.At.Add(p.Facing)), hue.At(neon.Fade(neon.Full, float64(v.jab[index])/jabTicks)), '*')
	}
	plate := hue.At(neon.Half)
	switch {
	case p.Flight > 0:
		plate = hue.At(neon.Pale)
	case index == v.Looker.Seat:
		plate = hue.At(neon.Soft)
	case p.State == push.Ghost:
		plate = 0
	}
	at := middle(area)
	// One who is out of view waits at the edge, with no plate.
	if seen := image.Rect(b.Clip.Min.X+1, b.Clip.Min.Y, b.Clip.Max.X, b.Clip.Max.Y); !at.In(seen) {
		out := at.Sub(raster.ClampPoint(at, seen))
		if p.State == push.Alive {
			b.Text(raster.ClampPoint(at, seen), arrowOf(push.Cell{X: raster.Sign(out.X) * (1 - raster.Sign(out.Y*out.Y)), Y: raster.Sign(out.Y)}), term.Cell{FG: hue.At(neon.Full), Bold: true})
		}
		return
	}
	if plate != 0 && !b.Canvas.ASCII {
		b.Fill(area, plate, 0)
	}
	if index == v.Looker.Seat && v.cell.X > 2 && !b.Canvas.ASCII {
		b.Fill(image.Rect(area.Min.X, area.Min.Y, area.Min.X+1, area.Max.Y), neon.White.At(neon.Pale), 0)
		b.Fill(image.Rect(area.Max.X-1, area.Min.Y, area.Max.X, area.Max.Y), neon.White.At(neon.Pale), 0)
	}
	b.Text(at, v.faceOf(index, b.Canvas), faceCell(plate))
}

// faceCell keeps a letter legible on its plate.
func faceCell(plate term.Ink) term.Cell {
	if neon.LevelOf(plate) >= neon.Soft {
		return term.Cell{BG: plate, Bold: true}
	}
	return term.Cell{FG: neon.White.At(neon.Pale), BG: plate, Bold: true}
}
