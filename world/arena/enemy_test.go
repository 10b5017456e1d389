package arena_test

import (
	"fmt"
	"testing"

	"neonbreak/world"
	"neonbreak/world/arena"
)

func TestClassicEnemies(t *testing.T) {
	for _, c := range []struct {
		name                 string
		shots, score, freeze int
		speed                float64
	}{{"grunt", 3, 10, 0, 100}, {"sprinter", 2, 15, 0, 180}, {"brute", 8, 25, 3, 50}} {
		r := level(t, quiet)
		e := r.Place(c.name, world.V(920, 270))
		r.run(60, idle)
		near(t, c.name+"'s speed", units(e.Travel().Len())*60, c.speed, 1)
		r.until(t, arena.EventHit, firing)
		equal(t, "flashing and knocked back", e.Flash > 0 && e.Push.X > 0, true)
		r.until(t, arena.EventKill, firing)
		equal(t, c.name+"'s hits", r.count(arena.EventHit), c.shots)
		equal(t, c.name+"'s score", r.Score, int64(c.score))
		equal(t, "freeze", r.Freeze, c.freeze)
	}
}

func TestSprinterLeadsTheShipAndGruntDoesNot(t *testing.T) {
	headingOf := func(name string) world.Vec {
		r := level(t, quiet)
		r.me.Pos = world.V(480, 50)
		e := r.Place(name, world.V(900, 200))
		r.run(25, world.Command{MoveY: 1})
		return e.Vel
	}
	equal(t, "the grunt heads up, to where the ship is", headingOf("grunt").Y < 0, true)
	equal(t, "the sprinter heads down, to where it will be", headingOf("sprinter").Y > 0, true)
}

func TestEnemiesKeepApart(t *testing.T) {
	r := level(t, quiet)
	for range 12 {
		r.Place("grunt", world.V(100, 100))
	}
	r.run(120, idle)
	for i, a := range r.Enemies {
		for _, b := range r.Enemies[:i] {
			if d := distance(a.Pos, b.Pos); d < 30 {
				t.Errorf("two grunts are %v apart", d)
			}
		}
	}
}

func TestBouncerKeepsItsDiagonal(t *testing.T) {
	r := level(t, quiet)
	e := r.Place("bouncer", world.V(60, 100))
	turns := 0
	last := world.Vec{}
	for range 600 {
		r.run(1, idle)
		near(t, "slope", units(e.Vel.X.Abs()), units(e.Vel.Y.Abs()), 0.02)
		if e.Vel.Dot(last) <= e.Vel.Dot(e.Vel)/2 {
			turns++
		}
		last = e.Vel
	}
	equal(t, "it has bounced", turns > 3, true)
}

func TestWeaverSwingsToBothSides(t *testing.T) {
	r := level(t, quiet+"arena.width = 3000")
	e := r.Place("weaver", world.V(100, 270))
	var lo, hi float64
	for range 96 {
		r.run(1, idle)
		lo, hi = min(lo, units(e.Pos.Y)-270), max(hi, units(e.Pos.Y)-270)
	}
	near(t, "swing one way", hi, 55, 8)
	near(t, "swing the other", lo, -55, 8)
}

func TestMissileTurnsNoFasterThanItsLimit(t *testing.T) {
	r := level(t, quiet)
	e := r.Place("missile", world.V(200, 20))
	r.me.Pos = world.V(400, 520)
	e.Heading = 0
	r.run(30, idle)
	near(t, "degrees turned in half a second", float64(e.Heading)*360/world.FullTurn, 42.5, 0.5)
}

func TestMissileDoesNotOrbitAStillShip(t *testing.T) {
	r := level(t, quiet)
	r.Place("missile", world.V(480, 102)).Heading = 0
	r.until(t, arena.EventHurt, idle)
}

