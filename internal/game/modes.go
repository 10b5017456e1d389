package game

import (
	"errors"
	"slices"

	"neonbreak/levels"
	"neonbreak/term/plain"
)

// Mode is one thing to play.
type Mode struct {
	// Name is what commands, scores and replays call the mode. It must never change.
	Name string
	// Label and About are its line in a menu.
	Label, About string
	Game         Game
	// Level names the built-in level. A game that has options has none.
	Level string
	// Season counts from 1. Raise it whenever a change of tuning or rules makes new
	// scores unlike the old ones, which then keep boards of their own.
	Season int

	// The Default mode is for commands that name none. Scripts rely on it.
	Default bool
	// The Featured mode is what Play starts, and what a new room plays.
	Featured bool
	// Ranked modes have boards.
	Ranked bool
	// In a mode with Builds, a ship has a hull and a weapon to choose, and heat.
	Builds bool
	// A Daily mode is the same for everyone: its seed is the date, and it is on normal unless a flag says otherwise.
	Daily bool
	// A Saved mode can be left between arenas and continued later.
	Saved bool
	// A Party mode can be played together on a server.
	Party bool
	// A Tutorial teaches the controls one at a time.
	Tutorial bool
	// FromFile is set for the mode of all level files. It is not asked for by name.
	FromFile bool
}

// modes is the registry, in the order of the menus.
var modes = []Mode{
	{
		Name: "swarm", Label: "Swarm", About: "Three lives against the crowds",
		Game: Arena, Level: "swarm", Season: 1, Ranked: true, Party: true, Featured: true,
	},
	{
		Name: "blitz", Label: "Blitz", About: "Three minutes, endless lives",
		Game: Arena, Level: "blitz", Season: 1, Ranked: true, Party: true,
	},
	{
		Name: "pacifist", Label: "Pacifist", About: "No gun: fly through the gates",
		Game: Arena, Level: "pacifist", Season: 1, Ranked: true,
	},
	{
		Name: "zones", Label: "Zones", About: "Fire only inside the shrinking zones",
		Game: Arena, Level: "zones", Season: 1, Ranked: true,
	},
	{
		Name: "classic", Label: "Classic", About: "Three waves, two minutes",
		Game: Arena, Level: "classic", Season: 1, Ranked: true, Party: true, Default: true,
	},
	{
		Name: "campaign", Label: "Campaign", About: "Twelve arenas, three bosses, one ship",
		Game: Arena, Level: "campaign", Season: 3, Ranked: true, Builds: true, Party: true, Saved: true,
	},
	{
		Name: "endless", Label: "Endless", About: "Waves without end, ever harder",
		Game: Arena, Level: "endless", Season: 3, Ranked: true, Builds: true, Party: true,
	},
	{
		Name: "daily", Label: "Daily", About: "Today's endless, the same for everyone",
		Game: Arena, Level: "endless", Season: 3, Ranked: true, Builds: true, Daily: true,
	},
	{
		Name: "practice", Label: "Practice", About: "Learn the controls in safety",
		Game: Arena, Level: "practice", Season: 1, Tutorial: true,
	},
	{Name: "push", Label: "Push", About: "Party game: outlast the spreading fire", Game: Push, Season: 1, Party: true},
	{Name: "tanks", Label: "Tanks", About: "Party game: turn-based artillery", Game: Tanks, Season: 1, Party: true},
	{Name: "custom", Game: Arena, Season: 3, Ranked: true, FromFile: true},
}

// ModeList is some of the modes, in the registry's order.
type ModeList []Mode

// AllModes lists every mode that a score or a replay can have.
func AllModes() ModeList { return slices.Clone(modes) }

// Modes lists the modes that can be asked for by name.
func Modes() ModeList { return AllModes().filter(func(m Mode) bool { return !m.FromFile }) }

// PartyModes lists the modes that can be played together.
func PartyModes() ModeList { return AllModes().filter(func(m Mode) bool { return m.Party }) }

// DefaultMode is played when none is named.
func DefaultMode() Mode { return AllModes().filter(func(m Mode) bool { return m.Default })[0] }

// FeaturedMode is what Play starts.
func FeaturedMode() Mode { return AllModes().filter(func(m Mode) bool { return m.Featured })[0] }

// FileMode is the mode of all level files.
func FileMode() Mode { return AllModes().filter(func(m Mode) bool { return m.FromFile })[0] }

func (l ModeList) filter(keep func(Mode) bool) ModeList {
	return slices.DeleteFunc(l, func(m Mode) bool { return !keep(m) })
}

// Names lists the modes' names.
func (l ModeList) Names() []string {
	names := make([]string, len(l))
	for i, mode := range l {
		names[i] = mode.Name
	}
	return names
}

// Find returns the mode with a name, or an error that says what to write instead.
func (l ModeList) Find(name string) (Mode, error) {
	names := l.Names()
	index := slices.Index(names, name)
	if index < 0 {
		return Mode{}, errors.New("unknown mode " + plain.Unknown(name, names))
	}
	return l[index], nil
}

// UsualDifficulty is what the mode is played on by someone whose settings have a difficulty, unless a flag says
// otherwise.
func (m Mode) UsualDifficulty(preferred levels.Difficulty) levels.Difficulty {
	if m.Daily {
		return levels.Normal
	}
	return preferred
}

// Facts is what is always true of the mode's game.
func (m Mode) Facts() Facts { return m.Game.Facts() }

// MarshalText is the mode's name.
func (m Mode) MarshalText() ([]byte, error) { return []byte(m.Name), nil }

// UnmarshalText finds the mode with a name.
func (m *Mode) UnmarshalText(name []byte) (err error) {
	*m, err = AllModes().Find(string(name))
	return err
}
