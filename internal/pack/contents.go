package main

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"neonbreak/internal/cli"
)

const folderMode, programMode, textMode fs.FileMode = 0o755, 0o755, 0o644

// file has a name with forward slashes.
type file struct {
	name     string
	data     []byte
	runnable bool
}

func (f file) mode() fs.FileMode {
	if f.runnable {
		return programMode
	}
	return textMode
}

func (f file) writeUnder(folder string) error {
	path := filepath.Join(folder, filepath.FromSlash(f.name))
	if err := os.MkdirAll(filepath.Dir(path), folderMode); err != nil {
		return err
	}
	return os.WriteFile(path, f.data, f.mode())
}

// contents is all that a target's packages hold.
func contents(t target, scratch string, stamp time.Time) ([]file, error) {
	root := cli.NewRoot()
	binary, buildErr := build(t, scratch)
	licences, noticesErr := notices(t)
	scripts, scriptsErr := completions(root)
	docs, docsErr := documents()
	own := []file{binary, {name: "NOTICES", data: licences}, {name: program + ".6", data: manual(root, stamp)}}
	return slices.Concat(own, scripts, docs), errors.Join(buildErr, noticesErr, scriptsErr, docsErr)
}

func build(t target, scratch string) (binary file, err error) {
	if binary = (file{name: program, runnable: true}); t.system() == "windows" {
		binary.name += ".exe"
	}
	path := filepath.Join(scratch, binary.name)
	if _, err = run(t.env(), "go", "build", "-trimpath", "-buildvcs=true", "-ldflags=-s -w", "-o", path, "."); err == nil {
		binary.data, err = os.ReadFile(path)
	}
	return binary, err
}

func completions(root *cobra.Command) ([]file, error) {
	var bash, zsh, fish, powershell bytes.Buffer
	err := errors.Join(root.GenBashCompletionV2(&bash, true), root.GenZshCompletion(&zsh),
		root.GenFishCompletion(&fish, true), root.GenPowerShellCompletionWithDesc(&powershell))
	return []file{
		{name: "completions/" + program + ".bash", data: bash.Bytes()},
		{name: "completions/_" + program, data: zsh.Bytes()},
		{name: "completions/" + program + ".fish", data: fish.Bytes()},
		{name: "completions/" + program + ".ps1", data: powershell.Bytes()},
	}, err
}

// documents includes the game's data, which the docs link to.
func documents() (files []file, err error) {
	for _, top := range []string{"README.md", "docs", "levels/data"} {
		err = errors.Join(err, fs.WalkDir(os.DirFS("."), top, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			data, err := os.ReadFile(name)
			files = append(files, file{name: name, data: data})
			return err
		}))
	}
	return files, err
}