func TestDodgerSlipsAShotThatAGruntTakes(t *testing.T) {
	for name, hits := range map[string]int{"dodger": 0, "grunt": 1} {
		r := level(t, quiet)
		r.Place(name, world.V(850, 270))
		r.run(1, firing)
		r.run(45, idle)
		equal(t, "hits on the "+name, r.count(arena.EventHit), hits)
	}
}

func TestSplitterLeavesFourMites(t *testing.T) {
	r := level(t, quiet)
	r.Place("splitter", world.V(850, 270))
	r.until(t, arena.EventKill, firing)
	r.Bullets.Clear()
	r.run(20, idle)
	equal(t, "enemies", len(r.Enemies), 4)
	equal(t, "their kind", r.KindOf(&r.Enemies[0]).Name, "mite")
}

func TestEveryAttackHasATell(t *testing.T) {
	for _, name := range []string{"gunner", "spinner", "warden", "serpent", "hive", "prism", "core", "architect"} {
		r := level(t, quiet)
		r.me.Mercy = 1 << 20
		r.Place(name, world.V(800, 270))
		r.until(t, arena.EventTell, idle)
		equal(t, name+"'s bullets before its tell", len(r.EnemyBullets), 0)
		equal(t, name+"'s tell lasts half a second", r.until(t, arena.EventVolley, idle) >= 30, true)
	}
	r := level(t, quiet)
	e := r.Place("lancer", world.V(760, 270))
	r.until(t, arena.EventTell, idle)
	r.run(1, idle)
	still := e.Pos
	r.run(arena.ChargeTell-2, world.Command{MoveY: 1})
	equal(t, "the lancer during its tell", e.Pos, still)
	r.run(20, idle)
	equal(t, "it charges the way it showed", e.Pos.Y == still.Y && e.Pos.X < still.X-world.Int(150), true)
}

func TestBossHasThreePhasesAndTakesItsServantsWithIt(t *testing.T) {
	r := level(t, quiet+"ship.hp = 20\nship.mercy = 60\nship.attack = 100\nship.homing = 1440\nship.pierce = 5")
	r.Place("warden", world.V(700, 270))
	r.Place("post", world.V(20, 20)).HP = 1 << 20
	for r.Boss() != nil && r.Tick < 6000 {
		r.run(1, world.Command{Aim: r.Boss().Pos.Sub(r.me.Pos).Angle().Heading(), Buttons: world.Fire})
	}
	r.run(10, idle)
	equal(t, "changes of phase", r.count(arena.EventBossPhase), 2)
	equal(t, "enemies and bullets left", len(r.Enemies)+len(r.EnemyBullets), 0)
}

func TestEveryChaserFindsItsWayRoundEveryCampaignWall(t *testing.T) {
	campaign := builtin(t, "campaign", 1).Spec
	plain := level(t, quiet).Spec
	for _, stage := range campaign.Arenas() {
		plain.Stages[0].Size, plain.Stages[0].Walls = stage.Size, stage.Walls
		for _, name := range []string{"grunt", "sprinter", "brute", "weaver", "splitter", "lancer"} {
			for corner := range 8 {
				w := arena.New(plain, 1, 1)
				r := &rig{World: w, me: &w.Players[0]}
				places := stage.Bounds().Grow(world.Int(-30))
				outwards := (world.Angle(corner) * world.EighthTurn).Vec(world.Int(2000))
				from := places.Clamp(places.Centre().Add(outwards))
				r.me.Pos = places.Clamp(stage.Size.Sub(from).Lerp(places.Centre(), world.One/8))
				open := !stage.Blocked(from, world.Int(27)) && !stage.Blocked(r.me.Pos, r.me.Radius)
				if len(stage.Walls) > 0 && open {
					r.Place(name, from)
					for r.me.HP == 5 && r.Tick < 60*world.TickRate {
						r.Step([]world.Command{idle})
					}
					equal(t, fmt.Sprintf("HP with a %s from side %d of %s", name, corner, stage.Name), r.me.HP, 4)
				}
			}
		}
	}
}
