package term_test

import (
	"bytes"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"pgregory.net/rapid"

	"neonbreak/internal/dev/termtest"
	"neonbreak/internal/draw/neon"
	"neonbreak/term"
	"neonbreak/term/probe"
)

// tcell paints a terminal with localEnv, and the encoder one with remoteEnv.
var (
	localEnv  = []string{"TERM", "xterm-256color"}
	remoteEnv = []string{"TERM", "xterm-256color", "SSH_TTY", "/dev/pts/0"}
)

// environment is a getenv for the given names and values.
func environment(pairs ...string) func(string) string {
	return func(name string) string {
		for i := 0; i < len(pairs); i += 2 {
			if pairs[i] == name {
				return pairs[i+1]
			}
		}
		return ""
	}
}

func unguarded(work func()) { work() }

// testScreen is a screen on an emulated terminal.
type testScreen struct {
	*term.Screen
	terminal *termtest.Terminal
	probe    probe.Probe
}

func open(t rapid.TB, env []string, options termtest.Options, depth term.Depth) *testScreen {
	t.Helper()
	profile, err := term.Detect(environment(env...))
	if err != nil {
		t.Fatal(err)
	}
	terminal := termtest.New(options)
	questions := new(probe.Probe).Questions(profile)
	screen, err := term.Open(terminal, profile, questions, neon.Palette(depth, false), unguarded)
	if err != nil {
		t.Fatal(err)
	}
	s := &testScreen{Screen: screen, terminal: terminal}
	s.probe.Profile = profile
	return s
}

func (s *testScreen) closeAndUnplug() {
	s.Close()
	s.terminal.Unplug()
}

// show sends a frame, and returns the writes that it took. It must run in a synctest bubble.
func (s *testScreen) show() []termtest.Write {
	synctest.Wait()
	before := len(s.terminal.Writes())
	s.Show(time.Now())
	synctest.Wait()
	return s.terminal.Writes()[before:]
}

func TestAFrameIsOneSynchronizedWriteAndAStillOneIsNone(t *testing.T) {
	const begin, endAndStatusRequest = "\x1b[?2026h", "\x1b[?2026l\x1b[5n"
	for _, env := range [][]string{localEnv, remoteEnv} {
		synctest.Test(t, func(t *testing.T) {
			screen := open(t, env, termtest.Options{Cols: 20, Rows: 5}, term.TrueColor)
			defer screen.closeAndUnplug()
			for x, frame := range []string{"first", "second"} {
				time.Sleep(time.Second)
				screen.Canvas().Set(x, 2, neon.Cyan.At(neon.Full))
				writes := screen.show()
				if len(writes) != 1 {
					t.Fatalf("%q: the %s frame took %d writes", env, frame, len(writes))
				}
				data := string(writes[0].Data)
				if !strings.HasPrefix(data, begin) || !strings.HasSuffix(data, endAndStatusRequest) {
					t.Errorf("%q: the %s frame is %q", env, frame, data)
				}
			}
			if writes := screen.show(); len(writes) != 0 {
				t.Errorf("%q: an unchanged frame wrote %q", env, writes[0].Data)
			}
		})
	}
}

func TestEveryTerminalDrawsAndIsRestoredWithNoAnswerLeftOver(t *testing.T) {
	names := []string{
		"xterm-256color", "tmux-256color", "screen", "linux", "vt100", "never-heard-of-it", "", "../../etc/x",
	}
	for _, name := range names {
		for _, sshTTY := range []string{"", "/dev/pts/0"} {
			synctest.Test(t, func(t *testing.T) { checkDrawsAndRestores(t, []string{"TERM", name, "SSH_TTY", sshTTY}) })
		}
	}
}

func checkDrawsAndRestores(t *testing.T, env []string) {
	t.Helper()
	screen := open(t, env, termtest.Options{Cols: 20, Rows: 5, RoundTrip: 200 * time.Millisecond}, term.Colors16)
	terminal := screen.terminal
	defer terminal.Unplug()
	screen.WantKeyReleases(true)
	for _, text := range []string{"hello", "world"} {
		screen.Canvas().Text(2, 2, text, neon.White.At(neon.Full))
		screen.Show(time.Now())
		time.Sleep(300 * time.Millisecond)
	}
	if col, row, _ := terminal.Find("world"); col != 2 || row != 2 {
		t.Errorf("%q shows:\n%s", env, terminal.Text())
	}
	screen.Canvas().Clear()
	screen.Show(time.Now())
	screen.Close()
	time.Sleep(time.Second)
	if left := terminal.Unrestored(); len(left) > 0 || terminal.Unread() > 0 {
		t.Errorf("%q is left with %v and %d answers", env, left, terminal.Unread())
	}
	for _, write := range terminal.Writes() {
		if bytes.ContainsRune(write.Data, '▀') {
			t.Errorf("%q was sent an upper half block", env)
		}
	}
}
