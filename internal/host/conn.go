package host

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"sync"
	"time"

	"golang.org/x/crypto/ssh"
)

const (
	// A client is sent a keepalive every keepaliveInterval, and must answer within keepaliveTimeout.
	keepaliveInterval = 3 * time.Second
	keepaliveTimeout  = 15 * time.Second
	keepaliveRequest  = "keepalive@openssh.com"

	// shutdownGrace is how long sessions have to say goodbye when the server stops.
	shutdownGrace = 4 * time.Second
)

// serveConn runs one connection until it closes. ctx ends when the server stops.
func (s *Server) serveConn(ctx context.Context, raw net.Conn) {
	defer raw.Close()
	hangUp := func() { _ = raw.Close() } // Closing twice does no harm.
	log := s.Log.With("from", raw.RemoteAddr().String())
	refusal, worthAnswering, release := s.admit(networkOf(raw.RemoteAddr()))
	defer release()
	if refusal != "" {
		log.Warn("refused", "why", refusal)
	}
	if !worthAnswering {
		return
	}

	sessions := newSessionCounter(s.Limits.Handshake, hangUp)
	defer sessions.timer.Stop()
	cancelHangUp := context.AfterFunc(ctx, hangUp)
	conn, channels, requests, err := ssh.NewServerConn(raw, s.authentication())
	cancelHangUp()
	if err != nil {
		log.Debug("no handshake", "error", err)
		return
	}
	go ssh.DiscardRequests(requests)
	closed := make(chan struct{})
	defer close(closed)
	go keepAlive(conn, closed)
	cancelShutdown := context.AfterFunc(ctx, func() { time.AfterFunc(shutdownGrace, hangUp) })
	defer cancelShutdown()

	var running sync.WaitGroup
	for request := range channels {
		// Reject fails only if the client has gone, and then it needs no answer.
		switch {
		case refusal != "":
			_ = request.Reject(ssh.ResourceShortage, refusal)
		case request.ChannelType() != "session":
			_ = request.Reject(ssh.Prohibited, "this server only plays games")
		case sessions.count() >= s.Limits.Channels:
			why := fmt.Sprintf("this server allows %d sessions on one connection", s.Limits.Channels)
			_ = request.Reject(ssh.ResourceShortage, why)
		default:
			sessions.add()
			running.Go(func() {
				defer sessions.remove()
				s.serveSession(ctx, conn, request, log)
			})
		}
	}
	running.Wait()
}

// sessionCounter counts a connection's open sessions, and hangs up once it has had none for too long.
type sessionCounter struct {
	timeout time.Duration
	// timer runs only while no session is open.
	timer *time.Timer

	mu   sync.Mutex
	open int
}

func newSessionCounter(timeout time.Duration, hangUp func()) *sessionCounter {
	return &sessionCounter{timeout: timeout, timer: time.AfterFunc(timeout, hangUp)}
}

func (c *sessionCounter) count() int {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.open
}

func (c *sessionCounter) add() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.open++
	c.timer.Stop()
}

func (c *sessionCounter) remove() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.open--
	if c.open == 0 {
		c.timer.Reset(c.timeout)
	}
}

// keepAlive closes a connection whose client has stopped answering. It returns once closed is closed.
func keepAlive(conn ssh.Conn, closed <-chan struct{}) {
	for {
		select {
		case <-closed:
			return
		case <-time.After(keepaliveInterval):
		}
		overdue := time.AfterFunc(keepaliveTimeout, func() { _ = conn.Close() })
		_, _, err := conn.SendRequest(keepaliveRequest, true, nil)
		overdue.Stop()
		if err != nil {
			return
		}
	}
}

// serveSession waits for a session's command, runs it and sends its exit status.
func (s *Server) serveSession(ctx context.Context, conn *ssh.ServerConn, request ssh.NewChannel, log *slog.Logger) {
	channel, requests, err := request.Accept()
	if err != nil {
		return
	}
	defer channel.Close()
	ctx, end := context.WithCancel(ctx)
	defer end()
	session := &Session{
		server:  s,
		conn:    conn,
		channel: channel,
		ctx:     ctx,
		log:     log,
		guard:   newGuard(log, end),
		env:     map[string]string{},
		started: make(chan struct{}),
		closed:  make(chan struct{}),
	}
	go session.guard(func() { session.handleRequests(requests) })
	select {
	case <-session.started:
	case <-session.closed:
		return
	case <-ctx.Done():
		return
	case <-time.After(s.Limits.Handshake):
		return
	}
	exit := struct{ Status uint32 }{Status: 1} // It stays 1 if the command panics.
	session.guard(func() { exit.Status = uint32(s.Handle(session)) })
	_, _ = channel.SendRequest("exit-status", false, ssh.Marshal(exit)) // A client that has gone needs no status.
}
