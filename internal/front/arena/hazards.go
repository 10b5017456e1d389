package arena

import (
	"math"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/scene"
	"neonbreak/world"
	"neonbreak/world/arena"
)

// This file draws hazards. A mark is dim and dashed, and lies under the enemies. What is live is bright and
// solid, and lies over everything, so it is made of lines that leave what is beneath them in sight.

// hazardPen draws the lines of one hazard, as far as they are within the arena.
type hazardPen struct {
	scene  *scene.Scene
	layer  scene.Layer
	stroke scene.Item
	// radius is half the thickness of a band. It is zero for a mark, which is one line.
	radius float64
}

func (v *View) describeHazards(s *scene.Scene) {
	for i := range v.world.Hazards {
		h := &v.world.Hazards[i]
		pen := penFor(s, h)
		switch h.Form {
		case arena.BeamHazard:
			describeHazardBeam(pen, h)
		case arena.RingHazard, arena.CollapseHazard:
			describeRing(pen, h)
		case arena.WallHazard, arena.BarsHazard:
			describeWall(pen, h)
		case arena.FloorHazard:
			describeClosingFloor(pen, h)
		default:
			describeStrike(pen, h)
		}
	}
	v.describeCamp(s)
}

// penFor gives a mark dashes that close up, and brighten, as its time comes.
func penFor(s *scene.Scene, h *arena.Hazard) hazardPen {
	stroke := scene.Item{Kind: scene.Line, Hue: neon.Orange, Level: neon.Full}
	if h.Live() {
		return hazardPen{scene: s, layer: scene.Hazards, stroke: stroke, radius: scene.Units(h.Radius)}
	}
	stroke.Level, stroke.Gap = neon.Soft, 1
	if 2*h.Warning > h.Span {
		stroke.Level, stroke.Gap = neon.Half, 2
	}
	return hazardPen{scene: s, layer: scene.Signs, stroke: stroke}
}

// faint is a pen for what explains a hazard and is not its edge.
func (p hazardPen) faint() hazardPen {
	p.layer = scene.Signs
	p.stroke.Level, p.stroke.Gap = neon.Half, 0
	return p
}

func (p hazardPen) line(from, to scene.Point) {
	way := to.Minus(from)
	enter, leave := 0.0, 1.0
	for _, axis := range [...][3]float64{{from.X, way.X, p.scene.Size.X}, {from.Y, way.Y, p.scene.Size.Y}} {
		start, length, size := axis[0], axis[1], axis[2]
		if length == 0 && (start < 0 || start > size) {
			return
		}
		if length != 0 {
			enter = max(enter, min(-start/length, (size-start)/length))
			leave = min(leave, max(-start/length, (size-start)/length))
		}
	}
	if enter < leave {
		p.stroke.At, p.stroke.To = from.Plus(way.Times(enter)), from.Plus(way.Times(leave))
		p.scene.Add(p.layer, p.stroke)
	}
}

// band is a line as thick as the hazard: two edges, and a hot middle.
func (p hazardPen) band(from, to scene.Point) {
	if p.radius > 0 {
		way := to.Minus(from)
		edge := scene.Polar(way.Angle()+math.Pi/2, p.radius*edgeInset)
		p.line(from.Plus(edge), to.Plus(edge))
		p.line(from.Minus(edge), to.Minus(edge))
		p.stroke.Level = neon.Pale
	}
	p.line(from, to)
}

// edgeInset allows for the width of the line that draws an edge.
const edgeInset = 0.7

// chevron is an arrowhead whose tip is at a place.
func (p hazardPen) chevron(tip scene.Point, direction float64) {
	const length, spread = 20, 0.75
	for _, side := range [...]float64{-spread, spread} {
		p.line(tip, tip.Minus(scene.Polar(direction+side, length)))
	}
}

// chevronGap is the distance between the arrowheads that show which way a hazard will go, and chevronLead is
// how far ahead of it they are.
const chevronGap, chevronLead = 150, 32

func describeHazardBeam(pen hazardPen, h *arena.Hazard) {
	const chevrons = 3
	root, angle := scene.PointOf(h.Pos), scene.Radians(h.Angle)
	pen.band(root, root.Plus(scene.Polar(angle, pen.scene.Size.Length())))
	if h.Live() || h.Turn == 0 {
		return
	}
	sweep := angle + math.Copysign(math.Pi/2, float64(int16(h.Turn)))
	for n := 1.0; n <= chevrons; n++ {
		pen.faint().chevron(root.Plus(scene.Polar(angle, n*chevronGap)).Plus(scene.Polar(sweep, chevronLead)), sweep)
	}
}

