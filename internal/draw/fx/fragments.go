package fx

import (
	"math"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/scene"
)

// describeShatter draws each side of the shape's first figure, tumbling away from the middle and slowing.
func (e *Effect) describeShatter(s *scene.Scene) {
	const radiiFlown, tumble = 9, 5
	left := e.remaining()
	flown := 1 - left*left
	sin, cos := math.Sincos(e.Angle)
	corners := e.Shape.Outline[0].Corners
	for n, corner := range corners {
		from := corner.Turned(sin, cos).Times(e.Radius)
		to := corners[(n+1)%len(corners)].Turned(sin, cos).Times(e.Radius)
		middle := from.Plus(to).Times(0.5)
		half := to.Minus(middle).Turned(math.Sincos(flown * tumble * math.Cos(jitter(n))))
		at := e.At.Plus(middle).Plus(scene.Polar(math.Atan2(middle.Y, middle.X), flown*radiiFlown*e.Radius))
		s.Add(scene.Effects, scene.Item{
			Kind: scene.Line, At: at.Minus(half), To: at.Plus(half), Hue: e.Hue, Level: neon.Pale, Remaining: left,
		})
	}
}

// describeRays draws long and short rays by turns, whose inner ends catch up with their outer ones.
func (e *Effect) describeRays(s *scene.Scene) {
	const rays, short = 16, 0.55
	left := e.remaining()
	for n := range rays {
		ray := scene.Polar(e.Angle+2*math.Pi*float64(n)/rays, e.Radius)
		if n%2 == 1 {
			ray = ray.Times(short)
		}
		s.Add(scene.Effects, scene.Item{
			Kind: scene.Line, At: e.At.Plus(ray.Times(1 - left)), To: e.At.Plus(ray.Times(1 - left*left*left)),
			Hue: e.Hue, Level: neon.Full, Remaining: left,
		})
	}
}
