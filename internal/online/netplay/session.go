package netplay

import (
	"errors"
	"sync"
	"time"

	"neonbreak/internal/game/live"
	"neonbreak/internal/game/match"
	"neonbreak/internal/game/progress"
	"neonbreak/internal/game/replay"
	"neonbreak/internal/save/scores"
	"neonbreak/world"
)

// Session is a game on a far server, as a live.Session. It keeps its own time, a little ahead of the server's.
type Session struct {
	client *Client
	info   live.SessionInfo
	// start is the game with no ticks.
	start *replay.Replay
	// resumed wakes the clock. done is closed when the server's game has ended, and left when the player has gone.
	resumed    chan struct{}
	done, left chan struct{}

	// mu guards the rest. The client's lock is never taken while it is held.
	mu       sync.Mutex
	timeline *timeline
	tape     incomingTape
	clock    serverClock
	latch    match.Latch
	// sentTick is the last tick whose command the server has been sent, and beats counts the clock's.
	sentTick, beats int
	// resting is set once the server has been told to stop a solo game.
	paused, resting bool
	// pauseAsked is set during a pause that the player has asked for.
	pauseAsked bool
	// away is set while the player cannot see the game.
	away bool
	// speed is a percentage.
	speed int
	// linked is unset from the loss of a link until the next has said which commands the server has.
	linked bool
	// leftAtEnding is set if the player has left a solo game whose ending the server had not confirmed.
	leftAtEnding bool
	// heardAt is when ticks last came.
	heardAt  time.Time
	state    live.GameState
	failure  error
	autofire *bool
	ticked   chan<- struct{}
	// shown and read are what Read last returned.
	shown world.World
	read  []world.Event
}

func newSession(client *Client, game gameStart, start *replay.Replay) *Session {
	return &Session{
		client: client, start: start, shown: start.Start().World,
		info:    live.SessionInfo{Header: start.Header, GameID: game.Game, Seat: game.Seat, Unsaved: game.Unsaved},
		resumed: make(chan struct{}, 1), done: make(chan struct{}), left: make(chan struct{}),
		autofire: game.Autofire, speed: match.FullSpeed,
	}
}

func (s *Session) spectating() bool { return s.info.Seat == live.Spectator }

func (s *Session) solo() bool { return !s.info.Shared && !s.spectating() }

// Info is part of live.Session, as are the exported methods that follow.
func (s *Session) Info() live.SessionInfo { return s.info }

// Read goes on returning the last state while the game is being fetched again.
func (s *Session) Read() (world.World, []world.Event) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.tape.catchingUp {
		return s.shown, nil
	}
	s.timeline.show(s.shown)
	s.read, s.timeline.events = s.timeline.events, s.read[:0]
	return s.shown, s.read
}

// Send takes effect in the next tick of the client's own clock.
func (s *Session) Send(c world.Command) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.latch.Send(c)
}

// Choosing reports whether a choice is waiting for a tick.
func (s *Session) Choosing() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.latch.Choosing()
}

// SetPaused stops the client's clock at once, and the server's when that has come as far.
func (s *Session) SetPaused(paused bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.paused = paused && s.solo()
	s.pauseAsked = s.paused && !s.away
	wake(s.resumed)
}

// SetAway stops the session's commands, which the server takes for a silent link.
func (s *Session) SetAway(away bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.away = away
	s.latch = match.Latch{}
}

// Paused is the server's word for a spectator.
func (s *Session) Paused() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.paused || s.spectating() && s.state.Paused
}

// SetSpeed slows the clocks at both ends.
func (s *Session) SetSpeed(speed int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.solo() && speed != s.speed {
		s.speed = speed
		s.clock.reset()
		s.sendSeat()
	}
}

// MarkAssisted tells the server once.
func (s *Session) MarkAssisted() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.state.Assisted {
		s.state.Assisted = true
		s.sendSeat()
	}
}

// Assisted reports whether anyone has used aim assist.
func (s *Session) Assisted() bool { return s.gameState().Assisted }

// SetAutofire has the server remember the seat's autofire.
func (s *Session) SetAutofire(on bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.autofire = &on
	s.sendSeat()
}

// Autofire is what was last set, on this link or an earlier one.
func (s *Session) Autofire() (on, set bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.autofire != nil && *s.autofire, s.autofire != nil
}

// sendSeat needs the caller to hold s.mu.
func (s *Session) sendSeat() {
	note := seatNote{Game: s.info.GameID, Seat: s.info.Seat, Assisted: s.state.Assisted, Autofire: s.autofire}
	note.Speed = s.speed
	s.client.send(jsonFrame(seatFrame, note))
}

// CampaignSaved reports whether the server's saved campaign is this run.
func (s *Session) CampaignSaved() bool { return s.gameState().CampaignSaved }

// Gains is what the server says that the run has earned.
func (s *Session) Gains() progress.Gains { return s.gameState().Gains }

// Done is closed when the server has stopped and saved the game, or no longer has it.
func (s *Session) Done() <-chan struct{} { return s.done }

// Entry is the run as the server saved it.
func (s *Session) Entry() scores.Entry { return s.gameState().Entry }

// TakeFailure returns a failure of the server's that it has not returned before, or nil.
func (s *Session) TakeFailure() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	failure := s.failure
	s.failure = nil
	return failure
}

// Leave first sends the commands that the server does not have yet. If they end the game, the client keeps the
// session, so that it can send them again after a lost link.
func (s *Session) Leave() {
	s.mu.Lock()
	kept := s.endingPending()
	if kept {
		s.leftAtEnding = true
		s.paused = true
		s.rest()
	} else if !closed(s.left) {
		close(s.left)
		s.rest()
		s.client.send(jsonFrame(seatFrame, seatNote{Game: s.info.GameID, Seat: s.info.Seat, Leave: true}))
	}
	s.mu.Unlock()
	if !kept {
		s.client.forget(s)
	}
}

// Corrections is how often and how far the player's own ship has been put right.
func (s *Session) Corrections() Corrections {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.timeline.corrections
}

func (s *Session) gameState() live.GameState {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.state
}

func (s *Session) takeState(state gameState) {
	s.mu.Lock()
	defer s.mu.Unlock()
	state.Assisted = state.Assisted || s.state.Assisted
	s.state = state.GameState
	if state.Failure != "" {
		s.failure = errors.New(state.Failure)
	}
	if state.Done && len(s.tape.waiting) == 0 {
		s.finish()
	}
	wake(s.ticked)
}

func (s *Session) unlink() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.linked = false
}

// abandon ends a session whose game the server no longer sends.
func (s *Session) abandon() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.state.Done {
		s.finish()
	}
}

// finish needs the caller to hold s.mu.
func (s *Session) finish() {
	if closed(s.done) {
		return
	}
	if !s.solo() {
		s.timeline.dropGuesses()
	}
	close(s.done)
}

// wake sends a signal if the channel has room for one.
func wake(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

func closed(c <-chan struct{}) bool {
	select {
	case <-c:
		return true
	default:
		return false
	}
}
