package cli

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"neonbreak/internal/game"
	"neonbreak/internal/game/bot"
	"neonbreak/internal/game/match"
	"neonbreak/internal/game/replay"
	"neonbreak/levels"
	"neonbreak/world"
	"neonbreak/world/arena"
)

// summary is how a game came out.
type summary struct {
	Outcome string `json:"outcome"`
	Score   int64  `json:"score"`
	Wave    int    `json:"wave"`
	Ticks   int    `json:"ticks"`
	Hash    string `json:"hash"`
	Seed    uint64 `json:"seed"`
}

// shooterSummary is what only the shooter has to tell. Lives and Bombs are what the first ship has left.
type shooterSummary struct {
	Kills     int  `json:"kills"`
	BestCombo int  `json:"best_combo"`
	Lives     int  `json:"lives"`
	Bombs     int  `json:"bombs"`
	TicksLeft *int `json:"ticks_left,omitempty"`
	// Picks counts the upgrades that were taken or bought. Build names all that the first ship has, once for each
	// stack: its hull and weapon, and then the rest in the order of their table.
	Picks int      `json:"picks"`
	Build []string `json:"build"`
}

// summarizeShooter is nil for any other game.
func summarizeShooter(played world.World) *shooterSummary {
	w, isShooter := played.(*arena.World)
	if !isShooter {
		return nil
	}
	ship := &w.Players[0]
	s := &shooterSummary{Kills: w.Kills, BestCombo: max(1, w.Combo.Best), Lives: ship.HP, Bombs: ship.Bombs}
	s.Picks = w.History.Picks
	s.Build = buildOf(w, ship)
	if w.Spec.Rules.TimeLimit > 0 {
		s.TicksLeft = new(w.TimeLeft())
	}
	return s
}

// buildOf never returns nil, so that JSON has a list.
func buildOf(w *arena.World, ship *arena.Player) []string {
	fitted := []string{}
	var others []string
	for row, upgrade := range w.Spec.Upgrades {
		stacks := slices.Repeat([]string{upgrade.Name}, int(ship.Upgrades[row]))
		if upgrade.Class == arena.Hull || upgrade.Class == arena.Weapon {
			fitted = append(fitted, stacks...)
		} else {
			others = append(others, stacks...)
		}
	}
	return append(fitted, others...)
}

func outcomeName(outcome world.Outcome) string {
	switch outcome {
	case world.Won:
		return "won"
	case world.Lost:
		return "lost"
	}
	return "timeout"
}

func printSummary(cmd *cobra.Command, w world.World, seed uint64, asJSON bool) error {
	status := w.Status()
	s := summary{
		Outcome: outcomeName(status.Outcome),
		Score:   status.Score,
		Wave:    status.Wave,
		Ticks:   status.Tick,
		Hash:    fmt.Sprintf("%016x", w.Hash()),
		Seed:    seed,
	}
	if asJSON {
		return printJSON(cmd, struct {
			summary
			*shooterSummary
		}{s, summarizeShooter(w)})
	}
	_, err := fmt.Fprintf(cmd.OutOrStdout(), "%s: score %d, wave %d, %d ticks, seed %d, hash %s\n",
		s.Outcome, s.Score, s.Wave, s.Ticks, s.Seed, s.Hash)
	return err
}

type simCommand struct {
	game  gameFlags
	json  bool
	limit moment
}

func newSim() *cobra.Command {
	s := simCommand{limit: moment(time.Hour.Seconds() * world.TickRate)}
	cmd := &cobra.Command{
		Use:   "sim [MODE]",
		Short: "Let a bot play a game at full speed, with no terminal",
		Long: "Let a bot play a game at full speed, with no terminal. " +
			"The bot is good and the difficulty normal unless told otherwise.",
		RunE: does(s.run),
	}
	s.game.add(cmd)
	cmd.Flag("bot").Usage = "how well the bot plays"
	cmd.Flags().BoolVar(&s.json, "json", false, "print the result as JSON")
	cmd.Flags().Var(&s.limit, "limit", "call it a timeout after this much game time, as 90, 1:30 or 1m30s (default 1h)")
	return cmd
}

func (s *simCommand) run(cmd *cobra.Command, args []string) error {
	if s.limit <= 0 {
		return usageError{errors.New("--limit must be more than zero")}
	}
	setup, err := s.game.setup(args, levels.Normal)
	if err != nil {
		return err
	}
	w, err := setup.NewWorld(setup.SoloSeats())
	if err != nil {
		return err
	}
	if err := s.simulate(w, setup); err != nil {
		return err
	}
	return printSummary(cmd, w, setup.Seed, s.json)
}

// simulate lets bots play until the game ends or reaches the limit, and writes the files that flags name.
func (s *simCommand) simulate(w world.World, setup game.Setup) (err error) {
	skill := bot.Skill(s.game.bot.or(int(bot.Good)))
	bots := setup.StandIns(setup.SoloSeats())
	bots[0] = setup.Game().NewBot(skill, 0, setup.Seed)
	log, err := s.game.createInspector()
	if err != nil {
		return err
	}
	var observers []match.Observer
	if log != nil {
		observers = append(observers, func(w world.World, _ []world.Command) { log.observe(setup.Game(), w) })
		defer func() { err = errors.Join(err, log.Close()) }()
	}
	file, err := s.game.createRecord()
	if err != nil {
		return err
	}
	if file == nil {
		match.Simulate(w, bots, int(s.limit), observers...)
		return nil
	}
	recorder := replay.NewRecorder(file, replay.Header{Setup: setup, Seats: len(bots), Bot: bot.Skills()[skill]})
	match.Simulate(w, bots, int(s.limit), append(observers, recorder.Observe)...)
	return errors.Join(recorder.Finish(w, false), file.Close())
}
