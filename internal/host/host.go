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
	// Players is the most who may play or watch at once.
	Players int
	// PerAddress is the most connections from one address. Loopback is exempt.
	PerAddress int
	// Channels is the most sessions on one connection.
	Channels int
	// Handshake is the time allowed to log in and send a command.
	Handshake time.Duration
	// Idle is how long a player may send no input.
	Idle time.Duration
	// A larger window is drawn at Cols by Rows.
	Cols, Rows int
	// Input past InputRate bytes a second is read late.
	InputRate int
	// ChatGap is the least time between one player's lines of chat.
	ChatGap time.Duration
}

// DefaultLimits suit a small machine.
func DefaultLimits() Limits {
	return Limits{
		Players:    128,
		PerAddress: 8,
		Channels:   4,
		Handshake:  15 * time.Second,
		Idle:       15 * time.Minute,
		Cols:       300,
		Rows:       100,
		InputRate:  32 << 10,
		ChatGap:    time.Second,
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

	// mu guards the fields below it.
	mu          sync.Mutex
	connections int
	byAddress   map[netip.Addr]int
	// playing is the sessions that have a player, by their sound code.
	playing map[string]*Session
}

// New loads the host key, or makes it, and checks the other files.
func New(config Config) (*Server, error) {
	if config.AuthorizedKeys != "" {
		if _, err := readAuthorizedKeys(config.AuthorizedKeys); err != nil {
			return nil, err
		}
	}
	key, err := loadHostKey(config.Data)
	if err != nil {
		return nil, err
	}
	s := &Server{
		Config:    config,
		key:       key,
		scores:    scores.New(config.Data),
		byAddress: map[netip.Addr]int{},
		playing:   map[string]*Session{},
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
	guard := newGuard(s.Log, func() {})
	s.lobby = &room.Lobby{Context: ctx, Guard: guard, Scores: s.scores, Seed: s.Seed, ChatGap: s.Limits.ChatGap}
	cancelClose := context.AfterFunc(ctx, func() { _ = listener.Close() })
	defer cancelClose()
	var connections sync.WaitGroup
	go guard(func() { s.recoverScores(ctx) })
	for ctx.Err() == nil {
		conn, err := listener.Accept()
		if errors.Is(err, net.ErrClosed) {
			break
		}
		if err != nil {
			s.Log.Error("cannot accept", "error", err)
			time.Sleep(retryAfter)
			continue
		}
		connections.Go(func() {
			guard(func() { s.serveConn(ctx, conn) })
		})
	}
	connections.Wait()
	s.lobby.Wait()
	return s.scores.Close()
}

// newGuard returns a function that runs work. If the work panics, it logs that and calls onPanic, and the rest of the
// server goes on.
func newGuard(log *slog.Logger, onPanic func()) func(work func()) {
	return func(work func()) {
		defer func() {
			if cause := recover(); cause != nil {
				log.Error("panic", "cause", fmt.Sprint(cause), "stack", string(debug.Stack()))
				onPanic()
			}
		}()
		work()
	}
}

// networkOf returns the address that limits are counted by. For IPv6 that is the /64, since one machine can use every
// address in it.
func networkOf(remote net.Addr) netip.Addr {
	const networkBits = 64
	address, _ := netip.ParseAddrPort(remote.String()) // Anything else counts as one address.
	ip := address.Addr().Unmap()
	if ip.Is6() && !ip.IsLoopback() {
		return netip.PrefixFrom(ip.WithZone(""), networkBits).Masked().Addr()
	}
	return ip
}

// admit counts a connection until release is called. refusal is empty if it is within the limits. One that is a little
// over a limit is worth a handshake, so that it can be told why it is refused; one that is far over is not.
func (s *Server) admit(from netip.Addr) (refusal string, worthAnswering bool, release func()) {
	// A player may also have a sound stream and a command open.
	const connectionsPerPlayer = 3
	const spare = 64
	s.mu.Lock()
	defer s.mu.Unlock()
	s.connections++
	s.byAddress[from]++
	release = func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.connections--
		s.byAddress[from]--
		if s.byAddress[from] == 0 {
			delete(s.byAddress, from)
		}
	}
	if most := connectionsPerPlayer*s.Limits.Players + spare; s.connections > most {
		return "this server is too busy; try again later", s.connections <= most+spare, release
	}
	if count := s.byAddress[from]; count > s.Limits.PerAddress && !from.IsLoopback() {
		refusal = fmt.Sprintf("this server allows %d connections from one address", s.Limits.PerAddress)
		return refusal, count <= 2*s.Limits.PerAddress, release
	}
	return "", true, release
}
