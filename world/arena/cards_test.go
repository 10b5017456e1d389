package arena_test

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"testing"

	"neonbreak/world"
	"neonbreak/world/arena"
)

// A promise is one thing that a card says: how a gauge differs between a ship with it and one without.
type promise struct {
	gauge gauge
	want  string
	kept  func(with, without float64) bool
}

func scales(g gauge, factor float64) promise {
	const slack = 0.02
	return promise{g, fmt.Sprint("times ", factor), func(with, without float64) bool {
		return math.Abs(with/without-factor) <= slack
	}}
}

func adds(g gauge, amount float64) promise {
	return promise{g, fmt.Sprint("plus ", amount), func(with, without float64) bool { return with == without+amount }}
}

func raises(g gauge) promise {
	return promise{g, "more", func(with, without float64) bool { return with > without }}
}

func lowers(g gauge) promise {
	return promise{g, "less", func(with, without float64) bool { return with < without }}
}

func stops(g gauge) promise {
	return promise{g, "none", func(with, without float64) bool { return with == 0 && without > 0 }}
}

func keeps(g gauge) promise { return adds(g, 0) }

type promises map[string][]promise

func gunPromises() promises {
	return promises{
		"overclock":    {scales(fireRate, 1.25)},
		"heavy_rounds": {scales(punch, 1.3)},
		"fork":         {adds(bulletsInAShot, 1), lowers(fireRate)},
		"tail_gun":     {adds(bulletsInAShot, 2), raises(harm(-100, 0, oneShot))},
		"lance": {
			raises(harm(200, 0, post(100, 0), oneShot)), keeps(harm(300, 0, post(100, 0), post(200, 0), oneShot)),
		},
		"ricochet": {raises(harm(-60, 0, oneShot)), raises(stat(arena.StatBulletLife))},
		"homing":   {raises(harm(300, 50, oneShot))},
		"deadeye":  {adds(stat(arena.StatCritical), 0.25), raises(events(arena.EventCritical, post(99, 0), fire(200)))},
		"railgun": {
			raises(punch), raises(harm(400, 0, fire(1), wait(27))), raises(travel(100, 0, oneShot)),
		},
		"boomerang":   {scales(hitAt(100), 2)},
		"flak":        {adds(harm(100, 40, post(100, 0), oneShot), 5), keeps(harm(100, 150, post(100, 0), oneShot))},
		"point_blank": {scales(hitAt(100), 1.5), keeps(hitAt(300))},
		"longshot":    {scales(hitAt(350), 2), keeps(hitAt(200)), raises(harm(200, 0, post(100, 0), oneShot))},
		"executioner": {adds(finishes(20), 1), keeps(finishes(50))},
		"spearhead": {
			raises(harm(400, 0, post(100, 0), post(200, 0), fire(2*second))), keeps(harm(400, 0, post(99, 0), oneShot)),
		},
		"missile_pod": {raises(harm(200, 120, fire(3*second))), keeps(flying(arena.Missile, fire(1)))},
	}
}

func elementPromises() promises {
	return promises{
		"chain": {
			adds(harm(100, 90, post(100, 0), oneShot), 5), keeps(harm(100, 180, post(100, 0), post(100, 90), oneShot)),
		},
		"burn": {adds(harmTo("armoured", 100, 0, oneShot, wait(second)), 40)},
		"frost": {
			scales(paceAfter(200, fire(1), wait(second)), 0.65),
			stops(paceAfter(250, kill(200, chilled))), raises(harm(250, 0, kill(200, chilled))),
		},
		"wildfire": {
			raises(harm(200, 60, kill(200, burning), wait(second))),
			keeps(harm(200, 60, kill(200), wait(second))),
		},
		"shatter": {raises(flying(arena.Shrapnel, kill(200, chilled))), keeps(flying(arena.Shrapnel, kill(200)))},
		"cold_snap": {
			stops(paceAfter(150, wait(2))), raises(harm(150, 0, wait(2))), keeps(paceAfter(400, wait(2))),
			scales(paceAfter(200, wait(3*second)), 1),
		},
		"storm_coil": {raises(harm(0, 120, wait(second))), keeps(harm(400, 0, wait(second)))},
		"overload": {
			raises(harm(100, 50, post(100, 0), fire(5*second))), keeps(harm(100, 200, post(100, 0), fire(5*second))),
		},
	}
}

