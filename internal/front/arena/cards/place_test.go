package cards

import (
	"image"
	"strings"
	"testing"

	"neonbreak/internal/game/format"
	"neonbreak/world"
	"neonbreak/world/arena"
)

// fork is a board for a party that has cleared a stage of the campaign, hurt and with scrap to spend.
func fork(b *Board, seed uint64, stage, seats int) *Board {
	spec := *b.World.Spec
	spec.Rules.Branches = true
	spec.Resume = &arena.Checkpoint{Stage: stage, Cleared: true, HP: 2, Scrap: 1500, Routed: true}
	at := *b
	at.World = arena.New(&spec, seed, seats)
	for i := range at.World.Players {
		at.World.Players[i].Offer = arena.Offer{}
	}
	at.World.Step(make([]world.Command, seats))
	return &at
}

func TestEveryPlaceShowsItsEnemiesAndItsRewardInEveryWindow(t *testing.T) {
	first := campaign(t, 1, arena.AskUpgrade)
	spec := first.World.Spec
	shown := map[*arena.Stage]bool{spec.Arenas()[0]: true}
	for n := 0; len(shown) < len(spec.Arenas()); n++ {
		b := fork(first, uint64(n), n%(len(spec.Stages)-1), 1)
		routes := b.World.OpenRoutes()
		if shown[b.World.PlaceOf(routes[0]).Stage] && shown[b.World.PlaceOf(routes[1]).Stage] {
			continue
		}
		for _, window := range [][2]int{{46, 16}, {64, 20}, {80, 24}, {120, 36}} {
			text := fits(t, b, window[0], window[1])
			for _, route := range routes {
				place := b.World.PlaceOf(route)
				shown[place.Stage] = true
				wanted := []string{
					format.Upper(place.Name), format.Upper(route.String()), spec.Enemies[place.Kinds[0]].Name, "SECTOR",
				}
				if window[1] >= 24 {
					wanted = append(wanted, "█", "ARENA")
				}
				for _, want := range wanted {
					if !strings.Contains(text, want) {
						t.Errorf("%q is missing in %v:\n%s", want, window, text)
					}
				}
			}
		}
	}
}

func TestAFloorShowsEveryWall(t *testing.T) {
	stage := arena.Stage{Size: world.V(800, 400), Walls: []world.Rect{
		{Min: world.V(0, 0), Max: world.V(200, 200)}, {Min: world.V(640, 340), Max: world.V(648, 348)},
	}}
	got := strings.Join(drawFloor(&stage, image.Pt(8, 4)), " ")
	if want := "++++++++++ +##......+ +##......+ +........+ +......#.+ ++++++++++"; got != want {
		t.Errorf("the floor is %s", got)
	}
}

func TestAPartySeesItsVotesAtAFork(t *testing.T) {
	b := fork(campaign(t, 1, arena.AskUpgrade), 1, 4, 4)
	for seat := range 3 {
		b.World.Players[seat].Vote = b.World.OpenRoutes()[0]
	}
	for _, window := range windows {
		text := fits(t, b, window[0], window[1])
		if !strings.Contains(text, "●●●") || window[1] >= 24 && !strings.Contains(text, "● ada") {
			t.Errorf("in %v:\n%s", window, text)
		}
	}
}
