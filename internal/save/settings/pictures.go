package settings

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"neonbreak/levels/tomlfile"
)

// AutoPicture is the choice that leaves the picture to the game.
const AutoPicture = "auto"

// PictureChoices names the pictures that can be chosen: auto, and then the rest from the finest.
func PictureChoices() []string {
	return []string{AutoPicture, "pixels", "sprites", "octants", "sextants", "half", "ascii"}
}

// maxTerminalKinds bounds the file of a player on a server, who can give their terminal any name.
const maxTerminalKinds = 64

// Pictures is the picture that has been chosen for each kind of terminal. Change it only with ChoosePicture.
type Pictures map[string]string

// For is the picture chosen for a kind of terminal, or AutoPicture.
func (p Pictures) For(kind string) string { return cmp.Or(p[kind], AutoPicture) }

// Decided reports whether anything has been chosen for a kind of terminal, be it only AutoPicture.
func (p Pictures) Decided(kind string) bool { return p[kind] != "" }

// ChoosePicture remembers one of PictureChoices for a kind of terminal, which must be a bare key of TOML.
// It reports false if there is no room for another kind.
func (s *Settings) ChoosePicture(kind, picture string) bool {
	if s.Pictures[kind] == "" && len(s.Pictures) == maxTerminalKinds {
		return false
	}
	// Copies of the settings share the old map, and Save finds what has changed by comparing with one.
	pictures := Pictures{}
	maps.Copy(pictures, s.Pictures)
	pictures[kind] = picture
	s.Pictures = pictures
	return true
}

func readPictures(t tomlfile.Table, settings *Settings) {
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
		settings.ChoosePicture(kind, PictureChoices()[index])
	}
}

func (p Pictures) changesSince(before Pictures) []tomlfile.Change {
	var changes []tomlfile.Change
	for _, kind := range slices.Sorted(maps.Keys(p)) {
		if picture := p[kind]; picture != before[kind] {
			changes = append(changes, tomlfile.Change{Section: "pictures", Key: kind, Value: strconv.Quote(picture)})
		}
	}
	return changes
}
