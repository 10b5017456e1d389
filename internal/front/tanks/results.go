package tanks

import (
	"fmt"

	"neonbreak/internal/app/ui"
	"neonbreak/internal/front"
	"neonbreak/internal/game/format"
	"neonbreak/world/tanks"
)

func (c *controller) Results() ui.Screen {
	w := c.world
	standings := front.Standings{Title: format.Upper(c.view.NameOf(w.Winner)) + " WINS"}
	if !c.Spectating() && w.Spec.Rival == tanks.Friend {
		// The winner is at this keyboard, whoever it is.
		standings.Won = true
	} else if !c.Spectating() && w.Winner == c.tankIndex() {
		standings.Won = true
		standings.Title = "YOU WIN"
	}
	for tank := range w.Tanks {
		row := front.Standing{Name: c.view.NameOf(tank), Hue: c.view.HueOf(tank), Score: w.Tanks[tank].Wins}
		standings.Rows = append(standings.Rows, row)
	}
	if w.Forfeit {
		standings.Notes = []string{c.view.NameOf(1-w.Winner) + " left, and forfeits"}
	} else if w.Spec.Rival == tanks.Ladder {
		beaten := w.Rung
		if w.Winner == 0 {
			beaten = tanks.Rungs
		}
		standings.Notes = []string{fmt.Sprintf("%d of the ladder's %d bots beaten", beaten, tanks.Rungs)}
	}
	return front.NewStandings(&c.Context, standings)
}
