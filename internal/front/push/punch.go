package push

import (
	"strconv"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/painter/blocks"
	"neonbreak/term"
	"neonbreak/world/push"
)

// drawPunchPreview shows what the viewer's next punch would do: its power in the tile faced, and the flight
// that it would cause.
func (v *View) drawPunchPreview(b blocks.Brush) {
	me := v.me()
	if !me.OnFloor() || me.Flight > 0 || v.world.Phase > push.Playing {
		return
	}
	if me.State == push.Alive {
		v.drawFlightPath(b)
	}
	faced := me.At.Add(me.Facing)
	if !faced.OnFloor() {
		return
	}
	power := strconv.Itoa(v.world.Power(me))
	if me.State == push.Ghost {
		power = "*"
	}
	hue := playerHue(v.Seat())
	style := term.Cell{FG: hue.At(neon.Pale), BG: hue.At(neon.Glow), Bold: true}
	b.Text(v.textCentre(faced), arrow(me.Facing)+power, style)
}

// drawFlightPath dots the tiles that the viewer's punch would throw someone over, and marks where they would land.
func (v *View) drawFlightPath(b blocks.Brush) {
	me := v.me()
	faced := me.At.Add(me.Facing)
	hue := playerHue(v.Seat())
	tile := faced
	course := me.Facing
	if !faced.OnFloor() {
		// Punching a wall throws the puncher backwards.
		hue = neon.Violet
		tile = me.At
		course = push.Cell{X: -course.X, Y: -course.Y}
	}
	level := neon.Soft
	if v.world.Standing(faced) >= 0 {
		level = neon.Pale
	}
	for left := v.world.Power(me); left > 0; left-- {
		tile, course = tile.Fly(course)
		at := v.textCentre(tile)
		style := term.Cell{FG: hue.At(level), BG: b.Canvas.At(at.X, at.Y/2).BG, Bold: true}
		if left == 1 {
			b.Text(at, "[]", style)
		} else if v.world.HeatAt(tile) == push.Cold {
			b.Text(at, "··", style)
		}
	}
}

// drawPunchFlashes lights the tile in front of each player who has just punched, unless someone stands there.
func (v *View) drawPunchFlashes(b blocks.Brush) {
	for index := range v.world.Players {
		p := &v.world.Players[index]
		faced := p.At.Add(p.Facing)
		if v.punchFlash[index] == 0 || !p.OnFloor() || !faced.OnFloor() || v.world.Standing(faced) >= 0 {
			continue
		}
		level := neon.Fade(neon.Full, float64(v.punchFlash[index])/punchFlashTicks)
		b.Fill(v.tileArea(faced), playerHue(index).At(level), '*')
	}
}

// arrow returns the character for a direction. Diagonals are slashes, since terminals disagree on the width of
// diagonal arrows.
func arrow(direction push.Cell) string {
	return [3][3]string{{`\`, "↑", "/"}, {"←", " ", "→"}, {"/", "↓", `\`}}[direction.Y+1][direction.X+1]
}
