package netplay

import (
	"bytes"
	"fmt"
	"time"

	"neonbreak/internal/game"
	"neonbreak/internal/game/live"
	"neonbreak/internal/game/replay"
)

// seatInGame tells one session from another.
type seatInGame struct{ game, seat int }

func (s *Session) id() seatInGame { return seatInGame{s.info.GameID, s.info.Seat} }

// readUntil deals with the server's frames until enough is true or the link fails.
func (c *Client) readUntil(l *link, enough func() bool) error {
	for !enough() {
		kind, body, err := l.next()
		if err == nil {
			err = c.dispatch(l, kind, body)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (c *Client) dispatch(l *link, kind byte, body []byte) error {
	switch kind {
	case greetingFrame:
		return handle(body, func(g greeting) error {
			c.link.Store(l)
			return g.check()
		})
	case contentFrame:
		return handle(body, c.takeContent)
	case welcomeFrame:
		return handle(body, func(w welcome) error { return c.takeWelcome(l, w) })
	case lobbyFrame:
		return handle(body, func(view lobbyView) error { return c.takeLobby(l, view) })
	case gameFrame:
		l.seated = true
		return handle(body, c.takeGame)
	case ticksFrame:
		return c.takeTicks(body)
	case stateFrame:
		return handle(body, c.takeState)
	case replyFrame:
		return handle(body, c.takeReply)
	case recordFrame:
		return handle(body, c.takeRecord)
	case goodbyeFrame:
		return handle(body, c.takeGoodbye)
	}
	return nil
}

// check says why this client cannot play on the server, if it cannot.
func (g greeting) check() error {
	if g.Protocol > protocolVersion {
		return fmt.Errorf("%w: it needs version %d of the protocol; update neonbreak", ErrIncompatible, g.Protocol)
	}
	if g.Protocol < protocolVersion {
		return fmt.Errorf("%w: it runs an older neonbreak", ErrIncompatible)
	}
	for name, version := range g.Rules {
		mode, err := game.AllModes().Find(name)
		if err != nil || mode.Facts().RulesVersion < version {
			return fmt.Errorf("%w: it has newer rules for %s; update neonbreak", ErrIncompatible, name)
		}
	}
	return nil
}

func (c *Client) takeWelcome(l *link, w welcome) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	l.welcomed = true
	c.welcome = w
	c.status.Lost = false
	c.status.GameKept = false
	if !l.seated {
		if c.session.hasPendingEnding() {
			c.notice = "The link was down too long for the server to get your game's last moments"
		}
		c.replaceSession(nil)
	}
	wake(c.changed)
	return nil
}

// takeGoodbye ends the link.
func (c *Client) takeGoodbye(g goodbye) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.status.GameKept = g.GameKept
	return g
}

func (c *Client) takeLobby(l *link, view lobbyView) error {
	if err := view.Overview.Check(); err != nil {
		return fmt.Errorf("%w: %w", errMalformed, err)
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if me := c.overview.Me; me.Name != "" && me.ID != view.Overview.Me.ID {
		// ssh has logged in as someone else, as it does when it passes over a key that it cannot unlock.
		return ErrNeedsLogin
	}
	if view.Notice != "" {
		c.notice = view.Notice
	}
	if view.Acts >= c.acts {
		c.overview = view.Overview
		if l.welcomed {
			c.askForGame()
		}
	}
	wake(c.changed)
	return nil
}

// askForGame asks once for the game of the player's room. The caller must hold c.mu.
func (c *Client) askForGame() {
	wanted := seatInGame{c.overview.GameID, c.overview.Seat}
	if wanted.game != 0 && wanted != c.asked {
		c.asked = wanted
		c.send(jsonFrame(sitFrame, sit{Game: wanted.game}))
	}
}

func (c *Client) takeGame(start gameStart) error {
	wanted := seatInGame{start.Game, start.Seat}
	session := c.sessionOf(start.Game)
	if session == nil || session.id() != wanted {
		blank, err := replay.Read(bytes.NewReader(start.Header))
		if err != nil {
			return fmt.Errorf("%w: %w", ErrIncompatible, err)
		}
		if start.Seat < live.Spectator || start.Seat >= blank.Seats || start.Game <= 0 {
			return fmt.Errorf("%w: a game has no such seat", errMalformed)
		}
		session = newSession(c, start, blank)
	}
	if err := session.begin(start); err != nil {
		return err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.asked = wanted
	c.replaceSession(session)
	wake(c.changed)
	return nil
}

// replaceSession needs the caller to hold c.mu.
func (c *Client) replaceSession(with *Session) {
	if c.session != nil && c.session != with {
		c.session.abandon()
	}
	c.session = with
}

// forget is told of a session that the player has left. If its game is still that of their room, it is fetched again.
func (c *Client) forget(s *Session) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.session != s {
		return
	}
	c.session = nil
	if !s.shown.Status().Over() && !closed(s.done) {
		c.asked = seatInGame{}
		c.askForGame()
	}
}

// sessionOf is nil unless the game is the one that the server is sending.
func (c *Client) sessionOf(gameID int) *Session {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.session == nil || c.session.info.GameID != gameID {
		return nil
	}
	return c.session
}

func (c *Client) takeTicks(body []byte) error {
	var piece ticks
	if err := piece.read(body); err != nil {
		return err
	}
	if piece.stamp != 0 {
		c.timeTrip(c.clock() - piece.stamp)
	}
	session := c.sessionOf(piece.game)
	if session == nil {
		return nil
	}
	wasBehind := !session.caughtUp()
	err := session.takeTicks(&piece)
	if wasBehind && session.caughtUp() {
		wake(c.changed)
	}
	return err
}

func (c *Client) takeState(state gameState) error {
	if session := c.sessionOf(state.Game); session != nil {
		session.takeState(state)
	}
	return checkEntries(state.Entry)
}

func (c *Client) timeTrip(trip time.Duration) {
	const smoothing = 8
	trip = max(0, min(trip, stalledAfter))
	if usual := c.roundTrip(); usual > 0 {
		trip = usual + (trip-usual)/smoothing
	}
	c.smoothedTrip.Store(int64(trip))
}

func (c *Client) roundTrip() time.Duration { return time.Duration(c.smoothedTrip.Load()) }

// keepPinging asks for news whenever no game is doing so, and keeps what the player is told of the link current.
func (c *Client) keepPinging() {
	const every, noticeable = 500 * time.Millisecond, 20 * time.Millisecond
	ticker := time.NewTicker(every)
	defer ticker.Stop()
	for {
		select {
		case <-c.ctx.Done():
			return
		case <-ticker.C:
		}
		if c.clock()-time.Duration(c.sentAt.Load()) >= every/2 {
			c.sendInput(&input{})
		}
		l := c.link.Load()
		c.mu.Lock()
		lost := l == nil || l.stalled()
		if lost != c.status.Lost || (c.roundTrip()-c.status.RoundTrip).Abs() >= noticeable {
			c.status.Lost = lost
			c.status.RoundTrip = c.roundTrip()
			wake(c.changed)
		}
		c.mu.Unlock()
	}
}
