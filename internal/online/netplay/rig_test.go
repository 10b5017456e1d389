package netplay

import (
	"context"
	"errors"
	"io"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"neonbreak/internal/dev/gametest"
	"neonbreak/internal/game"
	"neonbreak/internal/game/bot"
	"neonbreak/internal/game/live"
	"neonbreak/internal/game/replay"
	"neonbreak/internal/online/lobby"
	"neonbreak/internal/online/wire"
	"neonbreak/internal/save"
	"neonbreak/internal/save/scores"
	"neonbreak/levels"
	"neonbreak/world"
)

func unguarded(work func()) { work() }

// rig is a server on a fake clock.
type rig struct {
	*testing.T
	// swapping guards lobby, which a restart replaces while clients dial.
	swapping sync.Mutex
	lobby    *lobby.Lobby
	files    save.Folders
	running  sync.WaitGroup
	seeds    atomic.Uint64
	// idleLimit applies to the links that are made after it is set.
	idleLimit time.Duration
}

func serve(t *testing.T, script func(r *rig)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		ctx, stop := context.WithCancel(context.Background())
		folder := t.TempDir()
		r := &rig{T: t, files: save.Folders{Config: folder, Data: folder}, idleLimit: time.Hour}
		r.lobby = &lobby.Lobby{Context: ctx, Guard: unguarded, Scores: scores.New(folder)}
		r.lobby.Seed = func() uint64 { return r.seeds.Add(1) }
		t.Cleanup(func() {
			stop()
			r.running.Wait()
			r.lobby.Wait()
			r.succeeds(r.lobby.Scores.Close())
		})
		script(r)
	})
}

