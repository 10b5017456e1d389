package main

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"neonbreak/internal/cli"
)

func TestTheChangelogIsOneVersionInDebiansFormat(t *testing.T) {
	const markdown = `# Changelog

## 1.2.0

A short one.

### To upgrade

- **Back up** as [the manual](docs/a.md) says, since this is a long line that has to
  be wrapped again.
- Restart.

## 1.1.0

- Older.
`
	const want = `neonbreak (1.2.0) unstable; urgency=medium

  * A short one.
  * To upgrade:
    - Back up as the manual says, since this is a long line that has to be
      wrapped again.
    - Restart.

 -- ` + maintainer + "  Sun, 31 Jan 2027 00:00:00 +0000\n"
	if got, err := debianChangelog(markdown, "1.2.0", stamp); string(got) != want {
		t.Errorf("got %s, %v", got, err)
	}
	if _, err := debianChangelog(markdown, "1.2", stamp); err == nil {
		t.Error("a version with no changes passed")
	}
}

func TestALicenceBecomesTheCopyrightFile(t *testing.T) {
	licence, err := ownLicence("owner.go")
	if err != nil {
		t.Fatal(err)
	}
	if f, err := installed(licence[0]); f.name != "share/doc/neonbreak/copyright" || len(f.data) == 0 {
		t.Errorf("it is at %s, with %d bytes: %v", f.name, len(f.data), err)
	}
}

func TestTheServiceIsOpenToOthersOnlyOnceItsFlagsAreSet(t *testing.T) {
	defaults, err := os.ReadFile("debian/default")
	if err != nil {
		t.Fatal(err)
	}
	command := string(regexp.MustCompile(`ExecStart=/usr/bin/neonbreak (.*)`).FindSubmatch(unit)[1])
	example := string(regexp.MustCompile(`#FLAGS="(.*)"`).FindSubmatch(defaults)[1])
	if setting := regexp.MustCompile(`(?m)^\w.*`).Find(defaults); setting != nil {
		t.Errorf("the package sets %s", setting)
	}
	for flags, want := range map[string]string{"": "127.0.0.1:2222", example: "0.0.0.0:2222"} {
		serve, args, err := cli.NewRoot().Find(strings.Fields(strings.Replace(command, "$FLAGS", flags, 1)))
		if err != nil {
			t.Fatal(err)
		}
		err = serve.ParseFlags(args)
		if got := serve.Flag("listen").Value.String(); err != nil || got != want {
			t.Errorf("with %q it would listen on %s: %v", flags, got, err)
		}
	}
}
