package cards

import (
	"bytes"
	"fmt"
	"image"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"neonbreak/internal/app/ui"
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/scene"
	"neonbreak/internal/game/format"
	"neonbreak/world"
	"neonbreak/world/arena"
)

// This file has the cards of a map that branches. Each is an arena, with its floor, its enemies and its reward.

// placeText is the lines of each part of a place's card.
type placeText struct{ about, enemies, reward, votes []string }

// placeLayout is the rows of each part. The places of a fork share it, so that their parts line up.
type placeLayout struct {
	floor, about, enemies, reward, votes int
	// spaced puts a gap above the reward.
	spaced bool
}

const (
	// A floor is drawn in leastFloor to mostFloor rows, or not at all.
	leastFloor, mostFloor = 4, 10
	// placeFrameRows is the rows of a card's edges and name.
	placeFrameRows = borderSize + 1
)

func (l *placeLayout) height() int {
	height := placeFrameRows + l.floor + l.about + l.enemies + l.reward + l.votes
	if l.spaced {
		height++
	}
	return height
}

// shrink gives up the least that it can, and reports false if there is nothing left to give.
func (l *placeLayout) shrink() bool {
	const usualFloor, usualEnemies = 6, 3
	switch {
	case l.floor > usualFloor:
		l.floor--
	case l.enemies > usualEnemies:
		l.enemies--
	case l.spaced:
		l.spaced = false
	case l.floor > leastFloor:
		l.floor--
	case l.floor > 0:
		l.floor = 0
	case l.votes > 0:
		l.votes--
	case l.about > 0:
		// Half a sentence would say nothing.
		l.about = 0
	case l.enemies > 1:
		l.enemies--
	case l.reward > 1:
		l.reward--
	default:
		return false
	}
	return true
}

// composePlaces lays the places of a fork out side by side, in no more than some columns and rows.
func (b *Board) composePlaces(cols, rows int) string {
	routes := b.World.OpenRoutes()
	width := min(widestCard, cols/len(routes))
	inner := width - borderSize
	layout := placeLayout{floor: mostFloor, spaced: true}
	texts := make([]placeText, len(routes))
	for n, route := range routes {
		text := b.composePlaceText(route, inner)
		layout.about = max(layout.about, len(text.about))
		layout.enemies = max(layout.enemies, len(text.enemies))
		layout.reward = max(layout.reward, len(text.reward))
		layout.votes = max(layout.votes, len(text.votes))
		texts[n] = text
	}
	shrunk := true
	for shrunk && layout.height() > rows {
		shrunk = layout.shrink()
	}
	composed := make([]string, len(routes))
	for n, route := range routes {
		composed[n] = b.composePlace(n, route, &texts[n], &layout, width)
	}
	return lipgloss.JoinHorizontal(lipgloss.Top, composed...)
}

func (b *Board) composePlaceText(route arena.Route, width int) placeText {
	t, w := b.Theme, b.World
	place, reward := w.PlaceOf(route), b.routeCard(route)
	about := place.Stage.About
	if about == "" && len(place.Kinds) > 0 {
		about = w.Spec.Enemies[place.Kinds[0]].About
	}
	return placeText{
		about:   wrapIn(t.Quiet, about, width),
		enemies: b.composeEnemies(place.Kinds, width, len(place.Kinds)),
		reward:  append([]string{t.Bold(reward.hue).Render(reward.name)}, b.composeReward(route, width)...),
		votes:   b.composeVotes(reward.notes, width),
	}
}

func wrapIn(style lipgloss.Style, text string, width int) []string {
	lines := ui.Wrap(text, width, 0)
	for i, line := range lines {
		lines[i] = style.Render(line)
	}
	return lines
}

func (b *Board) composePlace(n int, route arena.Route, text *placeText, layout *placeLayout, width int) string {
	place, c, inner := b.World.PlaceOf(route), b.routeCard(route), width-borderSize
	c.name, c.hue = format.Upper(place.Name), neon.HueNamed(place.Stage.Colour)
	var body []string
	add := func(lines []string, rows int) {
		part := make([]string, rows)
		copy(part, lines)
		body = append(body, part...)
	}
	add(b.composeFloor(place.Stage, inner-borderSize, layout.floor), layout.floor)
	add(text.about, layout.about)
	add(b.composeEnemies(place.Kinds, inner, layout.enemies), layout.enemies)
	if layout.spaced {
		add(nil, 1)
	}
	add(text.reward, layout.reward)
	add(text.votes, layout.votes)
	frame := cardLayout{width: width}
	frame.rows[aboutPart] = len(body)
	return b.composeCard(n, &c, &cardText{aboutPart: body}, &frame)
}

