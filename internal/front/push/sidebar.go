package push

import (
	"image"
	"slices"

	"neonbreak/internal/draw/fx"
	"neonbreak/internal/draw/neon"
	"neonbreak/term"
	"neonbreak/world/push"
)

// scoreCols is the room for a score in the sidebar.
const scoreCols = 3

// longestStatus decides whether names fit on one line, so that the list keeps still as statuses change.
const longestStatus = "ghost"

// rankSeats returns the seats that are taken, from the highest score down. It uses the memory of buffer, which
// must be empty and may be nil.
func rankSeats(w *push.World, buffer []int) []int {
	seats := buffer
	for seat := range push.Seats {
		if w.Players[seat].State != push.Absent {
			seats = append(seats, seat)
		}
	}
	slices.SortStableFunc(seats, func(a, b int) int { return w.Players[b].Score - w.Players[a].Score })
	return seats
}

// drawSidebar writes the round, the viewer's power and the scores, from the row of the floor's top wall down.
func (v *View) drawSidebar(c *term.Canvas, col, width, rows int) {
	// A blank row goes above the scores only if this many rows are left over for the rest.
	const reservedRows = 7
	top := max(0, v.tileArea(push.Cell{}).Min.Y/2-1)
	line := func(n int) fx.RowWriter { return fx.RowWriter{Canvas: c, Col: col, Row: top + n} }

	v.writeRound(line(0))
	v.writeNextStep(line(1), width)
	v.writePower(line(2))

	var buffer [push.Seats]int
	ranking := rankSeats(v.world, buffer[:0])
	next := 3
	if rows > reservedRows+len(ranking) {
		next++
	}
	// Each seat takes two lines if a name needs the room and the window has it.
	tooLong := func(seat int) bool { return term.Width(v.NameOf(seat)) > nameCols(width, longestStatus) }
	twoLines := slices.ContainsFunc(ranking, tooLong) && top+next+2*len(ranking) <= rows
	for _, seat := range ranking {
		if twoLines {
			v.writeSeatOnTwoLines(line(next), seat, width)
			next += 2
		} else {
			v.writeSeat(line(next), seat, width)
			next++
		}
	}
	v.margin = image.Rectangle{Min: image.Pt(col, top+next+1), Max: image.Pt(col+width, rows-1)}
}

// Margin is part of fx.Margined. It is the sidebar under the scores.
func (v *View) Margin() image.Rectangle { return v.margin }

func (v *View) writeRound(out fx.RowWriter) {
	pink := neon.Pink.At(neon.Full)
	if v.world.Phase == push.Waiting {
		out.Value("WAITING ROOM", pink)
		return
	}
	out.Value("ROUND ", pink)
	out.Number(int64(v.world.Round), pink)
	if rounds := v.world.Spec.Rounds; rounds > 0 {
		out.Label("/")
		out.Number(int64(rounds), neon.Slate.At(neon.Soft))
	}
}

// writeNextStep writes the next round in the waiting room, and otherwise a bar that fills until the fire spreads.
func (v *View) writeNextStep(out fx.RowWriter, width int) {
	const label = "FIRE  "
	w := v.world
	if w.Phase == push.Waiting {
		out.Label("NEXT: ROUND ")
		out.Number(int64(w.Round+1), neon.White.At(neon.Pale))
		return
	}
	elapsed := 0
	if w.Phase == push.Playing {
		elapsed = w.Spec.SpreadTicks - w.Timer
	}
	out.Label(label)
	out.Bar(elapsed, w.Spec.SpreadTicks, width-len(label), neon.Orange.At(neon.Full))
}

func (v *View) writePower(out fx.RowWriter) {
	if !v.me().OnFloor() {
		return
	}
	power := v.world.Power(v.me())
	out.Label("POWER ")
	out.Pips(power, v.world.Spec.MostPower, playerHue(v.Seat()).At(neon.Full), "■", "□")
	out.Col++
	out.Number(int64(power), neon.White.At(neon.Pale))
}

func (v *View) nameInk(seat int) term.Ink {
	player := &v.world.Players[seat]
	if player.State == push.Picking || player.State == push.Ghost || player.Away {
		return neon.Slate.At(neon.Soft)
	}
	return playerHue(seat).At(neon.Full)
}

// nameCols is the room for a name on one line with its face, status and score.
func nameCols(width int, status string) int {
	return width - faceCols - 1 - len(status) - 1 - scoreCols
}

// writeSeat writes a seat's face, name, status and score in a line of some width.
func (v *View) writeSeat(out fx.RowWriter, seat, width int) {
	const shortestName = 4
	end := out.Col + width
	// The name gives way to the status, as long as enough of it is left to recognise.
	status := v.statusOf(seat)
	if nameCols(width, status) < shortestName {
		status = ""
	}
	v.writeFace(&out, seat)
	out.Value(term.Clip(v.NameOf(seat), nameCols(width, status)), v.nameInk(seat))
	out.Col++
	out.Label(status)
	v.writeScore(out, seat, end)
}

// writeSeatOnTwoLines writes a seat's face and name, and its status and score below. A name of wide characters
// runs on in place of the status.
func (v *View) writeSeatOnTwoLines(out fx.RowWriter, seat, width int) {
	end := out.Col + width
	v.writeFace(&out, seat)
	below := fx.RowWriter{Canvas: out.Canvas, Col: out.Col, Row: out.Row + 1}
	name := v.NameOf(seat)
	first := term.Clip(name, end-out.Col)
	out.Value(first, v.nameInk(seat))
	if rest := name[len(first):]; rest != "" {
		below.Value(term.Clip(rest, end-below.Col-1), v.nameInk(seat))
	} else {
		below.Label(v.statusOf(seat))
	}
	v.writeScore(below, seat, end)
}

// writeFace writes a seat's face on its colour, and leaves a gap after it.
func (v *View) writeFace(out *fx.RowWriter, seat int) {
	player := &v.world.Players[seat]
	face := v.faceOf(skins[player.Skin], out.Canvas)
	if player.State == push.Picking {
		face = "??"
	}
	out.Write(face, faceStyle(playerHue(seat).At(neon.Full)))
	out.Col++
}

// writeScore writes a seat's score so that it ends just before column end.
func (v *View) writeScore(out fx.RowWriter, seat, end int) {
	player := &v.world.Players[seat]
	scoreInk := neon.White.At(neon.Pale)
	if player.Gain > 0 && v.world.Phase != push.Playing {
		scoreInk = neon.Yellow.At(neon.Full)
	}
	var measure fx.RowWriter
	measure.Number(int64(player.Score), scoreInk)
	out.Col = end - measure.Col
	out.Number(int64(player.Score), scoreInk)
}

// statusOf returns the one word that matters most about a seat, or "".
func (v *View) statusOf(seat int) string {
	player := &v.world.Players[seat]
	switch {
	case player.State == push.Picking:
		return "new"
	case player.Away:
		return "away"
	case player.State == push.Ghost:
		return "ghost"
	case player.State == push.Benched:
		return "next"
	case player.Bot:
		return "bot"
	case seat == v.Seat() && !v.Viewer().Watching:
		return "you"
	case seat == v.world.Host():
		return "host"
	default:
		return ""
	}
}
