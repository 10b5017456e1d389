package arena

import "neonbreak/world"

// mostHazards is far more than a picture can show legibly.
const mostHazards = 96

// HazardForm is the shape of a hazard.
type HazardForm uint8

// The forms. docs/reference/levels.md says what each does.
const (
	NoHazard HazardForm = iota
	BeamHazard
	RingHazard
	CollapseHazard
	WallHazard
	BarsHazard
	StrikeHazard
	FloorHazard
	// CampHazard is the strike on a ship that has stayed in one place. No pattern lays it.
	CampHazard
)

// String is the form's name in a level file.
func (f HazardForm) String() string {
	return [...]string{"none", "beam", "ring", "collapse", "wall", "bars", "strike", "floor", "camp"}[f]
}

// Hazard is a part of the floor that hurts ships. It is marked first, and stands still until it comes alive.
// It passes over walls, and nothing that a ship fires can touch it.
type Hazard struct {
	Form HazardForm
	// Angle is the way that a beam points, that a wall or a bar faces, or that a ring's first opening lies.
	// Turn is added to it in each tick.
	Angle, Turn world.Angle
	// Pos is the root of a beam, the middle of a ring or a strike, or the middle of a wall's opening.
	Pos, Vel world.Vec
	// Reach is the radius of a ring, or how far a floor has closed. It goes to FinalReach by growth a tick.
	Reach, FinalReach, growth world.Fixed
	// Radius is half its thickness, and so the whole radius of a strike.
	Radius world.Fixed
	// A ring has some Openings and a wall has one, each Opening long.
	Opening  world.Fixed
	Openings int
	// Warning counts down from Span until it comes alive, and then Life counts down.
	Warning, Span, Life int
	// Kind is that of the enemy that laid it.
	Kind int

	// owner is that enemy's ID. The hazard ends with it.
	owner int
}

// After is the hazard as it will be some ticks later, if its owner keeps its course.
func (h Hazard) After(ticks int) Hazard {
	live := max(0, ticks-h.Warning)
	moving := live
	if h.Form == BeamHazard {
		moving = ticks
	}
	h.Warning = max(0, h.Warning-ticks)
	h.Life -= live
	h.Pos = h.Pos.Add(h.Vel.Scale(world.Int(moving)))
	h.Angle += h.Turn * world.Angle(live)
	grown := h.growth * world.Fixed(live)
	h.Reach += (h.FinalReach - h.Reach).Clamp(-grown, grown)
	return h
}

// Live reports whether the hazard hurts.
func (h *Hazard) Live() bool { return h.Warning == 0 && h.Life > 0 }

// measure places a point against the hazard. across is the signed distance from its middle line, and
// beyond is positive if the point is past an end of that line or in an opening.
func (h *Hazard) measure(at world.Vec, stage *Stage) (across, beyond world.Fixed) {
	offset := at.Sub(h.Pos)
	switch h.Form {
	case BeamHazard:
		return along(offset, h.Angle+world.QuarterTurn), -along(offset, h.Angle)
	case RingHazard, CollapseHazard:
		if h.Opening == 0 {
			return offset.Len() - h.Reach, -everywhere
		}
		angle := offset.Angle()
		toOpening := h.NearestOpening(angle).Vec(h.Reach).Sub(angle.Vec(h.Reach))
		return offset.Len() - h.Reach, h.Opening/2 - toOpening.Len()
	case WallHazard:
		return along(offset, h.Angle), h.Opening/2 - along(offset, h.Angle+world.QuarterTurn).Abs()
	case BarsHazard:
		return along(offset, h.Angle), -everywhere
	case FloorHazard:
		toSide := min(at.X, at.Y, stage.Size.X-at.X, stage.Size.Y-at.Y)
		return max(0, toSide-h.Reach), h.Reach - everywhere
	}
	return offset.Len(), -everywhere
}

// along is how far an offset goes in a direction.
func along(offset world.Vec, dir world.Angle) world.Fixed {
	return world.Fixed(offset.Dot(dir.Vec(world.One)) / int64(world.One))
}

// NearestOpening is the direction of the ring's opening that is nearest to another direction.
func (h *Hazard) NearestOpening(to world.Angle) world.Angle {
	spacing := world.FullTurn / max(1, h.Openings)
	return h.Angle + world.Angle((int(to-h.Angle)+spacing/2)/spacing*spacing)
}

// Clearance is the distance from a place to the hazard, live or not. It is zero or less within it.
func (h *Hazard) Clearance(at world.Vec, stage *Stage) world.Fixed {
	across, beyond := h.measure(at, stage)
	return max(across.Abs()-h.Radius, beyond)
}

// Meets reports whether a body is in the hazard, or has crossed it since the hazard was as before.
func (h *Hazard) Meets(before *Hazard, b Body, stage *Stage) bool {
	across, beyond := h.measure(b.Pos, stage)
	if beyond > b.Radius {
		return false
	}
	was, _ := before.measure(b.From, stage)
	return across.Abs() <= h.Radius+b.Radius || across < 0 != (was < 0)
}

// moveHazards also hurts the ships that they meet.
func (w *World) moveHazards() {
	w.Hazards.Keep(func(h *Hazard) bool {
		owner := w.enemyByID(h.owner)
		if owner == nil && h.Form != CampHazard {
			return false
		}
		if h.Form == BeamHazard {
			h.Vel = owner.Pos.Sub(h.Pos)
		}
		before := *h
		*h = h.After(1)
		if before.Warning == 1 {
			w.emitHazard(h, EventHazardLive)
		}
		if h.Live() {
			w.hurtShipsIn(h, &before)
		}
		return h.Life > 0
	})
}

func (w *World) hurtShipsIn(h, before *Hazard) {
	for i := range w.Players {
		p := &w.Players[i]
		core := Body{Pos: p.Pos, From: p.From, Radius: w.Spec.Ship.Core}
		if !p.InPlay() || p.invulnerable() || w.Sheltered(p) || !h.Meets(before, core, w.Stage()) {
			continue
		}
		hp := p.HP
		w.hurt(p, h.Kind)
		if p.HP < hp {
			p.HurtWith = h.Form
		}
	}
}

func (w *World) emitHazard(h *Hazard, kind world.EventKind) {
	w.emit(world.Event{
		Kind: kind, Subject: int32(h.Form), Value: int32(h.Radius.Floor()), Pos: h.Pos, Dir: h.Angle,
	})
}

// endHazardsOf takes away all that an enemy has laid.
func (w *World) endHazardsOf(e *Enemy) {
	w.Hazards.Keep(func(h *Hazard) bool { return h.owner != e.ID })
}

func (h *Hazard) hash(sum *world.Hash) {
	sum.AddVecs(h.Pos, h.Vel)
	sum.AddInts(int(h.Form), int(h.Angle), int(h.Turn), int(h.Reach), int(h.FinalReach), int(h.growth))
	sum.AddInts(int(h.Radius), int(h.Opening), h.Openings, h.Warning, h.Span, h.Life, h.Kind, h.owner)
}
