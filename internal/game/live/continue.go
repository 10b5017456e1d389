package live

import (
	"cmp"
	"errors"
	"fmt"

	"neonbreak/internal/save"
	"neonbreak/internal/save/scores"
	"neonbreak/world"
)

var errNoCampaign = errors.New("there is no campaign to continue")

// continueCampaign reads the save afresh, since another window may have played it after the plan was made.
func (p Plan) continueCampaign(guard func(work func())) (*Game, error) {
	saved, err := p.Files[0].LoadCampaign()
	if saved == nil {
		return nil, cmp.Or(err, errNoCampaign)
	}
	if saved.Run == "" {
		return p.continueFromCheckpoint(saved, guard)
	}
	g, replayErr := p.continueFromReplay(saved, guard)
	if replayErr == nil || errors.Is(replayErr, scores.ErrBeingPlayed) {
		return g, replayErr
	}
	g, err = p.continueFromCheckpoint(saved, guard)
	if err == nil {
		g.report(fmt.Errorf("the run goes on from its last arena, since its replay is unusable: %w", replayErr))
	}
	return g, err
}

// continueFromReplay plays the run again up to the moment at which it was left.
func (p Plan) continueFromReplay(saved *save.Campaign, guard func(work func())) (*Game, error) {
	played, err := p.Scores.Reopen(saved.Run, saved.Replay)
	if err != nil {
		return nil, err
	}
	// A save holds all but the last second. With less, recording had stopped, and the checkpoint is further on.
	if played.Ticks()+world.TickRate <= saved.Ticks {
		played.Release()
		return nil, errors.New("it stops short")
	}
	// The player may have changed their name since.
	played.Players = p.Players
	p.Header = played.Header
	cursor := played.Start()
	g := p.newGame(played.Start().World, guard)
	g.holdFor(played)
	g.takeUp(saved)
	g.campaign.holdsThisRun.Store(true)
	g.catchUp(cursor, played.Ticks())
	if cursor.Err != nil {
		played.Release()
		return nil, cursor.Err
	}
	g.resume(played, cursor.World)
	g.match.Release()
	return g, nil
}

// continueFromCheckpoint names the run in the save at once, so that no other window can continue it too.
func (p Plan) continueFromCheckpoint(saved *save.Campaign, guard func(work func())) (*Game, error) {
	var err error
	p.Setup, err = saved.Setup(p.Mode)
	if err != nil {
		return nil, err
	}
	w, err := p.firstWorld()
	if err != nil {
		return nil, err
	}
	g := p.newGame(w, guard)
	g.takeUp(saved)
	refusal := scores.ErrBeingPlayed
	err = p.Files[0].ChangeCampaign(func(now *save.Campaign) *save.Campaign {
		if now == nil || now.Run != saved.Run {
			return now
		}
		refusal = nil
		g.report(g.recording.begin())
		named := *now
		named.Ticks = 0
		named.Run, named.Replay = g.recording.file()
		return &named
	})
	if err == nil && refusal != nil {
		return nil, refusal
	}
	// A disk that is full or read-only does not keep anyone from playing.
	g.report(CampaignNotSaved(err))
	g.campaign.holdsThisRun.Store(err == nil)
	return g, nil
}

// takeUp gives a continued run what its replay may not tell.
func (g *Game) takeUp(saved *save.Campaign) {
	g.pauses.pauses = saved.Pauses
	if saved.Assisted {
		g.recording.assisted.Store(true)
	}
}
