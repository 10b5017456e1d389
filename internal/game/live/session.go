package live

import (
	"neonbreak/internal/game/match"
	"neonbreak/internal/game/progress"
	"neonbreak/internal/game/replay"
	"neonbreak/internal/save/scores"
	"neonbreak/world"
)

// Spectator is the seat of someone who only watches.
const Spectator = -1

// Session is a running game as one person sees it. Its methods belong to one goroutine.
type Session interface {
	Info() SessionInfo
	// Read returns the session's own copy of the newest state, and every event since
	// the last Read. The world stays the same value, and the next Read reuses the events.
	Read() (world.World, []world.Event)
	// Send sets the seat's command until the next Send. A dash or a choice happens once.
	Send(world.Command)
	// Choosing reports whether a choice is waiting for a tick. Another would replace it.
	Choosing() bool
	// SetPaused stops or restarts the clock of a solo game.
	SetPaused(paused bool)
	Paused() bool
	// SetAway says whether the person has lost sight of the game. While they have, their ship is out of the fight,
	// and a game with nobody else in it stands still.
	SetAway(away bool)
	// SetSpeed slows a solo game to a percentage. Playing a tick at less than full speed makes the run assisted.
	SetSpeed(speed int)
	// MarkAssisted notes for the boards that aim assist has been used.
	MarkAssisted()
	Assisted() bool
	// SetAutofire has the game remember the seat's autofire for a player who reconnects.
	// Autofire returns it, and whether it was ever set.
	SetAutofire(on bool)
	Autofire() (on, set bool)
	// CampaignSaved reports whether the saved campaign is this run.
	CampaignSaved() bool
	// Gains is what the run has earned the seat's player so far. The caller must not change it.
	Gains() progress.Gains
	// Done is closed when the game has stopped and been saved.
	Done() <-chan struct{}
	// Entry is the run as it was saved, or empty until it has been.
	Entry() scores.Entry
	// TakeFailure returns a failure to record or save that it has not returned before, or nil.
	TakeFailure() error
	// Leave empties the seat. The last state can still be read.
	Leave()
}

// SessionInfo is what never changes about a session.
type SessionInfo struct {
	replay.Header
	// GameID is what a lobby's listings call the game. It is zero outside a lobby.
	GameID int
	// Seat is the person's own, or Spectator.
	Seat int
	// Unsaved is set for a game that leaves the saved campaign alone.
	Unsaved bool
}

// attendance is what one seat knows of a game that runs in this process, besides its world.
type attendance struct {
	game *Game
	seat int
}

// localSession is a seat whose player is drawn for in this process.
type localSession struct {
	*match.Seat
	attendance
	away bool
}

// Sit takes a seat, or watches from the seat Spectator. After each tick, ticked
// gets a signal if it has room for one.
func (g *Game) Sit(seat int, ticked chan<- struct{}) Session {
	return &localSession{Seat: g.match.Sit(seat, ticked), attendance: attendance{game: g, seat: seat}}
}

func (s attendance) Info() SessionInfo {
	plan := &s.game.plan
	return SessionInfo{Header: plan.Header, GameID: s.game.ID(), Seat: s.seat, Unsaved: !plan.SavesCampaign}
}

func (s attendance) Paused() bool          { return s.game.match.Paused() }
func (s attendance) MarkAssisted()         { s.game.noteAssist(s.seat) }
func (s attendance) Assisted() bool        { return s.game.recording.assisted.Load() }
func (s attendance) CampaignSaved() bool   { return s.game.campaign.holdsThisRun.Load() }
func (s attendance) Done() <-chan struct{} { return s.game.Done() }
func (s attendance) Entry() scores.Entry   { return s.game.recording.savedEntry() }
func (s attendance) TakeFailure() error    { return s.game.TakeFailure(s.seat) }

func (s attendance) SetSpeed(speed int) {
	if s.seat != Spectator && !s.game.plan.Shared {
		s.game.match.SetSpeed(speed)
	}
}

func (s attendance) Gains() progress.Gains {
	if tracker := s.game.trackerOf(s.seat); tracker != nil {
		return tracker.currentGains()
	}
	return progress.Gains{}
}

func (s attendance) SetAutofire(on bool) {
	s.game.autofireMu.Lock()
	defer s.game.autofireMu.Unlock()
	s.game.autofire[s.seat] = on
}

func (s attendance) Autofire() (on, set bool) {
	s.game.autofireMu.Lock()
	defer s.game.autofireMu.Unlock()
	on, set = s.game.autofire[s.seat]
	return on, set
}

func (s *localSession) SetAway(away bool) {
	s.away = away
	s.Seat.SetAway(away)
}

// SetPaused does not count a pause that comes of a silent link against the player.
func (s *localSession) SetPaused(paused bool) {
	s.game.match.SetPaused(paused)
	if paused && !s.away {
		s.game.notePause(s.game.match.Ticks())
	}
}

// Leave also stops a game outside a lobby, since nobody could come back to it.
func (s *localSession) Leave() {
	s.Seat.Leave()
	if s.game.plan.Server == nil {
		s.game.stop()
	}
}
