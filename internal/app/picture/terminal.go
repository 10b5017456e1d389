// Package picture decides which picture a terminal is shown, and at what resolution.
package picture

import (
	"cmp"
	"fmt"
	"image"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"neonbreak/internal/draw/raster"
	"neonbreak/term"
)

// Support is the outcome of a probe.
type Support uint8

// The outcomes of a probe.
const (
	Unknown Support = iota
	Supported
	Unsupported
)

// Terminal is what is known about the pictures that a terminal can show, besides its term.Profile.
type Terminal struct {
	// Hint is the terminal's name as the environment suggests it, and Outer that of the one outside tmux.
	Hint, Outer string
	// Cell is the size of a cell in pixels, if the terminal has said.
	Cell image.Point
	// PixelMouse is set if the terminal can report the mouse in pixels.
	PixelMouse bool
	// Identified is set once the last of the Questions has been answered.
	Identified bool
	// Images says whether the terminal reads images from this machine's memory.
	Images Support
	// Octants says whether a multiplexer gives an octant one column.
	Octants Support

	// alacritty is Alacritty's name and version, which it gives only as a number.
	alacritty string
}

const (
	// CellSizeQuestion is worth asking again after a resize, which may be a change of font.
	CellSizeQuestion = "\x1b[16t"
	// PixelMouseQuestion asks for the state of mode 1016.
	PixelMouseQuestion = "\x1b[?1016$p"
	// Questions ends with one that nearly every terminal answers. Pass the answers to Learn.
	Questions = CellSizeQuestion + PixelMouseQuestion + "\x1b[>c"
	// OctantQuestion prints an octant, asks where the cursor is, and wipes it.
	OctantQuestion = "\x1b[2;1H\U0001CD00\x1b[6n\x1b[2K"
)

// Detect makes a first guess from a terminal's environment.
func Detect(getenv func(string) string) Terminal {
	name := strings.ToLower(getenv("TERM"))
	for _, family := range [...]string{"kitty", "ghostty", "foot", "alacritty", "wezterm"} {
		if strings.Contains(name, family) {
			return Terminal{Hint: family}
		}
	}
	// These variables are inherited by terminals started from this one, so they give no version.
	if getenv("VTE_VERSION") != "" {
		return Terminal{Hint: "VTE"}
	}
	return Terminal{Hint: cmp.Or(getenv("TERM_PROGRAM"), name)}
}

var (
	cellSizeAnswer = regexp.MustCompile(`^\x1b\[6;([1-9]\d{0,2});([1-9]\d{0,2})t$`)
	cursorAnswer   = regexp.MustCompile(`^\x1b\[\d+;(\d+)R$`)
	// Alacritty gives the version of its terminal library, with two digits for each part.
	alacrittyAnswer = regexp.MustCompile(`^\x1b\[>0;([1-9]\d)\d\d;1c$`)
	// A name is followed by a version, as in "kitty(0.26.5)", "ghostty 1.2.0" and "VTE(7800)".
	nameAndVersion = regexp.MustCompile(`^([A-Za-z][\w-]{0,23})[ (]?v?(\d*)\.?(\d*)`)
)

// Learn takes one escape sequence that the terminal sent, and ignores any that does not answer Questions.
func (t *Terminal) Learn(answer string) {
	if size := cellSizeAnswer.FindStringSubmatch(answer); size != nil {
		t.Cell = image.Pt(number(size[2]), number(size[1]))
	}
	if _, isAnswer := ReadPixelMouseAnswer(answer); isAnswer {
		t.PixelMouse = true
	}
	if version := alacrittyAnswer.FindStringSubmatch(answer); version != nil {
		t.alacritty = "alacritty 0." + version[1]
	}
	if strings.HasPrefix(answer, "\x1b[>") && strings.HasSuffix(answer, "c") {
		t.Identified = true
	}
}

// ReadPixelMouseAnswer reads an answer to PixelMouseQuestion from a terminal that has the mode.
func ReadPixelMouseAnswer(sequence string) (on, isAnswer bool) {
	on = sequence == "\x1b[?1016;1$y"
	return on, on || sequence == "\x1b[?1016;2$y"
}

// IsAttributesAnswer reports whether a sequence answers a request for the primary device attributes.
func IsAttributesAnswer(sequence string) bool {
	return strings.HasPrefix(sequence, "\x1b[?") && strings.HasSuffix(sequence, "c")
}

// ReadOctantAnswer reads an answer to OctantQuestion. It gives Unknown for any other sequence.
func ReadOctantAnswer(sequence string) Support {
	position := cursorAnswer.FindStringSubmatch(sequence)
	switch {
	case position == nil:
		return Unknown
	case position[1] == "2":
		return Supported
	}
	return Unsupported
}

// number is zero for digits that are missing or too many.
func number(digits string) int {
	value, err := strconv.Atoi(digits)
	if err != nil {
		return 0
	}
	return value
}

// program is a terminal emulator.
type program struct {
	// family is its name in lower case, or empty.
	family string
	// version is its major and minor numbers, or zero.
	version [2]int
}

// program is the emulator that draws the glyphs, which in a multiplexer is the one outside.
func (t *Terminal) program(profile *term.Profile) program {
	name := cmp.Or(profile.Name, t.alacritty, t.Hint)
	if profile.Multiplexer != "" {
		name = t.Outer
	}
	parts := nameAndVersion.FindStringSubmatch(name)
	if parts == nil {
		return program{}
	}
	return program{family: strings.ToLower(parts[1]), version: [2]int{number(parts[2]), number(parts[3])}}
}

func (p program) isAtLeast(family string, version [2]int) bool {
	return p.family == family && slices.Compare(p.version[:], version[:]) >= 0
}

// mosaic is the finest mosaic that a program is known to draw itself, whatever its font, or else Half.
// No query reveals this, and a wrong guess is unplayable.
func (p program) mosaic() raster.Picture {
	for _, known := range [...]struct {
		family  string
		since   [2]int
		picture raster.Picture
	}{
		// kitty from 0.40 and foot draw most octants, but not the lone corner dots.
		{"kitty", [2]int{0, 47}, raster.Octants},
		{"kitty", [2]int{0, 26}, raster.Sextants},
		{"ghostty", [2]int{1, 2}, raster.Octants},
		{"foot", [2]int{1, 20}, raster.Sextants},
		{"vte", [2]int{7800, 0}, raster.Octants},
		// This is the library in Alacritty 0.16.
		{"alacritty", [2]int{0, 25}, raster.Sextants},
	} {
		if p.isAtLeast(known.family, known.since) {
			return known.picture
		}
	}
	return raster.Half
}

// Promising reports whether the environment suggests that the answers will bring a finer picture.
func (t *Terminal) Promising() bool {
	return slices.Contains([]string{"kitty", "ghostty", "foot", "alacritty", "VTE"}, t.Hint) || t.Outer != ""
}

// Kind names the kind of terminal that a choice is remembered for, such as "kitty" or "ssh-tmux-foot".
// It is a bare key of TOML.
func (t *Terminal) Kind(profile *term.Profile) string {
	kind := cmp.Or(t.program(profile).family, "unknown")
	if profile.Multiplexer != "" {
		kind = fmt.Sprintf("%s-%s", profile.Multiplexer, kind)
	}
	if profile.Remote {
		return "ssh-" + kind
	}
	return kind
}
