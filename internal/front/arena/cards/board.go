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

// A window shows the build from rowsWithBuild up, and has gaps from roomyRows up.
const rowsWithBuild, roomyRows = 20, 30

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
		for _, route := range w.OpenRoutes() {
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
		for _, route := range w.OpenRoutes() {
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
	const hudRows, rowsWithHUD = 2, 24
	t, w := b.Theme, b.World
	b.Signs = Signs{}
	cards := b.cards()
	width := min(cols-ui.FrameCols, widestCard*max(arena.OfferSize, len(cards)))
	if !w.Deciding(b.ship()) && w.Question != arena.AskRoute {
		return t.Framed(t.Text.Render(ui.Truncate(b.describeWait(), width)))
	}
	above := []string{b.composeHeading(width)}
	if w.Question == arena.AskRoute {
		above = append(above, t.Centre(width, b.composeMap(width)))
	}
	var receipt []string
	if w.Question == arena.AskUpgrade && rows >= rowsWithBuild {
		receipt = composeReceipt(t, w, width)
	}
	if len(receipt) > 0 {
		above = append(above, t.Centre(width, receipt...))
	}
	below := slices.Concat(b.composeBuild(width, rows-len(receipt)), b.composeFooter(width))
	if rows >= roomyRows {
		above = append(above, "")
	}
	if rows >= rowsWithHUD {
		rows -= hudRows
	}
	middle := "\n" + t.Quiet.Render("Sold out") + "\n"
	rows -= lipgloss.Height(t.Framed(slices.Concat(above, below)...))
	switch {
	case w.Question == arena.AskRoute && w.Spec.Rules.Branches:
		middle = b.composePlaces(width, rows)
	case len(cards) > 0:
		middle = b.composeCards(cards, width, rows)
	}
	middle = lipgloss.PlaceHorizontal(width, lipgloss.Center, middle)
	return t.Framed(slices.Concat(above, []string{middle}, below)...)
}

// composeBuild takes more rows in a taller window. A route needs them for its map.
func (b *Board) composeBuild(width, rows int) []string {
	const rowsForEach, mostRows = 2, 5
	if rows < rowsWithBuild || rows < roomyRows && b.World.Question == arena.AskRoute {
		return nil
	}
	heading := b.Theme.Quiet.Render("YOUR BUILD  ")
	lines := b.build().list(heading, width, min(mostRows, 1+(rows-rowsWithBuild)/rowsForEach))
	switch {
	case len(lines) == 0:
		return nil
	case rows >= roomyRows:
		return []string{"", b.Theme.Centre(width, lines...), ""}
	}
	return []string{b.Theme.Centre(width, lines...)}
}

// composeFooter is the buttons and the last line, side by side if they fit.
func (b *Board) composeFooter(width int) []string {
	const gap = "   "
	t := b.Theme
	buttons, last := b.composeButtons(width), ""
	if !b.World.Deciding(b.ship()) {
		last = t.Text.Render(ui.Truncate(b.describeWait(), width))
	} else if len(b.Hints) > 0 {
		last = firstThatFits(width, b.Hints...)
	}
	switch {
	case buttons == "" && last == "":
		return nil
	case buttons == "" || last == "":
		return []string{t.Centre(width, buttons+last)}
	case lipgloss.Width(buttons+gap+last) <= width:
		return []string{t.Centre(width, buttons+gap+last)}
	}
	return []string{t.Centre(width, buttons), t.Centre(width, last)}
}

// offersTactics reports whether the pick is the one that sets a ship's direction.
func (b *Board) offersTactics() bool {
	offer := &b.ship().Offer
	return offer.Count > 0 && b.World.Spec.Upgrades[offer.Upgrades[0]].Class == arena.Tactic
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
	case b.offersTactics():
		long += ": HOW YOU FIGHT"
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
	if w.Question != arena.AskRoute {
		// The cards' figures for damage are read against this one.
		hit := t.Quiet.Render("YOUR HIT ") + t.Strong.Render(count.write(gauge{w.Spec, ship}.hitDamage())+" damage")
		means = firstThatFits(width-lipgloss.Width(heading)-1, hit+"  "+means, means)
	}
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
		if ship.HP >= ship.Stats.Count(arena.StatHP) {
			key, padKey, label = "", "", "HP is full"
		}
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
