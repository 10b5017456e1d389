package main

import (
	"fmt"
	"io"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"neonbreak/internal/app"
	"neonbreak/internal/cli"
	"neonbreak/term/probe"
)

func manualFor(t *testing.T, system string) string {
	t.Helper()
	page, err := manual(cli.NewRoot(), target(system+"/amd64"), stamp)
	if err != nil {
		t.Fatal(err)
	}
	return strings.NewReplacer(`\&`, "", `\-`, "-").Replace(string(page))
}

func TestTheManualHasEachCommandOnceWithItsFlags(t *testing.T) {
	page := manualFor(t, "linux")
	for _, text := range []string{
		".TH NEONBREAK 6 2027-01-31", `.SS "neonbreak play [MODE]`,
		`.SS "neonbreak replay export`, `.SS "neonbreak levels new`,
		"--max-players", "(default 127.0.0.1:2222)", ".SH FILES", `.SS "neonbreak completion`,
		fmt.Sprint(app.MinCols, " columns by ", app.MinRows), "\nbomb\te or u\n",
	} {
		if n := strings.Count(page, text); n != 1 {
			t.Errorf("%q is there %d times", text, n)
		}
	}
}

func TestTheManualHasTheProgramsExitStatuses(t *testing.T) {
	status := func(args ...string) int { return cli.Run(args, io.Discard, io.Discard) }
	want := fmt.Sprintf("%d when done, %d on failure and %d for wrong usage.",
		status("version"), status("replay", "verify", filepath.Join(t.TempDir(), "missing")), status("--nonsense"))
	if !strings.Contains(manualFor(t, "linux"), want) {
		t.Errorf("it does not say %q", want)
	}
}

func TestTheManualNamesOnlyVariablesThatAreRead(t *testing.T) {
	read := []string{"XDG_CONFIG_HOME", "XDG_DATA_HOME"}
	_, _ = probe.Detect(func(name string) string {
		read = append(read, name)
		return map[string]string{"TERM": "xterm"}[name]
	})
	_, section, _ := strings.Cut(manualFor(t, "linux"), ".SH ENVIRONMENT")
	section, _, _ = strings.Cut(section, ".SH")
	headings := strings.Join(regexp.MustCompile(`(?m)^\.BR .*`).FindAllString(section, -1), " ")
	names := regexp.MustCompile(`[A-Z_]{3,}`).FindAllString(headings, -1)
	if len(names) == 0 || slices.ContainsFunc(names, func(name string) bool { return !slices.Contains(read, name) }) {
		t.Errorf("it names %v, and the game reads %v", names, read)
	}
}

func TestTheManualNamesTheFoldersThatTheGameUses(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows finds its folders without the environment")
	}
	home := t.TempDir()
	for name, value := range map[string]string{"HOME": home, "XDG_CONFIG_HOME": "", "XDG_DATA_HOME": ""} {
		t.Setenv(name, value)
	}
	folders := usualFolders(runtime.GOOS)
	// The game names a file that is damaged.
	for damaged, command := range map[string][]string{
		folders.LevelFolder() + "/mine.toml": {"levels", "list"},
		folders.Data + "/scores.db":          {"scores"},
	} {
		name := strings.TrimPrefix(damaged, "~/")
		if err := (file{name: name, data: []byte("damaged")}).writeUnder(home); err != nil {
			t.Fatal(err)
		}
		var said strings.Builder
		cli.Run(command, &said, &said)
		if !strings.Contains(said.String(), filepath.Join(home, name)) {
			t.Errorf("%v did not open %s: %s", command, damaged, &said)
		}
	}
}
