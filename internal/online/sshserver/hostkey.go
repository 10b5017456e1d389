package sshserver

import (
	"crypto/ed25519"
	"encoding/pem"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"neonbreak/internal/save"

	"golang.org/x/crypto/ssh"
)

// loadHostKey reads the server's key, or makes one if there is none. It never replaces a broken one, since players'
// clients would then refuse the server.
func loadHostKey(folder string) (key ssh.Signer, text []byte, err error) {
	path := filepath.Join(folder, "host_key")
	text, err = os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		text, err = makeHostKey(path)
	}
	if err != nil {
		return nil, nil, fmt.Errorf("host key: %w", err)
	}
	key, err = ssh.ParsePrivateKey(text)
	if err != nil {
		return nil, nil, fmt.Errorf("%s is not a usable host key (%w); restore it, or move it away to make a new one",
			path, err)
	}
	return key, text, nil
}

func makeHostKey(path string) ([]byte, error) {
	_, key, err := ed25519.GenerateKey(nil)
	if err != nil {
		return nil, err
	}
	block, err := ssh.MarshalPrivateKey(key, "neonbreak")
	if err != nil {
		return nil, err
	}
	if err := os.MkdirAll(filepath.Dir(path), save.FolderMode); err != nil {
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
