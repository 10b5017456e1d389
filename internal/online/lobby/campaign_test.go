package room_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"neonbreak/internal/dev/gametest"
	"neonbreak/internal/dev/savetest"
	"neonbreak/internal/game"
	"neonbreak/internal/game/bot"
	"neonbreak/internal/game/match"
	"neonbreak/internal/game/replay"
	room "neonbreak/internal/online/lobby"
	"neonbreak/internal/save"
	"neonbreak/levels"
	"neonbreak/world"
)

// window is one local game of a player, who may have several open.
type window struct {
	*process
	room.Session
	pilot match.Bot
}

func (p *process) openWindow(setup game.Setup) (*window, error) {
	plan := room.Plan{Header: replay.Header{Setup: setup, Seats: 1}, Scores: p.Scores, Campaign: p.files("me")}
	started, err := plan.Start(p.Context, p.Guard)
	if err != nil {
		return nil, err
	}
	w := &window{process: p, Session: started.Sit(0, nil), pilot: setup.Game().NewBot(bot.Expert, 0, setup.Seed)}
	p.Cleanup(w.quit)
	return w, nil
}

func (p *process) mustOpen(setup game.Setup) *window {
	p.Helper()
	w, err := p.openWindow(setup)
	if err != nil {
		p.Fatal(err)
	}
	return w
}

// newRun plays a new campaign until it has been saved, and a little further.
func (p *process) newRun(seed uint64) *window {
	setup := gametest.Setup("campaign")
	setup.Seed = seed
	w := p.mustOpen(setup)
	for !w.CampaignSaved() {
		w.fly(1)
	}
	w.fly(5*world.TickRate + 7)
	w.SetPaused(true)
	return w
}

func (p *process) saved() *save.Campaign {
	p.Helper()
	saved, err := p.files("me").LoadCampaign()
	p.succeeds(err)
	return saved
}

// continuation is what a menu that is opened now would continue.
func (p *process) continuation() game.Setup {
	p.Helper()
	setup, err := p.saved().Setup(gametest.Mode("campaign"))
	p.succeeds(err)
	return setup
}

func (w *window) fly(ticks int) {
	for range ticks {
		state, _ := w.Read()
		w.Send(w.pilot.Command(state))
		w.wait(time.Second / world.TickRate)
	}
}

// die takes the first of every offer, and does nothing else.
func (w *window) die() {
	w.SetPaused(false)
	for !closed(w.Done()) {
		w.Send(world.Command{Choice: 1})
		w.wait(time.Second)
	}
}

func (w *window) quit() {
	w.Leave()
	<-w.Done()
}

func (w *window) hash() uint64 {
	state, _ := w.Read()
	return state.Hash()
}

func TestACampaignGoesOnFromTheMomentItWasLeftAndCountsOnce(t *testing.T) {
	for name, prune := range map[string]bool{"kept": false, "pruned": true} {
		t.Run(name, func(t *testing.T) {
			withRestarts(t, func(p *process) {
				first := p.newRun(1)
				first.quit()
				if prune {
					p.succeeds(os.Remove(first.Entry().Replay))
				}
				second := p.mustOpen(p.continuation())
				if second.hash() != first.hash() {
					t.Fatalf("it was left at %+v, and goes on from %+v", statusOf(first), statusOf(second))
				}
				second.die()
				entry, _ := p.onlyRun("")
				left, _ := filepath.Glob(filepath.Join(p.files("me").Data, "campaign*"))
				if entry.Rank != 1 || entry.ID != first.Entry().ID || len(left) > 0 {
					t.Errorf("the run is %+v, and has left %v", entry, left)
				}
			})
		})
	}
}

func TestAKilledCampaignLosesUnderASecond(t *testing.T) {
	withRestarts(t, func(p *process) {
		killedAt := statusOf(p.newRun(1)).Tick
		p = boot(p.T, p.kill())
		if lost := killedAt - statusOf(p.mustOpen(p.continuation())).Tick; lost < 0 || lost >= world.TickRate {
			t.Errorf("%d ticks were lost", lost)
		}
	})
}

func TestACampaignWhoseReplayIsDamagedGoesOnFromItsCheckpoint(t *testing.T) {
	withRestarts(t, func(p *process) {
		first := p.newRun(1)
		first.quit()
		saved := p.saved()
		p.write(first.Entry().Replay, "damaged")
		p.write(filepath.Join(p.files("me").Data, "campaign-"+saved.Run), "damaged")
		second := p.mustOpen(p.continuation())
		p.fails(second.TakeFailure(), "goes on from its last arena")
		if statusOf(second).Score != saved.Checkpoint.Score || !second.CampaignSaved() {
			t.Errorf("it goes on from %+v", statusOf(second))
		}
	})
}

func TestACampaignIsPlayedInOnePlaceAtATime(t *testing.T) {
	withRestarts(t, func(p *process) {
		// This is a save of format 2, which names no run.
		old := &save.Campaign{Difficulty: levels.Normal, Checkpoint: game.Checkpoint{Stage: 1, HP: 1}}
		p.succeeds(p.files("me").ChangeCampaign(savetest.Replace(old)))
		menu := p.continuation()
		for range 2 {
			first := p.mustOpen(menu)
			first.fly(3)
			first.SetPaused(true)
			_, err := p.openWindow(menu)
			p.fails(err, "being played in another window")
			first.quit()
		}
		p.mustOpen(menu).die()
		_, err := p.openWindow(menu)
		p.fails(err, "no campaign to continue")
		p.onlyRun("")
	})
}

func TestOneRunNeverTouchesAnothersSave(t *testing.T) {
	withRestarts(t, func(p *process) {
		left, lost := p.newRun(1), p.newRun(2)
		p.newRun(3).quit()
		left.quit()
		p.fails(left.TakeFailure(), "another window has taken its place")
		lost.die()
		// This one dies in its first arena.
		p.mustOpen(gametest.Setup("campaign")).die()
		if saved := p.saved(); saved == nil || saved.Seed != 3 {
			t.Errorf("the save is %+v", saved)
		}
	})
}
