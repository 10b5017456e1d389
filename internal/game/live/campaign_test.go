package live_test

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"

	"neonbreak/internal/dev/gametest"
	"neonbreak/internal/dev/savetest"
	"neonbreak/internal/game"
	"neonbreak/internal/game/bot"
	"neonbreak/internal/game/live"
	"neonbreak/internal/game/match"
	"neonbreak/internal/save"
	"neonbreak/levels"
	"neonbreak/world"
)

// window is one local game of a player, who may have several open.
type window struct {
	*computer
	live.Session
	game  *live.Game
	pilot match.Bot
}

func (c *computer) openWindow(launch live.Launch) (*window, error) {
	plan, err := launch.Plan(c.player, 1)
	c.succeeds(err)
	plan.Scores = c.scores
	started, err := plan.Start(c.Context(), func(work func()) { work() })
	if err != nil {
		return nil, err
	}
	w := &window{computer: c, Session: started.Sit(0, nil), game: started}
	w.pilot = plan.Game().NewBot(bot.Expert, 0, plan.Seed)
	c.Cleanup(w.quit)
	return w, nil
}

func (c *computer) mustOpen(launch live.Launch) *window {
	c.Helper()
	w, err := c.openWindow(launch)
	if err != nil {
		c.Fatal(err)
	}
	return w
}

// newRun plays a new campaign until it has been saved, and a little further.
func (c *computer) newRun(seed uint64) *window {
	setup := gametest.Setup("campaign")
	setup.Seed = seed
	w := c.mustOpen(live.LaunchOf(setup))
	for !w.CampaignSaved() {
		w.fly(1)
	}
	w.fly(5*world.TickRate + 7)
	w.SetPaused(true)
	return w
}

func (c *computer) saved() *save.Campaign {
	c.Helper()
	saved, err := c.files.LoadCampaign()
	c.succeeds(err)
	return saved
}

// continuation is what a menu that is opened now would continue.
func (c *computer) continuation() live.Launch {
	return live.Launch{Request: c.saved().Request(gametest.Mode("campaign")), Continue: true}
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
	for !w.game.Stopped() {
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
			onAComputer(t, func(c *computer) {
				first := c.newRun(1)
				first.quit()
				if prune {
					c.succeeds(os.Remove(first.Entry().Replay))
				}
				second := c.mustOpen(c.continuation())
				if second.hash() != first.hash() {
					t.Fatalf("it was left at %+v, and goes on from %+v", statusOf(first), statusOf(second))
				}
				second.die()
				entry := c.onlyRun()
				left, _ := filepath.Glob(filepath.Join(c.files.Data, "campaign*"))
				if entry.Rank != 1 || entry.ID != first.Entry().ID || len(left) > 0 {
					t.Errorf("the run is %+v, and has left %v", entry, left)
				}
			})
		})
	}
}

func TestAKilledCampaignLosesUnderASecond(t *testing.T) {
	onAComputer(t, func(c *computer) {
		killedAt := statusOf(c.newRun(1)).Tick
		c = c.afterAKill()
		if lost := killedAt - statusOf(c.mustOpen(c.continuation())).Tick; lost < 0 || lost >= world.TickRate {
			t.Errorf("%d ticks were lost", lost)
		}
	})
}

func TestACampaignWhoseReplayIsDamagedGoesOnFromItsCheckpoint(t *testing.T) {
	onAComputer(t, func(c *computer) {
		first := c.newRun(1)
		first.quit()
		saved := c.saved()
		c.write(first.Entry().Replay, "damaged")
		c.write(filepath.Join(c.files.Data, "campaign-"+saved.Run), "damaged")
		second := c.mustOpen(c.continuation())
		c.fails(second.TakeFailure(), "goes on from its last arena")
		if statusOf(second).Score != saved.Checkpoint.Score || !second.CampaignSaved() {
			t.Errorf("it goes on from %+v", statusOf(second))
		}
	})
}

func TestACampaignIsPlayedInOnePlaceAtATime(t *testing.T) {
	onAComputer(t, func(c *computer) {
		// This is a save of format 2, which names no run.
		old := &save.Campaign{Difficulty: levels.Normal, Checkpoint: game.Checkpoint{Stage: 1, HP: 1}}
		c.succeeds(c.files.ChangeCampaign(savetest.Replace(old)))
		menu := c.continuation()
		for range 2 {
			first := c.mustOpen(menu)
			first.fly(3)
			first.SetPaused(true)
			_, err := c.openWindow(menu)
			c.fails(err, "being played in another window")
			first.quit()
		}
		c.mustOpen(menu).die()
		_, err := c.openWindow(menu)
		c.fails(err, "no campaign to continue")
		c.onlyRun()
	})
}

func TestOneRunNeverTouchesAnothersSave(t *testing.T) {
	onAComputer(t, func(c *computer) {
		left, lost := c.newRun(1), c.newRun(2)
		c.newRun(3).quit()
		left.quit()
		c.fails(left.TakeFailure(), "another window has taken its place")
		lost.die()
		// This one dies in its first arena.
		c.mustOpen(live.Launch{Request: gametest.Request("campaign")}).die()
		if saved := c.saved(); saved == nil || saved.Seed != 3 {
			t.Errorf("the save is %+v", saved)
		}
	})
}

func TestAReplayThatStopsShortDoesNotUndoACheckpoint(t *testing.T) {
	onAComputer(t, func(c *computer) {
		first := c.newRun(1)
		first.quit()
		saved := c.saved()
		short := string(saved.Replay[:len(saved.Replay)-2000])
		c.write(first.Entry().Replay, short)
		c.write(filepath.Join(c.files.Data, "campaign-"+saved.Run), short)
		if got := statusOf(c.mustOpen(c.continuation())); got.Score != saved.Checkpoint.Score {
			t.Errorf("it goes on from %+v, and its checkpoint is %+v", got, saved.Checkpoint)
		}
	})
}

func TestAnAssistedCampaignStaysSoThroughAKill(t *testing.T) {
	onAComputer(t, func(c *computer) {
		first := c.newRun(1)
		first.MarkAssisted()
		first.SetPaused(false)
		first.fly(3)
		c = c.afterAKill()
		if !c.mustOpen(c.continuation()).Assisted() {
			t.Error("it is no longer assisted")
		}
	})
}

// fullOnce fails the first change of a campaign.
type fullOnce struct {
	save.Folders
	failed bool
}

func (f *fullOnce) ChangeCampaign(change func(*save.Campaign) *save.Campaign) error {
	if f.failed {
		return f.Folders.ChangeCampaign(change)
	}
	f.failed = true
	saved, err := f.LoadCampaign()
	change(saved)
	return errors.Join(err, errors.New("the disk is full"))
}

func TestARunIsSavedAgainAfterAFailure(t *testing.T) {
	onAComputer(t, func(c *computer) {
		c.newRun(1).quit()
		c.player = &fullOnce{Folders: c.files}
		c.newRun(2).quit()
		if saved := c.saved(); saved.Seed != 2 {
			t.Errorf("the save is of seed %d", saved.Seed)
		}
	})
}
