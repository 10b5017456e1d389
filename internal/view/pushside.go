package view

import (
	"image"
	"slices"
	"strings"

	"neonbreak/term"
	"neonbreak/world/push"
)

type skin struct{ emoji, letters, name string }

// skins are all from Unicode 6.0 and are one code point with no text form, so
// that every terminal gives them two columns.
var (
	skins = [push.Skins]skin{
		{"🐸", "Fr", "frog"}, {"🐱", "Ca", "cat"}, {"🐷", "Pi", "pig"}, {"👽", "Al", "alien"},
		{"🐶", "Do", "dog"}, {"🐙", "Oc", "octopus"}, {"🐨", "Ko", "koala"}, {"🐵", "Mo", "monkey"},
		{"🐳", "Wh", "whale"}, {"🐰", "Ra", "rabbit"}, {"🐻", "Be", "bear"}, {"🐔", "He", "hen"},
		{"🐯", "Ti", "tiger"}, {"🐘", "El", "elephant"}, {"🐌", "Sn", "snail"}, {"🐞", "La", "ladybird"},
	}
	ghostSkin = skin{emoji: "👻", letters: "()"}
	dummySkin = skin{emoji: "👾", letters: "><"}
)

func (v *Push) glyphsOf(s skin, c *term.Canvas) string {
	if c.ASCII || v.viewer.Options.NoEmoji {
		return s.letters
	}
	return s.emoji
}

func (v *Push) faceOf(index int, c *term.Canvas) string {
	switch p := &v.world.Players[index]; {
	case index == push.Dummy:
		return v.glyphsOf(dummySkin, c)
	case p.State == push.Ghost:
		return v.glyphsOf(ghostSkin, c)
	default:
		return v.glyphsOf(skins[p.Skin], c)
	}
}

func pusherHue(index int) Hue {
	if index == push.Dummy {
		return Slate
	}
	return SeatHue(index)
}

// NameOf is a person's name if they have one, and otherwise their skin's.
func (v *Push) NameOf(seat int) string {
	p := &v.world.Players[seat]
	if p.Bot {
		return skins[p.Skin].name
	}
	return v.nameOf(seat, skins[p.Skin].name)
}

// Ranking lists the seats that are taken, from the highest score, in room that is given.
func Ranking(w *push.World, room []int) []int {
	for seat := range push.Seats {
		if w.Players[seat].State != push.Absent {
			room = append(room, seat)
		}
	}
	slices.SortStableFunc(room, func(a, b int) int { return w.Players[b].Score - w.Players[a].Score })
	return room
}

func (v *Push) drawSide(c *term.Canvas, col, width, rows int) {
	w := v.world
	var room [push.Seats]int
	ranking := Ranking(w, room[:0])
	const fixedRows = 7
	p := pen{canvas: c, row: max(0, v.area(push.Cell{}).Min.Y/2-1)}
	line := func(skip int) { p.col, p.row = col, p.row+1+skip }
	gap := min(1, max(0, rows-fixedRows-len(ranking)))

	line(-1)
	if w.Phase == push.Waiting {
		p.value("WAITING ROOM", Pink.At(Full))
		line(0)
		p.label("NEXT: ROUND ")
		p.number(int64(w.Round+1), White.At(Pale))
	} else {
		p.value("ROUND ", Pink.At(Full))
		p.number(int64(w.Round), Pink.At(Full))
		p.label("/")
		p.number(int64(w.Spec.Rounds), Slate.At(Soft))
		line(0)
		p.label("FIRE  ")
		p.bar(either(w.Phase == push.Playing, w.Spec.SpreadTicks-w.Timer, 0), w.Spec.SpreadTicks, width-len("FIRE  "), Orange.At(Full))
	}
	line(0)
	if me := v.me(); me.OnFloor() {
		p.label("POWER ")
		p.pips(w.Power(me), w.Spec.MostPower, pusherHue(v.viewer.Seat).At(Full), "■", "□")
		p.col++
		p.number(int64(w.Power(me)), White.At(Pale))
	}
	p.row += gap
	for _, seat := range ranking {
		line(0)
		v.writePlayer(&p, seat, col+width)
	}
}

