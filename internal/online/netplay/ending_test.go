package netplay

import (
	"context"
	"errors"
	"io"
	"strings"
	"testing"
	"time"

	"neonbreak/internal/app"
	"neonbreak/internal/dev/gametest"
	"neonbreak/internal/dev/termtest"
	"neonbreak/internal/game"
	"neonbreak/internal/game/live"
	"neonbreak/internal/online/lobby"
	"neonbreak/internal/online/wire"
	"neonbreak/internal/save/settings"
	"neonbreak/term"
	"neonbreak/world"
)

// openApp runs the real screens for a player, in a game of their own.
func (p *player) openApp(request game.Request) *termtest.Terminal {
	terminal := termtest.New(termtest.Options{Cols: 80, Rows: 24})
	profile, err := term.Detect(func(name string) string { return map[string]string{"TERM": "xterm-kitty"}[name] })
	p.rig.succeeds(err)
	config := app.Config{
		Tty: terminal, Settings: settings.Default(), Files: p.Client, Guard: unguarded,
		Seed: p.rig.lobby.Seed, Launch: &live.Launch{Request: request},
		Online: &app.Online{Lobby: p.Client, Boards: p.Client, IdleLimit: time.Hour},
	}
	config.Terminal.Profile = profile
	config.Settings.FPS = 5
	config.SaveSettings = func(_, _ settings.Settings) error { return nil }
	ended := make(chan error)
	go func() { ended <- app.New(config).Run(context.Background()) }()
	p.rig.Cleanup(func() {
		if p.rig.Failed() {
			p.rig.Log(terminal.Text())
		}
		terminal.Type("\x03")
		p.rig.succeeds(<-ended)
		terminal.Unplug()
	})
	return terminal
}

