package push_test

import (
	"fmt"
	"strings"
	"testing"

	"neonbreak/internal/dev/gametest"
	"neonbreak/internal/draw/fx"
	"neonbreak/internal/draw/raster"
	pushfront "neonbreak/internal/front/push"
	"neonbreak/internal/save/scores"
	"neonbreak/term"
	"neonbreak/world"
	"neonbreak/world/push"
)

// fullTable is a round just begun between eight people.
func fullTable(t *testing.T) *push.World {
	t.Helper()
	setup := gametest.Setup("push", "bots=0")
	w, err := setup.NewWorld(push.Seats)
	if err != nil {
		t.Fatal(err)
	}
	commands := make([]world.Command, push.Seats)
	for seat := range commands {
		commands[seat].Choice = push.ChooseSkin
	}
	w.Step(commands)
	clear(commands)
	commands[0].Choice = push.ChooseStart
	for range 4 * world.TickRate {
		w.Step(commands)
	}
	return w.(*push.World)
}

func draw(w *push.World, names []string, cols, rows int) (*pushfront.View, *term.Canvas) {
	view := pushfront.NewView(w, 0)
	view.Viewer().Names = names
	view.Viewer().Options.Depth = term.TrueColor
	canvas := &term.Canvas{}
	canvas.Resize(cols, rows)
	view.Draw(raster.NewSurface(canvas), &fx.Overlay{})
	return view, canvas
}

// textOf is the text in some columns of a canvas.
func textOf(c *term.Canvas, firstCol, endCol int) string {
	var text strings.Builder
	_, rows := c.Size()
	for row := range rows {
		for col := firstCol; col < endCol; col++ {
			text.WriteRune(max(' ', c.At(col, row).Glyph))
		}
		text.WriteByte('\n')
	}
	return text.String()
}

func TestEveryNameIsWholeOnTheFloorAndInTheRoster(t *testing.T) {
	const cols, rows, sidebarCol = 120, 40, 102
	for _, length := range []int{3, 8, scores.LongestName} {
		var names []string
		for seat := range push.Seats {
			names = append(names, fmt.Sprint(strings.Repeat("n", length-1), seat))
		}
		_, canvas := draw(fullTable(t), names, cols, rows)
		for _, part := range []string{textOf(canvas, 0, sidebarCol), textOf(canvas, sidebarCol, cols)} {
			for _, name := range names {
				if !strings.Contains(part, name) {
					t.Errorf("%s is not in\n%s", name, part)
				}
			}
		}
	}
}

func TestTheRosterHasAllOfANameInWideCharacters(t *testing.T) {
	const cols, rows, sidebarCol = 120, 40, 102
	_, canvas := draw(fullTable(t), []string{strings.Repeat("漢", scores.LongestName)}, cols, rows)
	roster := textOf(canvas, sidebarCol, cols)
	if strings.Count(roster, "漢") != scores.LongestName {
		t.Errorf("the name is cut in\n%s", roster)
	}
}

func TestANameHidesNoFire(t *testing.T) {
	const cols, rows = 80, 28
	w := fullTable(t)
	names := strings.Fields(strings.Repeat("@@@@@@@@@@ ", push.Seats))
	written := 0
	for range 20 {
		// Nobody moves, and nobody is allowed to die, so the fire closes in on them all.
		for range w.Spec.SpreadTicks {
			w.Step(make([]world.Command, push.Seats))
			for seat := range push.Seats {
				w.Players[seat].State = push.Alive
			}
		}
		view, canvas := draw(w, names, cols, rows)
		for n := range cols * rows {
			col, row := n%cols, n/cols
			tile := view.CellAt(col, row)
			if canvas.At(col, row).Glyph != '@' || !tile.OnFloor() {
				continue
			}
			written++
			if w.HeatAt(tile) != push.Cold {
				t.Fatalf("a name covers the fire at %v", tile)
			}
		}
	}
	if written == 0 {
		t.Error("no name was written")
	}
}
