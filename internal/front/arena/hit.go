package arena

import (
	"slices"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/scene"
	"neonbreak/world"
	"neonbreak/world/arena"
)

// hitTicks is how long the cause of a hit is shown.
const hitTicks = 80

// hitBy goes before the name of what hit the ship.
const hitBy = "HIT BY "

// lastHit is what last hurt the viewer's ship, or took its shield.
type lastHit struct {
	ticks int
	// words names it, beside the place where the ship was.
	words string
	hue   neon.Hue
	at    scene.Point
	// culprit is the enemy that did it, as it was last seen. Its Shape is nil if none was found.
	culprit   scene.Item
	culpritID int
}

// noteHit remembers the cause of an event that hurt the viewer's ship, and ignores any other.
func (v *View) noteHit(e world.Event) {
	hurts := e.Kind == arena.EventHurt || e.Kind == arena.EventDeath
	if !hurts && e.Kind != arena.EventShielded || int(e.Seat) != v.Seat() {
		return
	}
	v.hit = lastHit{ticks: hitTicks, hue: neon.Orange, at: scene.PointOf(e.Pos)}
	if hurts && v.me().HurtWith != arena.NoHazard {
		v.hit.words = hitBy + v.killer()
		return
	}
	if !hurts && len(v.world.Hazards) > 0 {
		// The rules do not say whether it was a hazard that took a shield.
		v.hit.words = "SHIELD LOST"
		return
	}
	v.hit.words, v.hit.hue = hitBy+v.kinds[e.Subject].name, v.kinds[e.Subject].hue
	if culprit := v.nearestOfKind(int(e.Subject), e.Pos); culprit != nil {
		v.hit.culprit, v.hit.culpritID = v.bodyOf(culprit), culprit.ID
	}
}

// nearestOfKind returns nil if there is no enemy of the kind.
func (v *View) nearestOfKind(kind int, to world.Vec) *arena.Enemy {
	var nearest *arena.Enemy
	for i := range v.world.Enemies {
		e := &v.world.Enemies[i]
		if e.Kind == kind && (nearest == nil || e.Pos.Sub(to).Len() < nearest.Pos.Sub(to).Len()) {
			nearest = e
		}
	}
	return nearest
}

// describeHit names what hit the ship, and rings it. If it has died since, its ghost stays in the ring.
func (v *View) describeHit(s *scene.Scene) {
	const clearance, labelRadius, stepBack = 22, 40, 44
	hit := &v.hit
	if hit.ticks == 0 || v.world.Phase == arena.Choosing {
		return
	}
	// The first label has the first choice of a place.
	s.Labels = slices.Insert(s.Labels, 0, scene.Label{
		At: hit.at, Radius: labelRadius, Rise: 1, Text: hit.words,
		Hue: hit.hue, Level: neon.Full, Bold: true, Urgent: true,
	})
	if hit.culprit.Shape == nil {
		return
	}
	alive := slices.IndexFunc(v.world.Enemies, func(e arena.Enemy) bool { return e.ID == hit.culpritID })
	if alive >= 0 {
		hit.culprit.At = scene.PointOf(v.world.Enemies[alive].Pos)
	} else {
		// It steps back from the place of the hit, where the ship would cover it.
		if away := hit.culprit.At.Minus(hit.at); away.Length() < hit.culprit.Radius+stepBack {
			hit.culprit.At = hit.at.Plus(scene.Polar(away.Angle(), hit.culprit.Radius+stepBack))
		}
		ghost := hit.culprit
		ghost.Kind, ghost.Level, ghost.Bold = scene.Ghost, neon.Soft, true
		s.Add(scene.Signs, ghost)
	}
	s.Add(scene.Signs, scene.Item{
		Kind: scene.Ring, At: hit.culprit.At, Radius: hit.culprit.Radius + clearance, Hue: neon.Red, Level: neon.Full,
	})
}
