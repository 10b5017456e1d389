package arena_test

import (
	"testing"

	"neonbreak/world"
	"neonbreak/world/arena"
)

func TestShipFlies285ASecondInEveryDirection(t *testing.T) {
	for _, c := range []world.Command{{MoveX: 1}, {MoveY: -1}, {MoveX: -1, MoveY: 1}, {MoveX: 100, MoveY: -100}} {
		r := level(t, quiet)
		r.run(30, c)
		near(t, "distance in half a second", distance(r.me.Pos, middle), 142.5, 0.1)
	}
}

func TestWallsStopTheShip(t *testing.T) {
	r := level(t, quiet)
	r.run(200, world.Command{MoveX: 1, MoveY: 1, Buttons: world.Dash})
	equal(t, "position", r.me.Pos, world.V(948, 528))
}

func TestGunFiresNineASecondAndTappingIsNoFaster(t *testing.T) {
	held, tapped := level(t, quiet), level(t, quiet)
	held.run(600, firing)
	for range 300 {
		tapped.run(1, firing)
		tapped.run(1, idle)
	}
	equal(t, "shots in ten seconds", held.me.Shots, 90)
	if tapped.me.Shots > 90 {
		t.Errorf("tapping fired %d", tapped.me.Shots)
	}
}

func TestDash(t *testing.T) {
	r := level(t, quiet)
	r.Place("post", world.V(545, 270))
	r.run(1, world.Command{MoveX: 1, Buttons: world.Dash})
	r.run(9, idle)
	near(t, "distance", distance(r.me.Pos, middle), 780*10.0/60, 0.1)
	r.run(1, idle)
	equal(t, "dash ticks left", r.me.Dash, 0)
	equal(t, "HP after dashing through an enemy", r.me.HP, 5)
	equal(t, "ticks between dashes", 10+r.until(t, arena.EventDash, world.Command{Buttons: world.Dash}), 78)
}

func TestDashAskedForJustEarlyStillHappens(t *testing.T) {
	r := level(t, quiet)
	dash := world.Command{Buttons: world.Dash}
	r.run(1, dash)
	r.run(73, idle)
	r.run(1, dash)
	r.run(6, idle)
	equal(t, "dashes", r.count(arena.EventDash), 2)
}

func TestContactHurtsOnceASecondUntilDeath(t *testing.T) {
	r := level(t, quiet)
	r.Place("post", middle)
	r.until(t, arena.EventHurt, idle)
	equal(t, "HP", r.me.HP, 4)
	equal(t, "hit-freeze", r.Freeze, 4)
	equal(t, "ticks between hits, less the freeze", r.until(t, arena.EventHurt, idle)-4, 60)
	r.until(t, arena.EventLost, idle)
	equal(t, "outcome", r.Status().Outcome, world.Lost)
	final := r.Hash()
	r.run(5, firing)
	equal(t, "hash after the end", r.Hash(), final)
}

func TestBulletsLiveNineTenthsOfASecondAndDieOnWalls(t *testing.T) {
	r := level(t, quiet+"[arena]\nwidth = 4000")
	r.run(1, firing)
	r.run(53, idle)
	equal(t, "bullets after 54 ticks", len(r.Bullets), 1)
	r.run(1, idle)
	equal(t, "bullets after 55", len(r.Bullets), 0)

	r.run(1, world.Command{Aim: world.QuarterTurn.Heading(), Buttons: world.Fire})
	equal(t, "ticks to the wall", r.until(t, arena.EventSpark, idle), 22)
	equal(t, "bullets after the wall", len(r.Bullets), 0)
}

func TestFastBulletsTunnelThroughNothing(t *testing.T) {
	const fast = "ship.bullet_speed = 3000\nship.bullet_radius = 1\nenemy.speck = {like = 'post', radius = 4}\n"
	for x := 600; x < 660; x++ {
		r := level(t, quiet+fast)
		far, first := r.Place("speck", world.V(x+20, 270)), r.Place("speck", world.V(x, 270))
		r.run(1, firing)
		r.run(10, idle)
		if first.HP != 990 || far.HP != 1000 {
			t.Fatalf("at x=%d the nearer enemy has %d HP and the farther %d", x, first.HP, far.HP)
		}
	}
	r := level(t, quiet+fast+"arena.wall = {x = 600, y = 200, width = 8, height = 140}")
	behind := r.Place("speck", world.V(616, 270))
	r.run(120, firing)
	equal(t, "HP behind a thin wall", behind.HP, 1000)
}

func TestFullBulletPoolGivesUpItsOldest(t *testing.T) {
	r := level(t, quiet+"rules.max_bullets = 2")
	r.run(28, firing)
	equal(t, "shots", r.me.Shots, 5)
	equal(t, "bullets", len(r.Bullets), 2)
	equal(t, "life of the newest", r.Bullets[1].Life, 53)
}

func TestDamage(t *testing.T) {
	for _, c := range []struct {
		attack     int
		multiplier world.Fixed
		armour     int
		critical   bool
		want       int
	}{
		{50, world.Ratio(3, 2), 20, true, 130},
		{50, world.Ratio(6, 5), 0, false, 60},
		{10, world.One, 5, false, 7},
		{10, world.One, 5, true, 15},
		{10, world.One, 500, false, 1},
		{10, world.One, 500, true, 2},
	} {
		equal(t, "damage", arena.Damage(c.attack, c.multiplier, c.armour, c.critical), c.want)
	}
}

func TestOneShotInTenIsCriticalButNoneInClassic(t *testing.T) {
	r := level(t, "name = 'x'\nwave.spawn = {enemy = 'grunt', time = 3600}\n"+
		"enemy.post = {speed = 0, knockback = 0, hp = 1000000}")
	r.Place("post", world.V(600, 270))
	r.run(200*world.TickRate, firing)
	near(t, "share of criticals", float64(r.count(arena.EventCritical))/float64(r.me.Shots), 0.1, 0.02)
	equal(t, "classic's chance", builtin(t, "classic", 1).me.Stats[arena.StatCritical], 0)
}

func TestComboBuildsAndRunsOut(t *testing.T) {
	r := level(t, quiet+"enemy.pin = {like = 'post', hp = 1, score = 10}")
	for range 5 {
		r.Place("pin", world.V(560, 270))
		r.until(t, arena.EventKill, firing)
	}
	equal(t, "multiplier after five kills", r.Multiplier(), 2)
	equal(t, "score", r.Score, 4*10+20)
	r.run(148, idle)
	equal(t, "multiplier just before the timer ends", r.Multiplier(), 2)
	r.run(1, idle)
	equal(t, "multiplier after it", r.Multiplier(), 1)
}

func TestGrazeFeedsTheComboOnceAndOnlyTheCoreIsHurt(t *testing.T) {
	r := level(t, quiet)
	shoot := func(y int) {
		body := arena.Body{Pos: world.V(400, y), Radius: world.Int(5)}
		r.EnemyBullets.Add(arena.EnemyBullet{Body: body, Vel: world.V(3, 0), Life: 60})
		r.run(60, idle)
	}
	shoot(285)
	equal(t, "grazes", r.count(arena.EventGraze), 1)
	equal(t, "HP", r.me.HP, 5)
	equal(t, "combo running", r.Combo.Timer > 0, true)
	shoot(274)
	equal(t, "HP after a hit", r.me.HP, 4)
}