func (r *rig) succeeds(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

func (r *rig) eventually(what string, holds func() bool) {
	r.Helper()
	for range 6000 {
		if holds() {
			return
		}
		time.Sleep(10 * time.Millisecond)
	}
	r.Fatal("waited a minute for " + what)
}

// player is a client, and its newest link.
type player struct {
	*Client
	rig   *rig
	name  string
	files save.Folders
	// login is the name that the next link logs in with, and down keeps any from being made.
	login atomic.Pointer[string]
	down  atomic.Bool
	link  atomic.Pointer[end]
	dials atomic.Uint64
	// endLast returns once the server has let the player's last link go.
	endLast func()
}

func (r *rig) connect(name string, n network) *player {
	r.Helper()
	p := &player{rig: r, name: name, endLast: func() {}}
	p.files = save.Folders{Data: r.TempDir(), Levels: r.files.LevelFolder()}
	p.login.Store(&name)
	dial := func(bool) (io.ReadWriteCloser, error) {
		if p.down.Load() {
			return nil, errors.New("the network is down")
		}
		return p.dial(n), nil
	}
	var err error
	p.Client, err = Connect(context.Background(), Config{Guard: unguarded, Dial: dial})
	r.succeeds(err)
	r.Cleanup(func() { p.Close(false) })
	return p
}

func (p *player) dial(n network) *end {
	client, server := newPair(n, uint64(p.name[0])<<8+2*p.dials.Add(1))
	p.link.Store(client)
	p.endLast()
	p.endLast = p.rig.accept(*p.login.Load(), p.files, server)
	return client
}

// accept serves a link as a host would. A name with the mark of a guest is a guest's.
func (r *rig) accept(name string, kept save.Player, stream io.ReadWriteCloser) (end func()) {
	r.swapping.Lock()
	lobby := r.lobby
	r.swapping.Unlock()
	ctx, stop := context.WithCancel(lobby.Context)
	ended := make(chan struct{})
	context.AfterFunc(ctx, func() { _ = stream.Close() })
	r.running.Go(func() {
		defer close(ended)
		defer stop()
		peer, err := Accept(stream)
		if err != nil {
			return
		}
		who, record := replay.Player{ID: name, Name: name}, &WatchedFiles{Player: kept}
		if strings.HasPrefix(name, wire.GuestMark) {
			who.ID = ""
			record.Player = &save.Guest{Folders: r.files}
		}
		member := lobby.Enter(who, name, record)
		quit, err := peer.Serve(ctx, Player{
			Member: member, Scores: scores.View{Store: lobby.Scores}, Files: record,
			Guard: unguarded, IdleLimit: r.idleLimit, Secret: []byte("secret"),
		})
		member.Exit(!quit)
		if err != nil {
			peer.Dismiss(err, false)
		}
	})
	return func() {
		stop()
		<-ended
	}
}

func (p *player) does(action wire.Action) {
	p.rig.Helper()
	p.rig.succeeds(p.Do(action))
}

// pilot sits at a session as a screen does, and reads it after every tick.
type pilot struct {
	live.Session
	ticked chan struct{}
	// heard counts the events of each kind.
	heard map[world.EventKind]int
	world world.World
}

func newPilot(open func(ticked chan<- struct{}) live.Session) *pilot {
	p := &pilot{ticked: make(chan struct{}, 1), heard: map[world.EventKind]int{}}
	p.Session = open(p.ticked)
	p.look()
	return p
}

func (p *pilot) look() {
	var events []world.Event
	p.world, events = p.Read()
	for _, e := range events {
		p.heard[e.Kind]++
	}
}

func (p *pilot) tick() int { return p.world.Status().Tick }

func (p *pilot) corrections() Corrections { return p.Session.(*Session).Corrections() }

// fly has a bot play until the game is done or some time has passed.
func (p *pilot) fly(skill bot.Skill, length time.Duration) {
	info := p.Info()
	flier := info.Game().NewBot(skill, max(0, info.Seat), info.Seed)
	deadline := time.After(length)
	for {
		select {
		case <-deadline:
			return
		case <-p.Done():
			p.look()
			return
		case <-p.ticked:
			p.look()
			if info.Seat != live.Spectator && !p.world.Status().Over() {
				p.Send(flier.Command(p.world))
			}
		}
	}
}

func flyTogether(pilots []*pilot, skill bot.Skill, length time.Duration) {
	var flying sync.WaitGroup
	for _, p := range pilots {
		flying.Go(func() { p.fly(skill, length) })
	}
	flying.Wait()
}

func (p *player) startSolo(request game.Request) *pilot {
	p.rig.Helper()
	return newPilot(func(ticked chan<- struct{}) live.Session {
		session, err := p.StartSolo(live.Launch{Request: request}, ticked)
		p.rig.succeeds(err)
		return session
	})
}

func (p *player) sitInRoom() *pilot {
	p.rig.Helper()
	p.rig.eventually("the room's game", func() bool { return p.Place().GameID != 0 })
	return newPilot(p.Sit)
}

// gather brings players into one room.
func (r *rig) gather(n network, names ...string) []*player {
	r.Helper()
	var party []*player
	for _, name := range names {
		p := r.connect(name, n)
		p.does(wire.Action{Verb: wire.QuickJoin})
		r.eventually("a room", func() bool { return p.Place().Code != "" })
		party = append(party, p)
	}
	return party
}

// startParty returns a pilot for each player.
func (r *rig) startParty(party []*player, mode string) []*pilot {
	r.Helper()
	request := game.Request{Mode: gametest.Mode(mode), Difficulty: levels.Normal}
	party[0].does(wire.Action{Verb: wire.Choose, Request: request})
	for _, p := range party[1:] {
		p.does(wire.Action{Verb: wire.SetReady, On: true})
	}
	time.Sleep(time.Second)
	party[0].does(wire.Action{Verb: wire.Start})
	var pilots []*pilot
	for _, p := range party {
		pilots = append(pilots, p.sitInRoom())
	}
	return pilots
}

// played is the server's replay of a player's last run. It must verify.
func (r *rig) played(name string) *replay.Replay {
	r.Helper()
	var latest []scores.Entry
	r.eventually("a saved run", func() bool {
		latest, _ = r.lobby.Scores.Latest(name)
		return len(latest) > 0
	})
	recording, err := r.lobby.Scores.OpenReplay(latest[0])
	r.succeeds(err)
	_, err = recording.Verify()
	r.succeeds(err)
	return recording
}

// eventsIn counts the events of each kind in a replay.
func eventsIn(recording *replay.Replay) map[world.EventKind]int {
	counts := map[world.EventKind]int{}
	cursor := recording.Start()
	for cursor.Step() {
		for _, e := range cursor.World.Events() {
			counts[e.Kind]++
		}
	}
	return counts
}
