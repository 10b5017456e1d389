//go:build unix

package sshserver

import (
	"context"
	"errors"
	"io"
	"sync/atomic"
	"testing"

	"golang.org/x/crypto/ssh"

	"neonbreak/internal/dev/termtest"
	"neonbreak/internal/online/netplay"
)

func serveLinks(t *testing.T) *rig {
	t.Helper()
	return serve(t, func(config *Config) {
		config.Handle = func(s *Channel) int {
			if err := s.ServeLink(); err != nil {
				t.Error(err)
			}
			return 0
		}
	})
}

// abandonedStream is left open when its client closes it, so the server does not know that the link is dead.
type abandonedStream struct {
	*io.PipeReader
	io.Writer
}

func (r *rig) openLink(key ssh.Signer) abandonedStream {
	_, session := r.session("ada", key)
	fromServer, stdout := io.Pipe()
	session.Stdout = stdout
	stdin, err := session.StdinPipe()
	if err := errors.Join(err, session.Start(netplay.Command)); err != nil {
		r.Error(err)
	}
	return abandonedStream{fromServer, stdin}
}

func TestALinkIsReplacedOnlyByOneWithTheSameKey(t *testing.T) {
	t.Parallel()
	r := serveLinks(t)
	own, other := newKey(t), newKey(t)
	streams := []abandonedStream{r.openLink(own), r.openLink(own), r.openLink(other)}
	var dials atomic.Int64
	client, err := netplay.Connect(context.Background(), netplay.Config{
		Guard: func(work func()) { work() },
		Dial:  func(bool) (io.ReadWriteCloser, error) { return streams[min(2, dials.Add(1)-1)], nil },
	})
	if err != nil {
		t.Fatal(err)
	}
	defer client.Close(false)
	playing := func() (ids []string) {
		r.mu.Lock()
		defer r.mu.Unlock()
		for _, session := range r.playing {
			ids = append(ids, session.ID())
		}
		return ids
	}

	_ = streams[0].Close()
	termtest.Eventually(t, "a second link", func() bool { return dials.Load() == 2 && !client.Connection().Lost })
	if ids := playing(); len(ids) != 1 {
		t.Errorf("after a link with the same key, the players are %v", ids)
	}

	_ = streams[1].Close()
	termtest.Eventually(t, "the client to stop", func() bool { return client.Context().Err() != nil })
	if cause := context.Cause(client.Context()); !errors.Is(cause, netplay.ErrNeedsLogin) {
		t.Errorf("with another key it ends with %v", cause)
	}
	if ids := playing(); ids[0] != playerID(own.PublicKey()) {
		t.Errorf("another key has ended the player's link, and the players are %v", ids)
	}
}
