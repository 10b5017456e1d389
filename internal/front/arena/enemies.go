package arena

import (
	"math"

	"neonbreak/internal/neon"
	"neonbreak/internal/scene"
	"neonbreak/world"
	"neonbreak/world/arena"
)

// animate keeps a body that is some ticks old turning and breathing, where the picture can show it.
func (v *View) animate(body *scene.Item, age int) {
	const pulseSpeed = 0.13
	if v.Options().Fine {
		body.Angle += body.Shape.IdleSpin * float64(age)
		body.Radius *= 1 + body.Shape.Pulse*math.Sin(pulseSpeed*float64(age))
	}
}

func (v *View) describeEnemies(s *scene.Scene) {
	const spin, bossSpin = 0.1, 0.03
	const brightest = int8(neon.Full - neon.Dim)
	w := v.world
	for i := range w.Enemies {
		e := &w.Enemies[i]
		look := &v.kinds[e.Kind]
		isBoss := w.KindOf(e).Boss
		body := scene.Item{Shape: look.shape, Hue: look.hue, At: scene.PointOf(e.Pos), Radius: scene.Units(e.Radius)}
		switch rotation := look.shape.Rotation; {
		case rotation == scene.FacesHeading:
			body.Angle = scene.Radians(e.Heading)
		case rotation == scene.Spins && isBoss:
			body.Angle = float64(e.Age) * bossSpin * float64(1+e.Phase)
		case rotation == scene.Spins:
			body.Angle = float64(e.Age) * spin
		}
		v.animate(&body, e.Age)
		switch {
		case e.Guard > 0:
			body.Brighten = brightest
		case e.Flash > 0 && isBoss:
			// A boss is hit all the time, and is too large to flash.
			body.Brighten = 1
		case e.Flash > 1:
			body.Hue = neon.White
			body.Brighten = brightest
		case e.Slow > 0:
			body.Brighten = -1
		}
		s.Add(scene.Enemies, body)
	}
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
		v.describeSpawn(s, &w.Warnings[i])
	}
	for i := range w.Enemies {
		e := &w.Enemies[i]
		if e.Windup > 0 {
			from := scene.PointOf(e.Pos)
			to := from.Plus(scene.Polar(scene.Radians(e.Heading), scene.Units(arena.ChargeReach)))
			// The dashes close up as the charge comes near.
			gap := uint8(2 * e.Windup / arena.ChargeTell)
			hue := v.kinds[e.Kind].hue
			s.Add(scene.Signs, scene.Item{Kind: scene.Line, At: from, To: to, Hue: hue, Level: neon.Soft, Gap: gap})
		}
		for n := range e.Guns {
			if e.Guns[n].State == arena.Telling {
				v.describeVolley(s, e, &e.Guns[n])
			}
		}
	}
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
	if !v.Options().Fine {
		s.Add(scene.Signs, ring)
		s.Add(scene.Signs, scene.Item{Kind: scene.Cross, At: at, Hue: look.hue, Level: neon.Soft})
		return
	}
	// With real pixels there is room to show what is coming, growing inside the ring.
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
	if pattern.Aimed {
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
		marker := scene.Item{Kind: scene.Marker, At: scene.PointOf(pos), Hue: v.kinds[kind].hue, Level: level}
		s.Add(scene.Markers, marker)
	}
	for i := range w.Warnings {
		mark(w.Warnings[i].Pos, w.Warnings[i].Kind, neon.Half)
	}
	for i := range w.Enemies {
		mark(w.Enemies[i].Pos, w.Enemies[i].Kind, neon.Full)
	}
}
