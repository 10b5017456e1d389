package term

import (
	"errors"
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2/terminfo"
)

// errDumb is the refusal of a terminal that cannot place its cursor.
var errDumb = errors.New(`TERM is "dumb", a terminal that cannot draw; ` +
	`use a terminal window, or set TERM=xterm-256color if this is one`)

// Profile is what a Screen needs to know about its terminal.
type Profile struct {
	Depth Depth
	// ASCII is set where block characters cannot be shown one column wide.
	ASCII bool
	// Multiplexer is "tmux", "screen", "zellij" or "".
	Multiplexer string
	// Remote is set when the terminal is at the far end of a network link.
	Remote bool
	// DepthIsFinal stops answers from raising Depth.
	DepthIsFinal bool

	// entry names a built-in terminfo entry. It is never TERM itself, which a remote user controls.
	entry string
}

const xtermEntry = "xterm-256color"

// Detect makes a first guess from a terminal's environment. Package probe improves it.
func Detect(getenv func(string) string) (Profile, error) {
	name := strings.ToLower(getenv("TERM"))
	if name == "dumb" {
		return Profile{}, errDumb
	}
	p := Profile{entry: entryFor(name), Depth: depthOf(name), ASCII: !blocksLikely(name, getenv)}
	p.Remote = getenv("SSH_CONNECTION") != "" || getenv("SSH_TTY") != ""
	claimsRGB := slices.Contains([]string{"truecolor", "24bit"}, strings.ToLower(getenv("COLORTERM")))
	switch {
	case getenv("TMUX") != "" || strings.HasPrefix(name, "tmux"):
		p.Multiplexer = "tmux"
		p.Depth = max(p.Depth, Colors256)
		p.entry = "tmux-256color"
	case getenv("ZELLIJ") != "":
		p.Multiplexer = "zellij"
	case strings.HasPrefix(name, "screen"):
		// GNU screen inherits COLORTERM but, before version 5, drops true colour.
		p.Multiplexer = "screen"
		claimsRGB = false
	}
	windowsTerminal := getenv("WT_SESSION") != "" && p.Multiplexer == ""
	if p.Depth > Mono && (claimsRGB || windowsTerminal) {
		p.Depth = TrueColor
	}
	if getenv("NO_COLOR") != "" {
		p.Depth = Mono
		p.DepthIsFinal = true
	}
	return p, nil
}

// entryFor is the terminfo entry for a TERM. An unknown terminal is treated as xterm, as nearly all can be.
func entryFor(name string) string {
	switch {
	case strings.HasPrefix(name, "screen"):
		return "screen-256color"
	case strings.HasPrefix(name, "linux"):
		return "linux"
	case isVT(name):
		return "vt100"
	}
	return xtermEntry
}

func isVT(name string) bool {
	return len(name) > 2 && strings.HasPrefix(name, "vt") && name[2] >= '0' && name[2] <= '9'
}

func depthOf(name string) Depth {
	has := func(parts ...string) bool {
		return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(name, part) })
	}
	switch {
	case isVT(name) || has("mono") || strings.HasSuffix(name, "-m"):
		return Mono
	case has("direct", "truecolor", "kitty", "ghostty", "alacritty", "wezterm", "foot", "contour"):
		return TrueColor
	case has("256") || name == "":
		return Colors256
	}
	return Colors16
}

// blocksLikely guesses from TERM and the locale whether block characters can be shown.
func blocksLikely(name string, getenv func(string) string) bool {
	for _, variable := range [...]string{"LC_ALL", "LC_CTYPE", "LANG"} {
		if locale := strings.ToUpper(getenv(variable)); locale != "" {
			namesCharset := strings.Contains(locale, ".") || locale == "C" || locale == "POSIX"
			return !isVT(name) && (!namesCharset || strings.Contains(locale, "UTF"))
		}
	}
	return !isVT(name)
}

// XtermLike reports whether the terminal understands the encoder's output and xterm's questions.
// The others are consoles, which also have few glyphs.
func (p *Profile) XtermLike() bool { return p.entry != "linux" && p.entry != "vt100" }

// terminfo is a private copy of a built-in entry that can send any colour. What
// is really sent is up to the palette, which may change as answers arrive.
func (p *Profile) terminfo() (*terminfo.Terminfo, error) {
	xterm, err := terminfo.LookupTerminfo(xtermEntry)
	if err != nil {
		return nil, err
	}
	shared, err := terminfo.LookupTerminfo(p.entry)
	if err != nil {
		return nil, err
	}
	entry := *shared
	entry.Colors = xterm.Colors
	entry.SetFg = xterm.SetFg
	entry.SetBg = xterm.SetBg
	entry.SetFgBg = xterm.SetFgBg
	entry.SetFgRGB = "\x1b[38;2;%p1%d;%p2%d;%p3%dm"
	entry.SetBgRGB = "\x1b[48;2;%p1%d;%p2%d;%p3%dm"
	entry.SetFgBgRGB = "\x1b[38;2;%p1%d;%p2%d;%p3%d;48;2;%p4%d;%p5%d;%p6%dm"
	entry.HideCursor = hideCursor
	entry.ShowCursor = showCursor
	// tcell allocates a cell buffer of this size before it asks for the real one.
	entry.Columns, entry.Lines = idleTcellSize, idleTcellSize
	entry.PadChar = ""
	return &entry, nil
}

// ProcessWide lists the variables that tcell would read from the process and apply
// to every screen. Unset them after Detect and before Open.
func ProcessWide() []string {
	return []string{"COLORTERM", "NO_COLOR", "TCELL_TRUECOLOR", "LC_ALL", "LC_CTYPE", "LANG"}
}
