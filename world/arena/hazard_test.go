package arena_test

import (
	"testing"

	"pgregory.net/rapid"

	"neonbreak/world"
	"neonbreak/world/arena"
)

// marked is a quiet level in which an enemy, due west of the ship, has just marked one volley of a pattern.
func marked(t testing.TB, pattern string) *rig {
	t.Helper()
	r := level(t, quiet+"enemy.caster = {like = 'post', attacks = 'cast'}\n"+
		"pattern.cast = {aimed = true, rest = 120, "+pattern+"}")
	r.Place("caster", middle.Sub(world.V(200, 0)))
	r.until(t, arena.EventHazard, idle)
	return r
}

func TestEveryHazardIsMarkedForItsWarningAndThenHurts(t *testing.T) {
	for form, keys := range map[arena.HazardForm]string{
		arena.BeamHazard: "", arena.RingHazard: ", opening = 0", arena.CollapseHazard: ", opening = 0, size = 200",
		arena.WallHazard: ", opening = 0", arena.BarsHazard: "", arena.StrikeHazard: "", arena.FloorHazard: "",
	} {
		r := marked(t, "warning = 1.5, hazard = '"+form.String()+"'"+keys)
		if form == arena.FloorHazard {
			r.me.Pos = world.V(30, 30)
		}
		equal(t, form.String()+"'s warning", r.until(t, arena.EventHazardLive, idle), 89)
		r.events = r.events[:len(r.events)-len(r.Events())]
		equal(t, form.String()+"'s hurts while it is marked", r.count(arena.EventHurt), 0)
		if r.me.Mercy == 0 {
			r.until(t, arena.EventHurt, idle)
		}
		equal(t, "what hurt the ship", r.me.HurtWith, form)
		equal(t, "who hurt the ship", r.Spec.Enemies[r.me.HurtBy].Name, "caster")
		r.me.Mercy = 1 << 20
		r.run(11*world.TickRate, idle)
		equal(t, form.String()+"s left after their life", len(r.Hazards), 0)
	}
}

func TestEveryHazardHasASafePlace(t *testing.T) {
	for pattern, place := range map[string]world.Vec{
		"hazard = 'beam'":                        middle.Add(world.V(0, 12)),
		"hazard = 'beam', curve = 0":             middle.Sub(world.V(300, 0)),
		"hazard = 'beam', curve = -20, life = 5": middle.Add(world.V(0, 12)),
		"hazard = 'ring'":                        middle.Add(world.V(0, 60)),
		"hazard = 'ring', count = 2":             middle.Sub(world.V(400, 0)),
		"hazard = 'collapse', size = 400":        middle,
		"hazard = 'wall', size = 0":              middle.Add(world.V(0, 60)),
		"hazard = 'bars', count = 9":             middle.Add(world.V(40, 0)),
		"hazard = 'strike'":                      middle.Add(world.V(86, 0)),
		"hazard = 'floor', size = 4000":          middle.Add(world.V(0, 85)),
	} {
		r := marked(t, pattern)
		r.me.Pos = place
		r.run(12*world.TickRate, idle)
		equal(t, "hurts by "+pattern, r.count(arena.EventHurt), 0)
	}
}

func TestTheEdgeOfAnOpeningHurts(t *testing.T) {
	for _, pattern := range []string{"hazard = 'ring'", "hazard = 'wall', size = 0"} {
		r := marked(t, pattern)
		r.me.Pos = middle.Add(world.V(0, 80))
		r.run(12*world.TickRate, idle)
		equal(t, "hurts by "+pattern, r.count(arena.EventHurt), 1)
	}
}

func TestNoHazardIsTooFastToHit(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		r := marked(t, "radius = 2, speed = 1000, opening = 0, "+rapid.SampledFrom([]string{
			"hazard = 'wall'", "hazard = 'ring'", "hazard = 'beam', curve = 360, life = 1.1",
		}).Draw(rt, "pattern"))
		r.me.Pos = world.V(rapid.IntRange(340, 900).Draw(rt, "x"), rapid.IntRange(20, 520).Draw(rt, "y"))
		r.run(3*world.TickRate, idle)
		if r.count(arena.EventHurt) == 0 {
			rt.Fatal("it passed through the ship")
		}
	})
}

func TestADashCrossesABeamThatFlyingDoesNot(t *testing.T) {
	for buttons, hurts := range map[world.Buttons]int{0: 1, world.Dash: 0} {
		r := marked(t, "hazard = 'beam'")
		r.me.Pos = middle.Sub(world.V(0, 50))
		r.until(t, arena.EventHazardLive, idle)
		r.run(20, world.Command{MoveY: 1, Buttons: buttons})
		equal(t, "hurts", r.count(arena.EventHurt), hurts)
	}
}

func TestABeamMovesWithItsEnemyAndEndsWithIt(t *testing.T) {
	r := marked(t, "hazard = 'beam'")
	caster := &r.Enemies[0]
	caster.Pos = world.V(100, 100)
	r.run(1, idle)
	equal(t, "the beam's root", r.Hazards[0].Pos, caster.Pos)
	r.Slay(caster)
	r.run(1, idle)
	equal(t, "beams left", len(r.Hazards), 0)
}

func TestGravityDragsAShipThatCanStillFlyOut(t *testing.T) {
	r := level(t, quiet+"enemy.sun = {like = 'post', gravity = 100}")
	r.Place("sun", world.V(20, 270))
	r.run(3*world.TickRate, idle)
	from := r.me.Pos
	r.run(world.TickRate, idle)
	near(t, "drift in a second", units(from.X-r.me.Pos.X), 100, 1)
	from = r.me.Pos
	r.run(world.TickRate, world.Command{MoveX: 1})
	near(t, "flight against it", units(r.me.Pos.X-from.X), 185, 1)
}
