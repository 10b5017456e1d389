package sshserver

import (
	"context"
	"errors"
	"io"

	"neonbreak/internal/online/netplay"
)

// errRelinked ends a link whose client has made another.
var errRelinked = errors.New("this link has been replaced")

// linkStream is a session's channel, read no faster than the limit on input.
type linkStream struct{ *tty }

func (s linkStream) Close() error { return s.conn.Close() }

// activeLink is a link that is being served. ended is closed once its player is out of the lobby.
type activeLink struct {
	end   context.CancelCauseFunc
	ended chan struct{}
}

// linkKey has the player's ID, so that a token that has leaked is of no use against a key's link.
type linkKey struct{ id, token string }

// replaceLink ends the client's last link, which the server may not know to be dead yet.
func (s *Server) replaceLink(key linkKey, end context.CancelCauseFunc) (release func()) {
	link := &activeLink{end: end, ended: make(chan struct{})}
	s.mu.Lock()
	last := s.links[key]
	s.links[key] = link
	s.mu.Unlock()
	if last != nil {
		last.end(errRelinked)
		<-last.ended
	}
	return func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		if s.links[key] == link {
			delete(s.links, key)
		}
		close(link.ended)
	}
}

// ServeLink serves a player who runs the game themselves, with "neonbreak connect".
func (s *Channel) ServeLink() error {
	if s.hasPty {
		return errors.New("that command is for programs; to play, run: neonbreak connect HOST")
	}
	stream := linkStream{&tty{Channel: s}}
	peer, err := netplay.Accept(stream)
	if errors.Is(err, io.EOF) {
		return nil
	}
	if err != nil {
		return err
	}
	ctx, end := context.WithCancelCause(s.ctx)
	defer end(nil)
	// A link that has died may be stuck in a write.
	cancelClose := context.AfterFunc(ctx, func() {
		if errors.Is(context.Cause(ctx), errRelinked) {
			_ = stream.Close()
		}
	})
	defer cancelClose()
	release := s.server.replaceLink(linkKey{s.ID(), peer.Token()}, end)
	defer release()

	files := &netplay.WatchedFiles{Player: s.server.filesOf(s.ID())}
	err = s.visit(files, func(v visit) (dropped bool, err error) {
		quit, err := peer.Serve(ctx, netplay.Player{
			Member: v.member, Scores: s.Scores(), Files: files,
			Guard: s.guard, IdleLimit: s.server.Limits.Idle, Invitation: s.invitation(), Secret: s.server.secret,
		})
		return !quit, err
	})
	if err != nil {
		peer.Dismiss(err, errors.Is(err, errStopping) || errors.Is(err, errCrashed))
	}
	return nil
}
