// Package host is the SSH server. It proves who a player is, holds everyone to
// the limits, and hands each session to a command line.
package host

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"runtime/debug"
	"sync"
	"time"

	"golang.org/x/crypto/ssh"

	"neonbreak/internal/room"
	"neonbreak/internal/scores"
)

// Limits is what one server allows.
type Limits struct {
	Players int
	// PerAddress connections may come from one address, but for loopback.
	PerAddress int
	// Channels is the most sessions on one connection.
	Channels        int
	Handshake, Idle time.Duration
	// A larger window is drawn at Cols by Rows.
	Cols, Rows int
	// Input past InputRate bytes a second is read late.
	InputRate int
	ChatGap   time.Duration
}

// DefaultLimits suit a small machine.
func DefaultLimits() Limits {
	return Limits{
		Players: 128, PerAddress: 8, Channels: 4, Handshake: 15 * time.Second, Idle: 15 * time.Minute,
		Cols: 300, Rows: 100, InputRate: 32 << 10, ChatGap: time.Second,
	}
}

// Config is what a server needs.
type Config struct {
	// Data is the folder of the host key, the scores and the players' files.
	Data string
	// AuthorizedKeys, if set, is a file of the only keys that may connect.
	AuthorizedKeys string
	Limits         Limits
	Log            *slog.Logger
	Seed           func() uint64
	// Handle runs one session's command, and returns its exit status.
	Handle func(s *Session) int
}

// Server is one listening game server.
type Server struct {
	Config
	key    ssh.Signer
	scores *scores.Store
	lobby  *room.Lobby

	mu          sync.Mutex
	connections int
	byAddress   map[netip.Addr]int
	// playing is the sessions that have a player, by their sound code.
	playing map[string]*Session
}

// New loads the host key, or makes it, and checks the other files.
func New(config Config) (*Server, error) {
	s := &Server{Config: config, scores: scores.New(config.Data), byAddress: map[netip.Addr]int{}, playing: map[string]*Session{}}
	var err error
	if config.AuthorizedKeys != "" {
		if _, err := readAuthorizedKeys(config.AuthorizedKeys); err != nil {
			return nil, err
		}
	}
	if s.key, err = loadHostKey(config.Data); err != nil {
		return nil, err
	}
	if err := s.scores.Check(); err != nil {
		return nil, err
	}
	return s, nil
}

// Fingerprint is what players are asked to trust when they first connect.
func (s *Server) Fingerprint() string { return ssh.FingerprintSHA256(s.key.PublicKey()) }

// Serve accepts players until ctx ends. It then tells them, saves their runs and
// restores their terminals before it returns.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	const retryAfter = 100 * time.Millisecond
	s.lobby = &room.Lobby{
		Context: ctx, Guard: s.guard(s.Log, func() {}), Scores: s.scores, Seed: s.Seed, ChatGap: s.Limits.ChatGap,
	}
	defer context.AfterFunc(ctx, func() { _ = listener.Close() })()
	var connections sync.WaitGroup
	go s.guard(s.Log, func() {})(func() { s.recoverScores(ctx) })
	for ctx.Err() == nil {
		conn, err := listener.Accept()
		if errors.Is(err, net.ErrClosed) {
			break
		} else if err != nil {
			s.Log.Error("cannot accept", "error", err)
			time.Sleep(retryAfter)
			continue
		}
		connections.Go(func() { s.guard(s.Log, func() {})(func() { s.serveConn(ctx, conn) }) })
	}
	connections.Wait()
	s.lobby.Wait()
	return s.scores.Close()
}

// guard keeps a panic to whoever caused it.
func (s *Server) guard(log *slog.Logger, end func()) func(work func()) {
	return func(work func()) {
		defer func() {
			if cause := recover(); cause != nil {
				log.Error("panic", "cause", fmt.Sprint(cause), "stack", string(debug.Stack()))
				end()
			}
		}()
		work()
	}
}

// networkOf treats the addresses of one IPv6 network as one, since a host has them all.
func networkOf(remote net.Addr) netip.Addr {
	const networkBits = 64
	address, _ := netip.ParseAddrPort(remote.String()) // Anything else counts as one address.
	ip := address.Addr().Unmap()
	if ip.Is6() && !ip.IsLoopback() {
		return netip.PrefixFrom(ip.WithZone(""), networkBits).Masked().Addr()
	}
	return ip
}

// admit counts a connection in until release is called. One that is a little
// over a limit gets a refusal to read; one far over it is not worth a handshake.
func (s *Server) admit(from netip.Addr) (refusal string, worthAnswering bool, release func()) {
	// A player may also have a sound stream and a command open.
	const connectionsAPlayer, spare = 3, 64
	s.mu.Lock()
	defer s.mu.Unlock()
	s.connections++
	s.byAddress[from]++
	release = func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.connections--
		if s.byAddress[from]--; s.byAddress[from] == 0 {
			delete(s.byAddress, from)
		}
	}
	if most := connectionsAPlayer*s.Limits.Players + spare; s.connections > most {
		return "this server is too busy; try again later", s.connections <= most+spare, release
	}
	if count := s.byAddress[from]; count > s.Limits.PerAddress && !from.IsLoopback() {
		return fmt.Sprintf("this server allows %d connections from one address", s.Limits.PerAddress), count <= 2*s.Limits.PerAddress, release
	}
	return "", true, release
}
