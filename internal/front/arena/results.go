package arena

import (
	"fmt"
	"image"
	"strconv"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"neonbreak/internal/app/ui"
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/raster"
	"neonbreak/internal/draw/scene"
	"neonbreak/internal/front"
	"neonbreak/internal/game/format"
	"neonbreak/internal/game/live"
	"neonbreak/internal/save/scores"
	"neonbreak/sound"
	"neonbreak/term"
	"neonbreak/world/arena"
)

const (
	// The score counts up for countUpTicks, and then a star lights every starTicks.
	countUpTicks, starTicks = 60, 16
	largeScoreRows          = 5
	// arcadeWidth holds a large score of nine digits.
	arcadeWidth = 64
	// largeRows holds the large score and the stars, each with a gap above it.
	largeRows = largeScoreRows + raster.StarRows + 2
)

// resultsScreen is the end of a game of the shooter.
type resultsScreen struct {
	*front.Ending
	world   *arena.World
	view    *View
	session live.Session
	// spectating is set if the run was somebody else's.
	spectating bool

	// score and stars are what is shown so far.
	score int64
	stars int
	// large is set if there is room for the pixel font and stars.
	large  bool
	digits raster.Lettering
	graph  graphSign
}

func newResultsScreen(c *controller) *resultsScreen {
	r := &resultsScreen{Ending: front.NewEnding(&c.Context, "Retry"), world: c.world, session: c.Session}
	r.view = c.view
	if c.world.Spec.Director != nil {
		r.Width = arcadeWidth
	}
	r.Header = r.composeHeader
	c.extendResults(&r.Menu)
	r.spectating = c.Spectating()
	r.Title = "YOU DIED"
	if r.spectating || c.ship().Spare {
		r.Title = "GAME OVER"
	}
	if c.ship().HP == 0 {
		r.Title += describeDeath(c.view)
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
	celebrating := stars == format.MostStars && r.confettiTicks() < raster.ConfettiTicks
	return score != w.Score || stars < w.Stars() || celebrating
}

func (r *resultsScreen) confettiTicks() int {
	return r.Ticks() - countUpTicks - format.MostStars*starTicks
}

// composeHeader adds the graph, and leaves room for the large score and stars, as far as they fit.
func (r *resultsScreen) composeHeader(rows int) []string {
	t := &r.Window.Theme
	facts := r.composeFacts()
	// A party's figures are worth scrolling the menu for, as long as the score's two rows and two items stay.
	if figures := r.composeFigures(); len(facts)+len(figures) <= rows {
		facts = append(facts, figures...)
	}
	rows -= lipgloss.Height(t.Centre(r.InnerWidth(), facts...))
	score := t.Strong.Render(format.Count(r.score)) + "   " + t.Bold(neon.Yellow).Render(format.Stars(r.stars))
	lines := []string{"", score}
	gains := r.ListGains(rows - len(lines))
	rows -= len(gains)
	// A directed game has no waves to say how far it went, so its graph comes before the large score.
	graphFirst := r.world.Spec.Director != nil && rows >= len(lines)+leastGraphRows
	r.large = rows >= largeRows+leastGraphRows || rows >= largeRows && !graphFirst
	if r.large {
		lines = make([]string, largeRows)
	}
	rows -= len(lines)
	lines = append(lines, facts...)
	if rows >= leastGraphRows {
		run := graph{
			theme: t, world: r.world, coarse: r.view.Options().Depth <= term.Colors16,
			neon: r.Window.Surface.Capabilities().Signs, zone: r.OwnZone(front.GraphZone),
		}
		lines = append(lines, run.compose(r.InnerWidth(), min(rows, mostGraphRows))...)
	}
	return append(lines, gains...)
}

// composeFacts keeps empty lines for the verdict until the stars are lit.
func (r *resultsScreen) composeFacts() []string {
	t := &r.Window.Theme
	rank, gap := r.composeRank(), r.composeRivalry()
	star := t.Hue(neon.Yellow).Render(nextStar(r.world))
	verdict := []string{rank + star}
	if gap != "" {
		verdict = []string{rank + gap, star}
	}
	// A party's names may take several lines.
	verdict = strings.Split(t.Centre(r.InnerWidth(), verdict...), "\n")
	if r.stars < r.world.Stars() {
		clear(verdict)
	}
	return append([]string{r.composeTally()}, verdict...)
}

// describeDeath names the enemy that took the ship's last life.
func describeDeath(v *View) string {
	return " · KILLED BY " + v.killer()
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
	if !w.Directed() {
		kills = progress + "  " + kills
	}
	peak, clock := "×"+format.Count(int64(max(1, w.Combo.Best))), format.Clock(w.Time)
	// Names are shortened, and then the clock goes without, rather than wrap.
	for _, name := range [...]string{"  multiplier", "  peak"} {
		tally := kills + fact(name, peak) + fact("  time", clock)
		if lipgloss.Width(tally) <= r.InnerWidth() {
			return tally
		}
	}
	return kills + fact("  peak", peak) + fact(" ", clock)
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
	switch stars {
	case format.MostStars:
		return "Every star earned"
	case 0:
		return "First star at " + format.Count(w.Spec.Rules.FirstStar)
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
	r.Ending.Draw(c)
	r.graph.draw(r.Window.Surface, r.world, r.Panel.ZoneBounds(r.OwnZone(front.GraphZone)).Add(r.Panel.Bounds().Min))
	if r.large {
		r.drawLargeScore(c)
	}
}

func (r *resultsScreen) drawLargeScore(c *term.Canvas) {
	// The frame, the title and a gap are above the score.
	const rowsAbove, starGap = 3, 3
	panel := r.Panel.Bounds()
	middle := panel.Min.X + (r.InnerWidth()+ui.FrameCols)/2
	top := panel.Min.Y + rowsAbove
	score := format.Count(r.score)
	space := image.Pt(r.InnerWidth(), 2*largeScoreRows)
	r.digits.Fit(score, space, c.ASCII)
	if r.digits.Size.X == 0 {
		r.digits.Fit(strconv.FormatInt(r.score, 10), space, c.ASCII)
	}
	r.digits.Draw(r.Window.Surface, image.Pt(middle-r.digits.Size.X/2, 2*top), scene.LetterStyle{Hue: neon.Cyan})
	if r.digits.Size.X == 0 {
		c.Text(middle-len(score)/2, top+largeScoreRows/2, score, neon.White.At(neon.Pale))
	}
	for n := range format.MostStars {
		col := middle - raster.StarCols/2 + (n-1)*(raster.StarCols+starGap)
		r.Window.Surface.DrawStar(col, top+largeScoreRows+1, n < r.stars)
	}
}
