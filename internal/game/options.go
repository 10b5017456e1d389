package game

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"neonbreak/internal/plain"
)

// Option is something that is chosen before a party game.
type Option struct {
	Key, Label, Hint string
	Values           []string
	// usual is the place in Values of the default.
	usual int
	// InParty, if it is set, is the value for a party, who are not asked.
	InParty string
}

const mostOptions = 8

// Choices holds how far each of a game's options has been turned from its default.
type Choices [mostOptions]int

// Value is that of the nth option.
func (c Choices) Value(options []Option, n int) string {
	o := &options[n]
	return o.Values[(o.usual+c[n])%len(o.Values)]
}

// Turn moves the nth option to its next or previous value.
func (c *Choices) Turn(options []Option, n, step int) {
	count := len(options[n].Values)
	c[n] = (c[n] + step + count) % count
}

// Set takes a setting such as "wind=on".
func (c *Choices) Set(options []Option, setting string) error {
	key, value, _ := strings.Cut(strings.ToLower(setting), "=")
	var keys []string
	for _, o := range options {
		keys = append(keys, o.Key)
	}
	n := slices.Index(keys, strings.ReplaceAll(key, "-", "_"))
	if keys == nil {
		return errors.New("this mode has no options")
	} else if n < 0 {
		return errors.New("unknown option " + plain.Unknown(key, keys))
	}
	o := &options[n]
	at := slices.Index(o.Values, value)
	if at < 0 {
		return fmt.Errorf("write %s=VALUE, with one of %s", o.Key, strings.Join(o.Values, ", "))
	}
	c[n] = (at - o.usual + len(o.Values)) % len(o.Values)
	return nil
}

func (c *Choices) toml(options []Option, together bool) (text []byte) {
	for n, o := range options {
		value := c.Value(options, n)
		if together && o.InParty != "" {
			value = o.InParty
		}
		if value == on || value == off {
			value = strconv.FormatBool(value == on)
		} else if _, err := strconv.Atoi(value); err != nil {
			value = strconv.Quote(value)
		}
		text = fmt.Appendf(text, "%s = %s\n", o.Key, value)
	}
	return text
}

const on, off = "on", "off"

func toggle(key, label, hint string) Option {
	return Option{Key: key, Label: label, Hint: hint, Values: []string{off, on}}
}
