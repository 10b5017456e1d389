package live

import (
	"cmp"
	"errors"
	"sync/atomic"

	"neonbreak/internal/game"
	"neonbreak/internal/save"
	"neonbreak/world"
)

var errRunReplaced = errors.New("a new run in another window has taken its place")

// campaignSaver keeps a run in its player's one save. A new run takes the save at its first checkpoint. From then on
// it changes the save only while no other run has taken it.
type campaignSaver struct {
	// plan is nil for a game that is not saved.
	plan *Plan
	game *Game
	// checkpoint is the last that the run has reached, or nil.
	checkpoint *game.Checkpoint
	// holdsThisRun is set while the saved campaign is this run, and replaced once another has taken its place.
	holdsThisRun atomic.Bool
	replaced     bool
	// savedAssisted is set once the save says that the run is assisted.
	savedAssisted bool
}

func (c *campaignSaver) start(g *Game) {
	if plan := &g.plan; plan.SavesCampaign {
		c.plan = plan
		c.game = g
		c.checkpoint = plan.Resume
	}
}

// follow is called after every tick, and reports whether the run must be saved now.
func (c *campaignSaver) follow(w world.World) (due bool) {
	if c.plan == nil {
		return false
	}
	checkpoint := c.plan.Game().Checkpoint(w)
	c.checkpoint = cmp.Or(checkpoint, c.checkpoint)
	// A replay says that its run is assisted only at its end, which a crash would lose.
	newlyAssisted := c.holdsThisRun.Load() && !c.savedAssisted && c.game.recording.assisted.Load()
	return checkpoint != nil || newlyAssisted && c.checkpoint != nil
}

// finish saves the moment at which the run was left, or drops the save of a run that is over.
func (c *campaignSaver) finish(w world.World) error {
	if !c.holdsThisRun.Load() || c.checkpoint == nil && !w.Status().Over() {
		return nil
	}
	return c.save(w)
}

func (c *campaignSaver) save(w world.World) error {
	if c.replaced {
		return nil
	}
	status := w.Status()
	c.savedAssisted = c.game.recording.assisted.Load()
	standing := save.Standing{
		Score: status.Score, Ticks: status.Tick, Assisted: c.savedAssisted, Pauses: c.game.pauses.count(),
	}
	run, recorded := c.game.recording.file()
	err := c.plan.Files[0].ChangeCampaign(func(saved *save.Campaign) *save.Campaign {
		// A save from before runs had names belongs to the run that a restarted server has brought back.
		another := saved != nil && saved.Run != run && saved.Run != ""
		c.replaced = another && c.holdsThisRun.Load()
		switch {
		case c.replaced:
			return saved
		case status.Over():
			return nil
		}
		return &save.Campaign{
			Seed: c.plan.Seed, Difficulty: c.plan.Difficulty, Checkpoint: *c.checkpoint, Standing: standing,
			Run: run, Replay: recorded,
		}
	})
	if err == nil {
		c.holdsThisRun.Store(!c.replaced)
	}
	if c.replaced && !status.Over() {
		err = errRunReplaced
	}
	return CampaignNotSaved(err)
}
