package levels

import (
	"bytes"
	"slices"
	"sync"
)

// ShapeTable is the TOML that says how each ship, enemy and item is drawn.
func ShapeTable() []byte { return embedded("shapes") }

// Shapes lists the shapes that an enemy can have.
func Shapes() []string { return slices.Clone(shapeNames()) }

var shapeNames = sync.OnceValue(func() []string {
	var names []string
	for line := range bytes.Lines(ShapeTable()) {
		if name, found := bytes.CutPrefix(line, []byte("[enemy.")); found {
			names = append(names, string(bytes.TrimRight(name, "]\r\n")))
		}
	}
	return names
})

// Colours lists the colours that an enemy, a power-up or a wall can have. Cyan
// and orange are not among them: they belong to the player and to enemy bullets.
func Colours() []string {
	return []string{"pink", "yellow", "violet", "green", "red", "sky", "lime", "teal", "rose", "blue", "white"}
}

// Tunes lists the music that an arena can have.
func Tunes() []string { return []string{"grid", "foundry", "void", "boss", "title"} }
