package sshserver

import (
	"errors"

	"golang.org/x/crypto/ssh"
)

// The entries of a connection's ssh.Permissions. A guest has none.
const (
	// idExtension is the playerID of the key that was proved.
	idExtension = "neonbreak-id"
	// hashExtension is its keyHash, which differs only for a certificate.
	hashExtension = "neonbreak-hash"
	// keyExtension is its fingerprint.
	keyExtension = "neonbreak-key"
)

const maxKeysTried = 20

// authentication takes a player's identity only from a key whose signature has
// been checked. A key that was merely offered counts for nothing.
func (s *Server) authentication() *ssh.ServerConfig {
	config := &ssh.ServerConfig{
		ServerVersion: "SSH-2.0-neonbreak",
		MaxAuthTries:  maxKeysTried,
		PublicKeyCallback: func(_ ssh.ConnMetadata, key ssh.PublicKey) (*ssh.Permissions, error) {
			return &ssh.Permissions{}, s.authorize(key)
		},
		VerifiedPublicKeyCallback: identify,
	}
	config.AddHostKey(s.key)
	if s.authorized != nil {
		return config
	}
	config.KeyboardInteractiveCallback = acceptKeylessGuest
	config.NoClientAuth = true
	config.NoClientAuthCallback = acceptNamedGuest
	return config
}

// identify is called once a client has proved that it holds a key.
func identify(_ ssh.ConnMetadata, key ssh.PublicKey, _ *ssh.Permissions, _ string) (*ssh.Permissions, error) {
	extensions := map[string]string{
		idExtension: playerID(key), hashExtension: keyHash(key), keyExtension: fingerprint(key),
	}
	return &ssh.Permissions{Extensions: extensions}, nil
}

// acceptKeylessGuest answers keyboard-interactive login, which clients try after their keys. It asks no question.
func acceptKeylessGuest(ssh.ConnMetadata, ssh.KeyboardInteractiveChallenge) (*ssh.Permissions, error) {
	return &ssh.Permissions{}, nil
}

// acceptNamedGuest answers a login with no authentication. Clients try that before their keys, so it is only for those
// who log in as the user guest.
func acceptNamedGuest(conn ssh.ConnMetadata) (*ssh.Permissions, error) {
	if conn.User() != guestName {
		return nil, errors.New("try a key first")
	}
	return &ssh.Permissions{}, nil
}

// authorize reads the file each time, so that an edit needs no restart.
func (s *Server) authorize(key ssh.PublicKey) error {
	if s.authorized == nil || s.isAdmin(playerID(key)) {
		return nil
	}
	players, err := s.authorized.load()
	if err != nil {
		return err
	}
	if !players.has(playerID(key)) {
		return errors.New("not an authorized key")
	}
	return nil
}
