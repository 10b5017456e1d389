package arena

import (
	"image"
	"math"

	"neonbreak/internal/neon"
	"neonbreak/internal/raster"
	"neonbreak/internal/scene"
	"neonbreak/world"
	"neonbreak/world/arena"
)

// drawTells shows what is about to happen: spawns, volleys and charges.
func (v *View) drawTells(b raster.Brush, w *arena.World) {
	const spawnRing, tellRing, sightLine = 56, 34, 110
	cam := &v.Camera
	for _, warning := range w.Warnings {
		left := min(1, float64(warning.Timer)/float64(warning.Span))
		radius := scene.Units(w.Spec.Enemies[warning.Kind].Radius)
		hue := v.kinds[warning.Kind].hue
		reach := spawnRing * min(1, float64(warning.Span)/float64(w.Spec.Rules.Warning))
		at := cam.Pixel(scene.PointOf(warning.Pos))
		b.Ring(at, (radius*(1-left)*0.6+(radius+reach)*left)/cam.Scale, hue.At(neon.Full-neon.Level(left*2.5)))
		b.Light(at, hue.At(neon.Soft), '+')
	}
	for i := range w.Enemies {
		e := &w.Enemies[i]
		from := scene.PointOf(e.Pos)
		at := cam.Pixel(from)
		if e.Windup > 0 {
			end := from.Plus(scene.Polar(scene.Radians(e.Heading), scene.Units(arena.ChargeReach)))
			b.Line(at, cam.Pixel(end), v.kinds[e.Kind].hue.At(neon.Soft), 1+2*e.Windup/arena.ChargeTell)
		}
		for _, gun := range e.Guns {
			if gun.State != arena.Telling {
				continue
			}
			pattern := &w.Spec.Patterns[gun.Pattern]
			left := float64(gun.Timer) / float64(pattern.Tell)
			if pattern.Aimed {
				end := from.Plus(scene.Polar(scene.Radians(gun.Aim), scene.Units(e.Radius)+sightLine*(1-left)))
				b.Line(at, cam.Pixel(end), neon.Orange.At(neon.Half), 2)
			}
			b.Ring(at, (scene.Units(e.Radius)+tellRing*left)/cam.Scale+1, neon.Orange.At(neon.Half))
		}
	}
}

func (v *View) drawReticle(b raster.Brush, aim world.Vec) {
	const closeUp = 5
	arm := 2
	if v.Camera.Scale < closeUp {
		arm++
	}
	at := raster.ClampPoint(v.Camera.Pixel(scene.PointOf(aim)).Sub(v.Camera.Shake), b.Clip)
	if v.ascii {
		b.Set(at, neon.White.At(neon.Full), '+')
		return
	}
	for _, side := range raster.Neighbours() {
		b.Light(at.Add(side.Mul(arm)), neon.White.At(neon.Full), 0)
		b.Light(at.Add(side.Mul(arm+1)), neon.Cyan.At(neon.Dim), 0)
	}
}

// drawMarkers points to the threats that are out of view.
func (v *View) drawMarkers(b raster.Brush, w *arena.World) {
	if !v.Camera.Scrolls() {
		return
	}
	for _, warning := range w.Warnings {
		v.drawMarker(b, warning.Pos, v.kinds[warning.Kind].hue, neon.Half)
	}
	for i := range w.Enemies {
		v.drawMarker(b, w.Enemies[i].Pos, v.kinds[w.Enemies[i].Kind].hue, neon.Full)
	}
}

// drawMarker draws an arrowhead on the edge if pos is out of view. It is larger when the threat is near.
func (v *View) drawMarker(b raster.Brush, pos world.Vec, hue neon.Hue, level neon.Level) {
	const near = 140
	at := v.Camera.Pixel(scene.PointOf(pos))
	tip := raster.ClampPoint(at, b.Clip)
	out := at.Sub(tip)
	if out == (image.Point{}) {
		return
	}
	inward := image.Pt(-raster.Sign(out.X), 0)
	side := image.Pt(0, 1)
	glyph := "<>"[(raster.Sign(out.X)+1)/2]
	if max(out.Y, -out.Y) > max(out.X, -out.X) {
		inward = image.Pt(0, -raster.Sign(out.Y))
		side = image.Pt(1, 0)
		glyph = "^v"[(raster.Sign(out.Y)+1)/2]
	}
	isNear := math.Hypot(float64(out.X), float64(out.Y))*v.Camera.Scale < near
	if !isNear {
		level = max(neon.Half, level-1)
	}
	b.Set(tip, hue.At(level), glyph)
	if isNear && !v.ascii {
		for n := -1; n <= 1; n++ {
			b.Light(tip.Add(inward).Add(side.Mul(n)), hue.At(level-1), 0)
		}
	}
}