func killPromises() promises {
	return promises{
		"volatile":    {raises(harm(-300, 60, kills(1))), keeps(harm(-300, 150, kills(1)))},
		"shrapnel":    {raises(flying(arena.Shrapnel, kills(2))), keeps(flying(arena.Shrapnel, kills(1)))},
		"singularity": {raises(vortexPull(kills(20))), keeps(vortexPull(kills(19)))},
		"bloodrush":   {raises(after(shotsIn(second), kills(10))), keeps(after(fireRate, kills(10), wait(3*second)))},
		"siphon":      {adds(after(hp, leftWith(1), kills(400)), 1), keeps(after(hp, leftWith(1), kills(399)))},
		"harvest":     {stops(after(cooldown, dash, kills(6))), raises(after(moved, dash))},
		"amplifier": {
			raises(harm(-300, 115, give("volatile"), kills(1))),
			scales(after(func(r *rig) float64 { return units(r.me.BladeLength()) }, give("blades")), 1.3),
		},
		"momentum": {
			scales(fireRate, 1.18),
			raises(after(func(r *rig) float64 { return float64(r.Multiplier()) }, kills(9), wait(3*second))),
		},
	}
}

func vortexPull(d deed) gauge { return travel(-300, 150, d, wait(second)) }

func dashPromises() promises {
	return promises{
		"ram": {raises(harm(60, 0, dash))},
		"wake": {
			stops(after(hostile, bullet(60, 90), dash)), lowers(dashWait),
			stops(paceAfter(220, dash)), raises(harm(220, 0, dash)),
		},
		"afterburner": {scales(speed, 1.15), scales(dashWait, 0.65), raises(after(shotsIn(second), dash))},
		"backdraft":   {raises(after(harm(50, 0, wait(second)), dash))},
		"caltrops":    {raises(flying(arena.Mine, dash, wait(second)))},
		"thunderclap": {raises(harm(220, 0, dash)), keeps(harm(-100, 0, dash))},
		"sentry":      {raises(after(harm(-200, 0, wait(2*second)), dash))},
		"deflector": {
			adds(flying(arena.Missile, dash), 4), adds(flying(arena.Missile, bullet(60, 90), dash), 5),
			stops(after(hostile, bullet(60, 90), dash)),
		},
		"ambush": {scales(after(punch, dash), 2), keeps(after(punch, dash, wait(3*second)))},
	}
}

func shipPromises() promises {
	return promises{
		"drone":        {raises(harm(-200, 100, wait(second)))},
		"plating":      {adds(hp, 2)},
		"nanites":      {adds(after(hp, leftWith(1), clearWave), 1)},
		"scavenger":    {adds(after(purse, scrap(200), wait(2*second)), 1), raises(powerUps)},
		"slug_thrower": {raises(flying(arena.Missile, repeat(4, scrap(0), wait(1))))},
		"barrier": {
			adds(after(hp, wait(1), hurt), 1), adds(after(hp, wait(1), hurt, wait(44*second), hurt), 1),
			adds(after(hp, wait(1), hurt, wait(46*second), hurt), 2),
		},
		"retaliation": {raises(flying(arena.Missile, hurt, wait(10))), stops(paceAfter(400, hurt, wait(10)))},
		"static":      {raises(harm(200, 0, graze)), keeps(harm(200, 0, wait(second)))},
		"daredevil":   {raises(after(punch, graze)), keeps(after(punch, graze, wait(16*second)))},
		"entrench": {
			raises(after(punch, wait(second))),
			keeps(after(stat(arena.StatMultiplier), wait(second), hold(world.Command{MoveX: 1}, 2*second))),
		},
		"last_stand": {
			raises(after(fireRate, leftWith(2))), lowers(after(dashWait, leftWith(2), wait(1))),
			keeps(after(fireRate, leftWith(3))),
		},
	}
}

