package netplay

import (
	"errors"
	"hash/crc32"
	"time"

	"golang.org/x/time/rate"

	"neonbreak/internal/game/live"
	"neonbreak/internal/game/replay"
)

// This file is how a peer sends a game.

var errTooLong = errors.New("this game has outlasted what connect can follow; go on with plain ssh within a minute")

// outgoingGame is a game, and how much of it the client has been sent.
type outgoingGame struct {
	feed  *live.Feed
	id    int
	sent  int
	state live.GameState
}

// newSitRate allows a few fresh starts of a tape, which can be long, and then one every few seconds.
func newSitRate() *rate.Limiter {
	const burst, gap = 10, 2 * time.Second
	return rate.NewLimiter(rate.Every(gap), burst)
}

func (p *Peer) takeSit(request sit) error {
	if p.player.Member.Place().GameID == request.Game {
		time.Sleep(p.sitRate.Reserve().Delay())
		p.leaveGame()
		p.sit(p.player.Member.Feed(), request)
	}
	return nil
}

// sit starts sending a game, from where the client's part of it ends. It ignores a nil feed.
func (p *Peer) sit(feed *live.Feed, has sit) {
	if feed == nil {
		return
	}
	info := feed.Info()
	tape := feed.Tape().Bytes()
	start := gameStart{Game: info.GameID, Seat: info.Seat, Unsaved: info.Unsaved, Size: len(tape)}
	if on, set := feed.Autofire(); set {
		start.Autofire = &on
	}
	same := has.Game == info.GameID && has.Seat == info.Seat && has.Have > 0 && has.Have <= len(tape)
	if same && crc32.ChecksumIEEE(tape[:has.Have]) == has.Checksum {
		start.From = has.Have
	} else {
		start.Header = replay.Blank(info.Header)
	}
	p.game = outgoingGame{feed: feed, id: info.GameID, sent: start.From}
	p.write(jsonFrame(gameFrame, start))
	p.sendTicks(0)
}

func (p *Peer) takeInput(body []byte) error {
	in := &p.input
	if err := in.read(body); err != nil {
		return err
	}
	for _, command := range in.commands {
		if command != p.lastCommand {
			p.lastCommand = command
			p.idle.noteActivity()
		}
	}
	if p.game.feed != nil && in.game == p.game.id {
		p.game.feed.Queue(in.firstTick, in.commands, in.rest)
		if in.paused {
			p.game.feed.NotePause(in.firstTick + len(in.commands) - 1)
		}
	}
	p.sendTicks(in.stamp)
	if p.game.feed != nil && p.game.feed.Tape().Full() {
		return errTooLong
	}
	return nil
}

// sendTicks sends whatever is new of the game. A stamp is sent back even if nothing is.
func (p *Peer) sendTicks(stamp time.Duration) {
	const largestPiece = 16 << 10
	g := &p.game
	piece := ticks{game: g.id, stamp: stamp}
	var state live.GameState
	var tape []byte
	if g.feed != nil {
		// The state comes first, so that the tape of a game that is done is complete.
		state = g.feed.State()
		tape = g.feed.Tape().Bytes()
		piece.clock, _ = g.feed.Clock()
	}
	for piece.stamp != 0 || g.sent < len(tape) {
		piece.tape = tape[g.sent:min(len(tape), g.sent+largestPiece)]
		g.sent += len(piece.tape)
		p.body = piece.appendBody(p.body[:0])
		p.frame = appendFrame(p.frame[:0], ticksFrame, p.body)
		p.write(p.frame)
		piece.stamp = 0
	}
	p.sendRecord()
	if g.feed != nil {
		p.sendState(state)
	}
}

func (p *Peer) sendState(state live.GameState) {
	g := &p.game
	failure := g.feed.TakeFailure()
	if state.Equal(&g.state) && failure == nil {
		return
	}
	g.state = state
	message := gameState{Game: g.id, GameState: state}
	message.Entry = forClient(state.Entry)
	if failure != nil {
		message.Failure = errorText(failure)
	}
	p.write(jsonFrame(stateFrame, message))
}

func (p *Peer) takeSeatNote(note seatNote) error {
	feed := p.game.feed
	if feed == nil || note.Game != p.game.id || note.Seat != feed.Info().Seat {
		return nil
	}
	if note.Assisted {
		feed.MarkAssisted()
	}
	if note.Speed != 0 {
		feed.SetSpeed(note.Speed)
	}
	if note.Autofire != nil {
		feed.SetAutofire(*note.Autofire)
	}
	if note.Leave {
		p.finishGame()
		p.leaveGame()
	}
	return nil
}

// finishGame lets a solo game play its last commands before the player goes.
func (p *Peer) finishGame() {
	if p.game.feed != nil {
		p.game.feed.Finish()
	}
}

// endGame tells the client that no more of its game will come.
func (p *Peer) endGame() {
	p.sendTicks(0)
	state := p.game.state
	state.Done = true
	p.sendState(state)
	p.leaveGame()
}

func (p *Peer) leaveGame() {
	if p.game.feed != nil {
		p.game.feed.Leave()
	}
	p.game = outgoingGame{}
}
