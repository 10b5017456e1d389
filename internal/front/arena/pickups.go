package arena

import (
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/scene"
	"neonbreak/world"
	"neonbreak/world/arena"
)

// prizeHue is for what a player should fly to: scrap, shards, gates and zones. No enemy of a swarm has it.
const prizeHue = neon.Lime

// statIcons names the icon of a power-up that raises a stat.
var statIcons = map[arena.Stat]string{
	arena.StatFireRate: "rapid", arena.StatBullets: "spread", arena.StatRearBullets: "spread",
	arena.StatAttack: "damage", arena.StatMultiplier: "damage", arena.StatCritical: "damage",
	arena.StatPierce: "pierce", arena.StatShield: "shield",
}

// iconOf goes by what a power-up does, so that those from level files have one too.
func iconOf(power *arena.PowerUp) string {
	switch {
	case power.Bomb > 0:
		return "bomb"
	case power.Heal > 0:
		return "repair"
	}
	for _, modifier := range power.Modifiers {
		if icon, known := statIcons[modifier.Stat]; known {
			return icon
		}
	}
	return "boost"
}

// describePickups blinks those that are about to vanish.
func (v *View) describePickups(s *scene.Scene) {
	const fadingTicks = 2 * world.TickRate
	const scrapRadius, powerUpRadius = 5.5, 17
	for i := range v.world.Pickups {
		pickup := &v.world.Pickups[i]
		if pickup.Kind == arena.Shard {
			v.describeShard(s, pickup)
			continue
		}
		at := scene.PointOf(pickup.Pos)
		item := scene.Item{At: at, Shape: v.scrap, Radius: scrapRadius, Hue: prizeHue, Brighten: -1}
		isPowerUp := pickup.Kind >= 0
		if isPowerUp {
			look := &v.powerUps[pickup.Kind]
			item = scene.Item{At: at, Shape: look.shape, Radius: powerUpRadius, Hue: look.hue, Trim: prizeHue}
		}
		if isPowerUp && !v.Can().FineLines {
			// In cells an icon is a solid plate, which must not outshine the ship.
			item.Brighten = -1
		}
		if pickup.Life < fadingTicks && blinking(pickup.Life) {
			item.Brighten -= 2
		}
		v.animate(&item, pickup.Life)
		s.Add(scene.Signs, item)
	}
}

// describeShard is a glint that dims and shrinks through the second half of its life.
func (v *View) describeShard(s *scene.Scene, shard *arena.Pickup) {
	const radius, litShare, smallest, levelsLost = 6.2, 0.85, 0.45, 3
	faded := max(0, 1-2*float64(shard.Life)/float64(max(1, v.world.Spec.Rules.ShardLife)))
	item := scene.Item{At: scene.PointOf(shard.Pos), Shape: v.shard, Hue: prizeHue}
	// Even a new one is dimmer than a threat.
	item.Brighten = -1 - int8(levelsLost*faded)
	item.Radius = radius * (1 - (1-smallest)*faded)
	if v.Can().SoftLight {
		// Its tubes are so close that their light adds up.
		item.Brighten--
		item.Radius *= litShare
	}
	v.animate(&item, shard.Life)
	s.Add(scene.Signs, item)
}
