package bot

import (
	"neonbreak/world"
	"neonbreak/world/arena"
)

const (
	// Within hazardComfort of a hazard, or of the mark of one, cost rises.
	hazardComfort = 40
	openingPull   = 9
)

// findHazards notes the hazards nearest to the ship, as they will be when the bot can act, and how it is being dragged.
func (b *Bot) findHazards(w *arena.World, at world.Vec) {
	const sight = 300 * world.One
	b.drag = w.Drag(at)
	b.hazards = b.hazards[:0]
	for i := range w.Hazards {
		h := w.Hazards[i].After(b.reaction)
		clearance := h.Clearance(at, w.Stage())
		if h.Life <= 0 || clearance > sight {
			continue
		}
		if len(b.hazards) < b.attention {
			b.hazards = append(b.hazards, h)
			continue
		}
		farthest := &b.hazards[0]
		for n := range b.hazards {
			if b.hazards[n].Clearance(at, w.Stage()) > farthest.Clearance(at, w.Stage()) {
				farthest = &b.hazards[n]
			}
		}
		if clearance < farthest.Clearance(at, w.Stage()) {
			*farthest = h
		}
	}
}

// hazardCost is the cost of one step of a course, which ends at a time from now.
func (b *Bot) hazardCost(w *arena.World, from, to world.Vec, clock int) int {
	const margin, closestCost, deepest = 5 * world.One, 120, 4 * hazardComfort
	ship := arena.Body{Pos: to, From: from, Radius: w.Spec.Ship.Core + margin}
	cost := 0
	for i := range b.hazards {
		before, h := b.hazards[i].After(clock-lookStep), b.hazards[i].After(clock)
		if h.Life <= 0 {
			continue
		}
		if h.Live() && h.Meets(&before, ship, w.Stage()) {
			cost += 3 * crashCost
		}
		if h.Form == arena.FloorHazard {
			// The mark shows where the floor will stop.
			h.Reach = h.FinalReach
			cost += closestCost * to.Sub(w.Stage().Bounds().Grow(-h.Reach).Clamp(to)).Len().Floor() / hazardComfort
		}
		inside := max(0, min(deepest, hazardComfort-h.Clearance(to, w.Stage()).Floor()))
		cost += closestCost * inside / hazardComfort
	}
	return cost
}

// nextOpening is where to wait for the opening of the ring or wall that will reach the ship first.
func (b *Bot) nextOpening(at world.Vec) (place world.Vec, found bool) {
	// One that has only just gone by still counts, or the bot would turn aside into its edge.
	const passed = 30 * world.One
	var least world.Fixed
	for i := range b.hazards {
		h := &b.hazards[i]
		offset := at.Sub(h.Pos)
		var toCome world.Fixed
		var opening world.Vec
		switch h.Form {
		case arena.WallHazard:
			toCome = world.Fixed(offset.Dot(h.Angle.Vec(world.One)) / int64(world.One))
			opening = h.Pos.Add(h.Angle.Vec(toCome))
		case arena.RingHazard, arena.CollapseHazard:
			toCome = offset.Len() - h.Reach
			if h.Form == arena.CollapseHazard {
				toCome = -toCome
			}
			opening = h.Pos.Add(h.NearestOpening(offset.Angle()).Vec(offset.Len()))
		default:
			continue
		}
		if h.Opening > 0 && toCome > -passed && (!found || toCome < least) {
			place, least, found = opening, toCome, true
		}
	}
	return place, found
}
