package arena

import "neonbreak/world"

const (
	// MaxZones is the most zones that a level can have at once.
	MaxZones = 8
	// zoneSmallest is the share of its radius at which a zone vanishes. A ship would hardly fit in less.
	zoneSmallest = world.One * 2 / 5
	// An empty zone shrinks this many times more slowly, so that it is still there when the ship arrives.
	zonePatience = 6
	// zoneEviction is the speed at which an enemy leaves a zone that it finds itself in.
	zoneEviction = 4 * world.One
)

// Zone is a circle that enemies and their bullets cannot enter. Where there are zones, guns work only inside one.
type Zone struct {
	Pos    world.Vec
	Radius world.Fixed
	// Life counts down from Rules.ZoneLife.
	Life int
	// entered is set once a ship has been inside, and the zone then shrinks at full speed.
	entered bool
}

// Holds reports whether a point is in the zone.
func (z *Zone) Holds(p world.Vec) bool { return p.Sub(z.Pos).Within(z.Radius) }

// Sheltered reports whether a ship is in a zone.
func (w *World) Sheltered(p *Player) bool {
	for i := range w.Zones {
		if w.Zones[i].Holds(p.Pos) {
			return true
		}
	}
	return false
}

// shelteredFrom reports whether a zone keeps an enemy from hurting a ship. A boss ignores zones.
func (w *World) shelteredFrom(p *Player, e *Enemy) bool { return w.Sheltered(p) && !w.KindOf(e).Boss }

// Armed reports whether a ship's gun works where it is.
func (w *World) Armed(p *Player) bool {
	rules := &w.Spec.Rules
	return !rules.Unarmed && (rules.Zones == 0 || w.Sheltered(p))
}

func (w *World) updateZones() {
	w.Zones.Keep(w.shrinkZone)
	for w.Zones.Room() > 0 {
		w.openZone()
	}
}

// shrinkZone reports whether the zone is still there.
func (w *World) shrinkZone(z *Zone) bool {
	rules := &w.Spec.Rules
	if p := w.nearestPlayer(z.Pos); !z.entered && p.InPlay() && z.Holds(p.Pos) {
		z.entered = true
		w.emit(world.Event{Kind: EventZoneEntered, Seat: p.seat, Pos: z.Pos})
	}
	if z.entered || w.Time%zonePatience == 0 {
		countDown(&z.Life)
	}
	left := world.Ratio(z.Life, rules.ZoneLife)
	z.Radius = rules.ZoneRadius.Mul(zoneSmallest + left.Mul(world.One-zoneSmallest))
	if z.Life == 0 {
		w.emit(world.Event{Kind: EventZoneClosed, Pos: z.Pos})
	}
	return z.Life > 0
}

// openZone takes the best of a few places: the one farthest from the ships and from the other zones.
func (w *World) openZone() {
	const candidates = 6
	rules := &w.Spec.Rules
	floor := edge{floor: w.Stage().Bounds().Grow(-rules.ZoneRadius)}
	best, most := w.Stage().Bounds().Centre(), world.Fixed(0)
	for range candidates {
		at := w.anywhere(floor)
		room := w.clearance(at, w.Spec.Ship.Radius)
		for i := range w.Zones {
			room = min(room, w.Zones[i].Pos.Sub(at).Len())
		}
		if room > most {
			best, most = at, room
		}
	}
	w.Zones.Add(Zone{Pos: best, Radius: rules.ZoneRadius, Life: rules.ZoneLife})
}

// guardZones stops enemies, but for bosses, and their bullets at a zone's rim. One that has appeared inside
// drifts out, since a jump could land it on a ship unseen.
func (w *World) guardZones() {
	for z := range w.Zones {
		zone := &w.Zones[z]
		w.wipeBullets(zone.Pos, zone.Radius)
		for i := range w.Enemies {
			e := &w.Enemies[i]
			if away := e.Pos.Sub(zone.Pos); away.Within(zone.Radius+e.Radius) && !w.KindOf(e).Boss {
				out := min(zone.Radius+e.Radius, e.From.Sub(zone.Pos).Len()+zoneEviction)
				e.Pos = w.Stage().Slide(e.From, zone.Pos.Add(away.Angle().Vec(out)), e.Radius)
			}
		}
	}
}
