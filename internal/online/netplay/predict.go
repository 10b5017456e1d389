package netplay

import (
	"math"
	"time"

	"neonbreak/internal/game/match"
	"neonbreak/world"
)

const (
	// Commands are sent this many ticks at a time. Each packet costs the server more than a tick does, and only
	// partners have a use for them sooner.
	partyBatch, soloBatch = 3, 15
	// longestGuess is how long the game goes on when word from the server is overdue.
	longestGuess = 700 * time.Millisecond
	mostLead     = match.MostAhead - world.TickRate/2
	// A party's clock jumps if it is more than jumpPast ticks out. A solo game's is left alone within that.
	jumpPast = 8
	// A spectator asks for news every spectatorBatch ticks.
	spectatorBatch = 6
	// mostCatchUp is how far behind its own clock a session will run ticks to catch up.
	mostCatchUp = 250 * time.Millisecond
)

// sit starts the session's clock. After each tick, ticked gets a signal if it has room for one.
func (s *Session) sit(ticked chan<- struct{}) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.ticked == nil {
		s.client.spawn(s.run)
	}
	s.ticked = ticked
	s.leftAtEnding = false
}

func (s *Session) run() {
	next := time.Now().Add(tickTime)
	timer := time.NewTimer(tickTime)
	defer timer.Stop()
	for {
		select {
		case <-s.client.ctx.Done():
			return
		case <-s.left:
			return
		case <-s.done:
			return
		case <-s.resumed:
		case <-timer.C:
		}
		if time.Since(next) > mostCatchUp {
			next = time.Now()
		}
		if time.Now().Before(next) {
			continue
		}
		length, running := s.beat()
		if running {
			next = next.Add(length)
			timer.Reset(time.Until(next))
		} else {
			next = time.Time{}
		}
	}
}

// beat moves the game on, and returns the time until the next beat. If the game stands still, none is needed.
func (s *Session) beat() (length time.Duration, running bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.beats++
	switch {
	case s.tape.catchingUp || closed(s.left):
		return 0, false
	case s.spectating():
		return s.watch(), true
	case s.paused || s.solo() && s.timeline.predicted.Status().Over():
		s.rest()
		return 0, false
	}
	if s.state.Held || s.away {
		return s.sitOutHold(), true
	}
	steps, behind := s.pace()
	for range min(steps, mostLead-s.timeline.lead()) {
		s.timeline.advance(s.latch.Take())
	}
	if s.unsent() >= s.batch() {
		s.sendCommands(false)
	}
	wake(s.ticked)
	return match.AtSpeed(tickLength(behind), s.speed), true
}

// sitOutHold asks for news of a game that the player cannot play just now, and returns the time until the next beat.
func (s *Session) sitOutHold() time.Duration {
	if !s.solo() {
		s.timeline.dropGuesses()
		s.sentTick = 0
	}
	if s.beats%partyBatch == 0 {
		s.client.sendInput(&input{game: s.info.GameID})
	}
	wake(s.ticked)
	return tickTime
}

func (s *Session) batch() int {
	if s.info.Shared {
		return partyBatch
	}
	return soloBatch
}

// pace is how many ticks to predict now, and how many the session is then behind where it should be.
func (s *Session) pace() (steps int, behind float64) {
	// The first command of a batch is the oldest, and must still come before its tick.
	const margin = 0.5
	arrival, known := s.clock.arrival(s.client.clock())
	behind = arrival + float64(s.batch()) + margin - float64(s.timeline.tick()+1)
	farOut := math.Abs(behind) > jumpPast
	betweenAnswers := match.AtSpeed(time.Duration(s.batch())*tickTime, s.speed)
	switch {
	case time.Since(s.heardAt) > longestGuess+betweenAnswers+s.client.roundTrip():
		return 0, 0
	// A slowed game keeps its own time, since its ticks cannot be compared with the real time of a message.
	case !known || s.solo() && (!farOut || s.speed < match.FullSpeed):
		return 1, 0
	case s.solo() || !farOut:
		return 1, behind
	}
	return max(0, int(behind)), 0
}

// watch shows a spectator the next tick, and returns the time until the one after.
func (s *Session) watch() time.Duration {
	if s.beats%spectatorBatch == 0 {
		s.client.sendInput(&input{game: s.info.GameID})
	}
	if len(s.tape.waiting) > 0 {
		s.confirmNext()
		wake(s.ticked)
	}
	// Some ticks are kept in hand to cover jitter, and the batches in which a solo game may be run.
	delay := 2 * max(spectatorBatch, s.batch())
	waiting := len(s.tape.waiting)
	if waiting == 0 && s.state.Done {
		s.finish()
	}
	if waiting > delay+2*jumpPast {
		return tickTime / 2
	}
	return tickLength(float64(waiting-delay) / spectatorBatch)
}

func (s *Session) unsent() int { return s.timeline.tick() - max(s.sentTick, s.timeline.confirmedTick) }

// flush sends a solo game's last commands, before a message that ends the game.
func (s *Session) flush() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.rest()
}

// rest has the server stop a solo game where the client has. The caller must hold s.mu.
func (s *Session) rest() {
	if s.solo() && !s.tape.catchingUp && (!s.resting || s.unsent() > 0) {
		s.sendCommands(true)
		s.clock.reset()
	}
}

// sendCommands needs the caller to hold s.mu.
func (s *Session) sendCommands(rest bool) {
	if !s.linked {
		return
	}
	after := s.timeline.tick() - s.unsent()
	commands := s.timeline.ownCommands(nil, after)
	s.client.sendInput(&input{
		game: s.info.GameID, rest: rest, paused: rest && s.pauseAsked, firstTick: after + 1, commands: commands,
	})
	s.sentTick = s.timeline.tick()
	s.resting = rest
}
