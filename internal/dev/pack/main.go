// Pack builds the archives and the Debian packages into dist/, with their
// checksums. Run it from the top of the repository:
//
//	go run ./internal/dev/pack [SYSTEM/CPU...]
package main

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"neonbreak/internal/cli"
)

const (
	program = "neonbreak"
	dist    = "dist"
)

// target is SYSTEM/CPU, as Go names them.
type target string

var allTargets = []target{
	"linux/amd64", "linux/arm64", "darwin/amd64", "darwin/arm64", "windows/amd64", "windows/arm64",
}

func (t target) system() string { return strings.Split(string(t), "/")[0] }

func (t target) cpu() string { return strings.Split(string(t), "/")[1] }

// env asks for the oldest CPUs, whatever the builder has set.
func (t target) env() []string {
	return []string{"CGO_ENABLED=0", "GOOS=" + t.system(), "GOARCH=" + t.cpu(), "GOAMD64=v1", "GOARM64=v8.0"}
}

func main() {
	if err := pack(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "pack:", err)
		os.Exit(1)
	}
}

// chooseTargets is the targets that args name, or all of them if there are no args.
func chooseTargets(args []string) ([]target, error) {
	for _, arg := range args {
		if !slices.Contains(allTargets, target(arg)) {
			return nil, fmt.Errorf("%q is not one of %v", arg, allTargets)
		}
	}
	var chosen []target
	for _, t := range allTargets {
		if len(args) == 0 || slices.Contains(args, string(t)) {
			chosen = append(chosen, t)
		}
	}
	return chosen, nil
}

func pack(args []string) error {
	targets, err := chooseTargets(args)
	if err != nil {
		return err
	}
	if _, err := os.Stat(debConfig); err != nil {
		return fmt.Errorf("run this from the top of the repository: %w", err)
	}
	stamp, err := commitTime()
	if err != nil {
		return err
	}
	// An earlier run's packages are removed, since the new checksums would not cover them.
	earlier, _ := filepath.Glob(filepath.Join(dist, program+"_*")) // The pattern is well formed.
	for _, name := range earlier {
		if err := os.Remove(name); err != nil {
			return fmt.Errorf("clear %s: %w", dist, err)
		}
	}
	var sums bytes.Buffer
	for _, t := range targets {
		packages, err := packFor(t, stamp)
		if err != nil {
			return fmt.Errorf("%s: %w", t, err)
		}
		for _, f := range packages {
			if err := f.writeUnder(dist); err != nil {
				return err
			}
			fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(f.data), f.name)
			fmt.Println(filepath.Join(dist, f.name))
		}
	}
	return file{name: "SHA256SUMS", data: sums.Bytes()}.writeUnder(dist)
}

// commitTime dates every file, so that one commit always gives the same bytes.
func commitTime() (time.Time, error) {
	out, err := run(nil, "git", "log", "-1", "--format=%ct")
	if err != nil {
		return time.Time{}, fmt.Errorf("packages are made from a git checkout: %w", err)
	}
	seconds, err := strconv.ParseInt(out, 10, 64)
	return time.Unix(seconds, 0).UTC(), err
}

func packFor(t target, stamp time.Time) ([]file, error) {
	scratch, err := os.MkdirTemp("", program)
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	files, err := contents(t, scratch, stamp)
	if err != nil {
		return nil, err
	}
	folder := strings.Join([]string{program, cli.Release, t.system(), t.cpu()}, "_")
	if t.system() == "windows" {
		archive, err := zipped(folder, files, stamp)
		return []file{archive}, err
	}
	archive, err := tarred(folder, files, stamp)
	if err != nil || t.system() != "linux" {
		return []file{archive}, err
	}
	deb, err := debian(t, files, scratch, stamp)
	return []file{archive, deb}, err
}

// run runs a command and returns its standard output. Its standard error goes to ours.
func run(env []string, name string, args ...string) (string, error) {
	cmd := exec.Command(name, args...)
	cmd.Env = append(os.Environ(), env...)
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s %s: %w", name, args[0], err)
	}
	return strings.TrimSpace(string(out)), nil
}
