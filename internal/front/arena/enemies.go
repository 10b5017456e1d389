package arena

import (
	"math"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/scene"
	"neonbreak/world"
	"neonbreak/world/arena"
)

// animate keeps a body that is some ticks old turning and breathing, where the picture can show it.
func (v *View) animate(body *scene.Item, age int) {
	const pulseSpeed = 0.13
	if v.Can().SmoothMotion {
		body.Angle += body.Shape.IdleSpin * float64(age)
		body.Radius *= 1 + body.Shape.Pulse*math.Sin(pulseSpeed*float64(age))
	}
}

// describeEnemies draws tails first, so that none covers its own head.
func (v *View) describeEnemies(s *scene.Scene) {
	w := v.world
	v.describeTails(s)
	v.describeLinks(s)
	v.describeBossLinks(s)
	for i := range w.Enemies {
		if e := &w.Enemies[i]; !v.isTail(e) {
			body := v.bodyOf(e)
			shadePart(e, &body)
			v.describeTraits(s, e, &body)
			v.describeStatus(s, e, &body)
			s.Add(scene.Enemies, body)
		}
	}
}

// bodyOf is an enemy as it faces and moves, in the light of what has just happened to it.
func (v *View) bodyOf(e *arena.Enemy) scene.Item {
	const spin, bossSpin = 0.1, 0.03
	const brightest = int8(neon.Full - neon.Dim)
	look := &v.kinds[e.Kind]
	isBoss := v.world.KindOf(e).Boss
	body := scene.Item{Shape: look.shape, Hue: look.hue, At: scene.PointOf(e.Pos), Radius: scene.Units(e.Radius)}
	age := e.Age
	if e.Frozen > 0 {
		// Age and Frozen count opposite ways, so their sum stands still.
		age += e.Frozen
		body.Hue = frost.hue()
	}
	switch rotation := look.shape.Rotation; {
	case rotation == scene.FacesHeading:
		body.Angle = scene.Radians(e.Heading)
	case rotation == scene.Spins && isBoss:
		body.Angle = float64(age) * bossSpin * float64(1+e.Phase)
	case rotation == scene.Spins:
		body.Angle = float64(age) * spin
	}
	v.animate(&body, age)
	switch {
	case e.Guard > 0:
		body.Brighten = brightest
	case e.Flash > 0 && (isBoss || v.world.PhaseOf(e).Move == arena.Pull):
		// A boss or a well is hit all the time, and is too large to flash.
		body.Brighten = 1
	case e.Flash > 1:
		body.Brighten = brightest
		if !v.Can().LargeDots {
			// In large dots, a white body would pass for the ship.
			body.Hue = neon.White
		}
	case e.Slow > 0 && e.Frozen == 0:
		body.Brighten = -1
	}
	return body
}

func (v *View) describeEnemyBullets(s *scene.Scene) {
	for i := range v.world.EnemyBullets {
		shot := &v.world.EnemyBullets[i]
		s.Add(scene.Hazards, scene.Item{
			Shape: v.bullet, Hue: neon.Orange, At: scene.PointOf(shot.Pos), Radius: scene.Units(shot.Radius),
		})
	}
}

// describeTells shows what is about to happen: spawns, charges and volleys.
func (v *View) describeTells(s *scene.Scene) {
	w := v.world
	for i := range w.Warnings {
		if warning := &w.Warnings[i]; v.comesInCrowd(warning) {
			v.describeCrowdSpawn(s, warning)
		} else {
			v.describeSpawn(s, warning)
		}
	}
	for i := range w.Enemies {
		e := &w.Enemies[i]
		if e.Windup > 0 {
			from := scene.PointOf(e.Pos)
			to := from.Plus(scene.Polar(scene.Radians(e.Heading), scene.Units(arena.ChargeReach)))
			// The dashes close up as the charge comes near.
			gap := uint8(2 * e.Windup / arena.ChargeTell)
			hue := v.kinds[e.Kind].hue
			s.AddLine(scene.Signs, from, to, hue, neon.Soft).Gap = gap
		}
		for n := range e.Guns {
			if e.Guns[n].State == arena.Telling {
				v.describeVolley(s, e, &e.Guns[n])
			}
		}
	}
}

// isSmall reports whether a kind is of the size that comes by the dozen.
func isSmall(kind *arena.EnemyKind) bool {
	const largest = 12 * world.One
	return kind.Radius <= largest
}

