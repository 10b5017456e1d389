package arena_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"neonbreak/internal/draw/fx"
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/raster"
	"neonbreak/internal/draw/scene"
	"neonbreak/internal/game/bot"
	"neonbreak/term"
	"neonbreak/world"
	"neonbreak/world/arena"
)

// frame is what any picture has made of a scene.
type frame struct {
	cells      []term.Cell
	pixels     []uint8
	placements []term.Placement
}

func (c *crowd) paint(s *scene.Scene) frame {
	c.surface.Begin()
	c.surface.Paint(s)
	img, _ := c.surface.Finish()
	f := frame{pixels: slices.Clone(img.Pix)}
	if placing := c.surface.Sprites(); placing != nil {
		f.placements = slices.Clone(placing.Placements())
	}
	cols, rows := c.surface.Canvas.Size()
	for n := range cols * rows {
		f.cells = append(f.cells, c.surface.Canvas.At(n%cols, n/cols))
	}
	return f
}

// haunt puts a ghost's ship on or beside every fourth enemy, and the player's ship.
func (c *crowd) haunt() {
	ghost := c.CopyTo(nil).(*arena.World)
	for n := 0; n < len(c.Enemies); n += 4 {
		ship := ghost.Players[0]
		ship.Pos = c.Enemies[n].Pos.Add(world.V(n%3*6, n%5*3))
		ghost.Players = append(ghost.Players, ship)
	}
	c.view.Viewer().Ghost = &fx.Ghost{Name: "ann", ShortName: "ann", World: ghost}
}

func TestAGhostShowsAndHidesNoThreatInAnyPicture(t *testing.T) {
	c := newCrowd(t, raster.Half, 80, 24)
	c.surface.SetImageSize(image.Pt(640, 384))
	for n, name := range raster.PictureNames() {
		picture := raster.Picture(n)
		c.surface.SetPicture(picture)
		c.surface.Canvas.ASCII = picture == raster.ASCII
		c.view.Viewer().Options.Can = c.surface.Capabilities()
		c.view.Forget()
		c.haunt()
		c.draw()
		s := c.view.Scene
		s.Labels = nil
		haunted := c.paint(&s)
		isGhost := func(item scene.Item) bool { return item.Kind == scene.Ghost }
		s.Layers[scene.Effects] = slices.DeleteFunc(slices.Clone(s.Layers[scene.Effects]), isGhost)
		plain := c.paint(&s)
		check := hiddenCells
		switch picture {
		case raster.Pixels:
			check = hiddenPixels
		case raster.Sprites:
			check = hiddenSprites
		}
		if changed, hidden := check(plain, haunted); changed == 0 || hidden > 0 {
			t.Errorf("%s: the ghost changes %d parts, and hides %d", name, changed, hidden)
		}
	}
}

// hiddenCells counts the cells that have lost an ink as bright as a threat's, or the shape of one.
func hiddenCells(plain, haunted frame) (changed, hidden int) {
	for n, was := range plain.cells {
		now := haunted.cells[n]
		if now == was {
			continue
		}
		changed++
		for _, ink := range []term.Ink{was.FG, was.BG} {
			if neon.LevelOf(ink) >= neon.Full && ink != now.FG && ink != now.BG {
				hidden++
			}
		}
	}
	return changed, hidden
}

// hiddenPixels counts the channels that have grown darker. Light adds, so none should.
func hiddenPixels(plain, haunted frame) (changed, hidden int) {
	for n, was := range plain.pixels {
		if haunted.pixels[n] != was {
			changed++
		}
		if haunted.pixels[n] < was {
			hidden++
		}
	}
	return changed, hidden
}

// hiddenSprites counts the placements that have gone, and those of the ghost that are not behind the three front
// depths, which have the hazards, the ships and the enemies.
func hiddenSprites(plain, haunted frame) (changed, hidden int) {
	const threatDepths = 3
	within := func(f frame, p term.Placement) bool {
		same := func(q term.Placement) bool { return q.Sprite.ID == p.Sprite.ID && q.At == p.At }
		return slices.ContainsFunc(f.placements, same)
	}
	for _, p := range haunted.placements {
		if !within(plain, p) {
			changed++
			if p.Depth < threatDepths {
				hidden++
			}
		}
	}
	for _, p := range plain.placements {
		if p.Depth < threatDepths && !within(haunted, p) {
			hidden++
		}
	}
	return changed, hidden
}

func TestTheGapIsInTheHUDOfEveryModeAndWidth(t *testing.T) {
	for _, level := range []string{"blitz", "campaign"} {
		for cols, want := range map[int]string{40: "-12", 60: "12,345", 80: "12,345", 120: "12,345 behind ann"} {
			s := watch(t, builtin(level), bot.Good, cols, 24)
			ghost := s.CopyTo(nil).(*arena.World)
			ghost.Score = 12_345
			s.view.Viewer().Ghost = &fx.Ghost{Name: "ann", ShortName: "ann", World: ghost}
			s.view.Draw(s.surface(), &fx.Overlay{})
			var hud strings.Builder
			for n := range 2 * cols {
				hud.WriteRune(s.canvas.At(n%cols, n/cols*23).Glyph)
			}
			if !strings.Contains(hud.String(), want) || strings.Contains(hud.String(), "-12,345 behind") {
				t.Errorf("%s at %d columns has %q", level, cols, hud.String())
			}
		}
	}
}
