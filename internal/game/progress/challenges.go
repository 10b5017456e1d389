package progress

import (
	"slices"
	"strings"

	"neonbreak/internal/game"
)

// Challenge is a figure to reach within one run.
type Challenge struct {
	// Name is what records call the challenge. It must never change.
	Name         string
	Label, About string
	// Modes are those that it counts in, with the best one to try it in first.
	Modes []string
	Goal  int64
	// Unlocks names a hull or a weapon, or is empty.
	Unlocks string

	measure measure
	// of names the kind of enemy that the measure killsOf counts.
	of string
	// with, if it is set, is a hull or weapon that the ship must have.
	with string
}

var (
	anyFight   = []string{"swarm", "blitz", "zones", "pacifist", "classic", "campaign", "endless", "daily"}
	swarms     = []string{"swarm", "blitz", "zones"}
	withBombs  = []string{"swarm", "blitz"}
	withBuilds = []string{"campaign", "endless", "daily"}
	inCampaign = []string{"campaign"}
)

// challenges is the registry, roughly from the easiest to the hardest. A record names those that were met, so
// raising a goal takes nothing from anyone. BenchmarkPacing shows when a newcomer would come by each unlock.
var challenges = []Challenge{
	{
		Name: "warm_up", Label: "Warm-up", About: "Destroy 100 enemies in one run",
		Modes: anyFight, measure: kills, Goal: 100, Unlocks: "scatter",
	},
	{
		Name: "light_feet", Label: "Light feet", About: "Dash 10 times in one run",
		Modes: anyFight, measure: dashes, Goal: 10, Unlocks: "ghost",
	},
	{
		Name: "magpie", Label: "Magpie", About: "Fetch shards until ×400 in swarm",
		Modes: swarms, measure: multiplier, Goal: 400, Unlocks: "beam",
	},
	{
		Name: "big_bang", Label: "Big bang", About: "Destroy 75 enemies with one bomb",
		Modes: withBombs, measure: bombKills, Goal: 75, Unlocks: "mines",
	},
	{
		Name: "tinkerer", Label: "Tinkerer", About: "Take 10 upgrades in one run",
		Modes: withBuilds, measure: upgrades, Goal: 10, Unlocks: "bull",
	},
	{
		Name: "graduate", Label: "Graduate", About: "Win a game of classic",
		Modes: []string{"classic"}, measure: wins, Goal: 1,
	},
	{
		Name: "gatecrasher", Label: "Gatecrasher", About: "Fly through 25 gates in pacifist",
		Modes: []string{"pacifist"}, measure: gates, Goal: 25, Unlocks: "blades",
	},
	{
		Name: "close_shave", Label: "Close shave", About: "Graze 100 bullets in one run",
		Modes: withBuilds, measure: grazes, Goal: 100, Unlocks: "bastion",
	},
	{
		Name: "giant_killer", Label: "Giant killer", About: "Beat 2 bosses in one run",
		Modes: withBuilds, measure: bosses, Goal: 2, Unlocks: "rail",
	},
	{
		Name: "regular", Label: "Regular", About: "Reach wave 5 of a daily",
		Modes: []string{"daily"}, measure: waves, Goal: 5,
	},
	{
		Name: "nomad", Label: "Nomad", About: "Enter 15 zones in one run",
		Modes: []string{"zones"}, measure: zones, Goal: 15,
	},
	{
		Name: "untouched", Label: "Untouched", About: "Go 90 seconds unhit in swarm",
		Modes: []string{"swarm"}, measure: secondsUnhit, Goal: 90,
	},
	{
		Name: "headhunter", Label: "Headhunter", About: "Shoot 12 snakes in the head in one run",
		Modes: swarms, measure: killsOf, of: "snake", Goal: 12,
	},
	{
		Name: "plumber", Label: "Plumber", About: "Shoot down 5 wells in one run",
		Modes: swarms, measure: killsOf, of: "well", Goal: 5,
	},
	{
		Name: "customer", Label: "Customer", About: "Buy 2 upgrades in the shops of one run",
		Modes: inCampaign, measure: purchases, Goal: 2,
	},
	{
		Name: "hard_way", Label: "The hard way", About: "Clear an elite arena",
		Modes: inCampaign, measure: elites, Goal: 1,
	},
	{
		Name: "bargainer", Label: "Bargainer", About: "Carry 2 cursed upgrades at once",
		Modes: withBuilds, measure: curses, Goal: 2,
	},
	{
		Name: "rush_hour", Label: "Rush hour", About: "Score 4,000,000 in blitz",
		Modes: []string{"blitz"}, measure: score, Goal: 4_000_000,
	},
	{
		Name: "flanker", Label: "Flanker", About: "Get behind 15 mirrors and shoot them",
		Modes: swarms, measure: killsOf, of: "mirror", Goal: 15,
	},
	{
		Name: "one_up", Label: "One up", About: "Score enough for an extra life in swarm",
		Modes: []string{"swarm"}, measure: extraLives, Goal: 1,
	},
	{
		Name: "peacemaker", Label: "Peacemaker", About: "Last 120 seconds in pacifist",
		Modes: []string{"pacifist"}, measure: seconds, Goal: 120,
	},
	{
		Name: "evolved", Label: "Evolved", About: "Pair two upgrades, and take their evolution",
		Modes: withBuilds, measure: evolutions, Goal: 1,
	},
	{
		Name: "battering_ram", Label: "Battering ram", About: "Deal 1,500 damage by ramming with the bull",
		Modes: withBuilds, measure: dashDamage, with: "bull", Goal: 1500,
	},
	{
		Name: "knife_fight", Label: "Knife fight", About: "Beat a boss with the blades",
		Modes: withBuilds, measure: bosses, with: "blades", Goal: 1,
	},
	{
		Name: "champion", Label: "Champion", About: "Win the campaign",
		Modes: inCampaign, measure: wins, Goal: 1,
	},
	{
		Name: "flawless", Label: "Flawless", About: "Beat a boss without being hit",
		Modes: withBuilds, measure: bossesUnhit, Goal: 1,
	},
	{
		Name: "long_haul", Label: "Long haul", About: "Reach wave 20 of endless",
		Modes: []string{"endless", "daily"}, measure: waves, Goal: 20,
	},
	{
		Name: "swarm_lord", Label: "Swarm lord", About: "Earn 3 stars in swarm",
		Modes: []string{"swarm"}, measure: stars, Goal: 3,
	},
	{
		Name: "fireproof", Label: "Fireproof", About: "Win the campaign at heat 5",
		Modes: inCampaign, measure: heatWon, Goal: 5,
	},
	{
		Name: "inferno", Label: "Inferno", About: "Win the campaign at heat 10",
		Modes: inCampaign, measure: heatWon, Goal: 10,
	},
}