// composeReward says what a route gives this ship, in figures.
func (b *Board) composeReward(route arena.Route, width int) []string {
	w, ship := b.World, b.ship()
	var text string
	switch route {
	case arena.EliteRoute:
		text = fmt.Sprintf("Enemy HP %s, and more of them. Rarer cards, and an extra pick",
			extra.write(number(w.Spec.Rules.EliteToughness)))
	case arena.ScrapRoute:
		text = fmt.Sprintf("Take %s scrap for a later shop", format.Count(int64(w.ScrapAmount())))
	case arena.CacheRoute:
		text = "A free pick of rarer cards first"
	case arena.ShopRoute:
		text = fmt.Sprintf("Shop first. Cards cost %s, and rare ones %s",
			format.Count(int64(w.ClassPrice(ship, arena.Common))), format.Count(int64(w.ClassPrice(ship, arena.Rare))))
	default:
		mended := min(ship.HP+w.RepairAmount(ship), ship.Stats.Count(arena.StatHP))
		text = fmt.Sprintf("Mend first, from %d HP to %d", ship.HP, mended)
		if mended == ship.HP {
			text = "Mend your partners first"
		}
	}
	return wrapIn(b.Theme.Text, text, width)
}

// composeVotes names the voters, as many to a line as fit.
func (b *Board) composeVotes(votes []note, width int) []string {
	var names []string
	for _, vote := range votes {
		names = append(names, b.Theme.Hue(vote.hue).Render(ui.Truncate(vote.text, width)))
	}
	lines, _ := flow(names, width, len(names))
	return lines
}

// composeEnemies names each kind in its own colour, after its shape in text. It counts those that have no room.
func (b *Board) composeEnemies(kinds []int, width, rows int) []string {
	const widestShape = 3
	var names []string
	for _, index := range kinds {
		kind := &b.World.Spec.Enemies[index]
		name := format.Words(kind.Name)
		if shape := scene.Shapes().Enemies[kind.Shape]; len(shape.Text) > 0 {
			if frame := shape.TextFor(widestShape)[0]; len(frame) == 1 {
				name = frame[0] + " " + name
			}
		}
		names = append(names, b.Theme.Hue(neon.HueNamed(kind.Colour)).Render(ui.Truncate(name, width)))
	}
	lines, fitted := flow(names, width, rows)
	for shown := len(names) - 1; !fitted && shown >= 0; shown-- {
		rest := b.Theme.Quiet.Render(fmt.Sprintf("+%d", len(names)-shown))
		lines, fitted = flow(append(names[:shown:shown], rest), width, rows)
	}
	return lines
}

// flow puts items on lines without breaking any, and reports whether some rows held them all.
func flow(items []string, width, rows int) (lines []string, fitted bool) {
	const gap = "  "
	for _, item := range items {
		last := len(lines) - 1
		if last >= 0 && lipgloss.Width(lines[last]+gap+item) <= width {
			lines[last] += gap + item
		} else {
			lines = append(lines, item)
		}
	}
	return lines, len(lines) <= rows
}

// composeFloor draws an arena and its walls. All the level's arenas have one scale, so that a small one looks small.
func (b *Board) composeFloor(stage *arena.Stage, cols, rows int) []string {
	// The edge takes a pixel on each side.
	const edges = 2
	if rows == 0 {
		return nil
	}
	var pixel world.Fixed
	for _, each := range b.World.Spec.Arenas() {
		pixel = max(pixel, each.Size.X/world.Fixed(cols-edges), each.Size.Y/world.Fixed(2*rows-edges))
	}
	inside := image.Pt(max(1, int((stage.Size.X+pixel/2)/pixel)), max(1, int((stage.Size.Y+pixel/2)/pixel)))
	plan := make(drawing, rows-(inside.Y+edges+1)/2, 2*rows)
	for i := range plan {
		plan[i] = strings.Repeat(string(dark), inside.X+edges)
	}
	return strings.Split(b.composeDrawing(append(plan, drawFloor(stage, inside)...), neon.HueNamed(stage.Colour)), "\n")
}

// drawFloor has an arena in some pixels, within an edge. The thinnest wall still has one.
func drawFloor(stage *arena.Stage, inside image.Point) drawing {
	span := func(from, to, size world.Fixed, pixels int) (first, end int) {
		round := func(at world.Fixed) int { return int((int64(at)*int64(pixels) + int64(size)/2) / int64(size)) }
		if round(from) < round(to) {
			return round(from), round(to)
		}
		first = min(pixels-1, int(int64(from+to)/2*int64(pixels)/int64(size)))
		return first, first + 1
	}
	rows := make([][]byte, inside.Y)
	for y := range rows {
		rows[y] = bytes.Repeat([]byte{dark}, inside.X)
	}
	for _, wall := range stage.Walls {
		left, right := span(wall.Min.X, wall.Max.X, stage.Size.X, inside.X)
		top, bottom := span(wall.Min.Y, wall.Max.Y, stage.Size.Y, inside.Y)
		for _, row := range rows[top:bottom] {
			copy(row[left:right], bytes.Repeat([]byte{bright}, right-left))
		}
	}
	side := string(dim)
	plan := drawing{strings.Repeat(side, inside.X+2)}
	for _, row := range rows {
		plan = append(plan, side+string(row)+side)
	}
	return append(plan, plan[0])
}
