package app

import (
	"fmt"
	"image"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"neonbreak/internal/store"
	"neonbreak/internal/view"
	"neonbreak/sound"
	"neonbreak/term"
	"neonbreak/world/arena"
)

const (
	// The score counts up for countTicks, and then a star lights every starTicks.
	countTicks, starTicks = 60, 16
	scoreRows             = 5
	artRows               = scoreRows + view.StarRows + 2
)

// results is the end of a game of the shooter.
type results struct {
	ending
	world *arena.World

	// score and stars are what is shown so far.
	score int64
	stars int
	// large is set if there is room for the pixel font and stars.
	large  bool
	digits view.Lettering
}

func newResults(f *fight) *results {
	r := &results{ending: newEnding(f.play), world: f.world}
	r.title, r.titleHue, r.header = "YOU DIED", view.Red, r.composeHeader
	if f.world.Phase == arena.Won {
		r.title, r.titleHue = view.Triumph(f.world), view.Green
	}
	return r
}

func count(n int64) string { return string(view.AppendCount(nil, n)) }

func (r *results) update() bool {
	const tallyEvery, semitonesAStar = 4, 4
	a, w := r.app, r.world
	ticks := a.ticksSince(r.began)
	left := max(0, 1-float64(ticks)/countTicks)
	score := w.Score - int64(float64(w.Score)*left*left)
	stars := max(0, min(w.Stars(), (ticks-countTicks)/starTicks))
	if score != r.score && ticks%tallyEvery == 0 {
		a.mixer.Play(sound.Tally, 0, ticks/tallyEvery)
	}
	if stars > r.stars {
		a.mixer.Play(sound.Star, 0, stars*semitonesAStar)
	}
	if stars != r.stars || !r.large && score != r.score {
		a.relayout()
	}
	r.score, r.stars = score, stars
	return stars < w.Stars() || stars == view.MostStars && r.confettiTicks() < view.ConfettiTicks
}

// composeHeader leaves room for the large score and stars, if they fit.
func (r *results) composeHeader(rows int) []string {
	t, w := &r.app.theme, r.world
	fact := func(name, value string) string { return t.quiet.Render(name+" ") + t.strong.Render(value) }
	progress := fact("wave", fmt.Sprint(w.TotalWaves))
	if stages := len(w.Spec.Stages); stages > 1 {
		progress = fact("arena", fmt.Sprintf("%d/%d", w.StageIndex+1, stages))
	}
	tally := strings.Join([]string{progress, fact("kills", count(int64(w.Kills))), fact("combo", fmt.Sprintf("×%d", max(1, w.Combo.Best)))}, "  ")
	// After a long run, the clock goes without its name rather than wrap.
	clock := fact("  time", view.Clock(w.Time))
	if lipgloss.Width(tally+clock) > endingWidth {
		clock = fact(" ", view.Clock(w.Time))
	}
	facts := []string{tally + clock, r.standing() + t.in(view.Yellow).UnsetBold().Render(nextGoal(w))}
	if r.stars < w.Stars() {
		facts[1] = ""
	}
	if r.large = rows >= artRows+len(facts); r.large {
		return append(make([]string, artRows), facts...)
	}
	return append([]string{"", t.strong.Render(count(r.score)) + "   " + t.in(view.Yellow).Render(view.Stars(r.stars))}, facts...)
}

// standing is the run's place on its board, if it has one.
func (r *results) standing() string {
	t := &r.app.theme
	switch rank := r.play.stage.game.Entry().Rank; {
	case r.world.Score == 0:
	case rank == 1:
		return t.selected.Background(view.Yellow.At(view.Full).Lipgloss()).Render(" NEW BEST ") + "  "
	case rank > 1 && rank <= store.BoardSize:
		return t.strong.Render(fmt.Sprintf("#%d", rank)) + "  "
	}
	return ""
}

// nextGoal says what the next star takes.
func nextGoal(w *arena.World) string {
	stars := w.Stars()
	switch {
	case stars == view.MostStars:
		return "Every star earned"
	case stars == view.MostStars-1 && w.Spec.Endless == nil && w.Phase != arena.Won:
		return "Next star: win with " + count(w.Spec.Rules.Stars[stars-1])
	}
	return "Next star at " + count(w.Spec.Rules.Stars[stars-1])
}

func (r *results) confettiTicks() int {
	return r.app.ticksSince(r.began) - countTicks - view.MostStars*starTicks
}

func (r *results) draw(c *term.Canvas) {
	const starGap = 3
	if r.stars == view.MostStars {
		view.DrawConfetti(c, r.confettiTicks())
	}
	r.menu.draw(c)
	if !r.large {
		return
	}
	middle, top := r.panel.at.X+r.panel.block.Cols/2, r.panel.at.Y+3
	r.digits.Fit(count(r.score), image.Pt(endingWidth, 2*scoreRows), c.ASCII)
	r.digits.Draw(c, image.Pt(middle-r.digits.Size.X/2, 2*top), view.Paint{Hue: view.Cyan})
	if r.digits.Size.X == 0 {
		c.Text(middle-len(count(r.score))/2, top+scoreRows/2, count(r.score), view.White.At(view.Pale))
	}
	for n := range view.MostStars {
		view.DrawStar(c, middle-view.StarCols/2+(n-1)*(view.StarCols+starGap), top+scoreRows+1, n < r.stars)
	}
}
