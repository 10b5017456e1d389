package netplay

import (
	"bufio"
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"time"

	"golang.org/x/time/rate"

	"neonbreak/internal/online/lobby"
	"neonbreak/internal/online/wire"
	"neonbreak/internal/save/scores"
	"neonbreak/world"
)

const (
	// A client may send clientFrames a second, of which clientRequests are more than commands.
	// Both allow a burst of burstSeconds' worth, and the rest are read late.
	clientFrames, clientRequests, burstSeconds = 100, 10, 4
	// longestQuiet is how long a client may send nothing. It sends something twice a second.
	longestQuiet = 30 * time.Second
)

// errQuit ends the reading of a client who has said that they are going.
var errQuit = errors.New("the player has quit")

// Player is who is at the other end of a link, and what they may use.
type Player struct {
	Member *lobby.Member
	Scores scores.View
	// Files is what the member was entered with.
	Files *WatchedFiles
	// Secret signs a guest's progress. It must stay the same when the server restarts.
	Secret []byte
	// Guard runs the work of each goroutine.
	Guard     func(work func())
	IdleLimit time.Duration
	// Invitation is the command that joins a room, less its code.
	Invitation string
}

// Peer is the server's end of one link.
type Peer struct {
	stream io.ReadWriteCloser
	frames frameReader
	hello  hello
	// quiet closes the stream if the client sends nothing.
	quiet *time.Timer
	// player is set by Serve.
	player Player

	// queries wait here for keepAnswering.
	queries chan query

	// The rest belongs to the goroutine of Serve, which alone writes.
	acts int
	// game is the one that is being sent. Its feed is nil if there is none.
	game    outgoingGame
	sitRate *rate.Limiter
	idle    idleWatch
	// lastCommand is the newest that the client has sent.
	lastCommand world.Command
	// These are reused for each input and its answer.
	input       input
	body, frame []byte
}

// Accept greets a client and waits for its hello. The stream's Close must make its Read return.
func Accept(stream io.ReadWriteCloser) (*Peer, error) {
	const usualFrames = 512
	p := &Peer{stream: stream, sitRate: newSitRate(), queries: make(chan query, clientRequests*burstSeconds)}
	p.frames = frameReader{in: bufio.NewReaderSize(stream, usualFrames), largest: largestFromClient}
	p.quiet = time.AfterFunc(longestQuiet, func() { _ = stream.Close() })
	defer p.quiet.Stop()
	p.write(append([]byte(preface), jsonFrame(greetingFrame, ownGreeting())...))
	kind, body, err := p.frames.next()
	if err != nil {
		return nil, err
	}
	if kind != helloFrame {
		return nil, fmt.Errorf("%w: it did not begin with a hello", errMalformed)
	}
	return p, handle(body, func(h hello) error {
		p.hello = h
		if h.Protocol != protocolVersion {
			return fmt.Errorf("%w: this server speaks version %d of it", errMalformed, protocolVersion)
		}
		return nil
	})
}

// Token is the same for each link of one client.
func (p *Peer) Token() string { return p.hello.Token }

// Dismiss tells the client why the link is about to end, and whether to make another.
func (p *Peer) Dismiss(reason error, comeBack bool) {
	told := goodbye{Reason: reason.Error(), Return: comeBack, GameKept: errors.Is(reason, wire.ErrGameKept)}
	p.write(jsonFrame(goodbyeFrame, told))
}

// write leaves any failure for the reader to find.
func (p *Peer) write(frame []byte) { _, _ = p.stream.Write(frame) }

// Serve returns when the link ends, which it does with the stream or with ctx. quit is set if the player chose to go,
// or was idle. An error is for the player to read.
func (p *Peer) Serve(ctx context.Context, player Player) (quit bool, err error) {
	p.player = player
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	defer p.leaveGame()
	if err := p.welcome(); err != nil {
		return false, err
	}
	frames, replies := make(chan frame), make(chan reply)
	// These two may be waiting on the stream or the disk when the link ends, and are left to finish by themselves.
	go player.Guard(func() { stop(p.keepReading(ctx, frames)) })
	go player.Guard(func() { p.keepAnswering(ctx, replies) })
	p.idle.noteActivity()
	idleCheck := time.NewTimer(player.IdleLimit)
	defer idleCheck.Stop()
	for ctx.Err() == nil {
		select {
		case <-ctx.Done():
		case <-idleCheck.C:
			wait, err := p.checkIdle()
			if err != nil {
				return true, err
			}
			idleCheck.Reset(wait)
		case <-player.Member.Changed():
			p.followLobby()
		case r := <-replies:
			p.write(jsonFrame(replyFrame, r))
		case f := <-frames:
			if err := p.dispatch(f); err != nil {
				return endingOf(err)
			}
		}
	}
	return endingOf(context.Cause(ctx))
}

