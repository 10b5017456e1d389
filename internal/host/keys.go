package host

import (
	"bytes"
	"crypto/ed25519"
	"crypto/sha256"
	"encoding/hex"
	"encoding/pem"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/crypto/ssh"
)

// loadHostKey reads the server's key, or makes one if there is none. It never replaces a broken one, since players'
// clients would then refuse the server.
func loadHostKey(folder string) (ssh.Signer, error) {
	path := filepath.Join(folder, "host_key")
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		text, err = makeHostKey(path)
	}
	if err != nil {
		return nil, fmt.Errorf("host key: %w", err)
	}
	key, err := ssh.ParsePrivateKey(text)
	if err != nil {
		return nil, fmt.Errorf("%s is not a usable host key (%w); restore it, or move it away to make a new one",
			path, err)
	}
	return key, nil
}

func makeHostKey(path string) ([]byte, error) {
	const private = 0o700
	_, key, err := ed25519.GenerateKey(nil)
	if err != nil {
		return nil, err
	}
	block, err := ssh.MarshalPrivateKey(key, "neonbreak")
	if err != nil {
		return nil, err
	}
	if err := os.MkdirAll(filepath.Dir(path), private); err != nil {
		return nil, err
	}
	// A temporary file has mode 0600, and the key appears whole or not at all.
	draft, err := os.CreateTemp(filepath.Dir(path), ".host_key")
	if err != nil {
		return nil, err
	}
	defer os.Remove(draft.Name())
	if err := errors.Join(pem.Encode(draft, block), draft.Sync(), draft.Close()); err != nil {
		return nil, err
	}
	return pem.EncodeToMemory(block), os.Rename(draft.Name(), path)
}

// idOf names a player by their key, in a form that suits a folder's name.
func idOf(key ssh.PublicKey) string {
	const idBytes = 16
	sum := sha256.Sum256(key.Marshal())
	return hex.EncodeToString(sum[:idBytes])
}

// readAuthorizedKeys refuses options, since to ignore one such as from= would
// let in more than was meant.
func readAuthorizedKeys(path string) (ids []string, err error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("authorized keys: %w", err)
	}
	for n, line := range bytes.Split(bytes.TrimPrefix(text, []byte("\uFEFF")), []byte("\n")) {
		line = bytes.TrimSpace(line)
		if len(line) == 0 || line[0] == '#' {
			continue
		}
		key, _, options, _, err := ssh.ParseAuthorizedKey(line)
		if err != nil || len(options) > 0 {
			return nil, fmt.Errorf("%s:%d: this is not a public key with no options before it", path, n+1)
		}
		ids = append(ids, idOf(key))
	}
	return ids, nil
}

// idExtension is the key, in a connection's ssh.Permissions, of the player's ID.
const idExtension = "neonbreak-id"

// authentication takes a player's identity only from a key whose signature has
// been checked. A key that was merely offered counts for nothing.
func (s *Server) authentication() *ssh.ServerConfig {
	const maxKeysTried = 20
	config := &ssh.ServerConfig{
		ServerVersion: "SSH-2.0-neonbreak",
		MaxAuthTries:  maxKeysTried,
		PublicKeyCallback: func(_ ssh.ConnMetadata, key ssh.PublicKey) (*ssh.Permissions, error) {
			return &ssh.Permissions{}, s.authorize(key)
		},
		VerifiedPublicKeyCallback: identify,
	}
	config.AddHostKey(s.key)
	if s.AuthorizedKeys != "" {
		return config
	}
	config.KeyboardInteractiveCallback = acceptKeylessGuest
	config.NoClientAuth = true
	config.NoClientAuthCallback = acceptNamedGuest
	return config
}

// identify is called once a client has proved that it holds a key.
func identify(_ ssh.ConnMetadata, key ssh.PublicKey, _ *ssh.Permissions, _ string) (*ssh.Permissions, error) {
	return &ssh.Permissions{Extensions: map[string]string{idExtension: idOf(key)}}, nil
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
	if s.AuthorizedKeys == "" {
		return nil
	}
	ids, err := readAuthorizedKeys(s.AuthorizedKeys)
	if err != nil {
		s.Log.Error("nobody can connect", "error", err)
	}
	if !slices.Contains(ids, idOf(key)) {
		return errors.New("not an authorized key")
	}
	return nil
}
