package arena

import "neonbreak/world"

// This file turns a volley of a pattern into hazards.

// layHazards lays a volley whose middle points along aim.
func (w *World) layHazards(e *Enemy, pattern *Pattern, aim world.Angle) {
	h := Hazard{
		Form: pattern.Hazard, Pos: e.Pos, Angle: aim, Radius: pattern.Radius, Opening: pattern.Opening,
		Warning: pattern.Warning, Span: pattern.Warning, Life: pattern.Life, Kind: e.Kind, owner: e.ID,
	}
	speed := pattern.Speed.Mul(w.hardship(StatEnemyShotSpeed))
	switch h.Form {
	case BeamHazard:
		h.Turn = world.Angle(pattern.Curve)
		for n := range pattern.Count {
			h.Angle = aim + pattern.spread(n)
			w.lay(h)
		}
	case RingHazard, CollapseHazard:
		w.layRing(h, e, pattern, speed)
	case WallHazard:
		w.layWall(h, pattern, speed)
	case BarsHazard:
		w.layBars(h, pattern)
	case StrikeHazard:
		w.layStrikes(h, pattern)
	default:
		// A third of the floor stays open each way, however small the arena.
		size := w.Stage().Size
		h.FinalReach = min(pattern.Size, size.X/3, size.Y/3)
		h.growth = speed
		h.Radius = 0
		w.lay(h)
	}
}

func (w *World) lay(h Hazard) {
	added := w.Hazards.Add(h)
	if added {
		w.emitHazard(&h, EventHazard)
	}
}

// layRing puts the first opening somewhere within the pattern's arc.
func (w *World) layRing(h Hazard, e *Enemy, pattern *Pattern, speed world.Fixed) {
	h.Angle += world.Angle(w.rng.Intn(pattern.Arc+1) - pattern.Arc/2)
	h.Turn = world.Angle(pattern.Curve)
	h.Openings = pattern.Count
	h.growth = speed
	h.Reach, h.FinalReach = e.Radius, w.Stage().Bounds().Centre().Len()+w.Stage().Bounds().Centre().Sub(e.Pos).Len()
	if h.Form == CollapseHazard {
		h.Reach, h.FinalReach = pattern.Size, e.Radius
	}
	h.Life = min(h.Life, 1+int((h.FinalReach-h.Reach).Abs()/speed))
	w.lay(h)
}

// nearestAxis rounds a direction to east, south, west or north.
func nearestAxis(a world.Angle) world.Angle {
	return (a + world.EighthTurn) / world.QuarterTurn * world.QuarterTurn
}

// layWall starts a wall at one side of the arena. Its opening is within Size of the nearest ship's line.
func (w *World) layWall(h Hazard, pattern *Pattern, speed world.Fixed) {
	bounds := w.Stage().Bounds()
	h.Angle = nearestAxis(h.Angle)
	aside := (h.Angle + world.QuarterTurn).Vec(w.rng.Between(-pattern.Size, pattern.Size))
	margin := min(h.Opening, bounds.Max.X/2, bounds.Max.Y/2)
	opening := bounds.Grow(-margin).Clamp(w.nearestPlayer(h.Pos).Pos.Add(aside))
	h.Pos = bounds.Clamp(opening.Sub(h.Angle.Vec(everywhere)))
	h.Vel = h.Angle.Vec(speed)
	h.Life = min(h.Life, int(along(bounds.Max, h.Angle).Abs()/speed))
	w.lay(h)
}

// layBars lays lines Size apart, with the middle one under the nearest ship.
func (w *World) layBars(h Hazard, pattern *Pattern) {
	h.Angle = nearestAxis(h.Angle)
	ship := w.nearestPlayer(h.Pos).Pos
	for n := range pattern.Count {
		offset := int64(pattern.Size) * int64(n-pattern.Count/2)
		h.Pos = ship.Add(h.Angle.Vec(world.Fixed(max(-int64(everywhere), min(int64(everywhere), offset)))))
		if w.Stage().Bounds().Contains(h.Pos) {
			w.lay(h)
		}
	}
}

// layStrikes marks the floor under every ship if the pattern is aimed, and puts the rest anywhere.
func (w *World) layStrikes(h Hazard, pattern *Pattern) {
	h.Radius = pattern.Size
	scattered := pattern.Count
	if pattern.Aimed {
		scattered--
		for i := range w.Players {
			if p := &w.Players[i]; p.InPlay() {
				h.Pos = p.Pos
				w.lay(h)
			}
		}
	}
	size := w.Stage().Size
	for range scattered {
		h.Pos = world.Vec{X: w.rng.Between(0, size.X), Y: w.rng.Between(0, size.Y)}
		w.lay(h)
	}
}