func cursedPromises() promises {
	return promises{
		"glass_cannon": {scales(punch, 2.4), adds(hp, -2)},
		"blood_pact":   {scales(punch, 1.6), raises(after(hp, leftWith(1), kills(200))), adds(after(hp, hurt), -1)},
		"overdrive":    {scales(fireRate, 1.7), scales(enemyPace, 1.12)},
		"greed":        {raises(after(purse, kills(3))), raises(powerUps), scales(crowd, 1.15)},
		"unstable":     {raises(harm(-300, 110, kills(2))), raises(after(hostile, kills(6)))},
		"broadside":    {adds(bulletsInAShot, 2), scales(speed, 0.8), scales(fireRate, 0.8)},
	}
}

func evolutionPromises() promises {
	return promises{
		"supernova": {raises(harm(-200, 120, kills(10))), keeps(harm(-200, 120, kills(9)))},
		"tempest":   {raises(harm(280, 0, wait(second)))},
		"inferno":   {raises(after(harm(200, 40, wait(second)), post(200, 0), fire(second), wait(second/2)))},
		"ice_age":   {stops(paceAfter(400, fire(second+second/4))), raises(harm(400, 0, oneShot))},
		"armada": {
			adds(stat(arena.StatDrones), 2), raises(flying(arena.Missile, wait(5))),
		},
		"black_sun":    {raises(travel(200, 180, post(200, 0), fire(5*second)))},
		"kaleidoscope": {raises(flying(arena.Shrapnel, fire(second))), adds(stat(arena.StatRicochet), 1)},
		"juggernaut":   {raises(harm(450, 0, dash)), lowers(dashWait)},
	}
}

func tacticPromises() promises {
	flight := hold(world.Command{MoveX: 1}, second/2)
	return promises{
		"comet":     {raises(after(harm(0, 0, wait(second)), flight))},
		"sapper":    {raises(flying(arena.Mine, flight))},
		"live_wire": {raises(harm(0, 100, wait(second))), keeps(harm(0, 200, wait(second)))},
		"jouster":   {raises(harm(450, 0, dash)), lowers(dashWait)},
		"undertow":  {raises(travel(200, 150, post(200, 0), oneShot))},
		"glacier":   {stops(paceAfter(250, dash)), raises(harm(250, 0, dash, oneShot))},
		"pinwheel":  {raises(harm(-100, 0, fire(second)))},
		"carrier":   {adds(stat(arena.StatDrones), 2), lowers(fireRate)},
		"cannon":    {raises(punch), lowers(fireRate), raises(harm(100, 40, post(100, 0), oneShot))},
		"siege": {
			scales(fireRate, 2),
			keeps(after(stat(arena.StatFireRate), wait(second), hold(world.Command{MoveX: 1}, second))),
		},
	}
}

func kitPromises() promises {
	blink := after(moved, hold(world.Command{Buttons: world.Dash}, 1))
	return promises{
		"needle": {keeps(after(moved, dash)), keeps(hp)},
		"ghost":  {raises(blink), raises(after(moved, dash)), raises(harm(-80, 0, dash)), adds(hp, -1)},
		"bull":   {raises(harm(60, 0, dash)), lowers(speed), raises(hp), raises(rammingRefund)},
		"bastion": {
			stops(after(moved, dash)), raises(harm(0, 80, dash)),
			adds(flying(arena.Missile, bullet(0, 50), dash), 1),
		},

		"blaster": {keeps(fireRate), keeps(punch)},
		"scatter": {raises(punch), raises(harm(150, 40, oneShot)), stops(hitAt(440))},
		"beam": {
			raises(after(func(r *rig) float64 { return float64(r.me.Heat) }, post(100, 0), fire(second))),
			lowers(after(speed, post(100, 0), fire(2*second))),
		},
		"rail":  {raises(harm(400, 0, post(100, 0), post(200, 0), post(300, 0), oneShot)), raises(bracing)},
		"mines": {raises(flying(arena.Mine, oneShot))},
		"blades": {
			raises(harm(0, 80, wait(second))), stops(after(hostile, bullet(0, 90), wait(second))), stops(hitAt(300)),
		},
	}
}

