package netplay

import (
	"strings"
	"testing"
	"time"

	"neonbreak/internal/game/bot"
	"neonbreak/internal/online/wire"
	"neonbreak/world/arena"
)

func TestAWatcherTakesASeatInTheMiddleOfAGameAndIsKickedOutOfIt(t *testing.T) {
	serve(t, func(r *rig) {
		party := r.gather(far, "ada", "bo")
		pilots := r.startParty(party, "blitz")
		late := r.connect("cy", far)
		late.does(wire.Action{Verb: wire.Watch})
		watching := late.sitInRoom()
		flyTogether(append(pilots, watching), bot.Good, 15*time.Second)

		late.does(wire.Action{Verb: wire.SitOut})
		r.eventually("a seat", func() bool { return late.Place().Seat == 2 })
		flying := late.sitInRoom()
		// A screen closes the old session only once it has the new one.
		watching.Leave()
		flyTogether(append(pilots, flying), bot.Good, 20*time.Second)
		if ship := pilots[0].world.(*arena.World).Players[2]; !ship.InPlay() || ship.Shots == 0 {
			t.Errorf("the host sees the latecomer's ship as %+v", ship)
		}

		party[0].does(wire.Action{Verb: wire.Kick, Who: late.Place().ID})
		flyTogether(pilots, bot.Good, 2*time.Second)
		notice := late.TakeNotice()
		gone := pilots[0].world.(*arena.World).Players[2].Away()
		if !strings.Contains(notice, "kicked you out") || !closed(flying.Done()) || !gone {
			t.Errorf("after a kick the player is told %q, and their ship is gone: %v", notice, gone)
		}
	})
}
