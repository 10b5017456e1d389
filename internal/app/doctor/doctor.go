// Package doctor turns what is known about a terminal into a report and advice.
package doctor

import (
	"cmp"
	"fmt"
	"strings"
)

// Facts is what was detected. Its JSON is the output of "doctor --json".
type Facts struct {
	// Interactive is false if there was no terminal to ask.
	Interactive bool   `json:"interactive"`
	Term        string `json:"term"`
	Terminal    string `json:"terminal"`
	Multiplexer string `json:"multiplexer"`
	Remote      bool   `json:"remote"`
	Cols        int    `json:"cols"`
	Rows        int    `json:"rows"`
	Color       string `json:"color"`
	// ColorChosen is set if a flag, a setting or NO_COLOR decided Color.
	ColorChosen bool `json:"color_chosen"`
	ASCII       bool `json:"ascii"`
	// Picture is the one chosen, and PictureWhy the reason. A choice is remembered under TerminalKind.
	Picture      string `json:"picture"`
	PictureWhy   string `json:"picture_why"`
	TerminalKind string `json:"terminal_kind"`
	// Images is the terminal's way to show images: "shared-memory", "kitty", "sixel" or empty.
	Images    string `json:"images"`
	ImagesWhy string `json:"-"`
	// Keys is "kitty", "win32", "x11", "hold" or "cruise".
	Keys           string `json:"keys"`
	RepeatDelay    int    `json:"repeat_delay_ms"`
	RepeatInterval int    `json:"repeat_interval_ms"`
	// Mouse is set if the terminal has confirmed it or a report has come.
	Mouse bool   `json:"mouse"`
	Sound string `json:"sound"`
	// Gamepad is "none", the names of the pads, or why they are not read.
	Gamepad string `json:"gamepad"`
	// GamepadDenied is set if the player lacks permission to read one.
	GamepadDenied bool `json:"-"`
	// RoundTrip is nil if the terminal does not answer.
	RoundTrip   *float64 `json:"round_trip_ms"`
	Config      string   `json:"config"`
	ConfigError string   `json:"config_error,omitempty"`
	// KeysSeen is set if Keys has been seen at work, and is not only expected to.
	KeysSeen bool `json:"-"`
	// X11Unasked is set if there is a local X display, and the settings say not to ask it.
	X11Unasked bool `json:"-"`
	// AimKeys names the keys that aim.
	AimKeys string `json:"-"`
	// TmuxFocus and TmuxEscape are tmux's focus-events and escape-time.
	TmuxFocus  bool `json:"-"`
	TmuxEscape int  `json:"-"`
}

// Row is one line of the report.
type Row struct{ Name, Value string }

// Report describes the facts in words.
func (f *Facts) Report() []Row {
	terminal := strings.TrimSpace(f.Terminal + " TERM=" + f.Term)
	if f.Interactive {
		terminal += fmt.Sprintf(", %dx%d", f.Cols, f.Rows)
	} else {
		terminal += ", none to ask"
	}
	keys := map[string]string{
		"kitty":  "exact, from the kitty protocol",
		"win32":  "exact, from win32-input-mode",
		"x11":    "exact, from X11",
		"hold":   fmt.Sprintf("inferred from repeats of %d/%d ms", f.RepeatDelay, f.RepeatInterval),
		"cruise": "cruise: each direction lasts until the next",
	}[f.Keys]
	if f.Keys == "x11" && !f.KeysSeen {
		keys = "X11 answers, but has not shown a held key yet"
	}
	mouse := "not confirmed"
	if f.Mouse {
		mouse = "yes"
	}
	roundTrip := "no answer, so frames are not paced"
	if f.RoundTrip != nil {
		roundTrip = fmt.Sprintf("%.1f ms", *f.RoundTrip)
	}
	return []Row{
		{"Terminal", terminal},
		{"Colour", f.Color},
		{"Picture", f.Picture + ": " + f.PictureWhy},
		{"Keys", keys},
		{"Mouse", mouse},
		{"Gamepad", cmp.Or(f.Gamepad, "none")},
		{"Sound", f.Sound},
		{"Round trip", roundTrip},
	}
}

// ImagesRow describes the way to show images. It is only printed, since a small window has no room for it.
func (f *Facts) ImagesRow() Row {
	return Row{"Images", cmp.Or(f.Images, "none") + ": " + cmp.Or(f.ImagesWhy, "there is no terminal to ask")}
}

