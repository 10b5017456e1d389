package app_test

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"neonbreak/internal/app"
	"neonbreak/internal/dev/gametest"
	"neonbreak/internal/dev/lobbytest"
	"neonbreak/internal/dev/termtest"
	"neonbreak/internal/game"
	"neonbreak/internal/game/bot"
	"neonbreak/internal/game/live"
	"neonbreak/internal/online/wire"
	"neonbreak/internal/save"
	"neonbreak/internal/save/scores"
	"neonbreak/internal/save/settings"
	"neonbreak/term"
	"neonbreak/term/probe"
	"neonbreak/world"
	"neonbreak/world/arena"
)

const (
	ms    = time.Millisecond
	enter = "\r"
	esc   = "\x1b"
	down  = "\x1b[B"
	right = "\x1b[C"
)

// session is the real app on an emulated terminal, in fake time.
type session struct {
	*testing.T
	*termtest.Terminal
	folders save.Folders
	done    chan struct{}
	err     error

	mu    sync.Mutex
	state world.World
}

// setup is how a session starts. Its zero value opens the title at 80×24.
type setup struct {
	terminal termtest.Options
	launch   *live.Launch
	settings func(*settings.Settings)
	folders  save.Folders
	checkup  *app.Checkup
	// remote puts the terminal at the far end of a link.
	remote bool
	// recovers lets the app panic.
	recovers bool
	// configure, if set, has the last word on the config.
	configure func(*app.Config)
	// online, if set, puts the player on a server.
	online func(*scores.Store) *app.Online
}

func mode(name string) *live.Launch { return new(live.LaunchOf(gametest.Setup(name))) }

func custom(text string) *live.Launch { return new(live.LaunchOf(gametest.Level(text))) }

func byBot(launch *live.Launch) *live.Launch {
	launch.Bot = new(bot.Expert)
	return launch
}

func newFolders(t *testing.T) save.Folders {
	t.Helper()
	return save.Folders{Config: t.TempDir(), Data: t.TempDir()}
}

// play runs a script against the app, quits with Ctrl+C, and checks that the
// terminal is as it was found.
func play(t *testing.T, with setup, script func(s *session)) {
	t.Helper()
	if with.terminal.Cols == 0 {
		with.terminal.Cols, with.terminal.Rows = 80, 24
	}
	if with.folders == (save.Folders{}) {
		with.folders = newFolders(t)
	}
	configFile := settings.File(with.folders.ConfigFile())
	userSettings, err := configFile.Load()
	if err != nil {
		t.Fatal(err)
	}
	if with.settings != nil {
		with.settings(&userSettings)
	}
	profile, _ := term.Detect(func(name string) string { return map[string]string{"TERM": "xterm-kitty"}[name] })
	profile.Remote = with.remote
	synctest.Test(t, func(t *testing.T) {
		s := &session{T: t, Terminal: termtest.New(with.terminal), folders: with.folders, done: make(chan struct{})}
		scoreStore := scores.New(with.folders.Data)
		defer scoreStore.Close()
		var online *app.Online
		if with.online != nil {
			online = with.online(scoreStore)
		}
		config := app.Config{
			Tty:          s.Terminal,
			Terminal:     probe.Terminal{Profile: profile},
			Settings:     userSettings,
			SaveSettings: configFile.Save,
			Files:        with.folders,
			Scores:       scoreStore,
			Guard:        unguarded,
			Seed:         func() uint64 { return 7 },
			Launch:       with.launch,
			Checkup:      with.checkup,
			Online:       online,
			Observer:     s.observe,
		}
		if with.configure != nil {
			with.configure(&config)
		}
		application := app.New(config)
		go func() {
			defer close(s.done)
			if with.recovers {
				defer func() { _ = recover() }()
			}
			s.err = application.Run(context.WithoutCancel(t.Context()))
		}()
		defer s.finish()
		s.wait(20 * ms)
		script(s)
	})
}

// unguarded runs work and lets a panic in it fail the test.
func unguarded(work func()) { work() }

