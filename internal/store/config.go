package store

import (
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"neonbreak/input"
	"neonbreak/internal/plain"
	"neonbreak/internal/tomlfile"
)

// configVersion is the newest format of config.toml that this code reads.
const configVersion = 1

const newConfig = "# Settings for neonbreak. The options screen changes values here and keeps the rest.\nformat = 1\n"

// ConfigFile is the path of config.toml.
func (f Folders) ConfigFile() string { return filepath.Join(f.Config, "config.toml") }

// LoadSettings gives the defaults if there is no file, and an error with the
// line and cause of each fault if it is broken.
func (f Folders) LoadSettings() (Settings, error) {
	text, err := f.configText()
	if err != nil {
		return DefaultSettings(), err
	}
	settings, _, err := parseSettings(f.ConfigFile(), text)
	return settings, err
}

// SaveSettings writes only what differs between before and after, so that it
// keeps comments, and neither saves a flag nor undoes another game's change. It
// refuses to touch a broken file.
func (f Folders) SaveSettings(before, after Settings) error {
	changes := differences(&before, &after)
	if len(changes) == 0 {
		return nil
	}
	text, err := f.configText()
	if err != nil {
		return err
	}
	_, doc, err := parseSettings(f.ConfigFile(), text)
	if err != nil {
		return err
	}
	edited := doc.Edit(changes)
	if _, _, err := parseSettings(f.ConfigFile(), edited); err != nil {
		return fmt.Errorf("the change would break the file: %w", err)
	}
	return writeAtomically(f.ConfigFile(), edited)
}

func (f Folders) configText() ([]byte, error) {
	text, err := tomlfile.ReadFile(f.ConfigFile())
	if absent(err) {
		return []byte(newConfig), nil
	}
	return text, err
}

func parseSettings(name string, text []byte) (Settings, *tomlfile.Document, error) {
	settings := DefaultSettings()
	doc, err := tomlfile.Parse(name, text)
	if err != nil {
		return settings, nil, err
	}
	root, version := doc.Root(), configVersion
	if root.Int("format", &version, 1, math.MaxInt32); version > configVersion {
		return settings, nil, tomlfile.Fault{File: name, Cause: "these settings are from a newer neonbreak; update it"}
	}
	for _, option := range Options() {
		option.read(root, option.Field(&settings))
	}
	readBindings(root.Table("bindings"), &settings)
	if err := doc.Err(); err != nil {
		return DefaultSettings(), nil, err
	}
	return settings, doc, nil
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
func readBindings(t tomlfile.Table, settings *Settings) {
	owners := map[input.Key]input.Action{}
	for action := range input.ActionCount {
		names, ok := t.Texts(action.String(), input.KeysPerAction)
		if !ok {
			continue
		}
		settings.Bindings[action] = [input.KeysPerAction]input.Key{}
		for slot, name := range names {
			key, known := input.ParseKey(name)
			if owner, taken := owners[key]; !known {
				t.Fault(action.String(), "a key is one character or a name; unknown key %s", plain.Unknown(strings.ToLower(name), input.KeyNames()))
			} else if taken && owner != action && owner.Positional() == action.Positional() {
				t.Fault(action.String(), "%s is already the key for %s", key, owner)
			}
			owners[key], settings.Bindings[action][slot] = action, key
		}
	}
	for action := range input.ActionCount {
		keys := slices.DeleteFunc(settings.Bindings[action][:], func(key input.Key) bool {
			owner, taken := owners[key]
			return taken && !t.Has(action.String()) && owner.Positional() == action.Positional()
		})
		clear(settings.Bindings[action][len(keys):])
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
