package arena

import "neonbreak/world"

const (
	bladeLength = 105 * world.One
	// While the ship fires, the blades' hub moves this far towards its aim.
	bladeLean = 65 * world.One
	bladeEase = world.One / 8
	// bladeTip is the part of a blade that cuts enemy bullets.
	bladeTip = 22 * world.One
	// Each enemy that a bullet would pierce makes a blade longer by this share.
	bladeGrowth = world.One / 8
)

// BladeCount is the number of a ship's blades.
func (p *Player) BladeCount() int {
	return 1 + p.Stats.Count(StatBullets) + p.Stats.Count(StatRearBullets)/2
}

// BladeLength is how far they reach from their hub.
func (p *Player) BladeLength() world.Fixed {
	return p.widened(bladeLength + bladeLength.Mul(bladeGrowth.Mul(p.Stats[StatPierce])))
}

func (p *Player) bladeReach() world.Fixed { return p.BladeLength() + bladeLean }

// BladeHub is the point that they turn about.
func (p *Player) BladeHub() world.Vec { return p.Pos.Add(p.bladeOffset) }

// swingBlades strikes what a blade passes in this tick. Two blades pass as often as a gun would fire.
func (w *World) swingBlades(p *Player, firing bool) {
	var lean world.Vec
	if firing {
		lean = p.Aim.Vec(bladeLean)
	}
	p.bladeOffset = p.bladeOffset.Lerp(lean, bladeEase)
	turn := p.Stats.PerTick(StatFireRate).Times(world.FullTurn / 2)
	p.BladeAngle += world.Angle(turn)
	if !w.Armed(p) {
		return
	}
	hub, length, spacing := p.BladeHub(), p.BladeLength(), world.FullTurn/p.BladeCount()
	passed := func(at world.Vec) bool { return int(p.BladeAngle-at.Sub(hub).Angle())%spacing < turn }

	hit := p.weaponBlow()
	w.eachEnemyWithin(hub, length, func(e *Enemy) {
		if passed(e.Pos) && !w.KindOf(e).Invulnerable() {
			away := e.Pos.Sub(p.Pos).Angle()
			e.knock(away.Vec(w.KindOf(e).Knockback.Mul(p.Stats[StatKnockback])))
			w.shoot(hit, e, away)
			w.splash(hit, e, p.widened(p.Stats[StatSplash]))
		}
	})
	for i := range w.EnemyBullets {
		shot := &w.EnemyBullets[i]
		offset := shot.Pos.Sub(hub)
		if !shot.gone && offset.Within(length) && !offset.Within(length-2*bladeTip) && passed(shot.Pos) {
			w.fizzle(shot)
		}
	}
}
