package arena_test

import (
	"slices"
	"testing"

	"neonbreak/internal/game/bot"
	"neonbreak/world"
	"neonbreak/world/arena"
)

var bossPairs = [...][2]string{{"warden", "serpent"}, {"hive", "prism"}, {"core", "architect"}}

// facing is a quiet level with a boss whose first parts have unfolded, and a ship that nothing hurts.
func facing(t *testing.T, name string) (r *rig, boss *arena.Enemy) {
	t.Helper()
	r = level(t, quiet)
	r.me.Mercy = 1 << 20
	boss = r.Place(name, world.V(700, 270))
	r.run(arena.PartTell+1, idle)
	return r, boss
}

func (r *rig) parts() (parts []*arena.Enemy) {
	for i := range r.Enemies {
		if r.Enemies[i].IsPart() {
			parts = append(parts, &r.Enemies[i])
		}
	}
	return parts
}

func (r *rig) breakParts() {
	for _, part := range r.parts() {
		r.Slay(part)
	}
	r.run(r.Freeze+1, idle)
	r.run(r.Freeze, idle)
}

func TestTheWardenIsHurtOnlyWhileItsPlatesAreBroken(t *testing.T) {
	r, warden := facing(t, "warden")
	parts := r.PhaseOf(warden).Parts
	equal(t, "plates", len(r.parts()), parts.Count)
	near(t, "a plate's distance", distance(r.parts()[0].Pos, warden.Pos), 82, 1)
	r.Slay(r.parts()[0])
	r.run(1, idle)
	r.Slay(warden)
	equal(t, "HP behind the other plates", warden.HP, warden.MaxHP)

	r.breakParts()
	at, score := warden.Pos, r.Score
	r.run(parts.Stun, idle)
	equal(t, "its place while stunned", warden.Pos, at)
	equal(t, "shielded with no plates", warden.Shielded, false)
	near(t, "ticks until the plates come back", float64(parts.Stun+r.until(t, arena.EventPartsGrown, idle)),
		float64(parts.Regrow), 1)
	equal(t, "shielded again", warden.Shielded, true)
	r.breakParts()
	equal(t, "points for plates that came back", r.Score-score, 0)
	r.Slay(warden)
	equal(t, "it lives", r.Boss() != nil, false)
}

func TestAShieldGoesWithPartsThatVanish(t *testing.T) {
	r := level(t, "format = 2"+quiet+"enemy.plate.life = 2")
	warden := r.Place("warden", world.V(700, 270))
	r.until(t, arena.EventPartsBroken, idle)
	equal(t, "shielded", warden.Shielded, false)
}

func TestABombLeavesPartsAlone(t *testing.T) {
	r, warden := facing(t, "warden")
	r.me.Bombs = 1
	r.run(world.TickRate, world.Command{Buttons: world.Bomb})
	equal(t, "bombs dropped", r.count(arena.EventBomb), 1)
	equal(t, "plates", len(r.parts()), r.PhaseOf(warden).Parts.Count)
}

func TestANewPartHurtsNoShip(t *testing.T) {
	r := level(t, quiet+"enemy.host = {like = 'post', harmless = true, parts = {enemy = 'post'}}")
	r.Place("host", middle)
	near(t, "ticks until it hurts", float64(r.until(t, arena.EventHurt, idle)), arena.PartTell, 1)
}

func TestABrokenScaleHurtsAndHastensTheSerpentAndTheGapCloses(t *testing.T) {
	r, serpent := facing(t, "serpent")
	r.run(6*world.TickRate, idle)
	speed, toll := serpent.Vel.Len(), r.KindOf(r.parts()[0]).Toll.Times(serpent.MaxHP)
	r.Slay(r.parts()[3])
	r.run(world.TickRate, idle)
	equal(t, "HP lost", serpent.MaxHP-serpent.HP, toll)
	equal(t, "it is faster", serpent.Vel.Len() > speed+world.One/32, true)
	ahead := serpent
	for _, scale := range r.parts() {
		equal(t, "a scale keeps up", distance(scale.Pos, ahead.Pos) < 37, true)
		ahead = scale
	}
	equal(t, "the body is stretched out", distance(ahead.Pos, serpent.Pos) > 100, true)
}

func TestTheSerpentLosesItsLastScaleOnlyToItsLastAct(t *testing.T) {
	r, _ := facing(t, "serpent")
	for r.Boss().Parts > 0 {
		r.Slay(r.parts()[0])
		r.run(2*world.TickRate, idle)
	}
	equal(t, "its move with no scales", r.PhaseOf(r.Boss()).Move, arena.Rampage)
}