// rammingRefund is the ticks that a kill in the middle of a dash takes off the wait for the next.
func rammingRefund(r *rig) float64 { return dashWait(r) - after(cooldown, kills(1))(r) }

// bracing is how many more shots a ship fires at rest than on the move.
func bracing(r *rig) float64 {
	atRest := fireRate(r)
	r.run(20*second, world.Command{MoveX: 1, Buttons: world.Fire})
	return 2*atRest - float64(r.count(arena.EventShot))
}

func hardshipPromises() promises {
	return promises{
		"haste":       {scales(enemyPace, 1.08)},
		"inflation":   {scales(func(r *rig) float64 { return float64(r.Price(r.me, 0)) }, 1.4)},
		"titans":      {scales(hpOf("king"), 1.25), keeps(hpOf("post"))},
		"horde":       {scales(crowd, 1.2)},
		"spite":       {adds(after(hostile, kills(16)), 2)},
		"drought":     {lowers(powerUps)},
		"hail":        {scales(enemyShotSpeed, 1.15)},
		"thick_hides": {scales(hpOf("post"), 1.25)},
		"blinkers":    {adds(after(func(r *rig) float64 { return float64(r.me.Offer.Count) }, clearWave), -1)},
		"brittle":     {adds(hp, -1)},
	}
}

func mutatorPromises() promises {
	return promises{
		"chain_reaction": {raises(harm(-300, 60, kills(1))), scales(crowd, 1.3)},
		"paper_planes":   {scales(punch, 2), adds(hp, -2)},
		"fast_forward":   {scales(speed, 1.2), scales(enemyPace, 1.2)},
		"gold_rush":      {raises(powerUps), scales(hpOf("post"), 1.4)},
		"two_faced":      {raises(harm(-100, 0, oneShot)), raises(after(hostile, kills(6)))},
		"hot_feet":       {raises(after(harm(0, 0, wait(second)), hold(world.Command{MoveX: 1}, second/2)))},
		"skirmisher":     {scales(dashWait, 0.5), scales(fireRate, 0.75)},
		"gravity_storm":  {raises(vortexPull(kills(30))), keeps(vortexPull(kills(29))), scales(crowd, 1.2)},
		"wingmen":        {adds(stat(arena.StatDrones), 2), scales(hpOf("king"), 1.4)},
		"stop_motion":    {stops(paceAfter(400, wait(2))), scales(paceAfter(400, wait(3*second)), 1.25)},
	}
}

// Both ships have what the card needs.
func TestEveryUpgradeDoesWhatItsCardSays(t *testing.T) {
	all := promises{}
	for _, some := range []promises{
		gunPromises(), elementPromises(), killPromises(), dashPromises(), shipPromises(),
		cursedPromises(), evolutionPromises(), tacticPromises(),
		kitPromises(), hardshipPromises(), mutatorPromises(),
	} {
		maps.Copy(all, some)
	}
	spec := level(t, proving).Spec
	read := func(g gauge, rows ...int) float64 {
		own := *spec
		own.Stages = slices.Clone(spec.Stages)
		w := arena.New(&own, 1, 1)
		r := &rig{World: w, me: &w.Players[0]}
		r.run(second, idle)
		for _, row := range rows {
			r.Give(spec.Upgrades[row].Name)
		}
		return g(r)
	}
	equal(t, "the number of cards with promises", len(all), len(spec.Upgrades))
	for row, card := range spec.Upgrades {
		if len(all[card.Name]) == 0 {
			t.Errorf("nothing checks %s", card.Name)
		}
		for n, p := range all[card.Name] {
			with, without := read(p.gauge, append(slices.Clone(card.Needs), row)...), read(p.gauge, card.Needs...)
			if !p.kept(with, without) {
				t.Errorf("%s, %q: gauge %d reads %v with it and %v without, want %s",
					card.Name, card.About, n+1, with, without, p.want)
			}
		}
	}
}
