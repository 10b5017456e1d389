package live

import (
	"time"

	"neonbreak/internal/game/match"
	"neonbreak/internal/game/progress"
	"neonbreak/internal/game/replay"
	"neonbreak/internal/save/scores"
	"neonbreak/world"
)

// Feed is a running game for someone who keeps their own copy of the world. It gives them the game's ticks,
// and takes commands that say which tick they are for.
type Feed struct {
	attendance
	// remote is nil for a spectator.
	remote *match.Remote
}

// GameState is what can change about a game besides its world. The Session's methods say what each field is.
type GameState struct {
	Paused        bool           `json:"paused,omitempty"`
	Assisted      bool           `json:"assisted,omitempty"`
	CampaignSaved bool           `json:"campaign_saved,omitempty"`
	Done          bool           `json:"done,omitempty"`
	Entry         scores.Entry   `json:"entry,omitzero"`
	Gains         progress.Gains `json:"gains,omitzero"`
	// Held is set while a game that was brought back after a restart must not be played.
	Held bool `json:"held,omitempty"`
}

// Equal reports whether two states of one game are the same. Gains only ever grow.
func (s *GameState) Equal(other *GameState) bool {
	return s.Paused == other.Paused && s.Assisted == other.Assisted && s.CampaignSaved == other.CampaignSaved &&
		s.Done == other.Done && s.Held == other.Held && s.Entry == other.Entry &&
		len(s.Gains.Challenges) == len(other.Gains.Challenges) && s.Gains.Heat == other.Gains.Heat
}

// Feed takes a seat, or watches, for someone who keeps their own copy of the world.
func (g *Game) Feed(seat int) *Feed {
	f := &Feed{attendance: attendance{game: g, seat: seat}}
	if seat != Spectator {
		f.remote = g.match.SitRemote(seat, !g.plan.Shared)
	}
	return f
}

// Tape has every tick of the game so far.
func (f *Feed) Tape() *replay.Tape { return f.game.tape }

// Clock is how far into the game it should be by now. It reports false while the game stands still.
func (f *Feed) Clock() (played time.Duration, running bool) { return f.game.match.Clock() }

// State is the game's state. Once Done is set, the tape is complete.
func (f *Feed) State() GameState {
	return GameState{
		Done: f.game.Stopped(), Paused: f.Paused(), Assisted: f.Assisted(), CampaignSaved: f.CampaignSaved(),
		Entry: f.Entry(), Gains: f.Gains(), Held: f.game.match.Held(),
	}
}

// Queue takes the commands for some ticks in a row. With rest, a solo game then stops until more come.
func (f *Feed) Queue(firstTick int, commands []world.Command, rest bool) {
	// What a party's player did before a restart would be stale by the time that the game goes on.
	if f.remote == nil || f.game.plan.Shared && f.game.match.Held() {
		return
	}
	f.remote.Queue(firstTick, commands)
	if rest {
		f.remote.Rest()
	}
}

// NotePause says that the player has asked for a pause after a tick.
func (f *Feed) NotePause(tick int) {
	if f.remote != nil {
		f.game.notePause(min(tick, f.game.match.Ticks()+match.MostAhead))
	}
}

// Finish lets a solo game play the commands that it still has, which may be those of its last moments.
func (f *Feed) Finish() {
	const margin = 100 * time.Millisecond
	if f.remote == nil || f.game.plan.Shared {
		return
	}
	f.remote.Rest()
	if queued := f.remote.Queued(); queued > 0 {
		select {
		case <-f.Done():
		case <-time.After(queued + margin):
		}
	}
}

// Leave empties the seat.
func (f *Feed) Leave() {
	if f.remote != nil {
		f.remote.Leave()
	}
}
