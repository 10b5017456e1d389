package main

import (
	_ "embed"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"time"

	"neonbreak/internal/cli"
)

const (
	nfpm      = "github.com/goreleaser/nfpm/v2/cmd/nfpm@v2.48.0"
	debConfig = "internal/dev/pack/debian/nfpm.yaml"

	// These files are only in the .deb.
	debChangelogName = "changelog"
	overridesName    = "lintian-overrides"
)

//go:embed debian/lintian-overrides
var lintianOverrides []byte

// installed is a file as Debian installs it, named by its path below /usr.
func installed(f file) (file, error) {
	const docs = "share/doc/" + program + "/"
	places := map[string]string{
		unitName:                           "lib/systemd/system/" + path.Base(unitName),
		licenceName:                        docs + "copyright",
		overridesName:                      "share/lintian/overrides/" + program,
		program:                            "bin/" + program,
		"completions/" + program + ".bash": "share/bash-completion/completions/" + program,
		"completions/_" + program:          "share/zsh/vendor-completions/_" + program,
		"completions/" + program + ".fish": "share/fish/vendor_completions.d/" + program + ".fish",
	}
	place, special := places[f.name]
	switch {
	case special:
		f.name = place
	case path.Ext(f.name) == ".6":
		f.name = path.Join("share/man/man6", f.name)
		return gzipped(f)
	case f.name == debChangelogName:
		f.name = docs + f.name
		return gzipped(f)
	default:
		f.name = docs + f.name
	}
	return f, nil
}

// debian lays the files out below scratch, and has nfpm make a .deb of them.
func debian(t target, files []file, scratch string, stamp time.Time) (file, error) {
	markdown, err := os.ReadFile(changelogName)
	if err != nil {
		return file{}, err
	}
	changelog, err := debianChangelog(string(markdown), cli.Release, stamp)
	if err != nil {
		return file{}, err
	}
	own := []file{{name: debChangelogName, data: changelog}, {name: overridesName, data: lintianOverrides}}
	usr := filepath.Join(scratch, "usr")
	for _, source := range append(own, files...) {
		f, err := installed(source)
		if err != nil {
			return file{}, err
		}
		if err := f.writeUnder(usr); err != nil {
			return file{}, err
		}
		if err := os.Chtimes(filepath.Join(usr, f.name), stamp, stamp); err != nil {
			return file{}, err
		}
	}
	name := fmt.Sprintf("%s_%s_%s.deb", program, cli.Release, t.cpu())
	output := filepath.Join(scratch, name)
	env := []string{
		"USR=" + usr,
		"CPU=" + t.cpu(),
		"MAINTAINER=" + maintainer,
		"RELEASE=" + cli.Release,
		fmt.Sprint("SOURCE_DATE_EPOCH=", stamp.Unix()),
	}
	if _, err := run(env, "go", "run", nfpm, "package", "--config", debConfig, "--target", output); err != nil {
		return file{}, err
	}
	data, err := os.ReadFile(output)
	return file{name: name, data: data}, err
}
