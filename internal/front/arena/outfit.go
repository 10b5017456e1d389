package arena

import (
	"math"
	"slices"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/scene"
	"neonbreak/world/arena"
)

// outfit is what a ship shows of its build.
type outfit struct {
	// upgrades is what the rest was worked out from.
	upgrades [arena.MaxUpgrades]uint8
	hull     *scene.Shape
	// element is the one of which it has most stacks, and aura is how many.
	element element
	aura    int
	// fittings has a shape for each thing that it carries, and nil for the others.
	fittings   [fittingCount]*scene.Shape
	evolutions int
}

// fitting is a part that upgrades add to a hull.
type fitting uint8

const (
	fork fitting = iota
	tailGuns
	pods
	plating
	thorns
	wings
	fittingCount
)

func (o *outfit) attach(f fitting) {
	names := [...]string{"fork", "tail_guns", "pods", "plating", "thorns", "wings"}
	o.fittings[f] = scene.Shapes().Ships[names[f]]
}

// refit brings each outfit up to date.
func (v *View) refit() {
	for seat := range v.outfits {
		if p, o := &v.world.Players[seat], &v.outfits[seat]; o.hull == nil || o.upgrades != p.Upgrades {
			*o = v.outfitOf(p)
		}
	}
}

func (v *View) outfitOf(p *arena.Player) outfit {
	spec := v.world.Spec
	o := outfit{upgrades: p.Upgrades, hull: scene.Shapes().Ships[v.hullOf(p)]}
	var stacks [elementCount]int
	for row := range spec.Upgrades {
		if p.Upgrades[row] > 0 {
			stacks[v.elements[row]] += int(p.Upgrades[row])
			o.add(&spec.Upgrades[row])
		}
	}
	for e := fire; e < elementCount; e++ {
		if stacks[e] > o.aura {
			o.element, o.aura = e, stacks[e]
		}
	}
	for i := range spec.Triggers {
		t := &spec.Triggers[i]
		launches := t.Effect == arena.Missiles || t.Effect == arena.Mines || t.Effect == arena.Turret
		if launches && p.Upgrades[t.Upgrade] > 0 {
			o.attach(pods)
		}
	}
	return o
}

func (o *outfit) add(upgrade *arena.Upgrade) {
	switch upgrade.Class {
	case arena.Hull:
		return
	case arena.Cursed:
		o.attach(thorns)
	case arena.Evolution:
		o.attach(wings)
		o.evolutions++
	}
	if raises(upgrade, arena.StatBullets) {
		o.attach(fork)
	}
	if raises(upgrade, arena.StatRearBullets) {
		o.attach(tailGuns)
	}
	if raises(upgrade, arena.StatHP) {
		o.attach(plating)
	}
}

func raises(upgrade *arena.Upgrade, stat arena.Stat) bool {
	return slices.ContainsFunc(upgrade.Modifiers, func(m arena.Modifier) bool { return m.Stat == stat && m.Add > 0 })
}

// hullOf names a ship's shape by how its hull dashes.
func (v *View) hullOf(p *arena.Player) string {
	row := v.world.Fitted(p, arena.Hull)
	switch {
	case p.DashStyle == arena.Blink:
		return "ghost"
	case p.DashStyle == arena.Parry:
		return "bastion"
	case row >= 0 && raises(&v.world.Spec.Upgrades[row], arena.StatDashDamage):
		return "bull"
	}
	return "ship"
}

// describeOutfit draws all that a ship carries, more dimly than the ship and under every threat.
func (v *View) describeOutfit(s *scene.Scene, seat int) {
	if v.reforming[seat] > 0 {
		return
	}
	if v.Can().FineLines {
		v.describeFittings(s, seat)
	} else {
		v.describeStuds(s, seat)
	}
	v.describeAura(s, seat)
	v.describeBoosts(s, seat)
}

func (v *View) describeFittings(s *scene.Scene, seat int) {
	part := v.shipItem(scene.Ghost, seat)
	part.Level = neon.Soft
	hues := [fittingCount]neon.Hue{part.Hue, part.Hue, part.Hue, neon.White, neon.Pink, v.tint(seat)}
	for f, shape := range v.outfits[seat].fittings {
		if shape != nil {
			part.Shape = shape
			part.Hue = hues[f]
			s.Add(scene.Signs, part)
		}
	}
}

// describeStuds stands in for fittings in cells, with a dot on each side of the ship. More would blur its outline.
func (v *View) describeStuds(s *scene.Scene, seat int) {
	const reach = 1.7
	ship := v.shipItem(scene.Line, seat)
	stud := func(f fitting, angle float64, hue neon.Hue) {
		if v.outfits[seat].fittings[f] == nil {
			return
		}
		for _, side := range [...]float64{-angle, angle} {
			at := ship.At.Plus(scene.Polar(ship.Angle+side, reach*ship.Radius))
			s.AddLine(scene.Signs, at, at, hue, neon.Half)
		}
	}
	stud(pods, math.Pi/2, ship.Hue)
	stud(plating, math.Pi/4, neon.White)
	stud(thorns, math.Pi*5/6, neon.Pink)
}

// describeAura is a glow in the ship's element that grows with it, and a star in orbit for each evolution.
func (v *View) describeAura(s *scene.Scene, seat int) {
	const mostStacks, narrowest, growth = 6, 3, 0.45
	const orbit, orbitSpeed, cellHold = 2.7, 0.03, 12
	o := &v.outfits[seat]
	ship := v.shipItem(scene.Ghost, seat)
	if o.aura > 0 {
		radius := ship.Radius * (narrowest + growth*float64(min(o.aura, mostStacks)))
		s.AddBloom(ship.At, ship.At, radius, v.tint(seat), neon.Glow)
	}
	for n := range o.evolutions {
		angle := orbitSpeed*v.steppedTicks(cellHold) + 2*math.Pi*float64(n)/float64(o.evolutions)
		at := ship.At.Plus(scene.Polar(angle, orbit*ship.Radius))
		s.Add(scene.Signs, scene.Item{Kind: scene.Cross, At: at, Hue: v.tint(seat), Level: neon.Full})
	}
}

// describeBoosts stacks chevrons behind a ship, more of them the fuller its fullest boost is.
func (v *View) describeBoosts(s *scene.Scene, seat int) {
	const mostChevrons, first, gap, barbAngle, barb = 3, 1.5, 0.55, 2.2, 0.6
	p := &v.world.Players[seat]
	isShield := func(m arena.Modifier) bool { return m.Stat == arena.StatShield }
	chevrons := 0
	for i := range v.world.Spec.Triggers {
		// A shield has a ring of its own.
		if t := &v.world.Spec.Triggers[i]; p.Boosted(i) > 0 && !slices.ContainsFunc(t.Modifiers, isShield) {
			chevrons = max(chevrons, 1+(mostChevrons-1)*p.Boosted(i)/max(1, t.Count))
		}
	}
	ship := v.shipItem(scene.Line, seat)
	for n := range chevrons {
		tip := ship.At.Minus(scene.Polar(ship.Angle, ship.Radius*(first+gap*float64(n))))
		for _, side := range [...]float64{-barbAngle, barbAngle} {
			end := tip.Plus(scene.Polar(ship.Angle+side, barb*ship.Radius))
			s.AddLine(scene.Effects, tip, end, neon.Green, neon.Half)
		}
	}
}

// steppedTicks is the clock of a slow animation. In cells it moves only once in some ticks, which saves bytes.
func (v *View) steppedTicks(hold int) float64 {
	if v.Can().SmoothMotion {
		return float64(v.Ticks)
	}
	return float64(v.Ticks - v.Ticks%hold)
}