// ChallengeNamed finds a challenge by its Name.
func ChallengeNamed(name string) (Challenge, bool) {
	return findChallenge(func(c Challenge) bool { return c.Name == name })
}

func unlockerOf(part string) (Challenge, bool) {
	return findChallenge(func(c Challenge) bool { return part != "" && c.Unlocks == part })
}

func findChallenge(matches func(Challenge) bool) (Challenge, bool) {
	index := slices.IndexFunc(challenges, matches)
	if index < 0 {
		return Challenge{}, false
	}
	return challenges[index], true
}

func (c Challenge) countsIn(mode game.Mode) bool { return slices.Contains(c.Modes, mode.Name) }

// Prize is what the challenge unlocks, such as "ghost hull". It is empty if that is nothing.
func (c Challenge) Prize() string {
	switch {
	case c.Unlocks == "":
		return ""
	case slices.Contains(game.Hulls(), c.Unlocks):
		return c.Unlocks + " hull"
	}
	return c.Unlocks + " weapon"
}

// WhereUnlocksCount names the modes in which a hull, a weapon and heat can be chosen.
func WhereUnlocksCount() string {
	modes := slices.DeleteFunc(game.Modes(), func(mode game.Mode) bool { return !mode.Builds || mode.Daily })
	return strings.Join(modes.Names(), " and ")
}

// Mode is the best one to try the challenge in.
func (c Challenge) Mode() game.Mode { return modeNamed(c.Modes[0]) }

func modeNamed(name string) game.Mode {
	mode, err := game.Modes().Find(name)
	if err != nil {
		panic(err) // The names are this package's own, and tested.
	}
	return mode
}
