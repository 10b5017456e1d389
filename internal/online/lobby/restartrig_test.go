package lobby_test

import (
	"bytes"
	"context"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"neonbreak/internal/dev/gametest"
	"neonbreak/internal/dev/lobbytest"
	"neonbreak/internal/game"
	"neonbreak/internal/game/live"
	"neonbreak/internal/game/replay"
	"neonbreak/internal/online/lobby"
	"neonbreak/internal/online/restart"
	"neonbreak/internal/save"
	"neonbreak/internal/save/scores"
	"neonbreak/levels"
	"neonbreak/world"
)

// process is a server that keeps its rooms, from its start until it is stopped or killed.
type process struct {
	server
	folder string
	keeper *restart.Keeper
	log    bytes.Buffer
	stop   func()
	// disk, if it is set, holds up the restoring of a game until it is closed.
	disk chan struct{}
}

func withRestarts(t *testing.T, script func(p *process)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) { script(boot(t, t.TempDir())) })
}

func boot(t *testing.T, folder string) *process {
	t.Helper()
	p := justStarted(t, folder)
	p.Restore(p.Context)
	return p
}

// justStarted is a server that takes logins, and has not come to any of its rooms yet.
func justStarted(t *testing.T, folder string) *process {
	t.Helper()
	ctx, end := context.WithCancel(context.Background())
	lobby := &lobby.Lobby{
		Context: ctx, Guard: func(work func()) { work() }, Scores: scores.New(folder), Seed: func() uint64 { return 1 },
	}
	p := &process{server: server{t, lobby}, folder: folder}
	p.keeper = &restart.Keeper{
		Lobby: lobby, Path: p.roomsFile(), Log: slog.New(slog.NewTextHandler(&p.log, nil)),
		Files: func(id string) save.Player {
			if p.disk != nil {
				<-p.disk
			}
			return p.files(id)
		},
	}
	p.keeper.Load()
	stopping, stop := context.WithCancel(context.Background())
	var keeping sync.WaitGroup
	keeping.Go(func() { p.keeper.Run(stopping) })
	p.stop = func() {
		stop()
		keeping.Wait()
		end()
		lobby.Wait()
		p.succeeds(lobby.Scores.Close())
	}
	t.Cleanup(p.stop)
	return p
}

func (p *process) roomsFile() string { return filepath.Join(p.folder, "rooms.json") }

func (p *process) files(id string) save.Folders {
	return save.Folders{Data: filepath.Join(p.folder, "players", id)}
}

func (p *process) enter(name string) *lobbytest.Member {
	return lobbytest.Enter(p.Lobby, replay.Player{ID: name, Name: name}, name, p.files(name))
}

// terminate stops the server in good order, and returns its folder.
func (p *process) terminate() string {
	p.stop()
	return p.folder
}

// kill returns a folder that has only what the server had written by now.
func (p *process) kill() string {
	synctest.Wait()
	folder := p.TempDir()
	p.succeeds(os.CopyFS(folder, os.DirFS(p.folder)))
	p.stop()
	return folder
}

// eachEnding runs a script for both of the ways in which a server can end.
func eachEnding(t *testing.T, script func(p *process, end func(*process) string)) {
	t.Helper()
	endings := map[string]func(*process) string{"stopped": (*process).terminate, "killed": (*process).kill}
	for name, end := range endings {
		t.Run(name, func(t *testing.T) {
			withRestarts(t, func(p *process) { script(p, end) })
		})
	}
}

func (p *process) logs(want string) {
	p.Helper()
	synctest.Wait()
	if !strings.Contains(p.log.String(), want) {
		p.Errorf("the log lacks %q:\n%s", want, &p.log)
	}
}

func (p *process) playAlone(name string, setup game.Setup) live.Session {
	p.Helper()
	session, err := p.enter(name).StartSolo(live.LaunchOf(setup), nil)
	if err != nil {
		p.Fatal(err)
	}
	return session
}

// playTogether starts a private room's game, and returns the room's code.
func (p *process) playTogether(mode string, names ...string) (code string, sessions []live.Session) {
	p.Helper()
	members := []*lobbytest.Member{p.enter(names[0])}
	members[0].Create(true)
	p.succeeds(members[0].Choose(game.Request{Mode: gametest.Mode(mode), Difficulty: levels.Normal}))
	code = members[0].Place().Code
	for _, name := range names[1:] {
		m := p.enter(name)
		p.succeeds(m.Join(code))
		m.SetReady(true)
		members = append(members, m)
	}
	p.succeeds(members[0].Start())
	for _, m := range members {
		sessions = append(sessions, m.Sit(nil))
	}
	return code, sessions
}

// comeBack takes a kept seat, and waits until its game has been rebuilt.
func (p *process) comeBack(name string) (*lobbytest.Member, live.Session) {
	p.Helper()
	m := p.enter(name)
	p.reclaims(m, true)
	p.wait(100 * time.Millisecond)
	session := m.Sit(nil)
	if session == nil {
		p.Fatalf("%s has no game: %+v\n%s", name, m.Place(), &p.log)
	}
	return m, session
}

func statusOf(session live.Session) world.Status {
	w, _ := session.Read()
	return w.Status()
}

// onlyRun returns a player's one run, whose replay must be whole and verify, and the only one there is.
func (p *process) onlyRun(name string) (scores.Entry, *replay.Replay) {
	p.Helper()
	synctest.Wait()
	latest, err := p.Scores.Latest(name)
	if err != nil || len(latest) != 1 || len(p.replays()) != 1 {
		p.Fatalf("the runs are %+v, in %v: %v", latest, p.replays(), err)
	}
	recording, err := p.Scores.OpenReplay(latest[0])
	if err != nil {
		p.Fatal(err)
	}
	end, err := recording.Verify()
	if err != nil || !recording.Whole || end.Status().Score != latest[0].Score {
		p.Errorf("%+v has a replay that ends with %+v: %v", latest[0], end.Status(), err)
	}
	return latest[0], recording
}

func (p *process) replays() []string {
	paths, err := filepath.Glob(filepath.Join(p.folder, "replays", "*"))
	p.succeeds(err)
	return paths
}

func (s server) read(path string) string {
	data, err := os.ReadFile(path)
	s.succeeds(err)
	return string(data)
}

func (s server) write(path, text string) { s.succeeds(os.WriteFile(path, []byte(text), 0o600)) }
