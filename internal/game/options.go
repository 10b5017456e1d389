package game

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"neonbreak/term/plain"
)

// Option is something that is chosen before a party game.
type Option struct {
	Key, Label, Hint string
	Values           []string
	Default          string
	// InParty, if it is set, is the value for a party, who are not asked.
	InParty string
}

const on, off = "on", "off"

// untilWeStop is the number of rounds that has no limit. The rules know it as zero.
const untilWeStop = "until we stop"

func toggle(key, label, hint string) Option {
	return Option{Key: key, Label: label, Hint: hint, Values: []string{off, on}, Default: off}
}

const maxOptions = 8

// Choices holds the value chosen for each of a game's options, in their order.
// An empty one stands for the default.
type Choices [maxOptions]string

// Value is the value of the nth option.
func (c Choices) Value(options []Option, n int) string { return cmp.Or(c[n], options[n].Default) }

// Turn moves the nth option some steps round its values.
func (c *Choices) Turn(options []Option, n, steps int) {
	values := options[n].Values
	index := slices.Index(values, c.Value(options, n))
	c[n] = values[(index+steps+len(values))%len(values)]
}

// Set takes a setting such as "wind=on".
func (c *Choices) Set(options []Option, setting string) error {
	if len(options) == 0 {
		return errors.New("this mode has no options")
	}
	key, value, _ := strings.Cut(strings.ToLower(setting), "=")
	var keys []string
	for _, option := range options {
		keys = append(keys, option.Key)
	}
	n := slices.Index(keys, strings.ReplaceAll(key, "-", "_"))
	if n < 0 {
		return errors.New("unknown option " + plain.Unknown(key, keys))
	}
	option := &options[n]
	// Hyphens spare a value of several words from being quoted in a shell.
	value = strings.ReplaceAll(value, "-", " ")
	if !slices.Contains(option.Values, value) {
		return fmt.Errorf("write %s=VALUE, with one of %s", option.Key, strings.Join(option.Values, ", "))
	}
	c[n] = value
	return nil
}

// toml writes the choices as the level of a party game.
func (c *Choices) toml(options []Option, party bool) []byte {
	var text []byte
	for n, option := range options {
		value := c.Value(options, n)
		if party && option.InParty != "" {
			value = option.InParty
		}
		text = append(text, option.line(value)...)
	}
	return text
}

func (o *Option) line(value string) string { return o.Key + " = " + tomlLiteral(value) + "\n" }

func tomlLiteral(value string) string {
	if value == untilWeStop {
		return "0"
	}
	if value == on || value == off {
		return strconv.FormatBool(value == on)
	}
	if _, err := strconv.Atoi(value); err == nil {
		return value
	}
	return strconv.Quote(value)
}