// statusAfter is how the game on the player's screen will stand after some ticks in which they do nothing.
func (p *player) statusAfter(ticks int) world.Status {
	p.mu.Lock()
	s := p.session
	p.mu.Unlock()
	if s == nil {
		return world.Status{}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	w := s.shown.CopyTo(nil)
	for ; ticks > 0 && !w.Status().Over(); ticks-- {
		w.Step([]world.Command{{}})
	}
	return w.Status()
}

// loseEnding has a player see their game end, on a link that has failed just before. It then restarts the server.
func (r *rig) loseEnding(killed bool) (p *player, terminal *termtest.Terminal, endedAt int) {
	kept := r.keepRooms(r.TempDir())
	p = r.connect("ada", far)
	terminal = p.openApp(gametest.Request("classic"))
	approachEnding := func(ticks int) {
		for !p.statusAfter(ticks).Over() {
			time.Sleep(100 * time.Millisecond)
		}
	}
	// A server that is killed loses ticks which it had confirmed.
	approachEnding(2 * world.TickRate)
	folder := kept.files(killed)
	approachEnding(world.TickRate / 2)
	p.link.Load().stall(time.Hour)
	r.eventually("the ending", func() bool { return p.statusAfter(0).Over() })
	endedAt = p.statusAfter(0).Tick
	kept.restartWith(folder)
	return p, terminal, endedAt
}

// dieOffline has a player see their game end just after the network has gone down, and leave its screen.
func (r *rig) dieOffline() (p *player, seen world.Status) {
	p = r.connect("ada", far)
	me := p.startSolo(gametest.Request("classic"))
	for !p.statusAfter(world.TickRate / 2).Over() {
		time.Sleep(100 * time.Millisecond)
		me.look()
	}
	p.down.Store(true)
	r.succeeds(p.link.Load().Close())
	r.eventually("the ending", func() bool {
		me.look()
		return me.world.Status().Over()
	})
	me.Leave()
	p.does(wire.Action{Verb: wire.Leave})
	return p, me.world.Status()
}

func TestAnEndingThatThePlayerHasLeftReachesTheServerOnTheNextLink(t *testing.T) {
	serve(t, func(r *rig) {
		p, seen := r.dieOffline()
		ending := p.PendingEnding()
		if ending == nil {
			t.Fatal("the ending has been forgotten")
		}
		time.AfterFunc(10*time.Second, func() { p.down.Store(false) })
		r.eventually("the ending to arrive", func() bool {
			if p.Place().GameID != 0 {
				t.Fatal("the game has come back")
			}
			return p.PendingEnding() == nil
		})
		entry, err := ending.Await(context.Background())
		if err != nil || entry.Rank != 1 || entry.Score != seen.Score {
			t.Errorf("the player saw %+v, and is told of %+v, %v", seen, entry, err)
		}
		r.rankedOnce(seen.Tick)
	})
}

func TestAnEndingReachesTheServerAfterANewLogin(t *testing.T) {
	serve(t, func(r *rig) {
		p, seen := r.dieOffline()
		config := Config{Guard: unguarded, Ending: p.PendingEnding()}
		config.Dial = func(bool) (io.ReadWriteCloser, error) { return p.dial(far), nil }
		p.Close(false)
		again, err := Connect(context.Background(), config)
		r.succeeds(err)
		defer again.Close(false)
		r.rankedOnce(seen.Tick)
	})
}

func TestThePlayerIsToldOfAnEndingThatCameTooLate(t *testing.T) {
	serve(t, func(r *rig) {
		p, _ := r.dieOffline()
		time.AfterFunc(2*lobby.SeatKept, func() { p.down.Store(false) })
		_, err := p.PendingEnding().Await(context.Background())
		if notice := p.TakeNotice(); !errors.Is(err, ErrEndingLost) || !strings.Contains(notice, "last moments") {
			t.Errorf("the wait ends with %v, and the notice is %q", err, notice)
		}
	})
}

func (r *rig) sees(terminal *termtest.Terminal, text string) {
	r.Helper()
	r.eventually(text, func() bool { return strings.Contains(terminal.Text(), text) })
}

// rankedOnce checks that a player's only run is on the board, and ended at a tick.
func (r *rig) rankedOnce(endedAt int) {
	const name = "ada"
	r.Helper()
	// Until it ends again, the run stands as the stopped server saved it.
	time.Sleep(10 * time.Second)
	ticks := r.played(name).Ticks()
	latest, err := r.lobby.Scores.Latest(name)
	r.succeeds(err)
	if len(latest) != 1 || latest[0].Rank != 1 || ticks != endedAt {
		r.Errorf("the player saw it end at tick %d, and the server has %+v", endedAt, latest)
	}
}

func TestAnEndingThatTheServerMissedStandsIfItLostNoTicks(t *testing.T) {
	serve(t, func(r *rig) {
		_, terminal, endedAt := r.loseEnding(false)
		r.rankedOnce(endedAt)
		r.sees(terminal, "YOU DIED")
	})
}

func TestAnEndingThatACrashUndoesIsPlayedAgain(t *testing.T) {
	serve(t, func(r *rig) {
		p, terminal, endedAt := r.loseEnding(true)
		r.sees(terminal, "PAUSED")
		if now := p.statusAfter(0); now.Over() || now.Tick == 0 || now.Tick >= endedAt {
			r.Fatalf("it ended at tick %d, and is back at %+v", endedAt, now)
		}
		terminal.Type("\r")
		r.sees(terminal, "YOU DIED")
		r.rankedOnce(p.statusAfter(0).Tick)
	})
}

func TestNoNumberOfLostLinksCountsAsSlowMotion(t *testing.T) {
	serve(t, func(r *rig) {
		p := r.connect("ada", far)
		terminal := p.openApp(gametest.Request("blitz"))
		for range 45 {
			time.Sleep(300 * time.Millisecond)
			p.link.Load().stall(4 * time.Second)
			r.eventually("the pause", func() bool { return strings.Contains(terminal.Text(), "PAUSED") })
			time.Sleep(5 * time.Second)
			terminal.Type("\r")
		}
		if p.sessionOf(p.Place().GameID).Assisted() {
			t.Error("the run has been moved to the assisted board")
		}
	})
}
