package fx

import (
	"math"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/painter"
	"neonbreak/internal/draw/scene"
)

// describeStrokes draws the kinds of effect that are made of lines.
func (e *Effect) describeStrokes(s *scene.Scene, can painter.Capabilities) {
	switch e.Kind {
	case Lightning:
		e.describeLightning(s, can.FineLines)
	case Tracer:
		e.describeTracer(s, can)
	case Shatter:
		e.describeShatter(s)
	case Rays:
		e.describeRays(s)
	case Spear:
		e.describeSpear(s)
	case Cone:
		e.describeCone(s)
	case Slash:
		e.describeSlash(s)
	case Snowflake:
		e.describeSnowflake(s, can.FineLines)
	}
}

// stroke adds a line that fades with the effect.
func (e *Effect) stroke(s *scene.Scene, from, to scene.Point, level neon.Level) {
	s.AddLine(scene.Effects, from, to, e.Hue, level).Remaining = e.remaining()
}

// bloom adds soft light along the effect, which fades with it.
func (e *Effect) bloom(s *scene.Scene, radius float64, level neon.Level) {
	s.AddBloom(e.At, e.To, radius, e.Hue, level).Remaining = e.remaining()
}

// describeLightning has more kinks in fine lines, where it also forks and writhes.
func (e *Effect) describeLightning(s *scene.Scene, fine bool) {
	const jag, cellStep, fineStep, mostKinks = 13, 60, 22, 14
	const writheTicks, forkEvery, forkAngle = 3, 3, 0.7
	angle, length := e.To.Minus(e.At).Angle(), e.To.Minus(e.At).Length()
	step, writhe := float64(cellStep), 0
	if fine {
		step, writhe = fineStep, e.life/writheTicks
		e.bloom(s, 2*jag, neon.Glow)
	}
	kinks := min(mostKinks, 2+int(length/step))
	from := e.At
	for n := 1; n < kinks; n++ {
		swing := math.Sin(float64(scene.Noise(int(e.At.X+e.To.Y), n, writhe)))
		to := e.At.Plus(scene.Polar(angle, length*float64(n)/float64(kinks)))
		to = to.Plus(scene.Polar(angle+math.Pi/2, jag*swing))
		e.stroke(s, from, to, neon.Full)
		if fine && n%forkEvery == 0 {
			e.stroke(s, to, to.Plus(scene.Polar(angle+math.Copysign(forkAngle, swing), fineStep)), neon.Half)
		}
		from = to
	}
	e.stroke(s, from, e.To, neon.Full)
}

// describeTracer is a line that cools, inside a coil that spreads.
func (e *Effect) describeTracer(s *scene.Scene, can painter.Capabilities) {
	const coilStep, mostCoils, slant, tightest, boldFor = 26, 60, 0.45, 0.3, 0.7
	left := e.remaining()
	if !can.SoftLight {
		// In cells a pale line would outshine the ship.
		line := s.AddLine(scene.Effects, e.At, e.To, e.Hue, neon.Full)
		line.Remaining, line.Bold = left, can.LargeDots && left > boldFor
		return
	}
	e.stroke(s, e.At, e.To, neon.Pale)
	e.bloom(s, e.Radius*(1+left)*left+1, neon.Dim)
	angle, length := e.To.Minus(e.At).Angle(), e.To.Minus(e.At).Length()
	half := scene.Polar(angle+math.Pi/2-slant, e.Radius*(1-(1-tightest)*left*left))
	for n := range min(mostCoils, int(length/coilStep)) {
		at := e.At.Plus(scene.Polar(angle, coilStep*(float64(n+1)+left)))
		e.stroke(s, at.Minus(half), at.Plus(half), neon.Half)
	}
}

func (e *Effect) describeSpear(s *scene.Scene) {
	const heads, headGap, barbAngle, barbLength, flight = 4, 46, 0.55, 1.9, 1.6
	angle, length := e.To.Minus(e.At).Angle(), e.To.Minus(e.At).Length()
	e.stroke(s, e.At, e.To, neon.Soft)
	e.bloom(s, e.Radius, neon.Dim)
	for n := range heads {
		flown := flight*(1-e.remaining())*length - headGap*float64(n)
		if flown <= 0 || flown > length {
			continue
		}
		tip := e.At.Plus(scene.Polar(angle, flown))
		e.stroke(s, tip, tip.Minus(scene.Polar(angle-barbAngle, barbLength*e.Radius)), neon.Pale)
		e.stroke(s, tip, tip.Minus(scene.Polar(angle+barbAngle, barbLength*e.Radius)), neon.Pale)
	}
}

func (e *Effect) describeCone(s *scene.Scene) {
	const raysEachSide, apart, nearest = 2, 0.19, 0.35
	left := e.remaining()
	for n := -raysEachSide; n <= raysEachSide; n++ {
		ray := scene.Polar(e.Angle+apart*float64(n), e.Radius)
		e.stroke(s, e.At.Plus(ray.Times(1-(1-nearest)*left)), e.At.Plus(ray), neon.Full)
	}
}

func (e *Effect) describeSlash(s *scene.Scene) {
	left := e.remaining()
	for _, turn := range [...]float64{-math.Pi / 4, math.Pi / 4} {
		half := scene.Polar(e.Angle+turn, e.Radius*(1-left*left*left/2))
		e.stroke(s, e.At.Minus(half), e.At.Plus(half), neon.Pale)
	}
}

func (e *Effect) describeSnowflake(s *scene.Scene, fine bool) {
	const arms, hollow, twig = 6, 0.3, 0.2
	left := e.remaining()
	reach := e.Radius
	if fine {
		reach *= 1 - left*left*left*left
	}
	for n := range arms {
		angle := e.Angle + 2*math.Pi*float64(n)/arms
		arm := scene.Polar(angle, reach)
		e.stroke(s, e.At.Plus(arm.Times(hollow)), e.At.Plus(arm), neon.Soft)
		if !fine {
			continue
		}
		for _, along := range [...]float64{0.5, 0.75} {
			fork := e.At.Plus(arm.Times(along))
			e.stroke(s, fork, fork.Plus(scene.Polar(angle-math.Pi/3, twig*reach)), neon.Half)
			e.stroke(s, fork, fork.Plus(scene.Polar(angle+math.Pi/3, twig*reach)), neon.Half)
		}
	}
}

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
		at := e.At.Plus(middle).Plus(scene.Polar(middle.Angle(), flown*radiiFlown*e.Radius))
		e.stroke(s, at.Minus(half), at.Plus(half), neon.Pale)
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
		e.stroke(s, e.At.Plus(ray.Times(1-left)), e.At.Plus(ray.Times(1-left*left*left)), neon.Full)
	}
}
