package sprites

import (
	"math"
	"slices"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/painter"
	"neonbreak/internal/draw/painter/pixels"
	"neonbreak/internal/draw/scene"
)

// A body whose outline reaches further than largestBody pixels is drawn side by side, and beyond largestHalo it has
// no halo. maxShapes bounds what a painter knows about shapes, since each new build of ship is one.
const largestBody, largestHalo, maxShapes = 72, 160, 256

// shapeFacts is what is worked out once for each shape.
type shapeFacts struct {
	// fingerprint is the same for equal outlines, whichever player's they are.
	fingerprint uint64
	// symmetry is how many times it looks the same in one turn.
	symmetry int
}

func (p *Painter) factsOf(shape *scene.Shape) shapeFacts {
	facts, known := p.shapes[shape]
	if known {
		return facts
	}
	for _, figure := range shape.Outline {
		facts.fingerprint = mix(facts.fingerprint, uint64(figure.Edge))
		for _, corner := range figure.AppendPlaced(nil, scene.Point{}, 1, 1) {
			facts.fingerprint = mix(mix(facts.fingerprint, math.Float64bits(corner.X)), math.Float64bits(corner.Y))
		}
	}
	facts.symmetry = symmetryOf(shape)
	if len(p.shapes) == maxShapes {
		clear(p.shapes)
	}
	p.shapes[shape] = facts
	return facts
}

// symmetryOf tries the orders that divide every number of angles. It compares the middles of the sides.
func symmetryOf(shape *scene.Shape) int {
	const tolerance = 0.02
	type side struct {
		middle    scene.Point
		edge      byte
		backwards bool
	}
	var sides []side
	for _, figure := range shape.Outline {
		corners := figure.AppendPlaced(nil, scene.Point{}, 1, 0)
		for n := 1; n < len(corners); n++ {
			sides = append(sides, side{corners[n-1].Plus(corners[n]).Times(0.5), figure.Edge, figure.Backwards})
		}
	}
	for _, order := range [...]int{12, 8, 6, 4, 3, 2} {
		sin, cos := math.Sincos(angleOf(1, order))
		lacksTwin := func(s side) bool {
			turned := s.middle.Turned(sin, cos)
			return !slices.ContainsFunc(sides, func(twin side) bool {
				return twin.edge == s.edge && twin.backwards == s.backwards &&
					twin.middle.Minus(turned).Length() < tolerance
			})
		}
		if !slices.ContainsFunc(sides, lacksTwin) {
			return order
		}
	}
	return 1
}

// angleSteps is how many angles a shape has in a turn. A ship has the most, since its nose is its aim.
func (r recipe) angleSteps() int {
	const few, some, many, small = 24, 48, 72, 16
	switch {
	case r.kind == beacon:
		return many
	case r.kind == body && r.size > small, r.kind == halo:
		return some
	}
	return few
}

// withShape completes a recipe with a shape, a radius and an angle. Of its angles, only so many steps look different.
func (p *Painter) withShape(r recipe, shape *scene.Shape, radius, angle float64) (complete recipe, steps int) {
	facts := p.factsOf(shape)
	r.shape = facts.fingerprint
	r.size = sizeOf(radius, fineSizes)
	if r.kind == ghost {
		r.size = sizeOf(radius, coarseSizes)
	}
	steps = r.angleSteps() / facts.symmetry
	r.step = stepOf(angle, r.angleSteps()) % steps
	return r, steps
}

func (p *Painter) placeShape(r recipe, shape *scene.Shape, at scene.Point, radius, angle float64) {
	r, steps := p.withShape(r, shape, radius, angle)
	within := steps / 2
	if r.kind == beacon {
		within = 1
	}
	if p.supply.Stocked {
		r = p.heldTwin(r, steps)
	}
	p.place(p.spriteNear(r, shape, steps, within), nearest(at), p.clip)
}

// isGiant reports whether a body of some radius in pixels is drawn side by side.
func (p *Painter) isGiant(item *scene.Item, radius float64) bool {
	giant := item.Radius >= pixels.GiantRadius || radius >= p.style.pixels(pixels.GiantRadius)
	return giant && item.Kind == scene.Body || radius*item.Shape.Reach > largestBody
}

