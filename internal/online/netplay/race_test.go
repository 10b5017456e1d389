package netplay

import (
	"slices"
	"testing"
	"time"

	"neonbreak/internal/dev/gametest"
	"neonbreak/internal/dev/racetest"
	"neonbreak/internal/game"
	"neonbreak/internal/game/bot"
	"neonbreak/internal/game/live"
	"neonbreak/internal/game/replay"
)

func (p *player) race(setup game.Setup) *pilot {
	p.rig.Helper()
	launch := live.Against(racetest.Ghost(replay.Header{Setup: setup}, 1))
	return newPilot(func(ticked chan<- struct{}) live.Session {
		session, err := p.StartSolo(launch, ticked)
		p.rig.succeeds(err)
		return session
	})
}

func TestAServerRunsARaceOnlyOnItsOwnLevelAndRanksOnlyTodaysDaily(t *testing.T) {
	serve(t, func(r *rig) {
		// The clock is the test's own.
		today, err := gametest.Request("daily").Setup(0, time.Now())
		r.succeeds(err)
		edited := gametest.Setup("swarm")
		edited.Level.Text = append(slices.Clone(edited.Level.Text), "# Edited\n"...)
		p := r.connect("ada", far)
		for _, c := range []struct {
			setup    game.Setup
			unranked replay.Unranked
		}{
			{today, ""},
			{edited, replay.ForeignLevel},
			{gametest.Level("name = 'x'\nwave.spawn.enemy = 'grunt'"), replay.ForeignLevel},
			{gametest.SetupOf(gametest.Request("swarm"), 1<<63+5), replay.KnownSeed},
		} {
			me := p.race(c.setup)
			me.fly(bot.Good, time.Second)
			info := me.Info()
			onServer := info.GameID != 0
			misplaced := onServer == info.Borrowed()
			if info.Seed != c.setup.Seed || info.Unranked() != c.unranked || misplaced || me.tick() == 0 {
				t.Errorf("%s has seed %d and game %d, is unranked for %q, and is at tick %d",
					c.setup.Mode.Name, info.Seed, info.GameID, info.Unranked(), me.tick())
			}
			me.Leave()
		}
	})
}

func TestARaceOutlastsALostLink(t *testing.T) {
	serve(t, func(r *rig) {
		p := r.connect("ada", far)
		me := p.race(gametest.SetupOf(gametest.Request("swarm"), 42))
		me.fly(bot.Good, time.Second)
		r.succeeds(p.link.Load().Close())
		me.fly(bot.Good, 5*time.Second)
		p.endsAsShown(me)
		played := r.played("ada")
		if played.Seed != 42 || played.Unranked() != replay.KnownSeed || p.dials.Load() != 2 {
			t.Errorf("after %d links it has seed %d, and %+v", p.dials.Load(), played.Seed, played.Race)
		}
	})
}
