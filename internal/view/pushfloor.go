package view

import (
	"image"
	"strconv"

	"neonbreak/term"
	"neonbreak/world/push"
)

// middle is the pixel at which two columns of text are centred in a cell, on a
// row that the cell covers whole.
func middle(area image.Rectangle) image.Point {
	return image.Pt((area.Min.X+area.Max.X)/2, (area.Min.Y+area.Max.Y)/2&^1)
}

func (v *Push) drawFloor(b brush) {
	shaded := v.viewer.Options.Depth >= term.Colors256 && !b.canvas.ASCII
	for cell := range push.Cells {
		area, even := v.area(cell), (cell.X+cell.Y)%2 == 0
		switch heat := v.world.HeatAt(cell); {
		case !area.Overlaps(b.clip):
		case heat == push.Burning:
			v.drawFlame(b, cell, area)
		case heat == push.Ember:
			v.drawEmber(b, area, shaded)
		case shaded && v.nearFire(cell):
			b.fill(area, Red.At(either(even, Glow, Faint)), 0)
		case shaded && even:
			b.fill(area, gridLine.At(Faint), 0)
		case b.canvas.ASCII && even:
			b.set(middle(area), Slate.At(Dim), '.')
		}
	}
}

func (v *Push) nearFire(cell push.Cell) bool {
	for _, side := range [...]push.Cell{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
		if v.world.HeatAt(cell.Add(side)) == push.Burning {
			return true
		}
	}
	return false
}

// drawFlame flickers only along the fire's edge. That shows where the danger
// begins, and keeps a floor full of fire cheap to send.
func (v *Push) drawFlame(b brush, cell push.Cell, area image.Rectangle) {
	const flickerTicks = 10
	edge := false
	for _, d := range push.Directions() {
		edge = edge || cell.Add(d).OnFloor() && v.world.HeatAt(cell.Add(d)) != push.Burning
	}
	frame, inks := 0, [...]term.Ink{Red.At(Dim), Red.At(Half), Red.At(Soft), Orange.At(Soft)}
	if edge {
		inks = [...]term.Ink{Red.At(Half), Red.At(Full), Orange.At(Full), Yellow.At(Full)}
	}
	if edge && v.viewer.Options.Effects > Low {
		frame = (v.clock + noise(cell.X, cell.Y, 0)) / flickerTicks
	}
	for x := range v.cell.X {
		// Each column is a tongue of its own height, hottest at its foot.
		tongue := noise(cell.X*v.cell.X+x, cell.Y, frame)%len(inks) - 1
		for y := range v.cell.Y {
			heat := max(0, min(len(inks)-1, tongue+2*y/(v.cell.Y-1)))
			b.set(area.Min.Add(image.Pt(x, y)), inks[heat], "^^WM"[heat])
		}
	}
}

func (v *Push) drawEmber(b brush, area image.Rectangle, shaded bool) {
	const pulseTicks = 12
	if shaded {
		b.fill(area, Red.At(Dim), 0)
	}
	level := Half
	if v.clock/pulseTicks%2 == 0 {
		level = Soft
	}
	at := middle(area)
	b.set(at.Add(image.Pt(-1, 1)), Orange.At(level), ',')
	b.set(at, Orange.At(level), '\'')
}

