package game

import (
	"bytes"
	"sync"

	"neonbreak/levels"
	"neonbreak/world/arena"
)

// builtin is a built-in level, which is read and loaded only once however many games use it.
type builtin struct {
	source func() (levels.Source, error)
	// specs is indexed by difficulty.
	specs []func() (*arena.Spec, error)
}

// builtins is indexed by the name of a mode's level.
var builtins = sync.OnceValue(func() map[string]*builtin {
	byName := map[string]*builtin{}
	for _, mode := range Modes() {
		if mode.Game == Arena {
			byName[mode.Level] = newBuiltin(mode.Level)
		}
	}
	return byName
})

func newBuiltin(name string) *builtin {
	b := &builtin{source: sync.OnceValues(func() (levels.Source, error) { return levels.Builtin(name) })}
	for difficulty := range levels.Difficulties() {
		b.specs = append(b.specs, sync.OnceValues(func() (*arena.Spec, error) {
			source, err := b.source()
			if err != nil {
				return nil, err
			}
			return source.Load(levels.Difficulty(difficulty))
		}))
	}
	return b
}

// builtinSource is levels.Builtin. Its text is shared, and must not be changed.
func builtinSource(name string) (levels.Source, error) {
	if b := builtins()[name]; b != nil {
		return b.source()
	}
	return levels.Builtin(name)
}

// is reports whether a level is this one. That of a replay may be an earlier version of it.
func (b *builtin) is(level levels.Source) bool {
	source, err := b.source()
	return err == nil && bytes.Equal(level.Text, source.Text) && bytes.Equal(level.Tuning, source.Tuning)
}

// loadSpec returns a spec whose own fields may be set. What they point to may be shared with other games.
func (s *Setup) loadSpec() (*arena.Spec, error) {
	b := builtins()[s.Mode.Level]
	if b == nil || !b.is(s.Level) {
		return s.Level.Load(s.Difficulty)
	}
	shared, err := b.specs[s.Difficulty]()
	if err != nil {
		return nil, err
	}
	own := *shared
	return &own, nil
}

// builtinSpec is a mode's level on normal. It must not be changed.
func builtinSpec(name string) *arena.Spec {
	spec, err := builtins()[name].specs[levels.Normal]()
	if err != nil {
		panic(err) // The built-in levels are tested.
	}
	return spec
}
