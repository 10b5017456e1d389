// Package levels holds the game's content, and turns level files into checked
// specs. docs/reference/levels.md describes the format.
package levels

import (
	"neonbreak/levels/tomlfile"
	"neonbreak/world/arena"
)

// formatVersion is the newest level format that this loader reads.
const formatVersion = 3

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

// FromFile reads a level file, to be played with today's tuning.
func FromFile(path string) (Source, error) {
	text, err := tomlfile.ReadFile(path)
	return FromText(path, text), err
}

// FromText is a level to be played with today's tuning.
func FromText(file string, text []byte) Source {
	return Source{File: file, Tuning: tuning(), Text: text}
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
