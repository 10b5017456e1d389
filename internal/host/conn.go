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
	// A client is asked whether it is there every keepaliveEvery, and has
	// keepalivePatience to say so.
	keepaliveEvery, keepalivePatience = 3 * time.Second, 15 * time.Second
	// farewell is how long sessions have to say goodbye when the server stops.
	farewell = 4 * time.Second

	keepalive = "keepalive@openssh.com"
)

func (s *Server) serveConn(ctx context.Context, raw net.Conn) {
	defer raw.Close()
	log := s.Log.With("from", raw.RemoteAddr().String())
	refusal, worthAnswering, release := s.admit(networkOf(raw.RemoteAddr()))
	defer release()
	if refusal != "" {
		if log.Warn("refused", "why", refusal); !worthAnswering {
			return
		}
	}

	// The deadline also ends a connection that never asks for anything.
	deadline := time.AfterFunc(s.Limits.Handshake, func() { _ = raw.Close() })
	defer deadline.Stop()
	stopWaiting := context.AfterFunc(ctx, func() { _ = raw.Close() })
	conn, channels, requests, err := ssh.NewServerConn(raw, s.authentication())
	if stopWaiting(); err != nil {
		log.Debug("no handshake", "error", err)
		return
	}
	go ssh.DiscardRequests(requests)
	gone, hangUp := context.WithCancel(context.Background())
	defer hangUp()
	go watch(ctx, gone, conn)

	var sessions sync.WaitGroup
	var mu sync.Mutex
	open := 0
	// count runs the deadline only while no session is open.
	count := func(change int) int {
		mu.Lock()
		defer mu.Unlock()
		if open += change; open > 0 {
			deadline.Stop()
		} else if change < 0 {
			deadline.Reset(s.Limits.Handshake)
		}
		return open
	}
	for request := range channels {
		switch {
		case refusal != "":
			_ = request.Reject(ssh.ResourceShortage, refusal) // A client that has gone needs no answer.
		case request.ChannelType() != "session":
			_ = request.Reject(ssh.Prohibited, "this server only plays games")
		case count(0) >= s.Limits.Channels:
			_ = request.Reject(ssh.ResourceShortage, fmt.Sprintf("this server allows %d sessions on one connection", s.Limits.Channels))
		default:
			count(1)
			sessions.Go(func() {
				defer count(-1)
				s.serveSession(ctx, conn, request, log)
			})
		}
	}
	sessions.Wait()
}

// watch closes a connection whose client has stopped answering, or that outstays the server.
func watch(server, gone context.Context, conn ssh.Conn) {
	hangUp := func() { _ = conn.Close() } // Closing twice does no harm.
	defer context.AfterFunc(server, func() { time.AfterFunc(farewell, hangUp) })()
	for {
		select {
		case <-gone.Done():
			return
		case <-time.After(keepaliveEvery):
		}
		overdue := time.AfterFunc(keepalivePatience, hangUp)
		_, _, err := conn.SendRequest(keepalive, true, nil)
		if overdue.Stop(); err != nil {
			return
		}
	}
}

func (s *Server) serveSession(ctx context.Context, conn *ssh.ServerConn, request ssh.NewChannel, log *slog.Logger) {
	channel, requests, err := request.Accept()
	if err != nil {
		return
	}
	ctx, end := context.WithCancel(ctx)
	defer end()
	session := &Session{
		server: s, conn: conn, channel: channel, ctx: ctx, log: log, guard: s.guard(log, end),
		env: map[string]string{}, closed: make(chan struct{}), started: make(chan struct{}),
	}
	go session.guard(func() { session.takeRequests(requests) })
	defer channel.Close()
	select {
	case <-session.started:
	case <-session.closed:
		return
	case <-ctx.Done():
		return
	case <-time.After(s.Limits.Handshake):
		return
	}
	status := 1
	session.guard(func() { status = s.Handle(session) })
	_, _ = channel.SendRequest("exit-status", false, ssh.Marshal(struct{ Status uint32 }{uint32(status)}))
}
