package arena_test

import (
	"slices"

	"neonbreak/world"
	"neonbreak/world/arena"
)

// This file has the experiments by which cards_test.go checks each card. The ship starts in the middle, aiming right.

const (
	second = world.TickRate

	proving = "format = 3\nname = 'Proving ground'\nship = {critical = 0, luck = 0}\n" + `
wave = [{spawn = [{enemy = "post", time = 3600}]}, {spawn = [{enemy = "post", count = 100, interval = 0}]}]
enemy.post = {speed = 0, knockback = 0, hp = 10000}
enemy.armoured = {like = "post", armour = 1000}
enemy.buoy = {like = "post", knockback = 100}
enemy.walker = {like = "post", move = "seek", speed = 40}
enemy.king = {like = "post", boss = true}
`
)

// A deed is something that happens to the ship, and a gauge does some and reads a figure.
type (
	deed  func(r *rig)
	gauge func(r *rig) float64
)

func spot(x, y int) world.Vec { return middle.Add(world.V(x, y)) }

func (r *rig) do(deeds ...deed) {
	for _, d := range deeds {
		d(r)
	}
}

func hold(c world.Command, ticks int) deed { return func(r *rig) { r.run(ticks, c) } }
func wait(ticks int) deed                  { return hold(idle, ticks) }
func fire(ticks int) deed                  { return hold(firing, ticks) }
func post(x, y int) deed                   { return func(r *rig) { r.Place("post", spot(x, y)) } }
func give(name string) deed                { return func(r *rig) { r.Give(name) } }
func leftWith(hp int) deed                 { return func(r *rig) { r.me.HP = hp } }
func hurt(r *rig)                          { r.Hurt() }
func oneShot(r *rig)                       { r.do(fire(1), wait(2*second)) }

func dash(r *rig) {
	r.run(1, world.Command{Buttons: world.Dash})
	r.run(r.me.Dash+1, idle)
}

func repeat(times int, deeds ...deed) deed {
	return func(r *rig) {
		for range times {
			r.do(deeds...)
		}
	}
}

// kill slays a new enemy, which the given changes have been made to.
func kill(x int, changes ...func(*arena.Enemy)) deed {
	return func(r *rig) {
		e := r.Place("post", spot(x, 0))
		for _, change := range changes {
			change(e)
		}
		r.Slay(e)
		r.run(1, idle)
	}
}

func kills(count int) deed   { return repeat(count, kill(-300)) }
func burning(e *arena.Enemy) { e.Burn = second }
func chilled(e *arena.Enemy) { e.Slow = second }

// bullet leaves an enemy's bullet hanging in the air.
func bullet(x, y int) deed {
	return func(r *rig) {
		body := arena.Body{Pos: spot(x, y), From: spot(x, y), Radius: world.Int(5)}
		r.EnemyBullets.Add(arena.EnemyBullet{Body: body, Life: 10 * second})
	}
}

func graze(r *rig) { r.do(bullet(0, 20), wait(2)) }

func scrap(x int) deed {
	return func(r *rig) {
		r.Pickups.Add(arena.Pickup{Body: arena.Body{Pos: spot(x, 0)}, Kind: arena.Scrap, Life: 10 * second})
	}
}

// after reads a gauge once some deeds are done.
func after(read gauge, deeds ...deed) gauge {
	return func(r *rig) float64 {
		r.do(deeds...)
		return read(r)
	}
}

// harmTo is the HP that an enemy loses while deeds are done.
func harmTo(kind string, x, y int, deeds ...deed) gauge {
	return func(r *rig) float64 {
		e := r.Place(kind, spot(x, y))
		r.do(deeds...)
		return float64(e.MaxHP - e.HP)
	}
}

func harm(x, y int, deeds ...deed) gauge { return harmTo("post", x, y, deeds...) }

// travel is how far a buoy moves while deeds are done.
func travel(x, y int, deeds ...deed) gauge {
	return func(r *rig) float64 {
		e := r.Place("buoy", spot(x, y))
		r.do(deeds...)
		return distance(e.Pos, spot(x, y))
	}
}

