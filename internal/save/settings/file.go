package settings

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"neonbreak/input"
	"neonbreak/internal/save"
	"neonbreak/levels/tomlfile"
)

// configVersion is the newest format of config.toml that this code reads.
const configVersion = 1

const newConfig = `# Settings for neonbreak. The options screen changes values here and keeps the rest.
format = 1
`

// File is the path of a config.toml, which need not exist yet.
type File string

// Load gives the defaults if there is no file, and an error with the
// line and cause of each fault if it is broken.
func (f File) Load() (Settings, error) {
	text, err := f.configText()
	if err != nil {
		return Default(), err
	}
	settings, _, err := parseSettings(string(f), text)
	return settings, err
}

// Save writes only what differs between before and after, and leaves every other
// byte as it is. So it neither saves a flag nor undoes another game's change, even
// one made at the same moment. It refuses to touch a broken file.
func (f File) Save(before, after Settings) error {
	changes := differences(&before, &after)
	if len(changes) == 0 {
		return nil
	}
	return save.WithLock(string(f), func() error { return f.edit(changes) })
}

func (f File) edit(changes []tomlfile.Change) error {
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
	return save.WriteFile(string(f), edited)
}

func (f File) configText() ([]byte, error) {
	text, err := tomlfile.ReadFile(string(f))
	if save.IsAbsent(err) {
		return []byte(newConfig), nil
	}
	return text, err
}

func parseSettings(name string, text []byte) (Settings, *tomlfile.Document, error) {
	settings := Default()
	doc, err := tomlfile.Parse(name, text)
	if err != nil {
		return settings, nil, err
	}
	root := doc.Root()
	version := configVersion
	root.Int("format", &version, 1, math.MaxInt32)
	if version > configVersion {
		return settings, nil, tomlfile.Fault{File: name, Cause: "these settings are from a newer neonbreak; update it"}
	}
	for _, option := range settings.Options() {
		option.read(root)
	}
	readBindings(root.Table("bindings"), &settings)
	readPictures(root.Table("pictures"), &settings)
	if err := doc.Err(); err != nil {
		return Default(), nil, err
	}
	return settings, doc, nil
}

func (o *Option) read(t tomlfile.Table) {
	value := o.Get()
	if o.Choices == nil {
		t.Int(o.Key, &value, o.Min, o.Max)
	} else if index, ok := t.Choice(o.Key, o.Choices); ok {
		value = index
	}
	o.Set(value)
}

func (o *Option) literal() string {
	switch {
	case o.isSwitch():
		return strconv.FormatBool(o.Get() != 0)
	case o.Choices != nil:
		return strconv.Quote(o.Choices[o.Get()])
	}
	return strconv.Itoa(o.Get())
}

// readBindings lets a key that the file names leave the action it had by default. If that was the
// action's last key, it gets a spare one.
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
			owner, taken := owners[key]
			if !known {
				advice := tomlfile.Unknown(strings.ToLower(name), input.KeyNames())
				t.Fault(action.String(), "a key is one character or a name; unknown key %s", advice)
			} else if taken && owner != action && owner.Positional() == action.Positional() {
				t.Fault(action.String(), "%s is already the key for %s", key, owner)
			}
			owners[key] = action
			settings.Bindings[action][slot] = key
		}
	}
	for action := range input.ActionCount {
		if t.Has(action.String()) {
			continue
		}
		// DeleteFunc zeroes the slots that it frees.
		_ = slices.DeleteFunc(settings.Bindings[action][:], func(key input.Key) bool {
			owner, taken := owners[key]
			// A file from before there were bombs may have given their keys to any action.
			return taken && (owner.Positional() == action.Positional() || action == input.Bomb)
		})
	}
	bindings := input.Bindings{Layout: settings.Layout, Keys: settings.Bindings}
	for action := range input.ActionCount {
		if !t.Has(action.String()) && bindings.Keys[action][0] == 0 {
			bindings.EnsureKey(action)
		}
	}
	settings.Bindings = bindings.Keys
}

func differences(before, after *Settings) []tomlfile.Change {
	var changes []tomlfile.Change
	old := before.Options()
	for i, option := range after.Options() {
		if option.Get() != old[i].Get() {
			changes = append(changes, tomlfile.Change{Key: option.Key, Value: option.literal()})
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
	return append(changes, after.Pictures.changesSince(before.Pictures)...)
}
