package push

import (
	"neonbreak/internal/app/ui"
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/front"
	"neonbreak/internal/game/format"
)

func (c *controller) Results() ui.Screen {
	w := c.world
	standings := front.Standings{Won: w.Leads(c.Seat()) && !c.Spectating()}
	ranking := rankSeats(w, nil)
	for _, seat := range ranking {
		row := front.Standing{Name: c.view.NameOf(seat), Hue: neon.SeatHue(seat), Score: w.Players[seat].Score}
		if seat == c.Seat() && !c.Spectating() {
			row.Name += " (you)"
		}
		standings.Rows = append(standings.Rows, row)
	}
	switch {
	case len(ranking) > 1 && w.Leads(ranking[1]):
		standings.Title = "A TIE"
	case standings.Won:
		standings.Title = "YOU WIN"
	case len(ranking) > 0:
		standings.Title = format.Upper(c.view.NameOf(ranking[0])) + " WINS"
	default:
		standings.Title = "NOBODY WINS"
	}
	return front.NewStandings(&c.Context, standings)
}
