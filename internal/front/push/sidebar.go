package push

import (
	"slices"

	"neonbreak/internal/fx"
	"neonbreak/internal/neon"
	"neonbreak/term"
	"neonbreak/world/push"
)

// Ranking returns the seats that are taken, from the highest score down. It uses the memory of buffer, which
// must be empty and may be nil.
func Ranking(w *push.World, buffer []int) []int {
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
	ranking := Ranking(v.world, buffer[:0])
	firstScore := 3
	if rows > reservedRows+len(ranking) {
		firstScore++
	}
	for place, seat := range ranking {
		v.writeScore(line(firstScore+place), seat, col+width)
	}
}

func (v *View) writeRound(out fx.RowWriter) {
	pink := neon.Pink.At(neon.Full)
	if v.world.Phase == push.Waiting {
		out.Value("WAITING ROOM", pink)
		return
	}
	out.Value("ROUND ", pink)
	out.Number(int64(v.world.Round), pink)
	out.Label("/")
	out.Number(int64(v.world.Spec.Rounds), neon.Slate.At(neon.Soft))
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

// writeScore writes a seat's face, name, status and score. The score ends just before column end.
func (v *View) writeScore(out fx.RowWriter, seat, end int) {
	const scoreCols, shortestName = 3, 4
	player := &v.world.Players[seat]
	hue := playerHue(seat)

	face := v.faceOf(skins[player.Skin], out.Canvas)
	if player.State == push.Picking {
		face = "??"
	}
	out.Write(face, faceStyle(hue.At(neon.Half)))
	out.Col++

	nameInk := hue.At(neon.Full)
	if player.State == push.Picking || player.State == push.Ghost || player.Away {
		nameInk = neon.Slate.At(neon.Soft)
	}
	// The name gives way to the status, as long as enough of it is left to recognise.
	status := v.statusOf(seat)
	nameCols := end - scoreCols - 1 - out.Col
	if nameCols-len(status) >= shortestName {
		nameCols -= len(status)
	}
	out.Value(fx.Truncate(v.NameOf(seat), nameCols), nameInk)
	out.Col++
	if out.Col+len(status) <= end-scoreCols {
		out.Label(status)
	}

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
