package sshserver

import (
	"context"
	"errors"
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

	// statusFailed is the exit status of a command that was refused, or that panicked.
	statusFailed = 1

	// closeGrace is how long sessions have to say goodbye when the server stops, or their key is removed.
	closeGrace = 4 * time.Second
)

// serveConn runs one connection until it closes. ctx ends when the server stops.
func (s *Server) serveConn(ctx context.Context, raw net.Conn) {
	ctx, end := context.WithCancelCause(ctx)
	defer end(nil)
	c := &connection{Conn: countedConn{raw, &s.counts}, network: networkOf(raw.RemoteAddr()), end: end}
	defer c.hangUp()
	s.connections.add(c)
	defer s.connections.remove(c)
	log := s.Log.With("from", raw.RemoteAddr().String())

	sessions := newSessionCounter(s.Limits.Handshake, c.hangUp)
	defer sessions.timer.Stop()
	cancelHangUp := context.AfterFunc(ctx, c.hangUp)
	var tried attempt
	conn, channels, requests, err := ssh.NewServerConn(c, tried.follow(s.authentication()))
	cancelHangUp()
	if err != nil {
		s.logFailedLogin(log, &tried, err)
		return
	}
	id := conn.Permissions.Extensions[idExtension]
	key := conn.Permissions.Extensions[keyExtension]
	s.connections.logIn(c, login{loggedIn: true, admin: s.isAdmin(id), playerID: id, key: key})
	go ssh.DiscardRequests(requests)
	closed := make(chan struct{})
	defer close(closed)
	go keepAlive(conn, closed)
	cancelGrace := context.AfterFunc(ctx, func() {
		if errors.Is(context.Cause(ctx), errKeyRemoved) {
			log.Info("disconnecting a removed key", "key", key)
		}
		time.AfterFunc(closeGrace, c.hangUp)
	})
	defer cancelGrace()
	if err := s.adoptCertificates(conn.Permissions); err != nil {
		log.Error("cannot give a certificate's data to its key", "key", key, "error", err)
	}

	var running sync.WaitGroup
	refusalLogged := false
	for request := range channels {
		if reason, err := s.checkChannel(c, request, sessions.count()); err != nil {
			// One line for each connection is enough, however often it asks.
			if !refusalLogged {
				log.Warn("refused", "key", key, "why", err)
				refusalLogged = true
			}
			_ = request.Reject(reason, err.Error()) // A client that has gone needs no answer.
			continue
		}
		sessions.add()
		running.Go(func() {
			defer sessions.remove()
			s.serveSession(ctx, c, conn, request, log)
		})
	}
	running.Wait()
}

// checkChannel returns why a connection that has some sessions open may not open this channel, or nil if it may.
func (s *Server) checkChannel(c *connection, request ssh.NewChannel, open int) (ssh.RejectionReason, error) {
	if request.ChannelType() != "session" {
		return ssh.Prohibited, errors.New("this server only plays games")
	}
	if open >= s.Limits.Channels {
		return ssh.ResourceShortage, fmt.Errorf("this server allows %d sessions on one connection", s.Limits.Channels)
	}
	return ssh.ResourceShortage, s.connections.checkRoom(c)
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
func (s *Server) serveSession(
	ctx context.Context, c *connection, conn *ssh.ServerConn, request ssh.NewChannel, log *slog.Logger,
) {
	channel, requests, err := request.Accept()
	if err != nil {
		return
	}
	defer channel.Close()
	ctx, end := context.WithCancelCause(ctx)
	defer end(nil)
	session := &Channel{
		server:     s,
		connection: c,
		conn:       conn,
		stream:     channel,
		ctx:        ctx,
		log:        log,
		guard:      newGuard(log, func() { end(nil) }),
		end:        end,
		env:        map[string]string{},
		started:    make(chan struct{}),
		closed:     make(chan struct{}),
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
	exit := struct{ Status uint32 }{Status: statusFailed} // It stays so if the command panics.
	session.guard(func() { exit.Status = uint32(s.runCommand(c, session)) })
	_, _ = channel.SendRequest("exit-status", false, ssh.Marshal(exit)) // A client that has gone needs no status.
}

// runCommand runs a session's command and returns its exit status.
func (s *Server) runCommand(c *connection, session *Channel) int {
	// The key may have been removed, or the last place taken, since the session was opened.
	err := context.Cause(session.ctx)
	if err == nil {
		err = session.checkBan()
	}
	if err == nil {
		err = s.connections.startCommand(c)
	}
	if err != nil {
		fmt.Fprintln(session.Stderr(), "neonbreak:", err)
		return statusFailed
	}
	defer s.connections.endCommand(c)
	return s.Handle(session)
}
