package sshserver

import (
	"bytes"
	"context"
	"crypto/ed25519"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"strings"
	"sync"
	"testing"

	"golang.org/x/crypto/ssh"

	"neonbreak/internal/dev/gametest"
	"neonbreak/internal/dev/termtest"
	"neonbreak/internal/game"
	"neonbreak/internal/game/live"
	"neonbreak/internal/game/progress"
	"neonbreak/internal/online/wire"
	"neonbreak/world"
)

func TestMain(m *testing.M) {
	termtest.Overlap()
	termtest.Main(m)
}

type logBuffer struct {
	sync.Mutex
	text bytes.Buffer
}

func (l *logBuffer) Write(p []byte) (int, error) {
	l.Lock()
	defer l.Unlock()
	return l.text.Write(p)
}

func (l *logBuffer) String() string {
	l.Lock()
	defer l.Unlock()
	return l.text.String()
}

// handle is a small command line, with two commands that misbehave.
func handle(s *Channel) int {
	config := s.Config()
	command := strings.Join(s.Args, " ")
	setup := gametest.Setup("practice")
	var enter wire.Action
	var err error
	switch {
	case command == "whoami":
		player, _ := s.player()
		_, err = io.WriteString(s.Stdout(), player.Name)
	case command == "warm up":
		// It opens one more step of heat, and tells what the player had before and after.
		record, _ := config.Files.LoadProgress()
		err = config.Files.AddProgress(progress.Record{Heat: record.Heat + 1})
		after, _ := config.Files.LoadProgress()
		fmt.Fprint(s.Stdout(), record.Heat, after.Heat)
	case command == "panic":
		panic("on purpose")
	case strings.HasPrefix(command, "sound "):
		err = s.StreamSound(s.Args[1])
	default:
		if code, joins := strings.CutPrefix(command, "join "); joins {
			enter = wire.Action{Verb: wire.Join, Text: code}
		} else if command != "" {
			config.Launch = new(live.LaunchOf(setup))
		}
		if command == "doomed" {
			config.Observer = func(game.Game, world.World) { panic("in a match") }
		}
		err = s.Play(config, enter)
	}
	if err != nil {
		_, _ = io.WriteString(s.Stdout(), err.Error())
		return 1
	}
	return 0
}

// rig is a server on loopback, for the length of a test.
type rig struct {
	*testing.T
	*Server
	address string
	log     logBuffer
	stop    func()
}

// newRig listens, but does not serve yet.
func newRig(t *testing.T, change func(*Config)) (*rig, net.Listener) {
	t.Helper()
	r := &rig{T: t}
	config := Config{
		Data:   t.TempDir(),
		Limits: DefaultLimits(),
		Log:    slog.New(slog.NewTextHandler(&r.log, nil)),
		Seed:   func() uint64 { return 1 },
		Handle: handle,
	}
	if change != nil {
		change(&config)
	}
	server, err := New(config)
	if err != nil {
		t.Fatal(err)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	r.Server = server
	r.address = listener.Addr().String()
	return r, listener
}

func serve(t *testing.T, change func(*Config)) *rig {
	t.Helper()
	r, listener := newRig(t, change)
	ctx, cancel := context.WithCancel(context.Background())
	wait := r.startServing(ctx, listener)
	r.stop = func() {
		cancel()
		_ = wait()
	}
	t.Cleanup(r.stop)
	return r
}

func newKey(t *testing.T) ssh.Signer {
	t.Helper()
	_, private, _ := ed25519.GenerateKey(nil)
	key, err := ssh.NewSignerFromKey(private)
	if err != nil {
		t.Fatal(err)
	}
	return key
}

// dial logs in as OpenSSH does: with keys, and failing that by keyboard-interactive.
func (r *rig) dial(user string, keys ...ssh.Signer) (*ssh.Client, error) {
	noQuestions := func(_, _ string, questions []string, _ []bool) ([]string, error) {
		r.Errorf("it asked %q", questions)
		return nil, nil
	}
	client, err := ssh.Dial("tcp", r.address, &ssh.ClientConfig{
		User:            user,
		HostKeyCallback: ssh.FixedHostKey(r.key.PublicKey()),
		Auth:            []ssh.AuthMethod{ssh.PublicKeys(keys...), ssh.KeyboardInteractive(noQuestions)},
	})
	if err == nil {
		r.Cleanup(func() { _ = client.Close() })
	}
	return client, err
}

func (r *rig) session(user string, keys ...ssh.Signer) (*ssh.Client, *ssh.Session) {
	r.Helper()
	client, err := r.dial(user, keys...)
	if err != nil {
		r.Fatal(err)
	}
	session, err := client.NewSession()
	if err != nil {
		r.Fatal(err)
	}
	return client, session
}

func (r *rig) output(command, user string, keys ...ssh.Signer) string {
	r.Helper()
	_, session := r.session(user, keys...)
	out, _ := session.Output(command)
	return string(out)
}

// player is a client with an 80×24 terminal.
type player struct {
	*termtest.Terminal
	t       *testing.T
	client  *ssh.Client
	session *ssh.Session
}

func (r *rig) play(command, user string, keys ...ssh.Signer) *player {
	r.Helper()
	p := &player{Terminal: termtest.New(termtest.Options{Cols: 80, Rows: 24}), t: r.T}
	p.client, p.session = r.session(user, keys...)
	p.session.Stdin = p.Terminal
	p.session.Stdout = p.Terminal
	p.session.Stderr = p.Terminal
	if err := errors.Join(p.session.RequestPty("xterm-256color", 24, 80, nil), p.session.Start(command)); err != nil {
		r.Fatal(err)
	}
	r.Cleanup(func() {
		_ = p.client.Close()
		p.Unplug()
		if r.Failed() {
			r.Logf("%s sees:\n%s", user, p.Text())
		}
	})
	return p
}

func (p *player) sees(text string) *player {
	p.t.Helper()
	termtest.Eventually(p.t, text, func() bool { return strings.Contains(p.Text(), text) })
	return p
}

func (p *player) choose(label string) *player {
	p.t.Helper()
	p.sees(label).Click(label)
	return p
}

func (p *player) toLobby() *player {
	p.t.Helper()
	p.sees("skips").Type("x")
	return p.choose("Play together")
}

func (p *player) leaveGame() {
	p.t.Helper()
	p.Type("p")
	p.choose("Leave the game")
}

// moving waits until the player has been sent some more frames.
func (p *player) moving() {
	p.t.Helper()
	before := len(p.Writes())
	termtest.Eventually(p.t, "frames", func() bool { return len(p.Writes()) > before+10 })
}

// empty reports whether the server has forgotten every connection.
func (r *rig) empty() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return len(r.playing) == 0 && r.connections.count() == 0
}
