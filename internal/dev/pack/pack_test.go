package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"io"
	"io/fs"
	"strings"
	"testing"
	"time"
)

var stamp = time.Date(2027, 1, 31, 0, 0, 0, 0, time.UTC)

func must[T comparable](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestArchivesHoldOneFolderWithARunnableProgram(t *testing.T) {
	files := []file{{name: "game", data: []byte("code"), runnable: true}, {name: "docs/a.md", data: []byte("text")}}
	packed, err := tarred("top", files, stamp)
	if err != nil {
		t.Fatal(err)
	}
	entries := tar.NewReader(must(gzip.NewReader(bytes.NewReader(packed.data))))
	packed, err = zipped("top", files, stamp)
	if err != nil {
		t.Fatal(err)
	}
	zips := must(zip.NewReader(bytes.NewReader(packed.data), int64(len(packed.data))))
	for i, f := range files {
		header := must(entries.Next())
		mode := []fs.FileMode{0o755, 0o644}[i]
		data, _ := io.ReadAll(entries)
		if header.Name != "top/"+f.name || fs.FileMode(header.Mode) != mode || !bytes.Equal(data, f.data) {
			t.Errorf("the tar has %s, %o, %q", header.Name, header.Mode, data)
		}
		data, err := fs.ReadFile(zips, "top/"+f.name)
		if zips.File[i].Mode() != mode || !bytes.Equal(data, f.data) {
			t.Errorf("the zip has %s as %v, %q, %v", f.name, zips.File[i].Mode(), data, err)
		}
	}
}

func TestNoticesHaveTheLinkedModulesAndNotTheTestOnes(t *testing.T) {
	t.Chdir("../../..")
	text, err := notices("linux/amd64")
	for module, want := range map[string]bool{
		"gdamore/tcell": true, "modernc.org/sqlite": true, "Go Authors": true, "pgregory.net/rapid": false,
		"SDL_GameControllerDB": true, "Sam Lantinga": true,
	} {
		if bytes.Contains(text, []byte(module)) != want {
			t.Errorf("%s is there: %v, %v", module, !want, err)
		}
	}
	if err := addLicences(&bytes.Buffer{}, "bare", t.TempDir()); err == nil {
		t.Error("a module with no licence passed")
	}
}

func TestAnUnknownTargetIsRefused(t *testing.T) {
	if _, err := chooseTargets([]string{"linux"}); err == nil || !strings.Contains(err.Error(), "linux/amd64") {
		t.Errorf("got %v", err)
	}
}
