package arena_test

import (
	"testing"

	"neonbreak/world"
	"neonbreak/world/arena"
)

// arcade is the quiet level with shards, and with a pin that stands still and dies of one hit.
const arcade = "format = 2" + quiet + `
rules.drops = false
rules.shard_life = 2
rules.heavy_freeze = 0
rules.hurt_freeze = 0
enemy.pin = {speed = 0, knockback = 0, hp = 1, radius = 10, score = 10}
`

var bombing = world.Command{Buttons: world.Bomb}

// beside is a place by its offset from where the ship starts.
func beside(x, y int) world.Vec { return middle.Add(world.V(x, y)) }

// alive counts the enemies of one kind.
func (r *rig) alive(name string) (n int) {
	for i := range r.Enemies {
		if r.KindOf(&r.Enemies[i]).Name == name {
			n++
		}
	}
	return n
}

func TestShardsMustBeFetchedAndRaiseTheMultiplier(t *testing.T) {
	r := level(t, arcade+"ship.magnet = 70")
	r.Slay(r.Place("pin", beside(40, 0)))
	r.Slay(r.Place("pin", beside(300, 0)))
	r.run(119, idle)
	equal(t, "multiplier", r.Multiplier(), 2)
	equal(t, "shards left lying", len(r.Pickups), 1)
	r.run(2, idle)
	equal(t, "shards after their life", len(r.Pickups), 0)
	r.Collect(998)
	r.run(600, idle)
	r.Slay(r.Place("pin", beside(300, 0)))
	r.run(1, idle)
	equal(t, "score", r.Score, 10+10+10*1000)
}

func TestAHitLosesShardsButNoStepOfTheGun(t *testing.T) {
	r := level(t, arcade+"rules.shards_lost = 0.75\ngun = [{from = 5, add.bullets = 1}, {from = 9, add.bullets = 2}]")
	for _, want := range []int{1, 1, 2, 2, 4} {
		r.run(1, idle)
		equal(t, "bullets", r.me.Stats.Count(arena.StatBullets), want)
		r.Collect(2)
	}
	r.Collect(2)
	r.Hurt()
	r.run(1, idle)
	equal(t, "multiplier", r.Multiplier(), 4)
	equal(t, "bullets after a hit", r.me.Stats.Count(arena.StatBullets), 4)
	equal(t, "steps announced", r.count(arena.EventGunStep), 2)
}

func TestTheScoreStopsBeforeItOverflows(t *testing.T) {
	r := level(t, arcade)
	r.Score = 1<<53 - 5
	r.Slay(r.Place("pin", beside(300, 0)))
	r.run(1, idle)
	equal(t, "score", r.Score, 1<<53-1)
}

func TestMilestonesCompoundAndALifeBringsBackAPartner(t *testing.T) {
	w := party(t, arcade+"ship.hp = 3\nrules.first_life = 100\nrules.first_bomb = 10\nrules.milestone_growth = 3", 2)
	first, fallen := &w.Players[0], &w.Players[1]
	fallen.HP = 0
	w.Score = 99
	step(w, 5, idle, idle)
	equal(t, "bombs for 10, 30 and 90", first.Bombs, 3)
	equal(t, "HP before the first life", [2]int{first.HP, fallen.HP}, [2]int{3, 0})
	w.Score = 100
	step(w, 5, idle, idle)
	equal(t, "HP after it", [2]int{first.HP, fallen.HP}, [2]int{4, 1})
	equal(t, "next life", w.NextLife(), 300)
	w.Score = 1 << 50
	step(w, 100, idle, idle)
	equal(t, "most bombs", first.Bombs, arena.MaxBombs)
}

func TestABombClearsAllButBossesForShardsAlone(t *testing.T) {
	r := level(t, arcade+"ship.bombs = 2\nenemy.king = {boss = true, speed = 0}")
	r.Place("splitter", world.V(30, 30))
	r.Place("snake", world.V(900, 500))
	r.Place("king", world.V(900, 100))
	r.run(40, bombing)
	equal(t, "bombs after a key that repeats", r.me.Bombs, 1)
	equal(t, "enemies and pieces", len(r.Enemies)+len(r.Warnings), 1)
	equal(t, "bosses", r.alive("king"), 1)
	equal(t, "score", r.Score, 0)
	equal(t, "there are shards", len(r.Pickups) > 0, true)
	r.run(200, bombing)
	equal(t, "bombs dropped", r.count(arena.EventBomb), 2)
}

func TestABombAskedForInAFreezeStillDrops(t *testing.T) {
	r := level(t, arcade+"ship.bombs = 1")
	r.Freeze = 5
	r.run(1, bombing)
	r.run(5, idle)
	equal(t, "bombs dropped", r.count(arena.EventBomb), 1)
}

func TestAHitsBlastClearsWhatIsNearAndPaysNothing(t *testing.T) {
	r := level(t, arcade+"rules.hurt_blast = 100\nenemy.snake = {move = 'seek', speed = 120}")
	r.Place("pin", beside(-200, 0))
	r.Place("snake", beside(300, 0))
	r.until(t, arena.EventHurt, idle)
	equal(t, "the tail reaches past the blast", distance(r.Enemies[len(r.Enemies)-1].Pos, middle) > 150, true)
	r.run(30, idle)
	equal(t, "enemies", len(r.Enemies), 1)
	equal(t, "score, kills and shards", int(r.Score)+r.Kills+len(r.Pickups)+r.Multiplier()-1, 0)
}

