package arena_test

import (
	"testing"

	"neonbreak/world"
	"neonbreak/world/arena"
)

func TestNewSlotsChangeTheHashOnlyOnceUsed(t *testing.T) {
	const original = 2
	hash := func(slots ...int) world.Hash {
		var h world.Hash
		arena.HashSlots(&h, slots, original)
		return h
	}
	var whole world.Hash
	whole.AddInts(7, 0)
	equal(t, "the hash of the original slots", hash(7, 0), whole)
	equal(t, "the hash with unused new slots", hash(7, 0, 0, 0), whole)
	equal(t, "a used new slot is ignored", hash(7, 0, 1, 0) == whole, false)
	equal(t, "two new slots are confused", hash(7, 0, 1, 0) == hash(7, 0, 0, 1), false)
}

func TestNewGunsChangeTheHashOnlyOnceUsed(t *testing.T) {
	hash := func(guns ...arena.Gun) world.Hash {
		var h world.Hash
		arena.HashGuns(&h, guns)
		return h
	}
	used, unused := arena.Gun{Timer: 1}, arena.Gun{}
	original := hash(used, unused)
	equal(t, "the hash with an unused new gun", hash(used, unused, unused), original)
	equal(t, "a used new gun is ignored", hash(used, unused, used) == original, false)
}

// An old replay's tuning gives a new stat no value, so the stat takes its least.
func TestNewStatsAllowZero(t *testing.T) {
	const lastOriginal = arena.StatMend
	for stat := lastOriginal; stat < arena.StatCount; stat++ {
		least, _ := stat.Range()
		equal(t, "the least "+stat.String(), least, 0)
	}
}

func TestScrapLeavesRoomForSixteenPowerUps(t *testing.T) {
	r := level(t, quiet+"rules.max_pickups = 20\nenemy.bank = {like = 'post', hp = 1, scrap = 10}")
	r.Place("bank", world.V(800, 270))
	r.until(t, arena.EventKill, firing)
	equal(t, "scrap on the floor", len(r.Pickups), 4)
	equal(t, "scrap paid at once", r.me.Scrap, 6)
}
