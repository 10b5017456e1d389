package arena

import (
	"math"

	"neonbreak/internal/draw/fx"
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/scene"
	"neonbreak/internal/game/format"
	"neonbreak/term"
	"neonbreak/world"
	"neonbreak/world/arena"
)

// This file shows what bosses and their parts do for each other.

// describeBossLinks draws each shield, each count to the return of parts, and what ties each part to its owner.
func (v *View) describeBossLinks(s *scene.Scene) {
	const clearance = 9
	w := v.world
	for i := range w.Enemies {
		e := &w.Enemies[i]
		if e.IsPart() {
			v.describeTether(s, i)
		}
		if e.Windup > 0 && w.KindOf(e).Boss {
			describeLane(s, e)
		}
		if e.Frozen > 0 && w.PhaseOf(e).Move == arena.Rampage {
			describeDaze(s, e, w.PhaseOf(e).Period)
		}
		if !e.Shielded && e.Regrow == 0 {
			continue
		}
		parts := &w.PhaseOf(e).Parts
		ring := scene.Item{Kind: scene.Ring, At: scene.PointOf(e.Pos), Radius: scene.Units(e.Radius) + clearance}
		ring.Hue, ring.Level = v.kinds[parts.Kind].hue, neon.Full
		if e.Shielded {
			s.Add(scene.Signs, ring)
			continue
		}
		ring.Level, ring.Angle = neon.Half, -math.Pi/2
		addArc(s, ring, 2*math.Pi*(1-float64(e.Regrow)/float64(parts.Regrow)))
	}
}

// describeLane marks both sides of the way that a boss is about to lunge, since it is far wider than its line.
func describeLane(s *scene.Scene, e *arena.Enemy) {
	heading := scene.Radians(e.Heading)
	lane := hazardPen{scene: s, layer: scene.Signs}
	lane.stroke = scene.Item{Kind: scene.Line, Hue: neon.Orange, Level: neon.Full}
	for _, side := range [...]float64{-1, 1} {
		from := scene.PointOf(e.Pos).Plus(scene.Polar(heading+side*math.Pi/2, scene.Units(e.Radius)))
		lane.line(from, from.Plus(scene.Polar(heading, scene.Units(arena.ChargeReach))))
	}
}

// describeDaze is a ring that runs out as the daze does.
func describeDaze(s *scene.Scene, e *arena.Enemy, ticks int) {
	const clearance = 12
	ring := scene.Item{At: scene.PointOf(e.Pos), Hue: neon.White, Level: neon.Full, Angle: -math.Pi / 2}
	ring.Radius = scene.Units(e.Radius) + clearance
	addArc(s, ring, 2*math.Pi*min(1, float64(e.Frozen)/float64(ticks)))
}

// describeTether is the spine of a body, or a line to the owner of a part that shields or mends.
// What mends is seen to flow along it.
func (v *View) describeTether(s *scene.Scene, index int) {
	const drops = 3
	w := v.world
	part := &w.Enemies[index]
	to, trails := w.OwnerOf(part), w.PhaseOf(part).Move == arena.Trail
	if trails {
		to = w.Ahead(index)
	}
	mends := w.KindOf(part).Mends > 0
	if to == nil || !trails && !mends && !to.Shielded || to.Pos.Sub(part.Pos).Within(to.Radius+part.Radius) {
		return
	}
	way := to.Pos.Sub(part.Pos)
	line := scene.Item{Kind: scene.Line, Hue: v.kinds[part.Kind].hue, Level: neon.Half}
	line.At = scene.PointOf(part.Pos.Add(way.WithLen(part.Radius)))
	line.To = scene.PointOf(to.Pos.Sub(way.WithLen(to.Radius)))
	if mends {
		line.Gap = 2
		for n := range drops {
			flown := (float64(part.Age%world.TickRate)/world.TickRate + float64(n)) / drops
			at := line.At.Plus(line.To.Minus(line.At).Times(flown))
			s.Add(scene.Signs, scene.Item{Kind: scene.Cross, At: at, Hue: line.Hue, Level: neon.Full})
		}
	}
	s.Add(scene.Signs, line)
}

// shadePart dims a part that cannot hurt yet, or that is nearly broken.
func shadePart(e *arena.Enemy, body *scene.Item) {
	const cracked = 3
	switch {
	case e.Unfolding():
		body.Brighten = -2
	case e.IsPart() && e.Flash == 0 && cracked*e.HP < e.MaxHP:
		body.Brighten = -1
	}
}

// showGravity has the floor and a stream of sparks fall towards each enemy that drags ships.
func (v *View) showGravity(w *arena.World) {
	const reach, floorPull, nearest = 420, 0.9, 0.45
	for i := range w.Enemies {
		e := &w.Enemies[i]
		if w.PhaseOf(e).Gravity == 0 || e.Guard > 0 {
			continue
		}
		at := scene.PointOf(e.Pos)
		v.Mesh.Push(at, reach, -floorPull*scene.Units(w.PhaseOf(e).Gravity))
		side := v.Effects.Random(0, 2*math.Pi)
		from := at.Plus(scene.Polar(side, reach*v.Effects.Random(nearest, 1)))
		v.Effects.Emit(fx.Infall, from, side+math.Pi, v.kinds[e.Kind].hue)
	}
}

