package arena

import (
	"fmt"
	"image"
	"strconv"

	"github.com/charmbracelet/lipgloss"

	"neonbreak/internal/format"
	"neonbreak/internal/front"
	"neonbreak/internal/neon"
	"neonbreak/internal/raster"
	"neonbreak/internal/room"
	"neonbreak/internal/scene"
	"neonbreak/internal/scores"
	"neonbreak/sound"
	"neonbreak/term"
	"neonbreak/world/arena"
)

const (
	// The score counts up for countUpTicks, and then a star lights every starTicks.
	countUpTicks, starTicks = 60, 16
	largeScoreRows          = 5
	// largeRows holds the large score and the stars, each with a gap above it.
	largeRows = largeScoreRows + raster.StarRows + 2
)

// resultsScreen is the end of a game of the shooter.
type resultsScreen struct {
	front.Ending
	world   *arena.World
	session room.Session
	// spectating is set if the run was somebody else's.
	spectating bool

	// score and stars are what is shown so far.
	score int64
	stars int
	// large is set if there is room for the pixel font and stars.
	large  bool
	digits raster.Lettering
}

func newResultsScreen(c *controller) *resultsScreen {
	r := &resultsScreen{Ending: front.NewEnding(&c.Context, "Retry"), world: c.world, session: c.Session}
	r.Header = r.composeHeader
	r.spectating = c.Spectating()
	r.Title = "YOU DIED"
	if r.spectating {
		r.Title = "GAME OVER"
	}
	r.TitleHue = neon.Red
	if c.world.Phase == arena.Won {
		r.Title = Triumph(c.world)
		r.TitleHue = neon.Green
	}
	return r
}

func (r *resultsScreen) Update() bool {
	const tallyEvery, semitonesPerStar = 4, 4
	w := r.world
	ticks := r.Ticks()
	remaining := max(0, 1-float64(ticks)/countUpTicks)
	score := w.Score - int64(float64(w.Score)*remaining*remaining)
	stars := max(0, min(w.Stars(), (ticks-countUpTicks)/starTicks))
	if score != r.score && ticks%tallyEvery == 0 {
		r.Window.Sound.Play(sound.Tally, 0, ticks/tallyEvery)
	}
	if stars > r.stars {
		r.Window.Sound.Play(sound.Star, 0, stars*semitonesPerStar)
	}
	if stars != r.stars || !r.large && score != r.score {
		r.Window.Relayout()
	}
	r.score = score
	r.stars = stars
	return stars < w.Stars() || stars == format.MostStars && r.confettiTicks() < raster.ConfettiTicks
}

func (r *resultsScreen) confettiTicks() int {
	return r.Ticks() - countUpTicks - format.MostStars*starTicks
}

// composeHeader leaves room for the large score and stars, if they fit.
func (r *resultsScreen) composeHeader(rows int) []string {
	t := &r.Window.Theme
	facts := []string{r.composeTally(), ""}
	if r.stars == r.world.Stars() {
		facts[1] = r.composeRank() + t.Hue(neon.Yellow).Render(nextStar(r.world))
	}
	r.large = rows >= largeRows+len(facts)
	if r.large {
		return append(make([]string, largeRows), facts...)
	}
	score := t.Strong.Render(format.Count(r.score)) + "   " + t.Bold(neon.Yellow).Render(format.Stars(r.stars))
	return append([]string{"", score}, facts...)
}

func (r *resultsScreen) composeTally() string {
	t := &r.Window.Theme
	w := r.world
	fact := func(name, value string) string { return t.Quiet.Render(name+" ") + t.Strong.Render(value) }
	progress := fact("wave", strconv.Itoa(w.TotalWaves))
	if stages := len(w.Spec.Stages); stages > 1 {
		progress = fact("arena", fmt.Sprintf("%d/%d", w.StageIndex+1, stages))
	}
	kills := fact("kills", format.Count(int64(w.Kills)))
	combo := fact("combo", fmt.Sprintf("×%d", max(1, w.Combo.Best)))
	tally := progress + "  " + kills + "  " + combo
	clock := fact("  time", format.Clock(w.Time))
	// After a long run, the clock goes without its name rather than wrap.
	if lipgloss.Width(tally+clock) > front.EndingWidth {
		clock = fact(" ", format.Clock(w.Time))
	}
	return tally + clock
}

// composeRank is the run's place on its board, if it has one.
func (r *resultsScreen) composeRank() string {
	t := &r.Window.Theme
	rank := r.session.Entry().Rank
	if r.world.Score == 0 || rank < 1 || rank > scores.BoardSize {
		return ""
	}
	if rank == 1 && !r.spectating && r.session.Entry().Assisted {
		return t.Inverse(neon.Yellow).Render(" BEST ASSISTED ") + "  "
	}
	if rank == 1 && !r.spectating {
		return t.Inverse(neon.Yellow).Render(" NEW BEST ") + "  "
	}
	return t.Strong.Render(fmt.Sprintf("#%d", rank)) + "  "
}

// nextStar says what the next star takes.
func nextStar(w *arena.World) string {
	stars := w.Stars()
	if stars == format.MostStars {
		return "Every star earned"
	}
	points := format.Count(w.Spec.Rules.Stars[stars-1])
	if stars == format.MostStars-1 && w.Spec.Winnable() && w.Phase != arena.Won {
		return "Next star: win with " + points
	}
	return "Next star at " + points
}

func (r *resultsScreen) Draw(c *term.Canvas) {
	if r.stars == format.MostStars {
		r.Window.Surface.DrawConfetti(r.confettiTicks())
	}
	r.Menu.Draw(c)
	if r.large {
		r.drawLargeScore(c)
	}
}

func (r *resultsScreen) drawLargeScore(c *term.Canvas) {
	// The frame, the title and a gap are above the score.
	const rowsAbove, starGap = 3, 3
	panel := r.Panel.Bounds()
	middle := panel.Min.X + panel.Dx()/2
	top := panel.Min.Y + rowsAbove
	score := format.Count(r.score)
	r.digits.Fit(score, image.Pt(front.EndingWidth, 2*largeScoreRows), c.ASCII)
	r.digits.Draw(r.Window.Surface, image.Pt(middle-r.digits.Size.X/2, 2*top), scene.Paint{Hue: neon.Cyan})
	if r.digits.Size.X == 0 {
		c.Text(middle-len(score)/2, top+largeScoreRows/2, score, neon.White.At(neon.Pale))
	}
	for n := range format.MostStars {
		col := middle - raster.StarCols/2 + (n-1)*(raster.StarCols+starGap)
		r.Window.Surface.DrawStar(col, top+largeScoreRows+1, n < r.stars)
	}
}
