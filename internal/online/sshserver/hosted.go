package sshserver

import (
	"cmp"
	"context"
	"errors"
	"net"
	"os"
	"sync"
	"time"

	"neonbreak/internal/app"
	"neonbreak/internal/game/replay"
	"neonbreak/internal/online/lobby"
	"neonbreak/internal/online/wire"
	"neonbreak/internal/save"
	"neonbreak/internal/save/scores"
)

// hostID is the player ID of whoever hosts. No key has it, since a key's is in hexadecimal.
const hostID = "host"

var errHostLeft = errors.New("the host has stopped hosting; any run you were in has been saved")

// Host serves until play returns. play runs the host's own game, which is in this process and so needs no login.
// The host begins in a new room, and keeps their own unlocks and saved campaign.
func (s *Server) Host(listener net.Listener, userName string, files save.Player, play func(*app.Online) error) error {
	// A host who waits for friends must not be put out for it.
	const neverIdle = 365 * 24 * time.Hour
	s.hosted = true
	// The rooms ended when the host last left, so none is brought back. There may be no file.
	_ = os.Remove(s.roomsPath())
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	wait := s.startServing(ctx, listener)

	userName = cmp.Or(scores.CleanName(userName), hostID)
	name, _ := s.scores.NameOf(hostID, userName) // If the scores cannot be written, the first game will say so.
	member := s.lobby.Enter(replay.Player{ID: hostID, Name: cmp.Or(name, userName)}, hostID, files)
	member.SetRoundTrip(0)
	err := member.Do(wire.Action{Verb: wire.Create})
	if err == nil {
		err = play(&app.Online{
			Lobby:     hostMember{Member: member, address: s.Public.Or(listener.Addr())},
			Boards:    scores.View{Store: s.scores, PlayerID: hostID, Owner: hostID},
			IdleLimit: neverIdle,
		})
	}
	member.Exit(false)
	stop()
	return errors.Join(err, wait())
}

// startServing runs Serve in the background, and returns once the server has its lobby. wait gives Serve's result.
func (s *Server) startServing(ctx context.Context, listener net.Listener) (wait func() error) {
	accepting, served := make(chan struct{}), make(chan error, 1)
	watched := watchedListener{Listener: listener, accepting: sync.OnceFunc(func() { close(accepting) })}
	go func() { served <- s.Serve(ctx, watched) }()
	<-accepting
	return sync.OnceValue(func() error { return <-served })
}

// Players counts those who are connected. A host is not among them.
func (s *Server) Players() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.playing)
}

// watchedListener tells when a server has begun to accept.
type watchedListener struct {
	net.Listener
	accepting func()
}

func (l watchedListener) Accept() (net.Conn, error) {
	l.accepting()
	return l.Listener.Accept()
}

// hostMember is the app.Lobby of the host.
type hostMember struct {
	*lobby.Member
	address Address
}

func (hostMember) Connection() wire.Connection { return wire.Connection{Direct: true} }

func (m hostMember) Commands() wire.Commands {
	return wire.Commands{Join: m.address.Command("ssh -t", "join")}
}
