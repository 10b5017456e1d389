package term

import (
	"image/color"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/cellbuf"
)

// blockParser turns lines from lipgloss into cells. The parser in cellbuf would part an ASCII letter
// from its marks, and measures clusters otherwise than a Canvas does.
type blockParser struct {
	ink   Ink
	style cellbuf.Style
	link  cellbuf.Link

	line []blockCell
	// laidOut is the width of the line so far as lipgloss has measured it.
	laidOut int
}

// parseLine gives one cell for each column. Styles carry over to the next line.
func (p *blockParser) parseLine(text string) []blockCell {
	p.line = make([]blockCell, 0, cap(p.line))
	p.laidOut = 0
	for text != "" {
		end := strings.IndexAny(text, " \x1b")
		switch {
		case end < 0:
			p.addWord(text)
			text = ""
		case end > 0:
			p.addWord(text[:end])
			text = text[end:]
		case text[0] == ' ':
			p.addSpace()
			text = text[1:]
		default:
			text = p.applySequence(text)
		}
	}
	return p.line
}

// applySequence obeys the escape sequence that text starts with, and returns the rest.
func (p *blockParser) applySequence(text string) string {
	const hyperlink = 8
	parser := ansi.GetParser()
	defer ansi.PutParser(parser)
	sequence, _, size, _ := ansi.DecodeSequence(text, ansi.NormalState, parser)
	if ansi.HasCsiPrefix(sequence) && parser.Command() == 'm' {
		cellbuf.ReadStyle(parser.Params(), &p.style)
	} else if ansi.HasOscPrefix(sequence) && parser.Command() == hyperlink {
		cellbuf.ReadLink(parser.Data(), &p.link)
	}
	return text[max(1, size):]
}

func (p *blockParser) addWord(word string) {
	p.laidOut += ansi.StringWidth(word)
	for word != "" {
		glyph, width := firstGlyph(word)
		word = word[len(glyph):]
		if width > 0 {
			p.add(glyph, width)
		}
	}
}

// addSpace lets a gap shrink or grow where lipgloss has measured a word otherwise than we do, as it does
// with the vowel signs of Indic scripts. That keeps the columns and the border after the gap straight.
func (p *blockParser) addSpace() {
	p.laidOut++
	if len(p.line) == 0 || p.line[len(p.line)-1].Glyph != ' ' {
		p.add(" ", 1)
	}
	for len(p.line) < p.laidOut {
		p.add(" ", 1)
	}
}

func (p *blockParser) add(glyph string, width int) {
	model := Cell{FG: inkOf(p.style.Fg, p.ink), BG: inkOf(p.style.Bg, 0), Bold: p.style.Attrs&cellbuf.BoldAttr != 0}
	cell := blockCell{Cell: model.withGlyph(glyph), width: uint8(width), zone: p.zone()}
	p.line = append(p.line, cell)
	if width == maxGlyphWidth {
		p.line = append(p.line, blockCell{zone: cell.zone})
	}
}

func (p *blockParser) zone() int {
	if p.link.URL == "" {
		return 0
	}
	id, err := strconv.Atoi(p.link.URL)
	if err != nil {
		return 0
	}
	return id + 1
}

func inkOf(c color.Color, fallback Ink) Ink {
	switch c := c.(type) {
	case ansi.IndexedColor:
		return Ink(c)
	case ansi.BasicColor:
		return Ink(c)
	}
	return fallback
}