// drawPunch shows the next punch: its power in the cell faced, and dots along
// the flight that it would cause.
func (v *Push) drawPunch(b brush) {
	w, me := v.world, v.me()
	if !me.OnFloor() || me.Flight > 0 || w.Phase > push.Playing {
		return
	}
	hue, faced, power := pusherHue(v.viewer.Seat), me.At.Add(me.Facing), w.Power(me)
	at, course, level := faced, me.Facing, Soft
	if !faced.OnFloor() {
		at, course, hue = me.At, push.Cell{X: -course.X, Y: -course.Y}, Violet
	}
	if w.Standing(faced) >= 0 {
		level = Pale
	}
	for left := power; left > 0 && me.State == push.Alive; left-- {
		at, course = at.Fly(course)
		model := term.Cell{FG: hue.At(level), BG: b.canvas.At(middle(v.area(at)).X, middle(v.area(at)).Y/2).BG, Bold: true}
		if left == 1 {
			b.text(middle(v.area(at)), "[]", model)
		} else if w.HeatAt(at) == push.Cold {
			b.text(middle(v.area(at)), "··", model)
		}
	}
	if !faced.OnFloor() {
		return
	}
	label := arrowOf(me.Facing) + strconv.Itoa(power)
	if me.State == push.Ghost {
		label = arrowOf(me.Facing) + "*"
	}
	b.text(middle(v.area(faced)), label, term.Cell{FG: hue.At(Pale), BG: hue.At(Glow), Bold: true})
}

// arrowOf has no diagonal arrows, since terminals disagree on their width.
func arrowOf(way push.Cell) string {
	return [3][3]string{{`\`, "↑", "/"}, {"←", " ", "→"}, {"/", "↓", `\`}}[way.Y+1][way.X+1]
}

func (v *Push) drawPlayers(b brush) {
	w := v.world
	// Ghosts go under the living, and those in flight over them.
	for layer := range 3 {
		for i := range w.Players {
			p := &w.Players[i]
			if p.OnFloor() && layer == either(p.State == push.Alive, 1+min(1, p.Flight), 0) {
				v.drawPlayer(b, i)
			}
		}
	}
	if me := v.me(); w.Phase == push.Countdown && me.OnFloor() && !v.viewer.Watching {
		behind := middle(v.area(me.At)).Add(image.Pt(0, either(me.Facing.Y < 0, v.cell.Y, -v.cell.Y)))
		b.text(behind, "YOU", term.Cell{FG: White.At(Pale), Bold: true})
	}
}

func (v *Push) drawPlayer(b brush, index int) {
	p, hue := &v.world.Players[index], pusherHue(index)
	area := v.area(p.At)
	if v.jab[index] > 0 && p.At.Add(p.Facing).OnFloor() && v.world.Standing(p.At.Add(p.Facing)) < 0 {
		b.fill(v.area(p.At.Add(p.Facing)), hue.At(fade(Full, float64(v.jab[index])/jabTicks)), '*')
	}
	plate := hue.At(Half)
	switch {
	case p.Flight > 0:
		plate = hue.At(Pale)
	case index == v.viewer.Seat:
		plate = hue.At(Soft)
	case p.State == push.Ghost:
		plate = 0
	}
	at := middle(area)
	// One who is out of view waits at the edge, with no plate.
	if seen := image.Rect(b.clip.Min.X+1, b.clip.Min.Y, b.clip.Max.X, b.clip.Max.Y); !at.In(seen) {
		out := at.Sub(clampPoint(at, seen))
		if p.State == push.Alive {
			b.text(clampPoint(at, seen), arrowOf(push.Cell{X: sign(out.X) * (1 - sign(out.Y*out.Y)), Y: sign(out.Y)}), term.Cell{FG: hue.At(Full), Bold: true})
		}
		return
	}
	if plate != 0 && !b.canvas.ASCII {
		b.fill(area, plate, 0)
	}
	if index == v.viewer.Seat && v.cell.X > 2 && !b.canvas.ASCII {
		b.fill(image.Rect(area.Min.X, area.Min.Y, area.Min.X+1, area.Max.Y), White.At(Pale), 0)
		b.fill(image.Rect(area.Max.X-1, area.Min.Y, area.Max.X, area.Max.Y), White.At(Pale), 0)
	}
	b.text(at, v.faceOf(index, b.canvas), faceCell(plate))
}

// faceCell keeps a letter legible on its plate.
func faceCell(plate term.Ink) term.Cell {
	if levelOf(plate) >= Soft {
		return term.Cell{BG: plate, Bold: true}
	}
	return term.Cell{FG: White.At(Pale), BG: plate, Bold: true}
}
