package arena

// Source is what dealt some damage: one of those below, or a trigger of an upgrade.
type Source uint8

// The sources that are not upgrades' triggers.
const (
	ByWeapon Source = iota
	ByBurn
	ByChain
	ByBlast
	ByDrone
	ByDash
	// ByArena is a bomb that was picked up, a gate or a mine.
	ByArena
	firstUpgradeSource
	sourceCount = int(firstUpgradeSource) + MaxUpgrades
)

// SourceOf is the source of an upgrade's triggers.
func SourceOf(upgrade int) Source { return firstUpgradeSource + Source(upgrade) }

// Upgrade is the row whose trigger the source is, or a negative number.
func (s Source) Upgrade() int { return int(s) - int(firstUpgradeSource) }

// fromGun reports whether the source is the ship's weapon or a drone, which the rules treat alike.
func (s Source) fromGun() bool { return s == ByWeapon || s == ByDrone }

// blow is an attack on its way to an enemy.
type blow struct {
	by     *Player
	attack int
	source Source
}
