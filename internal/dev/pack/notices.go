package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var licencePattern = regexp.MustCompile(`(?i)(licen[sc]e|^copying|^notice|^patents)([^.]*|.*\.(md|txt))$`)

// notices is the licences of Go, and of every module and set of data that is linked into a target's binary.
func notices(t target) ([]byte, error) {
	const format = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}"
	listed, err := run(t.env(), "go", "list", "-deps", "-f", format, ".")
	if err != nil {
		return nil, err
	}
	toolchain, err := run(nil, "go", "env", "GOVERSION", "GOROOT")
	if err != nil {
		return nil, err
	}
	modules := slices.Compact(slices.Sorted(strings.SplitSeq(listed, "\n")))
	if t.system() == "linux" {
		modules = append(modules, "github.com/mdqinc/SDL_GameControllerDB (its Linux rows)\tinput/gamepad/sdl")
	}
	out := bytes.NewBufferString(program + " includes the software below, under the terms that follow each name.\n")
	for _, module := range append(modules, strings.Replace(toolchain, "\n", "\t", 1)) {
		name, folder, _ := strings.Cut(module, "\t")
		if err := addLicences(out, name, folder); err != nil {
			return nil, err
		}
	}
	return out.Bytes(), nil
}

// addLicences appends the licence files in a module's folder. It fails if there are none.
func addLicences(out *bytes.Buffer, name, folder string) error {
	const ruleWidth = 72
	rule := strings.Repeat("=", ruleWidth)
	entries, err := os.ReadDir(folder)
	if err != nil {
		return err
	}
	var files []string
	for _, entry := range entries {
		if !entry.IsDir() && licencePattern.MatchString(entry.Name()) {
			files = append(files, entry.Name())
		}
	}
	if len(files) == 0 {
		return fmt.Errorf("%s has no licence file in %s", name, folder)
	}
	if strings.HasPrefix(name, "golang.org/x/image ") {
		// The font of exported stills and films has a copyright holder of its own.
		files = append(files, "font/gofont/ttfs/README")
	}
	for _, file := range files {
		text, err := os.ReadFile(filepath.Join(folder, file))
		if err != nil {
			return err
		}
		fmt.Fprintf(out, "\n%s\n%s: %s\n\n%s\n", rule, name, file, bytes.TrimSpace(text))
	}
	return nil
}
