package arena_test

import (
	"testing"

	"neonbreak/world"
	"neonbreak/world/arena"
)

func flyingTo(goal world.Vec) world.Command {
	return world.Command{Buttons: world.FlyTo, Goal: goal.Spot()}
}

func TestFlyingThroughAGateBlastsWhatIsNear(t *testing.T) {
	r := level(t, arcade+"rules.unarmed = true\nrules.time_limit = 60\n"+
		"enemy.gate = {speed = 0, range = 150, blast = 170, score = 25}")
	centre := beside(200, 0)
	r.Place("gate", centre)
	r.Place("pin", beside(200, 160))
	r.Place("pin", beside(200, -200))
	r.run(120, firing)
	equal(t, "shots when unarmed", r.me.Shots, 0)
	line := r.Enemies[1].Pos.Sub(r.Enemies[0].Pos)
	near(t, "the gate's width", units(line.Len()), 150, 1)
	across := line.Perp().WithLen(world.Int(30))
	r.me.Pos = centre.Add(across)
	r.run(15, flyingTo(centre.Sub(across)))
	equal(t, "enemies", len(r.Enemies), 1)
	equal(t, "kills", r.Kills, 2)
	equal(t, "score", r.Score, 25+10)
	equal(t, "hits", r.count(arena.EventHurt), 0)
}

func TestABeamHurtsOnlyOnceToldAndEndsWithAPylon(t *testing.T) {
	r := level(t, arcade+"enemy.pylon = {move = 'seek', speed = 0}")
	r.Place("pylon", beside(-100, 0))
	r.Enemies[1].Pos = beside(100, 0)
	equal(t, "ticks until it hurts", r.until(t, arena.EventHurt, idle), arena.LinkTell)
	r.Slay(&r.Enemies[0])
	r.run(200, idle)
	equal(t, "hits", r.count(arena.EventHurt), 1)
}

func TestPylonsSweepTheirBeamOverAStillShipAndTheLastOneRages(t *testing.T) {
	r := level(t, arcade+"enemy.pylon = {speed = 60, range = 260}")
	r.Place("pylon", beside(400, 0))
	r.until(t, arena.EventHurt, idle)
	for _, e := range r.Enemies {
		equal(t, "a pylon is far from the ship", distance(e.Pos, middle) > 80, true)
	}
	r.Slay(&r.Enemies[0])
	r.run(35, idle)
	near(t, "speed", units(r.Enemies[0].Vel.Len()), 2, 0.2)
}

func TestAWellPullsEverythingButAShipCanFlyOut(t *testing.T) {
	r := level(t, arcade+"enemy.well = {speed = 330, range = 250}\nship.magnet = 0")
	well := r.Place("well", beside(0, 150))
	r.Slay(r.Place("pin", beside(150, 150)))
	r.run(70, idle)
	equal(t, "the ship is drawn in", r.me.Pos.Y > middle.Y+world.Int(20), true)
	equal(t, "the shard is drawn in", distance(r.Pickups[0].Pos, well.Pos) < 110, true)
	r.run(10, firing)
	equal(t, "the bullet bends", r.Bullets[0].Vel.Y > 0, true)
	near(t, "its speed", units(r.Bullets[0].Vel.Len()), units(r.me.Stats.PerTick(arena.StatBulletSpeed)), 0.01)
	r.me.Pos = beside(0, 110)
	r.run(90, world.Command{MoveY: -1})
	equal(t, "the ship is out", distance(r.me.Pos, well.Pos) > 250, true)
}

func TestAWellIsWorthWhatItAteAndBurstsOnlyIfOverfed(t *testing.T) {
	fed := func(meals int) *rig {
		r := level(t, arcade+"enemy.well = {appetite = 3, splits = 4, score = 30}\nenemy.snack.speed = 0")
		r.Place("well", world.V(100, 100))
		for range meals {
			r.Place("snack", world.V(160, 100))
			r.until(t, arena.EventSwallow, idle)
		}
		return r
	}
	r := fed(2)
	r.Slay(&r.Enemies[0])
	r.run(1, idle)
	equal(t, "score and pieces when shot", [2]int{int(r.Score), len(r.Warnings)}, [2]int{90, 0})
	r = fed(3)
	equal(t, "score and pieces when it bursts", [2]int{int(r.Score), len(r.Warnings)}, [2]int{0, 4})
	equal(t, "enemies", len(r.Enemies), 0)
}

func TestAMirrorIsHurtOnlyFromBehindAndItsReflectionKills(t *testing.T) {
	r := level(t, arcade+"enemy.mirror = {speed = 0, turn = 0, range = 0, hp = 1}")
	mirror := r.Place("mirror", beside(100, 0))
	r.Place("pin", beside(-100, 0))
	r.run(60, firing)
	equal(t, "mirrors and pins", [2]int{r.alive("mirror"), r.alive("pin")}, [2]int{1, 0})
	mirror.Heading = 0
	r.run(30, firing)
	equal(t, "mirrors shot in the back", r.alive("mirror"), 0)
}

