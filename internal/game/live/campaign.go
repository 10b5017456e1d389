package live

import (
	"cmp"
	"errors"
	"sync/atomic"

	"neonbreak/internal/game"
	"neonbreak/internal/save"
	"neonbreak/world"
)

// CampaignNotSavedError is any failure to keep a campaign.
type CampaignNotSavedError struct{ Cause error }

func (e CampaignNotSavedError) Error() string {
	return "the campaign is not being saved: " + e.Cause.Error()
}

var errRunReplaced = errors.New("a new run in another window has taken its place")

// campaignSaver keeps a run in its player's one save. A new run takes the save at its first checkpoint. From then on
// it changes the save only while no other run has taken it.
type campaignSaver struct {
	// plan is nil for a game that is not saved.
	plan      *Plan
	recording *recording
	// checkpoint is the last that the run has reached, or nil.
	checkpoint *game.Checkpoint
	// holdsThisRun is set while the saved campaign is this run, and replaced once another has taken its place.
	holdsThisRun atomic.Bool
	replaced     bool
}

func (c *campaignSaver) start(plan *Plan, recording *recording) {
	if plan.SavesCampaign {
		c.plan = plan
		c.recording = recording
		c.checkpoint = plan.Resume
	}
}

// follow is called after every tick, and reports whether that has reached a checkpoint.
func (c *campaignSaver) follow(w world.World) (reached bool) {
	if c.plan == nil {
		return false
	}
	checkpoint := c.plan.Game().Checkpoint(w)
	c.checkpoint = cmp.Or(checkpoint, c.checkpoint)
	return checkpoint != nil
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
	run, recorded := c.recording.file()
	err := c.plan.Files[0].ChangeCampaign(func(saved *save.Campaign) *save.Campaign {
		// A save from before runs had names belongs to the run that a restarted server has brought back.
		another := saved != nil && saved.Run != run && saved.Run != ""
		c.replaced = another && c.holdsThisRun.Load()
		c.holdsThisRun.Store(!c.replaced)
		switch {
		case c.replaced:
			return saved
		case w.Status().Over():
			return nil
		}
		return &save.Campaign{
			Seed: c.plan.Seed, Difficulty: c.plan.Difficulty, Checkpoint: *c.checkpoint, Score: w.Status().Score,
			Run: run, Replay: recorded,
		}
	})
	if c.replaced && !w.Status().Over() {
		err = errRunReplaced
	}
	if err != nil {
		return CampaignNotSavedError{err}
	}
	return nil
}
