package cli

import (
	"fmt"
	"os"

	"neonbreak/internal/front/fronts"
	"neonbreak/internal/front/inspect"
	"neonbreak/internal/game"
	"neonbreak/world"
)

// inspector writes the file that --inspect names.
type inspector struct{ *inspect.Log }

// createInspector returns nil if the flag was not given.
func (g *gameFlags) createInspector() (*inspector, error) {
	if g.inspect == "" {
		return nil, nil
	}
	if err := g.checkSparesLevel("--inspect", g.inspect); err != nil {
		return nil, err
	}
	return createInspector(g.inspect)
}

func createInspector(path string) (*inspector, error) {
	file, err := os.Create(path)
	if err != nil {
		return nil, fmt.Errorf("--inspect: %w", err)
	}
	return &inspector{inspect.New(file)}, nil
}

func (i *inspector) observe(of game.Game, w world.World) { i.Add(fronts.Of(of).Inspect(w)) }
