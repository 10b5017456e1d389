package levels

import (
	"bytes"
	"embed"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"neonbreak/levels/tomlfile"
)

//go:embed data/*.toml
var data embed.FS

const starterName = "starter"

// Names lists the levels that come with the game: classic, practice, campaign and
// endless, and then any others in alphabetical order.
func Names() []string { return levelNames(data) }

// Builtin is one of the levels that Names lists.
func Builtin(name string) (Source, error) {
	if !isLevel(data, name) {
		return Source{}, fmt.Errorf("no built-in level is named %q", name)
	}
	return FromText(name+".toml", embedded(name)), nil
}

// Starter is a small level with comments, for a new author to change.
func Starter() []byte { return embedded(starterName) }

func levelNames(files fs.FS) []string {
	// Scripts may rely on the order of the first release's levels.
	names := []string{"classic", "practice", "campaign", "endless"}
	paths, _ := fs.Glob(files, dataPath("*")) // Only a malformed pattern fails.
	for _, file := range paths {
		name := strings.TrimSuffix(path.Base(file), ".toml")
		if !slices.Contains(names, name) && isLevel(files, name) {
			names = append(names, name)
		}
	}
	return names
}

// isLevel tells a level from tuning by its top-level name. A file that is not
// valid TOML counts as a level, so that loading it reports what is wrong.
func isLevel(files fs.FS, name string) bool {
	text, err := fs.ReadFile(files, dataPath(name))
	if err != nil || name == starterName {
		return false
	}
	doc, err := tomlfile.Parse(name, text)
	return err != nil || doc.Root().Has("name")
}

// tuning is the files that every level builds on, as one text.
// Every replay holds a copy, so comments and blank lines are left out.
func tuning() []byte {
	var text []byte
	for _, name := range []string{"tuning", "enemies", "bosses", "upgrades", "ships"} {
		for line := range bytes.Lines(embedded(name)) {
			if line[0] != '#' && line[0] != '\n' {
				text = append(text, line...)
			}
		}
	}
	return text
}

func dataPath(name string) string { return "data/" + name + ".toml" }

func embedded(name string) []byte {
	text, err := data.ReadFile(dataPath(name))
	if err != nil {
		panic(err) // Callers name only files that are compiled in.
	}
	return text
}
