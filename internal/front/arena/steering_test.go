package arena_test

import (
	"fmt"
	"testing"
	"time"

	"neonbreak/internal/app/ui"
	"neonbreak/internal/draw/scene"
	"neonbreak/levels"
	"neonbreak/world"
	"neonbreak/world/arena"
)

// faceToFace is a game with one enemy, which stands still at some way from the ship.
func faceToFace(t *testing.T, grip grip, exact bool, way world.Vec) *cockpit {
	t.Helper()
	spec, err := levels.FromText("one", []byte(`name = "x"
enemy.grunt = {speed = 0, hp = 10000, knockback = 0}
wave.spawn = [{enemy = "grunt", count = 1}]`)).Load(levels.Normal)
	if err != nil {
		t.Fatal(err)
	}
	w := arena.New(spec, 1, 1)
	for len(w.Enemies) == 0 {
		w.Step(make([]world.Command, 1))
	}
	w.Enemies[0].Pos = w.Players[0].Pos.Add(way)
	return newCockpit(t, w, grip, exact)
}

// play sends bytes, lets the game run, and returns the last command.
func (c *cockpit) play(bytes string, length time.Duration) (last world.Command) {
	c.receive(0, []byte(bytes))
	for range length / ui.TickTime {
		c.receive(ui.TickTime, nil)
		last = c.command()
		c.Step([]world.Command{last})
	}
	return last
}

func TestAimKeysFindAnEnemyInTheirSectorAndStayRanked(t *testing.T) {
	between := world.V(200, -70)
	for name, try := range map[string]struct {
		grip  grip
		exact bool
		keys  string
		want  world.Vec
	}{
		"the mouse flies":     {mouseFliesKeysAim, false, "d", between},
		"the keyboard alone":  {keyboardAlone, false, "l", between},
		"true releases":       {keyboardAlone, true, "\x1b[108u", between},
		"a diagonal":          {mouseFliesKeysAim, false, "wd", between},
		"outside that sector": {mouseFliesKeysAim, false, "s", world.V(0, 1)},
	} {
		c := faceToFace(t, try.grip, try.exact, between)
		got := c.play(try.keys, 2*time.Second)
		if got.Aim != try.want.Angle().Heading() || got.Buttons&world.Fire == 0 || c.session.assisted {
			t.Errorf("%s: the command is %+v, and assisted is %v", name, got, c.session.assisted)
		}
	}
}

func TestTheGunTurnsWithTheTicksAndNotWithTheCommands(t *testing.T) {
	c := faceToFace(t, mouseFliesKeysAim, false, world.V(200, -150))
	first := c.play("d", ui.TickTime)
	next := c.command()
	for range 100 {
		if got := c.command(); got != next || got == first {
			t.Fatalf("the aim went from %v to %v, and then to %v", first.Aim, next.Aim, got.Aim)
		}
	}
}

func TestTheMousesAimIsNeverBent(t *testing.T) {
	c := faceToFace(t, keysFlyMouseAims, false, world.V(200, -70))
	got := c.play("\x1b[<0;70;12M", time.Second)
	if off := got.Aim.Angle().To(0); max(off, -off) > world.FullTurn/72 {
		t.Errorf("the aim is %v", got.Aim)
	}
}

func TestAGunThatAimsItselfIsAssisted(t *testing.T) {
	behind := world.V(-200, 70)
	c := faceToFace(t, mouseAlone, false, behind)
	if got := c.play("", time.Second); got.Aim != behind.Angle().Heading() || !c.session.assisted {
		t.Errorf("the command is %+v, and assisted is %v", got, c.session.assisted)
	}
}

func TestAKeyThatMayBeUpDoesNotFlyTheShipIntoAnEnemy(t *testing.T) {
	for name, try := range map[string]struct {
		exact   bool
		keys    string
		crashes bool
	}{"a guess": {false, "d", false}, "a key that is known to be down": {true, "\x1b[100u", true}} {
		c := faceToFace(t, keyboardAlone, try.exact, world.V(160, 0))
		before := c.Players[0].HP
		c.play(try.keys, time.Second)
		if crashed := c.Players[0].HP < before; crashed != try.crashes {
			t.Errorf("%s: crashed is %v", name, crashed)
		}
	}
}

func TestADashGoesThroughAnEnemyEvenOnAGuess(t *testing.T) {
	c := faceToFace(t, keyboardAlone, false, world.V(100, 0))
	c.play("d", 200*time.Millisecond)
	c.play(" ", time.Second/2)
	if c.Players[0].Pos.X < c.Enemies[0].Pos.X {
		t.Errorf("the ship is at %v, short of %v", c.Players[0].Pos, c.Enemies[0].Pos)
	}
}

func TestTheOlderKeyOfADiagonalIsLetGoFirst(t *testing.T) {
	for keys, want := range map[string]world.Vec{"sd": world.V(1, 0), "ds": world.V(0, 1)} {
		c := faceToFace(t, keyboardAlone, false, world.V(90, 90))
		c.receive(0, []byte(keys[:1]))
		c.receive(200*time.Millisecond, []byte(keys[1:]))
		c.receive(200*time.Millisecond, nil)
		if got := c.command().Move(); got != want {
			t.Errorf("%s: the ship flies %v", keys, got)
		}
	}
}

func TestTheShipHeadsForTheSaferPartOfThePointersCell(t *testing.T) {
	const col, row = 46, 12
	inCells := fmt.Sprintf("\x1b[<35;%d;%dM", col+1, row+1)
	inPixels := fmt.Sprintf("\x1b[<35;%d;%dM", col*cellWidth+1, row*cellHeight+1)
	for name, try := range map[string]struct {
		exact bool
		bytes string
		// ship is where the ship is, from the middle of the cell.
		ship  world.Vec
		bends bool
	}{
		"on its way":          {false, inCells, world.V(-80, 0), true},
		"a pointer in pixels": {true, inPixels, world.V(-80, 0), false},
		"a dash":              {false, inCells + " ", world.V(-80, 0), false},
		"at rest":             {false, inCells, world.Vec{}, false},
	} {
		c := faceToFace(t, mouseFliesKeysAim, try.exact, world.V(0, 200))
		middle := c.camera.WorldAt(scene.CellCentre(col, row))
		ship, enemy := &c.Players[0], &c.Enemies[0]
		ship.Pos = middle.Add(try.ship)
		c.receive(0, []byte(try.bytes))
		unbent := c.command().Goal.Vec()

		enemy.Pos = middle.Add(world.Vec{X: -10 * world.One, Y: -ship.Radius - enemy.Radius})
		c.receive(0, []byte(try.bytes))
		bend := c.command().Goal.Vec().Sub(unbent)
		halfCell := middle.Sub(c.camera.WorldAt(scene.Pt(col, row)))
		awayInCell := bend.Y > 0 && bend.Within(halfCell.Len()+world.One)
		if try.bends && !awayInCell || !try.bends && bend != (world.Vec{}) {
			t.Errorf("%s: the goal moved by %v", name, bend)
		}
	}
}
