// Package cards lays out, as text, the shooter's choices between fights and the build that comes of them.
// It only reads a world, so a player, a spectator and a replay are all shown the same.
package cards

import (
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"neonbreak/internal/app/ui"
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/game/format"
	"neonbreak/term"
	"neonbreak/world/arena"
)

// scrapHue is the colour that scrap has in the arena.
const scrapHue = neon.Lime

// Board is the question that a world is asking one seat. Its zones are values of Command.Choice.
type Board struct {
	Theme *ui.Theme
	World *arena.World
	Seat  int
	// NameOf is the name of the player in a seat.
	NameOf func(seat int) string
	// Cursor is the choice that is lit, if any.
	Cursor int
	// Hints are ways to write the last line, longest first. A spectator has none.
	Hints []string
	// Pad names a gamepad's buttons in place of keys.
	Pad   bool
	ASCII bool
	// Neon leaves gaps in place of the icons and the map. Compose then sets Signs to what belongs in them.
	Neon  bool
	Signs Signs
}

// Stamp is a value that differs whenever the board of a world does.
type Stamp struct {
	Deal
	seat, scrap, hp, secondsLeft int
	// answers has a byte for each seat's vote and whether it is still deciding.
	answers uint64
}

// Deal is a value that differs whenever the cards do.
type Deal struct {
	question           arena.Question
	waves, bonus, held int
	count              int
	upgrades           [arena.OfferSize]int
	routes             uint8
}

// SameQuestion reports whether only a reroll or a purchase lies between two deals.
func (d Deal) SameQuestion(other Deal) bool {
	return d.question == other.question && d.waves == other.waves && d.bonus == other.bonus && d.routes == other.routes
}

// StampOf is for a world that is choosing.
func StampOf(w *arena.World, seat int) Stamp {
	const bitsPerSeat, deciding = 8, 1 << 7
	ship := &w.Players[seat]
	s := Stamp{seat: seat, scrap: ship.Scrap, hp: ship.HP, secondsLeft: format.SecondsLeft(w.ChoiceLeft())}
	s.Deal = Deal{
		question: w.Question, waves: w.TotalWaves, bonus: w.Bonus,
		count: ship.Offer.Count, upgrades: ship.Offer.Upgrades,
	}
	for _, stacks := range ship.Upgrades {
		s.held += int(stacks)
	}
	if w.Question == arena.AskRoute {
		for _, route := range OpenRoutes(w) {
			s.routes |= 1 << route
		}
	}
	for i := range w.Players {
		s.answers = s.answers<<bitsPerSeat | uint64(w.Players[i].Vote)
		if w.Deciding(&w.Players[i]) {
			s.answers |= deciding
		}
	}
	return s
}

// Choices lists what a ship is offered as values of Command.Choice: the cards, and the buttons below them.
func Choices(w *arena.World, ship *arena.Player) (cards, buttons []int) {
	if !w.Deciding(ship) {
		return nil, nil
	}
	if w.Question == arena.AskRoute {
		for _, route := range OpenRoutes(w) {
			cards = append(cards, arena.ChooseRoute+int(route))
		}
		return cards, nil
	}
	for n := range ship.Offer.Count {
		cards = append(cards, arena.ChoosePick+n)
	}
	buttons = []int{arena.ChooseReroll}
	if w.SellsRepairs() {
		buttons = append(buttons, arena.ChooseRepair)
	}
	if w.Question == arena.AskShop {
		buttons = append(buttons, arena.ChooseLeave)
	}
	return cards, buttons
}

func (b *Board) ship() *arena.Player { return &b.World.Players[b.Seat] }

