package netplay

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"sync"
	"sync/atomic"
	"time"

	"neonbreak/internal/online/wire"
)

var (
	// ErrIncompatible is the cause of an error if the server cannot be played on with this client,
	// though it can with plain ssh.
	ErrIncompatible = errors.New("this neonbreak cannot run that server's games")
	// ErrNeedsLogin is the cause of an error if a new link cannot be made without asking the player something.
	ErrNeedsLogin = errors.New("the link was lost, and logging in again needs you")
	// errLost is returned for what cannot be done just now.
	errLost = errors.New("there is no link to the server just now")
)

const (
	// A client that has lost its link tries for a new one every redialGap, until redialFor has passed.
	redialGap = 500 * time.Millisecond
	redialFor = 5 * time.Minute
	// redialTimeout bounds one try.
	redialTimeout = 15 * time.Second
)

// Config is what a Client needs.
type Config struct {
	// Dial opens a stream to the server, whose Close makes Read and Write return. Only the first may ask the
	// player anything. A stream's last Read returns why it ended, if that is known.
	Dial func(first bool) (io.ReadWriteCloser, error)
	// Enter, if it is set, is the way to a first room. A seat that is being kept comes before it.
	Enter wire.Action
	// Ending, if it is set, is that of a client which has been closed. This one delivers it.
	Ending *Ending
	// Guard runs the work of each goroutine.
	Guard func(work func())
}

// Client is a player's end of a link to a server. It makes a new link whenever one is lost.
type Client struct {
	config Config
	token  string
	began  time.Time
	// ctx ends when the client can go on no longer, and its cause says why.
	ctx     context.Context
	fail    context.CancelCauseFunc
	running sync.WaitGroup
	changed chan struct{}

	// link is nil from the loss of one link until the next has been greeted.
	link atomic.Pointer[link]
	// smoothedTrip is the round trip, and sentAt the clock at the last input. Both are in nanoseconds.
	smoothedTrip, sentAt atomic.Int64
	quitting             atomic.Bool

	// mu guards the rest.
	mu       sync.Mutex
	welcome  welcome
	overview wire.Overview
	record   recordView
	notice   string
	status   wire.Connection
	// acts counts this link's actions and starts. A view of the lobby that has fewer is out of date.
	acts int
	// session is the game that the server is sending. asked is the last one to have been asked for.
	session *Session
	asked   seatInGame
	// replies has a channel for each query that is waiting, by its ID.
	replies map[int]chan reply
	queries int
	// levels has the text of the level files that have been fetched.
	levels map[string][]byte
	// checkedContent is the fingerprint of the server's built-in games, once they are known to load.
	checkedContent string
	// reportedAt is when the server was last told of the player's input.
	reportedAt time.Time
}

// Connect returns once the player is in the lobby, and in their game if they have one. ctx bounds only that.
// The caller must call Close.
func Connect(ctx context.Context, config Config) (*Client, error) {
	c := &Client{
		config: config, token: rand.Text(), began: time.Now(), changed: make(chan struct{}, 1),
		replies: map[int]chan reply{}, levels: map[string][]byte{}, status: wire.Connection{Direct: true},
		checkedContent: ownFingerprint(),
	}
	c.ctx, c.fail = context.WithCancelCause(context.Background())
	stop := context.AfterFunc(ctx, func() { c.fail(context.Cause(ctx)) })
	defer stop()
	if config.Ending != nil {
		c.adopt(config.Ending.session)
	}
	first, err := c.open(true)
	if err != nil {
		c.fail(err)
		c.running.Wait()
		return nil, context.Cause(c.ctx)
	}
	c.spawn(func() { c.keepLinked(first) })
	c.spawn(c.keepPinging)
	return c, nil
}

// Context ends when the client can go on no longer. Its cause is for the player to read.
func (c *Client) Context() context.Context { return c.ctx }

// IdleLimit is how long the server lets a player do nothing.
func (c *Client) IdleLimit() time.Duration {
	const longest = 24 * 60 * 60
	c.mu.Lock()
	defer c.mu.Unlock()
	return time.Duration(max(1, min(longest, c.welcome.IdleSeconds))) * time.Second
}