func TestATimeLimitWithEndlessLivesIsAlwaysWon(t *testing.T) {
	r := level(t, arcade+"ship.hp = 1\nrules.time_limit = 5\nrules.endless_lives = true")
	r.Place("pin", middle)
	equal(t, "ticks", r.until(t, arena.EventWon, idle), 300)
	equal(t, "hits", r.count(arena.EventHurt), 5)
	equal(t, "time left", r.TimeLeft(), 0)
}

func TestARevivalSharesALifeButNeverTheLast(t *testing.T) {
	w := party(t, arcade+"rules.share_lives = true", 3)
	for i, hp := range []int{0, 2, 0} {
		w.Players[i].HP = hp
	}
	step(w, 300, idle, idle, idle)
	equal(t, "HP", [3]int{w.Players[0].HP, w.Players[1].HP, w.Players[2].HP}, [3]int{1, 1, 0})
}

func TestHistoryKeepsAWholeRunInFewSamples(t *testing.T) {
	r := level(t, arcade+"ship.bombs = 1")
	r.Slay(r.Place("pin", beside(300, 0)))
	r.Place("pin", beside(-300, 0))
	r.run(1, bombing)
	r.run(9000, idle)
	r.Hurt()
	r.run(9000, idle)
	samples := r.History.Samples
	equal(t, "samples", len(samples), r.Time/r.History.Span+1)
	equal(t, "span", r.History.Span, 240)
	for i, got := range samples {
		want := arena.Sample{Score: 10, Hurt: i == 9001/240}
		if i == 0 {
			want.Enemies, want.Bomb = 1, true
		}
		equal(t, "sample", got, want)
	}
}

func TestAStickFliesAsFarAsItIsTilted(t *testing.T) {
	for stick, want := range map[world.Stick]float64{{X: 127}: 95, {Y: -64}: 48, {X: -128, Y: -128}: 95} {
		r := level(t, arcade)
		r.run(20, world.Command{Stick: stick, MoveX: -1})
		near(t, "distance", distance(r.me.Pos, middle), want, 0.2)
	}
}

func TestFlyToStopsOnItsGoalOrAtTheWall(t *testing.T) {
	r := level(t, arcade)
	flying := world.Command{Buttons: world.FlyTo, Goal: beside(120, -160).Spot()}
	r.run(20, flying)
	near(t, "distance at full speed", distance(r.me.Pos, middle), 95, 0.1)
	r.run(40, flying)
	equal(t, "place", r.me.Pos, beside(120, -160))
	r.run(200, world.Command{Buttons: world.FlyTo, Goal: world.Spot{X: -32768, Y: 32767}})
	equal(t, "place for a goal outside", r.me.Pos, world.V(12, 528))
	flying.Buttons |= world.Dash
	r.run(5, flying)
	toGoal := beside(120, -160).Sub(r.me.Pos).Angle()
	near(t, "a dash's angle off the goal", float64(r.me.Travel().Angle().To(toGoal)), 0, 50)
}

func TestTheGunWorksOnlyInAZoneWhichClosesOnceEntered(t *testing.T) {
	r := level(t, arcade+"rules.zones = 2\nrules.zone_life = 2\nship.drones = 1")
	r.Place("post", beside(100, 0))
	r.run(1, idle)
	r.Zones[0].Pos, r.Zones[1].Pos = world.V(150, 150), world.V(800, 400)
	r.Bullets.Clear()
	r.me.Shots = 0
	r.run(60, firing)
	equal(t, "shots outside", r.me.Shots, 0)
	r.me.Pos = r.Zones[0].Pos
	near(t, "ticks in the zone", float64(r.until(t, arena.EventZoneClosed, firing)), 110, 1)
	equal(t, "shots inside", r.me.Shots > 10, true)
	equal(t, "zones", len(r.Zones), 2)
}

func TestAnEnemyThatTouchesAShipInAZoneDoesNoHarm(t *testing.T) {
	r := level(t, arcade+"rules.zones = 1\nrules.zone_life = 600")
	r.run(1, idle)
	r.Zones[0].Pos = r.me.Pos
	r.me.Mercy = 0
	r.Place("seeker", r.me.Pos)
	r.run(30, idle)
	equal(t, "hits", r.count(arena.EventHurt), 0)
}

func TestAZoneSheltersToItsRimAndThrowsNothing(t *testing.T) {
	r := level(t, arcade+"rules.zones = 1\nrules.zone_life = 600")
	r.run(1, idle)
	r.Zones[0].Pos = beside(-95, 0)
	inside := r.Place("pin", beside(-90, 0))
	chaser := r.Place("seeker", beside(100, 0))
	r.Place("gunner", beside(300, 0))
	for range 300 {
		r.run(1, idle)
		if distance(inside.From, inside.Pos) > 12 {
			t.Fatalf("an enemy jumped from %v to %v", inside.From, inside.Pos)
		}
	}
	equal(t, "hits", r.count(arena.EventHurt), 0)
	for _, e := range []*arena.Enemy{inside, chaser} {
		equal(t, "an enemy is in the zone", r.Zones[0].Holds(e.Pos), false)
	}
}
