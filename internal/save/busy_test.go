package save_test

import (
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"neonbreak/internal/save"
)

func TestAFileIsReplacedThoughAnotherGameIsReadingIt(t *testing.T) {
	path := filepath.Join(t.TempDir(), "progress.json")
	if err := save.WriteFile(path, []byte("old")); err != nil {
		t.Fatal(err)
	}
	synctest.Test(t, func(t *testing.T) {
		reading, err := os.Open(path)
		if err != nil {
			t.Fatal(err)
		}
		defer reading.Close()
		defer time.AfterFunc(time.Second/10, func() { reading.Close() }).Stop()
		if err := save.WriteFile(path, []byte("new")); err != nil {
			t.Error(err)
		}
	})
	if data, err := os.ReadFile(path); string(data) != "new" {
		t.Errorf("the file has %q, %v", data, err)
	}
}
