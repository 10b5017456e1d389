package netplay

import (
	"testing"
	"time"

	"neonbreak/internal/game/bot"
	"neonbreak/world/arena"
)

func TestAPartyVotesItsWayToOneArena(t *testing.T) {
	serve(t, func(r *rig) {
		pilots := r.startParty(r.gather(far, "ada", "bo"), "campaign")
		seen := func(seat int) *arena.World { return pilots[seat].world.(*arena.World) }
		for seen(0).StageIndex == 0 && !seen(0).Over() {
			flyTogether(pilots, bot.Expert, 10*time.Second)
		}
		flyTogether(pilots, bot.Expert, time.Second)
		if seen(0).StageIndex != 1 || seen(0).StageName() != seen(1).StageName() {
			t.Errorf("the two are in %s and %s", seen(0).StageName(), seen(1).StageName())
		}
		noneSplit(t, pilots...)
	})
}