// comesInCrowd reports whether a warning is of a small enemy that is not half of a pair, or is one of so many
// that their rings would bury the picture.
func (v *View) comesInCrowd(warning *arena.Warning) bool {
	const mostRings = 24
	kind := &v.world.Spec.Enemies[warning.Kind]
	return isSmall(kind) && kind.Link == arena.Unlinked || len(v.world.Warnings) > mostRings
}

// describeCrowdSpawn keeps to the enemy's own place, so that many together show the shape of their formation.
func (v *View) describeCrowdSpawn(s *scene.Scene, warning *arena.Warning) {
	const swelling, faintest, lastShare = 1.1, 0.3, 0.35
	look := &v.kinds[warning.Kind]
	left := min(1, float64(warning.Timer)/float64(warning.Span))
	tell := scene.Item{
		Kind: scene.Ghost, At: scene.PointOf(warning.Pos), Hue: look.hue, Level: neon.Half,
		Shape: look.shape, Radius: scene.Units(v.world.Spec.Enemies[warning.Kind].Radius),
	}
	if v.Can().SmoothMotion {
		tell.Radius *= 1 + swelling*left*left
		tell.Angle = math.Pi * left * left
		tell.Remaining = 1 - (1-faintest)*left
	} else if left > lastShare && v.Can().LargeDots {
		tell.Kind, tell.Level = scene.Cross, neon.Soft
	} else if left > lastShare {
		// It is a single dot, since even a cross is as large as a small enemy.
		tell.Kind = scene.Line
		tell.To = tell.At
		tell.Level = neon.Soft
	}
	s.Add(scene.Signs, tell)
}

// describeSpawn is a ring that closes on the place where an enemy will appear.
func (v *View) describeSpawn(s *scene.Scene, warning *arena.Warning) {
	const widest, narrowest, levelsGained = 56, 0.6, 2.5
	spec := v.world.Spec
	look := &v.kinds[warning.Kind]
	left := min(1, float64(warning.Timer)/float64(warning.Span))
	radius := scene.Units(spec.Enemies[warning.Kind].Radius)
	reach := widest * min(1, float64(warning.Span)/float64(spec.Rules.Warning))
	at := scene.PointOf(warning.Pos)
	ring := scene.Item{Kind: scene.Ring, At: at, Hue: look.hue, Level: neon.Full - neon.Level(left*levelsGained)}
	ring.Radius = radius*(1-left)*narrowest + (radius+reach)*left
	if !v.Can().FineLines {
		s.Add(scene.Signs, ring)
		s.Add(scene.Signs, scene.Item{Kind: scene.Cross, At: at, Hue: look.hue, Level: neon.Soft})
		return
	}
	// With fine lines there is room to show what is coming, growing inside the ring.
	ring.Level -= 2
	s.Add(scene.Signs, ring)
	s.Add(scene.Signs, scene.Item{
		Kind: scene.Ghost, At: at, Hue: look.hue, Level: neon.Half,
		Shape: look.shape, Radius: radius * (1 - left), Angle: math.Pi * left * left,
	})
}

// describeVolley is a ring that closes on an enemy about to fire, and the line of an aimed shot.
func (v *View) describeVolley(s *scene.Scene, e *arena.Enemy, gun *arena.Gun) {
	const widest, sightLine = 34, 110
	pattern := &v.world.Spec.Patterns[gun.Pattern]
	left := float64(gun.Timer) / float64(pattern.Tell)
	radius := scene.Units(e.Radius)
	tell := scene.Item{At: scene.PointOf(e.Pos), Hue: neon.Orange, Level: neon.Half, Gap: 1}
	if pattern.Aimed && pattern.Hazard == arena.NoHazard {
		tell.Kind = scene.Line
		tell.To = tell.At.Plus(scene.Polar(scene.Radians(gun.Aim), radius+sightLine*(1-left)))
		s.Add(scene.Signs, tell)
	}
	tell.Kind = scene.Ring
	tell.Radius = radius + widest*left
	s.Add(scene.Signs, tell)
}

// describeMarkers points to the threats that are out of view.
func (v *View) describeMarkers(s *scene.Scene) {
	w := v.world
	mark := func(pos world.Vec, kind int, level neon.Level) {
		marker := scene.Item{Kind: scene.Arrow, At: scene.PointOf(pos), Hue: v.kinds[kind].hue, Level: level}
		s.Add(scene.Arrows, marker)
	}
	for i := range w.Warnings {
		mark(w.Warnings[i].Pos, w.Warnings[i].Kind, neon.Half)
	}
	for i := range w.Enemies {
		if e := &w.Enemies[i]; !v.isTail(e) && w.PhaseOf(e).Move != arena.Trail {
			mark(e.Pos, e.Kind, neon.Full)
		}
	}
}
