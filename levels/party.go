package levels

import (
	"neonbreak/world/push"
	"neonbreak/world/tanks"
)

// Party is the source of the party game "push" or "tanks", with today's tuning.
// Its options, as TOML, stand where the shooter has a level.
func Party(name string, options []byte) Source {
	return Source{File: "options", Tuning: embedded(name), Text: options}
}

// LoadPush checks a source of Push and builds its spec.
func (s Source) LoadPush() (spec push.Spec, err error) {
	const longest, mostRounds = 60, 1000
	spec.RulesVersion = push.RulesVersion
	err = s.read(func(t table) {
		t.Require("the tuning",
			"step_time", "flight_time", "power", "run_up", "most_power", "spread_time", "practice_time", "result_time")
		t.seconds("step_time", &spec.StepTicks, 0.01, longest)
		t.seconds("punch_time", &spec.PunchTicks, 0, longest)
		t.seconds("flight_time", &spec.FlightTicks, 0.01, longest)
		t.Int("power", &spec.Power, 1, push.Size)
		t.Int("run_up", &spec.RunUp, 1, maxCount)
		t.Int("most_power", &spec.MostPower, 1, push.Size)
		t.seconds("spread_time", &spec.SpreadTicks, 0.01, longest)
		t.fixed("spread_chance", &spec.SpreadChance, 0, 1)
		t.seconds("ember_time", &spec.EmberTicks, 0, longest)
		if spec.EmberTicks >= spec.SpreadTicks {
			t.Fault("ember_time", "ember_time must be less than spread_time")
		}
		t.seconds("practice_time", &spec.DummyTicks, 0.01, longest)
		t.seconds("respawn_time", &spec.RespawnTicks, 0, longest)
		t.seconds("countdown_time", &spec.CountdownTicks, 0, longest)
		t.seconds("result_time", &spec.ResultTicks, 0.01, longest)
		t.Bool("bots_yield", &spec.BotsYield)
	}, func(t table) {
		t.Require("the options", "rounds")
		t.Int("rounds", &spec.Rounds, 0, mostRounds)
		t.Int("bots", &spec.Bots, 0, push.Seats-1)
	})
	return spec, err
}

// LoadTanks checks a source of Tanks and builds its spec.
func (s Source) LoadTanks() (spec tanks.Spec, err error) {
	const strongest, mostRounds = 50, 99
	spec.RulesVersion = tanks.RulesVersion
	err = s.read(func(t table) {
		t.Require("the tuning", "gravity")
		t.fixed("gravity", &spec.Gravity, 1, strongest)
		t.fixed("most_wind", &spec.MostWind, 0, strongest)
		t.fixed("gust", &spec.Gust, 0, strongest)
		t.seconds("turn_time", &spec.TurnTicks, 1, maxSeconds)
		t.seconds("result_time", &spec.ResultTicks, 0, maxSeconds)
		t.fixed("crate_chance", &spec.CrateChance, 0, 1)
		for weapon := range tanks.WeaponCount {
			readWeapon(t.table(weapon.String()), &spec.Weapons[weapon])
		}
	}, func(t table) {
		enum(t, "rival", &spec.Rival, tanks.RivalCount)
		t.Int("best_of", &spec.BestOf, 1, mostRounds)
		enum(t, "land", &spec.Land, tanks.LandCount)
		t.Bool("wind", &spec.Wind)
		t.Bool("craters", &spec.Craters)
		t.Bool("weapons", &spec.Arsenal)
		t.Bool("crates", &spec.Crates)
	})
	return spec, err
}

func readWeapon(t table, weapon *tanks.WeaponSpec) {
	const farthest, most = 50, 99
	t.fixed("radius", &weapon.Radius, 0, farthest)
	t.Int("stock", &weapon.Stock, 0, most)
	t.Int("bomblets", &weapon.Bomblets, 0, tanks.MostBomblets)
	t.fixed("scatter", &weapon.Scatter, 0, farthest)
	t.Int("bounces", &weapon.Bounces, 0, most)
	t.fixed("spring", &weapon.Spring, 0, 1)
	t.fixed("dig", &weapon.Dig, 0, farthest)
}
