package sprites

import (
	"image"
	"math"

	"neonbreak/internal/draw/painter/pixels"
	"neonbreak/internal/draw/scene"
	"neonbreak/world"
)

const (
	burstFrames, sparkAngles = 13, 24
	// A burst reaches smallBurst or largeBurst world units, and at most largestBurst pixels.
	smallBurst, largeBurst, largestBurst = 100, 150, 200
)

// rank is a sort of effect.
type rank uint8

const (
	// traces are what lasts, such as a rival's outline or the dots that a shot has left. They are never left out.
	traces rank = iota
	bursts
	shapes
	strokes
)

func rankOf(effect *scene.Item) rank {
	switch {
	case (effect.Kind == scene.Dot || effect.Kind == scene.Ghost) && effect.Remaining == 0:
		return traces
	case effect.Kind == scene.Light:
		return bursts
	case effect.Kind == scene.Line:
		return strokes
	}
	return shapes
}

// placeRank places the newest first.
func (p *Painter) placeRank(effects []scene.Item, wanted rank) {
	for i := len(effects) - 1; i >= 0 && !p.spent(); i-- {
		if rankOf(&effects[i]) == wanted {
			p.placeItem(&effects[i])
		}
	}
}

// placeEffects spends the frame's effects on what shows the most for each placement first.
func (p *Painter) placeEffects(s *scene.Scene) {
	effects := s.Layers[scene.Effects]
	p.placeRank(effects, traces)
	p.decorating = true
	p.placeRank(effects, bursts)
	p.placeRank(effects, shapes)
	p.placePoints(s.Labels)
	p.placeRank(effects, strokes)
	for i := len(s.Sparks) - 1; i >= 0 && !p.spent(); i-- {
		p.placeSpark(&s.Sparks[i])
	}
}

// placeBurst shows the light that a kill or a blast leaves as a short film: its flash, and a shower of sparks that
// would be too many to place one by one.
func (p *Painter) placeBurst(light *scene.Item) {
	at := p.camera.Exact(light.At)
	reach := float64(smallBurst)
	if light.Radius > (smallBurst+largeBurst)/2 {
		reach = largeBurst
	}
	r := recipe{kind: burst, hue: light.Hue, size: int(min(largestBurst, p.style.pixels(reach)))}
	r.step = min(burstFrames-1, int((1-light.Remaining)*burstFrames))
	if light.Remaining > 0 && p.inView(at, float64(r.size)) {
		// Twice the steps keep the first frame from standing in for the last.
		p.place(p.spriteNear(r, nil, 2*burstFrames, 2), nearest(at), p.clip)
	}
}

func (r recipe) drawBurst(studio *pixels.Studio) {
	// The sparks slow down as the real ones do, over so many ticks.
	const ticks, drag, tailTicks, slowest, shortest = 26, 0.93, 4.6, 0.2, 0.75
	const pixelsPerSpark, flashShare, edge = 1.6, 0.7, 4
	reach := float64(r.size)
	age := (float64(r.step) + 0.5) / burstFrames
	studio.Begin(square(reach + edge))
	studio.Item(scene.Item{Kind: scene.Light, Radius: flashShare * reach, Hue: r.hue, Remaining: 1 - age})
	flown := func(tick float64) float64 { return (1 - math.Pow(drag, max(0, tick))) / (1 - math.Pow(drag, ticks)) }
	head, tail := flown(age*ticks+1), flown(age*ticks+1-tailTicks)
	// Each hue has a shower of its own, which is the same in every frame.
	var rng world.RNG
	for range r.hue {
		rng.Intn(2)
	}
	for range int(reach / pixelsPerSpark) {
		way := scene.Polar(scene.Random(&rng, 0, 2*math.Pi), reach*scene.Random(&rng, slowest, 1))
		if left := 1 - age/scene.Random(&rng, shortest, 1); left > 0 {
			studio.Spark(way.Times(head), way.Times(tail-head), r.hue, left*(2-left))
		}
	}
}

// sparkSide is that of the square which holds a spark of some length, at any angle about its middle.
func sparkSide(length int) int {
	const margin = 8
	return length + margin
}

func (p *Painter) placeSpark(spark *scene.Spark) {
	const shortest, longest = 4, 32
	left := spark.Remaining()
	strength := strengthOf(pixels.Strength(&scene.Item{Level: spark.Level})*left*(2-left), true)
	if strength == 0 {
		return
	}
	tail := spark.Velocity.Times(-p.length(pixels.TailTicks(spark)))
	r := recipe{kind: sparks, hue: spark.Hue, strength: strength}
	r.size = sizeOf(max(shortest, min(longest, tail.Length())), 1)
	back := stepOf(tail.Angle(), sparkAngles)
	side := sparkSide(r.size)
	middle := p.camera.Exact(spark.At).Plus(scene.Polar(angleOf(back, sparkAngles), float64(r.size)/2))
	corner := nearest(middle).Sub(image.Pt(side/2, side/2))
	area := image.Rect(0, 0, side, side).Add(corner)
	if area.Overlaps(p.clip) {
		p.place(p.sprite(r, nil), corner.Sub(image.Pt(back*side, 0)), area)
	}
}

func (r recipe) drawSparks(studio *pixels.Studio) {
	side := sparkSide(r.size)
	studio.Begin(image.Rect(0, 0, sparkAngles*side, side))
	for n := range sparkAngles {
		tail := scene.Polar(angleOf(n, sparkAngles), float64(r.size))
		middle := scene.Pt(float64(n*side+side/2), float64(side/2))
		studio.Spark(middle.Minus(tail.Times(0.5)), tail, r.hue, r.share())
	}
}
