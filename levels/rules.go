package levels

import (
	"neonbreak/world"
	"neonbreak/world/arena"
)

func (b *builder) readShip(t table) {
	ship := &b.spec.Ship
	if b.readingTuning {
		t.Require("[ship]", "radius", "core", "graze", "bullet_radius", "dash_time")
	}
	t.fixed("radius", &ship.Radius, 2, 40)
	t.fixed("core", &ship.Core, 1, 40)
	t.fixed("graze", &ship.Graze, 2, 200)
	t.fixed("bullet_radius", &ship.BulletRadius, 1, 40)
	t.seconds("mercy", &ship.Mercy, 0, 60)
	t.speed("dash_speed", &ship.DashSpeed, 0, maxSpeed)
	t.seconds("dash_time", &ship.DashTicks, 0.01, 2)
	t.seconds("dash_buffer", &ship.DashBuffer, 0, 1)
	t.Int("bombs", &ship.Bombs, 0, arena.MaxBombs)
	fan := int(ship.Fan)
	t.degrees("fan", &fan, 0, 90)
	ship.Fan = world.Angle(fan)
	ship.Graze = max(ship.Graze, ship.Core, ship.Radius)

	for stat := range arena.StatCount {
		lo, hi := stat.Range()
		t.fixed(stat.String(), &ship.Stats[stat], float64(lo)/float64(world.One), float64(hi)/float64(world.One))
	}
	if ship.Stats[arena.StatShield] > 0 {
		t.Fault("shield", shieldFault)
	}
}

func (b *builder) readRules(t table) {
	rules := &b.spec.Rules
	if b.readingTuning {
		t.Require("[rules]", "warning", "combo_step", "combo_max", "pickup_life", "max_enemies", "max_bullets")
	}
	t.seconds("warning", &rules.Warning, 0.1, 10)
	t.fixed("safe_distance", &rules.SafeDistance, 0, maxSide)
	t.seconds("lead_in", &rules.LeadIn, 0, 60)
	t.seconds("rest", &rules.Rest, 0, 60)
	t.seconds("outro", &rules.Outro, 0, 60)
	t.Bool("repeat", &rules.Repeat)
	t.Int("kill_chain", &rules.KillChain, 0, 100)
	t.Int("combo_step", &rules.ComboStep, 1, 1000)
	t.Int("combo_max", &rules.ComboMax, 1, 99)
	t.seconds("heavy_freeze", &rules.HeavyFreeze, 0, 0.5)
	t.seconds("hurt_freeze", &rules.HurtFreeze, 0, 0.5)
	t.fixed("shove_radius", &rules.ShoveRadius, 0, 1000)
	t.speed("shove_speed", &rules.ShoveSpeed, 0, maxSpeed)
	t.fixed("chain_range", &rules.ChainRange, 0, 1000)
	t.fixed("blast_radius", &rules.BlastRadius, 0, 1000)
	t.seconds("status_time", &rules.StatusTicks, 0, 60)
	t.Bool("drops", &rules.Drops)
	t.seconds("pickup_life", &rules.PickupLife, 1, maxSeconds)
	t.Int("reroll_cost", &rules.RerollCost, 1, maxCount)
	t.Int("repair_cost", &rules.RepairCost, 1, maxCount)
	limited := t.Int("paid_summons", &rules.PaidSummons, 0, maxCount)
	if limited {
		rules.LimitSummons = true
	}
	for star, key := range [...]string{"two_stars", "three_stars"} {
		t.score(key, &rules.Stars[star])
	}
	t.fixed("party_growth", &rules.PartyGrowth, 0, 2)
	t.fixed("revive_radius", &rules.ReviveRadius, 0, 1000)
	t.seconds("revive_time", &rules.ReviveTicks, 0, 60)
	t.seconds("choice_time", &rules.ChoiceTicks, 0, maxSeconds)
	t.Int("max_enemies", &rules.MaxEnemies, 1, 1000)
	t.Int("max_bullets", &rules.MaxBullets, 1, maxCount)
	t.Int("max_enemy_bullets", &rules.MaxEnemyBullets, 0, maxCount)
	t.Int("max_pickups", &rules.MaxPickups, 0, 1000)
	readOptionalRules(t, rules)
}

// readOptionalRules reads the keys of [rules] that are off unless set.
func readOptionalRules(t table, rules *arena.Rules) {
	t.seconds("shard_life", &rules.ShardLife, 0, 60)
	t.fixed("shards_lost", &rules.ShardsLost, 0, 1)
	t.fixed("hurt_blast", &rules.HurtBlast, 0, maxSide)
	t.fixed("spawn_room", &rules.SpawnRoom, 0, 200)
	t.Int("max_pulling", &rules.MaxPulling, 1, 64)
	t.score("one_star", &rules.FirstStar)
	t.score("first_life", &rules.FirstLife)
	t.score("first_bomb", &rules.FirstBomb)
	t.Int("milestone_growth", &rules.MilestoneGrowth, 2, 100)
	t.seconds("time_limit", &rules.TimeLimit, 0, maxSeconds)
	t.Bool("endless_lives", &rules.EndlessLives)
	t.Bool("share_lives", &rules.ShareLives)
	t.Bool("unarmed", &rules.Unarmed)
	t.Int("zones", &rules.Zones, 0, arena.MaxZones)
	t.fixed("zone_radius", &rules.ZoneRadius, 40, minSide/2)
	t.seconds("zone_life", &rules.ZoneLife, 1, 600)
	t.seconds("camp_time", &rules.CampTicks, 0, maxSeconds)
	t.fixed("camp_radius", &rules.CampRadius, 10, 100)
	t.seconds("revive_growth", &rules.ReviveGrowth, 0, 60)
	t.Bool("rarities", &rules.Rarities)
	t.Int("rare_weight", &rules.RareWeight, 1, 100)
	t.Int("boss_bounty", &rules.BossBounty, 0, 100)
	t.seconds("boss_par", &rules.BossPar, 1, maxSeconds)
	t.Bool("pick_each_wave", &rules.PickEachWave)
	t.Bool("routes", &rules.Routes)
	t.Bool("branches", &rules.Branches)
	if rules.Branches && !rules.Routes {
		t.Fault("branches", "branches are a way to choose a route, so they need routes = true")
	}
	t.fixed("price_growth", &rules.PriceGrowth, 0, 4)
	t.Int("upgrade_cost", &rules.UpgradeCost, 1, maxCount)
	t.fixed("repair_share", &rules.RepairShare, 0, 1)
	t.fixed("elite_toughness", &rules.EliteToughness, 0, 4)
}

// ruleDefaults are the values that matter only once another key turns their rule on.
func ruleDefaults() arena.Rules {
	return arena.Rules{
		MilestoneGrowth: 4, ZoneRadius: world.Int(100), ZoneLife: 6 * world.TickRate, CampRadius: world.Int(60),
		RareWeight: 5, BossPar: 120 * world.TickRate,
	}
}
