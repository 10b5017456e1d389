package arena

import (
	"fmt"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"neonbreak/internal/format"
	"neonbreak/internal/fx"
	"neonbreak/internal/neon"
	"neonbreak/internal/ui"
	"neonbreak/term"
	"neonbreak/world/arena"
)

func (u *upgradeScreen) Draw(c *term.Canvas) { u.panel.Draw(u.Window, c, 0, u.compose) }

func (u *upgradeScreen) compose(cols, rows int) string {
	const widestCard, rowsForBuild, buildRows = 26, 22, 3
	t := &u.Window.Theme
	ship := u.ship()
	if ship.Offer.Count == 0 {
		return t.Framed(t.Text.Render(fmt.Sprintf("Waiting for the others: %d s at most", u.secondsLeft())))
	}
	cardWidth := min(widestCard, (cols-ui.FrameCols)/arena.OfferSize)
	width := cardWidth * arena.OfferSize
	cards := make([]string, ship.Offer.Count)
	for n := range cards {
		cards[n] = u.composeCard(n, cardWidth, rows)
	}
	reroll := u.composeButton(arena.ChooseReroll, "R Reroll", u.world.RerollCost(ship))
	repair := u.composeButton(arena.ChooseRepair, "H Heal", u.world.RepairCost(ship))
	lines := []string{
		u.composeHeading(width),
		lipgloss.PlaceHorizontal(width, lipgloss.Center, lipgloss.JoinHorizontal(lipgloss.Top, cards...)),
		t.Centre(width, reroll+"  "+repair),
		"",
	}
	if build := describeBuild(u.world, ship); rows >= rowsForBuild && build != "" {
		lines = append(lines, t.Quiet.Width(width).Align(lipgloss.Center).MaxHeight(buildRows).Render(build), "")
	}
	hints := t.Hint("1-3", "pick") + "  " + t.Hint("esc", u.escapeLabel())
	return t.Framed(append(lines, t.Centre(width, hints))...)
}

func (u *upgradeScreen) narrow() bool { return u.Window.Cols < fx.PhoneHUD }

func (u *upgradeScreen) composeHeading(width int) string {
	t := &u.Window.Theme
	ship := u.ship()
	heading := "CHOOSE AN UPGRADE"
	if u.narrow() {
		heading = "UPGRADE"
	}
	if seconds := u.secondsLeft(); seconds > 0 {
		heading += fmt.Sprintf(" · %d s", seconds)
	}
	hp := t.Quiet.Render("HP ") + t.Strong.Render(fmt.Sprintf("%d/%d", ship.HP, ship.Stats.Count(arena.StatHP)))
	scrap := t.Quiet.Render("  SCRAP ") + t.Bold(neon.Teal).Render(format.Count(int64(ship.Scrap)))
	return ui.Spread(width, t.Heading.Render(heading), hp+scrap)
}

func (u *upgradeScreen) escapeLabel() string {
	switch {
	case !u.Solo():
		return "menu"
	case u.Session.CampaignSaved() && u.narrow():
		return "pause (run saved)"
	case u.Session.CampaignSaved():
		return "pause or leave (run saved)"
	}
	return "pause"
}

func (u *upgradeScreen) composeCard(n, width, windowRows int) string {
	const borderCols = 2
	t := &u.Window.Theme
	index := u.ship().Offer.Upgrades[n]
	upgrade := &u.world.Spec.Upgrades[index]
	hue := hueOfUpgrade(upgrade)
	frame := t.Plain.Border(lipgloss.RoundedBorder()).BorderForeground(hue.At(neon.Half).Lipgloss())
	name := t.Bold(hue)
	if u.cursor == arena.ChoosePick+n {
		frame = t.Plain.Border(lipgloss.ThickBorder()).BorderForeground(hue.At(neon.Full).Lipgloss())
		name = t.Inverse(hue)
	}
	inner := width - borderCols
	nameRows, aboutRows, padding := 1, 5, 1
	level := "level %d of %d"
	if u.narrow() {
		// A narrow card makes up for its width with the rows that the rest of the screen leaves.
		const otherRows, mostAboutRows = 11, 7
		nameRows, aboutRows, padding = 2, min(mostAboutRows, windowRows-otherRows), 0
		level = "level %d/%d"
	}
	name = name.Width(inner).Height(nameRows).MaxHeight(nameRows).Align(lipgloss.Center)
	about := t.Text.Width(inner).Height(aboutRows).MaxHeight(aboutRows).
		Padding(0, padding).Align(lipgloss.Center, lipgloss.Center)
	card := frame.Render(lipgloss.JoinVertical(lipgloss.Center,
		name.Render(fmt.Sprintf("%d %s", n+1, format.Upper(upgrade.Name))),
		about.Render(upgrade.About),
		t.Hue(neon.Yellow).Render(fmt.Sprintf(level, u.ship().Upgrades[index]+1, upgrade.Limit)),
	))
	lines := strings.Split(card, "\n")
	for i, line := range lines {
		lines[i] = term.Zone(arena.ChoosePick+n, line)
	}
	return strings.Join(lines, "\n")
}

// hueOfUpgrade goes by the last stat that an upgrade changes: the gun, what its
// hits do, or the ship itself.
func hueOfUpgrade(upgrade *arena.Upgrade) neon.Hue {
	stat := arena.StatHP
	for _, modifier := range upgrade.Modifiers {
		stat = modifier.Stat
	}
	switch {
	case stat >= arena.StatFireRate && stat < arena.StatPierce:
		return neon.Pink
	case stat >= arena.StatPierce && stat <= arena.StatDrones:
		return neon.Violet
	}
	return neon.Green
}

func (u *upgradeScreen) composeButton(choice int, label string, cost int) string {
	t := &u.Window.Theme
	style := t.Bold(neon.Teal)
	if u.cursor == choice {
		style = t.Selected
	} else if !u.allowed(choice) {
		style = t.Ink(neon.Slate.At(neon.Half))
	}
	text := fmt.Sprintf(" %s: %d ", label, cost)
	if !u.narrow() {
		text += "scrap "
	}
	return term.Zone(choice, style.Render(text))
}

// describeBuild lists a ship's upgrades.
func describeBuild(w *arena.World, ship *arena.Player) string {
	var names []string
	for i := range w.Spec.Upgrades {
		name := strings.ReplaceAll(w.Spec.Upgrades[i].Name, "_", " ")
		if stacks := ship.Upgrades[i]; stacks > 1 {
			names = append(names, fmt.Sprintf("%s×%d", name, stacks))
		} else if stacks == 1 {
			names = append(names, name)
		}
	}
	return strings.Join(names, " · ")
}