func (s *session) finish() {
	s.Type("\x03")
	<-s.done
	time.Sleep(time.Minute)
	if left := s.Unrestored(); len(left) > 0 && s.err == nil {
		s.Errorf("the terminal is left with %v", left)
	}
	s.Unplug()
}

func (s *session) observe(_ game.Game, w world.World) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.state = w.CopyTo(nil)
}

// snapshot is the game as of its last tick.
func (s *session) snapshot() world.World {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.state
}

func (s *session) world() *arena.World { return s.snapshot().(*arena.World) }

func (s *session) me() arena.Player { return s.world().Players[0] }

func (s *session) wait(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

func (s *session) press(keys ...string) {
	for _, key := range keys {
		s.Type(key)
		s.wait(80 * ms)
	}
}

func (s *session) tap(col, row int) {
	s.press(fmt.Sprintf("\x1b[<0;%d;%dM\x1b[<0;%[1]d;%[2]dm", col+1, row+1))
}

func (s *session) click(text string) {
	s.Helper()
	s.sees(text)
	col, row, _ := s.Find(text)
	s.tap(col, row)
}

// choose moves down a menu to the row that begins with a label, and presses Enter.
func (s *session) choose(label string) {
	s.Helper()
	s.moveTo(label, func() { s.press(down) })
	s.press(enter)
}

// moveTo steps through a menu until its cursor is on the row that begins with a label.
func (s *session) moveTo(label string, step func()) {
	s.Helper()
	const longestMenu = 40
	for range longestMenu {
		if strings.Contains(s.Text(), "▸ "+label) || strings.Contains(s.Text(), "> "+label) {
			return
		}
		step()
	}
	s.sees("▸ " + label)
}

// titleRowTo is the row of the title that leads to a label, which may be that row's own.
func titleRowTo(label string) string {
	switch label {
	case "Play", "Play together", "Daily", "Campaign", "More modes", "Options":
		return label
	case "Scores", "Catalog":
		return "Scores and catalog"
	case "Help", "Difficulty":
		return "Options and help"
	}
	return "More modes"
}

// open goes from the opening or the title to a mode or a screen, whichever menu it is in.
func (s *session) open(label string) {
	s.Helper()
	if strings.Contains(s.Text(), "any key skips") {
		s.press("x")
	}
	row := titleRowTo(label)
	s.click(row)
	if row != label {
		s.choose(label)
	}
}

func (s *session) sees(texts ...string) {
	s.Helper()
	for _, text := range texts {
		if !strings.Contains(s.Text(), text) {
			s.Fatalf("%q is not on the screen:\n%s", text, s.Text())
		}
	}
}

// awaits waits up to a minute of game time for some text.
func (s *session) awaits(text string) {
	s.Helper()
	for range 600 {
		if strings.Contains(s.Text(), text) {
			return
		}
		s.wait(100 * ms)
	}
	s.sees(text)
}

func (s *session) expect(ok bool, format string, args ...any) {
	s.Helper()
	if !ok {
		s.Errorf(format, args...)
	}
}

// must ends the test if a step of its set-up has failed.
func (s *session) must(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

// moves checks the direction in which the ship is being steered.
func (s *session) moves(x, y int8) {
	s.Helper()
	c := s.me().Command
	s.expect(c.MoveX == x && c.MoveY == y, "the ship moves (%d, %d), want (%d, %d)", c.MoveX, c.MoveY, x, y)
}

// stands waits a second, and reports whether the game stood still.
func (s *session) stands() bool {
	before := s.world().Tick
	s.wait(time.Second)
	return s.world().Tick == before
}

// testLobby is a member of a real lobby, with what an SSH server would add.
type testLobby struct{ *lobbytest.Member }

func (testLobby) Connection() wire.Connection { return wire.Connection{} }

func (testLobby) Commands() wire.Commands {
	return wire.Commands{Join: "ssh -p 2222 -t HOST join", Sound: "ssh -p 2222 HOST sound CODE | neonbreak listen"}
}
