package levels

import (
	"neonbreak/world"
	"neonbreak/world/arena"
)

const maxGunSteps = 16

// readArcadeRules reads the keys of [rules] that swarm and its variants are made of. All are off unless set.
func readArcadeRules(t table, rules *arena.Rules) {
	t.seconds("shard_life", &rules.ShardLife, 0, 60)
	t.fixed("shards_lost", &rules.ShardsLost, 0, 1)
	t.fixed("hurt_blast", &rules.HurtBlast, 0, maxSide)
	t.fixed("spawn_room", &rules.SpawnRoom, 0, 200)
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
}

// arcadeDefaults are the values that matter only once another key turns their rule on.
func arcadeDefaults() arena.Rules {
	return arena.Rules{
		MilestoneGrowth: 4, ZoneRadius: world.Int(100), ZoneLife: 6 * world.TickRate, CampRadius: world.Int(60),
	}
}

func (b *builder) readGunSteps(root table) {
	for i, t := range root.tables("gun", maxGunSteps) {
		var step arena.GunStep
		t.Require("a step of the gun", "from")
		t.Int("from", &step.From, 2, maxScore)
		readLastingModifiers(t, &step.Modifiers)
		if i > 0 && step.From <= b.spec.GunSteps[i-1].From {
			t.Fault("from", "each step of the gun must come at a higher multiplier than the one before")
		}
		b.spec.GunSteps = append(b.spec.GunSteps, step)
	}
}
