package main

import (
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"time"

	"neonbreak/internal/cli"
)

const (
	nfpm      = "github.com/goreleaser/nfpm/v2/cmd/nfpm@v2.48.0"
	debConfig = "internal/pack/nfpm.yaml"
)

// installed is a file as it lies under /usr.
func installed(f file) (file, error) {
	places := map[string]string{
		program:                            "bin/" + program,
		"completions/" + program + ".bash": "share/bash-completion/completions/" + program,
		"completions/_" + program:          "share/zsh/vendor-completions/_" + program,
		"completions/" + program + ".fish": "share/fish/vendor_completions.d/" + program + ".fish",
	}
	switch place, special := places[f.name]; {
	case special:
		f.name = place
	case path.Ext(f.name) == ".6":
		f.name = path.Join("share/man/man6", f.name)
		return gzipped(f)
	default:
		f.name = path.Join("share/doc", program, f.name)
	}
	return f, nil
}

func debian(t target, files []file, scratch string, stamp time.Time) (deb file, err error) {
	usr := filepath.Join(scratch, "usr")
	for _, f := range files {
		if f, err = installed(f); err == nil {
			err = errors.Join(f.writeUnder(usr), os.Chtimes(filepath.Join(usr, f.name), stamp, stamp))
		}
		if err != nil {
			return deb, err
		}
	}
	deb.name = fmt.Sprintf("%s_%s_%s.deb", program, cli.Release, t.cpu())
	made := filepath.Join(scratch, deb.name)
	env := []string{"USR=" + usr, "CPU=" + t.cpu(), "RELEASE=" + cli.Release, fmt.Sprint("SOURCE_DATE_EPOCH=", stamp.Unix())}
	if _, err = run(env, "go", "run", nfpm, "package", "--config", debConfig, "--target", made); err == nil {
		deb.data, err = os.ReadFile(made)
	}
	return deb, err
}
