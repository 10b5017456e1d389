// Package sshserver is the SSH server. It proves who a player is, holds everyone to
// the limits, and hands each session to a command line.
package sshserver

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"runtime/debug"
	"sync"
	"time"

	"github.com/gofrs/flock"
	"golang.org/x/crypto/ssh"

	"neonbreak/internal/draw/painter/sprites"
	"neonbreak/internal/game/race"
	"neonbreak/internal/online/lobby"
	"neonbreak/internal/online/restart"
	"neonbreak/internal/save/scores"
)

// idleRoomFactor is how many times longer than a player a room may be idle, since people wait in one for friends.
const idleRoomFactor = 4

// Limits is what one server allows.
type Limits struct {
	// Players is the most who may play or watch at once, counting those whose seat is kept after a drop.
	Players int
	// PerAddress is the most connections from one address. Loopback is exempt.
	PerAddress int
	// Channels is the most sessions on one connection.
	Channels int
	// Handshake is the time allowed to log in and send a command. It includes the time that a newcomer spends over
	// their client's question about the host key.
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
		Handshake:  2 * time.Minute,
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
	// AdminKeys, if set, is a file of the keys that may run admin commands. They may always connect.
	AdminKeys string
	// Metrics, if set, is where Prometheus is answered.
	Metrics net.Listener
	// Public is where players are told that the server is. Either part may be left out.
	Public Address
	// Welcome is the lines that greet each player in the lobby.
	Welcome []string
	Limits  Limits
	Log     *slog.Logger
	Seed    func() uint64
	// Ladders has the bots' scores, or is nil for a server with no bots on its boards.
	Ladders *race.Ladders
	// Handle runs one session's command, and returns its exit status.
	Handle func(s *Channel) int
}

// Server is one listening game server.
type Server struct {
	Config
	key ssh.Signer
	// secret is known to nobody who does not have the host key.
	secret      []byte
	scores      *scores.Store
	lobby       *lobby.Lobby
	keeper      *restart.Keeper
	dataLock    *flock.Flock
	connections *connectionTable
	// authorized is nil on a server that lets anyone in.
	authorized *authorizedKeys
	// admins is nil on a server that has none.
	admins    *authorizedKeys
	sanctions *sanctions
	monitor   *lobby.Monitor
	counts    counts
	started   time.Time
	// hosted is set if the server runs inside a player's game, and ends with that.
	hosted bool
	// sprites has each sprite drawn once for all players.
	sprites sprites.Cache
	// merging is held while one player's data is given to another.
	merging sync.Mutex

	// mu guards playing and links.
	mu sync.Mutex
	// playing is the sessions that have a player, oldest first.
	playing []*Channel
	links   map[linkKey]*activeLink
}

// New loads the host key, or makes it, and checks the other files.
func New(config Config) (*Server, error) {
	authorized, err := openKeys(config.AuthorizedKeys, "authorized keys", "nobody can connect", config.Log)
	if err != nil {
		return nil, err
	}
	admins, err := openKeys(config.AdminKeys, "admin keys", "nobody is an admin", config.Log)
	if err != nil {
		return nil, err
	}
	sanctions, err := loadSanctions(config.Data)
	if err != nil {
		return nil, err
	}
	key, secret, err := loadHostKey(config.Data)
	if err != nil {
		return nil, err
	}
	s := &Server{
		Config:      config,
		key:         key,
		scores:      scores.New(config.Data),
		connections: &connectionTable{limits: config.Limits},
		authorized:  authorized,
		admins:      admins,
		sanctions:   sanctions,
		started:     time.Now().UTC().Truncate(time.Second),
		secret:      secret,
		links:       map[linkKey]*activeLink{},
	}
	s.monitor = &lobby.Monitor{Log: config.Log, KeyOf: s.keyOf}
	s.dataLock, err = lockData(config.Data, config.Log)
	if err != nil {
		return nil, err
	}
	keepPrivate(config.Data, config.Log)
	if err := s.scores.Prepare(); err != nil {
		return nil, errors.Join(err, s.dataLock.Close())
	}
	return s, nil
}

// Fingerprint is what players are asked to trust when they first connect.
func (s *Server) Fingerprint() string { return ssh.FingerprintSHA256(s.key.PublicKey()) }

// Serve brings back the rooms of the last server, and accepts players until ctx ends. It then saves the rooms,
// tells the players, saves their runs and restores their terminals before it returns.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	const retryAfter = 100 * time.Millisecond
	defer s.dataLock.Close()
	stopping, stop := context.WithCancel(ctx)
	defer stop()
	// Games and sessions end only once the rooms have been saved as they stand.
	ctx, end := context.WithCancel(context.WithoutCancel(ctx))
	defer end()
	guard := newGuard(s.Log, func() {})
	s.lobby = &lobby.Lobby{
		Context:    ctx,
		Guard:      guard,
		Scores:     s.scores,
		Seed:       s.Seed,
		ChatGap:    s.Limits.ChatGap,
		IdleRoom:   idleRoomFactor * s.Limits.Idle,
		MaxPlayers: s.Limits.Players,
		Welcome:    s.Welcome,
		Monitor:    s.monitor,
	}
	releaseReplays := s.scores.HoldReplays()
	s.keeper = s.newKeeper()
	s.keeper.Load()
	cancelClose := context.AfterFunc(stopping, func() { _ = listener.Close() })
	defer cancelClose()
	var running sync.WaitGroup
	spawn := func(work func()) {
		running.Go(func() { guard(work) })
	}
	spawn(func() {
		defer end()
		guard(func() { s.keeper.Run(stopping) })
		<-stopping.Done()
		s.scores.HoldReplays()
	})
	spawn(func() {
		s.lobby.Restore(ctx)
		releaseReplays()
		s.recoverScores(ctx)
	})
	if s.Metrics != nil {
		spawn(func() { s.serveMetrics(ctx) })
	}
	if s.authorized != nil {
		spawn(func() { s.watchKeys(ctx) })
	}
	for stopping.Err() == nil {
		conn, err := listener.Accept()
		if errors.Is(err, net.ErrClosed) {
			break
		}
		if err != nil {
			s.Log.Error("cannot accept", "error", err)
			time.Sleep(retryAfter)
			continue
		}
		spawn(func() { s.serveConn(ctx, conn) })
	}
	stop()
	running.Wait()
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
