package term

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2/terminfo"
)

// errDumb is the refusal of a terminal that cannot place its cursor.
var errDumb = errors.New(`TERM is "dumb", a terminal that cannot draw; ` +
	`use a terminal window, or set TERM=xterm-256color if this is one`)

// Profile is what is known about one terminal.
type Profile struct {
	Depth Depth
	// ASCII is set where block characters cannot be shown one column wide.
	ASCII bool
	// Multiplexer is "tmux", "screen" or "".
	Multiplexer string
	// Remote is set when the terminal is at the far end of a network link.
	Remote bool
	// Name is what the terminal calls itself, if it has said.
	Name string
	// Mouse is set once the terminal has confirmed that it reports the mouse.
	Mouse bool
	// DepthIsFinal stops answers from raising Depth.
	DepthIsFinal bool

	// entry names a built-in terminfo entry. It is never TERM itself, which a remote user controls.
	entry string
}

const xtermEntry = "xterm-256color"

// Detect makes a first guess from a terminal's environment. Learn improves it.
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

// ShowsEmoji is false for a console that has no glyphs for them.
func (p *Profile) ShowsEmoji() bool { return p.xtermLike() }

// xtermLike reports whether the terminal understands the encoder's output and xterm's queries.
func (p *Profile) xtermLike() bool { return p.entry != "linux" && p.entry != "vt100" }

// questions is the sequences that ask the terminal about itself. Anything that an old terminal
// prints by mistake is wiped by the first frame.
func (p *Profile) questions() string {
	const (
		name      = "\x1b[>q"
		mouse     = "\x1b[?1006$p"
		keyboard  = "\x1b[?u"
		keepsRGB  = "\x1b[48;2;1;2;3m\x1bP$qm\x1b\\\x1b[m"
		claimsRGB = "\x1bP+q524742\x1b\\"
		// This prints a block and asks where the cursor is. It uses the second row, because an answer
		// from the first reads as the F3 key.
		blockWidth = "\x1b[2;1H" + string(lowerHalf) + "\x1b[6n"
	)
	asked := ""
	if p.xtermLike() {
		asked += name + mouse + keyboard
	}
	// GNU screen would hand these on to the terminal outside it.
	if p.xtermLike() && p.Multiplexer == "" && !p.DepthIsFinal {
		asked += keepsRGB + claimsRGB
	}
	if !p.ASCII {
		asked += blockWidth
	}
	return asked
}

// Learn takes one escape sequence that the terminal sent in answer to Open's
// questions, and ignores any other.
func (p *Profile) Learn(answer string) {
	body := strings.TrimSuffix(strings.TrimPrefix(answer, "\x1b"), "\x1b\\")
	if name, ok := strings.CutPrefix(body, "P>|"); ok {
		p.learnName(name)
	}
	if isWrongBlockWidth(body) {
		p.ASCII = true
	}
	if body == "[?1006;1$y" {
		p.Mouse = true
	}
	// Terminals separate the parts of a colour with either semicolons or colons.
	style := strings.ReplaceAll(body, ";", ":")
	keptRGB := strings.HasPrefix(style, "P1$r") && strings.HasSuffix(style, ":1:2:3m")
	claimsRGB := strings.HasPrefix(body, "P1+r524742")
	if keptRGB || claimsRGB {
		p.raiseDepth(TrueColor)
	}
}

// isWrongBlockWidth reports whether an answer puts the cursor anywhere but one column past the block.
// A terminal that is not in UTF-8 takes some of the block's bytes for controls, and may change row.
func isWrongBlockWidth(body string) bool {
	var row, col int
	if _, err := fmt.Sscanf(body, "[%d;%dR", &row, &col); err != nil {
		return false
	}
	isModifiedF3 := row == 1 && col > 1
	return !isModifiedF3 && (row != 2 || col != 2)
}

func (p *Profile) learnName(name string) {
	const maxLength = 40
	p.Name = strings.Map(printableASCII, name[:min(len(name), maxLength)])
	if strings.HasPrefix(name, "tmux") {
		p.Multiplexer = "tmux"
	}
	// Any terminal new enough to give its name has 256 colours.
	p.raiseDepth(Colors256)
}

func (p *Profile) raiseDepth(depth Depth) {
	if !p.DepthIsFinal {
		p.Depth = max(p.Depth, depth)
	}
}

func printableASCII(r rune) rune {
	if r < ' ' || r > '~' {
		return -1
	}
	return r
}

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