// reactToBoss starts the effects of hazards and parts.
func (v *View) reactToBoss(w *arena.World, e world.Event) {
	const strikePush = 6
	at := scene.PointOf(e.Pos)
	switch e.Kind {
	case arena.EventHazardLive:
		if form := arena.HazardForm(e.Subject); form == arena.StrikeHazard || form == arena.CampHazard {
			radius := float64(e.Value)
			v.Effects.AddRound(fx.FloorLight, at, radius, neon.Orange, fx.MediumLife)
			v.Mesh.Push(at, 2*radius, strikePush)
		}
	case arena.EventCamping:
		if int(e.Seat) == v.Seat() {
			v.cue("KEEP MOVING", neon.Orange)
		}
	case arena.EventPartsGrown:
		v.Effects.AddRound(fx.Implosion, at, fx.LargeRadius, v.kinds[e.Subject].hue, fx.MediumLife)
	case arena.EventDazed:
		v.Effects.AddRound(fx.Rays, at, fx.LargeRadius, neon.White, fx.MediumLife)
		v.Effects.Add(fx.Effect{Kind: fx.Popup, At: at, Text: "DAZED", Hue: neon.White}, 2*fx.PopupLife)
		v.Screen.Shake(fx.HeavyTrauma)
	case arena.EventPartsBroken:
		hue := v.kinds[e.Subject].hue
		v.Explode(at, neon.White, fx.Burst, fx.LargeRadius)
		v.Effects.AddRound(fx.Rays, at, 2*fx.LargeRadius, hue, fx.MediumLife)
		if boss := w.Boss(); boss != nil && boss.Frozen > 0 {
			v.Effects.Add(fx.Effect{Kind: fx.Popup, At: at, Text: "STUNNED", Hue: neon.White}, fx.PopupLife)
		}
	}
}

// ownerKind is the first kind that has another as its part, if there is one.
func (v *View) ownerKind(part int) (owner int, found bool) {
	for index := range v.world.Spec.Enemies {
		for _, phase := range v.world.Spec.Enemies[index].Phases {
			if phase.Parts.Count > 0 && phase.Parts.Kind == part {
				return index, true
			}
		}
	}
	return 0, false
}

// wreckPart leaves a part that has died with its boss in place, to go up in its turn, and reports whether it did.
func (v *View) wreckPart(e world.Event) bool {
	const first, step = 6, 4
	_, isPart := v.ownerKind(int(e.Subject))
	if v.Ticks != v.bossDeath.at || !isPart {
		return false
	}
	delay := first + step*v.bossDeath.parts%(bossDeathTicks-first)
	v.bossDeath.parts++
	look := v.kinds[e.Subject]
	wreck := fx.Effect{Kind: fx.Wreck, At: scene.PointOf(e.Pos), Hue: look.hue, Shape: look.shape}
	wreck.Radius = scene.Units(v.world.Spec.Enemies[e.Subject].Radius)
	v.Effects.Add(wreck, delay)
	v.Effects.AddRound(fx.DelayedBlast, wreck.At, fx.SmallRadius, look.hue, delay)
	return true
}

// bossDeath is the value of Ticks at which a boss last died, and how many parts went with it.
type bossDeath struct{ at, parts int }

// killer names what last hurt the ship.
func (v *View) killer() string {
	const longestName = 16
	me := v.me()
	name := func(kind int) string { return term.Clip(v.kinds[kind].name, longestName) }
	if me.HurtWith == arena.CampHazard {
		return "STANDING STILL"
	}
	owner, isPart := v.ownerKind(me.HurtBy)
	switch {
	case me.HurtWith != arena.NoHazard:
		return name(me.HurtBy) + "'S " + format.Upper(me.HurtWith.String())
	case isPart:
		return name(owner) + "'S " + name(me.HurtBy)
	}
	return name(me.HurtBy)
}

// writeBosses writes a bar for each phase of the first boss, a pip for each of its parts, and how many
// other bosses there are. The bars are grey while it is shielded.
func (v *View) writeBosses(out *fx.RowWriter, boss *arena.Enemy, cols int) {
	const shareOfRow, mostPips = 4, 6
	w, look := v.world, v.kinds[boss.Kind]
	ink := look.hue.At(neon.Full)
	out.Value(look.name, ink)
	if others := w.BossCount() - 1; others > 0 {
		out.Value("+", neon.Red.At(neon.Full))
		out.Number(int64(others), neon.Red.At(neon.Full))
	}
	if boss.Shielded {
		ink = neon.Slate.At(neon.Full)
	}
	phases, parts := len(w.KindOf(boss).Phases), &w.PhaseOf(boss).Parts
	share := max(1, boss.MaxHP/phases)
	for phase := range phases {
		out.Col++
		out.BarOf(boss.HP-phase*share, share, max(1, cols/shareOfRow/phases), ink, "■")
	}
	if parts.Count == 0 || cols < fx.PhoneHUD {
		return
	}
	ink = v.kinds[parts.Kind].hue.At(neon.Full)
	out.Col++
	if parts.Count <= mostPips {
		out.Pips(boss.Parts, parts.Count, ink, "▪", "▫")
		return
	}
	out.Value("▪", ink)
	out.Number(int64(boss.Parts), ink)
}
