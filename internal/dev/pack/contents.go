package main

import (
	"bytes"
	_ "embed"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"neonbreak/internal/cli"
)

const folderMode, programMode, textMode fs.FileMode = 0o755, 0o755, 0o644

// These are names in an archive.
const (
	changelogName = "CHANGELOG.md"
	licenceName   = "LICENSE"
	unitName      = "systemd/" + program + ".service"
)

//go:embed neonbreak.service
var unit []byte

// file is a file held in memory. Its name is a relative path with forward slashes.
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

// writeUnder writes the file below a folder. It sets each mode explicitly, since the builder's umask
// would otherwise end up in a package.
func (f file) writeUnder(folder string) error {
	err := errors.Join(os.MkdirAll(filepath.Join(folder, path.Dir(f.name)), folderMode), os.Chmod(folder, folderMode))
	for parent := path.Dir(f.name); parent != "."; parent = path.Dir(parent) {
		err = errors.Join(err, os.Chmod(filepath.Join(folder, parent), folderMode))
	}
	name := filepath.Join(folder, f.name)
	return errors.Join(err, os.WriteFile(name, f.data, f.mode()), os.Chmod(name, f.mode()))
}

// contents is all that a target's packages hold.
func contents(t target, scratch string, stamp time.Time) ([]file, error) {
	root := cli.NewRoot()
	binary, buildErr := build(t, scratch)
	licences, noticesErr := notices(t)
	scripts, scriptsErr := completions(root)
	docs, docsErr := documents()
	page, pageErr := manual(root, t, stamp)
	licence, licenceErr := ownLicence(licenceFile)
	own := []file{binary, {name: "NOTICES", data: licences}, {name: program + ".6", data: page}}
	if t.system() == "linux" {
		own = append(own, file{name: unitName, data: unit})
	}
	err := errors.Join(buildErr, noticesErr, scriptsErr, docsErr, pageErr, licenceErr)
	return slices.Concat(own, licence, scripts, docs), err
}

// ownLicence is the project's licence, or no file if it has none.
func ownLicence(path string) ([]file, error) {
	if path == "" {
		return nil, nil
	}
	data, err := os.ReadFile(path)
	return []file{{name: licenceName, data: data}}, err
}

// build compiles the game for a target.
func build(t target, scratch string) (file, error) {
	name := program
	if t.system() == "windows" {
		name += ".exe"
	}
	output := filepath.Join(scratch, name)
	_, err := run(t.env(), "go", "build", "-trimpath", "-buildvcs=true", "-ldflags=-s -w", "-o", output, ".")
	if err != nil {
		return file{}, err
	}
	data, err := os.ReadFile(output)
	return file{name: name, data: data, runnable: true}, err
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

// documents is the documents that git tracks, with the game's data, which they link to.
func documents() ([]file, error) {
	names, err := run(nil, "git", "ls-files", "-z", "README.md", changelogName, "docs", "levels/data")
	if err != nil {
		return nil, err
	}
	var files []file
	for name := range strings.SplitSeq(strings.TrimSuffix(names, "\x00"), "\x00") {
		data, err := os.ReadFile(name)
		if err != nil {
			return nil, err
		}
		files = append(files, file{name: name, data: data})
	}
	return files, nil
}