func (v *Push) writePlayer(p *pen, seat, end int) {
	const scoreCols, shortestName = 3, 4
	w, player, hue := v.world, &v.world.Players[seat], pusherHue(seat)
	face, name, note := v.glyphsOf(skins[player.Skin], p.canvas), hue.At(Full), ""
	switch {
	case player.State == push.Picking:
		face, name, note = "??", Slate.At(Soft), "new"
	case player.Away:
		name, note = Slate.At(Soft), "away"
	case player.State == push.Ghost:
		name, note = Slate.At(Soft), "ghost"
	case player.State == push.Benched:
		note = "next"
	case player.Bot:
		note = "bot"
	case seat == v.viewer.Seat && !v.viewer.Watching:
		note = "you"
	case seat == w.Host():
		note = "host"
	}
	p.write(face, faceCell(hue.At(Half)))
	p.col++
	// The note may shorten the name, but not past knowing it.
	room := end - scoreCols - 1 - p.col
	if room-len(note) >= shortestName {
		room -= len(note)
	}
	p.value(clip(v.NameOf(seat), room), name)
	if p.col++; p.col+len(note) < end-scoreCols+1 {
		p.label(note)
	}
	var score pen
	score.number(int64(player.Score), 0)
	p.col = end - score.col
	if player.Gain > 0 && w.Phase != push.Playing {
		p.number(int64(player.Score), Yellow.At(Full))
	} else {
		p.number(int64(player.Score), White.At(Pale))
	}
}

// clip is as much of the start of text as fits a width.
func clip(text string, width int) string {
	used := 0
	for at, r := range text {
		if used += term.Width(string(r)); used > width {
			return text[:at]
		}
	}
	return text
}

const (
	// The row of skins shows pickerReach on each side of the one pointed at.
	pickerReach, pickerPitch = 3, 5
	pickerCols               = (2*pickerReach+1)*pickerPitch + 2
	pickerRows               = 6
)

// drawPicker leaves out the skins that others have.
func (v *Push) drawPicker(b brush) {
	c, centre := b.canvas, b.clip.Min.Add(b.clip.Max).Div(2)
	box := image.Rect(0, 0, pickerCols, pickerRows).Add(image.Pt(centre.X-pickerCols/2, centre.Y/2-pickerRows/2))
	inner := strings.Repeat("─", pickerCols-2)
	for row := box.Min.Y; row < box.Max.Y; row++ {
		c.Text(box.Min.X, row, "│"+strings.Repeat(" ", pickerCols-2)+"│", Blue.At(Full))
	}
	c.Text(box.Min.X, box.Min.Y, "╭"+inner+"╮", Blue.At(Full))
	c.Text(box.Min.X, box.Max.Y-1, "╰"+inner+"╯", Blue.At(Full))
	row := func(n int) image.Point { return image.Pt(centre.X, 2*(box.Min.Y+n)) }
	b.text(row(0), " PICK A SKIN ", term.Cell{FG: Pink.At(Full), Bold: true})
	b.text(row(pickerRows-1), " ←→ choose · space confirm ", term.Cell{FG: White.At(Full)})
	b.text(row(3), Title(skins[v.me().Skin].name), term.Cell{FG: Cyan.At(Full), Bold: true})
	v.picker = image.Rect(centre.X-pickerCols/2, box.Min.Y+1, box.Max.X, box.Max.Y-1)
	for _, step := range [...]int{-1, 1} {
		at := v.me().Skin
		for n := 1; n <= pickerReach; n++ {
			for at = (at + step + push.Skins) % push.Skins; v.world.Taken(at); {
				at = (at + step + push.Skins) % push.Skins
			}
			b.text(row(2).Add(image.Pt(step*n*pickerPitch, 0)), v.glyphsOf(skins[at], c), term.Cell{FG: Slate.At(Full)})
		}
	}
	b.text(row(2), " "+v.glyphsOf(skins[v.me().Skin], c)+" ", term.Cell{BG: Cyan.At(Full), Bold: true})
}

// SkinAt is how many places from the middle of the row of skins a cell is, if it is in that row.
func (v *Push) SkinAt(col, row int) (places int, in bool) {
	return (col-v.picker.Min.X-1)/pickerPitch - pickerReach, image.Pt(col, row).In(v.picker)
}
