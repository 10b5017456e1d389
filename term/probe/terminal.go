package probe

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"neonbreak/term"
)

// Support says whether a terminal has a feature.
type Support uint8

// Support is Unknown until the terminal has answered.
const (
	Unknown Support = iota
	Supported
	Unsupported
)

// Terminal is all that is known about a terminal, from its environment and its answers.
type Terminal struct {
	term.Profile
	// Name is what the terminal calls itself, if it has said.
	Name string
	// Hint is its name as the environment suggests it.
	Hint  string
	Outer Outer
	// SharedMemory is the folder of this machine's shared memory. It is empty if the terminal may not use it.
	SharedMemory string
	// MayStream is set if whole images may be sent down the line to the terminal, which a server cannot afford.
	MayStream bool
	// Cell is the size of a cell in pixels, if the terminal or its driver has said.
	Cell image.Point
	// Cells is the size of the window, which its owner keeps up to date.
	Cells image.Point
	// Mouse is set if the terminal reports the mouse, and PixelMouse if it can do so in pixels.
	Mouse, PixelMouse bool
	// Identified is set once the last of the first questions has been answered.
	Identified bool
	// Octants says whether a multiplexer gives an octant one column.
	Octants Support
	// Images says whether the terminal has confirmed a way to send images, and ImageWay is the name of that way.
	Images   Support
	ImageWay string
	// ImageErr is why an image could not be sent, or was not kept.
	ImageErr error
	// ImagesTooSlow is set once the terminal has failed to keep up with even the plainest images.
	ImagesTooSlow bool
	// SpritesTooSlow is the same for sprites.
	SpritesTooSlow bool

	// WindowsTerminal is set if the environment is that of Windows Terminal, which gives no name.
	WindowsTerminal bool

	// numbered is the name and version of a terminal that gives them only as numbers.
	numbered string
	// printsQuestions is set for Terminal.app, which shows as text what it does not understand.
	printsQuestions bool
}

// Outer is the terminal outside tmux, as tmux describes it.
type Outer struct {
	// Name and Hint are as in a Terminal.
	Name, Hint string
	// GetsImages is set if tmux can pass images on to it. Otherwise Doubt may say why not.
	GetsImages bool
	Doubt      string
}

// MultiplexerNamed is the multiplexer that calls itself by a name, or is empty if that is no multiplexer's.
func MultiplexerNamed(name string) string {
	for _, multiplexer := range [...]string{"tmux", "zellij"} {
		if strings.HasPrefix(strings.ToLower(name), multiplexer) {
			return multiplexer
		}
	}
	return ""
}

// MultiplexerObstacle says why a multiplexer keeps images from the terminal. It is nil if there is none that does.
func (t *Terminal) MultiplexerObstacle() error {
	// A program in a pane may be a terminal of its own, so tmux must have given its name, once there has been time.
	inPane := t.Multiplexer == "tmux" && (!t.Identified || MultiplexerNamed(t.Name) == "tmux")
	switch {
	case t.Multiplexer == "" || inPane && t.Outer.GetsImages:
		return nil
	case inPane && t.Outer.Doubt != "":
		return errors.New(t.Outer.Doubt)
	}
	return fmt.Errorf("this %s does not pass images on", t.Multiplexer)
}

// ProgramName is what the emulator calls itself, if it has said.
func (t *Terminal) ProgramName() string {
	if t.Multiplexer != "" {
		return t.Outer.Name
	}
	return t.Name
}

// Detect makes a first guess from a terminal's environment.
func Detect(getenv func(string) string) (Terminal, error) {
	profile, err := term.Detect(getenv)
	return Terminal{Profile: profile, Hint: hint(getenv), WindowsTerminal: getenv("WT_SESSION") != ""}, err
}

func hint(getenv func(string) string) string {
	name := strings.ToLower(getenv("TERM"))
	for _, family := range [...]string{"kitty", "ghostty", "foot", "alacritty", "wezterm"} {
		if strings.Contains(name, family) {
			return family
		}
	}
	// A terminal that is started from another inherits these variables, so their versions cannot be trusted.
	if getenv("VTE_VERSION") != "" {
		return "VTE"
	}
	if getenv("KONSOLE_VERSION") != "" {
		name = "konsole"
	}
	return cmp.Or(getenv("TERM_PROGRAM"), name)
}

// mayBeTerminalApp reports whether the environment leaves that open. SSH passes on only TERM.
func (t *Terminal) mayBeTerminalApp() bool {
	unnamed := t.Remote && (strings.HasPrefix(t.Hint, "xterm") || t.Hint == "nsterm")
	return t.Multiplexer == "" && (t.Hint == "Apple_Terminal" || unnamed)
}

// Program is a terminal emulator.
type Program struct {
	// Family is its name in lower case, or empty.
	Family string
	// version is its major and minor numbers, or zero.
	version [2]int
}

// nameAndVersion matches names such as "kitty(0.26.5)", "ghostty 1.2.0" and "VTE(7800)".
var nameAndVersion = regexp.MustCompile(`^([A-Za-z][\w-]{0,23})[ (]?v?(\d*)\.?(\d*)`)

// Program is the emulator that draws the glyphs, which in a multiplexer is the one outside.
func (t *Terminal) Program() Program {
	name := cmp.Or(t.Name, t.numbered, t.Hint)
	switch {
	case t.Multiplexer != "":
		name = cmp.Or(t.Outer.Name, t.Outer.Hint)
	case t.Hint == "zed" && t.Name == "":
		// Zed answers as the library that it shares with Alacritty, but does its own drawing.
		name = t.Hint
	}
	parts := nameAndVersion.FindStringSubmatch(name)
	if parts == nil {
		return Program{}
	}
	return Program{Family: strings.ToLower(parts[1]), version: [2]int{number(parts[2]), number(parts[3])}}
}

// IsAtLeast reports whether the program is of a family, in that version or a later one.
func (p Program) IsAtLeast(family string, major, minor int) bool {
	return p.Family == family && slices.Compare(p.version[:], []int{major, minor}) >= 0
}

// Kind names the kind of terminal, such as "kitty" or "ssh-tmux-foot". It is a bare key of TOML.
func (t *Terminal) Kind() string {
	kind := cmp.Or(t.Program().Family, "unknown")
	switch {
	case t.Multiplexer == "zellij":
		// It does not say what is outside it.
		kind = t.Multiplexer
	case t.Multiplexer != "":
		kind = t.Multiplexer + "-" + kind
	}
	if t.Remote {
		return "ssh-" + kind
	}
	return kind
}

// number is zero for digits that are missing or too many.
func number(digits string) int {
	value, err := strconv.Atoi(digits)
	if err != nil {
		return 0
	}
	return value
}
