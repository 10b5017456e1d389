package live

import (
	"context"
	"errors"
	"maps"
	"slices"

	"neonbreak/internal/game/progress"
	"neonbreak/internal/game/replay"
	"neonbreak/internal/save"
	"neonbreak/internal/save/scores"
	"neonbreak/world"
)

// This file is how a game outlasts a restart of its server.

// Snapshot is what a game has besides its replay.
type Snapshot struct {
	ID         int          `json:"id"`
	Replay     string       `json:"replay"`
	Assisted   bool         `json:"assisted,omitempty"`
	Latecomers []latecomer  `json:"latecomers,omitempty"`
	Autofire   map[int]bool `json:"autofire,omitempty"`
	Pauses     int          `json:"pauses,omitempty"`
	// Private and Visitors are those of a scores.Room.
	Private  bool     `json:"private,omitempty"`
	Visitors []string `json:"visitors,omitempty"`
	// Campaign is set if the run is saved at its checkpoints, and CampaignSaved once it has been.
	Campaign      bool `json:"campaign,omitempty"`
	CampaignSaved bool `json:"campaign_saved,omitempty"`
	// Gains has what each seat that earns anything has earned.
	Gains []progress.Gains `json:"gains,omitempty"`
}

// Snapshot is nil for a bot's game, and for one that has no replay.
func (g *Game) Snapshot() *Snapshot {
	saved := &Snapshot{
		ID: g.ID(), Assisted: g.recording.assisted.Load(), Pauses: g.pauses.count(),
		Campaign: g.campaign.plan != nil, CampaignSaved: g.campaign.holdsThisRun.Load(),
	}
	g.recording.mu.Lock()
	saved.Replay = g.recording.name
	saved.Private = g.recording.room.Private
	saved.Visitors = slices.Clone(g.recording.room.Visitors)
	g.recording.mu.Unlock()
	saved.Latecomers = g.credits.latecomers()
	if saved.Replay == "" || g.plan.Bot != nil {
		return nil
	}
	g.autofireMu.Lock()
	saved.Autofire = maps.Clone(g.autofire)
	g.autofireMu.Unlock()
	for _, tracker := range g.trackers {
		saved.Gains = append(saved.Gains, tracker.currentGains())
	}
	return saved
}

// Check returns an error for a snapshot that no game would have made.
func (s *Snapshot) Check() error {
	misplaced := func(late latecomer) bool { return late.Seat < 0 || late.Seat >= replay.MaxSeats }
	switch {
	case slices.ContainsFunc(s.Latecomers, misplaced):
		return errors.New("a latecomer is in a seat that no game has")
	case s.ID <= 0:
		return errors.New("its game has no ID")
	}
	return nil
}

// Reopened is a game that has all that it had before a restart, but for its world.
type Reopened struct {
	*Game
	played *scores.Interrupted
}

// Reopen reads the replay of a snapshot's game. The plan needs only its Scores and its Server, and filesOf gives the
// files of the player with an ID. The caller must then call Rebuild or Abandon.
func (p Plan) Reopen(saved *Snapshot, filesOf func(id string) save.Player, guard func(work func())) (Reopened, error) {
	played, err := p.Scores.Reopen(saved.Replay, nil)
	if err != nil {
		return Reopened{}, err
	}
	p.Header = played.Header
	p.SavesCampaign = saved.Campaign && len(p.Players) > 0 && p.Race == nil
	if !p.Borrowed() {
		for _, player := range p.Players {
			p.Files = append(p.Files, filesOf(player.ID))
		}
	}
	g := p.newGame(played.Start().World, guard)
	g.holdFor(played)
	g.recording.name = saved.Replay
	g.NoteVisitors(saved.Visitors, saved.Private)
	g.pauses.pauses = saved.Pauses
	g.recording.assisted.Store(saved.Assisted || played.Assisted)
	g.campaign.holdsThisRun.Store(saved.CampaignSaved)
	maps.Copy(g.autofire, saved.Autofire)
	for seat, tracker := range g.trackers[:min(len(g.trackers), len(saved.Gains))] {
		tracker.gains = saved.Gains[seat]
	}
	for _, late := range saved.Latecomers {
		g.credits.admit(late)
		g.retire(late.Seat)
	}
	return Reopened{Game: g, played: played}, nil
}

// Abandon leaves the replay as it is.
func (r Reopened) Abandon() { r.played.Release() }

// Rebuild starts the game's goroutine, which first plays the replay through. It has pace run the work for each second
// of that, and then calls rebuilt. After an error the game ends, and its replay is left as it is. Otherwise it stands
// still until Release. A game that is stopped meanwhile is still rebuilt, since it has a score to save.
func (r Reopened) Rebuild(ctx context.Context, pace func(work func()), rebuilt func(ticks int, err error)) {
	r.run(ctx, func() (playable bool) {
		defer func() {
			if !playable {
				r.Abandon()
			}
		}()
		cursor := r.played.Start()
		for cursor.Tick < r.played.Ticks() && cursor.Err == nil {
			if ctx.Err() != nil {
				return false
			}
			pace(func() { r.catchUp(cursor, min(world.TickRate, r.played.Ticks()-cursor.Tick)) })
		}
		if cursor.Err == nil {
			r.resume(r.played, cursor.World)
		}
		rebuilt(cursor.Tick, cursor.Err)
		return cursor.Err == nil
	})
}

// Rebuilding reports whether the game does not have its world back yet.
func (g *Game) Rebuilding() bool { return g.rebuilding.Load() }

// Release lets a game that has been rebuilt go on.
func (g *Game) Release() { g.match.Release() }
