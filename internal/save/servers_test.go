package save_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"neonbreak/internal/save"
)

func TestServersAreListedLatestFirstAndCanBeForgotten(t *testing.T) {
	folders := save.Folders{Data: t.TempDir()}
	sample, err := os.ReadFile("testdata/servers-v1.json")
	if err != nil {
		t.Fatal(err)
	}
	lists := func(change error, want string) {
		t.Helper()
		servers, err := folders.Servers()
		if change != nil || err != nil || fmt.Sprint(servers) != want {
			t.Fatalf("the servers are %v, want %s: %v, %v", servers, want, change, err)
		}
	}
	lists(nil, "[]")
	lists(os.WriteFile(filepath.Join(folders.Data, "servers.json"), sample, 0o600), "[me@[fd00::1]:2222 example.org]")
	lists(folders.RememberServer(save.Server{Host: "example.org"}), "[example.org me@[fd00::1]:2222]")
	lists(folders.ForgetServer(save.Server{Host: "me@fd00::1", Port: 2222}), "[example.org]")
	for _, host := range "abcdefgh" {
		err = folders.RememberServer(save.Server{Host: string(host)})
	}
	lists(err, "[h g f e d c b a]")
}

func TestANewerOrDamagedListOfServersIsLeftAlone(t *testing.T) {
	for _, text := range []string{`{"format": 2}`, `{"format": 1, "servers": [{}]}`, `{`} {
		folders := save.Folders{Data: t.TempDir()}
		path := filepath.Join(folders.Data, "servers.json")
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		err := folders.RememberServer(save.Server{Host: "example.org"})
		after, _ := os.ReadFile(path)
		if err == nil || string(after) != text {
			t.Errorf("%s has become %s: %v", text, after, err)
		}
	}
}
