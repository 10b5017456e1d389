// Package probe asks a terminal about itself, and reads its answers into a Terminal.
//
// Two answers are read elsewhere, because what matters is when they come: term times the replies that pace
// frames, and input notes where in the keys the keyboard's flags change.
package probe

import (
	"image"
	"regexp"
	"strings"

	"neonbreak/term"
)

const (
	askName       = "\x1b[>q"
	askMouse      = "\x1b[?1006$p"
	askPixelMouse = "\x1b[?1016$p"
	askKeyboard   = "\x1b[?u"
	askCellSize   = "\x1b[16t"
	// The first sets an RGB colour and reads it back, and the second asks for terminfo's RGB capability.
	askKeepsRGB, askClaimsRGB = "\x1b[48;2;1;2;3m\x1bP$qm\x1b\\\x1b[m", "\x1bP+q524742\x1b\\"
	// Nearly every terminal answers these two, so each marks the end of the answers to the questions before it.
	askAttributes, askVersion = "\x1b[c", "\x1b[>c"
	// These print a character and ask where the cursor is. They use the second row, because an answer
	// from the first reads as the F3 key.
	askBlockWidth, askOctantWidth = "\x1b[2;1H▄\x1b[6n", "\x1b[2;1H\U0001CD00\x1b[6n\x1b[2K"
)

var (
	cellSizeAnswer = regexp.MustCompile(`^\x1b\[6;([1-9]\d{0,2});([1-9]\d{0,2})t$`)
	cursorAnswer   = regexp.MustCompile(`^\x1b\[(\d+);(\d+)R$`)
	// Alacritty gives the version of its terminal library, with two digits for each part.
	alacrittyAnswer = regexp.MustCompile(`^\x1b\[>0;([1-9]\d)\d\d;1c$`)
	// VTE before 0.76 gives no name, but has a version of four digits.
	vteAnswer = regexp.MustCompile(`^\x1b\[>6[15];(\d{4});1c$`)
)

// Probe questions one terminal. It writes nothing itself: its methods return what to write.
type Probe struct {
	Terminal
	// senders are the ways to send images that have not been ruled out. The first is being asked about
	// while awaitsImages is set, and has been confirmed after that.
	senders                    []term.ImageSender
	awaitsImages, awaitsOctant bool
	// withheld is the questions that wait until the terminal has shown that it is not Terminal.app.
	withheld string
	// toldCell is set if the terminal itself has given the size of a cell.
	toldCell bool
	// wantsPixels is what the terminal was last told about the mouse, and reportsPixels is what it last confirmed.
	wantsPixels, reportsPixels bool
}

// Questions is the first questions, for term.Open. It leaves out what the profile has settled. Terminal.app
// would print some of them, so a terminal that may be that one is first asked only who it is.
func (p *Probe) Questions(profile term.Profile) string {
	var colors, blocks string
	// GNU screen would hand these on to the terminal outside it.
	if profile.Multiplexer == "" && !profile.DepthIsFinal {
		colors = askKeepsRGB + askClaimsRGB
	}
	if !profile.ASCII {
		blocks = askBlockWidth
	}
	if !profile.XtermLike() {
		return blocks
	}
	safe, risky := askName+askKeyboard+blocks+askCellSize, askMouse+colors+askPixelMouse
	if p.mayBeTerminalApp() {
		p.withheld = risky
		return safe + askVersion
	}
	return safe + risky + askVersion
}

// Answered reports whether every question so far has had its answer.
func (p *Probe) Answered() bool { return p.Identified && !p.awaitsOctant && !p.awaitsImages }

// AskCellSize is for after a resize, which may be a change of font. It is empty if the terminal has never said.
func (p *Probe) AskCellSize() string {
	if !p.toldCell {
		return ""
	}
	return askCellSize
}

// AssumeCell takes the size of a cell from the terminal's driver. The terminal's own answer overrules it.
func (p *Probe) AssumeCell(size image.Point) {
	const smallest, largest = 2, 999
	if !p.toldCell && min(size.X, size.Y) >= smallest && max(size.X, size.Y) <= largest {
		p.Cell = size
	}
}

// MouseFitsCell reports whether the mouse can be reported in the same pixels as Cell is in. On a dense screen a
// driver's pixels may be finer than the mouse's, but xterm has only one kind.
func (p *Probe) MouseFitsCell() bool {
	return p.PixelMouse && (p.toldCell || p.Program().Family == "xterm")
}

// AskOctantWidth prints on the screen, which must then be repainted.
func (p *Probe) AskOctantWidth() string {
	p.awaitsOctant = true
	return askOctantWidth
}