// Advice lists the settings that would improve things, the most useful first. It is never nil.
func (f *Facts) Advice() []string {
	advice := []string{}
	if f.ConfigError != "" {
		advice = append(advice, "Fix the settings, or the game will not start: "+f.ConfigError)
	}
	advice = append(advice, f.keyAdvice()...)
	advice = append(advice, f.imageAdvice()...)
	advice = append(advice, f.pictureAdvice()...)
	advice = append(advice, f.tmuxAdvice()...)
	advice = append(advice, f.windowAdvice()...)
	if f.GamepadDenied {
		advice = append(advice, "To read the gamepad, log in at this machine's own screen, or add this udev rule: "+
			`SUBSYSTEM=="input", ENV{ID_INPUT_JOYSTICK}=="1", TAG+="uaccess"`)
	}
	if f.Sound == "none" && !f.Remote {
		advice = append(advice, "For sound, start PulseAudio or PipeWire, or install aplay (alsa-utils).")
	}
	return advice
}

// keyAdvice is for a player whose held keys are inferred from repeats.
func (f *Facts) keyAdvice() []string {
	const shortDelayMillis = 300
	if f.Keys != "hold" {
		return nil
	}
	var advice []string
	if strings.HasPrefix(f.Terminal, "WezTerm") {
		advice = append(advice, "For exact keys, put this in wezterm.lua: config.enable_kitty_keyboard = true")
	}
	switch {
	case f.X11Unasked:
		advice = append(advice, "For exact keys, set x11_keys = true, or turn on Ask X11 about keys in Options.")
	case f.Multiplexer != "":
		advice = append(advice, "For exact keys, play outside "+f.Multiplexer+", which does not pass on key releases.")
	default:
		advice = append(advice, "For exact keys, use a terminal with the kitty keyboard protocol, "+
			"such as kitty, foot, Ghostty or Alacritty.")
	}
	if f.RepeatDelay > shortDelayMillis {
		advice = append(advice, "A shorter key repeat delay stops the ship sooner. X11: xset r rate 250 30. "+
			"GNOME: gsettings set org.gnome.desktop.peripherals.keyboard delay 250. "+
			"macOS: defaults write -g InitialKeyRepeat -int 15.")
	}
	return advice
}

// imageAdvice is for a terminal that could show images, but does not.
func (f *Facts) imageAdvice() []string {
	switch {
	case f.Images != "" || !f.Interactive:
		return nil
	case strings.HasSuffix(f.TerminalKind, "vscode") || strings.HasPrefix(f.Terminal, "xterm.js"):
		return []string{"For pixels in VS Code, turn on terminal.integrated.enableImages, and open a new terminal."}
	case strings.HasPrefix(f.Terminal, "XTerm"):
		return []string{"For pixels, start xterm with: xterm -ti vt340"}
	}
	return nil
}

func (f *Facts) pictureAdvice() []string {
	var advice []string
	if f.Color != "truecolor" && !f.ColorChosen {
		switch {
		case f.Multiplexer == "tmux":
			advice = append(advice, "If the terminal outside tmux has true colour: "+
				"tmux set -as terminal-features ',*:RGB', then attach again.")
		case f.Multiplexer == "":
			advice = append(advice, "If this terminal has true colour: export COLORTERM=truecolor")
		case f.Multiplexer == "screen" && f.Color != "256":
			advice = append(advice, "For 256 colours, start screen with: screen -T screen-256color")
		}
	}
	if f.ASCII {
		advice = append(advice,
			"For blocks, use a UTF-8 terminal with narrow block characters, and: export LANG=C.UTF-8")
	}
	if f.Picture == "half" {
		advice = append(advice, "If your font has sextants, they are finer: look in Options, under Picture.")
	}
	return advice
}

func (f *Facts) tmuxAdvice() []string {
	const shortEscapeMillis = 50
	if f.Multiplexer != "tmux" {
		return nil
	}
	var advice []string
	if !f.TmuxFocus {
		advice = append(advice, "To pause when the window loses focus: tmux set -g focus-events on")
	}
	if f.TmuxEscape > shortEscapeMillis {
		advice = append(advice, "For Esc without a delay: tmux set -s escape-time 10")
	}
	return advice
}

// windowAdvice covers the window's size and the mouse, which are known only if there was a terminal to ask.
func (f *Facts) windowAdvice() []string {
	const arenaCols, arenaRows = 120, 36
	if !f.Interactive {
		return nil
	}
	var advice []string
	coarse := f.Picture == "half" || f.ASCII
	if coarse && (f.Cols < arenaCols || f.Rows < arenaRows) {
		advice = append(advice,
			fmt.Sprintf("A window of %dx%d or more shows the whole classic arena.", arenaCols, arenaRows))
	}
	if !f.Mouse && f.Multiplexer != "tmux" {
		advice = append(advice,
			"If the mouse does nothing, aim with "+f.AimKeys+` or set aim_assist = "nearest" in `+f.Config)
	}
	return advice
}
