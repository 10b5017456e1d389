package progress

import (
	"slices"
	"strconv"
	"strings"

	"neonbreak/internal/game"
	"neonbreak/internal/game/format"
	"neonbreak/world/arena"
)

// Catalog is everything in the shooter, and whether a player has met it. Its JSON is that of "catalog --json".
type Catalog struct {
	Hulls      []Entry `json:"hulls"`
	Weapons    []Entry `json:"weapons"`
	Upgrades   []Entry `json:"upgrades"`
	Enemies    []Entry `json:"enemies"`
	Bosses     []Entry `json:"bosses"`
	Challenges []Entry `json:"challenges"`
}

// Entry is one thing in the catalog.
type Entry struct {
	Name  string `json:"name"`
	About string `json:"about"`
	// Met is set for a hull or weapon that is unlocked, an upgrade that has been offered or carried, an enemy that
	// has been in the arena, and a challenge that has been done.
	Met bool `json:"met"`
	// Hint says how to come by it.
	Hint string `json:"hint"`

	// Class is an upgrade's.
	Class string `json:"class,omitempty"`
	// Shape and Colour are an enemy's.
	Shape  string `json:"shape,omitempty"`
	Colour string `json:"colour,omitempty"`
	// Goal, Best and Unlocks are a challenge's.
	Goal    int64  `json:"goal,omitempty"`
	Best    int64  `json:"best,omitempty"`
	Unlocks string `json:"unlocks,omitempty"`

	// Label and Line are the name and the line that a person is shown, which keep what they have not met a secret.
	// Status is a word or a figure to go with them.
	Label  string `json:"-"`
	Line   string `json:"-"`
	Status string `json:"-"`
}

// Secret is the Label of an upgrade or an enemy that has not been met.
const Secret = "???"

// Kind is what a Section lists.
type Kind uint8

// The kinds of section.
const (
	OfChallenges Kind = iota
	OfHulls
	OfWeapons
	OfUpgrades
	OfEnemies
	OfBosses
)

// Section is one list of the catalog.
type Section struct {
	Kind    Kind
	Title   string
	Entries []Entry
}

// Sections has the lists in order.
func (c Catalog) Sections() []Section {
	return []Section{
		{OfChallenges, "Challenges", c.Challenges},
		{OfHulls, "Hulls", c.Hulls},
		{OfWeapons, "Weapons", c.Weapons},
		{OfUpgrades, "Upgrades", c.Upgrades},
		{OfEnemies, "Enemies", c.Enemies},
		{OfBosses, "Bosses", c.Bosses},
	}
}

// MetCount counts the entries that have been met.
func (s Section) MetCount() int {
	count := 0
	for _, entry := range s.Entries {
		if entry.Met {
			count++
		}
	}
	return count
}

// Catalog lists everything as the record's player knows it.
func (r Record) Catalog() Catalog {
	var c Catalog
	spec := game.Tables()
	for i := range spec.Upgrades {
		switch upgrade := &spec.Upgrades[i]; {
		case upgrade.Limit == 0:
		case upgrade.Class == arena.Hull:
			c.Hulls = append(c.Hulls, r.partEntry(upgrade))
		case upgrade.Class == arena.Weapon:
			c.Weapons = append(c.Weapons, r.partEntry(upgrade))
		default:
			c.Upgrades = append(c.Upgrades, r.upgradeEntry(upgrade))
		}
	}
	for i := range spec.Enemies {
		if kind := &spec.Enemies[i]; kind.Boss {
			c.Bosses = append(c.Bosses, r.enemyEntry(kind))
		} else {
			c.Enemies = append(c.Enemies, r.enemyEntry(kind))
		}
	}
	c.Upgrades = metFirst(c.Upgrades)
	c.Enemies = metFirst(c.Enemies)
	for _, challenge := range challenges {
		c.Challenges = append(c.Challenges, r.challengeEntry(challenge))
	}
	return c
}

// metFirst spares the player a search among the secrets of a long list.
func metFirst(entries []Entry) []Entry {
	var met, unmet []Entry
	for _, entry := range entries {
		if entry.Met {
			met = append(met, entry)
		} else {
			unmet = append(unmet, entry)
		}
	}
	return append(met, unmet...)
}

func (r Record) partEntry(part *arena.Upgrade) Entry {
	challenge, locked := r.Lock(part.Name)
	entry := Entry{Name: part.Name, About: part.About, Met: !locked, Hint: "Yours from the start"}
	entry.Label = format.Words(part.Name)
	entry.Line = part.About
	entry.Status = "for " + WhereUnlocksCount()
	if challenge.Name != "" {
		entry.Hint = "To unlock: " + challenge.About
	}
	if locked {
		entry.Line = entry.Hint
		entry.Status = "locked"
	}
	return entry
}

func (r Record) upgradeEntry(upgrade *arena.Upgrade) Entry {
	class := upgrade.Class.String()
	return withSecret(Entry{
		Name: upgrade.Name, About: upgrade.About, Met: slices.Contains(r.Upgrades, upgrade.Name),
		Hint: upgradeHint(upgrade), Class: class, Status: class,
	})
}

func upgradeHint(upgrade *arena.Upgrade) string {
	var needs []string
	for _, row := range upgrade.Needs {
		needs = append(needs, format.Words(game.Tables().Upgrades[row].Name))
	}
	switch {
	case upgrade.Class == arena.Hardship:
		return "Comes with heat " + strconv.Itoa(1+slices.Index(game.Hardships(), upgrade.Name))
	case upgrade.Class == arena.Tactic:
		return "Offered as the first pick of a run"
	case upgrade.Class == arena.Mutator:
		return "Changes the daily on some days"
	case len(needs) > 0:
		return "Offered to a ship with " + strings.Join(needs, " and ")
	}
	return "Offered in campaign, endless and daily"
}

func (r Record) enemyEntry(kind *arena.EnemyKind) Entry {
	hint := "Comes with another enemy"
	if modes := game.ModesWith(kind.Name); len(modes) > 0 {
		hint = "Found in " + strings.Join(modes, ", ")
	}
	return withSecret(Entry{
		Name: kind.Name, About: kind.About, Met: slices.Contains(r.Enemies, kind.Name),
		Hint: hint, Shape: kind.Shape, Colour: kind.Colour,
	})
}

// withSecret shows only the hint of an entry that has not been met.
func withSecret(entry Entry) Entry {
	entry.Label, entry.Line = Secret, entry.Hint
	if entry.Met {
		entry.Label, entry.Line = format.Words(entry.Name), entry.About
	}
	return entry
}

func (r Record) challengeEntry(c Challenge) Entry {
	entry := Entry{
		Name: c.Name, About: c.About, Met: r.HasMet(c), Hint: "In " + strings.Join(c.Modes, ", "),
		Goal: c.Goal, Best: r.best(c), Unlocks: c.Unlocks, Label: c.Label, Line: c.About, Status: r.Figure(c),
	}
	if slices.Equal(c.Modes, anyFight) {
		entry.Hint = "In swarm or any other fight"
	}
	if c.Unlocks != "" {
		entry.Hint += " · unlocks the " + c.Prize()
	}
	if entry.Met {
		entry.Status = "done"
	}
	return entry
}
