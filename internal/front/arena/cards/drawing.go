package cards

import (
	_ "embed"
	"strings"
	"sync"

	"github.com/charmbracelet/lipgloss"

	"neonbreak/internal/draw/neon"
)

// sheet has the drawings side by side, in blocks under their names. A picture is 9 pixels square and a badge 5.
//
//go:embed icons.txt
var sheet string

// The pixels of a drawing.
const dark, dim, bright = '.', '+', '#'

// drawing is rows of pixels. Two rows make one line of text.
type drawing []string

var drawings = sync.OnceValue(func() map[string]drawing {
	named := map[string]drawing{}
	for block := range strings.SplitSeq(strings.ReplaceAll(sheet, "\r", ""), "\n\n") {
		heading, body, _ := strings.Cut(block, "\n")
		names := strings.Fields(heading)
		for i, row := range strings.Fields(body) {
			name := names[i%len(names)]
			named[name] = append(named[name], row)
		}
	}
	return named
})

func (d drawing) at(x, y int) byte {
	if y < 0 || y >= len(d) || x < 0 || x >= len(d[y]) {
		return dark
	}
	return d[y][x]
}

// doubled is twice as large. A corner between two like neighbours takes after them, which smooths the slopes.
func (d drawing) doubled() drawing {
	large := make(drawing, 2*len(d))
	for y := range large {
		row := make([]byte, 2*len(d[0]))
		for x := range row {
			col, line, across, down := x/2, y/2, x%2*2-1, y%2*2-1
			row[x] = d.at(col, line)
			beside, over := d.at(col+across, line), d.at(col, line+down)
			if beside == over && beside != d.at(col, line-down) && over != d.at(col-across, line) {
				row[x] = beside
			}
		}
		large[y] = string(row)
	}
	return large
}

// composeIcon puts the badge, in grey, before the picture.
func (b *Board) composeIcon(drawn icon, hue neon.Hue, large bool) string {
	picture, badge := drawings()[drawn.picture], drawings()[drawn.badge]
	if large {
		picture = picture.doubled()
	}
	if len(badge) == 0 {
		return b.composeDrawing(picture, hue)
	}
	return lipgloss.JoinHorizontal(lipgloss.Center,
		b.composeDrawing(badge, neon.Slate), "  ", b.composeDrawing(picture, hue))
}

func (b *Board) composeDrawing(d drawing, hue neon.Hue) string {
	var lines []string
	for y := 0; y < len(d); y += 2 {
		var line strings.Builder
		for x := range len(d[y]) {
			line.WriteString(b.composeCell(d.at(x, y), d.at(x, y+1), hue))
		}
		lines = append(lines, line.String())
	}
	return strings.Join(lines, "\n")
}

// composeCell gives a cell the brighter of its two pixels. With no background, a shape survives any palette.
func (b *Board) composeCell(top, bottom byte, hue neon.Hue) string {
	glyphs, level := [...]string{"▀", "▄", "█"}, neon.Full
	if top != bright && bottom != bright {
		level = neon.Half
	}
	switch {
	case b.ASCII && level == neon.Full:
		glyphs = [...]string{`"`, "o", "#"}
	case b.ASCII:
		glyphs = [...]string{"'", ".", ":"}
	}
	style := b.Theme.Ink(hue.At(level))
	switch {
	case top == dark && bottom == dark:
		return " "
	case bottom == dark:
		return style.Render(glyphs[0])
	case top == dark:
		return style.Render(glyphs[1])
	}
	return style.Render(glyphs[2])
}
