package tanks

import (
	"math"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/scene"
	"neonbreak/world"
	"neonbreak/world/tanks"
)

// landHues has the colour of each kind of land. No tank has one of these.
var landHues = [tanks.LandCount]neon.Hue{tanks.Hills: neon.Teal, tanks.Peaks: neon.Violet, tanks.Mesas: neon.Sky}

// describeLand adds the ground and the sky. Each kind of land has the sun in a place of its own.
func (v *View) describeLand(s *scene.Scene) {
	const sunRadius, sunHeight, sunSteps, firstStep = 20 * metreUnits, 30 * metreUnits, 8, 2
	w := v.world
	v.land.Scenery = scene.Scenery{
		Hue: landHues[w.Land], Seed: int(w.Land),
		Sun: scene.Pt(s.Size.X*float64(firstStep+int(w.Land))/sunSteps, -sunHeight), SunRadius: sunRadius,
	}
	v.land.Strips = v.land.Strips[:0]
	for _, c := range w.Ground {
		strip := scene.Strip{Height: units(c.Height), Gap: units(c.Gap), Loose: units(c.Loose)}
		v.land.Strips = append(v.land.Strips, strip)
	}
	s.Landscape = &v.land
}

// describeWind adds streaks above the highest ground, which are longer and quicker in a stronger wind.
func (v *View) describeWind(s *scene.Scene) {
	const streaks, longest, lowest, apart = 7, 5 * metreUnits, 43 * metreUnits, 3 * metreUnits
	w := v.world
	if !w.Spec.Wind || s.Detail == scene.Low {
		return
	}
	length := longest * scene.Units(w.Wind.Abs()) / max(1, scene.Units(w.Spec.MostWind))
	for n := range streaks {
		// Steps of the golden ratio spread them evenly, in no pattern that shows.
		x := float64(n)*math.Phi*s.Size.X + v.windOffset
		at := scene.Pt(x-s.Size.X*math.Floor(x/s.Size.X), -float64(lowest+n*apart))
		s.AddLine(scene.Effects, at, at.Plus(scene.Pt(length, 0)), neon.Sky, neon.Dim)
	}
}

func (v *View) describeCrates(s *scene.Scene) {
	const half = tanks.CrateSize / 2
	for _, crate := range v.world.Crates {
		middle := crate.Pos.Add(world.Vec{Y: half})
		s.Add(scene.Signs, scene.Item{At: fieldPoint(middle), Shape: v.crate, Radius: units(half), Hue: neon.Yellow})
		if crate.Pos.Y > v.world.HeightAt(crate.Pos.X)+tanks.CrateSize {
			above := fieldPoint(middle.Add(world.Vec{Y: half + tanks.CrateSize}))
			s.Add(scene.Signs, scene.Item{
				At: above, Shape: v.parachute, Radius: units(tanks.CrateSize), Hue: neon.White, Brighten: -1,
			})
		}
	}
}
