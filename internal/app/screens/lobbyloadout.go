package screens

import (
	"cmp"
	"strconv"
	"strings"

	"neonbreak/internal/app/ui"
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/game"
	"neonbreak/internal/online/wire"
)

// loadoutItems is the player's own hull and weapon, and the room's heat. Only what is unlocked can be chosen.
func (l *lobbyScreen) loadoutItems() []ui.Item {
	if !l.seen.Mode.Builds {
		return nil
	}
	heat := l.seen.Heat
	heatHint := "The host chooses"
	if heat > 0 {
		heatHint = describeHeat(heat)
	}
	return []ui.Item{
		{Label: "Heat", Hint: heatHint, Value: func() string { return strconv.Itoa(heat) }, Adjust: l.changeHeat},
		l.partItem("Your hull", game.Hulls(), &l.choice.Hull),
		l.partItem("Your weapon", game.Weapons(), &l.choice.Weapon),
	}
}

func (l *lobbyScreen) partItem(label string, parts []string, chosen *string) ui.Item {
	return ui.Item{
		Label: label, Hint: game.AboutUpgrade(*chosen),
		Value: func() string { return *chosen },
		Adjust: func(step int) {
			unlocked := l.record.Unlocked(parts)
			if len(unlocked) == 1 {
				l.Window.Notify("Challenges unlock more: see the catalog")
			}
			*chosen = turn(unlocked, *chosen, step)
			l.do(wire.Action{Verb: wire.Equip, Loadout: l.choice.Loadout})
			l.refresh()
		},
	}
}

func (l *lobbyScreen) changeHeat(step int) {
	open := l.record.OpenHeat()
	if open == 0 && l.seen.Self().Host {
		l.Window.Notify("Win the campaign to open heat")
	}
	request := l.seen.Request
	request.Heat = ui.Cycle(min(request.Heat, open), step, open+1)
	l.choose(request)
}

// composeLoadouts is a line with each seat's ship, in the seat's colour.
func (l *lobbyScreen) composeLoadouts() string {
	var ships []string
	for i, seat := range l.seen.Seats {
		ship := cmp.Or(seat.Loadout.Hull, game.Hulls()[0]) + "/" + cmp.Or(seat.Loadout.Weapon, game.Weapons()[0])
		ships = append(ships, l.Window.Theme.Hue(neon.SeatHue(i)).Render(ship))
	}
	return strings.Join(ships, "  ")
}

// Close keeps a ship that was chosen here for the player's next game.
func (l *lobbyScreen) Close() {
	if l.choice != l.record.LastChoice() {
		l.remember(l.choice)
	}
}
