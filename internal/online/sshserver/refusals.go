package sshserver

import (
	"errors"
	"log/slog"
	"slices"
	"strings"

	"golang.org/x/crypto/ssh"

	"neonbreak/term/plain"
)

// attempt is what a client has tried while logging in. None of it has been proved.
type attempt struct {
	began bool
	user  string
	// offered has the fingerprints of its keys.
	offered []string
}

// follow has a config note its client's attempt.
func (a *attempt) follow(config *ssh.ServerConfig) *ssh.ServerConfig {
	authorize := config.PublicKeyCallback
	config.PublicKeyCallback = func(conn ssh.ConnMetadata, key ssh.PublicKey) (*ssh.Permissions, error) {
		if offered := fingerprint(key); len(a.offered) < maxKeysTried && !slices.Contains(a.offered, offered) {
			a.offered = append(a.offered, offered)
		}
		return authorize(conn, key)
	}
	config.AuthLogCallback = func(conn ssh.ConnMetadata, _ string, _ error) {
		a.began = true
		a.user = userOf(conn)
	}
	return config
}

// userOf is the user name that a client gave, cut to a length that suits a log.
func userOf(conn ssh.ConnMetadata) string { return plain.Text(conn.User(), longestValue) }

// logFailedLogin keeps quiet about port scans, and about those who only wanted the host key.
func (s *Server) logFailedLogin(log *slog.Logger, tried *attempt, err error) {
	if !tried.began {
		log.Debug("no handshake", "error", err)
		return
	}
	why := plain.Text(err.Error(), longestCommand)
	if _, gaveUp := errors.AsType[*ssh.ServerAuthError](err); gaveUp {
		why = "it proved no key that may connect"
	}
	s.counts.refusedLogins.Add(1)
	log.Warn("refused a login", "user", tried.user, "offered", strings.Join(tried.offered, " "), "why", why)
}

// checkBan is left until a command is run. If a banned key were refused at login, its holder would not be told why,
// and their client would go on to log in as a guest.
func (s *Channel) checkBan() error {
	if !s.server.isBanned(s.ID(), s.connection) {
		return nil
	}
	s.server.counts.refusedLogins.Add(1)
	s.log.Warn("refused a login", "user", userOf(s.conn), "key", s.key(), "why", "banned")
	// One line for each connection is enough.
	s.connection.end(errBanned)
	return errBanned
}

// expelled reports whether the cause of a session's end is that its player may not stay.
func expelled(cause error) bool {
	return errors.Is(cause, errKeyRemoved) || errors.Is(cause, errKicked) || errors.Is(cause, errBanned)
}
