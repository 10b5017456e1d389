package arena

import (
	"math"

	"neonbreak/internal/draw/fx"
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/scene"
	"neonbreak/world"
	"neonbreak/world/arena"
)

// This file draws what lingers: flames, vortices and turrets on the floor, and fire and ice on enemies.

// strengthOf is 1 for most of a field's life, and less as it opens and closes.
func strengthOf(f *arena.Field) float64 {
	const openingTicks, closingTicks = 8, 30
	return min(1, float64(f.Span-f.Life+1)/openingTicks, float64(f.Life)/closingTicks)
}

func (v *View) describeFields(s *scene.Scene) {
	if v.world.Over() {
		return
	}
	for i := range v.world.Fields {
		switch f := &v.world.Fields[i]; f.Effect {
		case arena.Flames:
			v.describeFlames(s, f)
		case arena.Vortex:
			v.describeVortex(s, f)
		case arena.Turret:
			v.describeTurret(s, f)
		}
	}
}

// describeFlames scatters tongues over a pool of light. They are open lines, as no enemy is.
func (v *View) describeFlames(s *scene.Scene, f *arena.Field) {
	const unitsPerTongue, mostTongues, goldenAngle, height, glow = 11, 7, 2.4, 20, 1.7
	at, radius := scene.PointOf(f.Pos), scene.Units(f.Radius)
	seed := scene.Noise(int(f.Pos.X), int(f.Pos.Y), 0)
	s.AddBloom(at, at, glow*min(radius, fx.LargeRadius), fire.hue(), neon.Glow).Remaining = strengthOf(f)
	tongues := min(mostTongues, 1+int(radius/unitsPerTongue))
	for n := range tongues {
		away := radius * math.Sqrt((float64(n)+0.5)/float64(tongues))
		v.addTongue(s, at.Plus(scene.Polar(float64(seed+n)*goldenAngle, away)), height*strengthOf(f), seed+n)
	}
}

// addTongue is one flame that stands on a point, and flickers in its own time.
func (v *View) addTongue(s *scene.Scene, foot scene.Point, height float64, seed int) {
	const speed, flicker, sway, width, cellHold = 0.17, 0.3, 0.22, 0.26, 20
	phase := speed*v.steppedTicks(cellHold) + float64(seed)
	height *= 1 - flicker + flicker*math.Sin(phase)
	tip := foot.Plus(scene.Pt(sway*height*math.Cos(phase*math.Phi), -height))
	if !v.Can().FineLines {
		s.AddLine(scene.Effects, foot, tip, fire.hue(), neon.Half)
		return
	}
	for _, side := range [...]float64{-width, width} {
		belly := foot.Plus(scene.Pt(side*height, -width*height))
		s.AddLine(scene.Effects, belly, tip, fire.hue(), neon.Half)
		s.AddLine(scene.Effects, belly, foot.Plus(scene.Pt(side*height/2, 0)), fire.hue(), neon.Dim)
	}
}

// describeVortex is arms that wind in to the eye, which is the part that hurts.
func (v *View) describeVortex(s *scene.Scene, f *arena.Field) {
	const eye, winding, speed, cellHold = 1.0 / 3, 2.6, 0.07, 8
	arms, steps, level := 3, 6, neon.Dim
	if v.Can().FineLines {
		arms, steps, level = 5, 12, neon.Soft
	}
	at, radius := scene.PointOf(f.Pos), scene.Units(f.Radius)*strengthOf(f)
	for arm := range arms {
		start := 2*math.Pi*float64(arm)/float64(arms) - speed*v.steppedTicks(cellHold)
		line := scene.Item{Kind: scene.Line, To: at.Plus(scene.Polar(start, eye*radius/2)), Hue: gravity.hue()}
		line.Level = level
		for n := range steps {
			out := float64(n+1) / float64(steps)
			line.At = line.To
			line.To = at.Plus(scene.Polar(start+winding*out, radius*(eye/2+(1-eye/2)*out*out)))
			if v.Can().SoftLight {
				line.Remaining = 1 - float64(n)/float64(steps)
			}
			s.Add(scene.Effects, line)
		}
	}
	s.Add(scene.Effects, scene.Item{
		Kind: scene.Ring, At: at, Radius: eye * radius / 2, Hue: gravity.hue(), Level: level,
	})
}