// prepare spends uploads that the frame has left over on a body that is yet to come.
func (p *Painter) prepare(item *scene.Item) {
	radius := p.length(item.Radius)
	if item.Shape == nil || p.supply.Uploads <= 0 || p.isGiant(item, radius) {
		return
	}
	r, _ := p.withShape(recipe{kind: body, hue: item.Hue}, item.Shape, radius, item.Angle)
	if !p.holds(r.id(&p.style)) {
		p.ahead = p.sprite(r, item.Shape)
	}
}

// placeBody takes a Body, a Beacon or a Ghost.
func (p *Painter) placeBody(item *scene.Item) {
	at, radius := p.camera.Exact(item.At), p.length(item.Radius)
	if !p.inView(at, pixels.GiantPool*radius*item.Shape.Reach) {
		return
	}
	if p.isGiant(item, radius) {
		p.placeGiant(item, at, radius)
		return
	}
	r := recipe{kind: body, hue: item.Hue, variant: int(item.Brighten)}
	switch item.Kind {
	case scene.Beacon:
		r.kind = beacon
		p.placePool(at, pixels.BeaconPool*radius, item.Hue, pixels.BeaconPoolStrength)
	case scene.Ghost:
		r = recipe{kind: ghost, hue: item.Hue, strength: p.strengthOf(item)}
	}
	p.placeShape(r, item.Shape, at, radius, item.Angle)
}

// placePool puts soft light on the floor.
func (p *Painter) placePool(at scene.Point, radius float64, hue neon.Hue, strength float64) {
	level := p.level
	p.level = min(level, effectLevel)
	p.placeBloom(at, radius, hue, uint8(100*strength))
	p.level = level
}

// placeGiant draws each side as a line, so that it turns smoothly and takes no large uploads.
func (p *Painter) placeGiant(item *scene.Item, at scene.Point, radius float64) {
	side := recipe{kind: tube, size: int(pixels.Outline)}
	strength := pixels.Strength(item)
	if item.Kind != scene.Ghost {
		side.size = int(pixels.Heavy)
		// In pixels the halo adds to the tubes, so here they are not dimmed.
		strength = pixels.BodyStrength(item)
		p.placeHalo(item, at, radius)
	}
	for i := range item.Shape.Outline {
		figure := &item.Shape.Outline[i]
		side.hue = item.Hue
		if figure.Edge == scene.ArtCore {
			side.hue = neon.White
		}
		side.strength = strengthOf(strength*pixels.EdgeStrength(figure), false)
		p.corners = figure.AppendPlaced(p.corners[:0], at, radius, item.Angle)
		for n := 1; n < len(p.corners); n++ {
			p.placeLine(side, p.corners[n-1], p.corners[n])
		}
	}
}

func (p *Painter) placeHalo(item *scene.Item, at scene.Point, radius float64) {
	p.placePool(at, pixels.GiantPool*radius, item.Hue, pixels.GiantPoolStrength)
	if radius*item.Shape.Reach > largestHalo {
		return
	}
	level := p.level
	p.level = min(level, signLevel)
	p.placeShape(recipe{kind: halo, hue: item.Hue}, item.Shape, at, radius, item.Angle)
	p.level = level
}

func (r recipe) drawShape(studio *pixels.Studio, shape *scene.Shape, s *style) {
	const glowWidths, litIconReach = 8, 1.6
	radius, angle := float64(r.size), angleOf(r.step, r.angleSteps())
	studio.Begin(square(radius*max(litIconReach, shape.Reach) + glowWidths*s.lineWidth))
	item := scene.Item{Shape: shape, Hue: r.hue, Radius: radius, Angle: angle, Brighten: int8(r.variant)}
	switch r.kind {
	case halo:
		studio.Halo(item)
	case beacon:
		studio.Hull(item)
	case icon:
		studio.Icon(painter.Icon{
			Outline: &shape.Outline[0], Radius: radius, Angle: angle,
			Ink: r.hue.At(neon.Level(r.strength)), Lit: r.variant == 1,
		})
	case ghost:
		item.Kind, item.Level, item.Remaining = scene.Ghost, neon.Pale, r.share()
		studio.Item(item)
	default:
		studio.Item(item)
	}
}
