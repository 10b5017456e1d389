// Package gametest sets up games for tests. It panics on a mistake in the test.
package gametest

import (
	"time"

	"neonbreak/internal/game"
	"neonbreak/levels"
)

// Mode is the mode with a name.
func Mode(name string) game.Mode {
	mode, err := game.AllModes().Find(name)
	if err != nil {
		panic(err)
	}
	return mode
}

// Setup is a mode on normal with seed 1, and with any options such as "wind=on".
func Setup(name string, options ...string) game.Setup {
	return SetupOf(Request(name, options...), 1)
}

// Request asks for a mode on normal, with any options.
func Request(name string, options ...string) game.Request {
	return withOptions(game.Request{Mode: Mode(name), Difficulty: levels.Normal}, options)
}

func withOptions(request game.Request, options []string) game.Request {
	for _, option := range options {
		if err := request.Choices.Set(request.Mode.Facts().Options, option); err != nil {
			panic(err)
		}
	}
	return request
}

// SetupOf is Setup for any request and seed.
func SetupOf(request game.Request, seed uint64, options ...string) game.Setup {
	setup, err := withOptions(request, options).Setup(seed, time.Time{})
	if err != nil {
		panic(err)
	}
	return setup
}

// Level is the text of a level file on normal with seed 1.
func Level(text string) game.Setup {
	return game.FromLevel(levels.FromText("test", []byte(text)), levels.Normal, 1)
}