// Close ends the link. With quit the player gives up their seat, and otherwise the server keeps it for a while.
func (c *Client) Close(quit bool) {
	// The server hangs up once it has played the last commands.
	const longestWait = 2 * time.Second
	c.quitting.Store(true)
	if quit && !c.Connection().Lost {
		c.send(appendFrame(nil, quitFrame, nil))
		select {
		case <-c.ctx.Done():
		case <-time.After(longestWait):
		}
	}
	c.fail(nil)
	c.running.Wait()
}

func (c *Client) spawn(work func()) { c.running.Go(func() { c.config.Guard(work) }) }

// clock is never zero.
func (c *Client) clock() time.Duration { return time.Since(c.began) + time.Millisecond }

// keepLinked reads from each link until it fails, and then makes another.
func (c *Client) keepLinked(l *link) {
	for {
		err := c.readUntil(l, func() bool { return false })
		c.lose(l)
		if final(err) || c.quitting.Load() {
			c.fail(err)
			return
		}
		l, err = c.redial()
		if err != nil {
			c.fail(err)
			return
		}
	}
}

func (c *Client) redial() (*link, error) {
	lostAt := time.Now()
	for tries := 1; ; tries++ {
		const mostGaps = 6
		l, err := c.open(false)
		if err == nil || final(err) {
			return l, err
		}
		if time.Since(lostAt) > redialFor {
			return nil, fmt.Errorf("the link was lost, and no new one could be made: %w", err)
		}
		select {
		case <-c.ctx.Done():
			return nil, err
		case <-time.After(redialGap * time.Duration(min(tries, mostGaps))):
		}
	}
}

// final reports whether a new link would do no better.
func final(err error) bool {
	var told goodbye
	if errors.As(err, &told) {
		return !told.Return
	}
	return errors.Is(err, errMalformed) || errors.Is(err, ErrIncompatible) || errors.Is(err, ErrNeedsLogin)
}

func (g goodbye) Error() string { return g.Reason }

// open makes a link, and reads from it until the server's welcome.
func (c *Client) open(first bool) (*link, error) {
	stream, err := c.config.Dial(first)
	if err != nil {
		return nil, err
	}
	l := newLink(c.ctx, stream)
	c.spawn(l.keepWriting)
	if !first {
		l.patience = redialTimeout
	}
	l.send(jsonFrame(helloFrame, c.hello(first)))
	err = l.readPreface()
	if err == nil {
		l.patience = longestSilence
		err = c.readUntil(l, func() bool { return l.welcomed })
	}
	if err != nil {
		c.lose(l)
		return nil, err
	}
	return l, nil
}

// hello asks, after a lost link, for the room and the game that the player was in.
func (c *Client) hello(first bool) hello {
	c.mu.Lock()
	defer c.mu.Unlock()
	h := hello{Protocol: protocolVersion, Token: c.token, Content: c.checkedContent, Record: c.record.Signed}
	switch place := c.overview.Place; {
	case first:
		h.Enter = c.config.Enter
	case place.Code == "":
	case place.Self().Watching:
		h.Enter = wire.Action{Verb: wire.Watch, Text: place.Code}
	default:
		h.Enter = wire.Action{Verb: wire.Join, Text: place.Code}
	}
	h.Returning = !first
	if c.session != nil {
		h.Sit = c.session.place()
	}
	return h
}

// lose closes a link, and fails the queries that were waiting on it.
func (c *Client) lose(l *link) {
	l.close()
	c.link.Store(nil)
	c.mu.Lock()
	defer c.mu.Unlock()
	c.acts = 0
	c.asked = seatInGame{}
	for id, waiting := range c.replies {
		close(waiting)
		delete(c.replies, id)
	}
	if c.session != nil {
		c.session.unlink()
	}
	c.status.Lost = true
	wake(c.changed)
}

// send drops the frame, and reports false, if there is no link. It never waits.
func (c *Client) send(frame []byte) bool {
	l := c.link.Load()
	if l != nil {
		l.send(frame)
	}
	return l != nil
}

func (c *Client) sendInput(in *input) {
	in.stamp = c.clock()
	c.sentAt.Store(int64(in.stamp))
	c.send(in.frame())
}