// paceAfter is the speed of a walking enemy once deeds are done.
func paceAfter(x int, deeds ...deed) gauge {
	const ticks = 10
	return func(r *rig) float64 {
		e := r.Place("walker", spot(x, 0))
		r.do(deeds...)
		from := e.Pos
		r.run(ticks, idle)
		return distance(e.Pos, from)
	}
}

func hitAt(x int) gauge { return harm(x, 0, oneShot) }

// punch is the harm of one bullet, fired at once at an enemy just ahead.
func punch(r *rig) float64 {
	e := r.Place("post", r.me.Pos.Add(world.V(60, 0)))
	r.do(fire(1), wait(10))
	return float64(e.MaxHP - e.HP)
}

// finishes is one if a hit kills an enemy that has a percentage of its HP.
func finishes(percent int) gauge {
	return func(r *rig) float64 {
		e := r.Place("post", spot(100, 0))
		e.HP = e.MaxHP * percent / 100
		oneShot(r)
		return float64(r.Kills)
	}
}

func stat(s arena.Stat) gauge { return func(r *rig) float64 { return units(r.me.Stats[s]) } }

func events(kind world.EventKind, deeds ...deed) gauge {
	return after(func(r *rig) float64 { return float64(r.count(kind)) }, deeds...)
}

func shotsIn(ticks int) gauge  { return events(arena.EventShot, fire(ticks)) }
func fireRate(r *rig) float64  { return shotsIn(20 * second)(r) }
func hp(r *rig) float64        { return float64(r.me.HP) }
func purse(r *rig) float64     { return float64(r.me.Scrap) }
func moved(r *rig) float64     { return distance(r.me.Pos, middle) }
func speed(r *rig) float64     { return after(moved, hold(world.Command{MoveX: 1}, second))(r) }
func cooldown(r *rig) float64  { return float64(r.me.Cooldown) }
func dashWait(r *rig) float64  { return after(cooldown, hold(world.Command{Buttons: world.Dash}, 1))(r) }
func hostile(r *rig) float64   { return float64(len(r.EnemyBullets)) }
func enemyPace(r *rig) float64 { return paceAfter(400, wait(second))(r) }

func hpOf(kind string) gauge {
	return func(r *rig) float64 { return float64(r.Place(kind, spot(300, 0)).HP) }
}

// flying counts the ship's bullets of a form once deeds are done.
func flying(form arena.BulletForm, deeds ...deed) gauge {
	return after(func(r *rig) float64 {
		other := func(b arena.Bullet) bool { return b.Form != form }
		return float64(len(slices.DeleteFunc(slices.Clone(r.Bullets), other)))
	}, deeds...)
}

func bulletsInAShot(r *rig) float64 { return flying(arena.Bolt, fire(1))(r) }

func crowd(r *rig) float64 {
	r.SkipToWave(2)
	r.me.Mercy = 10 * second
	r.run(4*second, idle)
	return float64(len(r.Enemies) + len(r.Warnings))
}

// powerUps counts the drops of many kills by a ship with ordinary luck.
func powerUps(r *rig) (drops float64) {
	r.Spec.Ship.Stats[arena.StatLuck] = world.One / 20
	r.Give("needle")
	for range 2000 {
		r.do(kills(1))
		if slices.ContainsFunc(r.Pickups, func(p arena.Pickup) bool { return p.Kind >= 0 }) {
			drops++
		}
		r.Pickups.Clear()
	}
	return drops
}

func enemyShotSpeed(r *rig) float64 {
	r.Place("gunner", spot(300, 0))
	for len(r.EnemyBullets) == 0 {
		r.run(1, idle)
	}
	return units(r.EnemyBullets[0].Vel.Len())
}

// clearWave plays a level on to its first offer.
func clearWave(r *rig) {
	r.Spec.Rules.PickEachWave = true
	r.Spec.Stages[0].Waves = append(r.Spec.Stages[0].Waves, r.Spec.Stages[0].Waves[0])
	r.SkipToWave(2)
	for r.Phase != arena.Choosing && r.Tick < 60*second {
		for i := range r.Enemies {
			r.Slay(&r.Enemies[i])
		}
		r.run(1, idle)
	}
}
