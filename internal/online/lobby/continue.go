package room

import (
	"cmp"
	"errors"
	"fmt"

	"neonbreak/internal/game/match"
	"neonbreak/internal/game/replay"
	"neonbreak/internal/save"
	"neonbreak/internal/save/scores"
	"neonbreak/world"
)

var errNoCampaign = errors.New("there is no campaign to continue")

// continues reports whether the plan is to go on with the player's saved campaign.
func (p *Plan) continues() bool { return p.Continues() && p.Campaign != nil }

// continueCampaign reads the save afresh, since another window may have played it after the plan was made.
func (p Plan) continueCampaign(guard func(work func())) (*Game, error) {
	saved, err := p.Campaign.LoadCampaign()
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
	// The player may have changed their name since.
	played.Players = p.Players
	p.Header = played.Header
	cursor := played.Start()
	g := p.newGame(played.Start().World, guard)
	g.holdFor(played)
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
	refusal := scores.ErrBeingPlayed
	err = p.Campaign.ChangeCampaign(func(now *save.Campaign) *save.Campaign {
		if now == nil || now.Run != saved.Run {
			return now
		}
		refusal = nil
		g.report(g.recording.begin())
		named := *now
		named.Run, named.Replay = g.recording.file()
		return &named
	})
	if err == nil && refusal != nil {
		return nil, refusal
	}
	if err != nil {
		// A disk that is full or read-only does not keep anyone from playing.
		g.report(CampaignNotSavedError{err})
	}
	g.campaign.holdsThisRun.Store(err == nil)
	return g, nil
}

// holdFor readies a new game to take the place of an interrupted one. It stands still until its match is released.
func (g *Game) holdFor(played *scores.Interrupted) {
	g.rebuilding.Store(true)
	g.match.Hold(played.Ticks())
	g.recording.assisted.Store(played.Assisted)
	if g.tape != nil {
		g.tape.Copy(played.Replay, played.Ticks())
	}
}

// catchUp plays some ticks of the interrupted game, and shows them to all that follows a game from its start.
func (g *Game) catchUp(cursor *replay.Cursor, ticks int) {
	for range ticks {
		// A far client runs a solo game's bots too, and its copies of them have seen every tick.
		if !g.plan.Shared {
			showTo(g.standIns[1:], cursor.World)
		}
		cursor.Step()
		if cursor.Err != nil {
			return
		}
		g.campaign.follow(cursor.World)
		g.credits.follow(cursor.World, cursor.Commands())
		for _, e := range g.earners {
			e.observe(cursor.World)
		}
	}
}

func showTo(bots []match.Bot, w world.World) {
	for _, bot := range bots {
		if bot != nil {
			bot.Command(w)
		}
	}
}

// resume gives the game the world that catchUp has come to, and goes on recording in the same file.
func (g *Game) resume(played *scores.Interrupted, w world.World) {
	g.match.Restore(w)
	g.report(g.recording.resume(played))
	for _, e := range g.earners {
		if e.judge != nil {
			e.save()
		}
	}
	g.rebuilding.Store(false)
}