func TestARampageIsThreeToldLungesThatLeavePoolsAndThenADaze(t *testing.T) {
	r := level(t, quiet+
		"enemy.bull = {like = 'post', move = 'rampage', radius = 33, range = 900, period = 2, wake = 1}")
	r.me.Mercy = 1 << 20
	bull := r.Place("bull", world.V(300, 270))
	r.until(t, arena.EventTell, idle)
	near(t, "ticks from the tell to the first pool", float64(r.until(t, arena.EventHazard, idle)), arena.ChargeTell, 6)
	near(t, "ticks until it hurts", float64(r.until(t, arena.EventHazardLive, idle)), world.TickRate/2, 1)
	near(t, "the gap between pools", distance(r.Hazards[0].Pos, r.Hazards[1].Pos), 2*units(bull.Radius), 1)
	r.until(t, arena.EventDazed, idle)
	equal(t, "lunges", r.count(arena.EventTell), 3)
	at := bull.Pos
	near(t, "ticks of the daze", float64(r.until(t, arena.EventTell, idle)), 2*world.TickRate, 1)
	equal(t, "its place after the daze", bull.Pos, at)
	equal(t, "pools left", len(r.Hazards), 0)
}

func TestPodsPerchApartAndMendTheHiveWithinItsPhase(t *testing.T) {
	r, hive := facing(t, "hive")
	hive.HP = hive.MaxHP / 2
	r.until(t, arena.EventBossPhase, idle)
	r.run(5*world.TickRate, idle)
	pods := r.parts()
	equal(t, "pods of the second phase", len(pods), r.PhaseOf(hive).Parts.Count)
	equal(t, "they are apart", distance(pods[0].Pos, pods[2].Pos) > 300, true)
	hp := hive.HP
	r.run(world.TickRate, idle)
	equal(t, "HP mended in a second", hive.HP-hp, len(pods)*r.KindOf(pods[0]).Mends.Times(hive.MaxHP))
	hive.HP = hive.MaxHP*2/3 - 1
	r.run(world.TickRate, idle)
	equal(t, "HP at the top of the phase", hive.HP, hive.MaxHP*2/3)
	r.breakParts()
	hive.HP = hp
	r.run(world.TickRate, idle)
	equal(t, "HP with no pods", hive.HP, hp)
}

// A copy is stepped beside the fight all the way, as a networked client's is.
func TestEveryBossFallsToEveryWeaponAndLeavesNothingBehind(t *testing.T) {
	for _, pair := range bossPairs {
		for _, boss := range pair {
			for _, weapon := range []string{"blaster", "scatter", "beam", "rail", "mines", "blades"} {
				r := level(t, "format = 2\nname = 'x'\nship = {hp = 20, multiplier = 8}\nwave.spawn.enemy = '"+boss+"'")
				r.Give(weapon)
				pilot, twin := bot.New(bot.Good, 0, 1), r.CopyTo(nil)
				for !r.Over() && r.Tick < 180*world.TickRate {
					command := pilot.Command(r.World)
					r.CopyTo(twin).Step([]world.Command{command})
					r.run(1, command)
					if r.Tick%world.TickRate == 0 && twin.Hash() != r.Hash() {
						t.Fatalf("the copy of %s differs at tick %d", boss, r.Tick)
					}
				}
				equal(t, boss+" against "+weapon, r.Phase, arena.Won)
				kind := &r.Spec.Enemies[r.Spec.KindsSent()[0]]
				equal(t, "changes of phase", r.count(arena.EventBossPhase), len(kind.Phases)-1)
				equal(t, "hazards and parts left", len(r.Hazards)+len(r.parts()), 0)
			}
		}
	}
}

// bossWave is the enemies of a wave of endless, by name, with the HP of each boss.
func bossWave(t *testing.T, seed uint64, wave int) (bosses []string, hp []int, others int) {
	t.Helper()
	r := builtin(t, "endless", seed)
	r.me.Mercy = 1 << 20
	r.SkipToWave(wave)
	r.run(9*world.TickRate, idle)
	for i := range r.Enemies {
		switch e, kind := &r.Enemies[i], r.KindOf(&r.Enemies[i]); {
		case kind.Boss:
			bosses, hp = append(bosses, kind.Name), append(hp, 100*e.MaxHP/kind.HP)
		case !e.IsPart():
			others++
		}
	}
	return bosses, hp, others
}

func TestEndlessDrawsOneBossOfEachPair(t *testing.T) {
	for sector, pair := range bossPairs {
		met := map[string]bool{}
		for seed := range uint64(6) {
			bosses, _, _ := bossWave(t, seed, 8*(sector+1))
			equal(t, "one boss of the pair", len(bosses) == 1 && slices.Contains(pair[:], bosses[0]), true)
			met[bosses[0]] = true
		}
		equal(t, "bosses met", len(met), 2)
	}
}

func TestLateBossesBringCompanyAndNotMinutesOfHP(t *testing.T) {
	_, _, others := bossWave(t, 1, 8)
	equal(t, "the first boss's escort", others, 0)
	bosses, hp, others := bossWave(t, 1, 40)
	equal(t, "bosses at wave 40", len(bosses), 2)
	equal(t, "they have an escort", others > 10, true)
	equal(t, "their HP has less than doubled", slices.Max(hp) < 200, true)
}
