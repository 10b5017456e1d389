package arena

import (
	"neonbreak/internal/neon"
	"neonbreak/internal/scene"
	"neonbreak/world"
	"neonbreak/world/arena"
)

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
	const fadingTicks, blinkTicks = 2 * world.TickRate, 12
	const scrapRadius, powerUpRadius = 5.5, 17
	for i := range v.world.Pickups {
		pickup := &v.world.Pickups[i]
		at := scene.PointOf(pickup.Pos)
		item := scene.Item{At: at, Shape: v.scrap, Radius: scrapRadius, Hue: neon.Teal, Brighten: -1}
		isPowerUp := pickup.Kind >= 0
		if isPowerUp {
			look := &v.powerUps[pickup.Kind]
			item = scene.Item{At: at, Shape: look.shape, Radius: powerUpRadius, Hue: look.hue}
		}
		if isPowerUp && !v.Options().Fine {
			// In cells an icon is a solid plate, which must not outshine the ship.
			item.Brighten = -1
		}
		if pickup.Life < fadingTicks && pickup.Life/blinkTicks%2 == 0 {
			item.Brighten -= 2
		}
		v.animate(&item, pickup.Life)
		s.Add(scene.Signs, item)
	}
}
