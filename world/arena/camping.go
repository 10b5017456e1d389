package arena

import "neonbreak/world"

const (
	// The strike on a camper is marked for campWarning, in which the slowest ship can get out from its middle.
	campWarning = world.TickRate * 5 / 4
	campLife    = world.TickRate / 4
	// campRepeat is the time from one mark to the next. It outlasts the mercy after a hit.
	campRepeat = 2 * world.TickRate
	// The strike is wider than the camp by this much, so that to dodge it is to leave.
	campMargin = 20 * world.One
)

// Camp is where a ship has been staying, and for how many ticks of fighting.
type Camp struct {
	Pos   world.Vec
	Ticks int
}

// CampStrikeRadius is the radius of the strike on a ship that has stayed in one place.
func (r *Rules) CampStrikeRadius() world.Fixed { return r.CampRadius + campMargin }

// watchCamps marks a strike under each ship that has stayed too long in one small area.
// The wait for a wave does not count, and neither does time spent fallen.
func (w *World) watchCamps() {
	rules := &w.Spec.Rules
	if rules.CampTicks == 0 {
		return
	}
	for i := range w.Players {
		p := &w.Players[i]
		if p.Away() || w.Phase != Playing || !p.Pos.Sub(p.Camp.Pos).Within(rules.CampRadius) {
			p.Camp = Camp{Pos: p.Pos}
		} else if p.Alive() && w.clock > 0 {
			w.prolongCamp(p)
		}
	}
}

func (w *World) prolongCamp(p *Player) {
	rules := &w.Spec.Rules
	p.Camp.Ticks++
	overdue := p.Camp.Ticks - rules.CampTicks
	if overdue < 0 || overdue%campRepeat != 0 {
		return
	}
	w.Hazards.Force(Hazard{
		Form: CampHazard, Pos: p.Camp.Pos, Radius: rules.CampStrikeRadius(),
		Warning: campWarning, Span: campWarning, Life: campLife,
	})
	w.emitFor(p, EventCamping)
}