// WantPixelMouse switches the mouse's reports to pixels or to cells, and is empty if nothing changes. The two
// look alike, so a question follows the switch, and its answer marks where in the input the switch took effect.
func (p *Probe) WantPixelMouse(pixels bool) string {
	// Leaving mode 1016 goes back to the oldest encoding, so mode 1006 has to be set again.
	const inPixels, inCells = "\x1b[?1016h", "\x1b[?1016l\x1b[?1006h"
	if pixels == p.wantsPixels {
		return ""
	}
	p.wantsPixels = pixels
	if pixels {
		return inPixels + askPixelMouse
	}
	return inCells + askPixelMouse
}

// MouseIsInPixels reports whether the mouse's reports are in pixels at this point of the input.
func (p *Probe) MouseIsInPixels() bool { return p.reportsPixels && p.Cell.X > 0 }

// Learn takes one escape sequence that the terminal sent, and returns any question that follows from it.
func (p *Probe) Learn(answer string) string {
	p.learnName(answer)
	p.learnColors(answer)
	p.learnWidth(answer)
	p.learnMouse(answer)
	if size := cellSizeAnswer.FindStringSubmatch(answer); size != nil {
		p.Cell = image.Pt(number(size[2]), number(size[1]))
		p.toldCell = true
	}
	return p.learnVersion(answer) + p.learnImages(answer)
}

// learnVersion takes the answer that ends a round of questions, and returns those that were withheld.
func (p *Probe) learnVersion(answer string) string {
	const terminalAppAnswer = "\x1b[>1;95;0c"
	if !strings.HasPrefix(answer, "\x1b[>") || !strings.HasSuffix(answer, "c") {
		return ""
	}
	if version := alacrittyAnswer.FindStringSubmatch(answer); version != nil {
		p.numbered = "alacritty 0." + version[1]
	}
	if version := vteAnswer.FindStringSubmatch(answer); version != nil {
		p.numbered = "VTE " + version[1]
	}
	withheld := p.withheld
	p.withheld = ""
	p.printsQuestions = answer == terminalAppAnswer || p.Program().Family == "apple_terminal"
	if withheld != "" && !p.printsQuestions {
		return withheld + askVersion
	}
	p.Identified = true
	return ""
}

func (p *Probe) learnName(answer string) {
	const maxLength = 40
	name, isName := strings.CutPrefix(strings.TrimSuffix(answer, "\x1b\\"), "\x1bP>|")
	if !isName {
		return
	}
	p.Name = strings.Map(printableASCII, name[:min(len(name), maxLength)])
	// A terminal that was started from zellij inherits its variables.
	if named := MultiplexerNamed(name); named != "" || p.Multiplexer == "zellij" {
		p.Multiplexer = named
	}
	// Any terminal new enough to give its name has 256 colours.
	p.raiseDepth(term.Colors256)
	// Konsole answers neither question about colours, and SSH drops its COLORTERM.
	if strings.HasPrefix(name, "Konsole") {
		p.raiseDepth(term.TrueColor)
	}
}

func printableASCII(r rune) rune {
	if r < ' ' || r > '~' {
		return -1
	}
	return r
}

func (p *Probe) learnColors(answer string) {
	// Terminals separate the parts of a colour with either semicolons or colons.
	style := strings.ReplaceAll(strings.TrimSuffix(answer, "\x1b\\"), ";", ":")
	keptRGB := strings.HasPrefix(style, "\x1bP1$r") && strings.HasSuffix(style, ":1:2:3m")
	if keptRGB || strings.HasPrefix(answer, "\x1bP1+r524742") {
		p.raiseDepth(term.TrueColor)
	}
}

func (p *Probe) raiseDepth(depth term.Depth) {
	if !p.DepthIsFinal {
		p.Depth = max(p.Depth, depth)
	}
}

// learnWidth expects the cursor one column past the character. A terminal that is not in UTF-8 takes some
// of a block's bytes for controls, and may change row too.
func (p *Probe) learnWidth(answer string) {
	position := cursorAnswer.FindStringSubmatch(answer)
	if position == nil {
		return
	}
	row, col := number(position[1]), number(position[2])
	isModifiedF3 := row == 1 && col > 1
	switch {
	case p.awaitsOctant && col == 2:
		p.Octants = Supported
	case p.awaitsOctant:
		p.Octants = Unsupported
	case !isModifiedF3 && (row != 2 || col != 2):
		p.ASCII = true
	}
	p.awaitsOctant = false
}

func (p *Probe) learnMouse(answer string) {
	const mouseOn, pixelsOn, pixelsOff = "\x1b[?1006;1$y", "\x1b[?1016;1$y", "\x1b[?1016;2$y"
	switch answer {
	case mouseOn:
		p.Mouse = true
	case pixelsOn, pixelsOff:
		p.PixelMouse = true
		p.reportsPixels = answer == pixelsOn
	}
}
