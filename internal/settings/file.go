package settings

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"neonbreak/input"
	"neonbreak/internal/plain"
	"neonbreak/internal/store"
	"neonbreak/internal/tomlfile"
)

// configVersion is the newest format of config.toml that this code reads.
const configVersion = 1

const newConfig = "# Settings for neonbreak. The options screen changes values here and keeps the rest.\nformat = 1\n"

// File is the path of a config.toml, which need not exist yet.
type File string

// Load gives the defaults if there is no file, and an error with the
// line and cause of each fault if it is broken.
func (f File) Load() (Settings, error) {
	text, err := f.configText()
	if err != nil {
		return Default(), err
	}
	prefs, _, err := parseSettings(string(f), text)
	return prefs, err
}

// Save writes only what differs between before and after, so that it
// keeps comments, and neither saves a flag nor undoes another game's change. It
// refuses to touch a broken file.
func (f File) Save(before, after Settings) error {
	changes := differences(&before, &after)
	if len(changes) == 0 {
		return nil
	}
	text, err := f.configText()
	if err != nil {
		return err
	}
	_, doc, err := parseSettings(string(f), text)
	if err != nil {
		return err
	}
	edited := doc.Edit(changes)
	if _, _, err := parseSettings(string(f), edited); err != nil {
		return fmt.Errorf("the change would break the file: %w", err)
	}
	return store.WriteFile(string(f), edited)
}

func (f File) configText() ([]byte, error) {
	text, err := tomlfile.ReadFile(string(f))
	if store.IsAbsent(err) {
		return []byte(newConfig), nil
	}
	return text, err
}

func parseSettings(name string, text []byte) (Settings, *tomlfile.Document, error) {
	prefs := Default()
	doc, err := tomlfile.Parse(name, text)
	if err != nil {
		return prefs, nil, err
	}
	root, version := doc.Root(), configVersion
	if root.Int("format", &version, 1, math.MaxInt32); version > configVersion {
		return prefs, nil, tomlfile.Fault{File: name, Cause: "these settings are from a newer neonbreak; update it"}
	}
	for _, option := range Options() {
		option.read(root, option.Field(&prefs))
	}
	readBindings(root.Table("bindings"), &prefs)
	if err := doc.Err(); err != nil {
		return Default(), nil, err
	}
	return prefs, doc, nil
}

func (o *Option) read(t tomlfile.Table, to *int) {
	if o.Choices == nil {
		t.Int(o.Key, to, o.Min, o.Max)
	} else if index, ok := t.Choice(o.Key, o.Choices); ok {
		*to = index
	}
}

func (o *Option) literal(value int) string {
	switch {
	case o.isSwitch():
		return strconv.FormatBool(value == On)
	case o.Choices != nil:
		return strconv.Quote(o.Choices[value])
	}
	return strconv.Itoa(value)
}

// readBindings lets a key that the file names leave the action it had by default.
func readBindings(t tomlfile.Table, prefs *Settings) {
	owners := map[input.Key]input.Action{}
	for action := range input.ActionCount {
		names, ok := t.Texts(action.String(), input.KeysPerAction)
		if !ok {
			continue
		}
		prefs.Bindings[action] = [input.KeysPerAction]input.Key{}
		for slot, name := range names {
			key, known := input.ParseKey(name)
			if owner, taken := owners[key]; !known {
				t.Fault(action.String(), "a key is one character or a name; unknown key %s", plain.Unknown(strings.ToLower(name), input.KeyNames()))
			} else if taken && owner != action && owner.Positional() == action.Positional() {
				t.Fault(action.String(), "%s is already the key for %s", key, owner)
			}
			owners[key], prefs.Bindings[action][slot] = action, key
		}
	}
	for action := range input.ActionCount {
		keys := slices.DeleteFunc(prefs.Bindings[action][:], func(key input.Key) bool {
			owner, taken := owners[key]
			return taken && !t.Has(action.String()) && owner.Positional() == action.Positional()
		})
		clear(prefs.Bindings[action][len(keys):])
	}
}

func differences(before, after *Settings) []tomlfile.Change {
	var changes []tomlfile.Change
	for _, option := range Options() {
		if value := *option.Field(after); value != *option.Field(before) {
			changes = append(changes, tomlfile.Change{Key: option.Key, Value: option.literal(value)})
		}
	}
	for action, keys := range after.Bindings {
		if keys == before.Bindings[action] {
			continue
		}
		var names []string
		for _, key := range keys {
			if key != 0 {
				names = append(names, strconv.Quote(key.String()))
			}
		}
		changes = append(changes, tomlfile.Change{
			Section: "bindings", Key: input.Action(action).String(), Value: "[" + strings.Join(names, ", ") + "]",
		})
	}
	return changes
}
