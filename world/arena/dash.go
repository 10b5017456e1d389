package arena

import "neonbreak/world"

// DashStyle is what a hull does when its dash is asked for. Nothing can hurt it for as long as that lasts.
type DashStyle uint8

// The styles of dash.
const (
	// Lunge is a fast, straight flight.
	Lunge DashStyle = iota
	// Blink covers a lunge's distance at once.
	Blink
	// Parry goes nowhere, and the ship flies on as it is steered.
	Parry
	DashStyleCount
)

// String is the style's name in a level file.
func (s DashStyle) String() string { return [...]string{"lunge", "blink", "parry"}[s] }

// DashTicks is how long the ship's dash lasts.
func (w *World) DashTicks(p *Player) int {
	ticks := w.Spec.Ship.DashTicks
	return ticks + p.Stats[StatDashLength].Times(ticks)
}

// DashStride is how far a dash takes the ship in its nth tick, counting from zero.
// It reports false for a tick in which the ship flies as it is steered.
func (w *World) DashStride(p *Player, n int) (length world.Fixed, forced bool) {
	speed := w.Spec.Ship.DashSpeed
	if p.DashStyle == Blink {
		return world.Fixed(min(int64(speed)*int64(w.DashTicks(p)), int64(everywhere))), n == 0
	}
	return speed, p.DashStyle == Lunge
}

// startDash goes the way the ship is moving or, from rest, the way it aims.
func (w *World) startDash(p *Player) {
	p.dashDir = p.Command.Move()
	if p.Command.Stick != (world.Stick{}) || p.Command.Buttons&world.FlyTo != 0 {
		p.dashDir = w.stride(p).WithLen(world.One)
	}
	if p.dashDir == (world.Vec{}) {
		p.dashDir = p.Aim.Vec(world.One)
	}
	p.Dash = w.DashTicks(p)
	p.Cooldown = p.Stats.Ticks(StatDashCooldown)
	p.dashRequest = 0
	w.raise(p, OnDash, cause{at: p.Pos, dir: p.dashDir.Angle()})
	event := world.Event{Kind: EventDash, Seat: p.seat, Pos: p.Pos, Dir: p.dashDir.Angle()}
	if p.DashStyle == Blink {
		// The ship is never at the places in between, so nothing there is touched.
		length, _ := w.DashStride(p, 0)
		p.Pos = w.Stage().Slide(p.Pos, p.Pos.Add(p.dashDir.Scale(length)), p.Radius)
		p.From = p.Pos
		event.To = p.Pos
	}
	w.emit(event)
}