// describeTurret faces the nearest enemy, inside a gauge of the time that it has left.
func (v *View) describeTurret(s *scene.Scene, f *arena.Field) {
	const radius, gaugeRadius = 14, 24
	turret := scene.Item{
		Shape: v.turret, At: scene.PointOf(f.Pos), Radius: radius, Hue: neon.SeatHue(int(f.Owner)), Brighten: -2,
	}
	nearest := scene.Units(f.Radius)
	for i := range v.world.Enemies {
		if way := scene.PointOf(v.world.Enemies[i].Pos).Minus(turret.At); way.Length() < nearest {
			nearest = way.Length()
			turret.Angle = way.Angle()
		}
	}
	gauge := scene.Item{At: turret.At, Radius: gaugeRadius, Angle: -math.Pi / 2, Hue: turret.Hue, Level: neon.Dim}
	addArc(s, gauge, 2*math.Pi*float64(f.Life)/float64(f.Span))
	s.Add(scene.Signs, turret)
}

// stirFields has vortices drag the floor and the sparks in, flames give off embers, and missiles smoke.
func (v *View) stirFields(w *arena.World) {
	// mostVortices bounds the work, since each visits every spark.
	const mostVortices, floorPull, core, emberShare, smokeShare = 4, 0.9, 12, 0.05, 0.4
	if !v.Can().ManyEffects {
		return
	}
	vortices := 0
	for i := range w.Fields {
		f := &w.Fields[i]
		at, radius := scene.PointOf(f.Pos), scene.Units(f.Radius)
		switch {
		case f.Effect == arena.Flames:
			from := at.Plus(scene.Polar(v.Effects.Random(0, 2*math.Pi), v.Effects.Random(0, radius)))
			v.Effects.Emit(fx.Embers.Thinned(emberShare), from, -math.Pi/2, neon.Yellow)
		case f.Effect == arena.Vortex && vortices < mostVortices:
			vortices++
			v.Mesh.Push(at, radius, -floorPull)
			v.Effects.Swirl(at, core, radius)
		}
	}
	for i := range w.Bullets {
		if shot := &w.Bullets[i]; shot.Form == arena.Missile {
			back := scene.Radians(shot.Vel.Angle() + world.HalfTurn)
			v.Effects.Emit(fx.Exhaust.Thinned(smokeShare), scene.PointOf(shot.Pos), back, v.shotHue(shot))
		}
	}
}

// describeStatus puts flames on an enemy that burns, icicles under one that is chilled, and a crystal round one
// that is frozen. The enemy itself is drawn over them.
func (v *View) describeStatus(s *scene.Scene, e *arena.Enemy, body *scene.Item) {
	const flame, icicle, icicleGap, corners, clearance = 20, 11, 0.5, 6, 9
	radius := scene.Units(e.Radius)
	if e.Burn > 0 {
		v.addTongue(s, body.At.Minus(scene.Pt(0, radius)), flame, e.ID)
	}
	switch {
	case e.Frozen > 0:
		for n := range corners {
			from := body.At.Plus(scene.Polar(float64(e.ID)+2*math.Pi*float64(n)/corners, radius+clearance))
			to := body.At.Plus(scene.Polar(float64(e.ID)+2*math.Pi*float64(n+1)/corners, radius+clearance))
			s.AddLine(scene.Effects, from, to, neon.White, neon.Dim)
		}
	case e.Slow > 0:
		for _, turn := range [...]float64{-icicleGap, 0, icicleGap} {
			if turn == 0 || v.Can().FineLines {
				root := body.At.Plus(scene.Polar(math.Pi/2+turn, radius))
				s.AddLine(scene.Effects, root, root.Plus(scene.Pt(0, icicle)), frost.hue(), neon.Half)
			}
		}
	}
}
