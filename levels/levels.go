// Package levels holds the game's content, and turns level files into checked
// specs. docs/levels.md describes the format.
package levels

import (
	"embed"
	"fmt"
	"slices"

	"neonbreak/internal/tomlfile"
	"neonbreak/world/arena"
)

// formatVersion is the newest level format that this loader reads.
const formatVersion = 1

//go:embed data/*.toml
var data embed.FS

// Difficulty is how hard a level is made.
type Difficulty uint8

// The difficulties.
const (
	Easy Difficulty = iota
	Normal
	Hard
)

// Difficulties names each Difficulty, in order.
func Difficulties() []string { return []string{"easy", "normal", "hard"} }

func (d Difficulty) String() string { return Difficulties()[d] }

// Source is a level as text, together with the tuning that it builds on. It is
// all that is needed to make the same spec again.
type Source struct {
	// File names the level in messages.
	File         string
	Tuning, Text []byte
}

// Names lists the levels that come with the game.
func Names() []string { return []string{"classic", "practice", "campaign", "endless"} }

// Builtin is one of the levels that Names lists.
func Builtin(name string) (Source, error) {
	if !slices.Contains(Names(), name) {
		return Source{}, fmt.Errorf("no built-in level is named %q", name)
	}
	return FromText(name+".toml", embedded(name)), nil
}

// FromFile reads a level file, to be played with today's tuning.
func FromFile(path string) (Source, error) {
	text, err := tomlfile.ReadFile(path)
	return FromText(path, text), err
}

// FromText is a level to be played with today's tuning.
func FromText(file string, text []byte) Source {
	return Source{File: file, Tuning: embedded("tuning"), Text: text}
}

// Starter is a small level with comments, for a new author to change.
func Starter() []byte { return embedded("starter") }

func embedded(name string) []byte {
	text, err := data.ReadFile("data/" + name + ".toml")
	if err != nil {
		panic(err) // The names are constants, and the files are compiled in.
	}
	return text
}

// Check reads and loads a level file.
func Check(path string) (*arena.Spec, error) {
	source, err := FromFile(path)
	if err != nil {
		return nil, err
	}
	return source.Load(Normal)
}

// Load checks the level and builds its spec. The error has a line for every
// fault, with its file, line number and cause.
func (s Source) Load(difficulty Difficulty) (*arena.Spec, error) {
	b := newBuilder()
	if err := s.read(b.readTuning, b.readLevel); err != nil {
		return nil, err
	}
	b.scalings[difficulty].apply(&b.spec)
	return &b.spec, nil
}
