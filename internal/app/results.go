package app

import (
	"fmt"
	"image"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"neonbreak/internal/format"
	arenafront "neonbreak/internal/front/arena"
	"neonbreak/internal/fx"
	"neonbreak/internal/neon"
	"neonbreak/internal/raster"
	"neonbreak/internal/scores"
	"neonbreak/sound"
	"neonbreak/term"
	"neonbreak/world/arena"
)

const (
	// The score counts up for countTicks, and then a star lights every starTicks.
	countTicks, starTicks = 60, 16
	scoreRows             = 5
	artRows               = scoreRows + fx.StarRows + 2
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
	digits raster.Lettering
}

func newResults(f *fight) *results {
	r := &results{ending: newEnding(f.play), world: f.world}
	r.title, r.titleHue, r.header = "YOU DIED", neon.Red, r.composeHeader
	if f.world.Phase == arena.Won {
		r.title, r.titleHue = arenafront.Triumph(f.world), neon.Green
	}
	return r
}

func count(n int64) string { return string(format.AppendCount(nil, n)) }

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
	return stars < w.Stars() || stars == format.MostStars && r.confettiTicks() < fx.ConfettiTicks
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
	clock := fact("  time", format.Clock(w.Time))
	if lipgloss.Width(tally+clock) > endingWidth {
		clock = fact(" ", format.Clock(w.Time))
	}
	facts := []string{tally + clock, r.standing() + t.in(neon.Yellow).UnsetBold().Render(nextGoal(w))}
	if r.stars < w.Stars() {
		facts[1] = ""
	}
	if r.large = rows >= artRows+len(facts); r.large {
		return append(make([]string, artRows), facts...)
	}
	return append([]string{"", t.strong.Render(count(r.score)) + "   " + t.in(neon.Yellow).Render(format.Stars(r.stars))}, facts...)
}

// standing is the run's place on its board, if it has one.
func (r *results) standing() string {
	t := &r.app.theme
	switch rank := r.play.stage.game.Entry().Rank; {
	case r.world.Score == 0:
	case rank == 1:
		return t.selected.Background(neon.Yellow.At(neon.Full).Lipgloss()).Render(" NEW BEST ") + "  "
	case rank > 1 && rank <= scores.BoardSize:
		return t.strong.Render(fmt.Sprintf("#%d", rank)) + "  "
	}
	return ""
}

// nextGoal says what the next star takes.
func nextGoal(w *arena.World) string {
	stars := w.Stars()
	switch {
	case stars == format.MostStars:
		return "Every star earned"
	case stars == format.MostStars-1 && w.Spec.Endless == nil && w.Phase != arena.Won:
		return "Next star: win with " + count(w.Spec.Rules.Stars[stars-1])
	}
	return "Next star at " + count(w.Spec.Rules.Stars[stars-1])
}

func (r *results) confettiTicks() int {
	return r.app.ticksSince(r.began) - countTicks - format.MostStars*starTicks
}

func (r *results) draw(c *term.Canvas) {
	const starGap = 3
	if r.stars == format.MostStars {
		fx.DrawConfetti(c, r.confettiTicks())
	}
	r.menu.draw(c)
	if !r.large {
		return
	}
	middle, top := r.panel.at.X+r.panel.block.Cols/2, r.panel.at.Y+3
	r.digits.Fit(count(r.score), image.Pt(endingWidth, 2*scoreRows), c.ASCII)
	r.digits.Draw(c, image.Pt(middle-r.digits.Size.X/2, 2*top), raster.Paint{Hue: neon.Cyan})
	if r.digits.Size.X == 0 {
		c.Text(middle-len(count(r.score))/2, top+scoreRows/2, count(r.score), neon.White.At(neon.Pale))
	}
	for n := range format.MostStars {
		fx.DrawStar(c, middle-fx.StarCols/2+(n-1)*(fx.StarCols+starGap), top+scoreRows+1, n < r.stars)
	}
}
