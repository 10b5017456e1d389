package app

import (
	"fmt"
	"strings"
	"time"

	"github.com/charmbracelet/lipgloss"

	"neonbreak/input"
	"neonbreak/internal/format"
	"neonbreak/internal/neon"
	"neonbreak/sound"
	"neonbreak/term"
	"neonbreak/world"
	"neonbreak/world/arena"
)

const rerollKey, repairKey = 'r', 'h'

// upgrade is the pick between arenas. It only sends choices: the world decides
// what they do. Its cursor and its zones are values of Command.Choice.
type upgrade struct {
	app    *App
	fight  *fight
	began  time.Time
	cursor int
	// shown is the player as last laid out.
	shown        arena.Player
	shownSeconds int
	panel        panel
}

func newUpgrade(a *App, f *fight) *upgrade {
	return &upgrade{app: a, fight: f, began: a.now, cursor: arena.ChoosePick}
}

func (u *upgrade) kind() sceneKind { return upgradeScene }

func (u *upgrade) me() *arena.Player { return u.fight.me() }

func (u *upgrade) secondsLeft() int {
	return format.SecondsLeft(u.fight.world.ChoiceLeft())
}

func (u *upgrade) update() bool {
	if u.fight.world.Phase != arena.Choosing {
		u.app.pop()
	} else if me := u.me(); me.Offer != u.shown.Offer || me.Scrap != u.shown.Scrap || u.secondsLeft() != u.shownSeconds {
		u.shown, u.shownSeconds = *me, u.secondsLeft()
		u.app.relayout()
	}
	return false
}

func (u *upgrade) handle(e input.Event, _ time.Time) {
	a := u.app
	pressed, direction := e.Kind == input.KeyDown, a.direction(e)
	zone, onZone := u.panel.zoneAt(e)
	switch {
	case pressed && direction == input.Pause, escapes(e):
		a.push(newPause(a, u.fight.play))
	case a.ticksSince(u.began) < reflexTicks:
	case e.Kind == input.MouseMove && onZone:
		u.point(zone)
	case clicked(e) && onZone:
		u.choose(zone)
	case !pressed:
	case confirms(e):
		u.choose(u.cursor)
	case e.Key >= '1' && e.Key < '1'+arena.OfferSize:
		u.choose(arena.ChoosePick + int(e.Key-'1'))
	case direction == input.MoveLeft:
		u.step(-1)
	case direction == input.MoveRight:
		u.step(1)
	case direction == input.MoveUp:
		u.point(arena.ChoosePick)
	case direction == input.MoveDown:
		u.point(arena.ChooseReroll)
	case e.Is(rerollKey):
		u.choose(arena.ChooseReroll)
	case e.Is(repairKey):
		u.choose(arena.ChooseRepair)
	default:
		a.handleCommon(e)
	}
}

func (u *upgrade) exists(choice int) bool {
	return choice >= arena.ChooseReroll || choice-arena.ChoosePick < u.me().Offer.Count
}

func (u *upgrade) step(by int) {
	next := u.cursor
	for first := true; first || !u.exists(next); first = false {
		next = 1 + cycle(next-1, by, arena.ChooseRepair)
	}
	u.point(next)
}

func (u *upgrade) point(choice int) {
	if choice != u.cursor {
		u.cursor = choice
		u.app.mixer.Play(sound.MenuMove, 0, 0)
		u.app.relayout()
	}
}

func (u *upgrade) allowed(choice int) bool {
	switch w := u.fight.world; choice {
	case arena.ChooseReroll:
		return w.CanReroll(u.me())
	case arena.ChooseRepair:
		return w.CanRepair(u.me())
	}
	return u.exists(choice)
}

func (u *upgrade) choose(choice int) {
	if !u.allowed(choice) {
		u.app.mixer.Play(sound.Refuse, 0, 0)
		if me := u.me(); choice == arena.ChooseRepair && me.HP == me.Stats.Count(arena.StatHP) {
			u.app.notify("Your HP is full")
		} else if choice >= arena.ChooseReroll {
			u.app.notify("Not enough scrap")
		}
		return
	}
	u.app.mixer.Play(sound.MenuPick, 0, 0)
	u.fight.stage.seat.Send(world.Command{Choice: uint8(choice)})
}

func (u *upgrade) draw(c *term.Canvas) { u.panel.show(u.app, c, 0, u.compose) }

