package cards

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"neonbreak/internal/app/ui"
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/game/format"
	"neonbreak/world/arena"
)

// Build is what a ship carries, and the damage that it has done.
type Build struct {
	Theme *ui.Theme
	World *arena.World
	Ship  *arena.Player
}

// held lists the ship's upgrades: what it started with, and then the rarest first.
func (b Build) held() []int {
	order := []arena.Class{
		arena.Hull, arena.Weapon, arena.Mutator, arena.Tactic,
		arena.Evolution, arena.Cursed, arena.Rare, arena.Common, arena.Hardship,
	}
	var rows []int
	for _, class := range order {
		for row := range b.World.Spec.Upgrades {
			if b.Ship.Upgrades[row] > 0 && b.World.Spec.Upgrades[row].Class == class {
				rows = append(rows, row)
			}
		}
	}
	return rows
}

// Empty reports whether the ship has no upgrade, as in a game that has none.
func (b Build) Empty() bool { return len(b.held()) == 0 }

func (b Build) nameOf(row int) string {
	name := spoken(b.World.Spec.Upgrades[row].Name)
	if stacks := b.Ship.Upgrades[row]; stacks > 1 {
		return fmt.Sprintf("%s×%d", name, stacks)
	}
	return name
}

// list names the upgrades in their classes' colours, after a heading that may be empty. If they need more than some
// rows, the last row ends by counting the rest.
func (b Build) list(heading string, width, rows int) []string {
	held := b.held()
	for shown := len(held); shown > 0; shown-- {
		if lines := b.flow(heading, held[:shown], len(held)-shown, width); len(lines) <= max(1, rows) {
			return lines
		}
	}
	return nil
}

// flow fills lines with the names of some upgrades, and says how many more there are.
func (b Build) flow(heading string, shown []int, more, width int) []string {
	t := b.Theme
	lines, separator := []string{heading}, ""
	add := func(style lipgloss.Style, name, before string) {
		name = style.Render(ui.Truncate(name, width))
		if last := len(lines) - 1; lipgloss.Width(lines[last]+before+name) <= width {
			lines[last] += t.Quiet.Render(before) + name
		} else {
			lines = append(lines, name)
		}
	}
	for _, row := range shown {
		add(t.Hue(classHues[b.World.Spec.Upgrades[row].Class]), b.nameOf(row), separator)
		separator = ", "
	}
	if more > 0 {
		add(t.Quiet, fmt.Sprintf("and %d more", more), " ")
	}
	return lines
}

// dealing is the damage from one source, and its share of all.
type dealing struct {
	name   string
	hue    neon.Hue
	amount int64
	share  float64
}

func (d dealing) percentage() string { return fmt.Sprintf("%.0f%%", d.share*percent.scale) }

// damage lists the sources that have dealt any, the greatest first.
func (b Build) damage() []dealing {
	var dealings []dealing
	var total int64
	for source, amount := range b.Ship.Dealt {
		if amount > 0 {
			name, hue := b.describeSource(arena.Source(source))
			dealings = append(dealings, dealing{name: name, hue: hue, amount: int64(amount)})
			total += int64(amount)
		}
	}
	for i := range dealings {
		dealings[i].share = float64(dealings[i].amount) / float64(total)
	}
	slices.SortStableFunc(dealings, func(a, b dealing) int { return cmp.Compare(b.amount, a.amount) })
	return dealings
}

func (b Build) describeSource(source arena.Source) (string, neon.Hue) {
	row := source.Upgrade()
	if source == arena.ByWeapon {
		row = b.World.Fitted(b.Ship, arena.Weapon)
	}
	if row >= 0 {
		upgrade := &b.World.Spec.Upgrades[row]
		return spoken(upgrade.Name), classHues[upgrade.Class]
	}
	names := [...]string{
		arena.ByWeapon: "gun", arena.ByBurn: "burning", arena.ByChain: "arcs", arena.ByBlast: "explosions",
		arena.ByDrone: "drones", arena.ByDash: "dash", arena.ByArena: "the arena",
	}
	return names[source], classHues[arena.Common]
}

// Summary is the damage as bars and then the upgrades, in no more than a width and some rows.
func (b Build) Summary(width, rows int) []string {
	// The damage has a heading and a gap, and the upgrades a heading.
	const headings, leastBars = 3, 4
	t := b.Theme
	dealings := b.damage()
	var lines []string
	if b.World.Phase == arena.Won {
		lines = composeReceipt(t, b.World, width)
	}
	if len(lines) > 0 {
		lines = append(lines, "")
	}
	if bars := min(len(dealings), max(leastBars, rows-len(lines)-headings-len(b.list("", width, rows)))); bars > 0 {
		lines = append(lines, t.Heading.Render("DAMAGE"))
		for _, d := range dealings[:bars] {
			lines = append(lines, b.composeBar(d, dealings[0].share, width))
		}
		lines = append(lines, "")
	}
	lines = append(lines, t.Heading.Render("BUILD"))
	return append(lines, b.list("", width, rows-len(lines))...)
}

func (b Build) composeBar(d dealing, greatest float64, width int) string {
	const nameCols, shareCols = 13, 5
	t := b.Theme
	room := width - nameCols - shareCols
	bar := strings.Repeat("■", int(math.Ceil(float64(room)*d.share/greatest)))
	name := t.Text.Width(nameCols).Render(ui.Truncate(d.name, nameCols-1))
	return ui.Spread(width, name+t.Hue(d.hue).Render(bar), t.Strong.Render(d.percentage()))
}

// Items is every upgrade, what a boss has just paid, and every source of damage, for a menu.
func (b Build) Items() []ui.Item {
	var items []ui.Item
	for _, row := range b.held() {
		upgrade := &b.World.Spec.Upgrades[row]
		items = append(items, ui.Item{Label: b.nameOf(row), Hint: upgrade.About, Value: upgrade.Class.String})
	}
	for _, paid := range Receipt(b.World) {
		const hint = "A boss pays more the sooner it falls, and if it never hits you"
		items = append(items, ui.Item{Label: paid, Hint: hint})
	}
	for _, d := range b.damage() {
		items = append(items, ui.Item{
			Label: "damage by " + d.name, Hint: format.Count(d.amount) + " in all", Value: d.percentage,
		})
	}
	return items
}

// Briefing is the lines that open a game with mutators or heat, each no wider than a width.
// The first name what the ship has, and the rest explain each mutator and the newest hardship.
func Briefing(w *arena.World, ship *arena.Player, width int) []string {
	var ownParts, hardships, explained []string
	newest := ""
	for _, row := range (Build{World: w, Ship: ship}).held() {
		upgrade := &w.Spec.Upgrades[row]
		name := format.Upper(upgrade.Name)
		switch upgrade.Class {
		case arena.Hull, arena.Weapon:
			ownParts = append(ownParts, name+" "+upgrade.Class.String())
		case arena.Mutator:
			ownParts = append(ownParts, name)
			explained = append(explained, name+": "+upgrade.About)
		case arena.Hardship:
			hardships = append(hardships, spoken(upgrade.Name))
			newest = name + ": " + upgrade.About
		}
	}
	var sentences, lines []string
	if len(explained) > 0 {
		sentences = append([]string{strings.Join(ownParts, " · ")}, explained...)
	}
	if len(hardships) > 0 {
		sentences = append(sentences, fmt.Sprintf("HEAT %d: %s", len(hardships), strings.Join(hardships, ", ")), newest)
	}
	for _, sentence := range sentences {
		lines = append(lines, ui.Wrap(sentence, width, 0)...)
	}
	return lines
}
