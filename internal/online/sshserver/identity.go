package sshserver

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"neonbreak/internal/save"

	"golang.org/x/crypto/ssh"
)

// idBytes is how much of a key's SHA-256 is in its keyHash.
const idBytes = 16

// keyHash names a key or a whole certificate, in a form that suits a folder's name.
func keyHash(key ssh.PublicKey) string {
	sum := sha256.Sum256(key.Marshal())
	return hex.EncodeToString(sum[:idBytes])
}

// playerID names the player who holds a key.
func playerID(key ssh.PublicKey) string { return keyHash(playerKey(key)) }

// fingerprint names the same player as ssh-keygen -l does.
func fingerprint(key ssh.PublicKey) string { return ssh.FingerprintSHA256(playerKey(key)) }

// playerKey makes a certificate count as the key inside it, so that renewing it changes nothing. Nothing else in it is
// trusted, since anyone can make a certificate.
func playerKey(key ssh.PublicKey) ssh.PublicKey {
	if cert, ok := key.(*ssh.Certificate); ok && !waivesTouch(cert) {
		return cert.Key
	}
	return key
}

// waivesTouch reports whether a certificate lets a hardware key log in without being touched. The ssh package honours
// that whoever signed it, so such a login proves less than the key alone would, and must not count as the key.
func waivesTouch(cert *ssh.Certificate) bool {
	keyType := cert.Key.Type()
	hardware := keyType == ssh.KeyAlgoSKED25519 || keyType == ssh.KeyAlgoSKECDSA256
	_, waived := cert.Extensions["no-touch-required"]
	return hardware && waived
}

func (s *Server) playerFolder(id string) string { return filepath.Join(s.Data, "players", id) }

// adoptCertificates gives a player who has just logged in whatever is stored under certificates of their key, as
// version 0.1.0 made a player of each certificate. Only their hashes were stored, so only two kinds can be found: the
// one that was just presented, and those in the authorized keys. What fails is tried again at the next login.
func (s *Server) adoptCertificates(login *ssh.Permissions) error {
	id := login.Extensions[idExtension]
	if id == "" {
		return nil
	}
	hashes := []string{login.Extensions[hashExtension]}
	if s.authorized != nil {
		players, err := s.authorized.load()
		if err != nil {
			return err
		}
		hashes = append(hashes, players[id]...)
	}
	var failures []error
	for _, hash := range hashes {
		if hash != id {
			failures = append(failures, s.mergePlayer(hash, id))
		}
	}
	return errors.Join(failures...)
}

func (s *Server) mergePlayer(from, to string) error {
	s.merging.Lock()
	defer s.merging.Unlock()
	folderErr := mergeFolder(s.playerFolder(from), s.playerFolder(to))
	return errors.Join(folderErr, s.scores.MergePlayer(from, to))
}

// mergeFolder moves the files of one folder to another. It overwrites nothing: a file that both have stays where it is.
func mergeFolder(from, to string) error {
	files, err := os.ReadDir(from)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	if err := os.MkdirAll(to, save.FolderMode); err != nil {
		return err
	}
	for _, file := range files {
		target := filepath.Join(to, file.Name())
		if _, err := os.Lstat(target); !errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if err := os.Rename(filepath.Join(from, file.Name()), target); err != nil {
			return err
		}
	}
	_ = os.Remove(from) // It fails if any file has stayed.
	return nil
}