// endingOf keeps only an error that the client is to be told of.
func endingOf(cause error) (quit bool, err error) {
	if errors.Is(cause, errMalformed) || errors.Is(cause, errTooLong) {
		return false, cause
	}
	return errors.Is(cause, errQuit), nil
}

func (p *Peer) welcome() error {
	if p.hello.Content != ownFingerprint() {
		p.write(ownContentFrame())
	}
	if err := p.restoreGuest(); err != nil {
		return err
	}
	member := p.player.Member
	if err := member.Arrive(p.hello.Enter, p.hello.Returning); err != nil {
		if !p.hello.Returning {
			return err
		}
		member.Tell(err.Error())
	}
	p.sendRecord()
	p.sendLobby()
	p.sit(member.Feed(), p.hello.Sit)
	w := welcome{IdleSeconds: int(p.player.IdleLimit.Seconds()), Invitation: p.player.Invitation}
	w.Levels, _ = p.player.Files.LevelFiles() // A folder that cannot be read is the host's to mend.
	p.write(jsonFrame(welcomeFrame, w))
	return nil
}

func (p *Peer) followLobby() {
	// A seat can come free late, since a dead connection takes a while to notice. Guests are too easily
	// taken for each other to be given one then.
	if member := p.player.Member; member.Player().ID != "" {
		member.Reclaim()
	}
	p.sendTicks(0)
	p.sendLobby()
}

func (p *Peer) sendLobby() {
	member := p.player.Member
	view := lobbyView{Acts: p.acts, Overview: member.Overview(), Notice: member.TakeNotice()}
	p.idle.notePlace(view.Overview.Waiting())
	view.Overview.Me.ID = p.alias(view.Overview.Me.ID)
	if p.game.feed != nil && view.Overview.GameID != p.game.id {
		p.endGame()
	}
	p.write(jsonFrame(lobbyFrame, view))
}

// alias stands for the player's ID, which would identify their key. It is the same on each link of one client, which
// is all that the client needs. A guest has none.
func (p *Peer) alias(playerID string) string {
	if playerID == "" {
		return ""
	}
	return fmt.Sprintf("%.8x", sha256.Sum256([]byte(p.hello.Token+playerID)))
}

// frame is one message from the client.
type frame struct {
	kind byte
	body []byte
}

func (p *Peer) keepReading(ctx context.Context, frames chan<- frame) error {
	frameRate := rate.NewLimiter(clientFrames, clientFrames*burstSeconds)
	requestRate := rate.NewLimiter(clientRequests, clientRequests*burstSeconds)
	defer p.quiet.Stop()
	for {
		p.quiet.Reset(longestQuiet)
		kind, body, err := p.frames.next()
		if err != nil {
			return err
		}
		limit := requestRate
		if kind == inputFrame {
			limit = frameRate
		}
		if err := limit.Wait(ctx); err != nil {
			return err
		}
		select {
		case frames <- frame{kind, bytes.Clone(body)}:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

func (p *Peer) dispatch(f frame) error {
	switch f.kind {
	case inputFrame:
		return p.takeInput(f.body)
	case activeFrame:
		p.idle.noteActivity()
	case actionFrame:
		p.idle.noteActivity()
		return handle(f.body, p.takeAction)
	case sitFrame:
		return handle(f.body, p.takeSit)
	case seatFrame:
		return handle(f.body, p.takeSeatNote)
	case queryFrame:
		p.idle.noteActivity()
		return handle(f.body, p.takeQuery)
	case quitFrame:
		p.finishGame()
		return errQuit
	}
	return nil
}

func (p *Peer) takeAction(action wire.Action) error {
	p.acts++
	if action.Verb == wire.Leave {
		p.finishGame()
	}
	if err := p.player.Member.Do(action); err != nil {
		p.player.Member.Tell(err.Error())
	}
	p.sendLobby()
	return nil
}
