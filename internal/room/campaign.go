package room

import (
	"sync/atomic"

	"neonbreak/internal/store"
	"neonbreak/world"
)

// CampaignStore keeps one player's campaign.
type CampaignStore interface {
	// SaveCampaign replaces the saved run, or with nil removes it.
	SaveCampaign(*store.Campaign) error
}

// CampaignNotSavedError is any failure to keep a campaign.
type CampaignNotSavedError struct{ Cause error }

func (e CampaignNotSavedError) Error() string {
	return "the campaign is not being saved: " + e.Cause.Error()
}

// campaignSaver saves a run at each checkpoint, and drops the save when the run is over.
type campaignSaver struct {
	// plan is nil for a game that is not saved.
	plan *Plan
	// holdsThisRun is set once the saved campaign is this run, and not an earlier one.
	holdsThisRun atomic.Bool
}

func (c *campaignSaver) start(plan *Plan) {
	if plan.Mode.Saved && plan.Campaign != nil {
		c.plan = plan
		c.holdsThisRun.Store(plan.Resume != nil)
	}
}

// save is called after every tick.
func (c *campaignSaver) save(w world.World) error {
	if c.plan == nil {
		return nil
	}
	var err error
	if checkpoint := c.plan.Game().Checkpoint(w); checkpoint != nil {
		c.holdsThisRun.Store(true)
		saved := store.Campaign{Seed: c.plan.Seed, Difficulty: c.plan.Difficulty, Checkpoint: *checkpoint}
		err = c.plan.Campaign.SaveCampaign(&saved)
	}
	if w.Status().Over() && c.holdsThisRun.Load() {
		err = c.plan.Campaign.SaveCampaign(nil)
	}
	if err != nil {
		return CampaignNotSavedError{err}
	}
	return nil
}