func TestAMirrorTellsChargesAndIsThenDazed(t *testing.T) {
	r := level(t, arcade+"enemy.mirror = {period = 1, range = 260, harmless = true}")
	mirror := r.Place("mirror", beside(200, 0))
	r.until(t, arena.EventTell, idle)
	r.run(arena.ChargeTell, idle)
	equal(t, "place after the tell", mirror.Pos, beside(200, 0))
	r.run(40, idle)
	dazed := mirror.Pos
	r.run(45, idle)
	equal(t, "place while dazed", mirror.Pos, dazed)
	equal(t, "its mirror faces the ship", r.MirrorFaces(mirror, r.me.Pos), false)
}

func TestAReflectedBulletMissesWhatIsBehindTheMirror(t *testing.T) {
	for gap := range 50 {
		r := level(t, arcade+"ship.bullet_speed = 3000\nenemy.shield = {like = 'pin', mirror = 360, overlaps = true}")
		r.Place("shield", beside(100+gap, 0))
		r.Place("pin", beside(115+gap, 0))
		r.run(10, firing)
		equal(t, "pins", r.alive("pin"), 1)
	}
}

func TestATailFollowsCannotBeHurtAndDiesAsPartOfOneKill(t *testing.T) {
	r := level(t, arcade+"enemy.snake.tail_length = 5\nenemy.coil.range = 17\n"+
		"powerup.nuke.bomb = 1000\nenemy.snake.hp = 5000")
	r.Place("snake", world.V(50, 50))
	r.run(120, idle)
	for i := 1; i <= 5; i++ {
		near(t, "gap", distance(r.Enemies[i].Pos, r.Enemies[i-1].Pos), 17, 0.1)
	}
	r.Give("nuke")
	r.run(1, idle)
	equal(t, "coils after a blast", r.alive("coil"), 5)
	equal(t, "hostiles, with the wave's grunt", r.Hostiles(), 2)
	r.Slay(&r.Enemies[0])
	r.run(3, idle)
	equal(t, "coils as the fuse burns", r.alive("coil"), 3)
	r.run(3, idle)
	equal(t, "enemies and kills", [2]int{len(r.Enemies), r.Kills}, [2]int{0, 1})
}

func TestMinesBlastInAChainOrVanishAndHoldUpNoWave(t *testing.T) {
	r := level(t, arcade+"enemy.mine = {blast = 75, life = 2}")
	for _, x := range []int{100, 160, 220, 500} {
		r.Place("mine", world.V(x, 50))
	}
	r.Slay(&r.Enemies[2])
	r.run(5, idle)
	equal(t, "mines after a chain", r.alive("mine"), 1)
	r.run(115, idle)
	equal(t, "mines and blasts at the end", [2]int{r.alive("mine"), r.count(arena.EventEnemyBlast)}, [2]int{0, 3})

	r = level(t, "name = 'x'\nwave.spawn.enemy = 'layer'")
	r.until(t, arena.EventSpawn, idle)
	r.until(t, arena.EventSpawn, idle)
	r.Slay(&r.Enemies[0])
	r.until(t, arena.EventWon, idle)
	equal(t, "mines are left", r.alive("mine") > 0, true)
}

func TestWanderersIgnoreTheShipAndFleersKeepAway(t *testing.T) {
	path := func(name string, c world.Command) (end world.Vec, nearest float64) {
		r := level(t, arcade+"enemy.a = {move = 'wander', harmless = true}\nenemy.b = {like = 'a', move = 'flee'}")
		e := r.Place(name, beside(200, 0))
		nearest = 200
		for range 240 {
			r.run(1, c)
			nearest = min(nearest, distance(e.Pos, r.me.Pos))
		}
		return e.Pos, nearest
	}
	still, _ := path("a", idle)
	moving, _ := path("a", world.Command{MoveY: 1})
	equal(t, "a wanderer's end", moving, still)
	equal(t, "it has moved", still != beside(200, 0), true)
	_, nearest := path("b", idle)
	equal(t, "a fleer keeps away", nearest > 150, true)
}

func TestAMarcherCrossesFromTheNearestSideAndComesBack(t *testing.T) {
	r := level(t, arcade+"enemy.rocket.speed = 300")
	e := r.Place("rocket", world.V(200, 520))
	r.run(60, idle)
	equal(t, "place", e.Pos, world.V(200, 220))
	r.run(60, idle)
	equal(t, "velocity after the far side", e.Vel, world.V(0, 5))
}

func TestAFlockWheelsAndThenDives(t *testing.T) {
	r := level(t, arcade+"enemy.starling = {period = 10, range = 200, speed = 170, turn = 150}")
	for i := range 12 {
		r.Place("starling", world.V(100+i%4*25, 100+i/4*25))
	}
	r.run(299, idle)
	equal(t, "hits while it wheels", r.count(arena.EventHurt), 0)
	for _, e := range r.Enemies {
		equal(t, "it keeps together", distance(e.Pos, r.Enemies[0].Pos) < 150, true)
	}
	r.run(200, idle)
	equal(t, "the dive hits", r.count(arena.EventHurt) > 0, true)
}
