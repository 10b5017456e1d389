package race

import (
	"crypto/sha256"
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"neonbreak/internal/game"
	"neonbreak/internal/game/bot"
	"neonbreak/levels"
)

//go:generate go run neonbreak/internal/dev/ladders ladders.txt

// builtinTable has the ladder of every mode but the daily, whose seed is not known beforehand.
//
//go:embed ladders.txt
var builtinTable string

// A table is this line with the fingerprint of what its rungs were flown in, and then a line for each rung.
const (
	tableHeading = "# Generated for %s. Each line is: mode difficulty name skill alertness minutes seed score\n"
	rungLine     = "%s %s %s %s %d %d %d %d\n"
)

func formatTable(fingerprint string, rungs []Rung) string {
	var text strings.Builder
	fmt.Fprintf(&text, tableHeading, fingerprint)
	for _, r := range rungs {
		fmt.Fprintf(&text, rungLine, r.Mode.Name, r.Difficulty, strings.TrimSuffix(r.Name, botSuffix),
			bot.Skills()[r.pilot.skill], r.pilot.alertness, r.pilot.minutes, r.seed, r.Score)
	}
	return text.String()
}

func madeFor(table, fingerprint string) bool {
	return strings.HasPrefix(table, fmt.Sprintf(tableHeading, fingerprint))
}

// parseTable returns nil if any line is damaged.
func parseTable(table string) []Rung {
	_, lines, _ := strings.Cut(table, "\n")
	var rungs []Rung
	for line := range strings.Lines(lines) {
		var r Rung
		var modeName, difficultyName, skillName string
		_, scanErr := fmt.Sscanf(line, rungLine,
			&modeName, &difficultyName, &r.Name, &skillName, &r.pilot.alertness, &r.pilot.minutes, &r.seed, &r.Score)
		r.Name += botSuffix
		mode, modeErr := Modes().Find(modeName)
		difficulty := slices.Index(levels.Difficulties(), difficultyName)
		skill := slices.Index(bot.Skills(), skillName)
		if scanErr != nil || modeErr != nil || difficulty < 0 || skill < 0 || !slices.Contains(Names(), r.Name) {
			return nil
		}
		r.Mode = mode
		r.Difficulty = levels.Difficulty(difficulty)
		r.pilot.skill = bot.Skill(skill)
		rungs = append(rungs, r)
	}
	return rungs
}

// Modes lists the modes that have ladders.
func Modes() game.ModeList {
	return slices.DeleteFunc(game.Modes(), func(mode game.Mode) bool { return !mode.Ranked })
}

// contentFingerprint changes with any level that has a ladder.
func contentFingerprint() string {
	const length = 6
	digest := sha256.New()
	for _, mode := range Modes() {
		setup := Rung{Mode: mode}.setup()
		fmt.Fprintln(digest, setup.Fingerprint())
	}
	return fmt.Sprintf("%x", digest.Sum(nil)[:length])
}
