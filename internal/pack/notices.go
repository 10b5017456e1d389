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

var licenceName = regexp.MustCompile(`(?i)(licen[sc]e|^copying|^notice|^patents)([^.]*|.*\.(md|txt))$`)

// notices is the licences of Go and of every module that is linked into a target's binary.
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
	entries = slices.DeleteFunc(entries, func(e os.DirEntry) bool {
		return e.IsDir() || !licenceName.MatchString(e.Name())
	})
	if len(entries) == 0 {
		return fmt.Errorf("%s has no licence file in %s", name, folder)
	}
	for _, entry := range entries {
		text, err := os.ReadFile(filepath.Join(folder, entry.Name()))
		if err != nil {
			return err
		}
		fmt.Fprintf(out, "\n%s\n%s: %s\n\n%s\n", rule, name, entry.Name(), bytes.TrimSpace(text))
	}
	return nil
}