// describeRing draws the arcs between the openings, with a post at each end.
func describeRing(pen hazardPen, h *arena.Hazard) {
	const longestStep, clearOfBoss, post = 36, 16, 14
	middle, radius := scene.PointOf(h.Pos), scene.Units(h.Reach)
	opening := 2 * math.Asin(min(1, scene.Units(h.Opening)/(4*max(1, radius))))
	spacing := 2 * math.Pi / float64(h.Openings)
	sweep := spacing - 2*opening
	if sweep <= 0 {
		return
	}
	if !h.Live() && h.Form == arena.RingHazard {
		radius += clearOfBoss
	}
	steps := math.Ceil(sweep * radius / longestStep)
	for n := range h.Openings {
		start := scene.Radians(h.Angle) + float64(n)*spacing + opening
		on := func(step, out float64) scene.Point {
			return middle.Plus(scene.Polar(start+sweep*step/steps, radius+out))
		}
		for step := range int(steps) {
			pen.band(on(float64(step), 0), on(float64(step+1), 0))
		}
		if h.Opening > 0 {
			pen.line(on(0, -post), on(0, post))
			pen.line(on(steps, -post), on(steps, post))
		}
	}
}

// describeWall draws a wall on both sides of its opening, or a bar, which has none.
func describeWall(pen hazardPen, h *arena.Hazard) {
	const post, clearOfSide = 22, 14
	middle, facing := scene.PointOf(h.Pos), scene.Radians(h.Angle)
	forward, length := scene.Polar(facing, 1), pen.scene.Size.Length()
	marked := !h.Live() && h.Form == arena.WallHazard
	if marked {
		middle = middle.Plus(forward.Times(clearOfSide))
	}
	for _, side := range [...]float64{-1, 1} {
		aside := scene.Pt(-forward.Y, forward.X).Times(side)
		end := middle
		if h.Form == arena.WallHazard && h.Opening > 0 {
			end = middle.Plus(aside.Times(scene.Units(h.Opening) / 2))
			pen.line(end.Minus(forward.Times(post)), end.Plus(forward.Times(post)))
		}
		pen.band(end, middle.Plus(aside.Times(length)))
		for out := chevronGap / 3.0; marked && out < length; out += chevronGap / 2 {
			pen.faint().chevron(end.Plus(aside.Times(out)).Plus(forward.Times(chevronLead)), facing)
		}
	}
}

// describeClosingFloor marks where the floor will stop, and hatches what it has taken.
func describeClosingFloor(pen hazardPen, h *arena.Hazard) {
	const hatchGap = 44
	size := pen.scene.Size
	corners := func(depth float64) [4]scene.Point {
		right, bottom := size.X-depth, size.Y-depth
		return [...]scene.Point{
			{X: depth, Y: depth}, {X: right, Y: depth}, {X: right, Y: bottom}, {X: depth, Y: bottom},
		}
	}
	mark := pen
	if h.Live() {
		mark = pen.faint()
		mark.stroke.Gap = 1
	}
	depth := scene.Units(h.Reach)
	final, now := corners(scene.Units(h.FinalReach)), corners(depth)
	for n := range final {
		next := (n + 1) % len(final)
		mark.line(final[n], final[next])
		side := final[next].Minus(final[n])
		along := side.Times(1 / side.Length())
		inwards := scene.Pt(-along.Y, along.X)
		if !h.Live() {
			middle := final[n].Plus(side.Times(0.5))
			pen.faint().chevron(middle.Minus(inwards.Times(chevronLead)), inwards.Angle())
			continue
		}
		pen.line(now[n], now[next])
		for step := 0.0; step <= now[next].Minus(now[n]).Length()+depth; step += hatchGap {
			from := now[n].Plus(along.Times(step - depth))
			pen.faint().line(from, from.Minus(inwards.Times(depth)).Plus(along.Times(min(depth, hatchGap))))
		}
	}
}

// describeStrike is a circle that a second one fills as its time comes. While it is live it is barred.
func describeStrike(pen hazardPen, h *arena.Hazard) {
	const barGap = 20
	ring := pen.stroke
	ring.Kind, ring.Gap = scene.Ring, 0
	ring.At, ring.Radius = scene.PointOf(h.Pos), scene.Units(h.Radius)
	pen.scene.Add(pen.layer, ring)
	if !h.Live() {
		ring.Radius *= 1 - float64(h.Warning)/float64(h.Span)
		ring.Level = neon.Half
		pen.scene.Add(scene.Signs, ring)
		return
	}
	bars := pen.faint()
	bars.stroke.Level = neon.Soft
	for out := barGap/2 - ring.Radius; out < ring.Radius; out += barGap {
		middle := ring.At.Plus(scene.Polar(math.Pi/4, out))
		half := scene.Polar(-math.Pi/4, math.Sqrt(ring.Radius*ring.Radius-out*out))
		bars.line(middle.Minus(half), middle.Plus(half))
	}
}

// describeCamp draws the circle of a strike bit by bit round a ship that has been still for a while, so that the
// strike is no surprise.
func (v *View) describeCamp(s *scene.Scene) {
	const notice = 2 * world.TickRate
	rules, camp := &v.world.Spec.Rules, v.me().Camp
	left := rules.CampTicks - camp.Ticks
	if camp.Ticks == 0 || left <= 0 || left >= notice {
		return
	}
	gauge := scene.Item{At: scene.PointOf(camp.Pos), Hue: neon.Orange, Level: neon.Half, Angle: -math.Pi / 2}
	gauge.Radius = scene.Units(rules.CampStrikeRadius())
	addArc(s, gauge, 2*math.Pi*(1-float64(left)/notice))
}
