package cards

import (
	"slices"

	"neonbreak/world/arena"
)

// icon names two drawings: what an upgrade does and, if there is one, a small badge for when or at what price.
type icon struct{ badge, picture string }

// plainPicture is for an upgrade that changes nothing with a picture of its own.
const plainPicture = "spark"

// statPictures is in order of how much a stat says about an upgrade that changes several.
var statPictures = []struct {
	stat    arena.Stat
	picture string
}{
	{arena.StatBoomerang, "boomerang"}, {arena.StatRicochet, "bounce"}, {arena.StatHoming, "bend"},
	{arena.StatChain, "links"}, {arena.StatBurn, "flame"}, {arena.StatSlow, "flake"}, {arena.StatBlast, "blast"},
	{arena.StatDrones, "drone"}, {arena.StatSplash, "splash"}, {arena.StatArea, "area"},
	{arena.StatPierce, "pierce"}, {arena.StatBullets, "fork"}, {arena.StatRearBullets, "tail"},
	{arena.StatDashDamage, "ram"}, {arena.StatDashSweep, "sweep"}, {arena.StatShield, "shield"},
	{arena.StatMend, "cross"}, {arena.StatMagnet, "magnet"}, {arena.StatComboTime, "hourglass"},
	{arena.StatCritical, "sights"}, {arena.StatBulletSpeed, "slug"}, {arena.StatBulletLife, "slug"},
	{arena.StatFireRate, "stream"}, {arena.StatMultiplier, "shell"}, {arena.StatAttack, "shell"},
	{arena.StatKnockback, "ram"}, {arena.StatSpeed, "chevrons"}, {arena.StatDashLength, "chevrons"},
	{arena.StatDashCooldown, "battery"}, {arena.StatHP, "heart"}, {arena.StatLuck, "gem"},
	{arena.StatScore, "crown"},
}

// effectPictures has none for a boost, which goes by its stats.
var effectPictures = [arena.EffectCount]string{
	arena.Blast: "blast", arena.Nova: "nova", arena.Missiles: "missile", arena.Mines: "mine", arena.Arc: "bolt",
	arena.Spear: "spear", arena.Strike: "sword", arena.Execute: "skull", arena.Ignite: "flame", arena.Freeze: "ice",
	arena.Deflect: "mirror", arena.Flames: "flames", arena.Vortex: "vortex", arena.Turret: "turret",
	arena.Heal: "heart", arena.Recharge: "battery", arena.Salvage: "gem", arena.Spite: "skull",
}

// iconOf goes by what an upgrade does, so that those from level files have one too.
func iconOf(spec *arena.Spec, row int) icon {
	upgrade := &spec.Upgrades[row]
	drawn := icon{picture: pictureOfStats(upgrade.Modifiers)}
	if triggers := triggersOf(spec, row); len(triggers) > 0 {
		first := &triggers[0]
		drawn = icon{badge: badgeOf(first), picture: effectPictures[first.Effect]}
		if first.Effect == arena.Boost {
			drawn.picture = pictureOfStats(first.Modifiers)
		}
	}
	switch upgrade.Class {
	case arena.Cursed:
		drawn.badge = "curse"
	case arena.Evolution:
		drawn.badge = "star"
	case arena.Tactic:
		drawn.badge = "flag"
	}
	return drawn
}

func triggersOf(spec *arena.Spec, row int) []arena.Trigger {
	return slices.DeleteFunc(slices.Clone(spec.Triggers), func(t arena.Trigger) bool { return t.Upgrade != row })
}

func pictureOfStats(modifiers []arena.Modifier) string {
	for _, entry := range statPictures {
		if slices.ContainsFunc(modifiers, func(m arena.Modifier) bool { return m.Stat == entry.stat }) {
			return entry.picture
		}
	}
	return plainPicture
}

// badgeOf prefers a trigger's condition to its occasion, since it is the rarer of the two.
func badgeOf(t *arena.Trigger) string {
	switch t.When {
	case arena.Always:
		return t.On.String()
	case arena.Dashing:
		return arena.OnDash.String()
	case arena.Wounded:
		return arena.OnHurt.String()
	}
	return t.When.String()
}
