package push

import (
	"image"
	"strings"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/painter/blocks"
	"neonbreak/internal/game/format"
	"neonbreak/term"
	"neonbreak/world/push"
)

const (
	// skinsPerSide is how many skins the picker shows on each side of the selected one.
	skinsPerSide = 3
	// skinCols is the width of each skin's place in the row.
	skinCols = 5
	// The picker's size includes its border.
	pickerCols = (2*skinsPerSide+1)*skinCols + 2
	pickerRows = 6
)

// drawSkinPicker draws a box with the selected skin between its neighbours. Skins that are taken are left out.
func (v *View) drawSkinPicker(b blocks.Brush) {
	const facesLine, nameLine = 2, 3
	c := b.Canvas
	centre := b.Clip.Min.Add(b.Clip.Max).Div(2)
	corner := image.Pt(centre.X-pickerCols/2, centre.Y/2-pickerRows/2)
	box := image.Rect(0, 0, pickerCols, pickerRows).Add(corner)
	v.skinRow = image.Rect(box.Min.X, box.Min.Y+1, box.Max.X, box.Max.Y-1)
	line := func(n int) image.Point { return image.Pt(centre.X, 2*(box.Min.Y+n)) }
	selected := skins[v.me().Skin]

	drawPickerBox(c, box)
	b.Text(line(0), " PICK A SKIN ", term.Cell{FG: neon.Pink.At(neon.Full), Bold: true})
	b.Text(line(pickerRows-1), " ←→ choose · space confirm ", term.Cell{FG: neon.White.At(neon.Full)})
	b.Text(line(nameLine), format.Upper(selected.name), term.Cell{FG: neon.Cyan.At(neon.Full), Bold: true})
	for _, step := range [...]int{-1, 1} {
		index := v.me().Skin
		for n := 1; n <= skinsPerSide; n++ {
			index = v.nextFreeSkin(index, step)
			at := line(facesLine).Add(image.Pt(step*n*skinCols, 0))
			b.Text(at, v.faceOf(skins[index], c), term.Cell{FG: neon.Slate.At(neon.Full)})
			// The letters tell the skins apart where there is no emoji font.
			if v.showsEmoji(c) {
				b.Text(at.Add(image.Pt(0, -2)), skins[index].letters, term.Cell{FG: neon.Slate.At(neon.Soft)})
			}
		}
	}
	b.Text(line(facesLine), " "+v.faceOf(selected, c)+" ", term.Cell{BG: neon.Cyan.At(neon.Full), Bold: true})
}

// drawPickerBox clears a rectangle of terminal cells, and gives it a border.
func drawPickerBox(c *term.Canvas, box image.Rectangle) {
	ink := neon.Blue.At(neon.Full)
	edge := strings.Repeat("─", pickerCols-2)
	for row := box.Min.Y; row < box.Max.Y; row++ {
		c.Text(box.Min.X, row, "│"+strings.Repeat(" ", pickerCols-2)+"│", ink)
	}
	c.Text(box.Min.X, box.Min.Y, "╭"+edge+"╮", ink)
	c.Text(box.Min.X, box.Max.Y-1, "╰"+edge+"╯", ink)
}

// nextFreeSkin returns the first skin after index, in steps of 1 or -1, that nobody has. There are more skins
// than seats, so there always is one.
func (v *View) nextFreeSkin(index, step int) int {
	for {
		index = (index + step + push.Skins) % push.Skins
		if !v.world.Taken(index) {
			return index
		}
	}
}

// skinAt returns how many places to the right of the selected skin a terminal cell is, and whether the last
// Draw put the row of skins there.
func (v *View) skinAt(col, row int) (places int, in bool) {
	return (col-v.skinRow.Min.X-1)/skinCols - skinsPerSide, image.Pt(col, row).In(v.skinRow)
}
