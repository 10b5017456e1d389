package sshserver

import (
	"io"
	"net"
	"regexp"
	"sync/atomic"
	"testing"

	"golang.org/x/crypto/ssh"
)

// cuttable passes writes on until it is cut, and then swallows them, as a dead link does.
type cuttable struct {
	io.Writer
	cut *atomic.Bool
}

func (c cuttable) Write(p []byte) (int, error) {
	if c.cut.Load() {
		return len(p), nil
	}
	return c.Writer.Write(p)
}

// playUntilCut is play over a link on which the client's words can be made to vanish.
func (r *rig) playUntilCut(command, user string, keys ...ssh.Signer) (*player, *atomic.Bool) {
	r.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		r.Fatal(err)
	}
	defer listener.Close()
	far, err := net.Dial("tcp", r.address)
	if err != nil {
		r.Fatal(err)
	}
	r.Cleanup(func() { _ = far.Close() })
	cut := &atomic.Bool{}
	go func() {
		near, err := listener.Accept()
		if err != nil {
			return
		}
		defer near.Close()
		go func() { _, _ = io.Copy(cuttable{far, cut}, near) }()
		_, _ = io.Copy(near, far)
	}()
	direct := r.address
	r.address = listener.Addr().String()
	defer func() { r.address = direct }()
	return r.play(command, user, keys...), cut
}

func (p *player) openRoom() (invitation string) {
	p.t.Helper()
	p.toLobby().sees("Come in").sees(" ms").choose("New private room").sees("From a shell")
	return "join " + regexp.MustCompile(`ROOM (\w+)`).FindStringSubmatch(p.Text())[1]
}

func welcoming(c *Config) { c.Welcome = []string{"Come in"} }

func TestAGuestGetsTheirSeatBackAfterASilentDrop(t *testing.T) {
	t.Parallel()
	r := serve(t, func(c *Config) {
		welcoming(c)
		c.Limits.Players = 2
	})
	host := r.play("", "ada", newKey(t))
	invitation := host.openRoom()
	old, cut := r.playUntilCut(invitation, "bo")
	old.choose("Ready")
	host.sees("■ ~bo").choose("Start")
	old.sees("t chat")
	cut.Store(true)
	r.play(invitation, "bo").sees("dash")
	old.sees("you have connected again")
	host.sees("~bo is back")
}

func TestAKeyGetsItsSeatBackFromAnotherWindowAndAfterCtrlC(t *testing.T) {
	t.Parallel()
	r := serve(t, welcoming)
	key := newKey(t)
	first := r.play("", "ada", key)
	invitation := first.openRoom()
	second := r.play(invitation, "ada", key).sees("★ ada")
	first.sees("you have connected again")
	second.Type("\x03")
	if err := second.session.Wait(); err != nil {
		t.Error(err)
	}
	second.sees("is kept for a minute")
	r.play(invitation, "bo").sees("★ ada (away)")
	r.play(invitation, "ada", key).sees("★ ada  □ ~bo")
}

func TestAKickOrABanGivesUpASeatThatIsBeingKept(t *testing.T) {
	t.Parallel()
	r := serve(t, welcoming)
	host := r.play("", "ada", newKey(t))
	invitation := host.openRoom()
	r.play(invitation, "bo", newKey(t)).sees("□ bo").Type("\x03")
	host.sees("bo (away)")
	r.play(invitation, "cy").sees("□ ~cy").Type("\x03")
	host.sees("~cy (away)")
	if _, err := r.admin().Kick("~cy"); err != nil {
		t.Error(err)
	}
	host.sees("~cy has left").sees("bo (away)")
	if _, err := r.admin().Impose(Banned, "bo"); err != nil {
		t.Error(err)
	}
	host.sees("bo has left")
}