// Compose lays the board out in a window. Where it can, it leaves the rows of the HUD free.
func (b *Board) Compose(cols, rows int) string {
	const hudRows, rowsWithHUD, rowsWithBuild, buildRows = 2, 24, 30, 3
	t, w := b.Theme, b.World
	b.Signs = Signs{}
	cards := b.cards()
	width := min(cols-ui.FrameCols, widestCard*max(arena.OfferSize, len(cards)))
	deciding := w.Deciding(b.ship())
	if !deciding && w.Question != arena.AskRoute {
		return t.Framed(t.Text.Render(ui.Truncate(b.describeWait(), width)))
	}
	above := []string{b.composeHeading(width)}
	if w.Question == arena.AskRoute {
		above = append(above, t.Centre(width, b.composeMap(width)))
	}
	var below []string
	if buttons := b.composeButtons(width); buttons != "" {
		below = append(below, t.Centre(width, buttons))
	}
	if build := b.build().list(width, buildRows); rows >= rowsWithBuild && len(build) > 0 {
		above = append(above, "")
		below = append(below, "", t.Centre(width, build...), "")
	}
	if !deciding {
		below = append(below, t.Centre(width, t.Text.Render(ui.Truncate(b.describeWait(), width))))
	} else if len(b.Hints) > 0 {
		below = append(below, t.Centre(width, firstThatFits(width, b.Hints...)))
	}
	if rows >= rowsWithHUD {
		rows -= hudRows
	}
	middle := "\n" + t.Quiet.Render("Sold out") + "\n"
	if len(cards) > 0 {
		used := lipgloss.Height(t.Framed(slices.Concat(above, below)...))
		middle = b.composeCards(cards, width, rows-used)
	}
	middle = lipgloss.PlaceHorizontal(width, lipgloss.Center, middle)
	return t.Framed(slices.Concat(above, []string{middle}, below)...)
}

func (b *Board) build() Build { return Build{Theme: b.Theme, World: b.World, Ship: b.ship()} }

func (b *Board) describeWait() string {
	var names []string
	for seat := range b.World.Players {
		if b.World.Deciding(&b.World.Players[seat]) {
			names = append(names, b.NameOf(seat))
		}
	}
	seconds := format.SecondsLeft(b.World.ChoiceLeft())
	return fmt.Sprintf("Waiting %d s at most for %s", seconds, strings.Join(names, ", "))
}

func (b *Board) composeHeading(width int) string {
	t, w, ship := b.Theme, b.World, b.ship()
	long, short := "CHOOSE AN UPGRADE", "UPGRADE"
	switch {
	case w.Question == arena.AskRoute && len(w.Players) > 1:
		long, short = "VOTE FOR A ROUTE", "VOTE"
	case w.Question == arena.AskRoute:
		long, short = "CHOOSE A ROUTE", "ROUTE"
	case w.Question == arena.AskShop:
		long, short = "SHOP", "SHOP"
	case w.Bonus > 0:
		long += fmt.Sprintf(" · %d MORE TO COME", w.Bonus)
		short += fmt.Sprintf(" +%d", w.Bonus)
	}
	clock := ""
	if seconds := format.SecondsLeft(w.ChoiceLeft()); seconds > 0 {
		clock = fmt.Sprintf(" · %d s", seconds)
	}
	hp := t.Quiet.Render("HP ") + t.Strong.Render(fmt.Sprintf("%d/%d", ship.HP, ship.Stats.Count(arena.StatHP)))
	means := hp + t.Quiet.Render("  SCRAP ") + t.Bold(scrapHue).Render(format.Count(int64(ship.Scrap)))
	heading := firstThatFits(width-lipgloss.Width(means)-1, long+clock, short+clock)
	return ui.Spread(width, t.Heading.Render(heading), means)
}

func (b *Board) composeButtons(width int) string {
	_, choices := Choices(b.World, b.ship())
	var long, short []string
	for _, choice := range choices {
		long = append(long, b.composeButton(choice, " %s ", " scrap"))
		short = append(short, b.composeButton(choice, "%s", ""))
	}
	return firstThatFits(width, strings.Join(long, "  "), strings.Join(short, "  "), strings.Join(short, " "))
}

func (b *Board) composeButton(choice int, padding, currency string) string {
	t, w, ship := b.Theme, b.World, b.ship()
	key, padKey, label, allowed := "L ", "B ", "Leave", true
	switch choice {
	case arena.ChooseReroll:
		key, padKey, allowed = "R ", "X ", w.CanReroll(ship)
		label = fmt.Sprintf("Reroll: %d%s", w.RerollCost(ship), currency)
	case arena.ChooseRepair:
		key, padKey, allowed = "H ", "Y ", w.CanRepair(ship)
		label = fmt.Sprintf("Heal: %d%s", w.RepairCost(ship), currency)
	}
	if len(b.Hints) == 0 {
		key = ""
	} else if b.Pad {
		key = padKey
	}
	style := t.Bold(scrapHue)
	if b.Cursor == choice {
		style = t.Selected
	} else if !allowed {
		style = t.Ink(neon.Slate.At(neon.Half))
	}
	return term.Zone(choice, style.Render(fmt.Sprintf(padding, key+label)))
}
