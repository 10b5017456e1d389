package push

import (
	"image"
	"slices"
	"strings"

	"neonbreak/internal/format"
	"neonbreak/internal/fx"
	"neonbreak/internal/neon"
	"neonbreak/internal/raster"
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

func (v *View) glyphsOf(s skin, c *term.Canvas) string {
	if c.ASCII || v.Looker.Options.NoEmoji {
		return s.letters
	}
	return s.emoji
}

func (v *View) faceOf(index int, c *term.Canvas) string {
	switch p := &v.world.Players[index]; {
	case index == push.Dummy:
		return v.glyphsOf(dummySkin, c)
	case p.State == push.Ghost:
		return v.glyphsOf(ghostSkin, c)
	default:
		return v.glyphsOf(skins[p.Skin], c)
	}
}

func pusherHue(index int) neon.Hue {
	if index == push.Dummy {
		return neon.Slate
	}
	return neon.SeatHue(index)
}

// NameOf is a person's name if they have one, and otherwise their skin's.
func (v *View) NameOf(seat int) string {
	p := &v.world.Players[seat]
	if p.Bot {
		return skins[p.Skin].name
	}
	return v.SeatName(seat, skins[p.Skin].name)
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

func (v *View) drawSide(c *term.Canvas, col, width, rows int) {
	w := v.world
	var room [push.Seats]int
	ranking := Ranking(w, room[:0])
	const fixedRows = 7
	p := fx.Pen{Canvas: c, Row: max(0, v.area(push.Cell{}).Min.Y/2-1)}
	line := func(skip int) { p.Col, p.Row = col, p.Row+1+skip }
	gap := min(1, max(0, rows-fixedRows-len(ranking)))

	line(-1)
	if w.Phase == push.Waiting {
		p.Value("WAITING ROOM", neon.Pink.At(neon.Full))
		line(0)
		p.Label("NEXT: ROUND ")
		p.Number(int64(w.Round+1), neon.White.At(neon.Pale))
	} else {
		p.Value("ROUND ", neon.Pink.At(neon.Full))
		p.Number(int64(w.Round), neon.Pink.At(neon.Full))
		p.Label("/")
		p.Number(int64(w.Spec.Rounds), neon.Slate.At(neon.Soft))
		line(0)
		p.Label("FIRE  ")
		p.Bar(format.Either(w.Phase == push.Playing, w.Spec.SpreadTicks-w.Timer, 0), w.Spec.SpreadTicks, width-len("FIRE  "), neon.Orange.At(neon.Full))
	}
	line(0)
	if me := v.me(); me.OnFloor() {
		p.Label("POWER ")
		p.Pips(w.Power(me), w.Spec.MostPower, pusherHue(v.Looker.Seat).At(neon.Full), "■", "□")
		p.Col++
		p.Number(int64(w.Power(me)), neon.White.At(neon.Pale))
	}
	p.Row += gap
	for _, seat := range ranking {
		line(0)
		v.writePlayer(&p, seat, col+width)
	}
}

func (v *View) writePlayer(p *fx.Pen, seat, end int) {
	const scoreCols, shortestName = 3, 4
	w, player, hue := v.world, &v.world.Players[seat], pusherHue(seat)
	face, name, note := v.glyphsOf(skins[player.Skin], p.Canvas), hue.At(neon.Full), ""
	switch {
	case player.State == push.Picking:
		face, name, note = "??", neon.Slate.At(neon.Soft), "new"
	case player.Away:
		name, note = neon.Slate.At(neon.Soft), "away"
	case player.State == push.Ghost:
		name, note = neon.Slate.At(neon.Soft), "ghost"
	case player.State == push.Benched:
		note = "next"
	case player.Bot:
		note = "bot"
	case seat == v.Looker.Seat && !v.Looker.Watching:
		note = "you"
	case seat == w.Host():
		note = "host"
	}
	p.Write(face, faceCell(hue.At(neon.Half)))
	p.Col++
	// The note may shorten the name, but not past knowing it.
	room := end - scoreCols - 1 - p.Col
	if room-len(note) >= shortestName {
		room -= len(note)
	}
	p.Value(fx.Clip(v.NameOf(seat), room), name)
	if p.Col++; p.Col+len(note) < end-scoreCols+1 {
		p.Label(note)
	}
	var score fx.Pen
	score.Number(int64(player.Score), 0)
	p.Col = end - score.Col
	if player.Gain > 0 && w.Phase != push.Playing {
		p.Number(int64(player.Score), neon.Yellow.At(neon.Full))
	} else {
		p.Number(int64(player.Score), neon.White.At(neon.Pale))
	}
}

const (
	// The row of skins shows pickerReach on each side of the one pointed at.
	pickerReach, pickerPitch = 3, 5
	pickerCols               = (2*pickerReach+1)*pickerPitch + 2
	pickerRows               = 6
)

// drawPicker leaves out the skins that others have.
func (v *View) drawPicker(b raster.Brush) {
	c, centre := b.Canvas, b.Clip.Min.Add(b.Clip.Max).Div(2)
	box := image.Rect(0, 0, pickerCols, pickerRows).Add(image.Pt(centre.X-pickerCols/2, centre.Y/2-pickerRows/2))
	inner := strings.Repeat("─", pickerCols-2)
	for row := box.Min.Y; row < box.Max.Y; row++ {
		c.Text(box.Min.X, row, "│"+strings.Repeat(" ", pickerCols-2)+"│", neon.Blue.At(neon.Full))
	}
	c.Text(box.Min.X, box.Min.Y, "╭"+inner+"╮", neon.Blue.At(neon.Full))
	c.Text(box.Min.X, box.Max.Y-1, "╰"+inner+"╯", neon.Blue.At(neon.Full))
	row := func(n int) image.Point { return image.Pt(centre.X, 2*(box.Min.Y+n)) }
	b.Text(row(0), " PICK A SKIN ", term.Cell{FG: neon.Pink.At(neon.Full), Bold: true})
	b.Text(row(pickerRows-1), " ←→ choose · space confirm ", term.Cell{FG: neon.White.At(neon.Full)})
	b.Text(row(3), format.Upper(skins[v.me().Skin].name), term.Cell{FG: neon.Cyan.At(neon.Full), Bold: true})
	v.picker = image.Rect(centre.X-pickerCols/2, box.Min.Y+1, box.Max.X, box.Max.Y-1)
	for _, step := range [...]int{-1, 1} {
		at := v.me().Skin
		for n := 1; n <= pickerReach; n++ {
			for at = (at + step + push.Skins) % push.Skins; v.world.Taken(at); {
				at = (at + step + push.Skins) % push.Skins
			}
			b.Text(row(2).Add(image.Pt(step*n*pickerPitch, 0)), v.glyphsOf(skins[at], c), term.Cell{FG: neon.Slate.At(neon.Full)})
		}
	}
	b.Text(row(2), " "+v.glyphsOf(skins[v.me().Skin], c)+" ", term.Cell{BG: neon.Cyan.At(neon.Full), Bold: true})
}

// SkinAt is how many places from the middle of the row of skins a cell is, if it is in that row.
func (v *View) SkinAt(col, row int) (places int, in bool) {
	return (col-v.picker.Min.X-1)/pickerPitch - pickerReach, image.Pt(col, row).In(v.picker)
}