func (u *upgrade) compose(cols, rows int) string {
	const widestCard, roomyRows = 26, 22
	t, w, me := &u.app.theme, u.fight.world, u.me()
	cardWidth := min(widestCard, (cols-frameCols)/arena.OfferSize)
	width := cardWidth * arena.OfferSize

	heading := "CHOOSE AN UPGRADE"
	if seconds := u.secondsLeft(); me.Offer.Count == 0 {
		return t.frame.Render(t.text.Render(fmt.Sprintf("Waiting for the others: %d s at most", seconds)))
	} else if seconds > 0 {
		heading += fmt.Sprintf(" · %d s", seconds)
	}
	cards := make([]string, me.Offer.Count)
	for n := range cards {
		cards[n] = u.composeCard(n, cardWidth)
	}
	most := me.Stats.Count(arena.StatHP)
	status := t.quiet.Render("HP ") + t.strong.Render(fmt.Sprintf("%d/%d", me.HP, most)) + t.quiet.Render("  SCRAP ") + t.in(neon.Teal).Render(count(int64(me.Scrap)))
	lines := []string{
		spread(width, t.heading.Render(heading), status),
		lipgloss.PlaceHorizontal(width, lipgloss.Center, lipgloss.JoinHorizontal(lipgloss.Top, cards...)),
		t.centre(width, u.composeButton(arena.ChooseReroll, "R Reroll", w.RerollCost(me))+"  "+u.composeButton(arena.ChooseRepair, "H Heal", w.RepairCost(me))),
		"",
	}
	if build := buildOf(w, me); rows >= roomyRows && build != "" {
		lines = append(lines, t.quiet.Width(width).Align(lipgloss.Center).MaxHeight(3).Render(build), "")
	}
	leaving := "pause"
	if !u.fight.stage.solo() {
		leaving = "menu"
	} else if u.fight.saves {
		leaving = "pause or leave (run saved)"
	}
	return t.frame.Render(strings.Join(append(lines, t.centre(width, t.hint("1-3", "pick")+"  "+t.hint("esc", leaving))), "\n"))
}

func (u *upgrade) composeCard(n, width int) string {
	const border, aboutRows = 2, 5
	t, me := &u.app.theme, u.me()
	index := me.Offer.Upgrades[n]
	row := &u.fight.world.Spec.Upgrades[index]
	inner := width - border
	hue := hueOfUpgrade(row)
	edge, ink, name := lipgloss.RoundedBorder(), hue.At(neon.Half), t.in(hue)
	if u.cursor == arena.ChoosePick+n {
		edge, ink, name = lipgloss.ThickBorder(), hue.At(neon.Full), t.selected.Background(hue.At(neon.Full).Lipgloss())
	}
	level := fmt.Sprintf("level %d of %d", me.Upgrades[index]+1, row.Limit)
	card := t.plain.Border(edge).BorderForeground(ink.Lipgloss()).Render(lipgloss.JoinVertical(lipgloss.Center,
		name.Width(inner).MaxHeight(1).Align(lipgloss.Center).Render(fmt.Sprintf("%d %s", n+1, format.Upper(row.Name))),
		t.text.Width(inner).Height(aboutRows).MaxHeight(aboutRows).Padding(0, 1).Align(lipgloss.Center, lipgloss.Center).Render(row.About),
		t.in(neon.Yellow).UnsetBold().Render(level),
	))
	lines := strings.Split(card, "\n")
	for i, line := range lines {
		lines[i] = term.Zone(arena.ChoosePick+n, line)
	}
	return strings.Join(lines, "\n")
}

// hueOfUpgrade goes by the last stat that an upgrade changes: the gun, what its
// hits do, or the ship itself.
func hueOfUpgrade(row *arena.Upgrade) neon.Hue {
	stat := arena.StatHP
	for _, m := range row.Modifiers {
		stat = m.Stat
	}
	switch {
	case stat >= arena.StatFireRate && stat < arena.StatPierce:
		return neon.Pink
	case stat >= arena.StatPierce && stat <= arena.StatDrones:
		return neon.Violet
	}
	return neon.Green
}

func (u *upgrade) composeButton(choice int, label string, cost int) string {
	t := &u.app.theme
	style := t.in(neon.Teal)
	if u.cursor == choice {
		style = t.selected
	} else if !u.allowed(choice) {
		style = t.plain.Foreground(neon.Slate.At(neon.Half).Lipgloss())
	}
	return term.Zone(choice, style.Render(fmt.Sprintf(" %s: %d scrap ", label, cost)))
}

// buildOf lists a ship's upgrades.
func buildOf(w *arena.World, p *arena.Player) string {
	var names []string
	for i := range w.Spec.Upgrades {
		name := strings.ReplaceAll(w.Spec.Upgrades[i].Name, "_", " ")
		if stacks := p.Upgrades[i]; stacks > 1 {
			names = append(names, fmt.Sprintf("%s×%d", name, stacks))
		} else if stacks == 1 {
			names = append(names, name)
		}
	}
	return strings.Join(names, " · ")
}
