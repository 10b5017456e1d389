package settings

import (
	"slices"
	"strconv"
	"strings"

	"neonbreak/levels/tomlfile"
)

// AutoPicture is the choice that leaves the picture to the game.
const AutoPicture = "auto"

// PictureChoices names the pictures that can be chosen: auto, and then the rest from the finest.
func PictureChoices() []string {
	return []string{AutoPicture, "pixels", "octants", "sextants", "half", "ascii"}
}

// maxTerminalKinds bounds the file of a player on a server, who can give their terminal any name.
const maxTerminalKinds = 64

// Pictures is the picture that has been chosen for each kind of terminal. It is a value, as all settings
// are: a copy does not change with the original. The zero value has no choices.
type Pictures struct {
	// lines holds a "kind=picture" line for each, in the order of the file.
	lines string
}

// Any reports whether a choice has ever been made.
func (p *Pictures) Any() bool { return p.lines != "" }

// For is the picture chosen for a kind of terminal, or AutoPicture.
func (p *Pictures) For(kind string) string {
	for line := range strings.Lines(p.lines) {
		if picture, found := strings.CutPrefix(line, kind+"="); found {
			return strings.TrimSpace(picture)
		}
	}
	return AutoPicture
}

// Choose remembers one of PictureChoices for a kind of terminal, which must be a bare key of TOML.
// It reports false if there is no room for another kind.
func (p *Pictures) Choose(kind, picture string) bool {
	lines := slices.Collect(strings.Lines(p.lines))
	chosen := kind + "=" + picture + "\n"
	at := slices.IndexFunc(lines, func(line string) bool { return strings.HasPrefix(line, kind+"=") })
	switch {
	case at >= 0:
		lines[at] = chosen
	case len(lines) == maxTerminalKinds:
		return false
	default:
		lines = append(lines, chosen)
	}
	p.lines = strings.Join(lines, "")
	return true
}

func (p *Pictures) read(t tomlfile.Table) {
	for _, kind := range t.Keys() {
		index, ok := t.Choice(kind, PictureChoices())
		if !ok {
			continue
		}
		if strings.ContainsAny(kind, "=\n") {
			t.Fault(kind, "%q is not a kind of terminal; neonbreak doctor names this one", kind)
			continue
		}
		// Two games that save at once can pass the limit. The kinds beyond it stay in the file, unused.
		p.Choose(kind, PictureChoices()[index])
	}
}

func (p *Pictures) changesSince(before *Pictures) []tomlfile.Change {
	var changes []tomlfile.Change
	for line := range strings.Lines(p.lines) {
		kind, _, _ := strings.Cut(line, "=")
		if picture := p.For(kind); picture != before.For(kind) {
			changes = append(changes, tomlfile.Change{Section: "pictures", Key: kind, Value: strconv.Quote(picture)})
		}
	}
	return changes
}
