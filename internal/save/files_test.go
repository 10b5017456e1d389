//go:build unix

package save_test

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"neonbreak/internal/save"
)

func TestALinkWhoseTargetDoesNotExistYetStaysALink(t *testing.T) {
	home := t.TempDir()
	link, middle := filepath.Join(home, "config.toml"), filepath.Join(home, "middle")
	target := filepath.Join(home, "dotfiles", "neonbreak", "config.toml")
	if err := errors.Join(os.Symlink("middle", link), os.Symlink(target, middle)); err != nil {
		t.Fatal(err)
	}
	if err := save.WriteFile(link, []byte("volume = 3")); err != nil {
		t.Fatal(err)
	}
	if to, err := os.Readlink(link); to != "middle" || read(t, target) != "volume = 3" {
		t.Errorf("the link leads to %q: %v", to, err)
	}
}
