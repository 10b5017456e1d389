package arena

import (
	"strings"

	"neonbreak/internal/draw/fx"
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/game/format"
)

// cueRivals announces each score that is passed. In a race it announces only the end of the ghost's run.
func (v *View) cueRivals() {
	viewer := v.Viewer()
	score, before := v.world.Score, v.cues.score
	v.cues.score = score
	beaten := viewer.BeatenRival(score)
	best := v.bestPerson()
	switch {
	case viewer.Ghost != nil && viewer.Ghost.Ended && !v.ghostEnded && !v.world.Over():
		v.ghostEnded = true
		v.cue("GHOST IS OUT", neon.White)
	case viewer.Ghost != nil || beaten == nil || beaten == viewer.BeatenRival(before):
	case best != nil && before <= best.Score && best.Score < score:
		v.cue("NEW BEST", neon.Yellow)
	default:
		v.cue("PASSED "+placed(beaten, beaten.ShortName), neon.Yellow)
	}
}

// bestPerson is the first on the board, or nil if it has only bots.
func (v *View) bestPerson() *fx.Rival {
	rivals := v.Viewer().Rivals
	for i := range rivals {
		if !rivals[i].IsBot() {
			return &rivals[i]
		}
	}
	return nil
}

// ownBest is what the player's own score is called among the rivals.
const ownBest = "your best"

// placed puts a rival's place before their name, if they have one.
func placed(rival *fx.Rival, name string) string {
	if rival.IsOwn() {
		return ownBest
	}
	return strings.TrimSpace(rival.Place + " " + name)
}

// composeRivalry says who won a race. After any other game it is how far the next score on the board was, or else by
// how much the best was beaten.
func (r *resultsScreen) composeRivalry() string {
	t := &r.Window.Theme
	score := r.world.Score
	viewer := r.view.Viewer()
	if viewer.Ghost != nil {
		return r.composeRace(viewer.Ghost)
	}
	rival, relation := viewer.NextRival(score), " behind "
	if rival == nil {
		rival, relation = viewer.BeatenRival(score), " ahead of "
	}
	if rival == nil {
		return ""
	}
	gap := format.Count(max(rival.Score-score, score-rival.Score))
	whose := rival.Name
	if rival.Score >= score {
		whose = placed(rival, whose)
	} else if rival.IsOwn() {
		whose = "your old best"
	}
	return t.Strong.Render(gap) + t.Quiet.Render(relation) + t.Hue(neon.Pink).Render(whose)
}

func (r *resultsScreen) composeRace(ghost *fx.Ghost) string {
	t := &r.Window.Theme
	gap := r.world.Score - ghost.Score
	verdict := t.Strong.Render("You tied with " + ghost.ShortName)
	if gap > 0 {
		verdict = t.Bold(neon.Green).Render("You beat " + ghost.ShortName + " by " + format.Count(gap))
	} else if gap < 0 {
		verdict = t.Bold(neon.Pink).Render("You lost to " + ghost.ShortName + " by " + format.Count(-gap))
	}
	if info := r.session.Info(); info.Unranked() != "" {
		verdict += t.Quiet.Render(" · unranked")
	}
	return verdict
}
