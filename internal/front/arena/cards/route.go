package cards

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"neonbreak/internal/app/ui"
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/game/format"
	"neonbreak/term"
	"neonbreak/world/arena"
)

func (b *Board) routeCard(route arena.Route) card {
	w, ship := b.World, b.ship()
	next := w.NextStage()
	picks := 1
	if w.Spec.Rules.PickEachWave {
		picks = len(next.Waves)
	}
	c := card{choice: arena.ChooseRoute + int(route), name: format.Upper(route.String()), notes: b.votesFor(route)}
	if len(c.notes) > 0 {
		// A small window has no room for the voters' names.
		c.kind = strings.Repeat("●", len(c.notes))
	}
	switch route {
	case arena.FightRoute:
		c.hue, c.icon.picture = neon.Sky, "swords"
		c.about = "On to " + next.Name + ", for its picks and scrap"
		c.changes = []change{
			{label: "waves", after: strconv.Itoa(len(next.Waves))}, {label: "picks", after: strconv.Itoa(picks)},
		}
	case arena.EliteRoute:
		c.hue, c.icon.picture = neon.Red, "crown"
		c.about = "A harder fight, for rarer cards and one more"
		c.changes = []change{
			{label: "foe HP", after: extra.write(number(w.Spec.Rules.EliteToughness)), worse: true},
			{label: "picks", after: strconv.Itoa(picks + 1)},
		}
	case arena.ShopRoute:
		c.hue, c.icon.picture = scrapHue, "gem"
		c.about = "Spend scrap on rare cards and HP"
		cheapest := w.ClassPrice(ship, arena.Common)
		c.changes = []change{
			{label: "your scrap", after: format.Count(int64(ship.Scrap))},
			{label: "a card", after: strconv.Itoa(cheapest) + "+", worse: cheapest > ship.Scrap},
		}
	case arena.ScrapRoute:
		c.hue, c.icon.picture = neon.Yellow, "magnet"
		c.about = "Scrap to spend in a later shop"
		richer := int64(ship.Scrap + w.ScrapAmount())
		c.changes = []change{{label: "scrap", before: format.Count(int64(ship.Scrap)), after: format.Count(richer)}}
	case arena.CacheRoute:
		c.hue, c.icon.picture = classHues[arena.Rare], "spark"
		c.about = "A free pick, with rarer cards"
	default:
		c.hue, c.icon.picture = neon.Green, "cross"
		c.about = "Mend your ship, free of charge"
		mended := min(ship.HP+w.RepairAmount(ship), ship.Stats.Count(arena.StatHP))
		c.changes = []change{{label: "HP", before: strconv.Itoa(ship.HP), after: strconv.Itoa(mended)}}
		if mended == ship.HP {
			c.changes = []change{{label: "HP", after: "full", worse: true}}
		}
	}
	isStop := route == arena.ShopRoute || route == arena.RepairRoute
	if isStop && !w.MustFightNext() && !w.Spec.Rules.Branches {
		c.foot = "skips a fight"
	}
	return c
}

func (b *Board) votesFor(route arena.Route) []note {
	const longestName = 14
	var votes []note
	for seat := range b.World.Players {
		if b.World.Players[seat].Vote == route {
			votes = append(votes, note{"● " + ui.Truncate(b.NameOf(seat), longestName), neon.SeatHue(seat)})
		}
	}
	return votes
}

// stop is an arena on the map, at a column of it. It is some arenas after the next, or before it.
type stop struct {
	col       int
	boss      bool
	afterNext int
}

// composeMap is the whole run on a line: a dot for each arena, and a diamond for the boss that ends a sector.
// The next arena is in brackets. It gives up its words, and then its dots, to fit the width.
func (b *Board) composeMap(width int) string {
	t, spec := b.Theme, b.World.Spec
	next := b.World.StageIndex + 1
	var dots strings.Builder
	var stops []stop
	sector, sectors := 0, 0
	for i := range spec.Stages {
		if i == next {
			sector = sectors + 1
		}
		boss := spec.BossStage(&spec.Stages[i])
		mark := b.composeStop(boss, i-next)
		stops = append(stops, stop{lipgloss.Width(dots.String()) + lipgloss.Width(mark)/2, boss, i - next})
		dots.WriteString(mark)
		switch {
		case i == len(spec.Stages)-1:
			sectors++
		case boss:
			sectors++
			dots.WriteString("  ")
		default:
			dots.WriteString(t.Ink(neon.Slate.At(neon.Half)).Render("─"))
		}
	}
	line := dots.String()
	if b.Neon {
		b.Signs.stops = stops
		line = term.Zone(mapZone, strings.Repeat(" ", lipgloss.Width(line)))
	}
	place := t.Quiet.Render("SECTOR ") + t.Strong.Render(fmt.Sprintf("%d/%d", sector, sectors))
	ahead := t.Quiet.Render("next ") + t.Strong.Render(format.Upper(b.World.NextStage().Name))
	switch {
	case spec.Rules.Branches:
		ahead = t.Quiet.Render("ARENA ") + t.Strong.Render(fmt.Sprintf("%d/%d", next+1, len(spec.Stages)))
	case spec.BossStage(b.World.NextStage()):
		ahead = t.Quiet.Render("next ") + t.Bold(neon.Red).Render("BOSS")
	}
	return firstThatFits(width, place+"   "+line+"   "+ahead, place+"  "+line, place)
}

// composeStop is an arena on the map, which is some arenas after the next, or before it.
func (b *Board) composeStop(boss bool, afterNext int) string {
	t := b.Theme
	mark, style := "○", t.Quiet
	if boss {
		mark, style = "◆", t.Hue(neon.Red)
	}
	switch {
	case afterNext == 0:
		return t.Strong.Render("[") + style.Render(mark) + t.Strong.Render("]")
	case afterNext < 0 && !boss:
		return t.Accent.Render("●")
	case afterNext < 0:
		return t.Accent.Render(mark)
	}
	return style.Render(mark)
}
