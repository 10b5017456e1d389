package race

import (
	"time"

	"neonbreak/internal/game"
	"neonbreak/internal/game/bot"
	"neonbreak/internal/game/replay"
	"neonbreak/levels"
	"neonbreak/world"
)

// botSuffix ends the name of every bot. No player's name has a space.
const botSuffix = " bot"

// Rung is a bot's run on a ladder. Bots are deterministic, so it can be flown again in place of a replay.
type Rung struct {
	Mode       game.Mode
	Difficulty levels.Difficulty
	Name       string
	Score      int64

	seed  uint64
	pilot pilot
}

// pilot is how a rung's bot plays.
type pilot struct {
	skill bot.Skill
	// alertness is the percentage of the time for which it moves and fires. Even the novice outscores a first game.
	alertness int
	// minutes is when it retires, if it has lasted so long.
	minutes int
}

const fullyAlert = 100

func (r Rung) setup() game.Setup {
	setup := r.Mode.Setup(r.Difficulty, time.Time{})
	setup.Seed = r.seed
	return setup
}

// Ghost is the rung, to be raced.
func (r Rung) Ghost() *Ghost {
	opponent := replay.Opponent{Bot: r.Name, Score: r.Score}
	return &Ghost{Opponent: opponent, Name: r.Name, Setup: r.setup(), start: r.start}
}

func (r Rung) start() (w world.World, step func() bool) {
	// The pilot is alert for a part of each spell.
	const spell, minute = 2 * world.TickRate, 60 * world.TickRate
	setup := r.setup()
	w, err := setup.NewWorld(1)
	if err != nil {
		panic(err) // The built-in levels are tested.
	}
	player := bot.New(r.pilot.skill, 0, r.seed)
	commands := make([]world.Command, 1)
	return w, func() bool {
		status := w.Status()
		if status.Over() || status.Tick >= r.pilot.minutes*minute {
			return false
		}
		commands[0] = player.Command(w)
		if status.Tick%spell >= spell*r.pilot.alertness/fullyAlert {
			commands[0] = world.Command{Aim: commands[0].Aim, Choice: commands[0].Choice}
		}
		w.Step(commands)
		return true
	}
}

// play flies the rung's whole run, and returns what it scores.
func (r Rung) play() int64 {
	w, step := r.start()
	for more := true; more; {
		more = step()
	}
	return w.Status().Score
}
